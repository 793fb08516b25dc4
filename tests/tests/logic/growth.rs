//! Work that must grow in step with its size. Each is so large that it would take minutes if it grew with the square.

mod together;

use crate::*;
use std::cell::Cell;
use std::task::Poll;

/// Enough to show a search for each item.
const MANY: usize = 200_000;
/// Enough to show a shift for each item, which is quicker.
const VERY_MANY: usize = 1_000_000;

#[derive(Clone)]
struct Ping;

#[derive(Clone, Default)]
struct Counter(Rc<Cell<usize>>);

impl Counter {
    fn add(&self) {
        self.0.set(self.0.get() + 1);
    }

    fn take(&self) -> usize {
        self.0.take()
    }

    /// Counts, after checking that `turn` were counted before.
    fn add_in_turn(&self, turn: usize) {
        assert_eq!(self.0.replace(turn + 1), turn);
    }

    fn listener<E>(&self) -> impl Fn(&mut (), &mut Director, &E) + use<E> {
        let counter = self.clone();
        move |_, _, _| counter.add()
    }
}

fn groups(d: &mut Director, parent: Id, count: usize) -> Vec<Id> {
    (0..count).map(|_| d.add(parent, Node::group())).collect()
}

/// Each number below `count` once, in a scattered order.
fn scattered(count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |at| at * 7919 % count)
}

#[test]
fn listeners_of_one_owner_and_source_are_cancelled_in_any_order() {
    let (mut d, scene) = game();
    let heard = Counter::default();
    let tokens: Vec<_> = (0..VERY_MANY).map(|_| d.listen_to(scene, scene, heard.listener::<Ping>())).collect();
    let (first, rest) = tokens.split_at(VERY_MANY / 4);
    let (middle, last) = rest.split_at(VERY_MANY / 2);
    let some = scattered(middle.len()).filter(|at| at % 1000 != 0).map(|at| &middle[at]);
    for &token in first.iter().chain(some).chain(last.iter().rev()) {
        d.cancel(token);
    }
    let left: Vec<_> = middle.iter().copied().step_by(1000).collect();
    assert_eq!(d.tokens(scene, TokenKind::Listener), left);
    d.emit_from(scene, Ping);
    assert_eq!(heard.take(), left.len());
}

#[test]
fn a_group_of_listeners_to_one_event_is_removed() {
    let (mut d, group, _) = game_with_node();
    for node in groups(&mut d, group, 1000) {
        (0..VERY_MANY / 1000).for_each(|_| _ = d.listen(node, |_, _, _: &Ping| {}));
    }
    d.remove(group);
    assert!(!d.has_listeners::<Ping>());
}

#[test]
fn sources_that_are_no_longer_listened_to_are_not_searched() {
    let (mut d, scene) = game();
    for node in groups(&mut d, scene, MANY) {
        let token = d.listen_to(node, scene, |_, _, _: &Ping| {});
        assert!(d.has_listeners::<Ping>());
        d.cancel(token);
        assert!(!d.has_listeners::<Ping>());
    }
}

#[test]
fn cancelling_all_listeners_passes_those_of_tasks_once() {
    let (mut d, scene) = game();
    let heard = Counter::default();
    (0..MANY).for_each(|_| _ = d.listen(scene, |_, _, _: &Ping| -> () { panic!("it was cancelled") }));
    let counter = heard.clone();
    d.start(scene, async move |co| {
        co.all((0..MANY).map(|_| co.event::<Ping>())).await.iter().for_each(|_| counter.add());
    });
    d.cancel_all(scene, TokenKind::Listener);
    d.emit(Ping);
    assert_eq!(heard.take(), MANY);
}

#[test]
fn timers_of_one_node_are_found_by_key() {
    let (mut d, scene) = game();
    let called = Counter::default();
    for key in (0..MANY).chain(scattered(MANY)) {
        let called = called.clone();
        d.schedule(scene, Timer::once(0.5).key(key.to_string()), move |_, _| called.add_in_turn(key / 2));
    }
    (1..MANY).step_by(2).for_each(|key| d.unschedule(scene, &key.to_string()));
    assert!(d.is_scheduled(scene, "0") && !d.is_scheduled(scene, "1"));
    steps(&mut d, 2, 1.0);
    assert_eq!(called.take(), MANY / 2);
    assert!(!d.is_scheduled(scene, "0"));
}

#[test]
fn timers_that_another_resumes_join_its_pass_in_order() {
    let (mut d, scene) = game();
    let node = d.add(scene, Node::group());
    let called = Counter::default();
    d.schedule(scene, Timer::once(0.5), move |_, d| d.set_node_paused(node, false));
    for turn in 0..VERY_MANY / 2 {
        let called = called.clone();
        d.schedule(node, Timer::once(0.5), move |_, _| called.add_in_turn(turn));
    }
    steps(&mut d, 1, 1.0);
    d.set_node_paused(node, true);
    steps(&mut d, 1, 1.0);
    assert_eq!(called.take(), VERY_MANY / 2);
}

#[test]
fn frame_hooks_are_called_in_order() {
    let (mut d, _) = game();
    let called = Counter::default();
    for turn in 0..MANY * 2 {
        let called = called.clone();
        d.add_frame_hook(Moment::AfterInput, move |_| called.add_in_turn(turn));
    }
    steps(&mut d, 1, 1.0);
    assert_eq!(called.take(), MANY * 2);
}

#[test]
fn one_task_hears_events_and_timeouts_of_one_frame_in_the_order_of_their_times() {
    let (mut d, scene) = game();
    let count = MANY / 2;
    let nodes = groups(&mut d, scene, count);
    let ended = Counter::default();
    let time = move |turn: usize| (turn + 1) as f32 * 1e-4;
    for (turn, &node) in nodes.iter().enumerate().skip(1).step_by(2) {
        d.run(node, delay(time(turn)).then(call(node, move |_, d| d.emit_from(node, Ping))));
    }
    let counter = ended.clone();
    d.start(scene, async move |co| {
        let wait = async |turn: usize| {
            if turn.is_multiple_of(2) {
                co.seconds(time(turn)).await;
            } else {
                co.event_from::<Ping>(nodes[turn]).await;
            }
            counter.add_in_turn(turn);
        };
        co.all(scattered(count).map(wait)).await;
    });
    steps(&mut d, 2, 100.0);
    assert_eq!(ended.take(), count);
}

#[test]
fn tasks_that_wait_for_a_pause_to_end_cost_nothing() {
    let (mut d, scene) = game();
    let ended = Counter::default();
    d.pause();
    for turn in 0..MANY / 2 {
        let ended = ended.clone();
        d.start(scene, async move |co| {
            let mut has_waited = false;
            let woken = std::future::poll_fn(|context| {
                context.waker().wake_by_ref();
                if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
            });
            co.both(co.seconds(0.5), woken).await;
            ended.add_in_turn(turn);
        });
    }
    steps(&mut d, 30_000, 1.0);
    assert_eq!(ended.take(), 0);
    d.resume();
    steps(&mut d, 2, 1.0);
    assert_eq!(ended.take(), MANY / 2);
}

#[test]
fn a_double_tap_reaches_a_pile_of_nodes_and_then_their_parent() {
    let (mut d, scene) = game();
    let count = MANY / 2;
    let (heard, tapped) = (Counter::default(), Counter::default());
    let parent = d.add(scene, Node::group().size([50.0, 50.0]));
    d.hear_pointers_within(parent, true);
    let mut pile: Vec<_> = (0..count).map(|_| d.add(parent, Node::group().size([50.0, 50.0]).z(-1))).collect();
    pile.reverse();
    for (turn, node) in pile.into_iter().chain([parent]).enumerate() {
        let heard = heard.clone();
        d.listen_to(node, node, move |_, d, _: &Pointer| {
            d.claim(Claim::Share);
            assert_eq!(heard.0.get() % (count + 1), turn);
            heard.add();
        });
        d.listen_to(node, node, tapped.listener::<DoubleTap>());
    }
    click(&mut d, [5.0, 5.0]);
    click(&mut d, [5.0, 5.0]);
    steps(&mut d, 1, 0.1);
    assert_eq!((heard.take(), tapped.take()), ((count + 1) * 4, 1));
}

#[test]
fn a_node_among_many_is_drawn_into_its_image_once() -> Result<()> {
    let (mut d, scene) = game();
    let image = Image::render_target(4, 4)?;
    let group = d.add(scene, Node::group());
    let sprites = [(); 3].map(|()| d.add(scene, Sprite::new(white(4))).untyped());
    for node in [&sprites[..], &groups(&mut d, group, MANY * 2), &sprites].concat() {
        d.draw_into(node, &image)?;
    }
    d.remove(group);
    d.step(1.0)?;
    assert_eq!(d.stats().draw_calls, 3);
    Ok(())
}

//! What a part outside the engine is built from: globals, frame hooks and `on_added`.

use super::*;

#[derive(Default, Debug, PartialEq)]
struct Purse(u32);

#[test]
fn a_global_outlives_scenes_and_the_game_and_each_director_has_its_own() {
    let (mut d, _) = game();
    assert_eq!(d.get_global::<Purse>(), None);
    d.global_or_default::<Purse>().0 += 2;
    d.set_global(7u32);
    d.run_scene(|_, _| Ok(())).unwrap();
    steps(&mut d, 1, 0.1);
    d.global_mut::<Purse>().0 *= 5;
    d.end();
    steps(&mut d, 1, 0.1);
    assert_eq!((d.has_ended(), d.global(), d.global()), (true, &Purse(10), &7u32));
    assert_eq!(Director::new().get_global::<Purse>(), None);
    d.set_global(Purse(1));
    assert_eq!([d.remove_global(), d.remove_global()], [Some(Purse(1)), None]);
}

#[test]
#[should_panic(expected = "there is no global logic::extending::Purse")]
fn a_missing_global_names_its_type() {
    Director::new().global::<Purse>();
}

#[test]
#[should_panic(expected = "`with_global` has it")]
fn a_global_that_is_lent_is_not_made_a_second_time() {
    let mut d = Director::new();
    d.set_global(Purse(1));
    d.with_global(|_: &mut Purse, d| d.global_or_default::<Purse>().0 += 1);
}

#[test]
fn what_is_set_off_while_a_global_is_lent_finds_it_back_in_place() {
    let (mut d, node, log) = game_with_node();
    d.set_global(Purse(1));
    let own = log.clone();
    d.listen(node, move |_, d, _: &Click| own.push(d.global::<Purse>().0));
    d.with_global(|purse: &mut Purse, d| {
        d.emit(Click::new());
        purse.0 = 2;
    });
    assert_eq!(log.take(), "2");
}

fn logging_hook(d: &mut Director, log: &Log, moment: Moment, entry: &'static str) -> Token {
    let log = log.clone();
    d.add_frame_hook(moment, move |_| log.push(entry))
}

#[test]
fn frame_hooks_run_at_their_moments_paused_or_not_until_they_are_cancelled() {
    let (mut d, node, log) = game_with_node();
    logging_hook(&mut d, &log, Moment::BeforeVisit, "visit");
    let late = logging_hook(&mut d, &log, Moment::AfterScheduler, "late");
    logging_hook(&mut d, &log, Moment::AfterInput, "input");
    d.listen(node, log.listener::<KeyDown>("key"));
    d.listen(node, log.listener::<AfterVisit>("visited"));
    d.schedule_late_update(node, log.update("update"));
    tap(&mut d, Key::A);
    assert_eq!(log.frames(&mut d, 1, 0.1), "key input update late visit visited visit");
    d.pause();
    assert_eq!(log.frames(&mut d, 1, 0.1), "input late visit visited visit");
    d.cancel(late);
    assert_eq!((log.frames(&mut d, 1, 0.1).as_str(), d.is_active(late)), ("input visit visited visit", false));
}

#[test]
fn a_frame_hook_may_add_and_cancel_hooks_and_its_error_ends_the_game() {
    let (mut d, _, log) = game_with_node();
    let own = log.clone();
    let first = d.add_frame_hook(Moment::AfterInput, move |d| {
        for token in d.remove_global::<[Token; 2]>().unwrap() {
            d.cancel(token);
        }
        logging_hook(d, &own, Moment::AfterInput, "new");
    });
    let second = logging_hook(&mut d, &log, Moment::AfterInput, "second");
    logging_hook(&mut d, &log, Moment::AfterInput, "third");
    d.set_global([first, second]);
    assert_eq!(log.frames(&mut d, 2, 0.1), "third|third new");
    d.add_frame_hook(Moment::AfterScheduler, |_| Err("out of turnips".into()));
    assert_fails(d.step(0.1), &["out of turnips"]);
}

#[test]
fn a_change_made_on_after_visit_or_by_the_last_hook_is_drawn_in_the_same_frame() {
    let (mut d, scene) = game();
    let top = d.notification_node();
    d.listen(scene, move |_, d, _: &AfterVisit| {
        for parent in [scene, top] {
            d.add(parent, Sprite::new(white(4)).at([9.0, 9.0]));
        }
    });
    steps(&mut d, 1, 0.1);
    assert_eq!(d.stats().quads, 2);
}

type Act = dyn Fn(&mut Director, Id) -> Result<()>;

/// Calls its function when it is added.
struct Probe(Box<Act>);

impl Owner for Probe {
    type State = ();
}

impl Drawable for Probe {
    fn draw(&mut self, _: &mut Canvas) {}

    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        let act = std::mem::replace(&mut d.content_mut(me).unwrap().0, Box::new(|_, _| Err("called twice".into())));
        act(d, me.untyped())
    }
}

fn probe(act: impl Fn(&mut Director, Id) -> Result<()> + 'static) -> NodeBuilder<Probe> {
    NodeBuilder::of(Probe(Box::new(act)))
}

#[test]
fn a_visual_is_told_once_with_its_parent_in_place_and_before_any_hook() -> Result<()> {
    let (mut d, scene) = game();
    let log = Log::default();
    let told = || {
        let log = log.clone();
        probe(move |d, me| {
            log.push(format!("added:{}", d.parent(me).is_some()));
            d.add(me, Node::group().with(log.hooks("child")));
            Ok(())
        })
    };
    d.add(scene, told().with(log.hooks("a")));
    assert_eq!(log.take(), "added:true +a +child a) child)");
    d.spawn(scene, told(), |d, me| {
        log.push(d.children(me).len());
        Ok(())
    })?;
    assert_eq!(log.take(), "added:true 1 +child child)");
    let loose = d.create(told());
    d.attach(scene, loose)?;
    assert_eq!(log.take(), "added:false +child child)");
    d.remove(loose);
    log.take();
    d.add(loose, told());
    assert_eq!(log.frames(&mut d, 1, 0.1), "");
    Ok(())
}

#[test]
fn a_visual_may_remove_or_move_its_node_or_fail_when_it_is_added() {
    let (mut d, scene) = game();
    let log = Log::default();
    let gone = d.add(
        scene,
        probe(|d, me| {
            d.remove(me);
            Ok(())
        })
        .with(log.hooks("gone")),
    );
    let moved = d.add(scene, probe(|d, me| d.attach(d.notification_node(), me)).with(log.hooks("moved")));
    assert_eq!(
        (d.get(gone), d.parent(moved), log.take().as_str()),
        (None, Some(d.notification_node()), "+moved moved)")
    );
    d.add(scene, probe(|_, _| Err("no palette".into())));
    assert_fails(d.step(0.1), &["no palette"]);
}

struct Caption(String, Color);

impl Owner for Caption {
    type State = ();
}

impl Drawable for Caption {
    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.text(Label::new("Score"));
        canvas.text(Label::new(&self.0).color(self.1).at([0.0, -30.0]));
    }

    fn measure(&mut self, sizing: &mut Sizing) -> Option<Vec2> {
        self.0.is_empty().then(|| sizing.text(&Label::new("Score")))
    }
}

#[test]
fn a_canvas_shapes_only_the_texts_that_have_changed() {
    let (mut d, scene) = game();
    let caption = d.add(scene, NodeBuilder::of(Caption("1".into(), Color::RED)).at([99.0, 99.0]));
    let mut shaped_after = |change: fn(&mut Caption)| {
        let before = d.stats().texts_shaped;
        change(d.content_mut(caption).unwrap());
        steps(&mut d, 1, 0.1);
        d.stats().texts_shaped - before
    };
    assert_eq!(
        [shaped_after(|_| {}), shaped_after(|it| it.1 = Color::BLUE), shaped_after(|it| it.0.push('0'))],
        [2, 0, 1]
    );
    let measured = d.add(scene, NodeBuilder::of(Caption(String::new(), Color::RED)));
    assert_eq!(d.measure(&Label::new("Score")), d[measured].size);
}

#[test]
fn a_system_is_told_once_of_each_watched_node_that_has_changed_and_of_no_other() {
    struct Radar;
    struct Sonar;
    let (mut d, scene) = game();
    let [fleet, dock] = [(); 2].map(|()| d.add(scene, Node::group()));
    let [ship, boat, gull] =
        [fleet, dock, fleet].map(|parent| d.add(parent, Sprite::new(white(2)).with(Empty)).untyped());
    d.watch::<Radar>(ship);
    d.watch::<Radar>(boat);
    d.watch::<Sonar>(boat);
    let mut told = |change: &dyn Fn(&mut Director)| {
        change(&mut d);
        steps(&mut d, 1, 0.1);
        let mut changed: Vec<_> = std::iter::from_fn(|| d.next_changed::<Radar>()).collect();
        changed.sort();
        changed
    };
    assert!(told(&|d| d[gull].rotation = 1.0).is_empty());
    assert_eq!(told(&|d| d.translate(ship, Vec2::X)), [ship]);
    assert_eq!(told(&|d| d[fleet].scale.x = 2.0), [ship]);
    assert_eq!(told(&|d| d.each_mut(|_, _: &mut Empty, node| node.position.y += 1.0)), [ship, boat]);
    assert_eq!(told(&|d| d.attach(gull, dock).unwrap()), [boat]);
    assert_eq!(told(&|d| d.set_subtree_paused(gull, true)), [boat]);
    assert_eq!(told(&|d| d[gull].rotation = 2.0), [boat]);
    assert!(told(&|d| d.unwatch::<Radar>(ship)).is_empty());
    assert_eq!(told(&|d| d.remove(fleet)), [boat]);
    assert!(told(&|_| {}).is_empty());
    assert_eq!([(); 2].map(|()| d.next_changed::<Sonar>()), [Some(boat), None]);
}

#[test]
fn step_hooks_surround_each_fixed_step_and_know_whose_clock_it_is() {
    let (mut d, node, log) = game_with_node();
    d.set_fixed_step(0.125);
    d.schedule_fixed_update(node, log.update("update"));
    for (moment, name) in
        [(Moment::BeforeFixedStep, "<"), (Moment::AfterFixedStep, ">"), (Moment::BeforeActions, "frame")]
    {
        let log = log.clone();
        d.add_frame_hook(moment, move |d| {
            if d.dt_of(node) > 0.0 {
                log.push(format!("{name}{}", d.dt_of(node)));
            }
        });
    }
    assert_eq!(log.frames(&mut d, 2, 0.0625), "frame0.0625|<0.125 update >0.125 frame0.0625");
    d.pause();
    assert_eq!(log.frames(&mut d, 2, 0.125), "|");
    d.set_real_time(node, true);
    assert_eq!(log.frames(&mut d, 1, 0.125), "<0.125 update >0.125 frame0.125");
}

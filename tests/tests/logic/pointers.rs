use crate::*;

fn button(d: &mut Director, parent: Id, log: &Log, name: &'static str) -> Id {
    let button = d.add(parent, Node::group().size([40.0, 20.0]).at([100.0, 100.0]));
    d.on_click(button, button, log.timer(name));
    button
}

fn clicked(d: &mut Director, log: &Log, at: impl Into<Vec2>) -> String {
    click(d, at);
    log.frames(d, 1, 0.1)
}

#[test]
fn a_hit_goes_through_any_transform_and_camera() {
    let (mut d, node, log) = game_with_node();
    let target = button(&mut d, node, &log, "hit");
    (d[node].rotation, d[node].scale, d[target].skew) = (0.7, vec2(-1.5, 0.5), vec2(0.4, 0.1));
    d.add(d.scene().unwrap(), Camera::new().at([-50.0, 0.0]).scale(1.5).rotation(0.3));
    for (local, expected) in [([19.0, 9.0], "hit"), ([21.0, 9.0], ""), ([-19.0, -11.0], "")] {
        let point = d.world_to_screen(d.to_world(target, local));
        assert_eq!(clicked(&mut d, &log, point), expected);
    }
    let fixed = d.add(d.scene().unwrap(), Node::group().fixed_to_screen());
    button(&mut d, fixed, &log, "fixed");
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "fixed");
}

#[test]
fn the_front_button_swallows_and_global_z_decides_which_that_is() {
    let (mut d, node, log) = game_with_node();
    let [back, _] = ["back", "front"].map(|name| button(&mut d, node, &log, name));
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "front");
    d.set_global_z(back, 1.0);
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "back");
}

#[test]
fn a_button_that_is_detached_and_added_again_still_clicks() {
    let (mut d, node, log) = game_with_node();
    let target = button(&mut d, node, &log, "hit");
    let _guard = d.retain(target);
    d.detach(target);
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "");
    d.attach(node, target).unwrap();
    assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "hit");
}

#[test]
fn a_button_that_is_clipped_flattened_or_hidden_clicks_once_it_shows() {
    type Conceal = fn(&mut Director, Id, bool);
    let ways: [Conceal; 3] = [
        |d, node, on| d.set_clip(node, Clip::Rect(Rect::new([0.0, 0.0], [if on { 90.0 } else { 200.0 }; 2]))),
        |d, node, on| d[node].scale = Vec2::splat(if on { 0.0 } else { 1.0 }),
        |d, node, on| d[node].visible = !on,
    ];
    for conceal in ways {
        let (mut d, node, log) = game_with_node();
        button(&mut d, node, &log, "hit");
        conceal(&mut d, node, true);
        assert_eq!(clicked(&mut d, &log, [100.0, 100.0]) + &clicked(&mut d, &log, [0.0, 0.0]), "");
        conceal(&mut d, node, false);
        assert_eq!(clicked(&mut d, &log, [100.0, 100.0]), "hit");
    }
}

#[test]
fn a_mask_limits_hits_to_its_shape() {
    let (mut d, node, log) = game_with_node();
    let target = button(&mut d, node, &log, "hit");
    let hole = d.add(node, Shape::circle(10.0).at([100.0, 100.0]));
    d.mask(target, hole);
    steps(&mut d, 1, 0.1);
    assert_eq!([[109.0, 109.0], [105.0, 105.0]].map(|at| clicked(&mut d, &log, at)), ["", "hit"]);
}

#[test]
fn a_drag_off_the_button_is_followed_and_is_no_click() {
    let (mut d, node, log) = game_with_node();
    let (target, inner) = (d.add(node, Node::group().size([40.0, 20.0])), log.clone());
    d.listen_to(target, node, move |_, d, pointer: &Pointer| {
        inner.push(format!("{:?}{}", pointer.phase, pointer.delta.x));
        d.claim(Claim::Share);
    });
    d.on_click(target, node, log.timer("click"));
    for (phase, x) in [(Phase::Down, 5.0), (Phase::Move, 105.0), (Phase::Up, 105.0)] {
        d.feed(InputEvent::Touch(3, phase, vec2(x, 0.0)));
    }
    assert_eq!(log.frames(&mut d, 1, 0.1), "Down0 Move100 Up0");
}

#[test]
fn hover_and_the_wheel_follow_the_front_node_under_the_mouse() {
    let (mut d, node, log) = game_with_node();
    let [_, front] = ["back", "front"].map(|name| {
        let (target, inner) = (d.add(node, Node::group().size([40.0, 20.0])), log.clone());
        d.listen_to(target, node, move |_, _, hover: &Hover| inner.push(format!("{name}-{}", hover.entered)));
        d.listen_to(target, node, log.listener::<Wheel>(name));
        target
    });
    d.feed(InputEvent::MouseMove(Vec2::ONE));
    assert_eq!(log.frames(&mut d, 2, 0.1), "front-true|");
    d[front].position.x = 100.0;
    d.feed(InputEvent::Wheel(Vec2::Y));
    assert_eq!(log.frames(&mut d, 1, 0.1), "back front-false back-true");
    d.feed(InputEvent::MouseLeave);
    assert_eq!(log.frames(&mut d, 1, 0.1), "back-false");
}

fn pane(d: &mut Director, parent: Id) -> Id {
    d.add(parent, Node::group().size([400.0, 400.0]))
}

/// Logs each phase that a listener to `node` hears, and then lets it `react`.
fn follow(
    d: &mut Director,
    [node, owner]: [Id; 2],
    log: &Log,
    name: &'static str,
    react: impl Fn(&mut Director, &Pointer) + 'static,
) -> Token {
    let log = log.clone();
    d.listen_to(node, owner, move |_, d, pointer: &Pointer| {
        log.push(format!("{name}:{:?}", pointer.phase));
        react(d, pointer);
    })
}

fn touch(d: &mut Director, log: &Log, phase: Phase, at: [f32; 2]) -> String {
    d.feed(InputEvent::Touch(0, phase, at.into()));
    log.frames(d, 1, 0.01)
}

#[test]
fn every_listener_to_a_node_hears_and_the_node_behind_does_not() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let log = Log::default();
    let table = game.add(scene, Node::group().size([2000.0, 2000.0]));
    follow(&mut game, [table, scene], &log, "table", |_, _| {});
    let coin = game.add(scene, Shape::circle(30.0).at([60.0, 60.0]).name("coin")).untyped();
    let deal = game.add(scene, Button::new("Deal").at([400.0, 60.0]).name("deal")).untyped();
    for node in [coin, deal] {
        game.on_click(node, scene, log.timer("first"));
        follow(&mut game, [node, scene], &log, "own", |_, _| {});
        game.on_click(node, scene, log.timer("second"));
    }
    game.frames(1)?;
    game.tap("coin")?;
    assert_eq!(log.take(), "own:Down first own:Up second");
    game.click("deal")?;
    assert_eq!(log.take(), "own:Down first second own:Up");
    Ok(())
}

#[test]
fn a_listener_that_cannot_hear_the_lift_hears_one_cancel() {
    type Deafen = fn(&mut Director, Id, Token);
    let ways: [Deafen; 6] = [
        |d, owner, _| d.set_node_paused(owner, true),
        |d, owner, _| d.set_subtree_paused(owner, true),
        |d, owner, _| d.set_listeners_paused(owner, true),
        |d, _, token| d.set_listener_enabled(token, false),
        |d, _, _| d.set_events_enabled(false),
        |d, owner, _| d.detach(owner),
    ];
    for deafen in ways {
        let (mut d, node, log) = game_with_node();
        let card = pane(&mut d, node);
        let _guard = d.retain(card);
        let token = follow(&mut d, [card, card], &log, "card", |_, _| {});
        d.on_click(card, card, log.timer("click"));
        d.set_priority(d.tokens(card, TokenKind::Listener)[1], 1);
        assert_eq!(touch(&mut d, &log, Phase::Down, [5.0, 5.0]), "card:Down");
        deafen(&mut d, card, token);
        assert_eq!(touch(&mut d, &log, Phase::Move, [6.0, 5.0]), "");
        assert_eq!(touch(&mut d, &log, Phase::Up, [600.0, 5.0]), "card:Cancel");
        assert_eq!(log.frames(&mut d, 1, 0.1), "");
    }
}

#[test]
fn a_node_that_goes_under_a_finger_cancels_it_for_those_who_outlive_it() {
    let ways: [fn(&mut Director, Id); 2] = [|d, card| d.remove(card), |d, card| d.detach(card)];
    for take_away in ways {
        let (mut d, node, log) = game_with_node();
        let card = pane(&mut d, node);
        let token = follow(&mut d, [card, node], &log, "table", |_, _| {});
        follow(&mut d, [card, card], &log, "card", |_, _| {});
        touch(&mut d, &log, Phase::Down, [5.0, 5.0]);
        take_away(&mut d, card);
        assert_eq!((log.frames(&mut d, 1, 0.1), d.is_active(token)), ("table:Cancel".into(), false));
        assert_eq!(touch(&mut d, &log, Phase::Up, [5.0, 5.0]), "");
    }
}

#[test]
fn a_listener_that_removes_its_node_on_landing_hears_cancel_unless_it_ignores() {
    for (claim, heard) in [(Claim::Swallow, "card:Down card:Cancel"), (Claim::Ignore, "card:Down")] {
        let (mut d, node, log) = game_with_node();
        let card = pane(&mut d, node);
        follow(&mut d, [card, node], &log, "card", move |d, _| {
            d.remove(card);
            d.claim(claim);
        });
        click(&mut d, [5.0, 5.0]);
        assert_eq!(log.frames(&mut d, 1, 0.1), heard);
    }
}

#[test]
fn a_card_keeps_its_finger_when_it_changes_parent_or_goes_behind() {
    let (mut d, node, log) = game_with_node();
    let [back, card] = [(); 2].map(|()| pane(&mut d, node));
    follow(&mut d, [back, back], &log, "back", |_, _| {});
    follow(&mut d, [card, card], &log, "card", |d, _| d.claim(Claim::Share));
    assert_eq!(touch(&mut d, &log, Phase::Down, [5.0, 5.0]), "card:Down back:Down");
    let cellar = d.add(node, Node::group().z(-1));
    d.attach(cellar, card).unwrap();
    assert_eq!(touch(&mut d, &log, Phase::Up, [5.0, 5.0]), "back:Up card:Up");
}

#[test]
fn a_lift_that_is_stopped_is_a_cancel_for_the_rest() {
    let (mut d, node, log) = game_with_node();
    let card = pane(&mut d, node);
    follow(&mut d, [card, card], &log, "card", |d, pointer| match pointer.phase {
        Phase::Up => d.stop_propagation(),
        _ => d.claim(Claim::Share),
    });
    log.hear(&mut d, node, |pointer: &Pointer| format!("rest:{:?}", pointer.phase));
    log.hear(&mut d, node, |all: &Pointers| format!("all:{:?}", all.pointers[0].phase));
    click(&mut d, [5.0, 5.0]);
    assert_eq!(log.frames(&mut d, 1, 0.1), "card:Down rest:Down all:Down card:Up rest:Cancel all:Cancel");
}

#[test]
fn a_node_hears_within_after_its_descendants_and_only_those() {
    let (mut d, node, log) = game_with_node();
    let outer = pane(&mut d, node);
    let plain = pane(&mut d, outer);
    let inner = pane(&mut d, plain);
    // It is drawn behind its parent, and sticks out of it.
    let row = d.add(inner, Node::group().size([900.0, 50.0]).z(-1));
    d.reorder(plain, -1);
    for (id, name) in [(outer, "outer"), (inner, "inner"), (row, "row")] {
        follow(&mut d, [id, id], &log, name, |_, _| {});
        d.hear_pointers_within(id, true);
    }
    let landing = |d: &mut Director, at: [f32; 2]| {
        let heard = touch(d, &log, Phase::Down, at);
        assert_eq!(touch(d, &log, Phase::Up, at), heard.replace("Down", "Up"));
        heard
    };
    assert_eq!(landing(&mut d, [5.0, 5.0]), "row:Down inner:Down outer:Down");
    assert_eq!(landing(&mut d, [300.0, 5.0]), "row:Down");
    d.hear_pointers_within(inner, false);
    assert_eq!(landing(&mut d, [5.0, 5.0]), "inner:Down outer:Down");
    let cover = pane(&mut d, node);
    follow(&mut d, [cover, cover], &log, "cover", |_, _| {});
    assert_eq!(landing(&mut d, [5.0, 5.0]), "cover:Down");
}

#[test]
fn crossed_views_and_a_tap_settle_a_finger_by_its_direction() {
    for (to, moved, lifted) in [
        ([12.0, 13.0], "across:Move down:Move", "click across:Up down:Up"),
        ([50.0, 13.0], "across:Move down:Cancel", "across:Up"),
        ([12.0, 50.0], "across:Move down:Move across:Cancel", "down:Up"),
    ] {
        let (mut d, node, log) = game_with_node();
        let down = pane(&mut d, node);
        let across = pane(&mut d, down);
        let row = pane(&mut d, across);
        d.on_click(row, row, log.timer("click"));
        for (view, name, sideways) in [(across, "across", true), (down, "down", false)] {
            d.hear_pointers_within(view, true);
            follow(&mut d, [view, view], &log, name, move |d, pointer| {
                let way = (pointer.position - pointer.start).abs();
                if pointer.is_drag() && (way.x > way.y) == sideways {
                    d.capture_pointer();
                }
            });
        }
        assert_eq!(touch(&mut d, &log, Phase::Down, [10.0, 10.0]), "across:Down down:Down");
        assert_eq!(touch(&mut d, &log, Phase::Move, to), moved);
        assert_eq!(touch(&mut d, &log, Phase::Up, [10.0, 10.0]), lifted);
    }
}

#[test]
fn a_captured_drag_is_no_click_on_the_captor_either() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let (card, log) = (pane(&mut game, scene), Log::default());
    game.listen_to(card, card, |_, d, _: &Pointer| d.capture_pointer());
    game.on_click(card, card, log.timer("click"));
    game.drag([10.0, 10.0], [90.0, 10.0], 0.1)?;
    assert_eq!(log.take(), "");
    game.drag([10.0, 10.0], [14.0, 10.0], 0.1)?;
    assert_eq!(log.take(), "click");
    Ok(())
}

#[test]
fn the_slop_of_a_tap_follows_the_design_size() {
    for (height, is_drag) in [(180.0, "true"), (600.0, "false")] {
        let (mut d, node, log) = game_with_node();
        d.set_design_size([height * 2.0, height], Resolution::Stretch);
        log.hear(&mut d, node, |pointer: &Pointer| pointer.is_drag().to_string());
        touch(&mut d, &log, Phase::Down, [10.0, 10.0]);
        assert_eq!(touch(&mut d, &log, Phase::Move, [15.0, 10.0]), is_drag);
        assert_eq!(touch(&mut d, &log, Phase::Move, [10.0, 10.0]), is_drag);
    }
}

/// What each listener of the property test has heard.
#[derive(Default)]
struct Ledger {
    nodes: Vec<Id>,
    tokens: Vec<Token>,
    /// The pointers that each listener is owed the end of.
    open: Vec<Vec<PointerId>>,
    /// The ups, and the cancels.
    ends: [u32; 2],
}

type Books = Rc<RefCell<Ledger>>;

fn add_random_node(d: &mut Director, books: &Books, parent: Id) {
    let place = d.random(Rect::centered([0.0, 0.0], [40.0, 40.0]));
    let node = d.add(parent, Node::group().size([200.0, 200.0]).at(place).z(d.random(-1..2)));
    d.hear_pointers_within(node, d.random(0..2) == 0);
    books.borrow_mut().nodes.push(node);
    for _ in 0..d.random(0..3) {
        let (own, number) = (books.clone(), books.borrow().open.len());
        let listener = move |_: &mut (), d: &mut Director, pointer: &Pointer| {
            let claim = [Claim::Ignore, Claim::Share, Claim::Share, Claim::Swallow][d.random(0..4)];
            d.claim(claim);
            let Ledger { open, ends, .. } = &mut *own.borrow_mut();
            assert_eq!(open[number].contains(&pointer.id), pointer.phase != Phase::Down, "{pointer:?}");
            match pointer.phase {
                Phase::Down => open[number].extend((claim != Claim::Ignore).then_some(pointer.id)),
                Phase::Move => {}
                phase => {
                    open[number].retain(|&id| id != pointer.id);
                    ends[usize::from(phase == Phase::Cancel)] += 1;
                }
            }
            react_at_random(d, &own);
        };
        // Owners are never removed, since nothing of a removed node is called.
        let owner = d.add(d.notification_node(), Node::group());
        let token = if d.random(0..5) == 0 { d.listen(owner, listener) } else { d.listen_to(node, owner, listener) };
        books.borrow_mut().open.push(Vec::new());
        books.borrow_mut().tokens.push(token);
    }
    let own = books.clone();
    match d.random(0..8) {
        0 => _ = d.listen_to(node, node, move |_, d, _: &Pinch| react_at_random(d, &own)),
        1 => _ = d.listen_to(node, node, move |_, d, _: &Swipe| react_at_random(d, &own)),
        2 => _ = d.listen_to(node, node, move |_, d, _: &LongPress| react_at_random(d, &own)),
        3 => _ = d.listen_to(node, node, move |_, d, _: &DoubleTap| react_at_random(d, &own)),
        _ => {}
    }
}

fn react_at_random(d: &mut Director, books: &Books) {
    let books = books.clone();
    match d.random(0..30) {
        0 | 1 => d.capture_pointer(),
        2 => d.stop_propagation(),
        3 | 4 => d.send(d.notification_node(), move |_, d| edit_at_random(d, &books)),
        _ => {}
    }
}

fn edit_at_random(d: &mut Director, books: &Books) -> Result<()> {
    let Some(scene) = d.scene() else { return Ok(()) };
    books.borrow_mut().nodes.retain(|&node| d.get(node).is_some());
    let pick = || books.borrow().nodes.get(d.random(0..books.borrow().nodes.len().max(1))).copied();
    let (Some(node), Some(other)) = (pick(), pick()) else {
        add_random_node(d, books, scene);
        return Ok(());
    };
    let owners: Vec<Id> = d.children(d.notification_node()).collect();
    let chosen = d.random(0..owners.len().max(1));
    let (owner, token) = (owners.get(chosen).copied().unwrap_or(node), books.borrow().tokens.get(chosen).copied());
    let on = d.random(0..2) == 0;
    match d.random(0..40) {
        0..3 => d.remove(node),
        3 => d.detach(node),
        4..7 => _ = d.attach(other, node),
        7..10 => d.reorder(node, d.random(-1..2)),
        10..12 => d[node].visible ^= true,
        12..16 => d.set_node_paused(owner, on),
        16..18 => token.into_iter().for_each(|token| d.set_listener_enabled(token, on)),
        18..20 => token.into_iter().for_each(|token| d.set_priority(token, d.random(-1..2))),
        20..22 => d.set_events_enabled(d.random(0..5) > 0),
        22 if on && d.scenes().len() > 1 => d.pop_scene(),
        22 => {
            d.push_scene(|_, _| Ok(Empty))?;
            d.transition(Transition::zoom(d.random(-0.1..0.1)));
        }
        _ => add_random_node(d, books, if on { node } else { scene }),
    }
    Ok(())
}

#[test]
fn random_fingers_on_a_changing_tree_end_every_press_exactly_once() -> Result<()> {
    let mut ends = [0, 0];
    for seed in 0..40 {
        println!("seed {seed}");
        let (mut game, _) = tested(App::new("").seed(seed));
        let books = Books::default();
        for _ in 0..250 {
            edit_at_random(&mut game, &books)?;
            for _ in 0..game.random(0..5) {
                let (finger, at) = (game.random(0..4) as u64, game.random(Rect::centered([0.0, 0.0], [150.0, 150.0])));
                let event = match game.random(0..100) {
                    0..30 => InputEvent::Touch(finger, Phase::Down, at),
                    30..55 => InputEvent::Touch(finger, Phase::Move, at),
                    55..80 => InputEvent::Touch(finger, Phase::Up, at),
                    80..83 => InputEvent::Touch(finger, Phase::Cancel, at),
                    83..88 => InputEvent::MouseDown(MouseButton::Left),
                    88..93 => InputEvent::MouseUp(MouseButton::Left),
                    93..99 => InputEvent::MouseMove(at),
                    _ => InputEvent::Focus(false),
                };
                game.feed(event);
            }
            let dt = game.random(0.01..0.2);
            game.step(dt)?;
        }
        (0..4).for_each(|finger| game.feed(InputEvent::Touch(finger, Phase::Up, Vec2::ZERO)));
        game.release(MouseButton::Left)?;
        let books = books.borrow();
        assert!(books.open.iter().all(Vec::is_empty), "{:?}", books.open);
        assert!(!game.input().down(Control::Pointer) && !game.input().raw_down(Control::Pointer));
        ends = [ends[0] + books.ends[0], ends[1] + books.ends[1]];
    }
    println!("{ends:?} ups and cancels");
    assert!(ends[0] > 500 && ends[1] > 500);
    Ok(())
}

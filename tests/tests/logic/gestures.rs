//! Swipes, long presses, double taps and pinches, and the pad on the screen.

use crate::*;

const MIDDLE: Vec2 = vec2(400.0, 300.0);

/// A game with a node in the middle of the screen, which logs its clicks and gestures.
fn with_photo(app: App) -> (Tester, Id, Log) {
    let (mut game, scene) = tested(app);
    let log = Log::default();
    let photo = game.add(scene, Node::group().size([400.0, 400.0]).at(MIDDLE).name("photo"));
    game.on_click(photo, photo, log.timer("click"));
    game.listen_to(photo, photo, log.listener::<LongPress>("long"));
    game.listen_to(photo, photo, log.listener::<DoubleTap>("double"));
    let own = log.clone();
    game.listen_to(photo, photo, move |_, _, swipe: &Swipe| own.push(swipe.direction.as_ivec2()));
    game.listen_to(photo, photo, move |_, d, pinch: &Pinch| {
        d[photo].skew.x += pinch.rotation / 100.0;
        d[photo].scale *= pinch.scale;
        d.translate(photo, pinch.delta);
    });
    (game, photo, log)
}

/// Has some fingers do one thing, and runs a frame.
fn fingers(game: &mut Tester, phase: Phase, fingers: &[(u64, [f32; 2])]) -> Result<()> {
    for &(finger, offset) in fingers {
        game.feed(InputEvent::Touch(finger, phase, MIDDLE + Vec2::from(offset)));
    }
    game.frames(1)
}

#[test]
fn only_a_long_quick_stroke_is_a_swipe_at_any_frame_rate() -> Result<()> {
    for rate in [20.0, 60.0, 240.0] {
        let (mut game, _, log) = with_photo(App::new("").fixed_dt(1.0 / rate));
        for (way, seconds, heard) in [
            ([150.0, 30.0], 0.1, "[1, 0]"),
            ([-20.0, -150.0], 0.1, "[0, -1]"),
            ([150.0, 0.0], 1.0, "click"),
            ([30.0, 0.0], 0.01, "click"),
        ] {
            game.drag(MIDDLE, MIDDLE + Vec2::from(way), seconds)?;
            assert_eq!(log.take(), heard, "{way:?} at {rate}");
        }
    }
    Ok(())
}

#[test]
fn a_swipe_goes_by_how_the_finger_moved_at_the_end() -> Result<()> {
    let (mut game, _, log) = with_photo(App::new(""));
    for (rests, heard) in [([0.0, 0.3], "click"), ([0.3, 0.0], "[1, 0]")] {
        fingers(&mut game, Phase::Down, &[(0, [0.0, 0.0])])?;
        game.seconds(rests[0])?;
        fingers(&mut game, Phase::Move, &[(0, [90.0, 0.0])])?;
        game.seconds(rests[1])?;
        fingers(&mut game, Phase::Up, &[(0, [90.0, 0.0])])?;
        assert_eq!(log.take(), heard);
    }
    Ok(())
}

#[test]
fn a_long_press_comes_once_on_real_time_and_is_no_click() -> Result<()> {
    let (mut game, _, log) = with_photo(App::new(""));
    game.pause();
    game.feed(InputEvent::MouseMove(MIDDLE));
    game.hold(MouseButton::Left)?;
    game.feed(InputEvent::MouseMove(MIDDLE + 3.0));
    game.frames(29)?;
    assert_eq!(log.take(), "");
    game.frames(1)?;
    assert_eq!(log.take(), "long");
    game.seconds(2.0)?;
    game.release(MouseButton::Left)?;
    assert_eq!(log.take(), "");
    game.hold(MouseButton::Right)?;
    game.seconds(1.0)?;
    assert_eq!(log.take(), "");
    Ok(())
}

#[test]
fn a_slow_tap_is_still_a_click_if_nobody_uses_the_long_press() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let (card, log) = (game.add(scene, Node::group().size([50.0, 50.0]).at(MIDDLE)), Log::default());
    game.on_click(card, card, log.timer("click"));
    game.listen(scene, log.listener::<LongPress>("behind"));
    game.drag(MIDDLE, MIDDLE, 1.0)?;
    game.listen_to(card, card, |_, d, _: &LongPress| d.claim(Claim::Ignore));
    game.drag(MIDDLE, MIDDLE, 1.0)?;
    game.drag([9.0, 9.0], [9.0, 9.0], 1.0)?;
    assert_eq!(log.take(), "click click behind");
    Ok(())
}

#[test]
fn a_long_press_can_capture_its_pointer_to_begin_a_drag() -> Result<()> {
    let (mut game, photo, log) = with_photo(App::new(""));
    let pin = game.add(photo, Node::group().size([50.0, 50.0]));
    game.hear_pointers_within(photo, true);
    game.listen_to(pin, pin, |_, d, _: &LongPress| d.capture_pointer());
    for (node, name) in [(pin, "pin"), (photo, "photo")] {
        let log = log.clone();
        game.listen_to(node, node, move |_, _, pointer: &Pointer| log.push(format!("{name}:{:?}", pointer.phase)));
    }
    fingers(&mut game, Phase::Down, &[(0, [0.0, 0.0])])?;
    game.seconds(0.6)?;
    fingers(&mut game, Phase::Move, &[(0, [150.0, 0.0])])?;
    fingers(&mut game, Phase::Up, &[(0, [150.0, 0.0])])?;
    assert_eq!(log.take(), "pin:Down photo:Down photo:Cancel pin:Move pin:Up");
    Ok(())
}

#[test]
fn a_double_tap_is_two_taps_close_in_time_and_place_on_one_node() -> Result<()> {
    for (first, wait, taps, heard) in [
        ([10.0, 10.0], 0.2, 1, "click click double"),
        ([0.0, 0.0], 0.0, 2, "click click double click"),
        ([0.0, 0.0], 0.0, 3, "click click double click click double"),
        ([0.0, 0.0], 0.4, 1, "click click"),
        ([-60.0, 0.0], 0.0, 1, "click click"),
        ([25.0, 0.0], 0.0, 1, "click"),
    ] {
        let (mut game, _, log) = with_photo(App::new(""));
        let near_edge = MIDDLE + vec2(185.0, 0.0);
        game.tap_at(near_edge + Vec2::from(first))?;
        game.seconds(wait)?;
        (0..taps).try_for_each(|_| game.tap_at(near_edge))?;
        assert_eq!(log.take(), heard);
    }
    Ok(())
}

#[test]
fn a_pinch_multiplies_out_exactly_and_is_no_other_gesture() -> Result<()> {
    let (mut game, photo, log) = with_photo(App::new(""));
    game.pinch(MIDDLE, 100.0, 300.0, 0.1)?;
    assert_near(game[photo].scale, [3.0, 3.0]);
    game.pinch(MIDDLE, 200.0, 100.0, 2.0)?;
    assert_near(game[photo].scale, [1.5, 1.5]);
    assert_near(game[photo].position, MIDDLE);
    assert_eq!(log.take(), "");
    Ok(())
}

#[test]
fn a_pinch_turns_and_pans_and_survives_fingers_that_meet_or_make_no_sense() -> Result<()> {
    let (mut game, photo, _) = with_photo(App::new(""));
    fingers(&mut game, Phase::Down, &[(0, [-50.0, 0.0]), (1, [50.0, 0.0])])?;
    fingers(&mut game, Phase::Move, &[(0, [20.0, -50.0]), (1, [20.0, 50.0])])?;
    fingers(&mut game, Phase::Move, &[(0, [20.0, 0.0]), (1, [20.0, 0.0])])?;
    fingers(&mut game, Phase::Move, &[(0, [f32::NAN, 0.0])])?;
    fingers(&mut game, Phase::Move, &[(0, [20.0, -50.0]), (1, [20.0, 50.0])])?;
    assert_near(game[photo].scale, [1.0, 1.0]);
    assert_near(game[photo].position - MIDDLE, [20.0, 0.0]);
    assert_near(game[photo].skew * 100.0, [std::f32::consts::FRAC_PI_2, 0.0]);
    Ok(())
}

#[test]
fn a_third_finger_waits_and_takes_over_without_a_jump() -> Result<()> {
    let (mut game, photo, _) = with_photo(App::new(""));
    // The first is a thumb that rests beside the photo.
    fingers(&mut game, Phase::Down, &[(9, [-350.0, 0.0]), (0, [0.0, 0.0]), (1, [20.0, 0.0]), (2, [50.0, 0.0])])?;
    fingers(&mut game, Phase::Move, &[(2, [100.0, 0.0]), (9, [-300.0, 0.0])])?;
    fingers(&mut game, Phase::Up, &[(1, [20.0, 0.0])])?;
    assert_near(game[photo].scale, [1.0, 1.0]);
    fingers(&mut game, Phase::Move, &[(2, [200.0, 0.0])])?;
    assert_near(game[photo].scale, [2.0, 2.0]);
    Ok(())
}

#[test]
fn a_list_does_not_take_the_fingers_that_pinch_a_photo_in_it() -> Result<()> {
    let (mut game, photo, _) = with_photo(App::new(""));
    let scene = game.scene().unwrap();
    let list = game.add(scene, Node::group().size([2000.0, 2000.0]));
    game.attach(list, photo)?;
    game.hear_pointers_within(list, true);
    game.listen_to(list, list, |_, d, pointer: &Pointer| {
        if pointer.is_drag() {
            d.capture_pointer();
        }
    });
    game.pinch(MIDDLE, 100.0, 200.0, 0.2)?;
    assert_near(game[photo].scale, [2.0, 2.0]);
    Ok(())
}

#[test]
fn a_gesture_gets_no_further_than_its_pointer() -> Result<()> {
    let (mut game, photo, log) = with_photo(App::new(""));
    let scene = game.scene().unwrap();
    game.listen(scene, log.listener::<Swipe>("scene"));
    let pin = game.add(photo, Node::group().size([300.0, 50.0]));
    game.on_click(pin, pin, log.timer("pin"));
    let swipe = |game: &mut Tester, from: Vec2| game.drag(from, from + vec2(100.0, 0.0), 0.1).map(|()| log.take());
    assert_eq!(swipe(&mut game, vec2(9.0, 9.0))?, "scene");
    assert_eq!(swipe(&mut game, MIDDLE)?, "pin");
    game.hear_pointers_within(photo, true);
    assert_eq!(swipe(&mut game, MIDDLE)?, "[1, 0]");
    let cover = game.add(scene, Node::group().size([2000.0, 2000.0]));
    game.on_click(cover, cover, log.timer("cover"));
    assert_eq!(swipe(&mut game, MIDDLE)?, "cover");
    Ok(())
}

/// A game with a stick in the middle of the screen, and a button for "jump" 200 to the right.
fn with_pad() -> (Tester, Id) {
    let (mut game, scene) = tested(App::new(""));
    game.add(scene, Camera::new().at([-900.0, 50.0]).scale(2.0));
    game.bindings_mut().bind("jump", PadButton::South).set_dead_zone(0.0);
    let pad = game.add(scene, Node::group().at(MIDDLE).fixed_to_screen());
    game.add(pad, TouchStick::new(Stick::Left, 25.0).scale(2.0));
    game.add(pad, TouchButton::new(PadButton::South, 40.0).at([200.0, 0.0]).name("jump"));
    (game, pad)
}

#[test]
fn a_stick_on_the_screen_stays_with_its_finger_while_others_press_and_aim() -> Result<()> {
    let (mut game, _) = with_pad();
    fingers(&mut game, Phase::Down, &[(0, [25.0, 0.0])])?;
    game.frames(1)?;
    assert_near(game.input().arrows(), [0.5, 0.0]);
    assert!(!game.input().down(Control::Pointer));
    fingers(&mut game, Phase::Down, &[(1, [200.0, 0.0]), (2, [-20.0, 0.0]), (3, [0.0, 200.0])])?;
    fingers(&mut game, Phase::Move, &[(0, [-300.0, 400.0])])?;
    fingers(&mut game, Phase::Up, &[(2, [-20.0, 0.0])])?;
    game.frames(1)?;
    assert_near(game.input().arrows(), [-0.6, 0.8]);
    assert_eq!((game.input().down("jump"), game.input().pointer()), (true, MIDDLE + vec2(0.0, 200.0)));
    // Both are lifted far from where they landed.
    fingers(&mut game, Phase::Up, &[(0, [-300.0, 400.0]), (1, [0.0, -200.0])])?;
    game.frames(1)?;
    assert_eq!((game.input().down("jump"), game.input().arrows()), (false, Vec2::ZERO));
    Ok(())
}

#[test]
fn a_button_on_the_screen_takes_the_briefest_tap_and_leaves_a_real_pad_alone() -> Result<()> {
    let (mut game, pad) = with_pad();
    let log = Log::default();
    log.hear(&mut game, pad, |down: &ControlDown| format!("+{}", down.name));
    log.hear(&mut game, pad, |up: &ControlUp| format!("-{}", up.name));
    click(&mut game, MIDDLE + vec2(200.0, 0.0));
    assert_eq!(log.frames(&mut game, 2, 0.01), "|+jump -jump");
    game.hold(PadButton::South)?;
    game.tap("jump")?;
    game.frames(1)?;
    assert_eq!((log.take(), game.input().down("jump")), ("+jump".into(), true));
    Ok(())
}

#[test]
fn a_pad_on_the_screen_lets_go_however_it_is_lost() -> Result<()> {
    let ways: [fn(&mut Director, Id); 6] = [
        |d, pad| d.remove(pad),
        |d, pad| d.detach(pad),
        |d, pad| d[pad].visible = false,
        |d, pad| d.set_subtree_paused(pad, true),
        |d, _| d.feed(InputEvent::Focus(false)),
        |d, _| _ = d.replace_scene(|_, _| Ok(Empty)),
    ];
    for lose in ways {
        let (mut game, pad) = with_pad();
        fingers(&mut game, Phase::Down, &[(0, [0.0, 25.0]), (1, [200.0, 0.0])])?;
        game.frames(1)?;
        assert_eq!((game.input().down("jump"), game.input().arrows().y), (true, 0.5));
        lose(&mut game, pad);
        game.frames(2)?;
        assert_eq!((game.input().down("jump"), game.input().arrows().y), (false, 0.0));
    }
    Ok(())
}

#[test]
fn gestures_repeats_and_the_pad_on_the_screen_replay() -> Result<()> {
    fn build(log: &Log) -> impl FnOnce(&mut Director, Id<()>) -> Result<()> + use<> {
        let log = log.clone();
        move |d, me| {
            let hero = d.add(me, Node::group());
            d.add(me, TouchStick::new(Stick::Left, 50.0).at([60.0, 60.0]));
            d.schedule_update(me, move |_, d, dt| d.translate(hero, d.input().arrows() * dt));
            d.listen(me, move |_, d, pinch: &Pinch| d[hero].scale *= pinch.scale);
            d.listen(me, move |_, d, swipe: &Swipe| d[hero].size += swipe.velocity);
            d.listen(me, move |_, d, _: &LongPress| d[hero].rotation = d.frame_count() as f32);
            d.listen(me, move |_, d, tap: &DoubleTap| d[hero].skew = tap.world);
            d.listen(me, move |_, d, _: &ButtonRepeat| d[hero].z += 1);
            d.listen(me, move |_, d, _: &BeforeEnd| {
                let Node { position, scale, size, rotation, skew, z, .. } = d[hero];
                let changes = [position.x, scale.x - 1.0, size.x, rotation, skew.x, z as f32];
                assert!(changes.iter().all(|&change| change > 0.0), "{changes:?}");
                log.push(d.state_hash());
            });
            Ok(())
        }
    }
    let (folder, log) = (tempfile::tempdir()?, Log::default());
    let file = folder.path().join("touch.replay");
    let mut game = App::new("Touch").record(&file).test(build(&log))?;
    game.drag([60.0, 60.0], [300.0, 60.0], 1.0)?;
    game.pinch(MIDDLE, 50.0, 90.0, 0.2)?;
    game.drag(MIDDLE, MIDDLE + 200.0, 0.1)?;
    game.feed(InputEvent::Touch(0, Phase::Down, MIDDLE));
    for _ in 0..40 {
        // A poll with nothing to deliver is not recorded, so it must not bring a long press forward.
        game.poll_input();
        game.frames(1)?;
    }
    game.tap_at(MIDDLE + 99.0)?;
    game.feed(InputEvent::Touch(0, Phase::Up, MIDDLE));
    game.tap_at(MIDDLE)?;
    game.tap_at(MIDDLE)?;
    game.end();
    game.finish()?;
    let recorded = log.take();
    App::new("Touch").replay(&file).test(build(&log))?.finish()?;
    assert_eq!((recorded.is_empty(), log.take()), (false, recorded));
    Ok(())
}

//! What a replay says of its first difference from a recording with detail.

use super::*;

struct Play;
impl Behavior for Play {}

/// Shapes named `a` to `e`, which are alike but for their x. In frame 4, `change` is given the scene.
fn stage(change: impl Fn(&mut Director, Id) + 'static) -> impl FnOnce(&mut Director, Id<Play>) -> Result<Play> {
    move |d, me| {
        for (x, name) in ["a", "b", "c", "d", "e"].into_iter().enumerate() {
            d.add(me, Shape::rect([8.0, 8.0]).at([x as f32, 0.0]).name(name));
        }
        d.schedule_update(me, move |_, d, _| {
            if d.frame_count() == 3 {
                change(d, me.untyped());
            }
        });
        Ok(Play)
    }
}

fn named(d: &Director, scene: Id, name: &str) -> Id {
    d.find(scene, name).unwrap()
}

fn detailed(file: &Path) -> App {
    app().seed(5).fixed_dt(0.125).record_detail(true).record(file)
}

/// As [`told_by_detail`], for a difference that a recording without detail must find too.
fn told(
    recorded: impl Fn(&mut Director, Id) + Clone + 'static,
    played: impl Fn(&mut Director, Id) + Clone + 'static,
) -> String {
    let (_folder, file) = place();
    detailed(&file).record_detail(false).test(stage(recorded.clone())).unwrap().frames(5).unwrap();
    assert_fails(app().replay(&file).test(stage(played.clone())).unwrap().finish(), &["its recording in frame 4"]);
    told_by_detail(recorded, played)
}

/// What is said of a game that does `played` where its recording did `recorded`. Unchanged, it must replay.
fn told_by_detail(
    recorded: impl Fn(&mut Director, Id) + Clone + 'static,
    played: impl Fn(&mut Director, Id) + 'static,
) -> String {
    let (_folder, file) = place();
    detailed(&file).test(stage(recorded.clone())).unwrap().frames(5).unwrap();
    app().replay(&file).test(stage(recorded)).unwrap().finish().unwrap();
    let error = app().replay(&file).test(stage(played)).unwrap().finish().unwrap_err().to_string();
    error.split_once("differs from its recording in frame 4: ").expect(&error).1.into()
}

fn set(change: impl Fn(&mut Node) + Clone) -> impl Fn(&mut Director, Id) + Clone {
    move |d, scene| change(d.get_mut(named(d, scene, "b")).unwrap())
}

fn nothing(_: &mut Director, _: Id) {}

/// Adds nameless nodes at these xs.
fn crowd(xs: &'static [i32]) -> impl Fn(&mut Director, Id) + Clone {
    move |d, scene| {
        let parent = named(d, scene, "a");
        for &x in xs {
            d.add(parent, Node::group().at([x as f32, 0.0]));
        }
    }
}

#[test]
fn each_property_is_named_with_both_values() {
    type Change = fn(&mut Node);
    let changes: [(Change, &str); 18] = [
        (|node| node.position.x = 310.5, "x 310.5, and the recording 1"),
        (|node| node.position.y = 2.0, "y 2, and the recording 0"),
        (|node| node.scale.x = 2.0, "scale x 2, and the recording 1"),
        (|node| node.scale.y = 2.0, "scale y 2, and the recording 1"),
        (|node| node.size.x = 2.0, "width 2, and the recording 8"),
        (|node| node.size.y = 2.0, "height 2, and the recording 8"),
        (|node| node.anchor.x = 2.0, "anchor x 2, and the recording 0.5"),
        (|node| node.anchor.y = 2.0, "anchor y 2, and the recording 0.5"),
        (|node| node.skew.x = 0.5, "skew x 0.5, and the recording 0"),
        (|node| node.skew.y = 0.5, "skew y 0.5, and the recording 0"),
        (|node| node.rotation = 2.0, "rotation 2, and the recording 0"),
        (|node| node.color.r = 0.5, "red 0.5, and the recording 1"),
        (|node| node.color.g = 0.5, "green 0.5, and the recording 1"),
        (|node| node.color.b = 0.5, "blue 0.5, and the recording 1"),
        (|node| node.color.a = 0.5, "alpha 0.5, and the recording 1"),
        (|node| node.opacity = 0.5, "opacity 0.5, and the recording 1"),
        (|node| node.visible = false, "visible false, and the recording true"),
        (|node| node.z = -16_777_217, "z -16777217, and the recording 0"),
    ];
    for (change, said) in changes {
        assert_eq!(told(nothing, set(change)), format!("Play > Shape #b has {said}"));
        assert!(told(set(change), nothing).starts_with("Play > Shape #b has "));
    }
}

#[test]
fn floats_are_exact() {
    for (recorded, played, said) in [
        (0.0, -0.0, "-0, and the recording 0"),
        (0.1, 0.1f32.next_up(), "0.10000001, and the recording 0.1"),
        (f32::NAN, -f32::NAN, "NaN(ffc00000), and the recording NaN(7fc00000)"),
        (f32::NEG_INFINITY, f32::MAX, "3.4028235e38, and the recording -inf"),
        (f32::from_bits(1), 0.0, "0, and the recording 1e-45"),
    ] {
        let turn = |angle: f32| set(move |node| node.rotation = angle);
        assert_eq!(told_by_detail(turn(recorded), turn(played)), format!("Play > Shape #b has rotation {said}"));
    }
}

#[test]
fn a_node_that_is_missing_extra_or_out_of_order_is_named_and_not_its_siblings() {
    let remove = |d: &mut Director, scene| d.remove(named(d, scene, "b"));
    assert_eq!(told(nothing, remove), "Play > Shape #b is missing");
    assert_eq!(told(remove, nothing), "Play > Shape #b is not in the recording");
    let to_end = |d: &mut Director, scene| d.reorder(named(d, scene, "b"), 0);
    let moved = "Play > Shape #b is in another order: it is child";
    assert_eq!(told(nothing, to_end), format!("{moved} 5, and in the recording child 2"));
    assert_eq!(told(to_end, nothing), format!("{moved} 2, and in the recording child 5"));
    let remove_and_move = move |d: &mut Director, scene| {
        remove(d, scene);
        for child in d.children(scene).collect::<Vec<_>>() {
            d.translate(child, [0.0, 1.0]);
        }
    };
    assert_eq!(told(nothing, remove_and_move), "Play > Shape #b is missing");
}

#[test]
fn nameless_nodes_are_told_apart_by_their_state_and_named_by_their_place() {
    for (recorded, played, said) in [
        (&[1, 2, 3, 4][..], &[1, 3, 4][..], "(child 2) is missing"),
        (&[1, 2, 3], &[9, 1, 2, 3], "(child 1) is not in the recording"),
        (&[1, 2, 3, 4], &[2, 3, 4, 5], "(child 4) is not in the recording, and Node (child 1) is missing"),
        (&[1, 2, 3, 4], &[1, 4], "(child 2) is missing (in all, 0 extra and 2 missing there)"),
        (&[0, 0, 0], &[5, 0, 7], "(child 1) has x 5, and the recording 0"),
        (&[1, 2, 3], &[2, 3, 1], "is in another order: it is child 3, and in the recording child 1"),
    ] {
        assert_eq!(told(crowd(recorded), crowd(played)), format!("Play > Shape #a > Node {said}"));
    }
}

#[test]
fn timers_actions_animations_and_tasks_are_named() {
    let timer = |wait| move |d: &mut Director, scene| _ = d.schedule(scene, Timer::once(wait), |_, _| {});
    assert_eq!(told(nothing, timer(1.0)), "Play has 1 timer, and the recording 0");
    assert_eq!(told(timer(1.0), timer(2.0)), "Play has a timer due at 2.5 s, and the recording a timer due at 1.5 s");
    let action = |d: &mut Director, scene| _ = d.run(scene, delay(1.0));
    assert_eq!(told(action, nothing), "Play has 0 actions, and the recording 1");
    let task = |wait| move |d: &mut Director, scene: Id| _ = d.start(scene, async move |task| task.seconds(wait).await);
    assert_eq!(told(task(1.0), task(2.0)), "Play has a task due at 2.5 s, and the recording a task due at 1.5 s");
    let animation = |name: &'static str| {
        move |d: &mut Director, scene| {
            let hero = d.add(scene, Sprite::new(white(4)));
            d.set_animations(hero, Animations::new().frames(name, Animation::new([white(4)], 1.0)));
            d.play_animation(hero, name).unwrap();
        }
    };
    let said =
        "Play > Sprite has the animation \"run\" 0 s in, and the recording the animation \"a\\u{3b}b\\u{2c}\" 0 s in";
    assert_eq!(told(animation("a;b,"), animation("run")), said);
}

#[test]
fn scenes_the_notification_node_time_and_the_generator_are_named() {
    let push = |d: &mut Director, _| _ = d.push_scene(|_, _| Ok(())).unwrap();
    assert_eq!(told(push, nothing), "the scene Node is missing");
    assert_eq!(told(nothing, push), "the scene Node is not in the recording");
    let toast = |d: &mut Director, _| _ = d.add(d.notification_node(), Label::new("Saved"));
    assert_eq!(told(nothing, toast), "the notification node > Label \"Saved\" is not in the recording");
    let generator = "the random generator has been used more or less often, or seeded otherwise";
    assert_eq!(told(nothing, |d, _| _ = d.random(0..9)), generator);
    let scatter = |d: &mut Director, scene| d.translate(scene, [d.random(7..8) as f32, 0.0]);
    assert_eq!(told(nothing, scatter), format!("Play has x 7, and the recording 0; {generator}"));

    let (_folder, file) = place();
    detailed(&file).test(stage(nothing)).unwrap().frames(5).unwrap();
    let slowed = app().replay(&file).test(stage(|d, _| d.set_time_scale(0.5))).unwrap().finish();
    assert_fails(slowed, &["in frame 5: game time is 0.5625 s, and in the recording 0.625 s"]);
}

#[test]
fn names_and_the_order_of_making_are_no_difference() -> Result<()> {
    let (_folder, file) = place();
    detailed(&file).test(stage(crowd(&[1, 2])))?.frames(5)?;
    let otherwise = |d: &mut Director, scene| {
        d.create(Node::group());
        crowd(&[1, 2])(d, scene);
        d.set_name(named(d, scene, "b"), "x=1;\n\"é\\");
    };
    app().replay(&file).test(stage(otherwise))?.finish()?;
    let said = told(otherwise, move |d, scene| {
        crowd(&[1, 2])(d, scene);
        d.translate(named(d, scene, "d"), [1.0, 0.0]);
    });
    assert_eq!(said, "Play > Shape #d has x 4, and the recording 3");
    Ok(())
}

#[test]
fn a_very_deep_path_is_shortened() {
    let chain = |x: f32| {
        move |d: &mut Director, scene: Id| {
            let last = (0..100_000).fold(scene, |parent, _| d.add(parent, Node::group()).untyped());
            d.add(last, Node::group().name("leaf").at([x, 0.0]));
        }
    };
    let said =
        "Play > Node > Node > Node > (99994 more) > Node > Node > Node > Node #leaf has x 2, and the recording 1";
    assert_eq!(told(chain(1.0), chain(2.0)), said);
}

#[test]
fn a_difference_is_found_in_its_frame_though_the_checks_agree() -> Result<()> {
    let (_folder, file) = place();
    let checks = |text: &str| text.lines().filter(|line| line.contains("check")).map(String::from).collect::<Vec<_>>();
    let moved = set(|node| node.position.y = 1.0);
    detailed(&file).test(stage(moved.clone()))?.frames(5)?;
    let own = checks(&unpack(&file));
    detailed(&file).test(stage(nothing))?.frames(5)?;
    let text = unpack(&file);
    let forged = checks(&text).iter().zip(own).fold(text.clone(), |text, (old, new)| text.replace(old, &new));
    fs::write(&file, pack(&forged))?;
    assert_fails(app().replay(&file).test(stage(moved))?.finish(), &["in frame 4: Play > Shape #b has y 1"]);
    Ok(())
}

#[test]
fn only_changes_are_written() -> Result<()> {
    let (_folder, file) = place();
    let mut game = detailed(&file).test(stage(set(|node| node.position.y = 0.5)))?;
    for frame in 1..100 {
        game.step(0.01 + frame as f32 / 7e3)?;
    }
    drop(game);
    let text = unpack(&file);
    let details: Vec<_> = text.lines().filter(|line| line.contains("detail")).collect();
    assert_eq!(details[1..], [r#"{"detail":"node=4;y=0.5;"}"#]);
    assert_eq!(text.matches("#b").count(), 1);
    Ok(())
}

#[test]
fn without_detail_the_error_says_how_to_get_it() -> Result<()> {
    let (_folder, file) = place();
    record_walk(&file)?;
    assert!(!unpack(&file).contains("detail"));
    assert_fails(replayed(app(), &file, walk(2.0)), &["in frame 2 (record with PROSCENIUM_RECORD_DETAIL=1"]);
    Ok(())
}

fn record_detailed_walk(file: &Path) -> Result<String> {
    let mut game = detailed(file).test(walk(1.0))?;
    game.hold(Key::Right)?;
    game.frames(18)?;
    drop(game);
    Ok(unpack(file))
}

#[test]
fn another_versions_warning_and_a_resumed_games_log_say_what_differs() -> Result<()> {
    alone("travel::differences::another_versions_warning_and_a_resumed_games_log_say_what_differs", || {
        let (_folder, file) = place();
        let text = record_detailed_walk(&file)?;
        fs::write(&file, pack(&text.replacen(r#""engine":""#, r#""engine":"9"#, 1)))?;
        let said = warnings(|| {
            app().replay(&file).test(walk(2.0))?.finish()?;
            log::set_max_level(log::LevelFilter::Info);
            app().resume(&file).test(walk(2.0)).map(drop)
        })?;
        let what = ": Node > Shape #hero has x 2, and the recording 1";
        assert!(said.len() == 2 && said[0].contains(&format!("in frame 2{what}; that was made by")), "{said:?}");
        assert!(said[1].ends_with(&format!("differs from frame 2 on{what}")), "{said:?}");
        Ok(())
    })
}

#[test]
fn a_resumed_game_remakes_its_detail_unless_told_otherwise() -> Result<()> {
    let (_folder, file) = place();
    record_detailed_walk(&file)?;
    app().resume(&file).test(walk(2.0))?.press(Key::Up)?;
    assert_eq!(replayed(app(), &file, walk(2.0))?, 22);
    assert_fails(replayed(app(), &file, walk(3.0)), &["#hero has x 3, and the recording 2"]);
    for detail in [false, true] {
        app().record_detail(detail).resume(&file).test(walk(2.0))?.frames(1)?;
        assert_eq!(unpack(&file).contains("detail"), detail);
        replayed(app(), &file, walk(2.0))?;
    }
    Ok(())
}

#[test]
fn a_rewound_game_keeps_its_detail() -> Result<()> {
    for frame in [1, 10] {
        let (_folder, file) = place();
        record_detailed_walk(&file)?;
        let mut game = app().resume(&file).test_rewindable(walk(1.0))?;
        game.seek(frame)?;
        game.hold(Key::Up)?;
        game.frames(9)?;
        drop(game);
        assert_eq!(replayed(app(), &file, walk(1.0))?, frame + 10);
        assert_fails(replayed(app(), &file, walk(2.0)), &["#hero has "]);
    }
    let mut game = app().record_detail(true).test_rewindable(walk(1.0))?;
    let hero = game.node("hero")?;
    game.translate(hero, [5.0, 0.0]);
    game.frames(9)?;
    assert_fails(game.seek(5), &["in frame 2: Node > Shape #hero has x 0, and the recording 5"]);
    Ok(())
}

#[test]
fn damaged_detail_is_an_error_in_a_replay_and_is_remade_by_a_resumed_game() -> Result<()> {
    let (_folder, file) = place();
    let text = record_detailed_walk(&file)?;
    let with = |words: &str| pack(&text.replacen("{\"check\"", &format!("{{\"detail\":\"{words}\"}}\n{{\"check\""), 1));
    let too_many: String = (4..1_000_009).map(|key| format!("child={key};")).collect();
    for (words, cause) in [
        ("node=4000000000;", "it says \"node=4000000000\""),
        ("child=999999;", "it says \"child=999999\""),
        ("node=1;x=far;", "it says \"x=far\""),
        ("node=1;z=1e99;", "it says \"z=1e99\""),
        ("node=1;x=NaN(;", "it says \"x=NaN(\""),
        ("node=1;timers=1;", "it says \"timers=1\""),
        ("node=1;mood=1;", "it says \"mood=1\""),
        ("x=1;", "it says \"x=1\""),
        (";", "it says \"\""),
        ("node=1;child=1;", "it has node 1 in two places"),
        ("node=2;next=1;", "it has node 1 in two places"),
        (&too_many, "it has more than the limit of a million nodes"),
    ] {
        fs::write(&file, with(words))?;
        assert_fails(replayed(app(), &file, walk(1.0)), &["place.replay", "its detail is damaged in frame 1", cause]);
    }
    fs::write(&file, with("?"))?;
    drop(app().resume(&file).test(walk(1.0))?);
    assert_fails(replayed(app(), &file, walk(2.0)), &["#hero has x 2"]);
    Ok(())
}

#[test]
fn detail_that_is_cut_short_or_has_ended_is_no_difference() -> Result<()> {
    let (_folder, file) = place();
    let text = record_detailed_walk(&file)?;
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    for length in 2..12 {
        fs::write(&file, pack(&lines[..length].concat()))?;
        replayed(app(), &file, walk(1.0))?;
    }
    let later = lines[5..].iter().filter(|line| !line.contains("detail")).copied().collect::<String>();
    fs::write(&file, pack(&format!("{}{{\"detail\":\"end=;\"}}\n{later}", lines[..5].concat())))?;
    assert_eq!(replayed(app(), &file, walk(1.0))?, 20);
    Ok(())
}

//! What each part of a DragonBones file means. There, y points down and angles are degrees, clockwise.

use super::*;

/// A rig whose bone `root` has these timelines.
fn moving(mut timelines: Value) -> Rig {
    timelines["name"] = json!("root");
    load(json!({"animation": go(json!({"bone": [timelines]}))})).unwrap()
}

fn root_at(rig: &Rig, time: f32) -> Affine2 {
    rig.posed("go", time).unwrap().bone("root").unwrap()
}

/// A mesh of one triangle, with these entries too.
pub(super) fn triangle(entries: Value) -> Value {
    let mut mesh = json!({
        "type": "mesh", "name": "a", "vertices": [0, 0, 8, 0, 0, 8], "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2],
    });
    mesh.as_object_mut().unwrap().extend(entries.as_object().unwrap().clone());
    mesh
}

#[test]
fn a_key_holds_or_follows_its_easing() {
    let two_segments = [0.1, 0.1, 0.2, 0.8, 0.5, 0.8, 0.6, 0.8, 0.9, 0.9];
    for (mut key, halfway) in [
        (json!({}), 0.0),
        (json!({"tweenEasing": null}), 0.0),
        (json!({"tweenEasing": 0}), 50.0),
        (json!({"tweenEasing": -1}), 25.0),
        (json!({"tweenEasing": 0.5}), 62.5),
        (json!({"curve": [0.333333, 0, 0.666667, 0]}), 12.5),
        (json!({"curve": two_segments}), 80.0),
    ] {
        key["duration"] = json!(10);
        let rig = moving(json!({"translateFrame": [key, {"duration": 0, "y": 100}]}));
        assert!((root_at(&rig, 0.5).translation.y + halfway).abs() < 0.01, "{key}");
        assert_near(root_at(&rig, 1.0).translation, [0.0, -100.0]);
    }
}

#[test]
fn a_bone_turns_the_shorter_way_unless_its_key_asks_for_a_direction_or_more_turns() {
    for (turns, degrees) in [(0, 20.0_f32), (1, 20.0), (2, 380.0), (-1, -340.0), (-2, -700.0)] {
        let new = json!([{"duration": 10, "tweenEasing": 0, "rotate": 170, "clockwise": turns}, {"rotate": -170}]);
        let old = json!([
            {"duration": 10, "tweenEasing": 0, "tweenRotate": turns, "transform": {"skX": 170, "skY": 170}},
            {"transform": {"skX": -170, "skY": -170}},
        ]);
        for rig in [moving(json!({"rotateFrame": new})), moving(json!({"frame": old}))] {
            assert_angle(root_at(&rig, 0.25), -(170.0 + degrees / 4.0).to_radians());
        }
    }
}

#[test]
fn a_last_key_leads_back_to_the_first_only_if_another_lap_follows() {
    let keys = json!([{"duration": 5, "tweenEasing": 0}, {"duration": 5, "tweenEasing": 0, "x": 10}]);
    let twice = go(json!({"playTimes": 2, "bone": [{"name": "root", "translateFrame": keys}]}));
    let (mut d, toy) = staged(load(json!({"animation": twice})));
    start(&mut d, toy, "go");
    for (seconds, x) in [(0.75, 5.0), (1.0, 10.0), (9.0, 10.0)] {
        d.step(seconds).unwrap();
        assert_near(bone(&d, toy, "root").translation, [x, 0.0]);
    }
}

#[test]
fn a_timeline_can_have_a_start_and_a_pace_of_its_own() {
    let keys = json!([{"duration": 10, "tweenEasing": 0}, {"duration": 0, "x": 100}]);
    assert_near(root_at(&moving(json!({"translateFrame": keys, "offset": 0.25})), 0.5).translation, [75.0, 0.0]);
    assert_near(root_at(&moving(json!({"translateFrame": keys, "scale": 2})), 0.5).translation, [25.0, 0.0]);
}

#[test]
fn a_bone_inherits_only_what_its_flags_say() -> Result<()> {
    let child = |parent: Value, flags: &[&str]| {
        let mut child = json!({"name": "child", "parent": "root", "transform": {"x": 5}});
        flags.iter().for_each(|&flag| child[flag] = json!(false));
        let bones = json!([child, {"name": "root", "transform": parent}]);
        let rig = load(json!({"bone": bones, "animation": go(json!({}))})).unwrap();
        rig.posed("go", 0.0).unwrap().bone("child").unwrap()
    };
    let turned = json!({"skX": 90, "skY": 90, "scX": 2, "scY": 2});
    let mirrored = json!({"scY": -2});
    for (parent, flags, wanted) in [
        (&turned, &[][..], [0.0, -2.0, 2.0, 0.0, 0.0, -10.0]),
        (&turned, &["inheritRotation"], [2.0, 0.0, 0.0, 2.0, 0.0, -10.0]),
        (&turned, &["inheritScale"], [0.0, -1.0, 1.0, 0.0, 0.0, -10.0]),
        (&turned, &["inheritTranslation"], [0.0, -2.0, 2.0, 0.0, 5.0, 0.0]),
        (&turned, &["inheritRotation", "inheritScale"], [1.0, 0.0, 0.0, 1.0, 0.0, -10.0]),
        (&mirrored, &["inheritScale"], [1.0, 0.0, 0.0, -1.0, 5.0, 0.0]),
        (&mirrored, &["inheritScale", "inheritReflection"], [1.0, 0.0, 0.0, 1.0, 5.0, 0.0]),
    ] {
        let got = child(parent.clone(), flags);
        assert!(got.abs_diff_eq(Affine2::from_cols_array(&wanted), 1e-4), "{flags:?}: {got}");
    }
    Ok(())
}

#[test]
fn an_ik_timeline_eases_the_weight_and_switches_the_bend() -> Result<()> {
    let bones = json!([
        {"name": "root"},
        {"name": "low", "parent": "root", "length": 10, "transform": {"x": 10}},
        {"name": "goal", "transform": {"x": 12}},
    ]);
    let keys = json!([{"duration": 5, "tweenEasing": 0, "weight": 0}, {"duration": 2}, {"bendPositive": false}]);
    let rig = load(json!({
        "bone": bones,
        "ik": [{"name": "leg", "bone": "low", "target": "goal", "chain": 1}],
        "animation": go(json!({"ik": [{"name": "leg", "frame": keys}]})),
    }))?;
    let bent = vec2(6.0, 8.0).to_angle();
    for (time, angle) in [(0.0, 0.0), (0.25, bent / 2.0), (0.6, bent), (0.8, -bent)] {
        assert_angle(root_at(&rig, time), angle);
    }
    Ok(())
}

#[test]
fn a_deform_may_start_at_a_y_and_moves_the_meshes_that_share_and_inherit_it() -> Result<()> {
    let shared =
        |inherits| json!({"type": "mesh", "name": "copy", "path": "b", "share": "a", "inheritDeform": inherits});
    let slots = [("heir", shared(true)), ("s", triangle(json!({}))), ("stiff", shared(false))];
    let keys = json!([{"duration": 10, "tweenEasing": 0}, {"offset": 3, "vertices": [4, 6]}]);
    let rig = load(json!({
        "slot": slots.clone().map(|(name, _)| json!({"name": name, "parent": "root"})),
        "skin": [{"slot": slots.map(|(name, display)| json!({"name": name, "display": [display]}))}],
        "animation": go(json!({"ffd": [{"name": "a", "slot": "s", "frame": keys}]})),
    }))?;
    let posed = rig.posed("go", 0.5)?;
    let moved = [[0.0, 0.0], [8.0, -2.0], [3.0, -8.0]];
    for (slot, wanted) in [("s", moved), ("heir", moved), ("stiff", [[0.0, 0.0], [8.0, 0.0], [0.0, -8.0]])] {
        posed.vertices(slot)?.into_iter().zip(wanted).for_each(|(got, wanted)| assert_near(got, wanted));
    }
    Ok(())
}

#[test]
fn a_deform_fades_with_its_animation() {
    let ffd = json!([{"name": "s", "displayIndex": 0, "frame": [{"vertices": [8, 0]}]}]);
    let animations = json!([{"name": "bulge", "duration": 10, "ffd": ffd}, {"name": "flat", "duration": 10}]);
    let (mut d, toy) = staged(load(json!({"skin": skin(json!([triangle(json!({}))])), "animation": animations})));
    start(&mut d, toy, "bulge");
    start(&mut d, toy, Cue::new("flat").fade(1.0));
    d.step(0.25).unwrap();
    assert_near(d.content(toy).unwrap().vertices("s").unwrap()[0], [6.0, 0.0]);
}

#[test]
fn a_skin_takes_the_slots_that_it_leaves_out_from_the_default() -> Result<()> {
    let shows = |slot, name| json!({"name": slot, "display": [{"name": name}]});
    let rig = load(json!({
        "slot": [{"name": "s", "parent": "root"}, {"name": "t", "parent": "root"}],
        "skin": [{"name": "red", "slot": [shows("t", "b")]}, {"name": "", "slot": [shows("s", "a"), shows("t", "a")]}],
        "animation": go(json!({})),
    }))?;
    assert!(rig.skins().eq(["default", "red"]));
    let mut toy = rig.posed("go", 0.0)?;
    assert_eq!([toy.display("s")?, toy.display("t")?], [Some("a"), Some("a")]);
    toy.set_skin("red")?;
    assert_eq!([toy.display("s")?, toy.display("t")?], [Some("a"), Some("b")]);
    Ok(())
}

#[test]
fn a_timeline_of_draw_orders_moves_slots_forward_and_back_again() -> Result<()> {
    let shape = |name, kind| json!({"name": name, "display": [{"name": "x", "type": "boundingBox", "subType": kind, "width": 10, "height": 10}]});
    let orders = json!([{"duration": 2}, {"duration": 2, "zOrder": [0, 2]}, {"duration": 2, "zOrder": [2, -2]}, {}]);
    let rig = load(json!({
        "slot": (["s", "t", "u"].map(|name| json!({"name": name, "parent": "root"}))),
        "skin": [{"slot": [shape("s", "rectangle"), shape("t", "rectangle"), shape("u", "ellipse")]}],
        "animation": go(json!({"zOrder": {"frame": orders}})),
    }))?;
    for (time, front) in [(0.1, "u"), (0.3, "s"), (0.5, "t"), (0.7, "u")] {
        assert_eq!(rig.posed("go", time)?.slot_at([0.0, 0.0]), Some(front));
    }
    assert_eq!(rig.posed("go", 0.0)?.slot_at([4.5, 4.5]), Some("t"));
    Ok(())
}

#[test]
fn events_and_sounds_carry_their_bones_and_values_however_they_are_written() {
    let step = json!({"name": "step", "bone": "root", "ints": [3], "floats": [0.5], "strings": ["left"]});
    let frames = json!([{"duration": 2, "event": "old"}, {"events": [step], "sound": "tap.wav"}, {"actions": [{"type": 10, "name": "new"}]}]);
    let bones = json!([{"name": "root", "frame": [{"duration": 10}, {"duration": 0, "event": "last"}]}]);
    let (mut d, toy) = staged(load(json!({"animation": go(json!({"frame": frames, "bone": bones}))})));
    let log = Log::default();
    log.hear(&mut d, toy.untyped(), |event: &AnimationEvent| {
        format!("{}@{}{:?}{}", event.name, event.part, event.numbers, event.texts.concat())
    });
    start(&mut d, toy, "go");
    d.step(3.0).unwrap();
    assert_eq!(log.take(), "old@[] sound@[]tap.wav step@root[3.0, 0.5]left new@[] last@root[]");
}

#[test]
fn an_action_leads_from_one_animation_into_another_at_its_exact_time() {
    let first = json!({"name": "draw", "duration": 4, "frame": [{"duration": 4}, {"duration": 0, "action": "fire"}]});
    let (mut d, toy) = staged(load(json!({"animation": [first, {"name": "fire", "duration": 10}]})));
    start(&mut d, toy, "draw");
    d.step(0.65).unwrap();
    let playing = d.playing(toy).unwrap();
    assert!(playing.name == "fire" && (playing.time - 0.25).abs() < 1e-4, "{playing:?}");
}

#[test]
fn an_image_lies_by_its_pivot_in_its_untrimmed_size_and_at_the_scale_of_its_atlas() -> Result<()> {
    let frame = json!({"name": "a", "x": 0, "y": 0, "width": 4, "height": 4, "frameWidth": 10, "frameHeight": 6});
    let atlas = json!({"scale": 0.5, "SubTexture": [frame]}).to_string();
    let rig = file(json!([armature(json!({"skin": skin(json!([{"name": "a", "pivot": {"x": 0, "y": 1}}]))}))]));
    let rig = load_among("r.json", vec![("r.json", rig.into()), ("r_tex.json", atlas.into()), ("r_tex.png", sheet())])?;
    assert_near(rig.bounds().min, [0.0, 0.0]);
    assert_near(rig.bounds().max, [20.0, 12.0]);
    Ok(())
}

#[test]
fn the_atlas_is_found_under_each_of_its_usual_names_and_in_several_pages() -> Result<()> {
    let page = |name: &str| {
        let frame = json!({"name": name, "x": 0, "y": 0, "width": 4, "height": 4});
        json!({"imagePath": "C:\\art\\export\\sheet.png", "SubTexture": [frame]}).to_string().into_bytes()
    };
    let whole = || json!({"imagePath": "sheet.png", "SubTexture": atlas()["SubTexture"]}).to_string().into_bytes();
    for (rig, mut files) in [
        ("art/龙_ske.json", vec![("art/龙_tex.json", whole())]),
        ("art/hero.json", vec![("art/texture.json", whole())]),
        ("art/hero_ske.json", vec![("art/hero_tex_0.json", page("a")), ("art/hero_tex_1.json", page("b"))]),
        ("art/hero_ske.json", vec![("art/hero_tex.json", page("a")), ("art/hero_tex_1.json", page("b"))]),
    ] {
        let with_mark = format!("\u{feff}{}\r\n", file(json!([armature(json!({}))])));
        files.extend([(rig, with_mark.into_bytes()), ("art/sheet.png", sheet())]);
        assert!(load_among(rig, files)?.bounds().size().x >= 4.0);
    }
    Ok(())
}

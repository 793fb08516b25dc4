//! Skeletons: rigs that are built in code, their animations, and what they cost.

mod bad_input;
mod corpus;
mod files;
mod nested;
mod properties;
mod steering;

use super::*;
use proscenium::skeleton::{Bone, Ik, Part, RigBuilder, Timeline};
use serde_json::{Value, json};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// An upper and a lower arm of 10 each and a hand, pointing right, and a leg of its own.
fn body() -> RigBuilder {
    Rig::builder()
        .bone(Bone::new("hand").parent("lower").at([10.0, 0.0]))
        .bone(Bone::new("root"))
        .bone(Bone::new("upper").parent("root").length(10.0))
        .bone(Bone::new("lower").parent("upper").at([10.0, 0.0]).length(10.0))
        .bone(Bone::new("leg").parent("root"))
        .part(Part::image("hand", white(4)))
}

/// A loop that holds each of `bones` at an angle.
fn holding(name: &str, bones: &[&str], angle: f32) -> Timeline {
    bones.iter().fold(Timeline::looping(name, 1.0), |timeline, bone| timeline.rotate(bone, [(0.0, angle)]))
}

fn staged(rig: Result<Rig>) -> (Director, Id<Skeleton>) {
    let (mut d, scene) = game();
    let skeleton = d.add(scene, Skeleton::new(rig.unwrap()));
    (d, skeleton)
}

/// Starts an animation, so that the next step counts in full.
fn start<'a>(d: &mut Director, skeleton: Id<Skeleton>, cue: impl Into<Cue<'a>>) {
    d.play_animation(skeleton, cue).unwrap();
    d.step(0.01).unwrap();
}

fn bone(d: &Director, skeleton: Id<Skeleton>, name: &str) -> Affine2 {
    d.content(skeleton).unwrap().bone(name).unwrap()
}

#[track_caller]
fn assert_angle(bone: Affine2, radians: f32) {
    assert_near(bone.matrix2.x_axis.normalize(), Vec2::from_angle(radians));
}

/// An atlas of one picture of 16 by 16, in which `a` is 8 by 8 and `b` 4 by 4.
fn atlas() -> Value {
    let frame = |name, side| json!({"name": name, "x": 0, "y": 0, "width": side, "height": side});
    json!({"imagePath": "toy_tex.png", "SubTexture": [frame("a", 8), frame("b", 4)]})
}

fn sheet() -> Vec<u8> {
    Pixels::from_fn(16, 16, |_, _| Color::WHITE).unwrap().to_png().unwrap()
}

fn load_among(path: &str, files: Vec<(&str, Vec<u8>)>) -> Result<Rig> {
    Assets::new(Files::memory(files)).load(path)
}

fn load_bytes(bytes: impl Into<Vec<u8>>) -> Result<Rig> {
    let atlas = atlas().to_string().into();
    load_among("toy_ske.json", vec![("toy_ske.json", bytes.into()), ("toy_tex.json", atlas), ("toy_tex.png", sheet())])
}

/// A file of these armatures, at 10 frames a second.
fn file(armatures: Value) -> String {
    json!({"version": "5.5", "frameRate": 10, "armature": armatures}).to_string()
}

/// An armature with the bone `root` and the slot `s`, which shows `a` or `b`, unless `entries` say otherwise.
fn armature(entries: Value) -> Value {
    let mut all = json!({
        "name": "toy",
        "bone": [{"name": "root"}],
        "slot": [{"name": "s", "parent": "root"}],
        "skin": skin(json!([{"name": "a"}, {"name": "b"}])),
    });
    all.as_object_mut().unwrap().extend(entries.as_object().unwrap().clone());
    all
}

/// The skins of an armature whose slot `s` has these displays.
fn skin(displays: Value) -> Value {
    json!([{"slot": [{"name": "s", "display": displays}]}])
}

fn load(entries: Value) -> Result<Rig> {
    load_bytes(file(json!([armature(entries)])))
}

/// The animations of an armature that has one, `go`, of a second, with these timelines.
fn go(mut timelines: Value) -> Value {
    timelines["name"] = json!("go");
    timelines["duration"] = json!(10);
    json!([timelines])
}

#[test]
fn a_bone_moves_with_its_parents_and_keys_change_its_rest_pose() -> Result<()> {
    let bend = Timeline::once("bend", 2.0)
        .rotate("upper", [(0.0, 0.0), (2.0, PI)])
        .translate("lower", [(0.0, [0.0, 0.0]), (2.0, [4.0, 0.0])])
        .scale("lower", [(0.0, [1.0, 1.0]), (2.0, [3.0, 3.0])]);
    let rig = body().animation(bend).build()?;
    assert_near(rig.posed("bend", 0.0)?.bone("hand")?.translation, [20.0, 0.0]);
    assert_near(rig.posed("bend", 1.0)?.bone("hand")?.translation, [0.0, 32.0]);
    assert_near(rig.posed("bend", 99.0)?.bone("hand")?.translation, [-44.0, 0.0]);
    Ok(())
}

#[test]
fn a_turn_is_right_at_any_angle_and_after_many_turns() -> Result<()> {
    let rig = body().animation(Timeline::once("spin", 100.0).rotate("root", [(0.0, -50.0), (100.0, 50.0)])).build()?;
    for time in (0..800).map(|step| step as f32 / 8.0) {
        let axes = rig.posed("spin", time)?.bone("root")?.matrix2;
        assert!(axes.abs_diff_eq(glam::Mat2::from_angle(time - 50.0), 2e-5), "{time}: {axes}");
    }
    Ok(())
}

#[test]
fn an_ease_shapes_the_way_to_its_key() -> Result<()> {
    for ease in [Ease::SineInOut, Ease::BackOut, Ease::BounceOut, Ease::ElasticOut(0.3)] {
        let keys = Keys::new([]).key(0.0, Vec2::ZERO, Ease::QuadIn).key(1.0, Vec2::X, ease);
        let rig = body().animation(Timeline::once("slide", 1.0).translate("root", keys)).build()?;
        for time in (0..=50).map(|step| step as f32 / 50.0) {
            let got = rig.posed("slide", time)?.bone("root")?.translation.x;
            assert!((got - ease.apply(time)).abs() < 0.01, "{ease:?} at {time}: {got}");
        }
    }
    Ok(())
}

#[test]
fn the_right_key_is_found_among_any_number() -> Result<()> {
    for count in (1..30).chain([81, 82, 500]) {
        let keys = Keys::new((0..count).map(|key| (key as f32, vec2((key * key % 7) as f32, 0.0))));
        let rig = body().animation(Timeline::once("go", count as f32).translate("root", keys.clone())).build()?;
        for time in (0..=count * 2).map(|half| half as f32 / 2.0) {
            assert_near(rig.posed("go", time)?.bone("root")?.translation, keys.at(time).unwrap());
        }
    }
    Ok(())
}

#[test]
fn a_loop_leads_from_its_last_key_round_to_its_first() {
    let keys = [(0.25, [0.0, 0.0]), (0.75, [8.0, 0.0])];
    let (mut d, hero) = staged(body().animation(Timeline::looping("sway", 1.0).translate("root", keys)).build());
    start(&mut d, hero, "sway");
    for x in [4.0, 2.0, 0.0, 2.0, 4.0, 6.0, 8.0, 6.0, 4.0, 2.0] {
        assert_near(bone(&d, hero, "root").translation, [x, 0.0]);
        d.step(0.125).unwrap();
    }
}

#[test]
fn a_fade_goes_the_shorter_way_round_and_lets_go_of_what_the_new_animation_does_not_key() {
    let rig = body().animation(holding("a", &["upper", "leg"], 3.0)).animation(holding("b", &["upper"], -3.0));
    let (mut d, hero) = staged(rig.build());
    start(&mut d, hero, "a");
    start(&mut d, hero, Cue::new("b").fade(1.0));
    d.step(0.5).unwrap();
    assert_angle(bone(&d, hero, "upper"), PI);
    assert_angle(bone(&d, hero, "leg"), 1.5);
    d.step(0.5).unwrap();
    assert_angle(bone(&d, hero, "upper"), -3.0);
    assert_angle(bone(&d, hero, "leg"), 0.0);
}

#[test]
fn a_layer_moves_only_what_it_keys_and_its_mask_lets_through() -> Result<()> {
    let walk = holding("walk", &["upper", "lower", "leg"], 0.2);
    let (mut d, hero) = staged(body().animation(walk).animation(holding("aim", &["lower", "leg"], 1.0)).build());
    let angles = |d: &Director| ["upper", "lower", "leg"].map(|name| bone(d, hero, name).matrix2.x_axis.to_angle());
    let assert_angles = |d: &Director, wanted: [f32; 3]| {
        assert!(Vec3::from(angles(d)).abs_diff_eq(wanted.into(), 1e-4), "{:?}", angles(d));
    };
    start(&mut d, hero, "walk");
    start(&mut d, hero, Cue::new("aim").layer(1));
    assert_angles(&d, [0.2, 1.2, 1.0]);
    d.content_mut(hero).unwrap().set_mask(1, ["upper"])?;
    assert_angles(&d, [0.2, 1.2, 0.2]);
    start(&mut d, hero, Cue::new("aim").layer(1).weight(0.5));
    assert_angles(&d, [0.2, 0.8, 0.2]);
    d.content_mut(hero).unwrap().set_mask(1, [])?;
    assert_angles(&d, [0.2, 0.8, 0.6]);
    Ok(())
}

#[test]
fn an_event_is_heard_with_the_bones_where_they_were_at_its_time() {
    let swing = Timeline::once("swing", 1.0).rotate("upper", [(0.0, 0.0), (1.0, PI)]).event(0.5, "hit");
    let (mut d, hero) = staged(body().animation(swing).build());
    let heard = Rc::new(RefCell::new(Vec::new()));
    let places = heard.clone();
    d.listen(hero, move |_, d, _: &AnimationEvent| places.borrow_mut().push(d.bone_position(hero, "hand").unwrap()));
    start(&mut d, hero, "swing");
    d.step(5.0).unwrap();
    assert_eq!(heard.borrow().len(), 1);
    assert_near(heard.borrow()[0], [0.0, 20.0]);
}

#[test]
fn a_part_changes_its_display_at_a_key_and_not_before() -> Result<()> {
    let eye = Part::image("root", white(2)).name("eye").display("shut", white(6));
    let blink = Timeline::once("blink", 1.0).show("eye", [(0.25, "shut"), (0.5, ""), (0.75, "eye")]);
    let rig = body().part(eye).animation(blink).build()?;
    for (time, shown) in [(0.2, Some("eye")), (0.25, Some("shut")), (0.7, None), (1.0, Some("eye"))] {
        assert_eq!(rig.posed("blink", time)?.display("eye")?, shown, "{time}");
    }
    Ok(())
}

#[test]
fn a_bound_mesh_follows_its_bones_by_weight() -> Result<()> {
    let vertices = [[0.0, 0.0], [20.0, 0.0], [20.0, 2.0]].map(|position| Vertex::new(position, [0.0, 0.0]));
    let weights = [vec![("upper", 1.0)], vec![("lower", 1.0)], vec![("upper", 0.5), ("lower", 0.5)]];
    let sleeve = Part::mesh("upper", white(4), &vertices, &[[0, 1, 2]]).weights(weights).name("sleeve");
    let skin = Part::image("upper", white(20)).anchor([0.0, 0.5]).scale([1.0, 0.1]).bend(["upper", "lower"]);
    let rig = body().part(sleeve).part(skin).animation(holding("bend", &["lower"], FRAC_PI_2)).build()?;
    let posed = rig.posed("bend", 0.0)?;
    for (got, wanted) in posed.vertices("sleeve")?.into_iter().zip([[0.0, 0.0], [10.0, 10.0], [14.0, 6.0]]) {
        assert_near(got, wanted);
    }
    let bent = posed.vertices("upper")?;
    assert!(bent[0].abs_diff_eq(vec2(0.0, -1.0), 0.1) && bent[bent.len() - 1].abs_diff_eq(vec2(9.0, 10.0), 0.1));
    Ok(())
}

#[test]
fn the_nodes_box_is_the_one_around_the_rest_pose() {
    let (d, hero) = staged(body().part(Part::image("root", white(6)).anchor([0.5, 0.0])).build());
    assert_near(d[hero].rect().min, [-3.0, -2.0]);
    assert_near(d[hero].rect().max, [22.0, 6.0]);
    let (d, bare) = staged(Rig::builder().build());
    assert_eq!(d[bare].rect().size(), Vec2::ZERO);
}

#[test]
fn a_skeleton_out_of_view_is_not_posed_until_a_bone_is_asked_for_or_it_comes_into_view() -> Result<()> {
    let spin = Timeline::looping("spin", 1.0).rotate("upper", [(0.0, 0.0), (1.0, TAU)]);
    let (mut d, hero) = staged(body().animation(spin).build());
    let times_posed = |d: &Director| d.content(hero).unwrap().times_posed();
    d[hero].position = vec2(5000.0, 0.0);
    start(&mut d, hero, "spin");
    steps(&mut d, 10, 0.025);
    assert_eq!((times_posed(&d), d.stats().quads), (0, 0));
    assert_near(d.bone_position(hero, "hand")?, [5000.0, 20.0]);
    d.bone_position(hero, "lower")?;
    assert_eq!(times_posed(&d), 1);

    // It stands still, so only the camera can have it drawn.
    d.set_animation_speed(hero, 0.0);
    steps(&mut d, 2, 0.025);
    d.add(d.parent(hero).unwrap(), Camera::new().at([5000.0, 0.0]));
    d.step(0.025)?;
    assert_eq!(d.stats().quads, 1);
    Ok(())
}

#[test]
fn a_skeleton_between_the_views_of_two_cameras_is_not_posed_until_one_comes_to_it() -> Result<()> {
    let (mut d, scene) = game();
    let [_, second] = [(0.0, 0.0), (9000.0, 0.5)]
        .map(|(x, share)| d.add(scene, Camera::new().at([x, 0.0]).viewport(Rect::new([share, 0.0], [0.5, 1.0]))));
    let rig = body().build()?;
    let heroes = [0.0, 4000.0, 9000.0].map(|x| d.add(scene, Skeleton::new(rig.clone()).at([x, 0.0])));
    let posed = |d: &Director| heroes.map(|hero| d.content(hero).unwrap().times_posed() > 0);
    d.step(0.1)?;
    assert_eq!(posed(&d), [true, false, true]);
    d[second].position.x = 4000.0;
    d.step(0.1)?;
    assert_eq!(posed(&d), [true; 3]);
    Ok(())
}

#[test]
fn a_skeleton_whose_box_is_out_of_view_shows_what_reaches_into_view() -> Result<()> {
    let throw = Timeline::looping("throw", 1.0).translate("hand", [(0.0, [4100.0, 0.0])]);
    let grow = Timeline::looping("grow", 1.0).scale("root", [(0.0, [200.0, 200.0])]);
    for (timeline, name) in [(throw, "throw"), (grow, "grow"), (holding("rest", &[], 0.0), "rest")] {
        let (mut d, hero) = staged(body().animation(timeline).build());
        d[hero].position = vec2(-4000.0, 100.0);
        start(&mut d, hero, name);
        if name == "rest" {
            assert_eq!(d.stats().quads, 0);
            d.place_bone(hero, "lower", vec2(100.0, 100.0))?;
            d.step(0.01)?;
        }
        assert_eq!(d.stats().quads, 1, "{name}");
    }
    Ok(())
}

#[test]
fn a_crowd_batches_with_sprites_and_a_steady_frame_of_it_allocates_nothing() -> Result<()> {
    let seed = include_bytes!("../../fixtures/fuzz/rig/seed.json");
    let rig = load_among("rig", vec![("rig", seed.to_vec()), ("a.png", sheet())])?;
    let (mut d, scene) = game();
    let mut crowd = Vec::new();
    for number in 0..20 {
        let hero = d.add(scene, Skeleton::new(rig.clone()).at([number as f32 * 200.0, 100.0]));
        let torch = d.add(scene, Sprite::new(white(2)));
        d.hang_on_bone(hero, "low", torch)?;
        // Its events are listened for, and each that is sent is allocated.
        d.play_animation(hero, Cue::new("go").start_at(0.5).speed(0.01))?;
        d.play_animation(hero, Cue::new("go").start_at(0.5).speed(0.02).layer(1).weight(0.5))?;
        crowd.push(hero);
    }
    let mut play = |frames| {
        for _ in 0..frames {
            for &hero in &crowd {
                d.aim_bone(hero, "up", vec2(9.0, 9.0)).unwrap();
            }
            d.step(0.01).unwrap();
        }
    };
    play(300);
    assert_eq!(allocation_counter::measure(|| play(50)).count_total, 0);
    assert_eq!(d.stats().draw_calls, 1);
    Ok(())
}

//! Rigs that are wrong, from files and from code, and names that are unknown.

use super::files::triangle;
use super::*;

#[test]
fn an_unknown_name_is_an_error_that_lists_the_known_ones() -> Result<()> {
    let (mut d, toy) = staged(load(json!({"animation": go(json!({}))})));
    assert_fails(d.play_animation(toy, "run"), &[r#"no animation "run""#, r#""go""#]);
    assert_fails(d.bone_position(toy, "tail"), &[r#"no bone "tail""#, r#""root""#]);
    assert_fails(d.aim_bone(toy, "tail", Vec2::ZERO), &[r#""root""#]);
    assert_fails(d.hang_on_bone(toy, "tail", toy), &[r#""root""#]);
    let toy = d.content_mut(toy).unwrap();
    assert_fails(toy.rig().posed("run", 0.0), &[r#"no animation "run""#, r#""go""#]);
    assert_fails(toy.set_mask(1, ["root", "tail"]), &[r#"no bone "tail""#]);
    assert_fails(toy.set_skin("red"), &[r#"no skin "red""#, r#""default""#]);
    assert_fails(toy.set_display("hat", "a"), &[r#"no slot "hat""#, r#""s""#]);
    assert_fails(toy.set_display("s", "c"), &[r#"no display "c""#, r#""a", "b""#]);
    Ok(())
}

#[test]
fn a_file_of_another_kind_says_what_it_is() {
    let whole = file(json!([armature(json!({}))]));
    for (bytes, cause) in [
        (&b"DBDT\0\0\0\x02\xff"[..], "binary DragonBones"),
        (br#"{"skeleton": {"spine": "4.1"}, "bones": []}"#, "Spine"),
        (atlas().to_string().as_bytes(), "texture atlas"),
        (br#"{"frames": []}"#, "not DragonBones data"),
        (br#"{"version": "2.3", "armature": []}"#, r#"version: "2.3" is not read"#),
        (br#"{"version": "4.5", "isGlobal": 1, "armature": []}"#, "absolute coordinates"),
        (br#"{"version": "5.5", "armature": []}"#, "armature: there is none"),
        (b"", "empty"),
    ] {
        assert_fails(load_bytes(bytes), &["toy_ske.json", cause]);
    }
    for end in 1..whole.len() {
        assert_fails(load_bytes(&whole[..end]), &["toy_ske.json", "damaged JSON", "column"]);
    }
    assert_fails(load_among("hero.skel", vec![("hero.skel", vec![0xff, 1])]), &["Spine"]);
    assert_fails(
        load_among("hero_ske.json", vec![("hero_ske.json", whole.into())]),
        &["no texture atlas", "hero_tex.json"],
    );
}

#[test]
fn a_fault_in_an_armature_is_named_with_its_place() {
    let bones = |parent: &str| json!([{"name": "root", "parent": parent}, {"name": "arm", "parent": "root"}]);
    let mesh = |entries: Value| json!({"skin": skin(json!([triangle(entries)]))});
    let bound = |weights: Value, bone: i32| {
        mesh(json!({"weights": weights, "slotPose": [1, 0, 0, 1, 0, 0], "bonePose": [bone, 1, 0, 0, 1, 0, 0]}))
    };
    let timelines = |timelines: Value| json!({"skin": skin(json!([triangle(json!({}))])), "animation": go(timelines)});
    for (entries, place, cause) in [
        (json!({"bone": bones("arm")}), "bone:", "cycle: root -> arm -> root"),
        (json!({"bone": bones("hip")}), "bone[0].parent", r#"no bone "hip"; there are "root", "arm""#),
        (json!({"bone": bones(""), "ik": [{"bone": "root", "target": "arm"}]}), "bone:", "cycle"),
        (json!({"bone": bones(""), "ik": [{"bone": "arm", "target": "root", "weight": 7}]}), "ik[0]", "weight 7"),
        (json!({"bone": [{"name": "root"}, {"name": "root"}]}), "bone[1]", "already a bone"),
        (json!({"bone": [{"name": "root", "transform": {"x": 1e99}}]}), "transform.x", "in range"),
        (json!({"bone": [{"name": "root", "type": "surface"}]}), "bone[0].type", "not supported"),
        (json!({"bone": 7}), "bone", "not a list"),
        (json!({"path": [{}]}), "path[0]", "not supported"),
        (json!({"slot": [{"name": "s", "parent": "root", "displayIndex": 2}]}), "displayIndex", "only 2"),
        (json!({"skin": skin(json!([{"name": "c"}]))}), "display[0].name", r#"no texture "c"; there are "a", "b""#),
        (json!({"skin": skin(json!([{"name": "c", "type": "armature"}]))}), "display[0].name", "no armature"),
        (mesh(json!({"triangles": [0, 1, 3]})), "display[0]", "triangle 0 names vertex 3"),
        (mesh(json!({"triangles": [0, 1, -1]})), "triangles[2]", "in range"),
        (mesh(json!({"uvs": [0, 0]})), "display[0]", "3 vertices but 1"),
        (mesh(json!({"share": "z"})), "share", "no mesh"),
        (bound(json!([1, 0, 1, 1, 0, 1, 1, 0, 1]), 5), "bonePose", "bone 5"),
        (bound(json!([1, 4, 1, 1, 0, 1, 1, 0, 1]), 0), "weights[1]", "bone 4"),
        (bound(json!([1, 0, -2, 1, 0, 1, 1, 0, 1]), 0), "weights[2]", "weight -2"),
        (bound(json!([4_000_000_000_u32, 0, 1]), 0), "weights", "ends at vertex 0 of 3"),
        (timelines(json!({"bone": [{"name": "hip"}]})), "animation[0].bone[0].name", "no bone"),
        (timelines(json!({"frame": [{"duration": -1}]})), "frame[0].duration", "negative"),
        (timelines(json!({"bone": [{"name": "root", "scaleFrame": [{"curve": [0, 1]}]}]})), "curve", "4 numbers"),
        (timelines(json!({"zOrder": {"frame": [{"zOrder": [0, 1]}]}})), "zOrder.frame[0]", "only 1"),
        (
            timelines(json!({"ffd": [{"name": "s", "frame": [{"offset": 5, "vertices": [1, 1]}]}]})),
            "vertices",
            "3 vertices",
        ),
        (timelines(json!({"timeline": [{}]})), "timeline[0]", "version 5.6"),
    ] {
        assert_fails(load(entries), &["toy_ske.json: armature[0].", place, cause]);
    }
    assert_fails(load(timelines(json!({"frame": [{"action": "run"}]}))), &[r#"an action of "go""#, "no animation"]);
}

#[test]
fn a_chain_of_bones_loads_up_to_the_limit_and_a_long_animation_costs_no_more_than_its_keys() -> Result<()> {
    let chain = |count: usize| {
        let name = |bone: usize| if bone == 0 { "root".into() } else { bone.to_string() };
        let link = |bone: usize| json!({"name": name(bone), "parent": name(bone - 1), "transform": {"x": 1}});
        let bones: Value = (1..count).rev().map(link).chain([json!({"name": "root"})]).collect();
        let keys = json!([{"duration": 1e9, "curve": [0.5, 0, 0.5, 1]}, {"x": 1}]);
        load(
            json!({"bone": bones, "animation": [{"name": "go", "duration": 1e9, "bone": [{"name": "root", "translateFrame": keys}]}]}),
        )
    };
    assert_near(chain(4096)?.posed("go", 0.0)?.bone("4095")?.translation, [4095.0, 0.0]);
    assert_fails(chain(4097), &["bone[4096]", "limit of 4096 bones"]);
    Ok(())
}

#[test]
fn a_small_file_that_would_expand_without_end_is_refused() {
    let ticking = json!([{"name": "tick", "duration": 1, "playTimes": 0, "frame": [{"event": "tick"}]}]);
    let cue = json!([{"name": "s", "displayFrame": [{"actions": [{"gotoAndPlay": "tick"}]}]}]);
    let owner = armature(json!({
        "skin": skin(json!([{"name": "clock", "type": "armature"}])),
        "animation": [{"name": "go", "duration": 1e9, "slot": cue}],
    }));
    let text = file(json!([owner, armature(json!({"name": "clock", "animation": ticking}))]));
    let counted =
        allocation_counter::measure(|| assert_fails(load_bytes(text), &["armature \"toy\"", "expands past the limit"]));
    assert!(counted.bytes_max < 1 << 20, "{}", counted.bytes_max);
}

#[test]
fn animations_that_play_each_other_at_once_do_not_hang_the_game() {
    let playing = |name, next| json!({"name": name, "duration": 5, "frame": [{"action": next}]});
    let (mut d, toy) = staged(load(json!({"animation": [playing("a", "b"), playing("b", "a")]})));
    start(&mut d, toy, "a");
    steps(&mut d, 2, 0.1);
    assert!(d.playing(toy).is_some());
}

#[test]
fn a_fault_in_a_rig_that_is_built_in_code_is_named_with_its_place() {
    let corners = [Vertex::new([0.0, 0.0], [0.0, 0.0]); 3];
    let mesh = |triangle| Part::mesh("root", white(1), &corners, &[triangle]);
    let wave = || Timeline::once("wave", 1.0);
    for (rig, parts) in [
        (body().bone(Bone::new("toe").parent("foot")), [r#"parent of "toe""#, r#"no bone "foot"; there are "hand""#]),
        (body().bone(Bone::new("a").parent("b")).bone(Bone::new("b").parent("a")), ["cycle", "a -> b -> a"]),
        (body().bone(Bone::new("leg")), ["already a bone", "leg"]),
        (body().bone(Bone::new("toe").rotation(f32::NAN)), [r#"bone "toe""#, "finite"]),
        (body().ik(Ik::two_bones("lower", "hand")), ["cycle", "hand"]),
        (body().ik(Ik::two_bones("hand", "leg")), [r#"constraint of "hand""#, "a length"]),
        (body().part(mesh([0, 1, 3])), [r#"part "root""#, "vertex 3"]),
        (body().part(mesh([0, 1, 2]).weights([[("leg", 0.5)]; 3])), ["vertex 0", "add up to 0.5"]),
        (body().part(mesh([0, 1, 2]).bend(["tail"])), [r#"part "root""#, "no bone"]),
        (body().animation(wave().rotate("arm", [(0.0, 0.0)])), [r#"animation "wave""#, "no bone"]),
        (body().animation(wave().rotate("leg", [(0.5, 0.0), (0.2, 0.0)])), [r#"keys of "leg""#, "in order"]),
        (body().animation(wave().show("hand", [(0.0, "fist")])), ["no display", r#"there are "hand""#]),
        (body().animation(wave().event(2.0, "hit")), [r#"event "hit""#, "within the animation"]),
    ] {
        assert_fails(rig.build(), &parts);
    }
}

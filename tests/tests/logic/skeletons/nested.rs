//! Armatures within armatures.

use super::*;

/// `gun` has one hit shape, a unit wide, which `idle` slides right by 10 a second and `fire` up by 100. The slot `s` of the
/// first armature shows nothing or the gun.
fn armed(display_index: i32, animation: Value) -> Result<Rig> {
    let slide = |to: Value| json!([{"name": "root", "translateFrame": [{"duration": 10, "tweenEasing": 0}, to]}]);
    let gun = armature(json!({
        "name": "gun",
        "skin": skin(json!([{"name": "x", "type": "boundingBox", "width": 1, "height": 1}])),
        "defaultActions": [{"gotoAndPlay": "idle"}],
        "animation": [
            {"name": "fire", "duration": 10, "bone": slide(json!({"y": -100})), "frame": [{"duration": 2}, {"event": "bang"}]},
            {"name": "idle", "duration": 10, "playTimes": 0, "bone": slide(json!({"x": 10}))},
        ],
    }));
    let owner = armature(json!({
        "slot": [{"name": "s", "parent": "root", "displayIndex": display_index}],
        "skin": skin(json!([{"name": "gun", "type": "armature"}])),
        "animation": animation,
    }));
    load_bytes(file(json!([owner, gun])))
}

#[track_caller]
fn assert_gun_at(d: &Director, owner: Id<Skeleton>, point: [f32; 2]) {
    assert_eq!(d.content(owner).unwrap().slot_at(point), Some("s"));
}

#[test]
fn a_nested_armature_plays_its_default_on_through_the_laps_of_its_owner() {
    let (mut d, owner) = staged(armed(0, json!([{"name": "go", "duration": 3, "playTimes": 0}])));
    start(&mut d, owner, "go");
    d.step(1.7).unwrap();
    assert_gun_at(&d, owner, [7.0, 0.0]);
}

#[test]
fn a_nested_armature_starts_when_its_slot_comes_to_show_it() {
    let keys = json!([{"duration": 4, "value": -1}, {"value": 0}]);
    let (mut d, owner) = staged(armed(-1, go(json!({"slot": [{"name": "s", "displayFrame": keys}]}))));
    start(&mut d, owner, "go");
    assert_eq!(d.content(owner).unwrap().slot_at([0.0, 0.0]), None);
    d.step(0.9).unwrap();
    assert_gun_at(&d, owner, [5.0, 0.0]);
    d.step(9.0).unwrap();
    assert_gun_at(&d, owner, [6.0, 0.0]);
}

#[test]
fn an_action_has_a_nested_armature_play_and_its_events_come_from_the_owner() {
    let of_slot = json!([{"duration": 3}, {"actions": [{"gotoAndPlay": "fire"}]}]);
    let of_bone = json!([{"duration": 3}, {"actions": [{"type": 0, "name": "fire", "bone": "root"}]}]);
    for timelines in [json!({"slot": [{"name": "s", "displayFrame": of_slot}]}), json!({"frame": of_bone})] {
        let (mut d, owner) = staged(armed(0, go(timelines)));
        let log = Log::default();
        log.hear(&mut d, owner.untyped(), |event: &AnimationEvent| event.name.clone());
        start(&mut d, owner, "go");
        assert_eq!(log.frames(&mut d, 4, 0.2), "||bang|");
        assert_gun_at(&d, owner, [0.0, 50.0]);
    }
}

#[test]
fn each_armature_of_a_file_is_a_rig_of_its_own() -> Result<()> {
    let rig = armed(0, go(json!({})))?;
    assert!(rig.name() == "toy" && rig.armatures().eq(["toy", "gun"]));
    let gun = rig.armature("gun")?;
    assert!(gun.name() == "gun" && gun.animations().eq(["fire", "idle"]));
    assert_fails(rig.armature("tank"), &[r#"no armature "tank""#, r#""toy", "gun""#]);
    let wrong = json!({"slot": [{"name": "s", "displayFrame": [{"actions": [{"gotoAndPlay": "jam"}]}]}]});
    assert_fails(armed(0, go(wrong)), &[r#"armature "toy""#, r#"no animation "jam""#, r#""fire", "idle""#]);
    Ok(())
}

/// Armatures of which each but the last has `width` slots that nest the next.
fn tower(height: usize, width: usize, last_nests: Option<usize>) -> Result<Rig> {
    let level = |level: usize| {
        let nested = if level + 1 < height { Some(level + 1) } else { last_nests };
        let display =
            nested.map_or(json!({"name": "a"}), |nested| json!({"name": nested.to_string(), "type": "armature"}));
        let slots = (0..width).map(|slot| json!({"name": slot.to_string(), "parent": "root"}));
        let displays = (0..width).map(|slot| json!({"name": slot.to_string(), "display": [display]}));
        let skins = json!([{"slot": displays.collect::<Value>()}]);
        armature(json!({"name": level.to_string(), "slot": slots.collect::<Value>(), "skin": skins}))
    };
    load_bytes(file((0..height).map(level).collect()))
}

#[test]
fn nesting_in_a_cycle_too_deep_or_too_often_is_refused_and_up_to_the_limit_is_drawn() {
    assert_fails(tower(1, 1, Some(0)), &["toy_ske.json", "nested armatures", "cycle: 0 -> 0"]);
    assert_fails(tower(3, 1, Some(1)), &["cycle: 1 -> 2 -> 1"]);
    assert_fails(tower(3000, 1, None), &["limit of 16 armatures"]);
    let counted =
        allocation_counter::measure(|| assert_fails(tower(12, 10, None), &["armature \"6\"", "limit of 1000000"]));
    assert!(counted.bytes_max < 1 << 20, "{}", counted.bytes_max);
    let (mut d, _) = staged(tower(17, 1, None));
    d.step(0.1).unwrap();
    assert_eq!(d.stats().quads, 1);
}

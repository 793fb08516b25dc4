//! IK, aiming, and nodes that hang on bones.

use super::*;

fn reaching(target: [f32; 2], ik: Ik) -> RigBuilder {
    body().bone(Bone::new("goal").at(target)).ik(ik).animation(holding("rest", &[], 0.0))
}

fn reached(target: [f32; 2], ik: Ik) -> Skeleton {
    reaching(target, ik).build().unwrap().posed("rest", 0.0).unwrap()
}

#[test]
fn two_bones_reach_their_target_and_bend_the_way_that_they_are_told() -> Result<()> {
    for (ik, joint) in [(Ik::two_bones("lower", "goal"), -8.0), (Ik::two_bones("lower", "goal").clockwise(), 8.0)] {
        let arm = reached([12.0, 0.0], ik);
        assert_near(arm.bone("hand")?.translation, [12.0, 0.0]);
        assert_near(arm.bone("lower")?.translation, [6.0, joint]);
    }
    Ok(())
}

#[test]
fn a_target_that_is_too_far_or_on_the_root_neither_stretches_the_bones_nor_breaks_them() -> Result<()> {
    assert_near(reached([0.0, 500.0], Ik::two_bones("lower", "goal")).bone("hand")?.translation, [0.0, 20.0]);
    assert_near(reached([0.0, 0.0], Ik::two_bones("lower", "goal")).bone("hand")?.translation, [0.0, 0.0]);
    assert_near(reached([0.0, 0.0], Ik::one_bone("upper", "goal")).bone("hand")?.translation, [20.0, 0.0]);
    let shrunk = Timeline::once("gone", 1.0).scale("root", [(0.0, Vec2::ZERO)]);
    let rig = reaching([3.0, 3.0], Ik::two_bones("lower", "goal")).animation(shrunk).build()?;
    assert_near(rig.posed("gone", 0.0)?.bone("hand")?.translation, [0.0, 0.0]);
    Ok(())
}

#[test]
fn the_weight_of_a_constraint_can_be_keyed() -> Result<()> {
    let grab = Timeline::once("grab", 1.0).ik_weight("upper", [(0.0, 0.0), (1.0, 1.0)]);
    let rig = reaching([0.0, 9.0], Ik::one_bone("upper", "goal")).animation(grab).build()?;
    for time in [0.0, 0.5, 1.0] {
        assert_angle(rig.posed("grab", time)?.bone("upper")?, FRAC_PI_2 * time);
    }
    Ok(())
}

#[test]
fn a_limb_below_a_mirrored_bone_bends_as_its_mirror_image() -> Result<()> {
    let turn = Timeline::once("turn", 1.0).scale("root", [(0.0, [-1.0, 1.0])]);
    let arm = reaching([-12.0, 0.0], Ik::two_bones("lower", "goal")).animation(turn).build()?.posed("turn", 0.0)?;
    assert_near(arm.bone("hand")?.translation, [-12.0, 0.0]);
    assert_near(arm.bone("lower")?.translation, [-6.0, -8.0]);
    Ok(())
}

#[test]
fn aiming_and_reaching_hold_when_the_node_is_mirrored_stretched_and_turned() -> Result<()> {
    for scale in [[1.0, 1.0], [-1.0, 1.0], [2.0, -1.5], [-3.0, -1.0]] {
        let (mut d, hero) = staged(reaching([0.0, 0.0], Ik::two_bones("lower", "goal")).build());
        d[hero].position = vec2(100.0, 50.0);
        d[hero].scale = scale.into();
        d[hero].rotation = 0.7;
        let point = vec2(108.0, 41.0);
        d.place_bone(hero, "goal", point)?;
        d.aim_bone(hero, "leg", point)?;
        assert_near(d.bone_position(hero, "hand")?, point);
        assert_angle(d.world_transform(hero) * bone(&d, hero, "leg"), vec2(8.0, -9.0).to_angle());
        d.aim_bone(hero, "leg", None)?;
        assert_angle(bone(&d, hero, "leg"), 0.0);
    }
    Ok(())
}

#[test]
fn an_aim_carries_the_bones_below_even_if_ik_has_placed_them() -> Result<()> {
    let mut arm = reached([50.0, 0.0], Ik::two_bones("lower", "goal"));
    arm.aim_bone("upper", [-5.0, 5.0], 2.0 / 3.0)?;
    assert_near(arm.bone("hand")?.translation, [0.0, 20.0]);
    arm.aim_bone("upper", [f32::NAN, 0.0], 1.0)?;
    assert_near(arm.bone("hand")?.translation, [20.0, 0.0]);
    Ok(())
}

#[test]
fn a_hung_node_follows_its_bone_within_the_frame() -> Result<()> {
    let spin = Timeline::looping("spin", 1.0).rotate("upper", [(0.0, 0.0), (1.0, TAU)]);
    let (mut d, hero) = staged(body().animation(spin).build());
    let sword = d.add(d.parent(hero).unwrap(), Sprite::new(white(2)).at([5.0, 0.0]));
    d.hang_on_bone(hero, "hand", sword)?;
    assert_near(d[sword].position, [25.0, 0.0]);
    start(&mut d, hero, "spin");
    d.step(0.25)?;
    assert_near(d[sword].position, [0.0, 25.0]);

    // This comes after the animations of the frame have been shown.
    let aim =
        d.listen(hero, move |_, d, _: &AfterUpdate| d.content_mut(hero).unwrap().aim_bone("upper", [-1.0, 0.0], 1.0));
    d.step(0.1)?;
    assert_near(d[sword].position, [-25.0, 0.0]);
    d.cancel(aim);

    d.hang_on_bone(hero, "lower", sword)?;
    assert_near(d[sword].position, [-15.0, 0.0]);
    d.take_off_bone(sword);
    d.aim_bone(hero, "upper", None)?;
    d.step(0.1)?;
    assert_near(d[sword].position, [-15.0, 0.0]);
    Ok(())
}

#[test]
fn a_hung_node_takes_its_bones_mirroring_and_shear() -> Result<()> {
    let squash = holding("squash", &["lower"], 0.8).scale("upper", [(0.0, [-2.0, 0.5])]);
    let (mut d, hero) = staged(body().animation(squash).build());
    let hat = d.add(hero, Node::group());
    d.hang_on_bone(hero, "hand", hat)?;
    start(&mut d, hero, "squash");
    assert!(d[hat].transform().abs_diff_eq(bone(&d, hero, "hand"), 1e-4));
    Ok(())
}

#[test]
fn a_node_that_leaves_its_skeleton_stops_following_and_posing_it() -> Result<()> {
    let (mut d, hero) = staged(body().animation(holding("up", &["upper"], 1.0)).build());
    d[hero].position = vec2(9000.0, 0.0);
    let [dropped, broken] = [(); 2].map(|()| d.add(hero, Node::group()));
    d.hang_on_bone(hero, "hand", dropped)?;
    d.hang_on_bone(hero, "hand", broken)?;
    d.attach(d.parent(hero).unwrap(), dropped)?;
    d.remove(broken);
    let before = d.content(hero).unwrap().times_posed();
    start(&mut d, hero, "up");
    steps(&mut d, 3, 0.1);
    assert_near(d[dropped].position, [20.0, 0.0]);
    assert_eq!(d.content(hero).unwrap().times_posed(), before);
    assert!(d.hang_on_bone(hero, "hand", d.parent(hero).unwrap()).is_err());
    Ok(())
}

#[test]
fn a_skeleton_with_a_state_of_its_own_is_steered_by_that_handle() -> Result<()> {
    let (mut d, scene) = game();
    let hero = d.add(scene, Skeleton::new(body().animation(holding("up", &["upper"], PI)).build()?).with(Empty));
    d.play_animation(hero, "up")?;
    assert_near(d.bone_position(hero, "hand")?, [-20.0, 0.0]);
    assert_fails(d.aim_bone(scene, "hand", Vec2::ZERO), &["not a Skeleton"]);
    d.remove(hero);
    d.aim_bone(hero, "hand", Vec2::ZERO)
}

#[test]
fn a_slot_shows_what_the_game_says_until_it_is_released() -> Result<()> {
    let keys = json!({"slot": [{"name": "s", "displayFrame": [{"value": 1}]}]});
    let mut toy = load(json!({"animation": go(keys)}))?.posed("go", 0.0)?;
    toy.set_display("s", "a")?;
    assert_eq!(toy.display("s")?, Some("a"));
    toy.set_display("s", None)?;
    assert_eq!(toy.display("s")?, None);
    toy.set_slot_image("s", white(2), Affine2::from_translation(vec2(5.0, 0.0)))?;
    assert_near(toy.vertices("s")?[0], [4.0, -1.0]);
    toy.release_slot("s")?;
    assert_eq!(toy.display("s")?, Some("b"));
    Ok(())
}

#[test]
fn the_foremost_hit_shape_under_a_point_is_found_where_its_bone_has_taken_it() -> Result<()> {
    let square = |bone, side: f32| Part::hit_shape(bone, Rect::centered([0.0, 0.0], [side, side]).corners());
    let rig = body().part(square("root", 40.0)).part(square("hand", 6.0).name("fist"));
    let posed = rig.animation(holding("up", &["upper"], FRAC_PI_2)).build()?.posed("up", 0.0)?;
    assert_eq!([[0.0, 19.0], [19.0, 0.0], [21.0, 0.0]].map(|at| posed.slot_at(at)), [Some("fist"), Some("root"), None]);
    Ok(())
}

#[test]
fn the_box_of_the_pose_follows_an_animation_within_the_callback_that_plays_it() {
    let (mut d, hero) = staged(body().animation(holding("raise", &["upper"], FRAC_PI_2)).build());
    let log = Log::default();
    let seen = log.clone();
    d.send(hero, move |_, d| -> Result<()> {
        d.play_animation(hero, "raise")?;
        let bounds = d.content(hero).unwrap().bounds();
        seen.push(format!("{:.0} {:.0}", bounds.center().abs(), bounds.size()));
        Ok(())
    });
    assert_eq!(log.take(), "[0, 20] [4, 4]");
}

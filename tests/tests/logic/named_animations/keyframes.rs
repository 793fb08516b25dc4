use super::*;
use std::f32::consts::TAU;

fn across(node: &str, from: f32, to: f32) -> Keyframes {
    Keyframes::new().position(node, [(0.0, [from, 0.0]), (1.0, [to, 0.0])])
}

/// A hero with an `arm` at x = 5, and clips that hold that at 100, 200 and 300, sweep it, or only turn it.
fn puppet() -> (Stage, Id) {
    let clips = [("a", 100.0, 100.0), ("b", 200.0, 200.0), ("c", 300.0, 300.0), ("sweep", 0.0, 100.0)];
    let set =
        clips.into_iter().fold(moves().unwrap(), |set, (name, from, to)| set.keyframes(name, across("arm", from, to)));
    let mut stage = Stage::with(set.keyframes("turn", Keyframes::new().rotation("arm", [(0.0, 0.0), (1.0, TAU)])));
    let arm = stage.d.add(stage.hero, Node::group().name("arm").at([5.0, 0.0]));
    (stage, arm)
}

#[track_caller]
fn assert_x(stage: &Stage, node: Id, wanted: f32) {
    assert_near(stage.d[node].position, [wanted, 0.0]);
}

#[test]
fn keys_are_eased_stepped_and_held_beyond_their_ends_in_whatever_order_they_come() {
    let keys = Keys::from([(2.0, 8.0), (1.0, 4.0), (f32::NAN, 0.0), (2.0, 0.0)]).key(4.0, 4.0, Ease::QuadIn);
    assert_eq!([0.0, 1.5, 2.0, 3.0, 9.0].map(|time| keys.at(time).unwrap()), [4.0, 6.0, 0.0, 1.0, 4.0]);
    assert_eq!(Keys::<f32>::new([]).at(0.0), None);
}

#[test]
fn each_kind_of_track_moves_its_property() -> Result<()> {
    let image = reel(1).frames()[0].0.clone();
    let pair = [(0.0, [0.0, 0.0]), (1.0, [2.0, 4.0])];
    let clip = Keyframes::new().position("", pair).scale("", pair).skew("", pair).size("", pair);
    let clip = clip.rotation("", [(0.0, 0.0), (1.0, 20.0)]).opacity("", [(0.0, 1.0), (1.0, 0.0)]);
    let clip = clip.color("", [(0.0, Color::BLACK), (1.0, Color::WHITE)]).z("", [(0.0, 1), (0.5, 2), (0.6, 3)]);
    let clip = clip.visible("", [(0.0, true), (0.3, false), (0.9, true)]).image("", [(0.5, image.clone())]);
    let mut stage = Stage::with(Animations::new().keyframes("all", clip)).begin("all");
    (0..5).for_each(|_| stage.pass(0.1));
    let node = &stage.d[stage.hero];
    for pair in [node.position, node.scale, node.skew, node.size] {
        assert_near(pair, [1.0, 2.0]);
    }
    assert_near(vec2(node.rotation, node.opacity), [10.0, 0.5]);
    assert!((node.color.g - 0.5).abs() < 1e-4 && node.z == 2 && !node.visible);
    assert_eq!(stage.image(), image);
    Ok(())
}

#[test]
fn a_clip_seeks_turns_round_and_loops() -> Result<()> {
    let (stage, arm) = puppet();
    let mut stage = stage.begin("sweep");
    stage.d.seek_animation(stage.hero, "sweep", 0.75)?;
    assert_x(&stage, arm, 75.0);
    stage.pass_then(0.1, |d, hero| d.play_animation(hero, Cue::new("sweep").speed(-1.0)));
    stage.pass(0.5);
    assert_x(&stage, arm, 25.0);
    stage.pass_then(0.5, |d, hero| d.play_animation(hero, Cue::new("sweep").forever()));
    assert_eq!(stage.log.take(), "sweep.@0.85");
    stage.pass(3.25);
    assert_x(&stage, arm, 25.0);
    Ok(())
}

#[test]
fn a_cross_fade_blends_both_as_they_move_also_from_one_that_has_ended() {
    for (wait, wanted) in [(0.25, 125.0), (3.0, 150.0)] {
        let (stage, arm) = puppet();
        let mut stage = stage.begin("sweep");
        stage.pass_then(wait, |d, hero| d.play_animation(hero, Cue::new("b").fade(0.5)));
        stage.pass(0.25);
        assert_x(&stage, arm, wanted);
        stage.pass(0.25);
        assert_x(&stage, arm, 200.0);
    }
}

#[test]
fn a_fade_that_is_interrupted_does_not_jump_however_often() {
    let (stage, arm) = puppet();
    let mut stage = stage.begin("a");
    stage.pass_then(0.1, |d, hero| d.play_animation(hero, Cue::new("b").fade(1.0)));
    stage.pass_then(0.5, |d, hero| d.play_animation(hero, Cue::new("c").fade(1.0)));
    assert_x(&stage, arm, 150.0);
    stage.pass(0.5);
    assert_x(&stage, arm, 225.0);
    for name in ["a", "c"].repeat(100) {
        let before = stage.d[arm].position.x;
        stage.pass_then(0.01, move |d, hero| d.play_animation(hero, Cue::new(name).fade(1.0)));
        assert!((stage.d[arm].position.x - before).abs() < 4.0, "from {before} to {}", stage.d[arm].position);
    }
}

#[test]
fn what_the_next_clip_does_not_key_goes_back_to_its_own_value() {
    let (stage, arm) = puppet();
    let mut stage = stage.begin("a");
    stage.pass_then(0.1, |d, hero| d.play_animation(hero, Cue::new("turn").fade(1.0)));
    stage.pass(0.5);
    assert_x(&stage, arm, 52.5);
    stage.pass(0.6);
    assert_x(&stage, arm, 5.0);
    stage.d[arm].position.x = 7.0;
    stage.play("a");
    stage.d.set_animations(stage.hero, Animations::new().keyframes("a", across("arm", 50.0, 50.0)));
    assert_x(&stage, arm, 50.0);
    stage.play(Cue::none());
    assert_x(&stage, arm, 7.0);
}

#[test]
fn a_clip_that_has_ended_leaves_its_nodes_to_the_game_while_other_layers_move() {
    let (stage, arm) = puppet();
    let mut stage = stage.begin("walk");
    stage.play(Cue::new("sweep").layer(1));
    stage.play(Cue::new("turn").forever().layer(2));
    stage.pass(0.1);
    stage.pass(1.5);
    stage.d[arm].position.x = 7.0;
    stage.pass(0.5);
    assert_x(&stage, arm, 7.0);
}

#[test]
fn a_cross_fade_turns_the_shorter_way() {
    let (stage, arm) = puppet();
    let mut stage = stage.begin("turn");
    stage.pass_then(0.9, |d, hero| {
        d.set_animation_speed(hero, 0.0);
        d.play_animation(hero, Cue::none().fade(1.0))
    });
    stage.pass(0.5);
    assert!((stage.d[arm].rotation + 0.05 * TAU).abs() < 1e-4, "{}", stage.d[arm].rotation);
}

#[test]
fn a_higher_layer_overrides_by_its_weight_and_frames_go_on_below() {
    let (stage, arm) = puppet();
    let mut stage = stage.begin("walk");
    stage.play(Cue::new("c").layer(7).weight(0.25).forever());
    stage.play(Cue::new("a").layer(2).forever());
    assert_x(&stage, arm, 150.0);
    stage.pass_then(0.1, |d, hero| d.play_animation(hero, Cue::new("b").layer(9).fade(0.2).and_return()));
    stage.pass(1.1);
    assert_x(&stage, arm, 175.0);
    stage.pass(0.15);
    assert_x(&stage, arm, 150.0);
    let layers: Vec<_> =
        stage.d.playing_layers(stage.hero).map(|(layer, playing)| (layer, playing.name, playing.frame)).collect();
    assert_eq!(layers, [(0, "walk", 1), (2, "a", 0), (7, "c", 0)]);
}

struct Door {
    drag: f32,
}
impl Behavior for Door {}

#[test]
fn a_games_own_values_are_keyed_also_from_the_nodes_own_constructor_and_callbacks() -> Result<()> {
    let (mut d, scene) = game();
    let log = Log::default();
    let heard = log.clone();
    let clip = Keyframes::new().field("", "drag", [(0.0, 2.0), (1.0, 4.0)], |door: &mut Door| &mut door.drag);
    let clip = clip.value("", "volume", [(0.0, 0.0), (1.0, 8.0)], move |_, _, volume: f32| heard.push(volume));
    let door = d.spawn(scene, Node::group(), |d, me| {
        d.set_animations(me, Animations::new().keyframes("jam", clip));
        d.play_animation(me, "jam")?;
        Ok(Door { drag: 9.0 })
    })?;
    assert_eq!(d.content(door).unwrap().drag, 2.0);
    d.step(0.25)?;
    d.step(0.5)?;
    assert_eq!(d.content(door).unwrap().drag, 3.0);
    assert!(log.take().ends_with("0 4"));
    d.send(door, move |_, d| d.play_animation(door, Cue::none()));
    assert_eq!((d.content(door).unwrap().drag, log.take()), (9.0, String::new()));
    Ok(())
}

#[test]
fn a_node_that_was_never_there_is_an_error_and_one_that_has_gone_is_not() -> Result<()> {
    let (mut stage, arm) = puppet();
    let wrong_type = Keyframes::new().field("arm", "drag", [(0.0, 1.0)], |door: &mut Door| &mut door.drag);
    let set = Animations::new().keyframes("a", across("arm", 1.0, 1.0)).keyframes("typo", across("amr", 0.0, 0.0));
    stage
        .d
        .set_animations(stage.hero, set.keyframes("door", wrong_type).keyframes("deep", across("arm/hand", 3.0, 3.0)));
    let error = stage.d.play_animation(stage.hero, "typo").unwrap_err().to_string();
    assert!(error.contains("\"amr\"") && error.contains("[\"arm\"]"), "{error}");
    assert!(stage.d.play_animation(stage.hero, "door").unwrap_err().to_string().contains("Door"));

    let [other, hand] = [stage.hero, arm].map(|parent| stage.d.add(parent, Node::group().name("hand").z(-1)));
    stage.play("deep");
    assert_eq!([other, hand].map(|node| stage.d[node].position.x), [0.0, 3.0]);

    stage.play("a");
    stage.d.remove(arm);
    stage.pass(0.25);
    stage.play("deep");
    let new_arm = stage.d.add(stage.hero, Node::group().name("arm"));
    stage.play("a");
    assert_x(&stage, new_arm, 1.0);
    Ok(())
}

#[test]
fn one_set_serves_many_nodes_each_with_its_own_values() -> Result<()> {
    let (mut d, scene) = game();
    let set = Animations::new().keyframes("sweep", across("", 0.0, 100.0));
    let nodes = [1.0, 2.0].map(|x| d.add(scene, Node::group().at([x, 0.0])));
    for (node, start) in nodes.into_iter().zip([0.25, 0.5]) {
        d.set_animations(node, set.clone());
        d.play_animation(node, Cue::new("sweep").start_at(start))?;
    }
    assert_eq!(nodes.map(|node| d[node].position.x), [25.0, 50.0]);
    nodes.into_iter().try_for_each(|node| d.play_animation(node, Cue::none()))?;
    assert_eq!(nodes.map(|node| d[node].position.x), [1.0, 2.0]);
    Ok(())
}

#[test]
fn events_at_both_ends_of_a_loop_are_each_sent_once_a_lap_in_either_direction() {
    let clip = Keyframes::new().event(0.5, "last").event(0.0, "first").event(0.2, "a").event(0.2, "b").looped();
    let forwards = "first@0.00 a@0.20 b@0.20 last@0.50 first@0.50 a@0.70 b@0.70";
    let backwards = "last@0.00 b@0.30 a@0.30 first@0.50 last@0.50 b@0.80 a@0.80";
    for (speed, wanted) in [(1.0, forwards), (-1.0, backwards)] {
        let mut stage =
            Stage::with(Animations::new().keyframes("lap", clip.clone())).begin(Cue::new("lap").speed(speed));
        (0..9).for_each(|_| stage.pass(0.1));
        assert_eq!(stage.log.take(), wanted);
    }
}

#[test]
fn a_clip_is_an_action_that_sends_its_events_and_can_be_reversed() -> Result<()> {
    let (mut stage, arm) = puppet();
    let action = across("arm", 0.0, 100.0).event(0.25, "quarter").action();
    stage.d.run(stage.hero, action.clone().then(action.reversed_time()?));
    stage.pass(0.25);
    stage.pass(0.5);
    assert_x(&stage, arm, 50.0);
    stage.pass(0.75);
    assert_x(&stage, arm, 75.0);
    stage.pass(1.0);
    assert_x(&stage, arm, 0.0);
    assert_eq!(stage.log.take(), "quarter@0.25 quarter@1.75");
    stage.d.run(stage.hero, across("leg", 0.0, 1.0).action());
    assert!(stage.d.step(0.1).and_then(|()| stage.d.step(0.1)).unwrap_err().to_string().contains("\"leg\""));
    Ok(())
}

#[test]
fn a_steady_frame_of_blending_clips_allocates_nothing() {
    let mut stage = puppet().0.begin(Cue::new("sweep").forever());
    stage.play(Cue::new("turn").forever().fade(100.0));
    (0..400).for_each(|_| stage.pass(0.1));
    assert_eq!(allocation_counter::measure(|| (0..30).for_each(|_| stage.pass(0.1))).count_total, 0);
}

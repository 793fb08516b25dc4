//! When trails are laid, how long they last, and what they cost. `pixels` has what they look like.

use super::*;

const FRAME: f32 = 1.0 / 60.0;

/// Moves `node` to the right for so many frames.
fn fly(d: &mut Director, node: Id<impl Sized>, frames: usize) {
    for _ in 0..frames {
        d.translate(node, [5.0, 0.0]);
        d.step(FRAME).unwrap();
    }
}

fn flying(trail: NodeBuilder<Trail>) -> (Director, Id, Id<Trail>) {
    let (mut d, scene) = game();
    let ship = d.add(scene, Node::group().at([100.0, 100.0]));
    let trail = d.add(ship, trail);
    fly(&mut d, ship, 10);
    (d, ship, trail)
}

#[test]
fn a_trail_that_is_placed_before_it_is_first_drawn_leaves_no_streak() {
    let (mut d, scene) = game();
    let trail = d.add(scene, Trail::new(10.0, 1.0));
    d.schedule_update(scene, move |_, d, _| d[trail].position.x = 300.0);
    d.listen(scene, move |_, d, _: &AfterVisit| d[trail].position.y = 200.0);
    steps(&mut d, 3, FRAME);
    assert_eq!(d.stats().quads, 0);
}

#[test]
fn a_trail_starts_with_the_first_move_however_long_it_has_rested() {
    for rest in [1, 100] {
        let (mut d, scene) = game();
        let trail = d.add(scene, Trail::new(10.0, 0.2).at([99.0, 99.0]));
        steps(&mut d, rest, FRAME);
        fly(&mut d, trail, 1);
        assert!(d.stats().quads > 0);
    }
}

#[test]
fn a_stopped_trail_fades_out_and_its_node_can_go_with_it() {
    let (mut d, ship, trail) = flying(Trail::new(10.0, 0.5).remove_when_finished());
    let scene = d.parent(ship).unwrap();
    d.content_mut(trail).unwrap().stop();
    d.attach(scene, trail).unwrap();
    d.remove(ship);
    steps(&mut d, 28, FRAME);
    assert!(d.stats().quads > 0 && !d.content(trail).unwrap().is_finished());
    steps(&mut d, 4, FRAME);
    assert!(d.get(trail).is_none());
}

#[test]
fn a_trail_at_rest_stays_until_it_is_stopped() {
    let (mut d, _, trail) = flying(Trail::new(10.0, 0.1).remove_when_finished());
    steps(&mut d, 30, FRAME);
    assert!(d.stats().quads == 0 && d.content(trail).unwrap().is_emitting());
    d.content_mut(trail).unwrap().stop();
    steps(&mut d, 2, FRAME);
    assert!(d.get(trail).is_none());
}

#[test]
fn a_trail_leaves_nothing_until_it_is_started_or_while_it_is_hidden() {
    let (mut d, ship, trail) = flying(Trail::new(10.0, 1.0).stopped());
    assert_eq!(d.stats().quads, 0);
    d.content_mut(trail).unwrap().start();
    d[ship].visible = false;
    fly(&mut d, ship, 5);
    d[ship].visible = true;
    fly(&mut d, ship, 1);
    assert_eq!(d.stats().quads, 0);
    fly(&mut d, ship, 1);
    assert!(d.stats().quads > 0);
}

#[test]
fn a_node_from_a_pool_comes_back_without_its_old_ribbon() {
    let (mut d, ship, _) = flying(Trail::new(10.0, 1.0));
    let scene = d.parent(ship).unwrap();
    let _kept = d.retain(ship);
    d.detach(ship);
    steps(&mut d, 2, FRAME);
    d[ship].position = vec2(400.0, 300.0);
    d.attach(scene, ship).unwrap();
    steps(&mut d, 2, FRAME);
    assert_eq!(d.stats().quads, 0);
}

#[test]
fn a_trail_waits_through_every_kind_of_pause_and_then_fades() {
    type Switch = fn(&mut Director, Id, bool);
    let pauses: [Switch; 4] = [
        |d, _, on| if on { d.pause() } else { d.resume() },
        |d, _, on| d.set_time_scale(if on { 0.0 } else { 1.0 }),
        |d, ship, on| d.set_subtree_paused(ship, on),
        |d, _, on| if on { _ = d.push_scene(|_, _| Ok(Empty)) } else { d.pop_scene() },
    ];
    for (number, pause) in pauses.into_iter().enumerate() {
        let (mut d, ship, _) = flying(Trail::new(10.0, 0.5));
        pause(&mut d, ship, true);
        steps(&mut d, 60, FRAME);
        pause(&mut d, ship, false);
        steps(&mut d, 20, FRAME);
        assert!(d.stats().quads > 0, "{number}");
        steps(&mut d, 15, FRAME);
        assert_eq!(d.stats().quads, 0, "{number}");
    }
}

#[test]
fn a_trail_on_real_time_fades_while_the_game_is_paused() {
    let (mut d, ship, _) = flying(Trail::new(10.0, 0.5));
    d.set_real_time(ship, true);
    d.pause();
    steps(&mut d, 32, FRAME);
    assert_eq!(d.stats().quads, 0);
}

#[test]
fn a_trail_that_is_paused_or_has_faded_out_is_not_touched() {
    struct Spy;
    let (mut d, _, trail) = flying(Trail::new(10.0, 0.5));
    d.watch_contents::<Spy>(trail);
    let is_touched = |d: &mut Director| {
        while d.next_changed::<Spy>().is_some() {}
        steps(d, 3, FRAME);
        d.next_changed::<Spy>().is_some()
    };
    assert!(is_touched(&mut d));
    d.pause();
    assert!(!is_touched(&mut d));
    d.resume();
    steps(&mut d, 40, FRAME);
    assert!(!is_touched(&mut d));
}

#[test]
fn a_node_that_rests_in_a_scrolling_level_leaves_nothing_there() {
    let (mut d, scene) = game();
    let level = d.add(scene, Node::group().rotation(0.3).scale(1.7));
    d.add(level, Trail::new(10.0, 1.0).left_in(level).at([133.3, 77.7]));
    fly(&mut d, level, 20);
    assert_eq!(d.stats().quads, 0);
}

#[test]
fn numbers_that_make_no_sense_break_nothing() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0] {
        let plain = || Trail::new(10.0, 0.5);
        let trails =
            [Trail::new(bad, 0.5), Trail::new(10.0, bad), plain().spacing(bad), plain().width_over_life(bad), plain()];
        for trail in trails {
            let (mut d, ship, trail) = flying(trail);
            for place in [vec2(bad, 100.0), vec2(200.0, bad), vec2(100.0, 100.0), vec2(120.0, 150.0)] {
                d[ship].position = place;
                d.step(FRAME).unwrap();
            }
            *d.content_mut(trail).unwrap() = plain().into_visual();
            fly(&mut d, ship, 3);
            assert!(d.stats().quads > 0, "{bad}");
        }
    }
}

#[test]
fn steady_trails_and_animated_particles_are_one_draw_call_and_allocate_nothing() {
    let (mut d, scene) = game();
    let wheel = d.add(scene, Node::group().at([300.0, 300.0]));
    d.add(wheel, Trail::new(20.0, 0.3).at([100.0, 0.0]));
    d.add(wheel, Trail::new(20.0, 0.3).image(white(4)).at([8.0, 0.0]));
    d.run(wheel, rotate_by(1.0, std::f32::consts::TAU).forever());
    let frames = Animation::new([white(4), white(8)], 0.1);
    for order in [ParticleFrames::OverLife, ParticleFrames::Looping, ParticleFrames::Random] {
        d.add(wheel, Emitter::new(Effect::new().frames(frames.clone(), order).size_over_life([0.0, 1.0]).drag(1.0)));
    }
    steps(&mut d, 130, FRAME);
    assert_eq!(allocation_counter::measure(|| steps(&mut d, 60, FRAME)).count_total, 0);
    assert_eq!(d.stats().draw_calls, 1);
}

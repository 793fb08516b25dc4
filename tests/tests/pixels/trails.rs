//! What trails look like.

use super::*;

const FRAME: f32 = 1.0 / 60.0;

/// A half-clear ribbon of one width.
fn even(width: f32, lifetime: f32) -> NodeBuilder<Trail> {
    Trail::new(width, lifetime).width_over_life(1.0).color_over_life(Color::WHITE.with_alpha(0.5))
}

impl Studio {
    /// Moves `node` along `path`, from 0 to 1, in a second of so many frames.
    fn trace(&mut self, node: Id<impl Sized>, frames: u32, path: impl Fn(f32) -> Vec2) {
        for frame in 0..=frames {
            self.d.get_mut(node).unwrap().position = path(frame as f32 / frames as f32);
            self.d.step(1.0 / frames as f32).unwrap();
        }
    }
}

fn traced(trail: NodeBuilder<Trail>, frames: u32, path: impl Fn(f32) -> Vec2) -> Pixels {
    let mut s = Studio::new(128, 128);
    let trail = s.add(trail);
    s.trace(trail, frames, path);
    s.shoot()
}

/// From 10 to 110, at a height of 64.
fn across(share: f32) -> Vec2 {
    vec2(10.0 + 100.0 * share, 64.0)
}

fn red(picture: &Pixels, x: u32, y: u32) -> u32 {
    rgb(picture, x, y) >> 16
}

#[test]
fn width_and_colour_follow_their_curves_even_between_few_points() {
    let colors = [Color::RED, Color::GREEN, Color::BLUE];
    let picture = traced(Trail::new(40.0, 1.0).width_over_life([0.2, 1.0, 0.2]).color_over_life(colors), 5, across);
    let height = |x: u32| (0..128).filter(|&y| rgb(&picture, x, y) != 0).count();
    assert_eq!([9, 35, 60, 85, 110].map(height), [0, 26, 40, 24, 0]);
    assert_rgb(&picture, [97, 64], 0xbf4000);
    assert_rgb(&picture, [22, 64], 0x0040bf);
}

#[test]
fn a_head_that_swells_within_one_frame_is_round_and_solid_to_its_tip() {
    let swell = Curve::from(0.0).stop(0.1, 1.0, Ease::CircOut);
    let picture = traced(even(20.0, 1.0).width_over_life(swell), 10, across);
    for (at, wanted) in [([108, 64], 0x808080), ([108, 67], 0x808080), ([103, 71], 0x808080), ([108, 71], 0)] {
        assert_rgb(&picture, at, wanted);
    }
}

#[test]
fn a_turn_has_no_spike_no_gap_and_no_part_that_is_blended_twice() {
    let paths: [fn(f32) -> Vec2; 5] = [
        |t| vec2(24.0 + 160.0 * t.min(0.5), 24.0 + 160.0 * (t - 0.5).max(0.0)),
        |t| vec2(100.0 - 150.0 * (t - 0.5).abs(), 60.0 + 10.0 * t),
        |t| vec2(100.0 - 150.0 * (t - 0.5).abs(), 64.0),
        |t| Vec2::from_angle(t * 9.0) * 7.0 + 64.0,
        |t| vec2((t * 6.0).sin(), (t * 12.0).sin()) * 40.0 + 64.0,
    ];
    for (number, path) in paths.into_iter().enumerate() {
        let picture = traced(even(24.0, 2.0), 40, path);
        let line: Vec<Vec2> = (0..=200).map(|step| path(step as f32 / 200.0)).collect();
        let mut stray = 0;
        for (x, y) in (0..128).flat_map(|x| (0..128).map(move |y| (x, y))) {
            let pixel = vec2(x as f32, y as f32) + 0.5;
            let nearest = line.iter().map(|point| point.distance(pixel)).fold(f32::MAX, f32::min);
            let is_by_an_end = line[0].distance(pixel).min(line[200].distance(pixel)) < 13.0;
            let shade = red(&picture, x, y);
            assert!(nearest < 14.0 || shade == 0, "{number}: a spike at {pixel}");
            stray += u32::from(shade > 130 || nearest < 10.0 && !is_by_an_end && shade < 125);
        }
        assert!(stray <= if has_coarse_corners() { 8 } else { 2 }, "{number}: {stray}");
    }
}

#[test]
fn a_fast_swing_looks_the_same_at_any_frame_rate() {
    let swing = |t: f32| Vec2::from_angle(t * 5.0) * 45.0 + 64.0;
    let [slow, fast] = [8, 240].map(|frames| traced(Trail::new(20.0, 0.8), frames, swing));
    let worst = slow.bytes().iter().zip(fast.bytes()).map(|(a, b)| a.abs_diff(*b));
    // Edges are a fraction of a pixel apart.
    assert!(inked(&fast).size().y > 90.0 && worst.filter(|&by| by > 40).count() < 30);
}

#[test]
fn the_tail_glides_between_points_at_the_pace_of_the_time_scale() {
    let mut s = Studio::new(128, 128);
    let trail = s.add(even(10.0, 1.0));
    s.trace(trail, 4, across);
    s.d.set_time_scale(0.5);
    for step in 1..10 {
        s.d.step(0.2).unwrap();
        assert_eq!(inked(&s.shoot()).min.x, 10.0 + 10.0 * step as f32);
    }
}

#[test]
fn what_was_left_before_a_stop_is_older_than_what_is_left_after_it() {
    let stop_and_go = |t: f32| across(2.0 * (t.min(0.25) + (t - 0.75).max(0.0)));
    let picture = traced(Trail::new(10.0, 1.0).width_over_life(1.0), 8, stop_and_go);
    assert!(red(&picture, 57, 64) < 64 && red(&picture, 62, 64) > 190);
}

#[test]
fn the_head_is_at_the_node_whatever_moves_it() {
    type Mover = fn(&mut Director, Id, Id);
    let movers: [Mover; 4] = [
        |d, _, ship| _ = d.run(ship, move_by(1.0, [300.0, 0.0])),
        |d, _, ship| _ = d.schedule_late_update(ship.untyped(), move |_, d, _| d.translate(ship, [5.0, 0.0])),
        |d, scene, ship| _ = d.listen(scene, move |_, d, _: &AfterVisit| d.translate(ship, [5.0, 0.0])),
        |d, _, ship| {
            d.add_body(ship, Body::dynamic(Collider::circle(4.0)).gravity_scale(0.0).velocity([300.0, 0.0])).unwrap()
        },
    ];
    for (number, mover) in movers.into_iter().enumerate() {
        let mut s = Studio::new(128, 128);
        let ship = s.add(Node::group().at([10.0, 64.0]));
        s.d.add(ship, even(10.0, 1.0).spacing(12.0));
        mover(&mut s.d, s.scene, ship);
        for _ in 0..10 {
            s.d.step(FRAME).unwrap();
        }
        assert!(s.d[ship].position.x > 40.0, "{number}");
        assert_eq!(inked(&s.shoot()).max.x, s.d[ship].position.x.round(), "{number}");
    }
}

#[test]
fn a_cut_leaves_a_gap_and_clearing_leaves_only_what_comes_after() {
    for (teleport, before) in [(Trail::cut as fn(&mut Trail), 0x808080), (Trail::clear, 0)] {
        let mut s = Studio::new(128, 128);
        let trail = s.add(even(10.0, 9.0));
        s.trace(trail, 10, |t| across(t * 0.3));
        teleport(s.d.content_mut(trail).unwrap());
        s.trace(trail, 10, |t| across(0.7 + t * 0.3));
        let picture = s.shoot();
        for (x, wanted) in [(39, before), (41, 0), (79, 0), (81, 0x808080)] {
            assert_rgb(&picture, [x, 64], wanted);
        }
    }
}

#[test]
fn a_ribbon_stays_in_the_world_or_moves_with_the_level_that_it_is_left_in() {
    for (is_in_level, bottom) in [(false, 59.0), (true, 89.0)] {
        let mut s = Studio::new(128, 128);
        let level = s.add(Node::group());
        let trail = s.d.add(level, if is_in_level { even(10.0, 9.0).left_in(level) } else { even(10.0, 9.0) });
        s.trace(trail, 10, across);
        s.d[level].position.y = 30.0;
        s.d.step(FRAME).unwrap();
        assert_eq!(inked(&s.shoot()).min, vec2(10.0, bottom));
    }
}

#[test]
fn the_width_follows_the_nodes_scale_and_not_its_turn_and_the_ribbon_takes_its_tint() {
    let picture = traced(even(10.0, 9.0).scale([-2.0, 2.0]).rotation(1.0).color(Color::RED).opacity(0.5), 10, across);
    assert_eq!(inked(&picture), Rect::new([10.0, 54.0], [100.0, 20.0]));
    assert_rgb(&picture, [60, 64], 0x400000);
}

#[test]
fn an_image_is_stretched_with_its_right_edge_at_the_head() {
    let picture = traced(even(40.0, 1.0).image(quarters(32)), 10, across);
    for (at, wanted) in [([30, 74], 0x800000), ([90, 74], 0x008000), ([30, 54], 0x000080), ([90, 54], 0x808000)] {
        assert_rgb(&picture, at, wanted);
    }
}

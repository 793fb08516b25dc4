//! Small games, each with the digest that it must have on every platform. `tests/same-bits` runs them as wasm too, so
//! they use no files and nothing of the suite's.

use proscenium::math;
use proscenium::paths::PathGrid;
use proscenium::prelude::*;
use proscenium::skeleton::{Bone, Ik, Timeline};

type Case = fn(&mut Digest) -> Result<()>;

/// A digest may only change with the correction of a wrong result, since recordings depend on the same bits.
const CASES: [(&str, Case, u64); 14] = [
    ("functions", functions, 0xe7c1_aa5c_19ec_c17d),
    ("vectors", vectors, 0xa86f_294c_e91e_0953),
    ("random", random, 0x474d_2807_92c9_8f2b),
    ("eases", eases, 0x8ed1_1f08_c82a_8df4),
    ("actions", actions, 0x3c3f_d42a_58c4_a143),
    ("particles", particles, 0x30db_296f_3406_c753),
    ("pile", pile, 0x8528_08a5_9d0e_cba3),
    ("joints", joints, 0xc919_2501_8ca8_0806),
    ("character", character, 0xfa81_a09b_6fe5_0cdd),
    ("rig", rig, 0xb829_966c_2f42_3de1),
    ("steering", steering, 0xa249_9d1e_4b4c_f80e),
    ("scrolling", scrolling, 0x67b7_4602_883d_4e97),
    ("camera", camera, 0x0846_fa39_29be_0395),
    ("lights", lights, 0xe50b_4e9b_cc5b_cd0f),
];

/// A line for each case whose digest is not the frozen one.
pub fn differences() -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (name, case, frozen) in CASES {
        let mut digest = Digest(0);
        case(&mut digest)?;
        if digest.0 != frozen {
            lines.push(format!("{name} gives {:#018x}, not {frozen:#018x}", digest.0));
        }
    }
    Ok(lines)
}

struct Digest(u64);

impl Digest {
    fn word(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    fn number(&mut self, number: impl Into<f64>) {
        let number = number.into();
        self.word(if number.is_nan() { 1 } else { (number + 0.0).to_bits() });
    }

    fn point(&mut self, point: Vec2) {
        self.number(point.x);
        self.number(point.y);
    }

    /// Plays frames of uneven lengths. Before each, `work` is given the frame's number.
    fn play(
        &mut self,
        d: &mut Director,
        frames: u16,
        mut work: impl FnMut(&mut Self, &mut Director, u16),
    ) -> Result<()> {
        for frame in 0..frames {
            work(self, d, frame);
            d.step(0.011 + f32::from(frame % 7) * 0.0017)?;
            self.word(d.state_hash());
        }
        Ok(())
    }
}

fn stage() -> Result<(Director, Id)> {
    let mut d = Director::new();
    d.set_seed(7);
    let scene = d.run_scene(|_, _| Ok(()))?;
    d.step(0.25)?;
    Ok((d, scene.untyped()))
}

fn functions(digest: &mut Digest) -> Result<()> {
    fn all<T: math::Float + Into<f64>>(digest: &mut Digest, x: T, y: T) {
        use math::*;
        for function in [sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, exp, exp2, exp_m1, ln, ln_1p, log2, log10] {
            digest.number(function(x));
        }
        for result in [sin_cos(x).0, sin_cos(x).1, cbrt(x), atan2(x, y), powf(x, y), hypot(x, y), powi(x, -7)] {
            digest.number(result);
        }
    }
    for step in -500..500i16 {
        for scale in [1e-40, 1e-6, 0.002, 0.173, 1e7, 1e30] {
            let (x, y) = (f64::from(step) * scale, f64::from(step % 23) * 0.37);
            all(digest, x, y);
            all(digest, x as f32, y as f32);
        }
    }
    Ok(())
}

/// glam has matrices in SSE2 on a desktop, and in plain code in a browser.
fn vectors(digest: &mut Digest) -> Result<()> {
    let (d, _) = stage()?;
    let point = || vec2(d.random(-9.0..9.0), d.random(-9.0..9.0));
    let transform = || Affine2::from_scale_angle_translation(point(), point().x, point());
    for _ in 0..500 {
        let both = (transform() * transform()).inverse();
        digest.point(both.transform_point2(point()));
        digest.number(both.matrix2.determinant());
        digest.number(both.to_scale_angle_translation().1);
        digest.number(point().angle_to(point()));
        digest.point(point().rotate_towards(point(), 0.3).normalize());
    }
    Ok(())
}

/// A `usize` has 32 bits in a browser.
fn random(digest: &mut Digest) -> Result<()> {
    let (d, _) = stage()?;
    for count in 0..500usize {
        digest.word(d.random(0..count) as u64);
        digest.word(d.random(-5..=count as isize) as u64);
        digest.word(d.random(0..=u64::MAX));
        digest.point(d.random(d.screen()));
    }
    Ok(())
}

fn eases(digest: &mut Digest) -> Result<()> {
    use Ease::*;
    let curve = Bezier([0.3, -0.4, 0.6, 1.5]);
    for ease in [SineIn, SineInOut, ExpoOut, CircIn, BackOut, BounceOut, ElasticInOut(0.4), PowerIn(2.7), curve] {
        for step in 0..=1000i16 {
            digest.number(ease.apply(f32::from(step) / 1000.0));
        }
    }
    Ok(())
}

fn actions(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let parent = d.add(scene, Node::group().at([300.0, 200.0]));
    let child = d.add(parent, Shape::rect([40.0, 30.0]).at([70.0, 10.0]));
    d.run(parent, rotate_by(2.0, 9.0).ease(Ease::ElasticOut(0.3)));
    d.run(child, move_by(2.0, [90.0, 50.0]).ease(Ease::SineInOut));
    digest.play(&mut d, 120, |digest, d, frame| {
        d[parent].skew = vec2(0.011, -0.007) * f32::from(frame);
        digest.point(d.to_world(child, [3.0, 4.0]));
    })
}

/// A game can only count particles.
fn particles(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let effect = Effect::new().stream(333.0, 1.5).life(Spread::new(0.5, 0.4)).drag(2.0);
    let emitter = d.add(scene, Emitter::new(effect).at([400.0, 300.0]));
    digest.play(&mut d, 150, |digest, d, _| digest.word(d.content(emitter).map_or(0, Emitter::count) as u64))
}

fn body(d: &mut Director, scene: Id, position: impl Into<Vec2>, body: Body) -> Result<Id> {
    let node = d.add(scene, Node::group().at(position)).untyped();
    d.add_body(node, body)?;
    Ok(node)
}

fn pile(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let bowl = Collider::line([[0.0, 400.0], [250.0, 20.0], [550.0, 0.0], [800.0, 400.0]]);
    body(&mut d, scene, [0.0, 0.0], Body::fixed(bowl))?;
    let paddle = body(&mut d, scene, [400.0, 90.0], Body::kinematic(Collider::rect([120.0, 10.0])))?;
    d.run(paddle, rotate_by(4.0, 11.0));
    let wedge = Collider::polygon([[-14.0, -9.0], [15.0, -7.0], [2.0, 16.0]]);
    let shapes =
        [Collider::circle(11.0).bounce(0.6), Collider::rect([25.0, 17.0]), Collider::capsule([14.0, 30.0]), wedge];
    for (number, shape) in (0..60u8).zip(shapes.iter().cycle()) {
        let position = vec2(250.0, 160.0) + vec2((number % 10).into(), (number / 10).into()) * 35.0;
        // Some are fast enough to be swept.
        let speed = if number % 9 == 0 { 2500.0 } else { 60.0 };
        let velocity = Vec2::from_angle(d.random(3.5..6.0)) * speed;
        body(&mut d, scene, position, Body::dynamic(shape.clone()).velocity(velocity))?;
    }
    // The order of the events moves the marker.
    let marker = d.add(scene, Node::group());
    d.listen(scene, move |_, d, contact: &Contact| d[marker].position = d[marker].position * 0.9 + contact.point);
    digest.play(&mut d, 200, |_, _, _| {})
}

fn joints(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let plank = || Body::dynamic(Collider::rect([28.0, 6.0]));
    let mut last = body(&mut d, scene, [0.0, 500.0], Body::fixed(Collider::circle(4.0)))?;
    for number in 1..=60u8 {
        let position = vec2(f32::from(number) * 30.0, 500.0);
        let link = body(&mut d, scene, position, plank())?;
        let hinge = d.join(last, link, Joint::Hinge(position - vec2(15.0, 0.0)))?;
        let low = d.random(-1.5..1.0);
        d.set_joint_limits(hinge, low..=low + 0.4);
        last = link;
    }
    for joint in [Joint::Spring(30.0, 2.0), Joint::Rope(50.0), Joint::Rail(vec2(1.0, 2.0)), Joint::Weld] {
        let position = d[last].position + vec2(40.0, 9.0);
        let weight = body(&mut d, scene, position, plank())?;
        d.add_joint(last, weight, joint)?;
        last = weight;
    }
    digest.play(&mut d, 100, |_, _, _| {})
}

fn character(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let hills = (0..40u8).map(f32::from).map(|x| vec2(x * 25.0, 60.0 + 30.0 * math::sin(x * 0.6)));
    body(&mut d, scene, [0.0, 0.0], Body::fixed(Collider::line(hills)))?;
    body(&mut d, scene, [200.0, 130.0], Body::dynamic(Collider::rect([20.0, 20.0])))?;
    let hero = body(&mut d, scene, [40.0, 140.0], Body::character(Collider::capsule([16.0, 32.0])).max_slope(0.7))?;
    digest.play(&mut d, 240, |_, d, frame| {
        let rise = if frame % 70 == 50 { 300.0 } else { d.velocity(hero).y };
        d.set_velocity(hero, [170.0, rise]);
    })
}

fn rig(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let walk = Timeline::looping("walk", 1.3)
        .rotate("hip", [(0.0, -0.4), (0.7, 0.9), (1.3, -0.4)])
        .translate("step", [(0.0, vec2(-20.0, 0.0)), (1.3, vec2(25.0, 30.0))]);
    let rig = Rig::builder()
        .bone(Bone::new("hip").scale([1.2, 0.9]))
        .bone(Bone::new("thigh").parent("hip").rotation(-1.2).length(40.0))
        .bone(Bone::new("shin").parent("thigh").at([40.0, 0.0]).length(35.0))
        .bone(Bone::new("step").at([5.0, -60.0]))
        .ik(Ik::two_bones("shin", "step"))
        .animation(walk)
        .build()?;
    let walker = d.add(scene, Skeleton::new(rig).at([300.0, 300.0]));
    let boot = d.add(walker, Node::group());
    d.hang_on_bone(walker, "shin", boot)?;
    d.play_animation(walker, "walk")?;
    digest.play(&mut d, 150, |_, _, _| {})
}

fn steering(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let mut grid = PathGrid::new([30, 30], [16.0, 16.0])?;
    for _ in 0..90 {
        grid.set_wall([d.random(3..27), d.random(0..30)], true);
        grid.set_cost([d.random(0..30), d.random(0..30)], d.random(1.0..4.0));
    }
    let (start, goal) = (vec2(10.0, 20.0), vec2(465.0, 440.0));
    let mut route = grid.agent(5.0).path(start, goal).expect("the walls leave a way");
    let field = grid.flow_to(goal);
    let [walker, drifter] = [start; 2].map(|start| d.add(scene, Node::group().at(start)));
    digest.play(&mut d, 200, |_, d, _| {
        d.translate(walker, route.steer(d[walker].position, 200.0, 0.016) * 0.016);
        d.translate(drifter, field.direction(d[drifter].position) * 3.0);
    })
}

/// Text is shaped and wrapped, laid out, and then flung against the end.
fn scrolling(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let view = d.add(scene, ScrollView::vertical().size([300.0, 400.0]).at([400.0, 300.0]));
    for row in 1..20u8 {
        let text = "Waffle, fjörd, Ωμέγα. ".repeat(usize::from(row % 3) + 1);
        d.add(view, Label::new(text).font_size(11.0 + f32::from(row) * 0.37).wrap(260.0));
    }
    let mut farthest = 0.0f32;
    digest.play(&mut d, 200, |_, d, frame| {
        let finger = vec2(400.0, 100.0 + f32::from(frame) * 23.0);
        match frame {
            2 => d.feed(InputEvent::Touch(0, Phase::Down, finger)),
            3..10 => d.feed(InputEvent::Touch(0, Phase::Move, finger)),
            10 => d.feed(InputEvent::Touch(0, Phase::Up, finger)),
            _ => {}
        }
        farthest = farthest.max(d.content(view).map_or(0.0, |view| view.offset().length()));
    })?;
    assert!(farthest > 200.0, "it should glide on after the finger lifts");
    Ok(())
}

fn camera(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let hero = d.add(scene, Node::group());
    d.run(hero, move_by(2.0, [900.0, 300.0]).ease(Ease::SineInOut));
    let camera = d.add(scene, Camera::new().follow(hero).lag(0.23).dead_zone([30.0, 20.0]).rotation(0.3));
    d.content_mut(camera).expect("it is a camera").shake(12.0, 2.0);
    digest.play(&mut d, 150, |digest, d, _| digest.point(d.screen_to_world([123.0, 456.0])))
}

fn lights(digest: &mut Digest) -> Result<()> {
    let (mut d, scene) = stage()?;
    let torch = d.add(scene, Light::spot(400.0, 1.9).at([400.0, 300.0]));
    d.content_mut(torch).expect("it is a light").falloff = 1.7;
    d.run(torch, rotate_by(2.0, 6.0));
    digest.play(&mut d, 120, |digest, d, _| {
        for _ in 0..10 {
            digest.number(d.light_at(scene, d.random(d.screen())).r);
        }
    })
}

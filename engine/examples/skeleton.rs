//! A creature on a skeleton. It walks, breaks into a run every few seconds, and looks at the pointer.

use proscenium::math;
use proscenium::prelude::*;
use proscenium::skeleton::{Bone, Ik, Part, RigBuilder, Timeline};
use std::f32::consts::PI;

const GROUND: f32 = 110.0;
const INK: Color = Color::hex(0x1d2b3a);
const HIDE: Color = Color::hex(0x35b5a0);
const BELLY: Color = Color::hex(0xf6ecc8);
const SPOT: Color = Color::hex(0x238b84);
const CREST: Color = Color::hex(0xf0654a);
const CLAW: Color = Color::hex(0xf7b53c);

/// A way of moving: the seconds of two steps, the length of one, and the share of the time that a foot is down.
struct Gait {
    name: &'static str,
    seconds: f32,
    stride: f32,
    stance: f32,
    lift: f32,
    lean: f32,
}

const WALK: Gait = Gait { name: "walk", seconds: 1.1, stride: 130.0, stance: 0.6, lift: 35.0, lean: 0.0 };
const RUN: Gait = Gait { name: "run", seconds: 0.56, stride: 170.0, stance: 0.38, lift: 75.0, lean: 0.3 };

fn main() -> Result<()> {
    App::new("Skeleton").frame_rate(FrameRate::Display).run(Meadow::new)
}

struct Meadow {
    strider: Id<Skeleton>,
    /// What passes by, with its share of the speed.
    scenery: Vec<(Id, f32)>,
    speed: f32,
    pointer: Vec2,
}
impl Behavior for Meadow {}

impl Meadow {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let scenery = scenery(d, me.untyped());
        let strider = d.add(me, Skeleton::new(strider()?).at([390.0, GROUND]).scale(1.15));
        d.play_animation(strider, "walk")?;
        d.play_animation(strider, Cue::new("blink").layer(1))?;
        let bell = d.add(strider, Shape::circle(11.0).fill(CLAW).stroke(INK, 3.0).at([8.0, -34.0]));
        d.hang_on_bone(strider, "neck 2", bell)?;

        d.schedule_update(me, Self::update);
        d.listen(me, |meadow, _, pointer: &Pointer| meadow.pointer = pointer.world);
        d.listen(me, move |_, d, step: &AnimationEvent| {
            let dust = Effect::new().burst(6).life(0.5).sizes(14.0, 40.0).speed(Spread::new(90.0, 50.0));
            let dust = dust.angle(Spread::new(2.7, 0.4)).colors(BELLY, BELLY.with_alpha(0.0));
            d.add(me, Emitter::new(dust).at(d.bone_position(strider, &step.name)?).remove_when_finished());
            Ok(())
        });
        Ok(Self { strider, scenery, speed: 0.0, pointer: vec2(800.0, 520.0) })
    }

    fn update(&mut self, d: &mut Director, dt: f32) -> Result<()> {
        let gait = if d.time() % 8.0 < 4.0 { WALK } else { RUN };
        d.play_animation(self.strider, Cue::new(gait.name).fade(0.6).in_step())?;

        // It does not look over its shoulder.
        let head = d.bone_position(self.strider, "head")?;
        let gaze = self.pointer - head;
        d.aim_bone(self.strider, "head", head + gaze.with_x(gaze.x.max(gaze.y.abs() * 0.6).max(40.0)))?;

        let pace = gait.stride / (gait.stance * gait.seconds) * d[self.strider].scale.x;
        self.speed += (pace - self.speed) * (1.0 - math::exp(-5.0 * dt));
        for &(thing, share) in &self.scenery {
            d[thing].position.x = (d[thing].position.x - self.speed * share * dt + 300.0).rem_euclid(1400.0) - 300.0;
        }
        Ok(())
    }
}

fn strider() -> Result<Rig> {
    let mut rig = Rig::builder()
        .bone(Bone::new("body").at([0.0, 175.0]))
        .bone(Bone::new("tail 1").parent("body").at([-55.0, 8.0]).rotation(PI).length(70.0))
        .bone(Bone::new("tail 2").parent("tail 1").at([70.0, 0.0]).length(65.0))
        .bone(Bone::new("tail 3").parent("tail 2").at([65.0, 0.0]).length(80.0))
        .bone(Bone::new("neck 1").parent("body").at([50.0, 10.0]).rotation(1.15).length(65.0))
        .bone(Bone::new("neck 2").parent("neck 1").at([65.0, 0.0]).length(65.0))
        .bone(Bone::new("head").parent("neck 2").at([65.0, 0.0]).rotation(-1.15))
        .bone(Bone::new("wing").parent("body").at([35.0, 12.0]).rotation(PI + 0.2));
    rig = leg(rig, "far", Color::hex(0xa9b6c6))?;

    let plume = |y: f32| (CREST, [180.0, 0.0, 7.0], [228.0 - y.abs() * 0.5, y, 12.0]);
    let tail = [plume(-26.0), plume(26.0), plume(0.0), (HIDE, [0.0, 0.0, 42.0], [185.0, 0.0, 9.0])];
    let spots = [spot(60.0, -16.0, 9.0), spot(98.0, -9.0, 7.0), spot(132.0, -4.0, 5.0)];
    rig = rig.part(painted("tail 1", &tail, &spots)?.bend(["tail 1", "tail 2", "tail 3"]));
    let throat = (BELLY, [0.0, -36.0, 22.0], [130.0, -22.0, 12.0]);
    let collar = (CREST, [73.0, -40.0, 6.0], [73.0, 40.0, 6.0]);
    let neck = [(HIDE, [0.0, 0.0, 38.0], [130.0, 0.0, 21.0])];
    rig = rig.part(painted("neck 1", &neck, &[throat, collar])?.bend(["neck 1", "neck 2"]));
    let belly = (BELLY, [-30.0, -78.0, 45.0], [62.0, -32.0, 42.0]);
    let marks = [belly, spot(-48.0, 34.0, 11.0), spot(-16.0, 45.0, 9.0), spot(14.0, 46.0, 6.0)];
    rig = rig.part(painted("body", &[(HIDE, [-30.0, 0.0, 58.0], [28.0, 0.0, 62.0])], &marks)?);
    rig = leg(rig, "near", Color::WHITE)?;
    let feather = |y: f32| (CREST, [0.0, 0.0, 17.0], [72.0 - y.abs(), y, 11.0]);
    rig = rig.part(painted("wing", &[feather(-17.0), feather(0.0), feather(19.0)], &[])?);

    let tuft = |x: f32, y: f32| (CREST, [-5.0, 20.0, 6.0], [x, y, 10.0]);
    let beak = (CLAW, [40.0, -2.0, 21.0], [92.0, -8.0, 8.0]);
    let head =
        [tuft(-52.0, 30.0), tuft(-38.0, 54.0), tuft(-12.0, 64.0), beak, (HIDE, [0.0, 4.0, 36.0], [14.0, 4.0, 34.0])];
    let mouth = (INK, [52.0, -9.0, 1.5], [99.0, -10.0, 1.0]);
    rig = rig.part(painted("head", &head, &[mouth, (CREST.with_alpha(0.5), [6.0, -14.0, 8.0], [10.0, -14.0, 8.0])])?);
    let white = (Color::WHITE, [0.0, 0.0, 14.0], [0.0, 0.0, 14.0]);
    let open = paint(&[white], &[(INK, [5.0, 0.0, 7.0], [5.0, 0.0, 7.0])])?.0;
    let shut = paint(&[(INK, [-11.0, 0.0, 0.5], [11.0, 0.0, 0.5])], &[])?.0;
    rig = rig.part(Part::image("head", open).display("shut", shut).name("eye").at([18.0, 13.0]));

    let blink = Timeline::looping("blink", 3.0).show("eye", [(0.0, "eye"), (2.85, "shut")]);
    rig.animation(timeline(WALK)).animation(timeline(RUN)).animation(blink).build()
}

/// Only the target of a leg is keyed. IK bends the leg to it, and the foot stays level.
fn leg(rig: RigBuilder, side: &str, shade: Color) -> Result<RigBuilder> {
    let [thigh, shin, foot] = ["thigh", "shin", "foot"].map(|part| format!("{side} {part}"));
    let toe = |x: f32| (CLAW, [0.0, 0.0, 9.0], [x, -4.0, 6.0]);
    Ok(rig
        .bone(Bone::new(&thigh).parent("body").at([-12.0, -22.0]).length(80.0))
        .bone(Bone::new(&shin).parent(&thigh).at([80.0, 0.0]).length(90.0))
        .bone(Bone::new(&foot).parent(&shin).at([90.0, 0.0]).ignore_rotation())
        .bone(Bone::new(side).at([0.0, 12.0]))
        .ik(Ik::two_bones(&shin, side))
        .part(painted(&shin, &[(CLAW, [0.0, 0.0, 10.0], [90.0, 0.0, 7.0])], &[])?.color(shade))
        .part(painted(&foot, &[toe(-18.0), toe(44.0)], &[])?.color(shade))
        .part(painted(&thigh, &[(HIDE, [0.0, 0.0, 33.0], [78.0, 0.0, 13.0])], &[spot(8.0, -6.0, 8.0)])?.color(shade)))
}

fn timeline(Gait { name, seconds, stride, stance, lift, lean }: Gait) -> Timeline {
    // A foot goes back along the ground at one speed, and comes forward through the air.
    let foot = |phase: f32| match (phase - stance) / (1.0 - stance) {
        ..0.0 => vec2(stride * (0.5 - phase / stance), 0.0),
        swing => vec2(-stride / 2.0 * math::cos(swing * PI), lift * math::sin(swing * PI)),
    };
    let phases = || (0..24).map(|key| key as f32 / 24.0);
    let steps = |delay: f32| Keys::new(phases().map(|phase| (phase * seconds, foot((phase + delay) % 1.0))));
    // There and back with each step, a little later for each bone down the line.
    let beats = |late: f32| [0.0, 1.0, 2.0, 3.0].map(|beat| ((beat + late) / 4.0 * seconds, math::cos(beat * PI)));
    let sway = |late: f32, middle: f32, reach: f32| {
        Keys::new(beats(late).map(|(time, side)| (time, middle + side * reach))).ease(Ease::SineInOut)
    };
    let bob = beats(0.4).map(|(time, side)| (time, vec2(lean * 50.0, -side * lift * 0.16 - lean * 25.0)));
    Timeline::looping(name, seconds)
        .translate("near", steps(0.0))
        .translate("far", steps(0.5))
        .event(0.0, "near foot")
        .event(seconds / 2.0, "far foot")
        .translate("body", Keys::new(bob).ease(Ease::SineInOut))
        .rotate("body", sway(0.5, -lean * 0.5, 0.025))
        .rotate("neck 1", sway(0.6, -lean - 0.1, -0.06))
        .rotate("neck 2", sway(0.9, 0.3, 0.09))
        .rotate("wing", sway(0.7, -lean * 2.0, 0.08 + lean))
        .rotate("tail 1", sway(0.3, lean * 0.3, 0.07))
        .rotate("tail 2", sway(0.6, lean - 0.3, 0.11))
        .rotate("tail 3", sway(0.9, lean - 0.4, 0.15))
}

/// A colour, over the shape that joins two circles, each an x, a y and a radius.
type Blob = (Color, [f32; 3], [f32; 3]);

fn spot(x: f32, y: f32, radius: f32) -> Blob {
    (SPOT, [x, y, radius], [x, y, radius])
}

fn painted(bone: &str, blobs: &[Blob], marks: &[Blob]) -> Result<Part> {
    let (image, middle) = paint(blobs, marks)?;
    Ok(Part::image(bone, image).at(middle))
}

/// A picture of outlined `blobs` with `marks` on them, and where its middle is.
fn paint(blobs: &[Blob], marks: &[Blob]) -> Result<(Image, Vec2)> {
    let circles = blobs.iter().flat_map(|blob| [blob.1, blob.2]);
    let boxes = circles.map(|[x, y, radius]| Rect::centered([x, y], Vec2::splat(radius * 2.0 + 10.0)));
    let area = boxes.reduce(Rect::union).unwrap_or_default();
    let size = area.size().as_uvec2();
    let pixels = Pixels::from_fn(size.x, size.y, |x, y| {
        let point = vec2(area.min.x + x as f32 + 0.5, area.max.y - y as f32 - 0.5);
        let cover = |&(_, from, to): &Blob, margin: f32| {
            let [from, to] = [from, to].map(Vec3::from);
            let way = (to - from).truncate();
            let nearest = from.lerp(to, ((point - from.truncate()).dot(way) / (way.dot(way) + 1e-6)).clamp(0.0, 1.0));
            (nearest.z + margin + 0.5 - point.distance(nearest.truncate())).clamp(0.0, 1.0)
        };
        let [inside, alpha] = [0.0, 3.0].map(|margin| blobs.iter().map(|blob| cover(blob, margin)).fold(0.0, f32::max));
        let base =
            blobs.iter().fold(INK, |under, blob| under.lerp(INK, cover(blob, 3.0)).lerp(blob.0, cover(blob, 0.0)));
        let color = marks.iter().fold(base, |under, mark| under.lerp(mark.0, cover(mark, 0.0) * inside * mark.0.a));
        color.with_alpha(alpha)
    })?;
    Ok((Image::new(pixels), area.center()))
}

fn scenery(d: &mut Director, scene: Id) -> Vec<(Id, f32)> {
    d.set_background(Color::hex(0xffe3b3));
    d.add(scene, Shape::circle(60.0).fill(Color::hex(0xfff6dd)).at([140.0, 480.0]));
    let mut scenery = Vec::new();
    for (color, radius, share) in [(0xf7c59a, 290.0, 0.1), (0xe8a787, 190.0, 0.25)] {
        for number in 0..4 {
            let at = [number as f32 * 350.0 - radius, GROUND - radius * d.random(0.2..0.5)];
            scenery.push((d.add(scene, Shape::circle(radius).fill(Color::hex(color)).at(at)).untyped(), share));
        }
    }
    d.add(scene, Shape::rect([800.0, GROUND + 10.0]).fill(Color::hex(0x8a5a6b)).anchor([0.0, 0.0]));
    for number in 0..18 {
        let pebble = Shape::rounded_rect([d.random(20.0..60.0), 8.0], 4.0).fill(Color::hex(0x6f475c));
        let at = [number as f32 * 78.0 - 300.0, d.random(15.0..GROUND - 15.0)];
        scenery.push((d.add(scene, pebble.at(at)).untyped(), 1.0));
    }
    scenery
}

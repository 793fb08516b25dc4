//! Emitters and trails. An emitter is charged with the most particles that it can come to have.

mod effects;
mod ramps;

use crate::script::bind::*;
use crate::script::limits::reserve;
use crate::{Curve, Director, Effect, Emitter, Gradient, Id, Image, Node, NodeBuilder, Trail};
use mlua::Value;

/// What the engine is taken to need for a particle and its quad.
const PARTICLE_BYTES: usize = 160;
/// The same for the points and triangles of a trail.
const TRAIL_BYTES: usize = 4096;
/// The seconds of a long frame. Even particles that die at once are born, and cost time.
const LONG_FRAME: f32 = 0.1;
/// The most particles times seconds that one emitter can be warmed up by, which all happens within a frame.
const MAX_WARMING: f32 = 2e6;
const LONGEST_WARMING: f32 = 30.0;

/// The most particles that can live at once, if there are `others` beside those of the stream.
fn most_particles(effect: &Effect, others: usize) -> usize {
    let capacity = effect.capacity.min(Effect::MAX_PARTICLES) as usize;
    let life = (effect.life.base + effect.life.variance.abs()).max(0.0);
    let streamed = effect.rate * effect.duration.min(life + LONG_FRAME);
    (streamed as usize).saturating_add(others).min(capacity)
}

/// An effect that an emitter is to run.
struct Emitted(Effect);

impl Typed for Emitted {
    const KIND: Kind = Effect::KIND;
}

impl FromScript for Emitted {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        let effect = Effect::from_script(value, cx)?;
        cx.vm.limits.weigh(most_particles(&effect, effect.burst as usize) * PARTICLE_BYTES)?;
        Ok(Self(effect))
    }
}

fn prewarm(node: NodeBuilder<Emitter>, seconds: f32) -> Fallible<NodeBuilder<Emitter>> {
    let particles = most_particles(&node.visual.effect, node.visual.promised());
    if particles as f32 * seconds.clamp(0.0, LONGEST_WARMING) > MAX_WARMING {
        let cause = format!("warming {particles} particles for {seconds} seconds is past the limit");
        return Err(format!("{cause} of {MAX_WARMING} for the two multiplied").into());
    }
    Ok(node.prewarm(seconds))
}

/// Gives an emitter a command that adds so many particles, or else its effect's burst, if there is room for them.
fn add_particles(d: &mut Director, node: Id, count: Option<u32>, command: impl FnOnce(&mut Emitter)) -> Fallible<()> {
    if !Call::shows::<Emitter>(d, node) {
        return Err("`burst` and `restart` are for an Emitter, and this node is not one".into());
    }
    let Some(emitter) = d.cast::<Emitter>(node).and_then(|emitter| d.content(emitter)) else { return Ok(()) };
    let others = emitter.promised().saturating_add(count.unwrap_or(emitter.effect.burst) as usize);
    reserve(d, most_particles(&emitter.effect, others) * PARTICLE_BYTES)?;
    Vm::running(d)?.limits.keep(d, Some(node), "burst", false);
    if let Some(emitter) = d.visual_mut(node) {
        command(emitter);
    }
    Ok(())
}

pub(super) fn declare(api: &mut Api) {
    effects::declare(api);
    ramps::declare(api);
    emitters(api);
    trails(api);
}

fn emitters(api: &mut Api) {
    bind!(api, Emitter {
        fn new(effect: Emitted) -> NodeBuilder<Self> = Self::new(effect.0);
    });
    bind!(api, builder Emitter as emitter {
        fn prewarm(seconds: f32) = prewarm(emitter, seconds)?;
        fn remove_when_finished();
    });
    entries!(
        api,
        Emitter,
        entry!(Emitter, [node emitter], Get, ["What it emits. Change that with `node.effect = node.effect:speed(20)`."]
            effect() -> Effect = emitter.effect.clone()),
        entry!(Emitter, [node_mut emitter], Set, [] effect(effect: Emitted) = emitter.effect = effect.0)
    );
    bind!(api, node Emitter as emitter {
        fn count() -> usize;
        fn is_finished() -> bool;
    });
    bind!(api, node mut Emitter as emitter {
        fn stop();
    });
    bind!(api, Node with d {
        /// (Emitter) Gives birth to `count` more particles in the next frame, even after the effect's duration.
        fn burst(this: Id, count: u32) = add_particles(d, this, Some(count), |emitter| emitter.burst(count))?;
        /// (Emitter) Starts the effect again, beside the particles that are alive.
        fn restart(this: Id) = add_particles(d, this, None, Emitter::restart)?;
    });
}

fn trails(api: &mut Api) {
    bind!(api, Trail with d {
        /// A node that leaves a ribbon `width` wide, of which each part lasts `lifetime` seconds.
        fn new(width: f32, lifetime: f32) -> NodeBuilder<Self> =
            reserve(d, TRAIL_BYTES).map(|()| Self::new(width, lifetime))?;
    });
    bind!(api, builder Trail as trail {
        fn width_over_life(curve: Curve);
        fn color_over_life(gradient: Gradient);
        fn image(image: Image);
        fn spacing(distance: f32);
        fn left_in(ancestor: Id);
        fn stopped();
        fn remove_when_finished();
    });
    fields!(api, node Trail { width: f32, lifetime: f32, spacing: f32 });
    fields!(api, node Trail { width_over_life: Curve, color_over_life: Gradient });
    bind!(api, node Trail as trail {
        fn image() -> Option<Image> = trail.image.clone();
        fn is_emitting() -> bool;
        fn is_finished() -> bool;
    });
    bind!(api, node mut Trail as trail {
        /// Stretches an image along the ribbon. With nil it is plain colour.
        fn set_image(image: Option<Image>) = trail.image = image;
        fn start();
        fn stop();
        fn cut();
        fn clear();
    });
}

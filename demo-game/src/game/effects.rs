//! What makes a blow felt: numbers, sparks, flashes, shaking and slow motion.

use super::art::{Art, GOLD, ICE};
use super::lights::glimmer;
use proscenium::prelude::*;

/// The labels that take turns to show damage.
const NUMBERS: usize = 32;
/// How far above an enemy's middle its number starts.
const LIFT: Vec2 = vec2(0.0, 6.0);

pub struct Effects {
    layer: Id,
    camera: Id<Camera>,
    numbers: [Id<Label>; NUMBERS],
    next_number: usize,
    rise: Action,
    debris: Effect,
    /// How many more numbers and bursts this frame may have.
    budget: [u32; 2],
}

impl Effects {
    pub fn new(d: &mut Director, art: &Art, layer: Id, camera: Id<Camera>) -> Result<Self> {
        let dot = Image::new(Pixels::from_fn(1, 1, |_, _| Color::WHITE)?);
        let debris = Effect::new()
            .image(dot)
            .speed(Spread::new(55.0, 35.0))
            .gravity([0.0, -140.0])
            .life(Spread::new(0.4, 0.15))
            .sizes(3.0, 1.0);
        let rise = move_by(0.5, [0.0, 12.0]).ease(Ease::CubicOut).then(hide());
        let numbers = [(); NUMBERS].map(|()| d.add(layer, art.text("", 1).hidden().z(1)));
        Ok(Self { layer, camera, numbers, next_number: 0, rise, debris, budget: [0; 2] })
    }

    pub fn begin_frame(&mut self) {
        self.budget = [2, 3];
    }

    fn may_add(&mut self, kind: usize) -> bool {
        self.budget[kind].checked_sub(1).map(|left| self.budget[kind] = left).is_some()
    }

    pub fn number(&mut self, d: &mut Director, at: Vec2, damage: i32) {
        let label = self.numbers[self.next_number];
        // Numbers that overlap cannot be read, and hide the enemies.
        let is_in_the_way = |other: &Id<Label>| d[*other].visible && d[*other].position.distance(at + LIFT) < 16.0;
        if self.budget[0] > 0 && !d[label].visible && !self.numbers.iter().any(is_in_the_way) && self.may_add(0) {
            self.next_number = (self.next_number + 1) % NUMBERS;
            d.set_text(label, damage);
            d[label].position = at + LIFT;
            d[label].visible = true;
            d[label].color = if damage >= 20 { GOLD } else { Color::WHITE };
            d.run(label, self.rise.clone());
        }
    }

    pub fn burst(&mut self, d: &mut Director, at: Vec2, color: Color, count: u32) {
        if count > 20 || self.may_add(1) {
            let effect = self
                .debris
                .clone()
                .burst(count)
                .colors(color, color)
                .speed(Spread::new(45.0 + count as f32, 35.0 + count as f32));
            d.add(self.layer, Emitter::new(effect).at(at).remove_when_finished());
        }
    }

    /// A jagged line from the sky to `at`.
    pub fn lightning(&mut self, d: &mut Director, at: Vec2) {
        let points = (0..9u8).map(|step| vec2(d.random(-9.0..9.0) * f32::from(step.min(1)), f32::from(step) * 22.0));
        let bolt = d.add(self.layer, Shape::line(points, 2.0).at(at));
        d.run(bolt, tint_to(0.08, ICE).then(fade_out(0.18)).then(remove_self()));
        self.burst(d, at, ICE, 21);
        self.flash(d, at, 48.0, ICE, 0.2);
    }

    /// A light that is gone in `seconds`.
    pub fn flash(&self, d: &mut Director, at: Vec2, radius: f32, color: Color, seconds: f32) {
        let light = d.add(self.layer, glimmer(radius, color, 0.9).shadows().at(at));
        d.run(light, fade_out(seconds).then(remove_self()));
    }

    pub fn shake(&self, d: &mut Director, strength: f32) {
        if let Some(camera) = d.content_mut(self.camera) {
            camera.shake(strength, 0.2 + strength * 0.04);
        }
    }
}

/// Slows the game, and brings it back up to speed over `seconds` of real time.
pub fn slow_motion(d: &mut Director, seconds: f32) {
    let top = d.notification_node();
    d.stop_tagged(top, "slow");
    d.run_tagged(
        top,
        "slow",
        tween(top, seconds, 0.15, 1.0, |_, d, scale| d.set_time_scale(scale)).ease(Ease::CubicIn),
    );
}

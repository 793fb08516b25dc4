//! The four weapons, which fire themselves.

use super::art::{Art, GOLD};
use super::effects::Effects;
use super::lights::{FIRELIGHT, glimmer};
use super::swarm::Enemy;
use super::upgrades::{Levels, Upgrade};
use proscenium::math;
use proscenium::prelude::*;
use std::f32::consts::TAU;

const RANGE: f32 = 170.0;

/// Something that hurts the enemies it touches.
#[derive(Clone, Copy)]
pub struct Blade {
    weapon: Upgrade,
    /// Its reach at a scale of one.
    radius: f32,
    /// How many more it can hit.
    hits: u32,
}
impl Behavior for Blade {}

pub struct Blow {
    pub enemy: Id<Enemy>,
    pub damage: i32,
    pub push: f32,
}

pub struct Weapons {
    art: Art,
    keeper: Id<Sprite>,
    layer: Id,
    /// The embers circle on this.
    wheel: Id,
    blades: Vec<(Id<Blade>, Blade)>,
    pub blows: Vec<Blow>,
}

/// The seconds between a weapon's shots. Embers never rest.
pub fn interval(weapon: Upgrade, levels: &Levels) -> Option<f32> {
    let level = levels[weapon] as f32;
    let seconds = match weapon {
        Upgrade::Sparks => 0.75 - level * 0.04,
        Upgrade::Flare => 3.6 - level * 0.3,
        Upgrade::Lightning => 2.4 - level * 0.15,
        _ => return None,
    };
    Some(seconds * math::powi(0.88, levels[Upgrade::Oil] as i32))
}

impl Weapons {
    pub fn new(d: &mut Director, art: &Art, keeper: Id<Sprite>, layer: Id) -> Self {
        Self {
            art: art.clone(),
            keeper,
            layer,
            wheel: d.add(layer, Node::group()),
            blades: Vec::new(),
            blows: Vec::new(),
        }
    }

    pub fn add_ember(&self, d: &mut Director) -> Result<()> {
        let blade = Blade { weapon: Upgrade::Embers, radius: 6.0, hits: u32::MAX };
        let ember = d.add(self.wheel, self.art.sprite("ember")?.with(blade));
        d.add(ember, glimmer(36.0, FIRELIGHT, 0.4));
        d.run(ember, self.art.cycle("ember")?);
        Ok(())
    }

    pub fn fire(&mut self, d: &mut Director, weapon: Upgrade, levels: &Levels, effects: &mut Effects) -> Result<()> {
        let (from, level) = (d[self.keeper].position, levels[weapon]);
        match weapon {
            Upgrade::Sparks => {
                let near = d.nodes_in_circle::<Enemy>(from, RANGE).map(|id| d[id].position - from);
                let Some(aim) = near.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())) else {
                    return Ok(());
                };
                for shot in 0..level {
                    let spread = shot.div_ceil(2) as f32 * if shot % 2 == 0 { 0.17 } else { -0.17 };
                    let flight = Vec2::from_angle(spread).rotate(aim.normalize_or(Vec2::X)) * RANGE * 1.2;
                    let spark = d.add(
                        self.layer,
                        self.art.sprite("spark")?.at(from).with(Blade { weapon, radius: 2.0, hits: 1 + level / 2 }),
                    );
                    d.add(spark, glimmer(30.0, GOLD, 0.4));
                    d.run(spark, move_by(0.85, flight).then(remove_self()));
                    d.run(spark, self.art.cycle("spark")?);
                }
                d.play(&d.load::<Sound>("shot.wav")?.pitch(d.random(0.9..1.1)));
            }
            Upgrade::Flare => {
                let ring =
                    self.art.sprite("ring")?.at(from).scale(0.1).with(Blade { weapon, radius: 62.0, hits: u32::MAX });
                let ring = d.add(self.layer, ring);
                d.add(ring, glimmer(110.0, FIRELIGHT, 0.5).falloff(0.8).shadows());
                let grow = scale_to(0.45, 0.7 + level as f32 * 0.13).ease(Ease::CubicOut);
                d.run(ring, grow.with(fade_out(0.45).ease(Ease::CubicIn)).then(remove_self()));
                d.play(&d.load("flare.wav")?);
            }
            _ => {
                for _ in 0..level {
                    let mut near = d.nodes_in_circle::<Enemy>(from, RANGE * 0.8);
                    let Some(at) = near.nth(d.random(0..near.len().max(1))).map(|id| d[id].position) else { break };
                    self.strike(d, at, Blade { weapon, radius: 18.0 + level as f32 * 2.0, hits: u32::MAX }, levels);
                    effects.lightning(d, at);
                    effects.shake(d, 1.0);
                    d.play(&d.load::<Sound>("bolt.wav")?.pitch(d.random(0.8..1.2)));
                }
            }
        }
        Ok(())
    }

    /// Turns the embers, and notes a blow for each enemy that a blade touches.
    pub fn update(&mut self, d: &mut Director, levels: &Levels) {
        d[self.wheel].position = d[self.keeper].position;
        let embers = d.children(self.wheel).len() as f32;
        let mut angle = (d.time() * -3.4 % f64::from(TAU)) as f32;
        let mut blades = std::mem::take(&mut self.blades);
        blades.extend(d.each::<Blade>().map(|(id, &blade)| (id, blade)));
        blades.reverse();
        // A query that follows a change looks at the changed node's neighbours again, so all move before any strikes.
        for &(id, _) in blades.iter().filter(|(_, blade)| blade.weapon == Upgrade::Embers) {
            angle += TAU / embers;
            d[id].position = Vec2::from_angle(angle) * (26.0 + embers * 1.5);
        }
        for (id, blade) in &mut blades {
            let reach = Blade { radius: blade.radius * d[*id].scale.x, ..*blade };
            blade.hits = self.strike(d, d.to_world(*id, Vec2::ZERO), reach, levels);
        }
        for (id, Blade { hits, .. }) in blades.drain(..) {
            match d.content_mut(id) {
                Some(blade) if hits > 0 => blade.hits = hits,
                _ => d.remove(id),
            }
        }
        self.blades = blades;
    }

    /// Returns how many hits the blade has left.
    fn strike(
        &mut self,
        d: &mut Director,
        at: Vec2,
        Blade { weapon, radius, mut hits }: Blade,
        levels: &Levels,
    ) -> u32 {
        let (base, growth, push, rest) = match weapon {
            Upgrade::Sparks => (8, 1, 70.0, 0.08),
            Upgrade::Embers => (6, 2, 110.0, 0.3),
            Upgrade::Flare => (6, 2, 190.0, 0.5),
            _ => (20, 5, 30.0, 0.0),
        };
        let now = d.time() as f32;
        let damage = (base + growth * levels[weapon]) * (4 + levels[Upgrade::Might]) / 4;
        for id in d.nodes_in_circle::<Enemy>(at, radius) {
            if let Some(enemy) = d.content_mut(id).filter(|enemy| hits > 0 && enemy.immune[weapon as usize] <= now) {
                enemy.immune[weapon as usize] = now + rest;
                hits -= 1;
                self.blows.push(Blow { enemy: id, damage: damage as i32, push });
            }
        }
        hits
    }
}

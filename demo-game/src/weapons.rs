//! The weapons, which fire themselves, and what each level adds to them.

use crate::art::{Art, Cell};
use crate::swarm::{self, Enemy};
use proscenium::prelude::*;
use std::f32::consts::TAU;

const RANGE: f32 = 170.0;

/// A flying spark, or one that circles the hero.
pub struct Spark {
    /// How many more enemies it can hit. One that circles never runs out.
    hits: u32,
    /// The game time before which it hits nothing, so that it does not hit one enemy in every frame.
    rests_until: f64,
}
impl Behavior for Spark {}

pub struct Weapons {
    pub interval: f32,
    volley: u32,
    pierce: u32,
    ring: Id,
}

impl Weapons {
    pub fn new(d: &mut Director, hero: Id<Sprite>) -> Self {
        let ring = d.add(hero, Node::group());
        d.run(ring, rotate_by(1.6, -TAU).forever());
        Self { interval: 0.55, volley: 1, pierce: 1, ring }
    }

    /// Grants what comes with `level`, and says what that is.
    pub fn upgrade(&mut self, d: &mut Director, art: &Art, level: u32) -> &'static str {
        match level % 4 {
            2 => {
                self.volley += 1;
                "One more spark"
            }
            3 => {
                d.add(self.ring, art.sprite(Cell::Spark).scale(1.5).with(Spark { hits: u32::MAX, rests_until: 0.0 }));
                let embers: Vec<Id> = d.children(self.ring).collect();
                for (place, &ember) in embers.iter().enumerate() {
                    d.run(ember, move_to(0.3, Vec2::from_angle(place as f32 / embers.len() as f32 * TAU) * 34.0));
                }
                "A circling ember"
            }
            0 => {
                self.interval *= 0.75;
                "Faster sparks"
            }
            _ => {
                self.pierce += 1;
                "Sparks pierce deeper"
            }
        }
    }

    pub fn fire(&self, d: &mut Director, layer: Id, art: &Art, from: Vec2) {
        let Some((_, target)) = swarm::nearest(d, from, RANGE) else { return };
        for shot in 0..self.volley {
            let spread = shot.div_ceil(2) as f32 * if shot % 2 == 0 { 0.2 } else { -0.2 };
            let flight = Vec2::from_angle(spread).rotate((target - from).normalize_or(Vec2::X)) * RANGE * 1.2;
            let spark =
                d.add(layer, art.sprite(Cell::Spark).at(from).with(Spark { hits: self.pierce, rests_until: 0.0 }));
            d.run(spark, move_by(0.9, flight).with(rotate_by(0.9, 9.0)).then(remove_self()));
        }
    }
}

/// Lists each enemy that a spark has just hit.
pub fn strike(d: &mut Director, struck: &mut Vec<Id<Enemy>>) {
    let now = d.time();
    for id in d.all::<Spark>() {
        let ready = d.content(id).is_some_and(|spark| spark.rests_until <= now);
        let Some((enemy, _)) = ready.then(|| swarm::nearest(d, d.to_world(id, Vec2::ZERO), 9.0)).flatten() else {
            continue;
        };
        let Some(spark) = d.content_mut(id) else { continue };
        (spark.hits, spark.rests_until) = (spark.hits - 1, now + 0.06);
        if spark.hits == 0 {
            d.remove(id);
        }
        struck.push(enemy);
    }
}

//! The enemies, and how they crowd in.

use super::art::{Art, BLOOD};
use super::elbows::Elbows;
use super::kinds::{Kind, TRAITS, Traits};
use super::lights::glimmer;
use super::moor::Moor;
use super::trail::Trail;
use proscenium::math;
use proscenium::prelude::*;
use std::f32::consts::TAU;
use std::rc::Rc;

/// How far an enemy's middle keeps from a wall. It is small, so that even the king fits every gap.
pub const RADIUS: f32 = 3.5;
const MOST: usize = 4000;

/// Each stream of enemies: its kind, its first second, its last, and how many come each second at those two.
const STREAMS: [(Kind, [f32; 2], [f32; 2]); 6] = [
    (Kind::Slime, [0.0, 300.0], [2.6, 22.0]),
    (Kind::Bat, [30.0, 300.0], [1.0, 12.0]),
    (Kind::Skull, [75.0, 300.0], [0.6, 7.0]),
    (Kind::Wisp, [135.0, 300.0], [1.2, 8.0]),
    (Kind::Mite, [100.0, 220.0], [6.0, 70.0]),
    (Kind::Mite, [220.0, 300.0], [100.0, 380.0]),
];

pub struct Enemy {
    pub kind: Kind,
    pub health: i32,
    /// What is left of the last blow's push.
    pub recoil: Vec2,
    /// For each weapon, the time until which it passes through.
    pub immune: [f32; 4],
    speed: f32,
    /// Where it is in its weaving, from 0 to 2.
    phase: f32,
}
impl Behavior for Enemy {}

pub struct Swarm {
    layer: Id,
    moor: Rc<Moor>,
    trail: Trail,
    elbows: Elbows,
    /// For each enemy, where it starts the frame and its way to the keeper.
    places: Vec<Vec2>,
    ways: Vec<Vec2>,
    /// One for each kind.
    costumes: Vec<Costume>,
}

struct Costume {
    sprite: NodeBuilder<Sprite>,
    walk: Action,
    /// It ends in the walk.
    flash: Action,
}

/// How wide an enemy counts as. A mite bites from further off than it looks.
pub fn girth(node: &Node) -> f32 {
    node.size.x.max(10.0)
}

/// Half the size of the box, just larger than the screen, on which enemies appear.
fn horizon(d: &Director) -> Vec2 {
    d.screen().size() / 2.0 + 20.0
}

/// The point of the horizon that lies this way.
fn on_horizon(horizon: Vec2, way: Vec2) -> Vec2 {
    way / (way.abs() / horizon).max_element()
}

impl Swarm {
    pub fn new(art: &Art, layer: Id, moor: Rc<Moor>) -> Result<Self> {
        let costume = |&Traits { name, .. }: &Traits| {
            let flash = animate(&Animation::new([art.atlas.image(&format!("{name} hit"))?], 0.07));
            Ok(Costume { sprite: art.sprite(name)?, walk: art.cycle(name)?, flash: flash.then(art.cycle(name)?) })
        };
        Ok(Self {
            layer,
            trail: Trail::new(&moor, moor.fence.center())?,
            moor,
            elbows: Elbows::new(),
            places: Vec::new(),
            ways: Vec::new(),
            costumes: TRAITS.iter().map(costume).collect::<Result<_>>()?,
        })
    }

    pub fn add(&self, d: &mut Director, kind: Kind, at: Vec2, toughness: f32) {
        let Costume { sprite, walk, .. } = &self.costumes[kind as usize];
        let (traits, at) = (kind.traits(), self.moor.open_place(at));
        let health = (traits.health as f32 * toughness) as i32;
        let speed = traits.speed * d.random(0.85..1.15) * (0.88 + toughness * 0.12).min(1.4);
        let enemy = Enemy { kind, health, recoil: Vec2::ZERO, immune: [0.0; 4], speed, phase: d.random(0.0..2.0) };
        let enemy =
            d.add(self.layer, sprite.clone().at(at).scale(if kind == Kind::King { 2.0 } else { 1.0 }).with(enemy));
        if kind == Kind::King {
            d.add(enemy, glimmer(60.0, BLOOD, 1.1));
        }
        d.run(enemy, walk.clone());
    }

    /// Adds an enemy just out of sight.
    pub fn send(&self, d: &mut Director, kind: Kind, keeper: Vec2, toughness: f32) {
        self.add(d, kind, keeper + on_horizon(horizon(d), Vec2::from_angle(d.random(0.0..TAU))), toughness);
    }

    /// Sends what is due in the `span` seconds around `time`.
    pub fn stream(&self, d: &mut Director, keeper: Vec2, time: f32, span: f32) {
        for (kind, [start, end], [first, last]) in
            STREAMS.into_iter().filter(|&(_, [start, end], _)| (start..end).contains(&time))
        {
            let due =
                (first + (last - first) * math::powf((time - start) / (end - start), 1.4)) * span + d.random(0.0..1.0);
            for _ in 0..(due as usize).min(MOST.saturating_sub(d.children(self.layer).len())) {
                self.send(d, kind, keeper, 1.0 + time / 150.0 + math::powi(time / 175.0, 3));
            }
        }
    }

    pub fn flash(&self, d: &mut Director, id: Id<Enemy>, kind: Kind) {
        // The king is struck so often that he would never be seen.
        if kind == Kind::King {
            d.stop_tagged(id, "flash");
            d.run_tagged(id, "flash", tint_to(0.0, BLOOD).then(tint_to(0.15, Color::WHITE)));
            return;
        }
        d.stop_actions(id);
        d.run(id, self.costumes[kind as usize].flash.clone());
    }

    /// Throws back the enemies round a point, the nearest the hardest.
    pub fn repel(&self, d: &mut Director, from: Vec2) {
        d.each_mut(|_, enemy: &mut Enemy, node| {
            let away = node.position - from;
            enemy.recoil += away.normalize_or_zero() * (110.0 - away.length()).max(0.0) * 6.0;
        });
    }

    /// Moves every enemy towards the keeper. Returns whether one has reached it.
    pub fn advance(&mut self, d: &mut Director, keeper: Vec2, dt: f32) -> Result<bool> {
        self.trail.follow(&self.moor, keeper)?;
        let (mut reached, calming) = (false, math::exp(-8.0 * dt));
        let horizon = horizon(d);
        // Each stage has its own loop. In a short loop, the processor works on several enemies at once.
        self.places.clear();
        for node in d.each::<Enemy>().map(|(id, _)| &d[id]) {
            let ahead = keeper - node.position;
            reached |= ahead.length() < 2.0 + girth(node) * node.scale.x * 0.35;
            // Stragglers come back in from the other side.
            let strays = (ahead.abs() / horizon).max_element() > 1.2;
            self.places.push(if strays {
                self.moor.open_place(keeper + on_horizon(horizon, ahead))
            } else {
                node.position
            });
        }
        self.ways.clear();
        self.ways.extend(self.places.iter().map(|&at| self.trail.direction(&self.moor, at, keeper)));
        let mut plans = self.places.iter().zip(&self.ways).zip(self.elbows.pushes(&self.places));
        d.each_mut(|_, enemy: &mut Enemy, node| {
            let Some(((&at, &way), &push)) = plans.next() else { return };
            enemy.phase = if enemy.phase < 2.0 { enemy.phase + dt } else { 0.0 };
            let traits = enemy.kind.traits();
            let sway = way.perp() * ((enemy.phase - 1.0).abs() * 2.0 - 1.0) * traits.weave;
            let velocity = (way + sway) * enemy.speed + push * 8.0 * traits.lightness + enemy.recoil;
            node.position = self.moor.slide(at, velocity * dt, RADIUS);
            enemy.recoil *= calming;
        });
        Ok(reached)
    }
}

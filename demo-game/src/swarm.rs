//! The enemies, and how they crowd in.

use crate::art::{Art, Cell};
use proscenium::prelude::*;
use std::f32::consts::TAU;

/// Enemies closer than this push each other away.
const ELBOW_ROOM: f32 = 12.0;
/// The side of the grid that finds neighbours. The world wraps around it.
const GRID: usize = 64;
const SPAWN_DISTANCE: f32 = 290.0;

pub struct Enemy {
    pub health: i32,
    pub worth: u32,
    speed: f32,
    /// What is left of the last blow's push.
    pub recoil: Vec2,
}
impl Behavior for Enemy {}

pub struct Swarm {
    /// For each cell of the grid, the last enemy seen in it.
    cells: Vec<Vec2>,
    walks: [Action; 3],
}

impl Swarm {
    pub fn new(art: &Art) -> Self {
        let walks = [art.walk(Cell::Slime, 0.3), art.walk(Cell::Bat, 0.12), art.walk(Cell::Skull, 0.4)];
        Self { cells: vec![Vec2::INFINITY; GRID * GRID], walks }
    }

    /// Adds a pack just out of sight. `dread` runs from 0 at dusk to 1 at dawn.
    pub fn send_pack(&self, d: &mut Director, layer: Id, art: &Art, hero: Vec2, dread: f32) {
        let way = d.random(0.0..TAU);
        for _ in 0..1 + (dread * dread * 20.0 + dread * 3.0) as u32 {
            let (kind, cell, health, speed, worth) = match d.random(0.0..1.0) * dread {
                0.62.. => (2, Cell::Skull, 6, 30.0, 50),
                0.2..0.36 => (1, Cell::Bat, 1, 56.0, 20),
                _ => (0, Cell::Slime, 1 + (dread * 2.0) as i32, 28.0, 10),
            };
            let at = hero + Vec2::from_angle(way + d.random(-0.4..0.4)) * SPAWN_DISTANCE;
            let enemy = Enemy { health, worth, speed: speed * d.random(0.85..1.15), recoil: Vec2::ZERO };
            let enemy = d.add(layer, art.sprite(cell).at(at).with(enemy));
            d.run(enemy, self.walks[kind].clone());
        }
    }

    /// Moves every enemy towards the hero. Returns whether one has reached it.
    pub fn advance(&mut self, d: &mut Director, hero: Vec2, dt: f32) -> bool {
        let mut reached = false;
        self.cells.fill(Vec2::INFINITY);
        d.each_mut(|_, enemy: &mut Enemy, node| {
            let to_hero = hero - node.position;
            reached |= to_hero.length() < 9.0;
            // Stragglers come back in from the other side.
            if to_hero.length() > SPAWN_DISTANCE * 1.2 {
                node.position = hero + to_hero.normalize() * SPAWN_DISTANCE;
            }
            let cell = (node.position / ELBOW_ROOM).floor().as_ivec2();
            let index = |dx: i32, dy: i32| (cell.x + dx) as usize % GRID + (cell.y + dy) as usize % GRID * GRID;
            let gaps = (0..9).map(|near| node.position - self.cells[index(near % 3 - 1, near / 3 - 1)]);
            let push: Vec2 = gaps
                .filter(|gap| gap.length() < ELBOW_ROOM)
                .map(|gap| gap.normalize_or(Vec2::X) * (ELBOW_ROOM - gap.length()))
                .sum();
            self.cells[index(0, 0)] = node.position;
            node.position += (to_hero.normalize_or_zero() * enemy.speed + push * 9.0 + enemy.recoil) * dt;
            enemy.recoil *= (-10.0 * dt).exp();
        });
        reached
    }
}

/// The enemy nearest to `point`, if one is within `reach`, with its position.
pub fn nearest(d: &Director, point: Vec2, reach: f32) -> Option<(Id<Enemy>, Vec2)> {
    let near = d
        .each::<Enemy>()
        .map(|(id, _)| (id, d[id].position))
        .filter(|(_, at)| at.distance_squared(point) < reach * reach);
    near.min_by(|a, b| a.1.distance_squared(point).total_cmp(&b.1.distance_squared(point)))
}

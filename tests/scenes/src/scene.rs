//! The scenes. Units are pixels, y points down, and a sprite's position is its centre.

use std::f32::consts::TAU;

pub const WINDOW: [u32; 2] = [800, 600];
pub const TEXTURE: [u32; 2] = [26, 37];
/// The clear colour, in sRGB.
pub const BACKGROUND: [u8; 3] = [32, 48, 64];
pub const DT: f32 = 1.0 / 60.0;
pub const FAN_OUT: usize = 10;

const GRAVITY: f32 = 900.0;
/// Bounds on a bunny's centre, which keep all of it in the window.
const MIN: [f32; 2] = [13.0, 19.0];
const MAX: [f32; 2] = [787.0, 581.0];
pub const CELL: [usize; 2] = [32, 40];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Bunnies,
    Specks,
    Static,
    World,
    Tree,
    Churn,
    Horde,
    Actions,
    Timers,
    Mixed,
    Tiles,
    Particles,
    Updates,
    Scripts,
    Sorted,
    Edits,
    Tasks,
    Crowd,
    Bodies,
    Rapier,
    List,
    Lights,
    Skeletons,
}

impl Scene {
    /// The scenes that only Proscenium runs.
    pub const OWN: [Self; 16] = [
        Self::Actions,
        Self::Timers,
        Self::Mixed,
        Self::Tiles,
        Self::Particles,
        Self::Updates,
        Self::Scripts,
        Self::Sorted,
        Self::Edits,
        Self::Tasks,
        Self::Crowd,
        Self::Bodies,
        Self::Rapier,
        Self::List,
        Self::Lights,
        Self::Skeletons,
    ];
    /// The scenes that the peers run too.
    pub const SHARED: [Self; 7] =
        [Self::Bunnies, Self::Specks, Self::Static, Self::World, Self::Tree, Self::Churn, Self::Horde];

    pub fn name(self) -> &'static str {
        [
            "bunnies",
            "specks",
            "static",
            "world",
            "tree",
            "churn",
            "horde",
            "actions",
            "timers",
            "mixed",
            "tiles",
            "particles",
            "updates",
            "scripts",
            "sorted",
            "edits",
            "tasks",
            "crowd",
            "bodies",
            "rapier",
            "list",
            "lights",
            "skeletons",
        ][self as usize]
    }

    pub fn sprite_size(self) -> [f32; 2] {
        match self {
            Self::Bunnies | Self::World | Self::Edits => TEXTURE.map(|n| n as f32),
            _ => [2.0, 2.0],
        }
    }

    /// Whether every sprite takes a [`Bunny::step`] each frame.
    pub fn bounces(self) -> bool {
        matches!(self, Self::Bunnies | Self::Specks | Self::Churn)
    }
}

/// RGBA, straight alpha, top row first: an ellipse, red towards the right and green downwards.
pub fn texture() -> Vec<u8> {
    let [width, height] = TEXTURE;
    let texel = |i: u32| {
        let u = ((i % width) as f32 + 0.5) / width as f32;
        let v = ((i / width) as f32 + 0.5) / height as f32;
        let alpha = (1.0 - (2.0 * u - 1.0).hypot(2.0 * v - 1.0)) * 8.0;
        [u, v, 0.75, alpha].map(|channel| (channel.clamp(0.0, 1.0) * 255.0) as u8)
    };
    (0..width * height).flat_map(texel).collect()
}

/// Xorshift32 with a fixed seed.
pub struct Rng(u32);

impl Default for Rng {
    fn default() -> Self {
        Self(0x9E37_79B9)
    }
}

impl Rng {
    fn next(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }

    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * ((self.next() >> 8) as f32 / (1 << 24) as f32)
    }

    pub fn below(&mut self, n: usize) -> usize {
        self.next() as usize % n
    }
}

#[derive(Clone, Copy, Default)]
pub struct Bunny {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
}

impl Bunny {
    pub fn random(rng: &mut Rng) -> Self {
        Self {
            x: rng.range(MIN[0], MAX[0]),
            y: rng.range(MIN[1], MAX[1]),
            vx: rng.range(-250.0, 250.0),
            vy: rng.range(-250.0, 250.0),
        }
    }

    #[inline]
    pub fn step(&mut self) {
        self.x += self.vx * DT;
        self.y += self.vy * DT;
        self.vy += GRAVITY * DT;
        if self.x < MIN[0] || self.x > MAX[0] {
            self.x = self.x.clamp(MIN[0], MAX[0]);
            self.vx = -self.vx;
        }
        if self.y > MAX[1] {
            self.y = MAX[1];
            self.vy = -self.vy.abs();
        } else if self.y < MIN[1] {
            self.y = MIN[1];
            self.vy = 0.0;
        }
    }
}

/// The first state of the sprites of any scene but `tree`.
pub fn populate(scene: Scene, count: usize, rng: &mut Rng) -> Vec<Bunny> {
    let columns = world_columns(count);
    let sprite = |i| match scene {
        Scene::World => Bunny {
            x: (i % columns * CELL[0] + CELL[0] / 2) as f32,
            y: (i / columns * CELL[1] + CELL[1] / 2) as f32,
            ..Bunny::default()
        },
        _ => Bunny::random(rng),
    };
    (0..count).map(sprite).collect()
}

/// The columns of `world` and of `tiles`.
pub fn world_columns(count: usize) -> usize {
    (count as f64 * CELL[1] as f64 / CELL[0] as f64).sqrt().ceil() as usize
}

/// The top left corner of the view in `world`: it starts in the middle and turns at the edges.
pub fn world_camera(count: usize, frame: usize) -> [f32; 2] {
    let columns = world_columns(count);
    let cells = [columns, count.div_ceil(columns)];
    [0, 1].map(|axis| {
        let range = (cells[axis] * CELL[axis]).saturating_sub(WINDOW[axis] as usize);
        let travelled = (range / 2 + frame * [4, 2][axis]) % (2 * range).max(1);
        (range - range.abs_diff(travelled)) as f32
    })
}

/// The parent of node `i > 0` of `tree`, and the node's offset from it.
pub fn tree_node(i: usize) -> (usize, [f32; 2]) {
    let depth = (i * (FAN_OUT - 1) + 1).ilog(FAN_OUT);
    let radius = 160.0 * 0.45_f32.powi(depth as i32 - 1);
    let angle = ((i - 1) % FAN_OUT) as f32 * TAU / FAN_OUT as f32;
    ((i - 1) / FAN_OUT, [radius * angle.cos(), radius * angle.sin()])
}

/// Removes 1% of `live` at random, and returns as many new bunnies for the caller to append.
pub fn churn<T>(live: &mut Vec<T>, rng: &mut Rng, mut remove: impl FnMut(T)) -> Vec<Bunny> {
    let turnover = live.len().div_ceil(100);
    for _ in 0..turnover {
        remove(live.swap_remove(rng.below(live.len())));
    }
    (0..turnover).map(|_| Bunny::random(rng)).collect()
}

/// A scene as a flat list, for engines that keep no scene of their own.
pub struct FlatScene {
    scene: Scene,
    sprites: Vec<Bunny>,
    rng: Rng,
    frame: usize,
}

impl FlatScene {
    pub fn new(scene: Scene, count: usize) -> Self {
        if scene == Scene::Tree {
            crate::fail("this engine has no hierarchy, so no tree scene");
        }
        let mut rng = Rng::default();
        let sprites = populate(scene, count, &mut rng);
        Self { scene, sprites, rng, frame: 0 }
    }

    pub fn step(&mut self) {
        self.frame += 1;
        if self.scene == Scene::Churn {
            let born = churn(&mut self.sprites, &mut self.rng, drop);
            self.sprites.extend(born);
        }
        if self.scene.bounces() {
            self.sprites.iter_mut().for_each(Bunny::step);
        }
    }

    /// The top left corner, in the window, of each sprite to draw. Only `world` culls.
    pub fn corners(&self) -> impl Iterator<Item = [f32; 2]> {
        let cull = self.scene == Scene::World;
        let [left, top] = if cull { world_camera(self.sprites.len(), self.frame) } else { [0.0; 2] };
        let [w, h] = self.scene.sprite_size();
        let [right, bottom] = WINDOW.map(|n| n as f32);
        self.sprites
            .iter()
            .map(move |s| [s.x - (left + w / 2.0), s.y - (top + h / 2.0)])
            .filter(move |&[x, y]| !cull || (y > -h && y < bottom && x > -w && x < right))
    }
}

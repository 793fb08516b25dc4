//! The keeper and his lantern.

use super::art::Art;
use super::lights;
use super::moor::{KEEPER, Moor};
use proscenium::prelude::*;

pub struct Keeper {
    pub body: Id<Sprite>,
    /// It is no child of the body, since it must not blink when he is hurt.
    pub lantern: Id<Light>,
    /// A copy over everything, which shows where he is behind a tree or a crowd.
    ghost: Id<Sprite>,
    walk: Token,
}

impl Keeper {
    pub fn new(d: &mut Director, art: &Art, crowd: Id, air: Id, at: Vec2) -> Result<Self> {
        let sprite = art.sprite("keeper")?.at(at);
        let body = d.add(crowd, sprite.clone().lighting(Lighting::Unlit).name("keeper"));
        let ghost = d.add(air, sprite.opacity(0.85).z(2));
        let walk = d.run(body, art.cycle("keeper")?.with(art.cycle("keeper")?.on(ghost)));
        Ok(Self { body, lantern: lights::lantern(d, air, at, 200.0), ghost, walk })
    }

    /// Goes `distance` along a heading, as far as the moor lets him, and returns where he then is.
    pub fn walk(&self, d: &mut Director, moor: &Moor, heading: Vec2, distance: f32) -> Vec2 {
        let at = moor.slide(d[self.body].position, heading * distance, KEEPER).clamp(moor.fence.min, moor.fence.max);
        for part in [self.body.untyped(), self.lantern.untyped(), self.ghost.untyped()] {
            d[part].position = at;
        }
        d[self.ghost].visible = d[self.body].visible;
        d.set_speed(self.walk, 0.3 + heading.length());
        at
    }
}

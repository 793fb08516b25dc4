//! What enemies leave behind.

use super::art::{Art, BLOOD};
use super::lights::glimmer;
use super::moor::Moor;
use proscenium::prelude::*;
use std::rc::Rc;

/// Past this many on the ground, new gems add their worth to an old one.
const MOST: usize = 250;
/// Gems lie in heaps, whose light adds up. A deep blue does so without washing out who walks there.
const GEMLIGHT: Color = Color::hex(0x3888ff);

pub struct Pickup {
    /// Its experience. A heart has none.
    worth: u32,
    /// Its speed, once it is drawn to the keeper.
    speed: f32,
}
impl Behavior for Pickup {}

pub struct Loot {
    layer: Id,
    moor: Rc<Moor>,
    /// The gem and the heart.
    kinds: [(NodeBuilder<Sprite>, Action); 2],
    /// Those that move in this frame.
    drawn: Vec<Id<Pickup>>,
}

impl Loot {
    pub fn new(art: &Art, layer: Id, moor: Rc<Moor>) -> Result<Self> {
        let kind =
            |name: &str| Ok::<_, Error>((art.sprite(name)?, jump_by(0.3, Vec2::ZERO, 8.0, 1).then(art.cycle(name)?)));
        Ok(Self { layer, moor, kinds: [kind("gem")?, kind("heart")?], drawn: Vec::new() })
    }

    /// Drops a gem of this worth, or for none, a heart.
    pub fn drop(&self, d: &mut Director, at: Vec2, mut worth: u32) {
        if worth > 0 && d.children(self.layer).len() >= MOST {
            let oldest = d
                .children(self.layer)
                .filter_map(|id| d.cast::<Pickup>(id))
                .find_map(|id| d.content(id).filter(|gem| gem.worth > 0).map(|gem| (id, gem.worth)));
            if let Some((gem, old_worth)) = oldest {
                worth += old_worth;
                d.remove(gem);
            }
        }
        let (sprite, action) = self.kinds[usize::from(worth == 0)].clone();
        let sprite = if worth >= 5 { sprite.scale(1.5) } else { sprite };
        let pickup = d.add(self.layer, sprite.at(self.moor.within_reach(at)).with(Pickup { worth, speed: 0.0 }));
        d.add(pickup, if worth == 0 { glimmer(36.0, BLOOD, 1.4) } else { glimmer(17.0, GEMLIGHT, 0.35) });
        d.run(pickup, action);
    }

    /// Sends all that lies within `reach` of a point on its way to the keeper.
    pub fn call(&self, d: &mut Director, from: Vec2, reach: f32) {
        d.each_mut(|_, pickup: &mut Pickup, node| {
            if node.position.distance(from) < reach {
                pickup.speed += 1.0;
            }
        });
    }

    /// Draws in what lies within `reach`. Returns the experience and the hearts that have arrived.
    pub fn gather(&mut self, d: &mut Director, keeper: Vec2, reach: f32, dt: f32) -> (u32, u32) {
        // `each_mut` would count them all as moved, with their lights, and most lie still.
        let drawn = d.each::<Pickup>().filter(|&(id, gem)| gem.speed > 0.0 || d[id].position.distance(keeper) < reach);
        self.drawn.extend(drawn.map(|(id, _)| id));
        let (mut experience, mut hearts) = (0, 0);
        for id in self.drawn.drain(..) {
            let Some(pickup) = d.content_mut(id) else { continue };
            pickup.speed += 700.0 * dt;
            let Pickup { worth, speed } = *pickup;
            d[id].position = d[id].position.move_towards(keeper, speed * dt);
            if d[id].position.distance(keeper) < 5.0 {
                d.remove(id);
                experience += worth;
                hearts += u32::from(worth == 0);
            }
        }
        (experience, hearts)
    }
}

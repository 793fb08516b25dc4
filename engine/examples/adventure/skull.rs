//! An enemy, which finds its way round the walls to the hero.

use super::room::Room;
use super::{FOES, RADIUS, animate_figure, figure, walker};
use proscenium::paths::Route;
use proscenium::prelude::*;

const SPEED: f32 = 38.0;

pub struct Skull {
    me: Id<Self>,
    route: Route,
    /// The velocity that a blow has given it, which dies away.
    recoil: Vec2,
    health: u32,
}
impl Behavior for Skull {}

impl Skull {
    pub fn spawn(d: &mut Director, parent: Id, at: Vec2, room: Id<Room>) -> Result<()> {
        let me = d.spawn(parent, figure(d, "skull")?.at(at), |_, me| Ok(Self::new(me)))?;
        animate_figure(d, me, "skull")?;
        d.schedule_fixed_update(me, Self::steer);
        d.schedule(me, Timer::every(0.3), move |skull, d| {
            if let Some(room) = d.content(room) {
                let way = room.grid.agent(RADIUS).path_towards(d[me].position, d[room.hero].position);
                skull.route = way.unwrap_or_default();
            }
        });
        d.add_body(me, walker(FOES))
    }

    fn new(me: Id<Self>) -> Self {
        Self { me, route: Route::default(), recoil: Vec2::ZERO, health: 2 }
    }

    fn steer(&mut self, d: &mut Director, dt: f32) {
        self.recoil = self.recoil.move_towards(Vec2::ZERO, 900.0 * dt);
        let velocity = self.route.steer(d[self.me].position, SPEED, dt);
        d.set_velocity(self.me, velocity + self.recoil);
    }

    pub fn hurt(&mut self, d: &mut Director, away: Vec2) -> Result<()> {
        d.play(&d.load("hit.wav")?);
        self.recoil = away * 240.0;
        self.health -= 1;
        if self.health == 0 {
            d.remove_body(self.me);
            d.run(self.me, scale_to(0.2, [1.6, 0.0]).then(remove_self()));
        }
        Ok(())
    }
}

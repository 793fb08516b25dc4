//! The player's figure, and its sword.

use super::room::Room;
use super::skull::Skull;
use super::villager::Villager;
use super::{FOES, SCENERY, inventory, walker};
use proscenium::prelude::*;

const HEARTS: u32 = 3;
const SPEED: f32 = 80.0;
const SWING_SECONDS: f32 = 0.15;
/// For how long it cannot be hurt again.
const SAFE_SECONDS: f32 = 1.0;

pub struct Hero {
    me: Id<Self>,
    pub hearts: u32,
    facing: Vec2,
    /// The velocity that a blow has given it, which dies away.
    recoil: Vec2,
    sword: Id<Shape>,
    dust: Id<Emitter>,
    safe_until: f64,
}
impl Behavior for Hero {}

impl Hero {
    pub fn spawn(d: &mut Director, parent: Id, at: Vec2) -> Result<Id<Self>> {
        // Its tags are the animations, and the notes on its cels are their events.
        let keeper: Atlas = d.load("adventure/keeper.aseprite")?;
        d.spawn(parent, Sprite::new(keeper.image("0")?).anchor([0.5, 0.2]).at(at).name("hero"), |d, me| {
            d.set_animations(me, Animations::of(&keeper));
            d.listen_to(me, me, Self::follow_animation);
            d.add_body(me, walker(SCENERY))?;
            d.schedule_fixed_update(me, Self::steer);
            let sword = d.add(me, Shape::rect([14.0, 2.0]).anchor([-0.4, 0.5]).at([0.0, 3.0]));
            d[sword].visible = false;
            let dust = d.add(me, Emitter::new(dust()).at([0.0, -2.0]).z(-1));
            Ok(Self { me, hearts: HEARTS, facing: Vec2::NEG_Y, recoil: Vec2::ZERO, sword, dust, safe_until: 0.0 })
        })
    }

    fn steer(&mut self, d: &mut Director, dt: f32) -> Result<()> {
        let way = d.input().arrows();
        self.facing = way.normalize_or(self.facing);
        self.recoil = self.recoil.move_towards(Vec2::ZERO, 900.0 * dt);
        d.set_velocity(self.me, way * SPEED + self.recoil);
        d.play_animation(self.me, if way == Vec2::ZERO { "idle" } else { "walk" })?;
        if d.input().pressed("act") {
            match d.nodes_in_circle::<Villager>(d[self.me].position, 14.0).next() {
                Some(villager) => d.send(villager, Villager::talk),
                None => d.play_animation(self.me, Cue::new("swing").and_return())?,
            }
        }
        if d.input().pressed("bag") {
            inventory::open(d, self.me)?;
        }
        let bite = d.contacts(self.me).into_iter().find(|contact| d.cast::<Skull>(contact.other).is_some());
        bite.map_or(Ok(()), |bite| self.hurt(d, bite.normal))
    }

    pub fn heal(&mut self, _: &mut Director) {
        self.hearts = HEARTS;
    }

    fn follow_animation(&mut self, d: &mut Director, event: &AnimationEvent) {
        if event.name == "hit" {
            self.strike(d);
        } else if let Some(dust) = d.content_mut(self.dust) {
            dust.burst(2);
        }
    }

    fn strike(&mut self, d: &mut Director) {
        d[self.sword].visible = true;
        d[self.sword].rotation = self.facing.to_angle() - 1.2;
        d.run(self.sword, rotate_by(SWING_SECONDS, 2.4).then(hide()));
        let (at, facing) = (d[self.me].position, self.facing);
        for struck in d.colliders_in(&Collider::circle(12.0), at + facing * 9.0, FOES) {
            if let Some(skull) = d.cast::<Skull>(struck.node) {
                d.send(skull, move |skull, d| skull.hurt(d, facing));
            }
        }
    }

    fn hurt(&mut self, d: &mut Director, away: Vec2) -> Result<()> {
        if d.time() < self.safe_until || self.hearts == 0 {
            return Ok(());
        }
        self.safe_until = d.time() + f64::from(SAFE_SECONDS);
        self.recoil = away * 220.0;
        self.hearts -= 1;
        d.run(self.me, blink(SAFE_SECONDS, 5));
        d.play(&d.load::<Sound>("hit.wav")?.pitch(0.5));
        if self.hearts == 0 { Room::enter(d) } else { Ok(()) }
    }
}

/// What a footstep raises.
fn dust() -> Effect {
    let puff = Effect::new().burst(0).life(0.35).speed(Spread::new(6.0, 4.0)).size(5.0);
    puff.color_over_life([Color::hex(0xd8c8a8), Color::TRANSPARENT])
}

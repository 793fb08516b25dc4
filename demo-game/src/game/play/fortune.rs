//! What comes of a blow, a brazier, a pickup and a wound.

use super::{HEARTS, Play};
use crate::game::art::{BLOOD, FIRE, GOLD};
use crate::game::cards;
use crate::game::effects::slow_motion;
use crate::game::kinds::Kind;
use crate::game::upgrades::Upgrade;
use crate::game::weapons::Blow;
use proscenium::prelude::*;

impl Play {
    pub(super) fn wound(&mut self, d: &mut Director, Blow { enemy: id, damage, push }: Blow) {
        let Some((at, keeper)) = d.get(id).map(|node| (node.position, d[self.keeper.body].position)) else { return };
        let Some(enemy) = d.content_mut(id) else { return };
        let kind = enemy.kind;
        let traits = enemy.kind.traits();
        let health = enemy.health - damage;
        enemy.health = health;
        enemy.recoil = (at - keeper).normalize_or_zero() * push * traits.lightness;
        self.effects.number(d, at, damage);
        d.play(&self.hit.pitch(d.random(0.8..1.3)));
        if kind == Kind::King {
            self.hud.show_king(d, health as f32 / traits.health as f32);
        }
        if health > 0 {
            return self.swarm.flash(d, id, kind);
        }
        d.remove(id);
        self.add_score(d, traits.score);
        self.effects.burst(d, at, traits.color, if kind == Kind::King { 160 } else { 6 });
        match (kind, d.random(0..400)) {
            (Kind::Mite, 20..) => {}
            (Kind::Skull | Kind::Wisp, 0) => self.loot.drop(d, at, 0),
            _ => self.loot.drop(d, at, traits.experience.max(1)),
        }
        if kind == Kind::King {
            self.hud.announce(d, "The king has fallen", GOLD);
            self.effects.shake(d, 9.0);
            self.effects.flash(d, at, 320.0, GOLD, 1.2);
            self.loot.drop(d, at, 0);
            slow_motion(d, 2.5);
        }
    }

    /// A brazier that catches throws the swarm back, and sends the keeper the gems that it shines on.
    pub(super) fn blaze(&mut self, d: &mut Director, at: Vec2) -> Result<()> {
        self.swarm.repel(d, at);
        self.loot.call(d, at, 160.0);
        self.effects.burst(d, at, FIRE, 40);
        self.add_score(d, 250);
        d.play(&d.load::<Sound>("flare.wav")?.pitch(0.7));
        Ok(())
    }

    pub(super) fn gather(&mut self, d: &mut Director, dt: f32) -> Result<()> {
        let reach = 44.0 + 30.0 * self.levels[Upgrade::Magnet] as f32;
        let (experience, hearts) = self.loot.gather(d, d[self.keeper.body].position, reach, dt);
        let needed = 2 + self.level * 4 + self.level * self.level / 2;
        self.experience += experience;
        if experience + hearts > 0 {
            let fraction = self.experience as f32 / needed as f32;
            d.play(&d.load::<Sound>("gem.wav")?.pitch(1.0 + fraction.min(1.0) * 0.5));
            self.hud.show_experience(d, self.level, fraction);
        }
        if hearts > 0 && self.hearts > 0 {
            self.set_hearts(d, self.hearts + hearts)?;
        }
        if self.experience >= needed && self.is_on_top(d) {
            self.experience -= needed;
            self.level += 1;
            d.run(self.keeper.lantern, scale_to(0.6, 1.0 + self.level.min(25) as f32 * 0.01));
            self.hud.show_experience(d, self.level, 0.0);
            cards::offer(d, self.me, self.levels)?;
        }
        Ok(())
    }

    pub(super) fn set_hearts(&mut self, d: &mut Director, hearts: u32) -> Result<()> {
        let most = HEARTS + self.levels[Upgrade::Heart];
        self.hearts = hearts.min(most);
        self.hud.show_hearts(d, self.hearts, most)
    }

    pub(super) fn get_hurt(&mut self, d: &mut Director) -> Result<()> {
        let keeper = d[self.keeper.body].position;
        self.set_hearts(d, self.hearts - 1)?;
        self.effects.shake(d, 5.0);
        self.effects.burst(d, keeper, BLOOD, 30);
        d.play(&d.load("hurt.wav")?);
        if self.hearts == 0 {
            return self.finish(d);
        }
        d.run_tagged(self.keeper.body, "hurt", blink(1.4, 7));
        slow_motion(d, 0.6);
        // The light flares, and gives the keeper room to run.
        self.effects.flash(d, keeper, 150.0, BLOOD, 0.4);
        self.swarm.repel(d, keeper);
        Ok(())
    }
}

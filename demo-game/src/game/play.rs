//! One night on the moor.

use super::art::{Art, BLOOD, GOLD};
use super::effects::{Effects, slow_motion};
use super::hud::Hud;
use super::loot::Loot;
use super::scores::Score;
use super::swarm::{Enemy, Kind, Swarm};
use super::upgrades::{self, Levels, Upgrade};
use super::weapons::{self, Blow, Weapons};
use super::{Scored, controls, menus};
use proscenium::prelude::*;

/// The seconds from dusk to dawn, and to the coming of the king.
pub const NIGHT_LENGTH: u32 = 300;
const KING_TIME: u32 = 235;
const DAWN: Color = Color::hex(0x4a2410);
const HEARTS: u32 = 5;

pub struct Play {
    me: Id<Self>,
    pub keeper: Id<Sprite>,
    walk: Token,
    fence: Rect,
    hud: Hud,
    swarm: Swarm,
    weapons: Weapons,
    loot: Loot,
    effects: Effects,
    hit: Sound,
    levels: Levels,
    seconds: u32,
    hearts: u32,
    score: u32,
    level: u32,
    experience: u32,
}
impl Behavior for Play {}

impl Play {
    pub fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let art: Art = d.load("")?;
        let moor = Rect::centered(Vec2::ZERO, art.moor.bounds().size());
        d.add(me, TileMap::new(art.moor.clone()).at(moor.min));
        let [sky, floor, crowd, air] = [(); 4].map(|()| d.add(me, Node::group()));
        let dark = d.add(sky, art.dark(d.screen()));
        d.set_sort_by_y(crowd, true);
        let keeper = d.add(crowd, art.sprite("keeper")?.name("keeper"));
        art.light(d, keeper)?;
        let camera = d.add(me, Camera::new().follow(keeper).lag(0.12).bounds(moor));
        let dawn = d.add(
            sky,
            Shape::rect(d.screen().size())
                .at(d.screen().center())
                .color(DAWN)
                .blend(Blend::Add)
                .opacity(0.0)
                .fixed_to_screen(),
        );
        let until_first_light = || delay(NIGHT_LENGTH as f32 - 25.0);
        d.run(dark, until_first_light().then(fade_out(25.0)));
        d.run(dawn, until_first_light().then(fade_in(25.0)));
        d.play_music(&d.load("night.wav")?, 1.5);

        d.schedule_update(me, Self::update);
        d.schedule(me, Timer::every(1.0), Self::tick);
        d.schedule(me, Timer::every(0.1), |play, d| {
            play.swarm.stream(d, d[play.keeper].position, play.seconds as f32, 0.1)
        });
        d.listen(me, |play, d, control: &ControlDown| if control.name == "pause" { play.pause(d) } else { Ok(()) });
        d.listen(me, |play, d, _: &Background| play.pause(d));
        d.send(me, |play, d| play.gain(d, Upgrade::Sparks));
        let hud = Hud::new(d, me, &art);
        hud.show_time(d, NIGHT_LENGTH);
        hud.show_experience(d, 1, 0.0);
        Ok(Self {
            me,
            keeper,
            walk: d.run(keeper, art.cycle("keeper")?),
            fence: moor.grow(-38.0),
            hud,
            swarm: Swarm::new(&art, crowd)?,
            weapons: Weapons::new(d, &art, keeper, air),
            loot: Loot::new(&art, floor)?,
            effects: Effects::new(d, &art, air, camera)?,
            hit: d.load("hit.wav")?,
            levels: Levels::default(),
            seconds: 0,
            hearts: HEARTS,
            score: 0,
            level: 1,
            experience: 0,
        })
    }

    fn is_on_top(&self, d: &Director) -> bool {
        d.scenes().last().is_some_and(|&top| top == self.me)
    }

    fn pause(&self, d: &mut Director) -> Result<()> {
        if self.is_on_top(d) { menus::pause(d) } else { Ok(()) }
    }

    fn update(&mut self, d: &mut Director, dt: f32) -> Result<()> {
        let from = d[self.keeper].position;
        let heading = controls::heading(d, from);
        let speed = 74.0 + 10.0 * self.levels[Upgrade::Boots] as f32;
        let keeper = (from + heading * speed * dt).clamp(self.fence.min, self.fence.max);
        d[self.keeper].position = keeper;
        d.set_speed(self.walk, 0.3 + heading.length());
        let reached = self.swarm.advance(d, keeper, dt);
        self.effects.begin_frame();
        self.weapons.update(d, &self.levels);
        while let Some(blow) = self.weapons.blows.pop() {
            self.wound(d, blow);
        }
        if reached && d.tagged(self.keeper, "hurt").is_none() {
            self.get_hurt(d)?;
        }
        self.gather(d, dt)
    }

    fn tick(&mut self, d: &mut Director) -> Result<()> {
        self.seconds += 1;
        self.hud.show_time(d, NIGHT_LENGTH.saturating_sub(self.seconds));
        if self.seconds == KING_TIME {
            self.swarm.send(d, Kind::King, d[self.keeper].position, 1.0);
            self.hud.announce(d, "The Hollow King wakes", BLOOD);
            self.hud.show_king(d, 1.0);
            self.effects.shake(d, 7.0);
            d.play(&d.load("roar.wav")?);
        }
        // The king calls up a ring of bats.
        let king = d.each::<Enemy>().find(|(_, enemy)| enemy.kind == Kind::King).map(|(id, _)| d[id].position);
        if let Some(at) = king
            && self.seconds.is_multiple_of(5)
        {
            for bat in 0..12u8 {
                self.swarm.add(d, Kind::Bat, at + Vec2::from_angle(f32::from(bat) * 0.52) * 36.0, 2.0);
            }
        }
        if self.seconds == NIGHT_LENGTH && self.hearts > 0 {
            self.add_score(d, self.hearts * 2000);
            self.finish(d)?;
        }
        Ok(())
    }

    /// Raises an upgrade by one level.
    pub fn gain(&mut self, d: &mut Director, upgrade: Upgrade) -> Result<()> {
        self.levels.0[upgrade as usize] += 1;
        match upgrade {
            Upgrade::Embers => {
                (0..1 + u32::from(self.levels[upgrade] == 1)).try_for_each(|_| self.weapons.add_ember(d))?
            }
            Upgrade::Heart => self.hearts += 2,
            _ => {}
        }
        for weapon in Upgrade::ALL
            .into_iter()
            .filter(|&weapon| self.levels[weapon] > 0 && [weapon, Upgrade::Oil].contains(&upgrade))
        {
            if let Some(seconds) = weapons::interval(weapon, &self.levels) {
                let timer = Timer::every(seconds).after(0.2).key(weapon.icon());
                d.schedule(self.me, timer, move |play, d| {
                    play.weapons.fire(d, weapon, &play.levels, &mut play.effects)
                });
            }
        }
        self.set_hearts(d, self.hearts)?;
        self.hud.show_upgrades(d, &self.levels)
    }

    fn wound(&mut self, d: &mut Director, Blow { enemy: id, damage, push }: Blow) {
        let Some((at, keeper)) = d.get(id).map(|node| (node.position, d[self.keeper].position)) else { return };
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
            self.loot.drop(d, at, 0);
            slow_motion(d, 2.5);
        }
    }

    fn gather(&mut self, d: &mut Director, dt: f32) -> Result<()> {
        let reach = 44.0 + 30.0 * self.levels[Upgrade::Magnet] as f32;
        let (experience, hearts) = self.loot.gather(d, d[self.keeper].position, reach, dt);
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
            self.hud.show_experience(d, self.level, 0.0);
            upgrades::offer(d, self.me, self.levels)?;
        }
        Ok(())
    }

    fn set_hearts(&mut self, d: &mut Director, hearts: u32) -> Result<()> {
        let most = HEARTS + self.levels[Upgrade::Heart];
        self.hearts = hearts.min(most);
        self.hud.show_hearts(d, self.hearts, most)
    }

    fn get_hurt(&mut self, d: &mut Director) -> Result<()> {
        let keeper = d[self.keeper].position;
        self.set_hearts(d, self.hearts - 1)?;
        self.effects.shake(d, 5.0);
        self.effects.burst(d, keeper, BLOOD, 30);
        d.play(&d.load("hurt.wav")?);
        if self.hearts == 0 {
            return self.finish(d);
        }
        d.run_tagged(self.keeper, "hurt", blink(1.4, 7));
        slow_motion(d, 0.6);
        // The light flares, and gives the keeper room to run.
        d.each_mut(|_, enemy: &mut Enemy, node| {
            let away = node.position - keeper;
            enemy.recoil += away.normalize_or_zero() * (110.0 - away.length()).max(0.0) * 6.0;
        });
        Ok(())
    }

    fn add_score(&mut self, d: &mut Director, points: u32) {
        self.score += points;
        self.hud.show_score(d, self.score);
        d.emit(Scored(self.score));
    }

    fn finish(&mut self, d: &mut Director) -> Result<()> {
        // A scene runs through the transition that covers it, and this one is over.
        d.set_subtree_paused(self.me, true);
        while !self.is_on_top(d) {
            d.pop_scene();
        }
        menus::game_over(
            d,
            Score { points: self.score, seconds: self.seconds, level: self.level, won: self.hearts > 0 },
        )
    }
}

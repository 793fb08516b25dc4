//! The game itself.

use crate::art::{Art, BLOOD, Cell, GOLD, glow};
use crate::controls;
use crate::hud::Hud;
use crate::menus::{GameOver, Pause};
use crate::session::Scored;
use crate::swarm::{Enemy, Swarm};
use crate::weapons::{self, Weapons};
use proscenium::prelude::*;
use std::f32::consts::TAU;

/// The seconds from dusk to dawn.
pub const NIGHT_LENGTH: u32 = 90;
pub const MOOR: Rect = Rect { min: Vec2::splat(-640.0), max: Vec2::splat(640.0) };
const HEARTS: u32 = 5;
const SPEED: f32 = 78.0;
const MAGNET: f32 = 46.0;

pub struct Gem;
impl Behavior for Gem {}

pub struct Play {
    me: Id<Self>,
    pub hero: Id<Sprite>,
    camera: Id<Camera>,
    /// From back to front.
    floor: Id,
    crowd: Id,
    air: Id,
    art: Art,
    hud: Hud,
    swarm: Swarm,
    weapons: Weapons,
    struck: Vec<Id<Enemy>>,
    seconds: u32,
    hearts: u32,
    score: u32,
    level: u32,
    gems: u32,
}
impl Behavior for Play {}

impl Play {
    pub fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let art = Art::load(d)?;
        d.add(me, art.ground(MOOR));
        let [floor, crowd, air] = [(); 3].map(|()| d.add(me, Node::group()));
        for _ in 0..120 {
            d.add(floor, art.sprite(Cell::Stone).at(d.random(MOOR).round()));
        }
        d.set_sort_by_y(crowd, true);
        let hero = d.add(crowd, art.sprite(Cell::Hero));
        d.add(hero, glow(64.0).z(-1));
        d.run(hero, art.walk(Cell::Hero, 0.18));
        let camera = d.add(me, Camera::new().follow(hero).lag(0.12).bounds(MOOR));
        let (hud, swarm, weapons) = (Hud::new(d, me, &art, HEARTS), Swarm::new(&art), Weapons::new(d, hero));
        hud.show_time(d, NIGHT_LENGTH);

        d.schedule_update(me, Self::update);
        d.schedule(me, Timer::every(1.0), Self::tick);
        d.schedule(me, Timer::every(0.5), Self::send_pack);
        d.schedule(me, Timer::every(weapons.interval).key("fire"), Self::fire);
        d.listen(
            me,
            |_, d, control: &ControlDown| {
                if control.name == "pause" { d.push_scene(Pause::new).map(drop) } else { Ok(()) }
            },
        );
        d.listen(me, |play, d, _: &Background| {
            if d.scenes().last().is_some_and(|&top| top == play.me) {
                d.push_scene(Pause::new).map(drop)
            } else {
                Ok(())
            }
        });
        let struck = Vec::new();
        Ok(Self {
            me,
            hero,
            camera,
            floor,
            crowd,
            air,
            art,
            hud,
            swarm,
            weapons,
            struck,
            seconds: 0,
            hearts: HEARTS,
            score: 0,
            level: 1,
            gems: 0,
        })
    }

    fn update(&mut self, d: &mut Director, dt: f32) -> Result<()> {
        let (from, fence) = (d[self.hero].position, MOOR.grow(-8.0));
        let hero = (from + controls::heading(d, from) * SPEED * dt).clamp(fence.min, fence.max);
        d[self.hero].position = hero;
        let reached = self.swarm.advance(d, hero, dt);
        weapons::strike(d, &mut self.struck);
        while let Some(enemy) = self.struck.pop() {
            self.wound(d, enemy, hero);
        }
        self.gather_gems(d, hero, dt);
        if reached && d.tagged(self.hero, "hurt").is_none() {
            self.get_hurt(d, hero)?;
        }
        Ok(())
    }

    fn tick(&mut self, d: &mut Director) -> Result<()> {
        self.seconds += 1;
        self.hud.show_time(d, NIGHT_LENGTH.saturating_sub(self.seconds));
        if self.seconds == NIGHT_LENGTH {
            self.add_score(d, self.hearts * 500);
            self.finish(d)?;
        }
        Ok(())
    }

    fn send_pack(&mut self, d: &mut Director) {
        self.swarm.send_pack(
            d,
            self.crowd,
            &self.art,
            d[self.hero].position,
            self.seconds as f32 / NIGHT_LENGTH as f32,
        );
    }

    fn fire(&mut self, d: &mut Director) {
        self.weapons.fire(d, self.air, &self.art, d[self.hero].position);
    }

    fn wound(&mut self, d: &mut Director, id: Id<Enemy>, hero: Vec2) {
        let at = d[id].position;
        let Some(enemy) = d.content_mut(id) else { return };
        (enemy.health, enemy.recoil) = (enemy.health - 1, (at - hero).normalize_or_zero() * 90.0);
        if enemy.health > 0 {
            d.run(id, tint_to(0.0, BLOOD).then(tint_to(0.25, Color::WHITE)));
            return;
        }
        let worth = enemy.worth;
        self.add_score(d, worth);
        d.remove(id);
        let gem = d.add(self.floor, self.art.sprite(Cell::Gem).at(at).with(Gem));
        d.run(gem, jump_by(0.3, Vec2::ZERO, 8.0, 1));
        for _ in 0..4 {
            let ash = d.add(self.air, Shape::rect([2.0, 2.0]).color(GOLD).at(at));
            let flight = move_by(0.35, Vec2::from_angle(d.random(0.0..TAU)) * 16.0).ease(Ease::QuadOut);
            d.run(ash, flight.with(fade_out(0.35)).then(remove_self()));
        }
    }

    fn gather_gems(&mut self, d: &mut Director, hero: Vec2, dt: f32) {
        let mut taken = None;
        d.each_mut(|id, _: &mut Gem, node| match node.position.distance(hero) {
            ..6.0 => taken = Some(id),
            ..MAGNET => node.position = node.position.move_towards(hero, 170.0 * dt),
            _ => {}
        });
        let Some(gem) = taken else { return };
        d.remove(gem);
        self.gems += 1;
        let needed = 1 + self.level * 3;
        if self.gems == needed {
            (self.gems, self.level) = (0, self.level + 1);
            let news = self.weapons.upgrade(d, &self.art, self.level);
            self.hud.announce(d, news);
            d.schedule(self.me, Timer::every(self.weapons.interval).key("fire"), Self::fire);
        }
        self.hud.show_experience(d, self.gems as f32 / needed as f32);
    }

    fn get_hurt(&mut self, d: &mut Director, hero: Vec2) -> Result<()> {
        self.hearts -= 1;
        self.hud.show_hearts(d, self.hearts);
        if self.hearts == 0 {
            return self.finish(d);
        }
        d.run_tagged(self.hero, "hurt", blink(1.2, 6));
        if let Some(camera) = d.content_mut(self.camera) {
            camera.shake(5.0, 0.35);
        }
        // The light flares, and gives the keeper room to run.
        d.each_mut(|_, enemy: &mut Enemy, node| {
            let away = node.position - hero;
            enemy.recoil = away.normalize_or_zero() * (80.0 - away.length()).max(0.0) * 7.0;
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
        GameOver::show(d, self.hearts > 0, self.score)
    }
}

//! One night on the moor.

mod fortune;

use super::art::{Art, BLOOD, FIRE};
use super::braziers::Braziers;
use super::effects::Effects;
use super::hud::Hud;
use super::keeper::Keeper;
use super::kinds::Kind;
use super::lights::{LANTERN_BY_DAY, Landscape, SUNRISE};
use super::loot::Loot;
use super::moor::Moor;
use super::scores::Score;
use super::swarm::{Enemy, Swarm};
use super::upgrades::{Levels, Upgrade};
use super::weapons::{self, Weapons};
use super::{Scored, bot, controls, layout, menus, music};
use proscenium::prelude::*;
use std::rc::Rc;

/// The seconds from dusk to dawn, and to the coming of the king.
pub const NIGHT_LENGTH: u32 = 300;
const KING_TIME: u32 = 235;
const HEARTS: u32 = 5;

pub struct Play {
    me: Id<Self>,
    pub keeper: Keeper,
    /// All that flies or shines over the crowd.
    air: Id,
    pub moor: Rc<Moor>,
    pub braziers: Braziers,
    hud: Hud,
    has_pause_button: bool,
    pub swarm: Swarm,
    weapons: Weapons,
    pub loot: Loot,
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
        let moor = Rc::new(Moor::new(&art.moor)?);
        let landscape = Landscape::new(d, me, &art)?;
        landscape.sunrise(d, NIGHT_LENGTH as f32 - SUNRISE);
        let crowd = landscape.crowd;
        let floor = d.add(crowd, Node::group().z(-1));
        let air = d.add(me, Node::group().lighting(Lighting::Unlit));
        let keeper = Keeper::new(d, &art, crowd, air, moor.fence.center())?;
        d.run(keeper.lantern, delay(NIGHT_LENGTH as f32 - SUNRISE / 2.0).then(tint_to(SUNRISE / 2.0, LANTERN_BY_DAY)));
        let camera = d.add(me, Camera::new().follow(keeper.body).lag(0.12).bounds(art.moor.bounds()));
        music::play(d, music::NIGHT, 1.5)?;

        d.schedule_update(me, Self::update);
        d.schedule(me, Timer::every(1.0), Self::tick);
        d.schedule(me, Timer::every(0.1), |play, d| {
            play.swarm.stream(d, d[play.keeper.body].position, play.seconds as f32, 0.1)
        });
        d.listen(me, |play, d, control: &ControlDown| if control.name == "pause" { play.pause(d) } else { Ok(()) });
        d.listen(me, |play, d, _: &Background| play.pause(d));
        if !bot::is_playing(d) {
            d.listen(me, |play, d, focus: &Focus| if focus.gained { Ok(()) } else { play.pause(d) });
        }
        d.send(me, |play, d| play.gain(d, Upgrade::Sparks));
        let hud = Hud::new(d, me, &art);
        hud.show_time(d, NIGHT_LENGTH);
        hud.show_experience(d, 1, 0.0);
        Ok(Self {
            me,
            air,
            braziers: Braziers::new(d, &art, crowd)?,
            hud,
            has_pause_button: false,
            swarm: Swarm::new(&art, crowd, moor.clone())?,
            weapons: Weapons::new(d, &art, keeper.body, air),
            keeper,
            loot: Loot::new(&art, floor, moor.clone())?,
            moor,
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

    /// On a desktop, the button waits for the first finger.
    fn offer_pause_button(&mut self, d: &mut Director) {
        let is_touched = d.input().pressed(Control::Pointer) && !d.input().pressed(MouseButton::Left);
        if !self.has_pause_button && (layout::is_handheld(d) || is_touched) {
            self.has_pause_button = true;
            let button = self.hud.add_pause_button(d);
            d.on_click(button, self.me, |play, d| play.pause(d));
        }
    }

    fn update(&mut self, d: &mut Director, dt: f32) -> Result<()> {
        self.offer_pause_button(d);
        let heading = controls::heading(d, d[self.keeper.body].position);
        let speed = 74.0 + 10.0 * self.levels[Upgrade::Boots] as f32;
        let keeper = self.keeper.walk(d, &self.moor, heading, speed * dt);
        let reached = self.swarm.advance(d, keeper, dt)?;
        self.effects.begin_frame();
        if let Some(at) = self.braziers.kindle(d, keeper)? {
            self.blaze(d, at)?;
        }
        self.weapons.update(d, &self.levels);
        while let Some(blow) = self.weapons.blows.pop() {
            self.wound(d, blow);
        }
        if reached && d.tagged(self.keeper.body, "hurt").is_none() {
            self.get_hurt(d)?;
        }
        self.gather(d, dt)
    }

    fn tick(&mut self, d: &mut Director) -> Result<()> {
        self.seconds += 1;
        self.hud.show_time(d, NIGHT_LENGTH.saturating_sub(self.seconds));
        if self.seconds == 2 {
            self.hud.announce(d, "Walk up to a brazier to light it", FIRE);
        }
        if self.seconds == KING_TIME {
            self.swarm.send(d, Kind::King, d[self.keeper.body].position, 1.0);
            self.hud.announce(d, "The Hollow King wakes", BLOOD);
            self.hud.show_king(d, 1.0);
            self.effects.shake(d, 7.0);
            music::play_sting(d, music::ROAR)?;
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

    fn add_score(&mut self, d: &mut Director, points: u32) {
        self.score += points;
        self.hud.show_score(d, self.score);
        d.emit(Scored(self.score));
    }

    fn finish(&mut self, d: &mut Director) -> Result<()> {
        // A scene runs through the transition that covers it, and this one is over.
        d.set_subtree_paused(self.me, true);
        d[self.air].visible = false;
        while !self.is_on_top(d) {
            d.pop_scene();
        }
        menus::game_over(
            d,
            Score { points: self.score, seconds: self.seconds, level: self.level, won: self.hearts > 0 },
        )
    }
}

//! One level. The player plays two cards, the foes bite, and so on until one side is gone.

use super::add_text;
use super::card::{self, Card, DECK};
use super::fighter::Fighter;
use super::menu::Menu;
use super::profile::Profile;
use proscenium::prelude::*;

const HAND: usize = 4;
const PLAYS: u32 = 2;

pub struct Battle {
    level: u32,
    hero: Id<Fighter>,
    foes: Vec<Id<Fighter>>,
    hand: Id,
    dealt: usize,
    status: Id<Label>,
    end_turn: Id<Button>,
}
impl Behavior for Battle {}

impl Battle {
    pub fn new(d: &mut Director, me: Id<Self>, level: u32) -> Result<Self> {
        let (scene, count) = (me.untyped(), (level as usize + 1).min(3));
        let mut foes = Vec::new();
        for (place, kind) in ["slime", "bat", "skull"].into_iter().take(count).enumerate() {
            let at = vec2(180.0 + (place as f32 - (count - 1) as f32 / 2.0) * 110.0, 500.0);
            foes.push(Fighter::spawn(d, scene, kind, d.tr(kind), 5 + level as i32 / 2, at)?);
        }
        let hero = Fighter::spawn(d, scene, "keeper", Profile::shown_name(d), 20, vec2(90.0, 290.0))?;
        let top = d.add(me, Panel::column().padding(12.0).pin([0.5, 1.0]));
        let status = add_text(d, top, Phrase::new("level").with("number", level));
        let end_turn = d.add(me, Button::new("").phrase("end-turn").at([260.0, 290.0]));
        let hand = d.add(me, Node::group().at([180.0, 110.0]).name("hand")).untyped();
        d.start(me, fight);
        Ok(Self { level, hero, foes, hand, dealt: 0, status, end_turn })
    }

    fn tell(&self, d: &mut Director, phrase: Phrase) {
        d.speak(d.tr(phrase.clone()));
        d.set_phrase(self.status, phrase);
    }

    fn deal(&mut self, d: &mut Director) -> Result<()> {
        while d.children(self.hand).count() < HAND {
            DECK[self.dealt % DECK.len()].add_to(d, self.hand)?;
            self.dealt += 1;
        }
        card::fan(d, self.hand);
        Ok(())
    }

    /// Lets the player act, or not.
    fn open(&self, d: &mut Director, is_open: bool) {
        d.set_enabled(self.end_turn, is_open);
        let spots = d.all::<Hotspot>();
        for &spot in &spots {
            d.set_enabled(spot, is_open);
        }
        let is_in_hand = spots.iter().any(|&spot| d.focused() == Some(spot.untyped()));
        if let Some(&first) = spots.first().filter(|_| is_open && !is_in_hand) {
            d.focus(first);
        }
    }

    fn play(&mut self, d: &mut Director, drop: &Dropped<Card>) -> Result<()> {
        d.remove(drop.source);
        card::fan(d, self.hand);
        let target = d.cast(drop.target).ok_or("only fighters take cards")?;
        if Fighter::change(d, target, drop.item.change)? == 0 {
            self.foes.retain(|&foe| foe != target);
            d.set_drop_target(target, None);
            d.run(target, fade_out(0.5).then(remove_self()));
        }
        Ok(())
    }
}

async fn fight(co: &Task<Battle>) -> Result<()> {
    let won = loop {
        if players_turn(co).await? {
            break true;
        }
        if foes_turn(co).await? {
            break false;
        }
    };
    let dialog = co.with(|battle, d| -> Result<_> {
        let verdict = if won { Phrase::new("won").with("name", Profile::shown_name(d)) } else { Phrase::new("lost") };
        if won {
            d.play(&d.load("level.wav")?);
            Profile::change(d, |profile| {
                profile.wins += 1;
                profile.beaten = profile.beaten.max(battle.level);
            })?;
        }
        Ok(d.add(co.node(), Dialog::new(d.tr(verdict), [d.tr("back")])))
    })?;
    co.event_from::<Answered>(dialog).await;
    co.with(|_, d| {
        d.transition(Transition::fade(0.4, Color::BLACK));
        d.replace_scene(Menu::new).map(drop)
    })
}

/// Returns whether the last foe has fallen.
async fn players_turn(co: &Task<Battle>) -> Result<bool> {
    let end_turn = co.with(|battle, d| battle.deal(d).map(|()| battle.end_turn))?;
    for left in (1..=PLAYS).rev() {
        co.with(|battle, d| {
            battle.open(d, true);
            battle.tell(d, Phrase::new("energy").with("count", left));
        });
        let Either::Left(drop) = co.either(co.event::<Dropped<Card>>(), co.click(end_turn)).await else { break };
        if co.with(|battle, d| battle.play(d, &drop).map(|()| battle.foes.is_empty()))? {
            return Ok(true);
        }
    }
    co.with(|battle, d| battle.open(d, false));
    Ok(false)
}

/// Returns whether the player has fallen.
async fn foes_turn(co: &Task<Battle>) -> Result<bool> {
    let (foes, hero, level) = co.with(|battle, _| (battle.foes.clone(), battle.hero, battle.level));
    let seconds = if co.with(|_, d| d.global::<Profile>().quick) { 0.08 } else { 0.3 };
    let power = 2 + level as i32 / 6;
    for foe in foes {
        co.seconds(seconds).await;
        let (home, prey) = co.with(|_, d| (d[foe].position, d[hero].position));
        co.run(foe, move_to(seconds, home.lerp(prey, 0.7)).ease(Ease::BackIn)).await;
        let health = co.with(|battle, d| {
            let name = d.content(foe).map(|foe| foe.name.clone()).unwrap_or_default();
            battle.tell(d, Phrase::new("bites").with("foe", name).with("power", power));
            Fighter::change(d, hero, -power)
        })?;
        co.run(foe, move_to(seconds, home)).await;
        if health == 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

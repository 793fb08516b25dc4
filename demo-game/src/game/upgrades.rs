//! What the keeper can gain, and the choice at each level.

use super::art::{Art, GOLD, ICE, PALE};
use super::menus::curtain;
use super::play::Play;
use proscenium::prelude::*;

/// The weapons come first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Upgrade {
    Sparks,
    Embers,
    Flare,
    Lightning,
    Might,
    Oil,
    Boots,
    Magnet,
    Heart,
}

struct About {
    icon: &'static str,
    highest_level: u32,
    /// What the upgrade is, and what one more level does.
    first: &'static str,
    next: &'static str,
}

const ABOUT: [About; 9] = [
    About {
        icon: "spark",
        highest_level: 7,
        first: "Sparks seek the nearest foe",
        next: "One more spark, and they pierce deeper",
    },
    About {
        icon: "ember",
        highest_level: 6,
        first: "Two flames circle you",
        next: "Another flame, and all burn hotter",
    },
    About {
        icon: "flare",
        highest_level: 6,
        first: "A ring of fire throws foes back",
        next: "A wider ring, more often",
    },
    About {
        icon: "bolt",
        highest_level: 6,
        first: "Bolts fall on the crowd",
        next: "One more bolt, and all strike harder",
    },
    About { icon: "might", highest_level: 4, first: "A quarter more damage", next: "A quarter more damage" },
    About { icon: "oil", highest_level: 4, first: "Weapons fire sooner", next: "Weapons fire sooner still" },
    About { icon: "boot", highest_level: 3, first: "Walk faster", next: "Walk faster still" },
    About {
        icon: "magnet",
        highest_level: 3,
        first: "Draw gems from further off",
        next: "Draw gems from further still",
    },
    About {
        icon: "heart",
        highest_level: 4,
        first: "One more heart, and heal two",
        next: "One more heart, and heal two",
    },
];

impl Upgrade {
    pub const ALL: [Self; 9] = [
        Self::Sparks,
        Self::Embers,
        Self::Flare,
        Self::Lightning,
        Self::Might,
        Self::Oil,
        Self::Boots,
        Self::Magnet,
        Self::Heart,
    ];

    pub fn icon(self) -> &'static str {
        ABOUT[self as usize].icon
    }
}

#[derive(Clone, Copy, Default)]
pub struct Levels(pub [u32; 9]);

impl std::ops::Index<Upgrade> for Levels {
    type Output = u32;
    fn index(&self, upgrade: Upgrade) -> &u32 {
        &self.0[upgrade as usize]
    }
}

struct Choice;
impl Behavior for Choice {}

/// Offers up to three upgrades, the first of them a weapon while one can still grow.
pub fn offer(d: &mut Director, play: Id<Play>, levels: Levels) -> Result<()> {
    let mut open: Vec<Upgrade> =
        Upgrade::ALL.into_iter().filter(|&upgrade| levels[upgrade] < ABOUT[upgrade as usize].highest_level).collect();
    if open.is_empty() {
        return Ok(());
    }
    let art = d.load::<Art>("")?;
    let scene = d.push_scene(|_, _| Ok(Choice))?;
    curtain(d, scene);
    let column = d.add(scene, Panel::column().gap(12.0).pin([0.5, 0.55]));
    d.add(column, art.text("The light grows", 3).color(GOLD));
    let row = d.add(column, Panel::row().gap(10.0));
    let weapons = open.iter().filter(|&&upgrade| upgrade as usize <= Upgrade::Lightning as usize).count();
    for place in 0..open.len().min(3) {
        let upgrade = open.remove(d.random(0..if place == 0 && weapons > 0 { weapons } else { open.len() }));
        let level = levels[upgrade];
        let About { icon, first, next, .. } = ABOUT[upgrade as usize];
        let card = d.add(row, Button::new("").size([132.0, 136.0]).name(format!("choice {place}")));
        let picture = d.add(card, art.sprite(icon)?.scale(3.0).at([0.0, 36.0]));
        d.run(picture, art.cycle(icon)?);
        d.add(card, art.text(format_args!("{upgrade:?}"), 2).at([0.0, -2.0]));
        d.add(
            card,
            if level == 0 {
                art.text("New!", 1).color(GOLD)
            } else {
                art.text(format_args!("Level {}", level + 1), 1).color(ICE)
            }
            .at([0.0, -19.0]),
        );
        d.add(card, art.text(if level == 0 { first } else { next }, 1).color(PALE).wrap(120.0).at([0.0, -44.0]));
        d.on_click(card, scene, move |_, d| {
            d.send(play, move |play, d| play.gain(d, upgrade));
            d.pop_scene();
        });
        d[card].scale.y = 0.0;
        d.run(card, delay(place as f32 * 0.06).then(scale_to(0.25, 1.0).ease(Ease::BackOut)));
        if place == 0 {
            d.focus(card);
        }
    }
    d.play(&d.load("level.wav")?);
    Ok(())
}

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

/// For each upgrade: its icon, its highest level, what it is, and what one more level does.
const ABOUT: [(&str, u32, &str, &str); 9] = [
    ("spark", 7, "Sparks seek the nearest foe", "One more spark, and they pierce deeper"),
    ("ember", 6, "Two flames circle you", "Another flame, and all burn hotter"),
    ("flare", 6, "A ring of fire throws foes back", "A wider ring, more often"),
    ("bolt", 6, "Bolts fall on the crowd", "One more bolt, and all strike harder"),
    ("might", 4, "A quarter more damage", "A quarter more damage"),
    ("oil", 4, "Weapons fire sooner", "Weapons fire sooner still"),
    ("boot", 3, "Walk faster", "Walk faster still"),
    ("magnet", 3, "Draw gems from further off", "Draw gems from further still"),
    ("heart", 4, "One more heart, and heal two", "One more heart, and heal two"),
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
        ABOUT[self as usize].0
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
        Upgrade::ALL.into_iter().filter(|&upgrade| levels[upgrade] < ABOUT[upgrade as usize].1).collect();
    if open.is_empty() {
        return Ok(());
    }
    let (art, scene) = (d.load::<Art>("")?, d.push_scene(|_, _| Ok(Choice))?);
    curtain(d, scene);
    let column = d.add(scene, Panel::column().gap(12.0).pin([0.5, 0.55]));
    d.add(column, art.text("The light grows", 3).color(GOLD));
    let row = d.add(column, Panel::row().gap(10.0));
    let weapons = open.iter().filter(|&&upgrade| upgrade as usize <= Upgrade::Lightning as usize).count();
    for place in 0..open.len().min(3) {
        let upgrade = open.remove(d.random(0..if place == 0 && weapons > 0 { weapons } else { open.len() }));
        let (level, (icon, _, first, next)) = (levels[upgrade], ABOUT[upgrade as usize]);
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

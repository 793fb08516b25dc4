//! Hearts, clock, score and experience.

use super::art::{Art, BLOOD, GOLD, ICE, NIGHT};
use super::upgrades::{Levels, Upgrade};
use proscenium::prelude::*;

pub struct Hud {
    art: Art,
    top: Id,
    hearts: Id,
    icons: Id,
    clock: Id<Label>,
    score: Id<Label>,
    level: Id<Label>,
    experience: Id<Shape>,
    king: Id<Shape>,
    king_health: Id<Shape>,
}

impl Hud {
    pub fn new(d: &mut Director, scene: Id<impl Sized>, art: &Art) -> Self {
        let top = d.add(scene, Node::group().at(d.screen().point([0.0, 1.0])).fixed_to_screen().z(1));
        let width = d.screen().size().x;
        let strip = || Shape::rect([width, 5.0]).anchor([0.0, 1.0]);
        d.add(top, strip().size([width, 46.0]).color(NIGHT).opacity(0.55));
        d.add(top, strip().color(NIGHT));
        let king =
            d.add(top, Shape::rect([204.0, 8.0]).color(NIGHT).fill(Color::WHITE).at([width / 2.0, -38.0]).hidden());
        Self {
            art: art.clone(),
            top,
            hearts: d.add(top, Node::group().at([14.0, -17.0])),
            icons: d.add(top, Node::group().at([14.0, -35.0])),
            clock: d.add(top, art.text("", 2).at([width / 2.0, -20.0])),
            score: d.add(top, art.text(0, 2).color(GOLD).anchor([1.0, 0.5]).at([width - 8.0, -20.0])),
            level: d.add(top, art.text("", 1).color(ICE).anchor([1.0, 0.5]).at([width - 8.0, -37.0])),
            experience: d.add(top, strip().color(ICE).scale([0.0, 1.0])),
            king,
            king_health: d.add(
                top,
                Shape::rect([200.0, 4.0]).color(BLOOD).anchor([0.0, 0.5]).at([width / 2.0 - 100.0, -38.0]).hidden(),
            ),
        }
    }

    pub fn show_hearts(&self, d: &mut Director, left: u32, most: u32) -> Result<()> {
        d.remove_children(self.hearts);
        for number in 0..most {
            let color = if number < left { Color::WHITE } else { Color::hex(0x383050) };
            d.add(self.hearts, self.art.sprite("heart")?.color(color).at([number as f32 * 13.0, 0.0]));
        }
        Ok(())
    }

    pub fn show_upgrades(&self, d: &mut Director, levels: &Levels) -> Result<()> {
        d.remove_children(self.icons);
        for (place, upgrade) in Upgrade::ALL.into_iter().filter(|&upgrade| levels[upgrade] > 0).enumerate() {
            let icon = d.add(self.icons, self.art.sprite(upgrade.icon())?.at([place as f32 * 19.0, 0.0]));
            d.add(icon, self.art.text(levels[upgrade], 1).at([7.0, -7.0]));
        }
        Ok(())
    }

    pub fn show_time(&self, d: &mut Director, seconds: u32) {
        d.set_text(self.clock, format_args!("{}:{:02}", seconds / 60, seconds % 60));
    }

    pub fn show_score(&self, d: &mut Director, score: u32) {
        d.set_text(self.score, score);
    }

    pub fn show_experience(&self, d: &mut Director, level: u32, fraction: f32) {
        d.set_text(self.level, format_args!("Level {level}"));
        d[self.experience].scale.x = fraction.min(1.0);
    }

    pub fn show_king(&self, d: &mut Director, health: f32) {
        d[self.king].visible = health > 0.0;
        d[self.king_health].visible = health > 0.0;
        d[self.king_health].scale.x = health;
    }

    pub fn announce(&self, d: &mut Director, news: &str, color: Color) {
        let label = d.add(self.top, self.art.text(news, 2).color(color).at([d.screen().center().x, -110.0]));
        d.run(
            label,
            move_by(2.4, [0.0, 30.0]).ease(Ease::QuadOut).with(delay(2.0).then(fade_out(0.4))).then(remove_self()),
        );
    }
}

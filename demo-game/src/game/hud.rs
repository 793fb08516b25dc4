//! Hearts, clock, score and experience.

use super::art::{Art, BLOOD, GOLD, ICE, NIGHT};
use super::layout;
use super::upgrades::{Levels, Upgrade};
use proscenium::prelude::*;

#[derive(Clone)]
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
        let top = d.add(scene, Node::group().fixed_to_screen().z(1));
        let strip = || Shape::rect([d.screen().size().x, 5.0]).anchor([0.0, 1.0]);
        let [shade, groove, experience] =
            [strip().color(NIGHT).opacity(0.55), strip().color(NIGHT), strip().color(ICE).scale([0.0, 1.0])];
        let shade = d.add(top, shade);
        let groove = d.add(top, groove);
        let king = d.add(top, Shape::rect([204.0, 8.0]).color(NIGHT).fill(Color::WHITE).hidden());
        let hud = Self {
            art: art.clone(),
            top,
            hearts: d.add(top, Node::group().at([14.0, -17.0])),
            icons: d.add(top, Node::group().at([14.0, -35.0])),
            clock: d.add(top, art.text("", 2)),
            score: d.add(top, art.text(0, 2).color(GOLD).anchor([1.0, 0.5]).name("score")),
            level: d.add(top, art.text("", 1).color(ICE).anchor([1.0, 0.5])),
            experience: d.add(top, experience),
            king,
            king_health: d.add(top, Shape::rect([200.0, 4.0]).color(BLOOD).anchor([0.0, 0.5]).hidden()),
        };
        let parts = hud.clone();
        layout::keep(d, top, move |d| parts.place(d, shade, groove));
        hud
    }

    /// Spreads the parts along the top of the safe area. Only the `shade` behind them reaches the screen's edges.
    fn place(&self, d: &mut Director, shade: Id<Shape>, groove: Id<Shape>) {
        let (screen, safe) = (d.screen(), d.safe_area());
        let width = safe.size().x;
        let margin = screen.point([0.0, 1.0]) - safe.point([0.0, 1.0]);
        // On a narrow screen the upgrades would run into the king's bar.
        let king = if layout::is_upright(d) { -54.0 } else { -38.0 };
        d[self.top].position = safe.point([0.0, 1.0]);
        d[shade].position = margin;
        d[shade].size = vec2(screen.size().x, 46.0 + margin.y);
        d[groove].size.x = width;
        d[self.experience].size.x = width;
        d[self.clock].position = vec2(width / 2.0, -20.0);
        d[self.score].position = vec2(width - 8.0, -20.0);
        d[self.level].position = vec2(width - 8.0, -37.0);
        d[self.king].position = vec2(width / 2.0, king);
        d[self.king_health].position = vec2(width / 2.0 - 100.0, king);
    }

    /// Adds the button with which a player who has no keys pauses.
    pub fn add_pause_button(&self, d: &mut Director) -> Id {
        let button = d.add(self.top, Node::group().size([48.0, 48.0]).anchor([0.5, 0.5]).name("Pause"));
        d.add(button, Shape::rect([28.0, 28.0]).color(NIGHT).opacity(0.55));
        for x in [-4.0, 4.0] {
            d.add(button, Shape::rect([4.0, 14.0]).at([x, 0.0]));
        }
        layout::keep(d, button, move |d| d[button].position = vec2(d.safe_area().size().x - 24.0, -70.0));
        button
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
        let width = d.safe_area().size().x;
        let text = self.art.text(news, 2).color(color).at([width / 2.0, -110.0]);
        let label = d.add(self.top, if layout::is_upright(d) { text.wrap(width - 100.0) } else { text });
        d.run(
            label,
            move_by(2.4, [0.0, 30.0]).ease(Ease::QuadOut).with(delay(2.0).then(fade_out(0.4))).then(remove_self()),
        );
    }
}

//! Hearts, the clock, the score and the bar of experience.

use crate::art::{Art, Cell, GOLD, ICE, NIGHT, text};
use proscenium::prelude::*;

pub struct Hud {
    top: Id,
    hearts: Vec<Id<Sprite>>,
    clock: Id<Label>,
    score: Id<Label>,
    bar: Id<Shape>,
}

impl Hud {
    pub fn new(d: &mut Director, scene: Id<impl Sized>, art: &Art, hearts: u32) -> Self {
        let (top, screen) = (d.add(scene, Node::group().fixed_to_screen().z(1)), d.screen());
        let strip = || Shape::rect([screen.size().x, 4.0]).anchor([0.0, 1.0]).at(screen.point([0.0, 1.0]));
        d.add(top, strip().color(NIGHT));
        Self {
            top,
            bar: d.add(top, strip().color(ICE).scale([0.0, 1.0])),
            hearts: (0..hearts)
                .map(|heart| d.add(top, art.sprite(Cell::Heart).at([12.0 + heart as f32 * 13.0, 254.0])))
                .collect(),
            clock: d.add(top, text("", 16.0).at([240.0, 254.0])),
            score: d.add(top, text(0, 13.0).color(GOLD).anchor([1.0, 0.5]).at([472.0, 254.0])),
        }
    }

    pub fn show_hearts(&self, d: &mut Director, left: u32) {
        for (&heart, number) in self.hearts.iter().zip(0..) {
            d[heart].opacity = if number < left { 1.0 } else { 0.2 };
        }
    }

    pub fn show_time(&self, d: &mut Director, seconds: u32) {
        d.set_text(self.clock, format_args!("{}:{:02}", seconds / 60, seconds % 60));
    }

    pub fn show_score(&self, d: &mut Director, score: u32) {
        d.set_text(self.score, score);
    }

    pub fn show_experience(&self, d: &mut Director, fraction: f32) {
        d.stop_actions(self.bar);
        d.run(self.bar, scale_to(0.15, [fraction, 1.0]));
    }

    pub fn announce(&self, d: &mut Director, news: &str) {
        let label = d.add(self.top, text(news, 13.0).color(ICE).at([240.0, 165.0]));
        d.run(
            label,
            move_by(1.4, [0.0, 30.0]).ease(Ease::QuadOut).with(delay(1.0).then(fade_out(0.4))).then(remove_self()),
        );
    }
}

//! The best scores.

use super::art::{Art, GOLD, PALE};
use super::menus;
use proscenium::prelude::*;
use serde::{Deserialize, Serialize};

const KEPT: usize = 5;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub seconds: u32,
    pub level: u32,
    pub won: bool,
}

pub fn best(d: &Director) -> Vec<Score> {
    super::saved(d, "scores").unwrap_or_default()
}

/// Enters a score, and returns the best ones.
pub fn enter(d: &Director, score: Score) -> Vec<Score> {
    let mut scores = best(d);
    scores.push(score);
    scores.sort_by_key(|score| std::cmp::Reverse(score.points));
    scores.truncate(KEPT);
    super::save(d, "scores", &scores);
    scores
}

/// Shows the best scores over the title.
pub fn open(d: &mut Director) -> Result<()> {
    let (art, scores) = (d.load::<Art>("")?, best(d));
    d.transition(Transition::cross_fade(0.15));
    let scene = d.push_scene(|_, _| Ok(()))?;
    menus::curtain(d, scene);
    let panel = d.add(scene, Panel::new().gap(8.0).padding(18.0).pin([0.5, 0.5]));
    d.add(panel, art.text("Best scores", 3).color(GOLD));
    if scores.is_empty() {
        d.add(panel, art.text("No night has been played yet", 1).color(PALE));
    } else {
        table(d, panel, &art, &scores, None);
    }
    let row = d.add(panel, Panel::row().align(Align::Center));
    menus::buttons(d, row, &[("Back", menus::back)]);
    d.listen(scene, |_, d, control: &ControlDown| if control.name == "back" { menus::back(d) } else { Ok(()) });
    Ok(())
}

/// Adds a row for each score, with `latest` in gold.
pub fn table(d: &mut Director, parent: Id<Panel>, art: &Art, scores: &[Score], latest: Option<Score>) {
    let centered = d.add(parent, Panel::row().align(Align::Center));
    let rows = d.add(centered, Panel::column().gap(1.0));
    for (place, &score) in scores.iter().take(KEPT).enumerate() {
        let row = d.add(rows, Panel::row());
        let color = if Some(score) == latest { GOLD } else { PALE };
        let end = if score.won { "Dawn".into() } else { format!("{}:{:02}", score.seconds / 60, score.seconds % 60) };
        for (text, width) in [
            (format!("{}.", place + 1), 14.0),
            (score.points.to_string(), 50.0),
            (format!("Level {}", score.level), 64.0),
            (end, 44.0),
        ] {
            d.add(row, art.text(text, 1).color(color).align(Align::Right).wrap(width));
        }
    }
}

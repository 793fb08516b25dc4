//! The best scores.

use super::art::{Art, GOLD, PALE};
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

/// Adds a row for each score, with `latest` in gold.
pub fn table(d: &mut Director, parent: Id<Panel>, art: &Art, scores: &[Score], latest: Score) {
    let rows = d.add(parent, Panel::column().gap(1.0));
    for (place, &score) in scores.iter().take(KEPT).enumerate() {
        let row = d.add(rows, Panel::row());
        let color = if score == latest { GOLD } else { PALE };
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

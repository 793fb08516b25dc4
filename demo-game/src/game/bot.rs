//! A player that looks at the nodes and presses keys, as a person would.

use super::loot::Pickup;
use super::play::Play;
use super::swarm::Enemy;
use proscenium::prelude::*;

/// A bot that takes the first choice of every menu. Unless it `steers`, it then stands still.
pub fn bot(steers: bool) -> impl FnMut(&Director, &mut Vec<InputEvent>) {
    move |d, events| {
        if !d.frame_count().is_multiple_of(6) {
            return;
        }
        let play = d.scene().and_then(|scene| d.content::<Play>(d.cast(scene)?));
        let way = match play {
            Some(play) if steers => heading(d, d[play.keeper].position),
            _ => Vec2::ZERO,
        };
        let confirm = play.is_none() && d.frame_count() % 42 == 36;
        let arrows = [(Key::Left, -way.x), (Key::Right, way.x), (Key::Down, -way.y), (Key::Up, way.y)];
        for (key, down) in arrows.map(|(key, along)| (key, along > 0.38)).into_iter().chain([(Key::Enter, confirm)]) {
            if d.input().down(key) != down {
                events.push(if down { InputEvent::KeyDown(key) } else { InputEvent::KeyUp(key) });
            }
        }
    }
}

/// Away from enemies that are close, towards the nearest pickup, and a little towards the middle.
fn heading(d: &Director, keeper: Vec2) -> Vec2 {
    let gaps = d.each::<Enemy>().map(|(id, _)| (keeper - d[id].position, d[id].size.x / 14.0));
    let fear: Vec2 = gaps
        .filter(|(gap, size)| gap.length() < 40.0 + 20.0 * size)
        .map(|(gap, size)| gap * size * size * 900.0 / gap.length().max(4.0).powi(3))
        .sum();
    let near =
        d.each::<Pickup>().map(|(id, _)| d[id].position - keeper).min_by(|a, b| a.length().total_cmp(&b.length()));
    (fear + near.unwrap_or_default().normalize_or_zero() - keeper / 1100.0).normalize_or_zero()
}

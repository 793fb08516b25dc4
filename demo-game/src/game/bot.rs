//! A player that looks at the nodes and presses keys, as a person would.

use super::loot::Pickup;
use super::moor::{KEEPER, Moor, cell_at, middle};
use super::play::Play;
use super::swarm::{Enemy, girth};
use proscenium::math;
use proscenium::prelude::*;

/// Hands the game to the bot. The game's saves must be in memory.
pub fn hand_to_bot(d: &mut Director, steers: bool) {
    // A recording holds the saves that were read, so its replay knows this too, with no bot and no flag.
    super::save(d, "bot", &true);
    d.set_bot(bot(steers));
}

pub fn is_playing(d: &Director) -> bool {
    super::saved(d, "bot").unwrap_or(false)
}

/// A bot that takes the first choice of every menu. Unless it `steers`, it then stands still.
fn bot(steers: bool) -> impl FnMut(&Director, &mut Vec<InputEvent>) {
    move |d, events| {
        if !d.frame_count().is_multiple_of(6) {
            return;
        }
        let play = d.scene().and_then(|scene| d.content::<Play>(d.cast(scene)?));
        let way = match play {
            Some(play) if steers => around(&play.moor, d[play.keeper.body].position, heading(d, play)),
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

/// Away from enemies and walls that are close, towards the nearest pickup or cold brazier, and a little towards the middle.
fn heading(d: &Director, play: &Play) -> Vec2 {
    let keeper = d[play.keeper.body].position;
    let gaps = d.each::<Enemy>().map(|(id, _)| (keeper - d[id].position, girth(&d[id]) / 14.0));
    let fear: Vec2 = gaps
        .filter(|(gap, size)| gap.length() < 40.0 + 20.0 * size)
        .map(|(gap, size)| gap * size * size * 900.0 / math::powi(gap.length().max(4.0), 3))
        .sum();
    let braziers = play.braziers.cold(d).filter(|at| at.distance(keeper) < 100.0);
    let prizes = d.each::<Pickup>().map(|(id, _)| d[id].position).chain(braziers);
    let near = prizes.map(|at| at - keeper).min_by(|a, b| a.length().total_cmp(&b.length()));
    let home = (play.moor.fence.center() - keeper) / 1100.0;
    let cells = (0..49).map(|cell| cell_at(keeper) + IVec2::new(cell % 7, cell / 7) - 3);
    let walls = cells.filter(|&cell| play.moor.is_taken(cell)).map(|cell| keeper - middle(cell));
    let unease: Vec2 = walls.map(|gap| gap * 200.0 / math::powi(gap.length().max(8.0), 3)).sum();
    (fear + unease + near.unwrap_or_default().normalize_or_zero() + home).normalize_or_zero()
}

/// The least turn from `way` that has nothing just ahead.
fn around(moor: &Moor, keeper: Vec2, way: Vec2) -> Vec2 {
    let turns = [0.0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8].map(|turn| Vec2::from_angle(turn).rotate(way));
    turns.into_iter().find(|&way| moor.has_room(keeper + way * 9.0, KEEPER - 1.0)).unwrap_or(way)
}

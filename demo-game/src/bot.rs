//! A player that looks at the nodes and presses keys, as a person would.

use crate::play::{Gem, Play};
use crate::swarm::Enemy;
use proscenium::prelude::*;

pub struct Bot;
impl Behavior for Bot {}

impl Bot {
    pub fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        d.schedule(me, Timer::every(0.1), |_, d| {
            let way = game(d).map_or(Vec2::ZERO, |play| heading(d, d[play.hero].position));
            for (key, along) in [(Key::Left, -way.x), (Key::Right, way.x), (Key::Down, -way.y), (Key::Up, way.y)] {
                hold(d, key, along > 0.38);
            }
        });
        d.schedule(me, Timer::every(0.5), |_, d| hold(d, Key::Enter, game(d).is_none() && !d.input().down(Key::Enter)));
        Ok(Self)
    }
}

fn game(d: &Director) -> Option<&Play> {
    d.content(d.cast(d.scene()?)?)
}

fn hold(d: &mut Director, key: Key, down: bool) {
    if d.input().down(key) != down {
        d.feed(if down { InputEvent::KeyDown(key) } else { InputEvent::KeyUp(key) });
    }
}

/// Away from enemies that are close, towards the nearest gem, and a little towards the middle.
fn heading(d: &Director, hero: Vec2) -> Vec2 {
    let gaps = d.each::<Enemy>().map(|(id, _)| hero - d[id].position).filter(|gap| gap.length() < 60.0);
    let fear: Vec2 = gaps.map(|gap| gap * 900.0 / gap.length().max(4.0).powi(3)).sum();
    let gem = d.each::<Gem>().map(|(id, _)| d[id].position - hero).min_by(|a, b| a.length().total_cmp(&b.length()));
    (fear + gem.unwrap_or_default().normalize_or_zero() - hero / 700.0).normalize_or_zero()
}

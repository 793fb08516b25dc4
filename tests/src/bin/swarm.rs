//! `swarm COUNT` is a game that moves that many specks with `in_parallel`, and prints how many threads did so.

use proscenium::prelude::*;
use proscenium_tests::desktop::wait_for;
use std::collections::HashSet;
use std::sync::Mutex;
use std::thread;

fn main() -> Result<()> {
    let count: usize = std::env::args().nth(1).and_then(|count| count.parse().ok()).ok_or("usage: swarm COUNT")?;
    App::new("Swarm").run(move |d, me| {
        let (mut specks, marker) = (vec![0u32; count], d.add(me, Node::group()));
        d.schedule_update(me, move |_, d, _| {
            let (wind, threads) = (d.random(1.0..1000.0) as u32, Mutex::new(HashSet::new()));
            let seen = || threads.lock().expect("no thread panics");
            in_parallel(&mut specks, |start, piece| {
                seen().insert(thread::current().id());
                if piece.len() < count {
                    // On a busy machine, one thread could otherwise take every piece.
                    wait_for("a second thread", || (seen().len() > 1).then_some(()));
                }
                for (number, speck) in (start as u32..).zip(piece) {
                    *speck = speck.wrapping_add(number ^ wind);
                }
            });
            // This brings every speck, in order, into the hash that a replay checks.
            let digest = specks.iter().fold(0u32, |digest, &speck| digest.rotate_left(5).wrapping_add(speck));
            d[marker].position = vec2((digest >> 16) as f32, (digest & 0xffff) as f32);
            println!("{}", seen().len());
        });
        Ok(())
    })
}

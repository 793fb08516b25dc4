//! Ruins, stones, trees and braziers, and those who go round them.

use crate::game::kinds::Kind;
use crate::game::loot::Pickup;
use crate::game::moor::{KEEPER, Moor, cell_at, middle};
use crate::game::swarm::{self, Enemy, Swarm};
use crate::{game, night, title};
use proscenium::prelude::*;
use std::collections::HashSet;
use std::rc::Rc;

fn moor(d: &Director) -> Result<Moor> {
    Moor::new(&d.load("moor.tmx")?)
}

fn cells() -> impl Iterator<Item = IVec2> {
    (0..113).flat_map(|y| (0..113).map(move |x| IVec2::new(x, y)))
}

/// The middle one of three cells of wall that run from west to east.
fn wall(moor: &Moor) -> IVec2 {
    cells().find(|&cell| (-1..=1).all(|x| moor.is_taken(cell + IVec2::X * x))).expect("the moor has a ruin")
}

#[test]
fn a_wall_stops_the_keeper_even_in_a_long_frame_and_he_slides_along_it() -> Result<()> {
    let (mut game, _, keeper) = night()?;
    let wall = middle(wall(&moor(&game)?));
    game[keeper].position = wall - vec2(16.0, 20.0);
    game.hold(Key::Up)?;
    for _ in 0..3 {
        game.step(0.25)?;
    }
    assert!(game[keeper].position.abs_diff_eq(wall - vec2(16.0, 8.0 + KEEPER), 0.01));
    game.hold(Key::Right)?;
    game.seconds(0.5)?;
    let moved = game[keeper].position - wall;
    assert!(moved.x > 9.0 && (moved.y + 8.0 + KEEPER).abs() < 0.01, "{moved}");
    Ok(())
}

#[test]
fn the_keeper_can_walk_to_every_open_cell() -> Result<()> {
    let moor = moor(&*title()?)?;
    let is_open = |cell: IVec2| moor.fence.contains(middle(cell)) && moor.has_room(middle(cell), KEEPER - 1.0);
    let (mut reached, mut waiting) = (HashSet::new(), vec![cell_at(moor.fence.center())]);
    while let Some(cell) = waiting.pop() {
        if is_open(cell) && reached.insert(cell) {
            waiting.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
        }
    }
    assert_eq!(reached.len(), cells().filter(|&cell| is_open(cell)).count());
    Ok(())
}

#[test]
fn loot_falls_where_the_keeper_can_stand() -> Result<()> {
    let (mut game, play, _) = night()?;
    let moor = moor(&game)?;
    let places: Vec<Vec2> = cells().filter(|&cell| moor.is_taken(cell)).map(middle).collect();
    assert!(places.len() > 500 && places.iter().all(|&at| moor.has_room(moor.within_reach(at), KEEPER)));
    game.send(play, move |play, d| {
        for at in [places[0], vec2(-200.0, 900.0)] {
            play.loot.drop(d, at, 1);
        }
    });
    game.seconds(0.5)?;
    let loot: Vec<Vec2> = game.each::<Pickup>().map(|(id, _)| game[id].position).collect();
    assert!(loot.len() == 2 && loot.iter().all(|&at| moor.fence.grow(0.1).contains(at) && moor.has_room(at, KEEPER)));
    Ok(())
}

#[test]
fn every_kind_of_enemy_finds_the_keeper_from_inside_or_behind_anything_and_is_never_in_a_wall() -> Result<()> {
    let mut game = game::app().test(|_, _: Id<()>| Ok(()))?;
    let (moor, scene) = (Rc::new(moor(&game)?), game.scene().ok_or("no scene")?);
    let mut swarm = Swarm::new(&game.load("")?, scene, moor.clone())?;
    let taken: Vec<IVec2> = cells().filter(|&cell| moor.is_taken(cell)).collect();
    let kinds = [Kind::Slime, Kind::Bat, Kind::Skull, Kind::Wisp, Kind::Mite, Kind::King];
    for &hiding_place in taken.iter().step_by(5) {
        let keeper = moor.slide(moor.open_place(middle(hiding_place)), vec2(3.0, 3.0), KEEPER);
        let near = taken.iter().map(|&cell| middle(cell)).filter(|at| at.distance(keeper) < 180.0);
        for (at, &kind) in near.zip(kinds.iter().cycle()) {
            swarm.add(&mut game, kind, at, 1.0);
        }
        for _ in 0..30 * 30 {
            swarm.advance(&mut game, keeper, 1.0 / 30.0)?;
            for enemy in game.each::<Enemy>().map(|(id, _)| id).collect::<Vec<_>>() {
                let at = game[enemy].position;
                assert!(moor.has_room(at, swarm::RADIUS - 1.0), "an enemy is in a wall at {at}");
                if at.distance(keeper) < 6.0 {
                    game.remove(enemy);
                }
            }
        }
        let stuck: Vec<Vec2> = game.each::<Enemy>().map(|(id, _)| game[id].position).collect();
        assert!(stuck.is_empty(), "{stuck:?} never came to {keeper}");
    }
    Ok(())
}

#[test]
fn a_brazier_catches_once_throws_enemies_back_and_sends_in_gems() -> Result<()> {
    let (mut game, play, keeper) = night()?;
    let start = game[keeper].position;
    let cold = |d: &Director| d.content(play).map_or(Vec::new(), |play| play.braziers.cold(d).collect());
    let before = cold(&game);
    let brazier = *before.iter().find(|at| at.distance(start) < 60.0).ok_or("no brazier is by the start")?;
    game.send(play, move |play, d| {
        play.loot.drop(d, brazier - vec2(140.0, 0.0), 1);
        play.swarm.add(d, Kind::Slime, brazier - vec2(0.0, 40.0), 50.0);
    });
    game.frames(1)?;
    let slime = game.each::<Enemy>().find(|(_, enemy)| enemy.health > 100).ok_or("no slime")?.0;
    assert!(game.node("flame").is_err());
    game[keeper].position = brazier - vec2(15.0, 0.0);
    game.seconds(0.8)?;
    assert!(game.node("flame").is_ok() && cold(&game).len() == before.len() - 1);
    assert!(game[slime].position.distance(brazier) > 60.0 && game.each::<Pickup>().next().is_none());
    assert!(crate::shows(&game, "\"250\""));
    Ok(())
}

//! What lights the moor, and that its quality is only a matter of the picture.

use crate::game::lights::{Landscape, SUNRISE};
use crate::game::moor::{Moor, cell_at, middle};
use crate::{game, night, title};
use proscenium::prelude::*;

fn brightness(game: &mut Tester, at: Vec2) -> f32 {
    let scene = game.scenes()[0];
    let light = game.light_at(scene, at);
    light.r + light.g + light.b
}

/// The middle of the first standing stone to the west of a point, two cells to the north.
fn stone_by(game: &Tester, start: Vec2) -> Result<Vec2> {
    let moor = Moor::new(&game.load("moor.tmx")?)?;
    let mut cells = (0..8).map(|x| cell_at(start) + IVec2::new(-x, 2));
    Ok(middle(cells.find(|&cell| moor.is_taken(cell)).ok_or("no stone is by the start")?))
}

#[test]
fn the_lantern_goes_with_the_keeper_and_a_stone_shades_what_is_behind_it() -> Result<()> {
    let (mut game, _, keeper) = night()?;
    let stone = stone_by(&game, game[keeper].position)?;
    game[keeper].position = stone + vec2(20.0, 0.0);
    game.frames(1)?;
    let [open, behind, far] = [70.0, -30.0, -300.0].map(|x| brightness(&mut game, stone + vec2(x, 0.0)));
    assert!(open > far * 2.0 && behind == far, "{open} {behind} {far}");
    Ok(())
}

#[test]
fn a_brazier_that_is_lit_shines_on_after_the_keeper_has_left() -> Result<()> {
    let (mut game, _, keeper) = night()?;
    let brazier = game[game.node("brazier")?].position;
    let dark = brightness(&mut game, brazier + 30.0);
    for away in [vec2(0.0, -15.0), vec2(0.0, -400.0)] {
        game[keeper].position = brazier + away;
        game.seconds(0.5)?;
    }
    assert!(brightness(&mut game, brazier + 30.0) > dark * 1.5);
    Ok(())
}

#[test]
fn the_sun_rises_in_the_east_and_throws_long_shadows() -> Result<()> {
    let mut game = game::app().test(|d, me: Id<()>| {
        Landscape::new(d, me, &d.load("")?)?.sunrise(d, 1.0);
        Ok(())
    })?;
    let start = game.load::<TiledMap>("moor.tmx")?.bounds().center();
    let (stone, sun) = (stone_by(&game, start)?, game.node("sun")?);
    let night = brightness(&mut game, start);
    game.seconds(SUNRISE + 2.0)?;
    let way = Vec2::from_angle(game[sun].rotation);
    let [before, behind] = [-15.0, 80.0].map(|along| brightness(&mut game, stone + way * along));
    assert!(way.x < -0.7 && night < behind && behind * 2.0 < before, "{night} {behind} {before}");
    Ok(())
}

#[test]
fn quality_changes_the_picture_and_never_the_game() -> Result<()> {
    let (mut hashes, mut pictures) = (Vec::new(), Vec::new());
    for quality in [Quality::Low, Quality::Medium, Quality::High, Quality::Auto] {
        let mut game = title()?;
        game.set_quality(quality);
        game::hand_to_bot(&mut game, true);
        let mut run = Vec::new();
        for _ in 0..3 {
            game.screenshot()?;
            game.seconds(12.0)?;
            run.push(game.state_hash());
        }
        hashes.push(run);
        pictures.push(game.screenshot()?);
    }
    assert!(hashes.iter().all(|run| *run == hashes[0]), "{hashes:?}");
    assert!(pictures[0] != pictures[1] && pictures[1] != pictures[2]);
    Ok(())
}

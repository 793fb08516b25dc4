//! Plays the game to its end with the keys.

use super::quest::{Item, Quest, Stage};
use super::room::Room;
use super::skull::Skull;
use super::{RADIUS, app, begin};
use proscenium::prelude::*;
use std::path::Path;

const ARROWS: [(Key, Vec2); 4] =
    [(Key::Left, Vec2::NEG_X), (Key::Right, Vec2::X), (Key::Down, Vec2::NEG_Y), (Key::Up, Vec2::Y)];

fn start(saves: &Path) -> Result<Tester> {
    let files = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/assets"));
    app().files(files).saves(Saves::folder(saves)).test(begin)
}

fn room(d: &Director) -> Result<&Room> {
    Ok(d.scene().and_then(|scene| d.content(d.cast::<Room>(scene)?)).ok_or("no room is running")?)
}

fn place_of(game: &Tester, name: &str) -> Result<Vec2> {
    Ok(game[game.node(name)?].position)
}

fn door(game: &Tester) -> Result<Vec2> {
    let mut maps = game.each::<TileMap>().filter(|&(map, _)| game.is_running(map));
    let door = maps.find_map(|(_, map)| map.map().objects().find(|object| object.class == "door"));
    Ok(door.ok_or("the room has no door")?.bounds().center())
}

/// Holds, for a frame, the arrows that lead towards a point.
fn step_towards(game: &mut Tester, goal: Vec2) -> Result<()> {
    let here = place_of(game, "hero")?;
    let mut route = room(game)?.grid.agent(RADIUS).path_towards(here, goal).ok_or("there is no way")?;
    let way = route.steer(here, 4.0, 1.0).normalize_or_zero();
    for (key, direction) in ARROWS {
        game.feed(if way.dot(direction) > 0.38 { InputEvent::KeyDown(key) } else { InputEvent::KeyUp(key) });
    }
    game.frames(1)
}

fn let_go(game: &mut Tester) -> Result<()> {
    ARROWS.into_iter().try_for_each(|(key, _)| game.release(key))
}

/// Walks towards `goal`, and presses Space now and then within `reach` of it, until `done`.
fn pursue(
    game: &mut Tester,
    reach: f32,
    goal: impl Fn(&Tester) -> Result<Vec2>,
    done: impl Fn(&Tester) -> bool,
) -> Result<()> {
    for frame in 0..3000 {
        if done(game) {
            game.seconds(0.1)?;
            return game.until(1.0, |d| !d.in_transition());
        }
        // Space hurries a line along, and then takes the first answer.
        if game.focused().is_some() {
            let_go(game)?;
            game.press(Key::Space)?;
            continue;
        }
        let goal = goal(game)?;
        step_towards(game, goal)?;
        if frame % 4 == 0 && !done(game) && place_of(game, "hero")?.distance(goal) < reach {
            game.press(Key::Space)?;
        }
    }
    Err(format!("the hero got no further than {}", place_of(game, "hero")?).into())
}

fn nearest_skull(game: &Tester) -> Result<Vec2> {
    let here = place_of(game, "hero")?;
    let places = game.each::<Skull>().map(|(skull, _)| game[skull].position);
    Ok(places.min_by(|a, b| a.distance(here).total_cmp(&b.distance(here))).ok_or("no skull is left")?)
}

#[test]
fn the_quest_can_be_played_to_its_end_with_a_restart_on_the_way() -> Result<()> {
    let saves = tempfile::tempdir()?;
    let is_at = |stage: Stage| move |game: &Tester| game.global::<Quest>().stage == stage;
    let is_in = |room: &'static str| move |game: &Tester| game.global::<Quest>().room.as_deref() == Some(room);
    let villager = |game: &Tester| place_of(game, "villager");

    let mut game = start(saves.path())?;
    pursue(&mut game, 14.0, villager, is_at(Stage::Seeking))?;
    assert_eq!(game.global::<Quest>().bag[0], Some(Item::Potion));
    pursue(&mut game, 0.0, door, is_in("crypt"))?;
    assert_eq!(game.each::<Skull>().count(), 3);
    pursue(&mut game, 25.0, nearest_skull, |game| game.each::<Skull>().count() == 0)?;
    pursue(&mut game, 0.0, |game| place_of(game, "flame"), is_at(Stage::Carrying))?;

    let mut game = start(saves.path())?;
    assert!(is_at(Stage::Carrying)(&game) && game.node("flame").is_err());
    pursue(&mut game, 0.0, door, is_in("village"))?;
    pursue(&mut game, 14.0, villager, is_at(Stage::Done))?;
    assert!(game.tree().contains("The end"), "{}", game.tree());
    Ok(())
}

#[test]
fn the_sword_comes_out_on_the_frame_of_the_blow_and_the_hero_walks_on_afterwards() -> Result<()> {
    let saves = tempfile::tempdir()?;
    let mut game = start(saves.path())?;
    let hero = room(&game)?.hero;
    let sword = game.children(hero).find_map(|child| game.cast::<Shape>(child)).ok_or("the hero has no sword")?;
    let shown = |d: &Director| d.playing(hero).map(|playing| (playing.name.to_owned(), playing.frame));
    game.feed(InputEvent::KeyDown(Key::Left));
    game.until(1.0, |d| d.each::<Emitter>().any(|(_, dust)| dust.count() > 0))?;
    game.press(Key::Space)?;
    assert_eq!((shown(&game), game[sword].visible), (Some(("swing".into(), 0)), false));
    game.until(1.0, |d| d[sword].visible)?;
    assert_eq!(shown(&game), Some(("swing".into(), 1)));
    game.until(0.2, |d| shown(d).is_some_and(|(name, _)| name == "walk"))
}

#[test]
fn skulls_find_their_way_round_the_walls_to_a_hero_who_waits() -> Result<()> {
    let saves = tempfile::tempdir()?;
    let mut game = start(saves.path())?;
    pursue(&mut game, 0.0, door, |game| game.global::<Quest>().room.is_some())?;
    let_go(&mut game)?;
    let hero = room(&game)?.hero;
    game.until(12.0, |d| d.each::<Skull>().all(|(skull, _)| d[skull].position.y < 100.0))?;
    game.until(12.0, |d| d.content(hero).is_some_and(|hero| hero.hearts == 0))?;
    game.until(1.0, |d| room(d).is_ok_and(|room| room.hero != hero))
}

#[test]
fn a_potion_is_moved_in_the_bag_by_a_finger_and_drunk_by_the_keys() -> Result<()> {
    let saves = tempfile::tempdir()?;
    let mut game = start(saves.path())?;
    pursue(&mut game, 14.0, |game| place_of(game, "villager"), |game| game.global::<Quest>().stage == Stage::Seeking)?;
    game.press(Key::I)?;
    game.seconds(0.2)?;
    let potion = |game: &Tester| game.widgets().into_iter().find(|widget| widget.name.contains("potion"));
    let from = potion(&game).ok_or("the bag has no potion")?.bounds.center();
    game.drag(from, from + vec2(34.0, -34.0), 0.3)?;
    assert_eq!(game.global::<Quest>().bag[4], Some(Item::Potion));

    game.seconds(0.5)?;
    let spot = potion(&game).ok_or("the potion has gone")?.id;
    game.focus(spot);
    for key in [Key::Enter, Key::Left, Key::Left, Key::Left, Key::Enter] {
        game.press(key)?;
    }
    assert_eq!(game.global::<Quest>().bag, [None; 6]);
    Ok(())
}

#[test]
fn the_cave_is_dark_but_for_the_lantern_and_lets_the_hero_out_where_he_went_in() -> Result<()> {
    let saves = tempfile::tempdir()?;
    let is_in = |room: &'static str| move |game: &Tester| game.global::<Quest>().room.as_deref() == Some(room);
    let mouth = vec2(264.0, 8.0);
    let mut game = start(saves.path())?;
    pursue(&mut game, 0.0, |_| Ok(mouth), is_in("cave"))?;
    let (hero, here) = (room(&game)?.hero, place_of(&game, "hero")?);
    assert!(game.light_at(hero, here - vec2(0.0, 10.0)).r > 1.0);
    assert!(game.light_at(hero, [150.0, 60.0]).r < 0.2);
    pursue(&mut game, 0.0, door, is_in("village"))?;
    assert!(place_of(&game, "hero")?.distance(mouth) < 80.0);
    Ok(())
}

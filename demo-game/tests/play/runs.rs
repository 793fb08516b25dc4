//! Whole nights, and what they cost.

use crate::common::{demo, summary};
use crate::{choose, game, title};
use allocation_counter::measure;
use proscenium::prelude::*;
use std::{cell::Cell, rc::Rc};

#[test]
fn over_ten_seeds_the_bot_wins_and_loses_and_each_run_gives_back_its_nodes_and_memory() -> Result<()> {
    let (mut game, result) = (title()?, Rc::new(Cell::new(None)));
    let (top, heard, nodes) = (game.notification_node(), result.clone(), game.stats().nodes);
    game.listen(top, move |_, _, ended: &game::Ended| heard.set(Some(ended.won)));
    let mut run = |seed: u64| -> Result<()> {
        game.set_seed(seed);
        game::hand_to_bot(&mut game, true);
        game.until(600.0, |_| result.get().is_some())?;
        game.set_bot(|_, _| {});
        game.feed(InputEvent::Focus(false));
        choose(&mut game, "Title")?;
        game.seconds(30.0)?;
        // The test kit keeps the name of each sound until it is asked.
        assert!(game.sounds().len() > 100);
        assert_eq!(game.stats().nodes, nodes);
        Ok(())
    };
    let runs: Vec<(i64, bool)> =
        (1..=10).map(|seed| (measure(|| run(seed).unwrap()).bytes_current, result.take().unwrap())).collect();
    println!("bytes gained, and whether it won: {runs:?}");
    assert!(runs.iter().any(|run| !run.1));
    // Buffers grow in a night that is busier than those before, but a leak would show in every whole night.
    let least = runs.iter().filter(|run| run.1).map(|run| run.0).min().expect("the bot can win");
    assert!(least < 50_000 && runs[1..].iter().map(|run| run.0).sum::<i64>() < 4_000_000);
    assert!(game.tree().contains("· Best"));
    Ok(())
}

#[test]
fn a_seed_repeats_its_game_with_no_gpu_and_another_does_not() {
    let play = |seed: u32| {
        summary(demo(&format!("--headless --autoplay --frames 2400 --seed {seed}")).env("WGPU_BACKEND", "none"))
    };
    let first = play(1);
    assert!(first["frames"] == 2400 && first["score"].as_u64() > Some(100), "{first}");
    assert!(first == play(1) && first["state_hash"] != play(2)["state_hash"]);
}

#[test]
fn without_a_frame_count_a_headless_run_is_one_game() {
    assert_eq!(summary(&mut demo("--headless --seed 1"))["losses"], 1);
    assert_eq!(summary(&mut demo("--headless --frames 0"))["frames"], 0);
}

#[test]
fn a_gamepad_or_the_mouse_is_enough_to_play() -> Result<()> {
    let mut game = title()?;
    game.press(PadButton::South)?;
    game.seconds(1.0)?;
    let keeper = game.node("keeper")?;
    let start = game[keeper].position;
    game.feed(InputEvent::PadStick(0, Stick::Left, Vec2::Y));
    game.until(1.0, |d| d[keeper].position.y > start.y + 20.0)?;
    game.feed(InputEvent::PadStick(0, Stick::Left, Vec2::ZERO));
    game.press(PadButton::Start)?;
    choose(&mut game, "Resume")?;
    game.feed(InputEvent::MouseMove(vec2(600.0, 180.0)));
    game.hold(MouseButton::Left)?;
    game.until(1.0, |d| d[keeper].position.x > start.x + 20.0)?;
    assert!(game.sounds().contains(&"night.wav".into()));
    Ok(())
}

#[test]
fn steady_frames_allocate_nothing() -> Result<()> {
    let mut game = title()?;
    let quiet_frames =
        |game: &mut Tester| (0..600).filter(|_| measure(|| game.frames(1).unwrap()).count_total == 0).count();
    game.seconds(40.0)?;
    assert_eq!(quiet_frames(&mut game), 600);
    choose(&mut game, "Play")?;
    // In the other frames an enemy comes, a weapon fires or a number changes.
    assert!(quiet_frames(&mut game) > 450);
    Ok(())
}

#[test]
fn losing_the_gpu_in_the_middle_of_a_run_changes_nothing() -> Result<()> {
    let mut game = title()?;
    game::hand_to_bot(&mut game, true);
    game.seconds(45.0)?;
    let before = game.screenshot()?;
    game.lose_gpu();
    assert!(game.screenshot()? == before && game.stats().quads_sent > 1000);
    game.seconds(1.0)
}

//! The scenes around the game: title, pause and game over.

use crate::art::{Art, BLOOD, Cell, GOLD, NIGHT, PALE, glow, text};
use crate::controls::GAMEPAD_HINT;
use crate::play::{NIGHT_LENGTH, Play};
use crate::session::{GameEnded, Quit, Session};
use proscenium::prelude::*;
use std::f32::consts::TAU;

const MIDDLE: f32 = 240.0;

fn prompt(d: &mut Director, scene: Id<impl Sized>, words: &str, y: f32) {
    let label = d.add(scene, text(words, 13.0).at([MIDDLE, y]));
    d.run(label, fade_to(0.7, 0.45).then(fade_in(0.7)).ease(Ease::SineInOut).forever());
}

/// Dims the game, which shows through.
fn curtain(d: &mut Director, scene: Id<impl Sized + 'static>) {
    d.show_scene_beneath(scene);
    d.add(scene, Shape::rect(d.screen().size()).at(d.screen().center()).color(NIGHT).opacity(0.7));
}

fn start_game(d: &mut Director) -> Result<()> {
    d.transition(Transition::fade(0.5, NIGHT));
    d.run_scene(Play::new).map(drop)
}

fn back_to_title(d: &mut Director) -> Result<()> {
    d.transition(Transition::slide(0.4, Side::Top));
    d.run_scene(Title::new).map(drop)
}

pub struct Title;
impl Behavior for Title {}

impl Title {
    pub fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let (art, camp) = (Art::load(d)?, vec2(MIDDLE, 135.0));
        d.add(me, art.ground(d.screen()));
        let light = d.add(me, glow(70.0).at(camp));
        d.run(light, fade_to(0.9, 0.7).then(fade_in(0.9)).forever());
        let hero = d.add(me, art.sprite(Cell::Hero).at(camp).scale(2.0));
        d.run(hero, art.walk(Cell::Hero, 0.4));
        for (place, cell) in [Cell::Slime, Cell::Bat, Cell::Skull].into_iter().cycle().take(12).enumerate() {
            let ring = move |turn: f32| camp + Vec2::from_angle((turn + place as f32 / 12.0) * TAU) * vec2(130.0, 42.0);
            let prowler = d.add(me, art.sprite(cell).at(ring(0.0)));
            d.run(prowler, art.walk(cell, 0.25));
            d.run(
                prowler,
                tween(prowler, 24.0, 0.0, 1.0, move |_, d, turn| d[prowler].position = ring(turn)).forever(),
            );
        }
        let name = d.add(me, text("LAST LIGHT", 40.0).color(GOLD).at([MIDDLE, 300.0]));
        d.run(name, move_to(0.8, [MIDDLE, 228.0]).ease(Ease::BounceOut));
        d.add(
            me,
            text(format!("Keep the light for {NIGHT_LENGTH} seconds, until dawn"), 11.0)
                .color(PALE)
                .at([MIDDLE, 198.0]),
        );
        prompt(d, me, "Press Enter to play", 66.0);
        let help = format!("Move with WASD, the arrows or the mouse  ·  Esc pauses  ·  F3 shows stats\n{GAMEPAD_HINT}");
        d.add(me, text(help, 9.0).color(PALE).at([MIDDLE, 28.0]));
        d.listen(me, |_, d, control: &ControlDown| {
            match control.name.as_str() {
                "confirm" => start_game(d)?,
                "pause" | "quit" => d.emit(Quit),
                _ => {}
            }
            Ok(())
        });
        Ok(Self)
    }
}

pub struct Pause;
impl Behavior for Pause {}

impl Pause {
    pub fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        curtain(d, me);
        d.add(me, text("Paused", 32.0).color(GOLD).at([MIDDLE, 170.0]));
        prompt(d, me, "Esc goes on  ·  Q gives up", 100.0);
        d.listen(me, |_, d, control: &ControlDown| {
            match control.name.as_str() {
                "pause" | "confirm" => d.pop_scene(),
                "quit" => back_to_title(d)?,
                _ => {}
            }
            Ok(())
        });
        Ok(Self)
    }
}

pub struct GameOver;

impl Behavior for GameOver {
    fn on_enter_finished(&mut self, d: &mut Director) -> Result<()> {
        d.emit(GameEnded);
        Ok(())
    }
}

impl GameOver {
    pub fn show(d: &mut Director, won: bool, score: u32) -> Result<()> {
        d.transition(Transition::cross_fade(0.8));
        let scene = d.push_scene(|_, _| Ok(Self))?;
        curtain(d, scene);
        let (verdict, color) = if won { ("Dawn breaks", GOLD) } else { ("The light goes out", BLOOD) };
        d.add(scene, text(verdict, 32.0).color(color).at([MIDDLE, 190.0]));
        d.add(scene, text(format!("Score {score}  ·  Best {}", Session::best(d).max(score)), 16.0).at([MIDDLE, 155.0]));
        prompt(d, scene, "Enter plays again  ·  Esc goes to the title", 90.0);
        d.listen(scene, |_, d, control: &ControlDown| match control.name.as_str() {
            "confirm" => start_game(d),
            "pause" | "quit" => back_to_title(d),
            _ => Ok(()),
        });
        Ok(())
    }
}

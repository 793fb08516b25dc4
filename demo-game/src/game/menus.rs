//! The menus that cover the game.

use super::art::{Art, BLOOD, GOLD, NIGHT};
use super::play::Play;
use super::scores::{self, Score};
use super::swarm::Enemy;
use super::title::Title;
use super::{Ended, layout, music, settings};
use proscenium::prelude::*;

/// A button's text, which is also its node's name, and what it does.
pub type Entry = (&'static str, fn(&mut Director) -> Result<()>);

/// Adds buttons, and gives the first the focus.
pub fn buttons(d: &mut Director, parent: Id<Panel>, entries: &[Entry]) {
    for (place, &(text, act)) in entries.iter().enumerate() {
        let button = d.add(parent, Button::new(text).name(text).size([124.0, 0.0]));
        d.on_click(button, button, move |_, d| act(d));
        if place == 0 {
            d.focus(button);
        }
    }
}

/// Lets the scene beneath show through, dimly.
pub fn curtain(d: &mut Director, scene: Id<impl Sized>) {
    d.show_scene_beneath(scene);
    let curtain = d.add(scene, Shape::rect(d.screen().size()).color(NIGHT).opacity(0.65));
    layout::keep(d, curtain, move |d| {
        d[curtain].size = d.screen().size();
        d[curtain].position = d.screen().center();
    });
}

/// Asks before something is thrown away. The first answer keeps it and has the focus, and the second does `act`.
pub fn confirm(
    d: &mut Director,
    scene: Id<impl Sized>,
    question: &str,
    answers: [&str; 2],
    act: impl Fn(&mut Director) -> Result<()> + 'static,
) {
    let dialog = d.add(scene, Dialog::new(question, answers).name("question"));
    d.listen_to(
        dialog,
        scene.untyped(),
        move |_, d, answer: &Answered| if answer.choice == Some(1) { act(d) } else { Ok(()) },
    );
}

pub fn back(d: &mut Director) -> Result<()> {
    d.pop_scene();
    Ok(())
}

pub fn start_run(d: &mut Director) -> Result<()> {
    d.transition(Transition::fade(0.6, NIGHT));
    d.run_scene(Play::new).map(drop)
}

fn back_to_title(d: &mut Director) -> Result<()> {
    d.transition(Transition::slide(0.5, Side::Top));
    d.run_scene(Title::new).map(drop)
}

fn give_up(d: &mut Director) -> Result<()> {
    if let Some(menu) = d.scene() {
        confirm(d, menu, "Give up this night? Its score is lost.", ["Not yet", "Give up"], back_to_title);
    }
    Ok(())
}

struct Pause;
impl Behavior for Pause {}

pub fn pause(d: &mut Director) -> Result<()> {
    let art = d.load::<Art>("")?;
    let scene = d.push_scene(|_, _| Ok(Pause))?;
    curtain(d, scene);
    let panel = d.add(scene, Panel::new().pin([0.5, 0.5]));
    d.add(panel, art.text("Paused", 3).color(GOLD));
    buttons(d, panel, &[("Resume", back), ("Settings", settings::open), ("Give up", give_up)]);
    d.listen(scene, |_, d, control: &ControlDown| {
        if matches!(&*control.name, "pause" | "back") {
            d.pop_scene()
        }
    });
    Ok(())
}

struct GameOver(Score);
impl Behavior for GameOver {
    fn on_enter_finished(&mut self, d: &mut Director) -> Result<()> {
        d.emit(Ended { won: self.0.won });
        Ok(())
    }
}

pub fn game_over(d: &mut Director, score: Score) -> Result<()> {
    d.transition(Transition::cross_fade(1.2));
    let art = d.load::<Art>("")?;
    let scene = d.push_scene(|_, _| Ok(GameOver(score)))?;
    let (verdict, color, jingle) =
        if score.won { ("Dawn breaks", GOLD, music::WIN) } else { ("The light goes out", BLOOD, music::LOSE) };
    music::stop(d, 0.6);
    music::play_sting(d, jingle)?;
    if score.won {
        // The sunrise is the prize, so nothing dims it, and the swarm melts away.
        d.show_scene_beneath(scene);
        let melt = |_: &mut _, d: &mut Director, left: f32| d.each_mut(|_, _: &mut Enemy, node| node.opacity = left);
        d.run(scene, tween(scene, 2.0, 1.0, 0.0, melt));
    } else {
        curtain(d, scene);
    }
    let panel = d.add(scene, Panel::new().gap(8.0).padding(18.0).pin([0.5, 0.5]));
    layout::shrink_to_fit(d, panel, vec2(380.0, 240.0));
    d.add(panel, art.text(verdict, 3).color(color));
    d.add(panel, art.text(format_args!("Score {}", score.points), 2));
    scores::table(d, panel, &art, &scores::enter(d, score), Some(score));
    let row = d.add(panel, Panel::row().align(Align::Center));
    buttons(d, row, &[("Play again", start_run), ("Title", back_to_title)]);
    d.listen(scene, |_, d, control: &ControlDown| if control.name == "back" { back_to_title(d) } else { Ok(()) });
    Ok(())
}

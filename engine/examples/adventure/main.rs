//! A small adventure seen from above. Walk with the arrows, and talk or swing the sword with Space.
//! I opens the bag, and B shows the bodies. South of the village is a dark cave.
//!
//! `cargo run --example adventure --features physics`

mod cave;
mod dialogue;
mod hero;
mod inventory;
mod minimap;
#[cfg(test)]
mod playthrough;
mod quest;
mod room;
mod skull;
mod villager;

use proscenium::prelude::*;
use quest::Quest;
use room::Room;

/// The physics layers: all else, and what a sword can hit.
const SCENERY: u32 = 1;
const FOES: u32 = 2;
/// Of everyone's feet, which are all that collides.
const RADIUS: f32 = 5.0;

fn main() -> Result<()> {
    app().run_rewindable(begin)
}

fn app() -> App {
    App::new("Adventure").frame_rate(FrameRate::Display).design_size(400, 240).window_size(1200, 720).pixel_art()
}

fn begin(d: &mut Director, me: Id<Room>) -> Result<Room> {
    d.bindings_mut().bind("act", Key::Space).bind("act", PadButton::South);
    d.bindings_mut().bind("bag", Key::I).bind("bag", PadButton::North);
    d.set_theme(Theme::default().scaled(0.55));
    d.set_quality(Quality::Auto);
    d.set_global(Quest::load(d)?);
    Room::new(d, me)
}

/// A figure from the sheet, anchored at its feet so that it sorts among the trees.
fn figure(d: &Director, name: &str) -> Result<NodeBuilder<Sprite>> {
    Ok(Sprite::new(d.load::<Atlas>("sprites.json")?.image(name)?).anchor([0.5, 0.2]))
}

/// Plays a figure's frames for as long as it lasts.
fn animate_figure(d: &mut Director, node: Id<impl Sized>, name: &str) -> Result<()> {
    d.set_animations(node, Animations::of(&d.load("sprites.json")?));
    d.play_animation(node, name)
}

fn walker(layer: u32) -> Body {
    Body::character(Collider::circle(RADIUS).layers(layer, u32::MAX)).top_down()
}

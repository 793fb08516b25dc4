//! A card battle in portrait, for a finger, a mouse, keys, a pad or a screen reader. Drag a card onto a foe or onto yourself.
//!
//! `cargo run --example cards --features languages,screen-reader`

mod battle;
mod card;
mod fighter;
mod menu;
#[cfg(test)]
mod playthrough;
mod profile;
mod settings;
mod skin;

use menu::Menu;
use profile::Profile;
use proscenium::prelude::*;

proscenium::android_main!(main);

fn main() -> Result<()> {
    app().run(begin)
}

fn app() -> App {
    App::new("Cards").frame_rate(FrameRate::Display).design_size(360, 640).window_size(405, 720)
}

fn begin(d: &mut Director, me: Id<Menu>) -> Result<Menu> {
    d.add_language("en", "cards/en.ftl")?;
    d.add_language("es", "cards/es.ftl")?;
    d.set_background(Color::hex(0x1b1830));
    d.set_theme(skin::theme(d)?);
    Profile::load(d)?;
    Menu::new(d, me)
}

/// Adds a label that follows the theme and the language.
fn add_text(d: &mut Director, parent: Id<impl Sized>, phrase: impl Into<Phrase>) -> Id<Label> {
    let label = d.add(parent, Label::new("").phrase(phrase));
    d.follow_theme(label);
    label
}

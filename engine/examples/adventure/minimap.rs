//! The whole room, small, in a corner of the screen.

use super::hero::Hero;
use proscenium::prelude::*;

/// The view layers: all else, and what only the minimap shows.
pub const WORLD: u32 = 1;
const MARKS: u32 = 2;
const SCALE: f32 = 1.0 / 8.0;

pub fn add(d: &mut Director, scene: Id<impl Sized>, room: Rect, hero: Id<Hero>) -> Result<()> {
    let size = (room.size() * SCALE).ceil().as_uvec2();
    let picture = Image::render_target(size.x, size.y)?;
    d.add(scene, Camera::new().at(room.center()).scale(SCALE).target(&picture).lighting(Lighting::Unlit));
    d.add(hero, Shape::rect([24.0, 24.0]).color(Color::hex(0xffe27a)).view_layers(MARKS));

    let frame = Shape::rect(picture.size() + 2.0).fill(Color::hex(0x120e1f)).fixed_to_screen();
    let frame = d.add(scene, frame.at(d.screen().point([1.0, 0.0]) + (picture.size() / 2.0 + 4.0) * vec2(-1.0, 1.0)));
    d.add(frame, Sprite::new(picture));
    Ok(())
}

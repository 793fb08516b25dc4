//! The darkness of the cave, and the lights in it.

use super::hero::Hero;
use super::{animate_figure, figure};
use proscenium::prelude::*;

pub fn darken(d: &mut Director, map: Id<TileMap>, hero: Id<Hero>) -> Result<()> {
    d.add(map, Light::ambient().color(Color::hex(0x242840)));
    d.cast_map_shadows(map, &["walls"])?;
    // As the hero's child, the lantern would blink with him when he is hurt.
    let lantern = Light::point(120.0).color(Color::hex(0xffc888)).intensity(1.5).soft_shadows(0.1);
    let lantern = d.add(map, lantern.at(d[hero].position));
    d.run(lantern, scale_to(0.15, 0.96).then(scale_to(0.3, 1.0)).forever());
    d.schedule_late_update(lantern, move |_, d, _| d[lantern].position = d[hero].position);
    Ok(())
}

pub fn add_crystal(d: &mut Director, actors: Id, at: Vec2) -> Result<()> {
    let crystal = d.add(actors, figure(d, "gem")?.at(at).scale(1.5).lighting(Lighting::Unlit));
    animate_figure(d, crystal, "gem")?;
    let gleam = d.add(crystal, Light::point(45.0).color(Color::hex(0x50c8ff)).shadows());
    d.run(gleam, fade_to(1.2, 0.6).then(fade_in(1.2)).forever());
    Ok(())
}

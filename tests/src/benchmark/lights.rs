//! The scene `lights`: moving lights with shadows, over a floor of tiles with crates on it.

use proscenium::prelude::*;
use scenes::{Rng, WINDOW};

const RADIUS: f32 = 40.0;
const CRATES: usize = 500;
const CRATE: f32 = 12.0;
const TILE: u32 = 20;

/// A light's velocity.
struct Firefly(Vec2);
impl Behavior for Firefly {}

pub fn build(d: &mut Director, scene: Id, count: usize, rng: &mut Rng) -> Result<()> {
    let [columns, rows] = WINDOW.map(|side| side / TILE);
    let map = format!(
        r#"<map width="{columns}" height="{rows}" tilewidth="{TILE}" tileheight="{TILE}">
        <tileset firstgid="1"><tile id="0"><image source="tile.png"/></tile></tileset>
        <layer><data encoding="csv">{}</data></layer></map>"#,
        vec!["1"; (columns * rows) as usize].join(",")
    );
    let tile = Pixels::from_fn(TILE, TILE, |x, y| if x * y == 0 { Color::GRAY } else { Color::WHITE })?;
    d.set_files(Files::memory([("map.tmx", map.into_bytes()), ("tile.png", tile.to_png()?)]));
    d.add(scene, TileMap::new(d.load("map.tmx")?));
    d.add(scene, Light::ambient().color(Color::hex(0x101018)));

    let screen = d.screen();
    let spot = |rng: &mut Rng| screen.point([rng.range(0.0, 1.0), rng.range(0.0, 1.0)]);
    let (image, block) = (Image::new(tile), Occluder::rect(Rect::centered(Vec2::ZERO, [CRATE; 2])));
    for _ in 0..CRATES {
        let node = d.add(scene, Sprite::new(image.clone()).size([CRATE; 2]).color(Color::hex(0xc09060)).at(spot(rng)));
        d.set_occluder(node, block.clone());
    }
    for _ in 0..count {
        let color = Color::rgb(rng.range(0.0, 0.6), rng.range(0.0, 0.6), rng.range(0.0, 0.6));
        let velocity = Vec2::from_angle(rng.range(0.0, std::f32::consts::TAU)) * rng.range(20.0, 80.0);
        d.add(scene, Light::point(RADIUS).shadows().color(color).at(spot(rng)).with(Firefly(velocity)));
    }
    d.schedule_update(scene, move |_, d, dt| {
        d.each_mut(|_, Firefly(velocity), node| {
            if !screen.contains(node.position + *velocity * dt) {
                *velocity = -*velocity;
            }
            node.position += *velocity * dt;
        });
    });
    Ok(())
}

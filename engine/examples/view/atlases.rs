//! The frames and animations of an atlas or an Aseprite file.

use super::{Viewer, report_events};
use proscenium::prelude::*;

/// The most animations that play side by side.
const MAX_PLAYING: usize = 64;

/// Lays the frames out in rows.
pub fn show_frames(d: &mut Director, scene: Id<Viewer>, atlas: &Atlas) -> Rect {
    let width = atlas.images().map(|(_, image)| (image.size() + 4.0).element_product()).sum::<f32>().sqrt() * 1.2;
    let (mut pen, mut area) = (Vec2::ZERO, Rect::default());
    for (_, image) in atlas.images() {
        if pen.x > 0.0 && pen.x + image.size().x > width {
            pen = vec2(0.0, area.min.y - 4.0);
        }
        let sprite = d.add(scene, Sprite::new(image.clone()).anchor([0.0, 1.0]).at(pen));
        area = area.union(d[sprite].bounds());
        pen.x += image.size().x + 4.0;
    }
    area.grow(2.0)
}

/// Plays the animation with this name, or each of them, in a row above the origin.
pub fn play_animations(d: &mut Director, scene: Id<Viewer>, atlas: &Atlas, only: Option<&str>) -> Result<Rect> {
    let names: Vec<&str> = match only {
        Some(name) => vec![name],
        None => atlas.animations().map(|(name, _)| name).take(MAX_PLAYING).collect(),
    };
    let mut area = Rect::default();
    for name in names {
        let Some((first, _)) = atlas.animation(name)?.frames().first().cloned() else { continue };
        let label = Label::new(if name.is_empty() { "all frames" } else { name }).font_size(12.0);
        let label = d.add(scene, label.anchor([0.0, 0.0]).at([area.max.x, 8.0]));
        let sprite = d.add(scene, Sprite::new(first.clone()));
        let corner = vec2(area.max.x, 26.0);
        d[sprite].position = corner + d[sprite].anchor * first.size();
        d.set_animations(sprite, Animations::of(atlas));
        d.play_animation(sprite, Cue::new(name).forever())?;
        report_events(d, sprite.untyped());
        area = area.union(d[sprite].bounds()).union(d[label].bounds());
        area.max.x += 12.0;
    }
    Ok(area)
}

/// The frames count from 0.
pub fn frame(atlas: &Atlas, number: usize) -> Result<Image> {
    let count = atlas.images().len();
    let (_, image) =
        atlas.images().nth(number).ok_or(format!("it has no frame {number}: it has {count}, which count from 0"))?;
    Ok(image.clone())
}

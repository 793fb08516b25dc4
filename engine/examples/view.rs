//! Opens a map, an LDtk project, an atlas, a font, a particle effect or an image. Drag or use the arrows to pan, and
//! the wheel to zoom.
//!
//! `cargo run --example view -- FILE [--level NAME] [--screenshot OUT]`

use proscenium::prelude::*;
use std::collections::HashSet;

/// A screenshot is drawn in pieces of this side, which every GPU allows.
const PIECE: u32 = 2048;

struct Viewer;
impl Behavior for Viewer {}

/// What the command line asks for.
#[derive(Default)]
struct Options {
    file: String,
    level: Option<String>,
    screenshot: Option<String>,
}

impl Options {
    fn read() -> Option<Self> {
        let mut options = Self::default();
        let mut arguments = std::env::args().skip(1);
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--level" => options.level = Some(arguments.next()?),
                "--screenshot" => options.screenshot = Some(arguments.next()?),
                _ if argument.starts_with("--") || !options.file.is_empty() => return None,
                _ => options.file = argument,
            }
        }
        (!options.file.is_empty()).then_some(options)
    }
}

fn main() -> Result<()> {
    let Options { file, level, screenshot } =
        Options::read().ok_or("usage: view FILE [--level NAME] [--screenshot OUT]")?;
    let file = std::path::absolute(file)?;
    let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let files = Files::folder(file.parent().unwrap_or(&file));
    let app = App::new(&name).files(files.clone()).seed(0);
    let Some(out) = screenshot else {
        return app.design_size(1024, 768).resolution(Resolution::FixedHeight).pixel_art().run(move |d, me| {
            d.set_background(Color::hex(0x303440));
            let area = show(d, me, &files, &name, level.as_deref(), false)?;
            steer(d, me, area);
            Ok(Viewer)
        });
    };
    let mut d = app.director();
    d.set_background(Color::TRANSPARENT);
    let scene = d.run_scene(|_, _| Ok(Viewer))?;
    d.step(1.0 / 60.0)?;
    let area = show(&mut d, scene, &files, &name, level.as_deref(), true)?;
    photograph(&mut d, scene, area).map_err(|cause| Error::file(&name, cause))?.save(out)
}

/// Adds what the file holds to the scene, and returns the area that it takes.
fn show(
    d: &mut Director,
    scene: Id<Viewer>,
    files: &Files,
    name: &str,
    level: Option<&str>,
    still: bool,
) -> Result<Rect> {
    let bytes = files.read(name)?;
    let letters: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
    let mentions = |word: &str| letters.windows(word.len()).any(|window| window == word.as_bytes());
    let kind = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    if kind.starts_with("ldtk") || (kind == "json" && mentions("\"jsonVersion\"")) {
        let project: ldtk::Project = d.load(name)?;
        return match level {
            Some(level) => Ok(show_level(d, scene, project.level(level)?, still)),
            None => show_world(d, scene, &project).ok_or_else(|| Error::file(name, "it has no levels")),
        };
    } else if level.is_some() {
        return Err(Error::file(name, "it is not an LDtk project, so it has no levels for --level"));
    }
    let node = match kind.as_str() {
        kind if ["tmx", "tmj"].contains(&kind) || (["json", "xml"].contains(&kind) && mentions("tilewidth")) => {
            let map: TiledMap = d.load(name)?;
            let node = TileMap::new(map.clone());
            d.add(scene, if still { node.filter(Filter::Nearest).without_parallax() } else { node });
            return Ok(map.bounds());
        }
        "plist" if mentions("maxParticles") => return show_effect(d, scene, d.load(name)?),
        "plist" | "json" => return Ok(show_atlas(d, scene, &d.load(name)?)),
        "fnt" | "xml" | "txt" | "ttf" | "otf" | "ttc" => {
            let font: Font = d.load(name)?;
            let sample: String = font
                .characters()
                .into_iter()
                .filter(|letter| !letter.is_control() && !letter.is_whitespace())
                .take(400)
                .collect();
            let rows: Vec<String> = sample.chars().collect::<Vec<_>>().chunks(20).map(String::from_iter).collect();
            let label = d.add(scene, Label::new(rows.join("\n")).font(font).anchor([0.0, 0.0]));
            return Ok(d[label].bounds().grow(16.0));
        }
        _ => d.add(scene, Sprite::new(d.load(name)?).anchor([0.0, 0.0])),
    };
    Ok(d[node].bounds())
}

/// A still shows just the level's tiles. In a window it has its background, its parallax and its entities too.
fn show_level(d: &mut Director, scene: Id<Viewer>, level: &ldtk::Level, still: bool) -> Rect {
    if still {
        let map = d.add(scene, TileMap::new(level.flat_map()).filter(Filter::Nearest).without_parallax());
        if let Some(background) = d.find(map, "Background image") {
            d[background].visible = false;
        }
    } else {
        let map = d.add(scene, TileMap::new(level.map()));
        sketch(d, map, level);
    }
    Rect::new(Vec2::ZERO, level.bounds.size())
}

/// Lays out the levels of the first world that has any, with the ground floor in front.
fn show_world(d: &mut Director, scene: Id<Viewer>, project: &ldtk::Project) -> Option<Rect> {
    let world = project.worlds().iter().find(|world| !world.levels.is_empty())?;
    for level in &world.levels {
        let node = TileMap::new(level.flat_map()).filter(Filter::Nearest).without_parallax();
        let map = d.add(scene, node.at(level.bounds.min).z(-level.depth.saturating_abs()));
        sketch(d, map, level);
    }
    world.levels.iter().map(|level| level.bounds).reduce(Rect::union)
}

/// Adds what the editor shows and a map does not: the level's colour, its entities, and IntGrid values with no tiles.
fn sketch(d: &mut Director, node: Id<TileMap>, level: &ldtk::Level) {
    let map = level.flat_map();
    let block = |area: Rect, color: Color| Shape::rect(area.size()).color(color).at(area.center());
    if let Some(color) = map.background {
        d.add(node, block(Rect::new(Vec2::ZERO, level.bounds.size()), color).z(-1));
    }
    let layers: Vec<Id> = d.content(node).iter().flat_map(|shown| shown.layers()).map(|(_, node)| node).collect();
    let ruled: HashSet<&str> = map.layers.iter().filter_map(|layer| layer.name.strip_suffix(" tiles")).collect();
    for ((layer, _), parent) in map.all_layers().into_iter().zip(layers) {
        let (tiled::LayerKind::Tiles(cells), false) = (&layer.kind, ruled.contains(&*layer.name)) else { continue };
        let grid = map.grid_of(layer);
        for (cell, tile) in cells.iter() {
            let color = map.tile(tile).and_then(|info| info.properties.get("color"));
            if let Some(&tiled::Property::Color(Some(color))) = color {
                d.add(parent, block(grid.cell_rect(cell), color));
            }
        }
    }
    for entity in &level.entities {
        let area = entity.bounds();
        match &entity.image {
            Some(image) => {
                let scale = (area.size() / image.size()).min_element();
                d.add(node, Sprite::new(image.clone()).scale(scale).at(area.center()));
            }
            None => _ = d.add(node, block(area, entity.color.with_alpha(0.6))),
        }
    }
}

/// Lays the frames out in rows.
fn show_atlas(d: &mut Director, scene: Id<Viewer>, atlas: &Atlas) -> Rect {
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

fn show_effect(d: &mut Director, scene: Id<Viewer>, effect: Effect) -> Result<Rect> {
    let life = (effect.life.base + effect.life.variance.abs()).clamp(0.1, 5.0);
    let warm = if effect.duration.is_finite() { effect.duration.min(life) + life / 4.0 } else { life };
    let emitter = d.add(scene, Emitter::new(effect).prewarm(warm));
    d.schedule(emitter, Timer::every(0.5), move |_, d| {
        if let Some(emitter) = d.content_mut(emitter)
            && emitter.is_finished()
        {
            emitter.restart();
        }
    });
    Ok(Rect::centered([0.0, 0.0], [768.0, 768.0]))
}

fn steer(d: &mut Director, scene: Id<Viewer>, area: Rect) {
    let camera = d.add(
        scene,
        Camera::new().at(area.center()).scale((d.screen().size() / area.size()).min_element().clamp(0.25, 1.0)),
    );
    d.schedule_update(scene, move |_, d, dt| d.translate(camera, d.input().arrows() * 600.0 * dt / d[camera].scale));
    d.listen(scene, move |_, d, pointer: &Pointer| d.translate(camera, -pointer.delta / d[camera].scale));
    d.listen(scene, move |_, d, wheel: &Wheel| {
        let before = d.screen_to_world(d.input().mouse());
        d[camera].scale = Vec2::splat((d[camera].scale.x * 1.2f32.powf(wheel.delta.y)).clamp(0.02, 64.0));
        d.translate(camera, before - d.screen_to_world(d.input().mouse()));
    });
    d.listen(scene, |_, d, key: &KeyDown| {
        if key.code == Key::Escape {
            d.end()
        }
    });
}

/// The picture of `area`, at one pixel to a unit.
fn photograph(d: &mut Director, scene: Id<Viewer>, area: Rect) -> Result<Pixels> {
    let size = area.size().ceil().as_uvec2();
    let mut whole = Pixels::from_fn(size.x, size.y, |_, _| Color::TRANSPARENT)?;
    let piece = size.min(UVec2::splat(PIECE));
    d.set_design_size(piece.as_vec2(), Resolution::Fit);
    d.feed(InputEvent::Resized(piece));
    d.poll_input();
    let camera = d.add(scene, Camera::new());
    for (left, top) in (0..size.y)
        .step_by(PIECE as usize)
        .flat_map(|top| (0..size.x).step_by(PIECE as usize).map(move |left| (left, top)))
    {
        d[camera].position =
            area.point([0.0, 1.0]) + (uvec2(left, top).as_vec2() + piece.as_vec2() / 2.0) * vec2(1.0, -1.0);
        // Tiled puts what lies exactly between two pixels on the right and the lower one.
        d.translate(camera, [-0.01, 0.01]);
        let shot = d.screenshot()?;
        let width = piece.x.min(size.x - left) as usize * 4;
        let rows = whole.bytes_mut().chunks_exact_mut(size.x as usize * 4).skip(top as usize);
        for (row, drawn) in rows.zip(shot.bytes().chunks_exact(piece.x as usize * 4)) {
            row[left as usize * 4..][..width].copy_from_slice(&drawn[..width]);
        }
    }
    Ok(whole)
}

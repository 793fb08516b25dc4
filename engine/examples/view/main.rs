//! Opens a map, an LDtk project, an atlas, an Aseprite file, a rig, a font, a particle effect or an image. Drag or use the
//! arrows to pan, and the wheel to zoom.
//!
//! `cargo run --example view -- FILE [--screenshot OUT]`. With no file it lists its options. A rig needs `--features skeleton`.

mod atlases;
mod levels;
mod options;
mod photograph;
#[cfg(feature = "skeleton")]
mod rigs;

use options::{Kind, Options};
use proscenium::math;
use proscenium::prelude::*;

struct Viewer;
impl Behavior for Viewer {}

fn main() -> Result<()> {
    let mut options = Options::read()?;
    let path = std::path::absolute(&options.file)?;
    let files = Files::folder(path.parent().unwrap_or(&path));
    options.file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let kind = Kind::of(&options.file, &files.read(&options.file)?);
    if let Some(cause) = options.misfit(kind) {
        return Err(Error::file(&options.file, cause));
    }
    #[cfg(feature = "skeleton")]
    if options.bones {
        rigs::print_bones(&App::new("").files(files.clone()).director(), &options)?;
        if options.screenshot.is_none() {
            return Ok(());
        }
    }
    #[cfg(not(feature = "skeleton"))]
    if kind == Kind::Rig {
        return Err(Error::file(&options.file, "it is a rig, for which `view` needs `--features skeleton`"));
    }
    let app = App::new(&options.file).frame_rate(FrameRate::Display).files(files).seed(0);
    match options.screenshot.clone() {
        Some(out) => take_screenshot(app.director(), kind, &options)?.save(out),
        None => open_window(app, kind, options),
    }
}

fn open_window(app: App, kind: Kind, options: Options) -> Result<()> {
    let app = app.design_size(1024, 768).resolution(Resolution::FixedHeight);
    let app = if kind == Kind::Rig { app } else { app.pixel_art() };
    app.run(move |d, me| {
        d.set_background(Color::hex(0x303440));
        let area = show(d, me, kind, &options)?;
        steer(d, me, area, if kind == Kind::Atlas { 4.0 } else { 1.0 });
        Ok(Viewer)
    })
}

fn take_screenshot(mut d: Director, kind: Kind, options: &Options) -> Result<Pixels> {
    let in_file = |cause| Error::file(&options.file, cause);
    if let Some(number) = options.frame {
        // The GPU keeps colours multiplied by their alpha, which would lose the last bits of faint ones.
        return atlases::frame(&d.load(&options.file)?, number).and_then(|frame| frame.to_pixels()).map_err(in_file);
    }
    d.set_background(Color::TRANSPARENT);
    let scene = d.run_scene(|_, _| Ok(Viewer))?;
    d.step(1.0 / 60.0)?;
    let area = show(&mut d, scene, kind, options)?;
    photograph::photograph(&mut d, scene, area).map_err(in_file)
}

/// Adds what the file holds to the scene, and returns the area that it takes.
fn show(d: &mut Director, scene: Id<Viewer>, kind: Kind, options: &Options) -> Result<Rect> {
    let name = &options.file;
    let still = options.screenshot.is_some();
    match kind {
        Kind::Project => {
            let project: ldtk::Project = d.load(name)?;
            match &options.level {
                Some(level) => Ok(levels::show_level(d, scene, project.level(level)?, still)),
                None => levels::show_world(d, scene, &project).ok_or_else(|| Error::file(name, "it has no levels")),
            }
        }
        Kind::Map => {
            let map: TiledMap = d.load(name)?;
            let node = TileMap::new(map.clone());
            d.add(scene, if still { node.filter(Filter::Nearest).without_parallax() } else { node });
            Ok(map.bounds())
        }
        Kind::Effect => show_effect(d, scene, d.load(name)?),
        Kind::Atlas => {
            let atlas: Atlas = d.load(name)?;
            match (options.frame, options.animation.as_deref()) {
                (Some(number), _) => {
                    let frame = atlases::frame(&atlas, number).map_err(|cause| Error::file(name, cause))?;
                    Ok(show_image(d, scene, frame))
                }
                (None, None) if still => Ok(atlases::show_frames(d, scene, &atlas)),
                (None, None) => {
                    Ok(atlases::show_frames(d, scene, &atlas).union(atlases::play_animations(d, scene, &atlas, None)?))
                }
                (None, only) => atlases::play_animations(d, scene, &atlas, only),
            }
        }
        Kind::Font => Ok(show_font(d, scene, d.load(name)?)),
        #[cfg(feature = "skeleton")]
        Kind::Rig => rigs::show(d, scene, options),
        _ => Ok(show_image(d, scene, d.load(name)?)),
    }
}

fn show_image(d: &mut Director, scene: Id<Viewer>, image: Image) -> Rect {
    let sprite = d.add(scene, Sprite::new(image).anchor([0.0, 0.0]));
    d[sprite].bounds()
}

fn show_font(d: &mut Director, scene: Id<Viewer>, font: Font) -> Rect {
    let letters = font.characters().into_iter().filter(|letter| !letter.is_control() && !letter.is_whitespace());
    let rows: Vec<String> = letters.take(400).collect::<Vec<_>>().chunks(20).map(String::from_iter).collect();
    let label = d.add(scene, Label::new(rows.join("\n")).font(font).anchor([0.0, 0.0]));
    d[label].bounds().grow(16.0)
}

/// Has the name of each event of a node's animations float up from it.
fn report_events(d: &mut Director, node: Id) {
    d.listen_to(node, node, move |_, d, event: &AnimationEvent| {
        let top = d[node].rect().point([0.5, 1.0]);
        let label = d.add(node, Label::new(&event.name).font_size(12.0).color(Color::YELLOW).at(top));
        d.run(label, move_by(0.5, [0.0, 16.0]).with(fade_out(0.5)).then(remove_self()));
    });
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

fn steer(d: &mut Director, scene: Id<Viewer>, area: Rect, most_zoom: f32) {
    let camera = d.add(
        scene,
        Camera::new().at(area.center()).scale((d.screen().size() / area.size()).min_element().clamp(0.25, most_zoom)),
    );
    d.schedule_update(scene, move |_, d, dt| d.translate(camera, d.input().arrows() * 600.0 * dt / d[camera].scale));
    d.listen(scene, move |_, d, pointer: &Pointer| d.translate(camera, -pointer.delta / d[camera].scale));
    d.listen(scene, move |_, d, wheel: &Wheel| {
        let before = d.screen_to_world(d.input().mouse());
        d[camera].scale = Vec2::splat((d[camera].scale.x * math::powf(1.2, wheel.delta.y)).clamp(0.02, 64.0));
        d.translate(camera, before - d.screen_to_world(d.input().mouse()));
    });
    d.listen(scene, |_, d, key: &KeyDown| {
        if key.code == Key::Escape {
            d.end()
        }
    });
}

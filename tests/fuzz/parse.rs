//! Gives bytes to one of the engine's parsers, and uses what comes out. The fuzzer and the tests share it.

use proscenium::prelude::*;
use std::io::Write;
use std::sync::LazyLock;

static SHEET: LazyLock<Vec<u8>> = LazyLock::new(|| {
    Pixels::from_fn(64, 64, |_, _| Color::RED).and_then(|pixels| pixels.to_png()).expect("the size is fine")
});

pub fn parse(kind: &str, bytes: &[u8]) -> Result<()> {
    let (bytes, kind) = (bytes.to_vec(), kind.to_owned());
    let (app, folder) = (
        App::new("Wander").files(Files::memory([("input", bytes.clone()), ("a.png", SHEET.clone())])),
        tempfile::tempdir,
    );
    match &*kind {
        "save" => {
            let folder = folder()?;
            std::fs::write(folder.path().join("a.ron"), bytes)?;
            let saves =
                Saves::folder(folder.path()).version(2, |old| old.convert(|best: u32| (best, Bindings::default())));
            app.saves(saves).director().saved::<(u32, Bindings)>("a").map(drop)
        }
        "replay" => {
            let mut file = tempfile::NamedTempFile::new()?;
            flate2::write::GzEncoder::new(&mut file, flate2::Compression::none()).write_all(&bytes)?;
            app.resolution(Resolution::FixedHeight).replay(file.path()).test(form)?.finish()
        }
        _ => app.test(move |d, me| show(d, me, &kind))?.frames(1),
    }
}

fn form(d: &mut Director, me: Id<()>) -> Result<()> {
    let panel = d.add(me, Panel::new().pin([0.5, 0.5]));
    let list = d.add(panel, List::new());
    d.add(list, TextField::new("").focused());
    d.add(list, Slider::new(0.0..=1.0, 0.5));
    d.saved::<u32>("best").map(drop)
}

fn show(d: &mut Director, me: Id<()>, kind: &str) -> Result<()> {
    match kind {
        "aseprite" => {
            let atlas: Atlas = d.load("input")?;
            let chosen = atlas.with_layers(atlas.layers().take(3))?;
            let slices = atlas.slices().iter().map(|slice| &slice.image);
            for image in slices.chain(chosen.images().map(|frame| frame.1)).take(20) {
                d.add(me, Sprite::new(image.clone()));
            }
            d.add(me, Sprite::new(d.load("input")?));
        }
        "atlas" => {
            d.load::<Atlas>("input")?.images().take(20).for_each(|(_, image)| _ = d.add(me, Sprite::new(image.clone())))
        }
        "effect" => {
            let mut effect: Effect = d.load("input")?;
            effect.capacity = effect.capacity.min(1000);
            d.add(me, Emitter::new(effect).prewarm(0.1));
        }
        "font" => _ = d.add(me, Label::new("AB A\nB?").font(d.load("input")?).wrap(20.0)),
        "ldtk" => {
            let project: ldtk::Project = d.load("input")?;
            for level in project.levels().take(4) {
                d.add(me, TileMap::new(level.map()));
                _ = project.neighbors(level).count();
                _ = level.int_grid("Walls").map(|walls| walls.at([4.0, 4.0]));
                for (_, field) in level.entities.iter().flat_map(|entity| entity.properties.iter()) {
                    _ = (project.target(field), project.image(field));
                }
            }
        }
        "map" => _ = d.add(me, TileMap::new(d.load("input")?)),
        "material" => _ = d.load::<Material>("input")?.with("amount", 1.0)?,
        "pvr" => _ = d.add(me, Sprite::new(d.load("input")?)),
        "rig" => show_rig(d, me)?,
        _ => panic!("there is no parser `{kind}`"),
    }
    Ok(())
}

fn show_rig(d: &mut Director, me: Id<()>) -> Result<()> {
    let file: Rig = d.load("input")?;
    for armature in file.armatures().take(4) {
        let rig = file.armature(armature)?;
        let skeleton = d.add(me, Skeleton::new(rig.clone()));
        for (animation, layer) in rig.animations().zip([0, 0, 1]) {
            d.play_animation(skeleton, Cue::new(animation).layer(layer).fade(0.02).speed(20.0))?;
            let mut posed = rig.posed(animation, 0.3)?;
            for skin in rig.skins().take(3) {
                posed.set_skin(skin)?;
                posed.slot_at([1.0, 1.0]);
                for slot in rig.slots().take(20) {
                    posed.vertices(slot)?;
                }
            }
        }
    }
    Ok(())
}

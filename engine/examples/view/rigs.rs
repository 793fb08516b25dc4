//! A skeleton's rig.

use super::options::Options;
use super::{Viewer, report_events};
use proscenium::prelude::*;
use serde_json::json;
use std::io::Write;

fn load(d: &Director, options: &Options) -> Result<Rig> {
    let rig: Rig = d.load(&options.file)?;
    match &options.armature {
        Some(name) => rig.armature(name).map_err(|cause| Error::file(&options.file, cause)),
        None => Ok(rig),
    }
}

/// The animation that was asked for, or else the first.
fn animation<'a>(rig: &'a Rig, options: &'a Options) -> Option<&'a str> {
    options.animation.as_deref().or(rig.animations().next())
}

/// Each bone's matrix as DragonBones has it, with y down: `[a, b, c, d, tx, ty]`, where x' = a x + c y + tx.
pub fn print_bones(d: &Director, options: &Options) -> Result<()> {
    let rig = load(d, options)?;
    let skeleton = match animation(&rig, options) {
        Some(name) => {
            rig.posed(name, options.time.unwrap_or(0.0)).map_err(|cause| Error::file(&options.file, cause))?
        }
        None => Skeleton::new(rig.clone()).into_visual(),
    };
    let flip = Affine2::from_scale(vec2(1.0, -1.0));
    let mut bones = serde_json::Map::new();
    for name in rig.bones() {
        bones.insert(name.into(), json!((flip * skeleton.bone(name)? * flip).to_cols_array()));
    }
    Ok(writeln!(std::io::stdout(), "{}", json!(bones))?)
}

/// In a window it plays, unless it is given a time, and Space goes on to the next animation.
pub fn show(d: &mut Director, scene: Id<Viewer>, options: &Options) -> Result<Rect> {
    let rig = load(d, options)?;
    let node = d.add(scene, Skeleton::new(rig.clone()));
    let is_still = options.screenshot.is_some() || options.time.is_some();
    if let Some(name) = animation(&rig, options) {
        let cue = Cue::new(name).start_at(options.time.unwrap_or(0.0));
        d.play_animation(node, if is_still { cue.once().speed(0.0) } else { cue.forever() })?;
    }
    if options.screenshot.is_none() {
        add_chooser(d, scene, node, rig.clone());
    }
    let area = d.content(node).map_or(rig.bounds(), |skeleton| skeleton.bounds().union(rig.bounds()));
    Ok(Rect { min: area.min.floor(), max: area.max.ceil() }.grow(2.0))
}

fn add_chooser(d: &mut Director, scene: Id<Viewer>, node: Id<Skeleton>, rig: Rig) {
    let label = d.add(scene, Label::new("").anchor([0.0, 0.0]).at([12.0, 12.0]).fixed_to_screen());
    d.schedule_update(label, move |_, d, _| {
        let name = d.playing(node).map_or("At rest", |playing| playing.name).to_owned();
        d.set_text(label, format_args!("{name}: Space plays the next"));
    });
    d.listen(node, move |_, d, key: &KeyDown| {
        let playing = d.playing(node).map(|playing| playing.name);
        let next = rig.animations().skip_while(|&name| Some(name) != playing).nth(1).or(rig.animations().next());
        match next.filter(|_| key.code == Key::Space) {
            Some(next) => d.play_animation(node, Cue::new(next).forever().fade(0.2)),
            None => Ok(()),
        }
    });
    report_events(d, node.untyped());
}

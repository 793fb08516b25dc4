//! Holds `particles`, `paths`, `tile_map`, `physics` and `ui` to the public API, by compiling their source as part of another crate.
//!
//! Here, `crate::` reaches only what the engine exports. Their file readers are left out, and so are the methods in
//! `engine/src/doors`, which only an engine can add to its own types.
#![allow(dead_code, unused_imports, reason = "only the engine calls most of it")]
#![allow(unexpected_cfgs, reason = "the features are the engine's")]

#[path = "../../../engine/src/animations/mod.rs"]
mod animations;
#[path = "../../../engine/src/particles/mod.rs"]
mod particles;
#[path = "../../../engine/src/paths/mod.rs"]
mod paths;
#[path = "../../../engine/src/physics/mod.rs"]
mod physics;
#[path = "../../../engine/src/skeleton/mod.rs"]
mod skeleton;
#[path = "../../../engine/src/tile_map/mod.rs"]
mod tile_map;
#[path = "../../../engine/src/touch_pad/mod.rs"]
mod touch_pad;
#[path = "../../../engine/src/trail/mod.rs"]
mod trail;
#[path = "../../../engine/src/ui/mod.rs"]
mod ui;

use proscenium::*;

/// The hash and the quads after a second of the scene that `build` fills.
fn outcome(build: fn(&mut Director, Id) -> Result<()>) -> Result<(u64, u32)> {
    let app = App::new("").files(Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/assets")));
    let mut game = app.test(move |d, me| build(d, me.untyped()))?;
    game.seconds(1.0)?;
    assert!(game.stats().quads > 0);
    Ok((game.state_hash(), game.stats().quads))
}

#[test]
fn the_parts_built_outside_do_what_the_engines_do() -> Result<()> {
    let outside = outcome(|d, scene| {
        d.add(scene, particles::Emitter::new(particles::Effect::new()).at([99.0, 99.0]));
        d.add(scene, tile_map::TileMap::new(d.load("level.tmx")?));
        let ball = d.add(scene, Node::group());
        physics::commands::add_body(d, ball, physics::Body::dynamic(physics::Collider::circle(4.0)))
    })?;
    let inside = outcome(|d, scene| {
        d.add(scene, Emitter::new(Effect::new()).at([99.0, 99.0]));
        d.add(scene, TileMap::new(d.load("level.tmx")?));
        let ball = d.add(scene, Node::group());
        d.add_body(ball, Body::dynamic(Collider::circle(4.0)))
    })?;
    assert_eq!(outside, inside);
    Ok(())
}

#[test]
fn a_trail_built_outside_is_drawn_as_the_engines_is() -> Result<()> {
    fn fly(d: &mut Director, scene: Id, trail: impl IntoNode) -> Result<()> {
        let trail = d.add(scene, trail);
        d.run(trail, move_by(2.0, [400.0, 300.0]));
        Ok(())
    }
    let outside = outcome(|d, scene| fly(d, scene, trail::Trail::new(8.0, 0.5)))?;
    assert_eq!(outside, outcome(|d, scene| fly(d, scene, Trail::new(8.0, 0.5)))?);
    Ok(())
}

#[test]
fn widgets_built_outside_are_laid_out_and_drawn_as_the_engines_are() -> Result<()> {
    let outside = outcome(|d, scene| {
        let panel = d.add(scene, ui::Panel::new().at([400.0, 300.0]));
        let button = d.add(panel, ui::Button::new("Play"));
        d.add(panel, ui::Slider::new(0.0..=1.0, 0.5));
        ui::focus(d, button.untyped());
        Ok(())
    })?;
    let inside = outcome(|d, scene| {
        let panel = d.add(scene, Panel::new().at([400.0, 300.0]));
        d.add(panel, Button::new("Play").focused());
        d.add(panel, Slider::new(0.0..=1.0, 0.5));
        Ok(())
    })?;
    assert_eq!(outside, inside);
    Ok(())
}

#[test]
fn paths_built_outside_find_the_way_that_the_engines_do() -> Result<()> {
    let mut outside = paths::PathGrid::new([9, 9], [8.0, 8.0])?;
    let mut inside = proscenium::paths::PathGrid::new([9, 9], [8.0, 8.0])?;
    outside.set_wall([4, 4], true);
    inside.set_wall([4, 4], true);
    let route = outside.path([4.0, 4.0], [68.0, 68.0]).unwrap();
    assert_eq!(route.points(), inside.path([4.0, 4.0], [68.0, 68.0]).unwrap().points());
    assert!(route.points().len() > 2);
    Ok(())
}

#[test]
fn a_skeleton_built_outside_is_posed_and_drawn_as_the_engines_is() -> Result<()> {
    macro_rules! waving {
        ($($module:ident)::+) => {
            outcome(|d, scene| {
                use $($module)::+::{Bone, Part, Rig, Skeleton, Timeline};
                let dot = Image::new(Pixels::from_fn(4, 4, |_, _| Color::WHITE)?);
                let wave = Timeline::once("wave", 2.0).rotate("arm", [(0.0, 0.0), (2.0, 2.0)]);
                let rig = Rig::builder().bone(Bone::new("arm")).part(Part::image("arm", dot)).animation(wave).build()?;
                let skeleton = d.add(scene, Skeleton::new(rig).at([99.0, 99.0]));
                d.play_animation(skeleton, "wave")
            })?
        };
    }
    assert_eq!(waving!(skeleton), waving!(proscenium::skeleton));
    Ok(())
}

#[test]
fn each_door_only_forwards() -> Result<()> {
    let mut doors = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src/doors"))? {
        let source = std::fs::read_to_string(file?.path())?;
        for method in source.split("    pub fn ").skip(1) {
            let body = method.split_once("{\n").unwrap().1.split_once("\n    }").unwrap().0.trim();
            let is_one_call = body.starts_with("self.visual(") || body.contains("(self") && !body.contains("self.");
            assert!(is_one_call && !body.contains(';'), "{body}");
            doors += 1;
        }
    }
    assert!(doors >= 15);
    Ok(())
}

//! Skeletons, and the prepared images and meshes that they are drawn with.

use super::*;
use proscenium::skeleton::{Bone, Part, Timeline};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// A visual that draws with a closure.
struct Sketch(Box<dyn Fn(&mut Canvas)>);
impl Owner for Sketch {
    type State = ();
}
impl Drawable for Sketch {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.0(canvas);
    }
}

fn sketch(draw: impl Fn(&mut Canvas) + 'static) -> NodeBuilder<Sketch> {
    NodeBuilder::of(Sketch(Box::new(draw))).at([32.0, 32.0]).rotation(0.2).color(Color::hex(0xffc0c0))
}

#[test]
fn a_prepared_image_or_mesh_looks_as_an_unprepared_one_does() -> Result<()> {
    let mut studio = Studio::on_slate(64, 64);
    let part = quarters(32).region(8, 4, 20, 16);
    let large = image(2100, 16, |x, _| if x % 8 < 4 { Color::RED } else { Color::WHITE }).region(2070, 0, 20, 16);
    let empty = part.region(99, 99, 4, 4);
    let nearest = part.with_filter(Filter::Nearest);
    for image in [part.unrotated()?, part.untrimmed(3.0, 5.0, 30, 24), nearest, large, empty, part] {
        let transform = Affine2::from_scale_angle_translation(vec2(-1.5, 1.2), 0.4, vec2(3.0, 1.0));
        let tint = Color::YELLOW.with_alpha(0.8);
        let (own, prepared) = (image.clone(), PreparedImage::new(image.clone()));
        let wanted = studio.alone(sketch(move |canvas| canvas.image_transformed(&own, transform, tint)));
        let got = studio.alone(sketch(move |canvas| canvas.prepared_image(&prepared, transform, tint)));
        assert_same("prepared_image", &got, &wanted);

        let uvs = Rect::new([0.0, 0.0], [1.0, 1.0]).corners();
        let positions = [vec2(-20.0, -20.0), vec2(25.0, -10.0), vec2(15.0, 20.0), vec2(-15.0, 25.0)];
        let vertices = [0, 1, 2, 3].map(|corner| Vertex::new(positions[corner], uvs[corner]));
        let triangles = [[0, 1, 2], [0, 2, 3], [0, 1, 9]];
        let prepared = PreparedMesh::new(image.clone(), &uvs, &triangles);
        let wanted = studio.alone(sketch(move |canvas| canvas.mesh(&image, &vertices, &triangles, tint)));
        let got = studio.alone(sketch(move |canvas| canvas.prepared_mesh(&prepared, &positions, tint)));
        assert_same("prepared_mesh", &got, &wanted);
    }
    Ok(())
}

#[test]
fn a_skeleton_looks_as_a_sprite_does_under_tint_light_clip_and_blend() -> Result<()> {
    let mut studio = Studio::on_slate(64, 64);
    let image = quarters(32);
    let rig = Rig::builder().bone(Bone::new("a").rotation(0.5)).part(Part::image("a", image.clone())).build()?;
    studio.add(Light::point(50.0).at([20.0, 20.0]));
    let clip = Clip::Rect(Rect::new([-30.0, -8.0], [60.0, 30.0]));
    let styled = studio.add(Node::group().at([32.0, 32.0]).color(Color::hex(0x80ffc0)).opacity(0.7).clip(clip));
    for blend in [None, Some(Blend::Multiply)] {
        studio.d.set_blend(styled, blend);
        let sprite = studio.d.add(styled, Sprite::new(image.clone()).rotation(0.5));
        let wanted = studio.shoot();
        studio.d.remove(sprite);
        let skeleton = studio.d.add(styled, Skeleton::new(rig.clone()));
        assert_same("styled_skeleton", &studio.shoot(), &wanted);
        studio.d.remove(skeleton);
    }
    Ok(())
}

#[test]
fn a_slot_is_tinted_by_its_keys_and_an_additive_one_ends_no_batch() -> Result<()> {
    let mut studio = Studio::new(16, 16);
    let part = || Part::image("a", plain(16, Color::WHITE));
    let dim = Timeline::once("dim", 1.0).tint("glow", [(0.0, Color::GREEN.with_alpha(0.5))]);
    let rig = Rig::builder().bone(Bone::new("a")).part(part().color(Color::RED)).part(part().additive().name("glow"));
    let skeleton = studio.add(Skeleton::new(rig.animation(dim).build()?).at([8.0, 8.0]));
    studio.d.play_animation(skeleton, "dim")?;
    studio.d.step(0.1)?;
    assert_eq!(studio.d.stats().draw_calls, 1);
    assert_rgb(&studio.shoot(), [8, 8], 0xff8000);
    Ok(())
}

/// A file of one slot with this display. `bones` come before its own.
fn rig_file(bones: &[&str], display: Value, animations: Value) -> Vec<u8> {
    let bones: Value = bones.iter().chain(&["root"]).map(|name| json!({"name": name})).collect();
    let skin = json!([{"slot": [{"name": "s", "display": [display]}]}]);
    let slots = json!([{"name": "s", "parent": "root"}]);
    let armature = json!({"bone": bones, "slot": slots, "skin": skin, "animation": animations});
    json!({"version": "5.5", "armature": [armature]}).to_string().into()
}

#[test]
fn a_rotated_and_trimmed_frame_stands_upright_as_an_image_and_as_a_mesh() -> Result<()> {
    // `quarters`, turned a quarter clockwise.
    let turned = |x: u32, y: u32| [Color::BLUE, Color::RED, Color::YELLOW, Color::GREEN][(x / 4 + y / 8 * 2) as usize];
    let sheet = Pixels::from_fn(8, 16, turned)?.to_png()?;
    let frame = json!({
        "name": "a", "width": 8, "height": 16, "rotated": true,
        "frameX": -8, "frameY": -2, "frameWidth": 24, "frameHeight": 20,
    });
    let mesh = json!({
        "name": "a", "type": "mesh", "triangles": [0, 1, 2, 0, 2, 3],
        "vertices": [-4, -8, 12, -8, 12, 0, -4, 0], "uvs": [0, 0, 1, 0, 1, 1, 0, 1],
    });
    for display in [json!({"name": "a"}), mesh] {
        let atlas = json!({"SubTexture": [frame]}).to_string().into();
        let files =
            [("r.json", rig_file(&[], display, json!([]))), ("r_tex.json", atlas), ("r_tex.png", sheet.clone())];
        let mut studio = Studio::of(App::new("").design_size(32, 32).files(Files::memory(files)));
        let picture = studio.alone(Skeleton::new(studio.d.load("r.json")?).at([16.0, 16.0]));
        assert_eq!(inked(&picture), Rect::new([12.0, 16.0], [16.0, 8.0]));
        for (at, color) in [([14, 22], 0xff0000), ([26, 22], 0x00ff00), ([14, 17], 0x0000ff), ([26, 17], 0xffff00)] {
            assert_rgb(&picture, at, color);
        }
    }
    Ok(())
}

#[track_caller]
fn play_until(game: &mut Tester, at: [u32; 2], color: u32) {
    let start = Instant::now();
    while rgb(&game.screenshot().unwrap(), at[0], at[1]) != color {
        assert!(start.elapsed() < Duration::from_secs(60), "{at:?} never became {color:06x}");
        game.frames(1).unwrap();
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_rig_is_reloaded_under_its_skeletons_which_keep_what_they_were_told() -> Result<()> {
    let _turn = turn();
    let folder = tempfile::tempdir()?;
    let save = |name: &str, bytes: Vec<u8>| std::fs::write(folder.path().join(name), bytes).unwrap();
    let png = |side: u32, color: Color| Pixels::from_fn(side, side, |_, _| color).unwrap().to_png().unwrap();
    let lifted = |by: i32| json!({"name": "up", "duration": 9, "playTimes": 0, "bone": [{"name": "root", "translateFrame": [{"y": -by}]}]});
    save("r.json", rig_file(&[], json!({"name": "a"}), json!([lifted(10)])));
    save("r_tex.json", json!({"SubTexture": [{"name": "a", "width": 8, "height": 8}]}).to_string().into());
    save("r_tex.png", png(8, Color::RED));
    save("own.png", png(4, Color::BLUE));
    let app = App::new("").design_size(100, 100).files(Files::folder(folder.path())).dev_tools(true);
    let mut game = app.test(|d, me| {
        let hero = d.add(me, Skeleton::new(d.load("r.json")?).at([20.0, 20.0]).name("hero"));
        d.play_animation(hero, "up")?;
        let hat = d.add(hero, Node::group().name("hat"));
        d.hang_on_bone(hero, "root", hat)?;
        let built = Rig::builder().bone(Bone::new("a")).part(Part::image("a", d.load("own.png")?)).build()?;
        d.add(me, Skeleton::new(built).at([70.0, 20.0]));
        Ok(())
    })?;
    game.frames(2)?;
    play_until(&mut game, [20, 30], 0xff0000);

    let larger = json!({"name": "a", "transform": {"scX": 2, "scY": 2}});
    save("r.json", rig_file(&["new"], larger, json!([{"name": "other"}, lifted(40)])));
    play_until(&mut game, [26, 60], 0xff0000);
    let [hero, hat] = [game.node("hero")?, game.node("hat")?];
    assert_eq!((game[hero].size, game[hat].position), (vec2(16.0, 16.0), vec2(0.0, 40.0)));
    save("r_tex.png", png(8, Color::GREEN));
    play_until(&mut game, [26, 60], 0x00ff00);
    save("own.png", png(20, Color::YELLOW));
    play_until(&mut game, [78, 28], 0xffff00);
    Ok(())
}

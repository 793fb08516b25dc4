use super::reference::{Lamp, Stage, is_blocked};
use super::{DUSK, dark, floor};
use crate::*;

fn points<const N: usize>(corners: [[f32; 2]; N]) -> Vec<Vec2> {
    corners.map(Vec2::from).into()
}

/// A box, a triangle that winds the other way, and a U, which would shade its own face.
fn ruins() -> Stage {
    let mut stage = Stage::new(160, 120, DUSK);
    stage.block(Rect::new([95.0, 50.0], [12.0, 20.0]).corners().into());
    stage.block(points([[60.0, 85.0], [70.0, 100.0], [82.0, 84.0]]));
    let u = [
        [20.0, 20.0],
        [50.0, 20.0],
        [50.0, 50.0],
        [42.0, 50.0],
        [42.0, 28.0],
        [28.0, 28.0],
        [28.0, 50.0],
        [20.0, 50.0],
    ];
    stage.block(points(u));
    stage
}

#[test]
fn hard_shadows_match_the_reference_and_each_occluders_own_face_is_lit() {
    let mut stage = ruins();
    stage.lamp(Lamp::point([75.0, 58.0], 110.0, Color::hex(0xffc080)));
    stage.lamp(Lamp { cone: 2.0, angle: 1.4, ..Lamp::point([35.0, 33.0], 90.0, Color::BLUE) });
    stage.check("shadows");
    stage.s.add(Camera::new().at([70.0, 60.0]).scale(1.4).rotation(-2.0));
    stage.check("shadows_turned");
}

#[test]
fn a_directional_light_throws_parallel_shadows_of_its_length_from_out_of_view_too() {
    let mut stage = ruins();
    stage.block(Rect::new([-25.0, 70.0], [10.0, 20.0]).corners().into());
    stage.lamp(Lamp { is_sun: true, angle: 0.2, ..Lamp::point([900.0, 0.0], 40.0, Color::hex(0xa08040)) });
    stage.lamp(Lamp { is_sun: true, angle: -2.0, ..Lamp::point([0.0, 0.0], 15.0, Color::hex(0x002060)) });
    stage.check("sun");
}

#[test]
fn a_light_and_an_occluder_that_are_out_of_view_and_a_very_long_wall_still_count() {
    let mut stage = Stage::new(96, 96, DUSK);
    stage.lamp(Lamp::point([-40.0, 50.0], 150.0, Color::WHITE));
    stage.block(Rect::new([-20.0, 45.0], [6.0, 8.0]).corners().into());
    stage.block(Rect::new([-3e4, 20.0], [6e4, 4.0]).corners().into());
    stage.check("shadows_from_afar");
}

#[test]
fn occluders_that_overlap_or_hold_the_light_make_no_bright_patches() {
    let mut stage = Stage::new(96, 96, DUSK);
    stage.lamp(Lamp::point([20.0, 48.0], 100.0, Color::WHITE));
    stage.block(Rect::centered([20.0, 48.0], [10.0, 10.0]).corners().into());
    stage.block(Rect::new([50.0, 40.0], [10.0, 14.0]).corners().into());
    stage.block(Rect::new([55.0, 46.0], [14.0, 14.0]).corners().into());
    let picture = stage.s.shoot();
    let [open, front, behind, beyond] = [[35, 48], [57, 48], [65, 49], [80, 48]].map(|[x, y]| rgb(&picture, x, y));
    assert!(open > 0xc00000 && front > 0x800000, "{open:x} {front:x}");
    assert_eq!([behind, beyond], [0x202030; 2]);
}

#[test]
fn kept_shadows_follow_every_change_and_come_back_with_the_gpu() {
    let mut stage = ruins();
    let light = stage.lamp(Lamp::point([75.0, 58.0], 70.0, Color::WHITE));
    let crate_node = stage.block(Rect::new([60.0, 60.0], [6.0, 6.0]).corners().into());
    stage.check("kept");

    stage.s.d[crate_node].position = vec2(20.0, -20.0);
    stage.blocks[3] = Rect::new([80.0, 40.0], [6.0, 6.0]).corners().into();
    // The frames that see the change are not drawn.
    stage.s.d.step(0.1).unwrap();
    stage.s.d.step(0.1).unwrap();
    stage.check("kept_moved");

    stage.s.d[crate_node].scale.x = -1.0;
    stage.s.d[crate_node].position.x = 126.0;
    stage.blocks[3] = Rect::new([60.0, 40.0], [6.0, 6.0]).corners().into();
    stage.check("kept_mirrored");
    stage.s.d.lose_gpu();
    stage.check("kept_lost");

    stage.s.d[crate_node].visible = false;
    stage.blocks.pop();
    stage.check("kept_hidden");
    stage.s.d[light].position.x = 120.0;
    stage.lamps[0].at.x = 120.0;
    stage.check("kept_light_moved");
    // These make the shadow map grow.
    for step in 0..40 {
        stage.lamp(Lamp::point([step as f32 * 4.0, 110.0], 200.0, Color::hex(0x020202)));
    }
    stage.check_within("kept_grown", 1.6, 4);
}

#[test]
fn a_soft_shadow_is_that_of_a_wide_light_and_is_sharp_at_its_occluder() {
    let mut s = dark(160, 96);
    floor(&mut s);
    let wall = vec![Rect::new([48.0, -100.0], [2.0, 148.0]).corners().to_vec()];
    let node = s.add(Node::group());
    s.d.set_occluder(node, Occluder::polygon(wall[0].clone()));
    let (source, softness) = (vec2(10.0, 48.0), 0.2);
    s.add(Light::point(400.0).falloff(0.0).at(source).soft_shadows(softness));
    let picture = s.shoot();
    for (x, y) in [56, 80, 110, 150].into_iter().flat_map(|x| (0..96).map(move |y| (x, y))) {
        // The wall's corner is 40 away.
        let across = (0..64).map(|ray| source + Vec2::Y * softness * 40.0 * ((ray as f32 + 0.5) / 32.0 - 1.0));
        let clear =
            across.filter(|&from| !is_blocked(&wall, from, vec2(x as f32 + 0.5, y as f32 + 0.5), false)).count();
        let drawn = (rgb(&picture, x, y) & 0xff) as f32 / 255.0;
        assert!((drawn - clear as f32 / 64.0).abs() < 0.12, "({x}, {y}) is {drawn}, and {clear} of 64 rays get there");
    }
}

#[test]
fn a_soft_sun_has_a_penumbra_that_widens() {
    let mut s = dark(96, 64);
    floor(&mut s);
    let node = s.add(Node::group());
    s.d.set_occluder(node, Occluder::rect(Rect::new([4.0, -200.0], [4.0, 232.0])));
    s.add(Light::directional(200.0).soft_shadows(0.2));
    let picture = s.shoot();
    let partly = |x: u32| (0..64).filter(|&y| !matches!(rgb(&picture, x, y), 0 | 0xffffff)).count();
    assert!(partly(10) <= 2 && (24..=32).contains(&partly(88)), "{} {}", partly(10), partly(88));
    assert!((rgb(&picture, 88, 32) & 0xff).abs_diff(128) <= 2);
}

#[test]
fn a_sprite_throws_the_shadow_of_its_outline_through_flips_frames_and_edits() {
    let mut s = dark(64, 32);
    floor(&mut s);
    s.add(Light::directional(100.0).shadows());
    // Two frames: an upper bar, and a lower one.
    let sheet = image(32, 16, |x, y| if (x < 16) == (y < 8) { Color::WHITE } else { Color::TRANSPARENT });
    let frames = sheet.grid(16, 16);
    let sprite = s.add(Sprite::new(frames[0].clone()).at([10.0, 16.0]));
    s.d.set_occluder(sprite, Occluder::outline());
    let shaded = |s: &mut Studio| {
        let picture = s.shoot();
        [4, 12, 20, 28].map(|y| rgb(&picture, 50, y) == 0)
    };
    assert_eq!(shaded(&mut s), [false, false, true, false]);
    s.d.set_image(sprite, frames[1].clone());
    assert_eq!(shaded(&mut s), [false, true, false, false]);
    s.d.content_mut(sprite).unwrap().set_flip(false, true);
    s.d[sprite].scale.y = 2.0;
    assert_eq!(shaded(&mut s), [false, false, true, true]);
    sheet.edit(|pixels| pixels.bytes_mut().fill(255)).unwrap();
    assert_eq!(shaded(&mut s), [true; 4]);
    s.d.set_occluder(sprite, None);
    assert_eq!(shaded(&mut s), [false; 4]);
}

#[test]
fn occluders_with_no_area_or_no_place_throw_no_shadow() {
    let mut s = dark(32, 32);
    floor(&mut s);
    s.add(Light::point(100.0).at([4.0, 16.0]).soft_shadows(0.1));
    s.add(Light::directional(50.0).shadows().opacity(0.2));
    let open = s.shoot();
    let node = s.add(Node::group().at([16.0, 16.0]));
    for occluder in [
        Occluder::polygon(Vec::<Vec2>::new()),
        Occluder::polygon([[0.0, 0.0]]),
        Occluder::polygon([[0.0, -5.0], [0.0, 5.0]]),
        Occluder::polygon([[0.0, -5.0], [0.0, 0.0], [0.0, 5.0]]),
        Occluder::polygon([[f32::NAN, 0.0], [f32::INFINITY, 5.0], [1.0, 1.0]]),
        Occluder::line([[1.0, 1.0], [1.0, 1.0]]),
        Occluder::circle([0.0, 0.0], 0.0),
        Occluder::circle([0.0, 0.0], f32::NAN),
        Occluder::outline(),
    ] {
        s.d.set_occluder(node, occluder);
        assert_same("degenerate", &s.shoot(), &open);
    }
    s.d.set_occluder(node, Occluder::circle([0.0, 0.0], 4.0));
    assert_ne!(s.shoot(), open);
    for scale in [0.0, f32::NAN] {
        s.d[node].scale.x = scale;
        assert_same("degenerate", &s.shoot(), &open);
    }
}

#[test]
fn a_tall_thing_can_take_light_and_no_shadow() {
    let mut s = dark(48, 16);
    floor(&mut s);
    s.add(Light::point(40.0).falloff(0.0).color(Color::RED).at([0.0, 8.0]).shadows());
    s.add(Light::directional(100.0).color(Color::BLUE).shadows());
    let tree = s.add(Shape::rect([36.0, 4.0]).at([28.0, 8.0]).lighting(Lighting::Unshadowed));
    s.d.set_occluder(tree, Occluder::rect(Rect::centered([-16.0, 0.0], [4.0, 12.0])));
    let picture = s.shoot();
    assert_eq!([[30, 8], [44, 8], [30, 12]].map(|[x, y]| rgb(&picture, x, y)), [0xff00ff, 0x0000ff, 0]);
}

#[test]
fn light_does_not_run_along_the_walls_of_a_map_into_the_next_room() {
    let mut s = dark(96, 24);
    floor(&mut s);
    // A wall along the top, and another that divides the room under it.
    let map = format!(
        r#"<map orientation="orthogonal" width="12" height="3" tilewidth="8" tileheight="8">
        <tileset firstgid="1"><tile id="0"><image source="t.png"/></tile></tileset>
        <layer name="walls" width="12" height="3"><data encoding="csv">{}{}{}</data></layer></map>"#,
        "1,".repeat(12),
        "0,0,0,1,0,0,0,0,0,0,0,0,",
        "0,0,0,1,0,0,0,0,0,0,0,0"
    );
    let tile = Pixels::from_fn(8, 8, |_, _| Color::WHITE).unwrap().to_png().unwrap();
    s.d.set_files(Files::memory([("m.tmx", map.into_bytes()), ("t.png", tile)]));
    let map = s.add(TileMap::new(s.d.load("m.tmx").unwrap()));
    s.d.cast_map_shadows(map, &["walls"]).unwrap();
    let light = s.add(Light::point(200.0).falloff(0.0).at([4.0, 13.0]).shadows());
    for softness in [0.0, 0.1] {
        s.d.content_mut(light).unwrap().softness = softness;
        let picture = s.shoot();
        assert_eq!([[4, 22], [30, 8]].map(|[x, y]| rgb(&picture, x, y)), [0xffffff; 2]);
        assert!(inked(&picture).max.x <= 40.0 && (0..14).all(|y| rgb(&picture, 33, y) == 0));
    }
}

#[test]
fn a_camera_sees_no_shadow_of_what_it_does_not_see_and_can_have_its_own_lighting() {
    let mut s = dark(32, 8);
    floor(&mut s);
    s.add(Light::point(99.0).falloff(0.0).color(Color::RED).shadows());
    s.add(Light::directional(99.0).color(Color::BLUE).shadows());
    let wall = s.add(Shape::rect([2.0, 40.0]).at([10.0, 0.0]).view_layers(2));
    s.d.set_occluder(wall, Occluder::outline());
    let camera = s.add(Camera::new().at([16.0, 4.0]));
    for (sees, lighting, wanted) in [
        (3, Lighting::Lit, 0),
        (1, Lighting::Lit, 0xff00ff),
        (3, Lighting::Unshadowed, 0xff00ff),
        (3, Lighting::Glow(Color::GREEN), 0x00ff00),
    ] {
        s.d.content_mut(camera).unwrap().sees = sees;
        s.d.set_lighting(camera, lighting);
        assert_rgb(&s.shoot(), [20, 4], wanted);
    }
}

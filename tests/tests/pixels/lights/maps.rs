//! Normal maps and glow maps.

use super::dark;
use crate::*;
use std::f32::consts::FRAC_PI_2;

/// The normal that a map's colour stands for leans to the right by 0.6.
const LEANING: Color = Color::hex(0xcc80e6);

fn grey() -> Image {
    plain(16, Color::hex(0x606060))
}

/// Which of four directional lights, from the right, the top, the left and the bottom, brightens the middle most.
fn faces(s: &mut Studio) -> usize {
    let lit = [2.0, 3.0, 0.0, 1.0]
        .map(|quarters| rgb(&s.alone(Light::directional(10.0).rotation(quarters * FRAC_PI_2)), 16, 16));
    assert!(lit.iter().max().unwrap() - lit.iter().min().unwrap() > 0x800000, "{lit:x?}");
    (0..4).max_by_key(|&side| lit[side]).unwrap()
}

#[test]
fn a_normal_map_shades_by_lamberts_law_and_a_flat_one_changes_nothing() {
    let mut s = dark(32, 32);
    let ground = grey();
    s.add(Sprite::new(ground.clone()).size([32.0, 32.0]).at([16.0, 16.0]));
    let (source, height) = (vec2(10.0, 20.0), 12.0);
    s.add(Light::point(100.0).falloff(0.0).height(height).at(source));
    let bare = s.shoot();
    ground.set_normal_map(&plain(16, Color::hex(0x8080ff))).unwrap();
    assert_same("flat", &s.shoot(), &bare);

    ground.set_normal_map(&plain(16, Color::hex(0xb460ec))).unwrap();
    let slope = vec2(52.0, -32.0) / 127.0;
    let normal = slope.extend((1.0 - slope.length_squared()).sqrt());
    let wanted = Pixels::from_fn(32, 32, |x, y| {
        let to_light = (source - vec2(x as f32 + 0.5, 31.5 - y as f32)).extend(height).normalize();
        let level = (normal.dot(to_light) / to_light.z).clamp(0.0, 2.0) * 96.0 / 255.0;
        Color::rgb(level, level, level)
    });
    assert_same("lambert", &s.shoot(), &wanted.unwrap());
}

#[test]
fn normals_follow_turns_flips_negative_scales_packing_and_the_camera() {
    let mut s = dark(32, 32);
    let sheet = plain(32, Color::hex(0x606060));
    sheet.set_normal_map(&plain(32, LEANING)).unwrap();
    let frame = sheet.region(8, 8, 16, 16);
    let sprite = |image: &Image| Sprite::new(image.clone()).at([16.0, 16.0]);
    for (node, side) in [
        (sprite(&frame), 0),
        (sprite(&frame).rotation(FRAC_PI_2), 1),
        (sprite(&frame).flip(true, false), 2),
        (sprite(&frame).flip(false, true), 0),
        (sprite(&frame).scale([-1.0, 1.0]).rotation(FRAC_PI_2), 3),
        (sprite(&frame.unrotated().unwrap()), 0),
        (sprite(&frame.unrotated().unwrap()).flip(true, false), 2),
        (sprite(&frame.untrimmed(2.0, 2.0, 24, 24)).flip(true, true), 2),
        (sprite(&frame).mode(SpriteMode::NineSlice([2.0; 4])).flip(true, false), 2),
        (sprite(&frame).material(Material::flash(Color::TRANSPARENT).unwrap()), 0),
    ] {
        let node = s.add(node);
        assert_eq!(faces(&mut s), side);
        let camera = s.add(Camera::new().at([16.0, 16.0]).rotation(2.0));
        assert_eq!(faces(&mut s), side);
        s.d.remove(camera);
        s.d.remove(node);
    }
}

#[test]
fn normals_follow_the_flips_of_a_tile() {
    let mut s = dark(32, 32);
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="t.png" width="16" height="16"/></tileset>
        <layer name="floor" width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    let picture = s.d.read_pixels(&grey()).unwrap().to_png().unwrap();
    s.d.set_files(Files::memory([("m.tmx", map.as_bytes().to_vec()), ("t.png", picture)]));
    let map = s.add(TileMap::new(s.d.load("m.tmx").unwrap()).at([8.0, 8.0]));
    s.d.load::<Image>("t.png").unwrap().set_normal_map(&plain(16, LEANING)).unwrap();
    let layer = s.d.find(map, "floor").unwrap();
    for (flags, side) in [(0, 0), (Tile::FLIP_X, 2), (Tile::FLIP_DIAGONAL, 3), (Tile::FLIP_DIAGONAL | Tile::FLIP_Y, 1)]
    {
        s.d.visual_mut::<TileLayer>(layer).unwrap().cells.set([0, 0], Tile(1 | flags));
        assert_eq!(faces(&mut s), side);
    }
}

#[test]
fn a_sprite_with_no_map_or_a_clip_hides_the_normals_behind_it_and_all_still_batch() {
    let mut s = dark(48, 16);
    let bumpy = grey();
    bumpy.set_normal_map(&plain(16, LEANING)).unwrap();
    s.add(Light::directional(10.0));
    for (image, x) in [(bumpy.clone(), 8.0), (bumpy.clone(), 24.0), (grey(), 24.0), (grey(), 40.0)] {
        s.add(Sprite::new(image).at([x, 8.0]));
    }
    s.shoot();
    assert_eq!(s.d.stats().draw_calls, 3);
    let masked = s.add(Sprite::new(bumpy).at([40.0, 8.0]));
    let mask = s.d.add(masked, Shape::rect([4.0, 16.0]));
    s.d.mask(masked, mask);
    let picture = s.shoot();
    assert_eq!([8, 24, 34, 40].map(|x| rgb(&picture, x, 8)), [0, 0x606060, 0x606060, 0]);
}

#[test]
fn a_glow_map_shows_in_the_dark_fades_with_its_node_and_is_hidden_by_what_is_in_front() {
    let mut s = dark(48, 16);
    let beast = plain(16, Color::hex(0xff4040));
    beast.set_glow_map(&image(16, 16, |_, y| if y < 8 { Color::RED } else { Color::TRANSPARENT })).unwrap();
    s.add(Sprite::new(beast.clone()).at([8.0, 8.0]));
    s.add(Sprite::new(beast.clone()).at([24.0, 8.0]).opacity(0.5));
    s.add(Sprite::new(beast).at([40.0, 8.0]));
    s.add(Sprite::new(grey()).at([40.0, 8.0]));
    let picture = s.shoot();
    assert_eq!([[8, 12], [8, 4], [24, 12], [40, 12]].map(|[x, y]| rgb(&picture, x, y)), [0xff0000, 0, 0x800000, 0]);
    assert_eq!(s.d.stats().draw_calls, 1);
    s.add(Light::ambient());
    assert_rgb(&s.shoot(), [8, 12], 0xff4040);
}

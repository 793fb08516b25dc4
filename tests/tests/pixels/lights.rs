mod maps;
mod reference;
mod shadows;

use crate::*;
use reference::{Lamp, Stage};

const DUSK: Color = Color::hex(0x202030);

/// A white floor that covers any view.
fn floor(s: &mut Studio) -> Id<Shape> {
    s.add(Shape::rect([4000.0, 4000.0]))
}

fn dark(width: u32, height: u32) -> Studio {
    let mut s = Studio::new(width, height);
    s.add(Light::ambient().color(Color::BLACK));
    s
}

#[test]
fn point_and_spot_lights_match_the_reference_under_any_camera() {
    let mut stage = Stage::new(128, 96, DUSK);
    stage.lamp(Lamp::point([30.0, 30.0], 40.0, Color::RED));
    stage.lamp(Lamp { falloff: 3.0, ..Lamp::point([70.0, 50.0], 60.0, Color::hex(0x40c0ff)) });
    stage.lamp(Lamp { cone: 1.2, angle: 2.5, falloff: 0.7, ..Lamp::point([110.0, 20.0], 90.0, Color::YELLOW) });
    stage.check("lights");
    let camera = stage.s.add(Camera::new().at([50.0, 40.0]).scale(1.7).rotation(0.6));
    stage.check("lights_turned");
    stage.s.d[camera].scale = vec2(-0.8, 1.3);
    stage.check("lights_mirrored");
}

#[test]
fn a_thousand_lights_match_the_reference_in_as_many_draw_calls_as_ten() {
    let mut stage = Stage::new(160, 120, Color::BLACK);
    let screen = stage.s.d.screen();
    for _ in 0..12 {
        stage.block(Rect::centered(stage.s.d.random(screen), [7.0, 7.0]).corners().into());
    }
    let mut calls = Vec::new();
    for count in [10, 990] {
        for _ in 0..count {
            let color = Color::rgb(stage.s.d.random(0.0..0.1), stage.s.d.random(0.0..0.1), 0.05);
            stage.lamp(Lamp::point(stage.s.d.random(screen), 25.0, color));
        }
        // Each of a hundred sums in a half float may be rounded down.
        stage.check_within("thousand_lights", 1.6, 6);
        calls.push(stage.s.d.stats().draw_calls);
    }
    assert_eq!(calls, [3, 3]);
}

#[test]
fn lights_that_pile_up_keep_their_hue_at_any_quality() {
    let mut s = dark(16, 16);
    floor(&mut s);
    for _ in 0..30 {
        s.add(Light::point(100.0).at([8.0, 8.0]).color(Color::hex(0xff8020)));
    }
    for quality in [Quality::High, Quality::Medium, Quality::Low] {
        s.d.set_quality(quality);
        assert_rgb(&s.shoot(), [8, 8], 0xff8020);
    }
}

#[test]
fn light_brightens_to_twice_and_a_scene_with_no_ambient_light_is_not_darkened() {
    let mut s = Studio::new(32, 8);
    s.add(Shape::rect([64.0, 16.0]).color(Color::hex(0x402010)));
    s.add(Light::point(6.0).falloff(0.0).intensity(9.0).at([8.0, 4.0]));
    let picture = s.shoot();
    assert_eq!([rgb(&picture, 8, 4), rgb(&picture, 24, 4)], [0x804020, 0x402010]);
}

#[test]
fn an_image_light_follows_its_box_its_turn_and_its_part_of_a_sheet() {
    let mut s = dark(32, 32);
    floor(&mut s);
    let sheet = image(24, 8, |x, y| if x / 8 == 1 { [Color::RED, Color::BLUE][y as usize / 4] } else { Color::GREEN });
    let light = s.add(Light::image(sheet.region(8, 0, 8, 8)).size([16.0, 16.0]).at([16.0, 16.0]));
    let at = |picture: Pixels| [(12, 21), (20, 10), (8, 21), (7, 21), (16, 25)].map(|(x, y)| rgb(&picture, x, y));
    assert_eq!(at(s.shoot()), [0xff0000, 0x0000ff, 0xff0000, 0, 0]);
    s.d[light].rotation = -std::f32::consts::FRAC_PI_2;
    assert_eq!(at(s.shoot()), [0x0000ff, 0xff0000, 0x0000ff, 0, 0]);
    assert_eq!(s.d.light_at(light, [20.0, 10.0]), Color::RED);
}

#[test]
fn the_hud_unlit_nodes_and_added_ones_keep_their_colours_and_their_order() {
    let mut s = Studio::new(64, 8);
    s.add(Light::ambient().color(Color::hex(0x404040)));
    let square = |x: f32| Sprite::new(plain(8, Color::WHITE)).at([x, 4.0]);
    s.add(square(4.0));
    s.add(square(12.0).fixed_to_screen());
    let unlit = s.add(square(20.0).lighting(Lighting::Unlit));
    s.d.add(unlit, square(8.0).at([8.0, 0.0]).lighting(Lighting::Lit));
    s.add(square(36.0).lighting(Lighting::Glow(Color::hex(0xc00000))));
    s.add(square(44.0).blend(Blend::Add));
    s.add(square(52.0).lighting(Lighting::Unlit));
    s.add(square(52.0).material(Material::flash(Color::RED).unwrap()));
    let picture = s.shoot();
    assert_eq!(
        [4, 12, 20, 28, 36, 44, 52].map(|x| rgb(&picture, x, 4)),
        [0x404040, 0xffffff, 0xffffff, 0x404040, 0xc04040, 0xffffff, 0x400000]
    );
}

#[test]
fn each_view_of_a_split_screen_and_each_scene_has_its_own_light() {
    let mut s = dark(64, 16);
    floor(&mut s);
    s.add(Light::point(6.0).falloff(0.0).color(Color::RED));
    s.add(Light::point(6.0).falloff(0.0).color(Color::BLUE).at([500.0, 0.0]));
    s.add(Camera::new().viewport(Rect::new([0.0, 0.0], [0.5, 1.0])));
    s.add(Camera::new().viewport(Rect::new([0.5, 0.0], [0.5, 1.0])).at([508.0, 0.0]));
    let menu = s.d.push_scene(|_, _| Ok(Empty)).unwrap();
    s.d.show_scene_beneath(menu);
    s.d.add(menu, Shape::rect([4.0, 4.0]).at([60.0, 8.0]));
    s.d.step(0.1).unwrap();
    let picture = s.shoot();
    assert_eq!([16, 30, 40, 50, 60].map(|x| rgb(&picture, x, 8)), [0xff0000, 0, 0x0000ff, 0, 0xffffff]);
}

#[test]
fn a_light_with_parallax_or_fixed_to_the_screen_shines_where_it_shows() {
    let mut s = dark(64, 16);
    floor(&mut s);
    s.add(Light::point(3.0).falloff(0.0).color(Color::RED).at([10.0, 8.0]).fixed_to_screen());
    s.add(Light::point(3.0).falloff(0.0).color(Color::BLUE).at([250.0, 8.0]).parallax(0.5));
    s.add(Camera::new().at([432.0, 8.0]));
    let picture = s.shoot();
    assert_eq!([10, 30, 50].map(|x| rgb(&picture, x, 8)), [0xff0000, 0, 0x0000ff]);
}

#[test]
fn lights_with_numbers_that_make_no_sense_light_nothing_and_huge_ones_light_all() {
    let mut s = dark(16, 16);
    floor(&mut s);
    let wall = s.add(Node::group());
    s.d.set_occluder(wall, Occluder::rect(Rect::new([6.0, -50.0], [2.0, 100.0])));
    let lamp = |radius: f32| Light::point(radius).at([2.0, 8.0]).soft_shadows(0.1);
    let nothing = Pixels::from_fn(16, 16, |_, _| Color::BLACK).unwrap();
    for light in [
        lamp(0.0),
        lamp(-5.0),
        lamp(f32::NAN),
        lamp(9.0).scale(0.0),
        lamp(9.0).at([f32::NAN, 0.0]),
        lamp(9.0).at([f32::MAX, 0.0]),
        lamp(9.0).intensity(f32::NAN),
        lamp(9.0).intensity(-1.0),
        Light::spot(9.0, f32::NAN).at([2.0, 8.0]),
        Light::image(plain(4, Color::WHITE)).size([0.0, 4.0]),
    ] {
        assert_same("no_light", &s.alone(light), &nothing);
    }
    for light in [lamp(1e6), lamp(1e30), lamp(f32::INFINITY), lamp(1e6).height(f32::NAN).soft_shadows(f32::NAN)] {
        let picture = s.alone(light);
        assert_eq!([4, 7, 10].map(|x| rgb(&picture, x, 8)), [0xffffff, 0xffffff, 0]);
    }
}

#[test]
fn lower_qualities_are_near_the_reference() {
    let mut stage = Stage::new(128, 96, DUSK);
    stage.lamp(Lamp::point([40.0, 40.0], 90.0, Color::hex(0xffc080)));
    stage.block(Rect::new([60.0, 30.0], [14.0, 20.0]).corners().into());
    for (quality, blur) in [(Quality::Medium, 3.0), (Quality::Low, 7.0)] {
        stage.s.d.set_quality(quality);
        stage.check_within("coarse_light", blur, 14);
        assert_eq!(stage.s.d.stats().quality, quality);
    }
}

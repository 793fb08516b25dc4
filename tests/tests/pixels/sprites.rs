mod edits;
mod growth;
mod maps;
mod particles;

use crate::*;

#[test]
fn siblings_draw_by_z_then_arrival_and_negative_z_goes_behind_the_parent() {
    let mut s = Studio::new(8, 4);
    let bar = |color: Color, from: f32| Sprite::new(plain(4, color)).anchor([0.0, 0.0]).at([from, 0.0]);
    let parent = s.add(bar(Color::RED, 0.0));
    s.d.add(parent, bar(Color::YELLOW, 3.0).z(1).size([1.0, 4.0]));
    s.d.add(parent, bar(Color::GREEN, 1.0));
    s.d.add(parent, bar(Color::BLUE, 2.0));
    let behind = s.d.add(parent, bar(Color::WHITE, 0.0).z(-1).size([7.0, 4.0]));
    let picture = s.shoot();
    assert_eq!(
        [0, 1, 2, 3, 4, 6, 7].map(|x| rgb(&picture, x, 1)),
        [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0x0000ff, 0xffffff, 0]
    );
    s.d.set_global_z(behind, 1.0);
    assert_rgb(&s.shoot(), [3, 1], 0xffffff);
}

#[test]
fn overlapping_sprites_that_share_a_global_z_keep_tree_order_in_every_frame() {
    let mut s = Studio::new(4, 4);
    let white = plain(4, Color::WHITE);
    let pile: Vec<_> =
        (0..600).map(|place| s.add(Sprite::new(white.clone()).at([2.0, 2.0]).color(Color::hex(place * 256)))).collect();
    pile.iter().for_each(|&sprite| s.d.set_global_z(sprite, 3.0));
    s.add(Sprite::new(white).at([2.0, 2.0]));
    for frame in 0..5 {
        s.d[pile[frame * 100]].rotation = 1.0;
        assert_eq!(rgb(&s.shoot(), 2, 2), 599 * 256);
    }
}

#[test]
fn transforms_and_colour_cascade() {
    let mut s = Studio::on_slate(96, 48);
    let sprite = || Sprite::new(quarters(16));
    s.add(sprite().at([12.0, 36.0]));
    s.add(sprite().at([36.0, 36.0]).rotation(0.5));
    s.add(sprite().at([60.0, 36.0]).scale([-1.25, 0.5]));
    let leaning = s.add(sprite().at([82.0, 36.0]));
    s.d[leaning].skew.x = 0.4;
    s.add(sprite().at([4.0, 4.0]).anchor([0.0, 0.0]).flip(true, false));
    s.add(sprite().at([32.0, 12.0]).flip(false, true));
    let parent = s.add(sprite().at([56.0, 12.0]).rotation(-0.3).opacity(0.5).color(Color::rgb(1.0, 1.0, 0.0)));
    s.d.add(parent, sprite().at([20.0, 6.0]).scale(0.5));
    s.matches("transforms");
    // The same again, now that the sprites are moved without being asked.
    s.d.each_mut(|_, _: &mut Sprite, _| ());
    s.shoot();
    s.d[s.scene].position.x = 1.0;
    s.shoot();
    s.d[s.scene].position.x = 0.0;
    s.matches("transforms");
}

#[test]
fn white_at_half_alpha_on_black_is_128_and_soft_edges_have_no_dark_fringe() {
    let mut s = Studio::new(32, 8);
    assert_eq!(rgb(&s.alone(Sprite::new(plain(8, Color::WHITE)).opacity(0.5)), 1, 1), 0x808080);
    assert_eq!(rgb(&s.alone(Sprite::new(plain(8, Color::WHITE.with_alpha(0.5)))), 1, 1), 0x808080);
    s.d.set_background(Color::WHITE);
    let edge = image(2, 1, |x, _| if x == 0 { Color::WHITE } else { Color::TRANSPARENT });
    assert!(s.alone(Sprite::new(edge).size([32.0, 8.0]).at([16.0, 4.0])).bytes().iter().all(|&channel| channel >= 254));
}

#[test]
fn each_blend_mode_follows_its_formula() {
    let mut s = Studio::new(4, 4);
    s.d.set_background(Color::hex(0x804020));
    let modes = [
        (Blend::Normal, 0x4080c0, 0x606070),
        (Blend::Add, 0xc0c0e0, 0xa08080),
        (Blend::Multiply, 0x202018, 0x50301c),
        (Blend::Screen, 0xa0a0c8, 0x907074),
    ];
    for (blend, solid, half) in modes {
        for (opacity, expected) in [(1.0, solid), (0.5, half)] {
            assert_rgb(
                &s.alone(Sprite::new(plain(8, Color::hex(0x4080c0))).blend(blend).opacity(opacity)),
                [1, 1],
                expected,
            );
        }
    }
}

#[test]
fn slicing_tiling_and_progress() {
    let mut s = Studio::on_slate(128, 64);
    let frame =
        image(9, 9, |x, y| [Color::RED, Color::YELLOW, Color::BLUE][usize::from(x / 3 == 1) + usize::from(y / 3 == 1)]);
    s.add(Sprite::new(frame.clone()).mode(SpriteMode::NineSlice([3.0; 4])).size([40.0, 24.0]).at([24.0, 48.0]));
    s.add(Sprite::new(frame).mode(SpriteMode::NineSlice([3.0; 4])).size([4.0, 24.0]).at([52.0, 48.0]));
    s.add(Sprite::new(quarters(8)).mode(SpriteMode::Tiled(vec2(2.0, -1.0))).size([60.0, 22.0]).at([92.0, 48.0]));
    use Progress::*;
    for (way, place) in [Rightward, Leftward, Upward, Downward, Clockwise, Anticlockwise].into_iter().zip(0u8..) {
        s.add(
            Sprite::new(quarters(16))
                .mode(SpriteMode::Progress(way, 0.6875))
                .at([12.0 + f32::from(place) * 20.0, 16.0]),
        );
    }
    s.matches("sprite_modes");
}

#[test]
fn a_rotated_and_trimmed_frame_draws_as_the_loose_image_does() {
    let paint = |x: u32, y: u32| Color::rgb(x as f32 / 12.0, y as f32 / 10.0, ((x + y) % 2) as f32);
    let loose =
        image(12, 10, |x, y| if (1..9).contains(&x) && (3..9).contains(&y) { paint(x, y) } else { Color::TRANSPARENT });
    let sheet =
        image(
            16,
            16,
            |x, y| if (5..11).contains(&x) && (2..10).contains(&y) { paint(y - 1, 13 - x) } else { Color::RED },
        );
    let packed = sheet.region(5, 2, 6, 8).unrotated().unwrap().untrimmed(1.0, 3.0, 12, 10);
    type Use = fn(Image) -> NodeBuilder<Sprite>;
    let uses: [Use; 7] = [
        Sprite::new,
        |image| Sprite::new(image).flip(true, false).anchor([0.25, 1.0]),
        |image| Sprite::new(image).flip(false, true),
        |image| Sprite::new(image.region(4, 2, 6, 4)),
        |image| {
            Sprite::new(image.with_filter(Filter::Nearest))
                .mode(SpriteMode::NineSlice([4.0; 4]))
                .size([24.0, 20.0])
                .flip(true, true)
        },
        |image| Sprite::new(image).mode(SpriteMode::Tiled(Vec2::ONE)).size([30.0, 26.0]),
        |image| Sprite::new(image.with_filter(Filter::Nearest)).mode(SpriteMode::Progress(Progress::Clockwise, 0.8)),
    ];
    let mut s = Studio::on_slate(32, 32);
    for make in uses {
        let [got, wanted] = [&packed, &loose].map(|image| s.alone(make(image.clone()).at([16.0, 16.0])));
        assert_same("packed_frame", &got, &wanted);
    }
}

#[test]
fn filtering_is_by_image_and_small_sprites_use_mipmaps() {
    let mut s = Studio::new(16, 16);
    let pair = image(2, 1, |x, _| [Color::BLACK, Color::WHITE][x as usize]);
    let stretched = |image: Image| Sprite::new(image).size([16.0, 16.0]).at([8.0, 8.0]);
    assert_rgb(&s.alone(stretched(pair.clone())), [7, 0], 0x707070);
    let hard = s.alone(stretched(pair.with_filter(Filter::Nearest)));
    assert_eq!([7, 8].map(|x| rgb(&hard, x, 0)), [0, 0xffffff]);
    let fine = s.alone(stretched(image(177, 177, |x, y| [Color::BLACK, Color::WHITE][(x + y) as usize % 2])));
    (1..15).for_each(|x| assert_rgb(&fine, [x, x], 0x808080));
}

#[test]
fn an_edited_image_changes_wherever_it_is_drawn_large_or_small() {
    let mut s = Studio::new(4, 4);
    for side in [8, 2100] {
        let picture = image(side, 8, |_, _| Color::RED);
        s.add(Sprite::new(picture.region(side - 4, 0, 4, 4)).at([2.0, 2.0]));
        assert_rgb(&s.shoot(), [3, 3], 0xff0000);
        picture.edit(|pixels| pixels.set(side - 1, 0, Color::GREEN)).unwrap();
        let after = s.shoot();
        assert_eq!([rgb(&after, 3, 3), rgb(&after, 2, 3)], [0x00ff00, 0xff0000]);
    }
}

#[test]
fn images_keep_their_pixels_as_the_atlas_grows_and_shrinks() {
    let mut s = Studio::new(8, 1);
    let mut sprites = Vec::new();
    for x in 0..6u8 {
        let large = image(2048, 1100, |_, _| Color::from_bytes([x * 40, 0, 255, 255])).region(2047, 1099, 1, 1);
        sprites.push(s.add(Sprite::new(large).at([f32::from(x) + 0.5, 0.5])));
        let picture = s.shoot();
        (0..=u32::from(x)).for_each(|x| assert_rgb(&picture, [x, 0], (x * 40) << 16 | 0xff));
    }
    assert_eq!(s.d.stats().draw_calls, 1);
    sprites[1..].iter().for_each(|&sprite| s.d.remove(sprite));
    s.d.step(0.1).unwrap();
    assert_rgb(&s.shoot(), [0, 0], 0x0000ff);
}

use crate::*;

#[test]
fn each_resolution_policy() {
    use Resolution::*;
    let pictures = [Fit, Fill, Stretch, FixedWidth, FixedHeight, WholeMultiples].map(|policy| {
        let mut s = Studio::of(App::new("").design_size(12, 12).window_size(42, 30).resolution(policy));
        s.d.set_background(SLATE);
        s.alone(Sprite::new(quarters(2).with_filter(Filter::Nearest)).size([8.0, 8.0]).at([6.0, 6.0]))
    });
    matches("resolutions", &strip(&pictures));
}

#[test]
fn a_window_of_no_size_or_past_the_texture_limit_does_not_stop_drawing() {
    let mut s = Studio::new(8, 8);
    s.add(Sprite::new(plain(16, Color::RED)));
    for size in [[0, 0], [40_000, 20], [8, 8]] {
        s.d.feed(InputEvent::Resized(size.into()));
        s.d.step(0.1).unwrap();
        let picture = s.shoot();
        assert_rgb(&picture, [picture.width() / 2, picture.height() / 2], 0xff0000);
    }
}

#[test]
fn parallax_layers_lag_and_fixed_ones_stay() {
    let mut s = Studio::new(64, 8);
    let dot = |color: Color| Sprite::new(plain(2, color)).at([41.0, 4.0]);
    s.add(dot(Color::RED));
    s.add(dot(Color::GREEN).parallax(0.5));
    s.add(dot(Color::BLUE).fixed_to_screen());
    s.add(Camera::new().at([52.0, 4.0]));
    let picture = s.shoot();
    assert_eq!([20, 30, 40].map(|x| rgb(&picture, x, 4)), [0xff0000, 0x00ff00, 0x0000ff]);
}

#[test]
fn split_screen_shows_the_world_twice_under_one_fixed_layer() {
    let mut s = Studio::on_slate(96, 48);
    s.add(Sprite::new(quarters(16)));
    s.add(Camera::new().viewport(Rect::new([0.0, 0.0], [0.5, 1.0])).at([-20.0, 0.0]));
    s.add(Camera::new().viewport(Rect::new([0.5, 0.0], [0.5, 1.0])).scale(2.0).rotation(0.4));
    s.add(Shape::rect([40.0, 4.0]).at([48.0, 44.0]).fixed_to_screen());
    s.matches("split_screen");
}

#[test]
fn tiles_from_an_unpadded_sheet_show_no_seam_and_no_bleed_under_any_camera() {
    let sheet = image(24, 24, |x, y| if (x / 8, y / 8) == (1, 1) { Color::GREEN } else { Color::RED });
    for pixel_art in [false, true] {
        let mut s = Studio::new(48, 48);
        s.d.set_pixel_art(pixel_art);
        s.d.set_background(Color::BLUE);
        for tile in 0..400u16 {
            s.add(Sprite::new(sheet.grid(8, 8).remove(4)).at(vec2(f32::from(tile % 20), f32::from(tile / 20)) * 8.0));
        }
        let camera = s.add(Camera::new());
        for (shift, zoom, rotation) in
            [(0.5, 1.0, 0.0), (0.37, 1.37, 0.0), (0.01, 3.3, 0.0), (0.25, 0.75, 0.0), (0.6, 1.1, 0.3)]
        {
            (s.d[camera].position, s.d[camera].scale, s.d[camera].rotation) =
                (Vec2::splat(76.0 + shift), Vec2::splat(zoom), rotation);
            assert_same("tiles", &s.shoot(), &Pixels::from_fn(48, 48, |_, _| Color::GREEN).unwrap());
        }
    }
}

#[test]
fn pixel_art_is_crisp_at_any_size_and_still_sprites_do_not_wobble() {
    let mut s = Studio::of(App::new("").design_size(32, 16).window_size(110, 55).pixel_art());
    let checks = image(4, 4, |x, y| [Color::RED, Color::WHITE][(x + y) as usize % 2]);
    [8.0, 13.3, 21.0].into_iter().for_each(|x| _ = s.add(Sprite::new(checks.clone()).at([x, 8.0])));
    let camera = s.add(Camera::new().at([16.0, 8.0]));
    let cropped = |picture: Pixels| {
        let left = inked(&picture).min.x as u32;
        (left, Pixels::from_fn(64, 55, |x, y| picture.get(left + x, y).unwrap()).unwrap())
    };
    let (mut lefts, first) = (Vec::new(), cropped(s.shoot()).1);
    matches("pixel_art", &first);
    for _ in 0..10 {
        s.d[camera].position.x += 0.1;
        let (left, picture) = cropped(s.shoot());
        assert_same("wobble", &picture, &first);
        lefts.push(left);
    }
    lefts.dedup();
    assert!(lefts.len() >= 4, "the camera moves by less than a pixel of the art: {lefts:?}");
}

#[test]
fn in_pixel_art_a_followed_hero_keeps_his_pixel_and_the_ground_never_slides_back() {
    for (speed, lag) in [(31.0, 0.1), (53.7, 0.2), (66.2, 0.0), (8.3, 0.15)] {
        let mut s = Studio::of(App::new("").design_size(80, 8).window_size(240, 24).pixel_art());
        s.add(Sprite::new(plain(2, Color::BLUE)).at([speed * 2.0 + 10.0, 3.0]));
        let hero = s.add(Sprite::new(plain(3, Color::RED)));
        s.add(Camera::new().follow(hero).lag(lag));
        let (mut heroes, mut stones) = (Vec::new(), Vec::new());
        for frame in 0..140 {
            s.d.translate(hero, [speed / 60.0, 0.0]);
            s.d.step(1.0 / 60.0).unwrap();
            if frame >= 120 {
                let picture = s.shoot();
                heroes.push((0..240).find(|&x| rgb(&picture, x, 12) > 0x800000).unwrap());
                stones.push((0..240).find(|&x| rgb(&picture, x, 21) > 0x80).unwrap());
            }
        }
        heroes.dedup();
        assert!(heroes.len() == 1 && stones.is_sorted_by(|a, b| a >= b), "{heroes:?} {stones:?}");
    }
}

use crate::*;

#[test]
fn filled_and_stroked_shapes_have_smooth_edges() {
    let mut s = Studio::on_slate(128, 64);
    s.add(Shape::circle(12.0).color(Color::RED).at([16.0, 48.0]));
    s.add(Shape::rounded_rect([26.0, 20.0], 6.0).fill(Color::BLUE).stroke(Color::WHITE, 2.0).at([48.0, 48.0]));
    s.add(Shape::rect([18.0, 18.0]).rotation(0.3).color(Color::GREEN).at([80.0, 48.0]));
    let star = (0..10u8)
        .map(|point| Vec2::from_angle(f32::from(point) * 0.628_318_5) * if point % 2 == 0 { 14.0 } else { 6.0 });
    s.add(Shape::polygon(star).color(Color::YELLOW).at([110.0, 48.0]));
    let ring = Path::ellipse(Rect::centered([0.0, 0.0], [26.0, 22.0]))
        .move_to([-5.0, -5.0])
        .line_to([5.0, -5.0])
        .line_to([0.0, 6.0])
        .close();
    s.add(Shape::new(ring).at([16.0, 16.0]));
    let wave =
        Path::new([-12.0, -8.0]).quad_to([-6.0, 20.0], [0.0, 0.0]).cubic_to([4.0, -14.0], [10.0, -10.0], [12.0, 8.0]);
    s.add(Shape::new(wave).fill(Color::TRANSPARENT).stroke(Color::WHITE, 4.0).round_stroke().at([48.0, 16.0]));
    s.add(Shape::line([[-12.0, -10.0], [12.0, 10.0], [12.0, -10.0], [-12.0, 10.0]], 4.0).opacity(0.5).at([80.0, 16.0]));
    s.add(Shape::line([[-12.0, -10.0], [12.0, 8.0]], 0.5).at([110.0, 16.0]));
    s.matches("shapes");
}

#[test]
fn a_circle_covers_its_true_area_at_any_zoom_with_an_edge_one_pixel_wide() {
    let mut s = Studio::new(64, 64);
    for zoom in [0.1, 1.0, 20.0] {
        let picture = s.alone(Shape::circle(25.0 / zoom).scale(zoom).at([32.0, 32.0]));
        let reds = || picture.bytes().iter().step_by(4);
        let area: f32 = reds().map(|&red| f32::from(red) / 255.0).sum();
        assert!((area / (std::f32::consts::PI * 625.0) - 1.0).abs() < 0.005, "{area}");
        assert!((120..200).contains(&reds().filter(|&&red| red > 0 && red < 255).count()));
    }
}

#[test]
fn gradients_follow_their_formula() {
    let mut s = Studio::new(64, 64);
    let ends = [Color::BLACK, Color::WHITE];
    let linear = Paint::Linear([(vec2(-16.0, 0.0), ends[0]), (vec2(16.0, 0.0), ends[1])]);
    type Formula = fn(Vec2) -> f32;
    let cases: [(Paint, Formula); 2] = [
        (linear, |p| (p.x + 16.0) / 32.0),
        (Paint::Radial(vec2(5.0, 0.0), 20.0, ends), |p| p.distance(vec2(5.0, 0.0)) / 20.0),
    ];
    for (paint, formula) in cases {
        let wanted = Pixels::from_fn(64, 64, |x, y| {
            ends[0].lerp(ends[1], formula(vec2(x as f32, y as f32) - 31.5).clamp(0.0, 1.0))
        })
        .unwrap();
        assert_same("gradient", &s.alone(Shape::rect([70.0, 70.0]).fill(paint).at([32.0, 32.0])), &wanted);
    }
}

#[test]
fn a_thick_line_that_repeats_a_point_or_doubles_back_shows_whole_with_no_spike() {
    let mut s = Studio::new(96, 32);
    let lines = [
        vec![[10.0, 16.0], [30.0, 16.0], [30.0, 16.0], [50.0, 16.0]],
        vec![[10.0, 16.0], [50.0, 16.0], [10.0, 16.5]],
        vec![[10.0, 16.0], [50.0, 16.0], [20.0, 16.0]],
    ];
    for points in lines {
        let picture = s.alone(Shape::line(points, 8.0).opacity(0.5));
        (11..49).for_each(|x| [13, 16, 18].into_iter().for_each(|y| assert_rgb(&picture, [x, y], 0x808080)));
        assert!(inked(&picture).max.x <= 58.0);
    }
}

/// Samples between the heights of 10 and 30, in no order, which start and end out of view.
fn noise(count: u32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |number| {
        let height = (number.wrapping_mul(number).wrapping_mul(0x9e37_79b9) >> 16) as f32 / 65536.0;
        vec2(number as f32 * 120.0 / count as f32 - 10.0, 10.0 + height * 20.0)
    })
}

/// With a cost that followed its crossings, this would take many minutes.
#[test]
fn a_clear_line_through_many_noisy_samples_is_even() {
    let mut s = Studio::new(100, 100);
    let across = s.alone(Shape::line(noise(40_000), 2.0).opacity(0.5));
    let upward = s.alone(Shape::line(noise(10_000).map(|point| vec2(point.y, point.x)), 2.0).opacity(0.5));
    for along in 0..100 {
        for (height, color) in [(6, 0), (13, 0x808080), (20, 0x808080), (26, 0x808080), (33, 0)] {
            assert_rgb(&across, [along, height], color);
            assert_rgb(&upward, [height, along], color);
        }
    }
}

#[test]
fn a_long_winding_line_has_no_seams() {
    let mut s = Studio::new(128, 128);
    let lap = |step: u16| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 60.0);
    let spiral = (0..3000).map(|step| lap(step) * (10.0 + f32::from(step) / 60.0));
    let picture = s.alone(Shape::line(spiral, 3.0).opacity(0.5).at([64.0, 64.0]));
    for (x, y) in (0..128 * 128).map(|pixel| (pixel % 128, pixel / 128)) {
        if (13.0..57.0).contains(&vec2(x as f32, y as f32).distance(Vec2::splat(63.5))) {
            assert_rgb(&picture, [x, y], 0x808080);
        }
    }
}

#[test]
fn the_area_under_many_noisy_samples_is_filled() {
    let mut s = Studio::new(100, 40);
    let corners = noise(5000).map(|point| point * vec2(10.0, 1.0)).chain([vec2(1100.0, -5.0), vec2(-100.0, -5.0)]);
    let picture = s.alone(Shape::polygon(corners).opacity(0.5));
    for x in 0..100 {
        assert_rgb(&picture, [x, 5], 0x808080);
        assert_rgb(&picture, [x, 35], 0);
    }
}

#[test]
fn a_mesh_lays_its_image_over_its_triangles_with_no_seam() {
    let mut s = Studio::on_slate(48, 48);
    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.5, 0.5]]
        .map(|uv| Vertex::new((Vec2::from(uv) - 0.5) * 40.0, uv));
    let mesh = || {
        Mesh::new(quarters(4), corners.to_vec(), vec![[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]])
            .unwrap()
            .at([24.0, 24.0])
    };
    let sprite = s.alone(Sprite::new(quarters(4)).size([40.0, 40.0]).at([24.0, 24.0]));
    assert_same("flat_mesh", &s.alone(mesh()), &sprite);
    let bent = s.add(mesh());
    s.d.content_mut(bent).unwrap().vertices_mut()[4].position = vec2(10.0, 8.0);
    s.matches("mesh");
    assert!(Mesh::new(quarters(4), corners.to_vec(), vec![[0, 1, 5]]).is_err());
}

#[test]
fn debug_drawing_lasts_one_frame() {
    let mut s = Studio::new(64, 32);
    s.add(Camera::new().at([132.0, 16.0]));
    s.d.debug_line([100.0, 2.5], [164.0, 2.5], Color::RED);
    s.d.debug_rect(Rect::new([104.5, 8.5], [10.0, 16.0]), Color::GREEN);
    s.d.debug_circle([128.0, 16.0], 8.0, Color::YELLOW);
    s.d.debug_text([140.0, 8.0], 42, Color::WHITE);
    s.d.step(0.1).unwrap();
    s.matches("debug");
    s.d.step(0.1).unwrap();
    assert_eq!(s.shoot(), Pixels::from_fn(64, 32, |_, _| Color::BLACK).unwrap());
}

#[test]
fn a_thin_outline_is_even_along_its_sides() {
    let mut s = Studio::new(200, 40);
    for (width, y) in [(1.0, 20.0), (1.0, 20.5), (2.0, 20.2)] {
        let picture = s.alone(
            Shape::rounded_rect([190.0, 30.0], 7.0).fill(Color::TRANSPARENT).stroke(Color::WHITE, width).at([100.0, y]),
        );
        for row in 0..40 {
            (20..180).for_each(|x| assert_rgb(&picture, [x, row], rgb(&picture, 100, row)));
        }
    }
}

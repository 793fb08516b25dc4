//! What a game's own visual can draw. Each part must look just as the node that it stands for does.

use super::*;

struct Painted<F>(F);

impl<F: 'static> Owner for Painted<F> {
    type State = ();
}

impl<F: FnMut(&mut Canvas) + 'static> Drawable for Painted<F> {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.0(canvas);
    }
}

fn painted<F: FnMut(&mut Canvas) + 'static>(draw: F) -> NodeBuilder<Painted<F>> {
    NodeBuilder::of(Painted(draw))
}

#[test]
fn a_transformed_image_a_stamp_and_a_scope_each_look_like_a_turned_sprite() {
    let mut s = Studio::new(64, 64);
    let packed = quarters(12).unrotated().unwrap().untrimmed(1.0, 3.0, 20, 16);
    for picture in [quarters(16), packed] {
        let (middle, tint) = (vec2(30.0, 34.0), Color::rgb(1.0, 0.5, 1.0));
        let wanted = s.alone(Sprite::new(picture.clone()).at(middle).rotation(0.5).scale(2.0).color(tint));
        let transform = Affine2::from_scale_angle_translation(Vec2::splat(2.0), 0.5, middle);
        for way in 0..3 {
            let picture = picture.clone();
            let got = s.alone(painted(move |canvas| match way {
                0 => canvas.image_transformed(&picture, transform, tint),
                1 => canvas.stamps(&picture, 1, |_| Stamp::new(middle, picture.size() * 2.0, 0.5, tint)),
                _ => canvas.with_transform(transform, |canvas| {
                    let place = Rect::centered(Vec2::ZERO, picture.size());
                    canvas.with_tint(tint, |canvas| canvas.image(&picture, place, Color::WHITE));
                }),
            }));
            assert_same(&format!("turned {way}"), &got, &wanted);
        }
    }
}

#[test]
fn scopes_nest_and_leave_nothing_behind() {
    let mut s = Studio::new(64, 16);
    let dot = |canvas: &mut Canvas| canvas.color(Rect::new([0.0, 0.0], [8.0, 8.0]), Color::WHITE);
    let right = |by: f32| Affine2::from_translation(Vec2::X * by);
    let picture = s.alone(
        painted(move |canvas| {
            canvas.with_transform(right(10.0), |canvas| {
                canvas.with_tint(Color::YELLOW, |canvas| {
                    canvas.with_transform(right(10.0), |canvas| canvas.with_tint(Color::hex(0x00ffff), dot));
                    canvas.in_world(dot);
                    dot(canvas);
                });
            });
            dot(canvas);
        })
        .at([20.0, 0.0]),
    );
    for (x, wanted) in [(4, 0xffff00), (14, 0), (24, 0xffffff), (34, 0xffff00), (44, 0x00ff00)] {
        assert_rgb(&picture, [x, 4], wanted);
    }
}

#[test]
fn a_fill_in_a_scope_keeps_the_scope_when_its_node_moves() {
    let mut s = Studio::new(64, 16);
    let white = plain(8, Color::WHITE);
    let shift = Affine2::from_translation(Vec2::X * 20.0);
    let fill = move |canvas: &mut Canvas| {
        canvas.with_transform(shift, |canvas| canvas.with_tint(Color::RED, |canvas| canvas.fill(&white)))
    };
    let node = s.add(painted(fill).size([8.0, 8.0]).at([4.0, 4.0]));
    s.shoot();
    s.d.translate(node, [10.0, 0.0]);
    let picture = s.shoot();
    assert_eq!((inked(&picture), rgb(&picture, 34, 4)), (Rect::new([30.0, 0.0], [8.0, 8.0]), 0xff0000));
}

#[test]
fn a_filter_holds_for_its_scope_alone() {
    let mut s = Studio::new(64, 16);
    let ramp = image(2, 1, |x, _| if x == 0 { Color::BLACK } else { Color::WHITE });
    let picture = s.alone(painted(move |canvas| {
        canvas.with_filter(Filter::Nearest, |canvas| {
            canvas.image(&ramp, Rect::new([0.0, 0.0], [64.0, 8.0]), Color::WHITE)
        });
        canvas.image(&ramp, Rect::new([0.0, 8.0], [64.0, 8.0]), Color::WHITE);
    }));
    assert!(rgb(&picture, 28, 4) == 0 && (0x404040..0x808080).contains(&rgb(&picture, 28, 12)));
}

#[test]
fn a_mesh_of_an_atlas_frame_shows_only_that_frame_and_a_bad_triangle_is_left_out() {
    let mut s = Studio::new(32, 32);
    let green = quarters(16).region(8, 0, 8, 8);
    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|uv| Vertex::new(Vec2::from(uv) * 32.0, uv));
    let picture = s.alone(painted(move |canvas| canvas.mesh(&green, &corners, &[[0, 1, 2], [0, 2, 4]], Color::WHITE)));
    let green = u32::from_be_bytes(Color::GREEN.to_bytes()) >> 8;
    for (place, wanted) in [([2, 0], green), ([31, 0], green), ([31, 29], green), ([4, 28], 0)] {
        assert_rgb(&picture, place, wanted);
    }
}

#[test]
fn text_and_shapes_look_like_their_nodes_at_any_zoom() {
    let label =
        || Label::new("Hp ").span("42", Color::RED).font_size(14.0).outline(Color::BLUE, 1.0).anchor([0.0, 0.0]);
    let ring = || Shape::circle(5.0).stroke(Color::GREEN, 2.0).at([-8.0, 4.0]).opacity(0.5);
    for zoom in [1.0, 3.0] {
        let mut s = Studio::new(200, 80);
        let camera = s.add(Camera::new().at([14.0, 8.0]));
        let own = s.add(painted(move |canvas| {
            canvas.text(label());
            canvas.shape(ring());
            canvas.text(label().hidden().at([0.0, -9.0]));
        }));
        s.shoot();
        s.d[camera].scale = Vec2::splat(zoom);
        // Text gets its exact size once the zoom has rested.
        (0..2).for_each(|_| s.d.step(0.1).unwrap());
        let got = s.shoot();
        s.d.remove(own);
        s.add(label());
        assert_same("parts", &got, &s.alone(ring()));
    }
}

#[test]
fn a_text_keeps_its_glyphs_while_the_cache_drops_others() {
    let mut s = Studio::new(120, 40);
    s.add(painted(|canvas| canvas.text(Label::new("Quokka").at([60.0, 20.0]))));
    let before = s.shoot();
    for size in 200..230 {
        s.alone(Label::new("WMBGR").font_size(size as f32));
    }
    assert_same("kept glyphs", &s.shoot(), &before);
}

#[test]
fn a_hairline_stays_one_pixel_wide_through_zoom_scale_and_scope() {
    let mut s = Studio::new(32, 32);
    let camera = s.add(Camera::new());
    let line = s.add(painted(|canvas| {
        canvas.with_transform(Affine2::from_scale(Vec2::splat(2.0)), |canvas| {
            let pixel = canvas.pixel_scale().recip();
            canvas.color(Rect::new([0.0, 0.0], [pixel, pixel * 5.0]), Color::WHITE);
        });
    }));
    for (zoom, scale) in [(1.0, 1.0), (4.0, 1.0), (4.0, 0.1)] {
        s.d[camera].scale = Vec2::splat(zoom);
        s.d[line].scale = Vec2::splat(scale);
        assert_eq!(inked(&s.shoot()).size(), vec2(1.0, 5.0));
    }
}

//! What a quad's corners tell its pixels about sampling: the layer, the limits, and the mip level or the sharpness.

use crate::*;

fn checks(side: u32) -> Image {
    image(side, side, |x, y| [Color::BLACK, Color::WHITE][(x + y) as usize % 2])
}

/// The darkest and the lightest red.
fn range(picture: &Pixels) -> [u8; 2] {
    picture.bytes().iter().step_by(4).fold([255, 0], |[low, high], &red| [low.min(red), high.max(red)])
}

#[test]
fn pixel_art_is_sharpened_only_above_its_own_size_and_has_mipmaps_below() {
    let mut s = Studio::new(16, 16);
    s.d.set_pixel_art(true);
    let mut draw = |image: Image, scale: f32| s.alone(Sprite::new(image).scale(scale).at([8.3, 8.3]));
    // Mipmaps start at a scale of 0.707.
    for scale in [0.25, 0.6, 0.7, 0.71, 0.99, 1.0] {
        let linear = draw(checks(128).with_filter(Filter::Linear), scale);
        assert_same("unsharpened", &draw(checks(128), scale), &linear);
    }
    assert!(range(&draw(checks(128), 0.3)).iter().all(|red| red.abs_diff(128) <= 1));
    assert_eq!(range(&draw(checks(128), 2.0)), [0, 255]);
    let [darkest, lightest] = range(&draw(checks(128).with_filter(Filter::Linear), 2.0));
    assert!(darkest > 16 && lightest < 240);
}

#[test]
fn the_nearest_filter_mixes_no_texels_at_any_scale() {
    let mut s = Studio::new(16, 16);
    for scale in [0.3, 0.7, 0.71, 1.0, 1.3] {
        let picture = s.alone(Sprite::new(checks(128).with_filter(Filter::Nearest)).scale(scale).at([8.33, 8.33]));
        assert_eq!(range(&picture), [0, 255]);
        assert!(picture.bytes().iter().all(|&channel| channel == 0 || channel == 255), "at {scale}");
    }
}

#[test]
fn the_far_corner_of_each_layer_is_drawn_alike_with_and_without_a_material() {
    let mut s = Studio::on_slate(48, 48);
    let unchanged =
        Material::new("unchanged", "fn material(in: Fragment) -> vec4f { return sample(in.uv) * in.color; }").unwrap();
    let frames = [Color::GREEN, Color::BLUE].map(|color| {
        let inside = |x: u32| (2016..2032).contains(&x);
        (
            color,
            image(2048, 2048, |x, y| if inside(x) && inside(y) { color } else { Color::RED })
                .region(2016, 2016, 16, 16),
        )
    });
    for (color, frame) in frames.iter().cloned() {
        for (scale, rotation) in [(0.3, 0.0), (0.7, 0.4), (1.0, 0.0), (2.3, 0.0), (40.0, 1.0)] {
            let sprite = || Sprite::new(frame.clone()).scale(scale).rotation(rotation).at([24.3, 23.6]);
            let picture = s.alone(sprite());
            assert_eq!(picture.get(24, 24), Some(color));
            assert!(range(&picture)[1] <= 0x30, "a neighbour bleeds in at {scale}");
            assert_same("without_material", &picture, &s.alone(sprite().material(unchanged.clone())));
        }
    }
    // A shape takes nothing from the first layer, which is red where it looks.
    let shape = s.alone(Shape::circle(9.0).fill(Color::WHITE).at([24.0, 24.0]));
    assert_rgb(&shape, [24, 24], 0xffffff);
}

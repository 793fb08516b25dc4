//! Edits to pictures that are on the GPU.

use crate::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn pixels_of(image: &Image) -> Pixels {
    App::new("").director().read_pixels(image).unwrap()
}

#[test]
fn small_edits_show_as_a_new_image_of_their_pixels_does_at_every_mip_level() {
    // Neither is of whole cells, and the second has a texture of its own.
    for (width, height) in [(330, 170), (2059, 41)] {
        let mut s = Studio::on_slate(96, 96);
        let _neighbor = s.add(Sprite::new(plain(20, Color::GREEN)).at([-99.0, 0.0]));
        let edited = image(width, height, |x, y| Color::from_bytes([x as u8, y as u8, 0, 200]));
        let mut wanted = pixels_of(&edited);
        for (x, y) in [(0, 0), (width - 3, height - 3), (30, 14), (width - 3, 0), (width - 40, height - 3)] {
            let blot = |pixels: &mut Pixels| {
                for dot in 0..9 {
                    pixels.set(x + dot % 3, y + dot / 3, Color::WHITE);
                }
            };
            edited.edit(blot).unwrap();
            blot(&mut wanted);
            assert_eq!(pixels_of(&edited), wanted);
            let fresh = Image::new(wanted.clone());
            let anchor = [x as f32 / width as f32, 1.0 - y as f32 / height as f32];
            for scale in [1.0, 0.25, 0.05] {
                let sprite = |image: &Image| Sprite::new(image.clone()).anchor(anchor).scale(scale).at([48.0, 48.0]);
                assert_same("small_edit", &s.alone(sprite(&edited)), &s.alone(sprite(&fresh)));
            }
        }
    }
}

#[test]
fn an_edit_shows_whole_or_not_at_all() {
    let picture = plain(40, Color::BLACK);
    for x in 0..3 {
        picture.edit(|pixels| pixels.set(x, 0, Color::RED)).unwrap();
    }
    let before = pixels_of(&picture);
    let panics = |pixels: &mut Pixels| {
        pixels.set(20, 20, Color::BLUE);
        assert_eq!(pixels_of(&picture), before);
        std::panic::resume_unwind(Box::new(()));
    };
    assert!(catch_unwind(AssertUnwindSafe(|| picture.edit(panics))).is_err());
    assert!(picture.edit(|pixels| *pixels = Pixels::new(1, 1, vec![0; 4]).unwrap()).is_err());
    picture.edit(|pixels| assert_eq!(*pixels, before)).unwrap();
    assert_eq!(pixels_of(&picture), before);
}

#[test]
fn an_edit_within_an_edit_leaves_what_the_outer_one_ends_with() {
    let mut s = Studio::new(40, 40);
    let [first, second] = [Color::RED, Color::BLUE].map(|color| plain(40, color));
    s.add(Sprite::new(first.clone()).at([20.0, 20.0]));
    for image in [&first, &second, &first, &second] {
        image.edit(|_| {}).unwrap();
    }
    s.shoot();
    first.edit(|outer| second.edit(|inner| std::mem::swap(outer, inner)).unwrap()).unwrap();
    assert_rgb(&s.shoot(), [30, 9], 0x0000ff);
    assert_eq!(pixels_of(&second).get(30, 30), Some(Color::RED));

    first.edit(|_| first.edit(|inner| inner.set(30, 30, Color::WHITE)).unwrap()).unwrap();
    assert_rgb(&s.shoot(), [30, 9], 0x0000ff);
}

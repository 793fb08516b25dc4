//! The edges of sprites: what they may take from their neighbours, and how they look when turned.

use crate::*;

fn most_red(picture: &Pixels) -> u8 {
    picture.bytes().chunks(4).map(|pixel| pixel[0]).max().unwrap()
}

#[test]
fn a_squeezed_image_takes_nothing_from_its_neighbours_on_the_gpu_or_in_its_sheet() {
    let mut s = Studio::new(64, 32);
    s.add(Sprite::new(image(2048, 64, |_, _| Color::RED)).at([-5000.0, 0.0]));
    let in_sheet = |x: u32, y: u32, width: u32, height: u32| {
        let is_inside = move |column: u32, row: u32| (x..x + width).contains(&column) && (y..y + height).contains(&row);
        image(256, 64, move |column, row| if is_inside(column, row) { Color::GREEN } else { Color::RED })
            .region(x, y, width, height)
    };
    let own = |width: u32, height: u32| image(width, height, |_, _| Color::GREEN);
    for image in
        [own(200, 4), own(256, 1), own(3, 3), in_sheet(5, 3, 200, 4), in_sheet(19, 21, 18, 18), in_sheet(7, 9, 50, 37)]
    {
        for size in [[50.0, 16.0], [10.0, 16.0], [4.0, 2.0], [40.0, 2.0]] {
            for mode in [SpriteMode::Stretch, SpriteMode::NineSlice([1.0, 1.0, 0.25, 0.25])] {
                let picture = s.alone(Sprite::new(image.clone()).mode(mode).size(size).at([32.0, 16.0]));
                assert_eq!((most_red(&picture), rgb(&picture, 32, 16)), (0, 0x00ff00), "{image:?} at {size:?}");
            }
        }
    }
}

#[test]
fn a_turned_sprite_has_smooth_edges_and_a_thin_one_keeps_its_weight() {
    let mut s = Studio::new(64, 64);
    let levels = |picture: &Pixels| {
        picture.bytes().chunks(4).map(|pixel| pixel[0]).collect::<std::collections::BTreeSet<_>>().len()
    };
    let turned = |image: Image| Sprite::new(image).size([40.0, 40.0]).at([32.0, 32.0]).rotation(0.2);
    assert!(levels(&s.alone(turned(plain(8, Color::WHITE)))) > 20);
    assert!(levels(&s.alone(turned(plain(8, Color::WHITE)).material(Material::flash(Color::RED).unwrap()))) > 20);
    assert_eq!(levels(&s.alone(turned(plain(8, Color::WHITE).with_filter(Filter::Nearest)))), 2);
    assert_eq!(
        levels(&s.alone(turned(plain(8, Color::WHITE)).rotation(std::f32::consts::FRAC_PI_2).at([32.3, 32.0]))),
        2
    );
    for width in [0.5, 1.0, 3.0] {
        let picture = s.alone(turned(plain(8, Color::WHITE)).size([50.0, width]));
        let area: f32 = picture.bytes().chunks(4).map(|pixel| f32::from(pixel[0]) / 255.0).sum();
        assert!((area / (50.0 * width) - 1.0).abs() < 0.05, "{area} for {width}");
    }
}

#[test]
fn a_turned_board_of_sprites_has_no_seams() {
    let mut s = Studio::new(32, 32);
    let board = s.add(Node::group().at([16.0, 16.0]).rotation(0.3));
    for cell in 0..64 {
        s.d.add(board, Sprite::new(plain(8, Color::WHITE)).at(uvec2(cell % 8, cell / 8).as_vec2() * 8.0 - 28.0));
    }
    assert_same("board", &s.shoot(), &Pixels::from_fn(32, 32, |_, _| Color::WHITE).unwrap());
}

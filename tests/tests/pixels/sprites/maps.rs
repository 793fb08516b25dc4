//! Pictures with normal maps and glow maps, where no light shows those.

use crate::*;

#[test]
fn a_map_that_is_set_on_a_shown_picture_changes_nothing_without_lights() {
    for side in [32, 2080] {
        let mut s = Studio::on_slate(64, 32);
        let sheet = quarters(side);
        let frames = sheet.grid(side / 2, side / 2);
        s.add(Sprite::new(plain(4, Color::WHITE)).at([60.0, 28.0]));
        s.add(Sprite::new(sheet.clone()).size([16.0; 2]).at([8.0, 8.0]));
        s.add(Sprite::new(frames[1].clone()).size([16.0; 2]).blend(Blend::Add).at([24.0, 8.0]));
        let hidden = s.add(Sprite::new(frames[2].clone()).size([16.0; 2]).at([40.0, 8.0]));
        let changed = s.add(Sprite::new(frames[3].clone()).size([16.0; 2]).at([8.0, 24.0]));
        let before = s.shoot();

        s.d[hidden].visible = false;
        s.d.set_image(changed, frames[0].clone());
        s.shoot();
        s.d.set_image(changed, frames[3].clone());
        let map = plain(side, Color::hex(0x8080ff));
        frames[0].set_normal_map(&map).unwrap();
        s.shoot();
        s.d[hidden].visible = true;
        // This takes the room that the sheet has left.
        s.add(Sprite::new(plain(side, Color::WHITE)).at([-9000.0, 0.0]));
        assert_same("with_normal_map", &s.shoot(), &before);

        sheet.set_glow_map(&map).unwrap();
        map.edit(|pixels| pixels.set(1, 1, Color::WHITE)).unwrap();
        assert_same("with_both_maps", &s.shoot(), &before);
        s.d.lose_gpu();
        assert_same("maps_after_loss", &s.shoot(), &before);
    }
}

#[test]
fn a_map_that_cannot_be_is_an_error_that_says_why() {
    let [picture, second, third] = [8; 3].map(|side| plain(side, Color::WHITE));
    let target = Image::render_target(8, 8).unwrap();
    picture.set_normal_map(&second).unwrap();
    second.set_glow_map(&third).unwrap();
    for (result, words) in [
        (picture.set_normal_map(&plain(9, Color::WHITE).region(0, 0, 8, 8)), "normal map is 9x9"),
        (picture.set_glow_map(&target), "render target cannot be a glow map"),
        (target.set_normal_map(&picture), "render target cannot have a normal map"),
        (picture.set_glow_map(&picture.region(0, 0, 4, 4)), "its own glow map"),
        (second.set_normal_map(&picture), "cycle"),
        (third.set_normal_map(&picture), "cycle"),
    ] {
        assert!(matches!(&result, Err(Error::Invalid(fault)) if fault.contains(words)), "{result:?}");
    }
}

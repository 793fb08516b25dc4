//! Atlases, fonts and effects, as they are drawn.

use super::*;

fn load<A: Asset>(name: &str, source: impl Into<Vec<u8>>, sheet: &Pixels) -> A {
    Assets::new(Files::memory([(name, source.into()), ("a.png", sheet.to_png().unwrap())])).load(name).unwrap()
}

/// The one frame of a JSON atlas, whose sheet of 8 by 8 is clear but for the 4 by 4 in its middle.
fn frame([x, y, w, h]: [u32; 4], [left, top, width, height]: [u32; 4], side: u32, more: &str) -> Image {
    let middle = |x, y| if (2..6).contains(&x) && (2..6).contains(&y) { Color::WHITE } else { Color::TRANSPARENT };
    let json = format!(
        r#"{{"frames":{{"a":{{"frame":{{"x":{x},"y":{y},"w":{w},"h":{h}}},{more}"sourceSize":{{"w":{side},"h":{side}}},
        "spriteSourceSize":{{"x":{left},"y":{top},"w":{width},"h":{height}}}}}}}}}"#
    );
    load::<Atlas>("a.json", json, &Pixels::from_fn(8, 8, middle).unwrap()).image("a").unwrap()
}

#[test]
fn aseprites_inner_padding_does_not_shift_the_picture() {
    let mut studio = Studio::new(32, 32);
    for on_sheet in [[2, 2, 4, 4], [1, 1, 6, 6], [0, 0, 8, 8]] {
        let trimmed = Sprite::new(frame(on_sheet, [1, 3, 4, 4], 8, "")).at([16.0, 16.0]);
        assert_eq!(inked(&studio.alone(trimmed)), Rect::new([13.0, 13.0], [4.0, 4.0]));
        let whole = Sprite::new(frame(on_sheet, [0, 0, 4, 4], 4, "")).at([16.0, 16.0]);
        assert_eq!(inked(&studio.alone(whole)), Rect::new([14.0, 14.0], [4.0, 4.0]));
    }
}

#[test]
fn a_cropped_frame_fills_its_box_and_is_placed_by_its_pivot() {
    let mut studio = Studio::new(32, 32);
    for (more, corner) in [("", [14.0, 14.0]), (r#""rotated":true,"pivot":{"x":-0.5,"y":0.25},"#, [18.0, 13.0])] {
        let sprite = Sprite::new(frame([2, 2, 4, 4], [7, 9, 4, 4], 4, more)).at([16.0, 16.0]);
        assert_eq!(inked(&studio.alone(sprite)), Rect::new(corner, [4.0, 4.0]));
    }
}

#[test]
fn a_plist_can_say_that_its_pvr_sheet_is_premultiplied() {
    let plist = "<plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>0,0,1,1</string></dict>\
        </dict><key>metadata</key><dict><key>format</key><integer>2</integer><key>premultiplyAlpha</key><true/>\
        <key>textureFileName</key><string>a.pvr</string></dict></dict></plist>";
    let word = |letters: &[u8; 4]| u32::from_le_bytes(*letters);
    let second = [52, 1, 1, 0, 0x12, 4, 32, 0, 0, 0, 0, word(b"PVR!"), 1];
    let third = [word(b"PVR\x03"), 2, word(b"rgba"), 0x0808_0808, 0, 0, 1, 1, 1, 1, 1, 1, 0];
    let mut studio = Studio::new(1, 1);
    for header in [second, third] {
        let pvr = header.into_iter().flat_map(u32::to_le_bytes).chain([64, 64, 64, 128]).collect();
        let assets = Assets::new(Files::memory([("a.plist", Vec::from(plist)), ("a.pvr", pvr)]));
        let image = assets.load::<Atlas>("a.plist").unwrap().image("a").unwrap();
        assert_rgb(&studio.alone(Sprite::new(image).at([0.5, 0.5])), [0, 0], 0x404040);
    }
}

#[test]
fn a_glyph_and_its_outline_are_drawn_from_whichever_channels_hold_them() {
    // Each page has a pixel of the glyph, one of its outline, and one of neither.
    let encoded = [255, 127, 0];
    let pages = [
        ("alphaChnl=2", 2, encoded.map(|value| [9, value, 200, 77])),
        ("alphaChnl=2", 8, encoded.map(|value| [9, 200, 77, value])),
        ("alphaChnl=2", 15, encoded.map(|value| [value, value, value, 255])),
        ("alphaChnl=3 redChnl=2 greenChnl=2 blueChnl=2", 15, encoded.map(|value| [value, value, value, 0])),
        ("alphaChnl=4 redChnl=3 greenChnl=0 blueChnl=1", 15, [[0, 255, 255, 255], [0, 0, 255, 255], [0, 0, 0, 255]]),
        ("alphaChnl=4 redChnl=2 greenChnl=2 blueChnl=2", 15, [[255; 4], [127, 127, 127, 255], [0; 4]]),
        ("alphaChnl=1", 15, [[255; 4], [0, 0, 0, 255], [0; 4]]),
    ];
    let mut studio = Studio::on_slate(3, 1);
    for (channels, mask, texels) in pages {
        let source = format!(
            "info size=1 outline=1\ncommon lineHeight=1 {channels}\npage id=0 file=a.png\n\
            char id=65 x=0 y=0 width=3 height=1 xadvance=3 chnl={mask}"
        );
        let font = load("a.fnt", source, &Pixels::new(3, 1, texels.concat()).unwrap());
        let picture = studio.alone(Label::new("A").font(font).anchor([0.0, 0.0]));
        for (color, x) in [0xffffff, 0x000000, 0x304050].into_iter().zip(0..) {
            assert_rgb(&picture, [x, 0], color);
        }
    }
}

/// Where one particle of a designed effect is after a second, from its emitter.
fn flight(keys: &[(&str, f32)]) -> Vec2 {
    let all = keys.iter().chain(&[("maxParticles", 1.0), ("particleLifespan", 2.0)]);
    let entries: String = all.map(|(key, value)| format!("<key>{key}</key><real>{value}</real>")).collect();
    let white = Pixels::from_fn(1, 1, |_, _| Color::WHITE).unwrap();
    let effect: Effect = load("a.plist", format!("<plist><dict>{entries}</dict></plist>"), &white);
    let effect = effect.burst(1).image(Image::new(white)).sizes(2.0, 2.0).colors(Color::WHITE, Color::WHITE);
    let mut studio = Studio::new(200, 200);
    studio.add(Emitter::new(effect).at([100.0, 100.0]));
    for _ in 0..100 {
        studio.d.step(0.01).unwrap();
    }
    inked(&studio.shoot()).center() - 100.0
}

#[test]
fn a_thrown_particle_flies_as_in_cocos2d_x_flipped_or_not() {
    for flip in [1.0, -1.0] {
        let (mut position, mut velocity) = (Vec2::ZERO, Vec2::from_angle(30f32.to_radians()) * 40.0);
        for _ in 0..1000 {
            let away = position.normalize_or_zero();
            velocity += (vec2(10.0, -30.0) + away * 20.0 + away.perp() * 35.0) * 0.001;
            position += velocity * 0.001 * flip;
        }
        let drawn = flight(&[
            ("yCoordFlipped", flip),
            ("angle", 30.0),
            ("speed", 40.0),
            ("gravityx", 10.0),
            ("gravityy", -30.0),
            ("radialAcceleration", 20.0),
            ("tangentialAcceleration", 35.0),
        ]);
        assert!(drawn.distance(position) < 2.0, "{drawn}, not {position}");
    }
}

#[test]
fn a_circling_particle_flies_as_in_cocos2d_x_flipped_or_not_and_through_the_middle() {
    for (flip, last_radius) in [(1.0, 80.0), (-1.0, 80.0), (1.0, -120.0)] {
        let wanted = -Vec2::from_angle(60f32.to_radians()) * vec2(1.0, flip) * (40.0 + last_radius) / 2.0;
        let drawn = flight(&[
            ("emitterType", 1.0),
            ("yCoordFlipped", flip),
            ("angle", 20.0),
            ("rotatePerSecond", 40.0),
            ("maxRadius", 40.0),
            ("minRadius", last_radius),
        ]);
        assert!(drawn.distance(wanted) < 2.0, "{drawn}, not {wanted}");
    }
}

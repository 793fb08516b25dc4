use crate::*;

fn noto(file: &str) -> Font {
    Assets::new(Files::folder("/usr/share/fonts")).load(file).expect("tests/run installs Debian's Noto fonts")
}

const CJK: &str = "opentype/noto/NotoSansCJK-Regular.ttc";

#[test]
fn spans_outline_shadow_and_a_font_of_the_games_own() {
    let mut s = Studio::on_slate(160, 80);
    s.add(Label::new("AVa ").span("fi", Color::RED).span("né", Color::GREEN).font_size(20.0).at([44.0, 64.0]));
    s.add(Label::new("Serif").font(noto("truetype/noto/NotoSerif-BoldItalic.ttf")).font_size(20.0).at([124.0, 64.0]));
    s.add(Label::new("Line").outline(Color::BLUE, 2.0).at([32.0, 36.0]));
    s.add(Label::new("Shade").shadow(Color::BLACK, [2.0, -2.0]).color(Color::YELLOW).at([110.0, 36.0]));
    s.add(Label::new("turned and faint").font_size(12.0).rotation(0.1).opacity(0.6).at([80.0, 11.0]));
    s.matches("text_styles");
}

#[test]
fn other_scripts_and_emoji_come_from_fallback_fonts_and_the_rest_is_a_box() {
    let mut s = Studio::on_slate(160, 104);
    for file in [
        CJK,
        "truetype/noto/NotoSansArabic-Regular.ttf",
        "truetype/noto/NotoSansHebrew-Regular.ttf",
        "truetype/noto/NotoColorEmoji.ttf",
    ] {
        s.d.add_fallback_font(&noto(file));
    }
    for (text, row) in ["日本語 한글 ok", "مرحبا بالعالم", "שלום 12 abc", "😀🎉 \u{13000}!"].into_iter().zip(0u8..)
    {
        s.add(Label::new(text).font_size(18.0).wrap(150.0).at([80.0, 90.0 - f32::from(row) * 25.0]));
    }
    s.matches("text_scripts");
}

#[test]
fn lines_wrap_and_align() {
    let mut s = Studio::on_slate(168, 52);
    for (align, column) in [Align::Left, Align::Center, Align::Right].into_iter().zip(0u8..) {
        let label = s.add(
            Label::new("one two three\nx")
                .font_size(12.0)
                .wrap(50.0)
                .align(align)
                .at([28.0 + f32::from(column) * 56.0, 26.0]),
        );
        s.d.add(label, Shape::rect(s.d[label].size).color(Color::BLACK).z(-1));
    }
    s.matches("text_wrapping");
}

#[test]
fn centred_text_is_centred_on_what_shows_and_a_long_word_is_not_cut_off() {
    let mut s = Studio::new(120, 200);
    let centred = |text: &str| Label::new(text).wrap(60.0).align(Align::Center).at([60.0, 100.0]);
    for text in ["HH HH", "HH   ", "HHHHHHHHH"] {
        let ink = inked(&s.alone(centred(text)));
        assert!((ink.center().x - 60.0).abs() <= 1.0 && ink.size().x <= 60.0, "{text}: {ink:?}");
    }
    assert_eq!(s.d.stats().quads, 9);
}

#[test]
fn text_is_as_sharp_under_zoom_and_on_a_dense_display_as_at_its_own_size() {
    for scale in [1.25, 2.0] {
        let side = (64.0 * scale) as u32;
        let label = |size: f32| Label::new("Sharp").font_size(size);
        let native = Studio::new(side, side).alone(label(20.0 * scale).at([32.0 * scale; 2]));

        let mut s = Studio::new(64, 64);
        s.add(label(20.0).at([32.0, 32.0]));
        s.shoot();
        s.d.feed(InputEvent::Resized(UVec2::splat(side)));
        (0..2).for_each(|_| s.d.step(0.1).unwrap());
        assert_same("dense_text", &s.shoot(), &native);
        drop(s);

        let mut s = Studio::new(side, side);
        s.add(label(20.0));
        let camera = s.add(Camera::new());
        s.d.run(camera, scale_to(0.5, scale));
        (0..8).for_each(|_| s.d.step(0.1).unwrap());
        assert_same("zoomed_text", &s.shoot(), &native);
    }
}

#[test]
fn thousands_of_glyphs_and_a_huge_one_take_bounded_room_and_garble_nothing() {
    let mut s = Studio::new(420, 420);
    let font = noto(CJK);
    let steady = s.add(Label::new("永").font(font.clone()).font_size(400.0).at([210.0, 210.0]));
    let before = s.shoot();
    assert!(inked(&before).size().min_element() > 340.0);
    let passing = s.add(Label::new("").font(font).font_size(32.0).wrap(400.0).at([210.0, 210.0]));
    s.shoot();
    for page in 0..60 {
        s.d.set_text(
            passing,
            (0..100).filter_map(|glyph| char::from_u32(0x4e00 + page * 100 + glyph)).collect::<String>(),
        );
        s.d.step(0.1).unwrap();
        assert!(s.d.stats().texels < 2048 * 2048);
    }
    s.d.remove(steady);
    let last = s.shoot();
    drop(s);
    let text: String = (0..100).filter_map(|glyph| char::from_u32(0x4e00 + 5900 + glyph)).collect();
    let fresh =
        Studio::new(420, 420).alone(Label::new(text).font(noto(CJK)).font_size(32.0).wrap(400.0).at([210.0, 210.0]));
    assert_same("many_glyphs", &last, &fresh);
}

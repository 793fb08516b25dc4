use crate::*;

#[test]
fn a_label_that_has_not_changed_is_not_shaped_again() {
    let (mut d, scene) = game();
    let label = d.add(scene, Label::new(7));
    let camera = d.add(scene, Camera::new());
    d.run(camera, scale_to(1.0, 3.0));
    d.schedule_update(label, move |_, d, _| {
        d.set_text(label, "7");
        d.translate(label, [1.0, 0.0]);
    });
    steps(&mut d, 5, 0.1);
    assert_eq!(d.stats().texts_shaped, 1);
}

#[test]
fn a_label_is_measured_at_once_and_wraps_to_its_width() {
    let (mut d, scene) = game();
    let label = d.add(scene, Label::new("one").font_size(20.0));
    let short = d[label].size;
    assert_eq!((short.y, short), (26.0, d.measure(&Label::new("one").font_size(20.0))));
    d.set_text(label, "one two");
    assert!(d[label].size.x > short.x * 1.8);
    d.content_mut(label).unwrap().set_wrap(short.x + 10.0);
    steps(&mut d, 1, 0.1);
    assert_eq!(d[label].size, vec2(short.x + 10.0, 52.0));
    assert_eq!(["a\nb", "a\r\nb"].map(|text| d.measure(&Label::new(text).font_size(20.0)).y), [52.0; 2]);
}

#[test]
fn markup_in_a_name_stays_text() {
    let (mut d, scene) = game();
    let name = "<b>[color=red]{0}&amp;%s\\n";
    let label = d.add(scene, Label::new("").span(name, Color::RED).at([400.0, 300.0]));
    steps(&mut d, 1, 0.1);
    assert_eq!((d.content(label).unwrap().text(), d.stats().quads as usize), (name, name.len()));
}

#[test]
fn awkward_text_is_laid_out_without_a_panic() {
    let (mut d, scene) = game();
    for text in [
        "",
        "\n",
        "\0\u{7}\t",
        "a\u{2029}שלום\u{85}b\u{1c}مرحبا",
        "\u{202e}abc\u{200d}\u{fe0f}",
        "e\u{301}\u{301}\r",
        "\u{10ffff}",
    ] {
        let label = d.add(scene, Label::new(text).span(text, Color::RED).span("", Color::BLUE).wrap(1.0));
        steps(&mut d, 1, 0.1);
        assert!(d[label].size.is_finite(), "{text:?}");
    }
}

#[test]
fn a_font_size_that_changes_in_every_frame_takes_bounded_room() {
    let (mut d, scene) = game();
    let label = d.add(scene, Label::new("Growing text").at([400.0, 300.0]));
    for frame in 0..500 {
        d.content_mut(label).unwrap().set_font_size(20.0 + frame as f32 * 0.5);
        steps(&mut d, 1, 0.1);
        assert!(d.stats().texels < 2048 * 2048, "{frame}");
    }
}

fn installed(file: &str) -> Vec<u8> {
    std::fs::read(format!("/usr/share/fonts/truetype/noto/{file}.ttf")).expect("tests/run installs Debian's Noto fonts")
}

pub fn noto(file: &str) -> Font {
    Font::decode(file, installed(file)).unwrap()
}

/// A bitmap font of size 10 with lines of 12, in which each of `letters` is 10 wide. `ij` is kerned by -13.
pub fn blocks(letters: &str) -> Font {
    let mut source = "info size=10\ncommon lineHeight=12 base=10\npage id=0 file=page.png\n".to_owned();
    for letter in letters.chars() {
        source += &format!("char id={} x=0 y=0 width=8 height=8 yoffset=2 xadvance=10\n", u32::from(letter));
    }
    source += "kerning first=105 second=106 amount=-13\n";
    let page = Pixels::from_fn(8, 8, |_, _| Color::WHITE).unwrap().to_png().unwrap();
    Assets::new(Files::memory([("blocks.fnt", source.into_bytes()), ("page.png", page)])).load("blocks.fnt").unwrap()
}

#[test]
fn a_windows_line_break_is_one_break_in_any_script() {
    let mut d = Director::new();
    for (text, lines) in [("é\r\nü", 2.0), ("é\r\n\r\nü", 3.0), ("é\n\nü", 3.0), ("a\r\n\r\nb", 3.0)] {
        assert_eq!(d.measure(&Label::new(text).font_size(20.0)).y, 26.0 * lines, "{text:?}");
    }
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn a_font_that_another_label_or_span_uses_is_no_fallback() {
    let (mut d, scene) = game();
    let (hebrew, label) = (noto("NotoSansHebrew-Regular"), Label::new("שלום"));
    let boxes = d.measure(&label).x;
    d.add(scene, Label::new("אבג").font(hebrew.clone()));
    steps(&mut d, 1, 0.1);
    assert_eq!(d.measure(&label).x, boxes);
    let letter = d.measure(&Label::new("א").font(hebrew.clone())).x;
    let both = d.measure(&label.clone().push(Span::new("א").font(hebrew.clone()))).x;
    assert!((both - boxes - letter).abs() < 1e-3);
    d.add_fallback_font(&hebrew);
    assert_eq!(d.measure(&label).x, d.measure(&label.font(hebrew)).x);
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn fallbacks_are_tried_in_the_order_offered_whatever_was_used_and_dropped_before() {
    let fonts = ["NotoSansHebrew-Regular", "NotoSerifHebrew-Regular"].map(noto);
    let widths = fonts.clone().map(|font| Director::new().measure(&Label::new("שלום").font(font)).x);
    assert_ne!(widths[0], widths[1]);
    for first in 0..2 {
        let mut d = Director::new();
        d.measure(&Label::new("a").font(noto("NotoSansThai-Regular")));
        d.measure(&Label::new("a").font(fonts[1 - first].clone()));
        d.add_fallback_font(&fonts[first]);
        d.measure(&Label::new("a"));
        d.add_fallback_font(&fonts[1 - first]);
        assert_eq!(d.measure(&Label::new("שלום")).x, widths[first]);
    }
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn a_font_that_the_game_has_dropped_is_let_go_and_those_in_use_stay_right() {
    let (mut d, scene) = game();
    let kept = Label::new("שלום").font(noto("NotoSerifHebrew-Regular")).at([400.0, 300.0]);
    let size = d.measure(&kept);
    let lasting = d.add(scene, kept.clone());
    let mut watched = Vec::new();
    for _ in 0..5 {
        let bytes: std::sync::Arc<[u8]> = installed("NotoSansThai-Regular").into();
        watched.push(std::sync::Arc::downgrade(&bytes));
        let label = d.add(scene, Label::new("ไทย").font(Font::decode("Thai", bytes).unwrap()).at([400.0, 300.0]));
        steps(&mut d, 1, 0.1);
        d.remove(label);
    }
    steps(&mut d, 120, 1.0);
    assert!(watched.iter().all(|bytes| bytes.strong_count() == 0));
    d[lasting].scale = Vec2::splat(2.0);
    steps(&mut d, 2, 0.1);
    assert_eq!((d.stats().quads, d.measure(&kept)), (4, size));
}

#[test]
fn a_bitmap_font_breaks_lines_by_the_rules_of_unicode() {
    let mut d = Director::new();
    let font = blocks("ab- 日本。");
    for (text, width, lines) in [
        ("aa-bbb-aaa", 50.0, 3.0),
        ("a a\u{a0}bb b", 40.0, 3.0),
        ("aa\u{200b}bbb\u{200b}aa", 40.0, 3.0),
        ("日本日本日本", 30.0, 2.0),
        ("日本日。本日", 30.0, 3.0),
        ("aaaaaaa", 30.0, 3.0),
        ("a\u{2029}b", 30.0, 2.0),
    ] {
        assert_eq!(d.measure(&Label::new(text).font(font.clone()).wrap(width)).y, 12.0 * lines, "{text}");
    }
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn a_bitmap_font_falls_back_and_can_be_a_fallback() {
    let mut d = Director::new();
    let size = |d: &mut Director, text: &str| d.measure(&Label::new(text).font(blocks("a")));
    let in_outlines = |d: &mut Director, text: &str| d.measure(&Label::new(text).font_size(10.0)).x;
    assert_near(size(&mut d, "aЖ"), [10.0 + in_outlines(&mut d, "Ж"), 12.0]);
    assert_eq!(size(&mut d, "aש"), vec2(17.0, 12.0), "a box");
    d.add_fallback_font(&noto("NotoSansHebrew-Regular"));
    assert_near(size(&mut d, "aש"), [10.0 + in_outlines(&mut d, "ש"), 12.0]);
    d.add_fallback_font(&blocks("日"));
    assert_eq!((size(&mut d, "a日").x, d.measure(&Label::new("日").font_size(30.0)).x), (20.0, 30.0));
}

#[test]
fn a_bitmap_font_may_kern_by_more_than_a_glyph_is_wide() {
    assert_eq!(Director::new().measure(&Label::new("ij").font(blocks("ij"))).x, 7.0);
}

//! Rich text, as it is drawn.

use crate::*;

fn noto(file: &str) -> Font {
    let fonts = Assets::new(Files::folder("/usr/share/fonts/truetype/noto"));
    fonts.load(&format!("{file}.ttf")).expect("tests/run installs Debian's Noto fonts")
}

/// A bitmap font in which `a` is a solid block.
fn blocks() -> Font {
    let source = "info size=16\ncommon lineHeight=20 base=16\npage id=0 file=page.png\n\
                  char id=97 x=0 y=0 width=8 height=8 xoffset=1 yoffset=8 xadvance=10\n";
    let page = Pixels::from_fn(8, 8, |_, _| Color::WHITE).unwrap().to_png().unwrap();
    Assets::new(Files::memory([("a.fnt", source.as_bytes().to_vec()), ("page.png", page)])).load("a.fnt").unwrap()
}

fn marked(source: &str) -> NodeBuilder<Label> {
    let markup = Markup::new(source)
        .tag("icon", Span::image(quarters(16)))
        .tag("serif", Span::default().font(noto("NotoSerif-BoldItalic")))
        .tag("pixel", Span::default().font(blocks()));
    Label::markup(&markup).font_size(18.0)
}

fn with_scripts(mut studio: Studio) -> Studio {
    for file in ["NotoSansArabic-Regular", "NotoSansHebrew-Regular", "NotoSansDevanagari-Regular", "NotoColorEmoji"] {
        studio.d.add_fallback_font(&noto(file));
    }
    studio
}

fn has(picture: &Pixels, color: u32) -> bool {
    (0..picture.height()).any(|y| (0..picture.width()).any(|x| rgb(picture, x, y) == color))
}

#[test]
fn spans_of_every_kind_share_their_lines_in_every_script() {
    let mut s = with_scripts(Studio::on_slate(260, 230));
    let labels = [
        marked("A [b]bold[/b] [size=30]big[/size] [serif]serif[/serif] [pixel]aa[/pixel] [icon]!"),
        marked("[u]under [color=yellow]lined[/color][/u] [wave]a wave[/wave] [shake]shake[/shake]"),
        marked("[u][b]Edge[/b][/u] [icon] 😀")
            .text_color(Color::GREEN)
            .outline(Color::WHITE, 1.0)
            .shadow(Color::BLACK, [2.0, -2.0]),
        marked("مر[color=red]ح[/color]با [icon] [b][u]بالعالم[/u][/b] [wave]سلام[/wave]"),
        marked("[b]नमस्ते[/b] [u]दुनिया[/u] [size=12]שלום[/size]"),
        marked("aa Жש [b]aa[/b] [u]a[/u][icon]").font(blocks()).font_size(16.0),
        marked("שלום עולם גדול ויפה").fit([100.0, 30.0], Overflow::Ellipsis),
    ];
    for (label, row) in labels.into_iter().zip(0u8..) {
        s.add(label.at([130.0, 208.0 - f32::from(row) * 32.0]));
    }
    s.matches("rich_text");
}

#[test]
fn a_clear_span_has_no_outline_shadow_or_underline() {
    let mut s = Studio::on_slate(200, 60);
    for font in [None, Some(blocks())] {
        let dressed = |source| {
            let label = marked(source).outline(Color::RED, 2.0).shadow(Color::BLACK, [3.0, -3.0]);
            label.visual(|label| label.set_font(font.clone())).anchor([0.0, 0.5]).at([10.0, 30.0])
        };
        let typed = s.alone(dressed("a a"));
        assert!(has(&typed, 0xff0000) && has(&typed, 0));
        assert_same("clear_span", &s.alone(dressed("a a[color=#ffffff00] [u]aaa[/u][/color]")), &typed);
        assert_same("unrevealed", &s.alone(dressed("a a [u]aaa[/u]").revealed(3)), &typed);
    }
}

#[test]
fn the_text_colour_leaves_the_outline_the_shadow_and_images_alone() {
    let mut s = Studio::new(160, 80);
    let label = marked("H[icon]").font_size(50.0).outline(Color::WHITE, 3.0).shadow(Color::GRAY, [8.0, -8.0]);
    let picture = s.alone(label.text_color(Color::hex(0x2040ff)).at([80.0, 44.0]));
    for color in [0x2040ff, 0xffffff, 0x808080, 0xffff00] {
        assert!(has(&picture, color), "{color:06x}");
    }
}

#[test]
fn each_grapheme_adds_to_the_picture_from_the_side_where_its_script_starts_even_within_a_ligature() {
    let mut s = with_scripts(Studio::new(200, 70));
    for (text, count, from_right) in [("office", 6, false), ("سلام", 4, true), ("a👩‍👩‍👧b", 3, false)] {
        let label = s.add(Label::new(text).font_size(40.0).at([100.0, 35.0]));
        let whole = s.shoot();
        let mut last = 0.0;
        for revealed in 1..=count {
            s.d.set_revealed(label, revealed);
            let (ink, all) = (inked(&s.shoot()), inked(&whole));
            let start = if from_right { ink.max.x - all.max.x } else { ink.min.x - all.min.x };
            assert!(start.abs() <= 1.0 && ink.size().x > last, "{revealed} of {text}: {ink:?}");
            last = ink.size().x;
        }
        assert_same("revealed", &s.shoot(), &whole);
        s.d.remove(label);
    }
}

#[test]
fn shake_and_wave_stay_within_their_distance_and_follow_the_nodes_clock() {
    for source in ["[shake=4]aaa[/shake]", "[wave=4]aaa[/wave]"] {
        let mut s = Studio::new(80, 60);
        let place = |source| marked(source).font(blocks()).font_size(16.0).at([40.0, 30.0]);
        let still = inked(&s.alone(place("aaa")));
        let label = s.add(place(source));
        let moves = |s: &mut Studio| {
            let before = s.shoot();
            s.d.step(0.2).unwrap();
            let after = s.shoot();
            assert_eq!(still.grow(4.0).union(inked(&after)), still.grow(4.0));
            before != after
        };
        assert!(moves(&mut s) && moves(&mut s));
        s.d.pause();
        assert!(!moves(&mut s));
        s.d.set_real_time(label, true);
        moves(&mut s);
        assert!(moves(&mut s));
        s.d.set_node_paused(label, true);
        assert!(!moves(&mut s));
    }
}

#[test]
fn a_bitmap_font_shows_the_glyphs_of_its_fallbacks_on_its_own_baseline() {
    let mut s = with_scripts(Studio::new(80, 40));
    let mut shot = |text: &str| s.alone(Label::new(text).font(blocks()).anchor([0.0, 0.0]).at([10.0, 10.0]));
    assert!(shot("aש") != shot("aם"));
    assert_eq!(inked(&shot("H")).min.y, inked(&shot("a")).min.y);
}

/// Draws a text within its own box.
struct Caption(&'static str, Overflow);

impl Owner for Caption {
    type State = ();
}

impl Drawable for Caption {
    fn draw(&mut self, canvas: &mut Canvas) {
        let room = canvas.rect();
        canvas.text(marked(self.0).fit(room.size(), self.1).align(Align::Center).at(room.center()));
    }
}

#[test]
fn a_caption_never_spills_and_follows_its_box() {
    let mut s = with_scripts(Studio::new(200, 120));
    for text in ["A [b]rather[/b] long [icon] caption, indeed", "Donaudampfschifffahrt", "مرحبا بالعالم الكبير abc"]
    {
        for overflow in [Overflow::Wrap, Overflow::Shrink, Overflow::Ellipsis] {
            let caption = s.add(NodeBuilder::of(Caption(text, overflow)).at([100.0, 60.0]));
            for size in [vec2(120.0, 50.0), vec2(60.0, 30.0), vec2(40.0, 12.0)] {
                s.d[caption].size = size;
                let (ink, room) = (inked(&s.shoot()), Rect::centered([100.0, 60.0], size).grow(1.0));
                assert!(room.union(ink) == room && ink.size().x > size.x / 3.0, "{text} by {overflow:?}: {ink:?}");
            }
            s.d.remove(caption);
        }
    }
}

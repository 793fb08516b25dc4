//! Spans, markup, links, the typewriter, and fitting a box.

use crate::text::{blocks, noto};
use crate::*;
use proptest::prelude::{any, prop, proptest};

/// Adds a label with its top left at (100, 500).
fn put(d: &mut Director, scene: Id, label: NodeBuilder<Label>) -> Id<Label> {
    d.add(scene, label.anchor([0.0, 1.0]).at([100.0, 500.0]))
}

/// The middle of a cell of a label from `put`, in the font from `blocks`.
fn cell(column: u8, row: u8) -> Vec2 {
    vec2(105.0 + 10.0 * f32::from(column), 494.0 - 12.0 * f32::from(row))
}

/// The first letter of the link in each of ten cells of a row, or a dot.
fn links(d: &Director, label: Id<Label>, row: u8) -> String {
    (0..10).map(|column| d.link_at(label, cell(column, row)).map_or(".", |target| &target[..1])).collect()
}

fn text_of(markup: Markup) -> String {
    let (mut d, scene) = game();
    let label = d.add(scene, Label::markup(&markup));
    d.content(label).unwrap().text().to_owned()
}

fn quads(d: &mut Director) -> usize {
    steps(d, 1, 0.01);
    d.stats().quads as usize
}

#[test]
fn a_span_has_its_own_size_font_and_weight_and_a_line_is_as_high_as_it_needs() {
    let mut d = Director::new();
    let mut size = |span: Span| d.measure(&Label::new("").font_size(20.0).push(span));
    let plain = size(Span::new("Hill"));
    assert_near(size(Span::new("Hill").size(40.0)), plain * 2.0);
    assert_eq!(size(Span::new("Hill").font(blocks("Hil"))), vec2(80.0, 24.0));
    let [light, bold, black] = [100, 700, 900].map(|weight| size(Span::new("Hill").weight(weight)).x);
    assert!(light == plain.x && plain.x < bold && bold < black);
    for bad in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert_eq!(size(Span::new("Hill").size(bad)), plain);
    }
    let lines = Label::new("a\nb").font_size(20.0).push(Span::new("c").size(40.0)).push(Span::new("\nd"));
    assert_eq!(d.measure(&lines).y, 26.0 + 52.0 + 26.0);
}

#[test]
fn an_image_takes_its_room_in_the_line_and_wraps_as_a_word_does() {
    let mut d = Director::new();
    let wide = || Span::image(white(16).region(0, 0, 16, 8));
    let label = || Label::new("aa").font(blocks("a"));
    assert_eq!(d.measure(&label().push(wide())), vec2(40.0, 12.0));
    assert_eq!(d.measure(&label().push(wide().size(30.0))), vec2(80.0, 30.0));
    assert_eq!(d.measure(&label().push(wide().size(30.0)).wrap(70.0)), vec2(70.0, 42.0));
    assert_eq!(d.measure(&label().push(Span::image(white(4).region(0, 0, 0, 0)))).x, 20.0);
}

#[test]
#[cfg_attr(no_noto, ignore = "needs Debian's Noto fonts")]
fn arabic_letters_stay_joined_across_colours_links_and_underlines() {
    let mut d = Director::new();
    d.add_fallback_font(&noto("NotoSansArabic-Regular"));
    let parts = [Span::new("مر").color(Color::RED), Span::new("ح").link("a"), Span::new("با").underline().wave(2.0)];
    let parted = parts.into_iter().fold(Label::new(""), NodeBuilder::push);
    assert_eq!(d.measure(&parted), d.measure(&Label::new("مرحبا")));
}

#[test]
fn right_to_left_text_keeps_its_order_across_fonts_and_images() {
    let (mut d, scene) = game();
    let spans = [
        Span::new("אב").link("a"),
        Span::new("ג").font(blocks("ג")).link("b"),
        Span::image(white(4)).link("c"),
        Span::new("x").link("x"),
        Span::new("y").link("y"),
    ];
    let label = put(&mut d, scene, spans.into_iter().fold(Label::new("").font(blocks("אבxy")), NodeBuilder::push));
    assert_eq!(links(&d, label, 0), "xycbaa....");
    d.set_revealed(label, 3);
    assert_eq!(links(&d, label, 0), "...baa....");
}

#[test]
fn a_span_for_each_word_takes_as_much_memory_for_each_however_many_there_are() {
    let mut d = Director::new();
    let font = Font::decode("Italic", notosans::ITALIC_TTF).unwrap();
    let mut cost = |words: u32| {
        let span =
            |word: u32| if word.is_multiple_of(2) { Span::new("word ").font(font.clone()) } else { Span::new("word ") };
        let label = (0..words).fold(Label::new(""), |label, word| label.push(span(word).color(Color::hex(word))));
        let label = label.wrap(700.0);
        allocation_counter::measure(|| assert!(d.measure(&label).y > words as f32)).bytes_total
    };
    let [_, few, many] = [10, 200, 2000].map(&mut cost);
    assert!(many < few * 20, "{few} and {many}");
}

#[test]
fn markup_gives_the_spans_that_the_calls_would() {
    let mut d = Director::new();
    let markup = Markup::new("a[b]b[size=40]c[/size][/b][odd]d[/odd][dot][weight=900][u]e[/u][/weight]")
        .tag("odd", Span::default().font(blocks("d")))
        .tag("dot", Span::image(white(4)));
    let spans = [
        Span::new("b").weight(700),
        Span::new("c").weight(700).size(40.0),
        Span::new("d").font(blocks("d")),
        Span::image(white(4)),
        Span::new("e").weight(900),
    ];
    let built = spans.into_iter().fold(Label::new("a"), NodeBuilder::push);
    assert_eq!(d.measure(&Label::markup(&markup)), d.measure(&built));
    assert_eq!(text_of(markup), "abcd\u{fffc}e");
    let replaced = Markup::new("[b]d[/b]").tag("b", Span::default().font(blocks("d")));
    assert_eq!(d.measure(&Label::markup(&replaced)).x, 24.0);
}

#[test]
fn a_value_stays_text_in_the_line_and_in_a_link() {
    let hostile = "[/link][size=999]{other}\\";
    let markup = |source| Markup::new(source).value("name", hostile).value("other", "no").value("tag", "b");
    assert_eq!(text_of(markup("[b]{name}[/b]!")), format!("{hostile}!"));
    assert_eq!(text_of(markup("[{tag}]a[/{tag}]")), "[b]a[/b]");
    let (mut d, scene) = game();
    let label = put(&mut d, scene, Label::markup(&markup("[link=to {name}]a[/link]")).font(blocks("a")));
    assert_eq!(d.link_at(label, cell(0, 0)), Some(format!("to {hostile}").as_str()));
}

#[test]
fn bad_markup_shows_as_typed_and_the_rest_keeps_its_styles() {
    for typed in [
        "[b]open",
        "shut[/b]",
        "[blink]a[/blink]",
        "[size=big]a[/size]",
        "[size=NaN]a[/size] [size=1e30]a[/size] [size=-1]a[/size]",
        "[color=#12345]a[/color] [color=#ééé]a[/color]",
        "[link]a[/link]",
        "Press [1] or [] or [ or ] or [/]",
        "{nobody} {} { C:\\new \\",
    ] {
        assert_eq!(text_of(Markup::new(typed)), typed);
    }
    assert_eq!(text_of(Markup::new("[b]a[u]b[/b]c[/u] [[u]d[/u]]")), "a[u]bc[/u] [d]");
    let deep = text_of(Markup::new("[b]".repeat(10_000) + "a" + &"[/b]".repeat(10_000)));
    assert_eq!(deep, "[b]".repeat(10_000 - 64) + "a" + &"[/b]".repeat(10_000 - 64));
}

#[test]
fn bad_markup_is_warned_of_once_however_often_it_is_set() -> Result<()> {
    alone("rich_text::bad_markup_is_warned_of_once_however_often_it_is_set", || {
        let log = warnings(|| {
            let (mut d, scene) = game();
            let label = d.add(scene, Label::markup(&Markup::new("[b]good[/b] \\[1]")));
            for score in 0..5 {
                d.set_markup(label, &Markup::new("[blink]{score}[/blink][u]").value("score", score));
                steps(&mut d, 1, 0.1);
            }
            Ok(())
        })?;
        assert!(log.len() == 1 && log[0].contains("[blink] is none of b, u"), "{log:?}");
        Ok(())
    })
}

#[test]
fn the_same_markup_or_other_colours_cost_no_shaping() {
    let (mut d, scene) = game();
    let label = d.add(scene, Label::markup(&Markup::new("a [color=red]b[/color]")));
    d.set_markup(label, &Markup::new("a [color=#00f]b[/color]"));
    d.content_mut(label).unwrap().set_text_color(Color::GREEN);
    steps(&mut d, 1, 0.1);
    assert_eq!(d.stats().texts_shaped, 1);
    let before = d[label].size;
    d.set_markup(label, &Markup::new("a [size=48]b[/size]"));
    assert_eq!(d[label].size.y, before.y * 2.0);
    d.set_text(label, "a b");
    assert_eq!(d[label].size, before);
}

fn linked(d: &mut Director, scene: Id, log: &Log) -> Id<Label> {
    let markup = Markup::new("aa [link=one]aa aaa[/link] [link=two]a[/link]");
    let label = put(d, scene, Label::markup(&markup).font(blocks("a ")).wrap(60.0));
    let heard = log.clone();
    d.listen_to(label, scene, move |_, _, link: &LinkClicked| heard.push(&link.target));
    label
}

#[test]
fn a_link_is_clicked_on_each_of_its_lines_and_other_clicks_go_behind() {
    let (mut d, scene) = game();
    let log = Log::default();
    let behind = d.add(scene, Shape::rect([2000.0, 2000.0]));
    d.on_click(behind, scene, log.timer("behind"));
    let label = linked(&mut d, scene, &log);
    assert_eq!([0, 1].map(|row| links(&d, label, row)), ["...oo.....", "ooo.t....."]);
    for at in [cell(4, 0), cell(0, 1), cell(4, 1), cell(0, 0), cell(5, 0), cell(3, 1)] {
        click(&mut d, at);
        steps(&mut d, 1, 1.0);
    }
    assert_eq!(log.take(), "one one two behind behind behind");
}

#[test]
fn a_press_that_ends_elsewhere_or_is_cancelled_clicks_no_link() {
    let (mut d, scene) = game();
    let log = Log::default();
    linked(&mut d, scene, &log);
    for (phase, at) in [(Phase::Up, cell(4, 1)), (Phase::Up, cell(3, 1)), (Phase::Cancel, cell(0, 1))] {
        d.feed(InputEvent::Touch(1, Phase::Down, cell(0, 1)));
        d.feed(InputEvent::Touch(1, phase, at));
    }
    d.feed(InputEvent::MouseMove(cell(0, 1)));
    d.feed(InputEvent::MouseDown(MouseButton::Right));
    d.feed(InputEvent::MouseUp(MouseButton::Right));
    d.feed(InputEvent::Touch(1, Phase::Down, cell(0, 1)));
    d.feed(InputEvent::Touch(2, Phase::Down, cell(4, 1)));
    d.feed(InputEvent::Touch(2, Phase::Up, cell(4, 1)));
    d.feed(InputEvent::Touch(1, Phase::Up, cell(0, 1)));
    steps(&mut d, 2, 0.1);
    assert_eq!(log.take(), "two one");
}

#[test]
fn a_link_that_is_added_later_is_heard_once_through_any_transform_and_camera() {
    for fixed in [false, true] {
        let (mut d, scene) = game();
        let log = Log::default();
        log.hear(&mut d, scene, |link: &LinkClicked| link.target.clone());
        let label = Label::new("aa").font(blocks("a")).font_size(20.0).anchor([0.0, 0.5]).at([300.0, 300.0]);
        let label = label.rotation(std::f32::consts::FRAC_PI_2).scale(2.0);
        let label = d.add(scene, if fixed { label.fixed_to_screen() } else { label });
        let middle = d.screen().center();
        d.add(scene, Camera::new().at(middle + vec2(50.0, 0.0)));
        for target in ["first", "second"] {
            d.content_mut(label).unwrap().push(Span::new("a").link(target));
            steps(&mut d, 1, 0.1);
        }
        for y in [360.0, 400.0, 440.0] {
            click(&mut d, [if fixed { 300.0 } else { 250.0 }, y]);
            steps(&mut d, 1, 1.0);
        }
        assert_eq!(log.take(), "first second");
    }
}

#[test]
fn revealing_goes_by_grapheme_hides_images_and_shapes_nothing() {
    let (mut d, scene) = game();
    let label = Label::new("ax\u{301} b\n").push(Span::image(white(4))).push(Span::new("c").underline());
    let label = put(&mut d, scene, label.revealed(0));
    let size = d[label].size;
    assert_eq!(d.content(label).unwrap().grapheme_count(), 7);
    let shown = [0, 1, 2, 3, 4, 5, 6, 7, 99].map(|count| {
        d.set_revealed(label, count);
        quads(&mut d)
    });
    assert_eq!(shown, [0, 1, 3, 3, 4, 4, 5, 7, 7]);
    assert_eq!((d[label].size, d.stats().texts_shaped), (size, 1));
}

#[test]
fn a_word_is_typed_on_the_line_where_it_will_end() {
    let (mut d, scene) = game();
    let label = linked(&mut d, scene, &Log::default());
    d.set_revealed(label, 7);
    assert_eq!([0, 1].map(|row| links(&d, label, row)), ["...oo.....", "o........."]);
}

#[test]
fn the_typewriter_keeps_its_pace_at_any_frame_rate_and_a_task_waits_for_it() {
    for frames in [1, 4, 32] {
        let (mut d, scene) = game();
        let label = d.add(scene, Label::new("👩‍👩‍👧 and é, too"));
        let log = Log::default();
        let done = log.clone();
        d.start(scene, async move |co: &Task<Node>| {
            let typing = co.with(|_, d| d.typewriter(label, 4.0));
            assert_eq!(typing.duration(), 3.0);
            done.push(co.run(label, typing).await);
        });
        assert_eq!(d.content(label).unwrap().revealed(), Some(0));
        // An action that is started between frames begins with the next.
        steps(&mut d, 1, 0.25);
        for wanted in [Some(4), Some(8), None] {
            assert_eq!(log.take(), "");
            steps(&mut d, frames, 1.0 / frames as f32);
            assert_eq!(d.content(label).unwrap().revealed(), wanted, "{frames}");
        }
        assert_eq!((log.take().as_str(), d.stats().texts_shaped), ("true", 1));
    }
}

#[test]
fn a_typewriter_that_was_skipped_or_replaced_leaves_the_label_alone() {
    let (mut d, scene) = game();
    let label = d.add(scene, Label::new("abcdefgh"));
    let type_for = |d: &mut Director, per_second: f32, seconds: usize| {
        let typing = d.typewriter(label, per_second);
        d.run(label, typing);
        steps(d, 1 + seconds, 1.0);
        d.content(label).unwrap().revealed()
    };
    let typing = d.typewriter(label, 1.0);
    d.run(label, typing);
    d.set_revealed(label, None);
    steps(&mut d, 2, 1.0);
    assert_eq!(d.content(label).unwrap().revealed(), None, "it was skipped before it began");
    assert_eq!(type_for(&mut d, 2.0, 1), Some(2));
    assert_eq!(type_for(&mut d, 1.0, 4), Some(4));
    d.set_revealed(label, None);
    steps(&mut d, 1, 1.0);
    assert_eq!(d.content(label).unwrap().revealed(), None);
    assert_eq!([0.0, f32::NAN, f32::INFINITY].map(|speed| type_for(&mut d, speed, 1)), [Some(0), Some(0), None]);
    d.set_text(label, "");
    assert_eq!(type_for(&mut d, 0.0, 1), None);
}

#[test]
fn moving_text_is_not_shaped_again_and_leaves_the_games_state_alone() {
    let hashes = ["[shake]a[/shake][wave]b[/wave]", "[u]a[/u][u]b[/u]"].map(|source| {
        let (mut game, scene) = tested(App::new("").seed(1));
        put(&mut game, scene, Label::markup(&Markup::new(source)));
        game.frames(10).unwrap();
        assert_eq!(game.stats().texts_shaped, 1);
        game.state_hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_text_that_is_too_large_wraps_shrinks_or_is_cut() {
    let fitted = |room: [f32; 2], overflow| {
        let (mut d, scene) = game();
        let label = put(&mut d, scene, Label::new("aaa aaa aa").font(blocks("a …")).fit(room, overflow));
        assert_eq!(d.content(label).unwrap().text(), "aaa aaa aa");
        (d[label].size.to_array(), quads(&mut d))
    };
    for overflow in [Overflow::Wrap, Overflow::Shrink, Overflow::Ellipsis] {
        assert_eq!(fitted([100.0, 12.0], overflow), ([100.0, 12.0], 8));
        assert_eq!(fitted([f32::NAN, 500.0], overflow), ([100.0, 12.0], 8));
        assert_eq!(fitted([500.0, 6.0], overflow), ([50.0, 6.0], 8));
        assert_eq!(fitted([-1.0, 12.0], overflow), ([0.0, 0.0], 0));
    }
    assert_eq!(fitted([50.0, f32::INFINITY], Overflow::Wrap), ([30.0, 36.0], 8));
    assert_eq!(fitted([50.0, 30.0], Overflow::Wrap), ([40.0, 24.0], 7));
    assert_eq!(fitted([50.0, 30.0], Overflow::Shrink), ([50.0, 6.0], 8));
    assert_eq!(fitted([50.0, 30.0], Overflow::Ellipsis), ([40.0, 12.0], 4));
    assert_eq!(fitted([65.0, 30.0], Overflow::Ellipsis), ([60.0, 12.0], 5));
    assert_eq!(fitted([5.0, 30.0], Overflow::Ellipsis), ([5.0, 6.0], 1));
}

#[test]
fn a_wrapped_text_shrinks_no_further_than_it_must() {
    let label = Label::new("aaaa aaaa aaaa aaaa").font(blocks("a ")).wrap(45.0).fit([45.0, 20.0], Overflow::Shrink);
    let size = Director::new().measure(&label);
    assert!((size.x - 45.0).abs() < 1e-3 && (11.8..=12.01).contains(&size.y), "{size}");
}

#[test]
fn the_ellipsis_takes_the_place_of_the_end_of_right_to_left_text() {
    let (mut d, scene) = game();
    let markup = Markup::new("[link=a]אא[/link][link=b]א[/link][link=c]אאאאאא[/link]");
    let label = put(&mut d, scene, Label::markup(&markup).font(blocks("א.")).fit([60.0, 12.0], Overflow::Ellipsis));
    assert_eq!(links(&d, label, 0), "bbbbaa....");
}

const PIECES: [&str; 30] = [
    "a",
    "fi",
    "word ",
    "  ",
    "\t",
    "\n",
    "\r\n",
    "\r",
    "שלום ",
    "مرحبا",
    "日本",
    "👩‍👧",
    "\u{301}",
    "\u{202e}",
    "\u{2029}",
    "[b]",
    "[/b]",
    "[u]",
    "[/u]",
    "[size=70]",
    "[/size]",
    "[link={v}]",
    "[/link]",
    "[odd]",
    "[/odd]",
    "[dot]",
    "[",
    "]",
    "\\",
    "{v}",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_markup_stays_within_any_room(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..30),
        room in [0.5f32..300.0, 0.5f32..100.0],
        overflow in prop::sample::select(&[Overflow::Wrap, Overflow::Shrink, Overflow::Ellipsis][..]),
        (bitmap, wraps, revealed) in (any::<bool>(), any::<bool>(), 0usize..40),
    ) {
        let (mut d, scene) = game();
        let source = pieces.concat();
        assert_eq!(text_of(Markup::new(Markup::escape(&source))), source);
        let markup = Markup::new(source).value("v", "[b]").tag("dot", Span::image(white(4)));
        let mut label = Label::markup(&markup.tag("odd", Span::default().font(blocks("aשל"))));
        label = label.fit(room, overflow).revealed(revealed).outline(Color::BLACK, 1.0);
        label = label.visual(|label| label.set_font(bitmap.then(|| blocks("aword."))));
        let label = put(&mut d, scene, label.visual(|label| label.set_wrap(wraps.then_some(120.0))));
        steps(&mut d, 1, 0.1);
        let size = d[label].size;
        assert!(size.cmpge(Vec2::ZERO).all() && size.cmple(room.into()).all(), "{size}");
    }
}

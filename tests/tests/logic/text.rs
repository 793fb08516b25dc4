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

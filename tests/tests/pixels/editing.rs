use super::*;

fn studio(height: u32) -> Studio {
    let mut s = Studio::on_slate(200, height);
    s.d.set_theme(Theme::default().scaled(0.8));
    for file in ["truetype/noto/NotoSansHebrew-Regular.ttf", "truetype/noto/NotoSansArabic-Regular.ttf"] {
        let font = Assets::new(Files::folder("/usr/share/fonts")).load(file);
        s.d.add_fallback_font(&font.expect("tests/run installs Debian's Noto fonts"));
    }
    s
}

/// The picture of one widget with the focus, after some input.
fn worked(s: &mut Studio, widget: impl IntoNode, input: impl IntoIterator<Item = InputEvent>) -> Pixels {
    let id = s.add(widget);
    s.d[id].position = s.d.screen().center();
    s.d.focus(id);
    s.d.step(0.01).unwrap();
    for event in input {
        s.d.feed(event);
    }
    s.d.feed(InputEvent::KeyUp(Key::ShiftLeft));
    s.d.step(0.01).unwrap();
    let picture = s.shoot();
    s.d.remove(id);
    picture
}

/// Goes to one place with `first`, and selects from there with `then`.
fn select(first: Key, then: Key, times: usize) -> Vec<InputEvent> {
    let start = [InputEvent::KeyRepeat(first), InputEvent::KeyDown(Key::ShiftLeft)];
    start.into_iter().chain(vec![InputEvent::KeyRepeat(then); times]).collect()
}

#[test]
fn fields_show_selections_in_both_directions_and_unfinished_text() {
    let s = &mut studio(40);
    let pictures = [
        worked(s, TextField::new("abc אבגד def"), select(Key::Home, Key::Right, 6)),
        worked(s, TextField::new("سلام 123 لك"), select(Key::Home, Key::Left, 2)),
        worked(s, TextField::new("to "), [InputEvent::Composing("kyou".into(), Some((2, 2)))]),
        worked(s, TextField::new("").hint("Your name"), []),
    ];
    matches("text_fields", &strip(&pictures));
}

#[test]
fn areas_wrap_scroll_and_select_in_outline_and_bitmap_fonts() -> Result<()> {
    let s = &mut studio(100);
    let text = "Day one. We left the harbour before dawn.\n\nשלום לכם\nThe wind has dropped, and so we row.";
    let outline = worked(s, TextArea::new(text), select(Key::Left, Key::Up, 3));
    let hint = worked(s, TextArea::new("").hint("What happened on the voyage today?"), []);
    let mut theme = Theme::default().scaled(0.8);
    theme.font =
        Some(Assets::new(Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/assets"))).load("font.fnt")?);
    theme.font_size = 20.0;
    s.d.set_theme(theme);
    let bitmap =
        worked(s, TextArea::new("The wind has dropped, and so we row.").rows(3), select(Key::Left, Key::Up, 1));
    matches("text_areas", &strip(&[outline, hint, bitmap]));
    Ok(())
}

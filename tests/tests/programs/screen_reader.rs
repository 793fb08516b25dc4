//! Examples in a real window, read and worked through AT-SPI.

use super::*;
use proscenium_tests::reader::ScreenReader;

#[test]
fn a_form_is_read_and_filled_in_by_screen_reader_and_that_replays_without_one() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("run.replay"));
    let reader = ScreenReader::start(&desktop);
    reader.switch(true);
    let mut form = example("ui");
    form.env("PROSCENIUM_RECORD", &file).env("LANGUAGE", "gl_ES:es").env("WINIT_X11_SCALE_FACTOR", "1.5");
    let (mut form, window) = desktop.open(&mut form, "Settings");

    let tree = reader.reads(r#"button "Save""#);
    for line in [r#"frame "Settings""#, r#"label "Volume""#, r#"slider "Volume" 5"#, r#"entry "Your name" """#] {
        assert!(tree.contains(line), "{line}");
    }
    reader.run(&["text", "Your name", "Zoë"]);
    reader.run(&["number", "Volume", "8"]);
    reader.reads(r#"slider "Volume" 8"#);
    reader.press("Українська");
    reader.run(&["focus", "Subtitles"]);
    reader.reads(r#"check box "Subtitles" focused"#);
    reader.press("Subtitles");
    assert!(reader.reads(r#"check box "Subtitles" checked focused"#).contains(r#"entry "Your name" "Zoë""#));

    // The mouse finds a button where the reader says that it is.
    let bounds: Vec<i32> =
        reader.run(&["bounds", "Save"]).split_whitespace().map(|side| side.parse().unwrap()).collect();
    let [left, top, width, height] = bounds[..] else { panic!("{bounds:?}") };
    window.run(&format!("mousemove --window WINDOW {} {} click 1", left + width - 4, top + height - 4));
    assert!(!reader.reads(r#"dialog "Keep these settings?""#).contains("Subtitles"));
    let speech = reader.listen();
    reader.press("Keep");
    let saved = r#"{ name: "Zoë", volume: 8.0, subtitles: true, language: "Українська" }"#;
    assert_eq!(form.expect("Form "), saved);
    assert_eq!(speech.expect("said "), "Saved");

    window.run("key alt+F4");
    assert!(form.finish().success());
    assert!(recording(&file).contains(r#""languages":["gl-ES","es""#));
    let run = example("ui").env("PROSCENIUM_REPLAY", &file).env("PROSCENIUM_HEADLESS", "1").output().unwrap();
    assert!(run.status.success() && String::from_utf8_lossy(&run.stdout).contains(saved), "{run:?}");
}

#[test]
fn a_reader_can_start_stop_and_start_again_while_a_game_runs() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("run.replay"));
    let reader = ScreenReader::start(&desktop);
    let (_form, window) = desktop.open(example("ui").env("PROSCENIUM_RECORD", &file), "Settings");
    window.wait_until("the form", |picture| count(picture, [0, 0, 800, 600], 0x1f2533) > 10_000);
    assert!(!recording(&file).contains("ScreenReader"));

    reader.switch(true);
    reader.press("Subtitles");
    wait_for("the press", || recording(&file).contains("Press").then_some(()));
    reader.switch(false);
    wait_for("the reader to go", || recording(&file).contains(r#"{"ScreenReader":false}"#).then_some(()));
    reader.switch(true);
    reader.run(&["focus", "Subtitles"]);
    reader.reads(r#"check box "Subtitles" checked focused"#);
}

#[test]
fn the_card_game_is_read_and_its_buttons_are_pressed() {
    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::start(folder.path());
    let reader = ScreenReader::start(&desktop);
    reader.switch(true);
    let mut cards = example("cards");
    let (_cards, _window) = desktop.open(cards.env("XDG_DATA_HOME", folder.path()).env("LANGUAGE", "en"), "Cards");
    assert!(reader.reads(r#"button "Level 1" focused"#).contains("Ember Duel"));

    reader.press("Level 1");
    let battle = reader.reads(r#"label "Play 2 more cards""#);
    assert!(battle.contains(r#"button "Blaze""#) && battle.contains(r#"progress bar "Slime""#), "{battle}");
    // Nobody hears a press until the transition ends, and both scenes are read until then.
    wait_for("the menu to go", || (!reader.run(&["tree"]).contains("Ember Duel")).then_some(()));
    let speech = reader.listen();
    reader.press("End turn");
    while speech.expect("said ") != "Slime bites for 2" {}
}

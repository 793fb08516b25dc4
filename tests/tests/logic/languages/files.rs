//! Fluent files as people save them, damage them, and change them under a running game.

use super::*;
use proptest::prelude::*;
use proscenium_tests::desktop::wait_for;

fn load(bytes: impl Into<Vec<u8>>) -> Result<Director> {
    let mut d = App::new("").files(Files::memory([("en.ftl", bytes.into())])).director();
    d.add_language("en", "en.ftl").map(|()| d)
}

#[test]
fn a_file_reads_the_same_with_a_byte_order_mark_and_any_line_ends() {
    let source = "# A note with a { and a \"\nverse =\n    Zoë (one\n\n    two :)\nsigns = {\"{\"}{\"\\u00e9\\\"}\"}";
    let wide: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [source.into(), format!("\u{feff}{source}"), source.replace('\n', "\r\n"), source.replace('\n', "\r")];
    for bytes in others.map(String::into_bytes).into_iter().chain([wide]) {
        let d = load(bytes).unwrap();
        assert_eq!([d.tr("verse"), d.tr("signs")], ["Zoë (one\n\ntwo :)", "{é\"}"]);
    }
}

#[test]
fn a_damaged_file_names_its_line_and_the_cause() {
    for (damage, line, cause) in [
        ("b = Hello { $name", 3, "never closed"),
        ("b = Hello $name }", 3, "closes nothing"),
        ("b: Hello", 3, "key = text"),
        ("b = Hello\nand more", 4, "indent"),
        ("año = Hello", 3, "a to z"),
        ("1st = Hello", 3, "key = text"),
        ("b =", 3, "`b` has no text"),
        ("b = Hello\n\tworld", 4, "tab"),
        ("b = { $n ->\n [one] x\n [other] y\n}", 6, "default"),
        ("a = Again", 3, "named `a` too"),
        ("-a = Again", 3, "named `a` too"),
        ("b = {{ $name }}", 3, "inside another"),
        ("b = { 1 ->\n *[other] y\n}", 3, "constant"),
        ("b = { \"\\u12é\" }", 3, "4 hex digits"),
        ("b = { \"x }", 3, "never closed"),
        ("b = { NUMBER(1.00000000000000000000) }", 3, "15 decimals"),
        (&format!("b = {{ {} }}", "F(".repeat(100_000)), 3, "32 levels"),
        (&format!("b = {}", "{ $n ->\n *[x] ".repeat(100_000)), 35, "32 levels"),
        (&format!("b = {{ F({}) }}", "1,".repeat(200)), 3, "100 arguments"),
    ] {
        for end in ["\n", "\r\n"] {
            let source = format!("a = Ü\n\n{damage}\nz = Z\n").replace('\n', end);
            assert_fails(load(source), &[&format!("en.ftl: line {line}: "), cause]);
        }
    }
    assert_fails(load(*b"a = A\nb = ni\xf1o\n"), &["en.ftl: line 2: ", "UTF-8"]);
    assert_fails(load(vec![b' '; 17 << 20]), &["en.ftl", "16 MiB"]);
}

#[test]
fn messages_that_name_each_other_without_end_are_cut_short() {
    let mut source = String::from("ring = a{ ring }\nm0 = ha\n");
    for level in 1..40 {
        source += &format!("m{level} = {}\n", format!("{{ m{} }}", level - 1).repeat(9));
    }
    source += "wide = { NUMBER($n, minimumFractionDigits: 99999999999) ->\n [one] x\n *[other] y\n}";
    let d = load(source).unwrap();
    assert_eq!(d.tr("ring"), "a{ring}");
    assert!(d.tr("m39").len() < 1000);
    assert_eq!(d.tr(Phrase::new("wide").with("n", 1)), "y");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_damage_makes_a_file_or_its_messages_panic(edits in prop::collection::vec((any::<usize>(), 0..3usize, 0..16usize), 1..4)) {
        let pieces = ["{", "}", "\"", "\\u", "é", "\n", "->", "*[", "(", ")", "$", "-", ".", "#", "{ cards }", ""];
        let mut letters: Vec<char> = ENGLISH.chars().collect();
        for (place, length, piece) in edits {
            let start = place % (letters.len() - length);
            letters.splice(start..start + length, pieces[piece].chars());
        }
        match load(String::from_iter(letters)) {
            Ok(d) => {
                for key in ["title", "cards", "place", "time", "login.hint"] {
                    d.tr(Phrase::new(key).with("count", 1).with("n", 2).with("s", 0.5));
                }
            }
            Err(error) => prop_assert!(error.to_string().starts_with("en.ftl: line "), "{error}"),
        }
    }
}

#[test]
fn a_file_that_is_saved_changes_the_labels_and_one_that_is_damaged_leaves_them() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let save = |name: &str, text: &str| {
        std::fs::write(folder.path().join("draft~"), text)?;
        std::fs::rename(folder.path().join("draft~"), folder.path().join(name))
    };
    save("en.ftl", "play = Play\nquit = Quit")?;
    save("es.ftl", "play = Jugar")?;
    let (mut game, scene) = tested(App::new("").files(Files::folder(folder.path())).dev_tools(true));
    game.add_language("en", "en.ftl")?;
    game.add_language("es", "es.ftl")?;
    game.set_language("es");
    let [play, quit] = ["play", "quit"].map(|key| game.add(scene, Label::new("").phrase(key)));
    let mut shows = |wanted: [&str; 2]| {
        wait_for(&format!("{wanted:?}"), || {
            game.frames(1).unwrap();
            ([text(&game, play), text(&game, quit)] == wanted).then_some(())
        });
        // Long enough for the cache to let go of whatever seems unused.
        steps(&mut game, 100, 0.25);
    };
    shows(["Jugar", "Quit"]);
    save("es.ftl", "play = Juega")?;
    shows(["Juega", "Quit"]);
    save("es.ftl", "play = Juguemos {")?;
    save("en.ftl", "quit = Leave")?;
    shows(["Juega", "Leave"]);
    save("es.ftl", "quit = Salir")?;
    shows(["play", "Salir"]);
    Ok(())
}

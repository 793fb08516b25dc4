//! Translations: plurals, the choice of language, nodes that follow it, and damaged files.

mod files;

use super::*;

const ENGLISH: &str = "\
-game = Dragons
title = Welcome to { -game }
play = Play
quit = Quit
hello = Hello, { $name }!
victory = [b]{ $name }[/b] wins
login = Log in
    .hint = Your name
cards = { $count ->
    [0] no cards
    [one] one card
   *[other] { $count } cards
}
place = { NUMBER($n, type: \"ordinal\") ->
    [one] { $n }st
    [two] { $n }nd
    [few] { $n }rd
   *[other] { $n }th
}
time = { NUMBER($s, minimumFractionDigits: 1, maximumFractionDigits: 2) } s
";

const SPANISH: &str = "\
-game = Dragones
title = Bienvenido a { -game }
play = Jugar una partida nueva
hello = ¡Hola, { $nombre }!
victory = Gana [b]{ $name }[/b]
";

fn app(files: &[(&str, &str)]) -> App {
    App::new("Words")
        .files(Files::memory(files.iter().map(|(tag, text)| (format!("{tag}.ftl"), text.as_bytes().to_vec()))))
}

/// A game with one file for each of these languages.
fn speaking(files: &[(&str, &str)]) -> (Tester, Id) {
    let (mut game, scene) = tested(app(files));
    for (tag, _) in files {
        game.add_language(tag, &format!("{tag}.ftl")).unwrap();
    }
    (game, scene)
}

fn bilingual() -> (Tester, Id) {
    speaking(&[("en", ENGLISH), ("es", SPANISH)])
}

fn text(d: &Director, label: Id<Label>) -> &str {
    d.content(label).unwrap().text()
}

fn cards(d: &Director, count: impl Into<PhraseValue>) -> String {
    d.tr(Phrase::new("cards").with("count", count))
}

#[test]
fn a_number_picks_its_plural_by_the_rules_of_the_messages_own_language() {
    let polish = "cards = { $count ->\n [one] karta\n [few] karty\n [many] kart\n *[other] karty?\n}";
    let (mut game, _) = speaking(&[("en", ENGLISH), ("pl", polish), ("ja", "play = 遊ぶ")]);
    assert_eq!([0, 1, 21].map(|count| cards(&game, count)), ["no cards", "one card", "21 cards"]);
    game.set_language("pl");
    assert_eq!([1, 3, 12, 22, 25].map(|count| cards(&game, count)), ["karta", "karty", "kart", "karty", "kart"]);
    // Japanese has no singular, but the message that stands in is English.
    game.set_language("ja");
    assert_eq!(cards(&game, 1), "one card");
    assert_eq!([1, 12, 23].map(|n| game.tr(Phrase::new("place").with("n", n))), ["1st", "12th", "23rd"]);
}

#[test]
fn numbers_are_written_as_they_were_meant() {
    let (game, _) = bilingual();
    assert_eq!([0.1f32, -0.0, f32::NAN].map(|count| cards(&game, count)), ["0.1 cards", "no cards", "NaN cards"]);
    for count in [f64::INFINITY, f64::MAX, f64::MIN_POSITIVE] {
        assert!(cards(&game, count).ends_with(" cards"));
    }
    assert_eq!([3.0, 1.23456, -0.001].map(|s| game.tr(Phrase::new("time").with("s", s))), ["3.0 s", "1.23 s", "0.0 s"]);
}

#[test]
fn a_missing_translation_falls_back_and_then_shows_its_key() {
    assert_eq!(Director::new().tr("play"), "play");
    let (mut game, _) = bilingual();
    game.set_language("es");
    assert_eq!(game.tr("title"), "Bienvenido a Dragones");
    assert_eq!(["quit", "login.hint"].map(|key| game.tr(key)), ["Quit", "Your name"]);
    for key in ["options", "login.title", "game", "-game", "NUMBER", ""] {
        assert_eq!(game.tr(key), key);
    }
}

#[test]
fn a_message_whose_variable_was_translated_too_gives_way_to_one_that_works() {
    let (mut game, _) = bilingual();
    game.set_language("es");
    assert_eq!(game.tr(Phrase::new("hello").with("name", "Ada")), "Hello, Ada!");
    assert_eq!(game.tr("hello"), "¡Hola, {$nombre}!");
}

#[test]
fn the_nearest_language_is_chosen_however_the_system_spells_it() {
    let tags = ["en", "pt-PT", "pt-BR", "es-MX", "es", "zh-CN", "zh-Hant", "no", "sr-Latn", "sr"];
    let (mut game, _) = speaking(&tags.map(|tag| (tag, "")));
    for (system, language) in [
        ("pt_BR.UTF-8", "pt-BR"),
        ("PT-br", "pt-BR"),
        ("pt", "pt-PT"),
        ("es-AR", "es"),
        ("es-MX-u-nu-latn", "es-MX"),
        ("zh-TW", "zh-Hant"),
        ("zh-Hant-CN", "zh-Hant"),
        ("zh-Hans-HK", "zh-CN"),
        ("zh", "zh-CN"),
        ("nb-NO", "no"),
        ("sr-Cyrl-RS", "sr"),
        ("sr-Latn-RS", "sr-Latn"),
        ("gl es en", "es"),
        ("en-GB es", "en"),
        ("C POSIX ??", "en"),
        ("", "en"),
    ] {
        game.feed(InputEvent::SystemLanguages(system.split(' ').map(String::from).collect()));
        game.frames(1).unwrap();
        assert_eq!(game.language(), language, "{system}");
    }
    assert_fails(game.add_language("English", "en.ftl"), &["\"English\" is not a language tag"]);
}

#[test]
fn a_regional_file_needs_only_what_differs_and_a_later_file_replaces_messages() {
    let files = [("en", ENGLISH), ("es", SPANISH), ("es-MX", "-game = Quetzales\nquit = Salir de { -game }")];
    let (mut game, _) = speaking(&files);
    game.set_language("es-MX");
    assert_eq!(["title", "quit"].map(|key| game.tr(key)), ["Bienvenido a Quetzales", "Salir de Quetzales"]);
    game.set_language("es");
    assert_eq!(game.tr("title"), "Bienvenido a Dragones");
    game.add_language("ES", "es-MX.ftl").unwrap();
    assert_eq!((game.language(), &*game.tr("title")), ("es", "Bienvenido a Quetzales"));
}

#[test]
fn a_language_that_is_set_outranks_the_systems_until_it_is_unset() {
    let (mut game, scene) = bilingual();
    let log = Log::default();
    log.hear(&mut game, scene, |changed: &LanguageChanged| changed.language.clone());
    game.set_language("en");
    game.feed(InputEvent::SystemLanguages(vec!["es-ES".into()]));
    game.frames(1).unwrap();
    assert_eq!((game.language(), &*log.take()), ("en", ""));
    game.set_language(None);
    game.set_language("es");
    game.set_language("fi");
    assert_eq!(log.take(), "es en");
}

#[test]
fn labels_and_captions_change_with_the_language_and_are_laid_out_again() {
    let (mut game, scene) = bilingual();
    let panel = game.add(scene, Panel::row());
    let title = game.add(panel, Label::new("").phrase("title"));
    let play = game.add(panel, Button::new("").phrase("play"));
    let fresh = game.add(scene, Button::new("Jugar una partida nueva"));
    game.frames(1).unwrap();
    assert_eq!((text(&game, title), game.widget(play).unwrap().caption()), ("Welcome to Dragons", "Play"));
    assert!(game[play].size.x < game[fresh].size.x);

    game.set_language("es");
    assert_eq!(text(&game, title), "Bienvenido a Dragones");
    game.frames(1).unwrap();
    assert_eq!(game[play].size.x, game[fresh].size.x);
    assert!(game[panel].size.x >= game[title].size.x + game[play].size.x);
}

#[test]
fn a_menu_under_the_settings_scene_changes_too() {
    let (mut game, scene) = bilingual();
    let title = game.add(scene, Label::new("").phrase("title"));
    let other = game.add(scene, Label::new(""));
    game.keep_translated(other, move |d| d.set_text(other, d.tr("title").to_uppercase()));
    assert_eq!(text(&game, other), "WELCOME TO DRAGONS");
    game.push_scene(|_, _| Ok(Empty)).unwrap();
    game.frames(2).unwrap();
    game.set_language("es");
    assert_eq!((text(&game, title), text(&game, other)), ("Bienvenido a Dragones", "BIENVENIDO A DRAGONES"));
}

#[test]
fn a_label_that_is_given_other_text_or_another_phrase_keeps_that() {
    let (mut game, scene) = bilingual();
    let [plain, other] = ["title"; 2].map(|key| game.add(scene, Label::new("").phrase(key)));
    game.set_text(plain, "Ada");
    game.set_phrase(other, "play");
    game.set_language("es");
    assert_eq!((text(&game, plain), text(&game, other)), ("Ada", "Jugar una partida nueva"));
}

#[test]
fn a_phrase_that_is_shown_before_its_language_is_added_catches_up() {
    let (mut game, scene) = tested(app(&[("en", ENGLISH)]));
    let label = game.add(scene, Label::new("").phrase("play"));
    assert_eq!((text(&game, label), game.language()), ("play", ""));
    game.add_language("en", "en.ftl").unwrap();
    assert_eq!(text(&game, label), "Play");
}

#[test]
fn what_was_kept_for_removed_nodes_is_neither_called_nor_held_for_ever() {
    let (mut game, scene) = bilingual();
    let calls = Rc::new(std::cell::Cell::new(0));
    for _ in 0..200 {
        let (node, calls) = (game.add(scene, Node::group()), calls.clone());
        game.keep_translated(node, move |_| calls.set(calls.get() + 1));
        game.remove(node);
    }
    game.set_language("es");
    assert_eq!(calls.get(), 200);
    assert!(Rc::strong_count(&calls) < 5);
}

#[test]
fn a_value_stays_text_in_a_message_and_in_markup() {
    let (mut game, scene) = bilingual();
    let label = game.add(scene, Label::new(""));
    for name in ["{ -game }", "[/b][size=90]x", "{name}", "back\\", "\\[u]"] {
        assert_eq!(game.tr(Phrase::new("hello").with("name", name)), format!("Hello, {name}!"));
        let victory = Phrase::new("victory").with("name", name);
        game.keep_translated(label, move |d| d.set_markup(label, &d.tr_markup(victory.clone())));
        assert_eq!(text(&game, label), format!("{name} wins"));
        game.set_language("es");
        assert_eq!(text(&game, label), format!("Gana {name}"));
        game.set_language("en");
    }
}

#[test]
fn marks_of_direction_are_only_put_where_directions_can_meet_and_take_no_room() {
    let (mut game, _) = speaking(&[("en", ENGLISH), ("he", "hello = שלום { $name }!")]);
    let hello = |d: &Director, name: &str| d.tr(Phrase::new("hello").with("name", name));
    assert_eq!(hello(&game, "Ada"), "Hello, Ada!");
    assert_eq!(hello(&game, "דן"), "Hello, \u{2068}דן\u{2069}!");
    game.set_language("he");
    assert_eq!(hello(&game, "Ada"), "שלום \u{2068}Ada\u{2069}!");
    assert_near(game.measure(&Label::new("1 \u{2068}2\u{2069} 3")), game.measure(&Label::new("1 2 3")));
}

#[test]
fn the_systems_language_is_known_to_the_first_scene_and_replays_on_any_machine() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("run.replay");
    let start = |app: App| {
        app.test(|d, me| {
            d.add_language("en", "en.ftl")?;
            d.add_language("es", "es.ftl")?;
            d.add(me, Label::new(d.tr("title")).name("once"));
            d.add(me, Label::new("").phrase("play").name("following"));
            Ok(())
        })
    };
    let app = app(&[("en", ENGLISH), ("es", SPANISH)]);
    let mut game = start(app.clone().system_languages(["es-CL"]).record(&file))?;
    game.feed(InputEvent::SystemLanguages(vec!["en-NZ".into()]));
    game.frames(1)?;
    let tree = game.tree();
    assert!(tree.contains("Bienvenido") && tree.contains("\"Play\""), "{tree}");
    drop(game);

    let mut again = start(app.system_languages(["de"]).replay(&file))?;
    assert_eq!(again.system_languages(), ["es-CL"]);
    again.frames(1)?;
    assert_eq!(again.tree(), tree);
    again.finish()
}

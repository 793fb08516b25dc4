//! Labels, markup, the clipboard and languages, from Lua.

use super::lua::{field, scripted};
use super::*;

/// Lua that gives `self.log` a line for each call of `note`, and lets `fails` check the error of a call.
pub const HELP: &str = r#"self.log = {}
    local function note(...)
      local words = table.pack(...)
      for at = 1, words.n do words[at] = tostring(words[at]) end
      table.insert(self.log, table.concat(words, " "))
    end
    local function fails(part, ...)
      local ok, fault = pcall(...)
      if ok or not fault:find(part, 1, true) then error("wanted <" .. part .. ">, got " .. tostring(fault), 2) end
    end
"#;

pub fn helped(body: &str) -> Result<Tester> {
    scripted(&(HELP.replace('\n', " ") + body))
}

/// As [`helped`], in an app of the test's own, with more files.
pub fn helped_in(app: App, files: &[(&'static str, &[u8])], body: &str) -> Result<Tester> {
    let main =
        format!("local Game = {{}}\nfunction Game:new(d, me)\n{}{body}\nend\nreturn Game", HELP.replace('\n', " "));
    let files = files.iter().map(|&(name, bytes)| (name, bytes.to_vec())).chain([("main.lua", main.into_bytes())]);
    app.files(Files::memory(files)).test(Script::file("main.lua"))
}

pub fn notes(game: &Tester) -> Vec<String> {
    field(game, "log")
}

/// Has the script hear an event of this name.
pub fn tell(game: &mut Tester, name: &str) -> Result<()> {
    game.emit(ScriptEvent::new(name, &())?);
    game.frames(1)
}

#[test]
fn a_label_is_built_and_changed_as_in_rust() -> Result<()> {
    let mut game = helped(
        r#"local built = Label.new("one two three "):font_size(30):line_height(2):wrap(90):align("Right")
          :outline(0, 2):shadow(0, 1, -1):text_color(0xff0000):span("four", 0x00ff00):push(Span.new(" five"):size(50))
        self.size = d:measure(built)
        local label = d:add(me, Label.new(""):name("changed"))
        label:set_text("one two three ")
        label:set_font_size(30) label:set_line_height(2) label:set_wrap(90) label:set_align("Right")
        label:push_span("four", 0x00ff00) label:push(Span.new(" five"):size(50))
        assert(label:text() == "one two three four five" and label:grapheme_count() == 23)
        assert(d:measure(Label.new("a long line of words"):fit(50, 30, "Ellipsis")).x <= 50)
        fails("did you mean `Center`", built.align, built, "Centre")
        fails("builder of a Label", d.measure, d, Shape.rect(3))
        fails("not a Label", d.set_markup, d, me, "[b]x[/b]")
        fails("not a Label", d.typewriter, d, me, 10)"#,
    )?;
    game.frames(1)?;
    let label = Label::new("one two three ").font_size(30.0).line_height(2.0).wrap(90.0);
    let size = game.measure(&label.span("four", Color::GREEN).push(Span::new(" five").size(50.0)));
    assert_eq!([field::<Vec2>(&game, "size"), game[game.node("changed")?].size], [size; 2]);
    Ok(())
}

#[test]
fn markup_keeps_values_as_text_and_its_links_and_typewriter_work() -> Result<()> {
    let mut game = helped(
        r#"local line = Markup.new("[loud][link=door]{who}[/link][/loud]"):value("who", "[b]Ada"):tag("loud", Span.new():size(60))
        local label = d:add(me, Label.markup(line):at(400, 300):name("label"))
        assert(label:text() == "[b]Ada" and label.size.y > 60 and Markup.escape("[") == "\\[")
        d:listen_to(label, me, "LinkClicked", function(_, d, link) note(link.target, d:link_at(label, 400, 300)) end)
        d:start(me, function()
          wait(d:typewriter(label, 6), label)
          note("typed", label:revealed())
        end)"#,
    )?;
    game.seconds(0.55)?;
    let label = game.cast::<Label>(game.node("label")?).unwrap();
    assert_eq!(game.content(label).unwrap().revealed(), Some(3));
    game.seconds(0.6)?;
    game.click_at([400.0, 300.0])?;
    assert_eq!(notes(&game), ["typed nil", "door door"]);
    Ok(())
}

#[test]
fn markup_that_would_expand_past_the_memory_limit_is_refused() {
    let body = r#"Label.markup(Markup.new(("{a}"):rep(100000)):value("a", ("x"):rep(100000)))"#;
    assert_fails(scripted(body), &["main.lua:3", "limit of 256 MiB"]);
}

#[test]
fn copied_text_comes_back_in_the_next_frame() -> Result<()> {
    let mut game = helped(
        r#"d:listen(me, "copy", function() d:copy_text("a\nb") d:paste_lines() end)
        d:listen(me, "Pasted", function(_, d, pasted) note(pasted.text) d:paste_text() end)
        d:listen(me, "TextInput", function(_, d, typed) note(typed.text) end)"#,
    )?;
    tell(&mut game, "copy")?;
    game.frames(2)?;
    assert_eq!(notes(&game), ["a\nb", "a b"]);
    Ok(())
}

const LANGUAGES: [(&str, &[u8]); 2] = [
    ("en.ftl", b"wins = { $n ->\n [one] one win\n *[other] { $n } wins\n}\nhi = [b]Hi[/b] { $who }"),
    ("es.ftl", b"wins = { $n } victorias"),
];

#[test]
fn labels_and_widgets_follow_the_language() -> Result<()> {
    let mut game = helped_in(
        App::new("").system_languages(["en-GB"]),
        &LANGUAGES,
        r#"d:add_language("en", "en.ftl") d:add_language("es", "es.ftl")
        local label = d:add(me, Label.new(""):phrase("wins", { n = 1 }))
        local button = d:add(me, Button.new(""):phrase(Phrase.new("wins"):with("n", 4 / 2)))
        local later = d:add(me, Label.markup(d:tr_markup("hi", { who = "[u]" })))
        assert(later:text() == "Hi [u]" and d:system_languages()[1] == "en-GB")
        d:set_phrase(later, "wins", { n = 3 })
        d:keep_translated(later, function(this, d) note(this == self, d:language()) end)
        note(label:text(), button:text(), later:text())
        d:listen(me, "LanguageChanged", function(_, _, to) note(to.language, label:text(), button:text(), later:text()) end)
        d:listen(me, "switch", function() d:set_language("es-MX") end)
        fails("`n`: expected a string or a number", d.tr, d, "wins", { n = true })
        fails("needs a name", d.tr, d, "wins", { 3 })
        fails("Label or a widget", d.set_phrase, d, me, "wins")
        fails("this is a Shape", NodeBuilder.phrase, Shape.rect(1), "wins")
        fails("outside them", d.add_language, d, "fr", "../fr.ftl")"#,
    )?;
    tell(&mut game, "switch")?;
    assert_eq!(notes(&game), ["true en", "one win 2 wins 3 wins", "true es", "es 1 victorias 2 victorias 3 victorias"]);
    Ok(())
}

#[test]
fn an_error_in_a_rewrite_ends_the_game_with_its_line() {
    let played =
        scripted("d:keep_translated(me, function() error('no words') end)").and_then(|mut game| game.frames(1));
    assert_fails(played, &["main.lua:3", "no words"]);
}

#[test]
fn glyphs_that_lie_at_no_finite_place_are_left_out() -> Result<()> {
    let mut game = helped(
        r#"local text = ("wide "):rep(20)
        d:add(me, Label.new(text):font_size(3e38))
        d:add(me, Label.new("a"):push(Span.new(text):size(3e38)):span(text, 0xffffff):outline(0, 1))
        d:add(me, Label.new(text):wrap(3e38):align("Right"):scale(9))
        d:add(me, Label.new("fine"):name("fine"))"#,
    )?;
    game.frames(2)?;
    let fine = game.node("fine")?;
    assert!(game.draw_order().contains(&fine));
    Ok(())
}

//! Tests that are written in Lua, run through `Tester`.

use proscenium::prelude::*;

/// It notes the events that it hears, and fails at X, on line 10.
const GAME: &str = "local Game = { heard = {} }
function Game:new(d, me)
  self.clicks = 0
  local button = d:add(me, Shape.rect(100):at(vec2(400, 300)):name('play'))
  d:on_click(button, me, function() self.clicks = self.clicks + 1 end)
  for _, name in ipairs { 'KeyDown', 'KeyUp', 'TextInput', 'Pointer' } do
    d:listen(me, name, function() table.insert(Game.heard, name) end)
  end
  d:listen(me, 'KeyDown', function(_, _, key)
    if key.code == Key.X then error('the game broke') end
  end)
  d:listen(me, 'poke', function() error('poked') end)
end
return Game";

fn app(tests: String) -> App {
    App::new("Tests").files(Files::memory([("main.lua", GAME.as_bytes().to_vec()), ("tests.lua", tests.into_bytes())]))
}

fn start(tests: &str) -> Tester {
    app(tests.into()).test(Script::file("main.lua")).unwrap()
}

/// A file with the one test `it`, which starts on line 1 and has `body` from line 2.
fn file(body: &str) -> String {
    format!("return {{ it = function(game, d)\n{body}\nend }}")
}

fn run(body: &str) -> Result<()> {
    start(&file(body)).run_script_test("tests.lua", "it")
}

#[track_caller]
fn assert_fails(body: &str, line: u32, words: &str) {
    let error = run(body).unwrap_err().to_string();
    assert!(error.starts_with(&format!("tests.lua:{line}: ")) && error.contains(words), "{body}: {error}");
    assert!(!error.contains("prelude") && !error.contains(".rs"), "{error}");
}

#[test]
fn a_test_plays_the_game_and_sees_its_state_and_its_modules() {
    let body = "game:click('play') game:click_at(400, 300) game:tap('play') game:tap_at(vec2(5, 5))
        assert(d:state(d:scene()).clicks == 3)
        assert(game:node('play').x == 400 and game:tree():find('#play'))
        local Game = require('main')
        Game.heard = {}
        game:hold(Key.A) assert(d:input():down(Key.A)) game:release(Key.A) game:press(Key.B) game:type_text('hi')
        assert(table.concat(Game.heard, ' ') == 'KeyDown KeyUp KeyDown KeyUp TextInput')
        Game.heard = {}
        game:drag(0, 0, 50, 50, 1 / 60) assert(#Game.heard == 3)
        game:pinch(vec2(200, 200), 20, 80, 1 / 60) assert(#Game.heard == 9)
        game:feed { MouseMove = { 10, 20 } } game:frames(1) assert(d:input():mouse() == vec2(10, 20))";
    run(body).unwrap();
}

#[test]
fn a_test_runs_just_the_frames_that_it_asks_for() {
    let body = "game:frames(3) game:seconds(1) game:until_(1, function(d) return d:frame_count() == 100 end)
        game:until_(0, function() return 0 end)";
    let mut game = start(&file(body));
    game.run_script_test("tests.lua", "it").unwrap();
    assert_eq!(game.frame_count(), 100);
    game.run_script_test("tests.lua", "it").unwrap_err();
    assert_eq!(game.frame_count(), 100 + 3 + 60 + 60);
}

#[test]
fn a_condition_can_use_the_game_and_a_test_can_catch_an_error() {
    let body = "d:run(game:node('play'), move_to(0.5, vec2(10, 20)))
        game:until_(1, function() return game:tree():find('at 10, 20') end)
        local ok, why = pcall(game.click, game, 'quit')
        assert(not ok and why:find('no node is named'))
        game:frames(1)";
    run(body).unwrap();
}

#[test]
fn a_test_goes_on_after_the_game_has_ended() {
    run("local scene = d:state(d:scene()) game:click('play') d:end_() game:finish() assert(scene.clicks == 1 and game:has_ended())").unwrap();
    assert_fails("d:end_()\ngame:until_(9, function() end)", 3, "the game ended before");
}

#[test]
fn every_failure_starts_with_the_line_of_the_test() {
    assert_fails("game:frames(1)\nassert(false)", 3, "assertion failed");
    assert_fails("\nerror('mine')", 3, "mine");
    assert_fails("\ngame:click('paly')", 3, "no node is named \"paly\"");
    assert_fails("\ngame:until_(0.5, function() return false end)", 3, "0.5 s passed");
    assert_fails("game:until_(1, function()\nreturn nil + 1 end)", 3, "arithmetic");
    assert_fails("\ngame:press(Key.X)", 3, "main.lua:10: the game broke");
    assert_fails("return game:click('paly')", 1, "paly");
    assert_fails("return 1 == 2", 1, "returned false");
}

#[test]
fn a_wrong_call_says_what_was_meant() {
    assert_fails("game:frames('many')", 2, "`count`");
    assert_fails("game:until_(1, true)", 2, "`condition`");
    assert_fails("game:clcik('play')", 2, "click(name)");
    assert_fails("game.frames(3)", 2, "colon");
    assert_fails("coroutine.wrap(function() game:frames(1) end)()", 2, "only works in the test itself");
    assert_fails("d:schedule_update(d:scene(), function() game:frames(1) end) game:frames(2)", 2, "only works in");
    assert_fails("coroutine.yield()", 1, "`game:frames`");
    assert_fails("game:expect_picture('../out.png', 0)", 2, "outside");
    assert_fails("game:expect_picture('main.lua', 0)", 2, ".png");
}

#[test]
fn an_error_of_the_game_after_the_last_frame_fails_the_test() {
    assert_fails("d:emit('poke')", 2, "main.lua:12: poked");
}

#[test]
fn an_error_fails_the_test_even_with_the_tools_on() {
    let mut game = app(file("game:press(Key.X)")).dev_tools(true).test(Script::file("main.lua")).unwrap();
    assert!(game.run_script_test("tests.lua", "it").unwrap_err().to_string().contains("the game broke"));
}

#[test]
fn an_app_can_have_a_scripts_error_end_the_game_with_the_tools_on() {
    let press = |app: App| app.dev_tools(true).test(Script::file("main.lua")).unwrap().press(Key::X);
    assert!(press(app(String::new())).is_ok());
    assert!(press(app(String::new()).end_on_script_error(true)).is_err());
}

#[test]
fn a_test_that_never_yields_is_stopped() {
    assert_fails("game:frames(1)\nwhile true do end", 3, "limit");
}

#[test]
fn tests_are_listed_in_order_and_a_file_without_any_is_an_error() {
    let mut game = start("return { b = print, c = print, a = print }");
    assert_eq!(game.script_tests("tests.lua").unwrap(), ["a", "b", "c"]);
    assert!(game.run_script_test("tests.lua", "d").unwrap_err().to_string().contains("no test \"d\""));
    for (text, words) in
        [("", "a table of functions"), ("return {}", "a table of functions"), ("return { more = {} }", "`more`")]
    {
        let error = start(text).script_tests("tests.lua").unwrap_err().to_string();
        assert!(error.starts_with("tests.lua: ") && error.contains(words), "{error}");
    }
}

#[test]
fn a_test_hears_the_game() {
    let mut wav = std::io::Cursor::new(Vec::new());
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 8000, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut writer = hound::WavWriter::new(&mut wav, spec).unwrap();
    for _ in 0..8000 {
        writer.write_sample(9000i16).unwrap();
    }
    writer.finalize().unwrap();
    let body = "d:play(d:load('hum.wav'):volume(0.5):pan(-1))
        local samples = game:record_sound(0.5)
        assert(#samples == 24000 and samples[12000][1] > samples[12000][2])
        assert(game:sounds()[1] == 'hum.wav' and game:voice('other.wav') == nil)
        local voice = game:voice('hum.wav')
        assert(game:voice_volume(voice) == 0.5 and game:voice_pan(voice) == -1)";
    let files = Files::memory([("hum.wav", wav.into_inner()), ("tests.lua", file(body).into_bytes())]);
    App::new("Hum").files(files).test(|_, _| Ok(())).unwrap().run_script_test("tests.lua", "it").unwrap();
}

#[test]
fn a_test_plays_as_a_screen_reader() {
    let body = "game:reader_does('', { SetText = 'Ann' })
        game:reader_does('Go', 'Press')
        assert(game:reader_tree():find('Ann') and game:speech()[1] == 'Gone', game:reader_tree())
        assert(select(2, pcall(game.reader_does, game, 'Go', 'Push')):find('Press'))";
    let new = |d: &mut Director, me| {
        d.add(me, TextField::new("Bo").at([400.0, 200.0]));
        let go = d.add(me, Button::new("Go").at([400.0, 300.0]));
        d.on_click(go, me, |_, d| d.speak("Gone"));
        Ok(())
    };
    app(file(body)).test(new).unwrap().run_script_test("tests.lua", "it").unwrap();
}

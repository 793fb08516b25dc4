use super::*;
use std::collections::BTreeSet;

fn files(body: &str) -> Files {
    let main = format!("local Game = {{}}\nfunction Game:new(d, me)\n{body}\nend\nreturn Game");
    let bat = "return { new = function(self, d, me, speed) d:schedule_update(me, function(_, _, dt) me.x = me.x + (self.speed or speed) * dt end) end }";
    Files::memory(
        [("main.lua", main), ("foes/bat.lua", bat.into()), ("lib/sum.lua", "\u{feff}return 1 +\r\n2".into())]
            .map(|(name, text)| (name, text.into_bytes())),
    )
}

/// A game whose script's `new` is `body`, from line 3 on.
pub fn scripted(body: &str) -> Result<Tester> {
    App::new("").files(files(body)).test(Script::file("main.lua"))
}

/// A game of these files, which starts with `main.lua`.
pub fn game_of(files: &[(&'static str, &str)]) -> Result<Tester> {
    let files = files.iter().map(|&(name, text)| (name, text.as_bytes().to_vec()));
    App::new("").files(Files::memory(files)).test(Script::file("main.lua"))
}

pub fn field<T: serde::de::DeserializeOwned>(game: &Tester, name: &str) -> T {
    game.content(game.cast::<Script>(game.scene().unwrap()).unwrap()).unwrap().get(name).unwrap()
}

#[test]
fn a_script_builds_nodes_and_uses_actions_timers_input_and_other_files() -> Result<()> {
    let mut game = scripted(
        r#"local box = d:add(me, Shape.rect(20):at(vec2(100, 100)):name("box"))
        d:spawn(me, Node.group():name("bat"), "foes/bat.lua", 60)
        d:run(box, move_by(0.5, {10, 0}):ease("QuadOut"):then_(scale_to(0.1, 2)))
        self.log = tostring(require "lib.sum")
        d:schedule(me, Timer.every(0.25):times(2), function() self.log = self.log .. " tick" end)
        d:listen(me, "KeyDown", function(_, d, key) self.log = self.log .. " " .. key.code .. tostring(d:input():down(Key.A)) end)
        d:on_click(box, me, function() d:remove(box) end)"#,
    )?;
    game.seconds(1.0)?;
    assert_eq!(game.tree(), "Script\n  Shape #box at 110, 100\n  Script #bat at 60, 0\n");
    game.press(Key::A)?;
    game.click("box")?;
    assert!(game.node("box").is_err());
    assert_eq!(field::<String>(&game, "log"), "3 tick tick Key.Atrue");
    Ok(())
}

#[test]
fn events_and_values_cross_between_rust_and_lua() -> Result<()> {
    let mut game =
        scripted(r#"d:listen(me, "hurt", function(_, d, by) d:emit("health", { 10 - by[1], self.bonus }) end)"#)?;
    let (scene, log) = (game.scene().unwrap(), Log::default());
    log.hear(&mut game, scene, |event: &ScriptEvent| {
        format!("{}{:?}", event.name(), event.value::<Vec<i32>>().unwrap())
    });
    let script = game.cast::<Script>(scene).unwrap();
    game.send(script, |script, _| script.set("bonus", &5));
    game.emit(ScriptEvent::new("hurt", &[3])?);
    assert_eq!(log.take(), "health[7, 5] hurt[3]");
    assert_fails(game.content(script).unwrap().get::<String>("bonus"), &["main.lua", "bonus"]);
    Ok(())
}

#[test]
fn script_timers_run_after_native_ones() -> Result<()> {
    let mut game = scripted(r#"d:schedule(me, Timer.every(0), function() d:emit("lua") end)"#)?;
    let (scene, log) = (game.scene().unwrap(), Log::default());
    let later = game.add(scene, Node::group());
    game.schedule(later, Timer::every(0.0), log.timer("native"));
    game.schedule_late_update(later, log.update("late"));
    game.frames(2)?;
    log.hear(&mut game, scene, |event: &ScriptEvent| event.name().into());
    log.take();
    game.frames(1)?;
    assert_eq!(log.take(), "native lua late");
    Ok(())
}

#[test]
fn a_coroutine_waits_for_a_time_an_action_and_an_event() -> Result<()> {
    let mut game = scripted(
        r#"d:start(me, function()
            wait(0.5) self.at = "waited"
            wait(move_by(0.5, {8, 0})) self.at = "moved " .. me.x
            self.at = wait("KeyDown").code
        end)"#,
    )?;
    game.seconds(0.6)?;
    assert_eq!(field::<String>(&game, "at"), "waited");
    game.seconds(2.0)?;
    assert_eq!(field::<String>(&game, "at"), "moved 8.0");
    game.press(Key::Z)?;
    assert_eq!(field::<String>(&game, "at"), "Key.Z");
    Ok(())
}

#[test]
fn the_shipped_game_scores_and_replays() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let app = || App::new("Invaders").files(Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/assets")));
    let mut game = app().record(&file).test(Script::file("invaders.lua"))?;
    (0..300).try_for_each(|_| game.press(Key::Space))?;
    assert!(field::<u32>(&game, "score") > 50 && game.sounds().contains(&"hit.wav".into()));
    let mut replay = app().replay(&file).test(Script::file("invaders.lua"))?;
    replay.frames(600)?;
    assert_eq!(replay.state_hash(), game.state_hash());
    Ok(())
}

#[test]
fn randomness_and_the_order_of_a_table_follow_the_seed() -> Result<()> {
    let body = "self.text = '' for key in pairs { d = 1, a = 1, c = 1, b = 1 } do self.text = self.text .. key .. math.random(1000) end";
    let text = |seed: u64| {
        App::new("")
            .seed(seed)
            .files(files(body))
            .test(Script::file("main.lua"))
            .map(|game| field::<String>(&game, "text"))
    };
    assert!(text(1)? == text(1)? && text(1)? != text(2)? && text(1)?.replace(char::is_numeric, "") == "abcd");
    Ok(())
}

#[test]
fn a_mistake_is_an_error_with_its_file_and_line() {
    let cases = [
        ("local = 1", "near '='"),
        ("d:add(me, 5)", "expected"),
        ("d:load('lost.png')", "lost.png"),
        ("local _ = Key.Spcae", "no Key.Spcae"),
        ("d:start(me, function() wait(0.1) error('late') end)", "late"),
        (
            "local n = d:add(me, Node.group()) d:remove(n) d:schedule(me, Timer.once(0.1), function() n.x = 1 end)",
            "freed",
        ),
        ("local function f() return 1 + f() end f()", "overflow"),
        ("local a = delay(1) for _ = 1, 1e6 do a = a:times(1) end", "limit of 500"),
    ];
    for (body, cause) in cases {
        assert_fails(scripted(body).and_then(|mut game| game.seconds(1.0)), &["main.lua:3", cause]);
    }
}

#[test]
fn an_endless_loop_is_stopped_even_if_it_catches_errors() {
    for body in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "coroutine.wrap(function() while true do end end)()",
    ] {
        assert_fails(scripted(body), &["main.lua:3", "limit of 2s"]);
    }
}

#[test]
fn runaway_memory_is_stopped() {
    assert_fails(
        scripted("local text = 'x' while true do text = text .. text end"),
        &["main.lua:2", "limit of 256 MiB"],
    );
}

#[test]
fn a_script_reaches_nothing_outside_its_assets() -> Result<()> {
    scripted(
        "assert(not (io or os or debug or package or dofile or loadfile or string.dump)) assert(not load('\\27Lua'))",
    )?;
    for body in [
        "require '../secret.lua'",
        "d:load('/secret.png')",
        "d:load('a/../../secret.png')",
        "d:push_scene('c:/secret.lua')",
    ] {
        assert_fails(scripted(body), &["outside"]);
    }
    Ok(())
}

#[test]
fn the_annotations_name_exactly_what_is_bound() -> Result<()> {
    let game = scripted(
        r#"local own = " _G _VERSION assert collectgarbage coroutine error getmetatable ipairs load math next pairs pcall print rawequal rawget rawlen rawset select setmetatable string table tonumber tostring type utf8 warn xpcall "
        self.names = {}
        for name, value in pairs(_G) do
            if not own:find(" " .. name .. " ") then
                table.insert(self.names, name)
                for key, member in pairs(type(value) == "table" and value or {}) do
                    if type(member) == "function" then table.insert(self.names, name .. "." .. key) end
                end
            end
        end"#,
    )?;
    let annotations = include_str!("../../../engine/lua/proscenium.lua");
    let named = annotations.lines().filter_map(|line| {
        line.strip_prefix("function ").and_then(|rest| rest.split('(').next()).or(line.strip_suffix(" = {}"))
    });
    let (bound, named): (BTreeSet<String>, BTreeSet<String>) =
        (field(&game, "names"), named.map(|name| name.replace(':', ".")).collect());
    assert_eq!(bound.symmetric_difference(&named).collect::<Vec<_>>(), [""; 0]);

    let fields = |class: &str| {
        annotations
            .split(&format!("---@class {class}\n"))
            .nth(1)
            .unwrap()
            .lines()
            .map_while(|line| line.strip_prefix("---@field "))
            // Those with a visual's name in brackets are nil on other nodes.
            .filter_map(|line| line.split(' ').next().filter(|_| !line.contains(" (")))
    };
    for (class, object) in [
        ("Node", "me"),
        ("Vec2", "vec2(0, 0)"),
        ("KeyNames", "Key"),
        ("MouseButtonNames", "MouseButton"),
        ("PadButtonNames", "PadButton"),
    ] {
        assert!(fields(class).count() > 1);
        scripted(&fields(class).map(|name| format!("assert({object}.{name} ~= nil)\n")).collect::<String>())?;
    }
    Ok(())
}

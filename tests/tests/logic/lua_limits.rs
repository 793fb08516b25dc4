//! The limits on what a script can take of time, memory and the stack.

use super::lua::{field, scripted};
use super::*;

#[test]
fn a_variable_that_never_finishes_closing_does_not_escape_the_limit_of_time() {
    let body = "local meta = {} local x <close> = setmetatable({}, (function() meta.__close = print return meta end)()) \
        meta.__close = function() while true do end end while true do end";
    assert_fails(scripted(body), &["main.lua:3", "limit of 2s"]);
}

#[test]
fn a_loop_of_slow_calls_into_the_engine_meets_the_limit_of_time() {
    let body = "for _ = 1, 2e5 do d:add(me, Node.group()) end while true do d:find(me, 'nobody') end";
    assert_fails(scripted(body), &["main.lua:3", "limit of 2s"]);
}

#[test]
fn a_loop_of_saves_meets_the_limit_of_time() {
    assert_fails(
        scripted("local big = ('x'):rep(1e5) while true do d:save('a', big) end"),
        &["main.lua:3", "limit of 2s"],
    );
}

/// Windows gives the main thread 1 MB.
#[test]
fn endless_nesting_is_an_error_on_a_small_stack() {
    let cases = [
        ("d:spawn(me, Node.group(), 'main.lua')", "nested past the limit"),
        ("d:push_scene('main.lua')", "nested past the limit"),
        ("local function f() d:each_mut({ me }, f) end f()", "nested past the limit"),
        ("local function f() string.gsub('a', 'a', f) end f()", "overflow"),
        ("local function f() coroutine.wrap(f)() end f()", "overflow"),
        (
            "local function f(n) if n > 0 then ('a'):gsub('a', function() f(n - 1) end) end d:spawn(me, Node.group(), 'main.lua') end f(2)",
            "main.lua",
        ),
        ("assert(load(('('):rep(1e5)))", "overflow"),
    ];
    for (body, cause) in cases {
        let run = move || assert_fails(scripted(body).and_then(|mut game| game.frames(2)), &["main.lua:3", cause]);
        std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
    }
}

#[test]
fn a_table_that_is_very_deep_or_holds_itself_is_refused_by_whatever_reads_all_of_it() -> Result<()> {
    let game = scripted(
        "self.deep, self.ring = {}, { name = 'ring', run = print }
        for _ = 1, 1e5 do self.deep = { self.deep } end
        self.ring.next = self.ring",
    )?;
    let script = game.content(game.cast::<Script>(game.scene().unwrap()).unwrap()).unwrap();
    assert_fails(script.get::<serde_json::Value>("deep"), &["main.lua", "deep", "limit of 100"]);
    #[derive(serde::Deserialize)]
    struct Named {
        name: String,
    }
    assert_eq!(script.get::<Named>("ring")?.name, "ring");
    Ok(())
}

#[test]
fn what_scripts_make_in_the_engine_counts_as_their_memory() {
    for lap in [
        "d:add(me, Label.new(name:rep(5)))",
        "d:add(me, Node.group():name(name))",
        "d:set_name(d:add(me, Node.group()), name)",
        "kept[#kept + 1] = Timer.once(1):key(name)",
        "d:listen(me, name, print)",
        "d:schedule(me, Timer.once(99):key(name .. d:frame_count()), print)",
    ] {
        let body = format!("local name, kept = ('x'):rep(1e6), {{}} d:schedule_update(me, function() {lap} end)");
        assert_fails(scripted(&body).and_then(|mut game| game.frames(300)), &["main.lua:3", "limit of 256 MiB"]);
    }
}

#[test]
fn memory_comes_back_when_nodes_and_objects_go() -> Result<()> {
    let mut game = scripted(
        "local name, label = ('x'):rep(1e6), d:add(me, Node.group())
        self.laps = 0
        d:schedule_update(me, function()
          d:remove(d:add(me, Node.group():name(name)))
          d:set_name(label, name)
          self.laps = self.laps + 1
        end)",
    )?;
    game.frames(400)?;
    assert!(field::<u32>(&game, "laps") >= 400);
    Ok(())
}

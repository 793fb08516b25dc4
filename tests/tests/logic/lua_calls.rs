//! How scripts call the engine.

use super::lua::{field, game_of, scripted};
use super::*;

#[test]
fn two_numbers_are_a_vector_wherever_one_is_taken() -> Result<()> {
    let mut game = scripted(
        "for _, builder in ipairs { Node.group():at(10, 20), Node.group():at { 10, 20 }, Node.group():at { x = 10, y = 20 } } do
          assert(d:add(me, builder).position == vec2(10, 20))
        end
        local box = d:add(me, Shape.rect(30, 40):scale(2):name 'box')
        assert(box.size == vec2(30, 40) and box.scale == vec2(2, 2))
        assert(Rect.new(1, 2, 3, 4) == Rect.new({ 1, 2 }, 3, 4) and Rect.new(1, 2, 3, 4).max == vec2(4, 6))
        d:translate(box, 100, 200)
        d:schedule(me, Timer.once(0.4), function() assert(#d:nodes_in_circle(100, 200, 1) == 1 and #d:nodes_in_circle(100, 1) == 0) end)
        d:run(box, jump_by(0.1, 5, 6, 50, 2):then_(jump_by(0.1, 1, 50, 2)))",
    )?;
    game.seconds(0.5)?;
    assert_near(game[game.node("box")?].position, [106.0, 207.0]);
    Ok(())
}

#[test]
fn the_engines_errors_are_strings_to_pcall_and_a_function_may_be_called_with_a_colon() -> Result<()> {
    scripted(
        "local ok, fault = pcall(d.load, d, 'lost.png')
        assert(not ok and fault:find('lost.png'))
        assert(select(2, pcall(error, { code = 7 })).code == 7)
        assert(d:add(me, Shape:circle(4)).size.x == 8 and me.health == nil)",
    )
    .map(drop)
}

#[test]
fn every_name_of_the_first_release_is_still_a_function() -> Result<()> {
    let names = include_str!("../../fixtures/lua-names.txt").split_whitespace();
    assert!(names.clone().count() > 100);
    scripted(&names.map(|name| format!("assert(type({name}) == 'function', '{name}') ")).collect::<String>()).map(drop)
}

#[test]
fn a_scripts_own_event_is_heard_under_a_name_that_the_engine_has_too() -> Result<()> {
    let mut game = scripted(
        "self.log = ''
        for _, name in ipairs { 'Click', 'KeyDown', 'Keydown' } do
          local token = d:listen(me, name, function(_, _, event) self.log = self.log .. name .. '=' .. (event.code or 'own') .. ' ' end)
          d:listen(me, 'deafen', function() d:cancel(token) end)
          d:listen(me, 'speak', function() d:emit(name, {}) end)
        end",
    )?;
    for _ in 0..2 {
        game.emit(ScriptEvent::new("speak", &())?);
        game.press(Key::A)?;
        game.emit(ScriptEvent::new("deafen", &())?);
    }
    assert_eq!(field::<String>(&game, "log"), "Click=own KeyDown=own Keydown=own KeyDown=Key.A ");
    Ok(())
}

#[test]
fn hooks_and_methods_are_inherited_through_tables_and_functions() -> Result<()> {
    let base =
        "return { on_enter = function(self) self.log = self:name() .. ' entered ' .. self.from end, from = ... }";
    for index in ["Base", "function(_, key) return Base[key] end"] {
        let main = format!(
            "local Base = require 'lib.base'
            local Middle = setmetatable({{ name = function() return 'main' end }}, {{ __index = {index} }})
            return setmetatable({{}}, {{ __index = Middle }})"
        );
        let game = game_of(&[("main.lua", &main), ("lib/base/init.lua", base)])?;
        assert_eq!(field::<String>(&game, "log"), "main entered lib.base");
    }
    Ok(())
}

#[test]
fn each_mut_visits_the_nodes_of_a_script_or_of_a_list_and_skips_removed_ones() -> Result<()> {
    let main = "return { new = function(self, d, me)
      local bats = {}
      for speed = 1, 4 do bats[speed] = d:spawn(me, Node.group(), 'bat.lua', speed) end
      d:remove(bats[2])
      d:each_mut('bat.lua', function(node, bat) node.x = bat.speed end)
      d:each_mut({ me, bats[4], bats[2] }, function(node) node.y = 7 end)
      self.places = {}
      for at, bat in ipairs(d:all 'bat.lua') do self.places[at] = bat.position end
    end }";
    let game = game_of(&[
        ("main.lua", main),
        ("bat.lua", "return { new = function(self, _, _, speed) self.speed = speed end }"),
    ])?;
    assert_eq!(field::<Vec<[f32; 2]>>(&game, "places"), [[1.0, 0.0], [3.0, 0.0], [4.0, 7.0]]);
    assert_fails(scripted("d:each_mut('bta.lua', print)"), &["main.lua:3", "bta.lua"]);
    Ok(())
}

#[test]
fn pairs_keeps_its_order_as_a_table_changes() -> Result<()> {
    scripted(
        "local function keys(t, change)
          local list = {}
          for key in pairs(t) do list[#list + 1] = tostring(key) if change then change(key) end end
          return table.concat(list, ' ')
        end
        local t = { d = 0, b = 0, [900] = 0, [-3] = 0, [1.5] = 0, [true] = false, [false] = 0 }
        assert(keys(t) == 'false true -3 1.5 900 b d' and keys(t) == keys(t))
        t.b, t.a = nil, 0
        assert(keys(t) == 'false true -3 1.5 900 a d')
        assert(keys(t, function() t.a, t.z = nil, 0 end) == 'false true -3 1.5 900 d')
        local list = { 1, 2, 3, 4 }
        assert(keys(list, function() list[3], list[5] = nil, 0 end) == '1 2 4' and keys(list) == '1 2 4 5')
        local shadowed = setmetatable({ a = 1, b = 1 }, { __index = function() return 1 end })
        assert(keys(shadowed, function() shadowed.b = nil end) == 'a')
        local a, b = d:add(me, Node.group()), d:add(me, Node.group())
        assert(keys { [b] = 1, [a] = 1 } == tostring(a) .. ' ' .. tostring(b))
        local weak = setmetatable({ [{}] = 1 }, { __mode = 'k' })
        keys(weak) collectgarbage() collectgarbage()
        assert(keys(weak) == '')",
    )
    .map(drop)
}

#[test]
fn a_handle_of_a_freed_node_never_names_the_one_that_takes_its_place() -> Result<()> {
    let mut game = scripted(
        "local old = d:add(me, Node.group())
        d:remove(old)
        d:schedule(me, Timer.once(0.1), function()
          local new = d:add(me, Node.group())
          self.checked = new ~= old and not d:get(old) and not pcall(function() return old.x end) and d:parent(new) == me
        end)",
    )?;
    game.seconds(0.2)?;
    assert!(field::<bool>(&game, "checked"));
    Ok(())
}

#[test]
fn pairs_does_not_list_or_sort_the_keys_of_a_table_that_has_not_changed() -> Result<()> {
    scripted(
        "collectgarbage 'stop'
        for _, key in ipairs { math.floor, tostring, function() return d:add(me, Node.group()) end } do
          local t = {}
          for at = 1, 1000 do t[key(at)] = at end
          for _ in pairs(t) do end
          local before, sum = collectgarbage 'count', 0
          for _, value in pairs(t) do sum = sum + value end
          assert(sum == 500500 and collectgarbage 'count' - before < 1)
        end",
    )
    .map(drop)
}

#[test]
fn each_mut_keeps_each_node_with_its_own_state_as_nodes_come_and_go() -> Result<()> {
    let main = "return { new = function(self, d, me)
      d:schedule_update(me, function()
        for _ = 1, math.random(0, 4) do d:spawn(me, Node.group(), 'bat.lua') end
        local seen = 0
        for _, bat in ipairs(d:all 'bat.lua') do if math.random() < 0.2 then d:remove(bat) end end
        d:each_mut('bat.lua', function(node, bat) assert(bat.me == node and d:get(node)) seen = seen + 1 end)
        assert(seen == #d:children(me))
        self.most = math.max(self.most or 0, seen)
      end)
    end }";
    let mut game =
        game_of(&[("main.lua", main), ("bat.lua", "return { new = function(self, _, me) self.me = me end }")])?;
    game.frames(200)?;
    assert!(field::<u32>(&game, "most") > 5);
    Ok(())
}

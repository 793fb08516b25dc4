//! Coroutines that wait.

use super::lua::{field, scripted};
use super::*;

#[test]
fn waiting_for_no_time_is_one_frame() -> Result<()> {
    for wait in [
        "wait(0)",
        "wait()",
        "wait(-1)",
        "wait(0 / 0)",
        "coroutine.yield()",
        "wait(show())",
        "wait(function() return true end)",
    ] {
        let mut game = scripted(&format!(
            "self.laps = 0 d:start(me, function() while true do {wait} self.laps = self.laps + 1 end end)"
        ))?;
        game.frames(3)?;
        let before: u32 = field(&game, "laps");
        game.frames(10)?;
        assert_eq!(field::<u32>(&game, "laps") - before, 10, "{wait}");
    }
    Ok(())
}

#[test]
fn stopping_actions_leaves_a_wait_alone_and_ends_one_for_an_action() -> Result<()> {
    let mut game = scripted(
        "self.timed = false
        d:start(me, function() wait(1) self.timed = true end)
        d:start(me, function() self.first = wait(delay(0.1)) self.second = wait(delay(9)) end)
        d:schedule(me, Timer.once(0.2), function() d:stop_actions(me) end)",
    )?;
    game.seconds(0.8)?;
    assert_eq!(["timed", "first", "second"].map(|name| field::<bool>(&game, name)), [false, true, false]);
    game.seconds(0.3)?;
    assert!(field::<bool>(&game, "timed"));
    Ok(())
}

#[test]
fn waits_add_up_to_the_same_at_any_frame_rate() -> Result<()> {
    for dt in [1.0 / 7.0, 1.0 / 60.0, 1.0 / 144.0] {
        let mut game = scripted(
            "self.laps = 0 d:start(me, function() wait(0) self.start = d:time() while true do wait(0.03) wait(delay(0.02)) self.laps = self.laps + 1 end end)",
        )?;
        game.frames(2)?;
        let end = field::<f64>(&game, "start") + 2.02 - game.time();
        for _ in 0..(end / dt) as u32 {
            game.step(dt as f32)?;
        }
        game.step((end % dt) as f32)?;
        assert_eq!(field::<u32>(&game, "laps"), 40, "{dt}");
    }
    Ok(())
}

#[test]
fn a_coroutine_is_cancelled_by_its_token_pauses_with_its_node_and_ends_with_it() -> Result<()> {
    let mut game = scripted(
        "self.log = {}
        local function count(name, what)
          local node = d:add(me, Node.group())
          return node, d:start(node, function() self.log[name] = 0 while true do wait(what) self.log[name] = self.log[name] + 1 end end)
        end
        d:cancel(select(2, count('unborn', 0)))
        local _, timed = count('timed', 0.1)
        local _, heard = count('heard', 'tick')
        local paused, removed = count('paused', 0.1), count('removed', 'tick')
        d:schedule(me, Timer.every(0.1), function() d:emit('tick') end)
        d:schedule(me, Timer.once(0.26), function()
          d:cancel(timed) d:cancel(heard) d:set_node_paused(paused, true) d:remove(removed)
          assert(not d:is_active(timed))
        end)",
    )?;
    game.seconds(1.0)?;
    let log: std::collections::BTreeMap<String, u32> = field(&game, "log");
    assert_eq!(format!("{log:?}"), r#"{"heard": 2, "paused": 2, "removed": 2, "timed": 2}"#);
    Ok(())
}

#[test]
fn a_coroutine_hears_the_answer_to_what_it_has_just_sent_and_misses_no_event() -> Result<()> {
    let mut game = scripted(
        "self.sum = 0
        d:listen(me, 'ask', function() for n = 1, 3 do d:emit('answer', n) end end)
        d:schedule(me, Timer.once(0.1), function()
          d:start(me, function()
            d:emit('ask')
            for _ = 1, 3 do self.sum = self.sum * 10 + wait('answer') end
            wait(0.1)
            self.sum = self.sum * 10
          end)
        end)",
    )?;
    game.seconds(0.5)?;
    assert_eq!(field::<u32>(&game, "sum"), 1230);
    Ok(())
}

#[test]
fn a_wait_for_one_nodes_event_ignores_others_and_ends_when_that_node_goes() -> Result<()> {
    let mut game = scripted(
        "local door, other = d:add(me, Node.group()), d:add(me, Node.group())
        d:start(me, function() self.log = wait('opened', door) .. ' ' .. tostring(wait('opened', door)) end)
        d:start(me, function()
          wait(0.1) d:emit_from(other, 'opened', 'other') d:emit_from(door, 'opened', 'door')
          assert(wait(move_by(0.1, 5, 0), door) and door.x == 5)
          d:remove(door)
        end)",
    )?;
    game.seconds(0.5)?;
    assert_eq!(field::<String>(&game, "log"), "door nil");
    Ok(())
}

#[test]
fn the_engine_can_be_used_from_any_coroutine_and_wait_works_inside_pcall() -> Result<()> {
    let mut game = scripted(
        "local made = coroutine.wrap(function() coroutine.yield(d:add(me, Node.group():at(3, 4))) end)()
        collectgarbage()
        d:start(me, function()
          assert(pcall(wait, 0.1))
          self.y = made.y
          self.fault = select(2, pcall(coroutine.wrap(function() wait(1) end)))
        end)",
    )?;
    game.seconds(0.2)?;
    assert_eq!(field::<f32>(&game, "y"), 4.0);
    assert!(field::<String>(&game, "fault").contains("main.lua:8: `wait` only works in a function given to `d:start`"));
    Ok(())
}

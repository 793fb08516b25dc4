//! Resuming and rewinding under `proscenium run`.

use super::*;

/// A game that counts its updates, and does `then` in each.
fn count_and(home: &Home, then: &str) {
    home.set_game(&format!("N = 0 d:schedule_update(me, function() N = N + 1 {then} end)"));
}

#[test]
fn a_game_goes_on_with_its_new_code_by_the_option_or_the_variable() {
    let home = Home::new();
    let last_line = |run: Output| printed(run).lines().last().unwrap().to_owned();
    let ending_at = |count: u32| {
        let said = format!("if d:is_replaying() then R = N elseif N >= {count} then print(R, N) d:end_() end");
        count_and(&home, &said);
    };
    ending_at(5);
    assert_eq!(last_line(home.proscenium("run game --headless --resume place")), "nil\t5");
    ending_at(9);
    assert_eq!(last_line(home.proscenium("run game --headless --resume place")), "5\t9");
    ending_at(12);
    let mut by_variable = home.command(program(), "run game --headless");
    assert_eq!(last_line(output(by_variable.env("PROSCENIUM_RESUME", "place"))), "9\t12");
    assert_eq!(home.proscenium("run game --resume place --record other").status.code(), Some(2));
}

#[test]
fn a_game_that_asks_for_a_black_box_leaves_one_that_replays_its_error() {
    let home = Home::new();
    count_and(&home, "if N == 10 then error('broken') end");
    home.write("game/game.toml", "black_box = 1");
    let said = said(&home.proscenium("run game --headless"));
    let file = said.lines().find_map(|line| line.split_once("a recording of the game is in ")).expect(&said).1;
    let replay = output(home.command(program(), "run game --headless").env("PROSCENIUM_REPLAY", file));
    assert_refused(replay, &["the recorded game failed in frame", "broken"]);
}

#[test]
fn an_error_while_catching_up_ends_the_run_and_leaves_the_recording() {
    let home = Home::new();
    count_and(&home, "");
    printed(home.proscenium("run game --headless --frames 20 --resume place"));
    let recorded = fs::read(home.path("place")).unwrap();
    let desktop = Desktop::start(home.0.path());
    for (fault, words) in [("if N == 10 then error('broken') end", "broken"), ("if", "unexpected symbol")] {
        count_and(&home, fault);
        let run = output(desktop.command(&mut home.command(program(), "run game --resume place")));
        assert_refused(run, &["main.lua:3:", words]);
        assert_eq!(fs::read(home.path("place")).unwrap(), recorded);
    }
}

/// It has a `FAULT` in its fifth update, and ends in the first after that which the player sees.
const WAITER: &str = "local Game = {}
function Game:new(d, me)
  self.frames, self.presses = 0, 0
  d:schedule_update(me, Game.update)
end
function Game:update(d)
  self.frames = self.frames + 1
  if d:input():pressed(Key.Space) then self.presses = self.presses + 1 end
  if self.frames == 5 then FAULT end
  if self.frames > 5 and not d:is_replaying() then
    print('played ' .. self.frames .. ' ' .. self.presses)
    d:end_()
  end
end
return Game";

#[test]
fn the_wait_for_a_fix_is_no_part_of_the_game_that_is_resumed() {
    for fixed_while_running in [false, true] {
        let home = Home::new();
        let save = |fault: &str| home.write("game/main.lua", WAITER.replace("FAULT", fault));
        save("error('broken')");
        let desktop = Desktop::start(home.0.path());
        let (mut game, window) = desktop.open(&mut home.command(program(), "run game --resume place"), "game");
        window.wait_until("the error", |picture| count(picture, [0, 0, 4, 4], 0x701818) > 0);
        window.run("key space");
        wait_for("the key to be let go", || recording(&home.path("place")).contains("KeyUp").then_some(()));
        if fixed_while_running {
            save("");
            assert_eq!(game.expect("played "), "6 0");
        } else {
            window.run("key alt+F4");
        }
        game.finish();
        save("");
        let resumed = printed(output(desktop.command(&mut home.command(program(), "run game --resume place"))));
        assert_eq!(resumed.trim(), "played 6 0");
    }
}

#[test]
fn the_timeline_starts_a_played_or_replayed_game_over_with_a_new_lua_state() {
    let home = Home::with_game("STARTS = (STARTS or 0) + 1 print('start ' .. STARTS) d:set_background(0x0000ff)");
    printed(home.proscenium("run game --headless --frames 5000 --record long"));
    let desktop = Desktop::start(home.0.path());
    for arguments in ["run game", "run game --replay long"] {
        let (game, window) = desktop.open(&mut home.command(program(), arguments), "game");
        assert_eq!(game.expect("start "), "1");
        window.wait_until("the game", |picture| count(picture, [0, 0, 800, 600], 0x0000ff) == 800 * 600);
        window.run("key F4");
        window.wait_until("the timeline", |picture| count(picture, [20, 570, 20, 10], 0x0000ff) == 0);
        window.run("mousemove --window WINDOW 25 584 click 1");
        assert_eq!(game.expect("start "), "1");
        window.run("mousemove 1279 1023");
    }
}

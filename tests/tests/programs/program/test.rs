//! `proscenium test`.

use super::*;

/// The exit code and the output.
fn report(run: Output) -> (Option<i32>, String) {
    (run.status.code(), String::from_utf8(run.stdout).unwrap())
}

#[test]
fn tests_are_reported_in_order_with_their_failures_and_can_be_filtered() {
    let home = Home::with_game("");
    home.write("game/tests/b.lua", "return {\nfine = function() end,\nbroken = function() assert(false, 'no') end }");
    home.write("game/tests/a.lua", "return { shares = function() assert(require('tests.support.sums') == 3) end }");
    home.write("game/tests/support/sums.lua", "return 1 + 2");
    let (code, text) = report(home.proscenium("test game"));
    assert_eq!(code, Some(101));
    let lines = "\nrunning 3 tests\ntest a::shares ... ok\ntest b::broken ... FAILED\ntest b::fine ... ok\n";
    assert!(text.starts_with(lines) && text.contains("---- b::broken ----\ntests/b.lua:3: no\n"), "{text}");
    assert!(text.contains("    b::broken\n\ntest result: FAILED. 2 passed; 1 failed; 0 filtered out"), "{text}");
    assert!(printed(home.proscenium("test game b::f")).contains("ok. 1 passed; 0 failed; 2 filtered out"));
}

#[test]
fn finding_no_test_is_a_failure() {
    let home = Home::with_game("");
    assert_refused(home.proscenium("test game"), &["game/tests", "no tests were found"]);
    home.write("game/tests/a.lua", "return { fine = function() end }");
    assert_refused(home.proscenium("test game fien"), &["\"fien\""]);
    home.set_game("error('broken')");
    assert_refused(home.proscenium("test game"), &["main.lua:3: broken"]);
}

#[test]
fn a_test_file_that_cannot_be_run_fails_whatever_the_filter_and_the_others_run() {
    let home = Home::with_game("");
    home.write("game/tests/a.lua", "return {{{");
    home.write("game/tests/b.lua", "return { fine = function() end }");
    let (code, text) = report(home.proscenium("test game fine"));
    assert!(code == Some(101) && text.contains("test a ... FAILED\ntest b::fine ... ok"), "{text}");
    assert!(text.contains("tests/a.lua:1:"), "{text}");
}

#[test]
fn each_test_has_a_fresh_game() {
    let home = Home::with_game("");
    let test = "function(game, d) assert(not Seen and d:frame_count() == 1) Seen = true game:frames(5) end";
    home.write("game/tests/a.lua", format!("return {{ first = {test}, second = {test} }}"));
    assert!(printed(home.proscenium("test game")).contains("2 passed"));
}

#[test]
fn a_test_fails_where_the_packed_game_would_lack_a_file() {
    let home = Home::with_game("");
    home.write("game/drafts/level.lua", "return 1");
    home.write("game/tests/a.lua", "return { loads = function() require('drafts.level') end }");
    printed(home.proscenium("test game"));
    home.write("game/game.toml", "exclude = ['drafts']");
    let (code, text) = report(home.proscenium("test game"));
    assert!(code == Some(101) && text.contains("drafts/level.lua"), "{text}");
}

#[test]
fn reference_pictures_lie_in_the_games_folder() {
    let home = Home::with_game("d:set_background(0x0000ff)");
    home.write("game/tests/a.lua", "return { looks = function(game) game:expect_picture('tests/a.png', 0) end }");
    printed(output(home.command(program(), "test game").env("PROSCENIUM_UPDATE_PICTURES", "1")));
    assert_eq!(home.list("game/tests"), ["a.lua", "a.png"]);
    printed(home.proscenium("test game"));
    home.set_game("d:set_background(0xff0000)");
    let (code, text) = report(home.proscenium("test game"));
    assert!(code == Some(101) && text.contains("pixels differ"), "{text}");
}

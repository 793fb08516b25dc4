//! `proscenium run`, and the settings file.

use super::*;

fn screenshot(home: &Home, settings: impl AsRef<[u8]>) -> Pixels {
    home.write("game/game.toml", settings);
    printed(home.proscenium("run game --headless --frames 2 --screenshot shot.png"));
    Pixels::decode("shot.png", &fs::read(home.path("shot.png")).unwrap()).unwrap()
}

#[test]
fn the_size_the_window_and_the_resolution_come_from_the_folder() {
    let home = Home::with_game("d:set_background(0x0000ff)");
    let blue = |settings: &str| {
        let picture = screenshot(&home, settings);
        (picture.width(), count(&picture, [0, 0, picture.width(), picture.height()], 0x0000ff))
    };
    assert_eq!(blue(""), (800, 800 * 600));
    let wide = "size = [20, 20]\nwindow_size = [100, 50]\n";
    assert_eq!(blue(wide), (100, 50 * 50));
    assert_eq!(blue(&format!("{wide}resolution = 'Stretch'")), (100, 100 * 50));
    assert_eq!(blue(&format!("{wide}resolution = 'WholeMultiples'")), (100, 40 * 40));
}

#[test]
fn pixel_art_is_crisp() {
    let home = Home::with_game("d:add(me, Sprite.new(d:load('dots.png')):scale(10):at(vec2(10, 10)))");
    let dots = Pixels::from_fn(2, 2, |x, _| Color::hex([0xff0000, 0x0000ff][x as usize])).unwrap();
    dots.save(home.path("game/dots.png")).unwrap();
    let red = |settings| count(&screenshot(&home, settings), [0, 0, 20, 20], 0xff0000);
    assert_eq!(red("size = [20, 20]\npixel_art = true"), 200);
    assert!(red("size = [20, 20]") < 200);
}

#[test]
fn settings_load_as_editors_on_windows_save_them() {
    let home = Home::with_game("");
    let text = "\u{feff}# Größe\r\nsize = [64, 48]\r\n";
    assert_eq!(screenshot(&home, text).width(), 64);
    assert_eq!(screenshot(&home, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).width(), 64);
}

#[test]
fn a_bad_setting_is_an_error_with_its_file_and_line_and_the_good_ones() {
    let home = Home::with_game("");
    let cases: [(&[u8], &[&str]); 10] = [
        (b"titel = 'A'", &["`titel`", "`title`", "`pixel_art`"]),
        (b"[window]", &["`window`", "`window_size`"]),
        (b"resolution = 'fitt'", &["`fitt`", "`Fit`", "`WholeMultiples`"]),
        (b"size = [0, 600]", &["[800, 600]"]),
        (b"size = [800, 600, 32]", &["[800, 600]"]),
        (b"size = '800x600'", &["[800, 600]"]),
        (b"pixel_art = 'yes'", &["boolean"]),
        (b"title = \"a\\u0000\"", &["one line"]),
        (b"title = 'caf\xe9'", &["UTF-8"]),
        (b"exclude = ['*.psd']", &["wildcard"]),
    ];
    for (line, words) in cases {
        home.write("game/game.toml", [b"# Settings\n", line].concat());
        assert_refused(home.proscenium("run game --headless --frames 1"), &[&["game.toml:2: "], words].concat());
    }
    home.write("game/game.toml", "icon = 'lost.png'");
    assert_refused(home.proscenium("run game --headless --frames 1"), &["game.toml", "lost.png"]);
    home.write("game/game.toml", "#".repeat(100_000));
    assert_refused(home.proscenium("run game --headless --frames 1"), &["game.toml", "limit"]);
}

#[test]
fn what_is_not_a_game_is_refused_with_what_to_do() {
    let home = Home::with_game("");
    assert_refused(home.proscenium("run"), &["no main.lua", "proscenium new"]);
    assert_refused(home.proscenium("run gaem"), &["gaem: there is no such folder"]);
    assert_refused(home.proscenium("run game/main.lua"), &["give the folder"]);
}

#[test]
fn with_no_window_an_error_ends_the_run() {
    let home = Home::with_game("error('broken')");
    assert_refused(home.proscenium("run game --headless"), &["main.lua:3:", "broken"]);
    assert_refused(output(home.command(program(), "run game").env("PROSCENIUM_HEADLESS", "1")), &["main.lua:3:"]);
}

#[test]
fn a_recording_replays_in_the_packed_game() {
    let home = Home::with_game("d:schedule_update(me, function() print(math.random(1000000)) end)");
    let recorded = printed(home.proscenium("run game --headless --frames 5 --record run.rec"));
    assert_eq!(recorded.lines().count(), 4);
    printed(home.proscenium("pack game out"));
    assert_eq!(printed(output(&mut home.command("out", "--headless --replay run.rec"))), recorded);
    let seeded = || printed(home.proscenium("run game --headless --frames 5 --seed 7"));
    assert_eq!(seeded(), seeded());
}

#[test]
fn in_a_window_the_game_has_its_title_and_a_saved_fix_carries_on() {
    let home = Home::new();
    let save = |color: &str| {
        let paint = format!("function Game:paint(d) d:set_background({color}) end");
        let new = "function Game:new(d, me) d:schedule_update(me, Game.paint) end";
        home.write("game/main.lua", format!("local Game = {{}}\n{new}\n{paint}\nreturn Game"));
    };
    save("nil + 1");
    home.write("game/game.toml", "title = 'Moth Light'\nsize = [320, 240]");
    let desktop = Desktop::start(home.0.path());
    let (_game, window) = desktop.open(&mut home.command(program(), "run game"), "Moth Light");
    window.wait_until("the error", |picture| picture.width() == 320 && count(picture, [0, 0, 4, 4], 0x701818) > 0);
    save("0x00ff00");
    window.wait_until("the fix", |picture| count(picture, [0, 0, 320, 240], 0x00ff00) == 320 * 240);
}

#[test]
fn a_game_can_start_on_the_whole_screen_with_an_icon() {
    let home = Home::with_game("d:set_background(0x0000ff)");
    home.write("game/game.toml", "fullscreen = true\nicon = 'icon.png'");
    home.write("game/icon.png", "no picture");
    assert_refused(home.proscenium("run game --headless --frames 1"), &["icon.png"]);
    Pixels::from_fn(12, 12, |_, _| Color::RED).unwrap().save(home.path("game/icon.png")).unwrap();
    let desktop = Desktop::start(home.0.path());
    let (_game, window) = desktop.open(&mut home.command(program(), "run game"), "game");
    window.wait_until("the whole screen", |picture| count(picture, [1270, 500, 10, 10], 0x0000ff) == 100);
    let mut ask = Command::new("xprop");
    ask.args(["-id", &window.run("getactivewindow"), "32c", "_NET_WM_ICON"]);
    let icon = printed(output(desktop.command(&mut ask)));
    assert!(icon.contains("= 12, 12, "), "{icon}");
}

//! `proscenium pack`, and the games that it makes.

use super::*;
use std::io::{Read, Seek, SeekFrom, Write};

/// A game that prints which of these modules it has.
fn looking_for(modules: &str) -> Home {
    Home::with_game(&format!(
        "for name in ({modules:?}):gmatch('%S+') do if pcall(require, name) then print(name) end end"
    ))
}

#[test]
fn tests_hidden_files_annotations_and_what_is_excluded_are_left_out() {
    let home = Home::new();
    printed(home.proscenium("new game"));
    let left_out = [".env", ".git/config", "art/.DS_Store", "art/Thumbs.db", "main.lua~", "art/raw/a.psd", "notes.txt"];
    for name in left_out.into_iter().chain(["art/tests/a.txt", "art/raw.txt"]) {
        home.write(format!("game/{name}"), "text");
    }
    home.write("game/game.toml", "exclude = ['./art/raw/', 'notes.txt', 'sketchs']");
    let run = home.proscenium("pack game out");
    assert!(said(&run).contains("\"sketchs\", which is not there"), "{run:?}");
    let listing = "import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist())";
    let names = printed(output(Command::new("python3").args(["-c", listing]).arg(home.path("out"))));
    assert_eq!(names, "art/raw.txt art/tests/a.txt game.toml main.lua player.lua\n");
}

#[test]
fn a_game_packed_into_its_own_folder_holds_neither_an_earlier_one_nor_the_program() {
    let home = Home::with_game("print('first')");
    fs::copy(program(), home.path("game/proscenium")).unwrap();
    let pack = |out: &str| printed(output(&mut home.command("game/proscenium", &format!("pack game {out}"))));
    pack("game/dist/old");
    pack("game/dist/new");
    assert!(fs::read(home.path("game/dist/old")).unwrap() == fs::read(home.path("game/dist/new")).unwrap());
    home.set_game("print('second')");
    assert!(pack("game/dist/new").contains("Packed 1 file "));
    assert_eq!(printed(home.play("game/dist/new")), "second\n");
    assert_eq!(home.list("game/dist"), ["new", "old"]);
    assert_refused(output(&mut home.command("game/proscenium", "pack game game/proscenium")), &["not a packed game"]);
}

#[test]
fn pack_overwrites_nothing_but_a_packed_game() {
    let home = Home::with_game("");
    printed(home.proscenium("pack game out"));
    let game = fs::read(home.path("out")).unwrap();
    let backup = [b"a header", &game[game.len() - 1000..], &[0; 1024]].concat();
    for (name, bytes) in [("empty", &b""[..]), ("game/notes", b"mine"), ("backup.tar", &backup)] {
        home.write(name, bytes);
        assert_refused(home.proscenium(&format!("pack game {name}")), &[name, "not a packed game"]);
        assert_eq!(fs::read(home.path(name)).unwrap(), bytes);
    }
    assert_refused(home.proscenium("pack game game"), &["this is a folder"]);
    assert_refused(home.proscenium("pack game dist/"), &["this is a folder"]);
    #[cfg(unix)]
    for target in ["out", "nothing"] {
        std::os::unix::fs::symlink(target, home.path("link")).unwrap();
        assert_refused(home.proscenium("pack game link"), &["not a packed game"]);
        fs::remove_file(home.path("link")).unwrap();
    }
    assert_eq!(home.list(""), ["backup.tar", "empty", "game", "out"]);
}

#[test]
fn a_game_that_could_not_start_or_is_too_large_is_not_packed() {
    let home = Home::with_game("");
    home.write("game/.icon.png", "");
    for (settings, word) in
        [("titel = 1", "`title`"), ("exclude = ['main.lua']", "excluded"), ("icon = '.icon.png'", "hidden")]
    {
        home.write("game/game.toml", settings);
        assert_refused(home.proscenium("pack game out"), &[word]);
    }
    home.write("game/game.toml", "");
    let hollow =
        |name: &str, mib: u64| fs::File::create(home.path("game").join(name)).unwrap().set_len(mib << 20).unwrap();
    hollow("a", 513);
    assert_refused(home.proscenium("pack game out"), &["game/a", "512 MiB", "`exclude`"]);
    for name in ["a", "b", "c", "d", "e"] {
        hollow(name, 500);
    }
    assert_refused(home.proscenium("pack game out"), &["2 GiB"]);
    assert_eq!(home.list(""), ["game"]);
}

#[cfg(target_os = "linux")]
#[test]
fn links_are_followed_and_what_no_script_could_load_is_left_out_with_a_warning() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let home = looking_for("shared.a alias Hero hero 冒険 round.hero");
    for name in ["library/a.lua", "game/Hero.lua", "game/hero.lua", "game/冒険.lua", "game/back\\slash.lua"] {
        home.write(name, "return 1");
    }
    home.write(std::ffi::OsStr::from_bytes(b"game/caf\xe9.lua"), "return 1");
    let links =
        [("../library", "shared"), ("hero.lua", "alias.lua"), (".", "round"), ("gone", "broken"), ("gone", ".#lock")];
    for (target, link) in links {
        symlink(target, home.path("game").join(link)).unwrap();
    }
    printed(output(Command::new("mkfifo").arg(home.path("game/pipe"))));
    let warnings = said(&home.proscenium("pack game out"));
    for name in [
        "shared is a link",
        "round is left",
        "broken is left",
        "pipe is left",
        "\u{fffd}.lua is left",
        "slash.lua is left",
    ] {
        assert!(warnings.contains(name), "{name}: {warnings}");
    }
    assert!(!warnings.contains("alias") && !warnings.contains("lock"), "{warnings}");
    fs::remove_dir_all(home.path("library")).unwrap();
    assert_eq!(printed(home.play("out")), "shared.a\nalias\nHero\nhero\n冒険\n");
}

#[test]
fn a_packed_game_reads_no_file_beside_it() {
    let home = looking_for("inside outside");
    home.write("game/inside.lua", "return 1");
    printed(home.proscenium("pack game out"));
    for name in ["main.lua", "game.toml", "outside.lua", "assets/outside.lua", "game/outside.lua"] {
        home.write(name, "return 1");
    }
    assert_eq!(printed(home.play("out")), "inside\n");
}

#[test]
fn a_game_that_is_damaged_or_cut_short_says_so_and_one_that_is_signed_plays() {
    let home = Home::with_game("print('whole')");
    printed(home.proscenium("pack game out"));
    let start = fs::metadata(program()).unwrap().len();
    let open = || fs::File::options().read(true).write(true).open(home.path("out")).unwrap();
    let (mut file, mut archive) = (open(), Vec::new());
    file.seek(SeekFrom::Start(start)).and_then(|_| file.read_to_end(&mut archive)).unwrap();
    drop(file);
    let play_with = |tail: &[u8]| {
        let mut file = open();
        file.set_len(start).and_then(|()| file.seek(SeekFrom::End(0))).and_then(|_| file.write_all(tail)).unwrap();
        drop(file);
        home.play("out")
    };
    for length in [0, 50, archive.len() - 1] {
        assert_refused(play_with(&archive[..length]), &["out: this game is damaged"]);
    }
    // Some bytes, such as those of dates, do not matter.
    for at in (0..archive.len()).step_by(3) {
        let mut changed = archive.clone();
        changed[at] ^= 0x55;
        let run = play_with(&changed);
        if run.status.success() {
            assert_eq!(printed(run), "whole\n");
        } else {
            assert_refused(run, &["this game is damaged"]);
        }
    }
    assert_eq!(printed(play_with(&[&archive[..], &[7; 20_000]].concat())), "whole\n");
}

#[test]
fn in_a_window_a_packed_game_has_no_inspector_and_ends_at_an_error() {
    let home = Home::with_game(
        "d:set_background(0x0000ff) d:listen(me, 'KeyDown', function(_, d, key) \
         if key.code == Key.X then error('broken') elseif key.code == Key.G then d:set_background(0x00ff00) end end)",
    );
    home.write("game/game.toml", "size = [320, 240]");
    printed(home.proscenium("pack game out"));
    let desktop = Desktop::start(home.0.path());
    // With no title set, it has that of the folder it was packed from.
    let (mut game, window) = desktop.open(&mut home.command("out", ""), "game");
    let shows_only = |color| window.wait_until("one colour", |all| count(all, [0, 0, 320, 240], color) == 320 * 240);
    shows_only(0x0000ff);
    window.run("key F4 g");
    shows_only(0x00ff00);
    window.run("key x");
    assert_eq!(game.finish().code(), Some(1));
}

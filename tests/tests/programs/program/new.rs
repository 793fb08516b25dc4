//! `proscenium new`, and the annotations that it leaves.

use super::*;

const ANNOTATIONS: &str = "game/types/proscenium.lua";

#[test]
fn a_new_game_is_set_up_for_the_language_server() {
    let home = Home::new();
    printed(home.proscenium("new game"));
    let settings: serde_json::Value = serde_json::from_str(&home.read("game/.luarc.json")).unwrap();
    assert_eq!(settings["workspace.library"][0], "types");
    assert!(home.read(ANNOTATIONS).starts_with(include_str!("../../../../engine/lua/proscenium.lua")));
}

#[test]
fn new_writes_nothing_if_anything_is_in_the_way() {
    for name in ["main.lua", "game.toml", ".luarc.json", "types/proscenium.lua", "tests"] {
        let home = Home::new();
        home.write(format!("game/{name}"), "mine");
        assert_refused(home.proscenium("new game"), &[name, "in the way"]);
        assert_eq!(home.read(&format!("game/{name}")), "mine");
        assert_eq!(home.list("game").len(), 1);
    }
    let home = Home::new();
    home.write("game", "mine");
    assert_refused(home.proscenium("new game/inner"), &["game: it is in the way"]);
}

#[cfg(unix)]
#[test]
fn new_does_not_write_through_a_broken_link() {
    let home = Home::new();
    std::os::unix::fs::symlink("elsewhere.lua", home.path("main.lua")).unwrap();
    assert_refused(home.proscenium("new ."), &["main.lua"]);
    assert_eq!(home.list(""), ["main.lua"]);
}

#[test]
fn new_joins_what_a_folder_holds_and_takes_its_name_whatever_that_is() {
    let (home, name) = (Home::new(), "Zoë's \"big\" 冒険");
    home.write(format!("{name}/art.png"), "mine");
    printed(output(home.command(program(), "new .").current_dir(home.path(name))));
    assert_eq!(home.read(&format!("{name}/art.png")), "mine");
    assert!(home.read(&format!("{name}/game.toml")).starts_with(r#"title = "Zoë's \"big\" 冒険""#));
    printed(output(home.command(program(), "run --headless --frames 2").current_dir(home.path(name))));
}

#[test]
fn run_replaces_the_annotations_of_another_version_but_not_edited_ones() {
    let home = Home::new();
    printed(home.proscenium("new game"));
    let current = home.read(ANNOTATIONS);
    let stamp = current.lines().last().unwrap().rsplit_once(' ').unwrap().0;
    let old = format!("---@meta\n{stamp} {:08x}\n", crc32fast::hash(b"---@meta\n"));
    let after_a_run = |text: &str| {
        home.write(ANNOTATIONS, text);
        printed(home.proscenium("run game --headless --frames 1"));
        home.read(ANNOTATIONS)
    };
    assert_eq!(after_a_run(&old), current);
    assert_eq!(after_a_run(&old.replace('\n', "\r\n")), current);
    for theirs in [format!("-- Mine\n{old}"), format!("{old}-- Mine\n"), "---@meta\n".into()] {
        assert_eq!(after_a_run(&theirs), theirs);
    }
    fs::remove_file(home.path(ANNOTATIONS)).unwrap();
    printed(home.proscenium("run game --headless --frames 1"));
    assert!(home.list("game/types").is_empty());
}

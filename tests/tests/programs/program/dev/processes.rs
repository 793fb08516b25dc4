//! When the game is replaced, and how it and `proscenium dev` end.

use super::*;
use std::os::unix::process::CommandExt;

/// While there is a file `hold`, the build stops in its script.
const HELD_BUILD: &str = r#"fn main() {
    println!("cargo::rerun-if-changed=src/main.rs");
    while std::fs::exists("hold").unwrap() {
        std::fs::write("cargo", std::os::unix::process::parent_id().to_string()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}"#;

#[test]
fn only_a_good_build_of_a_different_program_replaces_the_game() {
    let home = Home::with_package("1");
    let _dev = home.dev("my game", "");
    home.wait_for_value("1");
    let [first, _] = home.pids();
    home.set_value("speed");
    home.wait_for_log(1, "the build failed; the game plays on");
    assert_eq!(home.logged("error[E0425]: "), ["cannot find value `speed` in this scope"]);
    home.write("my game/src/main.rs", showing("1") + "// As it was.");
    home.wait_for_log(1, "the program is the same");
    assert!(is_alive(&first));
    home.set_value("2");
    home.wait_for_value("2");
    home.wait_for_log(1, " s after the edit");
    assert!(!is_alive(&first));
    assert_eq!(home.logged("value 1").len(), 1);
}

#[test]
fn a_game_that_fails_starts_again_at_the_next_save_and_one_that_ends_well_ends_it_all() {
    let home = Home::with_package("1");
    let mut dev = home.dev("my game", "");
    home.wait_for_value("1");
    home.write("my game/exit", "101");
    home.wait_for_log(1, "the game failed (exit status: 101)");
    home.set_value("1");
    home.wait_for_log(2, "value 1");
    home.write("my game/exit", "0");
    assert!(dev.finish().success());
}

#[test]
fn no_signal_leaves_the_game_or_cargo_behind() {
    let home = Home::with_package("1");
    home.write("my game/build.rs", HELD_BUILD);
    // Ctrl+C goes to the whole group, and the others to one process.
    for (round, (signal, group)) in [("INT", "-"), ("TERM", ""), ("KILL", "")].into_iter().enumerate() {
        let mut dev = Process::start(home.dev_command("my game", "").process_group(0));
        home.wait_for_log(1, "value ");
        let [game, pid] = home.pids();
        home.write("my game/cargo", "");
        home.write("my game/hold", "");
        home.set_value(&format!("{round} + 2"));
        let cargo = wait_for("the build", || Some(home.read("my game/cargo")).filter(|pid| !pid.is_empty()));
        assert!(is_alive(&game) && is_alive(&cargo));
        printed(output(Command::new("sh").args(["-c", &format!("kill -{signal} {group}{pid}")])));
        assert!(!dev.finish().success());
        wait_for("both to end", || (!is_alive(&game) && !is_alive(&cargo)).then_some(()));
        fs::remove_file(home.path("my game/hold")).unwrap();
    }
}

#[test]
fn a_second_one_for_the_same_game_is_refused() {
    let home = Home::with_package("1");
    let _first = home.dev("my game", "");
    home.wait_for_value("1");
    let [game, _] = home.pids();
    assert_eq!(home.dev("my game", "--fresh").finish().code(), Some(1));
    home.wait_for_log(1, "another `proscenium dev`");
    assert!(is_alive(&game));
}

#[test]
fn a_dynamic_library_is_found_and_a_change_to_it_replaces_the_game() {
    let home = Home::with_package("rules::speed()");
    home.write("my game/Cargo.toml", format!("{MANIFEST}[dependencies]\nrules.path = '../rules'"));
    home.write("rules/Cargo.toml", MANIFEST.replace("game", "rules") + "[lib]\ncrate-type = ['dylib']");
    home.write("rules/src/lib.rs", "pub fn speed() -> u32 { 1 }");
    let _dev = home.dev("my game", "");
    home.wait_for_value("1");
    home.write("rules/src/lib.rs", "pub fn speed() -> u32 { 2 }");
    home.wait_for_value("2");
}

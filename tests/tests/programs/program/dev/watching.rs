//! Which edits set off a build.

use super::*;

#[test]
fn editors_that_save_by_renaming_and_folders_that_are_replaced_are_followed_every_time() {
    let home = Home::with_package("1");
    let _dev = home.dev("my game", "");
    home.wait_for_value("1");
    let rename = |from: &str, to: &str| fs::rename(home.path(from), home.path(to)).unwrap();
    home.write("my game/src/.main.rs.tmp", showing("2"));
    rename("my game/src/.main.rs.tmp", "my game/src/main.rs");
    home.wait_for_value("2");
    rename("my game/src/main.rs", "my game/src/main.rs~");
    home.set_value("3");
    home.wait_for_value("3");
    fs::remove_dir_all(home.path("my game/src")).unwrap();
    home.wait_for_log(1, "the build failed");
    home.set_value("4");
    home.wait_for_value("4");
}

#[test]
fn every_input_of_the_build_is_watched() {
    let parts = r#"format!("{} {} {} {} {}", rules::SPEED, include_str!("../../a name.txt"), env!("LEVEL"),
        env!("CARGO_PKG_VERSION"), std::env::var("MOOD").unwrap_or_default())"#;
    let home = Home::with_package(parts);
    let manifest = |more: &str| {
        let patch = "[dependencies]\nrules = '*'\n[patch.crates-io]\nrules.path = '../rules'";
        home.write("my game/Cargo.toml", format!("{MANIFEST}{more}\n{patch}"));
    };
    let script = |suffix: &str| {
        let count = "std::fs::read_dir(\"levels\").unwrap().count()";
        let says =
            format!("println!(\"cargo::rerun-if-changed=levels\\ncargo::rustc-env=LEVEL={{}}{suffix}\", {count})");
        home.write("my game/build.rs", format!("fn main() {{ {says} }}"));
    };
    manifest("");
    script("");
    home.write("my game/levels/one", "");
    home.write("a name.txt", "Ann");
    home.write("rules/Cargo.toml", MANIFEST.replace("game", "rules") + "version = '1.0.0'");
    home.write("rules/src/lib.rs", "pub const SPEED: u32 = 1;");
    let _dev = home.dev("my game", "");
    home.wait_for_value("1 Ann 1 0.0.0");
    home.write("rules/src/lib.rs", "pub const SPEED: u32 = 2;");
    home.wait_for_value("2 Ann 1 0.0.0");
    home.write("a name.txt", "Bob");
    home.wait_for_value("2 Bob 1 0.0.0");
    home.write("my game/levels/two", "");
    home.wait_for_value("2 Bob 2 0.0.0");
    script("!");
    home.wait_for_value("2 Bob 2! 0.0.0");
    manifest("version = '0.2.0'");
    home.wait_for_value("2 Bob 2! 0.2.0");
    home.write("my game/.cargo/config.toml", "env.MOOD = 'calm'");
    home.wait_for_value("2 Bob 2! 0.2.0 calm");
}

#[test]
fn a_first_build_that_fails_waits_for_each_thing_that_it_lacks() {
    let home = Home::with_package("0");
    home.write("my game/src/main.rs", showing("enemies::boss::NAME") + "mod enemies { pub mod boss; }");
    home.write("my game/Cargo.toml", "[package");
    home.write("rules/Cargo.toml", MANIFEST.replace("game", "rules"));
    home.write("rules/src/lib.rs", "broken");
    let _dev = home.dev("my game", "");
    home.wait_for_log(1, "the build failed; waiting for a fix");
    home.write("my game/Cargo.toml", format!("{MANIFEST}[dependencies]\nrules.path = '../rules'"));
    home.wait_for_log(1, "could not compile `rules`");
    home.write("rules/src/lib.rs", "");
    home.wait_for_log(1, "file not found for module `boss`");
    home.write("my game/src/enemies/boss.rs", "pub const NAME: &str = include_str!(\"../../text/boss.txt\");");
    home.wait_for_log(1, "couldn't read");
    home.write("my game/text/boss.txt", "Moth");
    home.wait_for_value("Moth");
}

#[test]
fn an_edit_during_a_build_is_built_next_even_in_a_file_that_was_not_yet_known() {
    let home = Home::with_package("include_str!(concat!(\"../\", \"name.txt\"))");
    home.write("my game/name.txt", "Ann");
    // The compiler has read everything by the time that it links.
    let linker = "#!/bin/sh\n: > linking\nwhile [ -e hold ]; do sleep 0.02; done\nexec cc \"$@\"";
    home.write("my game/linker", linker);
    printed(output(Command::new("chmod").arg("+x").arg(home.path("my game/linker"))));
    home.write("my game/.cargo/config.toml", "target.'cfg(unix)'.linker = './linker'");
    let while_linking = |edit: &dyn Fn()| {
        wait_for("the linker", || fs::remove_file(home.path("my game/linking")).ok());
        edit();
        fs::remove_file(home.path("my game/hold")).unwrap();
    };
    home.write("my game/hold", "");
    let _dev = home.dev("my game", "");
    while_linking(&|| home.write("my game/name.txt", "Bob"));
    home.wait_for_value("Bob");
    fs::remove_file(home.path("my game/linking")).unwrap();
    home.write("my game/hold", "");
    home.set_value("1");
    while_linking(&|| home.set_value("2"));
    home.wait_for_value("2");
}

#[test]
fn assets_and_what_the_build_itself_writes_set_off_no_build() {
    let home = Home::with_package("made::N");
    let source = |value: &str| home.write("my game/src/main.rs", showing(value) + "mod made;");
    source("made::N");
    home.write("my game/src/made.rs", "pub const N: u32 = 1;");
    // With no `rerun-if-changed`, Cargo runs this again whenever it has run.
    home.write(
        "my game/build.rs",
        r#"fn main() {
        std::fs::write("src/.made", "pub const N: u32 = 1;").unwrap();
        std::fs::rename("src/.made", "src/made.rs").unwrap();
    }"#,
    );
    fs::remove_file(home.path("my game/Cargo.lock")).unwrap();
    printed(output(
        Command::new(env!("CARGO")).args(["generate-lockfile", "--offline"]).current_dir(home.path("my game")),
    ));
    let _dev = home.dev("my game", "");
    // A build that these set off would come before the one that is waited for, or take its edit and be counted below.
    let disturb = |text: &str| {
        for name in ["assets/hero.png", "assets/rules.lua", "target/debug/stray.rs", "src/.#main.rs", "game.log"] {
            home.write(format!("my game/{name}"), text);
        }
        std::thread::sleep(std::time::Duration::from_millis(400));
    };
    home.wait_for_value("1");
    disturb("while it plays");
    source("broken");
    home.wait_for_log(1, "the build failed");
    disturb("while it is broken");
    source("made::N + 1");
    home.wait_for_value("2");
    assert_eq!(home.logged("Compiling game").len() + home.logged("the program is the same").len(), 3);
}

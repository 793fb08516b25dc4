//! A real game keeps its place across a rebuild.

use super::*;

const GAME: &str = r#"
use proscenium::prelude::*;

const COLOR: u32 = 0xff0000;

fn main() -> Result<()> {
    App::new("Hero").design_size(320, 240).run(|d, me| {
        let hero = d.add(me, Shape::rect([20.0, 20.0]).color(Color::hex(COLOR)).at(vec2(10.0, 120.0)));
        d.schedule_update(me, move |_, d, _| {
            if d.input().pressed(Key::Right) {
                d[hero].position.x += 50.0;
            }
        });
        Ok(())
    })
}
"#;

/// Flags that link the engine as it was built for the program, so that it is not built again.
fn built_engine() -> String {
    let modified = |file: &Path| file.metadata().unwrap().modified().unwrap();
    let folder = program().with_file_name("deps");
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let is_engine = |file: &PathBuf| {
        let name = file.file_name().unwrap().to_string_lossy();
        name.starts_with("libproscenium-") && name.ends_with(".rlib") && modified(file) <= modified(&program())
    };
    let engine = files.filter(is_engine).max_by_key(|file| modified(file)).unwrap();
    format!("--extern=proscenium={}\x1f-Ldependency={}\x1f-Cstrip=debuginfo", engine.display(), folder.display())
}

#[test]
fn a_changed_constant_finds_the_hero_where_he_was_and_a_failed_build_leaves_him_playing() {
    let home = Home::with_package("0");
    let save = |color: &str| home.write("my game/src/main.rs", GAME.replace("0xff0000", color));
    let sees = |window: &Window, left: u32, color: u32| {
        window.wait_until("the hero", |picture| count(picture, [left, 110, 20, 20], color) == 400);
    };
    save("0xff0000");
    let desktop = Desktop::start(home.0.path());
    let mut command = home.dev_command("my game", "");
    command.env("CARGO_ENCODED_RUSTFLAGS", built_engine());
    let mut dev = Process::start(desktop.command(&mut command));
    assert!(home.wait_for_log(1, "proscenium dev: ").starts_with("started"), "{}", home.read("log"));
    let window = desktop.window("Hero");
    sees(&window, 0, 0xff0000);
    window.run("key Right");
    sees(&window, 50, 0xff0000);

    save("green");
    home.wait_for_log(1, "the build failed; the game plays on");
    window.run("key Right");
    sees(&window, 100, 0xff0000);

    save("0x00ff00");
    home.wait_for_log(1, " s after the edit");
    let window = desktop.window("Hero");
    sees(&window, 100, 0x00ff00);
    window.run("key Right");
    sees(&window, 150, 0x00ff00);

    window.run("key alt+F4");
    assert!(dev.finish().success(), "{}", home.read("log"));
    let (_dev, window) = desktop.open(&mut command, "Hero");
    sees(&window, 150, 0x00ff00);
}

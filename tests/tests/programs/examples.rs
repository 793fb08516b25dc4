use super::*;

const ENGINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine");

#[test]
fn every_example_runs_draws_something_and_is_in_the_gallery() {
    let folder = tempfile::tempdir().unwrap();
    let (shot, mut ran) = (folder.path().join("shot.png"), 0);
    for file in std::fs::read_dir(format!("{ENGINE}/examples")).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let mut command = example(name);
        match name {
            "lua" => command.arg(format!("{ENGINE}/assets/invaders.lua")),
            "view" => command.arg(format!("{ENGINE}/assets/level.tmx")).arg("--screenshot").arg(&shot),
            _ => &mut command,
        };
        let run = command
            .env("PROSCENIUM_HEADLESS", "1")
            .env("PROSCENIUM_FRAMES", "90")
            .env("PROSCENIUM_SCREENSHOT", &shot)
            .output()
            .unwrap();
        assert!(run.status.success() && !said(&run).contains("WARN"), "{name}: {run:?}");
        let picture = Pixels::decode(name, &std::fs::read(&shot).unwrap()).unwrap();
        assert!(picture.bytes().chunks(4).any(|pixel| pixel != &picture.bytes()[..4]), "{name} is blank");
        assert!(
            include_str!("../../../docs/gallery.md")
                .contains(&format!("examples/{})", file.file_name().unwrap().display())),
            "{name}"
        );
        std::fs::remove_file(&shot).unwrap();
        ran += 1;
    }
    assert!(ran >= 18);
}

#[test]
fn every_example_replays_unpainted_to_the_same_last_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (recording, shot) = (folder.path().join("run.replay"), folder.path().join("shot.png"));
    for file in std::fs::read_dir(format!("{ENGINE}/examples")).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        // What a thread posts is not recorded, and the viewer takes its own screenshot.
        if ["threads", "view"].contains(&name) {
            continue;
        }
        let [painted, unpainted] = ["PROSCENIUM_RECORD", "PROSCENIUM_REPLAY"].map(|setting| {
            let mut command = example(name);
            command.args((name == "lua").then(|| format!("{ENGINE}/assets/invaders.lua")));
            command.env(setting, &recording).env("PROSCENIUM_SCREENSHOT", &shot).env("PROSCENIUM_SEED", "1");
            let run = command.env("PROSCENIUM_HEADLESS", "1").env("PROSCENIUM_FRAMES", "90").output().unwrap();
            assert!(run.status.success(), "{name}: {run:?}");
            Pixels::decode(name, &std::fs::read(&shot).unwrap()).unwrap()
        });
        // Images may lie elsewhere in the shared texture, where the GPU rounds differently.
        let worst = painted.bytes().iter().zip(unpainted.bytes()).map(|(a, b)| a.abs_diff(*b)).max();
        assert!(worst <= Some(2), "{name} is off by up to {worst:?}");
    }
}

#[test]
fn hello_is_short_and_is_the_program_in_the_readme() {
    let hello = include_str!("../../../engine/examples/hello.rs").split_once("\n\n").unwrap().1;
    assert!(
        hello.lines().filter(|line| !line.is_empty()).count() <= 15
            && include_str!("../../../README.md").contains(hello)
    );
}

fn with_form(fill: impl FnOnce(&Window, &Desktop)) -> String {
    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::start(folder.path());
    let (form, window) = desktop.open(example("ui").env("WINIT_X11_SCALE_FACTOR", "1"), "Settings");
    window.wait_until("the form", |picture| count(picture, [0, 0, 800, 600], 0x1f2533) > 10_000);
    fill(&window, &desktop);
    form.expect("Form ")
}

fn wait_for_dialog(window: &Window) {
    window.wait_until("the dialog", |picture| count(picture, [0, 0, 10, 10], 0x12161f) == 0);
}

#[test]
fn a_form_is_filled_in_by_mouse() {
    let saved = with_form(|window, _| {
        let click = |x: u32, y: u32, button: u8| {
            window.run(&format!("mousemove --window WINDOW {x} {y} click {button} sleep 0.1"))
        };
        click(400, 140, 1);
        window.run("type Ada");
        click(565, 187, 1);
        click(540, 262, 1);
        click(400, 376, 1);
        click(400, 510, 1);
        wait_for_dialog(window);
        click(340, 318, 1);
    });
    assert_eq!(saved, r#"{ name: "Ada", volume: 10.0, subtitles: true, language: "Español" }"#);
}

#[test]
fn a_form_is_filled_in_by_keyboard_alone_with_the_desktops_clipboard() {
    let saved = with_form(|window, desktop| {
        let xclip = |flags: &str| {
            let mut command = Command::new("sh");
            desktop.command(command.args(["-c", flags]));
            command
        };
        let clipboard = || String::from_utf8(xclip("xclip -o -selection clipboard").output().unwrap().stdout).unwrap();
        window.run("key Tab sleep 0.1 type Grace");
        window.run("key ctrl+a ctrl+x");
        wait_for("the cut text", || (clipboard() == "Grace").then_some(()));
        let _owner = Process::start(&mut xclip("printf 'Zoë <b>' | exec xclip -quiet -selection clipboard 2>&1"));
        wait_for("another program's text", || (clipboard() == "Zoë <b>").then_some(()));
        let before = window.picture();
        window.run("key ctrl+v");
        window.wait_until("the pasted text", |picture| {
            count(picture, [235, 126, 300, 32], 0xeef1f6) > count(&before, [235, 126, 300, 32], 0xeef1f6) + 45
        });
        window.run("key Tab Left Left Down space Down Down Down Down Down Down Return Tab Return");
        wait_for_dialog(window);
        window.run("key Return");
    });
    assert_eq!(saved, r#"{ name: "Zoë <b>", volume: 3.0, subtitles: true, language: "Українська" }"#);
}

#[test]
fn a_run_of_the_platformer_in_a_window_replays_headless() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, file) = (Desktop::start(folder.path()), folder.path().join("run.replay"));
    let (mut game, window) =
        desktop.open(example("platformer").env("PROSCENIUM_RECORD", &file).env("PROSCENIUM_SEED", "5"), "Platformer");
    window.wait_until("the level", |picture| count(picture, [0, 0, 1200, 720], 0x2e3d57) > 100_000);
    window.run("keydown Right sleep 0.7 key space sleep 0.6 windowsize WINDOW 640 400 key space sleep 0.8 keyup Right key alt+F4");
    assert!(game.finish().success());
    let replay =
        || example("platformer").env("PROSCENIUM_REPLAY", &file).env("PROSCENIUM_HEADLESS", "1").output().unwrap();
    // A replay checks the hash of every frame.
    let run = replay();
    assert!(run.status.success(), "{run:?}");

    let text = recording(&file);
    assert!(text.contains("Space") && text.contains("Resized"));
    let mut other = flate2::write::GzEncoder::new(std::fs::File::create(&file).unwrap(), Default::default());
    std::io::Write::write_all(&mut other, text.replacen(r#""seed":5"#, r#""seed":6"#, 1).as_bytes()).unwrap();
    other.finish().unwrap();
    assert!(said(&replay()).contains("differs from its recording in frame 1"));
}

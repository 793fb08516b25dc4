//! The engine in a real window, under Xvfb.

use super::*;

const ALL: [u32; 4] = [0, 0, 1280, 1024];

fn probe() -> Command {
    Command::new(env!("CARGO_BIN_EXE_probe"))
}

fn with_probe(backend: &str, scale: f32, test: impl FnOnce(&mut Process, &Window)) {
    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::start(folder.path());
    let (mut process, window) =
        desktop.open(probe().env("WGPU_BACKEND", backend).env("WINIT_X11_SCALE_FACTOR", scale.to_string()), "Probe");
    process.expect("ready");
    test(&mut process, &window);
}

#[test]
fn the_pointer_hits_what_it_covers_at_any_scale_factor_and_after_a_resize() {
    for (backend, scale) in [("vulkan", 1.0), ("gl", 1.25), ("vulkan", 2.0)] {
        with_probe(backend, scale, |process, window| {
            let click_corners = |left: u32, top: u32, side: u32| {
                window.wait_until("the button", |picture| {
                    [[left, top, side, side], ALL].map(|part| count(picture, part, 0xff0000) as u32) == [side * side; 2]
                });
                for (x, y) in [(left + 1, top + 1), (left + side - 1, top + side - 1)] {
                    window.run(&format!("mousemove --window WINDOW {x} {y} click 1"));
                    process.expect("click");
                }
            };
            click_corners((140.0 * scale) as u32, (20.0 * scale) as u32, (20.0 * scale) as u32);
            window.run("windowsize WINDOW 600 400");
            click_corners(420, 110, 60);
        });
    }
}

#[test]
fn keys_text_and_the_wheel_arrive_and_minimising_releases_and_pauses_drawing() {
    for backend in ["vulkan", "gl"] {
        with_probe(backend, 1.0, |process, window| {
            window.run("key shift+a");
            assert_eq!(process.expect("TextInput"), r#" { text: "A" }"#);
            window.run("mousemove --window WINDOW 9 9 click 4");
            assert!(process.expect("Wheel").contains(", 1.0)"));
            window.run("keydown w windowminimize WINDOW");
            process.expect_all(&["KeyUp { code: W }", "Focus { gained: false }", "Background"]);
            window.run("keyup w windowactivate WINDOW");
            process.expect("Foreground");
            window.wait_until("drawing to resume", |picture| count(picture, ALL, 0xff0000) == 400);
        });
    }
}

#[test]
fn the_game_controls_its_window_and_can_refuse_to_close() {
    with_probe("vulkan", 1.0, |process, window| {
        window.run("key F7 F1");
        wait_for("the new title", || (window.run("getwindowname WINDOW") == "Renamed").then_some(()));
        window.run("key F2");
        process.expect("Resized { pixels: UVec2(1280, 1024) }");
        window.run("key F2");
        process.expect("Resized { pixels: UVec2(200, 100) }");
        window.run("key F5");
        process.expect("KeyUp { code: F5 }");
        window.run("key F6");
        window.wait_until("animation to start again", |picture| count(picture, ALL, 0x00ff00) == 400);
        window.run("key alt+F4");
        process.expect("refused");
        window.run("key alt+F4");
        process.expect("exit");
        assert!(process.finish().success());
    });
}

#[test]
fn a_missing_or_damaged_image_is_a_message_and_exit_code_one() {
    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::start(folder.path());
    std::fs::create_dir(folder.path().join("assets")).unwrap();
    std::fs::write(folder.path().join("assets/torn.png"), b"\x89PNG\r\n\x1a\n").unwrap();
    for (file, message) in [("torn.png", "torn.png: damaged image"), ("lost.png", "lost.png: not found")] {
        let run = desktop.command(probe().arg(file).current_dir(folder.path())).output().unwrap();
        assert_eq!(run.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&run.stderr).contains(message), "{run:?}");
    }
}

#[test]
fn the_benchmark_prints_its_figures() {
    let folder = tempfile::tempdir().unwrap();
    let run = Desktop::start(folder.path())
        .command(&mut Command::new(env!("CARGO_BIN_EXE_bench")))
        .args(["churn", "500", "3"])
        .output();
    let figures: serde_json::Value = serde_json::from_slice(&run.unwrap().stdout).unwrap();
    assert_eq!([&figures["drawn"], &figures["draw_calls"], &figures["frames"]], [500, 1, 3]);
}

#[test]
fn a_window_whose_gpu_is_lost_draws_again() {
    for backend in ["vulkan", "gl"] {
        with_probe(backend, 1.0, |_, window| {
            window.run("key F8");
            window.wait_until("the next picture", |picture| count(picture, ALL, 0x0000ff) == 400);
        });
    }
}

#[test]
fn large_frames_come_out_the_same_on_any_number_of_threads() {
    let file = tempfile::NamedTempFile::with_suffix(".png").unwrap().into_temp_path();
    for scene in ["churn", "tree", "specks"] {
        let picture = |threads: &str| {
            let mut bench = Command::new(env!("CARGO_BIN_EXE_bench"));
            bench
                .args([scene, "520000", "1"])
                .env("HEADLESS", "1")
                .env("PROSCENIUM_SEED", "1")
                .env("RAYON_NUM_THREADS", threads)
                .env("PROSCENIUM_SCREENSHOT", &file);
            assert!(bench.output().unwrap().status.success());
            std::fs::read(&file).unwrap()
        };
        assert!(picture("1") == picture("3"), "{scene}");
    }
}

#[test]
fn shortcuts_follow_the_layout_of_a_real_keyboard() -> Result<()> {
    // X numbers the keys by their places: 24 and 25 are Q and W on a US keyboard, and 38 and 52 are A and Z.
    for (layout, [a, z], typed) in [("fr", [24, 25], "a"), ("ru", [38, 52], "ф")] {
        let folder = tempfile::tempdir()?;
        let desktop = Desktop::start(folder.path());
        assert!(desktop.command(Command::new("setxkbmap").arg(layout)).status()?.success());
        let (process, window) = desktop.open(&mut probe(), "Probe");
        process.expect("ready");
        window.run(&format!("key F9 ctrl+{a} {a} ctrl+{z}"));
        assert_eq!([process.expect("edited "), process.expect("edited ")], [typed, "old"]);
    }
    Ok(())
}

/// The labels of three keys, whether it is in fullscreen, and its monitors.
fn state(process: &Process, window: &Window) -> String {
    window.run("key F12");
    process.expect("state ")
}

#[test]
fn keys_are_labelled_by_the_layout_before_they_are_pressed_and_after_it_changes() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let desktop = Desktop::start(folder.path());
    assert!(desktop.command(Command::new("setxkbmap").arg("fr")).status()?.success());
    let (process, window) = desktop.open(&mut probe(), "Probe");
    process.expect("ready");
    assert!(state(&process, &window).starts_with("ZÉM "));
    assert!(desktop.command(Command::new("setxkbmap").arg("ru")).status()?.success());
    wait_for("the new label", || {
        window.run("key 25");
        state(&process, &window).starts_with('Ц').then_some(())
    });
    Ok(())
}

#[test]
fn a_window_loses_its_frame_holds_the_pointer_and_goes_to_the_middle_of_a_monitor() {
    with_probe("vulkan", 1.0, |process, window| {
        assert!(state(process, window).ends_with("[(UVec2(1280, 1024), true)]"));
        window.run("windowmove WINDOW 30 40 key F10");
        wait_for("the window to be in the middle, with the pointer in its corner", || {
            window.run("key F11 mousemove 0 0");
            window.run("getmouselocation").starts_with("x:540 y:462 ").then_some(())
        });
    });
}

#[test]
fn the_game_learns_when_the_desktop_takes_it_into_fullscreen_or_out() {
    with_probe("vulkan", 1.0, |process, window| {
        for (change, is_fullscreen, toggled) in [("add", true, "200, 100"), ("remove", false, "1280, 1024")] {
            window.ask_manager(&format!("{change},fullscreen"));
            wait_for("the news", || state(process, window).contains(&format!(" {is_fullscreen} ")).then_some(()));
            window.run("key F2");
            process.expect(&format!("Resized {{ pixels: UVec2({toggled}) }}"));
            if is_fullscreen {
                window.run("key F2");
                process.expect("Resized { pixels: UVec2(1280, 1024) }");
            }
        }
    });
}

#[test]
fn a_frame_that_is_shown_again_looks_the_same() {
    for backend in ["vulkan", "gl"] {
        let folder = tempfile::tempdir().unwrap();
        let desktop = Desktop::start(folder.path());
        let environment =
            [("WGPU_BACKEND", backend), ("PROBE_RATE", "30"), ("PROBE_STILL", "1"), ("WINIT_X11_SCALE_FACTOR", "1")];
        let (_process, window) = desktop.open(probe().envs(environment), "Probe");
        window.wait_until("the button", |picture| count(picture, [140, 20, 20, 20], 0xff0000) == 400);
    }
}

#[test]
fn a_game_that_first_finds_its_x_server_gone_in_a_call_to_its_window_does_not_panic() {
    let folder = tempfile::tempdir().unwrap();
    let (desktop, signal) = (Desktop::start(folder.path()), folder.path().join("gone"));
    let (mut process, window) =
        desktop.open(probe().env("WGPU_BACKEND", "vulkan").env("PROBE_WAITS_FOR", &signal), "Probe");
    process.expect("ready");
    window.run("key Pause");
    process.expect("waiting");
    drop(desktop);
    std::fs::write(signal, "").unwrap();
    assert_eq!(process.finish().code(), Some(1));
}

#[test]
fn a_game_ends_when_its_x_server_does() {
    for backend in ["vulkan", "gl"] {
        let folder = tempfile::tempdir().unwrap();
        let desktop = Desktop::start(folder.path());
        let (mut process, _) = desktop.open(probe().env("WGPU_BACKEND", backend), "Probe");
        process.expect("ready");
        drop(desktop);
        assert_eq!(process.finish().code(), Some(1));
    }
}

use super::*;
use std::path::Path;

fn crasher(folder: &Path, how: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crasher"));
    command.arg(folder).arg(how).current_dir(folder);
    command
}

fn headless(mut command: Command) -> Command {
    command.env("PROSCENIUM_HEADLESS", "1").env("PROSCENIUM_FRAMES", "20");
    command
}

#[test]
fn a_program_says_where_its_file_is_and_a_replay_tells_the_error_and_meets_it() -> Result<()> {
    for (how, text) in [("error", "a pit"), ("panic", "a wall"), ("abort", "a wall")] {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("crashes/1.replay");
        let run = headless(crasher(folder.path(), how)).output()?;
        assert!(!run.status.success() && said(&run).contains(&format!("is in {}", file.display())), "{run:?}");
        let unpacked = Command::new("zcat").arg(&file).output()?;
        assert!(unpacked.status.success() && String::from_utf8_lossy(&unpacked.stdout).contains(text), "{unpacked:?}");

        let again = headless(crasher(folder.path(), how)).env("PROSCENIUM_REPLAY", &file).output()?;
        assert_eq!(again.status, run.status);
        let mended = headless(crasher(folder.path(), "")).env("PROSCENIUM_REPLAY", &file).output()?;
        let told = said(&mended);
        assert!(mended.status.success() && told.contains("failed in frame 10: ") && told.contains(text), "{mended:?}");
        assert_eq!(std::fs::read_dir(folder.path().join("crashes"))?.count(), 1);
    }
    Ok(())
}

#[test]
fn a_program_that_survives_another_threads_panic_leaves_nothing() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let run = headless(crasher(folder.path(), "thread")).output()?;
    assert!(run.status.success() && said(&run).contains("a wall"), "{run:?}");
    assert!(!folder.path().join("crashes").exists());
    Ok(())
}

#[test]
fn the_inspector_opens_over_a_black_box_and_stays_out_of_it() -> Result<()> {
    for (key, code) in [("q", 0), ("e", 1)] {
        let folder = tempfile::tempdir()?;
        let desktop = Desktop::start(folder.path());
        let (mut game, window) = desktop.open(&mut crasher(folder.path(), ""), "Crasher");
        let blue = |picture: &Pixels| count(picture, [0, 0, 800, 600], 0x0000ff);
        window.wait_until("the game", |picture| blue(picture) == 480_000);
        window.run("key F4");
        window.wait_until("the inspector", |picture| (1..450_000).contains(&blue(picture)));
        window.run(&format!("key {key}"));
        assert_eq!(game.finish().code(), Some(code));

        let file = folder.path().join("crashes/1.replay");
        assert_eq!(file.exists(), code == 1);
        if code == 1 {
            let again =
                crasher(folder.path(), "").env("PROSCENIUM_HEADLESS", "1").env("PROSCENIUM_REPLAY", &file).output()?;
            assert!(said(&again).contains("Error: a pit") && !recording(&file).contains("F4"), "{again:?}");
        }
    }
    Ok(())
}

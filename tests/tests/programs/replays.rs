use super::*;
use std::io::Write;

#[test]
fn an_old_recording_that_differs_gives_one_warning_or_on_request_an_error() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let mut recording = flate2::write::GzEncoder::new(std::fs::File::create(&file)?, Default::default());
    writeln!(recording, r#"{{"proscenium_replay":1,"game":"Hello","seed":1,"pixels":[800,600]}}"#)?;
    for _ in 0..30 {
        recording.write_all(b"{\"frame\":[0.016,[]]}\n{\"check\":7}\n")?;
    }
    recording.finish()?;
    for (strict, code) in [("0", 0), ("1", 1)] {
        let mut hello = example("hello");
        let run = hello
            .env("PROSCENIUM_REPLAY", &file)
            .env("PROSCENIUM_HEADLESS", "1")
            .env("PROSCENIUM_STRICT_REPLAY", strict)
            .output()?;
        let said = said(&run);
        assert_eq!(
            (run.status.code(), said.lines().count(), said.contains("WARN")),
            (Some(code), 1, code == 0),
            "{said}"
        );
        assert!(said.contains("in frame 1;") && said.contains("Proscenium 0.1.0"), "{said}");
    }
    Ok(())
}

#[test]
fn what_was_recorded_in_chromium_replays_with_no_difference() {
    use proscenium_tests::programs::replay_from_chromium;
    // `cargo test --workspace` builds it.
    let demo = std::path::Path::new(env!("CARGO_BIN_EXE_probe")).with_file_name("demo-game");
    replay_from_chromium(&mut Command::new(demo), "demo");
    replay_from_chromium(&mut example("adventure"), "adventure");
}

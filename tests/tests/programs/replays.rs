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
fn a_game_large_enough_for_threads_replays_on_any_number_of_them() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let swarm = |mode: &str, specks: &str, threads: &str| {
        let mut swarm = Command::new(env!("CARGO_BIN_EXE_swarm"));
        swarm.arg(specks).env(mode, &file).env("RAYON_NUM_THREADS", threads);
        swarm.envs([("PROSCENIUM_HEADLESS", "1"), ("PROSCENIUM_FRAMES", "5"), ("PROSCENIUM_SEED", "1")]);
        swarm.output().unwrap()
    };
    for (mode, threads, used) in
        [("PROSCENIUM_RECORD", "2", 2..=2), ("PROSCENIUM_REPLAY", "1", 1..=1), ("PROSCENIUM_REPLAY", "4", 2..=4)]
    {
        let run = swarm(mode, "500000", threads);
        let frames: Vec<u32> = String::from_utf8_lossy(&run.stdout).lines().map(|line| line.parse().unwrap()).collect();
        assert!(run.status.success() && frames.len() >= 4, "{run:?}");
        assert!(frames.iter().all(|count| used.contains(count)), "given {threads} threads, it used {frames:?}");
    }
    let one_more = swarm("PROSCENIUM_REPLAY", "500001", "4");
    assert!(said(&one_more).contains("differs from its recording"), "{one_more:?}");
}

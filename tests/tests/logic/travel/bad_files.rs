use super::*;

/// Resumes from a file with these bytes. Returns the frame that the game is at, and the warnings.
fn resumed(file: &Path, bytes: &[u8]) -> Result<(u64, String)> {
    fs::write(file, bytes)?;
    let mut frame = 0;
    let said = warnings(|| app().resume(file).test(walk(1.0)).map(|game| frame = game.frame_count()))?;
    assert_eq!(replayed(app(), file, walk(1.0))?, frame);
    Ok((frame, said.join("\n")))
}

#[test]
fn one_that_is_cut_or_damaged_resumes_as_far_as_it_can_and_says_so() -> Result<()> {
    alone("travel::bad_files::one_that_is_cut_or_damaged_resumes_as_far_as_it_can_and_says_so", || {
        let (_folder, file) = place();
        record_walk(&file)?;
        let (whole, text) = (fs::read(&file)?, unpack(&file));
        assert_eq!(resumed(&file, &whole)?, (100, String::new()));

        let (frame, said) = resumed(&file, &whole[..whole.len() / 2])?;
        assert!(
            (30..70).contains(&frame) && said.contains(&format!("cut short. The game resumes after {frame} frames")),
            "{said}"
        );

        let mut lines: Vec<&str> = text.lines().collect();
        lines[61] = "{\"frame\":[oops";
        let damaged = pack(&(lines.join("\n") + "\n"));
        let (frame, said) = resumed(&file, &damaged)?;
        assert!(frame == 30 && said.contains("damaged (line 62") && said.contains("place.replay.kept1"), "{said}");
        assert_eq!(fs::read(file.with_added_extension("kept1"))?, damaged);
        Ok(())
    })
}

#[test]
fn one_of_another_game_or_no_recording_at_all_starts_afresh_and_is_kept() -> Result<()> {
    alone("travel::bad_files::one_of_another_game_or_no_recording_at_all_starts_afresh_and_is_kept", || {
        let (_folder, file) = place();
        record_walk(&file)?;
        let text = unpack(&file);
        let cases = [
            (pack(&text.replacen("Walk", "Chess", 1)), "another game, \"Chess\""),
            (pack(&text.replacen("replay\":1", "replay\":2", 1)), "newer engine"),
            (b"a shopping list\n".to_vec(), "not a recording"),
            (pack(&text)[..20].to_vec(), "no header"),
        ];
        for ((bytes, cause), number) in cases.into_iter().zip(1..) {
            let (frame, said) = resumed(&file, &bytes)?;
            assert!(frame == 1 && said.contains(cause) && said.contains("starts afresh"), "{said}");
            assert_eq!(fs::read(file.with_added_extension(format!("kept{number}")))?, bytes);
        }
        Ok(())
    })
}

#[test]
fn any_cut_and_any_flipped_byte_resumes_shortly_before_it() -> Result<()> {
    let (_folder, file) = place();
    record_walk(&file)?;
    let whole = fs::read(&file)?;
    for at in (1..whole.len()).step_by(53) {
        let mut flipped = whole.clone();
        flipped[at] ^= 0x14;
        for bytes in [&whole[..at], &flipped] {
            fs::write(&file, bytes)?;
            let frame = app().resume(&file).test(walk(1.0))?.frame_count();
            assert!(frame + 12 >= (100 * at / whole.len()) as u64, "frame {frame} for byte {at}");
            assert_eq!(replayed(app(), &file, walk(1.0))?, frame);
        }
    }
    Ok(())
}

#[test]
fn a_folder_or_a_place_that_cannot_be_written_is_an_error() {
    let (folder, file) = place();
    assert_fails(app().resume(folder.path()).test(walk(1.0)), &["not a file"]);
    assert_fails(app().resume(file.join("inside")).test(walk(1.0)), &["inside"]);
}

/// A recording with `count` times 8 MiB of `filler` after its header. A block that follows a full flush stands alone, and so
/// can be repeated.
fn swollen(filler: &str, count: usize) -> Vec<u8> {
    let block = |text: &str| {
        let mut packed = Vec::with_capacity(1 << 20);
        let mut packer = flate2::Compress::new(Default::default(), false);
        packer.compress_vec(text.as_bytes(), &mut packed, flate2::FlushCompress::Full).unwrap();
        packed
    };
    let header = block("{\"proscenium_replay\":1,\"game\":\"Walk\",\"seed\":1,\"pixels\":[800,600]}\n");
    let filling = block(&filler.repeat((8 << 20) / filler.len()));
    [&pack("")[..10], &header, &filling.repeat(count)].concat()
}

#[test]
fn one_that_unpacks_past_the_limit_is_refused_with_little_memory_and_left_alone() -> Result<()> {
    let (_folder, file) = place();
    for (filler, count, most) in [("{\"check\":12345}\n", 129, 32 << 20), ("        ", 21, 600 << 20)] {
        let bytes = swollen(filler, count);
        fs::write(&file, &bytes)?;
        let used = allocation_counter::measure(|| {
            assert_fails(app().resume(&file).test(walk(1.0)), &["place.replay", "limit of 1 GiB"]);
        });
        assert!(used.bytes_max < most && fs::read(&file)? == bytes, "{used:?}");
    }
    Ok(())
}

#[test]
fn a_line_of_too_many_items_is_refused_but_commas_in_a_text_are_none() -> Result<()> {
    let (_folder, file) = place();
    let plays = |events: String| {
        let header = r#"{"proscenium_replay":1,"game":"Walk","seed":1,"pixels":[800,600]}"#;
        fs::write(&file, pack(&format!("{header}\n{{\"frame\":[0.01,[{events}]]}}\n")))?;
        replayed(app(), &file, walk(1.0))
    };
    assert_fails(plays(r#""LetGo","#.repeat(1_100_000) + r#""LetGo""#), &["a million items"]);
    assert_eq!(plays(format!(r#"{{"Paste":"\"{}"}}"#, ",".repeat(1_100_000)))?, 1);
    Ok(())
}

#[test]
fn a_long_one_is_not_unpacked_whole_to_be_played() -> Result<()> {
    let (_folder, file) = place();
    let padded = format!("{:<1023}\n", "{\"frame\":[0.01,[]]}");
    fs::write(&file, swollen(&padded, 4))?;
    let used = allocation_counter::measure(|| _ = app().replay(&file).test(|_, _| Ok(())).unwrap());
    assert!(used.bytes_max < 1 << 20, "{used:?}");
    Ok(())
}

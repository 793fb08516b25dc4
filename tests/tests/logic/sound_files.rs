//! Sound files as encoders write them, and exact places in them. `tests/fixtures/sound/make` makes the fixtures.

use super::*;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/fixtures/sound/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn load(bytes: Vec<u8>) -> (Tester, Sound, Music) {
    let (game, _) = tested(App::new("").files(Files::memory([("file", bytes)])));
    let (sound, music) = (game.load("file").unwrap(), game.load("file").unwrap());
    (game, sound, music)
}

fn left(samples: impl IntoIterator<Item = [f32; 2]>) -> Vec<f32> {
    samples.into_iter().map(|[left, _]| left).collect()
}

fn pcm() -> Vec<u8> {
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 8000, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    (0..48_000).for_each(|at| writer.write_sample((at * 37 % 16_381) as i16).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// A file of each kind, with its name, sample rate and seconds.
fn files() -> Vec<(&'static str, Vec<u8>, f64, f32)> {
    let high = ["sweep.ogg", "sweep.mp3", "headless.mp3"].map(|name| (name, fixture(name), 48_000.0, 2.0));
    let low = ["low.mp3", "sweep.flac", "ima.wav", "ms.wav"].map(|name| (name, fixture(name), 8000.0, 6.0));
    let joined = ("joined.ogg", [fixture("second.ogg"), fixture("sweep.ogg")].concat(), 48_000.0, 2.5);
    high.into_iter().chain(low).chain([joined, ("pcm.wav", pcm(), 8000.0, 6.0)]).collect()
}

/// The pitch at which one frame of the file is one of the mix.
fn frame_for_frame(rate: f64) -> f32 {
    (48_000.0 / rate) as f32
}

/// Compares all but the first 1,000 samples, in which music fades in.
#[track_caller]
fn assert_heard(name: &str, heard: Vec<[f32; 2]>, wanted: impl Iterator<Item = f32>) {
    let wanted: Vec<f32> = wanted.take(heard.len()).collect();
    assert!(heard.len() > 1000 && wanted.len() == heard.len());
    let wrong = left(heard).iter().zip(wanted).skip(1000).position(|(heard, wanted)| (heard - wanted).abs() > 1e-4);
    assert_eq!(wrong, None, "{name}");
}

#[test]
fn every_kind_of_file_is_decoded_to_its_end_and_music_counts_the_same_length() {
    for (name, bytes, _, seconds) in files() {
        let (_, sound, music) = load(bytes);
        assert!((-0.001..0.07).contains(&(sound.duration() - seconds)), "{name} lasts {}", sound.duration());
        assert_eq!(music.duration(), sound.duration(), "{name}");
        let late = left(sound.samples().skip(sound.samples().len() * 9 / 10).take(1000));
        assert!((late.into_iter().fold(0.0, f32::max) - 0.5).abs() < 0.1, "{name}");
    }
}

#[test]
fn large_covers_before_and_after_an_mp3_change_nothing() {
    // A cover that is full of what look like frames.
    let cover = fixture("low.mp3").repeat(400);
    let size = [21, 14, 7, 0].map(|shift| (cover.len() >> shift & 0x7f) as u8);
    let id3 = [b"ID3\x03\0\0", &size[..], &cover].concat();
    let ape = [&cover[..], b"APETAGEX\xd0\x07\0\0", &(cover.len() as u32 + 32).to_le_bytes(), &[0; 16]].concat();
    let (_, plain, _) = load(fixture("headless.mp3"));
    let (_, sound, music) = load([&id3[..], &id3, &fixture("headless.mp3"), &ape, b"TAG", &[0; 125]].concat());
    assert!(cover.len() > 2 << 20 && sound.samples().eq(plain.samples()) && music.duration() == plain.duration());
}

#[test]
fn an_intro_plays_once_and_then_the_loop_repeats_to_the_sample_in_every_format() -> Result<()> {
    for (name, bytes, rate, _) in files() {
        // A long loop, one that is shorter than a packet, and one that runs to the end.
        for (start, end) in [(3, Some(20_011)), (40_001, Some(40_100)), (36_007, None)] {
            let (mut game, sound, music) = load(bytes.clone());
            let all = left(sound.samples());
            let end = end.unwrap_or(all.len());
            let points = start as f64 / rate..end as f64 / rate;
            let wanted = || all[..start].iter().chain(all[start..end].iter().cycle()).copied();
            let seconds = (end + 2 * (end - start)) as f32 / 48_000.0 + 0.1;
            game.play_music(&music.loop_points(points.clone()).pitch(frame_for_frame(rate)), 0.0);
            assert_heard(name, game.record_sound(seconds)?, wanted());
            game.stop_bus(Bus::Music, 0.0);
            game.play(&sound.loop_points(points).pitch(frame_for_frame(rate)));
            assert_heard(name, game.record_sound(seconds)?, wanted());
        }
    }
    Ok(())
}

#[test]
fn music_seeks_forwards_and_back_to_the_sample_and_still_loops() -> Result<()> {
    for (name, bytes, rate, _) in files() {
        let (mut game, sound, music) = load(bytes);
        let all = left(sound.samples());
        let voice = game.play_music(&music.pitch(frame_for_frame(rate)), 0.0);
        for frame in [all.len() - 3001, 17, 35_555, all.len() + 40_000] {
            game.seek_voice(voice, (frame as f64 / rate) as f32);
            assert_heard(name, game.record_sound(0.2)?, all.iter().copied().cycle().skip(frame));
        }
    }
    Ok(())
}

#[test]
fn music_goes_on_in_time_after_a_damaged_packet() -> Result<()> {
    let mut bytes = fixture("sweep.mp3");
    let middle = bytes.len() / 2;
    let header = (middle..).find(|&at| bytes[at..].starts_with(&[0xff, 0xfb])).unwrap();
    bytes[header + 6..header + 20].fill(0xfe);
    let (mut game, _) = tested(App::new("").files(Files::memory([("bad", bytes), ("good", fixture("sweep.mp3"))])));
    let (music, good): (Music, Sound) = (game.load("bad")?, game.load("good")?);
    game.play_music(&music, 0.0);
    game.record_sound(1.5)?;
    assert_heard("bad", game.record_sound(0.4)?, left(good.samples()).into_iter().skip(72_000));
    Ok(())
}

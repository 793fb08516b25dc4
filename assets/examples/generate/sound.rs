//! The effects and the music, from a few kinds of wave.

use crate::paint::noise;
use std::f32::consts::TAU;
use std::path::Path;

const RATE: u32 = 16_000;
/// Notes are semitones from the A at 440 Hz. This one is silence.
const REST: i32 = 99;

#[derive(Clone, Copy)]
enum Wave {
    Flute,
    Reed,
    Bell,
    Noise,
}
use Wave::*;

struct Track(Vec<f32>);

impl Track {
    fn new(seconds: f32) -> Self {
        Self(vec![0.0; (seconds * RATE as f32) as usize])
    }

    /// Adds a note that slides from one pitch to another and dies away. What passes the end comes in at the start, so music loops.
    fn slide(mut self, wave: Wave, start: f32, seconds: f32, [from, to]: [i32; 2], volume: f32) -> Self {
        let first = (start * RATE as f32) as usize;
        let count = (seconds * RATE as f32) as usize;
        let length = self.0.len();
        let mut turns = 0.0;
        for sample in 0..count {
            let along = sample as f32 / count as f32;
            turns += 440.0 * ((from as f32 + (to - from) as f32 * along) / 12.0).exp2() / RATE as f32;
            let overtone = |number: f32| (turns * number * TAU).sin();
            let level = match wave {
                Flute => overtone(1.0) + overtone(2.0) * 0.15 + overtone(3.0) * 0.1,
                Reed => (overtone(1.0) + overtone(3.0) / 3.0 + overtone(5.0) / 5.0) * 0.9,
                Bell => (overtone(1.0) + overtone(4.0) * 0.3 * (1.0 - along)) * (1.0 - along),
                Noise => noise((turns * 8.0) as u32, 0) * 2.0 - 1.0,
            };
            self.0[(first + sample) % length] += level * volume * (sample as f32 / 60.0).min(1.0) * (1.0 - along);
        }
        self
    }

    /// Adds notes `beat` apart, each of which rings for `beats` of them.
    fn notes(self, wave: Wave, beat: f32, beats: f32, volume: f32, notes: impl IntoIterator<Item = i32>) -> Self {
        let sounding = notes.into_iter().enumerate().filter(|&(_, note)| note != REST);
        sounding.fold(self, |track, (at, note)| track.slide(wave, at as f32 * beat, beat * beats, [note; 2], volume))
    }

    fn save(&self, file: &Path) -> hound::Result<()> {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut writer = hound::WavWriter::create(file, spec)?;
        self.0.iter().try_for_each(|level| writer.write_sample((level.tanh() * 32_000.0) as i16))?;
        writer.finalize()
    }
}

fn blip(wave: Wave, seconds: f32, pitch: [i32; 2], volume: f32) -> Track {
    Track::new(seconds).slide(wave, 0.0, seconds, pitch, volume)
}

fn jingle(wave: Wave, beat: f32, notes: &[i32]) -> Track {
    Track::new(beat * (notes.len() + 4) as f32).notes(wave, beat, 4.0, 0.22, notes.iter().copied())
}

/// The triads of A minor, F, C, G, D minor and E.
const AM: [i32; 3] = [-12, -9, -5];
const F: [i32; 3] = [-16, -12, -9];
const C: [i32; 3] = [-14, -9, -5];
const G: [i32; 3] = [-14, -10, -7];
const DM: [i32; 3] = [-12, -7, -4];
const E: [i32; 3] = [-13, -10, -5];

fn title() -> Track {
    const BEAT: f32 = 0.36;
    let harp = [AM, F, DM, E].into_iter().flat_map(|[a, b, c]| [a, c, b + 12, a + 12, c + 12, b + 12, a + 12, c]);
    Track::new(BEAT * 32.0).notes(Bell, BEAT, 5.0, 0.13, harp).notes(Flute, BEAT * 8.0, 1.1, 0.16, [-24, -28, -31, -29])
}

fn night() -> Track {
    const BEAT: f32 = 0.21;
    const X: i32 = REST;
    let (chords, roots) = ([AM, AM, F, G, AM, C, DM, E], [-24, -24, -28, -26, -24, -21, -31, -29]);
    let tune = [
        [0, X, 3, 7, X, 5, 3, X],
        [7, X, X, X, 3, 2, 0, X],
        [0, X, 3, 8, X, 7, 5, X],
        [2, X, 5, X, 10, X, X, X],
        [12, X, 10, 7, X, 10, 12, X],
        [10, X, 7, X, 3, 5, 7, X],
        [8, X, 7, 5, X, 3, 5, X],
        [2, X, -1, X, 2, X, 7, X],
    ];
    let twice = |notes: Vec<i32>| notes.repeat(2);
    let track = Track::new(BEAT * 128.0)
        .notes(
            Reed,
            BEAT,
            0.9,
            0.15,
            twice(roots.iter().flat_map(|&root| [root, root, X, root, root + 12, root, X, root + 7]).collect()),
        )
        .notes(
            Bell,
            BEAT / 2.0,
            3.0,
            0.06,
            twice(chords.iter().flat_map(|&[a, b, c]| [a, b, c, a + 12].repeat(4)).map(|note| note + 12).collect()),
        )
        .notes(Flute, BEAT, 2.2, 0.14, [X; 64].into_iter().chain(tune.into_iter().flatten()))
        .notes(Noise, BEAT, 0.15, 0.04, [14; 128])
        .notes(Noise, BEAT * 2.0, 0.3, 0.1, [X, 2].repeat(32));
    (0..32).fold(track, |track, beat| track.slide(Flute, beat as f32 * BEAT * 4.0, 0.14, [-20, -44], 0.35))
}

pub fn write(folder: &Path) -> crate::Result<()> {
    let sounds = [
        ("shot", blip(Reed, 0.09, [14, 0], 0.12)),
        ("hit", blip(Noise, 0.07, [-2, -20], 0.2)),
        ("gem", blip(Bell, 0.16, [19, 19], 0.2)),
        ("click", blip(Reed, 0.05, [7, 12], 0.2)),
        ("flare", blip(Noise, 0.45, [-26, 2], 0.22).slide(Flute, 0.0, 0.3, [-20, -36], 0.3)),
        ("bolt", blip(Noise, 0.28, [16, -24], 0.28)),
        ("hurt", blip(Reed, 0.4, [-6, -30], 0.4).slide(Noise, 0.0, 0.2, [-10, -24], 0.3)),
        ("roar", blip(Reed, 1.4, [-28, -38], 0.4).slide(Noise, 0.0, 1.3, [-22, -40], 0.35)),
        ("level", jingle(Bell, 0.07, &[3, 7, 10, 15, 19])),
        ("win", jingle(Flute, 0.16, &[-2, 3, 7, 10, REST, 7, 10, 15])),
        ("lose", jingle(Reed, 0.26, &[-5, -7, -9, -13, -12])),
        ("title", title()),
        ("night", night()),
    ];
    Ok(sounds.iter().try_for_each(|(name, track)| track.save(&folder.join(name).with_extension("wav")))?)
}

/// The platformer plays its tunes on the one bell.
pub fn write_platformer(folder: &Path) -> crate::Result<()> {
    std::fs::create_dir_all(folder)?;
    let sounds = [
        ("jump", blip(Flute, 0.14, [-8, 6], 0.2)),
        ("land", blip(Noise, 0.06, [-24, -36], 0.14)),
        ("stomp", blip(Reed, 0.16, [2, -18], 0.25)),
        ("hurt", blip(Reed, 0.4, [-6, -30], 0.3).slide(Noise, 0.0, 0.2, [-10, -24], 0.25)),
        ("bell", blip(Bell, 1.3, [0, 0], 0.22)),
    ];
    Ok(sounds.iter().try_for_each(|(name, track)| track.save(&folder.join(name).with_extension("wav")))?)
}

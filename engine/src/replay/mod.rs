//! Recordings: all that entered a game from outside, as gzipped lines of JSON.

mod playback;

use crate::base::{Error, Result};
use crate::input::InputEvent;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use glam::UVec2;
use playback::Playback;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;

const FORMAT: u32 = 1;
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The longest line, which has room for the largest save, and the most that all lines may add up to.
const MAX_LINE: u64 = 160 << 20;
const MAX_TOTAL: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
pub(crate) struct Header {
    /// The version of the engine that made the recording.
    #[serde(default = "first_version")]
    engine: String,
    pub game: String,
    pub seed: u64,
    pub pixels: UVec2,
    /// The system's languages, which the first scene needs before any frame has brought input.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
}

/// The one version that did not name itself.
fn first_version() -> String {
    "0.1.0".into()
}

impl Header {
    pub fn new(game: String, seed: u64, pixels: UVec2, languages: Vec<String>) -> Self {
        Self { engine: VERSION.into(), game, seed, pixels, languages }
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    proscenium_replay: u32,
    #[serde(flatten)]
    rest: T,
}

/// The text of a save, if there was one, or why it could not be had.
type Fetched = Result<Option<String>, String>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Line {
    /// A frame begins, with this dt and input.
    Frame(f32, Vec<InputEvent>),
    /// Input is delivered between frames.
    Poll(Vec<InputEvent>),
    Save(String, Fetched),
    /// A frame has ended, with these low bits in its state hash.
    Check(u16),
}

#[derive(Default)]
pub(crate) enum Tape {
    #[default]
    Off,
    Recording(String, Box<dyn Write>),
    Playing(Playback),
}

type Reader = BufReader<std::io::Take<GzDecoder<File>>>;

/// The next line, unless the recording ends or was cut short before the end of it.
fn read_line<T: serde::de::DeserializeOwned>(reader: &mut Reader) -> Result<Option<T>, String> {
    let mut line = Vec::new();
    match reader.take(MAX_LINE).read_until(b'\n', &mut line) {
        Ok(_) if line.ends_with(b"\n") => serde_json::from_slice(&line).map(Some).map_err(|cause| cause.to_string()),
        Ok(length) if length as u64 == MAX_LINE || reader.get_ref().limit() == 0 => {
            Err("it is past the limit of 1 GiB, or 160 MiB a line".into())
        }
        Err(cause) if cause.kind() != ErrorKind::UnexpectedEof => Err(cause.to_string()),
        _ => Ok(None),
    }
}

impl Tape {
    pub fn record(path: &Path, header: Header) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::create(path).map_err(|cause| Error::file(&name, cause))?;
        let mut tape = Self::Recording(name, Box::new(GzEncoder::new(file, Compression::default())));
        tape.write(&Versioned { proscenium_replay: FORMAT, rest: header }, true).map(|()| tape)
    }

    /// Reads the whole of a recording of `game`, so that any damage shows before it starts. With `strict`, a
    /// difference is an error whichever version made it.
    pub fn play(path: &Path, game: &str, strict: bool) -> Result<(Self, Header)> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|cause| Error::file(&name, cause))?;
        let mut reader = BufReader::new(GzDecoder::new(file).take(MAX_TOTAL));
        let damaged =
            |cause: &dyn std::fmt::Display| Error::file(&name, format!("not a recording, or a damaged one ({cause})"));
        let first: Option<Versioned<serde_json::Value>> = read_line(&mut reader).map_err(|cause| damaged(&cause))?;
        let Versioned { proscenium_replay: format, rest } = first.ok_or_else(|| damaged(&"it has no header"))?;
        if format != FORMAT {
            return Err(Error::file(
                &name,
                format!("it has the replay format {format}, from a newer engine; update the game"),
            ));
        }
        let header: Header = serde_json::from_value(rest).map_err(|cause| damaged(&cause))?;
        if header.game != game {
            return Err(Error::file(&name, format!("it is a recording of another game, {:?}", header.game)));
        }
        let mut lines = VecDeque::new();
        while let Some(line) =
            read_line(&mut reader).map_err(|cause| damaged(&format!("line {}: {cause}", lines.len() + 2)))?
        {
            lines.push_back(line);
        }
        Ok((Self::Playing(Playback::new(name, lines, header.engine.clone(), strict)), header))
    }

    /// Adds a line, if this is recording. With `flush`, all so far will outlive a crash.
    pub fn write(&mut self, line: &impl Serialize, flush: bool) -> Result<()> {
        // A browser cannot record, and this keeps the writers out of its download.
        if cfg!(web) {
            return Ok(());
        }
        let Self::Recording(name, file) = self else { return Ok(()) };
        let mut bytes = serde_json::to_vec(line).map_err(|cause| Error::file(&name, cause))?;
        bytes.push(b'\n');
        file.write_all(&bytes)
            .and_then(|()| if flush { file.flush() } else { Ok(()) })
            .map_err(|cause| Error::file(name, cause))
    }

    pub fn playback(&mut self) -> Option<&mut Playback> {
        if let Self::Playing(playback) = self { Some(playback) } else { None }
    }

    /// Records a save that the game has read in this `frame`, or gives the recorded one in its place.
    #[cfg(feature = "saves")]
    pub fn pass_save(&mut self, name: &str, fetched: Fetched, frame: u64) -> Result<Fetched> {
        if let Self::Playing(playback) = self {
            return playback.read_save(name, frame);
        }
        self.write(&Line::Save(name.into(), fetched.clone()), true)?;
        Ok(fetched)
    }
}

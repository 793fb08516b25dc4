//! A whole recording, packed and checked, that can be played any number of times.

use super::line::{Crash, FORMAT, Fetched, Header, Line};
use crate::base::{Error, Result};
use crate::input::InputEvent;
use flate2::bufread::GzDecoder;
use glam::UVec2;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, de::DeserializeOwned};
use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, ErrorKind, Read};
use std::path::Path;
use std::rc::Rc;

/// The longest line, which has room for the largest save, and the most that all lines may add up to.
const MAX_LINE: u64 = 160 << 20;
pub(super) const MAX_TOTAL: u64 = 1 << 30;
/// The most items that a line may have. Each takes far more room once it is read.
const MAX_ITEMS: usize = 1 << 20;
/// The most bytes that gzip can unpack from one.
const BEST_RATIO: u64 = 1032;
/// A file that is longer than this is measured before it is held in memory.
const LARGE_FILE: u64 = 64 << 20;

/// Why nothing of a file can be played.
pub(crate) enum Refusal {
    /// It cannot be read, or is past a limit.
    Unreadable(Error),
    /// It is no recording of this game.
    Foreign(Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let (Refusal::Unreadable(error) | Refusal::Foreign(error)) = refusal;
        error
    }
}

/// Why a recording has no more lines, where that is not its proper end.
pub(crate) enum Flaw {
    CutShort,
    Damaged(String),
    TooLong,
}

impl Flaw {
    fn refusal(&self, name: &str) -> Refusal {
        let damaged = |cause| Error::file(name, format!("not a recording, or a damaged one ({cause})"));
        match self {
            Self::CutShort => Refusal::Foreign(damaged("it has no header")),
            Self::Damaged(cause) => Refusal::Foreign(damaged(cause)),
            Self::TooLong => Refusal::Unreadable(Error::file(
                name,
                "it unpacks to more than the limit of 1 GiB, or 160 MiB or a million items a line",
            )),
        }
    }
}

impl From<std::io::Error> for Flaw {
    fn from(cause: std::io::Error) -> Self {
        if cause.kind() == ErrorKind::UnexpectedEof { Self::CutShort } else { Self::Damaged(cause.to_string()) }
    }
}

#[derive(Clone)]
struct Packed(Rc<Vec<u8>>);

impl AsRef<[u8]> for Packed {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// Unpacks one line at a time.
pub(super) struct Lines {
    text: BufReader<GzDecoder<BufReader<Cursor<Packed>>>>,
    line: Vec<u8>,
}

impl Lines {
    fn new(packed: &Packed) -> Self {
        // A read that meets damage gives nothing of what it has unpacked, so each is handed only about a frame.
        let packed = BufReader::with_capacity(16, Cursor::new(packed.clone()));
        Self { text: BufReader::new(GzDecoder::new(packed)), line: Vec::new() }
    }

    /// Returns whether there was another line.
    fn advance(&mut self) -> Result<bool, Flaw> {
        self.line.clear();
        match (&mut self.text).take(MAX_LINE).read_until(b'\n', &mut self.line)? as u64 {
            0 => Ok(false),
            length if length > MAX_ITEMS as u64 && count_commas(&self.line) > MAX_ITEMS => Err(Flaw::TooLong),
            _ if self.line.ends_with(b"\n") => Ok(true),
            MAX_LINE => Err(Flaw::TooLong),
            _ => Err(Flaw::CutShort),
        }
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, Flaw> {
        serde_json::from_slice(&self.line)
            .map_err(|cause| Flaw::Damaged(cause.to_string().replace(" line 1 column", " column")))
    }

    pub fn next(&mut self) -> Result<Option<Line>, Flaw> {
        if self.advance()? { self.parse().map(Some) } else { Ok(None) }
    }
}

/// Counts those that are outside the strings of some JSON.
fn count_commas(json: &[u8]) -> usize {
    let (mut bytes, mut is_quoted, mut commas) = (json.iter(), false, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_quoted = !is_quoted,
            b',' if !is_quoted => commas += 1,
            _ => {}
        }
    }
    commas
}

/// Unpacks all of a file, and keeps none of it.
fn measure(packed: impl BufRead) -> Result<(), Flaw> {
    let length = std::io::copy(&mut GzDecoder::new(packed).take(MAX_TOTAL + 1), &mut std::io::sink())?;
    if length > MAX_TOTAL { Err(Flaw::TooLong) } else { Ok(()) }
}

pub(crate) struct Recording {
    /// What errors call it.
    pub name: String,
    pub header: Header,
    pub frames: u64,
    pub flaw: Option<Flaw>,
    /// How the game failed, if this is a black box's. That line is not played.
    pub crash: Option<Crash>,
    /// The window's last size, if the player has changed that.
    pub resized: Option<UVec2>,
    /// What the game first got for each save.
    pub(super) saves: FxHashMap<String, Fetched>,
    /// The assets whose loading in the background it has the end of.
    pub(super) loads: FxHashSet<String>,
    /// How many sound lines follow the header.
    pub(super) length: u64,
    /// How many of them are answers at its end, which the game's last hooks were given.
    pub(super) last_answers: u64,
    packed: Packed,
}

impl Recording {
    /// Reads a recording of `game`, as far as it is sound.
    pub fn open(path: &Path, game: &str) -> Result<Self, Refusal> {
        let name = path.display().to_string();
        let unreadable = |cause| Refusal::Unreadable(Error::file(&name, cause));
        let file = File::open(path).map_err(unreadable)?;
        let mut bytes = Vec::new();
        (&file).take(LARGE_FILE).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 == LARGE_FILE {
            match measure(bytes.as_slice().chain(BufReader::new(file))) {
                Ok(()) | Err(Flaw::CutShort) => bytes = std::fs::read(path).map_err(unreadable)?,
                Err(flaw) => return Err(flaw.refusal(&name)),
            }
        }
        Self::new(name, bytes, game)
    }

    /// The same, for the bytes of a file.
    pub fn new(name: String, bytes: Vec<u8>, game: &str) -> Result<Self, Refusal> {
        let packed = Packed(Rc::new(bytes));
        let mut lines = Lines::new(&packed);
        let header = read_header(&mut lines, &name, game)?;
        if packed.0.len() as u64 > MAX_TOTAL / BEST_RATIO
            && let Err(flaw @ Flaw::TooLong) = measure(packed.as_ref())
        {
            return Err(flaw.refusal(&name));
        }
        let (saves, loads) = Default::default();
        let mut recording = Self {
            name,
            header,
            frames: 0,
            flaw: None,
            crash: None,
            resized: None,
            saves,
            loads,
            length: 0,
            last_answers: 0,
            packed,
        };
        recording.flaw = match recording.survey(&mut lines) {
            Err(flaw @ Flaw::TooLong) => return Err(flaw.refusal(&recording.name)),
            Err(Flaw::Damaged(cause)) => Some(Flaw::Damaged(format!("line {}: {cause}", recording.length + 2))),
            outcome => outcome.err(),
        };
        Ok(recording)
    }

    fn survey(&mut self, lines: &mut Lines) -> Result<(), Flaw> {
        while let Some(line) = lines.next()? {
            if self.crash.is_some() {
                return Err(Flaw::Damaged("the recording goes on after its crash".into()));
            }
            if let Line::Crash(crash) = line {
                self.crash = Some(crash);
                continue;
            }
            self.length += 1;
            self.last_answers = if line.is_answer() { self.last_answers + 1 } else { 0 };
            self.frames += u64::from(matches!(line, Line::Frame(..)));
            match line {
                Line::Frame(_, events) | Line::Poll(events) => {
                    for event in events {
                        match event {
                            InputEvent::Loaded(path, _) => _ = self.loads.insert(path),
                            InputEvent::Resized(pixels) if pixels.min_element() > 0 => {
                                self.resized = Some(pixels).filter(|&pixels| pixels != self.header.pixels);
                            }
                            _ => {}
                        }
                    }
                }
                Line::Save(name, fetched) => _ = self.saves.entry(name).or_insert(fetched),
                _ => {}
            }
        }
        Ok(())
    }

    /// Itself, unless it is damaged. One that is cut short gives a warning.
    pub fn undamaged(self) -> Result<Self> {
        match &self.flaw {
            Some(flaw @ Flaw::Damaged(_)) => Err(flaw.refusal(&self.name).into()),
            Some(_) => {
                log::warn!("{}: it is cut short, and plays for {} frames", self.name, self.frames);
                Ok(self)
            }
            None => Ok(self),
        }
    }

    /// The sound lines after the header.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let mut lines = Lines::new(&self.packed);
        _ = lines.advance();
        (0..self.length).map_while(move |_| lines.next().ok()?)
    }
}

fn read_header(lines: &mut Lines, name: &str, game: &str) -> Result<Header, Refusal> {
    /// All that a header of any format has.
    #[derive(Deserialize)]
    struct Versioned {
        proscenium_replay: u32,
    }
    let refuse = |flaw: Flaw| flaw.refusal(name);
    let foreign = |cause: &dyn Display| Refusal::Foreign(Error::file(name, cause));
    if !lines.advance().map_err(refuse)? {
        return Err(refuse(Flaw::CutShort));
    }
    let Versioned { proscenium_replay: format } = lines.parse().map_err(refuse)?;
    if format != FORMAT {
        return Err(foreign(&format_args!("it has the replay format {format}, from a newer engine; update the game")));
    }
    let header: Header = lines.parse().map_err(refuse)?;
    if header.game != game {
        return Err(foreign(&format_args!("it is a recording of another game, {:?}", header.game)));
    }
    Ok(header)
}

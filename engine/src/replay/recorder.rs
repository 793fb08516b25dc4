//! Writing a recording. All of it stays in memory, packed, and it may go to a file as well.

use super::line::{Header, Line};
use crate::base::{Error, Result};
use flate2::{Compression, Crc, write::GzEncoder};
use serde::Serialize;
#[cfg(travel)]
use std::fs;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

pub(crate) struct Recorder {
    pub header: Header,
    /// The file that it is for.
    pub path: Option<PathBuf>,
    packer: Box<dyn Packer>,
    checksum: Crc,
    line: Vec<u8>,
    /// `None` until it is written to.
    outlet: Option<Outlet>,
}

/// A trait, or just the code that drops a recorder would bring the compressor into every browser's download.
trait Packer: Write {
    fn packed(&mut self) -> &mut Vec<u8>;
}

impl Packer for GzEncoder<Vec<u8>> {
    fn packed(&mut self) -> &mut Vec<u8> {
        self.get_mut()
    }
}

struct Outlet {
    file: File,
    /// How many of the packed bytes it has.
    length: usize,
    /// Whether it is given an ending after every write, so that a game that is killed leaves a whole file.
    stays_whole: bool,
}

impl Recorder {
    /// One that leaves the file alone for now.
    pub fn new(header: Header, path: Option<PathBuf>) -> Result<Self> {
        let packer = Box::new(GzEncoder::new(Vec::new(), Compression::default()));
        let mut recorder = Self { header, path, packer, checksum: Crc::new(), line: Vec::new(), outlet: None };
        recorder.pack(&recorder.header.clone()).map_err(|cause| recorder.error(cause))?;
        Ok(recorder)
    }

    /// One that writes to a new file from the start.
    pub fn create(header: Header, path: &Path) -> Result<Self> {
        let mut recorder = Self::new(header, Some(path.into()))?;
        let file = File::create(path).map_err(|cause| recorder.error(cause))?;
        recorder.outlet = Some(Outlet { file, length: 0, stays_whole: false });
        recorder.send().map_err(|cause| recorder.error(cause))?;
        Ok(recorder)
    }

    /// What errors call it.
    pub fn name(&self) -> String {
        self.path.as_ref().map_or("the game's history".into(), |path| path.display().to_string())
    }

    fn error(&self, cause: io::Error) -> Error {
        Error::file(self.name(), cause)
    }

    fn pack(&mut self, line: &impl Serialize) -> io::Result<()> {
        self.line.clear();
        serde_json::to_writer(&mut self.line, line)?;
        self.line.push(b'\n');
        self.checksum.update(&self.line);
        self.packer.write_all(&self.line)
    }

    /// Adds a line. But for a check or detail, which the next frame takes along, it is then in the file and outlives a crash.
    pub fn write(&mut self, line: &Line) -> Result<()> {
        let packed = self.pack(line);
        let sent =
            packed.and_then(|()| if matches!(line, Line::Check(_) | Line::Detail(_)) { Ok(()) } else { self.send() });
        sent.map_err(|cause| self.error(cause))
    }

    /// What makes a whole gzip file of the bytes up to a flush: an empty last block, the checksum and the length. The packer
    /// itself could not go on after writing that.
    fn ending(&self) -> [u8; 10] {
        let mut ending = [3, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        ending[2..6].copy_from_slice(&self.checksum.sum().to_le_bytes());
        ending[6..].copy_from_slice(&self.checksum.amount().to_le_bytes());
        ending
    }

    /// A whole file of all that has been recorded so far.
    #[cfg(travel)]
    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        self.packer.flush().map_err(|cause| self.error(cause))?;
        let ending = self.ending();
        Ok([self.packer.packed().as_slice(), &ending].concat())
    }

    fn send(&mut self) -> io::Result<()> {
        let ending = self.ending();
        let Some(outlet) = &mut self.outlet else { return Ok(()) };
        self.packer.flush()?;
        let packed = self.packer.packed();
        let length = packed.len();
        // One write, or a kill could come between the two.
        packed.extend(ending.iter().filter(|_| outlet.stays_whole));
        let written = outlet.file.write_all(&packed[outlet.length..]);
        packed.truncate(length);
        outlet.length = length;
        written?;
        if outlet.stays_whole { outlet.file.seek_relative(-(ending.len() as i64)) } else { Ok(()) }
    }

    /// Puts all so far in the place of its file, in one step, and writes there from now on.
    #[cfg(travel)]
    pub fn replace_file(&mut self) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let path = fs::canonicalize(path).unwrap_or(path.clone());
        let draft = path.with_added_extension(format!("{}.new", std::process::id()));
        let file = File::create(&draft).map_err(|cause| self.error(cause))?;
        self.outlet = Some(Outlet { file, length: 0, stays_whole: true });
        let replaced = self.send().and_then(|()| fs::rename(&draft, &path));
        replaced.inspect_err(|_| _ = fs::remove_file(&draft)).map_err(|cause| self.error(cause))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        let ending = self.ending();
        if self.send().is_ok()
            && let Some(outlet) = &mut self.outlet
        {
            _ = outlet.file.write_all(&ending);
        }
    }
}

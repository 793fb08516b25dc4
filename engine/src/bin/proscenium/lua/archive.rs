//! The files of a packed game: a zip archive that follows the executable's own bytes.

use super::contents::{Item, MAX_BYTES};
use super::in_file;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use proscenium::{Error, Result};
use rawzip::{CompressionMethod, FileReader, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveWriter, ZipLocator};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

/// The archive's comment is this, and then the name of the game's folder.
const COMMENT: &str = "A game packed by Proscenium: ";
/// How much may follow the archive, as a signature does on Windows.
const MAX_TAIL: u64 = 256 << 10;

/// Writes `items` to `out`, which holds `offset` bytes already. The same files always give the same bytes.
pub fn write(out: impl Write, offset: u64, folder_name: &str, items: &[Item]) -> Result<()> {
    let mut archive = ZipArchiveWriter::builder().with_offset(offset).build(out);
    archive.set_comment(format!("{COMMENT}{folder_name}"));
    for Item { name, file } in items {
        let bytes = std::fs::read(file).map_err(in_file(file))?;
        append(&mut archive, name, &bytes).map_err(Error::game)?;
    }
    Ok(archive.finish().map_err(Error::game)?.flush()?)
}

fn append(archive: &mut ZipArchiveWriter<impl Write>, name: &str, bytes: &[u8]) -> Result<(), rawzip::Error> {
    // Left to itself, the writer would change a name that holds a colon.
    let path = rawzip::path::EntryPath::verbatim(name.as_bytes());
    let (mut entry, config) = archive.new_file(path).compression_method(CompressionMethod::DEFLATE).start()?;
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
    writer.write_all(bytes)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor).map(drop)
}

pub fn is_packed_game(file: &Path) -> bool {
    Archive::find(file).is_some()
}

pub struct Archive {
    zip: ZipArchive<FileReader>,
    pub folder_name: String,
}

impl Archive {
    /// The archive at the end of an executable, if `write` made it.
    pub fn find(file: &Path) -> Option<Self> {
        let (mut file, mut start) = (File::open(file).ok()?, [0; 4]);
        file.read_exact(&mut start).ok()?;
        // A tar file with a game in it ends much as the game does.
        if !super::executable::is_executable(start) {
            return None;
        }
        let locator = ZipLocator::new().max_search_space(MAX_TAIL);
        let zip = locator.locate_in_file(file, &mut vec![0; RECOMMENDED_BUFFER_SIZE]).ok()?;
        let comment = std::io::read_to_string(zip.comment()).ok()?;
        Some(Self { folder_name: comment.strip_prefix(COMMENT)?.into(), zip })
    }

    /// Each file's name and bytes. It is an error if any differs from what was written.
    pub fn unpack(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let (mut listing, mut header) = (vec![0; RECOMMENDED_BUFFER_SIZE], vec![0; 2 * RECOMMENDED_BUFFER_SIZE]);
        let mut records = self.zip.entries(&mut listing);
        let (mut files, mut room) = (Vec::new(), MAX_BYTES);
        while let Some(record) = records.next_entry().map_err(Error::game)? {
            let path = record.file_path();
            let name = String::from_utf8_lossy(path.as_ref()).into_owned();
            let fault = in_file(Path::new(&name));
            let entry = self.zip.get_entry(record.wayfinder()).map_err(&fault)?;
            // No checksum covers a name, but it is written twice.
            if entry.local_header(&mut header).map_err(&fault)?.file_path().as_ref() != path.as_ref() {
                return Err(Error::file(&name, "its name has changed"));
            }
            room = room.checked_sub(record.uncompressed_size_hint()).ok_or("its files are too large")?;
            let mut bytes = Vec::new();
            let read = entry.verifying_reader(DeflateDecoder::new(entry.reader())).read_to_end(&mut bytes);
            read.map_err(|cause| Error::file(&name, cause))?;
            bytes.shrink_to_fit();
            files.push((name.clone(), bytes));
        }
        if files.len() as u64 != self.zip.entries_hint() {
            return Err("some of its files are missing".into());
        }
        Ok(files)
    }
}

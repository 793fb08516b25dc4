//! A game's copy of the annotations for the language server.
//!
//! Its last line holds a checksum of the rest. While that fits, nobody has edited it, and it is the program's to replace.

use super::in_file;
use proscenium::Result;
use std::io::Write;
use std::path::Path;

pub const FILE: &str = "types/proscenium.lua";
const ANNOTATIONS: &str = include_str!("../../../../lua/proscenium.lua");
const STAMP: &str = "-- `proscenium run` keeps this file current, unless it is edited. Checksum: ";

/// What the file should hold.
pub fn text() -> String {
    stamped(&ANNOTATIONS.replace('\r', ""))
}

fn stamped(body: &str) -> String {
    format!("{body}{STAMP}{:08x}\n", rawzip::crc32(body.as_bytes()))
}

/// Replaces the copy in a game's folder if another version of the program wrote it.
pub fn keep_current(folder: &Path) -> Result<()> {
    let file = folder.join(FILE);
    // A link leads to somebody else's file.
    let Some(about) = file.symlink_metadata().ok().filter(|about| about.is_file()) else { return Ok(()) };
    // Git may have changed the ends of its lines.
    let Ok(found) = std::fs::read_to_string(&file).map(|found| found.replace('\r', "")) else { return Ok(()) };
    let is_ours = found.rsplit_once(STAMP).is_some_and(|(body, _)| stamped(body) == found);
    if !is_ours || found == text() {
        return Ok(());
    }
    // Half a file would pass for an edited one.
    let mut new = tempfile::NamedTempFile::new_in(file.with_file_name("")).map_err(in_file(&file))?;
    new.write_all(text().as_bytes()).map_err(in_file(&file))?;
    new.as_file().set_permissions(about.permissions()).map_err(in_file(&file))?;
    new.persist(&file).map(drop).map_err(in_file(&file))
}

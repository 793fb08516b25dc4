//! `proscenium pack`: one executable that holds a game, and finding that game again.

use super::archive::{self, Archive};
use super::contents::Contents;
use super::game::Game;
use super::{counted, executable, in_file, settings};
use proscenium::{Error, Files, Result};
use std::env::consts::EXE_EXTENSION;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

pub fn pack(folder: &Path, out: &Path) -> Result<()> {
    let game = Game::in_folder(folder)?;
    let out = &executable_name(out)?;
    let replaces = holds_earlier_game(out)?;
    let contents = Contents::of(folder, &game, false)?;
    for warning in &contents.warnings {
        eprintln!("warning: {warning}");
    }
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build of proscenium, so the game will be large and slow");
    }
    let program = executable::copy_for_game()?;
    // `out` is only ever a whole game, and one that is running is not written to.
    let mut draft = draft_beside(out).map_err(in_file(out))?;
    draft.write_all(&program).map_err(in_file(out))?;
    let tail = BufWriter::new(&mut draft);
    archive::write(tail, program.len() as u64, &game.folder_name, &contents.items).map_err(in_file(out))?;
    let placed = if replaces { draft.persist(out) } else { draft.persist_noclobber(out) };
    let megabytes = placed.map_err(in_file(out))?.metadata()?.len() as f64 / 1e6;
    println!("Packed {} into {} ({megabytes:.1} MB).", counted(contents.items.len(), "file"), out.display());
    Ok(())
}

/// `out`, with the extension that the platform needs.
fn executable_name(out: &Path) -> Result<PathBuf> {
    let has_extension = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXE_EXTENSION));
    let name = if has_extension { out.into() } else { out.with_added_extension(EXE_EXTENSION) };
    if name.is_dir() || out.to_string_lossy().ends_with(std::path::is_separator) {
        let example = out.join("game").with_extension(EXE_EXTENSION);
        return Err(Error::file(
            out.display(),
            format!("this is a folder; name a file, such as {}", example.display()),
        ));
    }
    if !cfg!(windows) && name.extension().is_some_and(|extension| extension == "exe") {
        eprintln!("warning: the game will only run on {}; pack it on Windows for Windows", std::env::consts::OS);
    }
    Ok(name)
}

/// Whether there is a packed game at `out`. Anything else there is an error.
fn holds_earlier_game(out: &Path) -> Result<bool> {
    match out.symlink_metadata() {
        Err(_) => Ok(false),
        Ok(about) if about.is_file() && archive::is_packed_game(out) => Ok(true),
        Ok(_) => Err(Error::file(out.display(), "this is not a packed game, so it stays; choose another name")),
    }
}

/// A hidden executable file, which is removed unless it is given a name.
fn draft_beside(out: &Path) -> std::io::Result<NamedTempFile> {
    let folder = std::path::absolute(out)?.with_file_name("");
    std::fs::create_dir_all(&folder)?;
    let builder = &mut tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o777));
    builder.tempfile_in(folder)
}

/// The game that this executable carries, if it is a packed one.
pub fn packed_game() -> Result<Option<Game>> {
    if executable::CAN_BE_MARKED && !executable::is_marked() {
        return Ok(None);
    }
    let program = std::env::current_exe()?;
    let damaged = |cause| Error::file(program.display(), format!("this game is damaged ({cause}); get a new copy"));
    let Some(archive) = Archive::find(&program) else {
        let cause = "its end is missing or cannot be read".into();
        return if executable::is_marked() { Err(damaged(cause)) } else { Ok(None) };
    };
    let files = Files::memory(archive.unpack().map_err(damaged)?);
    Game::new(archive.folder_name, files, Path::new(settings::FILE)).map(Some)
}

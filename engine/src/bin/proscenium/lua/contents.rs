//! Which of the files in a game's folder are part of the game.

use super::game::{Game, MAIN};
use super::{annotations, archive, in_file, settings};
use proscenium::{Error, Result};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub const TESTS: &str = "tests";
/// A packed game holds all its files in memory.
pub const MAX_BYTES: u64 = 2 << 30;
/// The most that the engine reads of one file.
const MAX_FILE: u64 = 512 << 20;
/// Links can make a small folder look endless.
const MAX_ENTRIES: usize = 200_000;

pub struct Item {
    /// What the game calls it.
    pub name: String,
    pub file: PathBuf,
}

#[derive(Default)]
pub struct Contents {
    /// In the order of their names.
    pub items: Vec<Item>,
    pub bytes: u64,
    /// What the game's author may not expect.
    pub warnings: Vec<String>,
}

/// Hidden files, and what editors and file managers leave behind.
fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.ends_with('~') || ["Thumbs.db", "desktop.ini", "__MACOSX"].contains(&&*name)
}

impl Contents {
    /// Lists a game's files. Links are followed, as they are when the game is played from its folder.
    pub fn of(folder: &Path, game: &Game, with_tests: bool) -> Result<Self> {
        let excluded = || game.settings.exclude.iter().map(|path| path.0.as_path());
        let is_wanted = |path: &Path| match path.strip_prefix(folder) {
            Ok(inside) if is_litter(inside) || inside == annotations::FILE => false,
            Ok(inside) if inside.starts_with(TESTS) => with_tests,
            Ok(inside) => !excluded().any(|path| inside == path),
            Err(_) => true,
        };
        let mut contents = Self::default();
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        for (count, entry) in walk.into_iter().filter_entry(|entry| is_wanted(entry.path())).enumerate() {
            if count == MAX_ENTRIES {
                return Err(too_large(folder, &format!("{MAX_ENTRIES} files and folders")));
            }
            match entry {
                Ok(entry) => contents.add(folder, &entry)?,
                Err(error) if error.path().is_none_or(is_wanted) => contents.pass_over(folder, &error)?,
                Err(_) => {}
            }
        }
        for path in excluded().filter(|path| folder.join(path).symlink_metadata().is_err()) {
            contents.warnings.push(format!("{} excludes {path:?}, which is not there", settings::FILE));
        }
        contents.check_has_what_starts(folder, game).map(|()| contents)
    }

    fn add(&mut self, folder: &Path, entry: &DirEntry) -> Result<()> {
        let file = entry.path();
        if entry.path_is_symlink() && !file.canonicalize()?.starts_with(folder.canonicalize()?) {
            self.warnings.push(format!("{} is a link out of the folder, and is followed", file.display()));
        }
        if entry.file_type().is_dir() {
            return Ok(());
        }
        let Some(name) = file.strip_prefix(folder).ok().and_then(name_in_game) else {
            self.leave_out(file, "no script could name it, since its path is not UTF-8 or holds a backslash");
            return Ok(());
        };
        if !entry.file_type().is_file() {
            self.leave_out(file, "it is not a regular file");
            return Ok(());
        }
        let bytes = entry.metadata().map_err(in_file(file))?.len();
        if archive::is_packed_game(file) || is_this_program(file, bytes) {
            return Ok(());
        }
        if bytes > MAX_FILE {
            return Err(too_large(file, &format!("{} MiB", MAX_FILE >> 20)));
        }
        self.bytes += bytes;
        if self.bytes > MAX_BYTES {
            return Err(too_large(folder, &format!("{} GiB", MAX_BYTES >> 30)));
        }
        self.items.push(Item { name, file: file.into() });
        Ok(())
    }

    /// Goes past a link that leads to nothing new. Whatever else cannot be read may be a part of the game.
    fn pass_over(&mut self, folder: &Path, error: &walkdir::Error) -> Result<()> {
        let place = error.path().unwrap_or(folder);
        match error.io_error() {
            None => self.leave_out(place, "it is a link to a folder that holds it"),
            Some(_) if place.is_symlink() && !place.exists() => self.leave_out(place, "it is a broken link"),
            Some(cause) => return Err(Error::file(place.display(), cause)),
        }
        Ok(())
    }

    fn leave_out(&mut self, file: &Path, why: &str) {
        self.warnings.push(format!("{} is left out: {why}", file.display()));
    }

    fn check_has_what_starts(&self, folder: &Path, game: &Game) -> Result<()> {
        // It compares names as a packed game will.
        let listed = proscenium::Files::memory(self.items.iter().map(|item| (&item.name, Vec::new())));
        for name in [MAIN, settings::FILE].into_iter().chain(game.settings.icon.as_deref()) {
            if game.files.exists(name) && !listed.exists(name) {
                let cause = "the game starts with this, but it is hidden, excluded or named in another case";
                return Err(Error::file(folder.join(name).display(), cause));
            }
        }
        Ok(())
    }
}

fn too_large(place: &Path, limit: &str) -> Error {
    let remedy = format!("list what the game does not need under `exclude` in {}", settings::FILE);
    Error::file(place.display(), format!("past the limit of {limit}; {remedy}"))
}

/// The engine takes a backslash for a slash on every platform.
fn name_in_game(inside: &Path) -> Option<String> {
    let parts = inside.iter().map(|part| part.to_str().filter(|part| !part.contains('\\')));
    parts.collect::<Option<Vec<_>>>().map(|parts| parts.join("/"))
}

/// People keep the program beside their game.
fn is_this_program(file: &Path, bytes: u64) -> bool {
    let is_same = |program: PathBuf| -> std::io::Result<bool> {
        Ok(program.metadata()?.len() == bytes && program.canonicalize()? == file.canonicalize()?)
    };
    std::env::current_exe().and_then(is_same).unwrap_or(false)
}

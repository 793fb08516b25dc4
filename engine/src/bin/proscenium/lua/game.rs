//! A game's files and settings, from a folder or from memory.

use super::in_file;
use super::settings::{self, Settings};
use proscenium::{App, Director, Error, Files, Id, Pixels, Result, Script};
use std::path::Path;

/// The script of the first scene.
pub const MAIN: &str = "main.lua";

pub struct Game {
    /// It stands in for a title that is not set, so a packed game remembers it.
    pub folder_name: String,
    pub settings: Settings,
    pub files: Files,
}

/// The last part of a folder's path, even if that is written as `.`.
pub fn name_of(folder: &Path) -> String {
    let real = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    let name: String = name.chars().filter(|letter| !letter.is_control()).take(100).collect();
    if name.trim().is_empty() { "Game".into() } else { name }
}

impl Game {
    pub fn in_folder(folder: &Path) -> Result<Self> {
        if folder.is_file() {
            return Err(Error::file(folder.display(), format!("this is a file; give the folder that holds {MAIN}")));
        }
        if !folder.join(MAIN).is_file() {
            let lack = if folder.is_dir() { format!("it holds no {MAIN}") } else { "there is no such folder".into() };
            return Err(Error::file(folder.display(), format!("{lack}; `proscenium new` makes a game")));
        }
        let settings_file = folder.join(settings::FILE);
        if settings_file.metadata().is_ok_and(|about| about.len() > settings::MAX_BYTES) {
            let cause = format!("larger than the limit of {} KiB", settings::MAX_BYTES >> 10);
            return Err(Error::file(settings_file.display(), cause));
        }
        // A relative folder would be looked for beside the program first.
        let files = Files::folder(std::path::absolute(folder).map_err(in_file(folder))?);
        Self::new(name_of(folder), files, &settings_file)
    }

    /// Reads the settings among `files`. Errors call them `settings_file`.
    pub fn new(folder_name: String, files: Files, settings_file: &Path) -> Result<Self> {
        let mut settings = Settings::default();
        if files.exists(settings::FILE) {
            settings = Settings::parse(settings_file, &files.read(settings::FILE)?)?;
        }
        if let Some(icon) = settings.icon.as_ref().filter(|icon| !files.exists(icon)) {
            return Err(Error::file(
                settings_file.display(),
                format!("the icon {icon:?} is not among the game's files"),
            ));
        }
        Ok(Self { folder_name, settings, files })
    }

    pub fn title(&self) -> &str {
        self.settings.title(&self.folder_name)
    }

    pub fn app(&self) -> App {
        self.settings.app(&self.folder_name).files(self.files.clone())
    }

    /// The constructor of the first scene. A game that is rewound calls it again, with a new Director and so a new Lua state.
    pub fn start(&self) -> impl Fn(&mut Director, Id<Script>) -> Result<Script> + use<> {
        let (files, icon, fullscreen) = (self.files.clone(), self.settings.icon.clone(), self.settings.fullscreen);
        move |d, me| {
            if let Some(icon) = &icon {
                d.set_icon(Pixels::decode(icon, &files.read(icon)?)?);
            }
            if fullscreen {
                d.set_fullscreen(true);
            }
            Script::file(MAIN)(d, me)
        }
    }
}

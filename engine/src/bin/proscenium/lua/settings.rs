//! A game's settings file.

use proscenium::{App, Error, FrameRate, Resolution, Result, Saves};
use serde::Deserialize;
use std::num::NonZeroU8;
use std::path::{Component, Path, PathBuf};

pub const FILE: &str = "game.toml";
/// The largest settings file, in bytes.
pub const MAX_BYTES: u64 = 64 << 10;
const MAX_SIDE: u32 = 8192;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    title: Option<Name>,
    saves: Option<Name>,
    size: Option<Size>,
    window_size: Option<Size>,
    #[serde(with = "ResolutionName")]
    resolution: Resolution,
    pixel_art: bool,
    /// In MiB.
    black_box: Option<NonZeroU8>,
    pub fullscreen: bool,
    pub icon: Option<String>,
    pub exclude: Vec<Inside>,
}

#[derive(Deserialize)]
#[serde(remote = "Resolution")]
enum ResolutionName {
    Fit,
    Fill,
    Stretch,
    FixedWidth,
    FixedHeight,
    WholeMultiples,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Name(String);

impl TryFrom<String> for Name {
    type Error = &'static str;
    fn try_from(name: String) -> Result<Self, Self::Error> {
        if name.trim().is_empty() || name.chars().count() > 100 || name.contains(char::is_control) {
            return Err("expected one line of 1 to 100 characters");
        }
        Ok(Self(name))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "toml::Value")]
struct Size(u32, u32);

impl TryFrom<toml::Value> for Size {
    type Error = String;
    fn try_from(value: toml::Value) -> Result<Self, String> {
        let sides = value.try_into::<Vec<u32>>().unwrap_or_default();
        match sides[..] {
            [width @ 1..=MAX_SIDE, height @ 1..=MAX_SIDE] => Ok(Self(width, height)),
            _ => Err(format!("expected a width and a height from 1 to {MAX_SIDE}, such as [800, 600]")),
        }
    }
}

/// The path of a file or folder within the game's folder.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Inside(pub PathBuf);

impl TryFrom<String> for Inside {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        let plain = text.replace('\\', "/");
        let path: PathBuf = Path::new(&plain).components().filter(|part| *part != Component::CurDir).collect();
        let leaves = path.components().any(|part| !matches!(part, Component::Normal(_)));
        if leaves || path.as_os_str().is_empty() || text.contains(['*', '?']) {
            return Err(format!("{text:?} is not the path of a file or folder inside the game's, with no wildcard"));
        }
        Ok(Self(path))
    }
}

impl Settings {
    /// Reads the bytes of a settings file. Errors call it `file`.
    pub fn parse(file: &Path, bytes: &[u8]) -> Result<Self> {
        // Editors on Windows write byte order marks and UTF-16.
        let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let fault = |offset: usize, cause: &str| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            Error::file(format!("{}:{line}", file.display()), cause)
        };
        if is_damaged {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(fault(offset, &format!("this is not {}; save the file as UTF-8", encoding.name())));
        }
        toml::from_str(&text).map_err(|error| fault(error.span().map_or(0, |span| span.start), error.message()))
    }

    /// The title, which is `folder_name` unless one is set.
    pub fn title<'a>(&'a self, folder_name: &'a str) -> &'a str {
        self.title.as_ref().map_or(folder_name, |title| &title.0)
    }

    pub fn saves(&self, folder_name: &str) -> Saves {
        Saves::for_game(self.saves.as_ref().map_or(self.title(folder_name), |name| &name.0))
    }

    pub fn app(&self, folder_name: &str) -> App {
        let mut app = App::new(self.title(folder_name)).resolution(self.resolution).frame_rate(FrameRate::Display);
        if let Some(Size(width, height)) = self.size {
            app = app.design_size(width, height);
        }
        if let Some(Size(width, height)) = self.window_size {
            app = app.window_size(width, height);
        }
        if let Some(mebibytes) = self.black_box {
            app = app.black_box(usize::from(mebibytes.get()) << 20);
        }
        if self.pixel_art { app.pixel_art() } else { app }
    }
}

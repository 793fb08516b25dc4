//! The command line.

use proscenium::Result;
use std::str::FromStr;

const USAGE: &str = "usage: view FILE [--screenshot OUT]
  of an LDtk project:  [--level NAME]
  of an atlas:         [--frame N | --animation NAME]
  of a rig:            [--armature NAME] [--animation NAME] [--time SECONDS] [--bones]";

#[derive(Clone, Default)]
pub struct Options {
    pub file: String,
    pub screenshot: Option<String>,
    pub level: Option<String>,
    pub frame: Option<usize>,
    pub animation: Option<String>,
    pub armature: Option<String>,
    pub time: Option<f32>,
    pub bones: bool,
}

impl Options {
    pub fn read() -> Result<Self> {
        Ok(Self::parse(std::env::args().skip(1)).ok_or(USAGE)?)
    }

    fn parse(mut arguments: impl Iterator<Item = String>) -> Option<Self> {
        let mut options = Self::default();
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--screenshot" => options.screenshot = Some(arguments.next()?),
                "--level" => options.level = Some(arguments.next()?),
                "--frame" => options.frame = Some(arguments.next()?.parse().ok()?),
                "--animation" => options.animation = Some(arguments.next()?),
                "--armature" => options.armature = Some(arguments.next()?),
                "--time" => options.time = Some(f32::from_str(&arguments.next()?).ok().filter(|time| *time >= 0.0)?),
                "--bones" => options.bones = true,
                _ if argument.starts_with("--") || !options.file.is_empty() => return None,
                _ => options.file = argument,
            }
        }
        (!options.file.is_empty()).then_some(options)
    }

    /// Says why the options do not suit a file of this kind, if they do not.
    pub fn misfit(&self, kind: Kind) -> Option<&'static str> {
        if self.level.is_some() && kind != Kind::Project {
            Some("it is not an LDtk project, so it has no levels for --level")
        } else if self.frame.is_some() && kind != Kind::Atlas {
            Some("it is not an Aseprite file or an atlas, so it has no frames for --frame")
        } else if self.animation.is_some() && ![Kind::Atlas, Kind::Rig].contains(&kind) {
            Some("it is not an atlas or a rig, so it has no animations for --animation")
        } else if (self.armature.is_some() || self.time.is_some() || self.bones) && kind != Kind::Rig {
            Some("it is not a rig, which --armature, --time and --bones are for")
        } else if self.frame.is_some() && self.animation.is_some() {
            Some("give either --frame or --animation")
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Project,
    Map,
    Effect,
    Rig,
    Atlas,
    Font,
    Image,
}

impl Kind {
    /// Several formats share an ending, and are told apart by a word in them.
    pub fn of(name: &str, bytes: &[u8]) -> Self {
        let letters: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
        let mentions = |word: &str| letters.windows(word.len()).any(|window| window == word.as_bytes());
        match &*name.rsplit('.').next().unwrap_or_default().to_lowercase() {
            ending if ending.starts_with("ldtk") => Self::Project,
            "json" if mentions("\"jsonVersion\"") => Self::Project,
            "tmx" | "tmj" => Self::Map,
            "json" | "xml" if mentions("tilewidth") => Self::Map,
            "plist" if mentions("maxParticles") => Self::Effect,
            "json" if mentions("\"armature\":") || mentions("\"armature\" :") || mentions("\"bones\":") => Self::Rig,
            "dbbin" => Self::Rig,
            "plist" | "json" | "ase" | "aseprite" => Self::Atlas,
            "fnt" | "xml" | "txt" | "ttf" | "otf" | "ttc" => Self::Font,
            _ => Self::Image,
        }
    }
}

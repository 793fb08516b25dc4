//! The player's settings and progress, which are saved whenever they change.

use proscenium::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    /// `None` follows the system.
    pub language: Option<String>,
    pub volume: f32,
    pub quick: bool,
    /// The number of the highest level that has been won.
    pub beaten: u32,
    pub wins: u32,
}

impl Profile {
    pub fn load(d: &mut Director) -> Result<()> {
        let new = Self { name: String::new(), language: None, volume: 0.8, quick: false, beaten: 0, wins: 0 };
        d.set_global(d.saved("profile")?.unwrap_or(new));
        Self::apply(d);
        Ok(())
    }

    pub fn change(d: &mut Director, change: impl FnOnce(&mut Self)) -> Result<()> {
        change(d.global_mut());
        Self::apply(d);
        d.save("profile", d.global::<Self>())
    }

    fn apply(d: &mut Director) {
        let Self { language, volume, .. } = d.global::<Self>().clone();
        d.set_language(language.as_deref());
        d.set_bus_volume(Bus::Master, volume);
    }

    pub fn shown_name(d: &Director) -> String {
        let name = &d.global::<Self>().name;
        if name.is_empty() { d.tr("you") } else { name.clone() }
    }
}

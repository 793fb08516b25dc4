//! What the player has chosen in the settings, and how it is kept.

use super::controls;
use proscenium::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    music: f32,
    sounds: f32,
    fullscreen: bool,
    quality: Quality,
    bindings: Bindings,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { music: 0.7, sounds: 0.7, fullscreen: false, quality: Quality::Auto, bindings: controls::defaults() }
    }
}

impl Preferences {
    pub fn saved(d: &Director) -> Self {
        super::saved(d, "settings").unwrap_or_default()
    }

    pub fn in_force(d: &Director) -> Self {
        Self {
            music: d.bus_volume(Bus::Music),
            sounds: d.bus_volume(Bus::Sounds),
            fullscreen: d.is_fullscreen(),
            quality: d.quality(),
            bindings: d.input().bindings().clone(),
        }
    }

    pub fn apply(self, d: &mut Director) {
        d.set_bus_volume(Bus::Music, self.music);
        d.set_bus_volume(Bus::Sounds, self.sounds);
        d.set_fullscreen(self.fullscreen);
        d.set_quality(self.quality);
        *d.bindings_mut() = self.bindings;
    }

    /// Saves what differs from `before`. The rest stays as it is saved now, since another window may have changed it.
    pub fn save_changes(&self, d: &Director, before: &Self) {
        if self == before {
            return;
        }
        let mut saved = Self::saved(d);
        merge(&mut saved.music, before.music, self.music);
        merge(&mut saved.sounds, before.sounds, self.sounds);
        merge(&mut saved.fullscreen, before.fullscreen, self.fullscreen);
        merge(&mut saved.quality, before.quality, self.quality);
        controls::merge(&mut saved.bindings, &before.bindings, &self.bindings);
        super::save(d, "settings", &saved);
    }
}

fn merge<T: PartialEq>(saved: &mut T, before: T, now: T) {
    if now != before {
        *saved = now;
    }
}

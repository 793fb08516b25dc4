//! Atlases of some of an Aseprite file's layers, and how they follow the file.

use super::{Atlas, Contents};
use crate::asset::aseprite::Document;
use crate::asset::{Asset, lock};
use crate::base::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, Weak};

/// The atlases that were made by `with_layers`, by the names that were chosen.
type Choices = Mutex<BTreeMap<BTreeSet<String>, Atlas>>;

/// The Aseprite file that an atlas was painted from.
pub(super) struct Source {
    document: Arc<Document>,
    /// Only the atlas that was loaded owns the choices, or they would own themselves.
    owned: Option<Arc<Choices>>,
    choices: Weak<Choices>,
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.document.layer_paths()).finish()
    }
}

impl Atlas {
    /// The layers and groups of an `.aseprite` file, hidden ones too, from the bottom up. One in a group is named as
    /// `"armour/helmet"` is. Other formats have none.
    pub fn layers(&self) -> impl Iterator<Item = &str> {
        self.0.source.iter().flat_map(|source| source.document.layer_paths())
    }

    /// The atlas of the same `.aseprite` file with only these of its [`layers`](Self::layers), in the file's order. One that
    /// is named shows even if it is hidden. A group brings those of its members that are not hidden.
    ///
    /// Tags, slices and events stay as they are, and the new atlas follows hot reloads. Its frames are painted now, unless
    /// an atlas of the same layers is in use.
    pub fn with_layers(&self, layers: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let Some(source) = &self.0.source else {
            return Err(Error::file(&self.0.path, "it has no layers to choose from; load the .aseprite file itself"));
        };
        let names: BTreeSet<String> = layers.into_iter().map(|name| name.as_ref().into()).collect();
        let known: BTreeSet<&str> = self.layers().collect();
        if let Some(unknown) = names.iter().find(|name| !known.contains(name.as_str())) {
            return Err(self.lacks("layer", unknown, self.layers()));
        }
        let choices = source.choices.upgrade().unwrap_or_default();
        if let Some(chosen) = lock(&choices).get(&names) {
            return Ok(chosen.clone());
        }
        let shown = source.document.chosen_layers(|path| names.contains(path));
        let source = Source { document: source.document.clone(), owned: None, choices: source.choices.clone() };
        let chosen = Self::painted(source, &shown)?;
        let mut choices = lock(&choices);
        choices.retain(|_, other| other.is_shared());
        Ok(choices.entry(names).or_insert(chosen).clone())
    }

    pub(super) fn from_aseprite(path: &str, bytes: &[u8]) -> Result<Self> {
        let document = Arc::new(Document::read(path, bytes)?);
        let shown = document.visible_layers();
        let choices = Arc::default();
        Self::painted(Source { document, choices: Arc::downgrade(&choices), owned: Some(choices) }, &shown)
    }

    fn painted(source: Source, shown: &[bool]) -> Result<Self> {
        let contents = Contents::from_document(&source.document, shown)?;
        Ok(Self::new(Contents { source: Some(source), ..contents }))
    }

    fn owned_choices(&self) -> Option<&Choices> {
        self.0.source.as_ref()?.owned.as_deref()
    }

    pub(super) fn has_choice_in_use(&self) -> bool {
        self.owned_choices().is_some_and(|choices| lock(choices).values().any(Self::is_shared))
    }

    /// Paints each choice of layers that is in use from `newer`. One that has lost a layer waits for it to come back.
    pub(super) fn reload_choices(&self, newer: &Self) {
        let (Some(choices), Some(newer_choices)) = (self.owned_choices(), newer.owned_choices()) else { return };
        let choices = std::mem::take(&mut *lock(choices));
        for (names, chosen) in choices.into_iter().filter(|(_, chosen)| chosen.is_shared()) {
            match newer.with_layers(&names) {
                Ok(repainted) => chosen.reload(&repainted),
                Err(fault) => {
                    log::warn!("{fault}; the atlas of {names:?} stays as it was");
                    lock(newer_choices).insert(names, chosen);
                }
            }
        }
    }
}

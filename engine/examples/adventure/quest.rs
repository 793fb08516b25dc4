//! How far the story has come. It outlives the rooms, and is saved whenever it changes.

use proscenium::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Unasked,
    Seeking,
    Carrying,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Potion,
    Flame,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Quest {
    pub stage: Stage,
    /// The room whose door the hero last came through, or `None` at the start in the village.
    pub room: Option<String>,
    /// The room that he was in before that.
    #[serde(default)]
    pub came_from: Option<String>,
    pub bag: [Option<Item>; 6],
}

impl Quest {
    /// The saved quest, or a new one if that is done.
    pub fn load(d: &Director) -> Result<Self> {
        Ok(d.saved::<Self>("quest")?.filter(|quest| quest.stage != Stage::Done).unwrap_or_default())
    }

    pub fn change(d: &mut Director, change: impl FnOnce(&mut Self)) -> Result<()> {
        change(d.global_mut());
        d.save("quest", d.global::<Self>())
    }

    /// Puts a thing in the first free slot of the bag.
    pub fn take(&mut self, item: Item) {
        if let Some(slot) = self.bag.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(item);
        }
    }

    pub fn hint(&self) -> &'static str {
        match self.stage {
            Stage::Unasked => "Talk to the villager",
            Stage::Seeking => "Find the flame in the crypt",
            Stage::Carrying => "Bring the flame back",
            Stage::Done => "The village is warm again. The end",
        }
    }
}

//! Braziers, which the keeper lights by walking up to them.

use super::art::Art;
use super::lights::{self, FIRELIGHT, glimmer};
use proscenium::prelude::*;

/// How near the keeper must come.
const TOUCH: f32 = 20.0;

pub struct Braziers {
    art: Art,
    cold: Vec<Id<Sprite>>,
}

impl Braziers {
    pub fn new(d: &mut Director, art: &Art, crowd: Id) -> Result<Self> {
        let mut cold = Vec::new();
        for object in art.moor.objects().filter(|object| object.class == "brazier") {
            let brazier = d.add(crowd, art.sprite("brazier")?.at(object.bounds().center()).name("brazier"));
            d.run(brazier, art.cycle("brazier")?);
            // Its embers show where it is in the dark.
            d.add(brazier, glimmer(22.0, FIRELIGHT, 1.2));
            cold.push(brazier);
        }
        Ok(Self { art: art.clone(), cold })
    }

    /// Where those are that have yet to be lit.
    pub fn cold(&self, d: &Director) -> impl Iterator<Item = Vec2> {
        self.cold.iter().map(|&brazier| d[brazier].position)
    }

    /// Lights a cold brazier that the keeper is beside, and returns where it is.
    pub fn kindle(&mut self, d: &mut Director, keeper: Vec2) -> Result<Option<Vec2>> {
        let Some(index) = self.cold(d).position(|at| at.distance(keeper) < TOUCH) else { return Ok(None) };
        let brazier = self.cold.swap_remove(index);
        let flame =
            d.add(brazier, self.art.sprite("flame")?.anchor([0.5, 0.0]).at([0.0, 2.0]).scale(0.0).name("flame"));
        d.run(flame, self.art.cycle("flame")?);
        d.run(flame, scale_to(0.4, 1.0).ease(Ease::BackOut));
        lights::blaze(d, brazier);
        Ok(Some(d[brazier].position))
    }
}

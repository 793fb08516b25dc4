//! Every light and occluder, filed by scene and by place. The tree reports the nodes that change, so the rest cost nothing.

use super::bins::Bins;
use super::caster::{Caster, Source};
use super::placed::{Piece, PlacedLight, Standing};
use super::trace::Tracings;
use super::{Light, Occluder};
use crate::tree::{Flags, Id, Tree};
use rustc_hash::FxHashMap;
use std::any::TypeId;

/// The lights and occluders of one scene, or of one subtree that is drawn into a render target.
#[derive(Default)]
pub(crate) struct World {
    pub lights: Bins<PlacedLight>,
    pub pieces: Bins<Piece>,
    /// The count of changes to any occluder, as of the last one here.
    pub stamp: u64,
}

#[derive(Default)]
pub(super) struct Worlds {
    by_root: FxHashMap<Id, Box<World>>,
    changes: u64,
}

impl Worlds {
    pub fn next_stamp(&mut self) -> u64 {
        self.changes += 1;
        self.changes
    }

    pub fn change_pieces(&mut self, root: Id) -> &mut Bins<Piece> {
        let stamp = self.next_stamp();
        let world = self.by_root.entry(root).or_default();
        world.stamp = stamp;
        &mut world.pieces
    }

    /// Drops a world that has become empty.
    pub fn tidy(&mut self, root: Id) {
        if self.by_root.get(&root).is_some_and(|world| world.lights.is_empty() && world.pieces.is_empty()) {
            self.by_root.remove(&root);
        }
    }
}

#[derive(Default)]
pub(crate) struct Lights {
    worlds: Worlds,
    /// Each light's world and its key there, while it shines.
    shining: FxHashMap<Id, (Id, u32)>,
    casters: FxHashMap<Id, Caster>,
    /// For each layer of a map that has an occluder, that map.
    layers: FxHashMap<Id, Id>,
    tracings: Tracings,
    /// The nodes to look at that the tree will not report.
    fresh: Vec<Id>,
    /// Set by the first node that is followed, so that a game without lights is linked without their code.
    update: Option<fn(&mut Self, &mut Tree)>,
}

fn watch(tree: &mut Tree, index: u32) {
    tree.watch(TypeId::of::<Lights>(), index, Flags::WATCHED | Flags::CONTENTS_WATCHED);
}

impl Lights {
    /// The world of a scene's root, or of a node that is drawn into a target, as of the last update.
    pub fn world(&self, root: Id) -> Option<&World> {
        self.worlds.by_root.get(&root).map(|world| &**world)
    }

    /// A light that shines, with its world, as of the last update.
    pub fn light(&self, node: Id) -> Option<(&World, &PlacedLight)> {
        let &(root, key) = self.shining.get(&node)?;
        self.world(root).map(|world| (world, world.lights.get(key)))
    }

    /// Starts to follow a node that has a light or an occluder.
    pub fn follow(&mut self, tree: &mut Tree, index: u32) {
        self.update = Some(Self::update_followed);
        watch(tree, index);
        self.fresh.push(tree.id(index));
    }

    pub fn set_occluder(&mut self, tree: &mut Tree, index: u32, occluder: Option<Occluder>) {
        self.set_source(tree, index, occluder.map(|occluder| occluder.0.map_or(Source::Visual(None), Source::Fixed)));
    }

    #[cfg(feature = "tiled")]
    pub fn set_walls(&mut self, tree: &mut Tree, index: u32, walls: Box<dyn super::Walls>) {
        self.set_source(tree, index, Some(Source::Walls(walls)));
    }

    fn set_source(&mut self, tree: &mut Tree, index: u32, source: Option<Source>) {
        if let Some(mut old) = self.casters.remove(&tree.id(index)) {
            old.withdraw(&mut self.worlds);
        }
        if let Some(source) = source {
            self.casters.insert(tree.id(index), Caster::new(source));
            self.follow(tree, index);
        }
    }

    /// Takes in all that has changed.
    pub fn update(&mut self, tree: &mut Tree) {
        if let Some(update) = self.update {
            update(self, tree);
        }
    }

    /// Takes the place of an update for a frame that shows no light. The next one makes up for it.
    pub fn skip_update(&mut self, tree: &mut Tree) {
        // Other systems must learn of changes in the order in which they would have.
        if self.update.is_some() {
            tree.spread_notes();
        }
    }

    fn update_followed(&mut self, tree: &mut Tree) {
        if self.tracings.weed() {
            self.fresh.extend(self.casters.keys());
        }
        while let Some(id) = self.fresh.pop().or_else(|| tree.next_changed(TypeId::of::<Self>())) {
            self.update_light(tree, id);
            self.update_caster(tree, id);
            if let Some(&map) = self.layers.get(&id) {
                self.update_caster(tree, map);
                if tree.live(id).is_none() {
                    self.layers.remove(&id);
                }
            }
        }
    }

    fn update_light(&mut self, tree: &Tree, id: Id) {
        let placed = tree.live(id).and_then(|index| {
            let light = tree.content::<Light>(index)?.as_ref()?;
            let standing = Standing::of(tree, index)?;
            Some((standing.root, PlacedLight::new(id, light, tree.node(index).rect(), &standing)?))
        });
        if let Some(&(root, key)) = self.shining.get(&id)
            && let Some(world) = self.worlds.by_root.get_mut(&root)
        {
            match placed {
                Some((same, (light, bounds))) if same == root => {
                    *world.lights.get_mut(key) = light;
                    return world.lights.set_bounds(key, bounds);
                }
                _ => world.lights.remove(key),
            }
            self.shining.remove(&id);
            self.worlds.tidy(root);
        }
        if let Some((root, (light, bounds))) = placed {
            let key = self.worlds.by_root.entry(root).or_default().lights.insert(light, bounds);
            self.shining.insert(id, (root, key));
        }
    }

    fn update_caster(&mut self, tree: &mut Tree, id: Id) {
        let Some(caster) = self.casters.get_mut(&id) else { return };
        let Some(index) = tree.live(id) else {
            caster.withdraw(&mut self.worlds);
            self.casters.remove(&id);
            return;
        };
        caster.update(tree, index, &mut self.worlds, &mut self.tracings);
        if let Source::Walls(walls) = &caster.source {
            for &layer in walls.nodes() {
                if let Some(index) = tree.live(layer)
                    && self.layers.insert(layer, id).is_none()
                {
                    watch(tree, index);
                }
            }
        }
    }
}

//! Changing the image of a sprite's node, which a large animated swarm does thousands of times a frame.

use super::Sprite;
use crate::asset::Image;
use crate::draw::TextureStore;
use crate::tree::Tree;
use glam::Vec2;

/// How many changes are remembered.
const REMEMBERED: usize = 256;

/// A change from one image to another of the same size, neither of which has an anchor.
#[derive(Clone, Copy, Default, PartialEq)]
struct Change {
    addresses: [usize; 2],
    flip: [bool; 2],
    /// The number of the [`ImageChanger`] that made it. After that the addresses may be those of other images.
    changer: u64,
}

/// The changes that the last [`ImageChanger`] made, each with the number of the filling that it led to.
#[derive(Default)]
pub(crate) struct KnownChanges {
    changers: u64,
    changes: Vec<(Change, u32)>,
}

/// Changes the images of sprites. No image may be made or reloaded while it lives.
pub(crate) struct ImageChanger<'a> {
    textures: &'a mut TextureStore,
    known: &'a mut KnownChanges,
}

impl<'a> ImageChanger<'a> {
    #[inline]
    pub fn new(textures: &'a mut TextureStore, known: &'a mut KnownChanges) -> Self {
        known.changers += 1;
        known.changes.resize(REMEMBERED, Default::default());
        Self { textures, known }
    }

    /// Gives the sprite of a node each of `images` in turn, as [`Director::set_image`](crate::Director::set_image) says.
    #[inline(always)]
    pub fn show(&mut self, tree: &mut Tree, index: u32, images: [Option<&Image>; 2]) {
        let Some(sprite) = tree.visual_unmarked::<Sprite>(index) else { return };
        let shown = sprite.image.address();
        let ([first, Some(next)], None) = (images, &sprite.mode) else {
            self.show_each(tree, index, images);
            return;
        };
        let change = Change { addresses: [shown, next.address()], flip: sprite.flip, changer: self.known.changers };
        let flips = usize::from(change.flip[0]) + usize::from(change.flip[1]) * 2;
        let place = ((next.address() / 16).wrapping_mul(0x9e37_79b9) >> 20).wrapping_add(flips) % REMEMBERED;
        let is_one_change = first.is_none_or(|first| first.address() == shown);
        match self.known.changes[place] {
            (known, filling) if known == change && is_one_change => {
                sprite.image = next.clone();
                tree.refill(index, Some(filling));
            }
            _ => {
                if let Some(filling) = self.show_each(tree, index, images).filter(|_| is_one_change) {
                    self.known.changes[place] = (change, filling);
                }
            }
        }
    }

    /// Returns the number of the sprite's new filling, if nothing else has changed.
    #[inline(never)]
    fn show_each(&mut self, tree: &mut Tree, index: u32, images: [Option<&Image>; 2]) -> Option<u32> {
        let is_plain = tree.is_plain_sprite(index);
        let (sprite, last) = (tree.visual_unmarked::<Sprite>(index)?, images[1].or(images[0])?);
        let (mut size, had_anchor) = (sprite.image.size(), sprite.image.anchor().is_some());
        let mut result = None;
        if sprite.image != *last {
            sprite.image = last.clone();
            // An image that is not about to be drawn must take no room on the GPU.
            if is_plain {
                result = sprite.filling(self.textures).map(|filling| tree.number_of_filling(filling));
            }
            tree.refill(index, result);
        }
        for image in images.into_iter().flatten() {
            if let Some(anchor) = image.anchor() {
                tree.node_mut(index).anchor = anchor;
                result = None;
            }
            let old = std::mem::replace(&mut size, image.size());
            if old != size {
                let own = &mut tree.node_mut(index).size;
                *own = Vec2::select(old.cmpgt(Vec2::ZERO), *own / old * size, size);
                result = None;
            }
        }
        result.filter(|_| !had_anchor)
    }
}

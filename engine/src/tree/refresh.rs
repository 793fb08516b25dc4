//! The tree's part in refreshing the draw lists: asking visuals for their quads.

use super::viewers::{self, Areas, Viewer};
use super::{Flags, Heritage, Tree};
use crate::base::NONE;
use crate::draw::{Canvas, Filling, Look, Quads, Resources, Space, Stance, Standing};
use crate::draw_list::{Drawn, ListView, LookKey, PlainSprites, Seat, Visuals};

impl Tree {
    /// Rewrites the quads of every node that has changed.
    pub(super) fn refresh(&mut self, resources: &mut Resources) {
        let mut lists = std::mem::take(&mut self.lists);
        lists.refresh(&mut Refresher { tree: self, resources });
        self.lists = lists;
        self.survey.forget();
        self.fillings.weed();
    }

    /// Finds the runs near the view of a list that has been visited, and draws again what was drawn in them for
    /// another pixel scale.
    pub fn focus_on_view(&mut self, list: u32, resources: &mut Resources) {
        self.lists.find_near(list);
        self.lists.note_scales(list, |node| self.slots[node as usize].flags.contains(Flags::SCALED));
        self.refresh(resources);
        self.lists.find_near(list);
    }
}

/// The tree while its lists are out of it.
struct Refresher<'a> {
    tree: &'a mut Tree,
    resources: &'a mut Resources,
}

impl Visuals for Refresher<'_> {
    #[inline]
    fn plain_sprites(&self) -> impl PlainSprites {
        self.tree.sprites()
    }

    #[inline]
    fn fetch(&self, node: u32) {
        self.tree.prefetch(node);
        self.tree.prefetch_links(node);
    }

    #[inline]
    fn fetch_visual(&self, node: u32) {
        self.tree.prefetch_visual(node);
    }

    fn standing(&self, node: u32) -> &[Standing] {
        self.tree.drawn_parts.get(&node).map_or(&[], |parts| &parts.standing)
    }

    #[inline]
    fn set_seat(&mut self, node: u32, seat: Seat) {
        self.tree.slots[node as usize].seat = seat;
    }

    fn draw(&mut self, index: u32, view: &ListView, quads: &mut Quads) -> Drawn {
        let tree = &mut *self.tree;
        let node = tree.node(index);
        let drew = Flags::PLAIN_SPRITE | Flags::HOLDS_PARTS | Flags::SCALED;
        if !node.visible && !tree.has(index, drew) {
            tree.note_special_child(index);
            tree.set(index, Flags::KEEPS_ENTRY, false);
            return Drawn { look: LookKey::new(&Look::PLAIN, false), sprite_parent: NONE, depends_on_scale: false };
        }
        let links = tree.links[index as usize];
        let style = tree.style(index);
        let styled = style.is_some();
        let lifted = style.is_some_and(|style| style.global_z != 0.0);
        let Heritage { transform, tint, visible, look } =
            tree.heritage_above(index).through(node, style.map(|style| (style, links.branch)));
        let near = viewers::near(tree.seen(index, view, look.space));
        let near_each = viewers::near_each(view, look.space);
        let view_scale = match look.space {
            Space::World(_) => view.pixel_scales[0],
            Space::Screen => view.pixel_scales[1],
            Space::Target => 1.0,
        };

        let stance = Stance { transform, tint, rect: node.rect(), view_scale, near };
        let time = tree.time_of(index, self.resources.now);
        let mut canvas = Canvas::new(quads, self.resources, stance);
        canvas.near_each = &near_each;
        canvas.time = time;
        if tree.has(index, Flags::HOLDS_PARTS) {
            canvas.parts.reuse(tree.drawn_parts.remove(&index).unwrap_or_default());
        }
        if visible && !tree.is_culled(stance.rect, transform, &look) {
            tree.columns.draw(links.visual, &mut canvas);
        }
        let (needs, parts) = canvas.finish();
        let key = LookKey::new(&look, lifted).standing(!parts.standing.is_empty());
        tree.set(index, Flags::HOLDS_PARTS, !parts.is_empty());
        if !parts.is_empty() {
            tree.drawn_parts.insert(index, parts);
        }

        let only_fills = needs.fills && !needs.scale && !needs.view && quads.len() == 1;
        let sprite_parent = match tree.parent(index) {
            Some(parent) if only_fills && !styled => tree.branch_index(parent),
            _ => NONE,
        };
        if sprite_parent == NONE {
            tree.note_special_child(index);
        }
        if sprite_parent != NONE {
            let filling = tree.fillings.set(index, Filling { texturing: quads.texturing[0], trim: needs.trim });
            tree.survey.set(index, quads.geometry[0], filling);
        }
        tree.set(index, Flags::PLAIN_SPRITE | Flags::KEEPS_ENTRY, sprite_parent != NONE);
        tree.set(index, Flags::SCALED, needs.scale);
        tree.set(index, Flags::ROUGH, needs.past);
        if needs.view {
            let id = tree.id(index);
            let near_each = if needs.each_view { near_each } else { Areas::new() };
            tree.viewers.insert(index, Viewer { id, space: look.space, near, near_each });
        }
        if needs.next_frame {
            tree.redraw_next.push(tree.id(index));
        }
        Drawn { look: key, sprite_parent, depends_on_scale: needs.scale }
    }
}

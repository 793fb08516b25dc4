//! Markup, the typewriter, and the links of labels.

use super::verbs::custom;
use super::{Director, Token};
use crate::action::Action;
use crate::draw::Space;
use crate::event::types::{LinkClicked, Pointer};
use crate::input::{Phase, PointerId};
use crate::routing::Claim;
use crate::text::Markup;
use crate::tree::Id;
use crate::visual::Label;
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::sync::Arc;

/// The listener of each label that has had links.
#[derive(Default)]
struct LinkListeners {
    tokens: FxHashMap<Id, Token>,
    /// How many were left when those that had gone were last cleared out.
    kept: usize,
}

/// # Rich text
impl Director {
    /// Changes the text and the spans of a node whose visual is a [`Label`] to those of `markup`, and its size with them.
    pub fn set_markup(&mut self, id: Id<impl Sized>, markup: &Markup) {
        if let Some(label) = self.visual_mut::<Label>(id) {
            label.set_markup(markup);
            self.tree.measure(id.index(), &mut self.resources);
        }
    }

    /// Shows only the first `count` graphemes of a node whose visual is a [`Label`], or all of them with `None`. See
    /// [`Label::set_revealed`].
    pub fn set_revealed(&mut self, id: Id<impl Sized>, count: impl Into<Option<usize>>) {
        if let Some(label) = self.visual_mut::<Label>(id) {
            label.set_revealed(count);
        }
    }

    /// Hides the text of a node whose visual is a [`Label`], and gives the action that reveals it at `per_second`
    /// graphemes a second. [Run](Self::run) that on the node, or have a [task](crate::Task::run) wait for it.
    ///
    /// Its duration comes from the text that the label has now, and it ends with no limit on what shows. Once something else
    /// has [set what is revealed](Self::set_revealed), it only takes its time. With a speed of zero or less, or NaN, it
    /// never gets anywhere.
    pub fn typewriter(&mut self, id: Id<impl Sized>, per_second: f32) -> Action {
        self.set_revealed(id, 0);
        let count = self.content::<Label>(id.typed()).map_or(0, Label::grapheme_count);
        let duration = count as f32 / if per_second > 0.0 { per_second } else { 0.0 };
        let reveals = |d: &Director, node: Id| d.content::<Label>(node.typed()).map(Label::reveals);
        // The player may skip before the action has begun. Only its first run can be skipped so early.
        let label = id.untyped();
        let when_hidden = Cell::new(reveals(self, label));
        custom(duration, move |d, node| {
            let mut seen = when_hidden.take().filter(|_| node == label).or(reveals(d, node));
            move |d: &mut Director, progress: f32| {
                let Some(label) = d.content::<Label>(node.typed()).filter(|label| Some(label.reveals()) == seen) else {
                    return;
                };
                // A grapheme that is due at this very moment must not be lost to rounding.
                let count = (progress < 1.0).then(|| (progress * label.grapheme_count() as f32 + 1e-3) as usize);
                if count != label.revealed() {
                    d.set_revealed(node, count);
                    seen = reveals(d, node);
                }
            }
        })
    }

    /// The target of the [link](crate::Span::link) that a node whose visual is a [`Label`] shows at a point of the screen.
    pub fn link_at(&self, id: Id<impl Sized>, point: impl Into<Vec2>) -> Option<&str> {
        self.link_under(id.untyped(), point.into()).map(|target| &**target)
    }

    fn link_under(&self, id: Id, point: Vec2) -> Option<&Arc<str>> {
        let index = self.tree.live(id).filter(|&index| self.hits(index, point))?;
        let from_top_left = self.screen_to_local(index, point)? - self[id].rect().point([0.0, 1.0]);
        self.content::<Label>(id.typed())?.link_at(from_top_left * Vec2::new(1.0, -1.0))
    }

    /// Gives a listener to each label that has come by links. Other labels cost the routing of pointers nothing.
    pub(super) fn listen_to_links(&mut self) {
        while let Some(id) = self.tree.with_links.pop() {
            let known = self.get_global::<LinkListeners>().and_then(|all| all.tokens.get(&id));
            if known.is_some_and(|&token| self.is_active(token))
                || !self.content::<Label>(id.typed()).is_some_and(Label::has_links)
            {
                continue;
            }
            let mut pressed = Vec::new();
            let token = self.listen_to(id, id, move |_, d, pointer: &Pointer| d.press_link(id, pointer, &mut pressed));
            let mut all = std::mem::take(self.global_or_default::<LinkListeners>());
            all.tokens.insert(id, token);
            if all.tokens.len() > all.kept * 2 {
                all.tokens.retain(|_, token| self.is_active(*token));
                all.kept = all.tokens.len();
            }
            self.set_global(all);
        }
    }

    /// `pressed` has each pointer that is down, with the link that it landed on.
    fn press_link(&mut self, label: Id, pointer: &Pointer, pressed: &mut Vec<(PointerId, Arc<str>)>) {
        if pointer.phase == Phase::Move {
            return;
        }
        let landed = pressed.iter().position(|(id, _)| *id == pointer.id).map(|place| pressed.remove(place).1);
        let link = self.link_under(label, pointer.position).filter(|_| pointer.is_primary()).cloned();
        match (pointer.phase, link) {
            (Phase::Down, Some(link)) => pressed.push((pointer.id, link)),
            (Phase::Down, None) => self.claim(Claim::Ignore),
            (Phase::Up, Some(link)) if landed.as_ref() == Some(&link) => {
                self.emit_from(label, LinkClicked { target: link.to_string() });
            }
            _ => {}
        }
    }

    /// A point of the screen in a node's space, through the camera under it.
    fn screen_to_local(&self, index: u32, point: Vec2) -> Option<Vec2> {
        let in_world = match self.tree.look(index).space {
            Space::Screen => point,
            space => {
                let view = self.cameras().view_at(self.tree.list_of(index)?, point)?;
                view.to_screen(space).inverse().transform_point2(point)
            }
        };
        self.to_local(self.tree.id(index), in_world)
    }
}

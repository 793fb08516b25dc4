//! Dragging by keys, a gamepad or a screen reader.
//!
//! A target need not be a widget. A modal one, the ring, lies over the target that is aimed at and has the focus in its
//! place. Each target gets a new ring, so that a screen reader announces it. Within the ring are unseen buttons,
//! by which a reader reaches the other targets.

use super::super::floating::{borrow_theme, put, resize};
use super::super::listing::screen_bounds;
use super::super::{Element, Intent, Role, WidgetBase, hotspot, register_widget, reveal};
use super::carry::{self, Carry, Hand, Over, carry, carry_mut};
use super::choice::Choice;
use super::targets::{modal, verdict, willing_targets};
use super::{Drags, flight, pointer};
use crate::{AnyButton, Canvas, Click, Director, Drawable, Id, NodeBuilder, Owner, PadButton, Result, Token, Vec2};

/// Has a press of a widget that no pointer made pick up the node that it stands for, in place of being a click.
pub(in crate::ui) fn hear_clicks(d: &mut Director, widget: Id) -> Token {
    let listener = d.listen_to(widget, widget, move |_, d, _: &Click| {
        let node = hotspot::host(d, widget);
        if !pointer::is_touched(d, node) && pick_up(d, node) {
            d.stop_propagation();
        }
    });
    d.set_priority(listener, -1);
    listener
}

pub(crate) fn pick_up(d: &mut Director, node: Id) -> bool {
    let Some(middle) = d.get(node).map(|node| node.rect().center()) else { return false };
    carry::begin(d, Carry::new(node, middle, Hand::Keys { ring: None }))
}

/// Aims at the nearest willing target, unless the drag has one. With none left, it is cancelled.
pub(super) fn keep_aim(d: &mut Director, carry: Carry) {
    let has_ring = carry.ring().is_some_and(|ring| d.get(ring).is_some());
    if has_ring && carry.aim().is_some_and(|target| verdict(d, target, modal(d)) == Some(true)) {
        return;
    }
    let from = carry.aim().filter(|&target| d.is_shown(target)).unwrap_or(carry.source);
    match cheapest(d, from, |way| Some(way.length())) {
        Some(target) => aim(d, target),
        None => carry::cancel_drag(d),
    }
}

/// The willing target for which the way from the middle of `from` costs least.
fn cheapest(d: &Director, from: Id, cost: impl Fn(Vec2) -> Option<f32>) -> Option<Id> {
    let from = screen_bounds(d, from)?.center();
    let rate = |target: Id| Some((target, cost(screen_bounds(d, target)?.center() - from)?));
    let best = willing_targets(d).into_iter().filter_map(rate).min_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(target, _)| target)
}

/// The willing target that an intent leads to. Those in line are preferred.
fn neighbor(d: &Director, intent: Intent) -> Option<Id> {
    let now = carry(d)?.aim()?;
    if let Some(ahead) = intent.direction() {
        // Targets that stand side by side are seldom exactly level.
        let level = screen_bounds(d, now)?.size().dot(ahead.abs()) / 4.0;
        let cost = |way: Vec2| (way.dot(ahead) > level).then(|| way.dot(ahead) + way.perp_dot(ahead).abs() * 4.0);
        return cheapest(d, now, cost);
    }
    let all = willing_targets(d);
    let at = all.iter().position(|&target| target == now)?;
    Some(all[if intent == Intent::Previous { at + all.len() - 1 } else { at + 1 } % all.len()])
}

fn name_of(d: &Director, target: Id) -> Option<&str> {
    let given = d.global::<Drags>().targets.get(&target).and_then(|target| target.name.as_deref());
    let of_widget = hotspot::face(d, target).map(|base| base.accessible_name.as_deref().unwrap_or(base.caption()));
    given.or(of_widget.filter(|name| !name.is_empty())).or(d.name(target))
}

pub(super) fn aim(d: &mut Director, target: Id) {
    let Some(old) = carry(d) else { return };
    let mut base = WidgetBase::new(name_of(d, target).unwrap_or_default());
    base.modal = true;
    base.autofocus = true;
    base.solid = false;
    let willing = willing_targets(d);
    let ring = d.add(d.notification_node(), NodeBuilder::of(Ring { base }).z(i32::MAX)).untyped();
    for other in willing.into_iter().filter(|&other| other != target).chain([old.source]) {
        let mut base = WidgetBase::new(name_of(d, other).unwrap_or_default());
        base.solid = false;
        base.focusable = false;
        d.add(ring, NodeBuilder::of(Choice { base, target: other }));
    }
    borrow_theme(d, ring, target, &mut None);
    if let Some(carry) = carry_mut(d) {
        carry.hand = Hand::Keys { ring: Some(ring) };
    }
    if let Some(old) = old.ring() {
        d.remove(old);
    }
    flight::set_off(d, old.source);
    reveal(d, target);
    carry::come_over(d, Some(Over { target, willing: true }));
}

pub(super) fn place_ring(d: &mut Director) -> Option<()> {
    let carry = carry(d)?;
    let (ring, bounds) = (carry.ring()?, screen_bounds(d, carry.aim()?)?);
    put(d, ring, bounds.center());
    resize(d, ring, bounds.size());
    Some(())
}

struct Ring {
    base: WidgetBase,
}

impl Owner for Ring {
    type State = ();
}

impl Drawable for Ring {
    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        register_widget(d, me);
        Ok(())
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let around = canvas.rect().grow(self.base.theme().border * 2.0);
        self.base.draw_focus(canvas, around);
    }
}

impl Element for Ring {
    fn base(&self) -> &WidgetBase {
        &self.base
    }

    fn base_mut(&mut self) -> &mut WidgetBase {
        &mut self.base
    }

    fn role(&self) -> Role {
        Role::Button
    }

    fn activate(d: &mut Director, _: Id<Self>) {
        carry::let_go(d);
    }

    fn take_button(d: &mut Director, me: Id<Self>, button: AnyButton, _: bool) -> bool {
        match button {
            AnyButton::Pad(PadButton::RightBumper) => Self::take_intent(d, me, Intent::Next),
            AnyButton::Pad(PadButton::LeftBumper) => Self::take_intent(d, me, Intent::Previous),
            _ => false,
        }
    }

    fn take_intent(d: &mut Director, _: Id<Self>, intent: Intent) -> bool {
        match intent {
            Intent::Accept => carry::let_go(d),
            Intent::Cancel => carry::cancel_drag(d),
            _ => {
                if let Some(target) = neighbor(d, intent) {
                    aim(d, target);
                }
            }
        }
        true
    }
}

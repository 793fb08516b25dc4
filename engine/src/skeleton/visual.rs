//! The node that shows a rig. It keeps only where its animations are, and is posed when it is drawn or asked.

use super::controls::Controls;
use super::figure::{Figure, Room};
use super::limits::MAX_NESTING;
use super::model::{Armature, Model};
use super::pose::Pose;
use super::track::Playhead;
use super::{Rig, playing};
use crate::{Affine2, Canvas, Director, Drawable, Error, Id, NodeBuilder, Owner, Rect, Result, Sizing, Vec2};
use std::cell::{Cell, RefCell};
use std::sync::Arc;

/// What all skeletons work in, one after another, so that a crowd's poses stay in the cache. Nothing in it outlasts a call.
#[derive(Default)]
struct Workbench {
    pose: Pose,
    nested: [Pose; MAX_NESTING],
    room: Room,
}

thread_local! {
    static WORKBENCH: RefCell<Workbench> = RefCell::default();
}

/// A node that shows a [`Rig`], and plays its animations by name: `d.play_animation(hero, "walk")`.
///
/// The node's origin is the rig's, and its box is the one around the rest pose. Points here are in the node's space. An
/// unknown name is an error that lists the known ones.
#[derive(Clone)]
pub struct Skeleton {
    rig: Rig,
    /// What every index here is for. It lags behind the rig's only just after a hot reload.
    pub(super) model: Arc<Model>,
    armature: usize,
    pub(super) skin: usize,
    pub(super) playheads: Vec<Playhead>,
    pub(super) controls: Option<Box<Controls>>,
    /// The pose, once the game has asked about it, and whether that still holds.
    asked: RefCell<Option<Box<Pose>>>,
    is_posed: Cell<bool>,
    times_posed: Cell<u64>,
}

impl Skeleton {
    /// A node that shows `rig` at rest.
    pub fn new(rig: Rig) -> NodeBuilder<Self> {
        let (size, anchor) = size_and_anchor(rig.bounds());
        NodeBuilder::of(Self::at_rest(rig)).size(size).anchor(anchor)
    }

    pub(super) fn at_rest(rig: Rig) -> Self {
        Self {
            model: Arc::clone(&rig.model),
            armature: rig.index(),
            rig,
            skin: 0,
            playheads: Vec::new(),
            controls: None,
            asked: RefCell::new(None),
            is_posed: Cell::new(false),
            times_posed: Cell::new(0),
        }
    }

    /// The rig that it shows.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// The transform from a bone's space to the node's. The bone starts at its origin, and points along its x axis.
    pub fn bone(&self, bone: &str) -> Result<Affine2> {
        Ok(self.bone_numbered(self.find_bone(bone)?))
    }

    /// The name of the display that a slot shows, if it shows one.
    pub fn display(&self, slot: &str) -> Result<Option<&str>> {
        let slot = self.find_slot(slot)?;
        let shown = self.ask(|figure, _| figure.display_index(slot));
        Ok(self.armature().shown(self.controls.as_deref(), self.skin, slot, shown).map(|display| &*display.name))
    }

    /// The vertices of the mesh or the hit shape that a slot shows, or the corners of its image.
    pub fn vertices(&self, slot: &str) -> Result<Vec<Vec2>> {
        let slot = self.find_slot(slot)?;
        Ok(self.ask(|figure, bench| figure.outline(slot, &mut bench.room).to_vec()))
    }

    /// The box around all that it shows now. Give it to [`Director::set_hit_box`] for queries to follow the pose.
    pub fn bounds(&self) -> Rect {
        self.ask(|figure, bench| {
            let boxes = (0..self.armature().slots.len())
                .filter_map(|slot| super::figure::around(figure.outline(slot, &mut bench.room)));
            boxes.reduce(Rect::union).unwrap_or_default()
        })
    }

    /// The foremost slot whose hit shape holds `point`. DragonBones calls those bounding boxes. A slot also counts as hit
    /// through the hit shapes of the armature nested in it.
    pub fn slot_at(&self, point: impl Into<Vec2>) -> Option<&str> {
        let point = point.into();
        let slot = self.ask(|figure, bench| figure.hit(point, &mut bench.nested))?;
        Some(self.armature().names.slots.name(slot))
    }

    /// How often its bones have been worked out. That is not done while it is out of view and nothing asks for one.
    pub fn times_posed(&self) -> u64 {
        self.times_posed.get()
    }

    #[inline]
    pub(super) fn armature(&self) -> &Armature {
        &self.model.armatures[self.armature]
    }

    pub(super) fn find_bone(&self, name: &str) -> Result<usize> {
        self.armature().names.bones.find(name).map_err(Error::Invalid)
    }

    pub(super) fn find_slot(&self, name: &str) -> Result<usize> {
        self.armature().names.slots.find(name).map_err(Error::Invalid)
    }

    pub(super) fn bone_numbered(&self, bone: usize) -> Affine2 {
        self.ask(|figure, _| figure.pose.bones[bone])
    }

    /// Called when anything that the pose follows from has changed.
    #[inline]
    pub(super) fn forget_pose(&mut self) {
        self.is_posed.set(false);
    }

    /// Lends `work` the present pose, which is then kept until it changes.
    fn ask<R>(&self, work: impl FnOnce(&Figure, &mut Workbench) -> R) -> R {
        let mut asked = self.asked.borrow_mut();
        let pose = asked.get_or_insert_default();
        if !self.is_posed.replace(true) {
            self.strike(pose);
        }
        WORKBENCH.with_borrow_mut(|bench| work(&self.figure(pose), bench))
    }

    fn strike(&self, pose: &mut Pose) {
        self.times_posed.set(self.times_posed.get() + 1);
        pose.strike(self.armature(), &self.playheads, self.controls.as_deref());
    }

    fn figure<'a>(&'a self, pose: &'a Pose) -> Figure<'a> {
        let Self { model, playheads, controls, skin, .. } = self;
        Figure { model, armature: self.armature(), playheads, controls: controls.as_deref(), skin: *skin, pose }
    }

    /// Goes over to the rig's newest model, if it has been reloaded.
    #[inline]
    pub(super) fn follow_reload(&mut self) {
        if !Arc::ptr_eq(&self.model, &self.rig.model) {
            self.carry_over();
        }
    }

    #[cold]
    fn carry_over(&mut self) {
        let (old, new) = (&self.model.armatures[self.armature], self.rig.own());
        self.skin = old.names.skins.iter().nth(self.skin).and_then(|name| new.names.skins.get(name)).unwrap_or(0);
        self.playheads.retain_mut(|playhead| {
            let found = new.names.animations.get(old.names.animations.name(playhead.animation));
            found.map(|found| playhead.animation = found).is_some()
        });
        if let Some(controls) = &mut self.controls {
            controls.carry_over(old, new);
        }
        self.model = Arc::clone(&self.rig.model);
        self.armature = self.rig.index();
        self.forget_pose();
    }
}

/// The size and the anchor that give a node this box.
pub(super) fn size_and_anchor(bounds: Rect) -> (Vec2, Vec2) {
    let anchor = -bounds.min / bounds.size();
    (bounds.size(), if anchor.is_finite() { anchor } else { Vec2::splat(0.5) })
}

impl Owner for Skeleton {
    type State = ();
}

impl Drawable for Skeleton {
    fn measure(&mut self, _: &mut Sizing) -> Option<Vec2> {
        self.follow_reload();
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.follow_reload();
        let armature = self.armature();
        let radius = self.controls.as_ref().map_or(armature.radius, |controls| controls.radius(&self.model, armature));
        if !canvas.is_near_view(Rect { min: Vec2::splat(-radius), max: Vec2::splat(radius) }) {
            return;
        }
        if self.asked.borrow().is_some() {
            return self.ask(|figure, bench| figure.draw(canvas, &mut bench.room, &mut bench.nested));
        }
        WORKBENCH.with_borrow_mut(|Workbench { pose, nested, room }| {
            self.strike(pose);
            self.figure(pose).draw(canvas, room, nested);
        });
    }

    fn on_added(d: &mut Director, me: Id<Self>) -> Result<()> {
        playing::set_up(d, me);
        Ok(())
    }
}

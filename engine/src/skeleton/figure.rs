//! An armature in a pose: what its slots show and where, drawn or hit.

use super::controls::Controls;
use super::mix::{deform, layers};
use super::model::{Animation, Armature, Content, Display, Model, Slot};
use super::pose::Pose;
use super::track::Playhead;
use crate::{Affine2, Canvas, Color, Rect, Vec2};

#[derive(Clone, Copy)]
pub(super) struct Figure<'a> {
    pub model: &'a Model,
    pub armature: &'a Armature,
    pub playheads: &'a [Playhead],
    pub controls: Option<&'a Controls>,
    pub skin: usize,
    pub pose: &'a Pose,
}

/// Where meshes are worked out. It is kept so that a steady frame allocates nothing.
#[derive(Default)]
pub(super) struct Room {
    deformed: Vec<Vec2>,
    binds: Vec<Affine2>,
    placed: Vec<Vec2>,
}

impl<'a> Figure<'a> {
    /// The slots, from the back to the front.
    #[inline]
    fn slots(&self) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        let Armature { order_channel, draw_orders, slots, .. } = self.armature;
        let chosen = order_channel.map(|channel| self.pose.values[channel].x).filter(|&index| index >= 0.0);
        let order = chosen.map(|index| &draw_orders[index as usize]);
        (0..slots.len()).map(move |place| order.map_or(place, |order| order[place] as usize))
    }

    #[inline]
    pub fn display_index(&self, slot: usize) -> f32 {
        self.pose.values[self.armature.slots[slot].channel + Slot::DISPLAY].x
    }

    #[inline]
    fn display(&self, slot: usize) -> Option<&'a Display> {
        self.armature.shown(self.controls, self.skin, slot, self.display_index(slot))
    }

    #[inline]
    fn color(&self, slot: &Slot) -> Color {
        let [red_green, blue_alpha] =
            [Slot::RED_GREEN, Slot::BLUE_ALPHA].map(|which| self.pose.values[slot.channel + which]);
        Color { r: red_green.x, g: red_green.y, b: blue_alpha.x, a: blue_alpha.y }
    }

    /// From the space of a slot's display to the armature's.
    #[inline]
    fn transform(&self, slot: &Slot, display: &Display) -> Affine2 {
        self.pose.bones[slot.bone] * display.transform
    }

    /// Draws it. `poses` has one for each level of the armatures nested in it, which bounds the recursion.
    pub fn draw(&self, canvas: &mut Canvas, room: &mut Room, poses: &mut [Pose]) {
        for index in self.slots() {
            let slot = &self.armature.slots[index];
            let color = self.color(slot);
            let Some(display) = self.display(index).filter(|_| color.a > 0.0) else { continue };
            match &display.content {
                Content::Image(image) if !slot.is_additive => {
                    canvas.prepared_image(image, self.transform(slot, display), color);
                }
                _ if slot.is_additive => canvas.additive(|canvas| self.draw_slot(slot, display, canvas, room, poses)),
                _ => self.draw_slot(slot, display, canvas, room, poses),
            }
        }
    }

    #[inline(never)]
    fn draw_slot(&self, slot: &Slot, display: &Display, canvas: &mut Canvas, room: &mut Room, poses: &mut [Pose]) {
        let (transform, color) = (self.transform(slot, display), self.color(slot));
        match &display.content {
            Content::Nothing | Content::Shape(_) => {}
            Content::Image(image) => canvas.prepared_image(image, transform, color),
            Content::Mesh { mesh, prepared, deforms } => {
                self.place_mesh(*mesh, *deforms, transform, room);
                canvas.prepared_mesh(prepared, &room.placed, color);
            }
            Content::Armature { .. } => {
                self.with_nested(slot, display, poses, |nested, poses| {
                    canvas.with_transform(transform, |canvas| {
                        canvas.with_tint(color, |canvas| nested.draw(canvas, room, poses));
                    });
                });
            }
        }
    }

    /// Lends `work` the armature that `display` nests, posed, and the poses that are left for those within that.
    fn with_nested<R>(
        &self,
        slot: &Slot,
        display: &Display,
        poses: &mut [Pose],
        work: impl FnOnce(&Figure, &mut [Pose]) -> R,
    ) -> Option<R> {
        let Content::Armature { armature, cue } = display.content else { return None };
        let (pose, deeper) = poses.split_first_mut()?;
        let armature = &self.model.armatures[armature];
        let Vec2 { x: told, y: since } = self.pose.values[slot.cue_channel?];
        let newest = layers(self.playheads).next().and_then(<[Playhead]>::last);
        let elapsed = if told == Slot::UNCUED { newest.map_or(0.0, |own| own.elapsed) } else { since.into() };
        let number = self.armature.cued(armature, told, cue);
        let playhead = armature.animations.get(number).map(|animation| playhead_after(elapsed, number, animation));
        pose.strike(armature, playhead.as_slice(), None);
        Some(work(&Figure { armature, playheads: playhead.as_slice(), controls: None, skin: 0, pose, ..*self }, deeper))
    }

    /// Leaves the vertices of a mesh, in the armature's space, in `room.placed`. Unless it is bound, it takes `transform`.
    fn place_mesh(&self, number: usize, deforms: bool, transform: Affine2, room: &mut Room) {
        let mesh = &self.armature.meshes[number];
        room.deformed.clone_from(&mesh.vertices);
        if deforms {
            deform(self.armature, self.playheads, self.controls, number, &mut room.deformed);
        }
        room.placed.clear();
        if mesh.binds.is_empty() {
            room.placed.extend(room.deformed.iter().map(|&vertex| transform.transform_point2(vertex)));
            return;
        }
        room.binds.clear();
        room.binds.extend(mesh.binds.iter().map(|&(bone, to_bone)| self.pose.bones[bone] * to_bone));
        room.placed.resize(mesh.vertices.len(), Vec2::ZERO);
        for weight in &mesh.weights {
            let moved = room.binds[weight.bind as usize].transform_point2(room.deformed[weight.vertex as usize]);
            room.placed[weight.vertex as usize] += moved * weight.weight;
        }
    }

    /// The vertices or the corners of what a slot shows, in the armature's space.
    pub fn outline<'r>(&self, slot: usize, room: &'r mut Room) -> &'r [Vec2] {
        room.placed.clear();
        let Some(display) = self.display(slot) else { return &[] };
        let transform = self.transform(&self.armature.slots[slot], display);
        let mut place = |points: &[Vec2]| room.placed.extend(points.iter().map(|&own| transform.transform_point2(own)));
        match &display.content {
            Content::Nothing => {}
            Content::Image(prepared) => place(&Rect::centered(Vec2::ZERO, prepared.image().size()).corners()),
            Content::Shape(points) => place(points),
            &Content::Armature { armature, .. } => {
                if let Some(bounds) = self.model.armatures[armature].bounds {
                    place(&bounds.corners());
                }
            }
            &Content::Mesh { mesh, deforms, .. } => self.place_mesh(mesh, deforms, transform, room),
        }
        &room.placed
    }

    /// The foremost slot whose hit shape holds `point`, or whose nested armature has one that does.
    pub fn hit(&self, point: Vec2, poses: &mut [Pose]) -> Option<usize> {
        self.slots().rev().find(|&index| {
            let slot = &self.armature.slots[index];
            let Some(display) = self.display(index) else { return false };
            let point = self.transform(slot, display).inverse().transform_point2(point);
            match &display.content {
                Content::Shape(polygon) => encloses(polygon, point),
                _ => {
                    self.with_nested(slot, display, poses, |nested, poses| nested.hit(point, poses)).flatten().is_some()
                }
            }
        })
    }
}

/// Where an animation is after `elapsed` seconds of its own laps.
fn playhead_after(elapsed: f64, number: usize, animation: &Animation) -> Playhead {
    let duration = f64::from(animation.duration);
    let laps = if animation.laps == 0 { f64::INFINITY } else { animation.laps.into() };
    let time = if elapsed < laps * duration { elapsed.rem_euclid(duration) } else { duration };
    Playhead { elapsed, loops: animation.loops_after(elapsed - time), ..Playhead::at(number, time as f32) }
}

fn encloses(polygon: &[Vec2], point: Vec2) -> bool {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crossing = edges.filter(|(from, to)| (from.y > point.y) != (to.y > point.y));
    let to_the_right = crossing.filter(|&(&from, &to)| from.lerp(to, (point.y - from.y) / (to.y - from.y)).x > point.x);
    to_the_right.count() % 2 == 1
}

/// The box around `points`, if there are any.
pub(super) fn around(points: &[Vec2]) -> Option<Rect> {
    points.iter().map(|&point| Rect { min: point, max: point }).reduce(Rect::union)
}

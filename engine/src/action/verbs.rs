//! The actions that change a node's properties, and the ways to group them.

use super::curve::Curve;
use super::line::NodeProperty::{Color as Tint, Opacity, Position, Rotation, Scale, Skew};
use super::{Action, Kind, Verb};
use crate::base::{Color, IntoScale};
use glam::{Vec2, Vec3};
use std::rc::Rc;

/// Moves to `position`. Other moves that run at the same time add to it.
pub fn move_to(duration: f32, position: impl Into<Vec2>) -> Action {
    Action::leaf(duration, Verb::To(Position, position.into().extend(0.0)))
}

/// Moves by `offset`.
pub fn move_by(duration: f32, offset: impl Into<Vec2>) -> Action {
    Action::leaf(duration, Verb::By(Position, offset.into().extend(0.0)))
}

/// Turns to `angle`, in radians, the shorter way round. It may end a whole turn away from that number.
pub fn rotate_to(duration: f32, angle: f32) -> Action {
    Action::leaf(duration, Verb::To(Rotation, Vec3::X * angle))
}

/// Turns by `angle`, in radians, anticlockwise.
pub fn rotate_by(duration: f32, angle: f32) -> Action {
    Action::leaf(duration, Verb::By(Rotation, Vec3::X * angle))
}

/// Scales to `scale`.
pub fn scale_to(duration: f32, scale: impl IntoScale) -> Action {
    Action::leaf(duration, Verb::To(Scale, scale.into_scale().extend(1.0)))
}

/// Multiplies the scale by `factor`.
pub fn scale_by(duration: f32, factor: impl IntoScale) -> Action {
    Action::leaf(duration, Verb::By(Scale, factor.into_scale().extend(1.0)))
}

/// Skews to `angles`, in radians.
pub fn skew_to(duration: f32, angles: impl Into<Vec2>) -> Action {
    Action::leaf(duration, Verb::To(Skew, angles.into().extend(0.0)))
}

/// Skews by `angles`, in radians.
pub fn skew_by(duration: f32, angles: impl Into<Vec2>) -> Action {
    Action::leaf(duration, Verb::By(Skew, angles.into().extend(0.0)))
}

/// Fades to `opacity`, from 0, clear, to 1, solid.
pub fn fade_to(duration: f32, opacity: f32) -> Action {
    Action::leaf(duration, Verb::To(Opacity, Vec3::X * opacity))
}

/// Adds `change` to the opacity.
pub fn fade_by(duration: f32, change: f32) -> Action {
    Action::leaf(duration, Verb::By(Opacity, Vec3::X * change))
}

/// Fades to solid. Its reverse is [`fade_out`].
pub fn fade_in(duration: f32) -> Action {
    fade_to(duration, 1.0)
}

/// Fades to clear. Its reverse is [`fade_in`].
pub fn fade_out(duration: f32) -> Action {
    fade_to(duration, 0.0)
}

/// Tints to the red, green and blue of `color`.
pub fn tint_to(duration: f32, color: Color) -> Action {
    Action::leaf(duration, Verb::To(Tint, Vec3::new(color.r, color.g, color.b)))
}

/// Adds `change` to red, green and blue. A channel that passes 0 or 1 is drawn as 0 or 1.
pub fn tint_by(duration: f32, change: impl Into<Vec3>) -> Action {
    Action::leaf(duration, Verb::By(Tint, change.into()))
}

fn path(duration: f32, curve: Curve, relative: bool) -> Action {
    Action::leaf(duration, Verb::Path { curve: Rc::new(curve), relative })
}

/// Goes to `position` in `jumps` arcs of `height`.
pub fn jump_to(duration: f32, position: impl Into<Vec2>, height: f32, jumps: u32) -> Action {
    path(duration, Curve::Jump { end: position.into(), height, jumps }, false)
}

/// Goes by `offset` in `jumps` arcs of `height`.
pub fn jump_by(duration: f32, offset: impl Into<Vec2>, height: f32, jumps: u32) -> Action {
    path(duration, Curve::Jump { end: offset.into(), height, jumps }, true)
}

/// Follows a cubic Bézier curve, given as two control points and the end.
pub fn bezier_to(duration: f32, points: [impl Into<Vec2>; 3]) -> Action {
    path(duration, Curve::Bezier(points.map(Into::into)), false)
}

/// Follows a cubic Bézier curve, given as two control points and the end, each measured from where the node starts.
pub fn bezier_by(duration: f32, points: [impl Into<Vec2>; 3]) -> Action {
    path(duration, Curve::Bezier(points.map(Into::into)), true)
}

/// Follows a cardinal spline through `points`, starting at the first. A `tension` of 1 goes in
/// straight lines, and 0 in wide curves. With one point it stays there, and with none it only waits.
pub fn spline_to(duration: f32, points: impl IntoIterator<Item = impl Into<Vec2>>, tension: f32) -> Action {
    path(duration, Curve::Spline { points: points.into_iter().map(Into::into).collect(), tension }, false)
}

/// Follows a cardinal spline through `points`, each measured from where the node starts. [`spline_to`] explains
/// `tension`.
pub fn spline_by(duration: f32, points: impl IntoIterator<Item = impl Into<Vec2>>, tension: f32) -> Action {
    path(duration, Curve::Spline { points: points.into_iter().map(Into::into).collect(), tension }, true)
}

/// Follows a smooth curve through `points`. It is a [`spline_to`] with the tension 0.5, which cocos2d calls
/// Catmull-Rom.
pub fn catmull_rom_to(duration: f32, points: impl IntoIterator<Item = impl Into<Vec2>>) -> Action {
    spline_to(duration, points, 0.5)
}

/// Follows a smooth curve through `points`, each measured from where the node starts. It is a [`spline_by`] with the
/// tension 0.5.
pub fn catmull_rom_by(duration: f32, points: impl IntoIterator<Item = impl Into<Vec2>>) -> Action {
    spline_by(duration, points, 0.5)
}

/// Goes in straight lines through `points`, starting at the first, at `speed` pixels a second. A
/// [`Route`](crate::paths::Route) gives such points.
///
/// Points that are NaN or infinite are left out. With a speed of zero or less, or NaN, it never gets anywhere.
pub fn follow_path(speed: f32, points: impl IntoIterator<Item = impl Into<Vec2>>) -> Action {
    let (curve, length) = Curve::lines(points.into_iter().map(Into::into));
    let speed = if speed > 0.0 { f64::from(speed) } else { 0.0 };
    path(super::product(length, speed.recip()) as f32, curve, false)
}

/// Hides and shows the node `times` times. When it ends or is stopped, the node is as it was.
pub fn blink(duration: f32, times: u32) -> Action {
    Action::leaf(duration, Verb::Blink(times))
}

/// Does nothing for `duration` seconds.
pub fn delay(duration: f32) -> Action {
    Action::leaf(duration, Verb::Wait)
}

/// Puts the node at `position`, at once.
pub fn place(position: impl Into<Vec2>) -> Action {
    move_to(0.0, position)
}

/// Makes the node visible.
pub fn show() -> Action {
    Action::leaf(0.0, Verb::Visible(Some(true)))
}

/// Makes the node invisible.
pub fn hide() -> Action {
    Action::leaf(0.0, Verb::Visible(Some(false)))
}

/// Hides the node if it is visible, and shows it if not.
pub fn toggle_visibility() -> Action {
    Action::leaf(0.0, Verb::Visible(None))
}

/// Each of `actions`, one after another. Time left over from one goes to the next.
pub fn sequence(actions: impl IntoIterator<Item = Action>) -> Action {
    group(actions, |a, b| a + b, Kind::Sequence)
}

/// All of `actions` at once, until the last has ended.
pub fn together(actions: impl IntoIterator<Item = Action>) -> Action {
    group(actions, f64::max, Kind::Together)
}

fn group(
    actions: impl IntoIterator<Item = Action>,
    length: fn(f64, f64) -> f64,
    kind: fn(Vec<Action>) -> Kind,
) -> Action {
    let members: Vec<Action> = actions.into_iter().collect();
    let duration = members.iter().map(|member| member.0.duration).fold(0.0, length);
    let leaves = members.iter().map(|member| member.0.leaves).fold(1, u64::saturating_add);
    Action::new(duration, leaves, kind(members))
}

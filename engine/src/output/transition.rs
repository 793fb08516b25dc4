//! Transitions, and how each looks along the way.

use crate::action::Ease;
use crate::asset::{Image, Material};
use crate::base::{Color, Rect};
use glam::{Affine2, Vec2};

/// A side of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// The left side of the screen.
    Left,
    /// The right side of the screen.
    Right,
    /// The top of the screen.
    Top,
    /// The bottom of the screen.
    Bottom,
}

impl Side {
    fn outward(self) -> Vec2 {
        [-Vec2::X, Vec2::X, Vec2::Y, -Vec2::Y][self as usize]
    }
}

/// How one scene gives way to the next. See [`Director::transition`](crate::Director::transition).
///
/// Both scenes run while it lasts, and neither hears input. It runs on real time, and moves only
/// their pictures, never their nodes. With a duration that is not a positive number, there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a transition does nothing until it is given to `Director::transition`"]
pub struct Transition {
    pub(crate) duration: f32,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Fade(Color),
    CrossFade,
    MoveIn(Side),
    Slide(Side),
    Zoom,
    Dissolve,
    Wipe(Side),
}

/// One moment of a transition.
pub(super) struct Picture {
    /// Where each scene is on the screen, if it shows.
    pub outgoing: Option<Affine2>,
    pub incoming: Option<Affine2>,
    pub incoming_in_front: bool,
    /// Whether the scene in front is drawn on a background of its own, and how solidly.
    pub cover: Option<f32>,
    pub veil: Color,
}

impl Transition {
    fn new(duration: f32, kind: Kind) -> Self {
        Self { duration: if duration.is_finite() { duration } else { 0.0 }, kind }
    }

    /// The old scene fades to `color`, and the new one fades in from it.
    pub fn fade(duration: f32, color: Color) -> Self {
        Self::new(duration, Kind::Fade(color))
    }

    /// The new scene fades in over the old one.
    pub fn cross_fade(duration: f32) -> Self {
        Self::new(duration, Kind::CrossFade)
    }

    /// The new scene comes in from `side`, over the old one.
    pub fn move_in(duration: f32, side: Side) -> Self {
        Self::new(duration, Kind::MoveIn(side))
    }

    /// The new scene comes in from `side`, and pushes the old one out.
    pub fn slide(duration: f32, side: Side) -> Self {
        Self::new(duration, Kind::Slide(side))
    }

    /// The old scene shrinks to nothing, and the new one grows from there.
    pub fn zoom(duration: f32) -> Self {
        Self::new(duration, Kind::Zoom)
    }

    /// The new scene shows through the old one in growing blotches, with hard edges.
    /// [`Director::masked_transition`](crate::Director::masked_transition) gives it another pattern.
    pub fn dissolve(duration: f32) -> Self {
        Self::new(duration, Kind::Dissolve)
    }

    /// A soft edge crosses the screen from `side`, and uncovers the new scene.
    /// [`Director::masked_transition`](crate::Director::masked_transition) gives it another shape.
    pub fn wipe(duration: f32, side: Side) -> Self {
        Self::new(duration, Kind::Wipe(side))
    }

    /// The material that a dissolve or a wipe draws the new scene through.
    pub(super) fn reveal(self, progress: f32, mask: Option<&Image>) -> Option<Material> {
        let (way, softness) = match self.kind {
            Kind::Dissolve => (Vec2::ZERO, 0.01),
            Kind::Wipe(side) => (-side.outward(), 0.1),
            _ => return None,
        };
        let values = [("way", way.into()), ("softness", softness.into()), ("progress", progress.into())];
        let reveal = Material::built_in("reveal.wgsl", proscenium_shaders::REVEAL, &values);
        match mask {
            Some(mask) => reveal.with_image("mask", mask).ok(),
            None => Some(reveal),
        }
    }

    pub(super) fn picture(self, progress: f32, screen: Rect) -> Picture {
        let still = Some(Affine2::IDENTITY);
        let first_half = progress < 0.5;
        let plain = Picture {
            outgoing: still,
            incoming: still,
            incoming_in_front: true,
            cover: None,
            veil: Color::TRANSPARENT,
        };
        let one_at_a_time = |place: Option<Affine2>| Picture {
            outgoing: if first_half { place } else { None },
            incoming: if first_half { None } else { place },
            ..plain
        };
        let from_middle = (progress * 2.0 - 1.0).abs();
        let shifted = |side: Side, share: f32| Some(Affine2::from_translation(side.outward() * screen.size() * share));
        let come = Ease::CubicOut.apply(progress);
        let picture = match self.kind {
            Kind::Fade(color) => {
                Picture { veil: color.with_alpha(color.a * (1.0 - from_middle)), ..one_at_a_time(still) }
            }
            Kind::CrossFade | Kind::Dissolve | Kind::Wipe(_) => Picture { cover: Some(progress), ..plain },
            Kind::MoveIn(side) => Picture { incoming: shifted(side, 1.0 - come), cover: Some(1.0), ..plain },
            Kind::Slide(side) => Picture {
                incoming: shifted(side, 1.0 - come),
                outgoing: shifted(side, -come),
                incoming_in_front: matches!(side, Side::Right | Side::Bottom),
                ..plain
            },
            Kind::Zoom => {
                let size = screen.size() * Ease::QuadOut.apply(from_middle);
                one_at_a_time(Some(screen.onto(Rect::centered(screen.center(), size))))
            }
        };
        Picture { outgoing: if progress < 1.0 { picture.outgoing } else { None }, ..picture }
    }
}

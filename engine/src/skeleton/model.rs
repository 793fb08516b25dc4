//! A rig as it is kept, whether it came from a file or from code. Every index in it has been checked.

use super::limits::MAX_NAMES;
use super::names::Names;
use super::track::{Curves, Track};
use crate::{Affine2, Image, Mark, Outlines, PreparedImage, PreparedMesh, Rect, Vec2};
use std::ops::Range;

/// No armature is nested in itself.
pub(super) struct Model {
    pub names: Names,
    pub armatures: Vec<Armature>,
}

/// A tree of bones, with what they carry and how they move.
///
/// All that a key can change is a *channel* of two numbers. Those of the bones come first, [`Bone::CHANNELS`] each.
pub(super) struct Armature {
    pub bones: Vec<Bone>,
    /// The bones in the order of posing: after their parents, and after the targets of their IK.
    pub order: Vec<usize>,
    pub iks: Vec<Ik>,
    /// In the order of drawing, at rest.
    pub slots: Vec<Slot>,
    /// The first is the default, from which the others take the slots that they leave out.
    pub skins: Vec<Skin>,
    pub displays: Vec<Display>,
    pub meshes: Vec<Mesh>,
    pub animations: Vec<Animation>,
    pub curves: Curves,
    /// Each channel at rest, and what it is.
    pub rest: Vec<Vec2>,
    pub channels: Vec<Channel>,
    /// The channel that picks one of `draw_orders`, if there are any.
    pub order_channel: Option<usize>,
    pub draw_orders: Vec<Vec<u32>>,
    /// The names of the animations that nested armatures are told to play.
    pub cues: Names,
    /// What it plays when it is nested and has been told nothing.
    pub default_animation: usize,
    pub names: AllNames,
    pub outlines: Outlines,
    /// No pose draws further from the origin than this.
    pub radius: f32,
    /// The box around the rest pose.
    pub bounds: Option<Rect>,
}

pub(super) struct AllNames {
    pub bones: Names,
    pub iks: Names,
    pub slots: Names,
    pub skins: Names,
    pub animations: Names,
}

impl Default for AllNames {
    fn default() -> Self {
        let [bones, iks, slots, skins, animations] =
            ["bone", "IK constraint", "slot", "skin", "animation"].map(|kind| Names::new(kind, MAX_NAMES));
        Self { bones, iks, slots, skins, animations }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Channel {
    pub mixing: Mixing,
    /// The bone by which a mask lets it through.
    pub bone: Option<usize>,
}

/// How two values of a channel are mixed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mixing {
    Evenly,
    /// The shorter way round.
    Angles,
    /// The one of more weight is taken.
    Choice,
}

#[derive(Clone, Default)]
pub(super) struct Bone {
    pub parent: Option<usize>,
    pub length: f32,
    pub ignores: Ignores,
    /// The IK constraints that turn it, alone or as the upper of two bones.
    pub iks: Vec<usize>,
    /// Whether it is the lower bone of a constraint, and so is placed with the upper one.
    pub is_lower: bool,
    /// The most that any pose takes it from the origin, and stretches it.
    pub reach: f32,
    pub stretch: f32,
}

impl Bone {
    pub const CHANNELS: usize = 3;
    pub const POSITION: usize = 0;
    /// Its rotation, and how much further its y axis is turned.
    pub const ANGLES: usize = 1;
    pub const SCALE: usize = 2;

    /// One of the channels of the bone numbered `bone`.
    pub fn channel(bone: usize, which: usize) -> usize {
        bone * Self::CHANNELS + which
    }
}

/// What a bone does not take from its parent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ignores {
    pub position: bool,
    pub rotation: bool,
    pub scale: bool,
    /// It only counts if the scale is ignored.
    pub mirroring: bool,
}

pub(super) struct Ik {
    /// The bone that reaches for the target, if the constrained one is its parent.
    pub lower: Option<usize>,
    pub target: usize,
    /// The channel of its weight. The next is 1 if it bends clockwise, and 0 if not.
    pub channel: usize,
}

/// A place on a bone, and in the order of drawing, that shows one display at a time.
pub(super) struct Slot {
    pub bone: usize,
    pub is_additive: bool,
    /// The first of its channels.
    pub channel: usize,
    /// The channel of what its nested armature was told to play, as an index into `cues`, and of the seconds since.
    /// The index is [`Slot::UNCUED`] or [`Slot::RESTARTED`] if it plays its default.
    pub cue_channel: Option<usize>,
}

impl Slot {
    /// Which display it shows, or -1.
    pub const DISPLAY: usize = 0;
    pub const RED_GREEN: usize = 1;
    pub const BLUE_ALPHA: usize = 2;

    pub const UNCUED: f32 = -2.0;
    pub const RESTARTED: f32 = -1.0;
}

/// For each slot, its stretch of the armature's displays.
pub(super) type Skin = Vec<Option<Range<usize>>>;

/// One thing that a slot can show.
pub(super) struct Display {
    pub name: String,
    /// From its own space to its bone's.
    pub transform: Affine2,
    pub content: Content,
}

pub(super) enum Content {
    Nothing,
    /// About its middle.
    Image(PreparedImage),
    Mesh {
        mesh: usize,
        prepared: PreparedMesh,
        /// Whether the tracks that deform its mesh apply.
        deforms: bool,
    },
    Armature {
        armature: usize,
        /// What it plays in place of its default, as an index into `cues`.
        cue: Option<usize>,
    },
    /// A polygon that is hit, and not drawn.
    Shape(Vec<Vec2>),
}

impl Content {
    pub fn image(image: Image) -> Self {
        Self::Image(PreparedImage::new(image))
    }
}

pub(super) struct Mesh {
    pub vertices: Vec<Vec2>,
    pub uvs: Vec<Vec2>,
    pub triangles: Vec<[u32; 3]>,
    /// The bones that it is bound to, each with the transform from the mesh's space to its own. With none, the mesh
    /// follows its slot's bone.
    pub binds: Vec<(usize, Affine2)>,
    /// By vertex.
    pub weights: Vec<Weight>,
}

#[derive(Clone, Copy)]
pub(super) struct Weight {
    pub vertex: u32,
    pub bind: u32,
    pub weight: f32,
}

#[derive(Default)]
pub(super) struct Animation {
    pub duration: f32,
    /// How often it plays unless told otherwise, or 0 for ever.
    pub laps: u32,
    pub fade: f32,
    pub tracks: Vec<Track>,
    /// By mesh.
    pub deforms: Vec<Deform>,
    pub events: Vec<Event>,
}

/// Moves the vertices of one mesh. Each key's value and change lead from one index into `shifts` to another.
pub(super) struct Deform {
    pub track: Track,
    /// The bone of the mesh's slot.
    pub bone: usize,
    /// Each is the number of the first vertex that it moves, and the way of that and the following ones.
    pub shifts: Vec<(usize, Vec<Vec2>)>,
}

#[derive(Clone)]
pub(super) struct Event {
    pub time: f32,
    pub mark: Mark,
}

impl Event {
    /// The name of one whose text is the animation that its armature goes on with.
    pub const PLAY: &str = "gotoAndPlay";

    /// The animation that it plays, if it does.
    pub fn played(&self) -> Option<&str> {
        self.mark.texts.first().filter(|_| self.mark.name == Self::PLAY).map(String::as_str)
    }

    /// About how many numbers would take as much room.
    pub fn values(&self) -> usize {
        let Mark { name, part, numbers, texts, .. } = &self.mark;
        let text: usize = texts.iter().chain([name, part]).map(|text| text.len() + 24).sum();
        60 + numbers.len() * 4 + text / 2
    }
}

impl Animation {
    /// Whether the lap that starts after `before` seconds leads into another, by its own count of laps.
    #[inline]
    pub fn loops_after(&self, before: f64) -> bool {
        let duration = f64::from(self.duration);
        self.laps == 0 || (before - f64::from(self.laps - 1) * duration).abs() > duration / 2.0
    }
}

impl Armature {
    /// The displays that `slot` can show in `skin`.
    #[inline(always)]
    pub fn displays_of(&self, skin: usize, slot: usize) -> &[Display] {
        let of = |skin: usize| self.skins.get(skin)?[slot].clone();
        of(skin).or_else(|| of(0)).map_or(&[], |range| &self.displays[range])
    }

    /// The displays that `slot` can show in any skin.
    pub fn every_display_of(&self, slot: usize) -> impl Iterator<Item = &Display> {
        self.skins.iter().filter_map(move |skin| skin[slot].clone()).flat_map(|range| &self.displays[range])
    }

    /// The display that `slot` shows in `skin` while its channel holds `index`. A skin with too few shows its last.
    #[inline(always)]
    pub fn display(&self, skin: usize, slot: usize, index: f32) -> Option<&Display> {
        let displays = self.displays_of(skin, slot);
        if index < 0.0 { None } else { displays.get(index as u32 as usize).or(displays.last()) }
    }

    /// The animation of `nested` that a slot of this armature plays while its cue channel holds `cue`, if its display
    /// has the default `own`.
    pub fn cued(&self, nested: &Self, cue: f32, own: Option<usize>) -> usize {
        let told = (cue >= 0.0).then_some(cue as usize);
        let find = |cue: usize| nested.names.animations.get(self.cues.name(cue));
        told.and_then(find).or_else(|| own.and_then(find)).unwrap_or(nested.default_animation)
    }
}

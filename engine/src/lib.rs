//! A fast, small 2D game engine in the shape of cocos2d-x.
//!
//! A game is a tree of nodes. A node has a visual, such as a [`Sprite`] or a [`Label`], and may have
//! a state of the game's own, a [`Behavior`]. Every callback is lent its node's state and the
//! [`Director`], through which it does everything else.
//!
//! ```no_run
//! use proscenium::prelude::*;
//!
//! fn main() -> Result<()> {
//!     App::new("Hello").design_size(800, 600).run(Play::new)
//! }
//!
//! struct Play { score: u32, hero: Id<Sprite>, label: Id<Label> }
//! impl Behavior for Play {}
//!
//! impl Play {
//!     fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
//!         let hero = d.add(me, Sprite::new(d.load("hero.png")?).at([400.0, 300.0]));
//!         let label = d.add(me, Label::new("0").at([20.0, 580.0]));
//!         d.run(hero, scale_to(0.4, 1.2).then(scale_to(0.4, 1.0)).forever());
//!         d.schedule_update(me, Self::steer);
//!         d.schedule(me, Timer::every(1.0), Self::count);
//!         d.listen(me, |_, d, key: &KeyDown| if key.code == Key::Escape { d.end() });
//!         Ok(Self { score: 0, hero, label })
//!     }
//!     fn steer(&mut self, d: &mut Director, dt: f32) {
//!         d.translate(self.hero, d.input().arrows() * 200.0 * dt);
//!     }
//!     fn count(&mut self, d: &mut Director) {
//!         self.score += 1;
//!         d.set_text(self.label, self.score);
//!     }
//! }
//! ```
//!
//! y is up, the origin is at the bottom left, time is in seconds, and angles are radians, anticlockwise.
//!
//! | For | Start at |
//! |---|---|
//! | Starting and testing a game | [`App`], [`Tester`] |
//! | Nodes | [`Node`], [`Id`], [`NodeBuilder`], [`Behavior`] |
//! | What they show | [`Sprite`], [`Label`], [`Shape`], [`Emitter`], [`Trail`], [`Camera`], [`Material`] |
//! | Light | [`Light`], [`Occluder`], [`PostEffect`], [`Quality`] |
//! | Change over time | [`Action`], [`Animations`], [`Keyframes`], [`Timer`], [`Task`], [`Transition`] |
//! | Input and events | [`Input`], [`Director::listen`] |
//! | Visuals and systems of your own | [`Drawable`], [`Canvas`], [`Director::add_frame_hook`], [`Director::set_global`] |
//!
//! Sound, widgets, saves and the file formats are default features. `physics`, `skeleton`, `lua`, `languages` and
//! `screen-reader` are asked for.

#[cfg(all(web, feature = "lua"))]
compile_error!(
    "the feature `lua` does not work in a browser: Lua is written in C, and wasm32-unknown-unknown has no C library"
);

#[cfg(feature = "screen-reader")]
mod access;
mod action;
mod animations;
mod animator;
mod app;
mod asset;
#[cfg(feature = "audio")]
mod audio;
mod base;
mod compose;
mod director;
mod doors;
mod draw;
mod draw_list;
mod drawable;
mod event;
#[cfg(films)]
mod film;
mod format;
mod gpu;
mod input;
#[cfg(feature = "ui")]
mod inspector;
#[cfg(feature = "languages")]
mod language;
#[cfg(feature = "ldtk")]
pub mod ldtk;
mod light;
#[cfg(feature = "tiled")]
mod map_shadows;
pub mod math;
mod output;
mod particles;
pub mod paths;
#[cfg(feature = "physics")]
mod physics;
#[cfg(hot_reload)]
mod reload;
#[cfg(feature = "replay")]
mod replay;
mod routing;
#[cfg(feature = "saves")]
mod save;
mod scheduler;
#[cfg(scripts)]
mod script;
#[cfg(feature = "skeleton")]
pub mod skeleton;
mod task;
mod tester;
mod text;
#[cfg(feature = "tiled")]
mod tile_map;
#[cfg(feature = "tiled")]
pub mod tiled;
mod touch_pad;
mod trail;
mod tree;
#[cfg(feature = "ui")]
mod ui;
mod visual;

pub use action::ramp::{Curve, Gradient};
pub use action::verbs::*;
pub use action::{Action, Ease, Keys, Lerp};
pub use animations::{Animations, Keyframes};
pub use animator::{AnimationEnded, AnimationEvent, Cue, Mark, Outline, Outlines, Playing, Sample};
pub use app::App;
#[cfg(target_os = "android")]
#[doc(hidden)]
pub use app::android as __android;
pub use asset::{Animation, Asset, Assets, Files, Filter, Font, Image, Material, Parameter, Pixels};
#[cfg(feature = "atlas")]
pub use asset::{Atlas, Slice};
pub use base::{Color, Error, HostKind, IntoScale, Rect, Reloadable, Result};
pub use compose::Resolution;
pub use director::verbs::*;
pub use director::{
    Animated, Behavior, Cursor, Director, Found, FrameRate, IntoNode, Moment, Outcome, Poster, Random, Task, Token,
    TokenKind, Wait,
};
pub use draw::{
    Blend, Canvas, Clip, Lighting, PostEffect, PreparedImage, PreparedMesh, Quality, Sizing, Stamp, Vertex,
};
pub use drawable::{Drawable, Owner};
pub use event::types::*;
#[cfg(films)]
pub use film::Film;
#[doc(no_inline)]
pub use glam::{self, Affine2, IVec2, UVec2, Vec2, Vec3, Vec4, ivec2, uvec2, vec2};
#[cfg(feature = "screen-reader")]
pub use input::ReaderAction;
pub use input::{
    AnyButton, Bindings, Blocked, Control, Input, InputEvent, Key, Monitor, MouseButton, PadButton, Phase, PointerId,
    Stick,
};
#[cfg(feature = "languages")]
pub use language::{LanguageChanged, Phrase, PhraseValue};
pub use light::{Light, Occluder};
pub use output::{Side, Stats, Transition};
pub use particles::{Effect, Emitter, Motion, ParticleFrames, Spread};
#[cfg(feature = "physics")]
pub use physics::{
    Body, Collider, ColliderId, Contact, ContactEnded, Impact, Joint, JointBroken, JointId, Overlap, OverlapEnded,
    RayHit,
};
pub use routing::Claim;
#[cfg(feature = "saves")]
pub use save::{OldSave, SaveInfo, Saves};
pub use scheduler::Timer;
#[cfg(scripts)]
pub use script::{Script, ScriptEvent};
#[cfg(feature = "skeleton")]
pub use skeleton::{Rig, Skeleton};
pub use task::Either;
pub use tester::Tester;
pub use text::{Align, Markup, Overflow, Span};
pub use touch_pad::{TouchButton, TouchStick};
pub use trail::Trail;
pub use tree::{Children, Each, Id, Node, Retained};
#[cfg(feature = "ui")]
pub use ui::{
    Answered, Button, Dialog, Edited, List, Panel, Plate, ProgressBar, Slid, Slider, Submitted, TextField, Theme,
    Toggle, Toggled, Widget,
};
#[cfg(feature = "ui")]
pub use ui::{Chosen, DropDown, Hotspot, TabPage, Tabs};
#[cfg(feature = "ui")]
pub use ui::{DragAimed, DragEnded, DragOver, DragStarted, Draggable, DropTarget, Dropped};
#[cfg(feature = "ui")]
pub use ui::{Element, Flow, FocusChanged, Intent, Role, Value, WidgetBase, WidgetInfo};
#[cfg(feature = "ui")]
pub use ui::{PageTurned, ScrollView, Scrolled, VirtualList};
pub use visual::{Camera, Label, Mesh, NodeBuilder, Paint, Path, Progress, Shape, Sprite, SpriteMode, WithState};
#[cfg(feature = "audio")]
pub use {
    audio::{Bus, Music, Sound, Voice},
    director::play,
};
#[cfg(feature = "tiled")]
pub use {
    tile_map::{TileLayer, TileMap},
    tiled::{Tile, TiledMap},
};
#[cfg(feature = "ui")]
pub use {
    ui::TextArea,
    visual::{CaretMove, TextEditor},
};

/// Everything but [`math`], for `use proscenium::prelude::*`. A game's own names take precedence over these.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::*;

    #[expect(hidden_glob_reexports, reason = "it would clash with a `math` that a game imports by another glob")]
    mod math {}
}

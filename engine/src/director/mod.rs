//! The Director: the one context that every callback is given. Its methods are thin doors to the
//! parts below it, a file for each topic; `frame.rs` is the loop.

mod actions;
mod animating;
mod animation_pass;
mod behavior;
mod cameras;
#[cfg(feature = "replay")]
mod check;
mod clipboard;
mod contents;
mod debug;
mod describe;
#[cfg(all(feature = "replay", not(web)))]
mod detail;
mod devices;
#[cfg(any(feature = "replay", feature = "ui"))]
pub(crate) mod edits;
mod events;
mod frame;
mod frame_hooks;
mod globals;
#[cfg(travel)]
mod halting;
mod hash;
mod input;
mod labels;
mod lifecycle;
mod lights;
mod loading;
mod nodes;
mod pointers;
mod polling;
mod queries;
mod queue;
mod random;
mod render;
#[cfg(feature = "replay")]
mod replaying;
mod routing;
#[cfg(feature = "saves")]
mod saving;
mod scenes;
mod schedule;
mod scheduler_pass;
#[cfg(travel)]
mod seeking;
#[cfg(feature = "audio")]
mod sound;
mod space;
mod stats;
mod styles;
mod switch;
mod task;
mod tasks;
mod time;
mod tokens;
pub(crate) mod verbs;
mod watching;
mod window;

pub use animating::Animated;
pub use behavior::{Behavior, Outcome};
pub use frame_hooks::Moment;
pub use nodes::IntoNode;
pub use queries::Found;
pub use random::Random;
pub use schedule::Poster;
#[cfg(travel)]
pub(crate) use seeking::Restart;
#[cfg(feature = "audio")]
pub use sound::play;
pub use task::{Task, Wait};
pub use tokens::{Token, TokenKind};
pub(crate) use window::WindowSettings;
pub use window::{Cursor, FrameRate};

use crate::action::Actions;
use crate::animator::{Animator, Sample};
use crate::asset::{Asset, Assets, Files};
use crate::base::{Error, Result};
use crate::draw::Resources;
use crate::event::Listeners;
use crate::input::Input;
use crate::output::Output;
use crate::routing::Router;
use crate::scheduler::{Mailbox, Timers, Updates};
use crate::task::Tasks;
use crate::tree::{Id, Node, Tree};
use std::any::Any;

type Callback = Box<dyn FnMut(&mut Director)>;
type Listener = Box<dyn FnMut(&mut Director, &dyn Any)>;
type Posted = Box<dyn FnOnce(&mut Director) + Send>;

/// The game: its nodes, scenes, timers, actions, events and input. Every callback is given one.
///
/// [`App::run`](crate::App::run) makes one and steps it in a window. A test makes its own, which
/// needs neither a window nor a GPU:
///
/// ```
/// # use proscenium::prelude::*;
/// struct Level;
/// impl Behavior for Level {}
///
/// let mut d = Director::new();
/// let level = d.run_scene(|_, _| Ok(Level))?;
/// d.step(0.1)?;
/// let ship = d.add(level, Node::group());
/// d.run(ship, move_by(0.2, [100.0, 0.0]));
/// for _ in 0..3 {
///     d.step(0.1)?;
/// }
/// assert_eq!(d[ship].position.x, 100.0);
/// # Ok::<(), Error>(())
/// ```
///
/// `d[id]` is a node's [`Node`], and panics once the node has been freed. Every other method does
/// nothing, or gives `None`, for a node that has been removed.
///
/// | Topic | Its methods |
/// |---|---|
/// | The game | [Starting, and assets](#starting-and-assets), [the frame](#the-frame), [scenes](#scenes), [game-wide state](#game-wide-state), [random numbers](#random-numbers), [loading in the background](#loading-in-the-background), [saves](#saves) |
/// | The tree | [Nodes](#nodes), [visuals and states](#visuals-and-states), [reaching another node](#reaching-another-node), [where nodes are](#where-nodes-are), [queries](#queries), [physics](#physics) |
/// | Change over time | [Time](#time), [updates and timers](#updates-and-timers), [actions](#actions), [named animations](#named-animations), [tasks](#tasks), [frame hooks](#frame-hooks), [tokens](#tokens), [pausing nodes](#pausing-nodes) |
/// | The player | [Input](#input), [polled input](#polled-input), [events](#events), [pointers](#pointers), [widgets](#widgets), [focus](#focus), [the clipboard](#the-clipboard), [sound](#sound), [the window](#the-window), [displays and gamepads](#displays-and-gamepads) |
/// | Drawing | [The picture](#the-picture), [the screen and cameras](#the-screen-and-cameras), [how nodes are drawn](#how-nodes-are-drawn) |
/// | Tools | [Debug drawing](#debug-drawing), [stats](#stats), [the state hash](#the-state-hash) |
pub struct Director {
    pub(crate) tree: Tree,
    pub(crate) resources: Resources,
    pub(crate) assets: Assets,
    pub(crate) loader: loading::Loader,
    notification: Id,
    scenes: scenes::Scenes,
    queue: queue::Queue,
    hooks: behavior::Hooks,
    image_changes: crate::visual::KnownChanges,
    time: time::Time,
    /// Fixed, ordinary and late.
    updates: [Updates<Callback>; 3],
    timers: Timers<Callback>,
    actions: Actions,
    tasks: Tasks,
    animator: Animator<Box<dyn Animated>>,
    /// A buffer for showing animations.
    samples: Vec<Sample>,
    /// Made for the first task.
    dock: Option<std::rc::Rc<task::Dock>>,
    mailbox: Mailbox<Posted>,
    listeners: Listeners<Listener>,
    dispatch: events::Dispatch,
    input: Input,
    intake: input::Intake,
    router: Router,
    random: std::cell::Cell<oorandom::Rand64>,
    pub(crate) window: WindowSettings,
    devices: devices::Devices,
    pub(crate) output: Output,
    spares: queries::Spares,
    globals: globals::Globals,
    frame_hooks: frame_hooks::FrameHooks,
    pub(crate) clipboard: clipboard::Clipboard,
    /// The tags that the system asks for, best first.
    #[cfg_attr(not(feature = "languages"), allow(dead_code, reason = "only translations read it"))]
    pub(crate) system_languages: Vec<String>,
    /// Delivers a screen reader's events, which concern a layer above this.
    #[cfg(feature = "screen-reader")]
    pub(crate) hear_reader: fn(&mut Director, crate::input::InputEvent),
    #[cfg(feature = "audio")]
    pub(crate) audio: crate::audio::Audio,
    #[cfg(feature = "saves")]
    pub(crate) saves: crate::save::Saves,
    #[cfg(feature = "replay")]
    pub(crate) tape: std::cell::RefCell<crate::replay::Tape>,
    /// A buffer for a recording's check.
    #[cfg(feature = "replay")]
    marks: Vec<u64>,
    #[cfg(all(feature = "replay", not(web)))]
    pub(crate) detail: detail::Detail,
    /// The frame's steps for a tape. They are pointers, so that a page that can have none is linked without them.
    #[cfg(feature = "replay")]
    replay_input: fn(&mut Director) -> f32,
    #[cfg(feature = "replay")]
    check_state: fn(&mut Director, f32),
    host: crate::base::HostKind,
    /// Reloads the files that have changed, for a game that stands still. Hot reload is a layer above this.
    #[cfg(travel)]
    pub(crate) look_at_files: fn(&mut Director),
    /// A buffer for the pool's drain.
    released: Vec<u32>,
    life: frame::Life,
    error: Option<Error>,
}

/// # Starting, and assets
impl Director {
    /// A Director with no window and no scene, a screen of 800 by 600, and the seed 0.
    pub fn new() -> Self {
        let mut tree = Tree::default();
        tree.set_fill(crate::visual::Sprite::filling);
        let notification = tree.create(Node::default());
        tree.in_order().stage_root(notification.index(), u64::MAX - 1);
        let mut director = Self {
            tree,
            resources: Resources::default(),
            assets: Assets::default(),
            loader: Default::default(),
            notification,
            scenes: Default::default(),
            queue: Default::default(),
            hooks: Default::default(),
            image_changes: Default::default(),
            time: Default::default(),
            updates: Default::default(),
            timers: Timers::default(),
            actions: Actions::default(),
            tasks: Tasks::default(),
            animator: Animator::default(),
            samples: Vec::new(),
            dock: None,
            mailbox: Mailbox::default(),
            listeners: Listeners::default(),
            dispatch: Default::default(),
            input: Input::default(),
            intake: Default::default(),
            router: Default::default(),
            random: oorandom::Rand64::new(0).into(),
            window: WindowSettings::default(),
            devices: Default::default(),
            output: Default::default(),
            spares: Default::default(),
            globals: Default::default(),
            frame_hooks: Default::default(),
            clipboard: Default::default(),
            system_languages: Vec::new(),
            #[cfg(feature = "screen-reader")]
            hear_reader: |_, _| {},
            #[cfg(feature = "audio")]
            audio: Default::default(),
            #[cfg(feature = "saves")]
            saves: crate::save::Saves::memory(),
            #[cfg(feature = "replay")]
            tape: Default::default(),
            #[cfg(feature = "replay")]
            marks: Vec::new(),
            #[cfg(all(feature = "replay", not(web)))]
            detail: Default::default(),
            #[cfg(feature = "replay")]
            replay_input: |_| 0.0,
            #[cfg(feature = "replay")]
            check_state: |_, _| {},
            host: crate::base::HostKind::HERE,
            #[cfg(travel)]
            look_at_files: |_| {},
            released: Vec::new(),
            life: Default::default(),
            error: None,
        };
        director.set_real_time(notification, true);
        director.enter(notification.index());
        director.finish_entering(notification.index());
        director
    }

    /// The node that outlives scenes and is drawn over them. It runs on real time.
    pub fn notification_node(&self) -> Id {
        self.notification
    }

    /// Loads an [`Image`](crate::Image), a [`Font`](crate::Font) or any other [`Asset`]. Loads are
    /// cached, and what nothing has used for ten to twenty seconds is let go.
    pub fn load<A: Asset>(&self, path: &str) -> Result<A> {
        let loaded = self.assets.load(path);
        #[cfg(feature = "replay")]
        self.pass_error(crate::base::short_type_name(std::any::type_name::<A>()), path, loaded.as_ref().err())?;
        loaded
    }

    /// The layers below are handed the Director as `dyn Any`, and hand it back so.
    pub(crate) fn from_any(context: &mut dyn Any) -> &mut Self {
        context.downcast_mut().expect("the context is always a Director")
    }

    /// Changes where assets are loaded from.
    pub fn set_files(&mut self, files: Files) {
        let asked = self.assets.asked.clone();
        self.assets = Assets::new(files);
        self.assets.asked = asked;
    }
}

impl Default for Director {
    fn default() -> Self {
        Self::new()
    }
}

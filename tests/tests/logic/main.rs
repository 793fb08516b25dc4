//! Tests through the public API that need neither a window nor a GPU.

mod access;
mod action_properties;
mod actions;
mod allocations;
mod animations;
mod aseprite;
mod assets;
mod audio;
mod batching;
mod black_box;
mod cameras;
mod curves;
mod devices;
mod draw_lists;
mod editing;
mod events;
mod extending;
mod formats;
mod frame;
mod fuzzed;
mod gestures;
mod growth;
// Only Windows lets one program lock another out of a file.
#[cfg(windows)]
mod held_saves;
mod input;
mod inspector;
mod languages;
mod layers;
mod layout;
mod ldtk;
mod lights;
mod lua;
mod lua_actions;
mod lua_animation;
mod lua_calls;
mod lua_drawing;
mod lua_extremes;
mod lua_game;
mod lua_input;
mod lua_interface_abuse;
mod lua_limits;
mod lua_manual;
mod lua_mistakes;
mod lua_particles;
mod lua_platformer;
mod lua_playing;
mod lua_reloading;
mod lua_sound;
mod lua_storage;
mod lua_text;
mod lua_ui;
mod lua_waiting;
mod lua_world;
mod map_layers;
mod map_model;
mod maps;
mod materials;
mod mixing;
mod model;
mod more_widgets;
mod named_animations;
mod particles;
mod paths;
mod physics;
mod platforms;
mod pointers;
mod queries;
mod quirks;
mod readers;
mod recordings;
mod replays;
mod rich_text;
mod save_lists;
mod save_types;
mod saves;
mod scenes;
mod scheduler;
mod script_tests;
mod scrolling;
mod shader_languages;
mod shader_limits;
mod skeletons;
mod soak;
mod sound_files;
mod swarms;
mod task_timing;
mod tasks;
mod terrain;
mod tester;
mod text;
mod trails;
mod travel;
mod tree;
mod tutorial;
mod ui;
mod widgets;

// Examples with tests of their own. Cargo would not build them as programs if it ran those tests itself.
#[allow(dead_code, reason = "nothing calls its `main`")]
#[path = "../../../engine/examples/adventure/main.rs"]
mod adventure;
#[allow(dead_code, reason = "nothing calls its `main`")]
#[path = "../../../engine/examples/cards/main.rs"]
mod cards;
#[allow(dead_code, reason = "nothing calls its `main`")]
#[path = "../../../engine/examples/cutscene.rs"]
mod cutscene;
mod unpainted;

use proscenium::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

struct Empty;
impl Behavior for Empty {}

/// A Director with a running scene, and no limit on dt.
fn game() -> (Director, Id) {
    let mut d = Director::new();
    d.set_max_dt(f32::INFINITY);
    let scene = d.run_scene(|_, _| Ok(Empty)).unwrap();
    d.step(0.25).unwrap();
    (d, scene.untyped())
}

/// As `game`, with a node in the scene and a log.
fn game_with_node() -> (Director, Id, Log) {
    let (mut d, scene) = game();
    let node = d.add(scene, Node::group());
    (d, node, Log::default())
}

/// A game under test, and its scene.
fn tested(app: App) -> (Tester, Id) {
    let game = app.test(|_, _| Ok(())).unwrap();
    let scene = game.scene().unwrap();
    (game, scene)
}

#[track_caller]
fn assert_fails<T>(result: Result<T>, parts: &[&str]) {
    let message = result.err().expect("it should have failed").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

fn steps(d: &mut Director, count: usize, dt: f32) {
    (0..count).for_each(|_| d.step(dt).unwrap());
}

fn white(side: u32) -> Image {
    Image::new(Pixels::from_fn(side, side, |_, _| Color::WHITE).unwrap())
}

fn tap(d: &mut Director, key: Key) {
    d.feed(InputEvent::KeyDown(key));
    d.feed(InputEvent::KeyUp(key));
}

fn click(d: &mut Director, at: impl Into<Vec2>) {
    d.feed(InputEvent::MouseMove(at.into()));
    d.feed(InputEvent::MouseDown(MouseButton::Left));
    d.feed(InputEvent::MouseUp(MouseButton::Left));
}

#[track_caller]
fn assert_near(got: Vec2, wanted: impl Into<Vec2>) {
    let wanted = wanted.into();
    assert!(got.abs_diff_eq(wanted, 1e-3), "got {got}, wanted {wanted}");
}

/// Runs the body of the test of this name in a process of its own, where no other test has set the one logger.
fn alone(name: &str, body: impl FnOnce() -> Result<()>) -> Result<()> {
    if std::env::var_os("TEST_IS_ALONE").is_some() {
        return body();
    }
    let output = std::process::Command::new(std::env::current_exe()?)
        .args(["--exact", name])
        .env("TEST_IS_ALONE", "1")
        .output()?;
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
    Ok(())
}

/// The warnings that `work` logs on this thread, in a test that runs [`alone`].
fn warnings(work: impl FnOnce() -> Result<()>) -> Result<Vec<String>> {
    thread_local!(static LINES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });
    struct Keeper;
    impl log::Log for Keeper {
        fn enabled(&self, _: &log::Metadata) -> bool {
            true
        }
        fn log(&self, record: &log::Record) {
            _ = LINES.try_with(|lines| lines.borrow_mut().push(record.args().to_string()));
        }
        fn flush(&self) {}
    }
    // Only the first call sets it.
    _ = log::set_logger(&Keeper);
    log::set_max_level(log::LevelFilter::Warn);
    LINES.take();
    work().map(|()| LINES.take())
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

#[derive(Clone, Default)]
struct Log(Rc<RefCell<Vec<String>>>);

impl Log {
    fn push(&self, entry: impl ToString) {
        self.0.borrow_mut().push(entry.to_string());
    }

    /// What was logged since the last time, joined by spaces.
    fn take(&self) -> String {
        self.0.take().join(" ")
    }

    /// What each of `count` frames logs, joined by bars.
    fn frames(&self, d: &mut Director, count: usize, dt: f32) -> String {
        let frame = |_| {
            d.step(dt).unwrap();
            self.take()
        };
        (0..count).map(frame).collect::<Vec<_>>().join("|")
    }

    fn timer(&self, entry: &'static str) -> impl Fn(&mut (), &mut Director) + use<> {
        let log = self.clone();
        move |_, _| log.push(entry)
    }

    fn update(&self, entry: &'static str) -> impl Fn(&mut (), &mut Director, f32) + use<> {
        let log = self.clone();
        move |_, _, _| log.push(entry)
    }

    fn listener<E>(&self, entry: &'static str) -> impl Fn(&mut (), &mut Director, &E) + use<E> {
        let log = self.clone();
        move |_, _, _| log.push(entry)
    }

    /// Has `node` log what `describe` makes of each `E`.
    fn hear<E: 'static>(&self, d: &mut Director, node: Id, describe: impl Fn(&E) -> String + 'static) -> Token {
        let log = self.clone();
        d.listen(node, move |_, _, event: &E| log.push(describe(event)))
    }

    fn hooks(&self, name: &'static str) -> Hooked {
        Hooked(name, self.clone())
    }

    fn scene(&self, name: &'static str) -> impl FnOnce(&mut Director, Id<Hooked>) -> Result<Hooked> + use<> {
        let hooked = self.hooks(name);
        move |_, _| Ok(hooked)
    }
}

/// Logs its hooks: `+name` and `-name` for enter and exit, `name)` and `(name` for a transition's end and start.
struct Hooked(&'static str, Log);

impl Behavior for Hooked {
    fn on_enter(&mut self, _: &mut Director) -> Result<()> {
        self.1.push(format!("+{}", self.0));
        Ok(())
    }

    fn on_enter_finished(&mut self, _: &mut Director) -> Result<()> {
        self.1.push(format!("{})", self.0));
        Ok(())
    }

    fn on_exit_started(&mut self, _: &mut Director) -> Result<()> {
        self.1.push(format!("({}", self.0));
        Ok(())
    }

    fn on_exit(&mut self, _: &mut Director) -> Result<()> {
        self.1.push(format!("-{}", self.0));
        Ok(())
    }
}

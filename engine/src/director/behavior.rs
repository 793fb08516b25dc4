//! A game's own state on a node, and what its callbacks may return.

use super::Director;
use crate::base::Result;
use crate::drawable::Owner;
use crate::tree::Id;

/// A game's own state on a node. The node's callbacks are lent it as `&mut self`.
///
/// Hooks run on parents before children. Every `on_enter` is followed by exactly one `on_exit`.
///
/// ```
/// # use proscenium::prelude::*;
/// struct Bomb { fuse: u32 }
/// impl Behavior for Bomb {}
///
/// fn plant(d: &mut Director, scene: Id) {
///     let bomb = d.add(scene, Shape::circle(8.0).with(Bomb { fuse: 3 }));
///     d.schedule(bomb, Timer::every(1.0), move |state, d| {
///         state.fuse -= 1;
///         if state.fuse == 0 { d.remove(bomb) }
///     });
/// }
/// ```
pub trait Behavior: Sized + 'static {
    /// Called when the node's scene has begun to run, or the node has been added to one that is running.
    fn on_enter(&mut self, d: &mut Director) -> Result<()> {
        d.note_empty_hook::<Self>(Hook::Enter)
    }

    /// Called when the transition that brought the node's scene in is over. Without one, this follows `on_enter` at
    /// once.
    fn on_enter_finished(&mut self, d: &mut Director) -> Result<()> {
        d.note_empty_hook::<Self>(Hook::EnterFinished)
    }

    /// Called when the transition that takes the node's scene out has begun. Without one, `on_exit` follows at once.
    fn on_exit_started(&mut self, d: &mut Director) -> Result<()> {
        d.note_empty_hook::<Self>(Hook::ExitStarted)
    }

    /// Called when the node stops running: it was removed or detached, its scene was covered or replaced, or the game
    /// ended.
    fn on_exit(&mut self, d: &mut Director) -> Result<()> {
        d.note_empty_hook::<Self>(Hook::Exit)
    }
}

/// No state, for a scene that keeps all it needs in its closures.
impl Behavior for () {}

impl<B: Behavior> Owner for B {
    type State = B;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hook {
    Enter,
    EnterFinished,
    ExitStarted,
    Exit,
}

/// Calls a hook of one type of behavior, and that type's name.
pub(super) type HookCaller = (fn(&mut Director, Id, Hook), &'static str);

/// What is known of the hooks of each type of state, by its column.
#[derive(Default)]
pub(super) struct Hooks(Vec<Option<(HookCaller, u8)>>);

impl Hooks {
    /// A bit for each hook, which is set once that has turned out to be the default.
    const ALL_EMPTY: u8 = 0b1111;

    pub fn learn<B: Behavior>(&mut self, column: u32) {
        self.0.resize(self.0.len().max(column as usize + 1), None);
        self.0[column as usize].get_or_insert((hook_caller::<B>(), 0));
    }

    pub fn caller(&self, column: u32) -> Option<HookCaller> {
        Some(self.0.get(column as usize)?.as_ref()?.0)
    }

    /// Whether any of a type's hooks may do something.
    pub fn may_act(&self, column: u32) -> bool {
        self.0[column as usize].is_some_and(|(_, empty)| empty != Self::ALL_EMPTY)
    }
}

impl Director {
    /// The body of each default hook. Once all four of a type have run it, they are no longer called.
    fn note_empty_hook<B: Behavior>(&mut self, hook: Hook) -> Result<()> {
        let known = self.tree.column_of::<B>().and_then(|column| self.hooks.0.get_mut(column as usize)?.as_mut());
        if let Some((_, empty)) = known {
            *empty |= 1 << hook as u8;
        }
        Ok(())
    }
}

fn hook_caller<B: Behavior>() -> HookCaller {
    let call = |d: &mut Director, id: Id, hook: Hook| {
        d.lend_anyway(id.typed::<B>(), |state, d| match hook {
            Hook::Enter => state.on_enter(d),
            Hook::EnterFinished => state.on_enter_finished(d),
            Hook::ExitStarted => state.on_exit_started(d),
            Hook::Exit => state.on_exit(d),
        });
    };
    (call, std::any::type_name::<B>())
}

/// What a callback may return: `()`, or a `Result<()>` whose error ends the game.
pub trait Outcome: sealed::Sealed {}

impl<T: sealed::Sealed> Outcome for T {}

pub(super) mod sealed {
    use crate::base::Result;

    pub trait Sealed {
        fn into_result(self) -> Result<()>;
    }

    impl Sealed for () {
        fn into_result(self) -> Result<()> {
            Ok(())
        }
    }

    impl Sealed for Result<()> {
        fn into_result(self) -> Result<()> {
            self
        }
    }

    /// Names `!`, which a closure that only panics returns.
    pub trait Returns {
        type Value;
    }

    impl<T> Returns for fn() -> T {
        type Value = T;
    }

    impl Sealed for <fn() -> ! as Returns>::Value {
        fn into_result(self) -> Result<()> {
            self
        }
    }
}

//! The stack of scenes, and the end of the game.

use crate::script::Script;
use crate::script::bind::*;
use crate::{Color, Director, HostKind, Id, Image, Result, Side, Transition};
use mlua::Value;

object!(Transition);
choice!(HostKind { Desktop, Phone, Browser });
choice!(Side { Left, Right, Top, Bottom });

fn new(script: &str, argument: Option<Value>) -> impl FnOnce(&mut Director, Id<Script>) -> Result<Script> {
    move |d, me| Script::make(d, me, script, argument.unwrap_or_default())
}

pub(super) fn declare(api: &mut Api) {
    bind!(api, Director as d {
        fn run_scene(script: &str, argument: Option<Value>) -> Id<Script> = d.run_scene(new(script, argument))?;
        fn replace_scene(script: &str, argument: Option<Value>) -> Id<Script> = d.replace_scene(new(script, argument))?;
        fn push_scene(script: &str, argument: Option<Value>) -> Id<Script> = d.push_scene(new(script, argument))?;
        fn pop_scene();
        fn pop_to_root_scene();
        fn pop_to_level(level: usize);
        fn scene() -> Option<Id>;
        fn scenes() -> Vec<Id> = d.scenes().to_vec();
        fn show_scene_beneath(scene: Id);
        fn transition(transition: Transition);
        fn masked_transition(transition: Transition, mask: &Image);
        fn in_transition() -> bool;
        fn end_() = d.end();
        fn is_replaying() -> bool;
        fn host() -> HostKind;
    });
    #[cfg(black_box)]
    bind!(api, Director as d {
        fn save_black_box();
    });
    bind!(api, Transition {
        fn fade(seconds: f32, color: Color) -> Self;
        fn cross_fade(seconds: f32) -> Self;
        fn dissolve(seconds: f32) -> Self;
        fn zoom(seconds: f32) -> Self;
        fn move_in(seconds: f32, side: Side) -> Self;
        fn slide(seconds: f32, side: Side) -> Self;
        fn wipe(seconds: f32, side: Side) -> Self;
    });
}

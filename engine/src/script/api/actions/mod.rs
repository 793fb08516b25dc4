//! Actions: the verbs, the ways to join them, and running them.

mod ease;
mod size;
mod tweens;

pub(super) use tweens::{Mixed, call_on_node};

use crate::script::bind::*;
use crate::*;

pub(super) fn declare(api: &mut Api) {
    ease::declare(api);
    tweens::declare(api);
    changes(api);
    curves(api);
    combinators(api);
    running(api);
}

fn changes(api: &mut Api) {
    bind!(api, Globals {
        fn move_to(seconds: f32, position: Spot) -> Action;
        fn move_by(seconds: f32, offset: Spot) -> Action;
        fn scale_to(seconds: f32, scale: Pair) -> Action = scale_to(seconds, scale.0);
        fn scale_by(seconds: f32, factor: Pair) -> Action = scale_by(seconds, factor.0);
        fn rotate_to(seconds: f32, angle: f32) -> Action;
        fn rotate_by(seconds: f32, angle: f32) -> Action;
        fn skew_to(seconds: f32, angles: Vec2) -> Action;
        fn skew_by(seconds: f32, angles: Vec2) -> Action;
        fn fade_to(seconds: f32, opacity: f32) -> Action;
        fn fade_by(seconds: f32, change: f32) -> Action;
        fn fade_in(seconds: f32) -> Action;
        fn fade_out(seconds: f32) -> Action;
        fn tint_to(seconds: f32, color: Color) -> Action;
        /// Adds `{red, green, blue}` to the colour. Each is from -1 to 1.
        fn tint_by(seconds: f32, change: [f32; 3]) -> Action;
        fn blink(seconds: f32, times: u32) -> Action;
        /// Does nothing for `seconds`.
        fn delay(seconds: f32) -> Action;
        fn place(position: Spot) -> Action;
        fn animate(animation: &Animation) -> Action;
        fn show() -> Action;
        fn hide() -> Action;
        fn toggle_visibility() -> Action;
        fn remove_self() -> Action;
    });
}

fn curves(api: &mut Api) {
    bind!(api, Globals {
        fn jump_to(seconds: f32, position: Spot, height: f32, jumps: u32) -> Action;
        fn jump_by(seconds: f32, offset: Spot, height: f32, jumps: u32) -> Action;
        fn bezier_to(seconds: f32, points: [Vec2; 3]) -> Action;
        fn bezier_by(seconds: f32, points: [Vec2; 3]) -> Action;
        fn spline_to(seconds: f32, points: Vec<Vec2>, tension: f32) -> Action;
        fn spline_by(seconds: f32, points: Vec<Vec2>, tension: f32) -> Action;
        fn catmull_rom_to(seconds: f32, points: Vec<Vec2>) -> Action;
        fn catmull_rom_by(seconds: f32, points: Vec<Vec2>) -> Action;
    });
}

fn combinators(api: &mut Api) {
    bind!(api, Globals {
        fn sequence(actions: Vec<Action>) -> Action;
        fn together(actions: Vec<Action>) -> Action;
    });
    bind!(api, Action {
        fn then_(this: Self, next: Self) -> Self = this.then(next);
        fn with(this: Self, other: Self) -> Self;
        fn times(this: Self, laps: u32) -> Self;
        fn forever(this: Self) -> Self;
        fn speed(this: Self, speed: f32) -> Self;
        fn on(this: Self, target: Id) -> Self;
        fn ease(this: Self, ease: Ease) -> Self;
        fn reverse(this: &Self) -> Result<Self>;
        fn reversed_time(this: &Self) -> Result<Self>;
        fn duration(this: &Self) -> f32;
    });
}

fn set_speed(d: &mut Director, action: Token, speed: f32) -> Fallible<()> {
    if action.kind() != TokenKind::Action {
        return Err(format!("`set_speed` takes what `d:run` gave, and this token's kind is {:?}", action.kind()).into());
    }
    d.set_speed(action, speed);
    Ok(())
}

fn running(api: &mut Api) {
    bind!(api, Director as d {
        fn run(node: Id, action: Action) -> Token = size::run(d, node, None, action)?;
        fn run_tagged(node: Id, tag: String, action: Action) -> Token = size::run(d, node, Some(tag), action)?;
        fn tagged(node: Id, tag: &str) -> Option<Token>;
        fn stop_tagged(node: Id, tag: &str);
        fn stop_actions(node: Id);
        fn action_count(node: Id) -> usize;
        fn set_speed(action: Token, speed: f32) = set_speed(d, action, speed)?;
    });
}

//! Each transition in turn.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Transitions").frame_rate(FrameRate::Display).run(|d, me| page(d, me, 0))
}

fn page(d: &mut Director, me: Id<()>, number: usize) -> Result<()> {
    let pages = [
        ("slide", 0x6647a8, Transition::slide(1.0, Side::Right)),
        ("cross_fade", 0x2f93c9, Transition::cross_fade(1.0)),
        ("move_in", 0x3a8f5a, Transition::move_in(1.0, Side::Top)),
        ("zoom", 0x9e2a45, Transition::zoom(1.0)),
        ("dissolve", 0x2a7f80, Transition::dissolve(1.0)),
        ("wipe", 0x9a6a1e, Transition::wipe(1.0, Side::Left)),
        ("fade", 0x6b4a3f, Transition::fade(1.0, Color::WHITE)),
    ];
    let (name, color, transition) = pages[number % pages.len()];
    d.add(me, Shape::rect(d.screen().size()).color(Color::hex(color)).at(d.screen().center()));
    d.add(me, Label::new(format!("Next: {name}")).font_size(64.0).at(d.screen().center()));
    d.schedule(me, Timer::once(1.8), move |_, d| {
        d.transition(transition);
        d.replace_scene(|d, me| page(d, me, number + 1)).map(drop)
    });
    Ok(())
}

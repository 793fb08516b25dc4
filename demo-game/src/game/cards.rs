//! The choice of an upgrade at each level.

use super::art::{Art, GOLD, ICE, PALE};
use super::layout;
use super::menus::curtain;
use super::play::Play;
use super::upgrades::{About, Levels, Upgrade};
use proscenium::prelude::*;

/// For how many seconds a press is taken to be meant for the game that the cards have just covered.
const DEAF: f32 = 0.6;

struct Choice;
impl Behavior for Choice {}

/// Keeps presses from the cards until the player has had time to see them, and then gives the `first` the focus.
fn wait_for_the_player(d: &mut Director, scene: Id<Choice>, row: Id<Panel>, first: Id<Button>) {
    // A pointer that lands on this is no click on a card, however long it is held.
    let shield = d.add(scene, Node::group().anchor([0.0, 0.0]).z(1));
    layout::keep(d, shield, move |d| d[shield].size = d.screen().size());
    d.listen_to(shield, shield, |_, _, _: &Pointer| {});
    let presses = d.listen(shield, |_, d, _: &ButtonDown| d.stop_propagation());
    // An arrow that is still held would run the focus along the cards.
    let repeats = d.listen(scene, |_, d, _: &KeyRepeat| d.stop_propagation());
    for listener in [presses, repeats] {
        d.set_priority(listener, -2);
    }
    d.schedule(scene, Timer::every(DEAF).times(1), move |_, d| {
        d.remove(shield);
        d.run(row, fade_in(0.08));
        d.focus(first);
    });
}

/// Offers up to three upgrades, the first of them a weapon while one can still grow.
pub fn offer(d: &mut Director, play: Id<Play>, levels: Levels) -> Result<()> {
    let mut open: Vec<Upgrade> =
        Upgrade::ALL.into_iter().filter(|&upgrade| levels[upgrade] < upgrade.about().highest_level).collect();
    if open.is_empty() {
        return Ok(());
    }
    let art = d.load::<Art>("")?;
    let scene = d.push_scene(|_, _| Ok(Choice))?;
    // The game may be in slow motion.
    d.set_real_time(scene, true);
    curtain(d, scene);
    let column = d.add(scene, Panel::column().gap(12.0).pin([0.5, 0.55]));
    layout::shrink_to_fit(d, column, vec2(428.0, 200.0));
    d.add(column, art.text("The light grows", 3).color(GOLD));
    let row = d.add(column, Panel::row().gap(10.0).opacity(0.6));
    let weapons = open.iter().filter(|&&upgrade| upgrade as usize <= Upgrade::Lightning as usize).count();
    for place in 0..open.len().min(3) {
        let upgrade = open.remove(d.random(0..if place == 0 && weapons > 0 { weapons } else { open.len() }));
        let level = levels[upgrade];
        let About { icon, first, next, .. } = upgrade.about();
        let card = d.add(row, Button::new("").size([132.0, 136.0]).name(format!("choice {place}")));
        let picture = d.add(card, art.sprite(icon)?.scale(3.0).at([0.0, 36.0]));
        d.run(picture, art.cycle(icon)?);
        d.add(card, art.text(format_args!("{upgrade:?}"), 2).at([0.0, -2.0]));
        d.add(
            card,
            if level == 0 {
                art.text("New!", 1).color(GOLD)
            } else {
                art.text(format_args!("Level {}", level + 1), 1).color(ICE)
            }
            .at([0.0, -19.0]),
        );
        d.add(card, art.text(if level == 0 { first } else { next }, 1).color(PALE).wrap(120.0).at([0.0, -44.0]));
        d.on_click(card, scene, move |_, d| {
            d.send(play, move |play, d| play.gain(d, upgrade));
            d.pop_scene();
        });
        d[card].scale.y = 0.0;
        d.run(card, delay(place as f32 * 0.06).then(scale_to(0.25, 1.0).ease(Ease::BackOut)));
        if place == 0 {
            wait_for_the_player(d, scene, row, card);
        }
    }
    super::music::play_sting(d, super::music::LEVEL)?;
    Ok(())
}

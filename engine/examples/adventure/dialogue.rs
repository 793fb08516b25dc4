//! A box in which a line is typed out, and a choice is made. Nothing else takes input while it is open.

use proscenium::prelude::*;

/// Types out a line of markup, and returns which of `choices` the player answers with.
pub async fn ask<T: Owner>(co: &Task<T>, scene: Id, line: &str, choices: &[&str]) -> usize {
    let (panel, label, row) = co.with(|_, d| {
        let panel = d.add(scene, Panel::new().pin([0.5, 0.0]).cover([1.0, 0.0]).base(|base| base.modal = true));
        let label = d.add(panel, Label::markup(&Markup::new(line)).wrap(380.0));
        d.follow_theme(label);
        (panel, label, d.add(panel, Panel::row().align(Align::Right)))
    });
    let (typing, skip) = co.with(|_, d| (d.typewriter(label, 40.0), d.add(row, Button::new("...").focused())));
    co.either(co.run(label, typing), co.click(skip)).await;
    let buttons: Vec<_> = co.with(|_, d| {
        d.set_revealed(label, None);
        d.remove(skip);
        let buttons: Vec<_> = choices.iter().map(|choice| d.add(row, Button::new(choice))).collect();
        if let Some(&first) = buttons.first() {
            d.focus(first);
        }
        buttons
    });
    let chosen = co.first(buttons.iter().map(|&button| co.click(button))).await;
    co.with(|_, d| d.remove(panel));
    chosen.map_or(0, |(index, _)| index)
}

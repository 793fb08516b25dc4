//! The hero's bag. Things are dragged from slot to slot, and a potion onto the hero to drink it.

use super::figure;
use super::hero::Hero;
use super::quest::{Item, Quest};
use proscenium::prelude::*;

const SLOT: [f32; 2] = [28.0, 28.0];

/// What is dragged: the thing in one slot of the bag.
#[derive(Clone, Copy)]
struct Held {
    slot: usize,
    item: Item,
}

/// Opens the bag over the room, which waits meanwhile.
pub fn open(d: &mut Director, hero: Id<Hero>) -> Result<()> {
    let bag = d.push_scene(|_, _| Ok(()))?;
    d.show_scene_beneath(bag);
    let panel = d.add(bag, Panel::new().pin([0.5, 0.5]));
    let row = d.add(panel, Panel::row());
    let portrait = d.add(row, figure(d, "keeper")?.anchor([0.5, 0.5]).scale(3.0));
    d.set_drop_target(portrait, DropTarget::new(|_, held: &Held| held.item == Item::Potion).name("Drink"));
    d.listen_to(portrait, bag, move |_, d, drop: &Dropped<Held>| {
        d.remove(drop.source);
        d.send(hero, Hero::heal);
        Quest::change(d, |quest| quest.bag[drop.item.slot] = None)
    });

    let grid = d.add(row, Panel::grid(3));
    for (slot, item) in d.global::<Quest>().bag.into_iter().enumerate() {
        let place = d.add(grid, Panel::new().size(SLOT).padding(5.0)).untyped();
        d.set_drop_target(place, DropTarget::new(move |d, _: &Held| d.global::<Quest>().bag[slot].is_none()));
        d.listen_to(place, bag, move |_, d, drop: &Dropped<Held>| {
            d.attach(place, drop.source)?;
            d.set_draggable(drop.source, Draggable::new(Held { slot, ..drop.item }));
            Quest::change(d, |quest| quest.bag.swap(slot, drop.item.slot))
        });
        if let Some(item) = item {
            add_item(d, place, Held { slot, item })?;
        }
    }
    let close = d.add(panel, Button::new("Close").focused());
    d.on_click(close, bag, |_, d| d.pop_scene());
    Ok(())
}

fn add_item(d: &mut Director, place: Id, held: Held) -> Result<()> {
    let (picture, name) = match held.item {
        Item::Potion => ("oil", "A potion. Drag it to the keeper"),
        Item::Flame => ("ember", "The village's flame"),
    };
    let thing = d.add(place, figure(d, picture)?);
    let spot = d.add(thing, Hotspot::new(name));
    d.set_tooltip(spot, name);
    d.set_draggable(thing, Draggable::new(held));
    Ok(())
}

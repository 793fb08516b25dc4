//! A grid of 60 slots, three wide, in a scroll view. Only an empty slot takes an item.

use super::*;

#[derive(Clone)]
struct Gem;

struct Bag {
    game: Tester,
    view: Id<ScrollView>,
    slots: Vec<Id>,
    gem: Id,
}

fn bag() -> Result<Bag> {
    let (mut game, scene, _) = screen();
    let view = game.add(scene, ScrollView::vertical().size([260.0, 300.0]).at([400.0, 300.0]));
    let grid = game.add(view, Panel::grid(3));
    let mut slots = Vec::new();
    for at in 0..60 {
        let slot = game.add(grid, Shape::rect([60.0, 60.0]).name(format!("slot{at}"))).untyped();
        game.set_drop_target(slot, DropTarget::new(move |d, _: &Gem| d.children(slot).len() == 0));
        slots.push(slot);
    }
    game.listen(scene, |_, d, drop: &Dropped<Gem>| d.attach(drop.target, drop.source));
    let [gem, _] = [3, 6].map(|at| {
        let gem = game.add(slots[at], Shape::circle(24.0)).untyped();
        game.add(gem, Hotspot::new(format!("gem{at}")));
        game.set_draggable(gem, Draggable::new(Gem));
        gem
    });
    game.frames(1)?;
    Ok(Bag { game, view, slots, gem })
}

fn scrolled(d: &Director, view: Id<ScrollView>) -> f32 {
    d.content(view).unwrap().offset().y
}

#[test]
fn the_mouse_carries_an_item_along_the_view_without_scrolling_it() -> Result<()> {
    let Bag { mut game, view, slots, gem } = bag()?;
    for (to, ends_in) in [(6, 3), (9, 9)] {
        let (from, to) = (middle(&game, gem), middle(&game, slots[to]));
        mouse_carry(&mut game, from, to)?;
        game.release(MouseButton::Left)?;
        game.seconds(0.2)?;
        assert_eq!((game.parent(gem), scrolled(&game, view)), (Some(slots[ends_in]), 0.0));
        assert_near(middle(&game, gem), middle(&game, slots[ends_in]));
    }
    Ok(())
}

#[test]
fn a_finger_scrolls_along_the_view_and_carries_across_it() -> Result<()> {
    let Bag { mut game, view, slots, gem } = bag()?;
    let (from, to) = (middle(&game, gem), middle(&game, slots[5]));
    game.drag(from, to, 0.3)?;
    assert_eq!((game.parent(gem), scrolled(&game, view)), (Some(slots[5]), 0.0));
    game.drag(to, to + vec2(0.0, 70.0), 0.3)?;
    assert!(game.parent(gem) == Some(slots[5]) && scrolled(&game, view) > 60.0);
    Ok(())
}

#[test]
fn a_long_press_picks_an_item_up_and_shows_its_tooltip_until_it_moves() -> Result<()> {
    let Bag { mut game, view, slots, gem } = bag()?;
    game.set_tooltip(gem, "A ruby");
    let (from, to) = (middle(&game, gem), middle(&game, slots[0]));
    finger(&mut game, Phase::Down, from)?;
    game.seconds(0.6)?;
    assert_eq!((game.dragged(), with_role(&game, Role::Tooltip).len()), (Some(gem), 1));
    finger(&mut game, Phase::Move, to)?;
    assert!(with_role(&game, Role::Tooltip).is_empty());
    finger(&mut game, Phase::Up, to)?;
    assert_eq!((game.parent(gem), scrolled(&game, view)), (Some(slots[0]), 0.0));
    Ok(())
}

#[test]
fn the_edge_of_the_view_scrolls_it_at_any_frame_rate() -> Result<()> {
    let mut offsets = Vec::new();
    for rate in [20, 100] {
        let Bag { mut game, view, slots, gem } = bag()?;
        let from = middle(&game, gem);
        mouse_carry(&mut game, from, [from.x, 155.0])?;
        game.seconds(0.2)?;
        assert_eq!(scrolled(&game, view), 0.0);
        steps(&mut game, rate * 2, 1.0 / rate as f32);
        offsets.push(scrolled(&game, view));

        let far = *slots.iter().find(|&&slot| (250.0..350.0).contains(&middle(&game, slot).y)).unwrap();
        let to = middle(&game, far);
        mouse_to(&mut game, to)?;
        game.release(MouseButton::Left)?;
        assert_eq!(game.parent(gem), Some(far));
    }
    assert!(offsets[0] > 500.0 && (offsets[0] - offsets[1]).abs() < 0.5, "{offsets:?}");
    Ok(())
}

#[test]
fn a_slot_that_is_scrolled_out_of_view_takes_nothing_from_a_pointer() -> Result<()> {
    let Bag { mut game, slots, gem, .. } = bag()?;
    let (from, to) = (middle(&game, gem), middle(&game, slots[15]));
    mouse_carry(&mut game, from, to)?;
    game.release(MouseButton::Left)?;
    assert_eq!(game.parent(gem), Some(slots[3]));
    Ok(())
}

#[test]
fn a_pad_goes_round_full_slots_and_scrolls_to_far_ones() -> Result<()> {
    let Bag { mut game, slots, gem, .. } = bag()?;
    presses(&mut game, [PadButton::Down, PadButton::South])?;
    assert_eq!(focus_name(&game), "slot0");
    game.press(PadButton::Down)?;
    assert_eq!(focus_name(&game), "slot9");
    presses(&mut game, [PadButton::Down; 10])?;
    game.press(PadButton::Right)?;
    game.seconds(1.0)?;
    assert!(game.hit_test(slots[40], named(&game, Role::Button, "slot40").bounds.center()));
    game.press(PadButton::South)?;
    game.seconds(1.0)?;
    assert_eq!((game.parent(gem), focus_name(&game)), (Some(slots[40]), "gem3".into()));
    assert!(game.hit_test(gem, middle(&game, gem)));
    Ok(())
}

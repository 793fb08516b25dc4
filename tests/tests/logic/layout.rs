//! The layout follows every change, at a cost that follows the change.

#[path = "layout/edits.rs"]
mod edits;
#[path = "layout/recorded.rs"]
mod recorded;

use super::widgets::Probe;
use super::*;

const LONG: &str = "Go back to the last camp fire and sleep until morning";

fn corner(d: &Director, id: Id<impl Sized>) -> Vec2 {
    d.world_bounds(id).unwrap().point([0.0, 1.0])
}

#[test]
fn a_panel_shrinks_as_each_last_child_goes() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let panel = game.add(scene, Panel::new().pin([0.5, 0.5]));
    let mut buttons: Vec<_> = (0..300).map(|item| game.add(panel, Button::new(item))).collect();
    while buttons.len() > 250 {
        game.remove(buttons.pop().unwrap());
        game.frames(1)?;
        assert_eq!(game[panel].size.y, buttons.len() as f32 * 48.0 + 26.0);
    }
    Ok(())
}

#[test]
fn a_plain_child_that_grows_from_nothing_takes_its_room_and_a_scaled_widget_keeps_its_slot() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let row = game.add(scene, Panel::row().gap(0.0));
    let coin = game.add(row, Shape::rect([30.0, 30.0]).scale(0.0));
    let button = game.add(row, Button::new("").size([50.0, 20.0]).scale(0.0));
    game.frames(1)?;
    assert_eq!(game[row].size.x, 50.0);
    game.run(coin, scale_to(0.2, 2.0));
    game.run(button, scale_to(0.2, 1.0));
    game.seconds(0.5)?;
    assert_eq!(game[row].size, vec2(110.0, 60.0));
    Ok(())
}

#[test]
fn a_button_in_no_panel_follows_its_caption_on_the_sides_that_it_was_not_given() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let [free, sized] = [[0.0, 60.0], [90.0, 0.0]].map(|size| game.add(scene, Button::new("Go").size(size)));
    let model = game.add(scene, Button::new(LONG));
    for text in [LONG, "Go", LONG] {
        for button in [free, sized, model] {
            game.content_mut(button).unwrap().set_text(text);
        }
        game.frames(1)?;
        assert_eq!([game[free].size, game[sized].size], [vec2(game[model].size.x, 60.0), vec2(90.0, 38.0)]);
        assert_eq!(game[free].size.x > 300.0, text == LONG);
    }
    Ok(())
}

#[test]
fn a_size_that_the_game_writes_holds_until_it_writes_zero() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let panel = game.add(scene, Panel::new());
    let button = game.add(panel, Button::new("One"));
    game.frames(1)?;
    let own = game[panel].size;
    game[panel].size.x = 300.0;
    let second = game.add(panel, Button::new("Two"));
    game.frames(1)?;
    assert_eq!((game[panel].size, game[button].size.x), (vec2(300.0, 122.0), 264.0));
    game.remove(second);
    for nothing in [0.0, f32::NAN, -4.0] {
        game[panel].size.x = nothing;
        game.lay_out();
        assert_eq!(game[panel].size, own);
    }
    Ok(())
}

#[test]
fn a_raised_child_is_drawn_in_front_and_keeps_its_slot_and_its_turn() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let hand = game.add(scene, Panel::row().anchor([0.0, 0.0]));
    let cards = [0, 1, 2, 3].map(|card| game.add(hand, Button::new(card).size([50.0, 80.0])).untyped());
    let slots = |game: &mut Tester| {
        game.frames(1).unwrap();
        game.widgets()[1..]
            .iter()
            .map(|card| format!("{}@{}", card.name, card.bounds.min.x))
            .collect::<Vec<_>>()
            .join(" ")
    };
    game.set_raised(cards[2], true);
    game.set_raised(cards[1], true);
    assert_eq!(slots(&mut game), "0@0 1@60 2@120 3@180");
    assert_eq!(game.children(hand).collect::<Vec<_>>(), [0, 3, 2, 1].map(|card| cards[card]));
    game.focus(cards[1]);
    game.press(Key::Tab)?;
    assert_eq!(game.focused(), Some(cards[2]));
    game.remove(cards[0]);
    let new = game.add(hand, Button::new(4).size([50.0, 80.0])).untyped();
    assert_eq!(slots(&mut game), "1@0 2@60 3@120 4@180");
    game.set_raised(cards[2], false);
    game.set_raised(cards[1], false);
    assert_eq!(game.children(hand).collect::<Vec<_>>(), [cards[1], cards[2], cards[3], new]);
    assert_eq!((slots(&mut game).as_str(), game[cards[1]].z), ("1@0 2@60 3@120 4@180", 0));
    Ok(())
}

#[test]
fn a_grid_lines_up_its_cells_and_shares_what_is_left_over() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let grid = game.add(scene, Panel::grid(2).gap(4.0).padding(2.0).align(Align::Left).anchor([0.0, 1.0]));
    let cells = [[10.0, 10.0], [30.0, 20.0], [50.0, 40.0]].map(|size| game.add(grid, Shape::rect(size)));
    let bar = game.add(grid, Probe::new(WidgetBase::new(""), &Log::default()));
    game.frames(1)?;
    assert_eq!(game[grid].size, vec2(108.0, 68.0));
    assert_eq!(cells.map(|cell| corner(&game, cell)), [vec2(2.0, -7.0), vec2(56.0, -2.0), vec2(2.0, -26.0)]);
    game[grid].size.x = 208.0;
    game.frames(1)?;
    assert_eq!((corner(&game, bar), game[bar].size), (vec2(106.0, -36.0), vec2(100.0, 20.0)));
    game[cells[0]].visible = false;
    game.frames(1)?;
    assert_eq!(corner(&game, bar), vec2(2.0, -46.0));
    Ok(())
}

#[test]
fn a_caption_that_may_give_way_keeps_its_widget_inside_a_narrow_panel_and_wraps_to_a_greater_height() -> Result<()> {
    for (overflow, grows) in [(Overflow::Wrap, true), (Overflow::Shrink, false), (Overflow::Ellipsis, false)] {
        let (mut game, scene) = tested(App::new(""));
        let mut theme = Theme::default();
        theme.captions = Some(overflow);
        game.set_theme(theme);
        let panel = game.add(scene, Panel::new().size([260.0, 0.0]));
        let row = game.add(panel, Panel::row());
        game.add(row, Shape::rect([40.0, 10.0]));
        let column = game.add(row, Panel::column());
        let grid = game.add(panel, Panel::grid(2));
        let buttons = [panel, column, grid, grid].map(|parent| game.add(parent, Button::new(LONG)));
        game.frames(1)?;
        let inside = game.world_bounds(panel).unwrap().grow(-17.9);
        for button in buttons {
            assert_eq!(inside.union(game.world_bounds(button).unwrap()), inside, "{overflow:?}");
            assert_eq!(game[button].size.y > 38.0, grows, "{overflow:?}");
        }
    }
    Ok(())
}

/// How often each of `probes` has been measured, told that it is laid out, and drawn.
fn work(d: &Director, probes: &[Id<Probe>]) -> Vec<[u32; 3]> {
    probes.iter().map(|&id| d.content(id).unwrap()).map(|probe| [probe.measured, probe.told, probe.drawn]).collect()
}

#[test]
fn an_idle_screen_of_a_thousand_widgets_does_no_work_and_a_change_reaches_only_its_own_row() -> Result<()> {
    let ((mut game, scene), log) = (tested(App::new("")), Log::default());
    let column = game.add(scene, Panel::column().gap(0.0).size([800.0, 0.0]).pin([0.5, 0.5]));
    let mut probes = Vec::new();
    for _ in 0..25 {
        let row = game.add(column, Panel::row().gap(0.0));
        let probe = || Probe::new(WidgetBase::new(""), &log).visual(|probe| probe.natural.x = 10.0);
        probes.extend((0..40).map(|_| game.add(row, probe())));
    }
    game.focus(probes[0]);
    let wanderer = game.add(scene, Sprite::new(white(2)).at([9.0, 9.0]));
    game.schedule_update(scene, move |_, d, dt| d.translate(wanderer, [dt, 0.0]));
    game.frames(300)?;
    let before = (work(&game, &probes), game.widget_revision());
    assert_eq!(allocation_counter::measure(|| game.frames(20).unwrap()).count_total, 0);
    assert_eq!((work(&game, &probes), game.widget_revision()), before);

    game.content_mut(probes[437]).unwrap().natural.x = 30.0;
    game.frames(2)?;
    let after = work(&game, &probes);
    let touched: Vec<usize> = (0..1000).filter(|&at| after[at] != before.0[at]).collect();
    assert_eq!(touched, [437, 438, 439]);
    assert_ne!(game.widget_revision(), before.1);
    Ok(())
}

#[test]
fn many_panels_that_change_in_every_frame_cost_in_step_with_their_number() {
    let [few, many] = [50, 500].map(|count| {
        let (mut game, scene) = tested(App::new(""));
        let panels: Vec<_> = (0..count).map(|_| game.add(scene, Panel::column())).collect();
        let bars: Vec<_> = panels.iter().map(|&panel| game.add(panel, Node::group().size([20.0, 3.0]))).collect();
        game.frames(2).unwrap();
        let spent = allocation_counter::measure(|| {
            for _ in 0..5 {
                for &bar in &bars {
                    game[bar].size.x += 1.0;
                }
                game.frames(1).unwrap();
            }
        });
        assert!(panels.iter().all(|&panel| game[panel].size.x == 25.0));
        spent.bytes_total
    });
    assert!(many < few * 15, "{few} and {many}");
}

#[test]
fn panels_nested_past_the_limit_are_left_alone_and_a_parent_and_its_child_can_change_places() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let mut panels = vec![game.add(scene, Panel::column().padding(1.0))];
    for at in 0..500 {
        panels.push(game.add(panels[at], Panel::column().padding(1.0)));
    }
    game.frames(1)?;
    assert_eq!(game[panels[0]].size.x, 66.0);
    game.remove(panels[2]);
    game.attach(scene, panels[1])?;
    game.attach(panels[1], panels[0])?;
    game.frames(1)?;
    assert_eq!([game[panels[1]].size.x, game[panels[0]].size.x], [4.0, 2.0]);
    Ok(())
}

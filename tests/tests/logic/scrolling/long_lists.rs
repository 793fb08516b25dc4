//! Lists whose cost does not follow their length.

use super::*;
use proscenium_tests::benchmark::Bench;
use std::cell::Cell;

/// A list 300 by 300 of buttons that are captioned by their indices, 48 apart.
fn numbered(count: usize) -> Result<(Tester, Id<VirtualList>)> {
    let (mut game, scene) = stage();
    let list = VirtualList::new(count, 38.0, |d, row, index| _ = d.add(row, Button::new(index).grow(1.0)));
    let list = game.add(scene, list.size([300.0, 300.0]).at(MIDDLE));
    game.frames(1)?;
    Ok((game, list))
}

fn focused_row(game: &Tester) -> usize {
    game.widget(game.focused().unwrap()).unwrap().caption().parse().unwrap()
}

fn top_of(game: &Tester, list: Id<VirtualList>, index: usize) -> f32 {
    bounds(game, game.content(list).unwrap().row(index).unwrap()).max.y
}

/// Counts its drawings.
struct Counted(Rc<Cell<usize>>);

impl Owner for Counted {
    type State = ();
}

impl Drawable for Counted {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.0.set(self.0.get() + 1);
        canvas.color(canvas.rect(), Color::RED);
    }
}

#[test]
fn scrolling_a_list_neither_draws_nor_moves_more_rows_as_it_gets_longer() -> Result<()> {
    struct Spy;
    let work = |count: usize| -> Result<[usize; 3]> {
        let (mut game, scene) = stage();
        let (list, drawn) = (game.add(scene, List::new().size([300.0, 300.0]).at(MIDDLE)), Rc::new(Cell::new(0)));
        let row = |_| game.add(list, NodeBuilder::of(Counted(drawn.clone())).size([200.0, 38.0]));
        let rows: Vec<_> = (0..count).map(row).collect();
        game.frames(2)?;
        for &row in &rows {
            game.watch::<Spy>(row);
        }
        drawn.set(0);
        let (mut moved, mut bytes) = (0, 0);
        for step in 1..=20usize {
            game.content_mut(list).unwrap().set_scroll(step as f32 * 250.0);
            bytes += allocation_counter::measure(|| game.frames(1).unwrap()).bytes_total as usize;
            moved += std::iter::from_fn(|| game.next_changed::<Spy>()).count();
            let seen = |&row: &usize| bounds(&game, rows[row]).overlaps(bounds(&game, list));
            let first = (step * 250 - 8) / 48;
            assert!((0..count).filter(seen).eq(first..(step * 250 + 282).div_ceil(48)), "step {step}");
        }
        let drawn = drawn.get();
        game.seconds(0.5)?;
        assert!((0..count).all(|row| game[rows[row]].position.y == 5113.0 - row as f32 * 48.0));
        Ok([drawn, moved, bytes])
    };
    let (short, long) = (work(300)?, work(3000)?);
    assert!(short[..2] == long[..2] && short[0] < 250 && long[2] < short[2] * 2 + 1000, "{short:?} {long:?}");
    Ok(())
}

#[test]
fn rows_that_were_left_undrawn_show_when_the_view_grows_over_them() -> Result<()> {
    let (mut game, scene) = stage();
    let view =
        game.add(scene, ScrollView::vertical().bar(false).size([100.0, 100.0]).anchor([0.5, 1.0]).at([400.0, 600.0]));
    let (column, drawn) = (game.add(view, Panel::column()), Rc::new(Cell::new(0)));
    game.add(column, Shape::rect([50.0, 400.0]));
    game.add(column, NodeBuilder::of(Counted(drawn.clone())).size([50.0, 50.0]));
    game.frames(2)?;
    assert_eq!(drawn.get(), 0);
    game[view].size.y = 500.0;
    game.frames(1)?;
    assert_eq!(drawn.get(), 1);
    Ok(())
}

#[test]
fn the_last_of_a_million_or_four_billion_rows_lie_and_move_as_exactly_as_the_first() -> Result<()> {
    for count in [100, 1_000_000, 4_000_000_000] {
        let (mut game, list) = numbered(count)?;
        let index = count - 20;
        game.content_mut(list).unwrap().show_row(index);
        game.frames(1)?;
        assert_eq!(game.content(list).unwrap().rows_in_view(), index - 1..index + 6);
        assert_eq!(game.all::<Button>().len(), 7);
        let at = pull(&mut game, vec2(400.0, 263.0), [0.0, 20.0])?;
        for step in 1..8 {
            finger(&mut game, Phase::Move, at + Vec2::Y * 0.25 * step as f32)?;
            let top = 452.0 + 0.25 * step as f32;
            assert_eq!([top_of(&game, list, index), top_of(&game, list, index + 5)], [top, top - 240.0]);
        }
        finger(&mut game, Phase::Cancel, at)?;
        game.content_mut(list).unwrap().set_offset(f64::INFINITY);
        game.frames(1)?;
        assert_eq!(top_of(&game, list, count - 1), 150.0 + 18.0 + 38.0);
    }
    Ok(())
}

#[test]
fn a_pad_and_tab_walk_every_row_in_order_even_after_the_wheel_has_gone_far() -> Result<()> {
    let (mut game, list) = numbered(1_000_000)?;
    game.content_mut(list).unwrap().focus_row(999_970);
    game.frames(1)?;
    for wanted in 999_971..1_000_003 {
        game.press(PadButton::Down)?;
        assert_eq!(focused_row(&game), wanted.min(999_999));
    }
    game.hold(Key::ShiftLeft)?;
    for wanted in (999_980..999_999).rev() {
        game.press(Key::Tab)?;
        assert_eq!(focused_row(&game), wanted);
    }
    game.seconds(1.0)?;
    game.content_mut(list).unwrap().set_offset(0.0);
    game.frames(2)?;
    assert_eq!(game.all::<Button>().len(), 6 + 3);
    game.press(PadButton::Up)?;
    game.seconds(2.5)?;
    assert_eq!(focused_row(&game), 999_979);
    assert!(shows(&game, list, game.focused().unwrap()));
    Ok(())
}

#[test]
fn a_held_pad_passes_over_rows_that_take_no_focus() -> Result<()> {
    let (mut game, scene) = stage();
    let list = VirtualList::new(1000, 38.0, |d, row, index| {
        if index % 30 == 0 {
            d.add(row, Button::new(index));
        }
    });
    let list = game.add(scene, list.at(MIDDLE).visual(|list| list.focus_row(0)));
    game.frames(1)?;
    game.hold(PadButton::Down)?;
    game.seconds(4.5)?;
    game.release(PadButton::Down)?;
    game.seconds(1.0)?;
    assert!(focused_row(&game) == 990 && shows(&game, list, game.focused().unwrap()));
    Ok(())
}

#[test]
fn a_refresh_or_a_new_count_keeps_the_place_and_the_focus_as_far_as_it_can() -> Result<()> {
    let (mut game, list) = numbered(0)?;
    assert_eq!(game.content(list).unwrap().rows_in_view(), 0..0);
    game.content_mut(list).unwrap().set_count(500);
    game.frames(1)?;
    assert_eq!(top_of(&game, list, 0), 432.0);
    game.content_mut(list).unwrap().focus_row(200);
    game.seconds(0.5)?;
    let (before, old) = (game.content(list).unwrap().offset(), game.focused().unwrap());
    game.content_mut(list).unwrap().refresh();
    game.seconds(0.5)?;
    assert!(game.get(old).is_none());
    assert_eq!((game.content(list).unwrap().offset(), focused_row(&game)), (before, 200));
    game.content_mut(list).unwrap().set_count(3);
    game.seconds(0.5)?;
    assert_eq!((top_of(&game, list, 0), focused_row(&game), game.all::<Button>().len()), (432.0, 2, 3));
    Ok(())
}

#[test]
fn a_tap_reaches_its_own_row_and_the_space_after_the_last_reaches_none() -> Result<()> {
    let (mut game, scene) = stage();
    let log = Log::default();
    let heard = log.clone();
    let list = VirtualList::new(2, 60.0, move |d, row, index| {
        let heard = heard.clone();
        d.on_click(row, row, move |_, _| heard.push(index));
    });
    game.add(scene, list.horizontal().padding(0.0).gap(0.0).size([300.0, 100.0]).at(MIDDLE));
    game.frames(1)?;
    for x in [340.0, 280.0, 500.0] {
        game.tap_at([x, 300.0])?;
    }
    assert_eq!(log.take(), "1 0");
    Ok(())
}

#[test]
fn a_row_can_lengthen_its_list_and_its_error_ends_the_game() -> Result<()> {
    let (mut game, scene) = stage();
    let list = VirtualList::new(1, 38.0, |d, row, index| {
        let list = d.parent(row).and_then(|list| d.visual_mut::<VirtualList>(list)).ok_or("no list")?;
        list.set_count(list.count().max(index + 2));
        d.lay_out();
        if index < 9 { Ok(()) } else { Err(Error::from("the server is down")) }
    });
    let list = game.add(scene, list.size([300.0, 300.0]).at(MIDDLE));
    game.frames(10)?;
    assert_eq!(game.content(list).unwrap().rows_in_view(), 0..6);
    game.content_mut(list).unwrap().set_offset(f64::INFINITY);
    assert_fails(game.frames(10), &["the server is down"]);
    Ok(())
}

#[test]
fn senseless_measures_build_few_rows() -> Result<()> {
    for height in [0.0, -5.0, f32::NAN, f32::INFINITY] {
        let (mut game, scene) = stage();
        let list =
            game.add(scene, VirtualList::new(usize::MAX, height, |_, _, _| {}).gap(f32::NAN).padding(f32::INFINITY));
        game.content_mut(list).unwrap().set_offset(f64::NAN);
        game.frames(2)?;
        game.content_mut(list).unwrap().show_row(usize::MAX);
        game.frames(2)?;
        assert!(game.all::<Panel>().len() <= 191 && game.content(list).unwrap().offset().is_finite());
    }
    Ok(())
}

#[test]
fn the_benchmark_scrolls_evenly_turns_at_the_ends_and_holds_as_many_nodes_at_any_count() -> Result<()> {
    for count in [100, 1_000_000] {
        let mut game =
            App::new("").design_size(800, 600).test(move |d, me| Bench::new(d, me, ::scenes::Scene::List, count))?;
        let list = game.all::<VirtualList>()[0];
        game.frames(3)?;
        let mut ways = Vec::new();
        for _ in 0..100 {
            let before = game.content(list).unwrap().offset();
            steps(&mut game, 1, 0.125);
            ways.push((game.content(list).unwrap().offset() - before).round());
            assert!((12..=13).contains(&game.all::<Button>().len()));
        }
        ways.retain(|way| way.abs() == 75.0);
        assert!(ways.len() >= 98 && ways.contains(&-75.0) == (count == 100), "{ways:?}");
    }
    Ok(())
}

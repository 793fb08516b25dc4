//! Taps, sliders and views that settle a gesture among themselves.

use super::*;

/// A vertical view whose first child, 190 high, is `inner`. Both are full of buttons.
fn nested(inner: NodeBuilder<ScrollView>) -> Result<(Tester, [Id<ScrollView>; 2])> {
    let (mut game, scene) = stage();
    let outer = game.add(scene, ScrollView::vertical().size([300.0, 300.0]).at(MIDDLE));
    let inner = game.add(outer, inner.size([0.0, 190.0]));
    buttons(&mut game, inner, 8);
    buttons(&mut game, outer, 30);
    game.frames(2)?;
    Ok((game, [inner, outer]))
}

fn offsets(game: &Tester, views: [Id<ScrollView>; 2]) -> [[f32; 2]; 2] {
    views.map(|view| offset(game, view).round().to_array())
}

#[test]
fn a_swipe_over_plain_rows_scrolls_and_only_a_tap_clicks() -> Result<()> {
    let (mut game, scene) = stage();
    let (list, log) = (game.add(scene, List::new().size([400.0, 400.0]).at(MIDDLE)), Log::default());
    for _ in 0..12 {
        let row = game.add(list, Shape::rect([300.0, 150.0]));
        game.on_click(row, scene, log.timer("click"));
    }
    game.frames(1)?;
    shove(&mut game, vec2(400.0, 190.0), [1.0, 3.0])?;
    assert_eq!((game.content(list).unwrap().scroll(), log.take()), (0.0, "click".into()));
    shove(&mut game, vec2(400.0, 190.0), [0.0, 120.0])?;
    assert_eq!((game.content(list).unwrap().scroll(), log.take()), (120.0, String::new()));
    Ok(())
}

#[test]
fn a_slider_in_a_list_takes_only_a_drag_along_it() -> Result<()> {
    for (way, scroll, moves) in
        [([0.0, 120.0], 120.0, false), ([30.0, 120.0], 120.0, false), ([-90.0, 40.0], 0.0, true)]
    {
        let (mut game, scene) = stage();
        let list = game.add(scene, List::new().size([300.0, 300.0]).at(MIDDLE));
        let sliders: Vec<_> = (0..15).map(|_| game.add(list, Slider::new(0.0..=1.0, 0.8))).collect();
        game.frames(1)?;
        let from = bounds(&game, sliders[3]).center();
        shove(&mut game, from, way)?;
        let value = game.content(sliders[3]).unwrap().value;
        assert_eq!((game.content(list).unwrap().scroll(), value != 0.8), (scroll, moves), "{way:?}: {value}");
    }
    Ok(())
}

#[test]
fn crossed_views_each_take_the_drags_of_their_own_axis() -> Result<()> {
    let (mut game, views) = nested(ScrollView::horizontal())?;
    shove(&mut game, MIDDLE, [-80.0, 50.0])?;
    assert_eq!(offsets(&game, views), [[80.0, 0.0], [0.0, 0.0]]);
    shove(&mut game, MIDDLE, [50.0, 80.0])?;
    assert_eq!(offsets(&game, views), [[80.0, 0.0], [0.0, 80.0]]);
    Ok(())
}

#[test]
fn a_view_by_itself_takes_a_drag_that_begins_across_it() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, _) = filled(&mut game, scene, ScrollView::vertical());
    game.frames(1)?;
    let turn = pull(&mut game, MIDDLE, [100.0, 0.0])?;
    finger(&mut game, Phase::Move, turn + Vec2::Y * 40.0)?;
    assert_near(offset(&game, view), [0.0, 40.0]);
    Ok(())
}

#[test]
fn the_inner_of_two_views_scrolls_first_and_passes_on_the_rest() -> Result<()> {
    let (mut game, views) = nested(ScrollView::vertical())?;
    shove(&mut game, MIDDLE, [0.0, 200.0])?;
    assert_eq!(offsets(&game, views), [[0.0, 200.0], [0.0, 0.0]]);
    shove(&mut game, MIDDLE, [0.0, 50.0])?;
    assert_eq!(offsets(&game, views), [[0.0, 220.0], [0.0, 30.0]]);
    shove(&mut game, MIDDLE, [0.0, 20.0])?;
    assert_eq!(offsets(&game, views), [[0.0, 220.0], [0.0, 50.0]]);
    // With both at their ends, it is the inner that gives.
    pull(&mut game, vec2(400.0, 400.0), [0.0, -380.0])?;
    let [inner, outer] = offsets(&game, views);
    assert!(inner[1] < -20.0 && outer[1] == 0.0, "{inner:?} {outer:?}");
    Ok(())
}

#[test]
fn a_view_whose_content_fits_leaves_all_to_the_one_around_it() -> Result<()> {
    let (mut game, views @ [inner, _]) = nested(ScrollView::vertical())?;
    game.remove_children(inner);
    game.frames(1)?;
    pull(&mut game, MIDDLE, [0.0, -150.0])?;
    assert_eq!(offsets(&game, views), [[0.0, 0.0], [0.0, -60.0]]);
    Ok(())
}

#[test]
fn the_wheel_turns_the_innermost_view_that_has_more_to_show() -> Result<()> {
    let (mut game, views) = nested(ScrollView::vertical())?;
    for wanted in [[190.0, 0.0], [220.0, 0.0], [220.0, 190.0]] {
        wheel(&mut game, MIDDLE, [0.0, -5.0])?;
        assert_eq!(offsets(&game, views).map(|offset| offset[1]), wanted);
    }
    let (mut game, views) = nested(ScrollView::horizontal())?;
    wheel(&mut game, MIDDLE, [1.0, -0.1])?;
    wheel(&mut game, MIDDLE, [0.1, -1.0])?;
    assert_eq!(offsets(&game, views), [[38.0, 0.0], [0.0, 38.0]]);
    Ok(())
}

#[test]
fn a_second_finger_does_not_move_what_the_first_is_dragging() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, _) = filled(&mut game, scene, ScrollView::vertical());
    game.frames(1)?;
    let at = pull(&mut game, MIDDLE, [0.0, 50.0])?;
    game.drag([350.0, 200.0], [350.0, 400.0], 0.1)?;
    game.frames(10)?;
    finger(&mut game, Phase::Move, at + Vec2::Y * 10.0)?;
    assert_near(offset(&game, view), [0.0, 60.0]);
    Ok(())
}

#[test]
fn a_drag_outlives_the_row_or_the_inner_view_that_it_began_on() -> Result<()> {
    let (mut game, [inner, outer]) = nested(ScrollView::horizontal())?;
    let at = pull(&mut game, MIDDLE, [0.0, 50.0])?;
    game.remove(inner);
    game.frames(1)?;
    finger(&mut game, Phase::Move, at + Vec2::Y * 30.0)?;
    assert_near(offset(&game, outer), [0.0, 80.0]);
    game.remove(outer);
    finger(&mut game, Phase::Up, at)
}

#[test]
fn a_view_that_is_off_stays_still() -> Result<()> {
    let (mut game, views @ [inner, _]) = nested(ScrollView::vertical())?;
    game.set_enabled(inner, false);
    shove(&mut game, MIDDLE, [0.0, 20.0])?;
    wheel(&mut game, MIDDLE, [0.0, -1.0])?;
    assert_eq!(offsets(&game, views), [[0.0, 0.0], [0.0, 58.0]]);
    Ok(())
}

proptest::proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_any_fingers_every_view_comes_to_rest_within_its_ends_and_on_a_page(
        moves in proptest::collection::vec((0..3u64, 0..8u8, 230.0..570.0f32, 130.0..470.0f32, proptest::bool::ANY), 1..60),
    ) {
        let (mut game, scene) = stage();
        let pages = game.add(scene, ScrollView::horizontal().paged().size([300.0, 300.0]).at(MIDDLE));
        for _ in 0..3 {
            let page = game.add(pages, ScrollView::vertical().size([0.0, 300.0]));
            let inner = game.add(page, ScrollView::both());
            game.add(inner, Shape::rect([400.0, 400.0]));
            game.add(page, Slider::new(0.0..=1.0, 0.5));
            buttons(&mut game, page, 4);
        }
        game.frames(1).unwrap();
        for (finger, kind, x, y, waits) in moves {
            let phase = [Phase::Down, Phase::Down, Phase::Up, Phase::Cancel].get(usize::from(kind)).copied();
            game.feed(InputEvent::Touch(finger, phase.unwrap_or(Phase::Move), vec2(x, y)));
            game.frames(u32::from(waits)).unwrap();
        }
        for finger in 0..3 {
            game.feed(InputEvent::Touch(finger, Phase::Up, MIDDLE));
        }
        steps(&mut game, 20, 0.25);
        for (_, view) in game.each::<ScrollView>() {
            assert!(!view.is_moving() && view.offset() == view.offset().clamp(Vec2::ZERO, view.reach()));
        }
        assert_eq!(offset(&game, pages).x % 300.0, 0.0);
    }
}

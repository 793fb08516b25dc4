//! Paged views.

use super::*;

type Pages = (Tester, Id<ScrollView>, Vec<Id<Button>>, Log);

fn paged(view: NodeBuilder<ScrollView>) -> Result<Pages> {
    let (mut game, scene) = stage();
    let view = game.add(scene, view.paged().size([300.0, 200.0]).at(MIDDLE));
    let page = |number| {
        let page = game.add(view, Panel::new());
        game.add(page, Button::new(number))
    };
    let (buttons, log) = ((0..4).map(page).collect(), Log::default());
    log.hear(&mut game, scene, |turned: &PageTurned| turned.page.to_string());
    game.frames(2)?;
    Ok((game, view, buttons, log))
}

#[test]
fn a_flick_or_more_than_half_a_page_turns_one_page_and_no_more() -> Result<()> {
    let (mut game, view, _, log) = paged(ScrollView::horizontal())?;
    shove(&mut game, MIDDLE, [-140.0, 0.0])?;
    assert_eq!(offset(&game, view), Vec2::ZERO);
    shove(&mut game, MIDDLE, [-160.0, 0.0])?;
    assert_eq!(offset(&game, view).x, 300.0);
    for (way, wanted) in [(-40.0, 600.0), (-290.0, 900.0), (-100.0, 900.0), (40.0, 600.0)] {
        game.drag(MIDDLE, MIDDLE + Vec2::X * way, 0.05)?;
        game.seconds(1.0)?;
        assert_eq!(offset(&game, view).x, wanted);
    }
    assert_eq!(log.take(), "1 2 3 2");
    Ok(())
}

#[test]
fn a_page_is_kept_through_a_resize_and_can_be_set_before_there_are_any() -> Result<()> {
    let (mut game, scene) = stage();
    let view = ScrollView::vertical().paged().size([300.0, 200.0]).at(MIDDLE).visual(|view| view.set_page(2));
    let view = game.add(scene, view);
    let pages: Vec<_> = (0..4).map(|_| game.add(view, Panel::new())).collect();
    for height in [200.0, 333.0, 90.0] {
        game[view].size.y = height;
        game.frames(1)?;
        assert_eq!((game.content(view).unwrap().page(), bounds(&game, pages[2])), (2, bounds(&game, view)));
    }
    game.content_mut(view).unwrap().turn_to(usize::MAX);
    assert_eq!(game.content(view).unwrap().page(), 3);
    game.seconds(1.0)?;
    game.remove(pages[3]);
    game.frames(1)?;
    assert_eq!((game.content(view).unwrap().page(), bounds(&game, pages[2])), (2, bounds(&game, view)));
    Ok(())
}

#[test]
fn pages_that_are_narrower_than_the_view_rest_in_its_middle_to_the_last() -> Result<()> {
    let (mut game, view, buttons, _) = paged(ScrollView::horizontal().padding(40.0).gap(7.3))?;
    for button in &buttons[1..] {
        game.drag(MIDDLE, MIDDLE - Vec2::X * 60.0, 0.05)?;
        game.seconds(1.0)?;
        assert!((bounds(&game, *button).center().x - 400.0).abs() < 0.01);
    }
    assert_eq!(game.content(view).unwrap().page(), 3);
    Ok(())
}

#[test]
fn the_pad_and_the_wheel_turn_pages() -> Result<()> {
    let (mut game, view, buttons, log) = paged(ScrollView::horizontal())?;
    game.focus(buttons[0]);
    for button in [PadButton::Right, PadButton::Right, PadButton::Left] {
        game.press(button)?;
    }
    game.seconds(1.0)?;
    assert_eq!((offset(&game, view).x, log.take()), (300.0, "1 2 1".into()));
    // A trackpad's burst is one turn.
    for _ in 0..10 {
        wheel(&mut game, MIDDLE, [0.4, 0.0])?;
    }
    game.seconds(1.0)?;
    wheel(&mut game, MIDDLE, [0.0, 1.0])?;
    game.seconds(1.0)?;
    assert_eq!((offset(&game, view).x, log.take()), (300.0, "2 1".into()));
    Ok(())
}

//! Scroll views and lists.

mod long_lists;
mod motion;
mod pages;
mod sharing;

use crate::*;

const MIDDLE: Vec2 = vec2(400.0, 300.0);

fn stage() -> (Tester, Id) {
    tested(App::new("").design_size(800, 600))
}

/// Makes a view 300 by 300 in the middle of the screen, with 40 buttons. A vertical one reaches 1,646.
fn filled(game: &mut Director, scene: Id, view: NodeBuilder<ScrollView>) -> (Id<ScrollView>, Vec<Id<Button>>) {
    let view = game.add(scene, view.size([300.0, 300.0]).at(MIDDLE));
    (view, buttons(game, view, 40))
}

fn buttons(game: &mut Director, parent: Id<impl Sized>, count: usize) -> Vec<Id<Button>> {
    let parent = parent.untyped();
    (0..count).map(|row| game.add(parent, Button::new(row))).collect()
}

fn offset(game: &Director, view: Id<ScrollView>) -> Vec2 {
    game.content(view).unwrap().offset()
}

fn finger(game: &mut Tester, phase: Phase, at: Vec2) -> Result<()> {
    game.feed(InputEvent::Touch(1, phase, at));
    game.frames(1)
}

/// A finger lands and moves by `way` in ten frames. It stays down.
fn pull(game: &mut Tester, from: Vec2, way: impl Into<Vec2>) -> Result<Vec2> {
    let way = way.into();
    finger(game, Phase::Down, from)?;
    for step in 1..=10 {
        finger(game, Phase::Move, from + way * step as f32 / 10.0)?;
    }
    Ok(from + way)
}

/// As `pull`, and then the finger rests and is lifted, and all comes to rest.
fn shove(game: &mut Tester, from: Vec2, way: impl Into<Vec2>) -> Result<()> {
    let to = pull(game, from, way)?;
    game.seconds(0.2)?;
    finger(game, Phase::Up, to)?;
    game.seconds(1.0)
}

fn wheel(game: &mut Tester, at: Vec2, lines: impl Into<Vec2>) -> Result<()> {
    game.feed(InputEvent::MouseMove(at));
    game.feed(InputEvent::Wheel(lines.into()));
    game.frames(1)
}

fn bounds(game: &Director, node: Id<impl Sized>) -> Rect {
    game.world_bounds(node).unwrap()
}

fn shows(game: &Director, view: Id<impl Sized>, node: Id<impl Sized>) -> bool {
    let frame = bounds(game, view).grow(0.01);
    frame.union(bounds(game, node)) == frame
}

#[test]
fn the_focus_is_followed_both_ways_however_the_view_is_scaled_or_turned() -> Result<()> {
    for (scale, rotation) in [(1.0, 0.0), (0.5, 0.0), (1.5, 0.6)] {
        for view in [ScrollView::vertical(), ScrollView::horizontal()] {
            let (mut game, scene) = stage();
            let (view, rows) = filled(&mut game, scene, view.scale(scale));
            game[view].rotation = rotation;
            game.frames(1)?;
            for row in [30, 3, 39, 0] {
                game.focus(rows[row]);
                game.seconds(1.5)?;
                let (frame, own) = (game[view].rect(), game[rows[row]].bounds());
                assert_eq!(frame.union(own), frame, "row {row} at a scale of {scale}");
            }
        }
    }
    Ok(())
}

#[test]
fn a_view_opens_on_its_focus_and_a_row_can_be_revealed_as_it_is_added() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, rows) = filled(&mut game, scene, ScrollView::vertical());
    game.focus(rows[25]);
    game.frames(1)?;
    assert!(shows(&game, view, rows[25]));
    let line = game.add(view, Label::new("New"));
    game.reveal(line);
    game.seconds(1.5)?;
    assert!(shows(&game, view, line));
    Ok(())
}

#[test]
fn the_focus_is_followed_through_views_within_views() -> Result<()> {
    let (mut game, scene) = stage();
    let (outer, _) = filled(&mut game, scene, ScrollView::vertical());
    let inner = game.add(outer, ScrollView::vertical());
    let rows = buttons(&mut game, inner, 30);
    buttons(&mut game, outer, 30);
    game.frames(2)?;
    game.focus(rows[20]);
    game.seconds(1.5)?;
    assert!(shows(&game, inner, rows[20]) && shows(&game, outer, rows[20]));
    Ok(())
}

#[test]
fn a_press_on_a_half_hidden_row_does_not_move_it() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, rows) = filled(&mut game, scene, ScrollView::vertical());
    game.frames(2)?;
    let at = bounds(&game, rows[5]).point([0.5, 0.9]);
    finger(&mut game, Phase::Down, at)?;
    game.seconds(0.3)?;
    assert_eq!((game.focused(), offset(&game, view)), (Some(rows[5].untyped()), Vec2::ZERO));
    Ok(())
}

#[test]
fn a_pad_scrolls_a_view_of_text_and_then_leaves_it() -> Result<()> {
    let (mut game, scene) = stage();
    let panel = game.add(scene, Panel::new().at(MIDDLE));
    let view = game.add(panel, ScrollView::vertical().focusable().focused());
    game.add(view, Shape::rect([100.0, 300.0]));
    let done = game.add(panel, Button::new("Done"));
    game.frames(1)?;
    for _ in 0..2 {
        game.press(PadButton::Down)?;
        assert_eq!(game.focused(), Some(view.untyped()));
    }
    game.press(PadButton::Down)?;
    game.seconds(1.0)?;
    assert_eq!((offset(&game, view).y, game.focused()), (146.0, Some(done.untyped())));
    Ok(())
}

#[test]
fn the_offset_follows_content_that_shrinks_and_grows_and_infinity_stays_at_the_end() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, rows) = filled(&mut game, scene, ScrollView::vertical());
    game.content_mut(view).unwrap().set_offset([50.0, 1000.0]);
    game.frames(1)?;
    assert_eq!(offset(&game, view), vec2(0.0, 1000.0));
    for &row in &rows[10..] {
        game.remove(row);
    }
    game.frames(1)?;
    assert_eq!(offset(&game, view).y, 206.0);
    buttons(&mut game, view, 30);
    game.frames(1)?;
    assert_eq!(offset(&game, view).y, 206.0);
    game.content_mut(view).unwrap().set_offset(Vec2::INFINITY);
    for _ in 0..3 {
        let last = game.add(view, Button::new("More"));
        game.frames(1)?;
        assert!(shows(&game, view, last));
    }
    game.content_mut(view).unwrap().set_offset(Vec2::NAN);
    game.frames(1)?;
    assert_eq!(offset(&game, view), Vec2::ZERO);
    Ok(())
}

#[test]
fn scrolled_comes_once_in_each_frame_that_moves() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, _) = filled(&mut game, scene, ScrollView::vertical());
    let log = Log::default();
    game.listen_to(view, scene, log.listener::<Scrolled>("moved"));
    game.frames(3)?;
    game.feed(InputEvent::MouseMove(MIDDLE));
    for _ in 0..3 {
        game.feed(InputEvent::Wheel(Vec2::NEG_Y));
    }
    assert_eq!(log.frames(&mut game, 3, 0.02), "moved||");
    assert_eq!(offset(&game, view).y, 114.0);
    Ok(())
}

#[test]
fn the_mouse_takes_the_bar_anywhere_and_a_finger_only_by_its_thumb() -> Result<()> {
    let (mut game, scene) = stage();
    let (view, _) = filled(&mut game, scene, ScrollView::vertical());
    game.frames(1)?;
    shove(&mut game, vec2(541.0, 250.0), [0.0, 50.0])?;
    assert_eq!(offset(&game, view).y, 50.0);
    shove(&mut game, vec2(541.0, 420.0), [0.0, -260.0])?;
    assert_eq!(offset(&game, view).y, 1646.0);
    game.click_at([541.0, 300.0])?;
    assert_near(offset(&game, view), [0.0, 823.0]);
    Ok(())
}

#[test]
fn a_list_keeps_its_ways_with_no_glide_and_no_bounce() -> Result<()> {
    let (mut game, scene) = stage();
    let list = game.add(scene, List::new().size([300.0, 300.0]).at(MIDDLE));
    let rows = buttons(&mut game, list, 40);
    let scroll = |game: &Tester| game.content(list).unwrap().scroll();
    game.frames(1)?;
    let to = pull(&mut game, MIDDLE, [0.0, -100.0])?;
    assert_eq!(scroll(&game), 0.0);
    finger(&mut game, Phase::Up, to)?;
    // The first step is within the gap, and does not count.
    let to = pull(&mut game, MIDDLE, [0.0, 90.0])?;
    finger(&mut game, Phase::Up, to)?;
    game.seconds(1.0)?;
    assert_eq!(scroll(&game), 81.0);
    assert_eq!(game[rows[39]].position.y, 150.0 - 18.0 - 19.0 - 39.0 * 48.0 + 81.0);
    game.focus(rows[39]);
    game.frames(1)?;
    assert_eq!(scroll(&game), 1646.0);
    Ok(())
}

//! What a picture shows, at a size that the game does not know of.

use super::*;
use crate::{assert_same, inked};

fn sign(d: &mut Director, me: Id<Empty>) -> Result<()> {
    d.add(me, Label::new("Sharp").font_size(12.0).at([32.0, 34.0]));
    d.add(me, Shape::circle(9.0).at([32.0, 14.0]));
    Ok(())
}

/// All that it shows is white, and it has a node whose place is in the hash and tells the screen's size.
fn sheet(d: &mut Director, me: Id<Empty>) -> Result<()> {
    d.set_background(Color::WHITE);
    let corner = d.add(me, Node::group());
    d.schedule_update(me, move |_, d, _| d[corner].position = d.screen().max);
    Ok(())
}

#[test]
fn text_and_shapes_are_as_sharp_as_in_a_window_of_the_films_size() {
    let app = small().design_size(64, 48);
    let take = Take::record(app.clone(), sign, |tester| tester.frames(11));
    take.film("film", |film| film.size(320, 240).rate(10.0), sign).unwrap();
    let _turn = turn();
    let window = app.window_size(320, 240).test(|d, me| sign(d, me).map(|()| Empty)).unwrap().screenshot().unwrap();
    let pictures = take.pictures("film");
    assert_eq!(pictures.len(), 2);
    for picture in &pictures {
        assert_same("filmed_sign", picture, &window);
    }
}

#[test]
fn a_film_of_another_shape_shows_what_the_player_saw_between_bars() {
    for (resolution, wanted) in [
        (Resolution::Fit, Rect::new([0.0, 10.0], [80.0, 60.0])),
        (Resolution::WholeMultiples, Rect::new([0.0, 10.0], [80.0, 60.0])),
        (Resolution::Fill, Rect::new([0.0, 20.0], [80.0, 40.0])),
        (Resolution::Stretch, Rect::new([0.0, 20.0], [80.0, 40.0])),
        (Resolution::FixedWidth, Rect::new([0.0, 20.0], [80.0, 40.0])),
        (Resolution::FixedHeight, Rect::new([0.0, 20.0], [80.0, 40.0])),
    ] {
        let take = Take::record(small().window_size(40, 20).resolution(resolution), sheet, |_| Ok(()));
        take.film("film", |film| film.size(80, 80), sheet).unwrap();
        assert_eq!(inked(&take.pictures("film")[0]), wanted, "{resolution:?}");
    }
}

#[test]
fn a_window_that_is_resized_or_minimised_leaves_every_picture_at_one_size() {
    let app = small().window_size(40, 20).resolution(Resolution::FixedHeight);
    let take = Take::record(app, sheet, |tester| {
        for event in [InputEvent::Resized(uvec2(100, 200)), InputEvent::Resized(UVec2::ZERO), InputEvent::Hidden(true)]
        {
            tester.feed(event);
            tester.frames(1)?;
        }
        tester.frames(1)
    });
    take.film("film", |film| film, sheet).unwrap();
    let pictures = take.pictures("film");
    assert!(pictures.iter().all(|picture| (picture.width(), picture.height()) == (40, 20)));
    let (wide, tall) = (Rect::new([0.0, 0.0], [40.0, 20.0]), Rect::new([15.0, 0.0], [10.0, 20.0]));
    assert_eq!(pictures.iter().map(inked).collect::<Vec<_>>(), [wide, wide, tall, tall, tall]);
}

#[test]
fn the_game_cannot_tell_that_it_is_filmed() {
    let game = |d: &mut Director, me| {
        let witness = d.add(me, Node::group());
        d.add_frame_hook(Moment::BeforeVisit, move |d| d[witness].position.x += 1.0);
        d.schedule_update(me, move |_, d, _| d.screenshot().map(|shot| d[witness].position.y = shot.width() as f32));
        counter(d, me)
    };
    let take = Take::steady(game, 4);
    take.film("film", |film| film.size(64, 48), game).unwrap();
    let pictures = take.pictures("film");
    assert_eq!(middles(&pictures), [1, 1, 2, 3]);
    assert_eq!(pictures[3].width(), 64);
}

#[test]
fn a_clear_background_stays_clear_in_a_png_and_is_black_in_a_gif() {
    let game = |d: &mut Director, _| {
        d.set_background(Color::WHITE.with_alpha(0.5));
        Ok(())
    };
    let take = Take::steady(game, 1);
    take.film("film", |film| film, game).unwrap();
    take.film("film.gif", |film| film, game).unwrap();
    let [png, gif] = [&take.pictures("film")[0], &take.gif("film.gif")[0].0].map(|picture| picture.bytes().to_vec());
    assert!(png[0] == 255 && png[3].abs_diff(128) <= 1, "{:?}", &png[..4]);
    assert!(gif[0].abs_diff(128) <= 1 && gif[3] == 255, "{:?}", &gif[..4]);
}

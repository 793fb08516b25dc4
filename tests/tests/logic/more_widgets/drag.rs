//! A fanned hand over three foes, of which the one in the middle refuses all.

use super::*;
use proptest::prelude::*;

#[derive(Clone)]
struct Spell(u32);

struct Table {
    game: Tester,
    scene: Id,
    log: Log,
    hand: Id,
    cards: [Id; 3],
    foes: [Id; 3],
}

const FOES: [[f32; 2]; 3] = [[200.0, 480.0], [400.0, 480.0], [600.0, 480.0]];

fn table() -> Result<Table> {
    let (mut game, scene, log) = screen();
    let hand = game.add(scene, Node::group().at([400.0, -100.0])).untyped();
    let cards = [0, 1, 2].map(|at| {
        let card = Shape::rect([80.0, 120.0]).anchor([0.5, -1.5]).rotation(0.4 - 0.4 * at as f32);
        let card = game.add(hand, card).untyped();
        game.add(card, Hotspot::new(format!("card{at}")));
        game.set_draggable(card, Draggable::new(Spell(at)).upright());
        card
    });
    let foes = [0, 1, 2].map(|at| {
        let foe = game.add(scene, Shape::rect([100.0, 100.0]).at(FOES[at]).name(format!("foe{at}"))).untyped();
        game.set_drop_target(foe, DropTarget::new(move |_, _: &Spell| at != 1));
        let heard = log.clone();
        game.listen_to(foe, scene, move |_, _, over: &DragOver| {
            heard.push(format!("{}{at}{}", if over.entered { "+" } else { "-" }, if over.willing { "" } else { "!" }));
        });
        let heard = log.clone();
        game.listen_to(foe, scene, move |_, _, drop: &Dropped<Spell>| heard.push(format!("{}>{at}", drop.item.0)));
        foe
    });
    game.listen(scene, log.listener::<DragStarted>("start"));
    log.hear(&mut game, scene, |end: &DragEnded| if end.target.is_some() { "taken" } else { "back" }.into());
    game.frames(1)?;
    Ok(Table { game, scene, log, hand, cards, foes })
}

#[test]
fn a_card_is_dropped_on_a_willing_foe_by_the_mouse_or_a_finger() -> Result<()> {
    let Table { mut game, scene, log, cards, foes, .. } = table()?;
    let heard = log.clone();
    game.listen_to(cards[0], scene, move |_, _, aim: &DragAimed| heard.push(aim.target == Some(foes[2])));
    let from = middle(&game, cards[0]);
    mouse_carry(&mut game, from, FOES[1])?;
    assert_eq!((game.dragged(), game.willing_targets()), (Some(cards[0]), vec![foes[0], foes[2]]));
    mouse_to(&mut game, FOES[2])?;
    game.release(MouseButton::Left)?;
    assert_eq!(log.take(), "start +1! -1! +2 true -2 taken 0>2");

    let from = middle(&game, cards[2]);
    game.drag(from, FOES[0], 0.1)?;
    assert_eq!((log.take(), game.dragged()), ("start +0 -0 taken 2>0".into(), None));
    Ok(())
}

#[test]
fn a_card_is_held_upright_by_the_point_that_was_pressed_whatever_its_parent_and_camera_do() -> Result<()> {
    let Table { mut game, scene, hand, cards, foes, .. } = table()?;
    game[hand].rotation = -0.2;
    game[hand].scale = vec2(-1.2, 1.2);
    let camera = game.add(scene, Camera::new().at([400.0, 250.0]).rotation(0.1));
    game.frames(1)?;
    let grip = game[cards[2]].rect().point([0.6, 0.9]);
    let from = game.node_to_screen(cards[2]).unwrap().transform_point2(grip);
    mouse_carry(&mut game, from, [100.0, 300.0])?;
    for _ in 0..12 {
        assert_near(game.overlay(cards[2]).unwrap().transform_point2(grip), [100.0, 300.0]);
        game.translate(camera, [5.0, 3.0]);
        game.frames(1)?;
    }
    assert_near(game.overlay(cards[2]).unwrap().transform_vector2(Vec2::ONE), [-1.2, 1.2]);
    let order = game.draw_order();
    let place = |id: Id| order.iter().position(|&other| other == id).unwrap();
    assert!(place(cards[1]) < place(foes[2]) && place(foes[2]) < place(cards[2]));
    Ok(())
}

#[test]
fn a_refused_card_glides_back_to_where_the_hand_has_put_it_meanwhile() -> Result<()> {
    let Table { mut game, log, cards, .. } = table()?;
    let from = middle(&game, cards[1]);
    mouse_carry(&mut game, from, FOES[1])?;
    game.run(cards[1], move_to(0.1, [30.0, 10.0]).then(rotate_to(0.1, 0.2)));
    game.seconds(0.3)?;
    game.release(MouseButton::Left)?;
    assert_eq!(log.take(), "start +1! -1! back");
    let height = game.overlay(cards[1]).unwrap().transform_point2(game[cards[1]].rect().center()).y;
    assert!(height > 200.0 && height < 480.0, "{height}");
    game.seconds(0.2)?;
    assert_eq!((game.overlay(cards[1]), game[cards[1]].position), (None, vec2(30.0, 10.0)));
    Ok(())
}

#[test]
fn a_node_can_be_left_where_it_was_let_go() -> Result<()> {
    let Table { mut game, scene, hand, cards, .. } = table()?;
    game[hand].rotation = 0.1;
    game[hand].scale = Vec2::splat(1.5);
    game.set_draggable(cards[0], Draggable::new(Spell(9)));
    game.listen(scene, |_, d, drop: &Dropped<Spell>| d[drop.source].position = drop.place);
    let from = middle(&game, cards[0]);
    game.drag(from, FOES[2], 0.1)?;
    assert_near(middle(&game, cards[0]), FOES[2]);
    Ok(())
}

#[test]
fn a_pad_picks_up_moves_among_willing_foes_and_drops() -> Result<()> {
    let Table { mut game, scene, log, cards, .. } = table()?;
    game.listen(scene, log.listener::<ButtonDown>("heard"));
    game.listen(scene, log.listener::<Click>("click"));
    presses(&mut game, [PadButton::Right, PadButton::South])?;
    assert_eq!((game.dragged(), focus_name(&game)), (Some(cards[0]), "foe0".into()));
    game.hold(PadButton::Right)?;
    assert!(!game.input().down(PadButton::Right));
    game.release(PadButton::Right)?;
    presses(&mut game, [PadButton::Right, PadButton::Down])?;
    assert_near(named(&game, Role::Button, "foe2").bounds.center(), FOES[2]);
    game.seconds(0.2)?;
    let held = game[cards[0]].rect().transformed(game.overlay(cards[0]).unwrap());
    assert!(held.overlaps(Rect::centered(FOES[2], [100.0; 2])));
    game.press(PadButton::South)?;
    assert_eq!((log.take(), focus_name(&game)), ("start +0 -0 +2 -2 taken 0>2".into(), "card0".into()));

    presses(&mut game, [Key::Enter, Key::Tab, Key::Tab, Key::Escape])?;
    assert_eq!((log.take(), focus_name(&game)), ("start +0 -0 +2 -2 +0 -0 back".into(), "card0".into()));
    Ok(())
}

#[test]
fn a_screen_reader_picks_up_and_drops() -> Result<()> {
    let Table { mut game, log, foes, .. } = table()?;
    game.set_drop_target(foes[2], DropTarget::new(|_, _: &Spell| true).name("Goblin"));
    for name in ["card2", "Goblin"] {
        let id = named(&game, Role::Button, name).id;
        assert!(game.activate(id));
        game.frames(1)?;
    }
    assert_eq!(log.take(), "start +2 -2 taken 2>2");
    Ok(())
}

#[test]
fn a_tap_is_still_a_click_and_so_is_a_press_that_no_target_wants() -> Result<()> {
    let Table { mut game, scene, log, cards, .. } = table()?;
    let button = game.add(scene, Button::new("Potion").at([100.0, 300.0]));
    game.set_draggable(button, Draggable::new(Spell(7)));
    game.listen(scene, log.listener::<Click>("click"));
    let card = middle(&game, cards[1]);
    game.tap_at(card)?;
    game.click_at([100.0, 300.0])?;
    assert_eq!(log.take(), "click click");
    game.drag([90.0, 300.0], [110.0, 300.0], 0.2)?;
    presses(&mut game, [Key::Enter, Key::Enter])?;
    assert_eq!(log.take(), "start back start +0 -0 taken 7>0");
    game.set_draggable(button, Draggable::new("no spell"));
    game.press(Key::Enter)?;
    assert_eq!(log.take(), "click");
    Ok(())
}

#[test]
fn escape_cancels_for_good_and_the_game_does_not_hear_it() -> Result<()> {
    let Table { mut game, scene, log, cards, .. } = table()?;
    game.bindings_mut().bind("menu", Key::Escape);
    game.listen(scene, log.listener::<KeyDown>("key"));
    game.listen(scene, log.listener::<ControlDown>("menu"));
    let from = middle(&game, cards[0]);
    mouse_carry(&mut game, from, FOES[0])?;
    game.press(Key::Escape)?;
    mouse_to(&mut game, FOES[2])?;
    game.release(MouseButton::Left)?;
    assert_eq!(log.take(), "start +0 -0 back");
    game.press(Key::Escape)?;
    assert_eq!(log.take(), "key menu");
    Ok(())
}

#[test]
fn a_drag_is_cancelled_when_its_source_can_no_longer_be_used() -> Result<()> {
    let changes: [fn(&mut Director, Id); 8] = [
        |d, card| d.remove(card),
        |d, card| d.detach(card),
        |d, card| d[card].visible = false,
        |d, card| d.set_subtree_paused(card, true),
        |d, card| d.set_draggable(card, None),
        |d, _| d.cancel_drag(),
        |d, _| _ = d.add(d.scene().unwrap(), Dialog::new("Pad lost", ["OK"])),
        |d, _| _ = d.push_scene(|_, _| Ok(())),
    ];
    for (at, change) in changes.into_iter().enumerate() {
        for by_keys in [false, true] {
            let Table { mut game, cards, .. } = table()?;
            let (log, top, from) = (Log::default(), game.notification_node(), middle(&game, cards[0]));
            log.hear(&mut game, top, |end: &DragEnded| format!("{:?}", end.target));
            if by_keys {
                assert!(game.pick_up(cards[0]));
            } else {
                mouse_carry(&mut game, from, FOES[0])?;
            }
            change(&mut game, cards[0]);
            game.seconds(0.3)?;
            assert_eq!((log.take(), game.dragged()), ("None".into(), None), "change {at}");
            assert_eq!((game.overlay(cards[0]), game.children(top).len()), (None, 0), "change {at}");
        }
    }
    Ok(())
}

#[test]
fn a_foe_that_dies_or_changes_its_mind_takes_nothing() -> Result<()> {
    let Table { mut game, log, cards, foes, .. } = table()?;
    let from = middle(&game, cards[0]);
    mouse_carry(&mut game, from, FOES[0])?;
    game.set_drop_target(foes[0], DropTarget::new(|_, spell: &Spell| spell.0 == 2));
    game.release(MouseButton::Left)?;
    assert_eq!(log.take(), "start +0 -0 +0! -0! back");

    // The press was meant for the foe that has gone, and must not hit the next.
    assert!(game.pick_up(cards[2]));
    game.remove(foes[2]);
    game.press(Key::Enter)?;
    assert_eq!((log.take(), focus_name(&game)), ("start +2 +0".into(), "foe0".into()));
    game[foes[0]].visible = false;
    game.frames(1)?;
    assert_eq!(log.take(), "-0 back");
    Ok(())
}

#[test]
fn a_panel_or_a_refusal_shields_what_is_behind_but_a_target_of_another_type_does_not() -> Result<()> {
    let Table { mut game, scene, log, cards, .. } = table()?;
    let floor = game.add(scene, Shape::rect([800.0, 250.0]).at([400.0, 470.0]).z(-1));
    game.set_drop_target(floor, DropTarget::new(|_, _: &Spell| true));
    game.add(scene, Panel::new().size([60.0, 60.0]).at(FOES[0]));
    let purse = game.add(scene, Shape::rect([60.0, 60.0]).at(FOES[2]));
    game.set_drop_target(purse, DropTarget::new(|_, _: &u32| true));
    let from = middle(&game, cards[1]);
    for (to, wanted) in FOES.into_iter().zip(["start back", "start +1! -1! back", "start +2 -2 taken 1>2"]) {
        game.drag(from, to, 0.0)?;
        assert_eq!(log.take(), wanted);
    }
    Ok(())
}

#[test]
fn a_second_finger_neither_takes_nor_drops_a_card() -> Result<()> {
    let Table { mut game, log, cards, .. } = table()?;
    let (first, second) = (middle(&game, cards[0]), middle(&game, cards[2]));
    finger(&mut game, Phase::Down, first)?;
    finger(&mut game, Phase::Move, [100.0, 300.0])?;
    game.drag(second, FOES[2], 0.1)?;
    game.drag(first, FOES[2], 0.1)?;
    assert_eq!((log.take(), game.dragged()), ("start".into(), Some(cards[0])));
    feed(&mut game, InputEvent::Focus(false))?;
    assert_eq!(log.take(), "back");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_the_player_does_each_drag_ends_once_and_each_target_is_left(
        moves in prop::collection::vec((0..12usize, 0..6usize, any::<bool>()), 1..80),
    ) {
        let Table { mut game, log, cards, .. } = table().unwrap();
        let places: Vec<Vec2> = cards.iter().map(|&card| middle(&game, card)).chain(FOES.map(Vec2::from)).collect();
        for (kind, at, ends_frame) in moves {
            let (place, id) = (places[at], at as u64 % 2);
            match kind {
                0 | 1 => game.feed(InputEvent::Touch(id, Phase::Down, places[at % 3])),
                2 | 3 => game.feed(InputEvent::Touch(id, Phase::Move, place)),
                4 => game.feed(InputEvent::Touch(id, Phase::Up, place)),
                5 => game.feed(InputEvent::MouseMove(place)),
                6 => game.feed(InputEvent::MouseDown(MouseButton::Left)),
                7 => game.feed(InputEvent::MouseUp(MouseButton::Left)),
                8 | 9 => tap(&mut game, [Key::Enter, Key::Enter, Key::Escape, Key::Tab, Key::Left, Key::Right][at]),
                10 => _ = game.pick_up(cards[at % 3]),
                _ => game[cards[at % 3]].visible = at < 4,
            }
            game.frames(ends_frame.into()).unwrap();
        }
        feed(&mut game, InputEvent::Focus(false)).unwrap();
        game.press(Key::Escape).unwrap();
        game.seconds(0.2).unwrap();

        let (mut carrying, mut over) = (false, None);
        let heard = log.take();
        for word in heard.split_whitespace() {
            match word.split_at(1) {
                ("s", _) => prop_assert!(!std::mem::replace(&mut carrying, true), "{}", heard),
                ("t" | "b", _) => prop_assert!(std::mem::take(&mut carrying) && over.is_none(), "{}", heard),
                ("+", foe) => prop_assert!(carrying && over.replace(foe).is_none(), "{}", heard),
                ("-", foe) => prop_assert!(over.take() == Some(foe), "{}", heard),
                (_, foe) => prop_assert!(foe != ">1", "{}", heard),
            }
        }
        prop_assert!(!carrying && cards.iter().all(|&card| game.overlay(card).is_none()));
    }
}

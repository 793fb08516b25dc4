//! Frame animations, which are played with no timeline when they are all that is left of an action.

use super::*;
use proptest::prelude::*;

/// Images of three sizes, one of them trimmed.
fn images() -> Vec<Image> {
    vec![white(4), white(4), white(7), white(3).untrimmed(1.0, 1.0, 6, 6)]
}

fn frame_of(d: &Director, sprite: Id<Sprite>, images: &[Image]) -> usize {
    images.iter().position(|image| image == d.content(sprite).unwrap().image()).unwrap()
}

/// A sprite that runs what `shape` makes of an animation of four frames of a quarter of a second.
fn playing(shape: impl Fn(Action) -> Action) -> (Director, Token, impl Fn(&mut Director, &[f32]) -> Vec<usize>) {
    let ((mut d, scene), images) = (game(), images());
    let sprite = d.add(scene, Sprite::new(images[3].clone()));
    let action = d.run(sprite, shape(animate(&Animation::new(images.clone(), 0.25))));
    d.step(0.01).unwrap();
    let frames_after = move |d: &mut Director, dts: &[f32]| {
        dts.iter().map(|&dt| d.step(dt).map(|()| frame_of(d, sprite, &images)).unwrap()).collect()
    };
    (d, action, frames_after)
}

#[test]
fn a_loop_keeps_its_speed_across_laps_wherever_the_speed_is_given() {
    let shapes: [fn(Action) -> Action; 3] = [
        |frames| frames.speed(2.0).forever(),
        |frames| frames.forever().speed(2.0),
        |frames| frames.speed(4.0).times(9).speed(0.5),
    ];
    for shape in shapes {
        let (mut d, _, frames_after) = playing(shape);
        assert_eq!(frames_after(&mut d, &[0.125; 9]), [1, 2, 3, 0, 1, 2, 3, 0, 1]);
    }
}

#[test]
fn a_new_speed_counts_at_once_and_keeps_what_has_passed_of_the_frame() {
    let (mut d, action, frames_after) = playing(|frames| frames.forever().speed(0.001));
    assert_eq!(frames_after(&mut d, &[125.0]), [0]);
    d.set_speed(action, 0.0);
    assert_eq!(frames_after(&mut d, &[99.0]), [0]);
    d.set_speed(action, 1.0);
    assert_eq!(frames_after(&mut d, &[0.12, 0.01]), [0, 1]);
}

#[test]
fn one_long_frame_neither_makes_a_single_play_loop_nor_a_loop_drift() {
    let (mut d, action, frames_after) = playing(|frames| frames);
    assert_eq!((frames_after(&mut d, &[1.3]), d.is_active(action)), (vec![3], false));
    let (mut d, _, frames_after) = playing(Action::forever);
    assert_eq!(frames_after(&mut d, &[1000.3, 0.19, 0.02]), [1, 1, 2]);
}

#[test]
fn frames_that_take_no_time_or_all_of_it_cannot_hang_a_loop() {
    for seconds in [0.0, -1.0, f32::NAN, 1e-12, 1e-5, f32::INFINITY] {
        let (mut d, scene) = game();
        let sprite = d.add(scene, Sprite::new(white(2)));
        let loops = [Animation::new(images(), seconds), Animation::default()].map(|frames| animate(&frames).forever());
        loops.into_iter().for_each(|action| _ = d.run(sprite, action));
        steps(&mut d, 2, 3600.0);
        assert_eq!(d.action_count(sprite), 2, "{seconds}");
    }
}

#[test]
fn a_reversed_animation_goes_from_the_last_frame_to_the_first() {
    let (mut d, _, frames_after) = playing(|frames| frames.reverse().unwrap());
    assert_eq!(frames_after(&mut d, &[0.1, 0.25, 0.25, 0.25, 9.0]), [3, 2, 1, 0, 0]);
}

#[test]
fn a_task_hears_of_the_end_at_its_exact_time() {
    let ((mut d, scene), images) = (game(), images());
    let sprite = d.add(scene, Sprite::new(images[0].clone()));
    d.start(sprite, async move |co| {
        co.run(sprite, animate(&Animation::new(images, 0.25)).speed(2.0)).await;
        co.run(sprite, move_by(1.0, [100.0, 0.0])).await;
        Ok(())
    });
    steps(&mut d, 3, 0.4);
    assert_near(d[sprite].position, [30.0, 0.0]);
}

/// One sprite's animation: its frames' times in twentieths of a second, its laps, its speeds inside and outside them,
/// and whether a move comes first.
type Part = (Vec<u8>, Option<u32>, [f32; 2], bool);

/// What can be seen in each frame of a game whose sprites play `parts` while `edits` meddle. With `wrap`, each animation
/// is made part of a sequence.
fn seen(parts: &[Part], edits: &[(u8, usize, f32)], wrap: bool) -> Vec<(u64, String)> {
    let ((mut d, scene), images, log) = (game(), images(), Log::default());
    d.set_seed(0);
    let action = |(times, laps, [inner, outer], is_led): &Part| {
        let frames = images.iter().cycle().zip(times).map(|(image, &time)| (image.clone(), f32::from(time) / 20.0));
        let lap = animate(&Animation::timed(frames));
        let lap = if wrap { sequence([lap]) } else { lap }.speed(*inner);
        let all = laps.map_or(lap.clone().forever(), |laps| lap.times(laps));
        if *is_led { move_by(0.1, [5.0, 0.0]).then(all) } else { all }.speed(*outer)
    };
    let sprites: Vec<_> = parts.iter().map(|_| d.add(scene, Sprite::new(images[0].clone()).size([9.1, 3.3]))).collect();
    let describe = {
        let (sprites, images) = (sprites.clone(), images.clone());
        move |d: &Director| -> String {
            sprites.iter().map(|&id| format!("{}/{}", frame_of(d, id, &images), d.action_count(id))).collect()
        }
    };
    for (&sprite, part) in sprites.iter().zip(parts) {
        d.run(sprite, action(part));
        // This sees the animations before it as they are in this frame, and those after it as they were.
        let (log, describe) = (log.clone(), describe.clone());
        d.run(sprite, delay(0.13).then(call(scene, move |_, d| log.push(describe(d)))).forever());
    }
    let frame = |&(edit, which, amount): &(u8, usize, f32)| {
        let (sprite, again) = (sprites[which % parts.len()], action(&parts[which / 7 % parts.len()]));
        match edit {
            0 => d.set_node_paused(sprite, amount > 0.2),
            1 => d.set_image(sprite, images[which % 4].clone()),
            2 => {
                d.tokens(sprite, TokenKind::Action).into_iter().for_each(|token| d.set_speed(token, amount * 9.0 - 1.0))
            }
            3 => _ = d.run(sprite, again),
            4 => _ = d.run(scene, delay(amount).then(call(scene, move |_, d| _ = d.run(sprite, again.clone())))),
            5 => d.stop_actions(sprite),
            6 => d.set_real_time(sprite, amount > 0.2),
            7 => d.set_time_scale(amount * 5.0),
            _ => {}
        }
        d.step(amount).and_then(|()| d.check_invariants()).unwrap();
        (d.state_hash(), log.take() + &describe(&d))
    };
    edits.iter().map(frame).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_animation_alone_plays_exactly_as_it_does_within_a_sequence(
        parts in prop::collection::vec(
            (prop::collection::vec(0..4u8, 0..6), prop::option::of(0..4u32), [0.3f32..3.0, 0.3f32..3.0], any::<bool>()),
            1..5,
        ),
        edits in prop::collection::vec((0..20u8, 0..999usize, 0.001f32..0.4), 30),
    ) {
        prop_assert_eq!(seen(&parts, &edits, false), seen(&parts, &edits, true));
    }
}

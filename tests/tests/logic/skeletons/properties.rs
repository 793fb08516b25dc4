//! What holds for any rig: poses and events owe nothing to the frame rate, and nothing that should show is culled.

use super::*;
use proptest::collection::vec;
use proptest::prelude::*;

const BONES: [&str; 5] = ["root", "upper", "lower", "hand", "leg"];
const EASES: [Ease; 4] = [Ease::Linear, Ease::SineInOut, Ease::BackOut, Ease::ElasticOut(0.3)];

/// Three animations of random keys, with events, on an arm with IK.
fn rigs() -> impl Strategy<Value = Rig> {
    let track = (0..BONES.len(), 0..3, vec((-1.0_f32..1.0, 0..EASES.len()), 1..5));
    let animation = (0.2_f32..1.5, any::<bool>(), vec(track, 1..8), vec(0.0_f32..1.0, 1..4));
    vec(animation, 3).prop_map(|animations| {
        let mut rig = body().bone(Bone::new("goal").parent("leg").at([9.0, 9.0])).ik(Ik::two_bones("lower", "goal"));
        for (number, (seconds, loops, tracks, events)) in animations.into_iter().enumerate() {
            let mut timeline = if loops { Timeline::looping } else { Timeline::once }(number.to_string(), seconds);
            for (bone, kind, keys) in tracks {
                let time = |index: usize| seconds * index as f32 / keys.len() as f32;
                let keys = keys.iter().enumerate().map(|(index, &(value, ease))| (time(index), value, EASES[ease]));
                timeline = match kind {
                    0 => timeline.rotate(BONES[bone], keys),
                    1 => timeline.translate(BONES[bone], keys.map(|(time, x, ease)| (time, [x * 300.0, 0.0], ease))),
                    _ => timeline.scale(BONES[bone], keys.map(|(time, x, ease)| (time, 1.5_f32.powf(x), ease))),
                };
            }
            for (index, share) in events.into_iter().enumerate() {
                timeline = timeline.event(seconds * share, format!("{number}.{index}"));
            }
            rig = rig.animation(timeline);
        }
        rig.build().unwrap()
    })
}

/// Seconds to wait, and then an animation, its layer, its fade and its speed.
type Script = Vec<(f32, usize, u32, f32, f32)>;

fn scripts() -> impl Strategy<Value = Script> {
    vec((0.05_f32..0.7, 0..3_usize, 0..2_u32, 0.0_f32..0.5, prop_oneof![0.3_f32..2.0, -2.0_f32..-0.3]), 1..5)
}

fn follow(d: &mut Director, hero: Id<Skeleton>, script: Script) {
    d.content_mut(hero).unwrap().set_mask(1, ["upper"]).unwrap();
    d.start(hero, async move |co| {
        for (wait, animation, layer, fade, speed) in script {
            co.seconds(wait).await;
            co.with(|_, d| {
                d.play_animation(hero, Cue::new(&animation.to_string()).layer(layer).fade(fade).speed(speed))
            })?;
        }
        Ok(())
    });
}

/// Each event with where the hand was then, and where it is after each of four seconds, which `frames` cut up.
fn play(rig: &Rig, script: &Script, frames: &[u32]) -> Vec<(String, Vec2)> {
    let (mut d, hero) = staged(Ok(rig.clone()));
    let seen = Rc::new(RefCell::new(Vec::new()));
    let heard = seen.clone();
    d.listen(hero, move |_, d, event: &AnimationEvent| {
        heard.borrow_mut().push((event.name.clone(), d.bone_position(hero, "hand").unwrap()));
    });
    follow(&mut d, hero, script.clone());
    d.step(0.25).unwrap();
    for _ in 0..4 {
        let mut left = 256;
        for &frame in frames.iter().cycle() {
            d.step(frame.min(left) as f32 / 256.0).unwrap();
            left = left.saturating_sub(frame);
            if left == 0 {
                break;
            }
        }
        seen.borrow_mut().push(("second".into(), d.bone_position(hero, "hand").unwrap()));
    }
    seen.take()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn poses_and_events_are_the_same_at_any_frame_rate(rig in rigs(), script in scripts(), frames in vec(1..40_u32, 1..6)) {
        let (coarse, fine) = (play(&rig, &script, &[256]), play(&rig, &script, &frames));
        prop_assert_eq!(coarse.len(), fine.len());
        for (coarse, fine) in coarse.iter().zip(&fine) {
            prop_assert!(coarse.0 == fine.0 && coarse.1.abs_diff_eq(fine.1, 0.01), "{:?} and {:?}", coarse, fine);
        }
    }

    #[test]
    fn a_part_that_is_in_view_is_drawn_wherever_its_node_is(rig in rigs(), script in scripts()) {
        let (mut d, hero) = staged(Ok(rig));
        d[hero].scale = vec2(-40.0, 25.0);
        follow(&mut d, hero, script);
        d.listen(hero, move |_, d, _: &AfterUpdate| {
            let off_middle = d.screen().center() - d.bone_position(hero, "hand").unwrap();
            d.translate(hero, off_middle);
        });
        for _ in 0..30 {
            d.step(0.1).unwrap();
            prop_assert_eq!(d.stats().quads, 1);
        }
    }
}

//! What the check of each frame sees in a recording without detail, and that each release's checks still hold.

use super::*;

/// A game with all that a check covers, a NaN and a negative zero. Its `lamp` is at this `height`.
fn fair(height: f32) -> impl Fn(&mut Director, Id<()>) -> Result<()> {
    move |d, me| {
        let stall = d.add(me, Shape::rect([8.0, 6.0]).at([3.0, -0.0]).name("stall"));
        d.set_sort_by_y(stall, true);
        let lost = d.add(me, Node::group().z(-2));
        d[lost].rotation = f32::NAN;
        d.add(d.notification_node(), Node::group().opacity(0.5));
        let clown = d.add(me, Sprite::new(white(4)));
        d.set_animations(clown, Animations::new().frames("bow", Animation::new([white(4), white(4)], 0.3)));
        d.play_animation(clown, "bow")?;
        d.schedule(me, Timer::every(0.25), move |_, d| {
            let balloon = d.add(stall, Node::group().at(d.random(d.screen())));
            d.run(balloon, move_by(0.9, [0.0, 400.0]).then(remove_self()));
            d.run(balloon, fade_out(0.5));
        });
        d.start(me, async move |task| {
            task.seconds(1.0).await;
            task.with(|_, d| _ = d.add(me, Node::group().at([0.0, height]).name("lamp")));
            task.seconds(9.0).await
        });
        Ok(())
    }
}

fn frozen(version: &str) -> String {
    format!("{}/fixtures/replays/checks-of-{version}.replay", env!("CARGO_MANIFEST_DIR"))
}

fn replay_strictly(file: impl AsRef<Path>, height: f32) -> Result<()> {
    app().replay(file.as_ref()).strict_replay(true).test(fair(height))?.finish()
}

/// Whether a game whose scene `played` sets up differs from the recording of one that `recorded` did.
fn differs(recorded: impl Fn(&mut Director, Id) + 'static, played: impl Fn(&mut Director, Id) + 'static) -> bool {
    fn run(app: App, build: impl Fn(&mut Director, Id) + 'static) -> Result<()> {
        let scene = move |d: &mut Director, me: Id<()>| {
            build(d, me.untyped());
            Ok(())
        };
        app.test(scene)?.frames(2)
    }
    let (_folder, file) = place();
    run(app().record(&file), recorded).unwrap();
    let error = run(app().replay(&file), played).err().map(|error| error.to_string());
    error.inspect(|error| assert!(error.contains("differs from its recording in frame 1"), "{error}")).is_some()
}

/// Adds a node with these numbers.
fn numbered(numbers: [f32; 16]) -> impl Fn(&mut Director, Id) {
    move |d, scene| {
        let [x, y, rotation, a, b, c, e, f, g, h, i, red, green, blue, alpha, opacity] = numbers;
        let id = d.add(scene, Node::group());
        let node = &mut d[id];
        (node.position, node.rotation, node.scale, node.skew) = (vec2(x, y), rotation, vec2(a, b), vec2(c, e));
        (node.anchor, node.size, node.opacity) = (vec2(f, g), vec2(h, i), opacity);
        (node.color.r, node.color.g, node.color.b, node.color.a) = (red, green, blue, alpha);
    }
}

#[test]
fn the_checks_of_each_release_hold_and_find_a_difference() -> Result<()> {
    for version in ["0.1.4", "0.1.5"] {
        assert!(unpack(frozen(version).as_ref()).contains(&format!(r#""engine":"{version}""#)));
        replay_strictly(frozen(version), 7.0)?;
        assert_fails(replay_strictly(frozen(version), 7.5), &["differs from its recording in frame 10"]);
    }
    Ok(())
}

#[test]
fn an_old_recording_that_is_resumed_gets_the_new_checks() -> Result<()> {
    let (_folder, file) = place();
    fs::copy(frozen("0.1.4"), &file)?;
    drop(app().resume(&file).test(fair(7.0))?);
    let checks =
        |text: String| text.lines().filter(|line| line.contains("check")).map(String::from).collect::<Vec<_>>();
    assert_eq!(checks(unpack(&file)), checks(unpack(frozen("0.1.5").as_ref())));
    replay_strictly(&file, 7.0)
}

#[test]
fn two_numbers_that_are_negated_or_swapped_do_not_cancel() {
    let numbers: [f32; 16] = std::array::from_fn(|place| place as f32 / 4.0 + 1.0);
    for (a, b) in (0..16).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let (mut negated, mut swapped) = (numbers, numbers);
        (negated[a], negated[b]) = (-numbers[a], -numbers[b]);
        swapped.swap(a, b);
        assert!(differs(numbered(numbers), numbered(negated)), "{a} and {b} negated");
        assert!(differs(numbered(numbers), numbered(swapped)), "{a} and {b} swapped");
    }
}

#[test]
fn the_sign_of_a_zero_and_the_bits_of_a_nan_are_no_difference() {
    let all = |number: f32| numbered([number; 16]);
    assert!(!differs(all(0.0), all(-0.0)));
    assert!(!differs(all(f32::NAN), all(f32::from_bits(0xffc0_0123))));
    assert!(differs(all(0.0), all(f32::NAN)));
}

#[test]
fn it_matters_which_node_has_a_child_a_timer_an_action_or_a_task() {
    let gifts: [fn(&mut Director, Id); 4] = [
        |d, id| _ = d.add(id, Node::group()),
        |d, id| _ = d.schedule(id, Timer::once(5.0), |_, _| {}),
        |d, id| _ = d.run(id, delay(5.0)),
        |d, id| _ = d.start(id, async |task| task.seconds(5.0).await),
    ];
    for give in gifts {
        let twins = |gifted: &'static [usize]| {
            move |d: &mut Director, scene| {
                let twins = [0, 1].map(|_| d.add(scene, Node::group()));
                gifted.iter().for_each(|&twin| give(d, twins[twin]));
            }
        };
        assert!(differs(twins(&[0]), twins(&[1])));
        assert!(differs(twins(&[]), twins(&[0, 0])));
        assert!(!differs(twins(&[0, 1]), twins(&[1, 0])));
    }
}

#[test]
fn what_is_off_stage_or_has_stopped_is_no_difference() {
    let busy = |d: &mut Director, id: Id| {
        d.schedule(id, Timer::once(5.0), |_, _| {});
        d.start(id, async |task| task.seconds(5.0).await);
        d.run(id, delay(5.0))
    };
    let plain = move |d: &mut Director, scene| (0..20).for_each(|_| _ = busy(d, scene));
    assert!(!differs(plain, move |d, scene| {
        let aside = d.create(Node::group());
        std::mem::forget(d.retain(aside));
        busy(d, aside);
        let stopped = d.run(scene, delay(1.0));
        plain(d, scene);
        d.cancel(stopped);
    }));
}

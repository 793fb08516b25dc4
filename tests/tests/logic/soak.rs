use super::*;

/// A scene of new images, text, shapes, widgets and bodies, which replaces itself after five seconds.
fn act(d: &mut Director, me: Id<Empty>) -> Result<Empty> {
    for _ in 0..10 {
        let image = Image::new(Pixels::from_fn(d.random(1..90), d.random(1..90), |_, _| Color::RED)?);
        let sprite = d.add(me, Sprite::new(image).at(d.random(d.screen())).name(d.random(0..u64::MAX).to_string()));
        d.run(sprite, rotate_by(d.random(0.1..9.0), 1.0).then(remove_self()));
    }
    let (label, panel) = (
        d.add(me, Label::new("").font_size(d.random(8.0..200.0)).at([400.0, 300.0])),
        d.add(me, Panel::new().pin([0.5, 0.5])),
    );
    d.add(panel, Button::new(d.time()).focused());
    let ball = d.add(me, Shape::circle(d.random(1.0..50.0)));
    d.add_body(ball, Body::dynamic(Collider::circle(5.0)))?;
    d.schedule(me, Timer::every(0.5), move |_, d| {
        d.set_text(label, char::from_u32(d.random(0x400..0x460)).unwrap());
        d.add(me, Emitter::new(Effect::new().burst(9)).remove_when_finished());
        _ = d.nodes_at::<Node>(d.random(d.screen()));
    });
    d.schedule(me, Timer::once(5.0), |_, d| {
        d.transition(Transition::cross_fade(0.5));
        d.replace_scene(act).map(drop)
    });
    Ok(Empty)
}

#[test]
fn memory_atlas_space_and_handles_stay_flat_for_an_hour() -> Result<()> {
    let mut game = App::new("").fixed_dt(0.05).test(act)?;
    let mut bytes = 0;
    // The cache of glyphs fills and empties, so it is the low tide that must not rise.
    let mut ten_minutes = || {
        (0..600).fold((i64::MAX, 0, 0), |(least, texels, handle), _| {
            bytes += allocation_counter::measure(|| game.seconds(1.0).unwrap()).bytes_current;
            let probe = format!("{:?}", game.create(Node::group()));
            (
                least.min(bytes),
                texels.max(game.stats().texels),
                handle.max(probe[3..].split('v').next().unwrap().parse().unwrap()),
            )
        })
    };
    let spans: [(i64, u64, u32); 6] = [(); 6].map(|()| ten_minutes());
    println!("least bytes, most texels and highest handle in each ten minutes: {spans:?}");
    assert!(spans[5].0 < spans[1].0 + 300_000 && spans.iter().all(|span| span.1 < spans[0].1 * 3 / 2 && span.2 < 60));
    Ok(())
}

#[test]
fn timers_and_actions_are_exact_after_thirty_days() {
    let (mut d, node, log) = game_with_node();
    let calls = Rc::new(std::cell::Cell::new(0));
    let counter = calls.clone();
    d.schedule(node, Timer::every(2.0), move |_, _| counter.set(counter.get() + 1));
    d.run(node, move_by(1000.0, [8.0, 0.0]).then(move_by(1000.0, [-8.0, 0.0])).forever());
    steps(&mut d, 1 + 30 * 24, 3600.0);
    assert_eq!((calls.get(), d[node].position.x), (30 * 24 * 1800, 0.0));
    d.schedule(node, Timer::every(3.0 / 1024.0), log.timer("ring"));
    assert_eq!(log.frames(&mut d, 10, 1.0 / 1024.0), "|||ring|||ring|||ring");
}

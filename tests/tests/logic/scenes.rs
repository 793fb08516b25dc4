use crate::*;

/// A Director whose stack holds scenes of these names.
fn stack(names: &[&'static str]) -> (Director, Log) {
    let (mut d, log) = (Director::new(), Log::default());
    for name in names {
        d.push_scene(log.scene(name)).unwrap();
        d.step(0.25).unwrap();
    }
    log.take();
    (d, log)
}

#[test]
fn popping_several_scenes_runs_each_hook_once_and_frees_them() {
    let (mut d, log) = stack(&["a", "b", "c", "d"]);
    d.pop_to_level(3);
    d.pop_to_root_scene();
    assert_eq!(log.frames(&mut d, 2, 0.25), "(d -d +a a)|");
    assert_eq!(d.stats().nodes, 1);
}

#[test]
fn running_a_scene_empties_the_stack_and_popping_the_last_ends_the_game() {
    let (mut d, log) = stack(&["a", "b"]);
    d.run_scene(log.scene("c")).unwrap();
    assert_eq!(log.frames(&mut d, 1, 0.25), "(b -b +c c)");
    d.pop_scene();
    assert_eq!(log.frames(&mut d, 2, 0.25), "|(c -c");
    assert!(d.has_ended());
}

#[test]
fn every_transition_runs_its_hooks_for_replace_push_and_pop() {
    let sided = [Side::Left, Side::Right, Side::Top, Side::Bottom]
        .map(|side| [Transition::slide(0.5, side), Transition::move_in(0.5, side)]);
    for &transition in [Transition::fade(0.5, Color::RED), Transition::zoom(0.5), Transition::cross_fade(0.5)]
        .iter()
        .chain(sided.as_flattened())
    {
        let (mut d, log) = stack(&["a"]);
        d.replace_scene(log.scene("b")).unwrap();
        d.transition(transition);
        assert_eq!(log.frames(&mut d, 5, 0.25), "(a +b||||-a b)");
        d.push_scene(log.scene("c")).unwrap();
        d.transition(transition);
        assert_eq!(log.frames(&mut d, 5, 0.25), "(b +c||||-b c)");
        d.pop_scene();
        d.transition(transition);
        assert_eq!(log.frames(&mut d, 5, 0.25), "(c +b||||-c b)");
        assert_eq!(d.stats().nodes, 1);
    }
}

#[test]
fn a_transition_with_a_bad_duration_switches_at_once() {
    for duration in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        let (mut d, log) = stack(&["a"]);
        d.replace_scene(log.scene("b")).unwrap();
        d.transition(Transition::zoom(duration));
        assert_eq!(log.frames(&mut d, 1, 0.25), "(a -a +b b)");
    }
}

#[test]
fn quitting_or_switching_during_a_transition_runs_each_hook_once() {
    type Interruption = fn(&mut Director, &Log);
    let interruptions: [(Interruption, &str); 3] = [
        (|d, _| d.end(), "-a b) (b -b|"),
        (|d, _| d.pop_scene(), "-a b) (b -b +a a)|"),
        (|d, log| _ = d.replace_scene(log.scene("c")), "-a b) (b -b +c c)|"),
    ];
    for (interrupt, expected) in interruptions {
        let (mut d, log) = stack(&["a"]);
        d.push_scene(log.scene("b")).unwrap();
        d.transition(Transition::zoom(10.0));
        assert_eq!(log.frames(&mut d, 2, 0.25), "(a +b|");
        interrupt(&mut d, &log);
        assert_eq!(log.frames(&mut d, 2, 0.25), expected);
    }
}

#[test]
fn two_quick_clicks_on_a_button_that_replaces_the_scene_make_one_new_scene() {
    let (mut d, scene) = game();
    let (button, log) = (d.add(scene, Node::group().size([50.0, 50.0])), Log::default());
    let inner = log.clone();
    d.on_click(button, scene, move |_, d| {
        inner.push("built");
        d.replace_scene(inner.scene("b")).map(drop)
    });
    click(&mut d, [1.0, 1.0]);
    click(&mut d, [1.0, 1.0]);
    assert_eq!(log.frames(&mut d, 2, 0.1), "built +b b)|");
}

#[test]
fn two_quick_presses_pop_one_scene() {
    let (mut d, _) = stack(&["a", "b", "c"]);
    d.listen(d.notification_node(), |_, d, _: &KeyDown| d.pop_scene());
    tap(&mut d, Key::Escape);
    tap(&mut d, Key::Escape);
    steps(&mut d, 3, 0.1);
    assert_eq!(d.scenes().len(), 2);
}

#[test]
fn a_covered_scene_hears_only_sends_and_can_show_through() {
    let (mut d, node, log) = game_with_node();
    d.listen(node, log.listener::<u8>("event"));
    let menu = d.push_scene(|_, _| Ok(Empty)).unwrap();
    steps(&mut d, 1, 0.1);
    d.emit(0u8);
    d.send(node, log.timer("send"));
    assert_eq!(log.take(), "send");
    assert!(!d.draw_order().contains(&node));
    d.show_scene_beneath(menu);
    assert_eq!(d.draw_order()[1..3], [node, menu.untyped()]);
}

#[test]
fn a_retained_scene_survives_the_stack_and_a_failed_one_leaves_it_alone() {
    let (mut d, log) = stack(&["a"]);
    assert!(d.replace_scene(|_, _: Id<Empty>| Err("no".into())).is_err());
    let map = d.push_scene(log.scene("map")).unwrap();
    let guard = d.retain(map);
    assert_eq!(log.frames(&mut d, 1, 0.1), "(a -a +map map)");
    d.pop_scene();
    steps(&mut d, 2, 0.1);
    log.take();
    d.push_built_scene(guard.id()).unwrap();
    assert!(d.push_built_scene(guard.id()).is_err());
    assert_eq!(log.frames(&mut d, 1, 0.1), "(a -a +map map)");
}

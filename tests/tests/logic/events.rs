use crate::*;

struct Ping(u32);

#[test]
fn a_listener_may_emit_its_own_event_and_add_and_remove_others() {
    let (mut d, node, log) = game_with_node();
    let inner = log.clone();
    d.listen(node, move |_, d, ping: &Ping| {
        inner.push(format!("a{}", ping.0));
        if ping.0 == 1 {
            d.cancel(d.tokens(node, TokenKind::Listener)[1]);
            inner.hear(d, node, |ping: &Ping| format!("new{}", ping.0));
            d.emit(Ping(2));
            inner.push("returns");
        }
    });
    d.listen(node, log.listener::<Ping>("removed"));
    log.hear(&mut d, node, |ping: &Ping| format!("c{}", ping.0));
    d.emit(Ping(1));
    assert_eq!(log.take(), "a1 returns a2 c2 new2 c1");
}

#[test]
fn an_endless_chain_ends_in_an_error_that_names_it() {
    let (mut d, node, _) = game_with_node();
    d.listen(node, |_, d, _: &Ping| (0..2).for_each(|number| d.emit(Ping(number))));
    d.emit(Ping(0));
    let error = d.step(0.1).unwrap_err().to_string();
    assert!(error.contains("endless chain") && error.contains("Ping"), "{error}");
}

#[test]
fn listening_to_a_node_hears_only_it_and_ends_with_it() {
    let (mut d, node, log) = game_with_node();
    let [door, window] = [(); 2].map(|()| d.add(node, Node::group()));
    let token = d.listen_to(door, node, log.listener::<Ping>("door"));
    d.listen(node, log.listener::<Ping>("any"));
    d.emit_from(door, Ping(0));
    d.emit_from(window, Ping(0));
    assert_eq!(log.take(), "door any any");
    d.remove(door);
    assert!(!d.is_active(token));
}

#[test]
fn the_windows_life_is_told_once_for_each_change() {
    let (mut d, node, log) = game_with_node();
    log.hear(&mut d, node, |focus: &Focus| format!("focus-{}", focus.gained));
    log.hear(&mut d, node, |resized: &Resized| resized.pixels.x.to_string());
    log.hear(&mut d, node, |acceleration: &Acceleration| acceleration.value.z.to_string());
    d.listen(node, log.listener::<Background>("back"));
    d.listen(node, log.listener::<Foreground>("fore"));
    use InputEvent as In;
    [In::Focus(false), In::Hidden(true), In::Resized(UVec2::ZERO), In::Hidden(false)]
        .into_iter()
        .for_each(|event| d.feed(event));
    assert_eq!(log.frames(&mut d, 1, 0.1), "focus-false back");
    assert_eq!(d.screen(), Rect::new([0.0, 0.0], [800.0, 600.0]));
    [In::Resized(uvec2(400, 300)), In::Acceleration(-Vec3::Z)].into_iter().for_each(|event| d.feed(event));
    assert_eq!(log.frames(&mut d, 1, 0.1), "400 fore -1");
}

#[test]
fn a_close_request_ends_the_game_unless_it_is_refused() {
    let (mut d, node, _) = game_with_node();
    let guard = d.listen(node, |_, d, _: &CloseRequested| d.refuse_close());
    for ends in [false, true] {
        d.feed(InputEvent::CloseRequested);
        steps(&mut d, 2, 0.1);
        assert_eq!(d.has_ended(), ends);
        d.cancel(guard);
    }
}

#[test]
fn text_arrives_without_control_characters_and_composing_comes_first() {
    let (mut d, node, log) = game_with_node();
    log.hear(&mut d, node, |typed: &TextInput| typed.text.clone());
    log.hear(&mut d, node, |composing: &TextComposing| format!("[{}]", composing.text));
    d.feed(InputEvent::Composing("にほ".into(), Some((0, 6))));
    ["\u{8}", "日本\r"].into_iter().for_each(|text| d.feed(InputEvent::Text(text.into())));
    assert_eq!(log.frames(&mut d, 1, 0.1), "[にほ] 日本");
}

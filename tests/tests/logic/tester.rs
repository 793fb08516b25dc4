use super::*;

#[test]
fn the_tree_reads_as_text_and_failures_say_what_was_there() -> Result<()> {
    let (mut game, scene) = tested(App::new(""));
    let ship = game.add(scene, Sprite::new(white(8)).at([10.0, 20.5]).name("ship").with(Empty));
    game.add(ship, Label::new("Hi").hidden().name("greeting"));
    assert_eq!(game.tree(), "Node\n  Empty Sprite #ship at 10, 20.5\n    Label #greeting \"Hi\" hidden\n");
    assert_fails(game.click("boat"), &["boat", "#ship"]);
    assert_fails(game.click("greeting"), &["hidden"]);
    assert_fails(game.until(0.5, |_| false), &["0.5 s passed", "tester.rs"]);
    assert_eq!(game.frame_count(), 31);
    game.run(ship, delay(1.0).then(call(scene, |_, d| d.end())));
    assert_fails(game.until(9.0, |_| false), &["the game ended"]);
    Ok(())
}

use super::*;

fn inspected(nodes: usize) -> (Tester, Id<Shape>) {
    let (mut game, scene) = tested(App::new("").dev_tools(true));
    let ship = game.add(scene, Shape::rect([40.0, 40.0]).at([100.0, 100.0]).name("ship"));
    game.schedule(ship, Timer::every(2.0).key("fire"), |_, _| {});
    game.run_tagged(ship, "turn", rotate_by(9.0, 1.0));
    game.listen(ship, |_, _, _: &Wheel| {});
    (0..nodes).for_each(|number| _ = game.add(scene, Node::group().name(format!("n{number}"))));
    game.press(Key::F4).unwrap();
    (game, ship)
}

#[test]
fn a_picked_node_shows_its_duties_and_can_be_edited() -> Result<()> {
    let (mut game, ship) = inspected(0);
    game.click("inspector pick")?;
    game.click("ship")?;
    let tree = game.tree();
    for part in
        ["title \"Shape #ship", "Bounds [", "Timer \\\"fire\\\" every 2 s", "Action \\\"turn", "Listens to Wheel"]
    {
        assert!(tree.contains(part), "{part} in {tree}");
    }
    game.click("inspector x")?;
    game.press(Key::End)?;
    game.type_text(".5")?;
    game.click("inspector visible")?;
    assert_eq!((game[ship].position.x, game[ship].visible), (100.5, false));
    game.remove(ship);
    game.seconds(0.3)?;
    assert!(!game.tree().contains("#ship"));
    Ok(())
}

#[test]
fn it_pauses_steps_and_scales_time() -> Result<()> {
    let (mut game, _) = inspected(0);
    game.click("inspector pause")?;
    let paused_at = game.time();
    game.click("inspector step")?;
    game.frames(5)?;
    assert!(game.is_paused() && (game.time() - paused_at - 1.0 / 60.0).abs() < 1e-6);
    game.click("inspector speed")?;
    assert!((game.time_scale() - 1.5).abs() < 1e-4);
    Ok(())
}

#[test]
fn it_pages_through_a_large_tree_with_few_nodes_of_its_own_and_none_when_closed() -> Result<()> {
    let (mut game, _) = inspected(100_000);
    assert!(game.stats().nodes < 100_100);
    game.click("inspector >>")?;
    game.click("inspector row 1")?;
    let title = game.cast::<Label>(game.node("inspector title")?).unwrap();
    assert_eq!(game.content(title).unwrap().text(), "Node #n600");
    game.press(Key::F4)?;
    assert_eq!(game.stats().nodes, 100_002);
    Ok(())
}

#[test]
fn without_dev_tools_there_is_none() -> Result<()> {
    let (mut game, _) = tested(App::new("").dev_tools(false));
    game.press(Key::F4)?;
    assert_fails(game.node("inspector"), &["no node"]);
    Ok(())
}

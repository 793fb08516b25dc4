//! Projects whose files change while the game runs.

use super::*;
use proscenium_tests::desktop::wait_for;

#[test]
fn a_map_follows_its_project_its_level_file_and_its_image_after_the_project_is_dropped() {
    let (folder, _turn) = (tempfile::tempdir().unwrap(), turn());
    let save = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    let save_json = |name: &str, json: Value| save(name, json.to_string().as_bytes());
    let ground = |name: &str, id: u32| level(name, [tiles("Ground", [tile(id, 0, 16)])]);
    save("a.png", &sheet());
    save_json("p.ldtk", project([ground("A", RED)]));
    let app = App::new("").design_size(300, 300).files(Files::folder(folder.path())).dev_tools(true);
    let new = |d: &mut Director, me: Id<()>| {
        d.add(me, TileMap::new(d.load::<ldtk::Project>("p.ldtk")?.level("A")?.map()));
        Ok(())
    };
    let mut game = app.test(new).unwrap();
    // Each change of scene lets go of the assets that are not in use.
    for _ in 0..3 {
        game.push_scene(|_, _| Ok(())).unwrap();
        game.frames(2).unwrap();
        game.pop_scene();
        game.frames(2).unwrap();
    }
    let mut shows = |color: u32, error: bool| {
        wait_for(&format!("{color:06x}"), || {
            game.frames(1).unwrap();
            let picture = game.screenshot().unwrap();
            (rgb(&picture, 3, 3) == color && (rgb(&picture, 1, 298) == 0x701818) == error).then_some(())
        });
    };
    shows(0xff0000, false);
    // The level is renamed, put after a new one, and moved to a file of its own.
    let renamed = |level: Value| with(level, json!({"identifier": "Hall"}));
    save_json("A.ldtkl", renamed(ground("A", GREEN)));
    save_json("p.ldtk", project([ground("New", RED), renamed(external("A", "A.ldtkl"))]));
    shows(0x00ff00, false);
    save("A.ldtkl", b"{\"identifier\": ");
    shows(0x00ff00, true);
    save_json("A.ldtkl", renamed(ground("A", BLUE)));
    shows(0x0000ff, false);
    save("a.png", &png(40, 8, |_, _| Color::YELLOW));
    shows(0xffff00, false);
}

#[test]
fn a_project_that_is_kept_gains_entities_and_an_image_that_was_missing() {
    let (folder, _turn) = (tempfile::tempdir().unwrap(), turn());
    let save = |iids: &[&str]| {
        let icon = json!({"__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 8, "h": 8}});
        let coins: Vec<_> = iids.iter().map(|iid| with(entity("Coin", iid, json!([])), icon.clone())).collect();
        fs::write(folder.path().join("p.ldtk"), one_level([entities(coins)]).to_string()).unwrap();
    };
    save(&["tin"]);
    let app = App::new("").files(Files::folder(folder.path())).dev_tools(true);
    let mut game = app.test(|_, _| Ok(())).unwrap();
    let project: ldtk::Project = game.load("p.ldtk").unwrap();
    game.frames(1).unwrap();
    assert_eq!(project.entity("tin").unwrap().1.image, None);
    fs::write(folder.path().join("a.png"), sheet()).unwrap();
    wait_for("the image", || {
        game.frames(1).unwrap();
        project.entity("tin").unwrap().1.image.clone()
    });
    save(&["gold"]);
    let gold = wait_for("the new coin", || {
        game.frames(1).unwrap();
        project.entity("gold").map(|(_, gold)| gold.id)
    });
    assert!(project.entity("tin").is_none());
    assert_eq!(project.level("A").unwrap().map().object(gold).unwrap().name, "gold");
}

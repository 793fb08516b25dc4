use super::*;
use ::scenes::Scene;
use proscenium_tests::benchmark::Bench;

#[test]
fn a_steady_frame_of_each_benchmark_scene_allocates_nothing() -> Result<()> {
    // Lua and rapier allocate as they run, edits make the draw list grow, and the list builds rows.
    let allocating = [Scene::Scripts, Scene::Edits, Scene::Bodies, Scene::Rapier, Scene::List];
    for scene in Scene::SHARED.into_iter().chain(Scene::OWN).filter(|scene| !allocating.contains(scene)) {
        let mut game = App::new("").test(move |d, me| Bench::new(d, me, scene, 3000))?;
        game.frames(900)?;
        // The benchmark makes a list of what it spawns, and the shaper allocates for each text that has changed.
        let shaped = game.stats().texts_shaped;
        let count = allocation_counter::measure(|| game.frames(300).unwrap()).count_total;
        let allowed = match scene {
            Scene::Churn => 300,
            // It describes an action, in three steps, for each of the 30 that it spawns in a frame.
            Scene::Horde => 300 * 30 * 3,
            // It makes five new flow fields.
            Scene::Crowd => 30,
            _ => (game.stats().texts_shaped - shaped) * 25,
        };
        assert!(count <= allowed, "{}: {count}", scene.name());
    }
    Ok(())
}

#[test]
fn a_pile_at_rest_allocates_no_more_than_in_rapier_alone() {
    let [ours, bare] = [Scene::Bodies, Scene::Rapier].map(|scene| {
        let mut game = App::new("").test(move |d, me| Bench::new(d, me, scene, 50)).unwrap();
        game.frames(600).unwrap();
        allocation_counter::measure(|| game.frames(100).unwrap()).count_total
    });
    assert!(ours <= bare, "{ours} and {bare}");
}

use super::*;
use ::scenes::Scene;
use proscenium_tests::benchmark::Bench;

#[test]
fn a_steady_frame_of_each_benchmark_scene_allocates_nothing() -> Result<()> {
    // Lua allocates as it runs, and edits make the draw list grow.
    for scene in
        Scene::SHARED.into_iter().chain(Scene::OWN).filter(|scene| ![Scene::Scripts, Scene::Edits].contains(scene))
    {
        let mut game = App::new("").test(move |d, me| Bench::new(d, me, scene, 3000))?;
        game.frames(900)?;
        // The benchmark makes a list of what it spawns, and the shaper allocates for each text that has changed.
        let shaped = game.stats().texts_shaped;
        let count = allocation_counter::measure(|| game.frames(300).unwrap()).count_total;
        let allowed = if scene == Scene::Churn { 300 } else { (game.stats().texts_shaped - shaped) * 25 };
        assert!(count <= allowed, "{}: {count}", scene.name());
    }
    Ok(())
}

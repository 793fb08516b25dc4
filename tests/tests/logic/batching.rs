use crate::*;
use ::scenes::Scene;
use proscenium_tests::benchmark::Bench;

fn bench(scene: Scene, count: usize) -> Director {
    let mut d = Director::new();
    d.run_scene(|d, me| Bench::new(d, me, scene, count)).unwrap();
    steps(&mut d, 5, 1.0 / 60.0);
    d
}

#[test]
fn sprites_of_many_images_and_changing_labels_take_one_draw_call() {
    let mut d = bench(Scene::Mixed, 10_000);
    let shaped = d.stats().texts_shaped;
    steps(&mut d, 1, 1.0 / 60.0);
    assert_eq!((d.stats().draw_calls, d.stats().texts_shaped - shaped, d.all::<Label>().len()), (1, 20, 200));
    assert!(d.stats().quads > 11_000);
}

#[test]
fn every_benchmark_scene_draws_all_its_sprites_in_one_call() {
    for scene in [Scene::Bunnies, Scene::Specks, Scene::Static, Scene::Tree, Scene::Churn, Scene::Actions] {
        let stats = bench(scene, 3000).stats();
        assert_eq!((stats.draw_calls, stats.quads, stats.nodes), (1, 3000, 3001), "{}", scene.name());
    }
}

#[test]
fn only_the_runs_in_view_of_a_large_world_are_drawn() {
    let mut d = bench(Scene::World, 200_000);
    for _ in 0..20 {
        steps(&mut d, 20, 1.0 / 60.0);
        assert!(d.stats().draw_calls == 1 && (25 * 15..10_000).contains(&d.stats().quads), "{:?}", d.stats());
    }
}

#[test]
fn shapes_join_the_batch_and_a_blend_mode_breaks_it() {
    let (mut d, scene) = game();
    let middle = d.add(scene, Node::group().at([50.0, 50.0]));
    d.add(middle, Sprite::new(white(4)));
    let shape = d.add(middle, Shape::circle(9.0));
    d.add(middle, Label::new("a"));
    steps(&mut d, 1, 0.1);
    assert_eq!(d.stats().draw_calls, 1);
    d.set_blend(shape, Blend::Add);
    steps(&mut d, 1, 0.1);
    assert_eq!(d.stats().draw_calls, 3);
}

#[test]
fn a_games_own_visual_that_fills_its_box_is_moved_without_being_asked() {
    struct Own(Image, Log);
    impl Owner for Own {
        type State = ();
    }
    impl Drawable for Own {
        fn draw(&mut self, canvas: &mut Canvas) {
            self.1.push("draw");
            canvas.fill(&self.0);
        }
    }
    let (mut d, node, log) = game_with_node();
    let own = d.add(node, NodeBuilder::of(Own(white(4), log.clone())).size([4.0, 4.0]));
    d.run(own, move_by(1.0, [9.0, 9.0]).with(fade_out(1.0)));
    assert_eq!(log.frames(&mut d, 3, 0.1), "draw||");
    d.content_mut(own).unwrap().0 = white(2);
    assert_eq!(log.frames(&mut d, 2, 0.1), "draw|");
}

#[test]
fn an_image_that_nothing_uses_gives_its_space_back() {
    let (mut d, scene) = game();
    for side in [100, 2100] {
        let sprite = d.add(scene, Sprite::new(white(side)));
        steps(&mut d, 1, 0.1);
        assert!(d.stats().texels >= u64::from(side * side));
        d.remove(sprite);
        steps(&mut d, 2, 0.1);
        assert_eq!(d.stats().texels, 0);
    }
}

#[test]
fn numbers_that_make_no_picture_do_not_panic_or_hide_the_neighbours() {
    for bad in [f32::NAN, f32::INFINITY, -1e30, 1e30, 0.0] {
        let (mut d, scene) = game();
        let paint = Paint::Radial(Vec2::splat(bad), bad, [Color::RED; 2]);
        d.add(scene, Sprite::new(white(4)).at([bad, bad]).rotation(bad).scale(bad));
        d.add(scene, Sprite::new(white(4)).size([bad, 9.0]).mode(SpriteMode::Tiled(Vec2::splat(bad))));
        d.add(
            scene,
            Sprite::new(white(4)).mode(SpriteMode::NineSlice([bad; 4])).clip(Clip::Rect(Rect::new([bad; 2], [bad; 2]))),
        );
        d.add(
            scene,
            Sprite::new(white(4).region(9, 9, 0, u32::MAX)).mode(SpriteMode::Progress(Progress::Clockwise, bad)),
        );
        d.add(scene, Shape::circle(bad).stroke(paint, bad));
        d.add(scene, Shape::line([[0.0, 0.0], [bad, 1.0], [5.0, 5.0]], 2.0).scale(bad));
        d.add(scene, Label::new("a b").font_size(bad).outline(Color::RED, bad));
        d.add(scene, Label::new("a b").wrap(bad).line_height(bad).scale(bad));
        d.add(scene, Label::new("a b").scale(bad));
        d.add(scene, Camera::new().at([f32::NAN, 0.0]).scale(bad));
        d.add(scene, Sprite::new(white(4)).at([50.0, 50.0]));
        steps(&mut d, 2, 0.1);
        assert!(d.stats().quads >= 1, "{bad}");
    }
}

//! A game that has gone unpainted, as a headless replay does, looks as one that was painted all along.

use crate::*;
use std::cell::RefCell;
use std::rc::Rc;

/// The frames in which a screenshot is taken. The run ends some frames after the last, with one more.
const SHOTS: [u64; 3] = [17, 18, 44];

/// Runs a scene painted, and then replays it unpainted. Their pictures must be the same, and are returned.
#[track_caller]
fn same_pictures(
    name: &str,
    app: App,
    build: impl Fn(&mut Director, Id) -> Result<()> + Copy + 'static,
) -> Vec<Pixels> {
    let _turn = turn();
    let folder = tempfile::tempdir().unwrap();
    let (recording, last) = (folder.path().join("run.replay"), folder.path().join("last.png"));
    let app = app.design_size(128, 128).saves(Saves::memory()).headless(true).seed(3).screenshot(&last);
    let [painted, unpainted] = [app.clone().record(&recording).frames(70), app.replay(&recording)].map(|app| {
        let shots = Rc::new(RefCell::new(Vec::new()));
        let taken = shots.clone();
        let run = app.run(move |d, me: Id<()>| {
            d.listen(d.notification_node(), move |_, d, _: &AfterDraw| {
                if SHOTS.contains(&d.frame_count()) {
                    taken.borrow_mut().push(d.screenshot()?);
                }
                d.check_invariants()
            });
            build(d, me.untyped())
        });
        run.unwrap();
        shots.borrow_mut().push(Pixels::decode(name, &std::fs::read(&last).unwrap()).unwrap());
        shots.take()
    });
    let (painted_strip, unpainted_strip) = (strip(&painted), strip(&unpainted));
    assert_same(name, &unpainted_strip, &painted_strip);
    assert!(inked(&painted[3]).size().min_element() > 4.0);
    painted
}

#[test]
fn particles_trails_and_debug_drawing_are_as_they_would_have_been() {
    let shots = same_pictures("unpainted_effects", App::new(""), |d, scene| {
        let wheel = d.add(scene, Node::group().at([64.0, 64.0]));
        d.run(wheel, rotate_by(1.0, 6.0).forever());
        d.add(wheel, Trail::new(8.0, 0.4).at([40.0, 0.0]));
        let spray = Effect::new().stream(90.0, f32::INFINITY).speed(Spread::new(40.0, 20.0)).size(6.0).life(0.5);
        d.add(wheel, Emitter::new(spray).at([-30.0, 0.0]).color(Color::YELLOW));
        d.schedule_update(scene, |_, d, _| {
            d.debug_circle([d.frame_count() as f32, 20.0], 8.0, Color::GREEN);
            d.debug_text([4.0, 108.0], d.frame_count(), Color::RED);
        });
        Ok(())
    });
    assert!(shots[0] != shots[1]);
}

#[test]
fn text_shapes_and_widgets_are_the_same_during_a_zoom_and_after_it() {
    same_pictures("unpainted_zoom", App::new(""), |d, scene| {
        let group = d.add(scene, Node::group().at([64.0, 64.0]).scale(0.5));
        d.run(group, scale_to(0.9, 1.37));
        d.add(group, Label::new("Zoom").at([0.0, 30.0]));
        d.add(group, Shape::circle(12.0).color(Color::RED));
        d.add(group, Button::new("Go").at([0.0, -30.0]).size([50.0, 26.0]));
        let camera = d.add(scene, Camera::new().at([64.0, 64.0]));
        d.run(camera, scale_to(0.5, 1.1));
        Ok(())
    });
}

#[test]
fn a_waving_text_that_is_paused_rests_where_it_was() {
    let shots = same_pictures("unpainted_wave", App::new(""), |d, scene| {
        let text = d.add(scene, Label::markup(&Markup::new("[wave]Waving[/wave]")).at([64.0, 64.0]));
        d.schedule(scene, Timer::once(0.6), move |_, d| d.set_node_paused(text, true));
        Ok(())
    });
    assert!(shots[1] != shots[2] && shots[2] == shots[3]);
}

#[test]
fn lights_and_shadows_follow_what_moved_and_went_unseen() {
    let shots = same_pictures("unpainted_lights", App::new(""), |d, scene| {
        d.add(scene, Shape::rect([400.0, 400.0]));
        d.add(scene, Light::ambient().color(Color::hex(0x202030)));
        d.add(scene, Light::point(90.0).soft_shadows(0.1).at([64.0, 64.0]));
        for (x, seconds) in [(40.0, 0.5), (90.0, 9.0)] {
            let wall = d.add(scene, Shape::rect([10.0, 10.0]).at([x, 40.0]).color(Color::RED));
            d.set_occluder(wall, Occluder::outline());
            d.run(wall, move_by(seconds, [0.0, 40.0 * seconds]).then(remove_self()));
        }
        Ok(())
    });
    assert!(shots[2] != shots[3]);
}

#[test]
fn animated_tiles_and_culled_things_are_there_when_the_camera_has_moved_on() {
    let cells = vec!["1"; 64 * 8].join(",");
    let map = format!(
        r#"<map width="64" height="8" tilewidth="16" tileheight="16"><tileset firstgid="1" columns="0">
        <tile id="0"><image source="a.png"/>
            <animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
        <tile id="1"><image source="b.png"/></tile></tileset><layer><data encoding="csv">{cells}</data></layer></map>"#
    );
    let png =
        |color: Color| Pixels::from_fn(16, 16, |x, y| if x < y { color } else { SLATE }).unwrap().to_png().unwrap();
    let files = Files::memory([("map.tmx", map.into_bytes()), ("a.png", png(Color::RED)), ("b.png", png(Color::BLUE))]);
    let shots = same_pictures("unpainted_map", App::new("").files(files), |d, scene| {
        d.add(scene, TileMap::new(d.load("map.tmx")?));
        let camera = d.add(scene, Camera::new().at([64.0, 64.0]));
        d.run(camera, move_by(0.6, [640.0, 0.0]));
        let window = d.add(camera, Node::group().size([60.0, 60.0]).clip(Clip::Bounds).z(1));
        d.set_culling(window, true);
        let rows = d.add(window, Node::group());
        d.run(rows, move_by(1.0, [0.0, 400.0]));
        for row in 0..30 {
            d.add(rows, Label::new(row).at([0.0, row as f32 * -20.0]));
        }
        Ok(())
    });
    assert_eq!([rgb(&shots[2], 2, 2), rgb(&shots[3], 2, 2)].map(|rgb| rgb == 0xff0000), [false, true]);
}

#[test]
fn what_was_drawn_into_a_target_while_unpainted_is_still_there() {
    let shots = same_pictures("unpainted_canvas", App::new(""), |d, scene| {
        let canvases = [Image::render_target(128, 128)?, Image::render_target(128, 128)?];
        d.add(scene, Sprite::new(canvases[1].clone()).at([64.0, 64.0]));
        // Each stroke is drawn over the last picture, in a single frame.
        let mut strokes = 0;
        d.schedule(scene, Timer::every(0.1).times(9), move |_, d| {
            let stroke = d.add(scene, Node::group());
            d.add(stroke, Sprite::new(canvases[strokes % 2].clone()).at([64.0, 64.0]));
            d.add(stroke, Shape::rect([8.0, 8.0]).at([strokes as f32 * 12.0 + 10.0, 64.0]).color(Color::GREEN));
            strokes += 1;
            d.listen(stroke, move |_, d, _: &AfterDraw| d.remove(stroke));
            d.draw_into(stroke, &canvases[strokes % 2])
        });
        Ok(())
    });
    for stroke in 0..9 {
        assert_rgb(&shots[3], [stroke * 12 + 10, 64], 0x00ff00);
    }
}

#[test]
fn an_edited_image_and_a_scene_that_came_in_meanwhile_are_shown() {
    let shots = same_pictures("unpainted_scenes", App::new(""), |d, scene| {
        let image = plain(32, Color::RED);
        d.add(scene, Sprite::new(image.clone()).at([64.0, 64.0]));
        d.schedule_update(scene, move |_, d, _| image.edit(|pixels| _ = pixels.set(d.random(0..32), 9, Color::WHITE)));
        d.schedule(scene, Timer::once(0.5), |_, d| {
            d.replace_scene(|d, me| Ok(_ = d.add(me, Sprite::new(quarters(40)).at([30.0, 30.0]))))?;
            d.transition(Transition::cross_fade(0.5));
            Ok(())
        });
        Ok(())
    });
    assert!(shots[1] != shots[2] && shots[2] != shots[3]);
}

#[test]
fn a_sorted_crowd_is_drawn_the_same_after_random_edits() {
    same_pictures("unpainted_crowd", App::new(""), |d, scene| {
        let layers = [(); 2].map(|()| d.add(scene, Node::group()));
        d.set_sort_by_y(layers[0], true);
        let images = [quarters(4), plain(4, Color::GRAY), quarters(2).untrimmed(2.0, 0.0, 4, 4)];
        let mut nodes: Vec<Id> = Vec::new();
        d.schedule_update(scene, move |_, d, _| {
            for _ in 0..60 {
                let (spot, layer) = (d.random(d.screen()).floor(), layers[d.random(0..2)]);
                let image = images[d.random(0..3)].clone();
                let node = nodes.get(d.random(0..=nodes.len())).copied().filter(|&node| d.get(node).is_some());
                match (d.random(0..12), node) {
                    (0, Some(node)) => d.remove(node),
                    (1, Some(node)) => d[node].position = spot,
                    (2, Some(node)) => d[node].visible ^= true,
                    (3, Some(node)) => d[node].z = d.random(-1..2),
                    (4, Some(node)) => d.set_image(node, image),
                    (5, Some(node)) => _ = d.attach(layer, node),
                    (6, Some(node)) => d.set_blend(node, Blend::Add),
                    (7, _) => nodes.push(d.add(layer, Shape::circle(3.0).at(spot).color(SLATE)).untyped()),
                    _ => nodes.push(d.add(layer, Sprite::new(image).at(spot)).untyped()),
                }
            }
            d[layers[1]].position.x = (d.frame_count() % 7) as f32;
        });
        Ok(())
    });
}

//! A headless replay paints nothing, and the game cannot tell. `pixels/unpainted.rs` compares the pictures.

use super::draw_lists::Stage;
use super::*;
use std::cell::Cell;

/// Records `play` of the scene that `build` makes, and replays that with no painting, which checks each frame's hash.
/// Returns what each of the two runs logged.
fn logs(
    build: impl Fn(&mut Director, Id, Log) -> Result<()> + Clone + 'static,
    play: impl FnOnce(&mut Tester) -> Result<()>,
) -> Result<[Vec<String>; 2]> {
    let folder = tempfile::tempdir()?;
    let (file, log) = (folder.path().join("run.replay"), Log::default());
    let app = App::new("Unpainted").saves(Saves::memory()).headless(true);
    let scene = || {
        let (build, log) = (build.clone(), log.clone());
        move |d: &mut Director, me: Id<()>| build(d, me.untyped(), log)
    };
    play(&mut app.clone().record(&file).test(scene())?)?;
    let painted = log.0.take();
    app.replay(&file).run(scene())?;
    Ok([painted, log.0.take()])
}

/// As [`logs`], for two runs that must log the same. Returns that, without repeats.
#[track_caller]
fn same_log(
    build: impl Fn(&mut Director, Id, Log) -> Result<()> + Clone + 'static,
    play: impl FnOnce(&mut Tester) -> Result<()>,
) -> Vec<String> {
    let [mut painted, unpainted] = logs(build, play).unwrap();
    assert_eq!(painted.len(), unpainted.len());
    for (line, (painted, unpainted)) in painted.iter().zip(&unpainted).enumerate() {
        assert_eq!(painted, unpainted, "line {line}");
    }
    painted.dedup();
    painted
}

/// Counts how often it is drawn, and is as wide as its first field says.
struct Counted(f32, Rc<Cell<u32>>);

impl Owner for Counted {
    type State = ();
}

impl Drawable for Counted {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.1.set(self.1.get() + 1);
        canvas.color(canvas.rect(), Color::RED);
    }

    fn measure(&mut self, _: &mut Sizing) -> Option<Vec2> {
        Some(vec2(self.0, 5.0))
    }
}

/// Grows in every frame, and logs its width, how often it was drawn, and the quads and texels there are, at the end.
fn growing(d: &mut Director, scene: Id, log: Log) -> Result<()> {
    let draws = Rc::new(Cell::new(0));
    let node = d.add(scene, NodeBuilder::of(Counted(0.0, draws.clone())));
    d.add(scene, Label::new("Glyphs"));
    d.schedule_update(scene, move |_, d, _| d.content_mut(node).unwrap().0 += 1.0);
    d.listen(scene, move |_, d, _: &AfterDraw| {
        let Stats { quads, texels, .. } = d.stats();
        log.0.take();
        log.push(format!("{} {} {} {}", d[node].size.x, draws.get(), quads > 0, texels > 0));
    });
    Ok(())
}

#[test]
fn a_headless_replay_measures_visuals_but_draws_none() -> Result<()> {
    assert_eq!(logs(growing, |game| game.frames(10))?, [["10 11 true true"], ["10 0 false false"]]);
    Ok(())
}

#[test]
fn other_headless_runs_and_a_replay_under_test_still_paint() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (file, log) = (folder.path().join("run.replay"), Log::default());
    let app = App::new("Painted").saves(Saves::memory()).headless(true);
    let scene = |log: Log| move |d: &mut Director, me: Id<()>| growing(d, me.untyped(), log);
    app.clone().record(&file).frames(11).run(scene(log.clone()))?;
    assert_eq!(log.take(), "10 11 true true");
    app.replay(&file).test(scene(log.clone()))?.finish()?;
    assert_eq!(log.take(), "10 11 true true");
    Ok(())
}

/// Edits at random, and logs the answers to all that depends on the draw lists. Every so often a mask has a few frames
/// write their quads, which the invariants then check.
fn edited(d: &mut Director, scene: Id, log: Log) -> Result<()> {
    let mut stage = Stage::new(d, scene)?;
    let mut masked = None;
    d.listen(scene, |_, d, _: &AfterDraw| d.check_invariants());
    d.schedule_update(scene, move |_, d, _| {
        for _ in 0..d.random(0..6) {
            stage.edit(d);
        }
        d.check_invariants()?;
        stage.weed(d);
        if d.frame_count() % 25 == 20 {
            let [node, mask] = [(); 2].map(|()| d.add(d.notification_node(), Shape::circle(9.0)));
            d.mask(node, mask);
            masked = Some(node);
        } else if let Some(node) = masked.take_if(|_| d.frame_count() % 25 == 22) {
            d.remove(node);
        }
        let mut found: Vec<Id> = d.nodes_in_circle::<Node>(d.random(d.screen()), 300.0).map(Id::untyped).collect();
        log.push(format!("{found:?}"));
        d.sort_by_draw_order(&mut found);
        let hits = found.iter().filter(|&&node| d.hit_test(node, d.world_to_screen(d.to_world(node, Vec2::ZERO))));
        log.push(format!("{found:?} {}", hits.count()));
        if d.random(0..8) == 0 {
            log.push(format!("{:?}", d.draw_order()));
        }
        Ok(())
    });
    Ok(())
}

#[test]
fn random_edits_give_the_same_hashes_orders_and_queries_unpainted() {
    let mut longest = 0;
    for seed in 0..std::env::var("MODEL_SEEDS").map_or(6, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let build = move |d: &mut Director, scene, log| {
            d.set_seed(seed);
            edited(d, scene, log)
        };
        let log = same_log(build, |game| game.frames(100));
        longest = log.iter().map(String::len).fold(longest, usize::max);
    }
    assert!(longest > 10_000);
}

#[test]
fn a_mask_still_decides_what_is_hit() {
    let build = |d: &mut Director, scene: Id, log: Log| {
        let picture = d.add(scene, Shape::rect([200.0, 200.0]).at([100.0, 100.0]));
        let hole = d.add(scene, Shape::circle(20.0).at([0.0, 100.0]));
        d.run(hole, move_by(0.5, [200.0, 0.0]));
        d.schedule(scene, Timer::once(0.05), move |_, d| d.mask(picture, hole));
        d.listen(scene, move |_, d, _: &AfterDraw| log.push(d.hit_test(picture, [100.0, 100.0])));
        Ok(())
    };
    assert_eq!(same_log(build, |game| game.frames(40)), ["true", "false", "true", "false"]);
}

#[test]
fn a_text_area_follows_its_caret_and_is_clicked_where_it_has_scrolled_to() {
    let build = |d: &mut Director, scene: Id, log: Log| {
        let panel = d.add(scene, Panel::new().pin([0.5, 0.5]));
        let area = d.add(panel, TextArea::new("").name("area").focused());
        d.schedule(scene, Timer::once(1.0), move |_, d| d.content_mut(area).unwrap().set_text("short"));
        d.schedule_update(scene, move |_, d, _| {
            let area = d.content(area).unwrap();
            log.push(format!("{} {:?}", area.scroll(), area.selection()));
        });
        Ok(())
    };
    let log = same_log(build, |game| {
        for _ in 0..9 {
            game.type_text("line")?;
            game.press(Key::Enter)?;
        }
        game.click("area")?;
        game.seconds(1.0)
    });
    assert!(log.iter().any(|line| !line.starts_with("0 ")), "{log:?}");
    assert_eq!(log.last().unwrap(), "0 5..5");
}

#[test]
fn labels_lights_and_particles_give_the_same_answers() {
    let build = |d: &mut Director, scene: Id, log: Log| {
        let panel = d.add(scene, Panel::new().pin([0.5, 0.5]));
        let label = d.add(panel, Label::new(""));
        let torch = d.add(scene, Light::point(200.0));
        d.run(torch, move_by(0.5, [300.0, 0.0]));
        let wall = d.add(scene, Shape::rect([20.0, 20.0]).at([100.0, 50.0]));
        d.set_occluder(wall, Occluder::outline());
        let sparks = d.add(torch, Emitter::new(Effect::new().burst(30).life(0.2)).remove_when_finished());
        d.schedule_update(scene, move |_, d, _| {
            d.set_text(label, "x".repeat(d.frame_count() as usize));
            let light = d.light_at(scene, [100.0, 100.0]);
            let is_seen = d.is_in_sight(scene, d[torch].position, [100.0, 100.0]);
            log.push(format!("{:?} {light:?} {is_seen} {}", d.world_bounds(panel), d.get(sparks).is_some()));
        });
        Ok(())
    };
    let log = same_log(build, |game| game.frames(30));
    assert!(log.len() > 25 && log[0].ends_with("true") && log[25].ends_with("false"), "{log:?}");
}

/// The bytes that an unpainted replay has on the heap at its fullest, if nodes come and go for so many of its frames.
fn peak_bytes(frames: u64) -> Result<u64> {
    let churn = move |d: &mut Director, scene: Id<()>| {
        let layer = d.add(scene, Node::group());
        d.set_sort_by_y(layer, true);
        let mut nodes = std::collections::VecDeque::new();
        d.schedule_update(scene, move |_, d, _| {
            if d.frame_count() > frames {
                return;
            }
            nodes.push_back(d.add(layer, Sprite::new(white(4)).at(d.random(d.screen()))).untyped());
            nodes.push_back(d.add(layer, Label::markup(&Markup::new("[wave]a[/wave]"))).untyped());
            nodes.push_back(d.add(layer, Light::point(50.0)).untyped());
            while nodes.len() > 30 {
                d.remove(nodes.pop_front().unwrap());
            }
            d.debug_circle([0.0, 0.0], 9.0, Color::RED);
            d.debug_text([0.0, 0.0], "text", Color::RED);
        });
        Ok(())
    };
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("run.replay");
    let app = App::new("Churn").saves(Saves::memory()).headless(true);
    app.clone().record(&file).frames(1000).run(churn)?;
    Ok(allocation_counter::measure(|| app.replay(&file).run(churn).unwrap()).bytes_max)
}

#[test]
fn nothing_piles_up_while_nothing_is_painted() -> Result<()> {
    let (short, long) = (peak_bytes(200)?, peak_bytes(1000)?);
    assert!(long < short + 4000, "{short} bytes, and then {long}");
    Ok(())
}

//! Large swarms that move, are sorted, die and are born: their order, and the work that they cause.

use super::*;
use std::cell::Cell;
use std::collections::HashMap;

struct Walker(Vec2);
impl Behavior for Walker {}

fn walk(d: &mut Director) {
    d.each_mut(|_, Walker(step), node| node.position += *step);
}

/// Fills its box, and counts how often it is asked to.
struct Counted(Image, Rc<Cell<usize>>);

impl Owner for Counted {
    type State = ();
}

impl Drawable for Counted {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.1.set(self.1.get() + 1);
        canvas.fill(&self.0);
    }
}

/// A parent's children as the rules order them, kept with plain stable sorts.
struct Crowd {
    parent: Id,
    image: Image,
    order: Vec<Id>,
    /// Those that have a child, with it.
    shadows: HashMap<Id, Id>,
}

impl Crowd {
    fn add(&mut self, d: &mut Director, zs: i32) {
        // Whole numbers make many of them level.
        let place = d.random(d.screen()).floor();
        let step = Walker(vec2(0.0, d.random(-3..4) as f32));
        let z = d.random(0..zs) - zs / 2;
        let id = match d.random(0..40) {
            0 => d.add(self.parent, Shape::circle(2.0).at(place).z(z).with(step)),
            _ => d.add(self.parent, Sprite::new(self.image.clone()).at(place).z(z).with(step)),
        };
        if d.random(0..30) == 0 {
            let shadow = d.add(id, Sprite::new(self.image.clone()).z(d.random(-1..1)));
            self.shadows.insert(id.untyped(), shadow.untyped());
        }
        self.put_last(d, id.untyped());
    }

    fn put_last(&mut self, d: &Director, id: Id) {
        self.order.insert(self.order.partition_point(|&other| d[other].z <= d[id].z), id);
    }

    /// Gives about one in `share` another z.
    fn restack(&mut self, d: &mut Director, share: u32, zs: i32) {
        let (salt, mut changed) = (d.random(1..u32::MAX), Vec::new());
        let mut number = 0u32;
        d.each_mut(|id, _: &mut Walker, node| {
            number += 1;
            let noise = (number ^ salt).wrapping_mul(0x9e37_79b9) >> 8;
            let z = (noise / share) as i32 % zs - zs / 2;
            if noise.is_multiple_of(share) && std::mem::replace(&mut node.z, z) != z {
                changed.push(id.untyped());
            }
        });
        let moved: std::collections::HashSet<Id> = changed.iter().copied().collect();
        self.order.retain(|id| !moved.contains(id));
        changed.into_iter().for_each(|id| self.put_last(d, id));
    }

    fn drawn(&self, d: &Director) -> Vec<Id> {
        let with_shadow = |&id: &Id| match self.shadows.get(&id) {
            Some(&shadow) if d[shadow].z < 0 => vec![shadow, id],
            Some(&shadow) => vec![id, shadow],
            None => vec![id],
        };
        let (behind, in_front) = self.order.split_at(self.order.partition_point(|&id| d[id].z < 0));
        behind.iter().flat_map(with_shadow).chain([self.parent]).chain(in_front.iter().flat_map(with_shadow)).collect()
    }
}

#[test]
fn a_large_crowd_keeps_the_order_that_stable_sorts_would_give() -> Result<()> {
    for (seed, zs) in [1, 1, 3, 3, 5000, 1, 2, 5000].into_iter().enumerate() {
        let (mut d, parent, _) = game_with_node();
        d.set_seed(seed as u64);
        let mut crowd = Crowd { parent, image: white(2), order: Vec::new(), shadows: HashMap::new() };
        (0..2500).for_each(|_| crowd.add(&mut d, zs));
        let mut is_sorted = false;
        for frame in 0..40 {
            if frame % 13 == seed % 3 {
                is_sorted ^= true;
                d.set_sort_by_y(parent, is_sorted);
            }
            for _ in 0..[0, 2, 25, 400][d.random(0..4)] {
                let dead = crowd.order.remove(d.random(0..crowd.order.len()));
                d.remove(dead);
                crowd.add(&mut d, zs);
            }
            match d.random(0..6) {
                0 | 1 => walk(&mut d),
                2 => (0..3).for_each(|_| d.translate(crowd.order[d.random(0..2500)], [0.0, d.random(-90.0..90.0)])),
                3 => crowd.restack(&mut d, [1, 4, 300][frame % 3], zs),
                _ => {}
            }
            assert!(d.children(parent).eq(crowd.order.iter().copied()), "seed {seed}, before frame {frame}");
            d.check_invariants()?;
            d.step(0.01)?;
            d.check_invariants()?;
            if is_sorted {
                crowd.order.sort_by(|&a, &b| d[a].z.cmp(&d[b].z).then(d[b].position.y.total_cmp(&d[a].position.y)));
            }
            assert!(d.children(parent).eq(crowd.order.iter().copied()), "seed {seed}, frame {frame}");
            let drawn = d.draw_order();
            assert!(drawn[1..drawn.len() - 1] == crowd.drawn(&d), "seed {seed}, frame {frame}");
        }
    }
    Ok(())
}

/// A sorted parent with `count` sprites, each of which `place` gives a y.
fn sorted(count: usize, place: impl Fn(usize) -> f32) -> (Director, Id, Vec<Id>) {
    let (mut d, parent, _) = game_with_node();
    d.set_sort_by_y(parent, true);
    let image = white(8);
    let add = |number| d.add(parent, Sprite::new(image.clone()).at([99.0, place(number)]).with(Walker(Vec2::X)));
    let sprites = (0..count).map(add).map(Id::untyped).collect();
    d.step(0.01).unwrap();
    (d, parent, sprites)
}

#[test]
fn each_mut_goes_in_the_order_of_each_after_births_and_deaths() {
    let (mut d, scene, _) = game_with_node();
    for round in 0..5 {
        for _ in 0..300 {
            let walker = d.add(scene, Node::group().with(Walker(Vec2::X)));
            if d.random(0..3) == 0 {
                d.add(walker, Node::group());
            }
        }
        let dying: Vec<_> = d.each::<Walker>().map(|(id, _)| id).filter(|_| d.random(0..2) == 0).collect();
        dying.into_iter().for_each(|id| d.remove(id));
        let (read, mut changed): (Vec<_>, _) = (d.each::<Walker>().map(|(id, _)| id).collect(), Vec::new());
        d.each_mut(|id, _: &mut Walker, _| changed.push(id));
        assert!(read.len() > 100 && read == changed, "round {round}");
        d.step(0.01).unwrap();
    }
}

#[test]
fn those_that_stand_level_never_change_places() {
    let (mut d, parent, sprites) = sorted(3000, |number| (number % 7) as f32);
    let before: Vec<Id> = d.children(parent).collect();
    assert_eq!(before[..2], [sprites[6], sprites[13]]);
    for frame in 0..9 {
        walk(&mut d);
        d[sprites[0]].position.y = frame as f32 - 0.5;
        d.step(0.01).unwrap();
        assert!(
            d.children(parent).filter(|&id| id != sprites[0]).eq(before.iter().copied().filter(|&id| id != sprites[0]))
        );
    }
}

#[test]
fn stragglers_far_away_and_numbers_that_are_none_leave_the_rest_in_order() {
    for odd in [-1e30, f32::INFINITY, f32::NAN, -0.0, f32::MIN_POSITIVE] {
        let (d, parent, _) =
            sorted(2000, |number| if number % 300 == 1 { odd } else { (number * 37 % 601) as f32 - 300.0 });
        let heights = d.children(parent).map(|id| -d[id].position.y).filter(|y| !y.is_nan());
        assert!(heights.is_sorted() && d.children(parent).len() == 2000, "{odd}");
    }
}

#[test]
fn a_query_finds_in_front_what_the_sort_has_put_there() {
    let (mut d, _, sprites) = sorted(1000, |number| 100.0 + number as f32 / 1000.0);
    assert_eq!(d.nodes_at::<Walker>([99.0, 100.0]).next().map(Id::untyped), Some(sprites[0]));
    d[sprites[700]].position.y = 99.0;
    d.step(0.01).unwrap();
    assert_eq!(d.nodes_at::<Walker>([99.0, 100.0]).next().map(Id::untyped), Some(sprites[700]));
}

#[test]
fn a_z_of_its_own_for_each_of_very_many_costs_in_step_with_their_number() {
    let (mut d, parent, _) = game_with_node();
    let nodes: Vec<Id> = (0..60_000).map(|number| d.add(parent, Node::group().z(-number))).collect();
    // Each leaves the front and goes to the back, which would shift all the others in a plain list.
    nodes.iter().rev().zip(1..).for_each(|(&node, number)| d[node].z = -60_000 - (60_001 - number));
    d.step(0.01).unwrap();
    assert!(d.children(parent).eq(nodes.iter().rev().copied()));
}

fn counted(d: &mut Director, parent: Id, image: &Image) -> (Vec<Id<Walker>>, Rc<Cell<usize>>) {
    let draws = Rc::new(Cell::new(0));
    let add = |number: u32| {
        let node = NodeBuilder::of(Counted(image.clone(), draws.clone())).size([4.0, 4.0]).at([99.0, 300.0]);
        d.add(parent, node.with(Walker(Vec2::Y * ((number % 19) as f32 - 9.0))))
    };
    let swarm = (0..2000).map(add).collect();
    d.step(0.01).unwrap();
    (swarm, draws)
}

fn draws_while_walking(d: &mut Director, draws: &Cell<usize>) -> usize {
    draws.set(0);
    for _ in 0..3 {
        walk(d);
        d.step(0.01).unwrap();
    }
    draws.get()
}

#[test]
fn a_swarm_is_sorted_and_thinned_without_a_word_to_its_visuals() {
    for image in [white(4), white(4).untrimmed(1.0, 2.0, 8, 8)] {
        let (mut d, parent, _) = game_with_node();
        d.set_sort_by_y(parent, true);
        let (swarm, draws) = counted(&mut d, parent, &image);
        swarm.iter().step_by(50).for_each(|&dead| d.remove(dead));
        assert_eq!((draws_while_walking(&mut d, &draws), d.stats().quads), (0, 1960));
    }
}

#[test]
fn a_style_that_was_taken_back_costs_nothing() -> Result<()> {
    let flash = Material::flash(Color::WHITE)?;
    type Setter<'a> = &'a dyn Fn(&mut Director, Id<Walker>, bool);
    let styles: [Setter; 4] = [
        &|d, id, on| d.set_material(id, on.then(|| flash.clone())),
        &|d, id, on| d.set_blend(id, on.then_some(Blend::Add)),
        &|d, id, on| d.set_clip(id, on.then_some(Clip::Bounds)),
        &|d, id, on| d.set_global_z(id, f32::from(on)),
    ];
    for style in styles {
        let (mut d, parent, _) = game_with_node();
        let (swarm, draws) = counted(&mut d, parent, &white(4));
        for on in [true, false] {
            swarm.iter().for_each(|&id| style(&mut d, id, on));
            d.step(0.01)?;
        }
        swarm.iter().for_each(|&id| style(&mut d, id, false));
        assert_eq!((draws_while_walking(&mut d, &draws), d.stats().draw_calls), (0, 1));
        d.check_invariants()?;
    }
    Ok(())
}

#[test]
fn a_styled_part_of_the_world_shows_whenever_it_is_in_view() -> Result<()> {
    let (mut d, scene) = game();
    let camera = d.add(scene, Camera::new());
    let far = d.add(scene, Node::group().blend(Blend::Add).at([9000.0, 0.0]));
    let image = white(4);
    (0..600).for_each(|_| _ = d.add(far, Sprite::new(image.clone())));
    let mut quads_after = |change: &dyn Fn(&mut Director)| {
        change(&mut d);
        d.step(0.01).and_then(|()| d.check_invariants()).map(|()| d.stats().quads)
    };
    let wide = Material::outline(Color::RED, 2.0)?.with_margin(9000.0);
    assert_eq!(quads_after(&|_| {})?, 0);
    assert_eq!(quads_after(&|d| d.set_material(far, wide.clone()))?, 600);
    assert_eq!(quads_after(&|d| d.set_material(far, None))?, 0);
    assert_eq!(quads_after(&|d| d[camera].position.x = 9000.0)?, 600);
    Ok(())
}

#[test]
fn a_state_with_only_one_hook_has_it_called_for_every_node() {
    struct Inner;
    impl Behavior for Inner {}
    struct Outer(Inner, Log);
    impl Behavior for Outer {
        fn on_exit(&mut self, d: &mut Director) -> Result<()> {
            self.1.push("out");
            self.0.on_exit(d)
        }
    }
    let (mut d, parent, log) = game_with_node();
    for _ in 0..3 {
        d.add(parent, Node::group().with(Inner));
        d.add(parent, Node::group().with(Outer(Inner, log.clone())));
        d.remove_children(parent);
    }
    assert_eq!(log.take(), "out out out");
}

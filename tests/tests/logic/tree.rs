use crate::*;
use proptest::prelude::*;

#[derive(Debug, PartialEq)]
struct Brick(u32);
impl Behavior for Brick {}

#[test]
fn the_pool_frees_what_has_neither_parent_nor_guard() {
    let (mut d, scene) = game();
    let [lost, adopted, kept] = [(); 3].map(|()| d.create(Node::group()));
    let child = d.add(lost, Node::group());
    d.attach(scene, adopted).unwrap();
    let guard = d.retain(kept);
    steps(&mut d, 2, 0.1);
    assert_eq!([lost, child, adopted, kept].map(|id| d.get(id).is_some()), [false, false, true, true]);
    drop(guard);
    d.detach(adopted);
    steps(&mut d, 1, 0.1);
    assert_eq!(d.stats().nodes, 1);
}

#[test]
fn removal_is_final_at_once_and_the_node_can_be_read_until_the_drain() {
    let (mut d, scene) = game();
    let log = Log::default();
    let node = d.add(scene, Node::group().at([1.0, 2.0]).with(log.hooks("a")));
    let _guard = d.retain(node);
    d.remove(node);
    d.remove(node);
    d.attach(scene, node).unwrap();
    let token = d.schedule(node, Timer::every(0.0), |_, _| panic!("it was removed"));
    let orphan = d.add(node, Node::group());
    assert!(d.get(node).is_none() && d.get(orphan).is_none() && d.content(node).is_none() && !d.is_active(token));
    assert_eq!((d[node].position, log.take()), (vec2(1.0, 2.0), "+a a) (a -a".into()));
    steps(&mut d, 2, 0.1);
    assert_eq!(d.stats().nodes, 1);
}

#[test]
#[should_panic(expected = "has been freed")]
fn indexing_a_freed_node_panics_even_once_its_place_is_reused() {
    let (mut d, node, _) = game_with_node();
    d.remove(node);
    steps(&mut d, 1, 0.1);
    d.create(Node::group());
    d[node].z = 1;
}

#[test]
fn a_node_cannot_become_its_own_ancestor() {
    let (mut d, node, _) = game_with_node();
    let child = d.add(node, Node::group());
    for parent in [node, child] {
        assert!(d.attach(parent, node).unwrap_err().to_string().contains("its own ancestor"));
    }
    assert!(d.attach(child, d.scene().unwrap()).is_err());
    steps(&mut d, 1, 0.1);
    assert_eq!((d.parent(node), d.parent(child)), (d.scene(), Some(node)));
}

#[test]
fn a_tree_100_000_deep_is_visited_and_freed() {
    let (mut d, top, _) = game_with_node();
    let image = white(2);
    let leaf = (0..100_000)
        .fold(top, |parent, depth| d.add(parent, Sprite::new(image.clone()).z(depth / 50_000 - 1)).untyped());
    steps(&mut d, 1, 0.1);
    d[top].position = vec2(5.0, 6.0);
    steps(&mut d, 1, 0.1);
    assert_eq!((d.to_world(leaf, Vec2::ZERO), d.stats().quads), (vec2(5.0, 6.0), 100_000));
    d.remove(top);
    steps(&mut d, 1, 0.1);
    assert_eq!(d.stats().nodes, 1);
}

#[test]
fn a_node_may_add_a_sibling_on_enter_and_remove_itself_on_exit() {
    struct Restless(Id<Restless>, Log);
    impl Behavior for Restless {
        fn on_enter(&mut self, d: &mut Director) -> Result<()> {
            d.add(d.parent(self.0).unwrap(), Node::group().with(self.1.hooks("sibling")));
            Ok(())
        }
        fn on_exit(&mut self, d: &mut Director) -> Result<()> {
            self.1.push("exit");
            d.remove(self.0);
            Ok(())
        }
    }
    let (mut d, node, log) = game_with_node();
    let restless = d.spawn(node, Node::group(), |_, me| Ok(Restless(me, log.clone()))).unwrap();
    d.detach(node);
    assert_eq!(log.take(), "+sibling sibling) (sibling exit -sibling");
    assert!(d.get(restless).is_none());
}

#[test]
fn a_constructor_that_fails_leaves_no_node() {
    let (mut d, node, _) = game_with_node();
    assert!(d.spawn(node, Node::group(), |_, _: Id<Brick>| Err("no".into())).is_err());
    assert_eq!(d.children(node).len(), 0);
}

#[test]
fn states_and_visuals_are_found_by_type_and_nodes_by_name() {
    let (mut d, node, _) = game_with_node();
    let bricks = [1, 2, 3].map(|hp| d.add(node, Sprite::new(white(2)).name(format!("brick {hp}")).with(Brick(hp))));
    d.remove(d.each::<Brick>().find(|(_, brick)| brick.0 == 1).unwrap().0);
    d.each_mut(|_, brick: &mut Brick, node| node.z = -(brick.0 as i32));
    assert_eq!(d.children(node).collect::<Vec<_>>(), [bricks[2], bricks[1]]);
    steps(&mut d, 1, 0.1);
    let found = d.find(d.scene().unwrap(), "brick 3").unwrap();
    assert_eq!(d.cast(found).and_then(|id| d.content(id)), Some(&Brick(3)));
    assert!(d.cast::<Sprite>(found).is_some() && d.cast::<Label>(found).is_none() && d.find(node, "brick 1").is_none());
    assert_eq!(d.all::<Brick>().len(), 2);
}

#[test]
fn a_send_runs_after_the_callback_that_made_it_with_the_state() {
    let (mut d, node, log) = game_with_node();
    let (brick, inner) = (d.add(node, Node::group().with(Brick(1))), log.clone());
    d.send(brick, move |state, d| {
        assert!(d.content(brick).is_none());
        d.send(brick, move |state, _| inner.push(state.0));
        state.0 = 2;
    });
    assert_eq!(log.take(), "2");
}

#[test]
fn children_sorted_by_y_draw_the_lowest_last() {
    let (mut d, node, _) = game_with_node();
    d.set_sort_by_y(node, true);
    let crowd: Vec<Id> =
        (0..1000).map(|place| d.add(node, Node::group().at([0.0, (place * 7 % 1000) as f32]))).collect();
    let shadow = d.add(crowd[0], Node::group().z(-1));
    let roof = d.add(node, Node::group().at([0.0, 5000.0]).z(1));
    d[crowd[5]].position.y = -1.0;
    let order = d.draw_order();
    assert_eq!(order[order.len() - 5..][..4], [shadow, crowd[0], crowd[5], roof]);
    assert!(d.children(node).take(1000).map(|child| -d[child].position.y).is_sorted());
}

/// The order that the rules give, worked out from the children alone.
fn expected_order(d: &Director, node: Id, order: &mut Vec<Id>) {
    if d[node].visible {
        d.children(node).filter(|&child| d[child].z < 0).for_each(|child| expected_order(d, child, order));
        order.push(node);
        d.children(node).filter(|&child| d[child].z >= 0).for_each(|child| expected_order(d, child, order));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_draw_list_follows_any_edits(edits in prop::collection::vec((0..12u8, any::<usize>(), any::<usize>(), -2..3i32), 1..200)) {
        let (mut d, scene) = game();
        let (image, mut nodes) = (white(2), vec![scene]);
        for (edit, a, b, z) in edits {
            nodes.retain(|&node| d.get(node).is_some());
            let (node, other) = (nodes[a % nodes.len()], nodes[b % nodes.len()]);
            let sprite = || Sprite::new(image.clone()).z(z).at([1.0, (b % 5) as f32]);
            match edit {
                0..=2 => nodes.push(d.add(node, sprite()).untyped()),
                3 => (0..b % 400).for_each(|_| _ = d.add(node, sprite())),
                _ if node == scene => {}
                4 => d.remove(node),
                5 => d[node].z = z,
                6 => d.reorder(node, z),
                7 => _ = d.attach(other, node),
                8 => d[node].visible ^= true,
                9 => d.set_global_z(node, z as f32),
                10 => d.set_sort_by_y(node, z > 0),
                _ => d.step(0.1).unwrap(),
            }
            prop_assert!(d.children(other).map(|child| d[child].z).is_sorted());
        }
        d.step(0.1).unwrap();
        let mut expected = Vec::new();
        expected_order(&d, scene, &mut expected);
        prop_assert_eq!(d.stats().quads as usize, expected.len() - 1);
        expected.sort_by(|&a, &b| d.global_z(a).partial_cmp(&d.global_z(b)).unwrap());
        expected.push(d.notification_node());
        prop_assert_eq!(d.draw_order(), expected);
    }
}

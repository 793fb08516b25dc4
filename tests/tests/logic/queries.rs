use super::*;

#[test]
fn a_query_sees_turned_boxes_of_one_type_from_front_to_back() {
    let (mut d, scene) = game();
    let diamond = d.add(scene, Shape::rect([20.0, 20.0]).rotation(std::f32::consts::FRAC_PI_4).with(Empty));
    let plain = d.add(scene, Shape::rect([20.0, 20.0]));
    d.add(scene, Shape::rect([20.0, 20.0]).fixed_to_screen());
    assert_eq!(d.nodes_at::<Shape>([0.0, 0.0]).collect::<Vec<_>>(), [plain.untyped(), diamond.untyped()]);
    assert_eq!(d.nodes_at::<Empty>([0.0, 0.0]).collect::<Vec<_>>(), [diamond]);
    assert_eq!(d.nodes_at::<Node>([9.0, 9.0]).collect::<Vec<_>>(), [plain]);
    assert_eq!(d.nodes_in_circle::<Node>([16.0, 0.0], 2.0).collect::<Vec<_>>(), [diamond]);
    assert_eq!(d.nodes_in_rect::<Node>(Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY }).len(), 2);
    assert_eq!(d.nodes_in_circle::<Node>(Vec2::NAN, 5.0).len() + d.nodes_in_circle::<Node>([0.0, 0.0], -1.0).len(), 0);
}

#[test]
fn queries_agree_with_a_look_at_every_node_while_the_tree_changes() {
    let (mut d, scene) = game();
    let (layers, field) = ([(); 3].map(|()| d.add(scene, Node::group())), Rect::centered(Vec2::ZERO, [1000.0; 2]));
    let (mut nodes, mut found) = (Vec::<Id>::new(), 0);
    for _ in 0..3000 {
        let (layer, some) = (layers[d.random(0..3)], nodes.get(d.random(0..nodes.len())).copied().unwrap_or(layers[0]));
        match d.random(0..10) {
            0 if some != layers[0] => d.remove(some),
            1 if some != layers[0] => d.attach(layer, some).unwrap(),
            2 => d.translate(some, d.random(field) / 10.0),
            3 => d.translate(layer, d.random(field) / 50.0),
            4 => d.step(0.1).unwrap(),
            _ => nodes.push(d.add(
                layer,
                Node::group().at(d.random(field)).size([d.random(1.0..20.0f32).powi(2), d.random(1.0..30.0)]),
            )),
        }
        let area = Rect::centered(d.random(field), [d.random(0.0..200.0); 2]);
        let mut wanted: Vec<Id> = nodes
            .iter()
            .copied()
            .filter(|&id| d.world_bounds(id).is_some_and(|bounds| bounds.overlaps(area)))
            .collect();
        let got = d.nodes_in_rect::<Node>(area);
        assert_eq!(got.len(), wanted.len());
        found += got.len();
        got.for_each(|id| wanted.retain(|&other| other != id));
        assert_eq!(wanted, [] as [Id; 0]);
    }
    assert!(found > 10_000);
}

#[test]
fn the_first_query_after_a_change_and_the_hundredth_find_the_same_nodes_in_drawing_order() {
    let (mut d, scene) = game();
    let field = Rect::centered(Vec2::ZERO, [600.0; 2]);
    let add = |d: &mut Director| {
        let node = Node::group().at(d.random(field)).size([d.random(1.0..12.0f32).powi(2), d.random(1.0..30.0)]);
        d.add(scene, node.rotation(d.random(0.0..3.0)).anchor(d.random(field) / 200.0).z(d.random(-1..2)))
    };
    let mut nodes: Vec<Id> = (0..1500).map(|_| add(&mut d)).collect();
    for round in 0..6 {
        for _ in 0..if round % 2 == 0 { 400 } else { 2 } {
            let [moved, replaced] = [(); 2].map(|()| d.random(0..nodes.len()));
            d.translate(nodes[moved], d.random(field) / 5.0);
            let old = std::mem::replace(&mut nodes[replaced], add(&mut d));
            d.remove(old);
        }
        let (center, order) = (d.random(field) / 2.0, d.draw_order());
        let first: Vec<Id> = d.nodes_in_circle(center, 90.0).collect();
        assert!(first.len() > 50 && order.into_iter().rev().filter(|id| first.contains(id)).eq(first.iter().copied()));
        for _ in 0..100 {
            assert_eq!(d.nodes_in_circle(center, 90.0).collect::<Vec<Id>>(), first);
        }
        d.step(0.1).unwrap();
    }
}

#[test]
fn a_hit_box_takes_the_place_of_the_picture_and_turns_and_flips_with_the_node() {
    let (mut d, scene) = game();
    let feet = Rect::new([2.0, -20.0], [8.0, 6.0]);
    let hero = d.add(scene, Shape::rect([40.0, 40.0]).hit_box(feet).at([100.0, 100.0]));
    let trigger = d.add(scene, Node::group().at([300.0, 0.0]));
    let is_at = |d: &mut Director, point: [f32; 2]| d.nodes_at::<Node>(point).len() == 1;
    assert_eq!([[100.0, 100.0], [105.0, 83.0], [95.0, 83.0]].map(|point| is_at(&mut d, point)), [false, true, false]);
    d[hero].scale.x = -1.0;
    assert_eq!([[105.0, 83.0], [95.0, 83.0]].map(|point| is_at(&mut d, point)), [false, true]);
    assert_eq!(d.world_hit_box(hero), Some(Rect::new([90.0, 80.0], [8.0, 6.0])));
    d.set_hit_box(hero, None);
    d.set_hit_box(trigger, Rect::new([500.0, 0.0], [10.0, 10.0]));
    d[trigger].rotation = std::f32::consts::FRAC_PI_2;
    for _ in 0..100 {
        assert_eq!(
            [[100.0, 100.0], [295.0, 505.0], [805.0, 5.0]].map(|point| is_at(&mut d, point)),
            [true, true, false]
        );
    }
    d.remove(trigger);
    steps(&mut d, 1, 0.1);
    let heir = d.add(scene, Node::group());
    assert_eq!(d.world_hit_box(heir), d.world_bounds(heir));
}

use crate::*;

#[test]
fn each_transition_a_quarter_and_three_quarters_of_the_way() {
    let sided = [Side::Left, Side::Right, Side::Top, Side::Bottom]
        .map(|side| [Transition::move_in(1.0, side), Transition::slide(1.0, side)]);
    let all = [Transition::fade(1.0, Color::WHITE), Transition::cross_fade(1.0), Transition::zoom(1.0)];
    let moments = all.iter().chain(sided.as_flattened()).map(|&transition| {
        let mut s = Studio::on_slate(24, 24);
        s.add(Sprite::new(quarters(16)).at([12.0, 12.0]));
        let next = s.d.replace_scene(|_, _| Ok(Empty)).unwrap();
        s.d.add(next, Shape::circle(7.0).at([12.0, 12.0]));
        s.d.transition(transition);
        [3, 2].map(|frames| {
            (0..frames).for_each(|_| s.d.step(0.25).unwrap());
            s.shoot()
        })
    });
    let (early, late): (Vec<_>, Vec<_>) = moments.map(|[early, late]| (early, late)).unzip();
    matches("transitions_early", &strip(&early));
    matches("transitions_late", &strip(&late));
}

#[test]
fn the_stats_overlay_is_drawn_at_the_bottom_left_only_while_it_is_on() {
    let mut s = Studio::new(320, 240);
    let blank = s.shoot();
    s.d.set_stats_visible(true);
    let panel = inked(&s.shoot());
    assert!(panel.min == Vec2::splat(8.0) && panel.max.cmplt(Vec2::splat(160.0)).all(), "{panel:?}");
    s.d.set_stats_visible(false);
    assert_eq!(s.shoot(), blank);
}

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

/// The picture at each quarter of a transition from red to blue.
fn quarters_of(begin: impl FnOnce(&mut Director)) -> [Pixels; 5] {
    let mut s = Studio::new(40, 40);
    s.add(Shape::rect([80.0, 80.0]).color(Color::RED));
    let next = s.d.replace_scene(|_, _| Ok(Empty)).unwrap();
    s.d.add(next, Shape::rect([80.0, 80.0]).color(Color::BLUE));
    begin(&mut s.d);
    s.d.step(0.25).unwrap();
    [(); 5].map(|()| {
        s.d.step(0.25).unwrap();
        s.shoot()
    })
}

fn blue_share(picture: &Pixels) -> f32 {
    picture.bytes().chunks(4).map(|pixel| f32::from(pixel[2]) / 255.0).sum::<f32>() / 1600.0
}

#[test]
fn a_dissolve_and_a_wipe_uncover_the_new_scene_from_none_to_all() {
    for transition in [Transition::dissolve(1.0), Transition::wipe(1.0, Side::Top)] {
        let shares = quarters_of(|d| d.transition(transition)).each_ref().map(blue_share);
        assert!(shares[0] == 0.0 && shares[4] == 1.0 && shares.is_sorted_by(|a, b| a + 0.05 < *b), "{shares:?}");
    }
    let half = &quarters_of(|d| d.transition(Transition::wipe(1.0, Side::Top)))[2];
    assert_eq!([rgb(half, 20, 30), rgb(half, 20, 10)], [0x0000ff, 0xff0000]);
}

#[test]
fn a_mask_gives_its_darkest_parts_their_turn_first() {
    let mask = image(2, 2, |x, y| Color::BLACK.lerp(Color::WHITE, [0.1, 0.35, 0.6, 1.0][(x + y * 2) as usize]));
    let pictures = quarters_of(|d| d.masked_transition(Transition::dissolve(1.0), &mask.with_filter(Filter::Nearest)));
    assert_eq!(pictures.each_ref().map(blue_share), [0.0, 0.25, 0.5, 0.75, 1.0]);
    assert_rgb(&pictures[1], [10, 30], 0x0000ff);
}

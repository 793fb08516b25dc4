use crate::*;

#[test]
fn clips_and_masks_nest() {
    let mut s = Studio::on_slate(128, 40);
    let picture = || Sprite::new(quarters(32));
    let boxed = s.add(Node::group().size([24.0, 16.0]).at([18.0, 20.0]).clip(Clip::Bounds));
    s.d.add(boxed, picture().clip(Clip::Rect(Rect::new([-4.0, -30.0], [40.0, 60.0]))));
    let turned = s.add(Node::group().size([20.0, 20.0]).at([48.0, 20.0]).rotation(0.6).clip(Clip::Bounds));
    s.d.add(turned, picture().rotation(-0.6));
    let round = s.add(Node::group().at([80.0, 20.0]));
    let (disc, inner) = (s.add(Shape::circle(14.0).at([80.0, 20.0])), s.d.add(round, picture()));
    s.d.mask(round, disc);
    let wedge = s.d.add(inner, Shape::polygon([[-20.0, -12.0], [20.0, -12.0], [0.0, 20.0]]));
    s.d.mask(inner, wedge);
    s.d.add(round, Shape::rect([40.0, 2.0]).at([0.0, 8.0]));
    let lettered = s.add(picture().at([112.0, 20.0]));
    let letter = s.d.add(lettered, Label::new("B").font_size(40.0).outline(Color::WHITE, 1.5));
    s.d.mask(lettered, letter);
    s.add(Shape::rect([128.0, 2.0]).at([64.0, 2.0]));
    s.matches("clips");
}

#[test]
fn a_clip_that_reaches_outside_the_window_is_cut_to_it() {
    let mut s = Studio::of(App::new("").design_size(8, 8).window_size(32, 16));
    let wide = |rect: Rect| Sprite::new(plain(100, Color::RED)).clip(Clip::Rect(rect));
    s.add(wide(Rect::new([20.0, 20.0], [5.0, 5.0])));
    assert_eq!(inked(&s.alone(wide(Rect::new([-50.0, 2.0], [54.0, 50.0])))), Rect::new([8.0, 4.0], [8.0, 12.0]));
}

#[test]
fn a_render_target_is_clipped_in_its_own_pixels_shown_as_a_sprite_and_read_back() {
    let mut s = Studio::of(App::new("").design_size(32, 16).window_size(64, 32));
    let target = Image::render_target(16, 12).unwrap();
    let holder = s.add(Node::group().at([500.0, 0.0]).opacity(0.1).clip(Clip::Bounds));
    let inside = s.d.add(
        holder,
        Sprite::new(quarters(16)).at([8.0, 6.0]).opacity(0.5).clip(Clip::Rect(Rect::new([-4.0, -50.0], [50.0, 54.0]))),
    );
    s.d.add(inside, Sprite::new(target.clone()));
    s.d.draw_into(inside, &target).unwrap();
    s.add(Sprite::new(target.with_filter(Filter::Nearest)).at([16.0, 8.0]));

    let read = s.d.read_pixels(&target).unwrap();
    let texels = [(3, 5), (4, 5), (15, 11), (15, 1)].map(|(x, y)| read.get(x, y).unwrap().to_bytes());
    assert_eq!(texels, [[0; 4], [255, 0, 0, 128], [255, 255, 0, 128], [0; 4]]);
    let shown = s.shoot();
    assert_eq!(inked(&shown), Rect::new([24.0, 4.0], [24.0, 20.0]));
    assert_rgb(&shown, [24, 20], 0x800000);

    s.d[inside].visible = false;
    assert_eq!(s.shoot(), shown);
    assert!(s.d.draw_into(inside, &quarters(2)).is_err());
}

#[test]
fn a_target_can_show_another_and_a_screenshot_can_be_clear_and_saved() {
    let mut s = Studio::new(8, 8);
    s.d.set_background(Color::TRANSPARENT);
    let [outer, inner] = [(); 2].map(|()| Image::render_target(4, 4).unwrap());
    let shows_inner = s.add(Sprite::new(inner.clone()).at([2.0, 2.0]));
    let content = s.d.add(shows_inner, Sprite::new(quarters(4)).at([2.0, 2.0]));
    s.d.draw_into(shows_inner, &outer).unwrap();
    s.d.draw_into(content, &inner).unwrap();
    s.add(Sprite::new(outer).at([2.0, 6.0]));
    let folder = tempfile::tempdir().unwrap();
    s.shoot().save(folder.path().join("shot.png")).unwrap();
    let saved = image::open(folder.path().join("shot.png")).unwrap().into_rgba8();
    assert_eq!([(0, 0), (3, 3), (4, 4)].map(|at| saved[at].0), [[255, 0, 0, 255], [255, 255, 0, 255], [0; 4]]);
}

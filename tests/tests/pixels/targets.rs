use crate::*;

fn square(color: Color) -> NodeBuilder<Shape> {
    Shape::rect([8.0, 8.0]).at([4.0, 4.0]).color(color)
}

fn target() -> Image {
    Image::render_target(8, 8).unwrap()
}

#[test]
fn a_chain_of_targets_is_drawn_in_the_order_that_it_needs_in_one_frame() {
    let mut s = Studio::new(8, 8);
    let targets = [(); 4].map(|()| target());
    s.add(Sprite::new(targets[0].clone()).at([4.0, 4.0]));
    let source = "struct Params { next: PrImage }
        fn material(in: Fragment) -> vec4f { return pr_sample_image(params.next, in.uv); }";
    let reading = Material::new("next.wgsl", source).unwrap().with_image("next", &targets[2]).unwrap();
    let first = s.add(Sprite::new(targets[1].clone()).at([4.0, 4.0]));
    let second = s.add(Sprite::new(plain(8, Color::WHITE)).at([4.0, 4.0]).material(reading));
    let third = s.add(Sprite::new(targets[3].clone()).at([4.0, 4.0]));
    for (node, target) in [first, second, third].into_iter().zip(&targets) {
        s.d.draw_into(node, target).unwrap();
    }
    let end = s.add(square(Color::RED).at([100.0, 0.0]));
    s.add(Camera::new().at([100.0, 0.0]).target(&targets[3]));
    for (color, wanted) in [(Color::RED, 0xff0000), (Color::BLUE, 0x0000ff)] {
        s.d[end].color = color;
        assert_rgb(&s.shoot(), [4, 4], wanted);
    }
}

#[test]
fn targets_that_show_each_other_or_themselves_are_still_drawn() {
    let mut s = Studio::new(8, 8);
    let targets = [(); 2].map(|()| target());
    for (own, color) in [(0, Color::RED), (1, Color::BLUE)] {
        let group = s.add(Node::group());
        s.d.add(group, Sprite::new(targets[1 - own].clone()).at([4.0, 4.0]));
        s.d.add(group, Shape::rect([2.0, 8.0]).at([1.0 + own as f32 * 2.0, 4.0]).color(color));
        s.d.add(group, Sprite::new(targets[own].clone()).at([4.0, 4.0]));
        s.d.draw_into(group, &targets[own]).unwrap();
    }
    let second = s.d.read_pixels(&targets[1]).unwrap();
    assert_eq!([rgb(&second, 1, 4), rgb(&second, 3, 4)], [0xff0000, 0x0000ff]);
}

#[test]
fn a_target_keeps_its_last_picture_though_no_frame_was_shown() {
    let mut s = Studio::new(8, 8);
    let image = target();
    let node = s.add(square(Color::RED));
    s.d.draw_into(node, &image).unwrap();
    s.d.step(0.1).unwrap();
    s.d[node].color = Color::BLUE;
    s.d.feed(InputEvent::Hidden(true));
    s.d.step(0.1).unwrap();
    s.d.remove(node);
    s.d.step(0.1).unwrap();
    assert_rgb(&s.d.read_pixels(&image).unwrap(), [4, 4], 0x0000ff);
}

#[test]
fn a_minimap_sees_its_layers_unlit_at_its_scale_and_without_the_hud() {
    let mut s = Studio::new(32, 16);
    let map = Image::render_target(16, 16).unwrap();
    s.add(Shape::rect([160.0, 160.0]).color(Color::GREEN));
    s.add(Shape::rect([20.0, 20.0]).color(Color::RED).view_layers(2));
    s.add(Shape::rect([20.0, 20.0]).color(Color::BLUE).at([60.0, 60.0]).view_layers(4));
    s.add(Light::ambient().color(Color::hex(0x808080)));
    s.add(Light::point(900.0).view_layers(2));
    s.add(Camera::new().sees(1));
    s.add(Camera::new().scale(0.1).sees(3).target(&map).lighting(Lighting::Unlit));
    s.add(Sprite::new(map).at([24.0, 8.0]).fixed_to_screen());
    let picture = s.shoot();
    assert_eq!(
        [[14, 8], [24, 8], [17, 1], [30, 14]].map(|[x, y]| rgb(&picture, x, y)),
        [0x008000, 0xff0000, 0x00ff00, 0x00ff00]
    );
}

#[test]
fn a_low_resolution_picture_has_whole_large_pixels_with_its_light_and_effects() {
    let mut s = Studio::of(App::new("").design_size(16, 16).window_size(64, 64));
    let small = Image::render_target(16, 16).unwrap();
    s.add(Shape::circle(6.0).at([100.0, 0.0]));
    s.add(Light::ambient().color(Color::RED));
    let camera = s.add(Camera::new().at([100.0, 0.0]).target(&small));
    s.d.set_post_effects(camera, [PostEffect::vignette(0.5)]);
    s.d.add(camera, Camera::new().sees(0));
    s.add(Sprite::new(small.with_filter(Filter::Nearest)).at([8.0, 8.0]).fixed_to_screen());
    let picture = s.shoot();
    assert_rgb(&picture, [32, 32], 0xff0000);
    assert_same(
        "blocks",
        &picture,
        &Pixels::from_fn(64, 64, |x, y| picture.get(x / 4 * 4, y / 4 * 4).unwrap()).unwrap(),
    );
    assert_eq!(s.d.screen_to_world([8.0, 8.0]), vec2(100.0, 0.0));
}

#[test]
fn a_subtree_in_a_target_has_its_own_lights() {
    let mut s = Studio::new(16, 8);
    s.add(Light::ambient().color(Color::hex(0x808080)));
    let (image, group) = (target(), s.add(square(Color::WHITE)));
    s.d.add(group, Light::ambient().color(Color::RED));
    s.d.draw_into(group, &image).unwrap();
    s.add(Sprite::new(image).at([4.0, 4.0]));
    s.add(square(Color::WHITE).at([12.0, 4.0]));
    let picture = s.shoot();
    assert_eq!([rgb(&picture, 4, 4), rgb(&picture, 12, 4)], [0x800000, 0x808080]);
}

use crate::*;

fn pass(params: &str, body: &str) -> Material {
    Material::new("pass.wgsl", &format!("{params} fn material(in: Fragment) -> vec4f {{ return {body}; }}")).unwrap()
}

/// Turns red to green, green to blue and blue to red.
fn cycle() -> PostEffect {
    PostEffect::new(pass("", "sample(in.uv).brga"))
}

fn red(x: f32) -> NodeBuilder<Shape> {
    Shape::rect([8.0, 8.0]).at([x, 4.0]).color(Color::RED)
}

fn row<const N: usize>(s: &mut Studio, columns: [u32; N]) -> [u32; N] {
    let picture = s.shoot();
    columns.map(|x| rgb(&picture, x, 4))
}

fn total(picture: &Pixels) -> f32 {
    picture.bytes().chunks(4).map(|pixel| f32::from(pixel[0]) / 255.0).sum()
}

#[test]
fn a_scenes_effects_take_in_its_background_and_its_backdrop_and_the_hud_only_if_asked() {
    let mut s = Studio::new(32, 8);
    s.d.set_background(Color::RED);
    s.add(red(4.0).fixed_to_screen());
    s.add(red(12.0));
    s.add(red(20.0).fixed_to_screen());
    s.d.set_post_effects(s.scene, [cycle()]);
    assert_eq!(row(&mut s, [4, 12, 20, 28]), [0x00ff00, 0x00ff00, 0xff0000, 0x00ff00]);
    s.d.set_post_effects(s.scene, [cycle().over_hud(), cycle()]);
    assert_eq!(row(&mut s, [4, 12, 20, 28]), [0x0000ff, 0x0000ff, 0x00ff00, 0x0000ff]);
    s.d.set_post_effects(s.scene, []);
    assert_eq!((row(&mut s, [12, 20]), s.d.stats().draw_calls), ([0xff0000; 2], 1));
}

#[test]
fn a_scene_over_another_has_its_own_effects() {
    let mut s = Studio::new(24, 8);
    s.add(red(4.0));
    s.d.set_post_effects(s.scene, [cycle()]);
    let menu = s.d.push_scene(|_, _| Ok(Empty)).unwrap();
    s.d.show_scene_beneath(menu);
    s.d.add(menu, red(12.0));
    s.d.step(0.1).unwrap();
    assert_eq!(row(&mut s, [4, 12]), [0x00ff00, 0xff0000]);
    s.d.set_post_effects(menu, [cycle(), cycle()]);
    assert_eq!(row(&mut s, [4, 12]), [0x00ff00, 0x0000ff]);
}

#[test]
fn a_cameras_effects_fit_its_viewport_and_take_nothing_from_its_neighbour_or_the_bars() {
    let mut s = Studio::of(App::new("").design_size(64, 32).window_size(80, 32));
    s.add(Shape::rect([100.0, 100.0]).color(Color::RED));
    s.add(Shape::rect([100.0, 100.0]).color(Color::BLUE).at([500.0, 0.0]));
    s.add(Camera::new().viewport(Rect::new([0.0, 0.0], [0.5, 1.0])));
    let right = s.add(Camera::new().viewport(Rect::new([0.5, 0.0], [0.5, 1.0])).at([500.0, 0.0]));
    s.d.set_post_effects(right, [PostEffect::blur(12.0)]);
    assert_eq!(row(&mut s, [7, 39, 40, 71, 72]), [0, 0xff0000, 0x0000ff, 0x0000ff, 0]);
    s.d.set_post_effects(right, [PostEffect::vignette(1.0)]);
    let picture = s.shoot();
    assert_eq!([rgb(&picture, 56, 16), rgb(&picture, 8, 0)], [0x0000ff, 0xff0000]);
    assert!([[40, 0], [71, 31]].iter().all(|&[x, y]| rgb(&picture, x, y) < 8));
}

#[test]
fn a_subtrees_effects_keep_its_place_its_clip_and_its_light_and_nest() {
    let mut s = Studio::new(48, 8);
    s.add(red(4.0));
    let outer = s.add(Node::group().clip(Clip::Rect(Rect::new([0.0, 0.0], [38.0, 8.0]))));
    s.d.add(outer, red(12.0));
    let inner = s.d.add(outer, red(20.0));
    s.d.add(outer, red(28.0));
    s.d.add(outer, red(36.0));
    s.add(red(28.0));
    s.d.set_post_effects(outer, [cycle()]);
    s.d.set_post_effects(inner, [cycle()]);
    assert_eq!(row(&mut s, [4, 12, 20, 28, 36, 39]), [0xff0000, 0x00ff00, 0x0000ff, 0xff0000, 0x00ff00, 0]);
    s.add(Light::ambient().color(Color::hex(0x808080)));
    assert_eq!(row(&mut s, [4, 12, 20]), [0x800000, 0x008000, 0x000080]);
}

#[test]
fn a_blurred_subtree_has_no_dark_fringe_and_its_added_light_is_still_added() {
    let mut s = Studio::new(48, 8);
    s.d.set_background(Color::WHITE);
    let group = s.add(Node::group());
    s.d.add(group, Shape::rect([8.0, 8.0]).at([12.0, 4.0]));
    s.d.add(group, red(36.0).blend(Blend::Add));
    s.d.set_post_effects(group, [PostEffect::blur(5.0)]);
    assert_same("fringe", &s.shoot(), &Pixels::from_fn(48, 8, |_, _| Color::WHITE).unwrap());
}

#[test]
fn a_blur_keeps_brightness_and_spreads_by_its_radius_in_screen_units() {
    for (scale, radius) in [(1, 3.0), (1, 20.0), (2, 20.0)] {
        let mut s = Studio::of(App::new("").design_size(96, 96).window_size(96 * scale, 96 * scale));
        s.add(Shape::rect([48.0, 96.0]).at([24.0, 48.0]));
        let sharp = total(&s.shoot());
        s.d.set_post_effects(s.scene, [PostEffect::blur(1.0)]);
        s.d.post_effects_mut(s.scene).unwrap()[0].set("radius", radius).unwrap();
        let picture = s.shoot();
        assert!((total(&picture) / sharp - 1.0).abs() < 0.01);
        let levels: Vec<u32> = (0..96 * scale).map(|x| rgb(&picture, x, 0) & 0xff).collect();
        assert!(levels.is_sorted_by(|a, b| a >= b));
        // From 16% to 84% is two standard deviations, and the radius is two and a half.
        let width = levels.iter().filter(|level| (41..=214).contains(*level)).count() as f32 / scale as f32;
        assert!((width - radius * 0.8).abs() <= 1.0 + radius * 0.1, "{width} at {radius}");
    }
}

#[test]
fn radii_that_make_no_sense_do_no_harm() {
    let mut s = Studio::new(16, 8);
    s.add(red(4.0));
    for radius in [0.0, -3.0, f32::NAN, 1e-9] {
        s.d.set_post_effects(s.scene, [PostEffect::blur(radius).at_scale(f32::NAN)]);
        assert_eq!(row(&mut s, [7, 8]), [0xff0000, 0]);
    }
    for radius in [1e9, f32::INFINITY] {
        s.d.set_post_effects(s.scene, [PostEffect::blur(radius)]);
        assert_rgb(&s.shoot(), [15, 0], 0x800000);
    }
}

#[test]
fn bloom_spreads_only_what_is_bright_and_can_be_left_out_at_low_quality() {
    let mut s = Studio::new(96, 8);
    s.add(red(20.0));
    s.add(red(76.0).color(Color::hex(0x900000)));
    s.d.set_post_effects(s.scene, [PostEffect::bloom(0.6, 1.0, 12.0).from_quality(Quality::Medium)]);
    let [near, far, dim, beside_dim] = row(&mut s, [26, 48, 76, 82]);
    assert!(near > 0x200000 && near & 0xffff == 0, "{near:x}");
    assert_eq!([far, dim, beside_dim], [0, 0x900000, 0]);
    s.d.set_quality(Quality::Low);
    assert_eq!((row(&mut s, [26]), s.d.stats().draw_calls), ([0], 1));
}

#[test]
fn a_neutral_table_changes_nothing_and_another_grades_even_in_a_pixel_art_game() {
    let table = |change: fn(Vec3) -> Vec3| {
        image(256, 16, move |x, y| {
            change(Vec3::new((x % 16) as f32, y as f32, (x / 16) as f32) / 15.0).extend(1.0).into()
        })
    };
    let colors = |x: u32, y: u32| Color::from_bytes([(x * 8) as u8, (y * 8) as u8, (x * y % 256) as u8, 255]);
    let mut s = Studio::of(App::new("").design_size(32, 32).pixel_art());
    s.add(Sprite::new(image(32, 32, colors)).at([16.0, 16.0]));
    for change in [|color: Vec3| color, |color: Vec3| Vec3::new(color.z, 1.0 - color.x, color.y)] {
        s.d.set_post_effects(s.scene, [PostEffect::grade(&table(change)).unwrap()]);
        let wanted = Pixels::from_fn(32, 32, |x, y| change(Vec4::from(colors(x, y)).truncate()).extend(1.0).into());
        assert_same("graded", &s.shoot(), &wanted.unwrap());
    }
    assert!(PostEffect::grade(&plain(16, Color::RED)).unwrap_err().to_string().contains("16x16"));
}

#[test]
fn passes_read_named_results_at_their_scales_in_half_floats() {
    let mut s = Studio::new(32, 8);
    s.add(red(4.0));
    let last = pass(
        "struct Params { original: PrImage, large: PrImage, share: f32 }",
        "vec4f(pr_sample_image(params.large, in.uv).r * params.share, in.size.x / 255.0, pr_sample_image(params.original, in.uv).r, 1.0)",
    );
    let effect = PostEffect::new(pass("", "sample(in.uv) * 8.0")).named("large").then(Material::none()).at_scale(0.25);
    s.d.set_post_effects(s.scene, [effect.then(last)]);
    let effect = &mut s.d.post_effects_mut(s.scene).unwrap()[0];
    effect.set("share", 0.1).unwrap();
    assert!(effect.set("shear", 0.1).unwrap_err().to_string().contains("`shear`"));
    assert_eq!(row(&mut s, [4, 20]), [0xcc08ff, 0x000800]);
}

#[test]
fn effects_and_lights_follow_the_window_as_it_is_resized() {
    let mut s = Studio::new(16, 16);
    s.add(Shape::rect([40.0, 40.0]));
    s.add(Light::ambient().color(Color::BLACK));
    s.add(Light::point(4.0).falloff(0.0).color(Color::RED).at([8.0, 8.0]).shadows());
    s.d.set_post_effects(s.scene, [cycle(), PostEffect::bloom(0.9, 0.0, 4.0)]);
    for size in [[64, 32], [1, 1], [3, 200], [0, 0], [33, 47]] {
        s.d.feed(InputEvent::Resized(size.into()));
        s.d.step(0.1).unwrap();
        let picture = s.shoot();
        assert_rgb(
            &picture,
            [picture.width() / 2, (picture.height() - 1) / 2 + u32::from(picture.height() == 200)],
            0x00ff00,
        );
    }
}

#[test]
fn effects_that_change_nothing_leave_any_lit_and_masked_picture_as_it_was_wherever_they_are_put() {
    let keep = || pass("", "sample(in.uv)");
    let restore = || pass("struct Params { original: PrImage }", "pr_sample_image(params.original, in.uv)");
    let effects = [
        PostEffect::new(keep()),
        PostEffect::new(keep()).then(keep()).then(keep()).over_hud(),
        PostEffect::blur(9.0).then(restore()),
        PostEffect::bloom(0.1, 0.0, 3.0),
    ];
    let bumpy = quarters(12);
    bumpy.set_normal_map(&plain(12, Color::hex(0xb080e0))).unwrap();
    let mut s = Studio::on_slate(48, 32);
    for seed in 0..24 {
        s.d.remove_children(s.scene);
        s.d.set_post_effects(s.scene, []);
        s.d.set_seed(seed);
        let mut nodes = vec![s.scene];
        for _ in 0..12 {
            let parent = nodes[s.d.random(0..nodes.len())];
            let at = s.d.to_local(parent, s.d.random(s.d.screen())).unwrap();
            let node = s.d.add(parent, Sprite::new(bumpy.clone()).at(at).z(s.d.random(-1..2))).untyped();
            match s.d.random(0..6) {
                0 => s.d.set_lighting(node, Lighting::Unshadowed),
                1 => s.d.set_occluder(node, Occluder::polygon([[0.0, 0.0], [5.0, 4.0], [-3.0, 0.0], [5.0, -4.0]])),
                2 => {
                    let mask = s.d.add(node, Shape::circle(20.0));
                    s.d.mask(node, mask);
                }
                3 => _ = s.d.add(node, Light::point(30.0).shadows()),
                _ => {}
            }
            nodes.push(node);
        }
        s.add(Light::ambient().color(Color::GRAY));
        s.add(Light::directional(9.0).opacity(0.2).shadows());
        for half in [0.0, 0.5].into_iter().take(seed as usize % 3) {
            nodes.push(s.add(Camera::new().at([24.0, 16.0]).viewport(Rect::new([half, 0.0], [0.5, 1.0]))).untyped());
        }
        let wanted = s.shoot();
        for _ in 0..8 {
            let (node, effect) = (nodes[s.d.random(0..nodes.len())], effects[s.d.random(0..effects.len())].clone());
            s.d.post_effects_mut(node).unwrap().push(effect);
        }
        assert_same(&format!("unchanged {seed}"), &s.shoot(), &wanted);
    }
}

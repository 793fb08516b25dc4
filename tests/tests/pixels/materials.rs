use crate::*;

#[test]
fn flash_outline_and_blur() {
    let mut s = Studio::on_slate(96, 32);
    let sheet = image(48, 16, |x, y| match x / 16 {
        1 if vec2(x as f32 - 23.5, y as f32 - 7.5).length() < 8.0 => [Color::BLUE, Color::GREEN][y as usize / 8],
        1 => Color::TRANSPARENT,
        _ => Color::RED,
    });
    let materials =
        [Material::flash(Color::WHITE.with_alpha(0.6)), Material::outline(Color::YELLOW, 2.0), Material::blur(4.0)];
    for (material, column) in materials.into_iter().zip(0u8..) {
        s.add(
            Sprite::new(sheet.region(16, 0, 16, 16))
                .material(material.unwrap())
                .at([16.0 + f32::from(column) * 32.0, 16.0]),
        );
    }
    s.matches("materials");
}

#[test]
fn a_games_own_material_gets_its_inputs_and_parameters_and_batches_with_its_equals() {
    let source = "struct Params { blue: f32, tilt: vec2f }
        fn material(in: Fragment) -> vec4f { return vec4f(in.uv * params.tilt, params.blue * in.time * in.size.x / 8.0, 1.0); }";
    let material = Material::new("own.wgsl", source).unwrap().with("tilt", vec2(1.0, 0.5)).unwrap();
    let mut s = Studio::new(16, 8);
    let sprites =
        [4.0, 12.0].map(|x| s.add(Sprite::new(plain(8, Color::WHITE)).material(material.clone()).at([x, 4.0])));
    assert_rgb(&s.shoot(), [7, 0], 0xef0800);
    assert_eq!(s.d.stats().draw_calls, 1);
    s.d.material_mut(sprites[1]).unwrap().set("blue", 2.0).unwrap();
    let picture = s.shoot();
    assert_rgb(&picture, [0, 7], 0x107800);
    assert_rgb(&picture, [8, 7], 0x107880);
}

#[test]
fn screen_materials_apply_in_order_to_the_scene_and_not_to_the_notification_node() {
    let effect = |body: &str| {
        Material::new("fx.wgsl", &format!("fn material(in: Fragment) -> vec4f {{ return {body}; }}")).unwrap()
    };
    let mut s = Studio::of(App::new("").design_size(8, 8).window_size(12, 8));
    s.add(Sprite::new(quarters(8)).at([4.0, 4.0]));
    s.d.add(s.d.notification_node(), Sprite::new(plain(2, Color::RED)).at([1.0, 1.0]));
    s.d.screen_materials_mut().extend([
        effect("sample(in.uv).brga"),
        effect("sample(vec2f(1.0 - in.uv.x, in.uv.y)) * vec4f(1.0, 0.5, 1.0, 1.0)"),
    ]);
    let picture = s.shoot();
    assert_eq!(
        [(9, 7), (2, 7), (9, 0), (2, 0), (0, 7)].map(|(x, y)| rgb(&picture, x, y)),
        [0x008000, 0x0000ff, 0xff0000, 0xff0000, 0]
    );
}

fn own(params: &str, body: &str) -> Material {
    let source = format!("struct Params {{ {params} }}\nfn material(in: Fragment) -> vec4f {{ return {body}; }}");
    Material::new("own.wgsl", &source).unwrap()
}

fn filling(material: Material) -> NodeBuilder<Sprite> {
    Sprite::new(plain(8, Color::WHITE)).at([4.0, 4.0]).material(material)
}

#[test]
fn a_material_reads_further_images_of_every_kind() {
    let mut s = Studio::new(8, 8);
    let sheet = image(24, 8, |x, y| if x / 8 == 1 { [Color::RED, Color::BLUE][y as usize / 4] } else { Color::GREEN });
    let part = sheet.region(8, 0, 8, 8);
    let large = image(2100, 2, |_, y| [Color::RED, Color::BLUE][y as usize]).with_filter(Filter::Nearest);
    for field in ["a", "b", "c", "d"] {
        let material = own(
            "a: PrImage, b: PrImage, gap: f32, c: PrImage, d: PrImage",
            &format!("pr_sample_image(params.{field}, in.uv)"),
        );
        assert_rgb(&s.alone(filling(material.clone())), [4, 4], 0);
        for image in [part.clone(), part.unrotated().unwrap(), part.untrimmed(0.0, 8.0, 8, 16), large.clone()] {
            let wanted = s.alone(Sprite::new(image.clone()).size([8.0, 8.0]).at([4.0, 4.0]));
            let drawn = s.alone(filling(material.clone().with_image(field, &image).unwrap()));
            assert_eq!(
                [[0, 0], [7, 0], [0, 7], [7, 7]].map(|[x, y]| rgb(&drawn, x, y) == rgb(&wanted, x, y)),
                [true; 4]
            );
        }
    }
}

#[test]
fn a_material_takes_integers_and_long_arrays() {
    let mut s = Studio::new(8, 8);
    let mut material = own(
        "pick: i32, bits: u32, palette: array<vec4f, 200>, levels: array<vec4f, 2>, places: array<vec3f, 2>",
        "params.palette[params.pick] + vec4f(f32(params.bits >> 31u) * params.levels[1].y, params.places[1].z, 0.0, 0.0)",
    );
    material.set("pick", 199).unwrap();
    material.set("bits", u32::MAX).unwrap();
    material.set_array("palette", (0..200).map(|level| Color::from_bytes([0, 0, level, 255]))).unwrap();
    material.set_array("levels", [0.0, 0.0, 0.0, 0.0, 0.0, 0.2]).unwrap();
    material.set_array("places", [Vec3::ONE, Vec3::Z * 0.4]).unwrap();
    assert_rgb(&s.alone(filling(material)), [4, 4], 0x3366c7);
}

#[test]
fn a_child_can_do_without_its_parents_material() {
    let mut s = Studio::new(24, 8);
    let parent = s.add(filling(Material::flash(Color::RED).unwrap()));
    let child = s.d.add(parent, filling(Material::none()).at([8.0, 0.0]));
    s.d.add(child, Sprite::new(plain(8, Color::BLUE)).at([8.0, 0.0]));
    let picture = s.shoot();
    assert_eq!([4, 12, 20].map(|x| rgb(&picture, x, 4)), [0xff0000, 0xffffff, 0x0000ff]);
}

#[test]
fn an_outline_reaches_into_view_from_a_scaled_sprite_outside_it() {
    let mut s = Studio::new(8, 8);
    let outlined = Sprite::new(plain(4, Color::BLUE)).material(Material::outline(Color::RED, 2.0).unwrap());
    assert_rgb(&s.alone(outlined.scale(10.0).at([43.0, 4.0])), [7, 4], 0xff0000);
}

#[test]
fn a_material_near_the_limit_of_depth_draws_from_a_stack_of_one_megabyte() {
    let branches: String = (1..100).map(|at| format!(" else if step == {at} {{ blue = {at}.0; }}")).collect();
    let source = format!(
        "fn material(in: Fragment) -> vec4f {{
            let one = in.color.r;
            let step = i32(one * 51.0);
            var blue = 0.0;
            if step == 0 {{ discard; }} {branches}
            return vec4f(0.0, one{}, blue, 255.0) / 255.0;
        }}",
        " + one".repeat(239)
    );
    let draw = move || {
        let sprite =
            Sprite::new(plain(8, Color::WHITE)).at([4.0, 4.0]).material(Material::new("deep.wgsl", &source).unwrap());
        assert_rgb(&Studio::new(8, 8).alone(sprite), [4, 4], 0x00f033);
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(draw).unwrap().join().unwrap();
}

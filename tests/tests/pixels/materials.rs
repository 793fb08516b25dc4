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

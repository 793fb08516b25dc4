use crate::*;

fn with_params(params: &str) -> Result<Material> {
    Material::new(
        "own.wgsl",
        &format!("struct Params {{ {params} }} fn material(in: Fragment) -> vec4f {{ return in.color; }}"),
    )
}

#[test]
fn materials_that_are_made_alike_are_equal_and_batch() {
    let (mut d, scene) = game();
    let image = white(4);
    for place in 0..20 {
        d.add(
            scene,
            Sprite::new(image.clone()).at([place as f32 * 9.0, 9.0]).material(Material::flash(Color::WHITE).unwrap()),
        );
    }
    steps(&mut d, 1, 0.1);
    assert_eq!(d.stats().draw_calls, 1);
    assert_eq!(with_params("a: f32").unwrap(), with_params("a: f32").unwrap());
    assert_ne!(with_params("a: f32").unwrap(), with_params("b: f32").unwrap());
    assert_ne!(Material::flash(Color::WHITE).unwrap(), Material::flash(Color::RED).unwrap());
}

#[test]
fn a_parameter_of_the_wrong_kind_is_an_error_that_says_what_fits() {
    let mut material = with_params("count: u32, level: f32, list: array<vec4f, 2>, noise: PrImage").unwrap();
    let before = material.clone();
    assert_fails(material.set("count", -1), &["own.wgsl", "`count`", "-1"]);
    assert_fails(material.set("count", 0.5), &["integer", "0.5"]);
    assert_fails(material.set("list", Vec4::ONE), &["set_array"]);
    assert_fails(material.set("noise", 1.0), &["set_image"]);
    assert_fails(material.set_array("level", [1.0]), &["not an array"]);
    assert_fails(material.set_array("list", std::iter::repeat(1.0)), &["only 2 items"]);
    assert_fails(material.set_array("list", [Vec3::ONE]), &["4 numbers, not 3"]);
    assert_fails(material.set_image("level", &white(1)), &["PrImage"]);
    assert_eq!(material, before);
    assert_eq!(material.clone().with("level", 2).unwrap(), material.with("level", 2.0).unwrap());
    assert_fails(with_params("list: array<f32, 8>"), &["`list`", "array of vectors"]);
    assert_fails(with_params("list: array<vec4f, 257>"), &["4096"]);
    assert_fails(with_params("a: PrImage, b: PrImage, c: PrImage, d: PrImage, e: PrImage"), &["5 images"]);
}

#[test]
fn a_world_under_a_material_with_a_margin_is_still_culled() {
    let (mut d, scene) = game();
    let (world, image) = (d.add(scene, Node::group()), white(4));
    for cell in 0..40_000 {
        d.add(world, Sprite::new(image.clone()).at(uvec2(cell % 200, cell / 200).as_vec2() * 50.0 + 25.0));
    }
    steps(&mut d, 1, 0.1);
    let bare = d.stats().quads;
    d.set_material(world, Material::outline(Color::RED, 3.0).unwrap());
    steps(&mut d, 1, 0.1);
    assert!(bare < 4000 && d.stats().quads == bare);
}

#[test]
fn very_many_sprites_each_have_a_mask_of_their_own() {
    let (mut d, scene) = game();
    let image = white(4);
    for _ in 0..60_000 {
        let sprite = d.add(scene, Sprite::new(image.clone()).at([9.0, 9.0]));
        let mask = d.add(sprite, Shape::rect([2.0, 2.0]));
        d.mask(sprite, mask);
    }
    steps(&mut d, 3, 0.1);
    assert_eq!(d.stats().quads, 180_000);
}

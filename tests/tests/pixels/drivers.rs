//! What depends on the driver. Each test runs itself again, with Mesa's software GL told to pose as another.

use crate::*;
use std::sync::atomic::{AtomicU32, Ordering};

/// Whether this is the run that has `settings`. If not, that run has been made, and has passed.
fn is_under(test: &str, settings: &[(&str, &str)]) -> bool {
    if std::env::var_os("POSING_DRIVER").is_some() {
        return true;
    }
    let run = std::process::Command::new(std::env::current_exe().unwrap())
        .args(["--exact", &format!("drivers::{test}")])
        .envs([("POSING_DRIVER", "1"), ("WGPU_BACKEND", "gl"), ("LIBGL_ALWAYS_SOFTWARE", "1")])
        .envs(settings.iter().copied())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&run.stdout).contains("ok. 1 passed"), "{run:?}");
    false
}

fn material(params: &str, body: &str) -> Material {
    Material::new("own.wgsl", &format!("{params}\nfn material(in: Fragment) -> vec4f {{ return {body}; }}")).unwrap()
}

#[test]
fn parameters_of_any_size_draw_where_uniforms_must_fill_sixteen_bytes() {
    // wgpu applies WebGL2's rule to a driver of this name.
    if !is_under(
        "parameters_of_any_size_draw_where_uniforms_must_fill_sixteen_bytes",
        &[("force_gl_renderer", "ANGLE llvmpipe")],
    ) {
        return;
    }
    let mut s = Studio::new(16, 16);
    let sprite = |material: Material| Sprite::new(plain(16, Color::WHITE)).at([8.0, 8.0]).material(material);
    for params in
        ["{ level: f32 }", "{ a: vec2f, b: vec2f, level: f32 }", "/* { */ {\n // a note\n level: f32, b: i32 }"]
    {
        let green = material(&format!("struct Params {params}"), "vec4f(0.0, params.level, 0.0, 1.0)");
        assert_rgb(&s.alone(sprite(green.with("level", 0.6).unwrap())), [8, 8], 0x009900);
    }
    for built_in in [Material::blur(2.0).unwrap(), material("", "in.color")] {
        assert_rgb(&s.alone(sprite(built_in)), [8, 8], 0xffffff);
    }
    s.add(Light::point(20.0).soft_shadows(0.1));
    s.d.set_post_effects(s.scene, [PostEffect::bloom(0.5, 1.0, 4.0), PostEffect::vignette(1.0)]);
    assert_rgb(&s.alone(sprite(Material::none())), [8, 8], 0xffffff);
}

#[test]
fn a_gpu_without_half_floats_still_draws_lights_and_effects() {
    let lacking = "-GL_EXT_color_buffer_float -GL_ARB_color_buffer_float -GL_EXT_color_buffer_half_float -GL_ARB_half_float_pixel";
    if !is_under("a_gpu_without_half_floats_still_draws_lights_and_effects", &[("MESA_EXTENSION_OVERRIDE", lacking)]) {
        return;
    }
    let mut s = Studio::new(32, 8);
    s.add(Shape::rect([80.0, 80.0]));
    let overflow = PostEffect::new(material("", "sample(in.uv) * 4.0")).then(material("", "sample(in.uv) * 0.2"));
    s.d.set_post_effects(s.scene, [overflow]);
    assert_rgb(&s.shoot(), [4, 4], 0x333333);

    s.d.set_post_effects(s.scene, [PostEffect::blur(1.0)]);
    s.add(Light::ambient().color(Color::hex(0x000030)));
    let wall = s.add(Node::group());
    s.d.set_occluder(wall, Occluder::line([[16.0, -20.0], [16.0, 20.0]]));
    for _ in 0..2 {
        s.add(Light::point(60.0).falloff(0.0).color(Color::hex(0xff9000)).shadows());
    }
    let picture = s.shoot();
    assert_rgb(&picture, [4, 4], 0xff9018);
    assert_rgb(&picture, [24, 4], 0x000030);
}

#[test]
fn a_software_gpu_gets_the_lowest_quality_if_the_game_leaves_it_open() {
    if is_under("a_software_gpu_gets_the_lowest_quality_if_the_game_leaves_it_open", &[]) {
        let mut s = Studio::new(8, 8);
        s.d.set_quality(Quality::Auto);
        s.shoot();
        assert_eq!((s.d.quality(), s.d.stats().quality), (Quality::Auto, Quality::Low));
    }
}

struct Warnings(AtomicU32);

impl log::Log for Warnings {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        self.0.fetch_add(u32::from(record.args().to_string().contains("is drawn into it")), Ordering::Relaxed);
    }

    fn flush(&self) {}
}

#[test]
fn a_sprite_that_shows_its_own_target_is_left_out_with_one_warning() {
    static WARNINGS: Warnings = Warnings(AtomicU32::new(0));
    if !is_under("a_sprite_that_shows_its_own_target_is_left_out_with_one_warning", &[]) {
        return;
    }
    log::set_logger(&WARNINGS).unwrap();
    log::set_max_level(log::LevelFilter::Warn);
    let mut s = Studio::new(8, 8);
    let target = Image::render_target(8, 8).unwrap();
    s.add(Shape::rect([16.0, 16.0]).color(Color::RED));
    s.add(Sprite::new(target.clone()));
    s.add(Light::image(target.clone()));
    let reading = material("struct Params { own: PrImage }", "pr_sample_image(params.own, in.uv)");
    s.add(Sprite::new(plain(8, Color::BLUE)).material(reading.with_image("own", &target).unwrap()));
    s.add(Camera::new().target(&target));
    for _ in 0..3 {
        assert_rgb(&s.d.read_pixels(&target).unwrap(), [5, 5], 0xff0000);
    }
    assert_eq!(WARNINGS.0.load(Ordering::Relaxed), 1);
}

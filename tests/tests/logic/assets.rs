use crate::*;
use image::{ImageFormat, RgbImage};

fn encoded(format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(24, 16, [200, 100, 50].into()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn with_file(name: &str, bytes: Vec<u8>) -> Director {
    App::new("").files(Files::memory([(name, bytes)])).director()
}

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif];

#[test]
fn every_image_format_loads_whatever_the_file_is_called() {
    for format in FORMATS {
        let mut d = with_file("art/héro 1.png", encoded(format));
        let image: Image = d.load(".\\art\\héro 1.png").unwrap();
        let [r, g, b, a] = d.read_pixels(&image).unwrap().get(5, 5).unwrap().to_bytes();
        assert!(r.abs_diff(200) < 3 && g.abs_diff(100) < 3 && b.abs_diff(50) < 3 && a == 255, "{format:?}");
        assert_eq!((image.size(), &image), (vec2(24.0, 16.0), &d.load("art/héro 1.png").unwrap()));
    }
}

#[test]
fn a_damaged_image_is_an_error_that_names_it() {
    let cut = FORMATS.map(|format| encoded(format)[..30].to_vec());
    for bytes in cut.into_iter().chain([Vec::new(), b"<html>".to_vec()]) {
        let error = with_file("hero.png", bytes).load::<Image>("hero.png").unwrap_err().to_string();
        assert!(error.starts_with("hero.png: ") && error.contains("export it"), "{error}");
    }
}

#[test]
fn an_image_past_the_size_limit_is_refused_from_its_header() {
    let mut header = encoded(ImageFormat::Bmp)[..54].to_vec();
    header[18..22].copy_from_slice(&20_000u32.to_le_bytes());
    let error = with_file("wide.bmp", header).load::<Image>("wide.bmp").unwrap_err().to_string();
    assert!(error.contains("wide.bmp") && error.contains("20000x16") && error.contains("16384"), "{error}");
    assert!(Pixels::new(2, 2, vec![0; 15]).is_err() && Image::render_target(0, 1).is_err());
}

#[test]
fn a_missing_file_lists_where_it_was_looked_for() {
    let error = Director::new().load::<Image>("hero.png").unwrap_err().to_string();
    let beside_program = std::env::current_exe().unwrap().with_file_name("assets");
    assert!(error.starts_with("hero.png: not found") && error.contains(beside_program.to_str().unwrap()), "{error}");
}

#[test]
fn the_cache_keeps_what_is_used_and_lets_the_rest_go() {
    let folder = tempfile::tempdir().unwrap();
    let mut d = App::new("").files(Files::folder(folder.path())).director();
    let [kept, _] = ["kept.png", "dropped.png"].map(|name| {
        std::fs::write(folder.path().join(name), encoded(ImageFormat::Png)).unwrap();
        d.load::<Image>(name).unwrap().region(0, 0, 1, 1)
    });
    drop(folder);
    assert!(d.load::<Image>("dropped.png").is_ok());
    steps(&mut d, 100, 0.25);
    assert!(d.load::<Image>("kept.png").is_ok() && d.load::<Image>("dropped.png").is_err());
    drop(kept);
}

#[test]
fn a_damaged_font_is_an_error() {
    let whole = notosans::ITALIC_TTF.to_vec();
    for bytes in [Vec::new(), encoded(ImageFormat::Png), whole[..whole.len() / 2].to_vec(), whole[..400].to_vec()] {
        assert!(
            with_file("a.ttf", bytes).load::<Font>("a.ttf").unwrap_err().to_string().starts_with("a.ttf: not a TTF")
        );
    }
    assert!(with_file("a.ttf", whole).load::<Font>("a.ttf").is_ok());
}

#[test]
fn a_shader_that_does_not_compile_gives_its_file_line_and_message() {
    let body = |line: &str| format!("fn material(in: Fragment) -> vec4f {{\r\n    {line}\r\n}}");
    let cases = [
        (body("return smaple(in.uv);"), "fx.wgsl:2:", "smaple"),
        (format!("\u{feff}struct Params {{ a: f32 }}\n{}", body("return params.b;")), "fx.wgsl:3:", "`b`"),
        (body("return in.uv;"), "fx.wgsl:2:", "vec4"),
        (body("return vec4f(1.0) +;"), "fx.wgsl:2:", "expected expression"),
        ("fn other() {}".into(), "fx.wgsl: ", "fn material"),
        ("fn material(in: Fragment) -> vec4f {\n".into(), "fx.wgsl:", ""),
        (format!("struct Params {{ a: mat2x2f }}\n{}", body("return in.color;")), "fx.wgsl: ", "must be an f32"),
        (format!("@group(2) @binding(0) var t: sampler;\n{}", body("return in.color;")), "fx.wgsl: ", "bindings"),
    ];
    for (source, place, message) in cases {
        let mut d = with_file("fx.wgsl", source.into_bytes());
        let error = d.load::<Material>("fx.wgsl").unwrap_err().to_string();
        assert!(error.starts_with(place) && error.contains(message), "{error}");
        assert!(d.step(0.1).is_ok() && !d.has_ended());
    }
}

#[test]
fn a_wrong_parameter_is_an_error_that_lists_the_right_ones() {
    let mut outline = Material::outline(Color::RED, 1.0).unwrap();
    assert!(outline.set("colour", Color::RED).unwrap_err().to_string().contains("[color, width]"));
    assert!(outline.set("color", 1.0).unwrap_err().to_string().contains("takes 4 numbers"));
}

#[test]
fn the_pixels_of_an_image_are_what_it_shows_however_it_is_cut() -> Result<()> {
    let color = |x: u32, y: u32| Color::hex(x << 16 | y << 8).with_alpha(1.0 / 255.0);
    let sheet = Image::new(Pixels::from_fn(8, 8, color)?);
    let part = sheet.region(1, 2, 3, 2);
    assert_eq!(part.to_pixels()?, Pixels::from_fn(3, 2, |x, y| color(x + 1, y + 2))?);
    let upright = |x: u32, y: u32| if x == 0 || y == 3 { Color::TRANSPARENT } else { color(3 - y, x + 1) };
    assert_eq!(part.unrotated()?.untrimmed(1.0, 0.0, 3, 4).to_pixels()?, Pixels::from_fn(3, 4, upright)?);
    assert!(Image::render_target(2, 2)?.to_pixels().is_err());
    Ok(())
}

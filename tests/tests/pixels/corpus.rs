//! Files that real tools wrote, against the `expected.json` of their folder under `CORPUS_DIR`.

use super::*;
use proscenium::tiled::{LayerKind, ObjectShape};
use proscenium_tests::programs::example;
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

struct Case<'a> {
    assets: Assets,
    folder: &'a Path,
    name: &'a str,
    expected: &'a Value,
}

impl Case<'_> {
    fn load<A: Asset>(&self) -> A {
        self.assets.load(self.name).unwrap()
    }

    fn picture(&self, name: &Value) -> Pixels {
        let path = format!("{}/../{}", self.name, name.as_str().unwrap());
        Pixels::decode(&path, &self.assets.read(&path).unwrap()).unwrap()
    }
}

fn check_each(kind: &str, mut check: impl FnMut(&Case)) {
    let top = PathBuf::from(std::env::var_os("CORPUS_DIR").expect("CORPUS_DIR is set")).join(kind);
    let (mut checked, mut failed) = (0, Vec::new());
    for folder in top.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let all: Value = serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
        for (name, expected) in all.as_object().unwrap() {
            let case = Case { assets: Assets::new(Files::folder(&folder)), folder: &folder, name, expected };
            checked += 1;
            if catch_unwind(AssertUnwindSafe(|| check(&case))).is_err() {
                eprintln!("in {name}\n");
                failed.push(folder.join(name));
            }
        }
    }
    assert!(checked > 0 && failed.is_empty(), "{} of {checked} failed: {failed:#?}", failed.len());
}

fn number(value: &Value) -> f32 {
    value.as_f64().unwrap() as f32
}

fn pair(value: &Value, first: usize) -> Vec2 {
    vec2(number(&value[first]), number(&value[first + 1]))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn on_black(color: Color) -> Vec4 {
    (Vec4::from(color) * color.a).with_w(color.a) * 255.0
}

fn alike(a: Color, b: Color) -> bool {
    (on_black(a) - on_black(b)).abs().max_element() <= 3.001
}

/// Draws one node, whose top left is at the picture's.
fn picture_of<V: Drawable>(studio: &mut Studio, node: NodeBuilder<V>, size: Vec2, margin: f32) -> Pixels {
    studio.d.remove_children(studio.scene);
    studio.d.set_background(Color::TRANSPARENT);
    studio.d.set_design_size(size, Resolution::Fit);
    studio.d.feed(InputEvent::Resized(size.as_uvec2()));
    studio.add(node.anchor([0.0, 1.0]).at([margin, size.y - margin]));
    studio.d.step(0.1).unwrap();
    studio.shoot()
}

fn grid(size: Vec2) -> impl Iterator<Item = (u32, u32)> {
    (0..size.y as u32).flat_map(move |y| (0..size.x as u32).map(move |x| (x, y)))
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn images() {
    check_each("images", |case| {
        let (picture, expected) = (case.picture(&json!(case.name.rsplit('/').next())), case.expected);
        assert_eq!(case.load::<Image>().size(), pair(&expected["size"], 0));
        if let Some(crc) = expected["rgba8_crc32"].as_u64() {
            return assert_eq!(u64::from(crc32fast::hash(picture.bytes())), crc);
        }
        let (texels, center) =
            (picture.bytes().as_chunks::<4>().0, picture.get(picture.width() / 2, picture.height() / 2));
        for channel in 0..4 {
            let mean = texels.iter().map(|texel| f64::from(texel[channel])).sum::<f64>() as f32 / texels.len() as f32;
            assert!((mean - number(&expected["mean_rgba"][channel])).abs() <= 3.0, "mean {mean}");
            let center = f32::from(center.unwrap().to_bytes()[channel]);
            assert!((center - number(&expected["centre_rgba"][channel])).abs() <= 5.0, "centre {center}");
        }
    });
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn atlases() {
    let mut studio = Studio::new(8, 8);
    check_each("atlases", |case| {
        let (atlas, expected): (Atlas, _) = (case.load(), case.expected);
        let sheet = case.picture(&expected["texture"]);
        if expected["related_multi_packs"].is_null() {
            assert_eq!(expected["frame_count"], atlas.images().len());
        }
        for (name, frame) in expected["frames"].as_object().unwrap() {
            let (image, corner, size) = (atlas.image(name).unwrap(), pair(&frame["rect"], 0), pair(&frame["rect"], 2));
            assert_eq!(image.size(), pair(&frame["source_size"], 0), "{name}");
            if frame["anchor"].is_array() {
                assert_eq!(image.anchor(), Some(pair(&frame["anchor"], 0)));
            }
            // Some tools leave a frame half a pixel off its grid, so the sprite is moved back onto it.
            let trim = (image.size() - size) / 2.0 + pair(&frame["offset"], 0) * vec2(1.0, -1.0);
            let is_polygon = !frame["vertex_count"].is_null();
            let (image, trim) = match is_polygon {
                true => (image, trim.floor()),
                false => (image.untrimmed(-trim.x, -trim.y, size.x as u32, size.y as u32), Vec2::ZERO),
            };
            let drawn = picture_of(&mut studio, Sprite::new(image.clone()), image.size().max(Vec2::ONE), 0.0);
            let wrong = grid(size).filter(|&(x, y)| {
                let (across, down) = if frame["rotated"] == true { (size.y as u32 - 1 - y, x) } else { (x, y) };
                let wanted = sheet.get(corner.x as u32 + across, corner.y as u32 + down).unwrap();
                let got = drawn.get(x + trim.x as u32, y + trim.y as u32).unwrap();
                // Beyond a polygon lie its neighbours.
                !(alike(got, wanted) || is_polygon && got.a == 0.0)
            });
            assert_eq!(wrong.count(), 0, "{name}");
        }
        for (alias, name) in expected["aliases"].as_object().into_iter().flatten() {
            assert_eq!(atlas.image(alias).unwrap(), atlas.image(name.as_str().unwrap()).unwrap());
        }
        let image = |name: &Value| atlas.image(name.as_str().unwrap()).unwrap();
        for (name, frames) in expected["animations"].as_object().into_iter().flatten() {
            let animation = atlas.animation(name).unwrap();
            assert!(animation.frames().iter().map(|frame| frame.0.clone()).eq(items(frames).iter().map(image)));
        }
        for tag in items(&expected["tags"]) {
            let names = &items(&expected["frame_order"])[number(&tag["from"]) as usize..=number(&tag["to"]) as usize];
            let seconds = |name: &Value| number(&expected["frames"][name.as_str().unwrap()]["duration_ms"]) / 1000.0;
            let forward = Animation::timed(names.iter().map(|name| (image(name), seconds(name))));
            let wanted = match tag["direction"].as_str().unwrap() {
                "forward" => forward,
                "reverse" => forward.reversed(),
                "pingpong" => forward.ping_pong(),
                _ => forward.reversed().ping_pong(),
            };
            assert_eq!(atlas.animation(tag["name"].as_str().unwrap()).unwrap().frames(), wanted.frames());
        }
        assert!(items(&expected["slices"]).iter().all(|name| atlas.slices().iter().any(|slice| *name == slice.name)));
    });
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn fonts() {
    let mut studio = Studio::new(8, 8);
    check_each("fonts", |case| {
        let (font, expected): (Font, _) = (case.load(), case.expected);
        // A glyph for missing characters is no character itself.
        let unlisted = number(&expected["distinct_glyph_count"]) - font.characters().len() as f32;
        assert!(unlisted == 0.0 || unlisted == 1.0, "{unlisted}");
        let letter = |id: &Value| char::from_u32(number(id) as u32).unwrap();
        let label = |text: String| Label::new(text).font(font.clone());
        for glyph in items(&expected["sample_glyphs"])
            .iter()
            .filter(|glyph| glyph["id"] != u32::MAX && !letter(&glyph["id"]).is_control())
        {
            let text = letter(&glyph["id"]).to_string();
            let measured = studio.d.measure(&label(text.clone()));
            assert!(measured.abs_diff_eq(vec2(number(&glyph["xadvance"]), number(&expected["line_height"])), 1e-3));
            let page = items(&expected["pages"]).iter().find(|page| page["id"] == glyph["page"]).unwrap();
            let (page, [x, y, width, height, left, top]) = (
                case.picture(&page["file"]),
                ["x", "y", "width", "height", "xoffset", "yoffset"].map(|key| number(&glyph[key])),
            );
            let drawn = picture_of(&mut studio, label(text.clone()), Vec2::splat(400.0), 100.0);
            let wrong = grid(vec2(width, height)).filter(|&(across, down)| {
                let wanted = page.get(x as u32 + across, y as u32 + down).unwrap_or(Color::TRANSPARENT);
                let got = drawn.get((100.0 + left) as u32 + across, (100.0 + top) as u32 + down).unwrap();
                !alike(got, wanted) && !alike(got, Color::WHITE.with_alpha(wanted.r))
            });
            assert!(text.trim().is_empty() || wrong.count() == 0, "{text}");
        }
        for kerning in items(&expected["sample_kernings"]) {
            let (first, second) = (letter(&kerning[0]), letter(&kerning[1]));
            let [both, a, b] =
                [format!("{first}{second}"), first.into(), second.into()].map(|text| studio.d.measure(&label(text)).x);
            assert_eq!(both - a - b, number(&kerning[2]), "{first}{second}");
        }
    });
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn particles() {
    check_each("particles", |case| {
        let expected = case.expected;
        if expected["embedded_texture"] == "damaged" {
            let message = case.assets.load::<Effect>(case.name).unwrap_err().to_string();
            return assert!(message.contains(case.name) && message.contains("textureImageData"), "{message}");
        }
        let effect: Effect = case.load();
        let size = [&expected["texture_file_size"], &expected["embedded_texture"]["size"]]
            .into_iter()
            .find(|size| size.is_array());
        assert_eq!(effect.image.as_ref().map(Image::size), size.map(|size| pair(size, 0)));
        let value = |key: &str| &expected["values"][key];
        let value = |key: &str| {
            value(key).as_f64().or(value(key).as_str().and_then(|text| text.parse().ok())).unwrap_or(0.0) as f32
        };
        let spread = |key: &str| Spread::new(value(key), value(&format!("{key}Variance")));
        assert_eq!((effect.capacity as f32, effect.life), (value("maxParticles"), spread("particleLifespan")));
        assert_eq!(
            (effect.start_size, effect.colors[1].base.g),
            (spread("startParticleSize"), value("finishColorGreen"))
        );
        assert_eq!(effect.duration.is_finite(), value("duration") >= 0.0);
        match effect.motion {
            Motion::Gravity { speed, gravity, .. } if expected["mode"] == "gravity" => {
                assert_eq!((speed, gravity.abs()), (spread("speed"), vec2(value("gravityx"), value("gravityy")).abs()));
            }
            Motion::Radius { start, .. } if expected["mode"] == "radius" => assert_eq!(start, spread("maxRadius")),
            other => panic!("{other:?}"),
        }
        assert!(view(case).bytes().iter().any(|&byte| byte > 0), "nothing is drawn");
    });
}

fn view(case: &Case) -> Pixels {
    let out = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
    assert!(
        example("view")
            .arg(case.folder.join(case.name))
            .arg("--screenshot")
            .arg(out.path())
            .status()
            .unwrap()
            .success()
    );
    Pixels::decode("the screenshot", &std::fs::read(out.path()).unwrap()).unwrap()
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn maps() {
    check_each("maps", |case| {
        let (map, expected): (TiledMap, _) = (case.load(), case.expected);
        assert_eq!(format!("{:?}", map.grid.orientation).to_lowercase(), expected["orientation"]);
        assert_eq!(
            (map.grid.size.as_vec2(), json!(map.infinite)),
            (pair(&expected["size"], 0), expected["infinite"].clone())
        );
        for (tileset, wanted) in map.tilesets.iter().zip(items(&expected["tilesets"])) {
            let animated = tileset.tiles().filter(|(_, tile)| !tile.animation.is_empty()).count();
            assert_eq!(
                json!([tileset.first_id, tileset.name, animated]),
                json!([wanted["firstgid"], wanted["name"], wanted["animated_tiles"]])
            );
        }
        assert_eq!(map.all_layers().len(), items(&expected["layers"]).len());
        for ((layer, _), wanted) in map.all_layers().into_iter().zip(items(&expected["layers"])) {
            let or = |key: &str, default: f32| wanted[key].as_f64().map_or(default, |value| value as f32);
            assert_eq!(layer.name, wanted["name"].as_str().unwrap_or_default());
            assert_eq!(
                (layer.opacity, layer.parallax),
                (or("opacity", 1.0), vec2(or("parallaxx", 1.0), or("parallaxy", 1.0)))
            );
            match &layer.kind {
                LayerKind::Tiles(cells) => {
                    let mut tiles: Vec<_> = cells.iter().collect();
                    tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
                    let sum: u64 = tiles.iter().map(|(_, tile)| u64::from(tile.id())).sum();
                    let ends = [tiles.first(), tiles.last()]
                        .map(|end| end.map(|(cell, tile)| json!([cell.x, cell.y, tile.0])));
                    assert_eq!(
                        json!([tiles.len(), sum, ends]),
                        json!([wanted["tile_count"], wanted["gid_sum"], [wanted["first_tile"], wanted["last_tile"]]])
                    );
                }
                LayerKind::Objects(objects) => {
                    let tiles = objects.iter().filter(|object| matches!(object.shape, ObjectShape::Tile(_))).count();
                    assert_eq!(
                        json!([objects.len(), tiles]),
                        json!([wanted["object_count"], wanted["tile_object_count"]])
                    );
                }
                LayerKind::Image(..) => assert_eq!(wanted["type"], "imagelayer"),
                _ => assert_eq!(wanted["type"], "group"),
            }
        }
        if !expected["reference"].is_null() {
            compare_map(case.name, &map, &view(case), &case.picture(&expected["reference"]["file"]));
        }
    });
}

fn compare_map(name: &str, map: &TiledMap, drawn: &Pixels, reference: &Pixels) {
    assert_eq!((drawn.width(), drawn.height()), (reference.width(), reference.height()));
    let texts: Vec<Rect> = map
        .objects()
        .filter(|object| matches!(object.shape, ObjectShape::Text(_)))
        .map(|text| text.bounds().grow(8.0))
        .collect();
    let (top_left, size) = (map.bounds().point([0.0, 1.0]), vec2(drawn.width() as f32, drawn.height() as f32));
    // Two references leave out what their files ask for. In the first, an image layer is not repeated. In the second,
    // the objects made from a template are shown as the outlines of one that is missing.
    let lacking = |x: u32, y: u32| match name {
        "platformer/map/map1.json" => reference.get(x, y).unwrap().a < 1.0,
        "tiled_object_template.tmx" => x < 66 && (x >= 20 || y >= 32),
        _ => false,
    };
    let counted = |&(x, y): &(u32, u32)| {
        !lacking(x, y) && !texts.iter().any(|text| text.contains(top_left + vec2(x as f32, -(y as f32))))
    };
    let wrong = grid(size)
        .filter(counted)
        .filter(|&(x, y)| !alike(drawn.get(x, y).unwrap(), reference.get(x, y).unwrap()))
        .count();
    let resampled = |object: &tiled::Object| match object.shape {
        ObjectShape::Tile(tile) => {
            object.rotation != 0.0
                || map.tile(tile).and_then(|tile| tile.image.as_ref()).is_some_and(|image| image.size() != object.size)
        }
        _ => false,
    };
    let turned = |(layer, _): &(&tiled::Layer, Vec2)| matches!(&layer.kind, LayerKind::Tiles(cells) if cells.iter().any(|(_, tile)| tile.has(Tile::FLIP_DIAGONAL | Tile::TURN_120)));
    let is_odd = map.objects().any(resampled)
        || (map.grid.orientation == tiled::Orientation::Hexagonal && map.all_layers().iter().any(turned));
    let share = wrong as f32 / size.element_product();
    assert!(share <= if is_odd { 0.01 } else { 0.001 }, "{:.3}% of the pixels differ", share * 100.0);
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn sounds_decode_to_their_length_and_loudness() {
    check_each("audio", |case| {
        let (sound, music, wanted) =
            (case.load::<Sound>(), case.load::<Music>(), |key: &str| number(&case.expected[key]));
        // Decoders differ in how much of an MP3's padding they keep.
        let slack = if case.name.ends_with("mp3") { 2400.0 } else { 0.0 };
        let frames = sound.samples().len() as f32;
        assert!((frames - wanted("frames")).abs() <= slack, "{frames}");
        assert!(
            (sound.duration() - frames / wanted("sample_rate")).abs() < 1e-4 && music.duration() == sound.duration()
        );
        let peak = sound.samples().flatten().map(f32::abs).fold(0.0, f32::max);
        let rms = (sound.samples().flatten().map(|sample| f64::from(sample * sample)).sum::<f64>() as f32
            / wanted("frames")
            / 2.0)
            .sqrt();
        assert!((peak - wanted("peak")).abs() < 0.002 && (rms - wanted("rms")).abs() < 0.001, "{peak} {rms}");
    });
}

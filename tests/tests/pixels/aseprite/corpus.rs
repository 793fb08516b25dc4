//! Files that Aseprite wrote, against their `expected.json` and Aseprite's own pictures, under `CORPUS_DIR`.

use super::*;
use serde_json::Value;
use std::path::Path;

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn whole(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn pair(value: &Value, first: usize) -> Vec2 {
    vec2(value[first].as_f64().unwrap() as f32, value[first + 1].as_f64().unwrap() as f32)
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn files_hold_what_is_expected_and_look_as_aseprite_draws_them() {
    let top = Path::new(&std::env::var_os("CORPUS_DIR").expect("CORPUS_DIR is set")).join("aseprite");
    let (mut studio, mut pictures) = (Studio::new(8, 8), 0);
    for folder in top.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let assets = Assets::new(Files::folder(&folder));
        let picture = |name: &str| Pixels::decode(name, &assets.read(name).unwrap()).unwrap();
        let all: Value = serde_json::from_slice(&assets.read("expected.json").unwrap()).unwrap();
        for (name, expected) in all.as_object().unwrap() {
            println!("{}", folder.join(name).display());
            let atlas: Atlas = assets.load(name).unwrap();
            check_frames_and_tags(&atlas, expected);
            check_layers(&mut studio, &atlas, expected);
            check_slices(&atlas, expected);
            for reference in items(&expected["references"]) {
                let wanted = picture(reference["file"].as_str().unwrap());
                let drawn = drawn_image(&mut studio, &atlas.image(&reference["frame"].to_string()).unwrap());
                // The GPU keeps colours multiplied by their alpha, which loses the last bits of faint ones.
                check_picture(&drawn, &wanted, reference, |color| (Vec4::from(color) * color.a).with_w(color.a));
                if reference["frame"] == 0 {
                    check_picture(&picture(name), &wanted, reference, |color| Vec4::from(color) * color.a.ceil());
                }
                pictures += 1;
            }
        }
    }
    assert!(pictures > 0);
}

fn check_picture(got: &Pixels, wanted: &Pixels, reference: &Value, levels: fn(Color) -> Vec4) {
    let [corner, size, at] = [pair(&reference["rect"], 0), pair(&reference["rect"], 2), pair(&reference["at"], 0)];
    for (x, y) in (0..size.y as u32).flat_map(|y| (0..size.x as u32).map(move |x| (x, y))) {
        let got = got.get(at.x as u32 + x, at.y as u32 + y).unwrap();
        let wanted = wanted.get(corner.x as u32 + x, corner.y as u32 + y).unwrap();
        assert!(levels(got).abs_diff_eq(levels(wanted), 1.01 / 255.0), "({x}, {y}) is {got:?}, not {wanted:?}");
    }
}

fn check_frames_and_tags(atlas: &Atlas, expected: &Value) {
    assert!(atlas.images().all(|(_, image)| image.size() == pair(&expected["size"], 0)));
    let all = atlas.animation("").unwrap();
    let milliseconds: Vec<u32> = all.frames().iter().map(|frame| (frame.1 * 1000.0).round() as u32).collect();
    assert_eq!(json!(milliseconds), expected["durations_ms"]);
    assert_eq!(atlas.animations().len(), items(&expected["tags"]).len() + 1);
    for tag in items(&expected["tags"]) {
        let mut wanted = all.frames()[whole(&tag["first"])..=whole(&tag["last"])].to_vec();
        if whole(&tag["direction"]) % 2 == 1 {
            wanted.reverse();
        }
        if whole(&tag["direction"]) >= 2 {
            let mut way = wanted.clone();
            let is_endless = tag["repeat"] == 0;
            for _ in 1..if is_endless { 2 } else { whole(&tag["repeat"]) } {
                way.reverse();
                wanted.extend_from_slice(&way[1..]);
            }
            wanted.truncate(wanted.len() - usize::from(is_endless));
        }
        assert_eq!(atlas.animation(tag["name"].as_str().unwrap()).unwrap().frames(), wanted);
    }
}

/// The file looks as it does when the layers that should be visible are chosen by name.
fn check_layers(studio: &mut Studio, atlas: &Atlas, expected: &Value) {
    let (mut lineage, mut paths, mut visible) = (Vec::<&Value>::new(), Vec::new(), Vec::new());
    for layer in items(&expected["layers"]) {
        lineage.truncate(whole(&layer["depth"]));
        lineage.push(layer);
        let path = lineage.iter().map(|layer| layer["name"].as_str().unwrap()).collect::<Vec<_>>().join("/");
        if layer["type"] != "group" && lineage.iter().all(|layer| layer["visible"] == true) {
            visible.push(path.clone());
        }
        paths.push(path);
    }
    assert_eq!(atlas.layers().collect::<Vec<_>>(), paths);
    let [plain, chosen] = [atlas, &atlas.with_layers(visible).unwrap()].map(|atlas| atlas.image("0").unwrap());
    assert_eq!(drawn_image(studio, &plain), drawn_image(studio, &chosen));
}

fn check_slices(atlas: &Atlas, expected: &Value) {
    let keys =
        items(&expected["slices"]).iter().flat_map(|slice| items(&slice["keys"]).iter().map(move |key| (slice, key)));
    assert_eq!(atlas.slices().len(), keys.clone().count());
    for (got, (slice, key)) in atlas.slices().iter().zip(keys) {
        let (corner, size) = (pair(&key["rect"], 0), pair(&key["rect"], 2));
        let upwards = |point: Vec2| point.with_y(pair(&expected["size"], 0).y - point.y);
        let bounds = Rect::new(upwards(corner + size * Vec2::Y), size);
        assert_eq!((&json!(got.name), got.frame, got.bounds), (&slice["name"], whole(&key["frame"]), bounds));
        let pivot = key.get("pivot").map_or(bounds.center(), |pivot| upwards(corner + pair(pivot, 0)));
        assert_eq!(atlas.animation("").unwrap().slice(got.frame, &got.name), Some((bounds, pivot)));
        let borders = key.get("centre").map(|centre| (pair(centre, 0), size - pair(centre, 0) - pair(centre, 2)));
        assert_eq!(got.borders, borders.map(|(near, far)| [near.x, far.x, far.y, near.y]));
    }
}

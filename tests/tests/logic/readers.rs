//! Atlases, fonts and effects as their editors write them.

mod aseprite;
mod exports;
mod fonts;
mod limits;

use super::formats::{assert_refused, files, plist};
use super::*;

#[test]
fn json_that_is_empty_or_damaged_at_its_start_is_not_taken_for_another_format() {
    let damaged = ["\0\0\0\0", r#""width": 4, "frames": {}}"#, "[1, 2", "[]", "<<<<<<< HEAD\n{}", "{\"a\": "];
    let cases =
        damaged.map(|text| (text, "damaged JSON")).into_iter().chain([("", "empty"), ("\u{feff} \r\n", "empty")]);
    for (text, cause) in cases {
        for name in ["map.tmj", "map.json", "MAP.JSON"] {
            assert_refused::<TiledMap>(name, text, &[cause]);
        }
        assert_refused::<Atlas>("atlas.json", text, &[cause]);
    }
}

#[test]
fn a_damaged_file_whose_name_tells_nothing_is_not_called_one_format() {
    assert_refused::<Atlas>("atlas.txt", "[1, 2", &["neither JSON nor XML"]);
    assert_refused::<Effect>("smoke.json", "{}", &["it is JSON", "export it as a property list"]);
}

#[test]
fn a_damaged_tileset_is_called_what_its_name_says_it_is() {
    for (name, cause) in [("a.tsj", "damaged JSON"), ("a.tsx", "damaged XML")] {
        let map = format!(
            r#"<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="{name}"/></map>"#
        );
        let error = files([("a.tmx", map), (name, "\0\0".into())]).load::<TiledMap>("a.tmx").unwrap_err().to_string();
        assert!(error.contains(name) && error.contains(cause), "{error}");
    }
}

#[test]
fn an_empty_file_of_any_format_is_called_empty() {
    assert_refused::<TiledMap>("a.tmx", "", &["empty"]);
    assert_refused::<Atlas>("a.plist", "", &["empty"]);
    assert_refused::<Effect>("a.plist", "\n", &["empty"]);
}

#[test]
fn a_plist_frame_needs_only_its_rectangle() {
    for (format, key) in [(1, "frame"), (2, "frame"), (3, "textureRect")] {
        let assets = files([("sheet.plist", plist(format, &[(key, "{{2,2},{8,4}}")]))]);
        assert_eq!(assets.load::<Atlas>("sheet.plist").unwrap().image("hero").unwrap().size(), vec2(8.0, 4.0));
    }
}

#[test]
fn a_plist_of_format_1_has_no_rotated_frames() {
    let keys = [("frame", "{{0,28},{32,4}}"), ("rotated", "<true/>")];
    assert!(files([("sheet.plist", plist(1, &keys))]).load::<Atlas>("sheet.plist").is_ok());
    assert_refused::<Atlas>("sheet.plist", plist(2, &keys), &["within its sheet"]);
}

#[test]
fn a_plist_takes_the_sheet_of_its_own_resolution() {
    let names = "<key>textureFileName</key><string>sheet.png</string>\
        <key>realTextureFileName</key><string>sheet-hd.png</string><key>format</key>";
    let source = plist(2, &[("frame", "{{0,0},{64,64}}")]).replace("<key>format</key>", names);
    let large = Pixels::from_fn(64, 64, |_, _| Color::RED).unwrap().to_png().unwrap();
    assert!(files([("a.plist", source.into_bytes()), ("sheet-hd.png", large)]).load::<Atlas>("a.plist").is_ok());
}

#[test]
fn a_plist_whose_sheet_was_swapped_for_another_takes_that_one() {
    let names = "<key>textureFileName</key><string>sheet.png</string>\
        <key>realTextureFileName</key><string>sheet.pvr.ccz</string><key>format</key>";
    let source = plist(2, &[("frame", "{{0,0},{8,8}}")]).replace("<key>format</key>", names);
    assert!(files([("a.plist", source), ("sheet.pvr.ccz", "CCZp".into())]).load::<Atlas>("a.plist").is_ok());
}

#[test]
fn a_frames_own_name_comes_before_an_alias_and_a_later_alias_before_an_earlier() {
    let frame = |name: &str, width: u32| {
        format!(
            "<key>{name}</key><dict><key>textureRect</key><string>0,0,{width},1</string>\
            <key>aliases</key><array><string>a</string><string>both</string></array></dict>"
        )
    };
    let frames = frame("a", 1) + &frame("b", 2) + "<key>hero</key>";
    let source = plist(3, &[("textureRect", "0,0,3,1")]).replace("<key>hero</key>", &frames);
    let atlas: Atlas = files([("sheet.plist", source)]).load("sheet.plist").unwrap();
    assert_eq!(["a", "both"].map(|name| atlas.image(name).unwrap().size().x), [1.0, 2.0]);
}

#[test]
fn a_polygon_frame_takes_memory_for_what_it_covers_and_not_for_its_source_size() {
    let corners = "[[9000,9000],[9008,9000],[9000,9008]]";
    let json = format!(
        r#"{{"frames":{{"a":{{"frame":{{"x":0,"y":0,"w":8,"h":8}},"sourceSize":{{"w":16000,"h":16000}},
        "vertices":{corners},"verticesUV":[[0,0],[8,0],[0,8]],"triangles":[[0,1,2]]}}}}}}"#
    );
    let assets = files([("sheet.json", json)]);
    let used = allocation_counter::measure(|| {
        assert_eq!(assets.load::<Atlas>("sheet.json").unwrap().image("a").unwrap().size(), Vec2::splat(16_000.0));
    });
    assert!(used.bytes_max < 1 << 20, "{used:?}");
}

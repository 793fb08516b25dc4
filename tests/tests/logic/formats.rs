//! Atlases, bitmap fonts and PVR textures, from small files of our own.

use super::*;
use std::io::Write;

const PLIST: &str = r#"<?xml version="1.0"?><plist version="1.0"><dict><key>frames</key><dict><key>hero</key><dict>
FRAME</dict></dict><key>metadata</key><dict><key>format</key><integer>FORMAT</integer></dict></dict></plist>"#;

const FONT: &str = "info face=\"Two Words\" size=-8 charset= unicode=
common lineHeight=10 base=8 scaleW=1 scaleH=1 pages=1
page id=0 file=\"sheet.png\"
chars count=1
char id=65 x=0 y=0 width=4 height=8 xoffset=0 yoffset=0 xadvance=5 page=0
char id=86 x=4 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=6 page=0
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0
kernings count=-1
kerning first=65 second=86 amount=-2
";

/// These files, and a 32 by 32 `sheet.png` beside each.
pub(super) fn files<B: Into<Vec<u8>>>(files: impl IntoIterator<Item = (&'static str, B)>) -> Assets {
    let sheet = Pixels::from_fn(32, 32, |_, _| Color::RED).unwrap().to_png().unwrap();
    let mut all: Vec<(String, Vec<u8>)> = files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())).collect();
    let sheets: Vec<_> = all.iter().map(|(name, _)| (format!("{name}/../sheet.png"), sheet.clone())).collect();
    all.splice(..0, sheets);
    Assets::new(Files::memory(all))
}

#[track_caller]
pub(super) fn assert_refused<A: Asset>(name: &'static str, bytes: impl Into<Vec<u8>>, words: &[&str]) {
    let message = files([(name, bytes)]).load::<A>(name).err().expect("it is refused").to_string();
    assert!(message.contains(name) && words.iter().all(|word| message.contains(word)), "{message}");
}

pub(super) fn plist(format: u32, keys: &[(&str, &str)]) -> String {
    let entry = |(key, value): &(&str, &str)| match value.starts_with('<') {
        true => format!("<key>{key}</key>{value}"),
        false => format!("<key>{key}</key><string>{value}</string>"),
    };
    PLIST.replace("FORMAT", &format.to_string()).replace("FRAME", &keys.iter().map(entry).collect::<String>())
}

#[test]
fn each_plist_format_gives_the_frame_at_its_source_size() {
    let older = [("frame", "{{2,2},{8,4}}"), ("offset", "{1,0}"), ("sourceSize", "{12,6}"), ("rotated", "<true/>")];
    let sources = [
        plist(
            0,
            &[
                ("x", "2"),
                ("y", "2"),
                ("width", "8"),
                ("height", "4"),
                ("originalWidth", "12"),
                ("originalHeight", "6"),
            ],
        ),
        plist(1, &older[..3]),
        format!("\u{feff}{}", plist(2, &older).replace('\n', "\r\n")),
        plist(
            3,
            &[
                ("textureRect", "{{2,2},{8,4}}"),
                ("spriteSize", "{8,4}"),
                ("spriteOffset", "{0,0}"),
                ("spriteSourceSize", "{12,6}"),
                ("anchor", "{0,1}"),
                ("aliases", "<array><string>you</string></array>"),
            ],
        ),
    ];
    let atlases =
        sources.map(|source| files([("héros 1/sheet.plist", source)]).load::<Atlas>("héros 1\\sheet.plist").unwrap());
    assert!(atlases.iter().all(|atlas| atlas.image("hero").unwrap().size() == vec2(12.0, 6.0)));
    assert_eq!(atlases[3].image("you").unwrap().anchor(), Some(Vec2::Y));
    assert!(atlases[0].image("villain").unwrap_err().to_string().contains("hero"));
}

fn frame(name: &str, width: u32, milliseconds: u32) -> String {
    format!(r#"{{"filename":"{name}","frame":{{"x":0,"y":0,"w":{width},"h":8}},"duration":{milliseconds}}}"#)
}

#[test]
fn two_atlases_with_a_frame_of_one_name_each_give_their_own() {
    let assets = files([
        ("hash.json", format!(r#"{{"frames":{{"a":{}}},"meta":{{"image":"C:\\art\\sheet.png"}}}}"#, frame("", 3, 1))),
        ("phaser.json", format!(r#"{{"textures":[{{"image":"sheet.png","frames":[{}]}}]}}"#, frame("a", 5, 1))),
        (
            "pack.json",
            format!(
                r#"{{"frames":[{}],"meta":{{"image":"sheet.png","related_multi_packs":["hash.json"]}}}}"#,
                frame("b", 7, 1)
            ),
        ),
    ]);
    let width = |file, name| assets.load::<Atlas>(file).unwrap().image(name).unwrap().size().x;
    assert_eq!(
        [width("hash.json", "a"), width("phaser.json", "a"), width("pack.json", "a"), width("pack.json", "b")],
        [3.0, 5.0, 3.0, 7.0]
    );
}

#[test]
fn aseprite_tags_play_in_all_four_directions_and_slices_have_borders() {
    let tags = ["forward", "reverse", "pingpong", "pingpong_reverse"]
        .map(|way| format!(r#"{{"name":"{way}","from":0,"to":2,"direction":"{way}"}}"#));
    let slice =
        r#"{"name":"box","keys":[{"frame":0,"bounds":{"x":1,"y":0,"w":6,"h":6},"center":{"x":1,"y":2,"w":3,"h":3}}]}"#;
    let frames = [1, 2, 3].map(|number| frame(&number.to_string(), 8, number * 1000));
    let json = format!(
        r#"{{"frames":[{}],"meta":{{"frameTags":[{}],"slices":[{slice}]}}}}"#,
        frames.join(","),
        tags.join(",")
    );
    let atlas: Atlas = files([("sheet.json", json)]).load("sheet.json").unwrap();
    let times =
        |tag| atlas.animation(tag).unwrap().frames().iter().map(|frame| frame.1.to_string()).collect::<String>();
    assert_eq!(["forward", "reverse", "pingpong", "pingpong_reverse"].map(times), ["123", "321", "1232", "3212"]);
    assert_eq!(
        (atlas.slices()[0].borders, atlas.slices()[0].bounds),
        (Some([1.0, 2.0, 1.0, 2.0]), Rect::new([1.0, 2.0], [6.0, 6.0]))
    );
}

#[test]
fn a_bad_atlas_is_an_error_that_names_the_place() {
    assert_refused::<Atlas>("sheet.plist", plist(2, &[("frame", "{{2,2},{8}}")]), &["frames.hero.frame", "4 numbers"]);
    assert_refused::<Atlas>("sheet.plist", &plist(1, &[])[..90], &["damaged"]);
    assert_refused::<Atlas>(
        "sheet.json",
        format!(r#"{{"frames":[{}]}}"#, frame("a", 33, 1)),
        &["frames[0]", "within its sheet"],
    );
    assert_refused::<Atlas>("sheet.json", r#"{"frames":[],"meta":{"image":"gone.png"}}"#, &["meta.image", "gone.png"]);
    assert_refused::<Atlas>(
        "sheet.json",
        r#"{"frames":[],"meta":{"related_multi_packs":["sheet.json"]}}"#,
        &["includes itself"],
    );
    assert_refused::<Atlas>("sheet.json", format!(r#"{{"frames":{}"#, "[".repeat(100_000)), &["limit"]);
}

fn binary_font() -> Vec<u8> {
    let words = |words: &[i16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let glyphs = words(&[
        65,
        0,
        0,
        0,
        4,
        8,
        0,
        0,
        5,
        15 << 8,
        86,
        0,
        4,
        0,
        1,
        1,
        0,
        0,
        6,
        15 << 8,
        32,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        3,
        15 << 8,
    ]);
    let blocks = [words(&[-8]), words(&[10, 8]), b"sheet.png\0".into(), glyphs, words(&[65, 0, 86, 0, -2])];
    let framed = blocks
        .into_iter()
        .zip(1u8..)
        .flat_map(|(block, kind)| [vec![kind], (block.len() as u32).to_le_bytes().into(), block].concat());
    b"BMF\x03".iter().copied().chain(framed).collect()
}

#[test]
fn bitmap_fonts_in_every_spelling_keep_tiny_and_empty_glyphs_whatever_their_counts_say() {
    let xml = r#"<?xml version="1.0"?><font><info size="8"/><common lineHeight="10"/><pages><page id="0" file="sheet.png"/></pages>
        <chars count="9"><char id="65" x="0" y="0" width="4" height="8" xadvance="5"/><char id="86" x="4" y="0" width="1" height="1" xadvance="6"/>
        <char id="32" x="0" y="0" width="0" height="0" xadvance="3"/></chars><kernings><kerning first="65" second="86" amount="-2"/></kernings></font>"#;
    for bytes in [FONT.into(), format!("\u{feff}{}", FONT.replace('\n', "\r\n")).into(), xml.into(), binary_font()] {
        let font: Font = files::<Vec<u8>>([("fonts/a.fnt", bytes)]).load("fonts/a.fnt").unwrap();
        assert_eq!(font.characters(), [' ', 'A', 'V']);
        let label = || Label::new("AV A").font(font.clone());
        let sizes = [label(), label().font_size(16.0), label().wrap(12.0)].map(|label| Director::new().measure(&label));
        assert_eq!(sizes, [vec2(17.0, 10.0), vec2(34.0, 20.0), vec2(12.0, 20.0)]);
    }
}

#[test]
fn a_bad_bitmap_font_is_an_error_that_names_the_line() {
    assert_refused::<Font>("a.fnt", FONT.replace("x=4", "x=four"), &["a.fnt:6", "four"]);
    assert_refused::<Font>("a.fnt", FONT.replace("sheet", "gone").replace('\n', "\r\n"), &["a.fnt:3", "gone.png"]);
    assert_refused::<Font>("a.fnt", &binary_font()[..50], &["cut short"]);
}

pub(super) fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn an_uncompressed_pvr_loads_and_a_compressed_one_says_what_to_export() {
    let pvr = |kind: u32, side: u32| {
        let header = [52, side, side, 0, kind, 2, 16, 0, 0, 0, 0, u32::from_le_bytes(*b"PVR!"), 1];
        header.iter().flat_map(|word| word.to_le_bytes()).chain(0xf80f_u16.to_le_bytes()).collect::<Vec<u8>>()
    };
    let ccz = |size: u32| [&b"CCZ!\0\0\0\x02\0\0\0\0"[..], &size.to_be_bytes(), &zlib(&pvr(0x10, 1))].concat();
    for bytes in [pvr(0x10, 1), ccz(54)] {
        assert_eq!(Pixels::decode("a.pvr", &bytes).unwrap().bytes(), [255, 136, 0, 255]);
    }
    assert_refused::<Image>("a.pvr", pvr(0x19, 1), &["RGBA8888"]);
    assert_refused::<Image>("a.pvr", pvr(0x10, 2), &["cut short"]);
    assert_refused::<Image>("a.pvr.ccz", ccz(u32::MAX), &["limit"]);
}

#[test]
fn background_loads_report_progress_and_failures_in_order() {
    let (mut d, node, log) = game_with_node();
    d.set_files(Files::memory([("a.png", Pixels::from_fn(2, 2, |_, _| Color::RED).unwrap().to_png().unwrap())]));
    let seen = log.clone();
    d.listen(node, move |_, d, loaded: &Loaded| {
        seen.push(format!("{}:{}:{}", loaded.path, loaded.error.is_some(), d.load_progress()))
    });
    d.preload::<Image>("a.png");
    d.preload::<Image>("b.png");
    assert_eq!(d.load_progress(), 0.0);
    proscenium_tests::desktop::wait_for("the loads", || d.step(0.1).ok().filter(|()| d.load_progress() == 1.0));
    assert_eq!(log.take(), "a.png:false:0.5 b.png:true:1");
}

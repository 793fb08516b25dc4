//! BMFont's character sets, in its three spellings.

use super::*;

/// A font with these ids, each 5 wide but -1, which is 7. The first two are kerned by -2.
fn text(info: &str, ids: &[i32]) -> String {
    let mut lines = vec![format!("info size=\"8\" {info}"), "common lineHeight=\"8\"".into()];
    lines.push("page id=\"0\" file=\"sheet.png\"".into());
    for id in ids {
        let advance = if *id == -1 { 7 } else { 5 };
        lines.push(format!(r#"char id="{id}" x="0" y="0" width="4" height="4" xadvance="{advance}""#));
    }
    lines.push(format!(r#"kerning first="{}" second="{}" amount="-2""#, ids[0], ids[1]));
    lines.join("\r\n")
}

fn xml(info: &str, ids: &[i32]) -> String {
    format!("<font><{}/></font>", text(info, ids).replace("\r\n", "/>\r\n<"))
}

fn binary(flags: u8, charset: u8, ids: &[i32]) -> Vec<u8> {
    let glyph = |id: &i32| {
        let advance = if *id == -1 { 7 } else { 5 };
        [&id.to_le_bytes()[..], &[0, 0, 0, 0, 4, 0, 4, 0, 0, 0, 0, 0, advance, 0, 0, 15]].concat()
    };
    let blocks = [
        vec![8, 0, flags, charset, 100, 0, 1, 0, 0, 0, 0, 1, 1, 0, b'A', 0],
        vec![8, 0, 7, 0, 32, 0, 32, 0, 1, 0, 0, 0, 4, 4, 4],
        b"sheet.png\0".into(),
        ids.iter().flat_map(glyph).collect(),
        [&ids[0].to_le_bytes()[..], &ids[1].to_le_bytes(), &(-2i16).to_le_bytes()].concat(),
    ];
    let mut bytes = b"BMF\x03".to_vec();
    for (block, kind) in blocks.into_iter().zip(1..) {
        bytes.push(kind);
        bytes.extend((block.len() as u32).to_le_bytes());
        bytes.extend(block);
    }
    bytes
}

fn load(bytes: impl Into<Vec<u8>>) -> Font {
    files([("a.fnt", bytes)]).load("a.fnt").unwrap()
}

fn characters(bytes: impl Into<Vec<u8>>) -> String {
    load(bytes).characters().into_iter().collect()
}

#[test]
fn each_charset_gives_its_characters_and_kerning_in_every_spelling() {
    for (name, number, ids, wanted) in [
        ("ANSI", 0, [150, 128], "–€"),
        ("DEFAULT", 1, [65, 128], "A€"),
        ("SYMBOL", 2, [65, 200], "AÈ"),
        ("MAC", 77, [128, 165], "Ä•"),
        ("SHIFTJIS", 128, [65, 177], "Aｱ"),
        ("HANGUL", 129, [65, 66], "AB"),
        ("JOHAB", 130, [65, 66], "AB"),
        ("GB2312", 134, [65, 128], "A€"),
        ("CHINESEBIG5", 136, [65, 66], "AB"),
        ("GREEK", 161, [217, 225], "Ωα"),
        ("TURKISH", 162, [240, 254], "ğş"),
        ("VIETNAMESE", 163, [208, 254], "Đ₫"),
        ("HEBREW", 177, [224, 250], "את"),
        ("ARABIC", 178, [199, 200], "اب"),
        ("BALTIC", 186, [192, 254], "Ąž"),
        ("RUSSIAN", 204, [193, 223], "БЯ"),
        ("THAI", 222, [161, 162], "กข"),
        ("EASTEUROPE", 238, [163, 248], "Łř"),
        ("OEM", 255, [130, 254], "é■"),
    ] {
        let ids = [ids[0], ids[1], -1];
        let (named, numbered) = (format!(r#"charset="{name}" unicode="0""#), format!("charset={number}"));
        let texts = [text(&named, &ids), text(&numbered, &ids), xml(&named, &ids)];
        for bytes in texts.map(String::into_bytes).into_iter().chain([binary(0x80, number, &ids)]) {
            let font = load(bytes);
            assert_eq!(String::from_iter(font.characters()), wanted, "{name}");
            let width = |text: &str| Director::new().measure(&Label::new(text).font(font.clone())).x;
            assert_eq!([width(wanted), width("?")], [8.0, 7.0], "{name}");
        }
    }
}

#[test]
fn ids_stay_unicode_unless_the_file_says_that_they_are_bytes() {
    for info in [r#"charset="" unicode=0"#, r#"charset="RUSSIAN" unicode=1"#, r#"charset="UTF-8""#, ""] {
        assert_eq!(characters(text(info, &[65, 233])), "Aé", "{info}");
    }
    for flags in [0x40, 0x02] {
        assert_eq!(characters(binary(flags, 204, &[65, 233])), "Aé");
    }
    assert_eq!(characters(text(r#"charset="RUSSIAN" unicode=0"#, &[233, 1040])), "éА");
}

#[test]
fn an_id_that_is_no_character_does_not_replace_the_glyph_for_missing_ones() {
    for (info, id) in [(r#"charset="SHIFTJIS""#, 0x88), ("", 0xd800)] {
        let font = load(text(info, &[-1, 65, id]));
        assert_eq!(font.characters(), ['A']);
        assert_eq!(Director::new().measure(&Label::new("?").font(font)).x, 7.0);
    }
}

#[test]
fn an_ampersand_that_bmfont_did_not_escape_does_no_harm() {
    assert_eq!(characters(xml(r#"face="Salt & Pepper &amp; Co""#, &[65, 66])), "AB");
}

#[test]
fn what_other_tools_add_to_a_text_file_or_leave_out_does_no_harm() {
    for letter in [r#"letter=""""#, r#"letter="=""#, r#"letter=" ""#, r#"letter="\""#, r#"letter="space""#] {
        let source = text(r#"face="A=B C" padding=1,2,3,4"#, &[65, 66]).replace(" width", &format!(" {letter} width"));
        let font = load(source + "\nkerning first=65 second=999 amount=9\nmetrics ascent=7 descent=-1");
        assert_eq!(Director::new().measure(&Label::new("AB").font(font)).x, 8.0, "{letter}");
    }
}

#[test]
fn pages_that_name_one_file_share_its_picture() {
    let mut source = text("", &[65, 66]);
    for page in 1..=200 {
        source +=
            &format!("\npage id={page} file=large.png\nchar id=65 x=0 y=0 width=1 height=1 xadvance=1 page={page}");
    }
    let large = Pixels::from_fn(256, 256, |_, _| Color::BLACK).unwrap().to_png().unwrap();
    let assets = files([("a.fnt", source.into_bytes()), ("large.png", large)]);
    let used = allocation_counter::measure(|| drop(assets.load::<Font>("a.fnt").unwrap()));
    assert!(used.bytes_max < 4 << 20, "{used:?}");
}

//! Files that would take memory or time out of all proportion.

use super::*;

/// It is refused with these words, and with next to no memory beyond the file's own.
#[track_caller]
fn assert_refused_cheaply<A: Asset>(name: &'static str, bytes: impl Into<Vec<u8>>, words: &str) {
    let assets = files([(name, bytes)]);
    let mut message = String::new();
    let used =
        allocation_counter::measure(|| message = assets.load::<A>(name).err().expect("it is refused").to_string());
    assert!(message.contains(name) && message.contains(words), "{message}");
    assert!(used.bytes_max < 4 << 20, "{used:?}");
}

fn map(inside: &str) -> String {
    format!(r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">{inside}</map>"#)
}

fn attributes(prefix: &str, count: u32) -> String {
    (0..count).map(|number| format!(r#" {prefix}{number}="u""#)).collect()
}

#[test]
fn attributes_count_towards_the_limit_of_values() {
    let attributes: String = ('a'..='z').map(|name| format!(r#" {name}="""#)).collect();
    let source = map(&format!("<a{attributes}/>").repeat(750_000));
    assert_refused_cheaply::<TiledMap>("a.tmx", source, "20000000 values");
}

#[test]
fn one_element_cannot_have_attributes_or_namespaces_without_end() {
    assert_refused_cheaply::<TiledMap>("a.tmx", map(&format!("<a{}/>", attributes("a", 100_000))), "100 attributes");
    let nested = format!("<a{}>", attributes("xmlns:a", 90)).repeat(90) + &"</a>".repeat(90);
    assert_refused_cheaply::<TiledMap>("a.tmx", map(&nested), "namespaces");
    let long = format!(r#"<a xmlns:a="{}"/>"#, "u".repeat(100_000));
    assert_refused_cheaply::<TiledMap>("a.tmx", map(&long), "namespaces");
}

#[test]
fn xml_within_the_limits_loads_with_all_its_trimmings() {
    let inside = format!("<a{}/><!-- <b> --><c xmlns:d='e' f='>'><![CDATA[<g>]]></c>", attributes("a", 100));
    let source = format!("<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd' []>{}", map(&inside.repeat(150)));
    assert!(files([("a.tmx", source)]).load::<TiledMap>("a.tmx").is_ok());
}

#[test]
fn depth_cannot_be_hidden_from_its_limit() {
    let deep = "<a>".repeat(100_000);
    for start in ["<!DOCTYPE map SYSTEM '><!--'>", "<!--><![CDATA[-->", "<!DOCTYPE map [<!-- > <? -->]>", "<b c='/>'>"]
    {
        assert_refused_cheaply::<TiledMap>("a.tmx", format!("{start}{deep}"), "100 levels");
    }
    assert_refused_cheaply::<Atlas>("a.plist", "<array>".repeat(100_000), "100 levels");
    assert_refused_cheaply::<Atlas>("a.json", r#"{"a":"#.repeat(100_000), "100 levels");
}

#[test]
fn entities_are_refused_in_maps_and_property_lists() {
    let doctype = r#"<!DOCTYPE a [<!ENTITY b "cccc"><!ENTITY d "&b;&b;&b;">]>"#;
    assert_refused_cheaply::<TiledMap>("a.tmx", doctype.to_owned() + &map("&d;"), "entities");
    assert_refused_cheaply::<Effect>("a.plist", doctype.to_owned() + "<plist><string>&d;</string></plist>", "entities");
}

#[test]
fn json_with_too_many_values_is_refused_before_they_are_built() {
    let source = format!(r#"{{"a":[{}0]}}"#, "0,".repeat(20_000_000));
    assert_refused_cheaply::<TiledMap>("a.tmj", source, "20000000 values");
}

#[test]
fn a_bitmap_font_with_too_many_values_is_refused_before_they_are_built() {
    assert_refused_cheaply::<Font>("a.fnt", format!("info {}", "=".repeat(20_000_001)), "20000000 values");
    assert_refused_cheaply::<Font>("a.fnt", [&b"BMF\x03"[..], &vec![0; 40_000_000]].concat(), "20000000 values");
}

/// A binary property list of `levels` lists, each of which holds the next ten times, and at the bottom `leaf`.
fn repeating_plist(levels: u8, leaf: &[u8]) -> Vec<u8> {
    let mut bytes = b"bplist00".to_vec();
    let mut offsets = Vec::new();
    for level in 1..=levels {
        offsets.extend((bytes.len() as u32).to_be_bytes());
        bytes.push(0xaa);
        bytes.extend([level; 10]);
    }
    offsets.extend((bytes.len() as u32).to_be_bytes());
    bytes.extend(leaf);
    let trailer = [0x0401, u64::from(levels) + 1, 0, bytes.len() as u64];
    bytes.extend(offsets);
    bytes.extend(trailer.into_iter().flat_map(u64::to_be_bytes));
    bytes
}

#[test]
fn a_small_binary_plist_cannot_stand_for_a_large_one() {
    let long_text = [&[0x5f, 0x11, 0x80, 0x00][..], &[b'a'; 0x8000]].concat();
    for bytes in
        [repeating_plist(5, &[9]), repeating_plist(7, &[9]), repeating_plist(30, &[9]), repeating_plist(4, &long_text)]
    {
        assert_refused_cheaply::<Atlas>("a.plist", bytes, "past the limit");
    }
    assert_refused_cheaply::<Atlas>("a.plist", repeating_plist(3, &[9]), "not a sprite atlas");
}

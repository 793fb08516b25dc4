//! Files that are damaged, or past a limit.

use super::*;
use std::iter::repeat_n;

/// It is refused with these words, and with little memory.
#[track_caller]
fn assert_refused(file: Ase, words: &[&str]) {
    let assets = Assets::new(Files::memory([("a.aseprite", file.bytes())]));
    let mut loaded = None;
    let used = allocation_counter::measure(|| loaded = Some(assets.load::<Atlas>("a.aseprite")));
    assert_fails(loaded.unwrap(), &[words, &["a.aseprite"]].concat());
    assert!(used.bytes_max < 8 << 20, "{used:?}");
}

fn inked(chunks: impl IntoIterator<Item = Chunk>) -> Ase {
    ase([2, 2], [layer("ink")].into_iter().chain(chunks))
}

fn tiled(chunks: impl IntoIterator<Item = Chunk>) -> Ase {
    ase([2, 2], [tile_layer("map", 0)].into_iter().chain(chunks))
}

fn with_every_chunk() -> Ase {
    let first = [
        palette(2, 0, "rg"),
        tileset(0, 6, &[".", "r"]),
        tile_layer("map", 0),
        layer("ink"),
        tags(&[("a", [0, 1], 2, 0)]),
        slice("box", 3, &[&[0, 0, 0, 2, 2, 0, 0, 1, 1, 1, 1]]),
        user_data("note"),
        tile_cel(0, [1, 1], &[1]),
        cel(1, "rg/by"),
    ];
    ase([2, 2], first).then([link(1, 0)])
}

#[test]
fn a_file_that_is_cut_at_any_byte_is_an_error_that_says_where() {
    let bytes = with_every_chunk().bytes();
    assert!(with_every_chunk().load::<Atlas>().is_ok());
    for length in 0..bytes.len() {
        let assets = Assets::new(Files::memory([("a.ase", bytes[..length].to_vec())]));
        let words = ["a.ase", if length < 128 { "the header" } else { "frame" }, "cut short"];
        assert_fails(assets.load::<Atlas>("a.ase"), &words);
        assert_fails(assets.load::<Image>("a.ase"), &words);
    }
}

#[test]
fn a_chunk_that_is_cut_at_any_byte_is_an_error_that_says_where() {
    let whole = with_every_chunk();
    for (index, chunk) in whole.frames[0].1.iter().enumerate() {
        for length in 0..chunk.1.len() {
            let mut file = whole.clone();
            file.frames[0].1[index].1.truncate(length);
            assert_refused(file, &["frame 0"]);
        }
    }
}

#[test]
fn a_bad_header_is_an_error() {
    assert_refused(Ase { bits: 24, ..inked([]) }, &["the header", "24 bits"]);
    assert_refused(Ase { frames: Vec::new(), ..inked([]) }, &["the header", "no frames"]);
    assert_refused(ase([0, 4], []), &["the header", "0x4"]);
    assert_fails(Pixels::decode("swatches.ase", &b"ASEF".repeat(50)), &["swatches.ase", "not an Aseprite file"]);
}

#[test]
fn a_cel_needs_a_layer_that_can_hold_it() {
    assert_refused(inked([]).then([cel(1, "r")]), &["frame 1: chunk 0: cel", "layer 1", "only 1"]);
    assert_refused(ase([1, 1], [group("all"), cel(0, "r")]), &["frame 0", r#""all""#, "a group has no cels"]);
    assert_refused(inked([cel(0, "r"), cel(0, "g")]), &["chunk 2", "already has a cel"]);
    assert_refused(inked([tile_cel(0, [1, 1], &[0])]), &[r#""ink""#, "not a tilemap"]);
    assert_refused(inked([cel(0, "r").kind(4)]), &[r#""ink""#, "unknown kind 4"]);
}

#[test]
fn a_link_must_lead_to_an_earlier_cel() {
    assert_refused(inked([link(0, 0)]), &["frame 0", r#""ink""#, "linked to frame 0", "does not come before"]);
    assert_refused(inked([link(0, 1)]).then([link(0, 0)]), &["frame 0", "linked to frame 1"]);
    assert_refused(inked([cel(0, "r")]).then([link(0, 999)]), &["frame 1", "linked to frame 999"]);
    assert_refused(inked([]).then([link(0, 0)]), &["frame 1", "has no cel there"]);
}

#[test]
fn a_cel_must_unpack_to_just_its_size() {
    let place = r#"frame 0, layer "ink""#;
    assert_refused(inked([packed_cel(0, [2, 2], &[1; 15])]), &[place, "15 bytes", "needs 16"]);
    assert_refused(inked([packed_cel(0, [8000, 8000], &[1; 16])]), &[place, "16 bytes"]);
    assert_refused(inked([packed_cel(0, [1, 1], &vec![0; 10 << 20])]), &[place, "more than 4 bytes"]);
    assert_refused(inked([stored_cel(0, 2, [1, 1], b"not zlib")]), &[place, "damaged"]);
}

#[test]
fn a_tile_must_be_in_its_tileset() {
    let tiles = || tile_cel(0, [2, 1], &[1, 2 | FLIP_X]);
    assert_refused(
        tiled([tileset(0, 6, &[".", "r"]), tiles()]),
        &[r#"frame 0, layer "map""#, "[1, 0]", "number 2", "only 2"],
    );
    assert_refused(tiled([tileset(1, 6, &["."]), tiles()]), &[r#""map""#, "no tileset 0"]);
    assert_refused(tiled([stored_tileset(0, 5, 3, [1, 1], &[0; 8]), tiles()]), &[r#""map""#, "in another file"]);
}

#[test]
fn a_bad_layer_or_tag_is_named() {
    assert_refused(inked([layer("odd").blend(19)]), &[r#""odd""#, "blend mode 19"]);
    assert_refused(inked([layer("odd").depth(1)]), &[r#""odd""#, "no group is open"]);
    assert_refused(inked([tags(&[("odd", [0, 0], 4, 0)])]), &[r#""odd""#, "direction 4"]);
    assert_refused(inked([tags(&[("odd", [1, 0], 0, 0)])]), &[r#""odd""#, "before it starts"]);
}

#[test]
fn sizes_and_counts_past_the_limits_are_refused() {
    assert_refused(ase([16_385, 1], []), &["the header", "16384"]);
    assert_refused(ase([8193, 8192], []), &["the header", "67108864 pixels"]);
    assert_refused(inked([packed_cel(0, [65_535, 65_535], &[])]), &[r#""ink""#, "67108864 pixels"]);
    assert_refused(inked([stored_tileset(0, 6, u32::MAX, [65_535; 2], &[])]), &["tileset", "67108864 pixels"]);
    assert_refused(inked(repeat_n(layer(""), 1 << 14)), &["16384 layers"]);
    assert_refused(inked((0..34).map(|depth| group("g").depth(depth))), &["32 groups"]);
    assert_refused(inked([group(&"g".repeat(600)), layer(&"a".repeat(600)).depth(1)]), &["1024 bytes"]);
    assert_refused(inked([Chunk(0x2022, dwords(&[u32::MAX, 0, 0]))]), &["slice", "1048576"]);
    let bouncing = (1..20).fold(inked([tags(&[("a", [0, 19], 2, u16::MAX)])]), |file, _| file.then([]));
    assert_refused(bouncing, &[r#"the tag "a""#, "1048576 frames"]);
}

#[test]
fn work_that_links_tiles_or_groups_multiply_is_refused_before_any_of_it_is_done() {
    let huge = |layer| packed_cel(layer, [8192, 8192], &[]);
    let moving =
        |size, count| (1..count).fold(ase(size, [layer("ink"), huge(0)]), |file, x| file.then([link(0, 0).at(-x, 0)]));
    assert_refused(moving([8192, 8192], 9), &["frame 4", "268435456 pixels"]);
    assert_refused(moving([1, 1], 20), &["frame 16", "1073741824 pixels"]);

    let tiles = [stored_tileset(0, 6, 1, [8192, 8192], &[0; 4])];
    let layers = (0..17).flat_map(|layer| [tile_layer("map", 0), tile_cel(layer, [1, 1], &[0])]);
    assert_refused(ase([8192, 8192], tiles.into_iter().chain(layers)), &["frame 0", "1073741824 pixels"]);

    let nested = (0..5).map(|depth| group("g").depth(depth)).chain([layer("ink").depth(5), huge(5)]);
    assert_refused(Ase { flags: 3, ..ase([8192, 8192], nested) }, &["frame 0", "its groups", "268435456 pixels"]);
}

#[test]
fn frames_of_linked_cels_cost_only_what_one_does() {
    let still = ase([512, 512], [layer("ink"), packed_cel(0, [512, 512], &vec![255; 1 << 20])]);
    let file = (1..5000).fold(still, |file, _| file.then([link(0, 0)]));
    let used = allocation_counter::measure(|| assert_eq!(file.atlas().images().len(), 5000));
    assert!(used.bytes_max < 8 << 20, "{used:?}");
}

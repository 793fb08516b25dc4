//! What a frame looks like.

use super::*;

fn dot(layer: u16, color: [u8; 4]) -> Chunk {
    packed_cel(layer, [1, 1], &color)
}

fn indexed(size: [u16; 2], clear_index: u8, chunks: impl IntoIterator<Item = Chunk>) -> Ase {
    Ase { bits: 8, clear_index, ..ase(size, chunks) }
}

fn blended(mode: u16, under: [u8; 4], top: [u8; 4]) -> Vec<u8> {
    ase([1, 1], [layer("under"), layer("top").blend(mode), dot(0, under), dot(1, top)]).pixels().bytes().into()
}

#[test]
fn cels_are_cut_off_at_every_edge_of_the_canvas() {
    let shows = |x, y| ase([2, 2], [layer("ink"), cel(0, "rgb/ywr/gby").at(x, y)]).shows();
    assert_eq!([shows(-2, -1), shows(1, 1), shows(-1, 1)], ["r./y.", "../.r", "../gb"]);
    assert_eq!([shows(2, 0), shows(i16::MIN, i16::MAX)], ["../..", "../.."]);
}

#[test]
fn raw_cels_and_cels_of_no_size_are_read() {
    let raw = stored_cel(0, 0, [2, 1], &[rgba('r'), rgba('g')].concat());
    assert_eq!(ase([2, 1], [layer("old"), layer("empty"), raw, stored_cel(1, 2, [0, 0], &[])]).shows(), "rg");
}

#[test]
fn grey_pixels_have_a_value_and_an_alpha_and_no_hue() {
    let file = |mode| {
        let cels = [packed_cel(0, [2, 1], &[10, 255, 70, 128]), packed_cel(1, [1, 1], &[200, 255])];
        Ase { bits: 16, ..ase([2, 1], [layer("under"), layer("top").blend(mode)].into_iter().chain(cels)) }
    };
    assert_eq!(file(16).pixels().bytes(), [210, 210, 210, 255, 70, 70, 70, 128]);
    assert_eq!(file(12).pixels(), file(0).pixels());
}

#[test]
fn the_transparent_index_is_clear_except_in_the_background() {
    let file = |flags| {
        indexed([3, 1], 1, [palette(3, 0, "rgb"), layer("ink").flags(flags), packed_cel(0, [3, 1], &[0, 1, 2])])
    };
    assert_eq!([file(1).shows(), file(1 | 8).shows()], ["r.b", "rgb"]);
}

#[test]
fn a_palette_holds_from_its_frame_on_also_for_linked_cels() {
    let file = indexed([2, 1], 0, [palette(3, 0, ".rg"), layer("ink"), packed_cel(0, [2, 1], &[1, 2])]);
    let file = file.then([link(0, 0), palette(3, 2, "b")]).then([link(0, 0)]).then([palette(2, 1, "y"), link(0, 0)]);
    assert_eq!(frames(&file.atlas()), ["rg", "rb", "rb", "y."]);
}

#[test]
fn a_palette_may_have_more_entries_than_a_pixel_can_name() {
    let colors = "r".repeat(255) + "gbbb";
    assert_eq!(
        indexed([1, 1], 0, [palette(259, 0, &colors), layer("ink"), packed_cel(0, [1, 1], &[255])]).shows(),
        "g"
    );
}

#[test]
fn old_palettes_count_unless_there_is_a_new_one() {
    // Two packets, which skip one entry each.
    let old = |kind, full| Chunk(kind, vec![2, 0, 1, 1, full, 0, 0, 1, 1, 0, full, full / 3]);
    let colors = |palettes: &[Chunk]| {
        let picture = [layer("ink"), packed_cel(0, [2, 1], &[1, 3])];
        indexed([2, 1], 0, [palettes, &picture].concat()).pixels()
    };
    assert_eq!(colors(&[old(0x0004, 255)]).bytes(), [255, 0, 0, 255, 0, 255, 85, 255]);
    assert_eq!(colors(&[old(0x0011, 63)]), colors(&[old(0x0004, 255)]));
    assert_eq!(letters(&colors(&[palette(4, 0, ".b.."), old(0x0004, 255)])), "b.");
}

#[test]
fn each_blend_mode_mixes_opaque_colours_by_its_formula() {
    // Worked out in floating point from the W3C's formulas, and the last three from their names.
    #[rustfmt::skip]
    let wanted: [[u8; 3]; 19] = [
        [70, 140, 220], [55, 49, 26], [215, 181, 224], [175, 99, 52], [70, 90, 30], [200, 140, 220],
        [255, 200, 219], [55, 0, 0], [110, 106, 193], [181, 96, 69], [130, 50, 190], [160, 131, 198],
        [51, 130, 221], [190, 93, 40], [59, 129, 209], [211, 101, 41], [255, 230, 250], [130, 0, 0],
        [255, 164, 35],
    ];
    for (mode, wanted) in (0..).zip(wanted) {
        let got = blended(mode, [200, 90, 30, 255], [70, 140, 220, 255]);
        assert!(got.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 1), "mode {mode} gives {got:?}");
    }
}

#[test]
fn a_blend_mode_leaves_a_colour_as_it_is_where_nothing_is_under_it() {
    for mode in 0..19 {
        assert_eq!(blended(mode, [9, 9, 9, 0], [70, 140, 220, 100]), [70, 140, 220, 100]);
        assert_eq!(blended(mode, [70, 140, 220, 100], [9, 9, 9, 0]), [70, 140, 220, 100]);
    }
}

#[test]
fn black_and_white_divide_dodge_and_burn_without_dividing_by_zero() {
    let [under, top] = [[0, 255, 128, 255], [255, 0, 0, 255]];
    assert_eq!(
        [6, 7, 18].map(|mode| blended(mode, under, top)),
        [[0, 255, 128, 255], [0, 255, 0, 255], [0, 255, 255, 255]]
    );
}

#[test]
fn the_opacities_of_a_layer_and_its_cel_multiply_if_the_header_says_that_layers_have_one() {
    let file = ase([1, 1], [layer("ink").opacity(128), cel(0, "r").opacity(128)]);
    assert_eq!(file.pixels().bytes(), [255, 0, 0, 64]);
    assert_eq!(Ase { flags: 0, ..file }.pixels().bytes(), [255, 0, 0, 128]);
    assert_eq!(ase([1, 1], [layer("ground").flags(1 | 8).opacity(0), cel(0, "r")]).shows(), "r");
}

#[test]
fn a_group_fades_and_blends_as_one_only_if_the_header_says_so() {
    let file = |flags, group: Chunk| {
        let layers = [layer("ground"), group, layer("a").depth(1), layer("b").depth(1)];
        Ase { flags, ..ase([2, 1], layers.into_iter().chain([cel(0, "y."), cel(2, "rr"), cel(3, "gg")])) }
    };
    assert_eq!(file(1, group("both").opacity(0)).shows(), "gg");
    assert_eq!(file(3, group("both").opacity(128)).pixels().bytes(), [127, 255, 0, 255, 0, 255, 0, 128]);
    assert_eq!(file(3, group("both").blend(10)).shows(), "rg");
}

#[test]
fn a_blend_mode_reaches_out_of_its_group_only_if_groups_are_not_composed() {
    let chunks = [layer("ground"), group("shade"), layer("a").depth(1).blend(10), cel(0, "y"), cel(2, "g")];
    assert_eq!([1, 3].map(|flags| Ase { flags, ..ase([1, 1], chunks.clone()) }.shows()), ["r", "g"]);
}

#[test]
fn a_cels_z_index_moves_it_past_that_many_layers_whether_or_not_they_show() {
    let shows = |flags, low: i16, high: i16| {
        let layers = [layer("low"), group("between"), layer("hidden").depth(1).hidden(), layer("high")];
        Ase { flags, ..ase([1, 1], layers.into_iter().chain([cel(3, "g").z(high), cel(0, "r").z(low)])) }.shows()
    };
    assert_eq!([shows(1, 2, 0), shows(1, 3, 0), shows(1, 0, -2), shows(1, 0, -3)], ["g", "r", "g", "r"]);
    assert_eq!([shows(3, 1, 0), shows(3, 2, 0)], ["g", "r"]);
}

#[test]
fn no_cel_goes_under_the_background() {
    assert_eq!(ase([1, 1], [layer("ground").flags(1 | 8), layer("ink"), cel(0, "r"), cel(1, "g").z(-5)]).shows(), "g");
}

#[test]
fn a_linked_cel_finds_its_own_layers_picture_and_has_its_own_z_index() {
    let file = ase([1, 1], [layer("a"), layer("b"), layer("c"), cel(1, "r"), cel(2, "g")]);
    let file = file.then([]).then([link(1, 0)]).then([cel(0, "b"), link(1, 2).z(1), link(2, 0)]);
    assert_eq!(frames(&file.atlas()), ["g", ".", "r", "r"]);
}

fn tilemap(size: [u16; 2], tileset: Chunk, cel: Chunk) -> String {
    ase(size, [tileset, tile_layer("map", 7), cel]).shows()
}

#[test]
fn a_tile_flips_in_all_eight_ways() {
    let flips = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y];
    let shows = |turn: u32| {
        tilemap([8, 2], tileset(7, 6, &["../..", "rg/by"]), tile_cel(0, [4, 1], &flips.map(|flip| 1 | flip | turn)))
    };
    assert_eq!(shows(0), "rggrbyyb/byybrggr");
    assert_eq!(shows(TRANSPOSE), "rbbrgyyg/gyygrbbr");
}

#[test]
fn a_tilemap_may_start_off_the_canvas_and_have_tiles_that_are_not_square() {
    let tiles = || tileset(7, 6, &[".../...", "rgb/yww"]);
    assert_eq!(tilemap([4, 2], tiles(), tile_cel(0, [2, 2], &[1, 0, 0, 1]).at(-1, -1)), "ww../..rg");
    assert_eq!(tilemap([3, 2], tiles(), tile_cel(0, [1, 1], &[1 | TRANSPOSE])), "ry./gw.");
}

#[test]
fn in_early_tilesets_the_first_tile_is_not_the_empty_one() {
    assert_eq!(tilemap([3, 1], tileset(7, 2, &["r", "g"]), tile_cel(0, [3, 1], &[0, u32::MAX, 1])), "r.g");
}

#[test]
fn what_a_later_version_adds_is_skipped() {
    let with_id = Chunk(0x2004, [layer("ink").1, vec![0xab; 16]].concat());
    let properties = Chunk(0x2020, [dwords(&[4, u32::MAX, u32::MAX]), vec![0x12; 40]].concat());
    let chunks = [Chunk(0x2007, vec![2; 30]), properties, with_id, layer("sound").kind(9), Chunk(0x2099, vec![])];
    let file = ase([1, 1], chunks.into_iter().chain([cel(0, "g"), stored_cel(1, 9, [9, 9], &[1])]));
    assert_eq!(Ase { flags: 1 | 4 | 64, ..file }.shows(), "g");
}

#[test]
fn a_frame_may_have_more_chunks_than_the_old_count_holds() {
    let chunks = std::iter::repeat_n(user_data(""), 70_000).chain([layer("ink"), cel(0, "g")]);
    assert_eq!(ase([1, 1], chunks).shows(), "g");
}

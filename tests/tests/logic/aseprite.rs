//! Aseprite's own files.

mod bad_input;
mod layers;
mod painting;
mod tags;
mod write;

use super::*;
use write::*;

/// The pixels that are kept for an image. A frame keeps one clear pixel around what shows.
fn kept(image: &Image) -> String {
    let mut kept = String::new();
    image.edit(|pixels| kept = letters(pixels)).unwrap();
    kept
}

fn frames(atlas: &Atlas) -> Vec<String> {
    atlas.images().map(|(_, image)| kept(image)).collect()
}

#[test]
fn frames_are_numbered_from_zero_and_an_image_is_the_first() {
    let file = ase([2, 1], [layer("ink"), cel(0, "rg")]).then([cel(0, "by")]);
    let atlas = file.atlas();
    assert_eq!(atlas.images().map(|frame| frame.0).collect::<Vec<_>>(), ["0", "1"]);
    assert_eq!(kept(&atlas.image("1").unwrap()), "by");
    assert_eq!(kept(&file.load().unwrap()), "rg");
    assert_fails(atlas.image("2"), &["a.aseprite", r#"no frame "2""#, r#"["0", "1"]"#]);
}

#[test]
fn a_file_is_known_by_its_content_even_if_its_length_spells_another_formats_mark() {
    let small = ase([1, 1], [layer("ink"), cel(0, "g")]);
    let padding = usize::from(u16::from_le_bytes(*b"BM")) - small.bytes().len() - 6;
    let bytes = ase([1, 1], [layer("ink"), cel(0, "g"), Chunk(0x7777, vec![0; padding])]).bytes();
    assert!(bytes.starts_with(b"BM"));
    for name in ["a.aseprite", "a.ASE", "a.png", "a"] {
        assert_eq!(letters(&Pixels::decode(name, &bytes).unwrap()), "g");
    }
    assert_eq!(Pixels::decode("a.ase", &small.pixels().to_png().unwrap()).unwrap(), small.pixels());
}

#[test]
fn a_frame_keeps_the_size_of_the_canvas_but_only_the_pixels_that_show() {
    let atlas = ase([4000, 3000], [layer("ink"), cel(0, "..../.r../....").at(50, 60)]).then([]).atlas();
    assert!(atlas.images().all(|(_, image)| image.size() == vec2(4000.0, 3000.0)));
    assert_eq!(frames(&atlas), [".../.r./...", "."]);
}

#[test]
fn frames_that_look_alike_share_their_pixels_wherever_they_lie() {
    let file = ase([9, 9], [layer("ink"), cel(0, "r").at(2, 2)]).then([link(0, 0).at(2, 2)]);
    let atlas = file.then([cel(0, "r").at(5, 6)]).then([cel(0, "g").at(2, 2)]).atlas();
    atlas.image("0").unwrap().edit(|pixels| pixels.set(1, 1, Color::WHITE)).unwrap();
    assert_eq!(frames(&atlas), [".../.w./...", ".../.w./...", ".../.w./...", ".../.g./..."]);
}

#[test]
fn the_frames_of_several_files_take_one_draw_call_with_other_sprites() {
    let (mut d, scene) = game();
    for rows in ["rg", "by"] {
        for (_, image) in ase([8, 8], [layer("ink"), cel(0, rows)]).then([cel(0, "w")]).atlas().images() {
            d.add(scene, Sprite::new(image.clone()));
            d.add(scene, Sprite::new(white(4)));
        }
    }
    steps(&mut d, 1, 0.1);
    assert_eq!((d.stats().draw_calls, d.stats().quads), (1, 8));
}

#[test]
fn a_reload_reaches_frames_and_slices_when_the_canvas_the_frames_and_the_tags_change() {
    let first = [layer("ink"), tags(&[("sit", [0, 1], 0, 0)]), slice("eye", 0, &[&[0, 0, 0, 1, 1]]), cel(0, "r")];
    let atlas = ase([1, 1], first).then([link(0, 0)]).atlas();
    let (second, eye) = (atlas.image("1").unwrap(), atlas.slices()[0].image.clone());
    let first = [layer("ink"), tags(&[("run", [1, 2], 0, 0)]), slice("eye", 0, &[&[0, 0, 0, 2, 1]]), cel(0, "gg")];
    atlas.reload(&ase([2, 1], first).then([cel(0, "by")]).then([cel(0, "ww")]).atlas());
    assert_eq!(frames(&atlas), ["gg", "by", "ww"]);
    assert_eq!((second.size(), &*kept(&second)), (vec2(2.0, 1.0), "by"));
    assert_eq!((eye.size(), &*kept(&eye)), (vec2(2.0, 1.0), "gg"));
    assert_eq!(atlas.animations().map(|animation| animation.0).collect::<Vec<_>>(), ["run", ""]);
}

#[test]
fn a_copy_of_a_frame_follows_a_reload_that_keeps_its_outline() {
    let atlas = ase([1, 1], [layer("ink"), cel(0, "r")]).then([link(0, 0)]).atlas();
    let crisp = atlas.image("0").unwrap().with_filter(Filter::Nearest);
    assert!(atlas.is_shared());
    atlas.reload(&ase([1, 1], [layer("ink"), cel(0, "g")]).then([cel(0, "b")]).atlas());
    assert_eq!(kept(&crisp), "g");
    assert_eq!(frames(&atlas), ["g", "b"]);
}

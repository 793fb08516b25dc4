//! Tags, slices and events, in Aseprite's own files and in its JSON.

use super::*;

/// Four frames of 8 by 8, with these chunks in the first.
fn four_frames(chunks: impl IntoIterator<Item = Chunk>) -> Ase {
    ase([8, 8], chunks).then([]).then([]).then([])
}

/// The export of frames 1 to 3 of a sprite of 8 by 8, with these entries in its `meta`.
pub fn sheet(meta: &str) -> Atlas {
    let frames = [1, 2, 3].map(|number| {
        format!(r#"{{"filename":"a #run {}.aseprite","frame":{{"w":8,"h":8}},"duration":{number}000}}"#, number - 1)
    });
    let tag = r#"{"name":"run","from":1,"to":3,"direction":"pingpong","repeat":"3"}"#;
    let json = format!(r#"{{"frames":[{}],"meta":{{{meta}"frameTags":[{tag}]}}}}"#, frames.join(","));
    let files = [("a.json", json.into_bytes()), ("a.png", ase([8, 8], []).pixels().to_png().unwrap())];
    Assets::new(Files::memory(files)).load("a.json").unwrap()
}

/// The seconds of each frame, which the writer makes its number counted from 1.
fn plays(atlas: &Atlas, name: &str) -> String {
    atlas.animation(name).unwrap().frames().iter().map(|frame| frame.1.to_string()).collect()
}

fn events(animation: &Animation) -> Vec<String> {
    (0..animation.frames().len()).map(|frame| animation.events(frame).collect::<Vec<_>>().join("+")).collect()
}

#[test]
fn tags_play_in_all_four_directions() {
    let all = [("a", [1, 3], 0, 0), ("b", [1, 3], 1, 0), ("c", [1, 3], 2, 0), ("d", [1, 3], 3, 0), ("e", [2, 2], 3, 0)];
    let atlas = four_frames([tags(&all)]).atlas();
    assert_eq!(
        ["a", "b", "c", "d", "e", ""].map(|name| plays(&atlas, name)),
        ["234", "432", "2343", "4323", "3", "1234"]
    );
    assert_fails(atlas.animation("f"), &[r#"no animation "f""#, r#"["a", "b", "c", "d", "e", ""]"#]);
}

#[test]
fn each_repeat_of_a_ping_pong_is_one_way() {
    let plays = |direction, repeat| plays(&four_frames([tags(&[("a", [1, 3], direction, repeat)])]).atlas(), "a");
    assert_eq!([plays(2, 1), plays(2, 2), plays(2, 3)], ["234", "23432", "2343234"]);
    assert_eq!([plays(3, 1), plays(3, 2), plays(0, 3)], ["432", "43234", "234"]);
}

#[test]
fn a_tag_that_outlived_its_frames_keeps_those_that_are_left_and_the_first_of_one_name_counts() {
    let atlas = four_frames([tags(&[("long", [2, 9], 0, 0), ("gone", [4, 5], 0, 0), ("long", [0, 0], 0, 0)])]).atlas();
    assert_eq!(atlas.animations().map(|animation| animation.0).collect::<Vec<_>>(), ["long", ""]);
    assert_eq!(plays(&atlas, "long"), "34");
}

#[test]
fn a_frame_with_no_duration_has_that_of_the_header() {
    let file = Ase { frames: vec![(0, Vec::new())], ..ase([1, 1], []) };
    assert_eq!(plays(&file.atlas(), ""), "0.25");
}

#[test]
fn a_slices_key_holds_until_the_next_and_an_empty_one_hides_it() {
    let fist = slice("fist", 2, &[&[1, -1, 2, 4, 3, 1, 0], &[3, 0, 0, 0, 0, 0, 0]]);
    let chunks = [tags(&[("back", [0, 3], 1, 0)]), fist, slice("body", 0, &[&[0, 2, 0, 4, 6]])];
    let back = four_frames(chunks).atlas().animation("back").unwrap();
    let fist = Some((Rect::new([-1.0, 3.0], [4.0, 3.0]), vec2(0.0, 6.0)));
    assert_eq!([0, 1, 2, 3].map(|frame| back.slice(frame, "fist")), [None, fist, fist, None]);
    assert_eq!(back.slice(0, "body"), Some((Rect::new([2.0, 2.0], [4.0, 6.0]), vec2(4.0, 5.0))));
}

#[test]
fn a_nine_slice_has_its_borders_its_anchor_and_its_note() {
    let atlas = four_frames([slice("box", 3, &[&[0, 1, 0, 6, 8, 1, 2, 3, 5, 3, 2]]), user_data("a note")]).atlas();
    let [slice] = atlas.slices() else { panic!("there should be one slice") };
    assert_eq!((slice.borders, &*slice.data), (Some([1.0, 2.0, 1.0, 2.0]), "a note"));
    assert_eq!((slice.image.size(), slice.image.anchor()), (vec2(6.0, 8.0), Some(vec2(0.5, 0.75))));
}

#[test]
fn events_come_from_the_cels_of_any_layer_and_go_with_their_links() {
    let layers = [layer("ink"), user_data("event:layer"), layer("marks").hidden()];
    let bounds = Chunk(0x2006, vec![0; 36]);
    let first = [cel(0, "r"), bounds, user_data("event:step, event: dust\r\nredraw this\nevent:a,b,"), cel(1, "r")];
    let file = ase([1, 1], layers.into_iter().chain(first).chain([user_data("event:step")]));
    let file = file.then([
        cel(0, "r"),
        user_data("no event:here, at all"),
        tags(&[("a", [0, 0], 0, 0)]),
        user_data("event:tag"),
    ]);
    let atlas = file.then([link(1, 0)]).atlas();
    assert_eq!(events(&atlas.animation("").unwrap()), ["step+dust+a+b", "", "step"]);
    assert_eq!(events(&atlas.with_layers(["ink"]).unwrap().animation("").unwrap())[2], "step");
}

#[test]
fn an_atlas_is_in_use_while_a_frame_or_an_animation_of_it_is() {
    for atlas in [sheet(""), four_frames([]).atlas()] {
        assert!(!atlas.is_shared());
        let frame = atlas.images().next().unwrap().1.clone();
        assert!(atlas.is_shared());
        drop(frame);
        let _playing = atlas.animation("").unwrap();
        assert!(atlas.is_shared());
    }
}

#[test]
fn an_export_of_one_tag_has_the_events_and_slices_of_its_own_frames() {
    let cels = r##"[{"frame":0,"data":"event:sit"},{"frame":2,"data":"event:step"},{"frame":3,"color":"#ff0000ff"}]"##;
    let keys = r#"[{"frame":0,"bounds":{"x":0,"y":0,"w":0,"h":0}},{"frame":3,"bounds":{"x":1,"y":2,"w":4,"h":2}}]"#;
    let atlas =
        sheet(&format!(r#""layers":[{{"name":"ink","cels":{cels}}}],"slices":[{{"name":"foot","keys":{keys}}}],"#));
    let run = atlas.animation("run").unwrap();
    assert_eq!(plays(&atlas, "run"), "1232");
    assert_eq!(events(&run), ["", "step", "", "step"]);
    assert_eq!(events(&atlas.animation("").unwrap()), ["", "step", ""]);
    let foot = Some((Rect::new([1.0, 4.0], [4.0, 2.0]), vec2(3.0, 5.0)));
    assert_eq!([0, 1, 2, 3].map(|frame| run.slice(frame, "foot")), [None, None, foot, None]);
}

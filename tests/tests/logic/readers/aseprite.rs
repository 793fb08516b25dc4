//! Aseprite's exports that do not hold each of a sprite's frames just once.

use super::*;

/// A sheet with frames of these names, of which the first lasts 1 second, the next 2, and so on.
fn json(names: &[&str], tags: &[(&str, i64, i64)], meta: &str) -> String {
    let frame = |(name, seconds): (&&str, u32)| {
        format!(r#"{{"filename":"{name}","frame":{{"x":0,"y":0,"w":{seconds},"h":8}},"duration":{seconds}000}}"#)
    };
    let tag = |(name, from, to): &(&str, i64, i64)| format!(r#"{{"name":"{name}","from":{from},"to":{to}}}"#);
    let frames = names.iter().zip(1..).map(frame).collect::<Vec<_>>().join(",");
    let tags = tags.iter().map(tag).collect::<Vec<_>>().join(",");
    format!(r#"{{"frames":[{frames}],"meta":{{{meta}"frameTags":[{tags}]}}}}"#)
}

fn load(json: String) -> Atlas {
    files([("sheet.json", json)]).load("sheet.json").unwrap()
}

fn sheet(names: &[&str], tags: &[(&str, i64, i64)]) -> Atlas {
    load(json(names, tags, ""))
}

/// The sheet's frames that each animation plays, counted from 1, with `_` for a blank and `none` for an error.
fn plays(atlas: &Atlas, names: &str) -> String {
    let place = |(image, _): &(Image, f32)| match atlas.images().position(|frame| frame.1 == image) {
        Some(index) => (index + 1).to_string(),
        None => "_".into(),
    };
    let play = |name| atlas.animation(name).map_or("none".into(), |all| all.frames().iter().map(place).collect());
    names.split(' ').map(play).collect::<Vec<String>>().join(" ")
}

const SIT_AND_LEAP: [(&str, i64, i64); 2] = [("sit", 0, 2), ("leap", 3, 4)];

#[test]
fn the_export_of_one_tag_plays_that_tag_however_its_frames_are_named() {
    for names in [
        ["cat 3.aseprite", "cat 4.aseprite"],
        ["cat #leap 3.ase", "cat #leap 4.ase"],
        ["cat #leap 0.aseprite", "cat #leap 1.aseprite"],
        ["cat (fur) #leap 0.aseprite", "cat (fur) #leap 1.aseprite"],
        ["cat_leap_001", "cat_leap_002"],
        ["0", "1"],
        ["cat1", "cat2"],
        ["up", "down"],
    ] {
        let atlas = sheet(&names, &SIT_AND_LEAP);
        assert_eq!((atlas.images().len(), plays(&atlas, "sit leap")), (2, "none 12".into()), "{names:?}");
    }
}

#[test]
fn the_export_of_a_tag_also_plays_the_tags_within_it() {
    let names = ["cat #fight 0.aseprite", "cat #fight 1.aseprite", "cat #fight 2.aseprite"];
    let atlas = sheet(&names, &[("sit", 0, 2), ("fight", 3, 5), ("hit", 4, 5)]);
    assert_eq!(plays(&atlas, "sit fight hit"), "none 123 23");
}

#[test]
fn frames_that_were_left_out_as_empty_do_not_shift_the_tags() {
    for names in [
        ["cat 0.aseprite", "cat 2.aseprite", "cat 3.aseprite", "cat 4.aseprite"],
        ["cat 1.aseprite", "cat 2.aseprite", "cat 3.aseprite", "cat 4.aseprite"],
        ["0", "2", "3", "4"],
        ["cat001", "cat003", "cat004", "cat005"],
        ["sit:0", "sit:2", "leap:0", "leap:1"],
        ["sit-0", "sit-1", "leap-3", "leap-4"],
    ] {
        assert_eq!(plays(&sheet(&names, &SIT_AND_LEAP), "sit leap"), "12 34", "{names:?}");
    }
    let with_untagged_end = ["cat 0.aseprite", "cat 2.aseprite", "cat 3.aseprite", "cat 4.aseprite"];
    assert_eq!(plays(&sheet(&with_untagged_end, &[("blink", 0, 2)]), "blink"), "12");
}

#[test]
fn tags_that_an_older_version_renumbered_count_the_sheets_frames() {
    let names = ["cat 1.aseprite", "cat 3.aseprite", "cat 4.aseprite"];
    let atlas = load(json(&names, &[("gone", 0, -1), ("sit", 0, 0), ("leap", 1, 2)], r#""version":"1.2.25-x64","#));
    assert_eq!(plays(&atlas, "gone sit leap"), "none 1 23");
}

#[test]
fn a_whole_sheet_is_counted_in_order_whatever_its_names_suggest() {
    for names in [
        ["cat 1.aseprite", "cat 2.aseprite", "cat 3.aseprite", "cat 4.aseprite", "cat 5.aseprite"],
        ["leap 0.aseprite", "leap 1.aseprite", "leap 2.aseprite", "leap 3.aseprite", "leap 4.aseprite"],
        ["sit_0", "sit_1", "sit_2", "jump_0", "jump_1"],
        ["a.png", "b.png", "c.png", "d.png", "e.png"],
        ["f10", "f11", "f12", "f13", "f14"],
        ["sit", "sit", "sit", "leap", "leap"],
        ["f100", "f200", "f300", "f400", "f500"],
        ["c #rest 0.ase", "c #rest 1.ase", "c #rest 2.ase", "c #jump 0.ase", "c #jump 1.ase"],
    ] {
        assert_eq!(plays(&sheet(&names, &SIT_AND_LEAP), "sit leap"), "123 45", "{names:?}");
    }
}

#[test]
fn split_tags_leave_out_untagged_frames_and_repeat_shared_ones() {
    let tags = [("walk", 1, 2), ("step 2", 2, 2), ("run", 5, 6)];
    let default = ["c #walk 0.ase", "c #walk 1.ase", "c #step 2.ase", "c #run 0.ase", "c #run 1.ase"];
    for names in [default, ["walk0", "walk1", "step 2_0", "run0", "run1"]] {
        let atlas = sheet(&names, &tags);
        assert_eq!(plays(&atlas, "walk run"), "12 45", "{names:?}");
        assert_eq!(atlas.animation("step 2").unwrap().frames()[0].1, 3.0);
    }
}

#[test]
fn split_layers_each_have_the_tags_and_stay_in_step() {
    let tags = [("sit", 0, 0), ("leap", 1, 2)];
    let default = ["c (fur) 0.aseprite", "c (fur) 1.aseprite", "c (fur) 2.aseprite", "c (dust) 2.aseprite"];
    let layers = r#""layers":[{"name":"fur"},{"name":"dust"}],"#;
    for atlas in [sheet(&default, &tags), load(json(&["fur-0", "fur-1", "fur-2", "dust-2"], &tags, layers))] {
        assert_eq!(plays(&atlas, "leap fur/leap dust/leap dust/sit"), "23 23 _4 none");
        let (blank, seconds) = atlas.animation("dust/leap").unwrap().frames()[0].clone();
        assert_eq!((blank.size(), seconds), (vec2(2.0, 8.0), 2.0));
    }
}

#[test]
fn each_sprite_on_a_shared_sheet_has_its_own_tags() {
    let names = ["cat 0.aseprite", "cat 1.aseprite", "dog 0.aseprite", "dog 1.aseprite", "dog 2.aseprite"];
    let atlas = sheet(&names, &[("sit", 0, 1), ("bark", 0, 1), ("sit", 2, 2)]);
    assert_eq!(plays(&atlas, "sit bark dog/sit cat/bark"), "12 34 5 none");
    let atlas = sheet(&names, &[("sit", 0, 1), ("nod", 0, 0), ("sit", 0, 2)]);
    assert_eq!(plays(&atlas, "nod cat/sit dog/sit dog/nod"), "1 12 345 none");
}

#[test]
fn a_slice_is_cut_from_the_frame_that_its_key_names_in_the_sprite() {
    let slices = r#""slices":[{"name":"paw","keys":[{"frame":2,"bounds":{"x":0,"y":0,"w":1,"h":1}}]}],"#;
    let source = json(&["cat 0.aseprite", "cat 2.aseprite", "cat 3.aseprite"], &[], slices);
    let atlas = load(source.replace(r#""w":2,"h":8"#, r#""w":2,"h":5"#));
    assert_eq!((atlas.slices()[0].frame, atlas.slices()[0].bounds.max.y), (2, 5.0));
}

#[test]
fn a_tag_with_no_frames_on_the_sheet_says_how_to_export_it() {
    let error = sheet(&["cat 3.aseprite", "cat 4.aseprite"], &SIT_AND_LEAP).animation("sit").unwrap_err().to_string();
    assert!(error.contains("sheet.json") && error.contains("\"sit\"") && error.contains("Split Tags"), "{error}");
}

#[test]
fn a_tag_that_ends_before_it_starts_is_an_error_and_an_endless_one_costs_nothing() {
    assert_refused::<Atlas>("sheet.json", json(&["0"], &[("sit", 5, 1)], ""), &["frameTags[0]", "before it starts"]);
    assert_eq!(plays(&sheet(&["0", "1"], &[("sit", 0, 2_000_000_000)]), "sit"), "12");
}

#[test]
fn a_slice_whose_keys_would_copy_its_note_without_end_is_refused() {
    let keys = [r#"{"bounds":{"w":1,"h":1}}"#; 1000].join(",");
    let slices = format!(r#""slices":[{{"name":"a","data":"{}","keys":[{keys}]}}],"#, "x".repeat(100_000));
    assert_refused::<Atlas>("sheet.json", json(&["0"], &[], &slices), &["limit"]);
}

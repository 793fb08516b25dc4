//! The viewer's command line, for Aseprite files and rigs.

use super::*;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

const KEEPER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/assets/adventure/keeper.aseprite");

/// What it prints, or else its error.
fn view(file: &Path, arguments: &[&str]) -> Result<String, String> {
    let run = example("view").arg(file).args(arguments).output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    if run.status.success() { Ok(text(run.stdout)) } else { Err(text(run.stderr)) }
}

fn picture(file: &Path) -> Pixels {
    Pixels::decode("a picture", &std::fs::read(file).unwrap()).unwrap()
}

fn screenshot(file: &Path, arguments: &[&str]) -> Result<Pixels, String> {
    let out = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
    view(file, &[arguments, &["--screenshot", out.path().to_str().unwrap()]].concat())?;
    Ok(picture(out.path()))
}

fn numbers(value: &Value) -> Vec<f64> {
    value.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

/// Each file of a part of the corpus, with what is expected of it.
fn corpus(part: &str) -> Vec<(PathBuf, Value)> {
    let top = Path::new(&std::env::var_os("CORPUS_DIR").expect("CORPUS_DIR is set")).join(part);
    let mut cases = Vec::new();
    for folder in top.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let all: Value = serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
        cases.extend(all.as_object().unwrap().iter().map(|(name, expected)| (folder.join(name), expected.clone())));
    }
    assert!(!cases.is_empty());
    cases
}

#[test]
fn a_frame_of_an_aseprite_file_has_the_size_of_its_canvas() {
    let file = Path::new(KEEPER);
    let [first, later] = ["0", "7"].map(|frame| screenshot(file, &["--frame", frame]).unwrap());
    assert_eq!(first, Pixels::decode(KEEPER, &std::fs::read(file).unwrap()).unwrap());
    assert_eq!((later.width(), later.height(), later.get(0, 0)), (14, 16, Some(Color::TRANSPARENT)));
    assert_ne!(first, later);
    assert!(screenshot(file, &["--frame", "9"]).unwrap_err().contains("keeper.aseprite: it has no frame 9: it has 9"));
    assert!(screenshot(file, &["--animation", "run"]).unwrap_err().contains("\"swing\""));
    assert!(view(file, &["--bones"]).unwrap_err().contains("not a rig"));
}

#[test]
fn the_bones_of_a_rig_are_printed_with_y_down() {
    let folder = tempfile::tempdir().unwrap();
    let turn =
        json!({"name": "arm", "rotateFrame": [{"duration": 10, "tweenEasing": 0}, {"duration": 0, "rotate": 120}]});
    let arm = json!({
        "name": "second",
        "frameRate": 10,
        "bone": [{"name": "arm", "transform": {"x": 3, "y": 4}}],
        "animation": [{"name": "wave", "duration": 10, "bone": [turn]}],
    });
    let file = folder.path().join("a_ske.json");
    let rig = json!({"version": "5.5", "armature": [{"name": "first", "bone": [{"name": "root"}]}, arm]});
    std::fs::write(&file, rig.to_string()).unwrap();
    let printed = view(&file, &["--armature", "second", "--animation", "wave", "--time", "0.75", "--bones"]).unwrap();
    let matrix = numbers(&serde_json::from_str::<Value>(&printed).unwrap()["arm"]);
    assert!(
        matrix.iter().zip([0.0, 1.0, -1.0, 0.0, 3.0, 4.0]).all(|(got, wanted)| (got - wanted).abs() < 1e-3),
        "{printed}"
    );
    assert!(view(&file, &["--bones"]).unwrap().starts_with("{\"root\":["));
    assert!(view(&file, &["--armature", "third", "--bones"]).unwrap_err().contains("\"second\""));
    assert!(view(&file, &["--time", "soon"]).unwrap_err().contains("usage"));
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn frames_are_within_a_level_of_aseprites_own_pictures() {
    for (file, expected) in corpus("aseprite") {
        for reference in expected["references"].as_array().unwrap() {
            let got = screenshot(&file, &["--frame", &reference["frame"].to_string()]).unwrap();
            assert_eq!(json!([got.width(), got.height()]), expected["size"]);
            let wanted = picture(&file.with_file_name(reference["file"].as_str().unwrap()));
            let [rect, at] =
                ["rect", "at"].map(|key| numbers(&reference[key]).iter().map(|&n| n as u32).collect::<Vec<_>>());
            let levels = |color: Option<Color>| color.map(|color| Vec4::from(color) * color.a.ceil() * 255.0).unwrap();
            for (x, y) in (0..rect[3]).flat_map(|y| (0..rect[2]).map(move |x| (x, y))) {
                let (got, wanted) =
                    (levels(got.get(at[0] + x, at[1] + y)), levels(wanted.get(rect[0] + x, rect[1] + y)));
                assert!(got.abs_diff_eq(wanted, 1.01), "{}: ({x}, {y}) is {got}, not {wanted}", file.display());
            }
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn real_rigs_print_their_recorded_bones_and_are_drawn() {
    for (file, expected) in corpus("skeletons") {
        let (animation, recorded) = expected["animations"].as_object().unwrap().iter().next_back().unwrap();
        let sample = &recorded["samples"][1];
        let time = sample["time"].to_string();
        let arguments =
            ["--armature", expected["armature"].as_str().unwrap(), "--animation", animation, "--time", &time];
        let printed: Value =
            serde_json::from_str(&view(&file, &[&arguments[..], &["--bones"]].concat()).unwrap()).unwrap();
        for (bone, wanted) in sample["bones"].as_object().unwrap() {
            for (index, (got, wanted)) in numbers(&printed[bone]).into_iter().zip(numbers(wanted)).enumerate() {
                assert!((got - wanted).abs() <= if index < 4 { 0.01 } else { 0.5 }, "{}: {bone}", file.display());
            }
        }
        assert!(screenshot(&file, &arguments).unwrap().bytes().iter().any(|&byte| byte > 0), "{}", file.display());
    }
}

//! The rigs under `CORPUS_DIR`, against the bones and meshes that DragonBones' own runtime gives.

use super::*;
use std::path::PathBuf;

fn numbers(list: &Value) -> Vec<f32> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap() as f32).collect()
}

/// The most by which an axis and a point of `posed` differ from those of `sample`, whose y points down.
fn differences(posed: &Skeleton, sample: &Value) -> Result<Vec2> {
    let mut worst = Vec2::ZERO;
    assert_eq!(sample["bones"].as_object().unwrap().len(), posed.rig().bones().len());
    for (name, wanted) in sample["bones"].as_object().unwrap() {
        let [a, b, c, d, x, y] = numbers(wanted)[..] else { panic!("{name} is no matrix") };
        let got = posed.bone(name)?;
        assert!(got.is_finite(), "{name}");
        let axes = Vec4::from_array(got.matrix2.to_cols_array()) - Vec4::new(a, -b, -c, d);
        worst = worst.max(vec2(axes.abs().max_element(), got.translation.distance(vec2(x, -y))));
    }
    for (slot, wanted) in sample["meshes"].as_object().into_iter().flatten() {
        let (got, wanted) = (posed.vertices(slot)?, numbers(wanted));
        assert_eq!(got.len() * 2, wanted.len(), "{slot}");
        for (got, wanted) in got.iter().zip(wanted.chunks(2)) {
            assert!(got.is_finite(), "{slot}");
            worst.y = worst.y.max(got.distance(vec2(wanted[0], -wanted[1])));
        }
    }
    Ok(worst)
}

#[test]
#[cfg_attr(not(corpus), ignore = "CORPUS_DIR is not set")]
fn every_rig_matches_its_recorded_bones_and_meshes() -> Result<()> {
    let top = PathBuf::from(std::env::var_os("CORPUS_DIR").expect("CORPUS_DIR is set")).join("skeletons");
    let mut compared = 0;
    for folder in top.read_dir()?.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let expected: Value = serde_json::from_slice(&std::fs::read(folder.join("expected.json"))?).unwrap();
        for (name, expected) in expected.as_object().unwrap() {
            let rig = Assets::new(Files::folder(&folder)).load::<Rig>(name)?;
            let rig = rig.armature(expected["armature"].as_str().unwrap())?;
            for (animation, recorded) in expected["animations"].as_object().unwrap() {
                for sample in recorded["samples"].as_array().unwrap() {
                    let time = sample["time"].as_f64().unwrap() as f32;
                    let worst = differences(&rig.posed(animation, time)?, sample)?;
                    println!("{name}, {animation} at {time}: {worst}");
                    assert!(worst.x <= 0.01 && worst.y <= 0.5, "{name}, {animation} at {time}: {worst}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared >= 60);
    Ok(())
}

use crate::*;
use proscenium_tests::conformance::{Verdict, run_case, run_folder};
use serde_json::{Value, json};

const REFERENCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/reference");

fn read(file: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(format!("{REFERENCE}/{file}")).unwrap()).unwrap()
}

#[test]
fn timers_make_the_calls_of_the_published_log() {
    let (mut d, node, log) = game_with_node();
    d.schedule_update(node, log.update("update"));
    d.schedule(node, Timer::every(0.01), log.timer("every_10ms"));
    d.schedule(node, Timer::every(0.03), log.timer("every_30ms"));
    let recording = read("timer_log.json");
    let frames = recording["frames"].as_array().unwrap();
    assert_eq!(frames.len(), 17);
    for frame in frames {
        let calls: Vec<_> = frame["calls"].as_array().unwrap().iter().map(|call| call.as_str().unwrap()).collect();
        assert_eq!(log.frames(&mut d, 1, frame["dt"].as_f64().unwrap() as f32), calls.join(" "));
    }
}

#[test]
fn the_recorded_cases_pass() {
    let verdicts = run_folder(format!("{REFERENCE}/cocos2d-x").as_ref()).unwrap();
    let failed: Vec<_> = verdicts.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Failed(_))).collect();
    assert!(failed.is_empty(), "{failed:#?}");
    assert!(verdicts.iter().filter(|(_, verdict)| *verdict == Verdict::Passed).count() >= 324);
}

#[test]
fn a_recording_that_was_tampered_with_fails() {
    let tamperings = [
        ("actions.json", "/frames/position/3/0", Value::from(40.5)),
        ("easing.json", "/values/4", 0.21.into()),
        ("scheduler.json", "/steps/14/logs/0/0/1", "f".into()),
        ("lifecycle.json", "/steps/4/logs/0/4/1", "a".into()),
    ];
    for (file, place, value) in tamperings {
        let mut recording = read(&format!("cocos2d-x/{file}"));
        *recording["cases"][0].pointer_mut(place).unwrap() = value;
        let verdict = run_case(recording["schema"].as_str().unwrap(), &recording["cases"][0]);
        assert!(matches!(verdict, Verdict::Failed(_)), "{file}: {verdict:?}");
    }
}

/// A script that meets a deliberate difference, mismatches in its first step, and goes on to `step`.
fn after_an_excused_mismatch(step: Value) -> Verdict {
    run_case("script", &json!({"steps": [{"op": "director_resume", "log": [["mark", "never"]]}, step]}))
}

#[test]
fn a_deliberate_difference_excuses_a_mismatch() {
    let verdict = after_an_excused_mismatch(json!({"op": "director_pause"}));
    assert_eq!(verdict, Verdict::Skipped("the frame after resuming keeps its dt here".into()));
}

#[test]
fn a_deliberate_difference_excuses_no_unknown_operation_malformed_case_or_engine_error() {
    let steps = [
        (json!({"op": "juggle"}), "unknown op `juggle`"),
        (json!({"op": "juggle", "node": "root"}), "unknown op `juggle`"),
        (json!({"op": "run_action", "node": "root", "action": {"type": "Juggle"}}), "Juggle"),
        (json!({"op": "time_scale"}), "`value`"),
        (json!({"op": "remove", "node": "nobody"}), "no node is called"),
        (json!({"op": "frames", "dts": [0.1]}), "`logs` lacks frame 0"),
        (json!({"op": "mark", "log": 7}), "`log` must be an array"),
        (json!({"op": "add_child", "node": "root", "parent": "root"}), "cannot have a parent"),
    ];
    for (step, message) in steps {
        let verdict = after_an_excused_mismatch(step.clone());
        assert!(matches!(&verdict, Verdict::Failed(why) if why.contains(message)), "{step}: {verdict:?}");
    }
    let cut_short = json!({"actions": [], "dts": [0.0], "frames": {"position": []}});
    assert_eq!(run_case("actions", &cut_short), Verdict::Failed("`position` lacks frame 0".into()));
    assert_eq!(run_case("script", &json!({})), Verdict::Failed("`steps` must be an array".into()));
}

//! The schema `actions`, and building actions from cocos2d-x's trees.

use super::compare::{allowed, tolerance};
use super::differences::Differences;
use super::json::{Fields, array, floats, points};
use super::stage::Stage;
use super::{easing, probes};
use proscenium::prelude::*;
use serde_json::{Value, json};

pub(super) fn run(case: &Value, differences: &Differences) -> Result<()> {
    case["frames"].as_object().ok_or("`frames` must be an object")?;
    let (mut d, stage) = Stage::open(case, differences)?;
    stage.perform(&mut d, &json!({"op": "node", "id": "node", "parent": "root", "props": case["start"]}))?;
    let node = stage.node(&d, "node")?;
    let before = probes::state(&d, &stage, node);
    for tree in array(case, "actions")? {
        d.run(node, build(&d, &stage, tree)?);
    }
    for (frame, dt) in floats(case, "dts")?.into_iter().enumerate() {
        stage.step(&mut d, dt)?;
        let mut now = probes::state(&d, &stage, node);
        now["calls"] = stage.take_log().into_iter().map(|entry| entry[1].clone()).collect();
        for (property, ours) in now.as_object().into_iter().flatten() {
            let unchanged = if property == "calls" { &json!([]) } else { &before[property] };
            let recorded = match case["frames"].get(property) {
                Some(values) => values.get(frame).ok_or_else(|| format!("`{property}` lacks frame {frame}"))?,
                None => unchanged,
            };
            let what = format!("{property} in frame {frame}");
            differences.check(&what, ours, recorded, allowed(property, tolerance(case)));
        }
    }
    Ok(())
}

pub(super) fn build(d: &Director, stage: &Stage, tree: &Value) -> Result<Action> {
    let time = tree.number("duration").unwrap_or_default();
    let inner = || build(d, stage, &tree["action"]);
    let members = || tree.list("actions").iter().map(|member| build(d, stage, member)).collect::<Result<Vec<_>>>();
    let (pair, count) = (|| tree.pair("value"), |key: &str| tree.integer(key).map(i32::unsigned_abs));
    let angle = || pair().map(|degrees| -degrees.x.to_radians());
    let rgb = || tree.numbers("value").map(|bytes| Vec3::from(bytes) / 255.0);
    let controls = || Ok::<_, Error>([tree.pair("control1")?, tree.pair("control2")?, pair()?]);
    Ok(match tree.text("type")? {
        "MoveTo" => move_to(time, pair()?),
        "MoveBy" => move_by(time, pair()?),
        "RotateTo" => rotate_to(time, angle()?),
        "RotateBy" => rotate_by(time, angle()?),
        "ScaleTo" => scale_to(time, pair()?),
        "ScaleBy" => scale_by(time, pair()?),
        "SkewTo" => skew_to(time, pair()?.map(f32::to_radians)),
        "SkewBy" => skew_by(time, pair()?.map(f32::to_radians)),
        "JumpTo" => jump_to(time, pair()?, tree.number("height")?, count("jumps")?),
        "JumpBy" => jump_by(time, pair()?, tree.number("height")?, count("jumps")?),
        "BezierTo" => bezier_to(time, controls()?),
        "BezierBy" => bezier_by(time, controls()?),
        "CardinalSplineTo" => spline_to(time, points(tree, "points")?, tree.number("tension")?),
        "CardinalSplineBy" => spline_by(time, points(tree, "points")?, tree.number("tension")?),
        "CatmullRomTo" => catmull_rom_to(time, points(tree, "points")?),
        "CatmullRomBy" => catmull_rom_by(time, points(tree, "points")?),
        "FadeIn" => fade_in(time),
        "FadeOut" => fade_out(time),
        "FadeTo" => fade_to(time, tree.number("value")? / 255.0),
        "TintTo" => tint_to(time, rgb()?.extend(1.0).into()),
        "TintBy" => tint_by(time, rgb()?),
        "Blink" => blink(time, count("times")?),
        "DelayTime" => delay(time),
        "Place" => place(pair()?),
        "Show" => show(),
        "Hide" => hide(),
        "ToggleVisibility" => toggle_visibility(),
        "RemoveSelf" => remove_self(),
        "CallFunc" => {
            let (callback, label) = (stage.callback(tree), tree["label"].clone());
            call(d.notification_node(), move |_, d| callback.call(d, json!(["call", label])))
        }
        "Sequence" => sequence(members()?),
        "Spawn" => together(members()?),
        "Repeat" => inner()?.times(count("times")?),
        "RepeatForever" => inner()?.forever(),
        "Speed" => inner()?.speed(tree.number("speed")?),
        "Reverse" => inner()?.reverse()?,
        "ReverseTime" => inner()?.reversed_time()?,
        "TargetedAction" => inner()?.on(stage.node(d, tree.text("node")?)?),
        ease => {
            let single = tree.number("rate").or_else(|_| tree.number("period")).map(|value| vec![value]);
            let ease = easing::named(ease, &single.or_else(|_| floats(tree, "params")).unwrap_or_default())?;
            inner()?.ease(ease)
        }
    })
}

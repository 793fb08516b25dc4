//! Comparing results, within the recordings' tolerance.

use super::json::objects;
use serde_json::Value;

/// What is allowed on positions and angles in a case.
pub(super) fn tolerance(case: &Value) -> f64 {
    let eased = objects(case).iter().any(|object| object["type"].as_str().is_some_and(|kind| kind.starts_with("Ease")));
    if eased { 0.5 } else { 0.01 }
}

pub(super) fn same(ours: &Value, recorded: &Value, tolerance: f64) -> bool {
    match (ours, recorded) {
        (Value::Number(a), Value::Number(b)) => {
            a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= tolerance)
        }
        (Value::Array(a), Value::Array(b)) => {
            let tolerance = match a.first().and_then(Value::as_str) {
                // Each level of a cascade truncates once more.
                Some("color") => 2.0,
                Some("update" | "timer") => 1e-5,
                _ => tolerance,
            };
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b, tolerance))
        }
        (Value::Object(a), Value::Object(b)) => {
            b.iter().all(|(key, b)| a.get(key).is_some_and(|a| same(a, b, allowed(key, tolerance))))
        }
        _ => ours == recorded,
    }
}

pub(super) fn allowed(property: &str, tolerance: f64) -> f64 {
    match property {
        "opacity" | "color" => 1.01,
        "actions" => 0.0,
        "scale" => 0.01,
        _ => tolerance,
    }
}

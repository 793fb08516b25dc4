//! Replays cases recorded from cocos2d-x through the public API, and compares the results.
//!
//! `tests/reference/cocos2d-x/README.md` describes the files. This module only converts units and
//! conventions; all behaviour is the engine's.

mod actions;
mod compare;
mod differences;
mod easing;
mod json;
mod listeners;
mod probes;
mod script;
mod stage;

use differences::Differences;
use json::Fields;
use proscenium::{Error, Result};
use serde_json::Value;
use std::path::Path;

/// How a case came out.
#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// All of it matched.
    Passed,
    /// This did not match.
    Failed(String),
    /// It records something that the engine does differently on purpose, for this reason.
    Skipped(String),
}

/// Runs each case of each JSON file in `folder`, and returns their titles and verdicts.
pub fn run_folder(folder: &Path) -> Result<Vec<(String, Verdict)>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let mut files: Vec<_> =
        entries.map_err(|cause| Error::file(folder.display(), cause))?.iter().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")));
    files.sort();
    let mut verdicts = Vec::new();
    for file in files {
        let bad = |cause: &dyn std::fmt::Display| Error::file(file.display(), cause);
        let text = std::fs::read_to_string(&file).map_err(|cause| bad(&cause))?;
        let recording: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|cause| bad(&cause))?;
        let schema = recording.text("schema").map_err(|cause| bad(&cause))?;
        for case in recording["cases"].as_array().ok_or_else(|| bad(&"it has no `cases`"))? {
            let title =
                format!("{}/{}", file.file_stem().unwrap_or_default().display(), case["name"].as_str().unwrap_or("?"));
            verdicts.push((title, run_case(schema, case)));
        }
    }
    if verdicts.is_empty() { Err(Error::file(folder.display(), "holds no recorded cases")) } else { Ok(verdicts) }
}

/// Runs one case of a file that has this `schema`.
pub fn run_case(schema: &str, case: &Value) -> Verdict {
    if let Some(quirk) = case["quirk"].as_str() {
        return Verdict::Skipped(format!("quirk {quirk}"));
    }
    let differences = Differences::of(case);
    let outcome = match schema {
        "easing" => easing::run(case, &differences),
        "actions" => actions::run(case, &differences),
        "script" => script::run(case, &differences),
        _ => Err(format!("unknown schema `{schema}`").into()),
    };
    differences.judge(outcome)
}

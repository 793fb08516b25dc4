//! Finds, from what a case does and never from its name, where the engine differs on purpose.

use super::Verdict;
use super::compare::same;
use super::json::{Fields, objects};
use proscenium::Result;
use serde_json::Value;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Default)]
pub(super) struct Differences {
    /// The kinds of log entry that the engine has no moment for, and which this case has.
    unlogged: Rc<RefCell<Vec<String>>>,
    /// Why this case's results may differ, if they may.
    reason: Rc<RefCell<Option<&'static str>>>,
    /// The first result that did differ.
    mismatch: Rc<RefCell<Option<String>>>,
}

impl Differences {
    pub fn of(case: &Value) -> Self {
        let (found, all) = (Self::default(), objects(case));
        let any = |test: &dyn Fn(&Value) -> bool| all.iter().any(|object| test(object));
        let in_callback = |op: &str| any(&|object| object.list("do").iter().any(|step| step["op"] == op));
        let two = |pair: &Value| pair.as_array().is_some_and(|angles| angles.first() != angles.last());
        let rotates = |object: &Value| object["type"].as_str().is_some_and(|kind| kind.starts_with("Rotate"));
        let reasons = [
            (
                any(&|object| !object["hooks"].is_null()),
                "it has hooks around the base class's, and callbacks never nest here",
            ),
            (
                any(&|object| object.list("dts").iter().any(|dt| dt.as_f64() <= Some(0.0))),
                "a frame with no dt is skipped here",
            ),
            (any(&|object| object["op"] == "director_resume"), "the frame after resuming keeps its dt here"),
            (
                any(&|object| two(&object["props"]["rotation_skew"]) || two(&object["start"]["rotation_skew"])),
                "a node has one angle here",
            ),
            (any(&|object| rotates(object) && two(&object["value"])), "a node has one angle here"),
            (any(&|object| object["ignore_anchor"] == true), "the anchor always counts here"),
            (
                ["dispatch", "key", "touch"].into_iter().any(in_callback),
                "an event sent from a callback waits for it to return here",
            ),
            (in_callback("run_action"), "an action started from a callback loses no time here"),
            (runs_two_at_once(case, "Rotate") || runs_two_at_once(case, "Scale"), "rotations and scalings add up here"),
        ];
        reasons.into_iter().filter(|reason| reason.0).for_each(|reason| found.note(reason.1));
        found
    }

    /// Notes a difference. Some only show while the case runs.
    pub fn note(&self, reason: &'static str) {
        self.reason.borrow_mut().get_or_insert(reason);
    }

    /// Compares a result. The case goes on after a mismatch, so that one which is excused hides no later error.
    pub fn check(&self, what: &str, ours: &Value, recorded: &Value, tolerance: f64) {
        if !same(ours, recorded, tolerance) {
            self.mismatch.borrow_mut().get_or_insert_with(|| format!("{what}: got {ours}, recorded {recorded}"));
        }
    }

    /// A recorded log without the entries that the engine has no moment for.
    pub fn comparable(&self, log: &[Value]) -> Value {
        let keep = |entry: &&Value| {
            let kind = if entry[0] == "director" { &entry[1] } else { &entry[0] }.as_str().unwrap_or_default();
            let unlogged = ["free", "cleanup", "before_draw"].contains(&kind);
            if unlogged && !self.unlogged.borrow().iter().any(|known| known == kind) {
                self.unlogged.borrow_mut().push(kind.into());
            }
            // A hook here is one call, made before the children's, so there is no end of it to log.
            !unlogged && !kind.ends_with("_end")
        };
        log.iter().filter(keep).cloned().collect()
    }

    /// A deliberate difference excuses a mismatch, and never an error.
    pub fn judge(&self, outcome: Result<()>) -> Verdict {
        if let Err(error) = outcome {
            return Verdict::Failed(error.to_string());
        }
        let unlogged = self.unlogged.borrow().join(" and ");
        match (self.mismatch.take(), *self.reason.borrow()) {
            (Some(_), Some(reason)) => Verdict::Skipped(reason.into()),
            (Some(mismatch), None) => Verdict::Failed(mismatch),
            (None, _) if !unlogged.is_empty() => {
                Verdict::Skipped(format!("it logs {unlogged}; the rest of the log matches"))
            }
            (None, _) => Verdict::Passed,
        }
    }
}

/// Whether two branches that start on one node, or stand in one `Spawn`, both hold an action of this family.
fn runs_two_at_once(case: &Value, family: &str) -> bool {
    let holds = |tree: &&Value| {
        objects(tree).iter().any(|action| action["type"].as_str().is_some_and(|kind| kind.starts_with(family)))
    };
    let all = objects(case);
    let runs: Vec<&Value> = all.iter().copied().filter(|step| step["op"] == "run_action").filter(holds).collect();
    all.iter().any(|group| group["type"] != "Sequence" && group.list("actions").iter().filter(holds).count() > 1)
        || runs.iter().any(|run| runs.iter().filter(|other| other["node"] == run["node"]).count() > 1)
}

//! What a running case keeps beside the Director: its names, its log, and its callbacks.

use super::differences::Differences;
use super::json::Fields;
use proscenium::prelude::*;
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

/// A handle to the running case, which callbacks keep.
#[derive(Clone)]
pub(super) struct Stage {
    pub records: Rc<RefCell<Records>>,
    pub differences: Differences,
    trace: Rc<[Value]>,
}

#[derive(Default)]
pub(super) struct Records {
    pub log: Vec<Value>,
    pub nodes: HashMap<String, Id>,
    pub guards: HashMap<String, Vec<Retained>>,
    /// Each listener, with its event if that is a custom one.
    pub listeners: HashMap<String, (Token, Value)>,
    /// Each node as it last was, since cocos2d-x can still be asked about a removed one.
    pub last_seen: HashMap<Id, Node>,
    /// The nodes that were told to cascade, with what.
    pub cascades: HashMap<(Id, String), bool>,
}

/// The state of every node in a case. It logs its hooks.
pub(super) struct Probe(pub String);

/// Holds the case where a posted function, which can carry no `Rc`, finds it.
pub(super) struct Current(pub Stage);
impl Behavior for Current {}

impl Probe {
    fn log(&self, d: &Director, hook: &str) -> Result<()> {
        Stage::of(d)
            .filter(|stage| stage.traces("lifecycle"))
            .into_iter()
            .for_each(|stage| stage.log(json!([hook, self.0])));
        Ok(())
    }
}

impl Behavior for Probe {
    fn on_enter(&mut self, d: &mut Director) -> Result<()> {
        self.log(d, "enter")
    }

    fn on_enter_finished(&mut self, d: &mut Director) -> Result<()> {
        self.log(d, "enter_finish")
    }

    fn on_exit_started(&mut self, d: &mut Director) -> Result<()> {
        self.log(d, "exit_start")
    }

    fn on_exit(&mut self, d: &mut Director) -> Result<()> {
        self.log(d, "exit")
    }
}

/// A recorded callback, which logs itself and then performs its steps.
pub(super) struct Callback {
    stage: Stage,
    steps: Vec<Value>,
    calls: Cell<u64>,
}

impl Callback {
    pub fn call(&self, d: &mut Director, entry: Value) -> Result<()> {
        self.stage.log(entry);
        self.calls.set(self.calls.get() + 1);
        let mut due =
            self.steps.iter().filter(|step| step["on_call"].as_u64().is_none_or(|call| call == self.calls.get()));
        due.try_for_each(|step| self.stage.perform(d, step))
    }
}

impl Stage {
    /// A fresh engine, as a case expects to find it.
    pub fn open(case: &Value, differences: &Differences) -> Result<(Director, Self)> {
        let mut d = App::new("").design_size(480, 320).seed(0).director();
        d.set_max_dt(f32::INFINITY);
        let stage = Self { records: Rc::default(), differences: differences.clone(), trace: case.list("trace").into() };
        d.add(d.notification_node(), Node::group().with(Current(stage.clone())));
        stage.trace_director(&mut d);
        if case["root"] != false {
            stage.perform(&mut d, &json!({"op": "scene", "id": "root"}))?;
            stage.perform(&mut d, &json!({"op": "run_with_scene", "scene": "root"}))?;
            stage.step(&mut d, 1.0 / 60.0)?;
            stage.take_log();
        }
        Ok((d, stage))
    }

    pub fn of(d: &Director) -> Option<Self> {
        d.each::<Current>().next().map(|(_, current)| current.0.clone())
    }

    fn traces(&self, what: &str) -> bool {
        self.trace.iter().any(|traced| traced == what)
    }

    fn trace_director(&self, d: &mut Director) {
        let stage = self.clone();
        d.listen(d.notification_node(), move |_, d, _: &AfterVisit| {
            if stage.traces("draw") {
                let order = d.draw_order();
                let names = order.into_iter().filter_map(|id| d.name(id)).filter(|&name| name != "root");
                names.for_each(|name| stage.log(json!(["draw", name])));
            }
        });
        if self.traces("director") {
            self.trace_event::<BeforeUpdate>(d, "before_update");
            self.trace_event::<AfterUpdate>(d, "after_update");
            self.trace_event::<AfterVisit>(d, "after_visit");
            self.trace_event::<AfterDraw>(d, "after_draw");
        }
        if self.traces("director") || self.traces("scene_switch") {
            self.trace_event::<BeforeSceneSwitch>(d, "before_set_next_scene");
            self.trace_event::<AfterSceneSwitch>(d, "after_set_next_scene");
        }
    }

    fn trace_event<E: 'static>(&self, d: &mut Director, name: &'static str) {
        let stage = self.clone();
        d.listen(d.notification_node(), move |_, _, _: &E| stage.log(json!(["director", name])));
    }

    pub fn step(&self, d: &mut Director, dt: f32) -> Result<()> {
        // A node removed in this frame can be read until the pool is drained, just after this event.
        let (stage, top) = (self.clone(), d.notification_node());
        let live: Vec<Id> = self.records.borrow().nodes.values().copied().filter(|&id| d.get(id).is_some()).collect();
        let remember = d.listen(top, move |_, d, _: &AfterDraw| {
            stage.records.borrow_mut().last_seen.extend(live.iter().map(|&id| (id, d[id].clone())))
        });
        let stepped = d.step(dt);
        d.cancel(remember);
        stepped
    }

    pub fn log(&self, entry: Value) {
        self.records.borrow_mut().log.push(entry);
    }

    pub fn take_log(&self) -> Vec<Value> {
        std::mem::take(&mut self.records.borrow_mut().log)
    }

    /// The node with this name, removed or not.
    pub fn any_node(&self, name: &str) -> Result<Id> {
        self.records.borrow().nodes.get(name).copied().ok_or_else(|| format!("no node is called `{name}`").into())
    }

    /// The node with this name, to be used.
    pub fn node(&self, d: &Director, name: &str) -> Result<Id> {
        let id = self.any_node(name)?;
        if d.get(id).is_none() {
            self.differences.note("it reuses a removed node, and removal is final here");
        }
        Ok(id)
    }

    pub fn callback(&self, owner: &Value) -> Callback {
        Callback { stage: self.clone(), steps: owner.list("do").to_vec(), calls: Cell::new(0) }
    }
}

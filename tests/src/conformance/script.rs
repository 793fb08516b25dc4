//! The schema `script`.

use super::compare::tolerance;
use super::differences::Differences;
use super::json::{Fields, array, floats};
use super::stage::{Probe, Stage};
use super::{actions, probes};
use proscenium::prelude::*;
use serde_json::{Value, json};

pub(super) fn run(case: &Value, differences: &Differences) -> Result<()> {
    let ((mut d, stage), tolerance) = (Stage::open(case, differences)?, tolerance(case));
    let compare = |what: String, recorded: &[Value]| {
        differences.check(&what, &stage.take_log().into(), &differences.comparable(recorded), tolerance);
    };
    for (number, step) in array(case, "steps")?.iter().enumerate() {
        if step["op"] != "frames" {
            stage.perform(&mut d, step)?;
            compare(format!("step {number}"), if step["log"].is_null() { &[] } else { array(step, "log")? });
            continue;
        }
        for (frame, dt) in floats(step, "dts")?.into_iter().enumerate() {
            stage.step(&mut d, dt)?;
            step.list("after_each").iter().try_for_each(|after| stage.perform(&mut d, after))?;
            let log = step["logs"][frame].as_array().ok_or_else(|| format!("`logs` lacks frame {frame}"))?;
            compare(format!("step {number}, frame {frame}"), log);
        }
    }
    Ok(())
}

impl Stage {
    pub(super) fn perform(&self, d: &mut Director, step: &Value) -> Result<()> {
        let op = step.text("op")?;
        match op {
            "node" | "scene" => self.create(d, step)?,
            "run_with_scene" | "replace_scene" => d.replace_built_scene(self.node(d, step.text("scene")?)?)?,
            "push_scene" => d.push_built_scene(self.node(d, step.text("scene")?)?)?,
            "pop_scene" => d.pop_scene(),
            "pop_to_root_scene" => d.pop_to_root_scene(),
            "pop_to_level" => d.pop_to_level(step.integer("level")?.unsigned_abs() as usize),
            "director_pause" => d.pause(),
            "director_resume" => d.resume(),
            "time_scale" => d.set_time_scale(step.number("value")?),
            "perform" => {
                let step = step.clone();
                d.poster().post(move |d| {
                    Self::of(d).map_or(Ok(()), |stage| stage.callback(&step).call(d, json!(["perform", step["label"]])))
                });
            }
            "mark" => self.log(json!(["mark", step["label"]])),
            "probe_scene" => self.log(json!([
                "scene",
                if d.in_transition() { Some("(transition)") } else { d.scene().and_then(|scene| d.name(scene)) }
            ])),
            "probe_state" => {
                self.log(json!(["state", step["node"], probes::state(d, self, self.any_node(step.text("node")?)?)]))
            }
            "probe_running" => {
                self.log(json!(["running", step["node"], d.is_running(self.any_node(step.text("node")?)?)]))
            }
            "probe_color" => self.log(probes::color(d, self, step.text("node")?)?),
            "release" => _ = self.records.borrow_mut().guards.get_mut(step.text("node")?).and_then(Vec::pop),
            _ if step["node"].is_string() && !op.contains("listen") => self.perform_on_node(d, op, step)?,
            _ => self.perform_event_step(d, op, step)?,
        }
        if step["transition"].is_object() {
            d.transition(transition(&step["transition"])?);
        }
        Ok(())
    }

    fn create(&self, d: &mut Director, step: &Value) -> Result<()> {
        let name = step.text("id")?.to_owned();
        let size = if step["op"] == "scene" { d.screen().size() } else { Vec2::ZERO };
        let id = d
            .create(Node::group().anchor(Vec2::ZERO).size(size).name(name.clone()).with(Probe(name.clone())))
            .untyped();
        self.records.borrow_mut().nodes.insert(name, id);
        probes::set(d, self, id, &step["props"])?;
        if step["parent"].is_string() {
            d[id].z = step.integer("z").unwrap_or(0);
            self.attach(d, id, step)?;
        }
        Ok(())
    }

    fn attach(&self, d: &mut Director, id: Id, step: &Value) -> Result<()> {
        let parent = self.node(d, step.text("parent")?)?;
        d.translate(id, probes::corner(d, Some(parent)));
        d.attach(parent, id)
    }

    fn perform_on_node(&self, d: &mut Director, op: &str, step: &Value) -> Result<()> {
        let name = step.text("node")?.to_owned();
        let (id, tag, callback) = (self.node(d, &name)?, step["tag"].to_string(), self.callback(step));
        match op {
            "add_child" => {
                step.integer("z").into_iter().for_each(|z| d.reorder(id, z));
                self.attach(d, id, step)?;
            }
            "remove" if step["cleanup"] == false => {
                d.translate(id, -probes::corner(d, d.parent(id)));
                d.detach(id);
            }
            "remove" => {
                self.records.borrow_mut().last_seen.extend(d.get(id).map(|node| (id, node.clone())));
                d.remove(id);
            }
            "remove_children" if step["cleanup"] == false => {
                let children: Vec<String> =
                    d.children(id).filter_map(|child| d.name(child)).map(String::from).collect();
                children
                    .into_iter()
                    .try_for_each(|child| self.perform(d, &json!({"op": "remove", "node": child, "cleanup": false})))?;
            }
            "remove_children" => d.remove_children(id),
            "reorder" => d.reorder(id, step.integer("z")?),
            "set" => probes::set(d, self, id, &step["props"])?,
            "retain" => self.records.borrow_mut().guards.entry(name).or_default().push(d.retain(id)),
            "schedule_update" => {
                let token = d.schedule_update(id, move |_, d, dt| callback.call(d, json!(["update", name, dt])));
                d.set_priority(token, step.integer("priority").unwrap_or(0));
            }
            "schedule" | "schedule_once" => {
                let (key, delay) = (step.text("key")?.to_owned(), step.number("delay").unwrap_or(0.0));
                let timer = match (step.number("interval"), step.integer("repeat")) {
                    _ if op == "schedule_once" => Timer::once(delay),
                    (interval, Ok(extra @ 0..)) => Timer::every(interval?).after(delay).times(extra.unsigned_abs() + 1),
                    (interval, _) => Timer::every(interval?).after(delay),
                };
                let label = step.get("label").unwrap_or(&step["key"]).clone();
                d.schedule(id, timer.key(key), move |_, d| callback.call(d, json!(["timer", name, label, d.dt()])));
            }
            "unschedule_update" => d.cancel_all(id, TokenKind::Update),
            "unschedule" => d.unschedule(id, step.text("key")?),
            "unschedule_all" => d.unschedule_all(id),
            "is_scheduled" => {
                self.log(json!(["is_scheduled", name, step["key"], d.is_scheduled(id, step.text("key")?)]))
            }
            "pause" | "resume" => d.set_node_paused(id, op == "pause"),
            "run_action" => _ = d.run_tagged(id, tag, actions::build(d, self, &step["action"])?),
            "stop_action" => d.tagged(id, &tag).into_iter().for_each(|action| d.cancel(action)),
            "stop_actions_by_tag" => d.stop_tagged(id, &tag),
            "stop_all_actions" => d.stop_actions(id),
            "set_speed" => d.set_speed(d.tagged(id, &tag).ok_or("no action has that tag")?, step.number("speed")?),
            "probe_transform" => self.log(json!(["transform", name, probes::transform(d, id, step.pair("point")?)])),
            _ => return Err(format!("unknown op `{op}`").into()),
        }
        Ok(())
    }
}

fn transition(recorded: &Value) -> Result<Transition> {
    let (kind, duration) = (recorded.text("type")?, recorded.number("duration")?);
    let sides = [('L', Side::Left), ('R', Side::Right), ('T', Side::Top), ('B', Side::Bottom)];
    let side = sides.into_iter().find(|side| kind.ends_with(side.0)).map(|side| side.1);
    Ok(match (kind, side) {
        ("Fade", _) => Transition::fade(duration, Color::BLACK),
        ("CrossFade", _) => Transition::cross_fade(duration),
        (_, Some(side)) if kind.starts_with("MoveIn") => Transition::move_in(duration, side),
        (_, Some(side)) if kind.starts_with("SlideIn") => Transition::slide(duration, side),
        _ if kind.contains("Zoom") || kind == "ShrinkGrow" => Transition::zoom(duration),
        _ => return Err(format!("unknown transition `{kind}`").into()),
    })
}

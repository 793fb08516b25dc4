//! The steps of a script that listen to events and send them.

use super::json::Fields;
use super::stage::Stage;
use proscenium::prelude::*;
use serde_json::{Value, json};

/// A custom event, by its name.
struct Custom(Value);

const PHASES: [(Phase, &str); 4] =
    [(Phase::Down, "began"), (Phase::Move, "moved"), (Phase::Up, "ended"), (Phase::Cancel, "cancelled")];

fn describe(pointer: &Pointer) -> (Option<&'static str>, Option<u64>) {
    let finger = if let PointerId::Touch(finger) = pointer.id { Some(finger) } else { None };
    (PHASES.iter().find(|phase| phase.0 == pointer.phase).map(|phase| phase.1), finger)
}

impl Stage {
    /// Performs a step, if it is one of these.
    pub(super) fn perform_event_step(&self, d: &mut Director, op: &str, step: &Value) -> Result<()> {
        let listener = || {
            let name = step.text("id")?;
            self.records
                .borrow()
                .listeners
                .get(name)
                .map(|listener| listener.0)
                .ok_or_else(|| Error::from(format!("no listener is called `{name}`")))
        };
        match op {
            "listen" => self.listen(d, step)?,
            "unlisten" => d.cancel(listener()?),
            "enable_listener" => d.set_listener_enabled(listener()?, step["value"] == true),
            "set_priority" => d.set_priority(listener()?, step.integer("priority")?),
            "enable_dispatcher" => d.set_events_enabled(step["value"] == true),
            "stop_propagation" => d.stop_propagation(),
            "unlisten_event" => self
                .records
                .borrow()
                .listeners
                .values()
                .filter(|listener| listener.1 == step["event"])
                .for_each(|listener| d.cancel(listener.0)),
            "unlisten_node" | "pause_listeners" | "resume_listeners" => {
                let mut nodes = vec![self.node(d, step.text("node")?)?];
                while let Some(node) = nodes.pop() {
                    match op {
                        "unlisten_node" => d.cancel_all(node, TokenKind::Listener),
                        _ => d.set_listeners_paused(node, op == "pause_listeners"),
                    }
                    nodes.extend(d.children(node).filter(|_| step["recursive"] == true));
                }
            }
            "dispatch" => d.emit(Custom(step["event"].clone())),
            "key" => [InputEvent::KeyDown, InputEvent::KeyUp].into_iter().for_each(|event| d.feed(event(Key::A))),
            "touch" => {
                let (phase, _) = PHASES.into_iter().find(|phase| step["phase"] == phase.1).ok_or("unknown phase")?;
                for touch in step.list("touches") {
                    let (finger, x, y): (u64, f32, f32) = serde_json::from_value(touch.clone()).map_err(Error::game)?;
                    d.feed(InputEvent::Touch(finger, phase, vec2(x, y)));
                }
            }
            _ => return Err(format!("unknown op `{op}`").into()),
        }
        d.poll_input();
        Ok(())
    }

    fn listen(&self, d: &mut Director, step: &Value) -> Result<()> {
        let owner = step["node"].as_str().map_or(Ok(d.notification_node()), |name| self.node(d, name))?;
        let (callback, id, event) = (self.callback(step), step["id"].clone(), step["event"].clone());
        let token = match step.text("kind")? {
            "custom" => {
                d.listen(
                    owner,
                    move |_, d, Custom(name)| {
                        if *name == event { callback.call(d, json!(["custom", id, name])) } else { Ok(()) }
                    },
                )
            }
            "key" => d.listen(owner, move |_, d, _: &KeyDown| callback.call(d, json!(["key", id]))),
            "touch" => {
                let (answer, keep) =
                    (step["claim"].clone(), if step["swallow"] == true { Claim::Swallow } else { Claim::Share });
                d.listen(owner, move |_, d, pointer: &Pointer| {
                    let (phase, finger) = describe(pointer);
                    if pointer.phase != Phase::Down {
                        return callback.call(d, json!(["touch", id, phase, finger]));
                    }
                    let inside =
                        || d.to_local(owner, pointer.world).is_some_and(|local| d[owner].rect().contains(local));
                    let claims = answer.as_bool().unwrap_or_else(inside);
                    d.claim(if claims { keep } else { Claim::Ignore });
                    callback.call(d, json!(["touch", id, phase, finger, claims]))
                })
            }
            "touch_all" => d.listen(owner, move |_, d, all: &Pointers| {
                let (phases, fingers): (Vec<_>, Vec<_>) = all.pointers.iter().map(describe).unzip();
                callback.call(d, json!(["touches", id, phases.first(), fingers]))
            }),
            kind => return Err(format!("unknown kind of listener `{kind}`").into()),
        };
        d.set_priority(token, step.integer("priority").unwrap_or(0));
        self.records.borrow_mut().listeners.insert(step.text("id")?.into(), (token, step["event"].clone()));
        Ok(())
    }
}

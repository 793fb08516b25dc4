//! Nodes in words, for tests and the inspector.

use super::Director;
use crate::base::short_type_name;
use crate::tree::Id;
use crate::visual::Label;

impl Director {
    /// What a node is, what it is called, and what it says: `Enemy Sprite #boss`, or `Label "Ready"`.
    pub(crate) fn caption(&self, id: Id) -> String {
        match self.content::<Label>(id.typed()).filter(|_| self.tree.live(id).is_some()) {
            Some(label) => format!("{} {:?}", self.kind_and_name(id), label.text()),
            None => self.kind_and_name(id),
        }
    }

    /// The same without what it says.
    pub(super) fn kind_and_name(&self, id: Id) -> String {
        let Some(index) = self.tree.live(id) else { return "(removed)".into() };
        let mut words: Vec<String> =
            self.tree.type_names(index).filter(|&name| name != "()").map(|name| short_type_name(name).into()).collect();
        if words.is_empty() {
            words.push("Node".into());
        }
        if let Some(name) = self.name(id) {
            words.push(format!("#{name}"));
        }
        words.join(" ")
    }

    /// A line for each update, timer, action, animation, task and listener of a node.
    #[cfg(feature = "ui")]
    pub(crate) fn duties(&self, id: Id) -> Vec<String> {
        use super::TokenKind;
        let Some(node) = self.tree.live(id) else { return Vec::new() };
        let updates = [TokenKind::FixedUpdate, TokenKind::Update, TokenKind::LateUpdate];
        let updates =
            updates.into_iter().filter(|&kind| !self.tickets(node, kind).is_empty()).map(|kind| format!("{kind:?}"));
        let timers = self.timers.running.values_of(node).map(|(_, running)| running.describe());
        let actions = self.actions.running.values_of(node).map(|(ticket, action)| {
            format!(
                "Action {}{:.1} s in",
                action.tag.as_ref().map_or(String::new(), |tag| format!("{tag:?} ")),
                self.actions.elapsed(ticket)
            )
        });
        let animations = self
            .playing_layers(id)
            .map(|(_, playing)| format!("Animation {:?} {:.1} s in", playing.name, playing.time));
        let tasks = self.tasks.running.of(node).iter().map(|&task| self.tasks.describe(task, self.now()));
        let listeners = self.listeners.all.values_of(node).filter(|(_, listener)| listener.wait.is_none());
        let listeners = listeners.map(|(_, listener)| format!("Listens to {}", short_type_name(listener.name)));
        updates.chain(timers).chain(actions).chain(animations).chain(tasks).chain(listeners).collect()
    }
}

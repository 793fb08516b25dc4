//! Nodes in words, for tests and the inspector.

use super::Director;
use crate::tree::Id;
use crate::visual::Label;

/// A type's name without its modules.
fn short(name: &str) -> &str {
    name.split('<').next().and_then(|name| name.rsplit("::").next()).unwrap_or(name)
}

impl Director {
    /// What a node is, what it is called, and what it says: `Enemy Sprite #boss`, or `Label "Ready"`.
    pub(crate) fn caption(&self, id: Id) -> String {
        let Some(index) = self.tree.live(id) else { return "(removed)".into() };
        let mut words: Vec<String> =
            self.tree.type_names(index).filter(|&name| name != "()").map(|name| short(name).into()).collect();
        words.extend(words.is_empty().then(|| "Node".into()));
        words.extend(self.name(id).map(|name| format!("#{name}")));
        words.extend(self.content::<Label>(id.typed()).map(|label| format!("{:?}", label.text())));
        words.join(" ")
    }

    /// A line for each update, timer, action and listener of a node.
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
        let listeners =
            self.listeners.all.values_of(node).map(|(_, listener)| format!("Listens to {}", short(listener.name)));
        updates.chain(timers).chain(actions).chain(listeners).collect()
    }
}

//! The game in AccessKit's terms.

use crate::access::{self, Item};
use crate::compose::Screen;
use crate::director::Director;
use crate::ui::{Role, Value};
use accesskit::{Action, Live, Node, NodeId, Role as Kind, TreeId, TreeInfo, TreeUpdate};
use glam::Affine2;

/// The ids below 2^32 belong to no node of the game's. Lines of text count up from the window's.
const WINDOW: NodeId = NodeId(0);
const FIRST_SPEECH: u64 = 1 << 31;

/// The latest announcements. Each is a new node, so that the same words twice are said twice.
#[derive(Default)]
pub(super) struct Speech {
    texts: Vec<String>,
    /// How many came before them.
    before: u64,
}

impl Speech {
    pub fn add(&mut self, texts: Vec<String>) {
        if !texts.is_empty() {
            self.before += self.texts.len() as u64;
            self.texts = texts;
        }
    }
}

pub(super) fn tree(d: &Director, speech: &Speech) -> TreeUpdate {
    let screen = Screen { pixels: d.output.replay_window.unwrap_or(d.output.screen.pixels), ..d.output.screen };
    let mut window = Node::new(Kind::Window);
    window.set_label(d.window.title.as_str());
    #[cfg(feature = "languages")]
    if !d.language().is_empty() {
        window.set_language(d.language());
    }
    let mut nodes: Vec<(NodeId, Node)> = Vec::new();
    let mut lines = Vec::new();
    let mut focus = WINDOW;
    for item in access::survey(d) {
        let id = NodeId(access::key(item.id));
        item.parent.map_or(&mut window, |parent| &mut nodes[parent].1).push_child(id);
        if d.focused() == Some(item.id) {
            focus = id;
        }
        let mut node = describe(&item, screen.to_pixels());
        if let (Role::TextField | Role::TextArea, Value::Text(text)) = (item.role, &item.value) {
            add_lines(&mut node, text, &mut lines);
        }
        nodes.push((id, node));
    }
    for (number, text) in (speech.before..).zip(&speech.texts) {
        let (id, mut node) = (NodeId(FIRST_SPEECH + number % FIRST_SPEECH), Node::new(Kind::Label));
        node.set_value(text.as_str());
        node.set_live(Live::Polite);
        window.push_child(id);
        nodes.push((id, node));
    }
    nodes.append(&mut lines);
    nodes.push((WINDOW, window));
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
}

fn kind(role: Role) -> Kind {
    match role {
        Role::Group => Kind::Group,
        Role::Text => Kind::Label,
        Role::Image => Kind::Image,
        Role::Button => Kind::Button,
        Role::Toggle => Kind::CheckBox,
        Role::Slider => Kind::Slider,
        Role::ProgressBar => Kind::ProgressIndicator,
        Role::TextField => Kind::TextInput,
        Role::TextArea => Kind::MultilineTextInput,
        Role::List => Kind::List,
        Role::ListItem => Kind::ListItem,
        Role::ScrollView => Kind::ScrollView,
        Role::Dialog => Kind::Dialog,
        Role::TabList => Kind::TabList,
        Role::Tab => Kind::Tab,
        Role::DropDown => Kind::ComboBox,
        Role::Tooltip => Kind::Tooltip,
    }
}

fn describe(item: &Item, to_pixels: Affine2) -> Node {
    let mut node = Node::new(kind(item.role));
    if item.role == Role::Text {
        node.set_value(item.name.as_str());
    } else if !item.name.is_empty() {
        node.set_label(item.name.as_str());
    }
    let bounds = item.bounds.transformed(to_pixels);
    if bounds.min.is_finite() && bounds.max.is_finite() {
        let (min, max) = (bounds.min.round(), bounds.max.round());
        node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
    }
    if !item.enabled {
        node.set_disabled();
    }
    if item.modal {
        node.set_modal();
    }
    if item.focusable {
        node.add_action(Action::Focus);
    }
    if item.pressable {
        node.add_action(Action::Click);
    }
    node.add_action(Action::ScrollIntoView);
    describe_value(item, &mut node);
    node
}

fn describe_value(item: &Item, node: &mut Node) {
    match (&item.value, item.role) {
        (Value::None, _) => {}
        (&Value::On(on), Role::Tab | Role::ListItem) => node.set_selected(on),
        (&Value::On(on), _) => node.set_toggled(on.into()),
        (&Value::Number { value, min, max, step }, _) => {
            node.set_numeric_value(widen(value));
            node.set_min_numeric_value(widen(min));
            node.set_max_numeric_value(widen(max));
            if step != 0.0 {
                node.set_numeric_value_step(widen(step));
                for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                    node.add_action(action);
                }
            }
        }
        (Value::Text(text), Role::TextField | Role::TextArea) => {
            node.set_value(text.as_str());
            node.add_action(Action::SetValue);
        }
        // AT-SPI has no value that is text, but for what can be edited.
        (Value::Text(text), _) if cfg!(target_os = "linux") => node.set_description(text.as_str()),
        (Value::Text(text), _) => node.set_value(text.as_str()),
    }
}

/// Widened as it is, 0.7 would be read out as 0.699999988079071.
fn widen(number: f32) -> f64 {
    number.to_string().parse().ok().filter(|number: &f64| number.is_finite()).unwrap_or(0.0)
}

/// A reader goes through a text by its runs, of which there is one for each line.
fn add_lines(field: &mut Node, text: &str, lines: &mut Vec<(NodeId, Node)>) {
    let last = (text.is_empty() || text.ends_with('\n')).then_some("");
    for line in text.split_inclusive('\n').chain(last) {
        let (id, mut run) = (NodeId(WINDOW.0 + 1 + lines.len() as u64), Node::new(Kind::TextRun));
        run.set_value(line);
        run.set_character_lengths(line.chars().map(|letter| letter.len_utf8() as u8).collect::<Vec<u8>>());
        field.push_child(id);
        lines.push((id, run));
    }
}

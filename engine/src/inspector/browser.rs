//! The selected node's children, a page at a time.

use super::{Inspector, caption, game};
use crate::director::Director;
use crate::tree::Id;
use crate::ui::{Button, Panel};
use crate::visual::Label;

const ROWS: usize = 6;

pub(super) struct Browser {
    pub page: usize,
    title: Id<Label>,
    range: Id<Label>,
    /// Each button, and the node that it stands for.
    rows: [(Id<Button>, Option<Id>); ROWS],
}

fn shortened(text: &str) -> String {
    let fits = text.char_indices().nth(34).map(|(end, _)| &text[..end]);
    fits.map_or(text.into(), |start| format!("{start}…"))
}

impl Browser {
    pub fn new(d: &mut Director, me: Id<Inspector>, panel: Id<Panel>, unit: f32) -> Self {
        let heading = d.add(panel, Panel::row());
        let up = d.add(heading, Button::new("Up").unfocusable().name("inspector up"));
        let title = d.add(heading, caption("", unit).color(super::HIGHLIGHT).name("inspector title"));
        d.on_click(up, me, |this, d| {
            // Above a top lies the next one: each scene on the stack, and the notification node.
            let tops = || game(d).tops();
            let next_top = || tops().skip_while(|&top| top != this.selected).nth(1).or(tops().next());
            if let Some(above) = game(d).parent(this.selected).or_else(next_top) {
                this.select(d, above);
            }
        });
        let rows = std::array::from_fn(|row| {
            let button = d.add(panel, Button::new("").unfocusable().name(format!("inspector row {row}")));
            d.on_click(button, me, move |this, d| {
                if let Some(node) = this.browser.rows[row].1 {
                    this.select(d, node);
                }
            });
            (button, None)
        });
        let pager = d.add(panel, Panel::row());
        for (text, pages) in [("<<", -100), ("<", -1), (">", 1), (">>", 100)] {
            let button = d.add(pager, Button::new(text).unfocusable().name(format!("inspector {text}")));
            d.on_click(button, me, move |this, d| {
                this.browser.page = this.browser.page.saturating_add_signed(pages);
                this.refresh(d);
            });
        }
        Self { page: 0, title, rows, range: d.add(pager, caption("", unit).name("inspector range")) }
    }

    pub fn show(&mut self, d: &mut Director, selected: Id) {
        let count = game(d).children(selected).len();
        self.page = self.page.min(count.saturating_sub(1) / ROWS);
        let first = self.page * ROWS;
        let shown: Vec<Id> = game(d).children(selected).skip(first).take(ROWS).collect();
        d.set_text(self.title, shortened(&game(d).caption(selected)));
        d.set_text(self.range, format_args!("{}–{} of {count}", (first + 1).min(count), first + shown.len()));
        for (row, (button, node)) in self.rows.iter_mut().enumerate() {
            *node = shown.get(row).copied();
            let text = node.map_or(String::new(), |node| match game(d).children(node).len() {
                0 => game(d).caption(node),
                children => format!("{} ({children})", game(d).caption(node)),
            });
            if let Some(button) = d.content_mut(*button) {
                button.set_text(shortened(&text));
            }
            d[*button].opacity = f32::from(node.is_some());
        }
    }
}

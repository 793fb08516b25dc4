//! The first scene: the levels, the leaderboard and the settings, each on a tab.

use super::battle::Battle;
use super::profile::Profile;
use super::{add_text, settings};
use proscenium::prelude::*;

const PAGES: u32 = 3;
const LEVELS_A_PAGE: u32 = 6;
const PLAYERS: usize = 100_000;

pub struct Menu;
impl Behavior for Menu {}

impl Menu {
    pub fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let screen = d.add(me, Panel::new().pin([0.5, 0.5]).cover([1.0, 1.0]));
        d.add(screen, Label::new("").phrase("title").font_size(32.0).text_color(Color::hex(0xffe27a)));
        let tabs = d.add(screen, Tabs::new().grow(1.0));
        let [levels, scores, options] =
            ["levels", "scores", "settings"].map(|title| d.add(tabs, TabPage::new("").phrase(title)).untyped());
        add_levels(d, levels);
        add_leaderboard(d, scores);
        settings::add(d, options);
        Ok(Self)
    }
}

fn add_levels(d: &mut Director, tab: Id) {
    let next = (d.global::<Profile>().beaten + 1).min(PAGES * LEVELS_A_PAGE);
    let pages = d.add(tab, ScrollView::horizontal().paged().bar(false).grow(1.0).name("pages"));
    for page in 0..PAGES {
        let grid = d.add(pages, Panel::grid(2).padding(12.0));
        for number in page * LEVELS_A_PAGE + 1..=(page + 1) * LEVELS_A_PAGE {
            let button = Button::new("").phrase(Phrase::new("level").with("number", number));
            let button = d.add(grid, button.size([0.0, 110.0]).grow(1.0));
            d.set_enabled(button, number <= next);
            if number == next {
                d.focus(button);
            }
            d.on_click(button, button, move |_, d| {
                d.transition(Transition::fade(0.4, Color::BLACK));
                d.replace_scene(|d, me| Battle::new(d, me, number)).map(drop)
            });
        }
    }
    let phrase = |page: usize| Phrase::new("page").with("number", page + 1).with("count", PAGES);
    let caption = add_text(d, tab, phrase(0));
    d.listen_to(pages, tab, move |_, d, turned: &PageTurned| d.set_phrase(caption, phrase(turned.page)));
}

/// The rivals are made up from their ranks. Each has a thousandth of a win more than the next.
fn add_leaderboard(d: &mut Director, tab: Id) {
    let wins = d.global::<Profile>().wins as usize;
    let mine = (PLAYERS - 1).saturating_sub(wins * 1000);
    let list = VirtualList::new(PLAYERS, 30.0, move |d, row, rank| {
        let name = if rank == mine { Profile::shown_name(d) } else { format!("#{:05X}", rank * 40_503 % 0xf_ffff) };
        let color = if rank == mine { Color::YELLOW } else { Color::WHITE };
        d.add(row, Label::new(format!("{}. {name}", rank + 1)).font_size(16.0).text_color(color));
        d.add(row, Panel::spacer());
        add_text(d, row, Phrase::new("wins").with("count", (PLAYERS - 1 - rank) / 1000));
    });
    let list = d.add(tab, list.focusable().grow(1.0).name("leaderboard"));
    let find = d.add(tab, Button::new("").phrase("find-me"));
    d.on_click(find, tab, move |_, d| {
        if let Some(list) = d.content_mut(list) {
            list.refresh();
            list.show_row(mine);
        }
    });
}

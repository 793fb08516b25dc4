//! A panel for looking into a running game and changing it. It has no nodes while it is closed.

#[cfg(travel)]
mod apart;
mod browser;
mod properties;
mod subject;
#[cfg(travel)]
mod timeline;

#[cfg(travel)]
pub(crate) use apart::Apart;

use crate::base::{Color, Result};
use crate::director::edits::TIME_SCALE;
use crate::director::{Behavior, Director};
use crate::event::types::{AfterUpdate, KeyDown, Pointer, Resized};
use crate::input::{Key, Phase};
use crate::scheduler::Timer;
use crate::tree::{Id, Node};
use crate::ui::{Button, Panel, Slid, Slider, Theme, Toggle, Toggled};
use crate::visual::{Label, NodeBuilder};
use browser::Browser;
use properties::PropertyEditor;
use subject::{game, game_mut};

const HIGHLIGHT: Color = Color::hex(0xff4fd8);
/// The panel's size, in units of the default theme.
const SIZE: glam::Vec2 = glam::Vec2::new(440.0, 1010.0);

pub(crate) fn install(d: &mut Director) {
    let listener = d.listen(d.notification_node(), |_, d, key: &KeyDown| {
        match (key.code, d.all::<Inspector>().pop()) {
            (Key::F4, Some(open)) => d.remove(open),
            (Key::F4, None) => open(d, game(d).scene())?,
            _ => {}
        }
        Ok(())
    });
    // It comes before the UI, which holds keys back while a field has the focus.
    d.set_priority(listener, i32::MIN);
}

fn open(d: &mut Director, selected: Option<Id>) -> Result<()> {
    let top = d.notification_node();
    // It fills the screen's height, up to where its text has an ordinary size.
    let pixels = d.output.screen.area().size().y;
    let unit = d.screen().size().y * (1.0 / SIZE.y).min(0.75 * (pixels / 1080.0).max(1.0) / pixels);
    let theme = Theme { height: 32.0, gap: 6.0, padding: 10.0, font_size: 20.0, ..Theme::default() }.scaled(unit);
    let root = Node::group().z(i32::MAX).name("inspector");
    d.spawn(top, root, |d, me| {
        d.set_theme_of(me, theme);
        Ok(Inspector::new(d, me, selected.unwrap_or(game(d).notification_node()), unit))
    })?;
    Ok(())
}

fn caption(text: &str, unit: f32) -> NodeBuilder<Label> {
    Label::new(text).font_size(20.0 * unit).color(Color::hex(0xb8c2d4))
}

fn edit(d: &mut Director, id: Id, property: &str, value: f32) {
    if !subject::is_seeking(d) {
        game_mut(d).edit(id, property, value);
    }
}

struct Inspector {
    me: Id<Self>,
    selected: Id,
    #[cfg_attr(not(travel), allow(dead_code, reason = "only an inspector that stands apart asks what it covers"))]
    panel: Id<Panel>,
    #[cfg(travel)]
    timeline: Option<timeline::Timeline>,
    browser: Browser,
    properties: PropertyEditor,
    paused: Id<Toggle>,
    speed: Id<Slider>,
    speed_label: Id<Label>,
    picking: Id<Toggle>,
    /// It lies over the game while a node is being picked.
    catcher: Id,
    stepping: bool,
}

impl Behavior for Inspector {}

impl Inspector {
    fn new(d: &mut Director, me: Id<Self>, selected: Id, unit: f32) -> Self {
        let catcher = d.add(me, Node::group().at(d.screen().center()).size(d.screen().size()).hidden());
        let panel = d.add(me, Panel::new().size([SIZE.x * unit, 0.0]).pin([1.0, 1.0]).align(crate::Align::Left));
        let [clock, pace] = [(); 2].map(|()| d.add(panel, Panel::row()));
        let paused = d.add(clock, Toggle::new("Pause", false).unfocusable().name("inspector pause"));
        let step = d.add(clock, Button::new("Step").unfocusable().grow(1.0).name("inspector step"));
        let picking = d.add(clock, Toggle::new("Pick", false).unfocusable().name("inspector pick"));
        let speed_label = d.add(pace, caption("", unit));
        let speed = d.add(pace, Slider::new(0.0..=3.0, 1.0).step(0.05).unfocusable().grow(1.0).name("inspector speed"));
        let browser = Browser::new(d, me, panel, unit);
        let properties = PropertyEditor::new(d, me, panel, unit);

        d.listen_to(paused, me, |_, d, toggled: &Toggled| subject::set_paused(d, toggled.on));
        d.listen_to(picking, me, move |_, d, toggled: &Toggled| d[catcher].visible = toggled.on);
        d.listen_to(speed, me, |_, d, slid: &Slid| {
            let top = game(d).notification_node();
            edit(d, top, TIME_SCALE, slid.value);
        });
        d.listen_to(catcher, me, Self::pick);
        d.on_click(step, me, |this, d| this.stepping = subject::step(d));
        d.listen(me, |this, d, _: &AfterUpdate| {
            if std::mem::take(&mut this.stepping) {
                d.pause()
            }
        });
        d.listen(me, |this, d, _: &Resized| {
            d.remove(this.me);
            open(d, Some(this.selected))
        });
        d.schedule_late_update(me, |this, d, _| {
            this.outline(d);
            #[cfg(travel)]
            if let Some(timeline) = &this.timeline {
                timeline.show(d);
            }
        });
        d.schedule(me, Timer::every(0.1).once_a_frame(), Self::refresh);
        d.send(me, Self::refresh);
        Self {
            me,
            selected,
            panel,
            #[cfg(travel)]
            timeline: timeline::Timeline::new(d, me, d.screen().max.x - SIZE.x * unit, unit),
            browser,
            properties,
            paused,
            speed,
            speed_label,
            picking,
            catcher,
            stepping: false,
        }
    }

    /// Whether a pointer at this point of its screen is for it, and not for the game.
    #[cfg(travel)]
    fn covers(&self, d: &Director, point: glam::Vec2) -> bool {
        let timeline = self.timeline.as_ref().map(|timeline| timeline.panel.untyped());
        [self.panel.untyped(), self.catcher].into_iter().chain(timeline).any(|part| d.hit_test(part, point))
    }

    fn select(&mut self, d: &mut Director, node: Id) {
        self.selected = node;
        self.browser.page = 0;
        self.properties.let_go(d);
        self.refresh(d);
    }

    fn pick(&mut self, d: &mut Director, pointer: &Pointer) {
        if pointer.phase == Phase::Up {
            d[self.catcher].visible = false;
            if let Some(toggle) = d.content_mut(self.picking) {
                toggle.on = false;
            }
            let point = subject::from_game(d).inverse().transform_point2(pointer.position);
            let order = game_mut(d).draw_order();
            let shares_tree = std::ptr::eq(game(d), d);
            let is_own = |id: Id| shares_tree && d.tree.lineage(id.index()).any(|above| above == self.me.index());
            let front = order.into_iter().rfind(|&id| game(d).hit_test(id, point) && !is_own(id));
            if let Some(node) = front {
                self.select(d, node);
            }
        }
    }

    fn refresh(&mut self, d: &mut Director) {
        if subject::is_seeking(d) {
            return;
        }
        if game(d).get(self.selected).is_none() {
            self.selected = game(d).scene().unwrap_or(game(d).notification_node());
            self.browser.page = 0;
            self.properties.let_go(d);
        }
        let (paused, scale) = (subject::is_paused(d), game(d).time_scale());
        if let Some(toggle) = d.content_mut(self.paused) {
            toggle.on = paused;
        }
        if let Some(slider) = d.content_mut(self.speed) {
            slider.value = scale;
        }
        d.set_text(self.speed_label, format_args!("Time ×{scale:.2}"));
        self.browser.show(d, self.selected);
        self.properties.show(d, self.selected);
    }

    fn outline(&self, d: &mut Director) {
        let Some(to_game) = game(d).node_to_screen(self.selected).filter(|_| !subject::is_seeking(d)) else { return };
        let to_screen = subject::from_game(d) * to_game;
        let corners =
            game(d)[self.selected].rect().corners().map(|corner| d.screen_to_world(to_screen.transform_point2(corner)));
        for side in 0..4 {
            d.debug_line(corners[side], corners[(side + 1) % 4], HIGHLIGHT);
        }
        d.debug_circle(d.screen_to_world(to_screen.translation), d.screen().size().y / 150.0, HIGHLIGHT);
    }
}

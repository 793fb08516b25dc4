//! Volume, fullscreen, quality and keys.

use super::art::{Art, GOLD};
use super::controls::{self, CONTROLS};
use super::layout;
use super::menus::{confirm, curtain};
use super::preferences::Preferences;
use proscenium::prelude::*;

const QUALITIES: [Quality; 4] = [Quality::Auto, Quality::Low, Quality::Medium, Quality::High];

pub fn open(d: &mut Director) -> Result<()> {
    d.transition(Transition::cross_fade(0.15));
    d.push_scene(Settings::new).map(drop)
}

struct Settings {
    /// What was in force when the menu opened.
    before: Preferences,
    keys: [Id<Button>; 5],
    /// The control that the next key will be bound to.
    waiting: Option<&'static str>,
    /// The frame in which a key was taken. That key must not close the menu too.
    taken_in: Option<u64>,
}

impl Behavior for Settings {
    fn on_exit(&mut self, d: &mut Director) -> Result<()> {
        Preferences::in_force(d).save_changes(d, &self.before);
        Ok(())
    }
}

impl Settings {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        let art: Art = d.load("")?;
        curtain(d, me);
        let panel = d.add(me, Panel::new().pin([0.5, 0.5]).name("settings"));
        layout::shrink_to_fit(d, panel, vec2(280.0, 310.0));
        d.add(panel, art.text("Settings", 3).color(GOLD));
        let row = |d: &mut Director, title: &str| {
            let row = d.add(panel, Panel::row().padding(0.0));
            d.add(row, art.text(format_args!(" {title}"), 1).align(Align::Left).wrap(80.0));
            row
        };
        for (title, bus) in [("Music", Bus::Music), ("Sounds", Bus::Sounds)] {
            let row = row(d, title);
            let slider = Slider::new(0.0..=1.0, d.bus_volume(bus)).step(0.1).size([150.0, 0.0]).name(title);
            let slider = d.add(row, if bus == Bus::Music { slider.focused() } else { slider });
            let sample = d.load::<Sound>("gem.wav")?;
            d.listen_to(slider, me, move |_, d, slid: &Slid| {
                d.set_bus_volume(bus, slid.value);
                d.play(&sample);
            });
        }
        let fullscreen = d.add(panel, Toggle::new("Fullscreen", d.is_fullscreen()).name("Fullscreen"));
        d.listen_to(fullscreen, me, |_, d, toggled: &Toggled| d.set_fullscreen(toggled.on));
        let chosen = QUALITIES.iter().position(|&quality| quality == d.quality()).unwrap_or(0);
        let (line, names) = (row(d, "Quality"), QUALITIES.map(|quality| format!("{quality:?}")));
        let quality = d.add(line, DropDown::new(names, chosen).size([150.0, 0.0]).name("Quality"));
        d.listen_to(quality, me, |_, d, chosen: &Chosen| d.set_quality(QUALITIES[chosen.index]));
        let keys = CONTROLS.map(|control| {
            let row = row(d, control);
            let button = d.add(row, Button::new("").size([150.0, 0.0]).name(control));
            d.on_click(button, me, move |settings, d| {
                settings.waiting = Some(control);
                settings.show_keys(d);
            });
            button
        });
        let last = d.add(panel, Panel::row());
        let [back, reset] = ["Back", "Reset keys"].map(|text| d.add(last, Button::new(text).grow(1.0).name(text)));
        d.on_click(back, me, |_, d| d.pop_scene());
        d.on_click(reset, me, move |_, d| {
            confirm(d, me, "Reset all the keys?", ["Keep them", "Reset"], move |d| {
                *d.bindings_mut() = controls::defaults();
                d.send(me, |settings, d| settings.show_keys(d));
                Ok(())
            });
        });
        // This hears a press before the widgets do.
        let taker = d.listen(me, Self::take_key);
        d.set_priority(taker, -2);
        d.listen(me, |settings, d, control: &ControlDown| {
            if control.name == "back" && settings.taken_in != Some(d.frame_count()) {
                d.pop_scene();
            }
        });
        d.send(me, |settings, d| settings.show_keys(d));
        Ok(Self { before: Preferences::in_force(d), keys, waiting: None, taken_in: None })
    }

    fn take_key(&mut self, d: &mut Director, down: &ButtonDown) {
        let Some(control) = self.waiting.take() else { return };
        let cancels =
            matches!(down.button, AnyButton::Mouse(_)) || (down.button == Key::Escape.into() && control != "pause");
        if !cancels {
            controls::rebind(d.bindings_mut(), control, down.button);
        }
        self.taken_in = Some(d.frame_count());
        self.show_keys(d);
        d.stop_propagation();
    }

    fn show_keys(&self, d: &mut Director) {
        for (control, button) in CONTROLS.into_iter().zip(self.keys) {
            let text = if self.waiting == Some(control) {
                "Press a key".into()
            } else {
                controls::key_names(d.input().bindings(), control).join(" or ")
            };
            if let Some(button) = d.content_mut(button) {
                button.set_text(&text);
            }
        }
    }
}

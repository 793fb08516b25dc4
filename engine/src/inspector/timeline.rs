//! The bar with which a game is rewound.

use super::apart::Lent;
use super::{Inspector, caption};
use crate::director::Director;
use crate::tree::Id;
use crate::ui::{Button, Panel, Slid, Slider};
use crate::visual::Label;

pub(super) struct Timeline {
    pub panel: Id<Panel>,
    slider: Id<Slider>,
    place: Id<Label>,
}

impl Timeline {
    /// One that fills the screen's width up to `right`, if the game can be rewound.
    pub fn new(d: &mut Director, me: Id<Inspector>, right: f32, unit: f32) -> Option<Self> {
        d.get_global::<Lent>().filter(|lent| lent.playhead.can_rewind)?;
        let width = (right - 50.0 * unit).max(260.0 * unit);
        let panel = d.add(me, Panel::new().size([width, 0.0]).pin([0.0, 0.0]));
        let [track, buttons] = [(); 2].map(|()| d.add(panel, Panel::row().size([width - 20.0 * unit, 0.0])));
        let slider = d.add(track, Slider::new(0.0..=1.0, 1.0).unfocusable().grow(1.0).name("inspector timeline"));
        let [back, on, play] =
            ["Back", "Forward", "Play on"].map(|text| d.add(buttons, Button::new(text).unfocusable()));
        let place = d.add(buttons, caption("", unit));

        d.listen_to(slider, me, |_, d, slid: &Slid| {
            let Lent { game, playhead } = d.global_mut();
            playhead.seek((f64::from(slid.value) * game.length() as f64).round() as u64);
        });
        d.on_click(back, me, |_, d| {
            let Lent { game, playhead } = d.global_mut();
            playhead.seek(playhead.aim(game.position(), game.length()).saturating_sub(1));
        });
        d.on_click(on, me, |_, d| _ = super::subject::step(d));
        d.on_click(play, me, |_, d| super::subject::set_paused(d, false));
        Some(Self { panel, slider, place })
    }

    pub fn show(&self, d: &mut Director) {
        let Lent { game, playhead } = d.global();
        let (position, length) = (game.position(), game.length());
        let aim = playhead.aim(position, length);
        if aim == position {
            d.set_text(self.place, format_args!("Frame {position} of {length}"));
        } else {
            let percent = if position < aim { position * 100 / aim } else { 0 };
            d.set_text(self.place, format_args!("Going to frame {aim}: {percent}%"));
        }
        if let Some(slider) = d.content_mut(self.slider) {
            slider.value = aim as f32 / length.max(1) as f32;
        }
    }
}

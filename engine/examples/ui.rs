//! A settings form, for the mouse, the keyboard or a gamepad. It prints what is saved.

use proscenium::prelude::*;

fn main() -> Result<()> {
    App::new("Settings").frame_rate(FrameRate::Display).resolution(Resolution::FixedHeight).run(Form::new)
}

#[derive(Debug, Default)]
struct Form {
    name: String,
    volume: f32,
    subtitles: bool,
    language: &'static str,
}
impl Behavior for Form {}

impl Form {
    fn new(d: &mut Director, me: Id<Self>) -> Result<Self> {
        d.set_background(Color::hex(0x12161f));
        let panel = d.add(me, Panel::new().size([380.0, 0.0]).pin([0.5, 0.5]));
        d.add(panel, Label::new("Settings").font_size(30.0));

        let name = d.add(panel, TextField::new("").hint("Your name").max_length(24));
        d.listen_to(name, me, |form, _, edited: &Edited| form.name = edited.text.clone());

        let row = d.add(panel, Panel::row());
        d.add(row, Label::new("Volume").font_size(18.0));
        let volume = d.add(row, Slider::new(0.0..=10.0, 5.0).step(1.0).grow(1.0));
        let meter = d.add(panel, ProgressBar::new(0.5));
        d.listen_to(volume, me, move |form, d, slid: &Slid| {
            form.volume = slid.value;
            if let Some(meter) = d.content_mut(meter) {
                meter.value = slid.value / 10.0;
            }
        });

        let subtitles = d.add(panel, Toggle::new("Subtitles", false));
        d.listen_to(subtitles, me, |form, _, toggled: &Toggled| form.subtitles = toggled.on);

        let list = d.add(panel, List::new());
        for language in ["English", "Español", "Français", "Deutsch", "Ελληνικά", "Українська"] {
            let button = d.add(list, Button::new(language));
            d.on_click(button, me, move |form, d| {
                form.language = language;
                d.run(button, scale_to(0.06, 0.94).then(scale_to(0.12, 1.0)));
            });
        }

        let save = d.add(panel, Button::new("Save"));
        d.on_click(save, me, move |_, d| {
            let dialog = d.add(me, Dialog::new("Keep these settings?", ["Keep", "Cancel"]));
            d.listen_to(dialog, me, |form, _d, answered: &Answered| {
                if answered.choice == Some(0) {
                    println!("{form:?}");
                    #[cfg(feature = "screen-reader")]
                    _d.speak("Saved");
                }
            });
        });
        Ok(Self { volume: 5.0, language: "English", ..Self::default() })
    }
}

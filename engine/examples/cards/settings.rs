//! The settings tab.

use super::add_text;
use super::profile::Profile;
use proscenium::prelude::*;

/// Each language's tag, and its name for itself.
const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("es", "Español")];

pub fn add(d: &mut Director, tab: Id) {
    let Profile { name, volume, quick, .. } = d.global::<Profile>().clone();

    add_text(d, tab, "language");
    let current = LANGUAGES.iter().position(|(tag, _)| d.language().starts_with(tag)).unwrap_or(0);
    let language = d.add(tab, DropDown::new(LANGUAGES.map(|(_, name)| name), current));
    d.listen_to(language, tab, |_, d, chosen: &Chosen| {
        Profile::change(d, |profile| profile.language = Some(LANGUAGES[chosen.index].0.into()))
    });

    add_text(d, tab, "volume");
    let volume = d.add(tab, Slider::new(0.0..=1.0, volume).step(0.1));
    d.listen_to(volume, tab, |_, d, slid: &Slid| Profile::change(d, |profile| profile.volume = slid.value));

    let quick = d.add(tab, Toggle::new("", quick).phrase("quick"));
    d.keep_translated(quick, move |d| d.set_tooltip(quick, d.tr("quick.tip")));
    d.listen_to(quick, tab, |_, d, toggled: &Toggled| Profile::change(d, |profile| profile.quick = toggled.on));

    add_text(d, tab, "name");
    let name = d.add(tab, TextField::new(name).max_length(16));
    d.listen_to(name, tab, |_, d, edited: &Edited| Profile::change(d, |profile| profile.name.clone_from(&edited.text)));
}

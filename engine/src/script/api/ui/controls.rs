//! Buttons, toggles, sliders, text fields, dialogs, tabs and drop-downs.

use crate::script::api::input::IndexRange;
use crate::script::bind::*;
use crate::{Answered, Chosen, Edited, Slid, Submitted, Toggled};
use crate::{Button, Dialog, DropDown, Hotspot, ProgressBar, Slider, TabPage, Tabs, TextArea, TextField, Toggle};
use crate::{Element, NodeBuilder};
use mlua::Value;

/// What the engine is taken to need for the widget that it makes of a choice.
const CHOICE_BYTES: usize = 4096;

record!(Toggled { on: bool });
record!(Slid { value: f32 });
record!(Edited { text: String });
record!(Submitted { text: String });
record!(Chosen as event { index: Index = Index(event.index) });
record!(Answered as event { choice: Option<Index> = event.choice.map(Index) });

struct Choice(Text);

impl std::fmt::Display for Choice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Typed for Choice {
    const KIND: Kind = Text::KIND;
}

impl FromScript for Choice {
    fn from_script(value: &Value, cx: Cx) -> Fallible<Self> {
        cx.vm.limits.weigh(CHOICE_BYTES)?;
        Text::from_script(value, cx).map(Self)
    }
}

pub(super) fn declare(api: &mut Api) {
    heard!(api, Toggled, Slid, Edited, Submitted, Chosen, Answered);
    buttons(api);
    numbers(api);
    text_boxes(api);
    choosers(api);
}

fn buttons(api: &mut Api) {
    bind!(api, Button {
        fn new(text: Text) -> NodeBuilder<Self>;
    });
    bind!(api, node Button as button {
        fn text() -> &str;
    });
    bind!(api, node mut Button as button {
        fn set_text(text: Text);
    });
    bind!(api, Toggle {
        fn new(text: Text, on: Option<bool>) -> NodeBuilder<Self> = Self::new(text, on.unwrap_or(false));
    });
    fields!(api, node Toggle { on: bool });
    bind!(api, node Toggle as toggle {
        /// The toggle's caption.
        fn text() -> &str = toggle.base().caption();
    });
    bind!(api, node mut Toggle as toggle {
        /// Changes the toggle's caption.
        fn set_text(text: Text) = toggle.base_mut().set_caption(text);
    });
    bind!(api, Hotspot {
        fn new(name: Text) -> NodeBuilder<Self>;
    });
}

fn numbers(api: &mut Api) {
    bind!(api, Slider {
        /// A slider from `min` to `max` that starts at `value`. A key moves it a twentieth of the way.
        fn new(min: f32, max: f32, value: f32) -> NodeBuilder<Self> = Self::new(min..=max, value);
    });
    bind!(api, builder Slider as slider {
        fn step(step: f32);
    });
    fields!(api, node Slider { value: f32 });
    bind!(api, ProgressBar {
        fn new(value: f32) -> NodeBuilder<Self>;
    });
    fields!(api, node ProgressBar { value: f32 });
}

fn text_boxes(api: &mut Api) {
    macro_rules! text_box {
        ($Widget:ident) => {
            bind!(api, $Widget {
                fn new(text: Option<Text>) -> NodeBuilder<Self> = Self::new(text.map(|text| text.0).unwrap_or_default());
            });
            bind!(api, builder $Widget as widget {
                fn hint(hint: Text);
                fn max_length(characters: usize);
            });
            bind!(api, node $Widget as widget {
                fn text() -> &str;
                /// The bytes that are selected, as `string.sub` takes them. With none, `first` is the one after the caret.
                fn selection() -> IndexRange = IndexRange(widget.selection());
            });
            bind!(api, node mut $Widget as widget {
                fn set_text(text: Text);
            });
        };
    }
    text_box!(TextField);
    text_box!(TextArea);
    bind!(api, builder TextArea as area {
        fn rows(rows: usize);
    });
    bind!(api, node TextArea as area {
        fn scroll() -> f32;
    });
}

fn choosers(api: &mut Api) {
    bind!(api, Dialog {
        fn new(question: Text, choices: Vec<Choice>) -> NodeBuilder<Self>;
    });
    bind!(api, Tabs {
        fn new() -> NodeBuilder<Self>;
    });
    bind!(api, TabPage {
        fn new(title: Text) -> NodeBuilder<Self>;
    });
    bind!(api, node Tabs as tabs {
        /// The page that is shown, counting from 1.
        fn selected() -> Index = Index(tabs.selected());
    });
    bind!(api, node mut Tabs as tabs {
        fn select(index: Index) = tabs.select(index.0);
    });
    bind!(api, DropDown {
        /// A drop-down that shows the choice at `selected`, counting from 1, or else the first.
        fn new(choices: Vec<Choice>, selected: Option<Index>) -> NodeBuilder<Self> =
            Self::new(choices, selected.map_or(0, |index| index.0));
    });
    bind!(api, node DropDown as drop_down {
        fn choices() -> Vec<String> = drop_down.choices().to_vec();
        /// The place of the choice that is shown, counting from 1.
        fn selected() -> Index = Index(drop_down.selected());
    });
    bind!(api, node mut DropDown as drop_down {
        fn select(index: Index) = drop_down.select(index.0);
        fn set_choices(choices: Vec<Choice>);
    });
}

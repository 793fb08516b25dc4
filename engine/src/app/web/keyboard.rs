//! The browser's keyboard. A canvas brings up no on-screen keyboard and takes no input method, so while the game takes text
//! an unseen field has the focus, and passes on what it hears.

use super::Heard;
use super::page::{self, call, document, listen, property};
use crate::base::Rect;
use crate::input::{InputEvent, Key, for_all_keys};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlCanvasElement, HtmlInputElement, KeyboardEvent};

/// What the field holds when it is empty. A phone's keyboard sends no key for a backspace, but deletes this.
const FILLER: &str = "\u{200b}";
/// The code of a key that an input method has taken.
const TAKEN: u32 = 229;
/// A smaller font would have an iPhone zoom in on the field.
const STYLE: &str =
    "position: fixed; opacity: 0; pointer-events: none; width: 1px; border: 0; padding: 0; font-size: 16px;";

pub(super) struct Keyboard(Rc<Shared>);

struct Shared {
    field: HtmlInputElement,
    canvas: RefCell<Option<HtmlCanvasElement>>,
    /// Where the game takes text, in pixels.
    area: Cell<Option<Rect>>,
    heard: Heard,
}

impl Keyboard {
    pub fn new(heard: &Heard) -> Option<Self> {
        let field: HtmlInputElement = page::add("input", STYLE)?.unchecked_into();
        for (name, value) in
            [("autocomplete", "off"), ("autocapitalize", "off"), ("spellcheck", "false"), ("tabindex", "-1")]
        {
            field.set_attribute(name, value).ok()?;
        }
        let shared = Rc::new(Shared { field, canvas: RefCell::default(), area: Cell::new(None), heard: heard.clone() });
        let on = |target: &JsValue, name: &str, hear: fn(&Shared, &Event)| {
            let shared = shared.clone();
            listen(target, name, move |event: Event| hear(&shared, &event));
        };
        let (page, field) = (js_sys::global(), &shared.field);
        on(&page, "keydown", |_, event| leave_to_browser(event, is_shortcut(event.unchecked_ref())));
        on(&page, "wheel", |_, event| leave_to_browser(event, property(event, "ctrlKey").is_truthy()));
        // winit gives the canvas the focus at each press, and an iPhone only shows its keyboard from a touch.
        on(&page, "touchend", |shared, _| shared.focus_if_typing());
        on(&page, "pointerup", |shared, _| shared.focus_if_typing());
        on(field, "keydown", Shared::pass_key);
        on(field, "keyup", Shared::pass_key);
        on(field, "compositionupdate", |shared, event| shared.compose(property(event, "data").as_string()));
        on(field, "compositionend", |shared, _| {
            shared.compose(None);
            shared.commit();
        });
        on(field, "input", |shared, event| {
            if !property(event, "isComposing").is_truthy() {
                shared.commit();
            }
        });
        super::spawn(read_layout(heard.clone()));
        Some(Self(shared))
    }

    pub fn attach(&self, canvas: Option<HtmlCanvasElement>) {
        self.0.canvas.replace(canvas);
        self.0.focus_if_typing();
    }

    /// Whether keys go to the game.
    pub fn has_focus(&self) -> bool {
        let active =
            document().filter(|document| document.has_focus().unwrap_or(true)).and_then(|page| page.active_element());
        active.is_some_and(|active| {
            active == **self.0.field || self.0.canvas.borrow().as_deref().map(|own| &**own) == Some(&active)
        })
    }

    pub fn set_area(&self, area: Option<Rect>) {
        let old = self.0.area.replace(area);
        match area {
            _ if old == area => {}
            Some(area) => {
                // An input method shows its choices beside the field.
                let [left, top, height] =
                    [area.min.x, area.min.y, area.size().y].map(|pixels| f64::from(pixels) / page::pixel_ratio());
                _ = self
                    .0
                    .field
                    .set_attribute("style", &format!("{STYLE} left: {left}px; top: {top}px; height: {height}px;"));
                if old.is_none() {
                    self.0.field.set_value(FILLER);
                    self.0.focus_if_typing();
                }
            }
            None => {
                _ = self.0.field.blur();
                let canvas = self.0.canvas.borrow().clone();
                _ = canvas.map(|canvas| canvas.focus());
            }
        }
    }
}

impl Shared {
    fn focus_if_typing(&self) {
        if self.area.get().is_some() {
            _ = self.field.focus();
        }
    }

    /// Hands a key to the canvas, so that winit reports it as any other.
    fn pass_key(&self, event: &Event) {
        let key: &KeyboardEvent = event.unchecked_ref();
        let is_paste = (key.ctrl_key() || key.meta_key()) && key.key().eq_ignore_ascii_case("v");
        if key.is_composing() || key.key_code() == TAKEN || is_paste || ["Dead", "Unidentified"].contains(&&*key.key())
        {
            return;
        }
        event.prevent_default();
        // An event serves as the description of another like it.
        let arguments = [JsValue::from(event.type_()), event.into()].iter().collect();
        let Ok(copy) = js_sys::Reflect::construct(&event.constructor(), &arguments) else { return };
        // A phone's keyboard may name a key, such as Enter, without giving its place.
        let code = Some(key.code()).filter(|code| !code.is_empty()).unwrap_or_else(|| key.key());
        let described = js_sys::Object::new();
        _ = js_sys::Reflect::set(&described, &"value".into(), &code.into());
        _ = js_sys::Reflect::define_property(copy.unchecked_ref::<js_sys::Object>(), &"code".into(), &described);
        let canvas = self.canvas.borrow().clone();
        _ = canvas.map(|canvas| canvas.dispatch_event(copy.unchecked_ref()));
    }

    fn compose(&self, text: Option<String>) {
        let text = text.unwrap_or_default();
        let caret = (!text.is_empty()).then_some((text.len(), text.len()));
        self.heard.borrow_mut().push(InputEvent::Composing(text, caret));
    }

    /// Passes on what has been put into the field or taken from it, and empties it.
    fn commit(&self) {
        let value = self.field.value();
        let mut heard = self.heard.borrow_mut();
        if !value.contains(FILLER) {
            heard.extend([InputEvent::KeyDown(Key::Backspace), InputEvent::KeyUp(Key::Backspace)]);
        }
        heard.extend(Some(value.replace(FILLER, "")).filter(|text| !text.is_empty()).map(InputEvent::Text));
        self.field.set_value(FILLER);
    }
}

/// The keys that reload, zoom, fill the screen, and open the address bar and the developer's tools.
fn is_shortcut(key: &KeyboardEvent) -> bool {
    let name = key.key().to_lowercase();
    let is_command = (key.ctrl_key() && !key.alt_key()) || key.meta_key();
    ["f5", "f11", "f12"].contains(&&*name)
        || is_command && ["r", "l", "+", "=", "-", "0"].contains(&&*name)
        || is_command && (key.shift_key() || key.alt_key()) && ["i", "j"].contains(&&*name)
}

/// winit cancels all that reaches the canvas.
fn leave_to_browser(event: &Event, leaves: bool) {
    if leaves {
        event.stop_propagation();
    }
}

/// Only Chromium tells the layout, and not within an iframe.
async fn read_layout(heard: Heard) {
    let keyboard = property(&property(&js_sys::global(), "navigator"), "keyboard");
    let Some(Ok(promise)) = call(&keyboard, "getLayoutMap", &[]).map(JsValue::dyn_into::<js_sys::Promise>) else {
        return;
    };
    let Ok(layout) = wasm_bindgen_futures::JsFuture::from(promise).await else { return };
    macro_rules! pairs {
        ($($name:ident $code:ident,)*) => { [$((Key::$name, stringify!($code)),)*] };
    }
    for (key, code) in for_all_keys!(pairs) {
        let character = call(&layout, "get", &[code.into()]).and_then(|text| text.as_string()?.chars().next());
        heard.borrow_mut().extend(character.map(|character| InputEvent::KeyLabel(key, character)));
    }
}

//! Reaching the page in ways that survive a missing API, and measuring what covers its edges.

use js_sys::{Function, Promise, Reflect};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Document, Element, Event};

pub(super) fn document() -> Option<Document> {
    web_sys::window()?.document()
}

/// It is undefined if the object lacks it, or is undefined itself.
pub(super) fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method, if the object has it. A promise that it returns may fail without a message in the console.
pub(super) fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let method: Function = property(object, method).dyn_into().ok()?;
    let result = method.apply(object, &arguments.iter().collect()).ok()?;
    if let Ok(promise) = result.clone().dyn_into::<Promise>() {
        super::spawn(async { _ = wasm_bindgen_futures::JsFuture::from(promise).await });
    }
    Some(result)
}

/// Hears an event for as long as the page lasts, on its way down to its target. The listener may set off others.
pub(super) fn listen<E: JsCast>(target: &JsValue, name: &str, listener: impl Fn(E) + 'static) {
    let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| listener(event.unchecked_into()));
    call(target, "addEventListener", &[name.into(), listener.into_js_value(), true.into()]);
}

/// Adds an element to the page.
pub(super) fn add(tag: &str, style: &str) -> Option<Element> {
    let element = document()?.create_element(tag).ok()?;
    element.set_attribute("style", style).ok()?;
    document()?.body()?.append_child(&element).ok()?;
    Some(element)
}

pub(super) fn pixel_ratio() -> f64 {
    web_sys::window().map_or(1.0, |window| window.device_pixel_ratio())
}

pub(super) struct SafeArea {
    /// An unseen element that the style sheet keeps inside the safe area.
    probe: Element,
    /// For how many more frames it is measured. A phone's insets settle a little after it turns.
    frames_left: Rc<Cell<u32>>,
    insets: [u32; 4],
}

impl SafeArea {
    const SETTLING: u32 = 30;

    pub fn new() -> Option<Self> {
        let sides = ["top", "right", "bottom", "left"].map(|side| format!("{side}: env(safe-area-inset-{side}, 0px);"));
        let probe = add("div", &format!("position: fixed; visibility: hidden; {}", sides.concat()))?;
        let frames_left = Rc::new(Cell::new(Self::SETTLING));
        for target in [js_sys::global().into(), property(&js_sys::global(), "visualViewport")] {
            let frames_left = frames_left.clone();
            listen(&target, "resize", move |_: Event| frames_left.set(Self::SETTLING));
        }
        Some(Self { probe, frames_left, insets: [0; 4] })
    }

    /// The pixels that are covered at the left, right, bottom and top, if they have changed.
    pub fn change(&mut self) -> Option<[u32; 4]> {
        self.frames_left.set(self.frames_left.get().checked_sub(1)?);
        let number = |object: &JsValue, name: &str| property(object, name).as_f64();
        let (page, free) = (js_sys::global(), call(&self.probe, "getBoundingClientRect", &[])?);
        // The on-screen keyboard covers what lies below the visual viewport.
        let view = property(&page, "visualViewport");
        let unzoomed = number(&view, "height").zip(number(&view, "scale")).map(|(height, scale)| height * scale);
        let bottom = number(&free, "bottom")?.min(unzoomed.unwrap_or(f64::INFINITY));
        let right = number(&page, "innerWidth")? - number(&free, "right")?;
        let insets = [number(&free, "left")?, right, number(&page, "innerHeight")? - bottom, number(&free, "top")?];
        // A zoomed page's size is a fraction, which the browser rounds.
        let insets = insets.map(|inset| if inset < 1.5 { 0 } else { (inset * pixel_ratio()).round() as u32 });
        (std::mem::replace(&mut self.insets, insets) != insets).then_some(insets)
    }
}

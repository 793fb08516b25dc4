//! The black box and replays in a page. The packer's `replays.js` is the other half.

use super::page::{call, property};
use crate::replay::{BlackBox, Line, Witness};
use js_sys::Uint8Array;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsValue, closure::Closure};

/// The packer looks for this name in the program, to learn whether the page needs `replays.js`.
fn half() -> JsValue {
    property(&js_sys::global(), "prosceniumReplays")
}

/// The name and the bytes of the file that the page has been given to replay.
pub fn given_file() -> Option<(String, Vec<u8>)> {
    let given = property(&half(), "given");
    Some((property(&given, "name").as_string()?, Uint8Array::new(&property(&given, "bytes")).to_vec()))
}

/// Gives the page something to say when the replay is over.
pub fn tell_of_replay(text: &str) {
    call(&half(), "tell", &[text.into()]);
}

/// A black box that the page takes files from. It is the page that hears of every failure, a trap included.
pub struct Download(Rc<RefCell<BlackBox>>);

impl Download {
    pub fn new(black_box: BlackBox) -> Self {
        let shared = Rc::new(RefCell::new(black_box));
        let black_box = shared.clone();
        let file = Closure::<dyn Fn(JsValue) -> JsValue>::new(move |error: JsValue| {
            let Ok(mut black_box) = black_box.try_borrow_mut() else { return JsValue::UNDEFINED };
            Uint8Array::from(&black_box.file(error.as_string().as_deref())[..]).into()
        });
        call(&half(), "record", &[file.into_js_value()]);
        Self(shared)
    }
}

impl Witness for Download {
    fn write(&self, line: &Line) -> bool {
        self.0.borrow_mut().write(line)
    }

    fn leave(&self, error: Option<&str>) {
        if error.is_none() {
            call(&half(), "save", &[]);
        }
    }
}

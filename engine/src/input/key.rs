//! The keys of a keyboard.

use serde::{Deserialize, Serialize};

/// Calls `$then!` with every key's name here and its name in the W3C's list of key codes.
macro_rules! for_all_keys {
    ($then:ident) => {
        $then! {
            A KeyA, B KeyB, C KeyC, D KeyD, E KeyE, F KeyF, G KeyG, H KeyH, I KeyI, J KeyJ, K KeyK, L KeyL, M KeyM,
            N KeyN, O KeyO, P KeyP, Q KeyQ, R KeyR, S KeyS, T KeyT, U KeyU, V KeyV, W KeyW, X KeyX, Y KeyY, Z KeyZ,
            Digit0 Digit0, Digit1 Digit1, Digit2 Digit2, Digit3 Digit3, Digit4 Digit4,
            Digit5 Digit5, Digit6 Digit6, Digit7 Digit7, Digit8 Digit8, Digit9 Digit9,
            F1 F1, F2 F2, F3 F3, F4 F4, F5 F5, F6 F6, F7 F7, F8 F8, F9 F9, F10 F10, F11 F11, F12 F12,
            Left ArrowLeft, Right ArrowRight, Up ArrowUp, Down ArrowDown,
            Space Space, Enter Enter, Escape Escape, Tab Tab, Backspace Backspace, Delete Delete, Insert Insert,
            Home Home, End End, PageUp PageUp, PageDown PageDown, Menu ContextMenu, Pause Pause,
            CapsLock CapsLock, NumLock NumLock, ScrollLock ScrollLock, PrintScreen PrintScreen,
            ShiftLeft ShiftLeft, ShiftRight ShiftRight, ControlLeft ControlLeft, ControlRight ControlRight,
            AltLeft AltLeft, AltRight AltRight, SuperLeft SuperLeft, SuperRight SuperRight,
            Backquote Backquote, Minus Minus, Equal Equal, BracketLeft BracketLeft, BracketRight BracketRight,
            Backslash Backslash, Semicolon Semicolon, Quote Quote, Comma Comma, Period Period, Slash Slash,
            IntlBackslash IntlBackslash, IntlRo IntlRo, IntlYen IntlYen,
            Numpad0 Numpad0, Numpad1 Numpad1, Numpad2 Numpad2, Numpad3 Numpad3, Numpad4 Numpad4,
            Numpad5 Numpad5, Numpad6 Numpad6, Numpad7 Numpad7, Numpad8 Numpad8, Numpad9 Numpad9,
            NumpadAdd NumpadAdd, NumpadSubtract NumpadSubtract, NumpadMultiply NumpadMultiply,
            NumpadDivide NumpadDivide, NumpadDecimal NumpadDecimal, NumpadEnter NumpadEnter,
        }
    };
}
pub(crate) use for_all_keys;

macro_rules! define {
    ($($name:ident $code:ident,)*) => {
        /// A key by its place, named for what a US keyboard has there. So `W`, `A`, `S` and `D` make
        /// a cross on every layout. For what was typed, listen to [`TextInput`](crate::TextInput).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The key `", stringify!($code), "`.")] $name,)*
        }
    };
}
for_all_keys!(define);

//! What winit does not tell of an X server: the keyboard's layout, and that the server has gone.

use crate::input::{Key, for_all_keys};
use std::sync::Arc;
use std::time::Duration;
use winit::keyboard::KeyCode;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;

/// X numbers keys as Linux does, and adds this.
const KEYCODE_OFFSET: u32 = 8;
/// How long the game has to end by itself once the server has gone.
const GRACE: Duration = Duration::from_secs(2);

/// The character that each key types in the first layout.
pub(super) fn key_characters() -> Option<Vec<(Key, char)>> {
    let (server, _) = RustConnection::connect(None).ok()?;
    let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
    let map = server.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
    let character = |code: KeyCode| {
        let row = (code.to_scancode()? + KEYCODE_OFFSET).checked_sub(first.into())?;
        xkeysym::Keysym::new(*map.keysyms.get(row as usize * usize::from(map.keysyms_per_keycode))?).key_char()
    };
    macro_rules! pairs {
        ($($name:ident $code:ident,)*) => { [$((Key::$name, KeyCode::$code),)*] };
    }
    Some(for_all_keys!(pairs).into_iter().filter_map(|(key, code)| Some((key, character(code)?))).collect())
}

/// Ends the process if it outlives the server. Otherwise Mesa's OpenGL spins for ever inside a present, and winit panics in
/// whichever of its calls is the first to find the connection closed.
pub(super) fn end_with_server() {
    let Ok((server, _)) = RustConnection::connect(None) else { return };
    let server = Arc::new(server);
    let asked = server.clone();
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if asked.get_input_focus().is_ok_and(|question| question.reply().is_ok()) { earlier_hook(panic) } else { end() }
    }));
    _ = std::thread::Builder::new().name("X server watch".into()).spawn(move || {
        while server.wait_for_event().is_ok() {}
        std::thread::sleep(GRACE);
        end();
    });
}

fn end() -> ! {
    log::error!("the X server has gone");
    std::process::exit(1)
}

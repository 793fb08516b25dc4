//! Starting a game on Android, and reaching its package.

use crate::base::{Package, Result};
use std::ffi::CString;
use std::io::{ErrorKind, Read};
use std::sync::OnceLock;
pub use winit::platform::android::activity::AndroidApp;

pub(super) static APP: OnceLock<AndroidApp> = OnceLock::new();

/// Runs a game's `main` for an activity.
pub fn start(app: AndroidApp, main: fn() -> Result<()>) {
    super::platform::start_logging();
    std::panic::set_hook(Box::new(|panic| log::error!("{panic}")));
    Package::install(Package { data_folder: app.internal_data_path(), exists, read });
    _ = APP.set(app);
    let result = main().inspect_err(|error| log::error!("{error}"));
    // Android may start another activity in this process, which can only ever have one event loop.
    std::process::exit(result.is_err().into());
}

fn open(path: &str) -> Option<impl Read> {
    APP.get()?.asset_manager().open(&CString::new(path).ok()?)
}

fn exists(path: &str) -> bool {
    open(path).is_some()
}

fn read(path: &str, limit: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path).ok_or(ErrorKind::NotFound)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! Starting a game on Android, and reaching its package.

use crate::base::{Package, Result};
use std::ffi::CString;
use std::io::{Error, Read};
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
    let lack = || Error::other("not among the package's assets; check the name");
    if open(path).ok_or_else(lack)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(Error::other(format!("larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

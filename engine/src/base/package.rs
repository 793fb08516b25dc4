//! What an Android game has in place of folders. The entry point leaves it here for the layers that read files.

use std::path::PathBuf;
use std::sync::OnceLock;

static PACKAGE: OnceLock<Package> = OnceLock::new();

#[derive(Debug)]
pub(crate) struct Package {
    /// Where the game may write.
    #[cfg_attr(not(feature = "saves"), allow(dead_code, reason = "only saves are written"))]
    pub data_folder: Option<PathBuf>,
    /// Whether the package's assets have a file at a path.
    pub exists: fn(&str) -> bool,
    /// Reads one, unless it has more than so many bytes.
    pub read: fn(&str, u64) -> std::io::Result<Vec<u8>>,
}

impl Package {
    pub fn install(self) {
        _ = PACKAGE.set(self);
    }

    pub fn get() -> Option<&'static Self> {
        PACKAGE.get()
    }
}

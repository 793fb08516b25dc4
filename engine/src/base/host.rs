//! The kinds of machine that a game runs on.

use serde::{Deserialize, Serialize};

/// Where a game is played. See [`Director::host`](crate::Director::host).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HostKind {
    /// Linux, Windows or macOS.
    #[default]
    Desktop,
    /// An app on Android or iOS.
    Phone,
    /// A web page, on any device.
    Browser,
}

impl HostKind {
    /// The one that this program was built for.
    pub(crate) const HERE: Self = if cfg!(web) {
        Self::Browser
    } else if cfg!(phone) {
        Self::Phone
    } else {
        Self::Desktop
    };
}

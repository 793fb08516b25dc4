//! How much work lights and post-processing may take.

use serde::{Deserialize, Serialize};

/// How finely lights and post-processing are drawn. It changes only the picture. See
/// [`Director::set_quality`](crate::Director::set_quality).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Quality {
    /// `Low` on a GPU that runs in software, and otherwise `High`.
    Auto,
    /// Light is worked out for every fourth pixel each way. All shadows are hard, and normal maps are left out.
    Low,
    /// Light is worked out for every second pixel each way.
    Medium,
    /// Light is worked out for every pixel.
    #[default]
    High,
}

impl Quality {
    /// How many pixels, each way, share one of the light map's.
    pub(crate) fn coarseness(self) -> u32 {
        match self {
            Self::Auto | Self::Low => 4,
            Self::Medium => 2,
            Self::High => 1,
        }
    }

    pub(crate) fn reaches(self, least: Self) -> bool {
        self.coarseness() <= least.coarseness()
    }
}

/// What differs from one GPU to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Abilities {
    /// Whether it can draw into half floats, blend there and filter them.
    pub half_floats: bool,
    pub is_software: bool,
}

impl Default for Abilities {
    fn default() -> Self {
        Self { half_floats: true, is_software: false }
    }
}

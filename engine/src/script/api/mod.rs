//! All that scripts can call, a file a topic. [`bind`](super::bind) says how to read them.

mod actions;
mod animation;
mod assets;
mod drawing;
mod events;
mod input;
#[cfg(feature = "languages")]
mod languages;
#[cfg(any(feature = "languages", feature = "ui"))]
mod late_errors;
mod light;
#[cfg(feature = "tiled")]
mod maps;
mod maths;
mod named_values;
mod nodes;
mod particles;
mod paths;
#[cfg(feature = "physics")]
mod physics;
mod scenes;
#[cfg(feature = "skeleton")]
mod skeletons;
#[cfg(feature = "audio")]
mod sound;
mod storage;
mod text;
mod time;
#[cfg(feature = "ui")]
mod ui;
mod window;

use super::bind::Api;
use std::sync::LazyLock;
pub(super) use storage::is_name;

pub(super) fn all() -> &'static Api {
    static ALL: LazyLock<Api> = LazyLock::new(|| {
        let mut api = Api::default();
        for declare in TOPICS {
            declare(&mut api);
        }
        api
    });
    &ALL
}

const TOPICS: &[fn(&mut Api)] = &[
    actions::declare,
    animation::declare,
    assets::declare,
    drawing::declare,
    events::declare,
    input::declare,
    light::declare,
    #[cfg(feature = "tiled")]
    maps::declare,
    #[cfg(feature = "languages")]
    languages::declare,
    maths::declare,
    nodes::declare,
    paths::declare,
    #[cfg(feature = "physics")]
    physics::declare,
    particles::declare,
    scenes::declare,
    #[cfg(feature = "skeleton")]
    skeletons::declare,
    #[cfg(feature = "audio")]
    sound::declare,
    storage::declare,
    super::testing::declare,
    text::declare,
    time::declare,
    #[cfg(feature = "ui")]
    ui::declare,
    window::declare,
];

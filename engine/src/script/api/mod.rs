//! All that scripts can call, a file a topic. [`bind`](super::bind) says how to read them.

mod actions;
mod animation;
mod assets;
mod drawing;
mod events;
mod input;
mod light;
#[cfg(feature = "tiled")]
mod maps;
mod maths;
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
mod text;
mod time;

use super::bind::Api;
use std::sync::LazyLock;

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
    super::testing::declare,
    text::declare,
    time::declare,
];

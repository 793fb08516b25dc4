//! What the tests and the test programs share.

pub mod benchmark;
pub mod conformance;
pub mod desktop;
pub mod moving_ai;
pub mod programs;
pub mod reader;

/// Has the Rust in the manual compiled, as doctests. `build.rs` puts the tutorial together.
#[cfg(doctest)]
mod manual {
    macro_rules! pages {
        ($($page:ident $file:literal)*) => {$(
            #[doc = include_str!(concat!("../../", $file))]
            mod $page {}
        )*};
    }
    pages! {
        readme "README.md"
        actions "docs/actions.md"
        aseprite "docs/aseprite.md"
        assets "docs/assets.md"
        animation "docs/animation.md"
        atlases "docs/atlases.md"
        phones "docs/phones.md"
        program "docs/program.md"
        windows "docs/windows.md"
        keyframes "docs/keyframes.md"
        maps "docs/maps.md"
        map_layers "docs/map-layers.md"
        ldtk "docs/ldtk.md"
        paths "docs/paths.md"
        particles "docs/particles.md"
        skeletons "docs/skeletons.md"
        cameras "docs/cameras.md"
        determinism "docs/determinism.md"
        drawing "docs/drawing.md"
        events "docs/events.md"
        extending "docs/extending.md"
        tasks "docs/tasks.md"
        input "docs/input.md"
        materials "docs/materials.md"
        lights "docs/lights.md"
        post_processing "docs/post-processing.md"
        nodes "docs/nodes.md"
        scenes "docs/scenes.md"
        scheduler "docs/scheduler.md"
        testing "docs/testing.md"
        cheat_sheet "docs/cheat-sheet.md"
        lua_in_rust "docs/lua-in-rust.md"
        physics "docs/physics.md"
        characters "docs/characters.md"
        gestures "docs/gestures.md"
        rich_text "docs/rich-text.md"
        widgets "docs/widgets.md"
        custom_widgets "docs/custom-widgets.md"
        scrolling "docs/scrolling.md"
        text_editing "docs/text-editing.md"
        languages "docs/languages.md"
        screen_readers "docs/screen-readers.md"
        replays "docs/replays.md"
        filming "docs/filming.md"
        saves "docs/saves.md"
        shipping "docs/shipping.md"
        black_box "docs/black-box.md"
        browser "docs/browser.md"
        sound "docs/sound.md"
        time_travel "docs/time-travel.md"
        tools "docs/tools.md"
        ui "docs/ui.md"
    }
}

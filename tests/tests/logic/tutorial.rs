//! The tutorial's programs, which `build.rs` puts together from the page. The last brings its own test.
#![allow(dead_code, reason = "nothing calls their `main`")]

mod step_2 {
    include!(concat!(env!("OUT_DIR"), "/step_2.rs"));
}

mod step_3 {
    include!(concat!(env!("OUT_DIR"), "/step_3.rs"));
}

mod step_5 {
    include!(concat!(env!("OUT_DIR"), "/step_5.rs"));
}

/// The lines of `text` from `[profile.dev]` up to `end`.
fn profile<'a>(text: &'a str, end: &str) -> Vec<&'a str> {
    let from = &text[text.find("[profile.dev]").unwrap()..];
    from[..from.find(end).unwrap()].lines().collect()
}

#[test]
fn it_gives_a_game_the_dev_profile_of_this_repository() {
    assert_eq!(
        profile(include_str!("../../../docs/tutorial.md"), "```"),
        profile(include_str!("../../../Cargo.toml"), "# Only this repository has these")
    );
}

//! Puts the tutorial's programs together, and has tests show as ignored where the corpus or Debian's fonts cannot be had.

use std::path::PathBuf;

const TUTORIAL: &str = "../docs/tutorial.md";

fn main() {
    println!("cargo::rerun-if-env-changed=CORPUS_DIR");
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    if std::env::var_os("CORPUS_DIR").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
    // This asks about the machine that builds, so that the tests of other scripts still run under Wine.
    println!("cargo::rustc-check-cfg=cfg(no_noto)");
    if !cfg!(target_os = "linux") {
        println!("cargo::rustc-cfg=no_noto");
    }
    follow_tutorial();
}

/// Writes out the `src/main.rs` that a reader has after steps 2, 3 and 5.
fn follow_tutorial() {
    println!("cargo::rerun-if-changed={TUTORIAL}");
    let page = std::fs::read_to_string(TUTORIAL).expect("the tutorial is there");
    let blocks: Vec<&str> = page.split("```").filter_map(|block| block.strip_prefix("rust")).collect();
    let [moving, game, ending, test] = blocks[..] else {
        panic!("{TUTORIAL} should have one block of Rust in each of steps 2 to 5");
    };
    let (kept, _) = game.split_once("fn game_over").expect("step 3 ends with the `game_over` that step 4 replaces");
    assert!(test.contains("#[test]"), "step 5 should hold a test");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
    for (file, program) in [("step_2.rs", moving), ("step_3.rs", game), ("step_5.rs", &[kept, ending, test].concat())] {
        std::fs::write(folder.join(file), program).expect("the build folder can be written");
    }
}

//! The art and sound of the Proscenium demo game, embedded so that the game is one file.
//!
//! `cargo run -p proscenium-assets --example generate` makes the files again.

macro_rules! embed {
    ($($name:literal)*) => { &[$(($name, include_bytes!(concat!("../files/", $name)))),*] };
}

/// Each file's name and its bytes.
pub const FILES: &[(&str, &[u8])] = embed! {
    "sprites.png" "sprites-glow.png" "sprites.json" "font.png" "font.fnt" "moor.tmx"
    "ground.png" "ground-normals.png"
    "walls.png" "walls-glow.png" "walls-normals.png"
    "stones.png" "stones-glow.png" "stones-normals.png"
    "trees.png" "trees-glow.png" "trees-normals.png"
    "shot.wav" "hit.wav" "gem.wav" "click.wav" "flare.wav" "bolt.wav" "hurt.wav" "roar.wav"
    "level.wav" "win.wav" "lose.wav" "title.wav" "night.wav"
};

/// Where the files lay when a debug build was made, for hot reload.
pub const FOLDER: Option<&str> =
    if cfg!(debug_assertions) { Some(concat!(env!("CARGO_MANIFEST_DIR"), "/files")) } else { None };

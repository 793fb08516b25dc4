//! The art of the Proscenium demo game, embedded so that the game is one file.
//!
//! `cargo run -p proscenium-assets --example paint` makes the files again.

/// Each file's name and its bytes.
pub const FILES: [(&str, &[u8]); 2] =
    [("sheet.png", include_bytes!("../files/sheet.png")), ("ground.png", include_bytes!("../files/ground.png"))];

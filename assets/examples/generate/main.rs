//! Makes all the art and sound of the demo and the examples.
//!
//! `cargo run -p proscenium-assets --example generate`

mod adventure;
mod cards;
mod font;
mod ground;
mod icon;
mod keeper;
mod maps;
mod moor;
mod paint;
mod platformer;
mod props;
mod relief;
mod sound;
mod sprites;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The demo's files that the examples use too.
const SHARED: [&str; 6] = ["font.png", "font.fnt", "gem.wav", "hit.wav", "level.wav", "title.wav"];

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (demo, examples) = (root.join("files"), root.join("../engine/assets"));
    [&demo, &examples].into_iter().try_for_each(std::fs::create_dir_all)?;
    sprites::write(&demo, &examples)?;
    font::write(&demo)?;
    ground::write(&demo)?;
    icon::write(&root.join("icon.png"))?;
    props::write(&demo)?;
    moor::write(&demo)?;
    maps::write(&examples)?;
    adventure::write(&examples)?;
    keeper::write(&examples.join("adventure/keeper.aseprite"))?;
    cards::write(&examples)?;
    platformer::write(&root.join("../engine/lua/platformer"))?;
    sound::write(&demo)?;
    compress_pictures(&demo)?;
    Ok(SHARED.iter().try_for_each(|name| std::fs::copy(demo.join(name), examples.join(name)).map(drop))?)
}

/// A browser downloads these before the game starts. Pixel art repeats exactly, which PNG's filters would only hide.
fn compress_pictures(folder: &Path) -> Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let file = entry?.path();
        if file.extension().is_some_and(|ending| ending == "png") {
            let mut bytes = Vec::new();
            let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::NoFilter);
            image::open(&file)?.write_with_encoder(encoder)?;
            std::fs::write(file, bytes)?;
        }
    }
    Ok(())
}

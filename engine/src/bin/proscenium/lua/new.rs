//! `proscenium new`: a small working game.

use super::{annotations, game, in_file, settings};
use proscenium::{Error, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

const PLAIN_FILES: [(&str, &str); 4] = [
    (game::MAIN, include_str!("template/main.lua")),
    ("player.lua", include_str!("template/player.lua")),
    ("tests/coins.lua", include_str!("template/tests/coins.lua")),
    (".luarc.json", include_str!("template/luarc.json")),
];

pub fn make(folder: &Path) -> Result<()> {
    let names = PLAIN_FILES.iter().map(|(name, _)| *name).chain([settings::FILE, annotations::FILE]);
    for name in names {
        check_free(&folder.join(name))?;
    }
    for (name, text) in PLAIN_FILES {
        create(&folder.join(name), text)?;
    }
    // With no control character in it, a string of JSON is one of TOML.
    let name = serde_json::Value::from(game::name_of(folder)).to_string();
    create(&folder.join(settings::FILE), &include_str!("template/game.toml").replace("\"NAME\"", &name))?;
    create(&folder.join(annotations::FILE), &annotations::text())?;
    println!("Made a game in {0}. Play it with `proscenium run {0}`.", folder.display());
    Ok(())
}

/// An error if anything, even a broken link, is where `file` or a folder above it should go.
fn check_free(file: &Path) -> Result<()> {
    for place in file.ancestors() {
        if place.symlink_metadata().is_ok() && (place == file || !place.is_dir()) {
            return Err(Error::file(
                place.display(),
                "it is in the way, so nothing was written; choose another folder",
            ));
        }
    }
    Ok(())
}

fn create(file: &Path, text: &str) -> Result<()> {
    let folder = file.with_file_name("");
    fs::create_dir_all(&folder).map_err(in_file(&folder))?;
    File::create_new(file).and_then(|mut new| new.write_all(text.as_bytes())).map_err(in_file(file))
}

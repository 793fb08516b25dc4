//! JSON data and plain text from the assets.

use super::plain::{Format, Plain};
use super::writing::write;
use crate::asset::{Asset, Assets};
use crate::script::bind::*;
use crate::{Director, Error, Result};
use mlua::Value;
use std::sync::Arc;

/// A file of JSON. Each load makes a new table of it, so what one script changes no other sees.
#[derive(Clone)]
pub(super) struct DataFile(pub Arc<Plain>);

/// A file of text, whose lines end in `\n` however it was saved.
#[derive(Clone)]
struct TextFile(Arc<str>);

impl Asset for DataFile {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        let plain = Plain::from_json(&crate::format::text(path, &assets.read(path)?)?);
        Ok(Self(Arc::new(plain.map_err(|cause| Error::file(path, cause))?)))
    }

    /// No script holds it, and it must stay in the cache to be reloaded.
    fn is_shared(&self) -> bool {
        cfg!(hot_reload)
    }
}

impl Asset for TextFile {
    fn load(assets: &Assets, path: &str) -> Result<Self> {
        Ok(Self(crate::format::text(path, &assets.read(path)?)?.replace("\r\n", "\n").replace('\r', "\n").into()))
    }

    /// No script holds it, and it must stay in the cache to be reloaded.
    fn is_shared(&self) -> bool {
        cfg!(hot_reload)
    }
}

impl Typed for TextFile {
    const KIND: Kind = String::KIND;
}

impl IntoScript for TextFile {
    fn into_script(self, vm: &Vm) -> Fallible<Value> {
        (*self.0).into_script(vm)
    }
}

pub(super) fn declare(api: &mut Api) {
    api.asset::<TextFile>(&["text", "txt", "csv"]);
    // Where there are atlases, they come first and so keep the ending.
    api.assets.push(AssetKind { names: &["data", "json"], load: load_data, preload: Director::preload::<DataFile> });
    #[cfg(feature = "atlas")]
    for atlas in api.assets.iter_mut().filter(|kind| kind.names[0] == "atlas") {
        atlas.load = load_atlas;
    }
}

fn load_data(d: &Director, vm: &Vm, path: &str) -> Fallible<Value> {
    let value = write(&d.load::<DataFile>(path)?.0, vm, Format::Json)?;
    #[cfg(hot_reload)]
    if let Value::Table(table) = &value {
        super::renewing::follow(d, vm, table, path)?;
    }
    Ok(value)
}

/// Loads an atlas. For JSON that is no atlas at all, the error says how to load it as data.
#[cfg(feature = "atlas")]
fn load_atlas(d: &Director, vm: &Vm, path: &str) -> Fallible<Value> {
    let atlas = d.load::<crate::Atlas>(path);
    if let Err(error) = &atlas
        && let Ok(DataFile(data)) = d.load(path)
    {
        let advice = format!("to load it as data, write `d:load({path:?}, \"data\")`");
        let has_frames = data.get("frames").or(data.get("textures")).is_some();
        let cause = if has_frames { error.to_string() } else { format!("{path}: it is not a sprite atlas") };
        return Err(format!("{cause}; {advice}").into());
    }
    atlas.into_script(vm)
}

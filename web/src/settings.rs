//! What a game says of its page, under `[package.metadata.proscenium-web]`.

use crate::Result;
use serde::Deserialize;
use serde_json::Value;
use std::path::PathBuf;

/// Paths are relative to the package, except those of `later`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The name of the page and of the installed game.
    pub name: Option<String>,
    /// A PNG file.
    pub icon: Option<PathBuf>,
    /// Where the files of the folder of assets are, if they are not in that folder.
    pub assets: Option<PathBuf>,
    /// The assets that only `preload` fetches.
    pub later: Vec<String>,
}

impl Settings {
    /// The settings of a package of `cargo metadata`.
    pub fn of(package: &Value) -> Result<Self> {
        let table = &package["metadata"]["proscenium-web"];
        let settings = Option::<Self>::deserialize(table)
            .map_err(|cause| format!("Cargo.toml, [package.metadata.proscenium-web]: {cause}"))?;
        Ok(settings.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_package_needs_no_settings() {
        assert!(Settings::of(&json!({"metadata": null})).unwrap().later.is_empty());
    }

    #[test]
    fn a_misspelt_key_is_an_error_that_lists_the_keys() {
        let error = Settings::of(&json!({"metadata": {"proscenium-web": {"latter": []}}})).unwrap_err().to_string();
        assert!(error.contains("`latter`") && error.contains("`later`"), "{error}");
    }
}

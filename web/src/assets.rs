//! Copying a game's assets, and telling which of them are fetched later.

use crate::Result;
use crate::page::File;
use std::path::{Component, Path};

/// Copies the files in `source`, less hidden ones, to `folder` in `out`.
pub fn copy(source: &Path, folder: &str, later: &[String], out: &Path) -> Result<Vec<File>> {
    if !Path::new(folder).components().all(|part| matches!(part, Component::Normal(_))) {
        return Err(format!("{folder} is not a folder within the package").into());
    }
    let names = if source.is_dir() { list(source)? } else { Vec::new() };
    if let Some(mark) = later.iter().find(|mark| !names.iter().any(|name| is_marked(name, mark))) {
        let source = source.display();
        return Err(format!("`{mark}` is marked for later, but is no file, folder or `*.ending` in {source}").into());
    }
    let folder = folder.replace('\\', "/");
    let mut files = Vec::new();
    for name in names {
        let path = format!("{}/{name}", folder.trim_end_matches('/'));
        let failed = |cause: std::io::Error| format!("{path}: {cause}");
        // Unlike a copy, this is safe when the two are one file.
        let bytes = std::fs::read(source.join(&name)).map_err(failed)?;
        std::fs::create_dir_all(out.join(&path).with_file_name("")).map_err(failed)?;
        std::fs::write(out.join(&path), &bytes).map_err(failed)?;
        files.push(File::new(path, &bytes, later.iter().any(|mark| is_marked(&name, mark))));
    }
    Ok(files)
}

/// The paths of the files in `folder`, from there and with forward slashes.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let walk = walkdir::WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            let path = entry.path().strip_prefix(folder)?;
            let name = path.to_str().ok_or_else(|| format!("{}: its name is not Unicode", entry.path().display()))?;
            names.push(name.replace('\\', "/"));
        }
    }
    Ok(names)
}

/// Whether `mark` is the file `name`, a folder above it, or a star and its ending.
fn is_marked(name: &str, mark: &str) -> bool {
    let mark = mark.replace('\\', "/");
    match mark.strip_prefix('*') {
        Some(ending) => name.ends_with(ending),
        None => Path::new(name).starts_with(mark.trim_start_matches("./")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_a_file_a_folder_or_an_ending() {
        for mark in ["music/boss/theme.ogg", "music", "music/", "./music", "music\\boss", "*.ogg"] {
            assert!(is_marked("music/boss/theme.ogg", mark), "{mark}");
        }
        for mark in ["mus", "boss", "theme.ogg", "*.wav"] {
            assert!(!is_marked("music/boss/theme.ogg", mark), "{mark}");
        }
    }

    #[test]
    fn a_mark_that_fits_no_file_is_an_error() {
        let error = copy(Path::new("src"), "assets", &["musik".into()], Path::new("unused")).unwrap_err();
        assert!(error.to_string().contains("`musik`"), "{error}");
    }
}

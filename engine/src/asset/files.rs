//! Where asset files come from: a folder, the binary itself, or memory.

use crate::base::{Error, Result};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The largest file that is read, in bytes.
const MAX_FILE: u64 = 512 << 20;

/// A source of asset files. The default is the folder `assets`.
#[derive(Clone, Debug)]
pub struct Files(Arc<Source>);

#[derive(Debug)]
enum Source {
    /// The places where the folder may be, in the order in which they are tried.
    Folder(Vec<PathBuf>),
    Memory(FxHashMap<String, Cow<'static, [u8]>>),
    #[cfg(web)]
    Page(super::page::Folder),
    /// A folder within the package's assets.
    #[cfg(target_os = "android")]
    Package(&'static crate::base::Package, String),
}

impl Default for Files {
    fn default() -> Self {
        Self::folder("assets")
    }
}

impl Files {
    /// The files in a folder.
    ///
    /// So that it does not matter where the game is started, a relative folder is looked for in the
    /// package that Cargo is running, beside the program, in the project whose `target` folder holds
    /// the program, and in the current directory. On Android it is in the package, whose assets are the folder `assets`.
    pub fn folder(folder: impl AsRef<Path>) -> Self {
        #[cfg(web)]
        if let Some(folder) = super::page::Folder::new(normalize(&folder.as_ref().to_string_lossy())) {
            return Self(Arc::new(Source::Page(folder)));
        }
        #[cfg(target_os = "android")]
        if let Some(package) = crate::base::Package::get().filter(|_| folder.as_ref().is_relative()) {
            let within = folder.as_ref().strip_prefix("assets").unwrap_or(folder.as_ref());
            return Self(Arc::new(Source::Package(package, format!("./{}", within.display()))));
        }
        let program = std::env::current_exe().ok();
        let above = || program.iter().flat_map(|program| program.ancestors().skip(1));
        let project = above().find(|place| place.ends_with("target")).and_then(Path::parent);
        let bases = [
            std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
            above().next().map(PathBuf::from),
            project.map(PathBuf::from),
            Some(std::env::current_dir().unwrap_or_default()),
        ];
        let mut places = Vec::new();
        for place in bases.into_iter().flatten().map(|base| base.join(&folder)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        Self(Arc::new(Source::Folder(places)))
    }

    /// Files held in memory, as pairs of a path and its bytes. With `include_bytes!` they are part
    /// of the program, and are not copied.
    pub fn memory<B>(files: impl IntoIterator<Item = (impl AsRef<str>, B)>) -> Self
    where
        B: Into<Cow<'static, [u8]>>,
    {
        let files = files.into_iter().map(|(path, bytes)| (normalize(path.as_ref()), bytes.into()));
        Self(Arc::new(Source::Memory(files.collect())))
    }

    /// Each place where a file at `path` would be found. In memory there is none.
    #[cfg(hot_reload)]
    pub(crate) fn places(&self, path: &str) -> Vec<PathBuf> {
        if let Source::Folder(places) = &*self.0 {
            places.iter().map(|place| place.join(path)).collect()
        } else {
            Vec::new()
        }
    }

    /// Whether there is a file at `path`.
    pub fn exists(&self, path: &str) -> bool {
        match &*self.0 {
            #[cfg(web)]
            Source::Page(folder) => folder.exists(path),
            #[cfg(target_os = "android")]
            Source::Package(package, folder) => (package.exists)(&normalize(&format!("{folder}/{path}"))),
            Source::Memory(files) => files.contains_key(&normalize(path)),
            Source::Folder(places) => places.iter().any(|place| place.join(normalize(path)).is_file()),
        }
    }

    /// An error if one of `paths` has yet to be fetched.
    #[cfg(web)]
    pub(crate) fn check_fetched(&self, paths: &[String]) -> Result<()> {
        let Source::Page(folder) = &*self.0 else { return Ok(()) };
        paths.iter().try_for_each(|path| folder.check_fetched(path))
    }

    /// The bytes of a file, of up to 512 MiB. An error says where it was looked for.
    pub fn read(&self, path: &str) -> Result<Cow<'_, [u8]>> {
        let name = normalize(path);
        match &*self.0 {
            #[cfg(web)]
            Source::Page(folder) => folder.read(path).map(Cow::Owned),
            #[cfg(target_os = "android")]
            Source::Package(package, folder) => {
                let read = (package.read)(&normalize(&format!("{folder}/{name}")), MAX_FILE);
                read.map(Cow::Owned).map_err(|cause| Error::file(path, cause))
            }
            Source::Memory(files) => match files.get(&name) {
                Some(bytes) => Ok(Cow::Borrowed(bytes)),
                None => Err(Error::file(path, "not among the game's embedded files; check the name")),
            },
            Source::Folder(places) => {
                for file in places.iter().map(|place| place.join(&name)) {
                    match read_limited(&file) {
                        Err(error) if error.kind() == ErrorKind::NotFound => {}
                        read => return read.map(Cow::Owned).map_err(|cause| Error::file(path, cause)),
                    }
                }
                let places: Vec<String> = places.iter().map(|place| place.display().to_string()).collect();
                let cause = format!("not found; check the name, or put it in {}", places.join(" or "));
                Err(Error::file(path, cause))
            }
        }
    }
}

/// The path of the file that `file` calls `reference`.
#[allow(dead_code, reason = "only some formats name other files")]
pub(crate) fn beside(file: &str, reference: &str) -> String {
    let is_absolute = reference.starts_with('/') || reference.get(1..2) == Some(":");
    normalize(&if is_absolute { reference.into() } else { format!("{file}/../{reference}") })
}

fn read_limited(file: &Path) -> std::io::Result<Vec<u8>> {
    let about = std::fs::metadata(file)?;
    if !about.is_file() {
        return Err(std::io::Error::other("not a regular file"));
    }
    if about.len() > MAX_FILE {
        return Err(std::io::Error::other(format!("larger than the limit of {} MiB", MAX_FILE >> 20)));
    }
    std::fs::read(file)
}

/// One spelling for each path: forward slashes, and no `.` or needless `..`.
pub(crate) fn normalize(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let root = if path.starts_with('/') { "/" } else { "" };
    root.to_owned() + &parts.join("/")
}

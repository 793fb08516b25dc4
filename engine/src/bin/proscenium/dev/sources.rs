//! Which files the next build depends on.
//!
//! After a build that succeeds, Cargo's dep-info file lists them, all but the manifests and settings. One that fails
//! lists nothing, and may have failed for want of a file, so then all the Rust in every local package counts too.

use super::cargo::{Cargo, Launch};
use crate::in_file;
use proscenium::Result;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const MANIFEST: &str = "Cargo.toml";
/// What Cargo finds in a package without being told.
const IN_PACKAGE: [&str; 3] = [MANIFEST, "build.rs", "src/lib.rs"];
/// What Cargo and rustup look for in the current folder and those above it.
const SETTINGS: [&str; 4] = [".cargo/config.toml", ".cargo/config", "rust-toolchain.toml", "rust-toolchain"];
/// Cargo puts these in a target folder.
const TARGET_MARKS: [&str; 2] = ["CACHEDIR.TAG", ".rustc_info.json"];

pub type Paths = BTreeSet<PathBuf>;

#[derive(Clone, Default)]
pub struct Watched {
    /// They need not exist. A folder stands for all that is in it.
    paths: Paths,
    /// Folders in which every Rust file and manifest counts.
    code: Paths,
}

impl Watched {
    /// The files as of now.
    pub fn files(&self) -> Paths {
        let mut files = Paths::new();
        for path in &self.paths {
            if path.is_dir() {
                walk(path, &mut files, |_| true);
            } else {
                files.insert(path.clone());
            }
        }
        for folder in outermost(&self.code) {
            walk(folder, &mut files, |file| is_rust(file) || file.ends_with(MANIFEST));
        }
        files
    }
}

/// It only grows, so that a manifest that is broken for a while hides nothing.
#[derive(Default)]
pub struct Sources {
    /// The folders of the local packages.
    packages: Paths,
    /// Their manifests, and those of their workspaces.
    manifests: Paths,
    /// The folders that hold their targets' first files, which may lie outside.
    roots: Paths,
    /// What the last good build was made from.
    inputs: Paths,
}

impl Sources {
    pub fn after_success(&mut self, cargo: &Cargo, launch: &Launch) -> Result<Watched> {
        let list = launch.program().with_extension("d");
        self.inputs = read_dep_info(&fs::read_to_string(&list).map_err(in_file(&list))?, &std::env::current_dir()?);
        self.inputs.retain(|file| !file.starts_with(launch.profile_folder()));
        // This finds the packages that were added since, and those under `[patch]`, with no need to ask Cargo.
        for file in self.inputs.iter().filter(|file| is_rust(file)) {
            let mut above = file.ancestors().skip(1).filter(|folder| folder.join(MANIFEST).is_file());
            self.packages.extend(above.next().map(Path::to_owned));
        }
        Ok(Watched { paths: self.known(cargo), code: Paths::new() })
    }

    /// It also serves before the first build.
    pub fn after_failure(&mut self, cargo: &Cargo) -> Watched {
        self.find_packages(&cargo.manifest, &mut Paths::new());
        let mut watched = Watched { paths: self.known(cargo), code: &self.packages | &self.roots };
        for file in watched.files().iter().filter(|file| is_rust(file)) {
            let text = fs::read_to_string(file).unwrap_or_default();
            let included = included_by(&text).map(|name| file.with_file_name(name));
            watched.paths.extend(included.filter(|path| !path.is_dir()));
        }
        watched
    }

    fn known(&self, cargo: &Cargo) -> Paths {
        let mut paths = &self.inputs | &self.manifests;
        for package in &self.packages {
            paths.extend(IN_PACKAGE.map(|name| package.join(name)));
        }
        for folder in cargo.manifest.ancestors().skip(1) {
            paths.extend([MANIFEST, "Cargo.lock"].map(|name| folder.join(name)));
        }
        for folder in std::env::current_dir().unwrap_or_default().ancestors() {
            paths.extend(SETTINGS.map(|name| folder.join(name)));
        }
        paths
    }

    /// Adds the workspace of a manifest, and those of its path dependencies.
    fn find_packages(&mut self, manifest: &Path, visited: &mut Paths) {
        if !visited.insert(manifest.into()) {
            return;
        }
        self.packages.extend(manifest.parent().map(Path::to_owned));
        let Some(workspace) = Cargo::workspace(manifest) else { return };
        self.manifests.insert(workspace.workspace_root.join(MANIFEST));
        visited.extend(workspace.packages.iter().map(|package| package.manifest_path.clone()));
        for package in &workspace.packages {
            self.packages.extend(package.manifest_path.parent().map(Path::to_owned));
            self.roots.extend(package.targets.iter().filter_map(|target| target.src_path.parent().map(Path::to_owned)));
            for folder in package.dependencies.iter().filter_map(|dependency| dependency.path.as_ref()) {
                self.find_packages(&folder.join(MANIFEST), visited);
            }
        }
    }
}

fn is_rust(file: &Path) -> bool {
    file.extension().is_some_and(|kind| kind == "rs")
}

/// The folders that a walk of no other one reaches.
fn outermost(folders: &Paths) -> impl Iterator<Item = &PathBuf> {
    let is_walked_into = |folder: &&Path| !folder.is_symlink() && folder.file_name().is_some() && !is_litter(folder);
    let is_reached = move |folder: &Path| {
        folder.ancestors().take_while(is_walked_into).filter_map(Path::parent).any(|above| folders.contains(above))
    };
    folders.iter().filter(move |folder| !is_reached(folder))
}

/// Hidden files, and what editors leave behind.
fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"#") || name.ends_with(b"~")
}

/// It does not follow links to folders, which may loop.
fn walk(folder: &Path, files: &mut Paths, is_wanted: fn(&Path) -> bool) {
    let entries: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
    if entries.iter().any(|entry| TARGET_MARKS.iter().any(|mark| entry.file_name() == *mark)) {
        return;
    }
    for entry in entries {
        let path = entry.path();
        if is_litter(&path) {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&path, files, is_wanted);
        } else if is_wanted(&path) {
            files.insert(path);
        }
    }
}

/// The file is one rule of Make's: `program: input input`. A backslash only escapes a space.
fn read_dep_info(text: &str, base: &Path) -> Paths {
    let rule = text.lines().next().unwrap_or_default().replace("\\ ", "\0");
    rule.split(' ').skip(1).filter(|word| !word.is_empty()).map(|word| base.join(word.replace('\0', " "))).collect()
}

/// The plain strings that follow `include!(`, `include_str!(` and `include_bytes!(`.
fn included_by(source: &str) -> impl Iterator<Item = &str> {
    let calls = ["include!(", "include_str!(", "include_bytes!("].into_iter();
    let arguments = calls.flat_map(|call| source.split(call).skip(1));
    arguments.filter_map(|rest| Some(rest.trim_start().strip_prefix('"')?.split_once('"')?.0))
}

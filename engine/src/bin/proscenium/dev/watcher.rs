//! Noticing edits, by looking at the files again and again.
//!
//! Cargo goes by the same times. Unlike the system's events, they are there however a file was saved or its folder
//! replaced, on shared drives, and for an edit that was made before the file was known to matter.

use super::sources::Watched;
use std::collections::BTreeMap;
use std::fs::File;
use std::hash::Hasher;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// The least time between looks. Editors save in several steps, so an edit counts once a look has found nothing more.
const INTERVAL: Duration = Duration::from_millis(50);
/// In a large project, the time between looks is this many times that of one.
const REST: u32 = 20;

#[derive(Clone, Copy, PartialEq)]
struct Version {
    modified: SystemTime,
    length: u64,
    hash: u64,
}

impl Version {
    /// `None` if there is no such file. It is only read if its time or length differs from what is `known`.
    fn of(file: &Path, known: Option<Self>) -> Option<Self> {
        let about = file.metadata().ok().filter(|about| about.is_file())?;
        let (modified, length) = (about.modified().ok()?, about.len());
        let same = known.filter(|known| known.modified == modified && known.length == length);
        same.or_else(|| Some(Self { modified, length, hash: hash_of(file).ok()? }))
    }
}

pub fn hash_of(file: &Path) -> std::io::Result<u64> {
    let (mut file, mut hasher, mut piece) = (File::open(file)?, rustc_hash::FxHasher::default(), Vec::new());
    while file.by_ref().take(1 << 20).read_to_end(&mut piece)? > 0 {
        hasher.write(&piece);
        piece.clear();
    }
    Ok(hasher.finish())
}

pub struct Watcher {
    watched: Watched,
    /// The files that exist.
    seen: BTreeMap<PathBuf, Version>,
    last_look: Instant,
    next_look: Instant,
    /// When the last edit was made, if no build has begun since.
    edited: Option<Instant>,
    is_quiet: bool,
}

impl Watcher {
    pub fn new(watched: Watched) -> Self {
        let now = Instant::now();
        let seen = versions(&watched, &BTreeMap::new());
        Self { watched, seen, last_look: now, next_look: now, edited: None, is_quiet: true }
    }

    /// Changes what is watched. A file that is new to it counts as edited if it was written since the build `started`.
    pub fn watch(&mut self, watched: Watched, started: SystemTime) {
        let before = std::mem::take(&mut self.seen);
        let mut found = versions(&watched, &before);
        let during = started..=SystemTime::now();
        if found.iter().any(|(file, version)| !before.contains_key(file) && during.contains(&version.modified)) {
            self.edited = Some(Instant::now());
        }
        // What has become of the others since the last look is for the next to find.
        let files = watched.files();
        found.extend(before.into_iter().filter(|(file, _)| files.contains(file) || !file.exists()));
        self.seen = found;
        self.watched = watched;
    }

    /// Looks, if it is time to. Unless `any_save` is set, a file that is written as it was is no edit. So a build script
    /// that writes into the source does not set off one build after another.
    pub fn look(&mut self, any_save: bool) {
        let now = Instant::now();
        if now < self.next_look {
            return;
        }
        let found = versions(&self.watched, &self.seen);
        self.is_quiet = found == self.seen;
        self.next_look = now + if self.is_quiet { INTERVAL.max(now.elapsed() * REST) } else { INTERVAL };
        let contents = |(file, version): (&PathBuf, &Version)| (file.clone(), version.hash);
        if !self.is_quiet && (any_save || !found.iter().map(contents).eq(self.seen.iter().map(contents))) {
            let newest = found.values().filter_map(|version| version.modified.elapsed().ok()).min();
            self.edited = Some(now - newest.unwrap_or_default().min(now - self.last_look));
        }
        self.last_look = now;
        self.seen = found;
    }

    /// When the last edit was made, once the files are at rest.
    pub fn take_edit(&mut self) -> Option<Instant> {
        self.edited.take_if(|_| self.is_quiet)
    }
}

fn versions(watched: &Watched, known: &BTreeMap<PathBuf, Version>) -> BTreeMap<PathBuf, Version> {
    let with_version = |file: PathBuf| Version::of(&file, known.get(&file).copied()).map(|version| (file, version));
    watched.files().into_iter().filter_map(with_version).collect()
}

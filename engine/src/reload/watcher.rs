//! Noticing that files have changed.

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// Editors save in several steps, so a change counts once the files have been left alone for this long.
const QUIET: Duration = Duration::from_millis(100);

type Events = Receiver<notify::Result<notify::Event>>;

#[derive(Default)]
pub(super) struct Watcher {
    /// Started by the first file. The inner `None` is a system that cannot watch.
    system: Option<Option<(RecommendedWatcher, Events)>>,
    /// The names under which the game has read each file.
    names: FxHashMap<PathBuf, BTreeSet<String>>,
    changed: BTreeSet<String>,
    last_change: Option<Instant>,
}

impl Watcher {
    /// The folder is watched, since an editor may put a new file in the old one's place. So is that of a link's target.
    pub fn watch(&mut self, file: &Path, name: &str) {
        let own = file.parent().and_then(|folder| Some(folder.canonicalize().ok()?.join(file.file_name()?)));
        for file in own.into_iter().chain(file.canonicalize().ok()) {
            let system = self.system.get_or_insert_with(|| {
                let (sender, events) = channel();
                let watcher = notify::recommended_watcher(sender)
                    .inspect_err(|cause| log::warn!("there is no hot reload: {cause}"));
                Some((watcher.ok()?, events))
            });
            if let (Some((watcher, _)), Some(folder), false) = (system, file.parent(), self.names.contains_key(&file))
                && let Err(cause) = watcher.watch(folder, RecursiveMode::NonRecursive)
            {
                log::warn!("{name} will not be reloaded: {cause}");
            }
            self.names.entry(file).or_default().insert(name.into());
        }
    }

    /// The names of the files that have changed and come to rest.
    pub fn settled(&mut self) -> Vec<String> {
        let events = self.system.iter().flatten().flat_map(|(_, events)| events.try_iter()).flatten();
        for file in events.filter(|event| !event.kind.is_access()).flat_map(|event| event.paths) {
            if let Some(names) = self.names.get(&file) {
                self.changed.extend(names.iter().cloned());
                self.last_change = Some(Instant::now());
            }
        }
        let rested = self.last_change.take_if(|last| last.elapsed() >= QUIET);
        rested.map_or(Vec::new(), |_| std::mem::take(&mut self.changed).into_iter().collect())
    }
}

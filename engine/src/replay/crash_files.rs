//! A black box outside a browser: hearing of panics, and leaving files in a folder.

use super::{BlackBox, Line, Witness};
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::time::Duration;

/// How many of one frame's panics are told.
const MAX_PANICS: usize = 4;
/// How often a panic tries for a box that is in use, and how long apart.
const ATTEMPTS: u32 = 200;
const WAIT: Duration = Duration::from_millis(5);

/// Every box of the process, since a panic that aborts may come from any thread.
static BOXES: Mutex<Vec<Weak<Mutex<Contents>>>> = Mutex::new(Vec::new());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A black box that leaves its files in a folder.
pub(crate) struct CrashFiles(Arc<Mutex<Contents>>);

struct Contents {
    black_box: BlackBox,
    folder: PathBuf,
    /// For all the files in the folder together.
    max_bytes: u64,
    /// The latest panics of any thread since this frame began. Only later is it known whether the game survives them.
    panics: Vec<String>,
    has_crashed: bool,
}

impl CrashFiles {
    pub fn new(black_box: BlackBox, folder: PathBuf, max_bytes: usize) -> Self {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let earlier = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                hear(panic);
                earlier(panic);
            }));
        });
        let max_bytes = max_bytes as u64;
        let contents = Contents { black_box, folder, max_bytes, panics: Vec::new(), has_crashed: false };
        let contents = Arc::new(Mutex::new(contents));
        let mut boxes = lock(&BOXES);
        boxes.retain(|other| other.strong_count() > 0);
        boxes.push(Arc::downgrade(&contents));
        Self(contents)
    }
}

/// Whether the process ends after the hook, with nothing dropped. Only the message tells of a panic that cannot unwind.
fn aborts(panic: &PanicHookInfo) -> bool {
    let last_words = ["panic in a destructor during cleanup", "panic in a function that cannot unwind"];
    cfg!(panic = "abort") || panic.payload_as_str().is_some_and(|text| last_words.contains(&text))
}

fn hear(panic: &PanicHookInfo) {
    let boxes: Vec<_> = lock(&BOXES).iter().filter_map(Weak::upgrade).collect();
    for contents in boxes {
        // The game's thread holds it only for a moment, unless the panic is the box's own.
        let attempt = |_| contents.try_lock().inspect_err(|_| std::thread::sleep(WAIT)).ok();
        let Some(mut contents) = (0..ATTEMPTS).find_map(attempt) else { continue };
        if contents.panics.len() == MAX_PANICS {
            contents.panics.remove(0);
        }
        contents.panics.push(panic.to_string());
        if aborts(panic) {
            contents.leave_after_panic();
        }
    }
}

impl Witness for CrashFiles {
    fn write(&self, line: &Line) -> bool {
        let mut contents = lock(&self.0);
        if matches!(line, Line::Frame(..)) {
            contents.panics.clear();
        }
        contents.black_box.write(line)
    }

    fn leave(&self, error: Option<&str>) {
        lock(&self.0).leave(error);
    }
}

/// A panic that unwinds as far as the Director has ended the game.
impl Drop for CrashFiles {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.0).leave_after_panic();
        }
    }
}

impl Contents {
    fn leave_after_panic(&mut self) {
        let text = if self.panics.is_empty() { "a panic that gave no message".into() } else { self.panics.join("\n") };
        self.leave(Some(&text));
    }

    fn leave(&mut self, error: Option<&str>) {
        // `run(..).unwrap()` makes a panic of an error that has its file already.
        if self.has_crashed {
            return;
        }
        self.has_crashed = error.is_some();
        let level = if error.is_some() { log::Level::Error } else { log::Level::Warn };
        match add_file(&self.folder, &self.black_box.file(error), self.max_bytes) {
            Ok(file) => log::log!(level, "a recording of the game is in {}", file.display()),
            Err(cause) => log::warn!("{}: the black box cannot be written: {cause}", self.folder.display()),
        }
    }
}

fn numbered(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("{number}.replay"))
}

/// The numbers and sizes of the files that boxes have left, newest first.
fn earlier_files(folder: &Path) -> io::Result<Vec<(u64, u64)>> {
    let describe = |entry: fs::DirEntry| {
        let number: u32 = entry.file_name().to_str()?.strip_suffix(".replay")?.parse().ok()?;
        let is_ours = entry.path() == numbered(folder, number.into());
        is_ours.then_some((number.into(), entry.metadata().ok()?.len()))
    };
    let mut files: Vec<(u64, u64)> = fs::read_dir(folder)?.flatten().filter_map(describe).collect();
    files.sort_by_key(|&file| std::cmp::Reverse(file));
    Ok(files)
}

/// Writes a new file, and only then removes the oldest ones that no longer fit beside it.
fn add_file(folder: &Path, bytes: &[u8], max_bytes: u64) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let earlier = earlier_files(folder)?;
    let mut number = earlier.first().map_or(1, |(newest, _)| newest + 1);
    let mut options = File::options();
    options.write(true).create_new(true);
    // It holds the player's saves, which only they can read.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = loop {
        match options.open(numbered(folder, number)) {
            // Another copy of the game has failed at the same time.
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => number += 1,
            created => break created?,
        }
    };
    let path = numbered(folder, number);
    file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path))?;
    let mut total = bytes.len() as u64;
    for (number, size) in earlier {
        total += size;
        if total > max_bytes {
            _ = fs::remove_file(numbered(folder, number));
        }
    }
    Ok(path)
}

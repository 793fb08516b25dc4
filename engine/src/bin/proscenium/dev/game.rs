//! The running game, and the recording that keeps its place.

use super::cargo::Launch;
use super::process::Process;
use super::watcher::hash_of;
use crate::in_file;
use proscenium::{Error, Result};
use std::env::consts::DLL_EXTENSION;
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

pub struct Game {
    arguments: Vec<OsString>,
    /// Whether the next start forgets the recording.
    fresh: bool,
    /// With the fingerprint of what it runs.
    running: Option<(Process, u64)>,
    /// Held so that no other `proscenium dev` writes the same recording.
    lock: Option<File>,
    starts: u32,
}

impl Game {
    pub fn new(arguments: Vec<OsString>, fresh: bool) -> Self {
        Self { arguments, fresh, running: None, lock: None, starts: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// How it ended, once, if it has.
    pub fn ending(&mut self) -> Result<Option<ExitStatus>> {
        let Some((process, _)) = &mut self.running else { return Ok(None) };
        let status = process.ending()?;
        if status.is_some() {
            self.running = None;
        }
        Ok(status)
    }

    /// Starts the game in place of the running one, unless that is the same. Returns whether it did.
    pub fn replace(&mut self, launch: &Launch) -> Result<bool> {
        let fingerprint = fingerprint(launch)?;
        if self.running.as_ref().is_some_and(|(_, running)| *running == fingerprint) {
            return Ok(false);
        }
        let recording = launch.program().with_extension("replay");
        self.lock = None;
        self.lock = Some(lock(&recording.with_added_extension("lock"))?);
        let mut command = Command::new(self.runnable(launch.program())?);
        command.args(&self.arguments).env_clear().envs(launch.environment.iter().cloned());
        command.env("PROSCENIUM_RESUME", &recording);
        // The recording must be at rest before the new game reads it.
        self.running = None;
        if std::mem::take(&mut self.fresh) {
            remove(&recording)?;
        }
        self.running = Some((Process::start(&mut command)?, fingerprint));
        Ok(true)
    }

    /// Windows cannot replace a running program, so there a copy runs. It lies beside the original, to find the same
    /// libraries and assets, and two names take turns.
    fn runnable(&mut self, program: &Path) -> Result<PathBuf> {
        if !cfg!(windows) {
            return Ok(program.into());
        }
        self.starts += 1;
        let copy = program.with_extension(format!("dev{}.exe", self.starts % 2));
        fs::copy(program, &copy).map_err(in_file(&copy))?;
        Ok(copy)
    }
}

/// It differs if the program, its environment or one of the dynamic libraries that Cargo built does.
fn fingerprint(launch: &Launch) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    hash_of(launch.program()).map_err(in_file(launch.program()))?.hash(&mut hasher);
    launch.environment.hash(&mut hasher);
    let folder = launch.profile_folder();
    let mut files: Vec<_> = fs::read_dir(folder).map_err(in_file(folder))?.flatten().map(|file| file.path()).collect();
    files.sort();
    for library in files.iter().filter(|file| file.extension().is_some_and(|kind| kind == DLL_EXTENSION)) {
        hash_of(library).ok().hash(&mut hasher);
    }
    Ok(hasher.finish())
}

fn lock(path: &Path) -> Result<File> {
    let file = File::create(path).map_err(in_file(path))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err("another `proscenium dev` is playing this game; end that one first".into())
        }
        // Some network drives have no locks.
        _ => Ok(file),
    }
}

fn remove(file: &Path) -> Result<()> {
    match fs::remove_file(file) {
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::file(file.display(), cause)),
        _ => Ok(()),
    }
}

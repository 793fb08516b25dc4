//! A child process that does not outlive this one.
//!
//! A shell waits on a pipe that only this process holds open, and kills the child when it closes. Unlike a signal
//! handler, that also works when this process is killed outright.

use crate::in_file;
use proscenium::Result;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

/// It is killed when this is dropped.
pub struct Process {
    child: Child,
    guard: Child,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        let mut child = spawn(command)?;
        let guard = spawn(guard(child.id()).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()));
        Ok(Self { guard: guard.inspect_err(|_| kill(&mut child))?, child })
    }

    /// How it ended, if it has. Drop it then, since its id may go to another process.
    pub fn ending(&mut self) -> Result<Option<ExitStatus>> {
        Ok(self.child.try_wait()?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        // The child keeps its id until it is waited for, so the guard goes in between.
        kill(&mut self.guard);
        _ = self.child.wait();
    }
}

fn spawn(command: &mut Command) -> Result<Child> {
    command.spawn().map_err(in_file(Path::new(command.get_program())))
}

fn kill(child: &mut Child) {
    _ = child.kill();
    _ = child.wait();
}

/// It has a process group of its own, which Ctrl+C does not reach.
#[cfg(not(windows))]
fn guard(id: u32) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("read line; kill -9 {id}")]);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    shell
}

/// It has a hidden console of its own, which Ctrl+C does not reach.
#[cfg(windows)]
fn guard(id: u32) -> Command {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut shell = Command::new("cmd");
    shell.args(["/d", "/c", &format!("set /p line= & taskkill /f /pid {id}")]);
    std::os::windows::process::CommandExt::creation_flags(&mut shell, CREATE_NO_WINDOW);
    shell
}

//! A screen reader on a private session bus, for tests that read and work a window through AT-SPI.

use crate::desktop::{Desktop, Process, wait_for};
use std::process::{Command, Stdio};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/reader");
/// What the script exits with while it cannot find what it was asked for.
const NOT_THERE: i32 = 3;

/// Reads the one program that is open on a [`Desktop`]. Start it before the program.
pub struct ScreenReader<'a> {
    desktop: &'a Desktop,
    /// It starts AT-SPI's own processes when they are asked for, and they end with it.
    _bus: Process,
}

impl<'a> ScreenReader<'a> {
    /// Starts the desktop's session bus, with the reader switched off.
    pub fn start(desktop: &'a Desktop) -> Self {
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--session", "--nofork", "--print-address", "--address", &desktop.bus_address()]);
        let bus = Process::start(desktop.command(&mut daemon).env("GSETTINGS_BACKEND", "memory").stderr(Stdio::null()));
        bus.expect("unix:");
        Self { desktop, _bus: bus }
    }

    /// Tells programs that a reader listens, or that none does.
    pub fn switch(&self, on: bool) {
        for property in ["ScreenReaderEnabled", "IsEnabled"] {
            let mut send = Command::new("dbus-send");
            send.args(["--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]);
            send.args(["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]);
            send.args([format!("string:{property}"), format!("variant:boolean:{on}")]);
            let run = self.desktop.command(&mut send).output().expect("tests/run installs dbus");
            assert!(run.status.success(), "{run:?}");
        }
    }

    /// Runs `tests/reader` with these arguments as soon as it finds what they name, and returns its output.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        wait_for(&format!("a screen reader to {arguments:?}"), || {
            let run = self.desktop.command(Command::new(SCRIPT).args(arguments)).output().expect("it needs Python");
            assert!(run.status.success() || run.status.code() == Some(NOT_THERE), "{run:?}");
            run.status.success().then(|| String::from_utf8_lossy(&run.stdout).into())
        })
    }

    /// Presses the widget with this name, once there is one.
    #[track_caller]
    pub fn press(&self, name: &str) {
        self.run(&["press", name]);
    }

    /// Waits for a line such as `check box "Music" checked`, and returns the whole tree that holds it.
    #[track_caller]
    pub fn reads(&self, line: &str) -> String {
        let mut last = String::new();
        wait_for(&format!("a screen reader to find `{line}`"), || {
            let tree = self.run(&["tree"]);
            if tree != last {
                println!("{tree}");
                last.clone_from(&tree);
            }
            tree.lines().any(|found| found.trim_start() == line).then_some(tree)
        })
    }

    /// Starts to listen for announcements. Each is a line that starts with `said `.
    pub fn listen(&self) -> Process {
        let listener = Process::start(self.desktop.command(Command::new(SCRIPT).arg("listen")));
        listener.expect("listening");
        listener
    }
}

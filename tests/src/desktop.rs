//! A private X server with a window manager, for tests that drive a real window.

use proscenium::{Color, Pixels};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// How long anything may take before a test gives up on it. It is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(60);

/// Tries `attempt` until it gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(40));
    }
}

/// A process that is ended when this is dropped, and whose output is read line by line.
pub struct Process(Child, Receiver<String>);

impl Process {
    /// Starts a program.
    pub fn start(command: &mut Command) -> Self {
        let spawned = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let mut child =
            spawned.unwrap_or_else(|cause| panic!("cannot start {command:?}, which tests/run installs: {cause}"));
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().expect("it is piped")), channel());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self(child, lines)
    }

    /// Reads on to the next line that starts with `prefix`, and returns the rest of it.
    #[track_caller]
    pub fn expect(&self, prefix: &str) -> String {
        wait_for(&format!("the line `{prefix}`"), || {
            self.1.try_iter().find_map(|line| Some(line.strip_prefix(prefix)?.to_owned()))
        })
    }

    /// Reads on until it has printed each of `lines`, in any order.
    #[track_caller]
    pub fn expect_all(&self, lines: &[&str]) {
        let mut missing = lines.to_vec();
        wait_for(&format!("{lines:?}"), || {
            self.1.try_iter().for_each(|line| missing.retain(|&wanted| wanted != line));
            missing.is_empty().then_some(())
        });
    }

    /// Ends it at once, with no chance to tidy up.
    pub fn kill(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).expect("it is ours");
    }

    /// Waits for it to end.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.0.try_wait().expect("it is ours"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asking first lets the X server remove its socket.
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            _ = Command::new("sh").args(["-c", "kill \"$0\"", &self.0.id().to_string()]).status();
            _ = self.0.wait();
        }
    }
}

/// Xvfb and Openbox, on a display of their own.
pub struct Desktop {
    _processes: [Process; 2],
    display: String,
    folder: PathBuf,
}

impl Desktop {
    /// Starts one that keeps its files in `folder`.
    pub fn start(folder: &Path) -> Self {
        let server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24", "-fbdir"])
                .arg(folder)
                .stderr(Stdio::null()),
        );
        let display = format!(":{}", server.expect(""));
        let mut openbox = Command::new("openbox");
        let manager = Process::start(
            openbox
                .args(["--startup", "echo ready"])
                .env("DISPLAY", &display)
                .env("HOME", folder)
                .stderr(Stdio::null()),
        );
        manager.expect("ready");
        let desktop = Self { _processes: [manager, server], display, folder: folder.into() };
        // The pointer shows in pictures.
        desktop.xdotool(&["mousemove", "1279", "1023"]);
        desktop
    }

    /// Points a program at this desktop, and keeps its saves, its sound and its session bus in the desktop's folder.
    pub fn command<'a>(&self, program: &'a mut Command) -> &'a mut Command {
        program.env("PULSE_SERVER", format!("unix:{}/sound", self.folder.display())).env("XDG_DATA_HOME", &self.folder);
        program.env("DBUS_SESSION_BUS_ADDRESS", self.bus_address()).env_remove("AT_SPI_BUS_ADDRESS");
        program.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("XDG_RUNTIME_DIR", &self.folder)
    }

    /// Where its session bus is, if a test has started one.
    pub fn bus_address(&self) -> String {
        format!("unix:path={}/bus", self.folder.display())
    }

    /// Starts a program here, and returns it with its window, which has the focus.
    pub fn open(&self, program: &mut Command, title: &str) -> (Process, Window<'_>) {
        (Process::start(self.command(program)), self.window(title))
    }

    /// Waits for a window with this title to have the focus.
    pub fn window(&self, title: &str) -> Window<'_> {
        let found = || {
            self.xdotool(&["search", "--onlyvisible", "--name", title])
                .filter(|id| self.xdotool(&["getactivewindow"]).as_ref() == Some(id))
        };
        Window { desktop: self, id: wait_for("the window", found) }
    }

    fn xdotool(&self, arguments: &[&str]) -> Option<String> {
        let run = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output()
            .expect("tests/run installs xdotool");
        run.status.success().then(|| String::from_utf8_lossy(&run.stdout).trim().into())
    }
}

/// A window on a [`Desktop`].
pub struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
}

impl Window<'_> {
    /// Runs an xdotool command, in which `WINDOW` stands for this window, and returns its output.
    #[track_caller]
    pub fn run(&self, command: &str) -> String {
        let words: Vec<&str> = command.split(' ').map(|word| if word == "WINDOW" { &self.id } else { word }).collect();
        self.desktop.xdotool(&words).unwrap_or_else(|| panic!("xdotool {command} failed"))
    }

    /// Has the window manager change the window's state, as a player's shortcut does: `add,fullscreen`.
    pub fn ask_manager(&self, change: &str) {
        let run = self.desktop.command(Command::new("wmctrl").args(["-ir", &self.id, "-b", change])).status();
        assert!(run.expect("tests/run installs wmctrl").success());
    }

    /// Has the window manager ask it to close, as its button does.
    pub fn ask_to_close(&self) {
        let run = self.desktop.command(Command::new("wmctrl").args(["-ic", &self.id])).status();
        assert!(run.expect("tests/run installs wmctrl").success());
    }

    /// What the screen shows where the window is.
    pub fn picture(&self) -> Pixels {
        let geometry = self.run("getwindowgeometry --shell WINDOW");
        let field = |text: &str, name: &str| {
            text.lines().find_map(|line| line.strip_prefix(name)?.parse::<u32>().ok()).expect("a geometry")
        };
        let info = Command::new("xwininfo")
            .args(["-id", &self.id])
            .env("DISPLAY", &self.desktop.display)
            .output()
            .expect("tests/run installs xwininfo");
        let info = String::from_utf8_lossy(&info.stdout).replace(' ', "");
        let (left, top) = (field(&info, "Absoluteupper-leftX:"), field(&info, "Absoluteupper-leftY:"));
        // The screen is an XWD file: a header of big-endian words, a colour table, and rows of BGRX.
        let screen = std::fs::read(self.desktop.folder.join("Xvfb_screen0")).expect("Xvfb keeps its screen here");
        let word = |index: usize| u32::from_be_bytes(screen.as_chunks().0[index]);
        let (start, stride) = (word(0) + word(19) * 12, word(12));
        let color = |x: u32, y: u32| match screen.get((start + (top + y) * stride + (left + x) * 4) as usize..) {
            Some(&[b, g, r, ..]) => Color::from_bytes([r, g, b, 255]),
            _ => Color::BLACK,
        };
        Pixels::from_fn(field(&geometry, "WIDTH="), field(&geometry, "HEIGHT="), color).expect("a window has a size")
    }

    /// Waits until the window's picture passes `test`.
    #[track_caller]
    pub fn wait_until(&self, what: &str, test: impl Fn(&Pixels) -> bool) {
        let (file, start) = (std::env::temp_dir().join(format!("{what}.png")), Instant::now());
        wait_for(&format!("{what}; see {}", file.display()), || {
            let picture = self.picture();
            if start.elapsed() > PATIENCE / 4 {
                _ = picture.save(&file);
            }
            test(&picture).then_some(())
        });
    }
}

/// How many pixels of a part of `picture` are within 3 levels of `0xRRGGBB`. The part is left, top, width and height.
pub fn count(picture: &Pixels, [left, top, width, height]: [u32; 4], rgb: u32) -> usize {
    let near = |color: &Color| color.to_bytes().iter().zip(Color::hex(rgb).to_bytes()).all(|(a, b)| a.abs_diff(b) <= 3);
    (0..width * height).filter_map(|at| picture.get(left + at % width, top + at / width)).filter(near).count()
}

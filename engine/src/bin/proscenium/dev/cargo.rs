//! Having Cargo build the game, and learning how it would run it.
//!
//! The build is a `cargo run` with this program as the runner, which only describes what it was given. So Cargo picks
//! the target and makes the environment, and the old game need not end before the new one is known to exist.

use super::process::Process;
use crate::in_file;
use proscenium::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::JoinHandle;
use std::time::{Instant, SystemTime};

/// The hidden command that Cargo runs in place of the game. It also starts the line that this prints.
pub const RUNNER: &str = "dev-runner";
/// Cargo's exit code for a bad command line. That for a build that fails is 101.
const BAD_OPTIONS: i32 = 1;

/// How Cargo would start the game.
#[derive(Serialize, Deserialize)]
pub struct Launch {
    program: OsString,
    pub environment: Vec<(OsString, OsString)>,
}

impl Launch {
    pub fn program(&self) -> &Path {
        Path::new(&self.program)
    }

    /// Such as `target/debug`.
    pub fn profile_folder(&self) -> &Path {
        let mut folders = self.program().ancestors().skip(1);
        folders.find(|folder| !folder.ends_with("examples")).unwrap_or(self.program())
    }
}

pub fn describe(program: &Path) -> Result<()> {
    let mut environment: Vec<_> = std::env::vars_os().collect();
    environment.retain(|(_, value)| !value.as_encoded_bytes().ends_with(RUNNER.as_bytes()));
    environment.sort();
    let launch = Launch { program: std::path::absolute(program)?.into(), environment };
    println!("{RUNNER}{}", serde_json::to_string(&launch).map_err(std::io::Error::from)?);
    Ok(())
}

/// What `cargo metadata` says of a workspace.
#[derive(Deserialize)]
pub struct Workspace {
    pub workspace_root: PathBuf,
    pub packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub manifest_path: PathBuf,
    pub targets: Vec<Target>,
    pub dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
pub struct Target {
    pub src_path: PathBuf,
}

#[derive(Deserialize)]
pub struct Dependency {
    pub path: Option<PathBuf>,
}

pub struct Cargo {
    /// The `Cargo.toml` that Cargo starts from.
    pub manifest: PathBuf,
    /// What follows `cargo run`.
    options: Vec<OsString>,
    /// The variable that names the runner.
    variable: Option<(String, String)>,
}

fn cargo() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.stdin(Stdio::null());
    command
}

/// The output of a command that must succeed.
fn ask(command: &mut Command) -> Result<String> {
    let run = command.output().map_err(|cause| format!("cannot run cargo: {cause}"))?;
    if !run.status.success() {
        return Err(String::from_utf8_lossy(&run.stderr).trim().trim_start_matches("error: ").into());
    }
    Ok(String::from_utf8_lossy(&run.stdout).trim().into())
}

impl Cargo {
    pub fn find(given: Vec<OsString>) -> Result<Self> {
        let mut locate = cargo();
        locate.args(["locate-project", "--color=never", "--message-format=plain"]);
        for (at, option) in given.iter().enumerate() {
            if option == "--manifest-path" {
                locate.args(given.iter().skip(at).take(2));
            } else if option.as_encoded_bytes().starts_with(b"--manifest-path=") {
                locate.arg(option);
            }
        }
        let hint = if Path::new("main.lua").exists() { "; `proscenium run` plays a Lua game" } else { "" };
        let manifest = ask(&mut locate).map_err(|error| format!("{error}{hint}"))?;
        let mut found = Self { manifest: manifest.into(), options: Vec::new(), variable: None };
        found.become_runner()?;
        // The paths in the dep-info file are then relative to the current folder, whatever the project has set.
        found.set("build.dep-info-basedir='.'");
        found.options.extend(given);
        Ok(found)
    }

    fn set(&mut self, setting: &str) {
        self.options.push(format!("--config={setting}").into());
    }

    fn become_runner(&mut self) -> Result<()> {
        let program = std::env::current_exe()?;
        // A list of strings in JSON is one in TOML.
        let list = serde_json::to_string(&(&program, RUNNER)).map_err(in_file(&program))?;
        self.set(&format!("target.'cfg(all())'.runner={list}"));
        // The project may have a runner for this machine's triple, which would win over that one.
        let version = ask(cargo().arg("-vV"))?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: ")).ok_or("`cargo -vV` names no host")?;
        // A variable cannot hold a path with a space, and a list cannot replace a runner that is written as a string.
        if program.to_string_lossy().contains(char::is_whitespace) {
            self.set(&format!("target.'{host}'.runner={list}"));
        } else {
            let name = format!("CARGO_TARGET_{}_RUNNER", host.to_uppercase().replace(['-', '.'], "_"));
            self.variable = Some((name, format!("{} {RUNNER}", program.display())));
        }
        Ok(())
    }

    /// It needs no network, and writes no lock file. `None` if a manifest is broken, which the build will say.
    pub fn workspace(manifest: &Path) -> Option<Workspace> {
        let text = ask(cargo().args(["metadata", "--no-deps", "--format-version=1", "--manifest-path"]).arg(manifest));
        serde_json::from_str(&text.ok()?).ok()
    }

    pub fn build(&self, edited: Option<Instant>) -> Result<Build> {
        let started = SystemTime::now();
        let (output, end) = std::io::pipe()?;
        let process = Process::start(cargo().arg("run").args(&self.options).envs(self.variable.clone()).stdout(end))?;
        let reader = std::thread::Builder::new().name("cargo".into()).spawn(|| find_launch(output))?;
        Ok(Build { process, reader, started, edited })
    }
}

/// Reads what the runner prints, and passes the rest on.
fn find_launch(output: impl Read) -> Option<Launch> {
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        match line.strip_prefix(RUNNER.as_bytes()) {
            Some(description) => return serde_json::from_slice(description).ok(),
            None => println!("{}", String::from_utf8_lossy(&line)),
        }
    }
    None
}

pub struct Build {
    process: Process,
    reader: JoinHandle<Option<Launch>>,
    pub started: SystemTime,
    /// When the edit was made that it is for. The first has none.
    pub edited: Option<Instant>,
}

impl Build {
    pub fn is_done(&mut self) -> bool {
        !matches!(self.process.ending(), Ok(None))
    }

    /// `None` if it failed in a way that an edit may mend.
    pub fn finish(mut self) -> Result<Option<Launch>> {
        match self.process.ending()?.and_then(|status| status.code()) {
            Some(0) => {
                let launch = self.reader.join().ok().flatten();
                Ok(Some(launch.ok_or("the target has a runner of its own, so the game cannot be resumed")?))
            }
            Some(BAD_OPTIONS) => Err("cargo refused its options; see `proscenium dev --help`".into()),
            _ => Ok(None),
        }
    }
}

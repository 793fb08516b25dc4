//! `proscenium dev`. Most of the games here use no engine, so that they build in a moment.

mod hero;
mod processes;
mod watching;

use super::*;

const MANIFEST: &str = "[package]\nname = 'game'\nedition = '2024'\n";
/// It says its value, and lives until a file `exit` gives it an exit code.
const MAIN: &str = r#"
fn main() {
    println!("pids {} {}", std::process::id(), std::os::unix::process::parent_id());
    println!("value {}", VALUE);
    loop {
        if let Ok(Ok(code)) = std::fs::read_to_string("exit").map(|text| text.parse()) {
            std::fs::remove_file("exit").unwrap();
            std::process::exit(code);
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
"#;

fn showing(value: &str) -> String {
    MAIN.replace("VALUE", value)
}

impl Home {
    /// With a package in the folder `my game`, which says the expression `value`.
    fn with_package(value: &str) -> Self {
        let home = Self::new();
        home.write("my game/Cargo.toml", MANIFEST);
        home.write("my game/Cargo.lock", "version = 4\n[[package]]\nname = 'game'\nversion = '0.0.0'\n");
        home.set_value(value);
        home
    }

    fn set_value(&self, value: &str) {
        self.write("my game/src/main.rs", showing(value));
    }

    /// `proscenium dev` in a folder, with all that it prints going to the file `log`.
    fn dev_command(&self, folder: &str, arguments: &str) -> Command {
        self.logging(&program(), folder, &format!("dev {arguments}"))
    }

    fn logging(&self, program: &Path, folder: &str, arguments: &str) -> Command {
        self.write("log", "");
        // Tests that a script runs in the background ignore Ctrl+C, and the program would inherit that.
        let mut command = Command::new("env");
        command.args(["--default-signal=INT", "sh", "-c", "exec \"$@\" >>\"$0\" 2>&1"]);
        command.arg(self.path("log")).arg(program);
        command.args(arguments.split_whitespace()).current_dir(self.path(folder));
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("CARGO_") && name != "CARGO_HOME") {
            command.env_remove(name);
        }
        command.env("CARGO_NET_OFFLINE", "true").env("CARGO_TERM_COLOR", "never");
        command
    }

    fn dev(&self, folder: &str, arguments: &str) -> Process {
        Process::start(&mut self.dev_command(folder, arguments))
    }

    /// The rest of each line of the log that holds `text`.
    fn logged(&self, text: &str) -> Vec<String> {
        let log = self.read("log");
        let whole_lines = log.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        whole_lines.filter_map(|line| Some(line.split_once(text)?.1.into())).collect()
    }

    /// Waits until `times` lines of the log hold `text`, and returns the rest of the last.
    #[track_caller]
    fn wait_for_log(&self, times: usize, text: &str) -> String {
        struct ShownOnFailure<'a>(&'a Home);
        impl Drop for ShownOnFailure<'_> {
            fn drop(&mut self) {
                if std::thread::panicking() {
                    println!("{}", self.0.read("log"));
                }
            }
        }
        let _log = ShownOnFailure(self);
        wait_for(&format!("`{text}` {times} times"), || self.logged(text).into_iter().nth(times - 1))
    }

    #[track_caller]
    fn wait_for_value(&self, value: &str) {
        self.wait_for_log(1, &format!("value {value}"));
    }

    /// The ids of the newest game, and of `proscenium dev`.
    fn pids(&self) -> [String; 2] {
        let line = self.logged("pids ").pop().unwrap();
        let (game, dev) = line.split_once(' ').unwrap();
        [game.into(), dev.into()]
    }
}

/// An orphan that has ended may never be waited for, in a container.
fn is_alive(pid: &str) -> bool {
    fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|status| !status.contains(") Z "))
}

#[test]
fn the_game_runs_as_under_cargo_run_from_any_folder_of_a_workspace() {
    let home = Home::new();
    home.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['game', 'tool']");
    home.write(".cargo/config.toml", "[env]\nMOOD = 'calm'\n[build]\ntarget-dir = 'out'\ndep-info-basedir = 'tool'");
    home.write("tool/Cargo.toml", MANIFEST.replace("game", "tool"));
    home.write("tool/src/main.rs", "this does not compile");
    home.write("game/Cargo.toml", format!("{MANIFEST}default-run = 'game'"));
    home.write("game/src/bin/editor.rs", "nor does this");
    let report = r#"fn main() {
        let mut lines: Vec<String> = std::env::vars().map(|(name, value)| format!("{name}={value}")).collect();
        lines.retain(|line| !["PROSCENIUM_RESUME=", "RUST_RECURSION_COUNT="].iter().any(|name| line.starts_with(name)));
        lines.sort();
        let arguments: Vec<String> = std::env::args().skip(1).collect();
        println!("report {:?} {arguments:?} {lines:?}", std::env::current_dir());
    }"#;
    home.write("game/src/main.rs", report);
    for (folder, options) in [("", "-p game"), ("game/src", ""), ("tool", "--manifest-path ../game/Cargo.toml")] {
        let arguments = format!("{options} -- --fresh -- --help");
        printed(output(&mut home.logging(Path::new(env!("CARGO")), folder, &format!("run {arguments}"))));
        let expected = home.wait_for_log(1, "report ");
        assert!(expected.contains("MOOD=calm") && expected.contains(r#"["--fresh", "--", "--help"]"#));
        assert!(home.dev(folder, &arguments).finish().success(), "{}", home.read("log"));
        assert_eq!(home.logged("report "), [expected]);
    }
}

#[test]
fn each_target_keeps_its_own_place_and_fresh_forgets_it_once() {
    let keeper = |name: &str| {
        let keep = "let file = std::env::var(\"PROSCENIUM_RESUME\").unwrap();
            let kept = std::fs::read_to_string(&file).unwrap_or_default() + NAME;
            std::fs::write(&file, &kept).unwrap();
            format!(\"{kept} {} {file}\", cfg!(feature = \"loud\"))";
        showing(&format!("{{ {} }}", keep.replace("NAME", &format!("{name:?}"))))
    };
    let home = Home::with_package("0");
    home.write("my game/Cargo.toml", format!("{MANIFEST}[features]\nloud = []"));
    home.write("my game/src/main.rs", keeper("a"));
    home.write("my game/examples/game.rs", keeper("b"));
    let target = home.path("my game/target").canonicalize().unwrap_or(home.path("my game/target"));
    let runs = [
        ("", "a false", "debug"),
        ("--example game --features loud", "b true", "debug/examples"),
        ("--release", "a false", "release"),
        ("--bin game", "aa false", "debug"),
    ];
    for (options, kept, folder) in runs {
        let _dev = home.dev("my game", options);
        assert_eq!(home.wait_for_log(1, "value "), format!("{kept} {}/{folder}/game.replay", target.display()));
    }
    let _dev = home.dev("my game", "--fresh");
    home.wait_for_value("a false");
    home.write("my game/src/main.rs", keeper("c"));
    home.wait_for_value("ac false");
}

#[test]
fn what_no_edit_can_mend_ends_it_with_the_reason() {
    let home = Home::with_package("1");
    home.set_game("");
    for (folder, options, reason) in [
        ("", "", "could not find `Cargo.toml`"),
        ("game", "", "`proscenium run` plays a Lua game"),
        ("my game", "--relaese", "'--release'"),
    ] {
        assert_eq!(home.dev(folder, options).finish().code(), Some(1));
        assert!(home.read("log").contains(reason), "{}", home.read("log"));
    }
    assert!(printed(home.proscenium("dev --help")).contains("--fresh"));
    assert!(printed(home.proscenium("--help")).contains("\n  dev "));
}

#[test]
fn a_runner_that_the_project_sets_is_passed_over() {
    let home = Home::with_package("1");
    let host = printed(output(Command::new("rustc").args(["--print", "host-tuple"])));
    for runner in ["'false'", "['false', 'really']"] {
        home.write("my game/.cargo/config.toml", format!("[target.{}]\nrunner = {runner}", host.trim()));
        let _dev = home.dev("my game", "");
        home.wait_for_value("1");
    }
}

#[test]
fn it_works_from_a_folder_with_a_space_in_its_name() {
    let home = Home::with_package("1");
    let folder = tempfile::Builder::new().prefix("Ann's tools").tempdir_in(program().with_file_name("")).unwrap();
    let installed = folder.path().join("proscenium");
    fs::hard_link(program(), &installed).unwrap();
    let _dev = Process::start(&mut home.logging(&installed, "my game", "dev"));
    home.wait_for_value("1");
}

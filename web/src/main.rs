//! Builds a game for the browser, and puts it in a folder with its page and its assets.

use clap::Parser;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

/// Turns the Proscenium game in the current directory into a folder for a static web host.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// Where to put it [default: target/web]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// The folder that the game loads from, within its package
    #[arg(long, value_name = "FOLDER", default_value = "assets")]
    assets: String,
    /// Build without the release profile
    #[arg(long)]
    debug: bool,
    /// Arguments for `cargo build`, such as `--example NAME`
    #[arg(last = true)]
    cargo: Vec<String>,
}

fn main() -> ExitCode {
    match build(Options::parse()) {
        Ok(out) => println!("The game is in {}", out.display()),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs a program, and returns its output.
fn run(command: &mut Command) -> Result<String> {
    let output =
        command.stderr(Stdio::inherit()).output().map_err(|cause| format!("{:?}: {cause}", command.get_program()))?;
    if output.status.success() {
        Ok(String::from_utf8(output.stdout)?)
    } else {
        Err(format!("{command:?} failed").into())
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn build(options: Options) -> Result<PathBuf> {
    let mut command = cargo();
    command.args(["build", "--target", TARGET, "--message-format", "json-render-diagnostics"]);
    if !options.debug {
        command.arg("--release");
    }
    let messages = run(command.args(&options.cargo))?;
    let messages: Vec<Value> = messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let [game] = messages.iter().filter(|message| message["executable"].is_string()).collect::<Vec<_>>()[..] else {
        return Err("there is not exactly one program; choose one with `-- --bin NAME` or `-- --example NAME`".into());
    };
    let glue = messages
        .iter()
        .find(|message| message["target"]["name"] == "wasm_bindgen")
        .ok_or("the program does not use Proscenium")?;
    let version = text(&glue["package_id"]).rsplit(['@', '#']).next().unwrap_or_default();
    let metadata: Value =
        serde_json::from_str(&run(cargo().args(["metadata", "--no-deps", "--format-version", "1"]))?)?;
    let target = Path::new(text(&metadata["target_directory"]));
    let out = options.out.unwrap_or(target.join("web"));

    let mut bindgen = wasm_bindgen(version, &target.join("wasm-bindgen"))?;
    bindgen.args(["--target", "web", "--no-typescript", "--out-name", "game", "--out-dir"]).arg(&out);
    if !options.debug {
        bindgen.arg("--remove-name-section");
    }
    run(bindgen.arg(text(&game["executable"])))?;
    let files = copy_assets(&Path::new(text(&game["manifest_path"])).with_file_name(""), &options.assets, &out)?;
    // A file's name must not be able to end the script that lists it.
    let files = serde_json::to_string(&files)?.replace('<', "\\u003c");
    let page =
        include_str!("page.html").replace("{{name}}", text(&game["target"]["name"])).replace("{{files}}", &files);
    std::fs::write(out.join("index.html"), page)?;
    Ok(out)
}

/// The program `wasm-bindgen`, which must have the version of the game's library. If there is none, it is installed in `root`.
fn wasm_bindgen(version: &str, root: &Path) -> Result<Command> {
    let own = root.join("bin/wasm-bindgen");
    let fits = |program: &&Path| {
        run(Command::new(program).arg("--version")).is_ok_and(|said| said.split_whitespace().nth(1) == Some(version))
    };
    if let Some(program) = [Path::new("wasm-bindgen"), &own].into_iter().find(fits) {
        return Ok(Command::new(program));
    }
    // Optimising it would take minutes, and save seconds.
    let flags = ["--force", "--debug", "--config", "profile.dev.debug=false", "--bin", "wasm-bindgen", "--root"];
    let mut install = cargo();
    install.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
    run(install.args(["install", "wasm-bindgen-cli", "--version", version]).args(flags).arg(root))?;
    Ok(Command::new(own))
}

/// Copies the package's folder of assets, if it has one, less hidden files. Returns their paths.
fn copy_assets(package: &Path, folder: &str, out: &Path) -> Result<Vec<String>> {
    let (mut paths, top) = (Vec::new(), package.join(folder));
    if !Path::new(folder).components().all(|part| matches!(part, std::path::Component::Normal(_))) {
        return Err(format!("{folder} is not a folder within the package").into());
    }
    if !top.is_dir() {
        return Ok(paths);
    }
    let walk = walkdir::WalkDir::new(&top).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let entry = entry?;
        let path = entry.path().strip_prefix(package)?;
        let failed = |cause: std::io::Error| format!("{}: {cause}", path.display());
        if entry.file_type().is_dir() {
            std::fs::create_dir_all(out.join(path)).map_err(failed)?;
        } else {
            // Unlike a copy, this is safe when the two are one file.
            std::fs::read(entry.path()).and_then(|bytes| std::fs::write(out.join(path), bytes)).map_err(failed)?;
            paths.push(
                path.to_str().ok_or_else(|| format!("{}: its name is not Unicode", path.display()))?.replace('\\', "/"),
            );
        }
    }
    Ok(paths)
}

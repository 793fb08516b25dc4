//! Builds a game for the browser, and puts it in a folder with its page and its assets.

mod assets;
mod order;
mod page;
mod settings;
mod shrink;

use clap::Parser;
use serde_json::Value;
use settings::Settings;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

/// What is added to the release profile for a small download. Hot code gets `s`, since `z` inlines too little.
const SMALL: [&str; 6] = [
    "lto=true",
    "codegen-units=1",
    "opt-level='s'",
    "package.'*'.opt-level='z'",
    "package.proscenium.opt-level='s'",
    "package.glam.opt-level='s'",
];

/// The packages that stay optimised for speed, since a frame of physics is little else.
const FAST: [&str; 2] = ["rapier2d", "parry2d"];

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
    /// An asset, a folder of them or a `*.ending` that only `preload` fetches; may be given again
    #[arg(long, value_name = "ASSETS")]
    later: Vec<String>,
    /// Let the page record and replay, as if the game had asked for a black box
    #[arg(long)]
    replays: bool,
    /// Build with the release profile as it is: sooner, and larger
    #[arg(long, conflicts_with = "debug")]
    plain: bool,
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

/// Builds the game, and returns Cargo's messages.
fn compile(options: &Options) -> Result<Vec<Value>> {
    let mut command = cargo();
    command.args(["build", "--target", TARGET, "--message-format", "json-render-diagnostics"]);
    if options.replays {
        // The engine reads it as it is compiled.
        command.env("PROSCENIUM_WEB_REPLAYS", "1");
    }
    if !options.debug {
        command.arg("--release");
    }
    if !options.debug && !options.plain {
        command.args(SMALL.map(|setting| format!("--config=profile.release.{setting}")));
        // Cargo warns of a setting for a package that the game does not have.
        let has = |package: &&str| cargo().args(["pkgid", package]).output().is_ok_and(|run| run.status.success());
        command.args(
            FAST.into_iter()
                .filter(has)
                .map(|package| format!("--config=profile.release.package.{package}.opt-level=3")),
        );
    }
    let messages = run(command.args(&options.cargo))?;
    Ok(messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
}

fn build(options: Options) -> Result<PathBuf> {
    let messages = compile(&options)?;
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
        bindgen.args(["--remove-name-section", "--remove-producers-section"]);
    }
    run(bindgen.arg(text(&game["executable"])))?;
    if !options.debug && !options.plain {
        shrink::game(&out).map_err(|cause| format!("{}: {cause}", out.join("game_bg.wasm").display()))?;
    }

    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let package = packages.find(|package| package["manifest_path"] == game["manifest_path"]);
    let mut settings = Settings::of(package.unwrap_or(&Value::Null))?;
    settings.later.extend(options.later);
    let root = Path::new(text(&game["manifest_path"])).with_file_name("");
    let source = root.join(settings.assets.as_deref().unwrap_or(options.assets.as_ref()));
    if settings.assets.is_some() && !source.is_dir() {
        return Err(format!("{}: there is no such folder of assets", source.display()).into());
    }
    let files = assets::copy(&source, &options.assets, &settings.later, &out)?;
    let name = settings.name.as_deref().unwrap_or(text(&game["target"]["name"]));
    page::write(name, settings.icon.map(|icon| root.join(icon)).as_deref(), files, &out)?;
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

//! `proscenium test`: runs a game's tests, and reports as `cargo test` does.

use super::contents::{Contents, TESTS};
use super::game::Game;
use super::{counted, in_file};
use proscenium::{Error, Files, Result, Tester};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

const FAILED: u8 = 101;

struct Case {
    /// As it is shown and filtered: `file::function`.
    label: String,
    script: String,
    /// A file that cannot be run counts as one test, which has failed.
    function: Result<String>,
}

pub fn test(folder: &Path, filter: Option<&str>) -> Result<ExitCode> {
    let started = Instant::now();
    let (game, scripts) = load(folder)?;
    // Reference pictures are named from the game's folder.
    std::env::set_current_dir(folder).map_err(in_file(folder))?;
    let mut cases = find_cases(&game, scripts)?;
    let found = cases.len();
    // The filter may have been meant for a test in the file that cannot be run.
    cases.retain(|case| case.function.is_err() || filter.is_none_or(|filter| case.label.contains(filter)));
    let chosen = cases.len();
    if chosen == 0 {
        let cause = match filter {
            Some(filter) if found > 0 => format!("no test has {filter:?} in its name, among {found}"),
            _ => "no tests were found; each .lua file here should return a table of functions".into(),
        };
        return Err(Error::file(folder.join(TESTS).display(), cause));
    }
    println!("\nrunning {}", counted(chosen, "test"));
    let failures = run(&game, cases)?;
    print_failures(&failures);
    let (verdict, code) = if failures.is_empty() { ("ok", 0) } else { ("FAILED", FAILED) };
    let (passed, failed, left_out) = (chosen - failures.len(), failures.len(), found - chosen);
    let counts = format!("{passed} passed; {failed} failed; {left_out} filtered out");
    println!("\ntest result: {verdict}. {counts}; finished in {:.2}s\n", started.elapsed().as_secs_f32());
    Ok(code.into())
}

/// The game, and the paths of its test files.
///
/// It has only the files that `pack` would give it, under their exact names. So a test fails where the packed game would.
fn load(folder: &Path) -> Result<(Game, Vec<String>)> {
    let game = Game::in_folder(folder)?;
    let (mut files, mut scripts) = (Vec::new(), Vec::new());
    for item in Contents::of(folder, &game, true)?.items {
        let path = Path::new(&item.name);
        if path.parent() == Some(Path::new(TESTS))
            && path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("lua"))
        {
            scripts.push(item.name.clone());
        }
        files.push((item.name, std::fs::read(&item.file).map_err(in_file(&item.file))?));
    }
    Ok((Game { files: Files::memory(files), ..game }, scripts))
}

fn start(game: &Game) -> Result<Tester> {
    game.app().test(game.start())
}

fn find_cases(game: &Game, scripts: Vec<String>) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for script in scripts {
        let file = Path::new(&script).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        match start(game)?.script_tests(&script) {
            Ok(names) => cases.extend(names.into_iter().map(|name| Case {
                label: format!("{file}::{name}"),
                script: script.clone(),
                function: Ok(name),
            })),
            Err(error) => cases.push(Case { label: file, script, function: Err(error) }),
        }
    }
    Ok(cases)
}

/// Returns the label and the error of each that fails.
fn run(game: &Game, cases: Vec<Case>) -> Result<Vec<(String, Error)>> {
    let mut failures = Vec::new();
    for Case { label, script, function } in cases {
        // Its name is there to see if it never ends.
        print!("test {label} ... ");
        std::io::stdout().flush()?;
        let result = function.and_then(|name| start(game)?.run_script_test(&script, &name));
        println!("{}", if result.is_ok() { "ok" } else { "FAILED" });
        if let Err(error) = result {
            failures.push((label, error));
        }
    }
    Ok(failures)
}

fn print_failures(failures: &[(String, Error)]) {
    if failures.is_empty() {
        return;
    }
    println!("\nfailures:");
    for (label, error) in failures {
        println!("\n---- {label} ----\n{error}");
    }
    println!("\nfailures:");
    for (label, _) in failures {
        println!("    {label}");
    }
}

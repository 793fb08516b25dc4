//! The Lua in the manual.

use super::*;
use std::fs;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs");

/// The blocks of a page that have this mark.
fn blocks(page: &str, mark: &str) -> Result<Vec<String>> {
    let text = fs::read_to_string(format!("{DOCS}/{page}"))?.replace('\r', "");
    Ok(text.split("```").filter_map(|block| Some(block.strip_prefix(mark)?.strip_prefix('\n')?.to_owned())).collect())
}

/// The files of the engine's examples that lie in a folder, and those below.
fn assets(folder: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(format!("{DOCS}/../engine/assets/{folder}"))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().display());
        files.extend(if entry.path().is_dir() {
            assets(&format!("{name}/"))?
        } else {
            vec![(name, fs::read(entry.path())?)]
        });
    }
    Ok(files)
}

#[test]
fn each_example_runs_as_the_body_of_a_scene() -> Result<()> {
    let assets = assets("")?;
    for page in ["lua.md", "lua-drawing.md", "lua-interface.md", "lua-world.md"] {
        let examples = blocks(page, "lua")?;
        assert!(examples.len() >= 3, "{page}");
        for example in examples {
            let main = format!("return {{ new = function(self, d, me)\n{example}end }}").into_bytes();
            let files = Files::memory(assets.iter().cloned().chain([("example.lua".into(), main)]));
            let played =
                App::new("").files(files).test(Script::file("example.lua")).and_then(|mut game| game.seconds(2.0));
            assert!(played.is_ok(), "{page}: {played:?}\n{example}");
        }
    }
    Ok(())
}

#[test]
fn the_tutorials_game_passes_its_own_test() -> Result<()> {
    let files: Vec<(String, Vec<u8>)> = blocks("lua-tutorial.md", "lua,file")?
        .into_iter()
        .map(|text| (text.lines().next().unwrap().trim_start_matches("-- ").to_owned(), text.into_bytes()))
        .collect();
    let start = || App::new("Starfall").files(Files::memory(files.clone())).test(Script::file("main.lua"));
    let names = start()?.script_tests("tests/playing.lua")?;
    assert_eq!(names.len(), 1);
    start()?.run_script_test("tests/playing.lua", &names[0])
}

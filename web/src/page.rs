//! Writing the page, and what lets it be installed and played offline.

use crate::{Result, assets};
use serde::Serialize;
use serde_json::{Value, json};
use std::path::Path;

/// A file that the page fetches.
#[derive(Debug, Serialize)]
pub struct File {
    path: String,
    size: usize,
    checksum: u32,
    later: bool,
}

impl File {
    pub fn new(path: String, bytes: &[u8], later: bool) -> Self {
        Self { path, size: bytes.len(), checksum: checksum(bytes), later }
    }
}

/// FNV-1a, as in `page.js`.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn read(file: &Path) -> Result<Vec<u8>> {
    Ok(std::fs::read(file).map_err(|cause| format!("{}: {cause}", file.display()))?)
}

/// Writes the page in `out`, where the program and the `assets` already are.
pub fn write(name: &str, icon: Option<&Path>, assets: Vec<File>, out: &Path) -> Result<()> {
    let program = read(&out.join("game_bg.wasm"))?;
    let mut files = vec![
        File::new("game_bg.wasm".into(), &program, false),
        File::new("game.js".into(), &read(&out.join("game.js"))?, false),
    ];
    files.extend(assets);
    let icon = write_icon(icon, out)?;
    let icon_file = crate::text(&icon["src"]);
    let mut shell = vec!["manifest.json".to_owned(), icon_file.to_owned()];
    // These are the modules that `game.js` imports.
    if out.join("snippets").is_dir() {
        shell.extend(assets::list(&out.join("snippets"))?.iter().map(|name| format!("snippets/{name}")));
    }
    let manifest = json!({
        "name": name, "start_url": ".", "display": "fullscreen", "icons": [icon],
        "background_color": "#000000", "theme_color": "#000000",
    });
    std::fs::write(out.join("manifest.json"), manifest.to_string())?;
    std::fs::write(out.join("worker.js"), include_str!("worker.js"))?;
    Ok(std::fs::write(out.join("index.html"), html(name, icon_file, &files, &shell, has_black_box(&program)))?)
}

/// Such a program has the name by which it reaches `replays.js`.
fn has_black_box(program: &[u8]) -> bool {
    const NAME: &[u8] = b"prosceniumReplays";
    program.windows(NAME.len()).any(|bytes| bytes == NAME)
}

fn html(name: &str, icon: &str, files: &[File], shell: &[String], has_black_box: bool) -> String {
    let id = format!("build-{:08x}", checksum(json!(files).to_string().as_bytes()));
    // A file's name must not be able to end the script that lists it.
    let build = json!({"id": id, "files": files, "shell": shell}).to_string().replace('<', "\\u003c");
    let replays = if has_black_box { include_str!("replays.js") } else { "" };
    let script = include_str!("page.js").replace("{{replays}}", replays).replace("{{build}}", &build);
    let name = name.replace('&', "&amp;").replace('<', "&lt;").replace('{', "&#123;");
    include_str!("index.html").replace("{{icon}}", icon).replace("{{name}}", &name).replace("{{script}}", &script)
}

/// Returns the icon's entry in the manifest.
fn write_icon(icon: Option<&Path>, out: &Path) -> Result<Value> {
    let Some(icon) = icon else {
        std::fs::write(out.join("icon.svg"), include_str!("icon.svg"))?;
        return Ok(json!({"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}));
    };
    let bytes = read(icon)?;
    let side = icon_side(&bytes).map_err(|cause| format!("{}: {cause}", icon.display()))?;
    std::fs::write(out.join("icon.png"), bytes)?;
    Ok(json!({"src": "icon.png", "sizes": format!("{side}x{side}"), "type": "image/png"}))
}

fn icon_side(png: &[u8]) -> Result<u32> {
    let size = png.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").map(|rest| rest.as_chunks().0);
    let Some(&[width, height, ..]) = size else { return Err("an icon must be a PNG file".into()) };
    let [width, height] = [width, height].map(u32::from_be_bytes);
    if width != height || width < 192 {
        return Err(format!("it is {width} by {height}, and an icon must be a square of 192 pixels or more").into());
    }
    Ok(width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_can_break_out_of_its_place_in_the_page() {
        let files = [File::new("assets/</script>{{name}}".into(), b"", false)];
        let page = html("</title>{{script}} & co", "icon.svg", &files, &[], true);
        assert_eq!(page.matches("</script>").count(), 1);
        assert!(page.contains("<title>&lt;/title>&#123;&#123;script}} &amp; co</title>"));
        assert!(page.contains(r"assets/\u003c/script>{{name}}"));
    }

    #[test]
    fn only_a_program_with_a_black_box_gets_the_script_for_it() {
        for (program, wants) in [("\0asm prosceniumReplays given", true), ("\0asm prosceniumFailed", false)] {
            let page = html("Game", "icon.svg", &[], &[], has_black_box(program.as_bytes()));
            assert_eq!((page.contains("prosceniumReplays"), page.contains("{{")), (wants, false));
        }
    }

    #[test]
    fn an_icon_must_be_a_png_that_browsers_will_install() {
        let png = |width: u32, height: u32| {
            [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &width.to_be_bytes(), &height.to_be_bytes()].concat()
        };
        assert_eq!(icon_side(&png(512, 512)).unwrap(), 512);
        for bad in [png(512, 256), png(32, 32), png(512, 512)[..20].to_vec(), b"GIF89a".to_vec()] {
            assert!(icon_side(&bad).is_err());
        }
    }
}

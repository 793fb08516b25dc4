//! Text fields, text areas and the editor under them.

use super::*;

mod area;
mod field;
mod places;
mod properties;

/// A bitmap font of size 10, in which every character is 10 wide and a row is 20 high.
fn grid_font() -> Font {
    let mut font = String::from("info size=10\ncommon lineHeight=20 base=8\npage id=0 file=\"sheet.png\"\n");
    for id in 32..127 {
        font += &format!("char id={id} x=0 y=0 width=4 height=4 xadvance=10\n");
    }
    let sheet = Pixels::from_fn(4, 4, |_, _| Color::WHITE).unwrap().to_png().unwrap();
    Assets::new(Files::memory([("grid.fnt", font.into_bytes()), ("sheet.png", sheet)])).load("grid.fnt").unwrap()
}

fn noto(script: &str) -> Font {
    let file = format!("truetype/noto/NotoSans{script}-Regular.ttf");
    Assets::new(Files::folder("/usr/share/fonts")).load(&file).expect("tests/run installs Debian's Noto fonts")
}

/// A game whose theme has the grid font and a gap of 10. It logs each `Edited` and `Submitted`.
fn grid_game() -> (Tester, Id, Log) {
    let (mut game, scene) = tested(App::new(""));
    let mut theme = Theme::default();
    theme.font = Some(grid_font());
    theme.font_size = 10.0;
    game.set_theme(theme);
    let log = Log::default();
    log.hear(&mut game, scene, |edited: &Edited| format!("[{}]", edited.text));
    log.hear(&mut game, scene, |submitted: &Submitted| format!("<{}>", submitted.text));
    (game, scene, log)
}

/// Presses the last key while the others are held.
fn chord(game: &mut Tester, keys: &[Key]) -> Result<()> {
    keys.iter().try_for_each(|&key| game.hold(key))?;
    keys.iter().rev().try_for_each(|&key| game.release(key))
}

fn ctrl(game: &mut Tester, key: Key) -> Result<()> {
    chord(game, &[Key::ControlLeft, key])
}

/// Types one character at a time, as a keyboard does.
fn type_keys(game: &mut Tester, text: &str) -> Result<()> {
    text.chars().try_for_each(|character| game.type_text(&character.to_string()))
}

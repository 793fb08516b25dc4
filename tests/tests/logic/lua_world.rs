//! Physics, maps, paths and light in Lua.

mod light;
mod maps;
mod paths;
mod physics;
mod wild;

use super::lua::field;
use super::*;

const HELPERS: &str = r#"
function fails(wanted, work, ...)
  local worked, message = pcall(work, ...)
  assert(not worked, "it should have failed with " .. wanted)
  assert(tostring(message):find(wanted, 1, true), message)
end
function near(got, wanted, slack)
  local distance = type(got) == "number" and math.abs(got - wanted) or got:distance(wanted)
  if not (distance <= (slack or 0.01)) then error(("got %s, wanted %s"):format(got, wanted), 2) end
end
-- 8 by 4 cells of 16 pixels, with a floor, of which one cell is ice, and a door.
function room(d)
  return TiledMap.new {
    grid = Grid.orthogonal({ 8, 4 }, 16),
    tilesets = { Tileset.from_sheet("tiles", d:load("tiles.png"), 16) },
    tiles = { { tile = 2, class = "ice", properties = { slip = 0.5 } } },
    layers = {
      { name = "walls", cells = Cells.from_rows { {}, {}, {}, { 1, 1, 2, 1, 1, 1, 1, 1 } } },
      { name = "doors", objects = { { name = "east", class = "door", bounds = { 96, 16, 16, 48 } } } },
    },
  }
end"#;

/// A game with some of the engine's assets and these other files, whose script's `new` is `body`.
fn game_with(body: &str, others: Vec<(&'static str, Vec<u8>)>) -> Result<Tester> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/assets");
    let names =
        ["level.tmx", "tiles.png", "hero.png", "adventure/village.tmx", "adventure/ground.png", "adventure/trees.png"];
    let assets = names.map(|name| (name, std::fs::read(format!("{folder}/{name}")).unwrap()));
    let main = format!("require 'helpers' return {{ new = function(self, d, me) {body}\nend }}");
    let scripts = [("main.lua", main.into_bytes()), ("helpers.lua", HELPERS.into())];
    App::new("").files(Files::memory(assets.into_iter().chain(scripts).chain(others))).test(Script::file("main.lua"))
}

/// Runs `body`, which may `wait`, to its end.
fn play_with(body: &str, others: Vec<(&'static str, Vec<u8>)>) -> Result<Tester> {
    let mut game =
        game_with(&format!("self.done = false d:start(me, function() {body}\nself.done = true end)"), others)?;
    for _ in 0..600 {
        game.frames(1)?;
        if field(&game, "done") {
            return Ok(game);
        }
    }
    panic!("the script is still waiting");
}

fn play(body: &str) -> Result<Tester> {
    play_with(body, Vec::new())
}

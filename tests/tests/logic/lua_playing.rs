//! Plays a piece of Lua that makes its own assertions.

use super::lua::field;
use super::*;

const HELPERS: &str = "local function near(a, b) \
        local gap = type(a) == 'number' and math.abs(a - b) or a:distance(b) \
        if not (gap < 0.01) then error(tostring(a) .. ' is not near ' .. tostring(b), 2) end \
    end \
    local function fails(cause, work, ...) \
        local worked, text = pcall(work, ...) \
        if worked or not text:find(cause, 1, true) then error('wanted ' .. cause .. ', got ' .. tostring(text), 2) end \
    end \
    local function plain(width, height, color) \
        return Image.new(Pixels.from_fn(width, height, function() return color or 0xffffff end)) \
    end";

const ASSETS: [&str; 6] =
    ["adventure/keeper.aseprite", "hit.wav", "sprites.json", "sprites.png", "title.wav", "waves.wgsl"];

const PANEL: &str = r#"{"frames": [{"filename": "0", "duration": 100, "frame": {"x": 0, "y": 0, "w": 8, "h": 8}}],
    "meta": {"image": "sprites.png", "frameTags": [], "slices": [{"name": "frame", "keys": [
        {"frame": 0, "bounds": {"x": 0, "y": 0, "w": 8, "h": 6}, "center": {"x": 1, "y": 1, "w": 4, "h": 2}}]}]}}"#;
const PUFF: &str = "<?xml version=\"1.0\"?><plist version=\"1.0\"><dict><key>maxParticles</key><real>7</real>
    <key>particleLifespan</key><real>2</real><key>textureFileName</key><string>sprites.png</string></dict></plist>";
const POST: &str =
    r#"{"version": "5.5", "armature": [{"name": "post", "bone": [{"name": "root", "transform": {"x": 5}}]}]}"#;

/// A game in which `body` has started, from line 2 on. It may `wait`, and has `near`, `fails` and `plain`.
pub fn started(body: &str) -> Result<Tester> {
    let main = format!(
        "{HELPERS} return {{ new = function(self, d, me) self.done = false d:start(me, function()\n{body}\n\
        self.done = true end) end }}"
    );
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/assets");
    let assets = ASSETS.map(|name| (name, std::fs::read(folder.join(name)).unwrap()));
    let texts = [("main.lua", &*main), ("panel.json", PANEL), ("puff.plist", PUFF), ("post_ske.json", POST)];
    let files = Files::memory(assets.into_iter().chain(texts.map(|(name, text)| (name, text.into()))));
    App::new("").files(files).test(Script::file("main.lua"))
}

/// The same, once `body` has run to its end.
pub fn played(body: &str) -> Result<Tester> {
    let mut game = started(body)?;
    for _ in 0..600 {
        if field(&game, "done") {
            return Ok(game);
        }
        game.frames(1)?;
    }
    panic!("the script is still waiting");
}

pub fn visual<'a, V: 'static>(game: &'a Tester, name: &str) -> &'a V {
    game.content(game.cast(game.node(name).unwrap()).unwrap()).unwrap()
}

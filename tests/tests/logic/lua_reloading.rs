//! Scripts that are saved while the game runs.

use super::lua::field;
use super::*;
use std::{thread, time::Duration};

const MAIN: &str = "local Gun, Main = require 'gun', {}
function Main:new(d, me)
  self.guns, self.editions = {}, {}
  d:listen(me, 'arm', function() table.insert(self.guns, Gun.make()) end)
  d:schedule_update(me, function()
    for at, gun in ipairs(self.guns) do self.editions[at] = gun:edition() end
  end)
end
return Main";

/// A library that makes classes by chaining metatables, and one that copies inherited methods.
const CLASSES: &str = "local classes = {}
function classes.chained(parent)
  local class = setmetatable({}, parent)
  class.__index = class
  return class
end
function classes.copied(parent)
  local methods = {}
  for name, method in pairs(parent and parent.methods or {}) do methods[name] = method end
  methods.__index = methods
  return setmetatable({ methods = methods }, { __index = methods, __newindex = methods })
end
return classes";

struct Project {
    folder: tempfile::TempDir,
    game: Tester,
    reloads: Log,
}

impl Project {
    /// `EDITION` in a file is 1 at first.
    fn open(files: &[(&str, &str)]) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        for (name, text) in [("main.lua", MAIN), ("classes.lua", CLASSES)].iter().chain(files) {
            std::fs::write(folder.path().join(name), text.replace("EDITION", "1"))?;
        }
        let mut game =
            App::new("").files(Files::folder(folder.path())).dev_tools(true).test(Script::file("main.lua"))?;
        let (top, reloads) = (game.notification_node(), Log::default());
        reloads.hear(&mut game, top, |event: &Reloaded| event.path.clone());
        game.frames(2)?;
        Ok(Self { folder, game, reloads })
    }

    fn save(&mut self, (name, text): (&str, &str), edition: u32) -> Result<()> {
        std::fs::write(self.folder.path().join(name), text.replace("EDITION", &edition.to_string()))?;
        for _ in 0..2000 {
            self.game.frames(1)?;
            if self.reloads.take().contains(name) {
                return self.game.frames(2);
            }
            thread::sleep(Duration::from_millis(5));
        }
        panic!("{name} was not reloaded");
    }

    fn arm(&mut self) -> Result<()> {
        self.game.emit(ScriptEvent::new("arm", &())?);
        self.game.frames(2)
    }
}

/// Saves the first file twice, and makes an object from each edition. All of them then run the newest.
fn assert_reloads(files: &[(&str, &str)]) -> Result<()> {
    let mut project = Project::open(files)?;
    project.arm()?;
    for edition in 2..=3 {
        project.save(files[0], edition)?;
        assert_eq!(field::<Vec<u32>>(&project.game, "editions"), vec![edition; edition as usize - 1], "{files:?}");
        project.arm()?;
    }
    assert_eq!(field::<Vec<u32>>(&project.game, "editions"), [3; 3], "{files:?}");
    Ok(())
}

#[test]
fn a_class_reloads_however_it_was_made() -> Result<()> {
    let method = "function Gun:edition() return EDITION end";
    for (start, end) in [
        ("local Gun = {}\nGun.__index = Gun", "function Gun.make() return setmetatable({}, Gun) end\nreturn Gun"),
        ("local Gun = {}", "function Gun.make() return setmetatable({}, { __index = Gun }) end\nreturn Gun"),
        ("local Gun = {}\nGun.__index = Gun", "return { make = function() return setmetatable({}, Gun) end }"),
        ("Gun = {}\nGun.__index = Gun", "return { make = function() return setmetatable({}, Gun) end }"),
        (
            "local Gun = require('classes').chained()",
            "function Gun.make() return setmetatable({}, Gun) end\nreturn Gun",
        ),
        (
            "local Gun = require('classes').copied()",
            "function Gun.make() return setmetatable({}, Gun.methods) end\nreturn Gun",
        ),
    ] {
        assert_reloads(&[("gun.lua", &format!("{start}\n{method}\n{end}"))])?;
    }
    let nested = "local M = { kinds = { Gun = { edition = function() return EDITION end } } }
        function M.make() return setmetatable({}, { __index = M.kinds.Gun }) end
        return M";
    assert_reloads(&[("gun.lua", nested)])
}

#[test]
fn a_method_reloads_in_the_classes_that_inherit_it() -> Result<()> {
    for (library, meta) in [("chained", "Gun"), ("copied", "Gun.methods")] {
        let base = format!(
            "local Arm = require('classes').{library}()\nfunction Arm:edition() return EDITION end\nreturn Arm"
        );
        let gun = format!(
            "local Gun = require('classes').{library}(require 'arm')\nfunction Gun.make() return setmetatable({{}}, {meta}) end\nreturn Gun"
        );
        assert_reloads(&[("arm.lua", &base), ("gun.lua", &gun)])?;
    }
    Ok(())
}

#[test]
fn local_and_global_functions_reload_where_they_are_registered_and_state_stays() -> Result<()> {
    let main = (
        "main.lua",
        "local Main = { SPEED = EDITION }
local note = [[
function Main.text() is only text
]]
local function early(self) self.early = EDITION end
function late(self) self.late, self.speed, self.note = EDITION, self.SPEED, note end
function Main:new(d, me)
  self.born = EDITION
  d:schedule_update(me, early)
  d:schedule_late_update(me, late)
end
return Main",
    );
    let mut project = Project::open(&[main])?;
    project.save(main, 2)?;
    project.save(main, 3)?;
    assert_eq!(["early", "late", "speed", "born"].map(|name| field::<u32>(&project.game, name)), [3, 3, 3, 1]);
    assert_eq!(field::<String>(&project.game, "note"), "function Main.text() is only text\n");
    Ok(())
}

#[test]
fn a_save_with_a_mistake_leaves_the_old_code_running() -> Result<()> {
    let gun = "local Gun, x = {}\nx,\nGun.y = 1, 2\nfunction Gun.make() return Gun end\nfunction Gun:edition() return EDITION end\nreturn Gun";
    let mut project = Project::open(&[("gun.lua", gun)])?;
    project.arm()?;
    project.save(("gun.lua", &gun.replace("\nreturn Gun", "\nerror('half done')")), 2)?;
    assert_eq!(field::<Vec<u32>>(&project.game, "editions"), [1]);
    project.save(("gun.lua", gun), 3)?;
    assert_eq!(field::<Vec<u32>>(&project.game, "editions"), [3]);
    Ok(())
}

#[test]
fn a_files_state_stays_and_the_values_that_were_edited_change() -> Result<()> {
    let gun = (
        "gun.lua",
        "local Gun = { items = {}, stats = { damage = EDITION, range = 5 } }
local LIMIT <const> = EDITION
local count, label, speed = 0, nil, EDITION
local function rest() return 'rest EDITION' end
local function fire() return 'fire EDITION' end
local mode = rest
function Gun.make()
  count, label, mode = count + 1, 'set', fire
  table.insert(Gun.items, count)
  Gun.stats.range = 9
  return setmetatable({ stats = Gun.stats }, { __index = Gun })
end
function Gun:edition()
  assert(label == 'set' and count == #Gun.items and self.stats == Gun.stats and self.stats.range == 9)
  assert(mode():find 'fire' and require 'gun' == Gun)
  return count * 1000 + self.stats.damage * 100 + speed * 10 + LIMIT
end
return Gun",
    );
    let mut project = Project::open(&[gun])?;
    project.arm()?;
    project.save(gun, 2)?;
    project.arm()?;
    project.save(gun, 3)?;
    assert_eq!(field::<Vec<u32>>(&project.game, "editions"), [2333; 2]);
    Ok(())
}

#[test]
fn naming_another_files_table_in_place_of_one_changes_neither() -> Result<()> {
    let gun = "local levels = require 'levels'\nlocal level = levels[EDITION]\nlocal Gun = {}
function Gun.make() return Gun end
function Gun:edition() return level.foes * 100 + levels[1].foes end
return Gun";
    let mut project = Project::open(&[("gun.lua", gun), ("levels.lua", "return { { foes = 1 }, { foes = 7 } }")])?;
    project.arm()?;
    project.save(("gun.lua", gun), 2)?;
    assert_eq!(field::<Vec<u32>>(&project.game, "editions"), [701]);
    Ok(())
}

//! Saves, JSON and text files, from Lua.

use super::lua::field;
use super::lua_text::{helped, helped_in, notes, tell};
use super::*;
use std::collections::BTreeMap;

const SAME: &str = r#"local function same(a, b)
      if type(a) ~= "table" or type(b) ~= "table" then
        if math.type(a) == "float" then return math.type(b) == "float" and (a ~= a and b ~= b or a == b and 1 / a == 1 / b) end
        return a == b and math.type(a) == math.type(b)
      end
      for key, value in next, a do if not same(value, b[key]) then return false end end
      for key in next, b do if a[key] == nil then return false end end
      return true
    end"#;

fn saving_in(folder: &tempfile::TempDir) -> App {
    App::new("").saves(Saves::folder(folder.path()))
}

#[test]
fn any_plain_data_comes_back_as_it_was_saved() -> Result<()> {
    helped(&format!(
        r#"{SAME}
        local shared = {{ 1 }}
        local atoms = {{
          false, true, 0, 3, 3.0, -0.0, 0.1, 1 / 3, 1e300, 5e-324, 2 ^ 53, 1 / 0, -1 / 0, math.maxinteger, math.mininteger,
          "", "1", "é\0\r\n\"\\", "\xff\xfe", "$", "$$", "$vec2", "$\xff", "None", 0 / 0, vec2(0.1, -2), Color.hex(0x336699):with_alpha(0.3),
          {{}}, {{ {{}} }}, {{ [0] = "zero" }}, {{ 1, nil, 3 }}, {{ [1000000] = true }}, {{ "a", n = 1, ["1"] = "b" }},
          {{ ["$vec2"] = {{ 1, 2 }} }}, {{ x = 1, y = 2 }}, {{ shared, shared }},
        }}
        local function any(depth)
          if depth == 0 or math.random(3) == 1 then return atoms[math.random(#atoms)] end
          local made = {{}}
          for at = 1, math.random(5) do made[math.random(2) == 1 and at or atoms[math.random(24)]] = any(depth - 1) end
          return made
        end
        for at = 1, #atoms + 100 do
          local value = atoms[at]
          if value == nil then value = any(3) end
          d:save("slot", value)
          assert(same(value, d:saved("slot")), at)
        end
        d:delete_save("slot")
        assert(d:saved("slot") == nil)"#
    ))
    .map(drop)
}

#[test]
fn the_format_of_a_save_stays_as_it_is() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let body = r#"d:save("slot", { b = { 1, 2.0 }, a = vec2(1, 2), ["$"] = {}, [10] = "\xff", [2.5] = Color.hex(0xff0000), [true] = "é" })"#;
    helped_in(saving_in(&folder), &[], body)?;
    let text: String = std::fs::read_to_string(folder.path().join("slot.ron")).unwrap().split_whitespace().collect();
    let value =
        r#"{true:"é",2.5:{"$color":[1.0,0.0,0.0,1.0],},10:b"\xff","$$":[],"a":{"$vec2":[1.0,2.0],},"b":[1,2.0],}"#;
    assert_eq!(text, format!("(format:1,version:1,value:{value},)"));
    Ok(())
}

#[test]
fn rust_and_lua_read_each_others_simple_saves() -> Result<()> {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Hero {
        name: String,
        best: Option<u32>,
        times: Vec<f32>,
    }
    #[derive(serde::Deserialize)]
    struct FromLua {
        #[serde(flatten)]
        hero: Hero,
    }
    let mut game = helped(
        r#"d:listen(me, "copy", function()
          d:save("copy", d:saved("hero")) d:save("bag", { arrows = 3 })
          fails("Rust enum", d.saved, d, "stick")
        end)"#,
    )?;
    let hero = Hero { name: "Ada".into(), best: Some(7), times: vec![1.5] };
    game.save("hero", &hero)?;
    game.save("stick", &Stick::Left)?;
    tell(&mut game, "copy")?;
    assert_eq!(game.saved::<FromLua>("copy")?.unwrap().hero, hero);
    assert_eq!(game.saved("bag")?, Some(BTreeMap::from([("arrows".to_owned(), 3)])));
    Ok(())
}

#[test]
fn what_cannot_be_saved_is_named_and_the_old_save_stays() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("torn.ron"), "(format: 1, version: 1, value: {\"a\": [1, ").unwrap();
    let body = r#"d:save("slot", 1)
        local function refused(part, value) fails(part, d.save, d, "slot", value) end
        local loop = { party = { {} } }
        loop.party[1].friends = loop.party
        refused("`value.party[1].friends`: it is `value.party` again", loop)
        refused('`value["on hit"][2]`: expected plain data, a vec2 or a colour, got a function', { ["on hit"] = { 1, print } })
        refused("`value.a`: expected plain data, a vec2 or a colour, got a node", { z = print, a = me })
        refused("`value.seen`: it has a key that", { seen = { [me] = true } })
        refused("d:delete_save", nil)
        fails("cannot name a save", d.save, d, "../slot", 1)
        fails("a damaged save", d.saved, d, "torn")
        local twice = { ("x"):rep(1000000) }
        for _ = 1, 40 do twice = { twice, twice } end
        refused("limit of 256 MiB", twice)
        assert(d:saved("slot") == 1)"#;
    helped_in(saving_in(&folder), &[], body).map(drop)
}

#[test]
fn the_deepest_tables_fit_a_small_stack() {
    let body = r#"local deep = vec2(1, 2)
        for _ = 1, 50 do deep = { next = deep } end
        d:save("deep", deep)
        assert(Json.encode(d:saved("deep")) == Json.encode(deep) and Json.decode(Json.encode(deep)).next)
        fails("limit of 50", d.save, d, "deep", { deep })
        fails("limit of 50", Json.decode, ("["):rep(100000))"#;
    let play = move || helped(body).map(drop).unwrap();
    std::thread::Builder::new().stack_size(1 << 20).spawn(play).unwrap().join().unwrap();
}

#[test]
fn json_keeps_numbers_apart_and_refuses_what_it_would_lose() -> Result<()> {
    helped(
        r#"local text = '{"$vec2":[1,2.0],"a":[],"big":9007199254740993,"é":"\\n"}'
        assert(Json.encode(Json.decode(text)) == text)
        assert(Json.encode({ at = vec2(1, 2) }, true) == '{\n  "at": [\n    1.0,\n    2.0\n  ]\n}')
        local holes = Json.decode('\u{feff}[1, null, "\\ud83d\\ude00"]')
        assert(holes[2] == nil and holes[3] == "😀" and Json.decode("null") == nil)
        fails("`value`: a table must be a list with no gaps", Json.encode, holes)
        fails("`value.a`: a table must be", Json.encode, { a = { 1, n = 1 } })
        fails("`value[1]`: expected a finite number", Json.encode, { 0 / 0 })
        fails("not UTF-8", Json.encode, "\xff")
        fails("line 2 column", Json.decode, '{"a": 1,\n}')"#,
    )
    .map(drop)
}

#[test]
fn data_and_text_load_from_the_assets() -> Result<()> {
    let files: [(&str, &[u8]); 5] = [
        ("foes.json", b"\xef\xbb\xbf{\"bat\": {\"speed\": 3}}\r\n"),
        ("waves.json", b"[1, 2]"),
        ("torn.json", b"{\n\"a\": }"),
        ("story.txt", b"\xef\xbb\xbfone\r\ntwo\rthree"),
        ("old.txt", b"caf\xe9"),
    ];
    let body = r#"d:load("foes.json", "data").bat.speed = 9
        assert(d:load("foes.json", "data").bat.speed == 3 and d:load("story.txt") == "one\ntwo\nthree")
        assert(d:load("waves.json", "text") == "[1, 2]")
        fails('not a sprite atlas; to load it as data, write `d:load("foes.json", "data")`', d.load, d, "foes.json")
        fails('`d:load("waves.json", "data")`', d.load, d, "waves.json")
        fails("torn.json: damaged JSON: expected value at line 2", d.load, d, "torn.json", "data")
        fails("not UTF-8", d.load, d, "old.txt")
        fails("outside them", d.load, d, "../foes.json", "data")"#;
    helped_in(App::new(""), &files, body).map(drop)
}

#[test]
fn loaded_data_follows_its_file() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("foes.json", r#"{"bat": {"speed": 3}, "rat": 1}"#);
    write("story.txt", "old");
    write(
        "main.lua",
        r#"return { new = function(self, d, me)
          local foes = d:load("foes.json", "data")
          local bat = foes.bat
          self.log, self.story = {}, d:load("story.txt")
          d:listen(me, "Reloaded", function(_, d, file)
            if file.path == "story.txt" then self.story = d:load(file.path) end
            self.log = { Json.encode(foes), tostring(bat.speed) }
          end)
        end }"#,
    );
    let mut game = App::new("").files(Files::folder(folder.path())).dev_tools(true).test(Script::file("main.lua"))?;
    game.frames(2)?;
    write("foes.json", r#"{"bat": {"speed": 5}, "owl": 2}"#);
    write("story.txt", "new");
    proscenium_tests::desktop::wait_for("both files", || {
        game.frames(1).unwrap();
        let has_data = notes(&game) == [r#"{"bat":{"speed":5},"owl":2}"#, "5"];
        (has_data && field::<String>(&game, "story") == "new").then_some(())
    });
    Ok(())
}

#[test]
fn a_script_lists_its_saves_with_their_times() -> Result<()> {
    helped(
        r#"assert(#d:list_saves() == 0)
        d:save("b", 1)
        d:save("a", 2)
        local a, b, more = table.unpack(d:list_saves())
        assert(a.name == "a" and a.modified == 2 and b.name == "b" and b.modified == 1 and more == nil)"#,
    )
    .map(drop)
}

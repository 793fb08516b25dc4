use super::*;
use crate::ldtk::write;
use serde_json::{Value, json};

#[test]
fn a_tiled_map_gives_its_objects_layers_and_tiles_as_tables() -> Result<()> {
    let map = r##"<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
        <properties><property name="music" value="cave"/></properties>
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>
          <tile id="1" type="ice"><properties><property name="slip" type="float" value="0.5"/></properties></tile>
        </tileset>
        <group name="all"><layer name="ground" width="2" height="2"><data encoding="csv">0,0,1,2147483650</data></layer>
        <objectgroup name="things">
          <object id="4" name="lever" type="switch" x="4" y="8" width="8" height="6"><properties>
            <property name="uses" type="int" value="3"/><property name="opens" type="object" value="5"/>
            <property name="nothing" type="object" value="0"/><property name="tint" type="color" value="#ffff0000"/>
            <property name="stats" type="class"><properties><property name="on" type="bool" value="true"/></properties></property>
          </properties></object>
          <object id="5" x="0" y="0"><polyline points="0,0 10,2"/></object>
        </objectgroup></group></map>"##;
    let script = r#"local map = d:load("a.tmx")
        assert(map.properties.music == "cave" and map.grid.size == vec2(2, 2) and map:bounds() == Rect.new(0, 0, 32, 32))
        local lever = map:objects("all")[2]
        assert(lever.name == "lever" and lever.class == "switch" and lever.shape == "Rect" and lever.position == vec2(4, 24))
        assert(lever.bounds:center() == vec2(8, 21))
        local own = lever.properties
        assert("x" .. own.uses == "x3" and own.nothing == nil and own.tint == Color.hex(0xff0000) and own.stats.on == true)
        local line = map:object(own.opens)
        assert(line.points[2] == vec2(10, 30) and next(line.properties) == nil)
        fails("did you mean `things`", map.objects, map, "thing")
        assert(#map:all_layers() == 3 and map:layer("all").members[2] == "things" and map:layer("sky") == nil)
        local cells = map:layer("ground").cells
        local flipped = cells:get(1, 1)
        assert(Tile.has(flipped, "FLIP_X") and Tile.id(flipped) == 2 and Tile.flipped(flipped, "FLIP_X") == 2)
        assert(map:tile(flipped).class == "ice" and map:tile(flipped).properties.slip == 0.5 and map:tile(cells:get(0, 0)) == nil)
        assert(map.grid:cell_at(20, 4) == vec2(1, 1) and map.grid:cell_rect(1, 1).min == vec2(16, 0))
        local solids = map:solids("ground")
        assert(#solids == 2 and solids[2].class == "ice" and solids[2].cell == vec2(1, 1) and #solids[2].points == 4)
        assert(map.tilesets[1]:tiles()[2].class == "ice")"#;
    play_with(script, vec![("a.tmx", map.into())]).map(drop)
}

#[test]
fn the_cells_of_a_layer_are_the_layers_own_and_a_clone_is_not() -> Result<()> {
    let game = play(
        r#"local level = room(d)
        local map = d:add(me, TileMap.new(level):filter("Nearest"))
        local walls = map:layer("walls")
        assert(map:layers()[1] == walls and map:map().grid == walls:grid())
        local cells, before = walls.cells, walls.cells:clone()
        cells:set(0, 3, nil)
        walls.cells:set({ 4, 0 }, 2)
        assert(cells:get(4, 0) == 2 and before:get(4, 0) == nil and level:layer("walls").cells:get(0, 3) == 1)
        assert(#cells:changed_since(before) == 2 and #cells:iter() == 8 and cells:between(0, 0, 7, 1)[1].cell == vec2(4, 0))
        assert(walls:tile_at(72, 56).class == "ice" and walls:tile_at(0, 0) == nil)
        fails("belongs to no tileset", cells.set, cells, 0, 0, 999)
        fails("two whole numbers", cells.get, cells, 0.5, 0)
        fails("is for a TileLayer, and this is a TileMap", map.tile_at, map, 0, 0)
        local other = d:add(me, TileMap.new(level)):layer("walls")
        other.cells = cells
        local theirs = other.cells
        assert(theirs:get(4, 0) == 2)
        d:remove(other)
        wait(0.1)
        fails("has been freed", theirs.get, theirs, 0, 0)
        local actors = d:sort_layers_by_y(map, { "walls" })
        assert(d:parent(actors) == map)"#,
    )?;
    let walls = game.cast::<TileLayer>(game.node("walls")?).unwrap();
    let cells = &game.content(walls).unwrap().cells;
    assert_eq!([cells.get([0, 3]), cells.get([4, 0])], [None, Some(Tile(2))]);
    Ok(())
}

#[test]
fn a_map_is_made_from_tables_and_painted_with_terrain() -> Result<()> {
    play(
        r#"local tiles = {}
        for id = 0, 15 do
          tiles[id + 1] = { id = id, marks = { 0, id & 1, 0, id >> 1 & 1, 0, id >> 2 & 1, 0, id >> 3 } }
        end
        local tileset = Tileset.from_sheet("tiles", d:load("tiles.png"), 16):with_terrains("wet", { "water" }, tiles)
        local level = TiledMap.new {
          grid = Grid.orthogonal(5, 5, 16),
          tilesets = { tileset, Tileset.new("hero", { d:load("hero.png") }) },
          tiles = { { tile = 20, collision = { { shape = "Ellipse", bounds = { 0, 0, 8, 8 } } } } },
          properties = { waves = { 1, { deep = true } } },
          layers = { { name = "all", offset = { 0, 4 }, layers = {
            { name = "ground", cells = Cells.new() },
            { name = "posts", cells = Cells.from_fn(2, 2, function(column, row) return column == row and 20 end) },
            { name = "cast", objects = { { tile = 49, position = { 8, 8 }, name = "hero" } } },
          } } },
        }
        assert(level.properties.waves[2].deep and level.tilesets[2].first_id == 49 and level:objects()[1].id == 1)
        local posts = level:solids("posts")
        assert(#posts == 2 and posts[1].shape == "Capsule" and posts[1].radius == 4)
        local ground = d:add(me, TileMap.new(level)):layer("ground")
        assert(d:find(me, "hero"))
        ground:terrain("water"):paint { { 2, 2 } }
        assert(ground.cells:get(2, 2) == 16 and #ground.cells:iter() == 9)
        fails("no terrain named", ground.terrain, ground, "lava")"#,
    )
    .map(drop)
}

#[test]
fn a_wrong_table_for_a_map_says_where_it_is_wrong() -> Result<()> {
    play(
        r#"local grid = Grid.orthogonal(2, 2, 16)
        local function refused(wanted, ...) fails(wanted, TiledMap.new, { grid = grid, layers = { ... } }) end
        refused("layer 2: `cell` is none of", { name = "a", objects = {} }, { name = "b", cell = Cells.new() })
        refused("layer 1: a layer has one of", { name = "a" })
        refused("object 1: an object has", { name = "a", objects = { { shape = "Ellipse", position = { 1, 1 } } } })
        refused("the tile 7 belongs to no tileset", { name = "a", cells = Cells.from_rows { { 7 } } })
        local loop = { name = "loop" }
        loop.layers = { loop }
        refused("one holds itself", loop)
        refused("one holds itself", { name = "a", objects = {}, properties = loop })
        fails("whole pixels", Grid.orthogonal, 2, 2, 0.5)
        fails("limit", Cells.from_fn, 1000000, 1000000, print)"#,
    )
    .map(drop)
}

#[test]
fn maps_and_their_edits_count_as_memory() -> Result<()> {
    let grids = "local kept = {} for i = 1, 1000 do kept[i] = PathGrid.new(1000, 1000, 1) end";
    let bodies = "local body = Body.fixed(Collider.circle(1))
        for i = 1, 9 do body = body:and_(Collider.circle(1)) end
        for i = 1, 1e6 do self[i] = body:and_(Collider.circle(1)) end";
    let clones =
        "local cells = Cells.from_fn(1, 16000, function() return 1 end) for i = 1, 1000 do self[i] = cells:clone() end";
    for body in [grids, bodies, clones] {
        assert_fails(game_with(body, Vec::new()), &["main.lua", "256 MiB"]);
    }
    Ok(())
}

pub fn project() -> Vec<(&'static str, Vec<u8>)> {
    let fields = [
        write::field("lives", "Int", 3),
        write::field("pet", "EntityRef", Value::Null),
        write::field(
            "home",
            "EntityRef",
            json!({"entityIid": "door", "layerIid": "?", "levelIid": "?", "worldIid": "?"}),
        ),
        write::field("route", "Array<Point>", json!([{"cx": 0, "cy": 2}, null, {"cx": 1, "cy": 1}])),
        write::field("icon", "Tile", json!({"tilesetUid": 1, "x": 8, "y": 0, "w": 16, "h": 8})),
    ];
    let walls = write::int_grid("Walls", [5, 0, 0, 2, 0, 0, 0, 0, 1, 1, 1, 1]);
    let first = write::level("A", [write::entities([write::entity("Hero", "hero", fields)]), walls]);
    let first = write::with(first, json!({"__neighbours": [{"levelIid": "B-iid", "dir": "e"}]}));
    let second = write::level("B", [write::entities([write::entity("Door", "door", json!([]))])]);
    let project = write::project([first, write::with(second, json!({"worldX": 32}))]);
    vec![("p.ldtk", project.to_string().into_bytes()), ("a.png", write::sheet())]
}

#[test]
fn an_ldtk_project_gives_its_levels_entities_and_values() -> Result<()> {
    let script = r#"local project = d:load("p.ldtk")
        local a, b = project:level("A"), project:levels()[2]
        local world = project:worlds()[1]
        assert(world.layout == "Free" and world:level_at(b.bounds:center()) == b and world.levels[1] == a and a ~= b)
        local next_door = project:neighbors(a)[1]
        assert(next_door.direction == "East" and next_door.level.name == "B")
        local hero = a.entities[1]
        local own = hero.properties
        assert(hero.class == "Hero" and hero.position == vec2(12, 8) and project:entity("hero").level == a)
        assert(own.lives == 3 and own.pet == nil and project:target(own.pet) == nil and project:target(own.home).level == b)
        assert(#own.route == 3 and own.route[2] == false and vec2(0, 0) + own.route[3] == vec2(12, 12))
        assert(project:image(own.icon):size() == vec2(16, 8))
        local walls = a:int_grid("Walls")
        assert(walls:get(0, 0) == 5 and walls:at(4, 4) == 1 and walls:cell_rect(walls:cell_at(4, 4)).max == vec2(8, 8))
        local layer = d:add(me, TileMap.new(a:map())):layer("Walls")
        layer.cells:set(1, 1, walls:tile(5))
        assert(layer:tile_at(12, 12).class == "ledge")
        fails("it has A, B", project.level, project, "C")
        fails("it has Walls", a.int_grid, a, "Wall")"#;
    play_with(script, project()).map(drop)
}

-- The map, with its body, its shadows and its dim light. Its tiles can be edited in Tiled while the game runs.

local cave = {}

--- The collision layers.
cave.SOLID, cave.HERO, cave.THING = 1, 2, 4

--- The map's objects, or only those of one class.
function cave.things(d, class)
  local found = {}
  for _, object in ipairs(d:load("cave.tmx"):objects("things")) do
    if not class or object.class == class then found[#found + 1] = object end
  end
  return found
end

function cave.add(d, scene)
  local level = d:load("cave.tmx")
  local map = d:add(scene, TileMap.new(level))
  d:add_body(map, Body.from_map(level, "ground"):follow_edits())
  d:cast_map_shadows(map, { "ground" })
  d:set_lighting(map:layer("sky"), "Unlit")
  d:add(scene, Light.ambient():color(0x50548c))
  for _, crystal in ipairs(cave.things(d, "crystal")) do
    d:add(map, Light.point(56):color(0x40c8ff):at(crystal.position + vec2(0, 8)))
  end
  return map
end

return cave

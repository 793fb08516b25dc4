-- A gem to take. Like each script in this folder, it is given its object in the map.

local art = require "art"
local cave = require "cave"
local music = require "music"

local Gem = {}

function Gem:new(d, me, object)
  local sprite = d:add(me, art.sprite(d, "gem"):at(0, 2))
  local bob = move_by(0.8, 0, 3):ease("SineInOut")
  d:run(sprite, art.loop(d, "gem"))
  d:run(sprite, bob:then_(bob:reverse()):forever())
  d:add(sprite, Light.point(24):color(0x40c8ff):at(0, 4))
  d:add_body(me, Body.fixed(Collider.circle(7):at(0, 8):sensor():layers(cave.THING, cave.HERO)))

  d:listen_to(me, me, "Overlap", function()
    music.chime(d, { 19, 24 })
    art.burst(d, d:parent(me), me.position + vec2(0, 8), 0x6ee0f5, 12)
    d:emit("gem", object.id)
    d:remove(me)
  end)
end

return Gem

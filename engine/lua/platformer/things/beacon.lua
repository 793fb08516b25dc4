-- The goal.

local art = require "art"
local cave = require "cave"
local music = require "music"

local Beacon = {}

function Beacon:new(d, me)
  d:add(me, art.sprite(d, "beacon"):at(0, -1):lighting(Lighting.Glow(0xb0b0b0)))
  d:add_body(me, Body.fixed(Collider.rect(40, 160):at(0, 80):sensor():layers(cave.THING, cave.HERO)))
  d:start(me, function()
    wait("Overlap", me)
    music.chime(d, { -2, 3, 7, 10, 15, 19, 22, 27 })
    art.fire(d, me, vec2(0, 16), 1.8)
    d:emit("won")
  end)
end

return Beacon

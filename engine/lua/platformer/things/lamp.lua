-- A lamp. Lighting it saves the game, and the hero comes back to it.

local art = require "art"
local cave = require "cave"
local music = require "music"

local Lamp = {}

function Lamp:new(d, me, object)
  d:add(me, art.sprite(d, "lamp"):at(0, -1):lighting(Lighting.Glow(0xb0b0b0)))
  d:add_body(me, Body.fixed(Collider.rect(12, 96):at(0, 48):sensor():layers(cave.THING, cave.HERO)))
  d:start(me, function()
    if not object.is_lit then
      wait("Overlap", me)
      music.chime(d, { 3, 7, 10, 15 })
      d:emit("lamp", object.id)
    end
    art.fire(d, me, vec2(0, 14), 1)
  end)
end

return Lamp

-- A foe that swoops down and up again.

local art = require "art"
local cave = require "cave"

local Bat = {}

function Bat:new(d, me)
  d:run(d:add(me, art.sprite(d, "bat"):lighting(Lighting.Glow(0x909090))), art.loop(d, "bat"))
  d:add_body(me, Body.kinematic(Collider.circle(4):at(0, 5):sensor():layers(cave.THING, cave.HERO):named("foe")))
  local swoop = move_by(1.4, 0, -32):ease("SineInOut")
  d:run(me, swoop:then_(swoop:reverse()):forever())
end

return Bat

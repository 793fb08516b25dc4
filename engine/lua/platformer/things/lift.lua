-- A platform that goes to and fro along a line of the map.

local art = require "art"

local Lift = {}

function Lift:new(d, me, object)
  d:add(me, art.sprite(d, "lift"):anchor(0.5, 1):at(0, 1))
  d:add_body(me, Body.kinematic(Collider.rect(40, 4):at(0, -2):one_way()))
  d:set_occluder(me, Occluder.rect { -19, -4, 38, 4 })
  local from, to = object.points[1], object.points[2]
  d:run(me, sequence { delay(0.6), move_to(3, to):ease("SineInOut"), delay(0.6), move_to(3, from):ease("SineInOut") }:forever())
end

return Lift

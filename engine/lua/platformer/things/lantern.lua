-- A lantern that swings on its chain, which is a line of the map.

local art = require "art"

local Lantern = {}

function Lantern:new(d, me, object)
  local low, high = object.points[1], object.points[2]
  me.position = high
  d:add_body(me, Body.fixed(Collider.circle(1):layers(0, 0)))

  local lantern = d:add(d:parent(me), art.sprite(d, "lantern"):anchor(0.5, 0.5):at(low))
  d:add(lantern, Shape.rect(1, high.y - low.y):anchor(0.5, 0):color(0x120e1f):z(-1))
  d:add(lantern, Light.point(110):color(0xffb870):intensity(1.2):soft_shadows(0.05))
  d:add_body(lantern, Body.dynamic(Collider.circle(4):layers(0, 0)):mass(0.1):velocity(30, 0))
  d:join(me, lantern, Joint.Hinge(high))
end

return Lantern

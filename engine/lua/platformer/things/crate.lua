-- A crate to push and to stand on.

local art = require "art"

local Crate = {}

function Crate:new(d, me)
  local sprite = d:add(me, art.sprite(d, "crate"))
  d:set_occluder(sprite, Occluder.outline())
  d:add_body(me, Body.dynamic(Collider.rect(16):at(0, 8)):mass(0.5):upright())
end

return Crate

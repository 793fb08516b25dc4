-- A foe that creeps to and fro, and turns early at walls and ledges.

local art = require "art"
local cave = require "cave"

local SPEED, RANGE = 22, 36

local Slime = {}

function Slime:new(d, me)
  self.me, self.home, self.way = me, me.x, -1
  d:run(d:add(me, art.sprite(d, "slime"):at(0, -1):lighting(Lighting.Glow(0x909090))), art.loop(d, "slime"))
  local feet = Collider.rect(12, 8):at(0, 4):layers(cave.THING, cave.SOLID)
  local sting = Collider.rect(12, 9):at(0, 4.5):sensor():layers(cave.THING, cave.HERO):named("foe")
  d:add_body(me, Body.character(feet):and_(sting))
  d:schedule_fixed_update(me, Slime.creep)
end

function Slime:creep(d)
  local middle = self.me.position + vec2(0, 4)
  local ahead = middle + vec2(self.way * 9, 0)
  local is_blocked = d:cast_ray(middle, ahead, cave.SOLID) or not d:cast_ray(ahead, ahead - vec2(0, 12), cave.SOLID)
  if is_blocked or (middle.x - self.home) * self.way > RANGE then self.way = -self.way end
  d:set_velocity(self.me, self.way * SPEED, d:velocity(self.me).y)
end

return Slime

-- The player: running, jumping, and meeting foes and spikes.

local art = require "art"
local cave = require "cave"

local SPEED, ACCELERATION = 110, 1100
local JUMP, BOUNCE, FASTEST_FALL = 335, 260, 400
-- A jump still counts for so long after a ledge, or before a landing.
local GRACE = 0.1

local Hero = {}

function Hero:new(d, me)
  self.me, self.in_air, self.since_press = me, 0, math.huge
  d:add_body(me, Body.character(Collider.capsule(10, 15):at(0, 7.5):layers(cave.HERO, ~0)):mass(1))
  d:set_animations(me, Animations.of(d:load("art/sprites.json")))
  d:set_lighting(me, "Unlit")
  d:add(me, Light.point(120):color(0xffd8a0):intensity(1.3):soft_shadows(0.08):at(0, 9))
  self.steering = d:schedule_fixed_update(me, Hero.steer)
  d:listen_to(me, me, "Overlap", Hero.touch)
  d:listen(me, "won", Hero.rest)
end

function Hero:steer(d, dt)
  local input, velocity = d:input(), d:velocity(self.me)
  local walk, on_ground = input:axis("walk"), d:is_on_ground(self.me)
  local x = velocity.x + math.max(-ACCELERATION * dt, math.min(walk * SPEED - velocity.x, ACCELERATION * dt))
  local y = math.max(velocity.y, -FASTEST_FALL)

  if on_ground and self.in_air > 0.3 then
    d:play(d:load("sounds/land.wav"))
    art.burst(d, d:parent(self.me), self.me.position, 0x8a80a0, 6)
  end
  self.in_air = on_ground and 0 or self.in_air + dt
  self.since_press = input:pressed("jump") and 0 or self.since_press + dt

  if self.since_press < GRACE and self.in_air < GRACE then
    y, self.in_air, self.since_press = JUMP, GRACE, math.huge
    d:play(d:load("sounds/jump.wav"))
  elseif input:released("jump") and y > 0 then
    y = y / 2
  elseif input:pressed("down") then
    d:drop_through(self.me)
  end
  d:set_velocity(self.me, x, y)

  if walk ~= 0 then self.me:set_flip(walk < 0) end
  d:play_animation(self.me, on_ground and (walk == 0 and "idle" or "run") or (y > 0 and "jump" or "fall"))
end

function Hero:touch(d, overlap)
  local collider, velocity = d:collider(overlap.other_collider), d:velocity(self.me)
  local is_foe = collider and collider:name() == "foe"
  if is_foe and velocity.y < 0 and self.me.y > overlap.other.y then
    d:set_velocity(self.me, velocity.x, BOUNCE)
    d:play(d:load("sounds/stomp.wav"))
    art.burst(d, d:parent(self.me), self.me.position, 0xc6f5a8, 16)
    d:remove(overlap.other)
  elseif is_foe or collider and collider:class() == "spikes" then
    d:play(d:load("sounds/hurt.wav"))
    art.burst(d, d:parent(self.me), self.me.position + vec2(0, 8), 0xe5484d, 30)
    d:remove(self.me)
    d:emit("died")
  end
end

function Hero:rest(d)
  d:cancel(self.steering)
  d:set_velocity(self.me, 0, 0)
  d:play_animation(self.me, "idle")
end

return Hero

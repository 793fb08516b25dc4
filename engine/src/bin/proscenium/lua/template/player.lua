-- The behaviour of the player's node.

---@class Player
---@field me Node
local Player = {}

---In points a second.
Player.speed = 300

---@param d Director
---@param me Node
function Player:new(d, me)
  self.me = me
  d:schedule_update(me, Player.update)
end

---@param d Director
---@param dt number The seconds since the last frame.
function Player:update(d, dt)
  local wanted = self.me.position + d:input():arrows() * self.speed * dt
  self.me.position = wanted:clamp(vec2(20, 20), vec2(780, 580))
end

return Player

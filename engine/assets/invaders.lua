-- Hold off the bats. The arrows move, and Space shoots. Edit this file while it runs.

local SPEED, SHOT_TIME, GOLD = 340, 0.9, 0xffe27a

---@class Game
---@field me Node
---@field atlas Atlas
---@field hero Node
---@field flock Node
---@field shots Node
---@field status Node
---@field score integer
---@field wave integer
---@field way number
---@field over? boolean
local Game = {}

---@param d Director
---@param me Node
function Game:new(d, me)
  d:set_background(0x1b1830)
  self.me, self.atlas, self.score, self.wave, self.way = me, d:load("sprites.json"), 0, 0, 1
  self.hero = d:add(me, Sprite.new(d:load("hero.png")):at(vec2(400, 50)):name("hero"))
  self.flock, self.shots = d:add(me, Node.group()), d:add(me, Node.group())
  self.status = d:add(me, Label.new("Score 0"):at(vec2(400, 575)):name("status"))
  d:schedule_update(me, Game.update)
  d:listen(me, "KeyDown", Game.key)
  d:start(me, Game.waves)
end

---The whole course of the game, from top to bottom.
---@param d Director
function Game:waves(d)
  while true do
    self.wave = self.wave + 1
    local banner = d:add(self.me, Label.new("Wave " .. self.wave):font_size(64):color(GOLD):at(vec2(400, 330)))
    wait(delay(0.6):then_(fade_out(0.3)):then_(remove_self()):on(banner))
    self.flock.position = vec2(0, 0)
    for row, kind in ipairs { "bat", "bat", "wisp", "skull" } do
      for column = 1, 9 do
        local at = vec2(150 + column * 50, 330 + row * 48)
        local foe = d:add(self.flock, Sprite.new(self.atlas:image(kind)):at(at):scale(0))
        d:run(foe, scale_to(0.3, 2.5):ease("BackOut"):with(animate(self.atlas:animation(kind)):forever()))
      end
    end
    wait("cleared")
    d:play(d:load("level.wav"))
    wait(0.5)
  end
end

---@param d Director
---@param key { code: string }
function Game:key(d, key)
  if key.code ~= Key.Space then return end
  if self.over then
    d:transition(Transition.cross_fade(0.4))
    d:replace_scene("invaders.lua")
  elseif #d:children(self.shots) < 3 then
    local shot = d:add(self.shots, Sprite.new(self.atlas:image("spark")):scale(2):at(self.hero.position))
    d:run(shot, move_by(SHOT_TIME, vec2(0, 560)):then_(remove_self()))
  end
end

---@param d Director
---@param dt number
function Game:update(d, dt)
  if self.over then return end
  self.hero.x = math.max(30, math.min(770, self.hero.x + d:input():arrows().x * SPEED * dt))
  self:march(d, dt)
  for _, shot in ipairs(d:children(self.shots)) do
    for _, foe in ipairs(d:nodes_in_circle(shot.position, 4)) do
      if d:get(shot) and d:parent(foe) == self.flock then self:hit(d, shot, foe) end
    end
  end
end

---@param d Director
---@param dt number
function Game:march(d, dt)
  local foes = d:children(self.flock)
  self.flock.x = self.flock.x + self.way * (30 + self.wave * 15 + (36 - #foes) * 3) * dt
  for _, foe in ipairs(foes) do
    local at = self.flock.position + foe.position
    if (at.x - 400) * self.way > 370 then self.way, self.flock.y = -self.way, self.flock.y - 28 end
    if at.y < 90 then self.over = true end
  end
  if self.over then d:set_text(self.status, "Score " .. self.score .. ". Space plays again") end
end

---@param d Director
---@param shot Node
---@param foe Node
function Game:hit(d, shot, foe)
  d:remove(shot)
  d:remove(foe)
  d:play(d:load("hit.wav"):pitch(d:random(0.8, 1.3)))
  self.score = self.score + 10 * self.wave
  d:set_text(self.status, "Score " .. self.score)
  if #d:children(self.flock) == 0 then d:emit("cleared") end
end

return Game

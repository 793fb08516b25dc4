-- The first scene: collect coins. Save this file while the game runs, and its functions change at once.

local REACH = 36

---@class Game
---@field score integer
---@field player Node
---@field coin Node
---@field label Node
local Game = {}

---Runs once, to build the scene. y is up, and the origin is at the bottom left.
---@param d Director
---@param me Node
function Game:new(d, me)
  d:set_background(0x1b1830)
  d:add(me, Label.new("Move with the arrow keys"):color(0x8f8ab0):at(vec2(400, 40)))

  self.score = 0
  self.label = d:add(me, Label.new("Coins: 0"):font_size(32):at(vec2(400, 560)))
  self.player = d:spawn(me, Shape.rect(vec2(40, 40)):color(0x6ec6ff):at(vec2(250, 300)):name("player"), "player.lua")
  self.coin = d:add(me, Shape.circle(14):color(0xffd54f):at(vec2(550, 300)):name("coin"))
  d:run(self.coin, scale_to(0.4, 1.25):then_(scale_to(0.4, 1)):forever())

  d:schedule_update(me, Game.update)
end

---Runs every frame.
---@param d Director
function Game:update(d)
  if self.player.position:distance(self.coin.position) < REACH then
    self:collect(d)
  end
end

---@param d Director
function Game:collect(d)
  self.score = self.score + 1
  d:set_text(self.label, "Coins: " .. self.score)
  self.coin.position = vec2(math.random(50, 750), math.random(100, 500))
end

return Game

-- The scene that is played. It makes a node of each thing in the map, and keeps the score.

local art = require "art"
local cave = require "cave"
local menu = require "menu"

local Level = {}

--- `progress` is what a lamp saves: its `lamp`, the `time` so far, and the `gems` that have been taken, by their ids.
function Level:new(d, me, progress)
  self.me, self.progress = me, progress or { time = 0, gems = {} }
  local map = cave.add(d, me)
  local start = map:map():object(self.progress.lamp or 0) or cave.things(d, "start")[1]
  local hero = d:spawn(map, art.sprite(d, "idle"):at(start.position):z(2):name("hero"), "hero.lua")
  d:add(me, Camera.new():at(start.position):follow(hero):lag(0.15):dead_zone(16, 40):bounds(map:rect()):name("camera"))

  for _, thing in ipairs(cave.things(d)) do
    if thing.class ~= "start" and thing.class ~= "crystal" and not self.progress.gems[thing.id] then
      thing.is_lit = thing.id == self.progress.lamp
      d:spawn(map, Node.group():at(thing.position):name(thing.class), "things/" .. thing.class .. ".lua", thing)
    end
  end
  if not progress then
    d:add(map, menu.label(d, "Arrows to run\nSpace to jump"):opacity(0.6):lighting("Unlit"):at(start.position + vec2(14, 34)))
  end

  self.all_gems = #cave.things(d, "gem")
  d:add(me, art.sprite(d, "gem"):at(12, 202):fixed_to_screen())
  self.score = d:add(me, menu.label(d, self:gems()):anchor(0, 0):at(20, 201):fixed_to_screen())
  self.clock = d:add(me, menu.label(d, ""):anchor(0, 0):at(344, 201):fixed_to_screen())

  self.ticking = d:schedule_update(me, Level.tick)
  d:listen(me, "gem", Level.take_gem)
  d:listen(me, "lamp", Level.reach_lamp)
  d:listen(me, "died", Level.try_again)
  d:listen(me, "won", Level.win)
  self.pausing = d:listen(me, "ControlDown", function(_, _, control)
    if control.name == "pause" then d:push_scene("pause.lua") end
  end)
end

function Level:gems()
  local count = 0
  for _ in pairs(self.progress.gems) do count = count + 1 end
  return count .. "/" .. self.all_gems
end

function Level:tick(d, dt)
  self.progress.time = self.progress.time + dt
  d:set_text(self.clock, menu.clock(self.progress.time))
end

function Level:take_gem(d, id)
  self.progress.gems[id] = true
  d:set_text(self.score, self:gems())
end

function Level:reach_lamp(d, id)
  self.progress.lamp = id
  d:save("progress", self.progress)
end

function Level:try_again(d)
  d:cancel(self.pausing)
  d:find(self.me, "camera"):shake(4, 0.3)
  d:start(self.me, function()
    wait(0.6)
    d:transition(Transition.fade(0.4, 0x000000))
    d:replace_scene("level.lua", self.progress)
  end)
end

function Level:win(d)
  d:cancel(self.ticking)
  d:cancel(self.pausing)
  local time, best = self.progress.time, d:saved("best") or math.huge
  d:save("best", math.min(time, best))
  d:delete_save("progress")
  d:start(self.me, function()
    wait(2)
    local panel = menu.add(d, self.me, "The beacon burns", 0.15)
    menu.button(d, panel, "Title", menu.to_title)
    menu.text(d, panel, ("Time %s   Gems %s"):format(menu.clock(time), self:gems()))
    menu.text(d, panel, time < best and "Your best yet!" or "Best time " .. menu.clock(best))
  end)
end

return Level

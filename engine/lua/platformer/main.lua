-- Lamplighter: carry a light through the cave, and set the beacon burning. This is the title, where the game starts.

local cave = require "cave"
local menu = require "menu"
local setup = require "setup"

local Title = {}

local function begin(d, progress)
  d:transition(Transition.fade(0.5, 0x000000))
  d:replace_scene("level.lua", progress)
end

function Title:new(d, me)
  setup(d)
  local map = cave.add(d, me)
  for _, lantern in ipairs(cave.things(d, "lantern")) do
    d:spawn(map, Node.group(), "things/lantern.lua", lantern)
  end
  local camera = d:add(me, Camera.new():at(720, 172))
  local drift = move_by(14, 120, 0):ease("SineInOut")
  d:run(camera, drift:then_(drift:reverse()):forever())

  local progress, best = d:saved("progress"), d:saved("best")
  local panel = menu.add(d, me, "Lamplighter")
  if progress then menu.button(d, panel, "Continue", function() begin(d, progress) end) end
  menu.button(d, panel, "New game", function() begin(d) end)
  menu.button(d, panel, "Quit", function() d:end_() end)
  if best then menu.text(d, panel, "Best time " .. menu.clock(best)) end
end

return Title

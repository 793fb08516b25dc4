-- The parts of a menu.

local menu = {}

function menu.label(d, text)
  return Label.new(text):font(d:load("art/font.fnt")):font_size(10)
end

--- Adds a panel with a heading to the middle of the screen, or so far `across` it.
function menu.add(d, scene, heading, across)
  local panel = d:add(scene, Panel.new():pin(across or 0.5, 0.5):align("Center"))
  d:add(panel, menu.label(d, heading):font_size(20):color(0xffe27a))
  return panel
end

function menu.text(d, panel, text)
  d:add(panel, menu.label(d, text):color(0xb5b0c2))
end

--- The first button under the heading has the focus.
function menu.button(d, panel, text, action)
  local button = Button.new(text):name(text):size(112, 0)
  local is_first = #d:children(panel) == 1
  d:on_click(d:add(panel, is_first and button:focused() or button), panel, action)
end

function menu.to_title(_, d)
  d:transition(Transition.fade(0.5, 0x000000))
  d:run_scene("main.lua")
end

--- Seconds, as 1:07.3.
function menu.clock(seconds)
  local tenths = math.floor(seconds * 10)
  return ("%d:%02d.%d"):format(tenths // 600, tenths // 10 % 60, tenths % 10)
end

return menu

-- The pause menu. It is a scene of its own, so the level beneath it stands still.

local menu = require "menu"

local Pause = {}

function Pause:new(d, me)
  d:show_scene_beneath(me)
  local panel = menu.add(d, me, "Paused")
  menu.button(d, panel, "Resume", Pause.resume)

  local music = d:add(panel, Toggle.new("Music", d:bus_volume("Music") > 0):size(112, 0))
  d:listen_to(music, me, "Toggled", function(_, _, toggled) d:set_bus_volume("Music", toggled.on and 1 or 0) end)

  menu.button(d, panel, "Title", menu.to_title)
  d:listen(me, "ControlDown", function(_, _, control)
    if control.name == "pause" then self:resume(d) end
  end)
end

function Pause:resume(d)
  d:pop_scene()
end

return Pause

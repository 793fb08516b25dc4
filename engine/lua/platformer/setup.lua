-- What is done once, before the first scene: the controls, the look of menus, and the music.

local music = require "music"

local CONTROLS = {
  left = { Key.Left, Key.A, PadButton.Left, Stick.left("Left") },
  right = { Key.Right, Key.D, PadButton.Right, Stick.right("Left") },
  down = { Key.Down, Key.S, PadButton.Down, Stick.down("Left") },
  jump = { Key.Space, Key.Up, Key.W, PadButton.South },
  pause = { Key.Escape, Key.P, PadButton.Start },
}

-- Maps last as long as their sheets, so this keeps the sheets.
local sheets

---@param d Director
return function(d)
  if sheets then return end
  sheets = { tiles = d:load("art/tiles.png"), sprites = d:load("art/sprites.png") }
  sheets.tiles:set_normal_map(d:load("art/tiles-normals.png"))
  sheets.tiles:set_glow_map(d:load("art/tiles-glow.png"))
  sheets.sprites:set_glow_map(d:load("art/sprites-glow.png"))

  for control, buttons in pairs(CONTROLS) do
    for _, button in ipairs(buttons) do d:bind(control, button) end
  end
  d:bindings_mut():bind_axis("walk", "left", "right")

  d:set_theme(Theme.new {
    font = d:load("art/font.fnt"), font_size = 10, height = 18, padding = 8, gap = 4, radius = 2, border = 1,
    text = 0xf4f0e6, accent = 0xf7a440, focus = 0xffe27a,
    panel = Plate.flat(Color.hex(0x120e1f):with_alpha(0.85), 0x3a425e),
    button = Plate.flat(0x3a425e), hovered = Plate.flat(0x56617e), pressed = Plate.flat(0x263349),
    well = Plate.flat(0x263349),
  })
  d:set_quality("Auto")
  d:set_bus_reverb("Master", 0.2, 2)
  music.start(d)
end

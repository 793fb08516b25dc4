-- Sprites and particles.

local art = {}

local between = Spread.between

--- The builder of a sprite that stands on its position.
function art.sprite(d, name)
  return Sprite.new(d:load("art/sprites.json"):image(name)):anchor(0.5, 0)
end

function art.loop(d, name)
  return animate(d:load("art/sprites.json"):animation(name)):forever()
end

--- Throws out some specks, once.
function art.burst(d, parent, position, color, count)
  local specks = Effect.new():burst(count):life(between(0.25, 0.55)):sizes(5, 1):colors(color, color)
    :angle(between(0, math.pi * 2)):speed(between(20, 80)):gravity(0, -120)
  d:add(parent, Emitter.new(specks):remove_when_finished():lighting("Unlit"):at(position):z(3))
end

--- Sets a fire burning, with a light that flickers and throws shadows. A lamp's has the size 1.
function art.fire(d, parent, position, size)
  local flames = Effect.new():stream(50 * size ^ 2):life(between(0.3 * size, 0.6 * size)):area(3 * size ^ 2, 0)
    :angle(between(1.4, 1.75)):speed(between(16, 32 * size)):sizes(9 * size, 2):colors(0xffa030, 0xa01808):blend("Add")
  d:add(parent, Emitter.new(flames):at(position))

  local light = Light.point(130 * size):color(0xffa858):intensity(1.6):soft_shadows(0.08)
  local flicker = sequence { fade_to(0.12, 0.85), fade_to(0.09, 1), fade_to(0.17, 0.9), fade_to(0.1, 1) }
  d:run(d:add(parent, light:at(position + vec2(0, 6))), flicker:forever())
end

return art

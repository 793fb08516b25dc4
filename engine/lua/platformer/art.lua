-- Sprites and particles.

local art = {}

--- The builder of a sprite that stands on its position.
function art.sprite(d, name)
  return Sprite.new(d:load("art/sprites.json"):image(name)):anchor(0.5, 0)
end

function art.loop(d, name)
  return animate(d:load("art/sprites.json"):animation(name)):forever()
end

--- Throws out some specks, once.
function art.burst(d, parent, position, color, count)
  local specks = Effect.new():burst(count):life { 0.4, 0.15 }:angle { 0, math.pi }:speed { 50, 30 }:gravity(0, -120)
    :sizes(4, 1):colors(color, color)
  d:add(parent, Emitter.new(specks):remove_when_finished():lighting("Unlit"):at(position):z(3))
end

--- Sets a fire burning, with a light that flickers and throws shadows.
function art.fire(d, parent, position, size)
  local flames = Effect.new():stream(40 * size):life { 0.5 * size ^ 0.5, 0.15 }:area(3 * size, 0):angle { math.pi / 2, 0.2 }
    :speed { 24 * size ^ 0.5, 8 }:sizes(9 * size ^ 0.5, 2):colors(0xffb040, 0xc02010):blend("Add")
  d:add(parent, Emitter.new(flames):at(position))
  local light = d:add(parent, Light.point(130 * size ^ 0.5):color(0xffa858):intensity(1.6):soft_shadows(0.08):at(position + vec2(0, 6)))
  d:run(light, sequence { fade_to(0.12, 0.85), fade_to(0.09, 1), fade_to(0.17, 0.9), fade_to(0.1, 1) }:forever())
end

return art

-- `proscenium test` runs each of these in a fresh game.

local tests = {}

local function begin(game)
  game:click("New game")
  game:seconds(1)
  return game:node("hero")
end

---@param game Tester
function tests.a_held_jump_goes_higher_than_a_tap(game)
  local hero = begin(game)
  local ground = hero.y
  game:press(Key.Space)
  game:seconds(0.2)
  local tapped = hero.y - ground
  game:seconds(1)
  game:hold(Key.Space)
  game:seconds(0.2)
  assert(tapped > 0 and hero.y - ground > tapped * 2)
end

---@param game Tester
---@param d Director
function tests.spikes_send_the_hero_back(game, d)
  local hero = begin(game)
  local start = hero.x
  game:hold(Key.Right)
  game:until_(5, function() return not d:get(hero) end)
  game:release(Key.Right)
  game:seconds(2)
  assert(game:node("hero").x == start)
end

---@param game Tester
function tests.a_stick_steers(game)
  local hero = begin(game)
  local start = hero.x
  game:hold(Stick.right("Left"))
  game:seconds(0.3)
  assert(hero.x > start + 10)
end

return tests

-- `proscenium test` runs each of these functions on a fresh game, with no window.

local tests = {}

---@param game Tester
---@param d Director
function tests.walking_into_a_coin_scores(game, d)
  local scene = assert(d:state(assert(d:scene())))
  game:hold(Key.Right)
  game:until_(2, function() return scene.score > 0 end)
  assert(game:tree():find("Coins: 1"), game:tree())
end

---@param game Tester
function tests.the_player_stops_at_the_edge(game)
  game:hold(Key.Left)
  game:seconds(3)
  local player = game:node("player")
  assert(player.x == 20, "the player is at " .. player.x)
end

return tests

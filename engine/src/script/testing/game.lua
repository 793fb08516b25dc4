-- The coroutine of one test. It makes the test's `game`, whose methods leave a step and yield until it has been taken.

---@type fun(game: table, d: Director): any, Tester, Director
local test, remote, d = ...
local thread = coroutine.running()

---@type table<string, function>
local game = {}

for name, leave_step in pairs(Tester) do
  game[name] = function(self, ...)
    if self ~= game then error(("`game:%s` must be called with a colon"):format(name), 2) end
    if coroutine.running() ~= thread or not coroutine.isyieldable() then
      error(("`game:%s` only works in the test itself, and not in a callback or another coroutine"):format(name), 2)
    end
    leave_step(remote, ...)
    local ok, answer = coroutine.yield()
    if not ok then error(answer, 0) end
    return answer
  end
end

local count_frames = game.until_

---The condition is called from here, so that it can use `game` too.
---@param seconds number
---@param condition fun(d: Director): any
function game:until_(seconds, condition)
  local left = count_frames(self, seconds, condition)
  while not condition(d) do
    if game:has_ended() then error("the game ended before the condition held", 0) end
    if left == 0 then error(seconds .. " s passed before the condition held", 0) end
    left = left - 1
    game:frames(1)
  end
end

if test(game, d) == false then error("the test returned false", 0) end

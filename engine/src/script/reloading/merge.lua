-- Carries a file's state over a reload. Each value is compared with what the file gave it the last time. Where the file
-- now gives another, that counts. Otherwise the running game's does. Tables stay the ones that the game holds.

local next, rawget, rawset, rawequal, type = next, rawget, rawset, rawequal, type
local MAX_DEPTH = 8

---@class Start What a run of the file left in a variable or a field.
---@field value any
---@field fields? table<any, Start> For a table that the run made.

---@class Run
---@field older table<table, true> The tables that were there before it, which it must not change.
---@field kept table<table, table> For each table that it made, the one that the game goes on with.

---@param start Start?
---@param live any The value in the running game.
---@param fresh any The value that the run has just made.
---@param run Run
---@param depth integer
---@return any value
---@return Start start
local function merge(start, live, fresh, run, depth)
  local now = { value = run.kept[fresh] or fresh }
  if type(fresh) == "table" and not run.kept[fresh] and not run.older[fresh] and depth < MAX_DEPTH then
    local before = start and start.fields or {}
    local kept = start and start.fields and start.value or fresh
    run.kept[fresh], now.value, now.fields = kept, kept, {}
    for key, item in next, fresh do
      local value, field = merge(before[key], rawget(kept, key), item, run, depth + 1)
      now.fields[key] = field
      rawset(kept, key, value)
      -- The new code may have other ways to its own table.
      if value ~= nil then rawset(fresh, key, value) end
    end
    -- A method that is gone may still be registered.
    for key, field in next, before do
      if not now.fields[key] and type(field.value) ~= "function" then rawset(kept, key, nil) end
    end
  end
  local is_unchanged = start and (rawequal(start.value, now.value) or type(fresh) == "userdata" and start.value == fresh)
  -- Every function is new. A variable in which the game has put another keeps that.
  local was_swapped = depth == 0 and start and type(fresh) == "function" and live ~= start.value
  if is_unchanged or was_swapped then return live, now end
  return now.value, now
end

---@param roots table
---@param found table<table, true>
---@param depth integer
---@return table<table, true>
local function tables_in(roots, found, depth)
  for _, value in next, roots do
    if type(value) == "table" and not found[value] and depth < MAX_DEPTH then
      found[value] = true
      tables_in(value, found, depth + 1)
    end
  end
  return found
end

---@alias Variable fun(sets?: boolean, value?: any): any

---By file and by name, how each variable started and how to reach it now.
---@type table<string, table<string, { start: Start, variable: Variable }>>
local files = {}

---Call it before a file runs, and what it returns after. That gives what the game is to take for the file's result.
---@param path string
---@param modules table What all files have returned.
return function(path, modules)
  local before, lives = files[path] or {}, {}
  for name, known in next, before do lives[name] = known.variable() end
  local run = { older = tables_in({ modules, _G }, {}, 0), kept = {} }

  ---@param told (string|Variable)[]
  ---@param returned any
  return function(told, returned)
    local function result(sets, value)
      if sets then returned = value end
      return returned
    end
    told[#told + 1], told[#told + 2] = "", result
    files[path] = {}
    for at = 1, #told, 2 do
      local name, variable = told[at], told[at + 1]
      local value, start = merge(before[name] and before[name].start, lives[name], variable(), run, 0)
      variable(true, value)
      files[path][name] = { start = start, variable = variable }
    end
    return returned
  end
end

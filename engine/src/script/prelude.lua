-- Closes the ways out of the sandbox and past its limits, makes scripts repeatable, and adds coroutines that wait.

---@type fun(): boolean, fun(thread: thread, ...: any)
local is_late, resume_traced = ...
local raw_pcall, raw_load, raw_setmetatable, raw_pairs, raw_resume = pcall, load, setmetatable, pairs, coroutine.resume
local error, getmetatable, next, rawget, tostring, type, sort = error, getmetatable, next, rawget, tostring, type, table.sort
local d = Director

dofile, loadfile, string.dump, coroutine.close, math.randomseed = nil, nil, nil, nil, nil

---@param chunk string|function
---@param name? string
---@param ... table
function load(chunk, name, _, ...)
  return raw_load(chunk, name, "t", ...)
end

---Nothing could stop a finaliser that never ends.
---@param object table
---@param meta? table
function setmetatable(object, meta)
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then error("scripts cannot have finalisers", 2) end
  return raw_setmetatable(object, meta)
end

---An error at the limit of time cannot be caught.
---@param ok boolean
---@param ... any
local function checked(ok, ...)
  if not ok and is_late() then error((...), 0) end
  return ok, ...
end

---@param ... any
function pcall(...) return checked(raw_pcall(...)) end

---@param ... any
function coroutine.resume(...) return checked(raw_resume(...)) end

---@param work function
---@param handler fun(fault: any): any
---@param ... any
function xpcall(work, handler, ...)
  local results = table.pack(pcall(work, ...))
  if results[1] then return table.unpack(results, 1, results.n) end
  return false, handler(results[2])
end

---@param ok boolean
---@param ... any
local function unwrapped(ok, ...)
  if not ok then error((...), 0) end
  return ...
end

---@param work function
function coroutine.wrap(work)
  local thread = coroutine.create(work)
  return function(...) return unwrapped(raw_resume(thread, ...)) end
end

---@param low? integer
---@param high? integer
---@return number
function math.random(low, high)
  if not low then return d:random(0.0, 1.0) end
  if not high then low, high = 1, low end
  return d:random(math.floor(low), math.floor(high))
end

---@param a any
---@param b any
---@return boolean
local function before(a, b)
  local kind = type(a)
  if kind ~= type(b) then return kind < type(b) end
  if kind == "number" or kind == "string" then return a < b end
  return tostring(a) < tostring(b)
end

---Lua's own order changes from run to run, and would spoil a replay.
---@param object table
function pairs(object)
  local meta = getmetatable(object)
  if type(object) ~= "table" or (type(meta) == "table" and meta.__pairs) then return raw_pairs(object) end
  local keys, at = {}, 0
  for key in next, object do keys[#keys + 1] = key end
  sort(keys, before)
  return function()
    repeat at = at + 1 until at > #keys or rawget(object, keys[at]) ~= nil
    if at <= #keys then return keys[at], rawget(object, keys[at]) end
  end
end

---@type table<thread, Node>
local owners = raw_setmetatable({}, { __mode = "k" })

---@param owner Node
---@param work fun(self: table, d: Director)
function d:start(owner, work)
  d:send(owner, function(state)
    local thread = coroutine.create(work)
    owners[thread] = owner
    resume_traced(thread, state, d)
  end)
end

---@param what number|string|Action
---@return any
function wait(what)
  local thread = coroutine.running()
  local owner = owners[thread] or error("`wait` only works in a function given to `d:start`", 2)
  if type(what) == "string" then
    local token
    token = d:listen(owner, what, function(_, _, value)
      d:cancel(token)
      resume_traced(thread, value)
    end)
  else
    local action = type(what) == "number" and delay(what) or what
    d:run(owner, sequence { action, call(owner, function() resume_traced(thread) end) })
  end
  return coroutine.yield()
end

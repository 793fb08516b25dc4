-- Closes the ways out of the sandbox and past its limits, and makes random numbers repeatable. It returns
-- the functions that Rust calls.

---@type fun(): boolean, fun(fault: any): any
local is_late, as_text = ...
local raw_pcall, raw_load, raw_setmetatable, raw_resume = pcall, load, setmetatable, coroutine.resume
local error, next, rawget, rawset, type, yield = error, next, rawget, rawset, type, coroutine.yield
local d, ask = Director, wait

---Every metatable that a script can reach.
---@type table<table, true>
local metatables = raw_setmetatable({ [getmetatable("")] = true }, { __mode = "k" })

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
  if type(meta) == "table" then
    if rawget(meta, "__gc") ~= nil then error("scripts cannot have finalisers", 2) end
    metatables[meta] = true
  end
  return raw_setmetatable(object, meta)
end

---An error at the limit of time cannot be caught. Any other of the engine's is a string, as Lua's own are.
---@param ok boolean
---@param ... any
local function checked(ok, ...)
  if ok then return ok, ... end
  if is_late() then error((...), 0) end
  return ok, as_text((...))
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

---@param ... any
---@return any
function wait(...)
  ask(...)
  return yield()
end

local helpers = {}

---Every table that objects take their methods from.
---@return table[]
function helpers.classes()
  local classes = {}
  for meta in next, metatables do
    local index = rawget(meta, "__index")
    classes[#classes + 1] = meta
    if type(index) == "table" and index ~= meta then classes[#classes + 1] = index end
  end
  return classes
end

---The `__close` of each metatable in which it is switched off.
---@type table<table, any>
local closers = {}

local function nothing() end

---@param on boolean
function helpers.set_closers(on)
  for meta in next, on and closers or metatables do
    local close = rawget(meta, "__close")
    if on then
      rawset(meta, "__close", closers[meta])
      closers[meta] = nil
    elseif close ~= nil and close ~= nothing then
      closers[meta] = close
      rawset(meta, "__close", nothing)
    end
  end
end

---@param members (Node|table)[] Each node, and then its `self`.
---@param count integer
---@param removed table<Node, true>
---@param change fun(node: Node, state: table)
function helpers.each(members, count, removed, change)
  for at = 1, 2 * count, 2 do
    local node = members[at]
    if not removed[node] then change(node, members[at + 1]) end
  end
end

---A hook that an object has from its class, or from any class above that.
---@param object table
---@param meta table
---@param name string
---@return any
function helpers.inherited(object, meta, name)
  local class = rawget(meta, "__index")
  if type(class) == "function" then return class(object, name) end
  return class and class[name]
end

return helpers

-- A `pairs` that goes by sorted keys. Lua's own order changes from run to run, and would spoil a replay.

local raw_pairs, getmetatable, next, rawget, tostring, type, sort = pairs, getmetatable, next, rawget, tostring, type, table.sort

---@class Order
---@field found any[] A table's keys as `next` gave them, which shows quickly that they are still the same.
---@field sorted any[]

---An order only lasts until the next collection, so it keeps no key alive for long.
---@type table<table, Order>
local orders = setmetatable({}, { __mode = "kv" })

---The types of key in the order of their names, and whether Lua can compare two of them.
local kinds = { "boolean", "function", "number", "string", "table", "thread", "userdata" }
local comparable = { number = true, string = true }

---@param object table
---@return Order
local function sorted_order(object)
  local found, count, groups = {}, 0, {}
  for key in next, object do
    count = count + 1
    found[count] = key
    local kind = type(key)
    local group = groups[kind]
    if group then group[#group + 1] = key else groups[kind] = { key } end
  end
  local sorted = {}
  for at = 1, #kinds do
    local group = groups[kinds[at]]
    if group then
      if comparable[kinds[at]] then
        sort(group)
      else
        local names = {}
        for index = 1, #group do names[group[index]] = tostring(group[index]) end
        sort(group, function(a, b) return names[a] < names[b] end)
      end
      if #group == count then return { found = found, sorted = group } end
      for index = 1, #group do sorted[#sorted + 1] = group[index] end
    end
  end
  return { found = found, sorted = sorted }
end

---@param object table
---@param found any[]
---@return boolean
local function has_just(object, found)
  local at = 1
  for key in next, object do
    if key ~= found[at] then return false end
    at = at + 1
  end
  return found[at] == nil
end

---@param object table
---@return boolean
local function is_list(object)
  local at = 1
  for key in next, object do
    if key ~= at then return false end
    at = at + 1
  end
  return true
end

---@param object table
function pairs(object)
  local meta = getmetatable(object)
  if type(object) ~= "table" or (type(meta) == "table" and meta.__pairs) then return raw_pairs(object) end
  local at = 0
  if meta == nil and is_list(object) then
    local last = #object
    return function()
      while at < last do
        local key = at + 1
        local value = object[key]
        at = key
        if value ~= nil then return key, value end
      end
    end
  end

  local order = orders[object]
  if not (order and has_just(object, order.found)) then
    order = sorted_order(object)
    orders[object] = order
  end
  local keys = order.sorted
  return function()
    while true do
      at = at + 1
      local key = keys[at]
      if key == nil then return end
      local value
      if meta == nil then value = object[key] else value = rawget(object, key) end
      if value ~= nil then return key, value end
    end
  end
end

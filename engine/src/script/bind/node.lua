-- The metatable of nodes. Finding a field's function here is quicker than passing its name to Rust.

---@type table, table<string, function>, table<string, function>, fun(field: any), fun(node: Node): string
local methods, getters, setters, refuse, describe = ...

return {
  __name = "Node",
  __metatable = false,
  __tostring = describe,

  ---@param node Node
  ---@param key any
  ---@return any
  __index = function(node, key)
    local get = getters[key]
    if get then return get(node) end
    return methods[key]
  end,

  ---@param node Node
  ---@param key any
  ---@param value any
  __newindex = function(node, key, value)
    local set = setters[key]
    if set then return set(node, value) end
    refuse(key)
  end,
}

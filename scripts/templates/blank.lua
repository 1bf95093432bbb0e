---@type Mod
local mod = {
  description = "",
}

-- Hooks go here. Type `function mod.` to choose one.

return mod

---@type Mod
local mod = {
  description = "Each piece comes twice in a row.",
}

-- A hook that decides gets the answer so far. It returns a new one, or nothing to keep it.
function mod.on_deal(game, name)
  ---@type string?
  local twin = game.state.twin
  if twin then
    game.state.twin = nil
    return twin
  end
  game.state.twin = name
end

return mod

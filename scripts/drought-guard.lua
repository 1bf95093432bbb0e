---@type Mod
local mod = {
  description = "No piece stays away for too long.",
  params = {
    patience = { default = 12, min = 1, max = 1000, whole = true, help = "Pieces dealt before a missing one is forced." },
  },
}

function mod.on_start(game)
  game.state.waited = {}
end

function mod.on_deal(game, name)
  local waited, longest = game.state.waited, game.params.patience - 1
  for _, other in ipairs(game.piece_names) do
    if (waited[other] or 0) > longest then
      name, longest = other, waited[other]
    end
  end
  for _, other in ipairs(game.piece_names) do
    waited[other] = other == name and 0 or (waited[other] or 0) + 1
  end
  return name
end

return mod

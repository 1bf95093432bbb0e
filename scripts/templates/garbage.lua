---@type Mod
local mod = {
  description = "A row of garbage rises after every few pieces.",
  params = {
    pieces = { default = 5, min = 1, max = 100, whole = true, help = "Pieces between rows." },
  },
}

-- `game.state` is the mod's own table. It outlasts edits to this file.
function mod.on_start(game)
  game.state.placed = 0
end

function mod.on_lock(game)
  game.state.placed += 1
  if game.state.placed % game.params.pieces == 0 then
    game:push_garbage(1)
  end
end

return mod

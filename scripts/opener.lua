---@type Mod
local mod = {
  description = "Early in a round, a player who is behind cancels twice as much garbage.",
  params = {
    pieces = { default = 14, min = 0, max = 1000, whole = true, help = "The locks for which that lasts." },
  },
}

function mod.on_start(game)
  game.state.sent = 0
  game.state.counted = 0
end

function mod.on_cancel(game, amount, cancels)
  local state = game.state
  if game.pieces > game.params.pieces then return end
  local is_behind = game.incoming >= state.sent
  -- Of each lock's packets, only the first that gets through counts as sent.
  if amount > game.incoming and state.counted < game.pieces then
    state.sent += amount - game.incoming
    state.counted = game.pieces
  end
  if is_behind then return math.min(2 * cancels, game.incoming) end
end

return mod

---@type Mod
local mod = {
  description = "A long back-to-back run charges a surge, which is sent when an easy clear breaks the run.",
  params = {
    on = { default = true, help = "Whether runs charge at all." },
    from = { default = 4, min = 1, max = 100, whole = true, help = "The back-to-back count at which a run is charged." },
    base = { default = 4, min = 0, max = 100, whole = true, help = "What it holds then. Each further clear adds one." },
  },
}

function mod.on_start(game)
  game.state.charge = 0
end

function mod.on_attack(game, clear, packets, multiplier)
  if clear.lines == 0 or not game.params.on then return end
  local state, params = game.state, game.params
  local charge = state.charge
  state.charge = clear.back_to_back >= params.from and clear.back_to_back - params.from + params.base or 0
  game:hud("Surge", state.charge > 0 and state.charge or nil)
  if charge == 0 or clear.back_to_back > 0 then return end

  local surge = math.floor(charge * multiplier)
  local third = math.round(surge / 3)
  return table.move(packets, 1, #packets, 4, { third, third, surge - 2 * third })
end

return mod

---@type Mod
local mod = {
  description = "A button removes the bottom row, a few times a game.",
  params = {
    charges = { default = 3, min = 1, max = 99, whole = true, help = "How often it can be used." },
  },
  buttons = {
    zap = { label = "Zap", key = "V" },
  },
}

---@param game Game
---@param charges integer
local function set_charges(game, charges)
  game.state.charges = charges
  game:hud("Zaps", charges)
end

function mod.on_start(game)
  set_charges(game, game.params.charges)
end

function mod.on_press(game, button)
  if button == "zap" and game.state.charges > 0 then
    game:remove_rows({ 0 })
    game:effect("boom")
    set_charges(game, game.state.charges - 1)
  end
end

return mod

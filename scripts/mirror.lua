---@type Mod
local mod = {
  description = "Left and right swap places every few pieces.",
  params = {
    every = { default = 5, min = 1, max = 1000, whole = true, help = "Pieces between swaps." },
  },
}

---@param game Game
---@return boolean
local function mirrored(game)
  return game.pieces // game.params.every % 2 == 1
end

function mod.on_buttons(game, held)
  if mirrored(game) then
    held.left, held.right = held.right, held.left
    return held
  end
end

function mod.on_lock(game)
  if game.pieces % game.params.every == 0 then
    game:message(mirrored(game) and "Mirrored!" or "Back to normal")
    game:hud("Controls", mirrored(game) and "mirrored" or nil)
  end
end

return mod

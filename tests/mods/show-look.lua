---@type Mod
local mod = { description = "Shows the settings of `[look]` that other mods change, so that a test can expect them." }

function mod.on_frame(game)
  game:hud("Ghost", game:get("look.ghost") == false and "off" or "on")
  game:hud("Visible for", game:get("look.visible_for") or nil)
end

return mod

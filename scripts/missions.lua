---@type Mod
local mod = {
  description = "Finish each mission before your pieces run out.",
  params = {
    pieces = { default = 40, min = 1, max = 1000, whole = true, help = "Pieces allowed for each mission." },
    reward = { default = 1000, min = 0, max = 1000000, whole = true, help = "Points for each mission." },
  },
}

---@class Mission
---@field text string
---@field target integer
---@field row? integer A row to mark.
---@field count fun(clear: Clear): integer What a lock adds to it.

---@type Mission[]
local MISSIONS = {
  { text = "Clear 3 lines", target = 3, count = function(clear) return clear.lines end },
  { text = "2 lines at once", target = 1, count = function(clear) return clear.lines >= 2 and 1 or 0 end },
  { text = "Clear the marked row", target = 1, row = 3, count = function(clear) return table.find(clear.rows, 3) and 1 or 0 end },
  { text = "2 clears in a row", target = 1, count = function(clear) return math.min(clear.combo, 1) end },
  { text = "3 lines at once", target = 1, count = function(clear) return clear.lines >= 3 and 1 or 0 end },
}

---@param game Game
local function show(game)
  local state = game.state
  local mission = MISSIONS[state.number]
  game:hud("Mission", mission.text)
  game:hud("Progress", state.progress .. " / " .. mission.target)
  game:hud("Pieces left", state.left)
  game:clear_marks()
  if mission.row and mission.row < game.rows then
    for x = 0, game.width - 1 do game:mark(x, mission.row, "#ffd84a") end
  end
end

function mod.on_start(game)
  game.state = { number = 1, progress = 0, left = game.params.pieces }
  show(game)
end

function mod.on_lock(game, clear)
  local state = game.state
  local mission = MISSIONS[state.number]
  state.progress += mission.count(clear)
  state.left -= 1
  if state.progress >= mission.target then
    game.score += game.params.reward
    game:message("Mission complete")
    game:effect("level")
    if state.number == #MISSIONS then return game:win() end
    game.state = { number = state.number + 1, progress = 0, left = game.params.pieces }
  elseif state.left <= 0 then
    game:lose()
  end
  show(game)
end

return mod

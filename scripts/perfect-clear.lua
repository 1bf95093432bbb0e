-- It is meant for a game with `queue.pieces = ""` and no gravity to speak of. Where the pieces never run out, a missed
-- position just goes on as an ordinary game.

local positions = require("perfect-clear/positions")

---@type Mod
local mod = {
  description = "Deals one position after another, each of which has a perfect clear.",
  how_to_play = {
    other = {
      "Empty the field with the pieces that you are given. There is always a way, and it needs no tuck or spin.",
      "If the pieces run out, your streak ends and the same position comes again.",
    },
  },
  params = {
    pieces = { default = 4, min = 1, max = 10, whole = true, help = "The pieces that a perfect clear takes." },
    spare = { default = true, help = "Whether one more piece is dealt, which can stay in hold." },
  },
}

---@param game Game
local function show(game)
  local state = game.state
  game:hud("Solved", state.solved)
  game:hud("Streak", state.streak)
  game:result("Solved", state.solved)
  game:result("Missed", state.missed)
  game:result("Best streak", state.best)
  game:rank_by("Best streak", state.best)
end

--- Says whether there was a position to set up.
---@param game Game
---@param position Position?
---@return boolean
local function deal(game, position)
  game.state.position = position
  if not position then return false end
  game:set_board(position.board)
  game.coming = position.queue
  game.held = position.held
  return true
end

---@param game Game
---@return Position?
local function fresh(game) return positions.make(game, game.params.pieces, game.params.spare) end

function mod.on_start(game)
  game.state = { solved = 0, missed = 0, streak = 0, best = 0 }
  -- A game that brings its own queue or field begins with that.
  if #game.coming > 0 then
    game.state.position = { board = game:board(), queue = game.coming, held = game.held }
  elseif not game:board():find("[^./]") then
    deal(game, fresh(game))
  end
  show(game)
end

function mod.on_clear(game, clear)
  if not clear.perfect then return end
  local state = game.state
  state.solved += 1
  state.streak += 1
  state.best = math.max(state.best, state.streak)
  deal(game, fresh(game))
  show(game)
end

function mod.on_lose(game, reason, lost)
  if reason ~= "out-of-pieces" or not lost then return end
  local state = game.state
  if state.position then
    state.missed += 1
    state.streak = 0
    game:message("Try again")
    show(game)
  end
  return not deal(game, state.position or fresh(game))
end

return mod

---@type Mod
local mod = { description = "TGM2's grades: clears earn grade points, which drain away over time." }

-- Each table lists the internal grade from which an entry holds, and the entry.

local BASE = {
  { 0, { 10, 20, 40, 50 } }, { 1, { 10, 20, 30, 40 } }, { 3, { 10, 15, 30, 40 } }, { 4, { 10, 15, 20, 40 } },
  { 5, { 5, 15, 20, 30 } }, { 6, { 5, 10, 20, 30 } }, { 7, { 5, 10, 15, 30 } }, { 10, { 2, 12, 13, 30 } },
}
local DECAY = { { 0, 125 }, { 1, 80 }, { 3, 50 }, { 4, 45 }, { 7, 40 }, { 12, 30 }, { 15, 20 }, { 20, 15 }, { 30, 10 } }
local SHOWN = {
  { 0, "9" }, { 1, "8" }, { 2, "7" }, { 3, "6" }, { 4, "5" }, { 5, "4" }, { 7, "3" }, { 9, "2" }, { 12, "1" },
  { 15, "S1" }, { 18, "S2" }, { 19, "S3" }, { 20, "S4" }, { 23, "S5" }, { 25, "S6" }, { 27, "S7" }, { 29, "S8" }, { 31, "S9" },
}

--- In tenths: by lines, then by the multi-line clears earlier in the run.
local MULTIPLIER = {
  { 10, 12, 12, 14, 14, 14, 14, 15, 15, 20 },
  { 10, 14, 15, 16, 17, 18, 19, 20, 21, 25 },
  { 10, 15, 18, 20, 22, 23, 24, 25, 26, 30 },
  { 10, 10, 10, 10, 10, 10, 10, 10, 10, 10 },
}

---@generic T
---@param steps { [1]: integer, [2]: T }[]
---@param grade integer
---@return T
local function at(steps, grade)
  local index = #steps
  while steps[index][1] > grade do index -= 1 end
  return steps[index][2]
end

---@param game Game
local function show(game)
  game.grade = at(SHOWN, game.state.grade)
  game:hud("Grade points", game.state.points)
end

function mod.on_start(game)
  game.state = { grade = 0, points = 0, timer = 0, multis = 0 }
  show(game)
end

function mod.on_frame(game)
  local state = game.state
  if state.multis > 0 or state.points == 0 or not game.piece then return end
  state.timer += 1
  if state.timer >= at(DECAY, state.grade) then
    state.timer = 0
    state.points -= 1
    show(game)
  end
end

function mod.on_lock(game, clear)
  local state, lines = game.state, math.min(clear.lines, 4)
  if lines == 0 then
    state.multis = 0
    return
  end
  local tenths = at(BASE, state.grade)[lines] * MULTIPLIER[lines][math.min(state.multis, 9) + 1]
  state.points += math.ceil(tenths / 10) * (1 + game.level // 250)
  if lines > 1 then state.multis += 1 end
  if state.points >= 100 then
    state.grade, state.points, state.timer = state.grade + 1, 0, 0
  end
  show(game)
end

return mod

-- TGM3's grade points. They are TGM2's, but for the combo multipliers.
--
-- In `game.state`, each 100 `points` raise the `internal` grade, `idle` counts the frames toward the loss of a point,
-- and `multis` counts the clears of several lines in this combo.

local points = {}

---By lines, then by the internal grade from 0. The last entry of each list holds from there on.
local BASE = {
  { 10, 10, 10, 10, 10, 5, 5, 5, 5, 5, 2 },
  { 20, 20, 20,
  15, 15, 15, 10, 10, 10, 10, 12 },
  { 40, 30, 30, 30, 20, 20, 20, 15, 15, 15, 13 },
  { 50, 40, 40, 40, 40, 30 },
}

---In tenths: by lines, then by `multis` from 0.
local MULTIPLIER = {
  { 10 },
  { 10, 12, 12, 14, 14, 14, 14, 15, 15, 20 },
  { 10, 14, 15, 16, 17, 18, 19, 20, 21, 25 },
  { 10, 15, 18, 20, 22, 23, 24, 25, 26, 30 },
}

---By the internal grade from 0: the frames in which a point drains, and the grades that are earned.
local DECAY = {
  125, 80, 80, 50, 45, 45, 45, 40, 40, 40, 40, 40, 30, 30, 30, 20, 20, 20, 20, 20, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 10,
}
local EARNED = {
  0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 11, 12, 12, 12, 13, 13, 14, 14, 15, 15, 16, 16, 17,
}

---@param list integer[]
---@param index integer From 0.
---@return integer
local function at(list, index)
  return list[math.min(index + 1, #list)]
end

---@param game Game
---@return integer
function points.grades(game)
  return at(EARNED, game.state.internal)
end

---For each frame.
---@param game Game
function points.drain(game)
  local state = game.state
  if not game.piece or state.points == 0 or state.multis > 0 then return end
  state.idle = (state.idle + 1) % at(DECAY, state.internal)
  if state.idle == 0 then state.points -= 1 end
end

---For each lock.
---@param game Game
---@param lines integer From 0 to 4.
function points.earn(game, lines)
  local state = game.state
  if lines == 0 then
    state.multis = 0
    return
  end
  local base, tenths = at(BASE[lines], state.internal), at(MULTIPLIER[lines], state.multis)
  state.points += math.ceil(base * tenths / 10) * (1 + game.level // 250)
  if lines > 1 then state.multis += 1 end
  if state.points >= 100 then state.internal, state.points, state.idle = state.internal + 1, 0, 0 end
end

return points

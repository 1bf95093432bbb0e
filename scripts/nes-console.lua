---@type Mod
local mod = {
  description = "The NES's own bugs and frame timing.",
  params = {
    clock_phase = { default = 0, min = 0, max = 3, whole = true, help = "The frame counter on frame 1, modulo 4." },
  },
}

--- The console's work between a lock and the next piece. Its stages are each named for what they await.
---@class Aftermath
---@field stage "join"|"check"|"tally"|"spawn"|"done"
---@field due integer The first frame on which the stage can run.
---@field count integer Frames that the stage has run.
---@field pause integer The wait before each of the first two stages.
---@field origin_row integer
---@field flashes? integer Steps left of the clear's animation.
---@field earliest_spawn? integer
---@field topped_out boolean
---@field took_rows? boolean Whether the rows are gone before the game comes to take them.

function mod.on_start(game)
  -- Cells locked above the field, by row from its top and then by column. They are unseen, but they block.
  game.state.hidden = { [0] = {}, [1] = {} }
end

---@param game Game
---@param piece Piece
---@return boolean
local function hits_hidden(game, piece)
  if piece.y + piece.height <= game.height then return false end
  for _, cell in ipairs(game:cells(piece)) do
    local row = game.state.hidden[cell.y - game.height]
    if row and row[cell.x] then return true end
  end
  return false
end

function mod.on_try_move(game, to)
  if hits_hidden(game, to) then return false end
end

function mod.on_try_turn(game, to)
  if hits_hidden(game, to) then return false end
end

function mod.on_place(game, piece, cells)
  local row = game:pivot(piece).y
  local pause = math.min(5, 1 + (row + 2) // 4)
  local topped_out = not game:fits(piece)
  game.state.after = { stage = "join", due = game.frame + pause, count = 0, pause = pause, origin_row = row, topped_out = topped_out }
  if topped_out then return {} end
  for _, cell in ipairs(cells) do
    local hidden = game.state.hidden[cell.y - game.height]
    if hidden then hidden[cell.x] = true end
  end
end

-- Only four rows are checked. A full top row is counted, but the bottom row goes in its place, so the
-- check meets the same row again.
function mod.on_rows(game)
  local rows, top, after = {}, game.height - 1, game.state.after
  local first = math.min(top, after.origin_row + 2)
  after.took_rows = false
  for y = first, after.topped_out and first + 1 or math.max(0, first - 3), -1 do
    local full = true
    for x = 0, game.width - 1 do full = full and game:cell(x, y) ~= nil end
    if full then
      table.insert(rows, y)
      if y == top then after.took_rows, game.state.hidden = true, { [0] = game.state.hidden[1], [1] = {} } end
      if after.took_rows then game:remove_rows({ y == top and 0 or y }) end
      after.flashes = 5
    end
  end
  return rows
end

function mod.on_collapse(game)
  if game.state.after.took_rows then return "manual" end
end

-- Push-down points are added in binary to the score's last two decimal digits.
function mod.on_drop_score(game, points, kind)
  if kind ~= "push-down" then return end
  if game.state.after.topped_out then return 0 end
  local digits = game.score % 100
  local byte, carry = digits // 10 * 16 + digits % 10 + points, 0
  if byte % 16 > 9 then byte += 6 end
  if byte >= 0xA0 then byte, carry = byte - byte % 16 - 0xA0, 100 end
  return carry + byte // 16 * 10 + byte % 16 - digits
end

--- One frame, dropped or not, of the clear's animation, which follows the console's own clock.
---@param game Game
---@param after Aftermath
local function animate(game, after)
  if after.stage == "tally" and after.flashes and (game.params.clock_phase + game.frame - 1) % 4 == 1 then
    after.flashes -= 1
    if after.flashes == 0 then after.flashes, after.earliest_spawn = nil, game.frame + 5 end
  end
end

--- One frame that is not dropped.
---@param game Game
---@param after Aftermath
local function advance(game, after)
  if after.topped_out then return game:lose() end
  local frame = game.frame
  if frame < after.due then return end
  after.count += 1
  if after.stage == "join" then
    after.stage, after.count, after.due = "check", 0, frame + after.pause
  elseif after.stage == "check" and after.count == 4 then
    after.stage, after.earliest_spawn = "tally", frame + 5
  elseif after.stage == "tally" and not after.flashes then
    after.stage, after.count = "spawn", 0
  elseif after.stage == "spawn" and after.count >= 3 and frame >= after.earliest_spawn then
    after.stage = "done"
  end
end

-- Holding exactly left, right and down drops the next frame.
function mod.on_skip(game)
  local state, held = game.state, game.buttons
  local dropped = state.drop_next == true
  state.drop_next = not dropped and held.left and held.right and held.soft
    and not (held.cw or held.ccw or held.flip or held.hard or held.hold)
  if state.after then
    animate(game, state.after)
    if not dropped then advance(game, state.after) end
  end
  return dropped
end

function mod.on_wait(game)
  if game.state.after then return game.state.after.stage ~= "done" end
end

function mod.on_spawn(game)
  if game.state.after and game.state.after.topped_out then game:lose() end
  game.state.after = nil
end

return mod

-- Makes a position backwards from its perfect clear. It begins with a few full rows, which stand for rows that have
-- cleared, and takes the pieces out from the last to the first. A row is back on the field once it has a gap. A piece
-- comes out only if it could be dropped straight in again, so the solution holds under any rotation system.
-- Where pieces are made of large cells, all is measured in those until it is drawn.

local positions = {}

---@class Position
---@field board string
---@field queue string[]
---@field held? string

---@class Shape One state of a piece.
---@field cells Point[] From its lower left corner.
---@field width integer
---@field height integer
---@field covers table<integer, boolean> By `y * width + x`.

---@class Frame The rows that a perfect clear takes.
---@field width integer
---@field height integer
---@field step integer The columns that a shift moves.
---@field solid boolean Whether loose cells would fall, so that nothing may overhang.
---@field open table<integer, boolean> The empty places, by `y * width + x`.
---@field gaps table<integer, integer> How many each row has.

-- States and rows that are tried for one piece, and how many places that suit are compared.
local TRIES, CHOICES = 16, 3
-- A position is good enough if it is no odder than this, for each of its pieces and one more.
local NATURAL = 3
-- Cells that may be looked at for one position. A call's budget allows several times as many.
local EFFORT = 60000

---@param game Game
---@param name string
---@param scale integer
---@return Shape[]
local function shapes_of(game, name, scale)
  local shapes = {}
  for state = 0, game:states(name) - 1 do
    local shape = { cells = {}, width = 0, height = 0, covers = {} }
    for _, cell in ipairs(game:cells({ name = name, state = state, x = 0, y = 0 })) do
      local x, y = cell.x // scale, cell.y // scale
      if cell.x % scale == 0 and cell.y % scale == 0 then table.insert(shape.cells, { x = x, y = y }) end
      shape.width, shape.height = math.max(shape.width, x + 1), math.max(shape.height, y + 1)
    end
    for _, cell in ipairs(shape.cells) do shape.covers[cell.y * shape.width + cell.x] = true end
    table.insert(shapes, shape)
  end
  return shapes
end

--- So many pieces in a row from shuffled bags, the first of which has been started.
---@param names string[]
---@param count integer
---@return string[]
local function draw(names, count)
  local drawn, bag, left = {}, table.clone(names), math.random(#names)
  while #drawn < count do
    table.insert(drawn, table.remove(bag, math.random(#bag)))
    left -= 1
    if left == 0 then bag, left = table.clone(names), #names end
  end
  return drawn
end

--- The rows that are on the field as a piece of this height locks, and which of them is its lowest. They are all that
--- have gaps, and those of its own that it completes. Other full rows are taken to have cleared before it.
---@param frame Frame
---@param height integer
---@return integer[]?
---@return integer
local function some_rows(frame, height)
  local rows, base, lowest = {}, 0, math.random(0, math.max(0, frame.height - height))
  for y = 0, frame.height - 1 do
    if y == lowest then base = #rows + 1 end
    local own = #rows + 1 - base
    local is_its_own = y == lowest or (y > lowest and own < height and (frame.height - y <= height - own or math.random(4) > 1))
    if is_its_own or frame.gaps[y] > 0 then table.insert(rows, y) end
  end
  return base > 0 and #rows + 1 - base >= height and rows or nil, base
end

--- The places of a shape whose lower left corner is in column `left` and the row `rows[base]`, if it can have been
--- dropped there.
---@param frame Frame
---@param shape Shape
---@param left integer
---@param rows integer[]
---@param base integer
---@return integer[]?
local function dropped(frame, shape, left, rows, base)
  local open, width, covers, rests = frame.open, frame.width, shape.covers, false
  for _, cell in ipairs(shape.cells) do
    local x, row, own = left + cell.x, base + cell.y, cell.y * shape.width + cell.x
    if open[rows[row] * width + x] then return nil end
    for rise = 1, #rows - row do
      if not open[rows[row + rise] * width + x] and not covers[own + rise * shape.width] then return nil end
    end
    rests = rests or row == 1 or not (open[rows[row - 1] * width + x] or covers[own - shape.width])
  end
  if not rests then return nil end
  local places = {}
  for index, cell in ipairs(shape.cells) do places[index] = rows[base + cell.y] * width + left + cell.x end
  return places
end

---@param frame Frame
---@param places integer[]
---@param open boolean
local function set_open(frame, places, open)
  for _, place in ipairs(places) do
    frame.open[place] = open
    frame.gaps[place // frame.width] += open and 1 or -1
  end
end

--- How much the field differs from one that a player would build, and how many gaps are under a cell.
---@param frame Frame
---@return number
---@return integer
local function oddness(frame)
  local covered, hollows, steps, last = 0, 0, 0, 0
  for x = 0, frame.width - 1 do
    local depth, is_roofed = 0, false
    for y = frame.height - 1, 0, -1 do
      if not frame.open[y * frame.width + x] then
        is_roofed = is_roofed or frame.gaps[y] > 0
      elseif is_roofed then
        covered += 1
      else
        depth += 1
      end
    end
    if depth > 0 and last == 0 then hollows += 1 end
    if depth > 0 and last > 0 then steps += math.abs(depth - last) end
    last = depth
  end
  return 2 * covered + 5 * hollows + steps / 2, covered
end

--- Takes a piece out, at the least odd of a few places. Gives whether there was one, and the effort spent.
---@param frame Frame
---@param shapes Shape[]
---@return boolean
---@return integer
local function take_out(frame, shapes)
  local best, least, found, spent = nil, math.huge, 0, 0
  for _ = 1, TRIES do
    local shape = shapes[math.random(#shapes)]
    local rows, base = some_rows(frame, shape.height)
    local columns = (frame.width - shape.width) // frame.step + 1
    local first, places = math.random(frame.width), nil
    for column = first, first + columns - 1 do
      if places or not rows then break end
      places = dropped(frame, shape, column % columns * frame.step, rows, base)
    end
    spent += frame.width * frame.height
    if places then
      set_open(frame, places, true)
      local odd, covered = oddness(frame)
      set_open(frame, places, false)
      if odd < least and not (frame.solid and covered > 0) then best, least = places, odd end
      found += 1
      if best and found >= CHOICES then break end
    end
  end
  if best then set_open(frame, best, true) end
  return best ~= nil, spent
end

---@param game Game
---@param frame Frame
---@param scale integer
---@return string
local function picture(game, frame, scale)
  local rows = {}
  for line = frame.height * scale - 1, 0, -1 do
    local y, row = line // scale, table.create(game.width, "#")
    for x = 0, frame.width * scale - 1 do row[x + 1] = frame.open[y * frame.width + x // scale] and "." or "#" end
    if frame.gaps[y] > 0 then table.insert(rows, table.concat(row)) end
  end
  return table.concat(rows, "/")
end

--- Deals some pieces early. Each can wait in hold for its turn, since no two wait at once.
---@param order string[]
---@return string[]
local function through_hold(order)
  local queue, free = {}, 1
  for turn, name in ipairs(order) do
    local place = math.random(2) == 1 and math.random(free, turn) or turn
    table.insert(queue, place, name)
    if place < turn then free = turn + 1 end
  end
  return queue
end

--- A frame of full rows with room for these pieces. It is mostly as high as the tallest piece, as in play.
---@param game Game
---@param cells integer
---@param tallest integer
---@param scale integer
---@return Frame
local function full_frame(game, cells, tallest, scale)
  local width = game.width // scale
  local least = cells * 4 // 3 // width + 1
  local height = math.max(least, tallest - math.max(0, math.random(-3, 2)))
  local frame = {
    width = width,
    height = math.min(height, game.height // scale - tallest),
    step = game.shift_step == scale and 1 or game.shift_step,
    solid = game:get("grid.collapse") ~= "naive",
    open = {},
    gaps = {},
  }
  for y = 0, frame.height - 1 do frame.gaps[y] = 0 end
  return frame
end

--- A position that so many pieces clear; or fewer, where the game's pieces make those too hard to find. There is none
--- unless rows clear and what is above them comes down.
---@param game Game
---@param count integer
---@param spare boolean Whether to add a piece that is not needed, if it can be held.
---@return Position?
function positions.make(game, count, spare)
  if game:get("clear.by") ~= "rows" or game:get("grid.collapse") == "none" then return nil end
  local names, holds, shapes, tallest = game.piece_names, game:get("queue.hold"), {}, 0
  local scale = game:get("grid.piece_scale") --[[@as integer]]
  for _, name in ipairs(names) do
    shapes[name] = shapes_of(game, name, scale)
    for _, shape in ipairs(shapes[name]) do tallest = math.max(tallest, shape.height) end
  end
  local best, best_count, least, effort, finished = nil, 0, math.huge, 0, 0
  while effort < EFFORT and finished < CHOICES and (best_count < count or least > NATURAL * (count + 1)) do
    local order, cells = draw(names, count + 1), 0
    for turn = 1, count do cells += #shapes[order[turn]][1].cells end
    local frame, taken = full_frame(game, cells, tallest, scale), 0
    effort += #names + frame.width * math.max(1, frame.height)
    while taken < count and effort < EFFORT do
      local fits, spent = take_out(frame, shapes[order[count - taken]])
      effort += spent
      if not fits then break end
      taken += 1
    end
    local odd, covered = oddness(frame)
    odd += 4 * covered
    for y = 0, frame.height - 1 do odd += frame.gaps[y] == 0 and 6 or 0 end
    if taken == count and covered == 0 then finished += 1 end
    if taken > best_count or (taken == best_count and taken > 0 and odd < least) then
      local queue = table.move(order, count - taken + 1, count + (spare and holds and 1 or 0), 1, {})
      best = { board = picture(game, frame, scale), queue = holds and through_hold(queue) or queue }
      best_count, least = taken, odd
    end
  end
  return best
end

return positions

-- It judges the stack as it is when the piece is dealt, so it is cruellest with no previews.

---@type Mod
local mod = { description = "Deals the piece that fits your stack worst." }

--- How well a piece would do dropped straight down with its left edge in column `x`. Higher is better.
---@param cells Point[] measured from the piece's lower left corner
---@param x integer
---@param heights table<integer, integer> by column
---@param gaps table<integer, integer> empty cells, by row
---@return number
local function merit(cells, x, heights, gaps)
  local y, bottoms, in_row = 0, {}, {}
  for _, cell in ipairs(cells) do
    y = math.max(y, heights[x + cell.x] - cell.y)
    bottoms[cell.x] = math.min(bottoms[cell.x] or cell.y, cell.y)
    in_row[cell.y] = (in_row[cell.y] or 0) + 1
  end
  local score = -y
  for offset = 0, #cells do
    if bottoms[offset] then score -= 4 * (y + bottoms[offset] - heights[x + offset]) end
    if in_row[offset] and in_row[offset] == gaps[y + offset] then score += 10 end
  end
  return score
end

---@param game Game
---@param name string
---@param heights table<integer, integer>
---@param gaps table<integer, integer>
---@return number
local function best_merit(game, name, heights, gaps)
  local best = -math.huge
  for state = 0, game:states(name) - 1 do
    local cells, right = game:cells({ name = name, state = state, x = 0, y = 0 }), 0
    for _, cell in ipairs(cells) do right = math.max(right, cell.x) end
    for x = 0, game.width - 1 - right do
      best = math.max(best, merit(cells, x, heights, gaps))
    end
  end
  return best
end

function mod.on_deal(game, dealt)
  local heights, gaps = {}, {}
  for x = 0, game.width - 1 do
    heights[x] = game:column_height(x)
    for y = 0, game.height - 1 do
      gaps[y] = (gaps[y] or 0) + (game:cell(x, y) and 0 or 1)
    end
  end
  -- The randomizer's own choice wins ties, so that the deal still varies.
  local worst, lowest = dealt, best_merit(game, dealt, heights, gaps)
  for _, name in ipairs(game.piece_names) do
    local value = best_merit(game, name, heights, gaps)
    if value < lowest then worst, lowest = name, value end
  end
  return worst
end

return mod

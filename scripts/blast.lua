local BOMB, BIG = "*", "@"
local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
-- How far a small bomb reaches, across and upright, by the number of full rows.
local REACH = { { 3, 0 }, { 3, 1 }, { 3, 2 }, { 3, 3 }, { 4, 4 }, { 5, 5 }, { 5, 5 }, { 6, 6 }, { 6, 6 }, { 7, 7 } }
-- The quarters of a big bomb, by their glyphs.
local QUARTERS = { ["↙"] = { 0, 0 }, ["↘"] = { 1, 0 }, ["↖"] = { 0, 1 }, ["↗"] = { 1, 1 } }

---@type Mod
local mod = {
  description = "Pieces carry bombs, and a full row only sets off those in it. Empty the field to win.",
  how_to_play = {
    winning = { "Empty the field. Only a win sets a record." },
    losing = { "You have spent all your points. You start with {purse}." },
    clearing = {
      "A full row sets off the bombs in it, and stays if it has none. A match of colours clears, and sets off those beside it.",
      "A blast takes the cells that it reaches, and sets off the bombs among them.",
    },
    cells = {
      [BOMB] = "A bomb. It blasts 7 × 1 cells, and more with more full rows. One piece in {every} is all bombs.",
      [BIG] = "A big bomb, made of four in a square. It blasts 10 × 8 cells.",
    },
    points = {
      "Each piece costs 1 of the {purse} points that you start with.",
      "Each big bomb that goes off pays 1.",
    },
    replaces = { "clearing" },
  },
  only_wins_rank = true,
  letters = { [BOMB] = { color = "#e8452c", glyph = "●" }, [BIG] = "#ff9d1f" },
  params = {
    every = { default = 8, min = 1, max = 1000, whole = true, help = "Every so many pieces, one is all bombs." },
    purse = { default = 0, min = 0, max = 10000, whole = true, help = "Points to start with and spend, one a piece; 0 is free play." },
  },
}

---@param x integer
---@param y integer
local function key(x, y)
  return y * 1000 + x
end

---Turns each square of four small bombs into a big one.
---@param game Game
local function fuse(game)
  for x = 0, game.width - 2 do
    for y = 0, game:column_height(x) - 2 do
      if game:cell(x, y) == BOMB and game:cell(x + 1, y) == BOMB
        and game:cell(x, y + 1) == BOMB and game:cell(x + 1, y + 1) == BOMB then
        for glyph, by in pairs(QUARTERS) do
          game:set_cell(x + by[1], y + by[2], BIG)
          game:set_glyph(x + by[1], y + by[2], glyph)
        end
      end
    end
  end
end

function mod.on_start(game)
  game.state = { dealt = 0, big = 0 }
  game.score += game.params.purse
  fuse(game)
end

function mod.on_letters(game, name, letters)
  local cells, covered, result, ends = {}, {}, {}, {}
  for letter in letters:gmatch(utf8.charpattern) do table.insert(result, letter) end
  game.state.dealt += 1
  if game.state.dealt % game.params.every == 0 then return BOMB:rep(#result) end
  -- Under `grid.piece_scale`, one letter stands for a block of cells.
  local scaled = game:cells({ name = name, state = 0, x = 0, y = 0 })
  local scale = math.sqrt(#scaled / #result)
  for _, at in ipairs(scaled) do
    if at.x % scale == 0 and at.y % scale == 0 then table.insert(cells, { x = at.x / scale, y = at.y / scale }) end
  end
  table.sort(cells, function(a, b) return key(a.x, -a.y) < key(b.x, -b.y) end)
  for _, at in ipairs(cells) do covered[key(at.x, at.y)] = true end
  -- The bomb is never between two other cells.
  for i, at in ipairs(cells) do
    local across = covered[key(at.x - 1, at.y)] and covered[key(at.x + 1, at.y)]
    local upright = covered[key(at.x, at.y - 1)] and covered[key(at.x, at.y + 1)]
    if not (across or upright) then table.insert(ends, i) end
  end
  result[ends[math.random(#ends)]] = BOMB
  return table.concat(result)
end

function mod.on_match(game, rows)
  if #rows == 0 then return end
  local blast, hit, lit, areas = {}, {}, {}, {}
  local reach = REACH[math.min(#rows, #REACH)]

  local function strike(x, y)
    local letter = game:cell(x, y)
    if not letter or hit[key(x, y)] then return end
    hit[key(x, y)] = true
    table.insert(blast, { x = x, y = y })
    if letter == BOMB then
      table.insert(areas, { x - reach[1], x + reach[1], y - reach[2], y + reach[2] })
    elseif letter == BIG then
      local by = QUARTERS[game:cell_info(x, y).glyph] or { 0, 0 }
      local left, bottom = x - by[1], y - by[2]
      if lit[key(left, bottom)] then return end
      lit[key(left, bottom)] = true
      game.state.big += 1
      table.insert(areas, { left - 4, left + 5, bottom - 3, bottom + 4 })
    end
  end

  local function light(x, y)
    if game:cell(x, y) == BOMB or game:cell(x, y) == BIG then strike(x, y) end
  end

  -- In a game of colours, a match goes whole, and lights the bombs beside it.
  local by_color = (game:get("clear.by") or "rows") ~= "rows"
  for _, row in ipairs(rows) do
    for _, at in ipairs(row) do
      light(at.x, at.y)
      if by_color then
        strike(at.x, at.y)
        for _, side in ipairs(SIDES) do light(at.x + side[1], at.y + side[2]) end
      end
    end
  end
  if #blast == 0 then return {} end
  -- A bomb that is struck adds its own area to the list.
  for _, area in ipairs(areas) do
    for x = area[1], area[2] do
      for y = area[3], area[4] do strike(x, y) end
    end
  end
  if #areas > 0 then game:effect("boom") end
  if #rows >= 4 or next(lit) then game:effect("shake") end
  -- One match for each full row, so that the ruleset counts and prices them as lines.
  local matches = { blast }
  for i = 2, #rows do matches[i] = { blast[1] } end
  return matches
end

function mod.on_score(game, clear)
  local big = game.state.big
  game.state.big = 0
  return clear.points + big - (game.params.purse > 0 and 1 or 0)
end

function mod.on_lock(game, clear)
  fuse(game)
  game:result("Pieces", game.pieces)
  if clear.perfect then
    game:win()
  elseif game.params.purse > 0 and game.score <= 0 then
    game:message("Out of points")
    game:result("Ended by", "Out of points")
    game:lose()
  end
end

return mod

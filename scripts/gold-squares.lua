local GOLD, SILVER, SIDE = "$", "%", 4

---@type Mod
local mod = {
  description = "Four whole pieces in a 4 x 4 square turn to gold or silver, and its rows pay a bonus.",
  how_to_play = {
    clearing = { "Four whole pieces that fill a 4 × 4 square turn to gold or silver before any row clears." },
    cells = {
      [GOLD] = "Gold: a square of four pieces of one kind.",
      [SILVER] = "Silver: a square of mixed pieces.",
    },
    points = {
      "Each row of a gold square pays {gold} more.",
      "Each row of a silver square pays {silver} more.",
    },
  },
  letters = { [GOLD] = { color = "#f2c230", glyph = "★" }, [SILVER] = { color = "#c8d0dc", glyph = "☆" } },
  params = {
    gold = { default = 10, min = 0, max = 100000, whole = true, help = "Points for a row of a square of like pieces." },
    silver = { default = 5, min = 0, max = 100000, whole = true, help = "Points for a row of any other square." },
  },
}

---What the square with this lower left cell would turn to, if anything.
---@param game Game
---@param left integer
---@param bottom integer
local function metal_at(game, left, bottom)
  local names, pieces = {}, 0
  for y = bottom, bottom + SIDE - 1 do
    for x = left, left + SIDE - 1 do
      local cell = game:cell_info(x, y)
      if not (cell and cell.number) then return nil end
      if not names[cell.number] then names[cell.number], pieces = cell.piece, pieces + 1 end
      if pieces > SIDE then return nil end
    end
  end
  -- Four pieces of four cells fill it only if all their cells are in it.
  local metal, first = GOLD, nil
  for _, name in pairs(names) do
    if #game:cells({ name = name }) ~= SIDE then return nil end
    first = first or name
    if name ~= first then metal = SILVER end
  end
  return metal
end

---@param game Game
local function show(game)
  for label, count in pairs({ Gold = game.state.gold, Silver = game.state.silver }) do
    game:hud(label, count)
    game:result(label .. " squares", count)
  end
end

---Where squares overlap, gold wins, and then the higher and the further left.
---@param game Game
local function form_squares(game)
  local found = {}
  for y = game.rows - SIDE, 0, -1 do
    for x = 0, game.width - SIDE do
      if game:cell(x, y) and metal_at(game, x, y) then table.insert(found, { x = x, y = y }) end
    end
  end
  for _, metal in ipairs({ GOLD, SILVER }) do
    for _, at in ipairs(found) do
      if metal_at(game, at.x, at.y) == metal then
        for i = 0, SIDE * SIDE - 1 do game:set_cell(at.x + i % SIDE, at.y + i // SIDE, metal) end
        game.state[metal == GOLD and "gold" or "silver"] += 1
        game:message(metal == GOLD and "Gold square" or "Silver square")
        game:effect("level")
        show(game)
      end
    end
  end
end

function mod.on_start(game)
  game.state = { gold = 0, silver = 0, bonus = 0 }
  show(game)
end

-- A square forms before its rows clear, and also when a clear brings its pieces together.
mod.on_rows = form_squares
mod.on_clear = form_squares

function mod.on_collapse(game, rows)
  local worth = { [GOLD] = game.params.gold, [SILVER] = game.params.silver }
  for _, y in ipairs(rows) do
    for x = 0, game.width - 1 do
      game.state.bonus += (worth[game:cell(x, y)] or 0) / SIDE
    end
  end
end

function mod.on_score(game, clear)
  local bonus = game.state.bonus
  game.state.bonus = 0
  return clear.points + bonus
end

return mod

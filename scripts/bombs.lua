local BOMB = "*"

---@type Mod
local mod = {
  description = "Some pieces leave a bomb. Clear its row to blast the cells around it.",
  letters = { [BOMB] = "#ff5a1f" },
  params = {
    every = { default = 6, min = 1, max = 1000, whole = true, help = "Pieces between bombs." },
    radius = { default = 2, min = 1, max = 8, whole = true, help = "How far a blast reaches." },
    points = { default = 20, min = 0, max = 10000, whole = true, help = "Points for each cell blasted." },
  },
}

function mod.on_start(game)
  game.state.blasted = 0
end

function mod.on_place(game, _, cells)
  if (game.pieces + 1) % game.params.every == 0 and #cells > 0 then
    cells[math.random(#cells)].letter = BOMB
    return cells
  end
end

function mod.on_collapse(game, rows)
  local radius, bombs = game.params.radius, {}
  for _, y in ipairs(rows) do
    for x = 0, game.width - 1 do
      if game:cell(x, y) == BOMB then table.insert(bombs, { x = x, y = y }) end
    end
  end
  if #bombs > 0 then game:effect("boom") end
  -- A blasted bomb joins the list, and goes off in its turn.
  for _, bomb in ipairs(bombs) do
    for y = bomb.y - radius, bomb.y + radius do
      for x = bomb.x - radius, bomb.x + radius do
        local letter = game:cell(x, y)
        if letter and not table.find(rows, y) then
          if letter == BOMB then table.insert(bombs, { x = x, y = y }) end
          game:set_cell(x, y, nil)
          game.state.blasted += 1
        end
      end
    end
  end
end

function mod.on_score(game, clear)
  local bonus = game.state.blasted * game.params.points
  game.state.blasted = 0
  return clear.points + bonus
end

return mod

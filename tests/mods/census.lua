-- For tests of what is random: shows counts that hold for every seed.

---@type Mod
local mod = { description = "Counts the starting field and the letters dealt, and wipes the field at each lock." }

function mod.on_start(game)
  local cells, top, clashes = 0, 0, 0
  for x = 0, game.width - 1 do
    top = math.max(top, game:column_height(x) - 1)
    for y = 0, game.height - 1 do
      local letter = game:cell(x, y)
      if letter then cells += 1 end
      if letter and (letter == game:cell(x + 2, y) or letter == game:cell(x, y + 2)) then clashes += 1 end
    end
  end
  game:hud("Cells", cells)
  game:hud("Top row", top)
  game:hud("Alike two apart", clashes)
end

function mod.on_letters(game, _, letters)
  local colors = 0
  for letter in letters:gmatch(".") do
    game.state[letter] = (game.state[letter] or 0) + 1
    game:hud(letter, game.state[letter])
  end
  for _ in pairs(game.state) do colors += 1 end
  game:hud("Colours", colors)
end

function mod.on_lock(game)
  game:set_board("")
end

return mod

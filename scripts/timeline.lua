local WAITING, COLLECTED, LINE = "#19e3ff", "#5c6478", "#ffd84a"
local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
local SCALE = { 60, 62, 64, 67, 69, 72, 74, 76, 79, 81 }

---@type Mod
local mod = {
  description = "Matches wait for a line that sweeps the field, and pay at the end of its pass.",
  how_to_play = {
    clearing = { "A match does not go at once. It is outlined, and waits for the sweeping line to take it." },
    cells = {
      ["{gems}"] = "A gem: in a match, it takes along all of its colour that is joined to it.",
    },
    points = {
      "At the end of a pass, each match that the line took pays 40, or 160 if it took four or more.",
      "Leaving only one colour pays 1,000, and an empty field 10,000.",
    },
    other = { "A new piece hangs for {hang} s before it falls." },
    replaces = { "points" },
  },
  params = {
    beat = { default = 15, min = 1, max = 600, whole = true, help = "Frames that the line spends in a column." },
    hang = { default = 1.5, min = 0, max = 60, help = "Seconds for which a new piece does not fall." },
    gems = { default = "", help = "Gems: kinds of cell of the ruleset, each like one colour." },
    gem_every = { default = 30, min = 1, max = 1000, whole = true, help = "One piece in so many has a gem." },
  },
}

---@param game Game
---@param letter string?
local function is_gem(game, letter)
  return letter ~= nil and game.params.gems:find(letter, 1, true) ~= nil
end

---@param game Game
---@param at Point
local function color_at(game, at)
  local cell = game:cell_info(at.x, at.y)
  return cell and cell.like
end

---@param at Point
local function key(at)
  return at.y * 1000 + at.x
end

---The cells of one colour that are joined to this one.
---@param game Game
---@param from Point
local function joined(game, from)
  local color, cells, seen = color_at(game, from), { from }, { [key(from)] = true }
  for _, cell in ipairs(cells) do
    for _, side in ipairs(SIDES) do
      local at = { x = cell.x + side[1], y = cell.y + side[2] }
      if not seen[key(at)] and color_at(game, at) == color then table.insert(cells, at) end
      seen[key(at)] = true
    end
  end
  return cells
end

---Marks the matches, and what their gems reach. While cells are falling, the old marks stand.
---@param game Game
local function survey(game)
  local marked, reached = {}, {}
  for _, match in ipairs(game:matches()) do
    table.insert(marked, { cells = match })
    for _, at in ipairs(match) do
      if is_gem(game, game:cell(at.x, at.y)) and not reached[key(at)] then
        local cells = joined(game, at)
        for _, cell in ipairs(cells) do reached[key(cell)] = true end
        table.insert(marked, { cells = cells, by_gem = true })
      end
    end
  end
  game.state.marked = marked
end

---@param game Game
local function draw(game)
  local state = game.state
  game:clear_marks()
  for _, patch in ipairs(state.marked) do
    for _, at in ipairs(patch.cells) do game:mark(at.x, at.y, WAITING) end
  end
  for _, at in pairs(state.collected) do game:mark(at.x, at.y, COLLECTED, "solid") end
  for y = 0, math.min(game.rows, game.height + 2) - 1 do
    if not state.collected[key({ x = state.column, y = y })] then game:mark(state.column, y, LINE) end
  end
  game:hud("This pass", state.count)
end

---Takes the marked cells in the line's column, and says whether there were any. A match counts as the line enters it,
---so one that forms astride the line never does.
---@param game Game
local function collect(game)
  local state, top = game.state, nil
  for _, patch in ipairs(state.marked) do
    local behind, touched = {}, false
    -- A whole row always forms astride the line, so it waits for the next pass.
    local waits = game:get("clear.by") == "rows" and state.column > 0 and not state.collected[key(patch.cells[1])]
    for _, at in ipairs(patch.cells) do
      if at.x < state.column then table.insert(behind, at) end
      if at.x == state.column and not waits then
        state.collected[key(at)], touched, top = at, true, math.max(top or 0, at.y)
      end
    end
    if touched and patch.by_gem then
      for _, at in ipairs(behind) do state.collected[key(at)] = at end
    elseif touched and #behind == 0 then
      state.count += 1
    end
  end
  if top then game:note(SCALE[top % #SCALE + 1]) end
  return top ~= nil
end

---@param game Game
---@param points integer
local function pay(game, points)
  game.score += points
  if points > 0 then game:message(`+{points}`) end
end

---Removes what the line has collected, and pays for a field of one colour or none.
---@param game Game
local function vanish(game)
  if next(game.state.collected) == nil then return end
  local places, colors, seen = {}, 0, {}
  for _, at in pairs(game.state.collected) do table.insert(places, at) end
  game:clear(places)
  game.state.collected = {}
  game:collapse("cells")
  game:effect("clear")
  survey(game)
  for x = 0, game.width - 1 do
    for y = 0, game:column_height(x) - 1 do
      local color = color_at(game, { x = x, y = y })
      if color and not seen[color] then seen[color], colors = true, colors + 1 end
    end
  end
  if colors < 2 then
    game:message(colors == 0 and "All clear" or "Single colour")
    pay(game, colors == 0 and 10000 or 1000)
  end
end

---@param game Game
local function end_pass(game)
  local state = game.state
  local points = state.count * (state.count >= 4 and 160 or 40)
  pay(game, points)
  game:send_clear(state.count, points)
  game.lines += state.count
  state.best = math.max(state.best, state.count)
  game:result("Best pass", state.best)
  state.column, state.count = 0, 0
end

function mod.on_start(game)
  game.state = { column = 0, spent = 0, count = 0, best = 0, collected = {}, entered = game.frame }
  survey(game)
  collect(game)
  draw(game)
end

function mod.on_letters(game, _, letters)
  if game.params.gems == "" or math.random(game.params.gem_every) > 1 then return end
  local cells = {}
  for letter in letters:gmatch(utf8.charpattern) do table.insert(cells, letter) end
  local chosen = math.random(#cells)
  for gem in game.params.gems:gmatch(utf8.charpattern) do
    if game:get("cells." .. gem .. ".like") == cells[chosen] then cells[chosen] = gem end
  end
  return table.concat(cells)
end

function mod.on_spawn(game)
  game.state.entered = game.frame
end

function mod.on_move(game, _, _, dy)
  if dy < 0 then game.state.entered = nil end
end

function mod.on_gravity(game)
  local entered = game.state.entered
  if entered and game.frame - entered <= game.params.hang * game.tick_rate then return "never" end
end

function mod.on_match(game)
  survey(game)
  draw(game)
  return {}
end

function mod.on_frame(game)
  local state = game.state
  state.spent += 1
  if state.spent < game.params.beat then return end
  state.column, state.spent = state.column + 1, 0
  if state.column >= game.width then
    end_pass(game)
    vanish(game)
  end
  if state.column % 4 == 0 then game:note(state.column == 0 and 48 or 43, 4) end
  if game.waiting ~= "chain" then survey(game) end
  if not collect(game) then vanish(game) end
  draw(game)
end

return mod

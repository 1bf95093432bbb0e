local BANKED, QUARTERS = "=", 4
local NAMES = {
  { 22, "Impossibilitris" }, { 21, "Kirbtris" }, { 20, "Ultimatris" }, { 18, "Perfectris" },
  { 16, "Decahexatris" }, { 12, "Dodecatris" }, { 8, "Octoris" },
}

---@type Mod
local mod = {
  description = "Clears charge a meter. Spend it to stop gravity and gather lines for one great clear.",
  how_to_play = {
    other = {
      "Every {lines} lines charge a quarter of the meter. The Zone key spends the full quarters, and each stops gravity for {seconds} s.",
    },
    losing = { "In the Zone, topping out only ends the Zone, if it has gathered a row." },
    clearing = { "In the Zone, full rows gather at the bottom, and all go when it ends." },
    cells = {
      [BANKED] = "A row that the Zone has gathered.",
    },
    points = {
      "Clears in the Zone are paid at its end, with 100 more a line. They count double for a full meter or for 8 lines, and triple for both.",
    },
  },
  buttons = { zone = { label = "Zone", key = "V" } },
  letters = { [BANKED] = "#f4f6ff" },
  params = {
    lines = { default = 8, min = 1, max = 1000, whole = true, help = "Lines that charge a quarter of the meter." },
    seconds = { default = 5, min = 0.1, max = 600, help = "How long a quarter of the meter lasts." },
  },
}

---@param game Game
local function show_meter(game)
  local charge, quarter = game.state.charge, game.params.lines
  game:bar("Zone", charge, QUARTERS * quarter, charge >= quarter and "#ffd84a" or "#5c6478")
end

---@param game Game
local function show_zone(game)
  game:timer("Zone time", game.state.zone.left)
  game:hud("Zone lines", game.state.zone.lines)
end

---Takes the gathered rows away, and pays for them.
---@param game Game
local function finish(game)
  local state, zone, rows, piece = game.state, game.state.zone, {}, game.piece
  for y = 0, game.rows - 1 do
    if game:cell(0, y) == BANKED then table.insert(rows, y) end
  end
  game:remove_rows(rows)
  -- A piece under an overhang comes down with it.
  if piece and not game:fits(piece) then
    game:replace_piece({ name = piece.name, state = piece.state, x = piece.x, y = piece.y - #rows })
  end
  local points = zone.points * (1 + (zone.full and 1 or 0) + (zone.lines >= 8 and 1 or 0)) + 100 * zone.lines
  game.score += points
  if points > 0 then game:message(`+{points}`) end
  state.zone, state.zones, state.best = nil, state.zones + 1, math.max(state.best, zone.lines)
  game:hud("Zone time", nil)
  game:hud("Zone lines", nil)
  game:result("Zones", state.zones)
  game:result("Best zone", state.best)
  if zone.lines > 0 then game:effect("boom") end
  for _, name in ipairs(NAMES) do
    if zone.lines >= name[1] then return game:message(name[2]) end
  end
end

function mod.on_start(game)
  game.state = { charge = 0, zones = 0, best = 0 }
  show_meter(game)
end

function mod.on_press(game, button)
  local state = game.state
  local quarters = state.charge // game.params.lines
  if button ~= "zone" or state.zone or quarters == 0 then return end
  local frames = math.ceil(quarters * game.params.seconds * game.tick_rate)
  state.zone = { left = frames, full = quarters >= QUARTERS, lines = 0, points = 0 }
  state.charge -= quarters * game.params.lines
  show_meter(game)
  game:effect("flash")
end

function mod.on_gravity(game)
  if game.state.zone then return "never" end
end

function mod.on_rows(game, rows)
  local fresh = {}
  for _, y in ipairs(rows) do
    if game:cell(0, y) ~= BANKED then table.insert(fresh, y) end
  end
  return fresh
end

function mod.on_score(game, clear)
  local zone = game.state.zone
  if not zone then return end
  zone.points += clear.points
  return 0
end

function mod.on_clear(game, clear)
  local state, zone = game.state, game.state.zone
  if not zone then
    state.charge = math.min(state.charge + clear.lines, QUARTERS * game.params.lines)
    return show_meter(game)
  end
  zone.lines += clear.lines
  -- Matches of colours count, but leave no rows.
  for _ = 1, #clear.rows > 0 and clear.lines or 0 do game:push_row(BANKED:rep(game.width)) end
  game:note(math.min(60 + zone.lines, 96))
  show_zone(game)
end

function mod.on_frame(game)
  local zone = game.state.zone
  if not zone then return end
  zone.left = math.max(zone.left - 1, 0)
  if zone.left == 0 and game.waiting ~= "chain" then finish(game) else show_zone(game) end
end

-- Topping out ends the Zone, not the game, if its rows make room.
function mod.on_spawn(game, piece)
  if game.state.zone and not game:fits(piece) then finish(game) end
end

function mod.on_lose(game)
  if not game.state.zone then return end
  local makes_room = game:cell(0, 0) == BANKED
  finish(game)
  if makes_room then return false end
end

function mod.on_end(game)
  if game.state.zone then finish(game) end
end

return mod

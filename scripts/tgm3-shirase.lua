local Course = require("tgm/course") ---@type Course

local BONE = "="

---@type Mod
local mod = {
  description = "Shirase's trials: copied garbage from level 500, bone blocks from 1000, and big pieces at 1300.",
  how_to_play = {
    winning = { "At level 1300 the credits roll, and you must survive them to win." },
    losing = { "You reach level 500 after more than {time_limit} s, or level 1000 after twice that." },
    cells = {
      [BONE] = "From level 1000, every piece is made of these.",
    },
    other = {
      "Each section of 100 levels earns a grade, unless it takes over 50 s, or 60 s for the first two.",
      "From level 500 to 999, pieces fill the Garbage bar and lines drain it. When it is full, a copy of the bottom row rises.",
      "Records go by the grade, and then by the level.",
    },
  },
  letters = { [BONE] = { color = "#3a3f47", glyph = "◻" } },
  params = {
    time_limit = {
      default = 148, min = 0, max = 3600, help = "Seconds to reach level 500 in, and twice that for 1000; 0 for no limit.",
    },
  },
}

local course = Course.new({ last = 1300, limits = { 500, 1000 }, pause = 150, roll = 3238 })

---The pieces, less lines, that raise a row: by the level's hundreds.
local QUOTA = { [5] = 20, [6] = 18, [7] = 10, [8] = 9, [9] = 8 }

---@param game Game
local function show(game)
  local state, quota = game.state, QUOTA[game.level // 100]
  if quota then game:bar("Garbage", state.garbage, quota, "#e01b24") else game:hud("Garbage", nil) end
  course:show(game, state.grade > 0 and "S" .. state.grade or nil, state.grade)
  -- Some games have no room for big pieces, or cannot shift by two. They play the roll without.
  if state.finished and pcall(game.set, game, "grid.piece_scale", 2) then pcall(game.set, game, "shift.step", 2) end
end

---@param game Game
---@param section integer
---@param frames integer
---@return string?
local function judge(game, section, frames)
  if frames > (section <= 2 and 60 or 50) * game.tick_rate then return Course.regret(game) end
  game.state.grade += 1
end

---@param game Game
local function copy_bottom_row(game)
  local row = ""
  for x = 0, game.width - 1 do row = row .. (game:cell(x, 0) and "#" or ".") end
  game:push_row(row)
end

function mod.on_start(game)
  game.state = { since = game.frame, sections = {}, grade = 0, garbage = 0 }
  show(game)
end

function mod.on_letters(game, _, letters)
  if game.level >= 1000 then return BONE:rep(utf8.len(letters) or 0) end
end

function mod.on_level_change(game, _, previous)
  course:advance(game, previous, judge)
  show(game)
end

function mod.on_lock(game, clear)
  local state, quota = game.state, QUOTA[game.level // 100]
  if quota and game.status == "playing" then
    state.garbage = math.max(0, state.garbage - clear.lines) + 1
    if state.garbage >= quota then
      state.garbage = 0
      copy_bottom_row(game)
    end
  end
  if course:finish(game) then game:set_board("") end
  show(game)
end

function mod.on_wait(game, delay) return course:waits(game, delay) end
function mod.on_frame(game) course:tick(game) end

mod.on_spawn, mod.on_win = show, Course.wins

return mod

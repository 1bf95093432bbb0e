local Course = require("tgm/course") ---@type Course

---@type Mod
local mod = {
  description = "T.A. Death's grades: M for reaching level 500 in time, and GM for 999.",
  how_to_play = {
    winning = { "At level 999 the credits roll, and you must survive them to win." },
    losing = { "You reach level 500 after more than {time_limit} s." },
    other = {
      "Passing level 500 earns the grade M, and reaching 999 earns GM.",
      "Records go by the grade, and then by the level.",
    },
  },
  params = {
    -- 12,300 frames, which the arcade's slow clock shows as 3:25.
    time_limit = { default = 199.42, min = 0, max = 3600, help = "Seconds to reach level 500 in; 0 for no limit." },
  },
}

local course = Course.new({ last = 999, limits = { 500 }, pause = 0, roll = 1982 })
local GRADES = { "M", "GM" }

---@param game Game
local function show(game)
  course:show(game, GRADES[game.state.grade], game.state.grade)
end

function mod.on_start(game)
  game.state = { since = game.frame, sections = {}, grade = 0 }
  show(game)
end

function mod.on_level_change(game, level, previous)
  course:advance(game, previous)
  if game.status == "playing" and previous < 500 and level >= 500 then game.state.grade = 1 end
  show(game)
end

function mod.on_lock(game)
  if course:finish(game) then game.state.grade = 2 end
  show(game)
end

function mod.on_frame(game) course:tick(game) end

mod.on_spawn, mod.on_win = show, Course.wins

return mod

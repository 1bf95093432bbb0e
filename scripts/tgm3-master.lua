local Course = require("tgm/course") ---@type Course
local points = require("tgm/points")

---@type Mod
local mod = {
  description = "TGM3's Master grades: from clears, COOL and REGRET sections, and a credit roll that hides the stack.",
  how_to_play = {
    winning = { "At level 999 the credits roll, and you must survive them to win." },
    losing = { "You reach level 500 after more than {time_limit} s." },
    other = {
      "Clears earn grade points, which drain as you play, and raise the grade.",
      "A fast section of 100 levels is a COOL, which adds a grade and speeds the game up. A slow one is a REGRET, which costs a grade.",
      "In the credits the stack fades or is invisible, and clears add to the grade.",
      "Records go by the grade, and then by the level.",
    },
  },
  params = {
    time_limit = { default = 420, min = 0, max = 3600, help = "Seconds to reach level 500 in; 0 for no limit." },
  },
}

local course = Course.new({ last = 999, limits = { 500 }, pause = 150, roll = 3238 })

local GRADES = ("9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9 m1 m2 m3 m4 m5 m6 m7 m8 m9 M MK MV MO MM GM"):split(" ")

---By section, in seconds: the most that its first 70 levels take for a COOL, and that all take without a REGRET.
local COOL = { 52, 52, 49, 45, 45, 42, 42, 38, 38 }
local REGRET = { 90, 75, 75, 68, 60, 60, 50, 50, 50, 50 }

---Clears and survival pay hundredths of a grade.
---@alias Roll { visible_for: string, fade: string, clears: integer[], survival: integer }
local FADING = { visible_for = "240f", fade = "60f", clears = { 4, 8, 12, 26 }, survival = 50 }
local INVISIBLE = { visible_for = "0f", fade = "4f", clears = { 10, 20, 30, 100 }, survival = 160 }

---@param game Game
---@return Roll
local function roll(game)
  return game.state.cools >= #COOL and game.state.internal >= 27 and INVISIBLE or FADING
end

---@param game Game
local function show(game)
  local state, survived = game.state, game.state.finished and game.status == "won"
  local from_roll = (state.roll_points + (survived and roll(game).survival or 0)) // 100
  local highest = survived and #GRADES - 1 or #GRADES - 2
  local rank = math.clamp(points.grades(game) + state.cools - state.regrets + from_roll, 0, highest)
  game:bar("Grade points", state.finished and state.roll_points % 100 or state.points, 100)
  game:result("COOL", state.cools)
  game:result("REGRET", state.regrets)
  if state.cools > 0 then game:set("levels.speed", "level + " .. 100 * state.cools) end
  if game.level >= 100 then game:set("look.ghost", false) end
  if state.finished then
    game:set("look.visible_for", roll(game).visible_for)
    game:set("look.fade", roll(game).fade)
  end
  course:show(game, GRADES[rank + 1], rank)
end

---`cool` is the frames that this section's COOL took, if it has one. It must be within two seconds of `last_cool`.
---@param game Game
---@param section integer
local function try_for_cool(game, section)
  local state = game.state
  local frames, allowed = game.frame - state.since, COOL[section] * game.tick_rate
  if frames > allowed or state.last_cool and frames > state.last_cool + 2 * game.tick_rate then return end
  state.cool = frames
  game:message("COOL!!")
  game:note(84, 20)
end

---@param game Game
---@param section integer
---@param frames integer
---@return string?
local function judge(game, section, frames)
  local state = game.state
  state.last_cool, state.cool = state.cool, nil
  if state.last_cool then state.cools += 1 end
  if frames <= REGRET[section] * game.tick_rate then return state.last_cool and "COOL" end
  state.regrets += 1
  return (state.last_cool and "COOL, " or "") .. Course.regret(game)
end

function mod.on_start(game)
  game.state = {
    since = game.frame, sections = {}, cools = 0, regrets = 0, roll_points = 0,
    internal = 0, points = 0, idle = 0, multis = 0,
  }
  show(game)
end

function mod.on_level_change(game, level, previous)
  local section = previous // 100 + 1
  local checkpoint = 100 * section - 30
  if COOL[section] and previous < checkpoint and level >= checkpoint then try_for_cool(game, section) end
  course:advance(game, previous, judge)
  show(game)
end

function mod.on_lock(game, clear)
  local lines = math.min(clear.lines, 4)
  if game.state.finished then
    game.state.roll_points += roll(game).clears[lines] or 0
  else
    points.earn(game, lines)
  end
  if course:finish(game) then game:set_board("") end
  show(game)
end

function mod.on_frame(game)
  if not game.state.finished then
    points.drain(game)
    game:bar("Grade points", game.state.points, 100)
  end
  course:tick(game)
end

function mod.on_wait(game, delay) return course:waits(game, delay) end

mod.on_spawn, mod.on_end, mod.on_win = show, show, Course.wins

return mod

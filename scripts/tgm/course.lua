-- What the Grand Master modes share: timed sections of 100 levels, time limits, and a credit roll after the last level.
--
-- In `game.state`, `since` is the frame on which this section began, `sections` has a row for each that is over, and
-- `finished` is the frame on which the last level was reached.

---@class Course
---@field last integer The last level.
---@field limits integer[] Levels with a time limit: the parameter `time_limit` for the first, twice that for the second.
---@field pause integer Frames from the last level to the roll.
---@field roll integer Frames that the roll lasts.
local Course = {}
Course.__index = Course

---@param course Course
---@return Course
function Course.new(course)
  return setmetatable(course, Course)
end

---The first level above this one that has a time limit, and the last frame that is in time for it.
---@param game Game
---@param level integer
---@return integer?, integer?
function Course:limit_after(game, level)
  if game.params.time_limit == 0 then return end
  for index, limit in ipairs(self.limits) do
    if level < limit then return limit, math.floor(index * game.params.time_limit * game.tick_rate) end
  end
end

---Ends the section if the level has left it, and the game if that was too late.
---@param game Game
---@param previous integer The level before this change.
---@param judge? fun(game: Game, section: integer, frames: integer): string? Gives its verdict. Sections count from 1.
function Course:advance(game, previous, judge)
  local state, section = game.state, previous // 100 + 1
  local border = math.min(100 * section, self.last)
  if previous >= border or game.level < border then return end

  local frames = game.frame - state.since
  table.insert(state.sections, { border, game:clock(frames), judge and judge(game, section, frames) or nil })
  state.since = game.frame

  local limit, deadline = self:limit_after(game, previous)
  if limit and game.level >= limit and game.frame > deadline then
    game.level = limit
    game:message("Too slow to go on")
    game:lose()
  end
end

---Notes the time if the last level has just been reached, and says whether it has.
---@param game Game
---@return boolean
function Course:finish(game)
  if game.state.finished or game.level < self.last or game.status ~= "playing" then return false end
  game.state.finished = game.frame
  game:message("Survive the credits")
  game:effect("flash")
  return true
end

---For `on_wait`: keeps the next piece back until the roll begins.
---@param game Game
---@param delay Wait
---@return true?
function Course:waits(game, delay)
  return delay == "entry" and game.state.finished and game.frame < game.state.finished + self.pause or nil
end

---For `on_win`: the ruleset's goal gives way to the roll.
---@param game Game
---@return false?
function Course.wins(game)
  if game.state.finished then return false end
end

---Shows the clocks, and wins when the roll is over.
---@param game Game
function Course:tick(game)
  local state = game.state
  local limit, deadline = self:limit_after(game, game.level)
  if limit then game:timer("Time limit", math.max(0, deadline - game.frame)) else game:hud("Time limit", nil) end
  if not state.finished then return game:timer("Section", game.frame - state.since) end

  local left = state.finished + self.pause + self.roll - game.frame
  game:hud("Section", nil)
  game:timer("Credits", math.clamp(left, 0, self.roll))
  if left <= 0 then game:win() end
end

---Shows the grade and the sections. Records go by the grade's rank, and then by the level.
---@param game Game
---@param grade string?
---@param rank integer
function Course:show(game, grade, rank)
  local state = game.state
  game.grade = grade
  game:result("Grade (level)", string.format("%s (%d)", grade or "-", game.level))
  game:rank_by("Grade (level)", rank * 10000 + game.level)
  if state.finished then game:result("Time before credits", game:clock(state.finished)) end
  local count = #state.sections
  if count > 0 then game:table("Sections", table.move(state.sections, math.max(1, count - 11), count, 1, {})) end
  self:tick(game)
end

---@param game Game
---@return string
function Course.regret(game)
  game:message("REGRET!")
  game:note(43, 40)
  return "REGRET"
end

return Course

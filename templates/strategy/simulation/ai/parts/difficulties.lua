-- A harder opponent gets nothing for free. It only plans a larger town, and attacks sooner.

---@class Difficulty
---@field workers integer How many it keeps.
---@field barracks integer
---@field towers integer
---@field catapults integer
---@field soldiers integer The most that it keeps.
---@field peace number Seconds before its first attack.
---@field first_wave integer Soldiers in its first attack.
---@field wave_growth integer How many more each later attack has.

---@type table<string, Difficulty>
return {
  easy = {
    workers = 10, barracks = 1, towers = 0, catapults = 1, soldiers = 16, peace = 660, first_wave = 6, wave_growth = 3,
  },
  normal = {
    workers = 18, barracks = 2, towers = 1, catapults = 3, soldiers = 40, peace = 480, first_wave = 12, wave_growth = 6,
  },
  hard = {
    workers = 26, barracks = 3, towers = 2, catapults = 4, soldiers = 60, peace = 360, first_wave = 16, wave_growth = 8,
  },
}

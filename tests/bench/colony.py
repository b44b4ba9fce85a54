"""colony.py BUILD [ROUNDS]: what busy colonists of the colony template cost, on one thread.

Camps of twenty lie side by side. Each has a hearth, beds, a field, a stockpile, a wood and a crag that are marked, and
two rings of wall to build. A whole day and night is measured, less a run with no ticks. A further run, which is not
measured, counts what they do.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from match import measure_player, write_mod

TICK_RATE, SECONDS = 10, 150
COUNTS = (250, 1000, 2000)

CAMPS = """
local coast = require "maps/random/parts/coast"
local NAMES = { "bram", "posy", "idris", "tilda", "remy", "nia", "osric", "wren", "tavi", "maud" }
local COUNT, CAMP_SIZE, SIDE = %d, 20, 32

local function pitch_camp(x, z, people)
  local function each(west, south, east, north, act)
    for row = south, north do
      for column = west, east do
        act { x = x + column + 0.5, z = z + row + 0.5 }
      end
    end
  end
  local function lay(layer, kind)
    return function(at) kiln.set_tile(layer, at, kind) end
  end
  local function put(template)
    return function(at) kiln.place { template = template, at = at, player = 1 } end
  end
  each(16, 12, 16, 12, put "structures/hearth")
  each(9, 16, 22, 16, put "structures/bed")
  each(9, 8, 14, 14, lay("floors", "stockpile"))
  each(9, 8, 12, 9, put "goods/food")
  each(18, 8, 23, 14, lay("floors", "field"))
  each(2, 24, 14, 30, put "nature/oak")
  each(2, 24, 14, 30, lay("marks", "gather"))
  each(18, 24, 30, 30, lay("walls", "rock"))
  each(18, 24, 30, 30, lay("marks", "mine"))
  for number = 1, people do
    put("people/" .. NAMES[number %% #NAMES + 1]) { x = x + 6 + number, z = z + 6 }
  end
end

return { label = "Camps", generate = function()
  local columns = math.ceil(math.sqrt(COUNT / CAMP_SIZE))
  coast.create(columns * SIDE, math.ceil(COUNT / CAMP_SIZE / columns) * SIDE)
  kiln.place { template = "logic/days", at = { x = 1, z = 1 } }
  for camp = 0, math.ceil(COUNT / CAMP_SIZE) - 1 do
    pitch_camp(camp %% columns * SIDE, camp // columns * SIDE, math.min(COUNT - camp * CAMP_SIZE, CAMP_SIZE))
  end
end }
"""

PLANNER = """
local orders = require "simulation/commands/orders"
local Planner = kiln.component { name = "Planner" }

function Planner:init() kiln.after(self, 0, "plan") end

function Planner:plan()
  for _, hearth in ipairs(kiln.find_all { class = "Hearth" }) do
    local x, z = kiln.position(hearth)
    for reach, template in pairs { [7] = "structures/palisade", [9] = "structures/stone_wall" } do
      orders.build { template = template, x1 = x - reach - 3, z1 = z - reach, x2 = x + reach + 3, z2 = z + reach }
      for _, north in ipairs { -reach, reach } do
        orders.build { template = "structures/door", x1 = x, z1 = z + north, x2 = x, z2 = z + north }
      end
    end
  end
end
"""

CENSUS = """
local Census = kiln.component { name = "Census" }

function Census:init()
  self.counts, self.total = {}, 0
  kiln.every(self, 1, "count")
  kiln.after(self, %d, "report")
end

function Census:count()
  for _, colonist in ipairs(kiln.system("Colony").people) do
    local order = kiln.get(colonist, "Agent").order
    local task = order and not order[1].is_stroll and order[1].task or "idle"
    self.counts[task], self.total = (self.counts[task] or 0) + 1, self.total + 1
  end
end

function Census:report()
  local shares, done = {}, {}
  for task, count in pairs(self.counts) do
    table.insert(shares, string.format("%%s %%.0f%%%%", task, 100 * count / self.total))
  end
  for name, count in pairs(kiln.system("Colony").statistics) do
    table.insert(done, name .. " " .. count)
  end
  print("Their time: " .. table.concat(shares, ", "))
  print("Done: " .. table.concat(done, ", "))
end
"""


def system_component(name: str, source: str) -> dict[str, str]:
    return {f"simulation/components/{name}.lua": source, f"simulation/system/{name}.xml": f"<Entity><{name}/></Entity>"}


def main(build: Path, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game")
        subprocess.run([build / "kiln", "new", game, "--template", "colony"], check=True)
        maps = {f"maps/random/camps_{count}.lua": CAMPS % count for count in COUNTS}
        camps = write_mod(Path(folder, "camps"), maps | system_component("Planner", PLANNER))
        census = write_mod(Path(folder, "census"), system_component("Census", CENSUS % (SECONDS - 1)))
        ticks = SECONDS * TICK_RATE
        for count in COUNTS:
            options = [*camps, "--map", f"maps/random/camps_{count}.lua"]
            start = measure_player(build, game, 0, options)
            cost = statistics.median(measure_player(build, game, ticks, options) - start for _ in range(rounds))
            print(f"{count} colonists: {1000 * cost / ticks:.2f} ms a tick, or {SECONDS / cost:.0f} times normal speed")

        command = [str(build / "kiln-player"), str(game), *camps, *census, "--map", "maps/random/camps_1000.lua"]
        output = subprocess.run([*command, "--headless", "--ticks", str(ticks)], check=True, capture_output=True, text=True)
        print("\n".join(output.stdout.splitlines()[:-1]))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 3)

"""Walking, crowds, characters, projectiles, queries, triggers and sight."""

import numpy as np
import pytest

from arena import entity, wall
from support import write

# Prints "arrived TICK X Z", and keeps its path's extremes.
WALKER = """
function Walker:init() self.north = 0 end
function Walker:tick() self.north = math.max(self.north, (select(2, kiln.position(self.entity)))) end
function Walker:on_Arrived() print(select(2, kiln.time()) + 1, self.north, kiln.position(self.entity)) end
"""


def walk(arena, body, *entities, motion="", ticks=900, **options):
    """Entity 2 starts at 10, 50. Gives the seconds that it took, how far north it went, and where it ended."""
    arena.component("Walker", WALKER)
    walker = entity(2, "template_walker", 10, 50, f"<Walker/><UnitMotion><WalkSpeed>4</WalkSpeed>{motion}</UnitMotion>")
    (line,) = arena.run(body, walker, *entities, ticks=ticks, **options)
    tick, north, x, z = map(float, line.split())
    return tick / 20, north, x, z


GO_EAST = "function Director:init() kiln.walk_to(2, 90, 50) end"


def test_a_path_goes_tautly_round_a_wall(arena):
    seconds, north, *end = walk(arena, GO_EAST, wall(3, 50, 40, 1, 80))
    assert end == [90, 50] and 80.4 < north < 82
    assert 100 / 4 < seconds < 103 / 4


def test_a_building_that_appears_is_walked_round(arena):
    body = """function Director:init() kiln.walk_to(2, 90, 50) kiln.after(self, 3, "build") end
    function Director:build()
      local size = { ["Square/@width"] = 4, ["Square/@depth"] = 40 }
      kiln.spawn("template_obstacle", { x = 50, z = 40, components = { Footprint = size } })
    end"""
    seconds, north, *end = walk(arena, body)
    assert end == [90, 50] and 60.4 < north < 62 and seconds < 21.5


def test_an_unreachable_goal_leads_straight_to_the_nearest_place(arena):
    seconds, _, x, z = walk(arena, GO_EAST, wall(3, 50, 50, 2, 100))
    assert 48 < x < 48.7 and z == pytest.approx(50, abs=0.6) and seconds < 9.8


def test_a_way_that_opens_is_taken(arena):
    body = """function Director:init() kiln.walk_to(2, 90, 50) kiln.after(self, 3, "open") end
    function Director:open() kiln.call(3, "Disable") end"""
    assert walk(arena, body, wall(3, 50, 50, 2, 100))[2:] == (90, 50)


@pytest.mark.parametrize("passability, stops_at", [("default", 46), ("flying", 90)])
def test_classes_differ_on_slopes(arena, passability, stops_at):
    arena.set_heights(lambda x, z: np.clip(3 * (x - 47), 0, 9))
    x = walk(arena, GO_EAST, motion=f"<PassabilityClass>{passability}</PassabilityClass>")[2]
    assert x == pytest.approx(stops_at, abs=1)


def test_deep_water_stops_a_walker(arena):
    arena.set_heights(lambda x, z: 10 - x / 10)
    assert 53 < walk(arena, GO_EAST, water=5)[2] < 57


def march(arena, counts, gap, seconds):
    """Sends crowds through a gate from the west and from the east. Gives [half second][unit] = x, z, is_walking."""
    write(arena.game / "gui/scripts/listen.lua", "return {}")  # With a GUI, no printed line is dropped.
    lines = arena.run(
        f"""function Director:init()
          for side, count in ipairs {{ {counts[0]}, {counts[1]} }} do
            for index = 0, count - 1 do
              local x = 30 - index // 15 * 1.2
              local unit = kiln.spawn("template_unit", {{ x = side == 1 and x or 100 - x, z = 41 + index % 15 * 1.2 }})
              kiln.walk_to(unit, side == 1 and 80 or 20, 50)
            end
          end
          kiln.every(self, 0.5, "report")
        end
        function Director:report()
          for _, unit in ipairs(kiln.find_all {{ class = "Unit" }}) do
            print(kiln.is_walking(unit) and 1 or 0, kiln.position(unit))
          end
        end""",
        wall(2, 50, 25 - gap / 2, 2, 50),
        wall(3, 50, 75 + gap / 2, 2, 50),
        ticks=seconds * 20,
    )
    return np.array([line.split() for line in lines], dtype=float).reshape(-1, sum(counts), 3)[:, :, [1, 2, 0]]


def nearest_neighbours(places):
    apart = np.linalg.norm(places[:, None, :2] - places[None, :, :2], axis=2)
    return (apart + np.eye(len(places)) * 99).min(axis=1)


def test_a_crowd_passes_a_gate_and_keeps_apart(arena):
    frames = march(arena, (200, 0), 3, 75)
    assert not frames[-1, :, 2].any() and np.linalg.norm(frames[-1, :, :2] - (80, 50), axis=1).max() < 11
    assert not ((abs(frames[:, :, 0] - 50) < 1) & (abs(frames[:, :, 1] - 50) > 1.5)).any()
    spacing = np.array([nearest_neighbours(frame) for frame in frames])
    assert (spacing < 0.5).mean() < 0.01 and spacing[-1].min() > 0.6


def test_crowds_that_meet_in_a_gate_do_not_jam(arena):
    last = march(arena, (60, 60), 4, 100)[-1]
    assert not last[:, 2].any() and (last[:60, 0] > 72).all() and (last[60:, 0] < 28).all()
    assert nearest_neighbours(last).min() > 0.6


def test_a_unit_catches_one_that_moves(arena):
    body = """function Director:init() kiln.walk_to(3, 30, 95) kiln.approach(2, 3, 1) end"""
    seconds, _, x, z = walk(
        arena, body, entity(3, "template_walker", 30, 50, "<UnitMotion><WalkSpeed>1</WalkSpeed></UnitMotion>")
    )
    assert np.hypot(x - 30, z - (50 + seconds)) == pytest.approx(1.8, abs=0.25)


def test_range_queries_agree_with_brute_force(arena):
    lines = arena.init(
        """local all = {}
        for index = 1, 600 do
          local options = { x = 130 * math.random() - 15, z = 130 * math.random() - 15, player = index % 3 }
          all[index] = kiln.spawn("template_unit", options)
        end
        local wrong, found = 0, 0
        for _ = 1, 200 do
          local x, z, radius = 140 * math.random() - 20, 140 * math.random() - 20, 60 * math.random() ^ 2
          local function distance(e) local a, b = kiln.position(e) return (a - x) ^ 2 + (b - z) ^ 2 end
          local expected = {}
          for _, e in ipairs(all) do
            if kiln.owner(e) > 0 and distance(e) <= radius ^ 2 then expected[#expected + 1] = e end
          end
          table.sort(expected, function(a, b) return distance(a) < distance(b) end)
          local query = { x = x, z = z, radius = radius, player = { 1, 2 }, class = "Unit" }
          if table.concat(kiln.find_all(query), " ") ~= table.concat(expected, " ") then wrong = wrong + 1 end
          if kiln.find_nearest(query) ~= expected[1] then wrong = wrong + 1 end
          found = found + #expected
        end
        print(wrong, found > 2000)"""
    )
    assert lines == ["0 true"]


def test_a_sleeping_watch_notices_what_walks_up_or_is_walked_up_to(arena):
    lines = arena.run(
        """function Director:init()
          kiln.watch(1, "Near", { radius = 10, player = 2 })
          kiln.after(self, 2, "go")
        end
        function Director:go() kiln.walk_to(2, 1, 1) end
        function Director:on_Near(other)
          print(other, math.ceil(kiln.distance(1, other) / 2))
          if other == 2 then
            kiln.watch(1, "Near", { radius = 10, player = 3 })
            kiln.after(self, 2, "jump")
          end
        end
        function Director:jump() kiln.set_position(1, 90, 15) end""",
        entity(2, "template_unit", 60, 60, player=2),
        entity(3, "template_unit", 90, 10, player=3),
        ticks=800,
    )
    assert lines == ["2 5", "3 3"]


def test_rays_and_spheres_meet_terrain_footprints_and_meshes(arena):
    arena.set_heights(lambda x, z: np.clip(x - 80, 0, 10))
    lines = arena.init(
        """local function trace(z, y, radius)
          local hit = kiln.trace { from = { x = 0, y = y, z = z }, to = { x = 99, y = y, z = z }, radius = radius }
          print(hit and ("%s %.1f %.1f"):format(hit.entity, hit.x, hit.normal.x))
        end
        trace(10, 1) trace(10, 3) trace(13, 1.9, 1.5) trace(10, 30)
        local roof = kiln.trace { from = { x = 50, y = 50, z = 50 }, to = { x = 50, y = 0, z = 50 } }
        print(roof.entity, roof.y > 3 and roof.y < 8)""",
        wall(2, 20, 10, 2, 6),
        entity(3, "template_object", 50, 50, "<VisualActor><Actor>cottage.xml</Actor></VisualActor><Collider/>"),
    )
    assert lines == ["2 19.0 -1.0", "nil 83.0 -0.7", "2 17.5 -1.0", "nil", "3 true"]


def test_a_character_slides_along_a_wall_jumps_and_stands_on_a_mesh(arena):
    lines = arena.run(
        """function Director:init()
          kiln.drive(2, 3, 3)
          kiln.jump(4, 6)
          kiln.after(self, 0.3, "in_flight")
          kiln.after(self, 4, "report")
        end
        function Director:in_flight() print(kiln.is_grounded(4), kiln.altitude(4) > 0.7) end
        function Director:report()
          print(("%.1f %.0f"):format(kiln.position(2)))
          print(kiln.is_grounded(4), kiln.is_grounded(5), kiln.altitude(5) > 0.5)
          kiln.destroy(6)
          kiln.after(self, 2, "fallen")
        end
        function Director:fallen() print(kiln.altitude(5)) end""",
        entity(2, x=10, z=10, components="<Character/>"),
        wall(3, 15, 30, 2, 60),
        entity(4, x=80, z=80, components="<Character/>"),
        entity(5, x=50, z=50, components="<Character/><Position><Altitude>4</Altitude></Position>"),
        entity(6, "template_object", 50, 50, "<VisualActor><Actor>barrel.xml</Actor></VisualActor><Collider/>"),
        ticks=130,
    )
    assert lines == ["false true", "13.6 22", "true true true", "0.0"]


def test_a_projectile_flies_a_parabola_and_hits_what_is_in_its_way(arena):
    arena.component(
        "Shot",
        """function Shot:init() self.top = 0 end
        function Shot:tick() self.top = math.max(self.top, kiln.height(self.entity)) end
        function Shot:on_Hit(victim) print(victim, ("%.1f %.1f"):format(self.top, kiln.position(self.entity))) end""",
    )
    lines = arena.init(
        """for _, z in ipairs { 10, 20 } do
          local options = { x = 10, z = z, altitude = 0.01, components = { Shot = {}, Projectile = { Gravity = 10 } } }
          print(kiln.launch(kiln.spawn("logic/marker", options), 70, z, 0.01, 15))
        end""",
        entity(2, x=40, z=20, components="<Footprint><Height>30</Height></Footprint>"),
        ticks=100,
    )
    assert lines == ["4.0", "4.0", "2 20.0 39.5", "nil 20.0 70.0"]


def test_a_trigger_region_sees_entities_come_go_and_die(arena):
    arena.component("Loud", "function Loud:message(name, who) print(name, who, #kiln.occupants(self.entity)) end")
    lines = arena.run(
        """function Director:init() kiln.walk_to(3, 30, 10) kiln.walk_to(5, 30, 11) kiln.after(self, 8, "finish") end
        function Director:finish() kiln.destroy(4) end""",
        entity(
            2,
            "logic/trigger",
            20,
            10,
            "<Loud/><TriggerRegion><Width>4</Width><Depth>20</Depth><Player>1</Player></TriggerRegion>",
        ),
        entity(3, "template_unit", 10, 10, player=1),
        entity(4, "template_unit", 20, 18, player=1),
        entity(5, "template_unit", 10, 11, player=2),
        ticks=200,
    )
    assert lines == ["Entered 4 1", "Entered 3 2", "Left 3 1", "Left 4 0", "Emptied nil 0"]


def test_vision_lifts_the_fog_and_what_was_seen_stays_explored(arena):
    lines = arena.init(
        """local function show()
          local seen = kiln.find_all { seen_by = 1, player = 2 }
          print(kiln.sight(1, 25, 10), kiln.sight(1, 80, 80), kiln.sight(2, 25, 10), #seen)
        end
        show()
        kiln.set_position(2, 75, 75) show()
        kiln.set_owner(2, 3) show()""",
        entity(2, "template_unit", 10, 10, player=1),
        entity(3, "template_unit", 80, 80, player=2),
    )
    assert lines == ["visible unexplored unexplored 0", "explored visible unexplored 1", "explored explored unexplored 0"]


def test_locators_turn_with_their_entity_and_floaters_rest_on_water(arena):
    lines = arena.init(
        'print(("%.1f %.1f %.1f %.2f"):format(kiln.locator(2, "Tip"))) print(kiln.locator(2, "None"), kiln.height(2))',
        entity(
            2,
            x=10,
            z=10,
            yaw=np.pi / 2,
            components='<Locators><Tip x="1" y="2" z="3" facing="-90"/></Locators>'
            "<Position><Floating>true</Floating><FloatDepth>0.5</FloatDepth></Position>",
        ),
        water=5,
    )
    assert lines == ["13.0 9.0 6.5 0.00", "nil 4.5"]


def test_a_rectangle_is_clear_unless_an_obstacle_or_the_edge_is_in_it(arena):
    questions = """
      print(kiln.is_clear(40, 50, 8, 8), kiln.is_clear(47, 50, 8, 8), kiln.is_clear(47, 50, 2, 30))
      print(kiln.is_clear(47, 50, 8, 8, "flying"), kiln.is_clear(2, 50, 8, 8), pcall(kiln.is_clear, 9, 9, 1, 1, "mole"))
    """
    lines = arena.init(questions, wall(2, 50, 50, 0.1, 0.1))
    assert lines[0] == "true false true"
    assert lines[1].startswith("true false false") and lines[1].endswith("there is no passability class called mole")

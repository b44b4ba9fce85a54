"""The base mod's Lua: agents, fighting, spawners and teleports."""

import numpy as np
import pytest

from arena import entity, wall
from support import ROOT, write

WATCH_QUEUES = """
function Director:tick()
  local agent = kiln.get(2, "Agent")
  local names = {}
  for index, task in ipairs(agent.order or {}) do names[index] = task.task end
  local now = (agent.queue or "idle") .. ":" .. table.concat(names, ">")
  if now ~= self.last then print(now) end
  self.last = now
end
"""


def order(task, queue="long_term"):
    return f'kiln.call(2, "Order", {task}, "{queue}")'


def test_an_agent_fetches_the_key_fights_off_an_attacker_and_arrives(arena):
    lines = arena.run(
        f"""function Director:init() {order('{ task = "Walk", x = 90, z = 50 }')} kiln.after(self, 79, "report") end
        function Director:report()
          print(kiln.exists(7), kiln.get(5, "Door").is_open, kiln.parent(6), kiln.get(2, "Health").points < 100)
          print(kiln.position(2))
        end {WATCH_QUEUES}""",
        entity(2, "template_soldier", 10, 50, player=1),
        wall(3, 50, 24, 1, 48),
        wall(4, 50, 76, 1, 48),
        wall(5, 50, 50, 4, 1, "<Door><Key>Brass</Key></Door>", yaw=np.pi / 2),
        entity(6, x=20, z=95, name="Brass"),
        entity(7, "template_soldier", 18, 75, "<Health><Max>40</Max></Health>", player=2),
        ticks=1600,
    )
    assert lines == [
        "long_term:Walk>Open>Fetch>Approach",
        "reactive:Fight",
        "long_term:Walk>Open>Fetch>Approach",
        "long_term:Walk>Open>Approach",
        "long_term:Walk",
        "idle:",
        "false true 2 true",
        "90.0 50.0",
    ]


def test_a_key_behind_its_own_door_fails_the_order(arena):
    arena.component("Loud", "function Loud:on_TaskEnded(task) print(task.task, task.outcome) end")
    lines = arena.init(
        order('{ task = "Walk", x = 90, z = 50 }'),
        entity(2, "template_unit", 10, 50, "<Loud/>"),
        wall(3, 50, 24, 1, 48),
        wall(4, 50, 76, 1, 48),
        wall(5, 50, 50, 4, 1, "<Door><Key>Brass</Key></Door>", yaw=np.pi / 2),
        entity(6, x=70, z=60, name="Brass"),
        ticks=1000,
    )
    assert lines == ["Walk failed"]


def test_a_higher_queue_suspends_a_task_which_resumes_where_it_was(arena):
    arena.component("Loud", "function Loud:on_TaskEnded(task) print(task.label, task.outcome, kiln.time() // 0.5 / 2) end")
    lines = arena.run(
        f"""function Director:init()
          {order('{ task = "Wait", seconds = 4.1, label = "build" }')}
          {order('{ task = "Wait", seconds = 9, label = "haul" }')}
          kiln.after(self, 1, "eat") kiln.after(self, 2, "flee") kiln.after(self, 10.2, "cancel")
        end
        function Director:eat() {order('{ task = "Wait", seconds = 2.1, label = "meal" }', "immediate")} end
        function Director:flee() {order('{ task = "Wait", seconds = 3.1, label = "raid" }', "reactive")} end
        function Director:cancel() kiln.call(2, "Cancel") end""",
        entity(2, "template_unit", 10, 10, "<Loud/>"),
        ticks=300,
    )
    assert lines == ["raid done 5.0", "meal done 6.0", "build done 9.0", "haul cancelled 10.0"]


def test_the_manuals_task_runs(arena):
    write(
        arena.game / "simulation/tasks/Patrol.lua", (ROOT / "docs/agents.md").read_text().split("```lua")[2].split("```")[0]
    )
    patrol = '{ task = "Patrol", points = { { x = 13, z = 10 }, { x = 13, z = 13 } } }'
    lines = arena.run(
        f"function Director:init() {order(patrol)} end {WATCH_QUEUES}", entity(2, "template_unit", 10, 10), ticks=130
    )
    assert lines == ["long_term:Patrol>Walk", "long_term:Patrol>Wait"] * 2 + ["long_term:Patrol>Walk"]


def test_armour_lessens_damage_and_health_comes_back(arena):
    lines = arena.run(
        """function Director:show() print(("%.1f"):format(kiln.get(2, "Health").points)) end
        function Director:init()
          kiln.call(2, "Hurt", 10, nil, "melee") self:show()
          kiln.call(2, "Hurt", 10, nil, "ranged") self:show()
          kiln.after(self, 2.5, "show") kiln.after(self, 9, "show")
        end""",
        entity(2, components="<Health><RegenRate>5</RegenRate></Health><Armour><Melee>2</Melee></Armour>"),
        ticks=200,
    )
    assert lines == ["91.9", "81.9", "91.9", "100.0"]


@pytest.mark.parametrize("shooter", ["template_soldier", "template_object"])
def test_arrows_fly_and_kill_and_a_corpse_lies_for_a_while(arena, shooter):
    arena.component(
        "Loud", "function Loud:on_Died(killer) print('died', killer) end function Loud:destroy() print('gone') end"
    )
    bow = "<Attack><Range>30</Range><AlertRange>30</AlertRange><Damage>50</Damage><Missile>template_missile</Missile>"
    lines = arena.run(
        """function Director:tick()
          if not self.has_seen and kiln.find_all { component = "Missile" }[1] then
            self.has_seen = true
            print("in flight", kiln.get(3, "Health").points)
          end
        end""",
        entity(2, shooter, 10, 10, f"<Ownership/>{bow}<Spread>0</Spread></Attack>", player=1),
        entity(3, "template_unit", 35, 10, "<Loud/><Health><CorpseTime>2</CorpseTime></Health>", player=2),
        entity(4, "template_unit", 34, 10, player=1),
        ticks=120,
    )
    assert lines == ["in flight 100.0", "died 2", "gone"]


BOW = "<Attack><Range>30</Range><AlertRange>30</AlertRange><Damage>2</Damage><Missile>template_missile</Missile></Attack>"
LARGE = "<UnitMotion><PassabilityClass>large</PassabilityClass></UnitMotion>"
ENGAGE = 'kiln.call(2, "Engage", 3)'


@pytest.mark.parametrize(
    "start, own, foe",
    [
        ("", "", entity(3, "template_soldier", 48, 20, BOW, player=2)),
        (ENGAGE, "", entity(3, "template_unit", 80, 20, player=2)),
        (ENGAGE, "", entity(3, "template_unit", 40, 20, "<UnitMotion><Radius>3</Radius></UnitMotion>", player=2)),
        (ENGAGE, LARGE, wall(3, 40, 20, 8, 8, "<Health/>")),
    ],
    ids=["shot from afar", "sent far", "a giant", "a large unit at a house"],
)
def test_a_soldier_gets_to_its_foe(arena, start, own, foe):
    body = f"""function Director:init() {start} kiln.after(self, 39, "report") end
    function Director:report() print(kiln.exists(2), kiln.exists(3)) end"""
    assert arena.run(body, entity(2, "template_soldier", 20, 20, own, player=1), foe, ticks=800) == ["true false"]


@pytest.mark.parametrize(
    "statement", ["kiln.set_owner(3, 1)", 'kiln.call(2, "Replace", { task = "Walk", x = 90, z = 20 }, "reactive")']
)
def test_a_fight_ends_with_a_conversion_or_a_retreat(arena, statement):
    body = f"""function Director:init() kiln.after(self, 3, "end_it") kiln.after(self, 39, "report") end
    function Director:end_it() {statement} end
    function Director:report() print(kiln.get(3, "Health").points > 50, kiln.get(3, "Health").points < 100) end"""
    units = entity(2, "template_soldier", 20, 20, player=1), entity(3, "template_unit", 18, 20, player=2)
    assert arena.run(body, *units, ticks=800) == ["true true"]


def test_enemies_beyond_a_wall_and_a_carried_obstacle_do_not_stop_a_march(arena):
    lines = arena.run(
        f"""function Director:init()
          {order('{ task = "Fetch", item = 5 }')} {order('{ task = "Walk", x = 90, z = 47 }')}
          kiln.after(self, 31, "report")
        end
        function Director:report() print(kiln.parent(5), kiln.position(2)) end""",
        entity(2, "template_soldier", 10, 47, player=1),
        wall(3, 50, 50, 100, 1),
        entity(4, "template_unit", 50, 55, player=2),
        entity(5, "template_obstacle", 13, 46),
        ticks=640,
    )
    assert lines == ["2 90.0 47.0"]


def test_all_who_enter_a_teleport_together_reach_the_other_map(arena):
    arena.write_map([], "maps/cave.xml")
    arena.component("Loud", "function Loud:on_SceneEntered(path) print(self.entity, path) end")
    travellers = [entity(uid, "template_unit", 10, 10, "<Loud/>") for uid in (3, 4)]
    pad = entity(2, "logic/teleport", 10, 10, "<Teleport><Map>cave.xml</Map></Teleport>")
    assert arena.run("", pad, *travellers, ticks=2) == ["3 maps/cave.xml", "4 maps/cave.xml"]


def test_the_dead_drop_what_they_carry(arena):
    lines = arena.run(
        f"""function Director:init() {order('{ task = "Fetch", item = 3 }')} kiln.after(self, 5, "strike") end
        function Director:strike() print(kiln.parent(3)) kiln.call(2, "Kill") kiln.after(self, 1, "look") end
        function Director:look() print(kiln.exists(2), kiln.parent(3), kiln.altitude(3)) end""",
        entity(2, "template_unit", 10, 10),
        entity(3, x=15, z=10),
        ticks=130,
    )
    assert lines == ["2", "false nil 0.0"]


def test_a_click_drives_a_character(arena):
    write(arena.game / "gui/scripts/click.lua", 'return { init = function() kiln.command("click", { x = 18, z = 16 }) end }')
    body = 'function Director:tick() if kiln.time() == 4 then print(("%.0f %.0f"):format(kiln.position(2))) end end'
    assert arena.run(body, entity(2, x=10, z=10, components="<Character/><ClickToWalk/>"), ticks=90) == ["18 16"]


def test_check_finds_misspelt_names(arena):
    arena.stage(
        "",
        entity(2, components="<Door><Key>Bras</Key></Door>"),
        entity(3, components="<Spawner><Template>template_unti</Template></Spawner>"),
        entity(4, components='<Connections><A on="Enterd" call="Destroy"/></Connections>'),
    )
    report = arena.programs.kiln("check", arena.game, status=1).stderr.splitlines()
    assert [line.split(": ")[0] for line in report] == [f"maps/arena.xml:{number}" for number in (3, 4, 5)]
    assert all(word in line for word, line in zip(["Bras", "template_unti", "Enterd"], report))


def test_a_trigger_starts_a_spawner_whose_waves_rally(arena):
    waves = "<Template>template_unit</Template><Count>3</Count><Waves>2</Waves><Interval>1</Interval>"
    lines = arena.run(
        """function Director:init() self:count() kiln.walk_to(4, 20, 10) kiln.after(self, 20, "count") end
        function Director:count()
          print(#kiln.find_all { near = 5, radius = 4, player = 2 }, #kiln.find_all { player = 2 })
        end""",
        entity(2, "logic/trigger", 20, 10, '<Connections><Go on="Entered" target="3" call="Start"/></Connections>'),
        entity(3, "logic/spawner", 50, 50, f"<Spawner>{waves}<Active>false</Active><Rally>Flag</Rally></Spawner>", player=2),
        entity(4, "template_unit", 10, 10, player=1),
        entity(5, x=70, z=70, name="Flag"),
        ticks=410,
    )
    assert lines == ["0 1", "6 7"]


@pytest.mark.parametrize("other_map", ["", "cave.xml"])
def test_a_teleport_sends_on_once_and_not_straight_back(arena, other_map):
    there = f"<Teleport><Destination>Far</Destination><Map>{other_map}</Map></Teleport>"
    back = f"<Teleport><Destination>Near</Destination><Map>{other_map and 'arena.xml'}</Map></Teleport>"
    far_pad = entity(9, "logic/teleport", 80, 80, back, name="Far")
    arena.write_map([far_pad], "maps/cave.xml")
    arena.component(
        "Tourist",
        """function Tourist:init()
          kiln.call(self.entity, "Order", { task = "Walk", x = 20, z = 10 })
          kiln.every(self, 6, "report")
          kiln.after(self, 7, "stroll")
        end
        function Tourist:stroll()
          kiln.call(self.entity, "Order", { task = "Walk", x = 84, z = 80 })
          kiln.call(self.entity, "Order", { task = "Walk", x = 80, z = 80 })
        end
        function Tourist:report() print(kiln.position(self.entity)) end""",
    )
    lines = arena.run(
        "",
        entity(2, "template_unit", 10, 10, "<Tourist/>"),
        entity(3, "logic/teleport", 20, 10, there, name="Near"),
        *([] if other_map else [far_pad]),
        ticks=250,
    )
    assert lines == ["80.0 80.0", "20.0 10.0"]

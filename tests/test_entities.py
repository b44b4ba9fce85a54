"""Entities, messages, timers, connections, layers and scenes."""

import pytest

from arena import DIRECTOR, MAP, entity
from support import write

LOUD = "function Loud:message(name, data) print(kiln.name(self.entity), name, data, select(2, kiln.time())) end"


def test_entities_are_found_by_name_id_and_class(arena):
    lines = arena.init(
        """local made = kiln.spawn("template_unit", { x = 9, z = 9, name = "Made", player = 2 })
        print(kiln.find("Made") == made, kiln.template(made), kiln.owner(made), kiln.exists(7), kiln.exists(8))
        kiln.set_class(7, "Unit")
        print(#kiln.find_all { class = "Unit" }, kiln.find_all { class = "Unit" }[1])
        kiln.set_name(7, "Renamed")
        kiln.set_class(7, "Unit", false)
        print(kiln.find("Post"), kiln.find("Renamed"), #kiln.find_all { class = "Unit" })""",
        entity(7, name="Post"),
    )
    assert lines == ["true template_unit 2 true false", "2 7", "nil 7 1"]


def test_the_first_init_finds_later_entities_by_class(arena):
    assert arena.init('print(kiln.find_all { class = "Unit" }[1])', entity(2, "template_unit")) == ["2"]


def test_children_follow_their_parent_and_go_with_it(arena):
    arena.set_heights(lambda x, z: x / 10)
    lines = arena.run(
        """local function show(e)
          local x, z = kiln.position(e)
          print(("%.2f %.2f %.2f %.2f"):format(x, z, kiln.height(e), kiln.yaw(e)))
        end
        function Director:init()
          kiln.set_position(2, 50, 50)
          kiln.set_yaw(2, math.pi / 2)
          show(3) show(4)
          print(kiln.parent(4), kiln.children(2)[1], (pcall(kiln.set_parent, 2, 4)))
          kiln.set_parent(5, nil)
          kiln.destroy(2)
        end
        function Director:tick() print(#kiln.find_all { component = "Position" }, kiln.exists(5)) end""",
        entity(2, x=10, z=10),
        entity(3, x=10, z=13, parent=2),
        entity(4, x=12, z=13, parent=3, components="<Position><Altitude>1</Altitude></Position>"),
        entity(5, parent=2),
    )
    assert lines == ["53.00 50.00 5.00 1.57", "53.00 48.00 6.20 1.57", "3 3 false", "2 true"]


def test_components_come_and_go_and_removal_waits_for_the_end_of_the_tick(arena):
    arena.component(
        "Extra",
        """function Extra:init() print("init", self.Size) end
        function Extra:tick() print("tick") end
        function Extra:destroy() print("destroy") end""",
        'fields = { { key = "Size", type = "integer" } }',
    )
    lines = arena.run(
        """function Director:init()
          kiln.add(2, "Extra", { Size = 4 })
          kiln.add(2, "UnitMotion", { WalkSpeed = 7 })
        end
        function Director:tick()
          print(kiln.has(2, "Extra"), kiln.has(2, "UnitMotion") and kiln.get(2, "UnitMotion").WalkSpeed, kiln.exists(3))
          kiln.remove(2, "Extra")
          kiln.remove(2, "UnitMotion")
          if kiln.exists(3) then kiln.destroy(3) print(kiln.get(2, "Extra").Size, kiln.exists(3), kiln.position(3)) end
        end""",
        entity(2),
        entity(3, x=1, z=2),
        ticks=2,
    )
    assert lines == ["init 4", "true 7.0 true", "4 false 1.0 2.0", "tick", "destroy", "false false false"]


def test_adding_after_removing_makes_a_new_component(arena):
    lines = arena.run(
        """function Director:init()
          kiln.remove(2, "Health") kiln.add(2, "Health", { Max = 7 })
          kiln.remove(2, "Vision") kiln.add(2, "Vision")
        end
        function Director:tick()
          print(kiln.get(2, "Health").points, kiln.has_class(2, "Living"), kiln.get(2, "Vision").Range)
        end""",
        entity(2, components="<Health/><Vision><Range>3</Range></Vision>"),
    )
    assert lines == ["7.0 true 20.0"]


@pytest.mark.parametrize(
    "statement, message",
    [
        ('kiln.spawn("nothing")', "the template “nothing” cannot be loaded"),
        ('kiln.spawn("template_unit", { ex = 1 })', "there is no option “ex”"),
        ('kiln.spawn("template_unit", { components = { Health = { Max = -1 } } })', "Max must be from"),
        ('kiln.add(1, "Nothing")', "there is no component called Nothing"),
        ('kiln.set(1, "Position", { Anchor = "up" })', "is not one of upright"),
        ('kiln.set(1, "Position", { Altitude = "3" })', "Altitude is of the type number"),
        ('kiln.call(1, "Opne")', "no component offers an action called “Opne”"),
        ('kiln.after(self, 1, "missing")', "Director has no function called missing"),
        ("kiln.after(self, 1, print)", "a function cannot be saved"),
        ('kiln.join_layer(1, "nowhere")', "there is no layer called nowhere"),
        ('kiln.switch_scene("maps/none.xml")', "maps/none.xml"),
        ("kiln.find_all { radius = 3 }", "needs “near”"),
    ],
)
def test_a_wrong_call_names_its_line_and_changes_nothing(arena, statement, message):
    arena.stage(f"function Director:init() {statement} end")
    result = arena.play(1, status=1)
    assert f"{DIRECTOR}:2: " in result.stderr and message in result.stderr
    assert '"entities": 2,' in result.stdout, "the director and the system entity"


def test_messages_reach_one_entity_or_all_with_their_data(arena):
    arena.component("Loud", LOUD + '\nfunction Loud:on_Ask(data) kiln.send(data.reply_to, "Answer", 42) end')
    lines = arena.init(
        'kiln.send(3, "Ask", { reply_to = 2 }) kiln.broadcast("Dawn", "red")',
        entity(2, name="A", components="<Loud/>"),
        entity(3, name="B", components="<Loud/>"),
    )
    assert lines == ["A Dawn red 0", "B Dawn red 0", "A Answer 42 0"]


def test_endless_replies_do_not_hold_up_the_tick(arena):
    body = """function Director:init() self.count = 0 kiln.send(1, "Ping") end
    function Director:on_Ping() self.count = self.count + 1 kiln.send(1, "Ping") end
    function Director:tick() print(self.count) end"""
    assert arena.run(body, ticks=3) == ["0", "16", "32"]


def test_timers_fire_in_order_repeat_and_are_cancelled(arena):
    lines = arena.run(
        """function Director:init()
          kiln.after(self, 0.5, "say", "half")
          kiln.every(self, 0.2, "beat")
          kiln.after(self, 0.2, "say", "second in line")
          kiln.after(self, 0.7, "finish")
          kiln.after(self, 0.9, "say", "never")
        end
        function Director:say(text) print(text, select(2, kiln.time()) + 1) end
        function Director:beat() self:say("beat") end
        function Director:finish() kiln.cancel(self) end""",
        ticks=40,
    )
    assert lines == ["beat 4", "second in line 4", "beat 8", "half 10", "beat 12"]


def test_a_death_opens_a_door_with_no_lua(arena):
    arena.component("Loud", LOUD)
    wiring = """<Connections><OpenUp on="Died" target="Gate" call="Open"/>
      <ShutAgain on="Died" target="3" call="Close" delay="1"/>
      <Sting on="Damaged" target="Friend" call="Hurt" argument="30" once="true"/></Connections>"""
    lines = arena.run(
        """function Director:init() kiln.every(self, 0.1, "hit") end
        function Director:hit() kiln.call(2, "Hurt", 40) end
        function Director:tick() if kiln.time() == 1.5 then print(kiln.get(4, "Health").points) end end""",
        entity(2, components="<Health/>" + wiring),
        entity(3, name="Gate", components="<Door/><Loud/>"),
        entity(4, name="Friend", components="<Health/>"),
        ticks=40,
    )
    assert lines == ["Gate Opened nil 5", "Gate Closed nil 25", "70.0"]


def test_check_finds_dangling_connections_and_parents(arena):
    arena.stage(
        "",
        entity(2, components='<Connections><A on="Died" target="Nobody" call="Open"/></Connections>'),
        entity(3, components='<Connections><B on="Died" target="2" call="Open"/></Connections>'),
        entity(4, parent=99),
        entity(5, parent=5),
        entity(6, components="<Layers><Join>nowhere</Join></Layers>"),
        entity(7, components="<UnitMotion><PassabilityClass>goat</PassabilityClass></UnitMotion>"),
        entity(8, components='<Locators><Tip x="far"/></Locators>'),
    )
    report = arena.programs.kiln("check", arena.game, status=1).stderr.splitlines()
    expected = ["“Nobody”, is not in", "no action called “Open”", "uid 99", "own ancestor", "no layer", "“goat”", "“far”"]
    assert len(report) == len(expected)
    for number, (line, text) in enumerate(zip(report, expected), start=3):
        assert line.startswith(f"{MAP}:{number}: ") and text in line


def test_a_mod_adds_a_system_component_by_data_alone(arena, tmp_path):
    arena.component("Score", 'function Score:init() print("score") end', 'fields = { { key = "Goal", type = "integer" } }')
    write(tmp_path / "mod/mod.json", '{"name": "rules", "version": "1", "dependencies": [], "kiln": {"format": 1}}')
    write(tmp_path / "mod/simulation/system/score.xml", "<Entity><Score><Goal>3</Goal></Score></Entity>")
    arena.stage('function Director:init() local score = kiln.system("Score") print(score and score.Goal) end')
    assert arena.lines(1) == ["nil"]
    assert arena.lines(1, "--mod", tmp_path / "mod") == ["score", "3"]


@pytest.fixture
def layered(arena):
    write(
        arena.game / "simulation/layers/mine.xml",
        """<Layers><Layer name="late" kind="execute" order="5"/><Layer name="early" kind="execute" order="-5"/>
        <Layer name="targets" kind="set"/></Layers>""",
    )
    return arena


def test_layers_run_by_order_and_then_priority(layered):
    layered.component("Named", "function Named:tick() print(kiln.name(self.entity)) end")
    lines = layered.run(
        'function Director:tick() print("director") kiln.join_layer(2, "early", -1) end',
        entity(2, name="late", components="<Named/><Layers><Join>late</Join></Layers>"),
        entity(3, name="slow", components="<Named/><Layers><Priority>1</Priority></Layers>"),
        entity(4, name="quick", components="<Named/><Layers><Priority>-1</Priority></Layers>"),
        entity(5, name="early", components="<Named/><Layers><Join>early</Join></Layers>"),
        ticks=2,
    )
    assert lines == "early quick director slow late  late early quick director slow".split()


def test_a_frozen_layer_stands_still_and_goes_on_where_it_was(layered):
    layered.component(
        "Sleeper",
        """function Sleeper:init() kiln.walk_to(self.entity, 16, 10) kiln.after(self, 1, "ring") end
        function Sleeper:ring() print("ring", select(2, kiln.time()) + 1) end
        function Sleeper:on_Arrived() print("arrived", select(2, kiln.time()) + 1, kiln.age(self.entity)) end""",
    )
    lines = layered.run(
        """function Director:init() kiln.after(self, 0.5, "freeze", true) kiln.after(self, 5.5, "freeze", false) end
        function Director:freeze(is_frozen) kiln.freeze_layer("late", is_frozen) end""",
        entity(2, "template_walker", 10.05, 10, "<Sleeper/><Layers><Join>late</Join></Layers>"),
        ticks=200,
    )
    assert lines == ["ring 120", "arrived 140 2.0"]


def test_sets_pick_out_entities_for_queries_and_rays(layered):
    lines = layered.init(
        """local function trace(layer)
          local hit = kiln.trace { from = { x = 0, y = 1, z = 5 }, to = { x = 50, y = 1, z = 5 }, layer = layer }
          return hit and hit.entity
        end
        print(trace(), trace("targets"), kiln.find_all { layer = "targets" }[1], kiln.in_layer(2, "rays"))
        kiln.join_layer(2, "rays")
        kiln.freeze_layer("targets")
        print(trace(), trace("targets"))""",
        entity(2, x=10, z=5, components="<Footprint/><Layers><Leave>rays</Leave></Layers>"),
        entity(3, x=20, z=5, components="<Footprint/>"),
        entity(4, x=30, z=5, components="<Footprint/><Layers><Join>targets</Join></Layers>"),
    )
    assert lines == ["3 4 4 false", "2 nil"]


def test_a_bad_layer_is_reported_with_its_line(arena):
    write(arena.game / "simulation/layers/bad.xml", '<Layers>\n<Layer name="a" kind="draw"/>\n<Layer name="main"/></Layers>')
    report = arena.programs.kiln("check", arena.game, status=1).stderr
    assert "bad.xml:2: kind: “draw” is not one of" in report and "bad.xml:3: there is already a layer" in report


@pytest.mark.parametrize("keeps, expected", [("true", ["1 43", "ring"]), ("false", ["1 100"])])
def test_scenes_are_switched_kept_and_carried_across(arena, keeps, expected):
    arena.component("Bell", 'function Bell:init() kiln.after(self, 1, "ring") end function Bell:ring() print("ring") end')
    arena.write_map([entity(2, x=70, z=80, name="Inside"), entity(4, name="Other")], "maps/cave.xml")
    lines = arena.run(
        f"""function Director:init() kiln.after(self, 0.9, "leave") kiln.load_scene("maps/cave.xml") end
        function Director:leave()
          kiln.call(4, "Hurt", 57)
          kiln.switch_scene("maps/cave.xml", {{ carry = {{ 1, 2 }}, arrive = "Inside", keep = {keeps} }})
        end
        function Director:on_SceneEntered(path)
          if path == "maps/cave.xml" then
            print(kiln.scene(), kiln.find("Victim"), kiln.find("Inside") ~= 2, kiln.position(3))
            kiln.after(self, 3, "go_back")
          else
            print(#kiln.find_all {{ class = "Unit" }}, ("%d"):format(kiln.get(kiln.find("Victim"), "Health").points))
          end
        end
        function Director:go_back() kiln.switch_scene("{MAP}", {{ carry = {{ 1, 2 }} }}) end""",
        entity(2, "template_unit", 10, 10),
        entity(3, x=11, z=10, parent=2),
        entity(4, name="Victim", components="<Health/><Bell/>"),
        ticks=90,
    )
    assert lines == ["maps/cave.xml nil true 71.0 80.0", *expected]

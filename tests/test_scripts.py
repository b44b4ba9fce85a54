"""Lua components and the state hash, through kiln-player."""

import re
import sys

import pytest

from support import ROOT, replace, write

HERO = "simulation/templates/characters/hero.xml"
SCRIPT = "simulation/components/Trial.lua"


def attach(game, body, fields="", values=""):
    """Gives the hero a component whose `body` starts on line 2."""
    write(game / SCRIPT, f'local Trial = kiln.component {{ name = "Trial", fields = {{ {fields} }} }}\n{body}\n')
    replace(game / HERO, "<Ownership/>", f"<Ownership/><Trial>{values}</Trial>")


def run(programs, game, ticks=1, **options):
    return programs.player(game, "--headless", "--ticks", ticks, **options)


def printed(programs, game, ticks=1, **options):
    return run(programs, game, ticks, **options).stdout.splitlines()[:-1]


def test_the_hash_follows_ticks_and_seed(programs, game):
    first = programs.play(game, 300)
    assert first == programs.play(game, 300) and first["tick"] == 300 and re.fullmatch("[0-9a-f]{16}", first["hash"])
    assert len({first["hash"], programs.play(game, 301)["hash"], programs.play(game, 300, "--seed", 1)["hash"]}) == 3


def test_script_state_is_hashed(programs, game):
    attach(game, "function Trial:init() self.bag = { coins = 1 } end")
    poorer = programs.play(game, 1)
    replace(game / SCRIPT, "coins = 1", "coins = 2")
    assert programs.play(game, 1) != poorer


def test_fields_arrive_typed(programs, game):
    attach(
        game,
        "function Trial:init() print(self.A, self.B, self.C, self.D, self.E) end",
        '{key="A", type="number", default=1.5}, {key="B", type="integer"}, {key="C", type="boolean"},'
        '{key="D", type="choice", choices={"x", "y"}}, {key="E", type="text"}',
        "<B> 7 </B><C>True</C><E>é</E>",
    )
    assert printed(programs, game) == ["1.5\t7\ttrue\tx\té"]


def test_a_colour_is_a_list_of_three_numbers(programs, game):
    attach(
        game,
        "function Trial:init() print(table.concat(self.A, ' '), table.concat(self.B, ' '), self.C[3]) end",
        '{key="A", type="colour", default="1 0.5 0"}, {key="B", type="colour"}, {key="C", type="colour"}',
        "<C>0 0 0.25</C>",
    )
    assert printed(programs, game) == ["1.0 0.5 0.0\t1.0 1.0 1.0\t0.25"]
    replace(game / HERO, "0 0 0.25", "0 0 255")
    result = programs.kiln("check", game, status=1)
    assert "“0 0 255” is not red, green and blue" in result.stdout + result.stderr


def test_walking_takes_its_time_and_arrives(programs, game):
    attach(
        game,
        """function Trial:init() self.ticks = 0; kiln.walk_to(self.entity, 63 - 7.9, 55) end
        function Trial:tick() self.ticks = self.ticks + 1 end
        function Trial:message(name)
          print(name, self.ticks, string.format("%.2f %.3f", kiln.position(self.entity), kiln.yaw(self.entity)))
        end""",
    )
    assert printed(programs, game, 60) == ["Arrived\t40\t55.10 -1.571"]


def test_entities_are_found_moved_and_messaged(programs, game):
    replace(game / "maps/island.xml", "<Entity uid", '<Entity name="First" uid')
    attach(
        game,
        """function Trial:init()
          kiln.set_position(kiln.find("First"), 1, 2)
          kiln.play_animation(self.entity, "walk")
          kiln.send(self.entity, "Hello")
          print(kiln.find("Nobody"), math.floor(kiln.ground_height(0, 0) + 0.5), kiln.position(kiln.find("First")))
        end
        function Trial:message(name) print(name) end""",
    )
    assert printed(programs, game) == ["nil\t-7\t1.0\t2.0", "Hello"]


def test_order_is_fixed(programs, game):
    attach(
        game,
        """function Trial:init()
          for key in pairs({ b = 1, a = 1, [2] = 1, c = 1 }) do print(key) end
          local words = { "bb", "c", "aa", "a", "cc", "b" }
          table.sort(words, function(x, y) return #x < #y end)
          print(table.concat(words, " "))
        end""",
    )
    assert printed(programs, game) == ["2", "a", "b", "c", "c a b bb aa cc"]


def test_scripts_see_only_the_allow_list(programs, game):
    attach(game, "function Trial:init() for name in pairs(_ENV) do print(name) end print(('').rep, ('').dump) end")
    assert (
        " ".join(printed(programs, game))
        == "assert error ipairs kiln math pairs pcall print require select string table tonumber tostring type nil\tnil"
    )


@pytest.mark.parametrize(
    "statement, place, message",
    [
        ("error('oops')", ":2", "oops"),
        ("self.missing.field = 1", ":2", "field 'missing'"),
        ("while true do end", ":2", "endless loop"),
        ("score = 1", ":2", "“score” would be a global"),
        ("kiln.walk_to(12345, 0, 0)", ":2", "no such entity"),
        ("kiln.set_yaw(self.entity, 0/0)", ":2", "not a number"),
        ("local s = 'x' while true do s = s .. s end", ":2", "MiB of memory"),
        ("local t = {} for i = 1, 1e9 do t[i] = { i } end", ":2", "MiB of memory"),
        ("while true do pcall(function() while true do end end) end", ":2", "endless loop"),
        ("table.move({}, 1, 1e15 // 1, 2)", ":2", "endless loop"),
        ("while true do kiln.find_all() end", ":2", "endless loop"),
        ("local function dive() return 1 + dive() end dive()", ":2", "stack overflow"),
        ("('a'):find('.*')", ":2", "there are no patterns"),
        ("require('../outside')", ":2", "not a path in the game"),
        ("self.other = kiln.get(self.entity, 'Footsteps')", "", "self.other holds a component"),
        ("self.deep = { callback = print }", "", "self.deep.callback holds a function"),
    ],
)
def test_a_failing_script_is_reported_and_the_game_goes_on(programs, game, statement, place, message):
    attach(game, f"function Trial:tick() {statement} end")
    result = run(programs, game, 5, status=1)
    assert result.stderr.startswith(f"{SCRIPT}{place}: ") and message in result.stderr
    assert '"tick": 5' in result.stdout


def test_nothing_shows_an_address_and_pcall_catches_ordinary_errors(programs, game):
    attach(game, "function Trial:init() print({}, tostring(print), ('%s'):format({}), math.pow(2, 10), pcall(error, 1)) end")
    assert printed(programs, game) == ["table\tfunction\ttable\t1024.0\tfalse\t1"]


def test_bytecode_is_refused(programs, game):
    write(game / SCRIPT, "\x1bLuaT")
    assert f"{SCRIPT}: attempt to load a binary chunk" in run(programs, game, status=1).stderr


def test_a_decimal_comma_locale_changes_nothing(programs, game, tmp_path):
    programs.run("localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8")
    german = {"LOCPATH": str(tmp_path), "LC_ALL": "de_DE.UTF-8"}
    assert programs.run("locale", "decimal_point", env=german).stdout == ",\n"
    attach(game, "function Trial:init() print(1.5, 'a' < 'B') end")
    assert run(programs, game, 100, env=german).stdout == run(programs, game, 100).stdout
    assert programs.show(game, "art/actors/oak.xml", env=german) == programs.show(game, "art/actors/oak.xml")


def test_the_manuals_example_runs(programs, game):
    write(
        game / "simulation/components/Patrol.lua",
        (ROOT / "docs/scripting.md").read_text().split("```lua")[1].split("```")[0],
    )
    replace(game / HERO, "<Ownership/>", "<Ownership/><Patrol/>")
    assert printed(programs, game, 60) == ["turned"] * 3


def test_the_annotations_cover_the_api_of_each_state(programs, game):
    def annotated(name, mark=""):
        return re.findall(rf"^{mark}function kiln\.(\w+)", (ROOT / f"data/lua/{name}.lua").read_text(), re.M)

    listing = 'for name in pairs(kiln) do print("%s", name) end'
    attach(game, f"function Trial:init() {listing % 'simulation'} end")
    replace(game / HERO, "<Ownership/>", "<Ownership/><ComputerPlayer><Script>a.lua</Script></ComputerPlayer>")
    write(game / "simulation/ai/a.lua", f"return {{ think = function() {listing % 'ai'} end }}")
    write(game / "gui/scripts/a.lua", f"{listing % 'gui'} return {{}}")
    readers = annotated("kiln", "---@nodiscard\n")
    expected = {
        "simulation": annotated("kiln"),
        "ai": readers + annotated("players"),
        "gui": readers + [name for file in ("players", "shell", "audio", "text") for name in annotated(file)],
    }
    assert sorted(printed(programs, game)) == sorted(f"{state}\t{name}" for state in expected for name in expected[state])


def test_the_generated_pages_are_up_to_date(programs):
    assert programs.kiln("reference", ROOT / "templates/base").stdout == (ROOT / "docs/components.md").read_text()
    assert programs.run(sys.executable, ROOT / "data/lua/reference.py").stdout == (ROOT / "docs/lua-api.md").read_text()

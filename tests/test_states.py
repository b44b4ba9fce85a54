"""The Lua states apart from one another: AI, GUI, data files and bytecode."""

import shutil
import zipfile

import pytest

from arena import DIRECTOR, MAP, entity
from support import write

AI = "simulation/ai/trial.lua"
COMPUTER = "<ComputerPlayer><Script>trial.lua</Script>{}</ComputerPlayer>"
OBEY = "function Director:command(command) print(command.name, command.player, command.value) end"


def write_ai(arena, statements):
    write(arena.game / AI, f"local AI = {{}}\nfunction AI:think() {statements} end\nreturn AI")


def test_an_ai_reads_copies_and_acts_by_its_own_players_commands(arena):
    write_ai(
        arena,
        """self.thoughts = (self.thoughts or 0) + 1
        kiln.get(3, "Health").points = 1
        kiln.command("report", { value = self.thoughts .. " " .. kiln.get(3, "Health").points, player = 1 })""",
    )
    lines = arena.run(OBEY, entity(2, components=COMPUTER.format("")), entity(3, "template_unit", player=2), ticks=25)
    assert lines == ["report 2 1 100.0", "report 2 2 100.0"]


@pytest.mark.parametrize("setting, expected", [("", "4 nil false"), ("<SeesAll>true</SeesAll>", "4 5 5 true")])
def test_an_ai_knows_only_what_its_player_sees(arena, setting, expected):
    write_ai(arena, 'print(table.concat(kiln.find_all { player = 1 }, " "), kiln.find("Hidden"), kiln.exists(5))')
    lines = arena.run(
        "",
        entity(2, components=COMPUTER.format(setting)),
        entity(3, "template_unit", 10, 10, player=2),
        entity(4, "template_unit", 20, 10, player=1),
        entity(5, "template_unit", 90, 90, player=1, name="Hidden"),
    )
    assert lines == [expected]


@pytest.mark.parametrize("statement, message", [("kiln.destroy(1)", "field 'destroy'"), ("while true do end", "endless")])
def test_a_failing_ai_stops_and_the_game_goes_on(arena, statement, message):
    write_ai(arena, statement)
    arena.stage("function Director:tick() print('tick') end", entity(2, components=COMPUTER.format("")))
    result = arena.play(45, status=1)
    assert result.stderr.startswith(f"{AI}:2: ") and message in result.stderr and result.stdout.count("tick\n") == 45


def test_the_gui_hears_notices_and_gives_commands(arena):
    write(
        arena.game / "gui/scripts/hud.lua",
        """local Hud = {}
        function Hud:notice(name, data)
          print("heard", name, kiln.set_position)
          kiln.command("buy", { value = data.prices[2] })
        end
        return Hud""",
    )
    body = 'function Director:init() local shop = { prices = { 3, 5 } } kiln.notify("Shop", shop) shop.prices[2] = 9 end\n'
    assert arena.run(body + OBEY, ticks=3) == ["heard Shop nil", "buy 1 5"]


def test_each_state_has_its_own_copy_of_a_module(arena):
    write(arena.game / "lib/shared.lua", "return { seen = {} }")
    write(arena.game / "gui/scripts/hud.lua", 'require("lib/shared").seen.gui = true return {}')
    write_ai(arena, 'print(require("lib/shared").seen.gui)')
    lines = arena.init('print(require("lib/shared").seen.gui)', entity(2, components=COMPUTER.format("")))
    assert lines == ["nil", "nil"]


def test_an_error_names_mod_file_and_line_and_takes_off_only_that_component(arena):
    write(arena.game / "lib/deep.lua", "local deep = {}\nfunction deep.dig()\n  error('rock')\nend\nreturn deep")
    arena.component("Faulty", 'function Faulty:Poke()\n  require("lib/deep").dig()\nend', 'actions = { "Poke" }')
    arena.stage(
        'function Director:tick() kiln.call(2, "Poke") print(kiln.has(2, "Faulty"), kiln.has(2, "Health")) end',
        entity(2, components="<Faulty/><Health/>"),
    )
    result = arena.play(2, status=1)
    assert result.stdout.startswith("false\ttrue\nfalse\ttrue\n")
    assert result.stderr.splitlines() == [
        "lib/deep.lua:3: rock (mod game); the entity's Faulty is switched off",
        "    at lib/deep.lua:3 in dig",
        "    at simulation/components/Faulty.lua:3",
        f"    at {DIRECTOR}:2",
    ]


def test_a_component_that_always_hangs_is_soon_off_for_everyone(arena):
    arena.component("Hang", "function Hang:tick() print('try') while true do end end")
    arena.stage("", *(entity(uid, components="<Hang/>") for uid in range(2, 500)))
    result = arena.play(2, status=1)
    assert result.stdout.count("try") == 3 and "switched off for every entity" in result.stderr


@pytest.mark.parametrize(
    "body, message",
    [
        ('while true do kiln.spawn("template_walker", { x = 5, z = 5 }) end', "endless loop"),
        ('for _ = 1, 2 do kiln.spawn("logic/marker", { components = { Director = {} } }) end', "without end"),
    ],
)
def test_endless_spawning_is_stopped(arena, body, message):
    arena.stage(f"function Director:init() {body} end")
    result = arena.play(2, status=1)
    assert f"{DIRECTOR}:2: " in result.stderr and message in result.stderr and '"tick": 2' in result.stdout


def test_a_memory_hog_gives_its_memory_back(arena):
    arena.component("Hog", "function Hog:tick() self.s = self.s or 'x' for i = 1, 3 do self.s = self.s .. self.s end end")
    arena.stage(
        """function Director:tick()
          if kiln.has(2, "Hog") then return end
          local big = "x"
          for _ = 1, 26 do big = big .. big end
          print(#big)
          kiln.destroy(1)
        end""",
        entity(2, components="<Hog/>"),
    )
    result = arena.play(20, status=1)
    assert result.stderr.startswith("simulation/components/Hog.lua:2: ") and result.stdout.startswith(f"{2 ** 26}\n")


@pytest.mark.parametrize(
    "top, statement, name",
    [
        ("local count = 0", "count = count + 1", "count"),
        ("local cache = { seen = {} }", "cache.seen[1] = true", "cache.seen.1"),
        ("", "Director.total = 1", "Director.total"),
    ],
)
def test_state_outside_self_is_an_error_that_names_it(arena, top, statement, name):
    arena.stage(f"{top} function Director:tick() {statement} end")
    result = arena.play(3, status=1).stderr
    assert result.startswith(DIRECTOR) and f"“{name}” has changed" in result


def test_check_compiles_every_script_and_warns_of_powers(arena):
    write(arena.game / "simulation/tasks/Broken.lua", "local a = 1\nreturn a +")
    arena.stage('local a = 3 ^ 2 -- 2^3\nlocal b = "\\"^" .. [[\n^]]\nlocal c = a ^ 2.5')
    report = arena.programs.kiln("check", arena.game, status=1).stderr.splitlines()
    assert [line.split(": ")[0] for line in report] == [f"{DIRECTOR}:5", "simulation/tasks/Broken.lua:2"]
    assert "use math.pow" in report[0]


def test_a_data_file_is_read_by_key_with_types(arena):
    tuning = "simulation/data/tuning.lua"
    write(arena.game / tuning, 'return {\n  walking = {\n    spread_groups = "no",\n    searches_per_tick = 1.5 } }')
    assert arena.programs.kiln("check", arena.game, status=1).stderr.splitlines() == [
        f"{tuning}:3: walking.spread_groups must be true or false",
        f"{tuning}:4: walking.searches_per_tick must be a whole number from 1 to 2147483647",
    ]
    write(arena.game / tuning, "return { sight = { cell_size = 25 * 2 } }")
    assert arena.init("print(kiln.sight(1, 49, 49))", entity(2, "template_unit", 1, 1, player=1)) == ["visible"]


def test_bytecode_loads_only_from_an_exported_games_own_archive(arena, tmp_path):
    """The source in the archive is changed, so what is printed tells which of the two ran."""
    programs, archive = arena.programs, tmp_path / "export/game.kiln"
    archive.parent.mkdir()
    arena.stage('function Director:init() print("bytecode") end')
    programs.kiln("pack", arena.game, "-o", tmp_path / "packed.kiln", "--precompile")
    with zipfile.ZipFile(tmp_path / "packed.kiln") as packed, zipfile.ZipFile(archive, "w") as changed:
        bytecode = packed.read(DIRECTOR + "c")
        for name in packed.namelist():
            data = packed.read(name)
            changed.writestr(name, data.replace(b"bytecode", b"source") if name == DIRECTOR else data)
    exported = shutil.copy(programs.folder / "kiln-player", tmp_path / "export/game")

    def first_line(*command):
        return programs.run(*command, "--map", MAP, "--headless", "--ticks", 1).stdout.splitlines()[0]

    assert first_line(exported) == "bytecode"
    assert first_line(programs.folder / "kiln-player", archive) == "source"

    write(tmp_path / "mod/mod.json", '{"name": "extra", "version": "1", "dependencies": [], "kiln": {"format": 1}}')
    write(tmp_path / "mod" / DIRECTOR, (arena.game / DIRECTOR).read_text().replace("bytecode", "mod"))
    (tmp_path / "mod" / (DIRECTOR + "c")).write_bytes(bytecode)
    assert first_line(exported, "--mod", tmp_path / "mod") == "mod"

    (arena.game / (DIRECTOR + "c")).write_bytes(bytecode)
    programs.kiln("pack", arena.game, "-o", tmp_path / "plain.kiln")
    assert not [name for name in zipfile.ZipFile(tmp_path / "plain.kiln").namelist() if name.endswith(".luac")]

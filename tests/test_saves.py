"""Saved games and replays. tests/busy is a game in which every kind of state changes within 300 ticks."""

import json
import struct

import pytest

from arena import DIRECTOR, entity
from support import ROOT, Programs, replace, write

BUSY = ["--mod", ROOT / "tests/busy"]
TICKS = 300


def test_the_busy_game_does_all_that_it_is_meant_to(programs, game):
    said = programs.player(game, *BUSY, "--headless", "--ticks", TICKS).stdout.split()
    wanted = (
        "Arrived Died Opened PickedUp Entered Left Hit Landed Spawned SceneEntered EnemyNear TaskEnded OwnerChanged rally"
    )
    assert set(wanted.split()) <= set(said)


def test_loading_in_a_fresh_process_at_every_tick_changes_nothing(programs, game, tmp_path):
    save = tmp_path / "game.save"
    programs.play(game, 0, *BUSY, "--save", save)
    for tick in range(1, TICKS + 1):
        resumed = programs.play(game, 1, *BUSY, "--load", save, "--save", save)
        if tick % 5 == 0:
            assert resumed == programs.play(game, tick, *BUSY)


@pytest.fixture
def clicker(game):
    """A player who clicks somewhere else every second. Replays are played without this mod."""
    write(game.parent / "clicker/mod.json", '{"name": "clicker", "version": "1", "dependencies": [], "kiln": {"format": 1}}')
    write(
        game.parent / "clicker/gui/scripts/clicker.lua",
        """local Clicker = { frames = 0 }
        function Clicker:update()
          self.frames = self.frames + 1
          if self.frames % 20 == 0 then kiln.command("click", { x = math.random(50, 70), z = 50 + math.random() }) end
        end
        return Clicker""",
    )
    return ["--mod", game.parent / "clicker"]


def replay(programs, game, file, *arguments, **options):
    result = programs.player(game, "--headless", "--replay", file, *arguments, **options)
    return json.loads(result.stdout.splitlines()[-1]), result.stderr


def test_a_replay_reproduces_the_commands(programs, game, clicker, tmp_path):
    recorded = programs.play(game, 200, *clicker, "--seed", 5, "--record", tmp_path / "replay")
    assert recorded != programs.play(game, 200, "--seed", 5)
    assert replay(programs, game, tmp_path / "replay")[0] == recorded
    assert replay(programs, game, tmp_path / "replay", "--ticks", 90)[0] == programs.play(game, 90, *clicker, "--seed", 5)


def test_a_replay_can_start_from_a_save(programs, game, clicker, tmp_path):
    programs.play(game, 70, *clicker, "--save", tmp_path / "save")
    recorded = programs.play(game, 70, *clicker, "--load", tmp_path / "save", "--record", tmp_path / "replay")
    (tmp_path / "save").unlink()
    assert recorded["tick"] == 140 and replay(programs, game, tmp_path / "replay")[0] == recorded


def test_a_replay_tells_when_the_content_has_changed(programs, game, clicker, tmp_path):
    programs.play(game, 100, *clicker, "--record", tmp_path / "replay")
    replace(game / "simulation/templates/characters/hero.xml", "<WalkSpeed>4", "<WalkSpeed>5")
    errors = replay(programs, game, tmp_path / "replay", status=1)[1]
    assert "have changed since this was recorded" in errors and "but was recorded with" in errors


def stage_battle(game):
    """Enough walkers, and enough trees in their way, to keep several threads busy."""
    trees = "".join(entity(10 + i, "template_obstacle", 470 + i % 20 * 4.3, 380 + i * 0.67) for i in range(400))
    write(
        game / "maps/battle.xml",
        '<Scenario version="7" kiln="1"><Terrain tilesx="256" tilesz="256" tilesize="4" texels="1">'
        '<Layer id="grass" type="grass"/></Terrain><Entities>'
        + entity(1, components="<Armies><Units>1600</Units></Armies>")
        + f"{trees}</Entities></Scenario>",
    )
    return ["--mod", ROOT / "tests/bench/battle"]


def test_replays_agree_between_compilers_and_thread_counts(programs, game, clicker, tmp_path, pytestconfig):
    clang = Programs(ROOT / pytestconfig.getoption("clang"))
    games = [
        ([], ["--map", "maps/random/village_isle.lua", *clicker]),
        (BUSY, []),
        (stage_battle(game), ["--map", "maps/battle.xml"]),
    ]
    for mods, start in games:
        recorded = programs.play(game, TICKS, *mods, *start, "--record", tmp_path / "replay")
        for player, threads in [(programs, 2), (programs, 7), (clang, 1), (clang, 3)]:
            assert replay(player, game, tmp_path / "replay", *mods, "--threads", threads)[0] == recorded


@pytest.mark.parametrize("option, other", [("--load", "--replay"), ("--replay", "--load")])
def test_a_damaged_newer_or_wrong_file_is_refused_with_the_reason(programs, game, tmp_path, option, other):
    file = tmp_path / "file"
    programs.play(game, 5, "--save" if option == "--load" else "--record", file)
    whole = file.read_bytes()

    def refusal(content, flag=option):
        file.write_bytes(content)
        result = programs.player(game, "--headless", "--ticks", 1, flag, file, status=1)
        assert result.stdout == "" and result.stderr.startswith(f"{file}: ")
        return result.stderr

    for size in (0, 3, 9, 19, len(whole) // 2, len(whole) - 1):
        assert "truncated" in refusal(whole[:size])
    assert "newer Kiln" in refusal(whole[:4] + struct.pack("<I", 99) + whole[8:])
    assert "damaged" in refusal(whole[:-1] + bytes([whole[-1] ^ 1]))
    assert ": not a " in refusal(whole, other)


def test_a_save_that_cannot_be_written_says_so(programs, game, tmp_path):
    result = programs.player(game, "--headless", "--ticks", 1, "--save", tmp_path / "none/save", status=1)
    assert "cannot write" in result.stderr


def test_odd_values_and_shared_tables_survive(arena, tmp_path):
    arena.stage(
        """function Director:init()
          local shared = { 1 }
          self.a, self.b, self.loop = shared, { shared }, {}
          self.loop.again = self.loop
          self.odd = { 0.1 + 0.2, math.mininteger, -0.0, math.huge, "a\\0\\255", 3.0, [1.5] = false, [true] = 1 }
        end
        function Director:tick()
          self.a[1] = self.a[1] + 1
          local odd = self.odd
          print(self.b[1][1], self.loop.again == self.loop, odd[1] == 0.1 + 0.2, odd[2], odd[3], odd[4], #odd[5], odd[6])
          print(odd[1.5], odd[true])
        end"""
    )
    arena.play(0, "--save", tmp_path / "save")
    assert arena.lines(1, "--load", tmp_path / "save") == ["2 true true -9223372036854775808 -0.0 inf 3 3.0", "false 1"]


def test_a_files_constant_is_the_same_table_after_loading(arena, tmp_path):
    write(arena.game / "lib/moods.lua", "return { calm = { act = function() return 'rest' end } }")
    body = """local MODES = { slow = { speed = 1 }, fast = { speed = 2 } }
    function Director:init() self.mode, self.again, self.mood = MODES.fast, { MODES.fast }, require("lib/moods").calm end
    function Director:tick()
      print(self.mode == MODES.fast, self.again[1] == self.mode, self.mode.speed, self.mood == require("lib/moods").calm)
      print(self.mood.act())
    end"""
    arena.stage(body)
    arena.play(1, "--save", tmp_path / "save")
    assert arena.lines(1, "--load", tmp_path / "save") == ["true true 2 true", "rest"]
    assert arena.play(1, "--load", tmp_path / "save").stdout.splitlines()[-1] == arena.play(2).stdout.splitlines()[-1]
    arena.stage(body.replace("fast", "quick"))
    assert arena.lines(1, "--load", tmp_path / "save")[0] == "false true 2 true"


def test_a_new_field_gets_its_default_on_loading(arena, tmp_path):
    arena.stage("")
    arena.play(1, "--save", tmp_path / "save")
    field = 'fields = { { key = "Added", type = "integer", default = 7 } }'
    arena.component("Director", "function Director:tick() print(self.Added) end", field)
    assert arena.lines(1, "--load", tmp_path / "save") == ["7"]


def test_a_component_migrates_and_a_newer_one_is_refused(arena, tmp_path):
    arena.stage("function Director:init() self.metres = 2 end")
    old = (arena.game / DIRECTOR).read_text()
    arena.play(1, "--save", tmp_path / "old")
    arena.component(
        "Director",
        """function Director:migrate(from) self.centimetres, self.from = self.metres * 100, from end
        function Director:tick() print(self.centimetres, self.from, self.Added) end""",
        'version = 2, fields = { { key = "Added", type = "integer", default = 7 } }',
    )
    assert arena.lines(1, "--load", tmp_path / "old", "--save", tmp_path / "new") == ["200 1 7"]
    write(arena.game / DIRECTOR, old)
    assert "saved with version 2 of the component Director" in arena.play(1, "--load", tmp_path / "new", status=1).stderr


def test_a_save_outlives_a_cosmetic_mod(programs, game, tmp_path):
    mod = tmp_path / "sparkle"
    write(mod / "mod.json", '{"name": "sparkle", "version": "2", "dependencies": [], "kiln": {"format": 1}}')
    write(
        mod / "simulation/components/Sparkle.lua",
        """local Sparkle = kiln.component { name = "Sparkle" }
        function Sparkle:init() kiln.every(self, 0.1, "shine") end
        function Sparkle:shine() end""",
    )
    write(mod / "simulation/patches/sparkle/characters/sheep.xml", "<Entity><Sparkle/></Entity>")
    programs.play(game, 20, "--mod", mod, "--save", tmp_path / "save")
    result = programs.player(game, "--headless", "--ticks", 20, "--load", tmp_path / "save")
    assert "mod sparkle 2, which is not loaded" in result.stderr and "component Sparkle" in result.stderr
    assert '"tick": 40' in result.stdout

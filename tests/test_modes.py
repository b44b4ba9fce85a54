"""The stack of modes, and what the GUI's scripts can do, without a window."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import pixels, replace, write


def add_mode(game, name, body, members="shows_world = true, runs_world = true"):
    write(game / f"gui/modes/{name}.lua", f"local Mode = {{ {members} }}\n{body}\nreturn Mode\n")


def run(programs, game, ticks=3, *arguments, status=0):
    """An empty GUI script makes the modes hear of every tick."""
    write(game / "gui/scripts/empty.lua", "return {}\n")
    return programs.player(game, "--headless", "--ticks", ticks, *arguments, status=status)


def printed(programs, game, ticks=3, *arguments):
    return run(programs, game, ticks, *arguments).stdout.splitlines()[:-1]


def photograph(programs, game, size):
    programs.player(game, "--headless", "--ticks", 1, "--size", size, "--quality", "low", "--screenshot", game / "a.png")
    return pixels(Image.open(game / "a.png"))


TALKER = """
function Mode:reset(data) self.count = 0; print("NAME reset", data) end
function Mode:resume(result) print("NAME resume", result) end
function Mode:leave() print("NAME leave") end
function Mode:update()
  self.count = self.count + 1
  print("NAME update", table.concat(kiln.modes(), ">"))
  STEPS
end
"""


def add_talker(game, name, steps):
    add_mode(game, name, TALKER.replace("NAME", name).replace("STEPS", steps))


def test_only_the_top_mode_runs_and_changes_wait_for_the_handler(programs, game):
    add_talker(game, "play", 'if self.count == 1 then kiln.push_mode("shop", 7); print("asked") end')
    add_talker(game, "shop", 'kiln.switch_mode("bag", "gold")')
    add_talker(game, "bag", 'kiln.pop_mode("sword")')
    assert printed(programs, game) == [
        "play reset\tnil",
        "play update\tplay",
        "asked",
        "shop reset\t7",
        "shop update\tplay>shop",
        "shop leave",
        "bag reset\tgold",
        "bag update\tplay>bag",
        "bag leave",
        "play resume\tsword",
        "play update\tplay",
    ]


def test_a_mode_starts_with_a_fresh_self_each_time(programs, game):
    add_mode(game, "play", 'function Mode:update() kiln.push_mode("visit") end')
    add_mode(game, "visit", "function Mode:reset() print(self.seen); self.seen = true; kiln.pop_mode() end")
    assert printed(programs, game, 1) == ["nil", "nil"]


def test_modes_show_those_below_only_if_they_say_so(programs, game):
    def paint(x, colour):
        return f'function Mode:draw(c) c:move_to({x}, 0):rectangle(400, 720, {{ fill = "{colour}" }}) end'

    add_mode(game, "play", paint(0, "#ff0000") + '\nfunction Mode:reset() kiln.push_mode("over") end')
    for members, left in (("shows_below = true", [255, 0, 0]), ("", [0, 0, 0])):
        add_mode(game, "over", paint(440, "#0000ff"), members)
        picture = photograph(programs, game, "320x180")
        assert picture[90, 50].tolist() == left and picture[90, 160].tolist() == [0, 0, 255]
        assert picture[90, 280].any() == bool(members), "the world shows through the same modes"


def test_a_game_in_units_of_its_own_looks_the_same_at_any_resolution(programs, game):
    manifest = json.loads((game / "mod.json").read_text())
    manifest["kiln"]["gui"] = {"width": 32, "height": 24}
    write(game / "mod.json", json.dumps(manifest))
    body = 'function Mode:draw(c) c:move_to(4, 4):move_by(4, 2):rectangle(16, 6, { fill = "#ffffff" }) end'
    add_mode(game, "play", body, "")
    small, large = photograph(programs, game, "320x240"), photograph(programs, game, "640x480")
    assert (small[60:120, 80:240] == 255).all() and small.sum() == 255 * 3 * 60 * 160
    assert np.array_equal(large[::2, ::2], small)


def test_a_broken_menu_gives_way_to_the_mode_that_opened_it(programs, game):
    add_talker(game, "play", 'if self.count == 1 then kiln.push_mode("shop") end')
    add_mode(game, "shop", "function Mode:update()\n  self.stock.count = 1\nend")
    result = run(programs, game, 2, status=1)
    assert "gui/modes/shop.lua:3: attempt to index a nil value" in result.stderr
    assert result.stdout.splitlines()[2:4] == ["play resume\tnil", "play update\tplay"]


@pytest.mark.parametrize(
    "body, members, message",
    [
        ('function Mode:reset() kiln.push_mode("nowhere") end', "", "play.lua:2: there is no mode gui/modes/nowhere.lua"),
        ('function Mode:reset() kiln.push_mode("../x") end', "", "play.lua:2: “../x” is not a path in the game"),
        ('function Mode:reset() kiln.push_mode("play") end', "", "modes start one another without end"),
        ('function Mode:reset() kiln.switch_mode("play") end', "", "modes start one another without end"),
        ("function Mode:update() while true do end end", "", "play.lua:2: stopped after running too long"),
        ('function Mode:reset() kiln.is_held("jump") end', "", "play.lua:2: no file in gui/input/ has a command called"),
        ('function Mode:reset() kiln.save_game("../x") end', "", "play.lua:2: bad argument #1 to 'save_game'"),
        ('function Mode:reset() kiln.set_setting("a", print) end', "", "play.lua:2: a function cannot be kept"),
        ('function Mode:reset() kiln.bind("pause", { "key:nope" }) end', "", "play.lua:2: there is no control “key:nope”"),
        ("function Mode:reset() kiln.destroy(1) end", "", "play.lua:2: attempt to call a nil value"),
        ("", 'page = "nowhere"', "gui/pages/nowhere.xml"),
        ("", 'contexts = { "nowhere" }', "no file in gui/input/ has a context called “nowhere”"),
    ],
)
def test_mistakes_in_a_mode_are_errors_with_their_place(programs, game, body, members, message):
    add_mode(game, "play", body, members)
    assert message in run(programs, game, 1, status=1).stderr


def test_check_finds_mistakes_in_modes_and_input_without_playing(programs, game):
    body = 'function Mode:reset()\nkiln.push_mode("pawse")\nkiln.play_sound("chme") -- kiln.play_sound("x")\nend'
    add_mode(game, "shop", body, 'contexts = { "shoping" }')
    write(
        game / "gui/input/shop.xml",
        """<Input>
  <Context name="shop">
    <Command name="buy" bind="key:enterr"/>
    <Command bind="key:b"/>
    <Axis name="haggle" negative="less" positive="buy"/>
  </Context>
</Input>""",
    )
    errors = programs.kiln("check", game, status=1).stderr
    assert "gui/modes/shop.lua: no file in gui/input/ has a context called “shoping”" in errors
    assert "gui/modes/shop.lua:3: gui/modes/pawse.lua" in errors
    assert "gui/modes/shop.lua:4: there is no sound group or .ogg file “chme”" in errors and "“x”" not in errors
    assert "gui/input/shop.xml:3: there is no control “key:enterr”" in errors
    assert "gui/input/shop.xml:4: <Command> needs the attribute “name”" in errors
    assert "gui/input/shop.xml:5: there is no command called “less”" in errors


def add_system(game, body):
    write(game / "simulation/components/Rules.lua", f'local Rules = kiln.component {{ name = "Rules" }}\n{body}\n')
    write(game / "simulation/system/rules.xml", "<Entity><Rules/></Entity>")


SETUP_HEARER = """
function Rules:command(command)
  if command.name == "setup" then print("setup", command.gold, command.names[2], kiln.scene(), kiln.time()) end
end
"""


def test_setup_comes_before_what_a_gui_script_commands_as_it_starts(programs, game):
    add_system(game, "function Rules:command(command) print(command.name) end")
    write(game / "gui/scripts/early.lua", 'return { init = function() kiln.command("early") end }\n')
    assert printed(programs, game, 2, "--setup", "{}") == ["setup", "early"]


def test_a_maps_player_colours_are_known_before_it_is_played(programs, game):
    settings = '<ScriptSettings>{"PlayerData": [{"Color": {"r": 1, "g": 2, "b": 255}}]}</ScriptSettings>'
    replace(game / "maps/shrine.xml", "<Entities>", settings + "<Entities>")
    add_mode(game, "play", 'function Mode:reset() print(table.unpack(kiln.player_colours("maps/shrine.xml"), 1, 2)) end')
    assert printed(programs, game, 1) == ["#0102ff\t#d1332e"]
    replace(game / "gui/modes/play.lua", "maps/shrine.xml", "maps/random/any.lua")
    assert printed(programs, game, 1) == ["#336bd9\t#d1332e"]


def test_setup_is_the_first_command_and_is_part_of_the_replay(programs, game, tmp_path):
    add_system(game, SETUP_HEARER)
    setup = json.dumps({"gold": 250, "names": ["a", "b"]})
    recorded = programs.player(game, "--headless", "--ticks", 5, "--setup", setup, "--record", tmp_path / "r").stdout
    assert recorded.startswith("setup\t250\tb\tmaps/island.xml\t0.0")
    assert programs.player(game, "--headless", "--replay", tmp_path / "r").stdout == recorded
    assert "--setup:1" in programs.player(game, "--headless", "--ticks", 1, "--setup", "{gold}", status=2).stderr


def test_a_script_starts_another_game_and_a_failure_keeps_the_old_one(programs, game):
    add_system(game, SETUP_HEARER)
    add_mode(
        game,
        "play",
        """
function Mode:reset() kiln.start_game { map = "maps/shrine.xml", setup = { gold = 3, names = { "x", "y" } } } end
function Mode:loaded() print("loaded", kiln.scene(), kiln.loading()); kiln.start_game { map = "maps/nowhere.xml" } end
function Mode:load_failed(message) print("failed", kiln.scene(), message) end
""",
    )
    lines = printed(programs, game, 5)
    assert "loaded\tmaps/shrine.xml\tnil" in lines
    assert any(line.startswith("setup\t3\ty\tmaps/shrine.xml") for line in lines)
    assert any(line.startswith("failed\tmaps/shrine.xml\tmaps/nowhere.xml: ") for line in lines)


NOSY = """
function Mode:update()
  local width, depth = kiln.map_size()
  for _, entity in ipairs(kiln.find_all {}) do
    kiln.get(entity, "Agent")
    kiln.template_values(kiln.template(entity) or "template_unit")
    if kiln.has(entity, "UnitMotion") then
      kiln.reachable(entity, math.random() * width, math.random() * depth)
      kiln.find_nearest { x = 50, z = 50, radius = 40, except = entity }
      local health = kiln.get(entity, "Health")
      if health then health.hitpoints = 0 end
    end
  end
end
"""


def test_reading_the_world_changes_nothing_in_it(programs, game):
    untouched = programs.play(game, 150, "--map", "maps/outpost.xml")
    add_mode(game, "play", NOSY)
    assert json.loads(run(programs, game, 150, "--map", "maps/outpost.xml").stdout.splitlines()[-1]) == untouched


def test_the_gui_reads_only_what_the_shown_fog_lets_it(programs, game):
    add_system(
        game,
        """
function Rules:init()
  kiln.show_fog(1)
  kiln.spawn("characters/spearman", { x = 10, z = 10, player = 1 })
  kiln.spawn("characters/spearman", { x = 14, z = 10, player = 2, name = "Near" })
  kiln.spawn("characters/spearman", { x = 120, z = 120, player = 2, name = "Far" })
end
""",
    )
    add_mode(game, "play", 'function Mode:update() print(kiln.find("Near") ~= nil, kiln.find("Far") ~= nil) end')
    assert printed(programs, game, 2)[-1] == "true\tfalse"


def test_the_view_and_the_world_agree(programs, game):
    add_mode(
        game,
        "play",
        """
function Mode:reset()
  local hero = kiln.find_all({ component = "ClickToWalk" })[1]
  local x, z = kiln.position(hero)
  kiln.set_camera { x = x, z = z, yaw = 1, pitch = 0.9, distance = 25 }
  local camera = kiln.camera()
  print(string.format("%.1f %.1f %.1f %.1f", math.abs(camera.x - x), math.abs(camera.z - z), camera.yaw, camera.distance))
  print(string.format("%.0f %.0f", kiln.project(x, z)))
  local ground_x, ground_z = kiln.ground_at(kiln.project(x + 3, z - 2))
  print(string.format("%.1f %.1f", ground_x - x, ground_z - z))
  print(kiln.pick(640, 360) == hero, kiln.pick_box(630, 350, 650, 370)[1] == hero, #kiln.pick_box(0, 0, 1, 1))
end
""",
    )
    lines = printed(programs, game, 1, "--size", "640x360")
    assert lines == ["0.0 0.0 1.0 25.0", "640 360", "3.0 -2.0", "true\ttrue\t0"]


SEEN_THROUGH = """
function Mode:draw()
  local hero = kiln.find_all({ component = "ClickToWalk" })[1]
  local x, z = kiln.position(hero)
  kiln.set_camera { x = x, z = z, yaw = 0, pitch = 0.6, distance = 18 }
  if TOWER then kiln.show_actor("tower.xml", { x = x, z = z - 5 }, { player = 2 }) end
  if SHOWS then kiln.show_through(hero) end
end
"""


def test_marks_are_drawn_for_one_frame_and_are_no_entities(programs, game):
    plain, before = photograph(programs, game, "480x270"), programs.play(game, 1)
    marks = """
function Mode:draw()
  local x, z = kiln.position(kiln.find_all({ component = "ClickToWalk" })[1])
  if SHOWS then
    kiln.mark_ring(kiln.find_all({ component = "ClickToWalk" })[1], 2, "#ff00ff", 12)
    kiln.show_ghost("buildings/tower", x + 5, z, 0, "#00ffff")
  end
end
"""
    add_mode(game, "play", marks.replace("SHOWS", "true"))
    marked = photograph(programs, game, "480x270")
    assert (marked == [255, 0, 255]).all(axis=2).sum() > 100 and (marked == [0, 255, 255]).all(axis=2).sum() > 30
    assert programs.play(game, 1) == before
    add_mode(game, "play", marks.replace("SHOWS", "kiln.time() == 0"))
    assert np.array_equal(photograph(programs, game, "480x270"), plain)


@pytest.mark.parametrize("quality", ["low", pytest.param("high", marks=pytest.mark.full)])
def test_an_entity_shows_through_only_where_it_is_hidden(programs, game, quality):
    def count_changes(has_tower):
        pictures = []
        for shows in ["false", "true"]:
            add_mode(game, "play", SEEN_THROUGH.replace("TOWER", has_tower).replace("SHOWS", shows))
            programs.player(
                game, "--headless", "--ticks", 1, "--size", "320x180", "--quality", quality, "--screenshot", path
            )
            pictures.append(pixels(Image.open(path)).astype(int))
        changed = np.abs(pictures[1] - pictures[0]).max(axis=2) > 20
        return changed.sum(), pictures[1][changed]

    path = game / "a.png"
    assert count_changes("false")[0] == 0
    count, colours = count_changes("true")
    red, _, blue = colours.mean(axis=0)
    assert 60 < count < 1500 and blue > red + 30


def test_a_run_without_a_window_keeps_nothing(programs, game, tmp_path):
    body = (
        'function Mode:reset() kiln.set_setting("a", { 1, { b = "é" } }); print(kiln.setting("a")[2].b, kiln.unlock("x"), '
    )
    add_mode(game, "play", body + 'kiln.unlock("x"), kiln.save_game("one")) end')
    home = {"XDG_CONFIG_HOME": str(tmp_path / "home"), "XDG_DATA_HOME": str(tmp_path / "home")}
    output = programs.player(game, "--headless", "--ticks", 1, env=home).stdout
    assert output.startswith("é\ttrue\tfalse\tfalse\tthis run of the game keeps no saves\n")
    assert not (tmp_path / "home").exists()


def test_check_finds_what_the_games_description_names_in_vain(programs, game):
    write(game / "gui/game.lua", 'return {\n  backdrop = "maps/iland.xml",\n  logo = "nope.png",\n  music = "titel",\n}\n')
    write(game / "gui/pages/shop.xml", '<Page>\n<Label text="Fish & chips"/></Page>')
    errors = programs.kiln("check", game, status=1).stderr
    assert "gui/game.lua:2: maps/iland.xml" in errors and "gui/game.lua:3: art/textures/ui/nope.png" in errors
    assert "gui/game.lua:4: there is no track titel.ogg" in errors
    assert "gui/pages/shop.xml:2: an “&” on its own must be written as “&amp;”" in errors


def test_the_editor_starts_modes_overlays_and_input_that_run(programs, game, tmp_path):
    plain = photograph(programs, game, "640x360")
    add_mode(game, "play", 'function Mode:reset() print(kiln.controls("on_foot_use")[1]); kiln.push_mode("shop") end')
    write(
        tmp_path / "new.lua",
        'editor.new_mode("Shop") editor.new_overlay("Debug") editor.new_input("On foot")\n'
        'editor.move_file("gui/modes/shop.lua", "gui/modes/town/store.lua") editor.save()',
    )
    programs.kiln("script", game, tmp_path / "new.lua")
    assert 'kiln.push_mode("town/store")' in (game / "gui/modes/play.lua").read_text()
    assert printed(programs, game, 1) == ["key:e"]
    changed = (photograph(programs, game, "640x360") != plain).any(axis=2)
    assert changed[:20].sum() > 50 and changed[170:190].sum() > 50 and not changed[30:160].any()


def test_fonts_and_videos_are_imported_as_they_are(programs, game, tmp_path):
    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    if not font.exists():
        pytest.skip("fonts-dejavu-core is not installed")
    assert "fonts/dejavusans.ttf" in programs.kiln("import", game, font).stdout.splitlines()
    assert (game / "fonts/dejavusans.ttf").read_bytes() == font.read_bytes()
    programs.kiln("check", game)
    write(tmp_path / "intro.ogv", "Not a film")
    assert "not an Ogg Theora video" in programs.kiln("import", game, tmp_path / "intro.ogv", status=1).stderr

"""Random-map scripts, through kiln generate and the editor's dialog."""

import itertools
import math
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from desktop import Editor
from support import ROOT, changed_share, placeholder_share, read_entities, read_tree, write

ISLE = "maps/random/village_isle.lua"
SCRIPT = "maps/random/test.lua"
MAP = "maps/made.xml"
CREATE = 'kiln.create({ tiles = 64, ground = "grass" })'


def write_script(game, body, path=SCRIPT):
    """The body starts on line 2."""
    write(game / path, f'return {{ label = "Test", generate = function()\n{body}\nend }}\n')


def generate(programs, game, body, **options):
    write_script(game, body)
    return programs.kiln("generate", game, SCRIPT, MAP, **options)


def read_positions(game, template):
    entities = [entity for entity in read_entities(game / MAP).values() if entity.findtext("Template") == template]
    return [(float(entity.find("Position").get("x")), float(entity.find("Position").get("z"))) for entity in entities]


def read_alpha(game, ground):
    """Indexed by z and x, four to a metre."""
    return np.asarray(Image.open(game / f"maps/made.terrain/{ground}_0_0.png"))[::-1]


def read_heights(programs, game, points):
    return programs.show(game, MAP, *(f"--at={x},{z}" for x, z in points))["heights"]


def test_a_seed_always_gives_the_same_map_and_another_seed_another(programs, tmp_path):
    trees = []
    for index, seed in enumerate([5, 5, 6]):
        game = tmp_path / str(index) / "game"
        programs.kiln("new", game)
        before = read_tree(game)
        printed = programs.kiln("generate", game, ISLE, MAP, "--seed", seed).stdout.split()
        trees.append({path: data for path, data in read_tree(game).items() if before.get(path) != data})
        assert printed == sorted(trees[-1])
    assert trees[0] == trees[1]
    assert all(trees[0][path] != trees[2].get(path) for path in trees[0])


def test_the_example_makes_sound_maps(programs, game):
    for seed in range(6):
        path = f"maps/isle{seed}.xml"
        programs.kiln("generate", game, ISLE, path, "--seed", seed)
        entities = list(read_entities(game / path).values())
        names = [entity.findtext("Template") for entity in entities]
        assert names.count("characters/hero") == 1 and names.count("buildings/cottage") >= 3 and len(names) > 300

        points = [tuple(float(entity.find("Position").get(axis)) for axis in "xz") for entity in entities]
        heights = programs.show(game, path, *(f"--at={x},{z}" for x, z in points))["heights"]
        assert all(height > 0.5 for name, height in zip(names, heights) if name != "nature/rocks"), "nothing drowns"
        hero = points.pop(names.index("characters/hero"))
        assert min(math.dist(hero, point) for point in points) > 3
    assert programs.kiln("check", game).stdout == "errors: 0, warnings: 0\n"
    assert placeholder_share(programs.render(game, path, "--size", "320x180", "--quality", "low")) == 0


def test_the_manuals_examples_run(programs, game):
    lake, crater = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/random-maps.md").read_text(encoding="utf-8"), re.S)
    write(game / SCRIPT, lake)
    programs.kiln("generate", game, SCRIPT, MAP, "--seed", 7)
    middle, start = read_heights(programs, game, [(48, 48), *read_positions(game, "characters/hero")])
    assert middle < 0 < start and len(read_positions(game, "nature/oak")) > 20

    write(game / SCRIPT, crater)
    programs.kiln("generate", game, SCRIPT, "maps/crater.xml")
    heights = programs.show(game, "maps/crater.xml", "--at=32,32", "--at=51,32")["heights"]
    assert heights == pytest.approx([0, 5], abs=0.02)
    programs.kiln("check", game)


def test_what_a_script_sets_reaches_the_map(programs, game):
    result = generate(
        programs,
        game,
        """kiln.create({ tiles = 20, tiles_z = 300, tile_size = 2, ground = "sand", height = 700, water = 1.5 })
        print(kiln.size())
        kiln.set_heights(kiln.heights() + kiln.field(function(x, z) return x - z / 10 end))
        kiln.paint("snow", kiln.field(function(x, z) return z > 590 and 1 or 0 end), 0.5)
        kiln.place({ template = "props/well", at = { x = 3, z = 500.25 }, yaw = 1.25, player = 2, name = 'A <"&é>' })
        kiln.set_camera({ at = { x = 1, z = 2 }, height = 3, yaw = 0.5, pitch = 0.25 })
        kiln.set_environment({ fog_density = 0.01, water_colour = { 1, 0.5, 0 } })""",
    )
    assert result.stderr == "40.0\t600.0\t2.0\n"
    shown = programs.show(game, MAP, "--at=10,500")
    assert (shown["tiles"], shown["tile_size"]) == ([20, 300], 2) and shown["heights"][0] == pytest.approx(660, abs=0.01)
    assert not (game / "maps/made.terrain/snow_0_0.png").exists()
    assert np.asarray(Image.open(game / "maps/made.terrain/snow_0_1.png"))[[0, -1], 0].tolist() == [128, 0]

    (well,) = read_entities(game / MAP).values()
    assert (well.get("name"), well.findtext("Player"), well.find("Orientation").get("y")) == ('A <"&é>', "2", "1.25")
    assert read_positions(game, "props/well") == [(3, 500.25)]
    root = ElementTree.parse(game / MAP)
    assert root.find("Camera/Position").attrib == {"x": "1", "y": "3", "z": "2"}
    assert [root.find(f"Camera/{name}").get("angle") for name in ("Rotation", "Declination")] == ["0.5", "0.25"]
    assert (root.findtext(".//FogFactor"), root.findtext(".//WaterBody/Height")) == ("0.01", "1.5")
    assert root.find(".//WaterBody/Color").attrib == {"r": "1", "g": "0.5", "b": "0"}


def test_the_players_that_a_script_lists_reach_the_game(programs, game):
    listing = """print(kiln.add_player({ name = 'A ]]> <"&é', team = 8 }), kiln.add_player({}))"""
    assert generate(programs, game, f"{CREATE} {listing}").stderr == "1\t2\n"
    write(
        game / "gui/scripts/roll.lua",
        "return { init = function() for _, each in ipairs(kiln.players()) do print(each.name, each.team) end end }",
    )
    for path in (MAP, SCRIPT):
        printed = programs.player(game, "--headless", "--ticks", "1", "--map", path).stdout
        assert printed.splitlines()[:-1] == ['A ]]> <"&é\t8', "nil\t0"]


def from_middle(x, z):
    return math.hypot(x - 32, z - 32)


# The ground is a bowl of height r²/40 and so of slope r/20, and "camp" is the disc of radius 8 in its middle.
# Each function is positive where the constraint holds, in metres from its border.
CONSTRAINTS = {
    'kiln.avoid("camp", 6)': lambda x, z: from_middle(x, z) - 14,
    'kiln.near("camp", 6)': lambda x, z: 14 - from_middle(x, z),
    'kiln.near("camp", -3)': lambda x, z: 5 - from_middle(x, z),
    "kiln.height_between(2.5, 10)": lambda x, z: 5 - abs(from_middle(x, z) - 15),
    "kiln.slope_between(0.5, 0.9)": lambda x, z: 4 - abs(from_middle(x, z) - 14),
    'kiln.all(kiln.avoid("camp"), kiln.height_between(nil, 10))': lambda x, z: 6 - abs(from_middle(x, z) - 14),
    'kiln.any(kiln.near("camp"), kiln.height_between(10))': lambda x, z: abs(from_middle(x, z) - 14) - 6,
    'kiln.none(kiln.near("camp"), kiln.height_between(10))': lambda x, z: 6 - abs(from_middle(x, z) - 14),
    "kiln.rectangle(middle, 10, 30, math.pi / 2)": lambda x, z: min(15 - abs(x - 32), 5 - abs(z - 32)),
    "kiln.path({ { x = -9, z = -9 }, { x = 70, z = 70 } }, 8)": lambda x, z: 4 - abs(x - z) / math.sqrt(2),
}


@pytest.mark.parametrize("constraint", CONSTRAINTS)
def test_a_constraint_holds_for_entities_and_for_paint(programs, game, constraint):
    generate(
        programs,
        game,
        f"""{CREATE}
        local middle = {{ x = 32, z = 32 }}
        local where = {constraint}
        local distance = kiln.distances({{ middle }})
        kiln.set_heights(distance * distance / 40)
        kiln.area(kiln.disc(middle, 8), kiln.mark("camp"))
        kiln.area(where, kiln.ground("snow", 0))
        kiln.scatter({{ templates = {{ "nature/bush" }}, where = where, spacing = 1 }})""",
    )
    margin = CONSTRAINTS[constraint]
    margins = [margin(x, z) for x, z in read_positions(game, "nature/bush")]
    assert len(margins) > 20 and -0.1 < min(margins) < 0.5, "the border is reached, and not passed"

    expected = np.array([[margin((x + 0.5) / 4, (z + 0.5) / 4) for x in range(256)] for z in range(256)])
    alpha = read_alpha(game, "snow")
    assert (alpha[expected > 0.4] == 255).all() and (alpha[expected < -0.4] == 0).all()


def test_scattering_keeps_its_count_spacing_and_class(programs, game):
    generate(
        programs,
        game,
        f"""{CREATE}
        kiln.scatter({{ templates = {{ "nature/oak", "nature/pine" }}, count = 20, spacing = 9, class = "tree" }})
        kiln.scatter({{ templates = {{ "nature/bush" }}, where = kiln.avoid("tree", 4), spacing = 2 }})
        kiln.scatter({{ templates = {{ "props/well" }}, where = kiln.near("unmarked", 50), spacing = 2 }})""",
    )
    oaks, pines, bushes = (read_positions(game, f"nature/{name}") for name in ("oak", "pine", "bush"))
    assert (len(oaks), len(pines), read_positions(game, "props/well")) == (10, 10, []) and len(bushes) > 200
    assert min(itertools.starmap(math.dist, itertools.combinations(oaks + pines, 2))) >= 9
    assert min(itertools.starmap(math.dist, itertools.combinations(bushes, 2))) >= 2
    assert min(itertools.starmap(math.dist, itertools.product(oaks + pines, bushes))) > 3.9


def test_painters_blend_in_from_the_outline(programs, game):
    generate(
        programs,
        game,
        f"""{CREATE}
        kiln.area(kiln.everywhere(), kiln.raise(1, 5), kiln.ground("dirt"))
        kiln.area(kiln.disc({{ x = 16, z = 16 }}, 12), kiln.level(5, 8), kiln.ground("snow", 8))
        kiln.area(kiln.disc({{ x = 16, z = 16 }}, 2), kiln.ground("grass"))
        kiln.area(kiln.rectangle({{ x = 48, z = 32 }}, 11, 200), kiln.raise(4))
        kiln.area(kiln.rectangle({{ x = 48, z = 50 }}, 40, 20), kiln.smooth(4))""",
    )
    points = {(16, 16): 5, (24, 16): 3, (28, 16): 1, (42, 10): 1, (43, 10): 5, (48, 50): 5, (36, 50): 1}
    assert read_heights(programs, game, points) == pytest.approx(list(points.values()), abs=0.03)
    assert all(2 < height < 4 for height in read_heights(programs, game, [(42, 50), (43, 50)]))
    assert read_alpha(game, "snow")[64, [64, 76, 96, 116]].tolist() == pytest.approx([0, 255, 124, 0], abs=3)
    assert read_alpha(game, "dirt")[64, [64, 116]].tolist() == [0, 255]


def test_noise_and_the_random_placers(programs, game):
    generate(
        programs,
        game,
        """kiln.create({ tiles = 128, ground = "grass" })
        local smooth, rough = kiln.noise(20), kiln.noise(20, 4, 0.8)
        for _, noise in ipairs({ smooth, rough }) do
          local _, top = noise:highest()
          local _, bottom = (-noise):highest()
          assert(top > 0.25 and top <= 1 and bottom > 0.25 and bottom <= 1)
        end
        local function detail(field) return select(2, (field - field:blur(2)):highest()) end
        assert(detail(rough) > 2 * detail(smooth))

        local from, to = { x = 10, z = 64 }, { x = 118, z = 64 }
        local winding = kiln.path({ from, to }, 4, 1)
        assert(winding:at(from) > 1 and winding:at(to) > 1)
        assert(#winding:min(-kiln.path({ from, to }, 8)):spots(0) > 20)
        local stray = kiln.clump(from, 20, 0.5) - kiln.disc(from, 20)
        local _, most = stray:max(-stray):highest()
        assert(most > 1 and most < 10.5)""",
    )


MISTAKES = {
    'kiln.place({ template = "nature/elm", at = here })': "cannot place “nature/elm”",
    'kiln.place({ template = "actor|elm.xml", at = here })': "art/actors/elm.xml",
    'kiln.scatter({ templates = { "nature/oak", "nature/elm" }, spacing = 5 })': "cannot place “nature/elm”",
    'kiln.area(kiln.everywhere(), kiln.ground("lava"))': "no ground type “lava”",
    'kiln.place({ template = "nature/oak", at = { x = 65, z = 1 } })': "outside the map",
    'kiln.place({ template = "nature/oak", at = here, player = 9 })': "“player” must be a whole number from 0 to 8",
    'kiln.place({ template = "nature/oak", at = here, name = "\\xff" })': "“name” must be one line of text",
    'for _ = 1, 2 do kiln.place({ template = "nature/oak", at = here, name = "A" }) end': "another entity is called",
    'kiln.place({ template = "nature/oak", position = here })': "no option “position”",
    'kiln.scatter({ templates = { "nature/oak" }, space = 1 })': "no option “space”",
    "for _ = 1, 9 do kiln.add_player({}) end": "at most 8 players",
    "kiln.disc(1, 2, 3)": "must be a point",
    "kiln.area(kiln.all(kiln.everywhere(), nil))": "a constraint is a field",
    "kiln.set_heights(kiln.heights() / 0)": "not a number",
    "kiln.set_heights(kiln.heights() + 1e5)": "heights must be within",
    "kiln.noise(0 / 0)": "“size” must be a number",
    "kiln.set_environment({ sun_colour = { 1, 1 } })": "must be a colour",
    CREATE: "must be called once",
    "local = 1": "expected near",
    "while true do pcall(function() while true do end end) end": "endless loop",
    "while true do kiln.noise(5, 10) end": "endless loop",
    "local kept = {} while true do kept[#kept + 1] = kiln.heights() end": "MiB of memory",
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_placed_at_its_line_and_writes_nothing(programs, game, mistake):
    write_script(game, f"{CREATE}\nlocal here = {{ x = 1, z = 1 }}\n{mistake}")
    before = read_tree(game)
    message = programs.kiln("generate", game, SCRIPT, MAP, status=1).stderr
    assert message.startswith(f"{SCRIPT}:4: ") and MISTAKES[mistake] in message and "(mod game)" in message
    assert read_tree(game) == before


def test_an_error_in_a_module_has_a_traceback(programs, game):
    write(game / "maps/random/parts/hills.lua", "return { add = function()\n  kiln.noise(5)\nend }")
    lines = generate(programs, game, 'require("maps/random/parts/hills").add()', status=1).stderr.splitlines()
    assert lines[0].startswith("maps/random/parts/hills.lua:2: there is no map yet")
    assert lines[1:] == ["    at maps/random/parts/hills.lua:2 in add", f"    at {SCRIPT}:2"]


def test_a_script_must_return_its_table_and_make_a_map(programs, game):
    assert generate(programs, game, "", status=1).stderr.startswith(f"{SCRIPT}:1: generate made no map")
    for text, complaint in {"return 5": "must return", "return { label = 'A' }": "must return", CREATE: "once"}.items():
        write(game / SCRIPT, text)
        message = programs.kiln("generate", game, SCRIPT, MAP, status=1).stderr
        assert message.startswith(f"{SCRIPT}:1: ") and complaint in message


def test_the_api_is_exactly_what_is_annotated(programs, game):
    annotations = (ROOT / "data/lua/map.lua").read_text(encoding="utf-8")
    functions = re.findall(r"((?:^---.*\n)+)function kiln\.(\w+)\((.*)\) end", annotations, re.M)
    for comment, name, parameters in functions:
        assert not comment.startswith("---@"), f"{name} is not described"
        assert ", ".join(re.findall(r"@param ([\w.]+)", comment)) == parameters
    library = (ROOT / "data/lua/map-library.lua").read_text(encoding="utf-8")
    assert set(re.findall(r"^function kiln\.(\w+)\((.*)\)", library, re.M)) <= {function[1:] for function in functions}
    listed = generate(programs, game, f"{CREATE} for name in pairs(kiln) do print(name) end").stderr.split()
    assert listed == sorted(name for _, name, _ in functions)

    def fields(name):
        return re.findall(r"@field (\w+)", re.search(rf"@class kiln\.{name}\n(---@.*\n)+", annotations)[0])

    methods = re.findall(r'(?:\{|set_operation\(lua, )"([a-z]+)"', (ROOT / "runtime/mapgen/field-api.c").read_text())
    assert sorted(set(methods) - set(listed)) == sorted(fields("MapField"))
    takers = dict(create="Map", place="Place", scatter="Scatter", set_camera="Camera", set_environment="Environment")
    for function, kind in {**takers, "add_player": "Player"}.items():
        message = generate_failure(programs, game, f"{'' if function == 'create' else CREATE} kiln.{function}({{ q = 1 }})")
        assert sorted(re.search(r"only (.*) \(mod", message)[1].split(", ")) == sorted(fields(kind + "Options"))


def generate_failure(programs, game, body):
    write_script(game, body)
    return programs.kiln("generate", game, SCRIPT, "maps/other.xml", status=1).stderr


def test_a_script_cannot_reach_the_simulation_or_the_machine(programs, game):
    names = "kiln.component kiln.find kiln.position kiln.spawn io os load dofile debug getmetatable coroutine".split()
    assert generate(programs, game, f"{CREATE} print({', '.join(names)})").stderr.split() == ["nil"] * len(names)
    message = generate_failure(programs, game, 'require("simulation/components/Wander")')
    assert message.startswith("simulation/components/Wander.lua:") and "'component'" in message


def test_generate_replaces_nothing_and_refuses_wrong_calls(programs, game):
    write(game / "maps/taken.terrain/snow_0_0.png", "someone's work")
    before = read_tree(game)
    for path, complaint in {
        "maps/island.xml": "maps/island.xml: already exists",
        "maps/taken.xml": "maps/taken.terrain/snow_0_0.png: already exists",
        "made.xml": "maps/NAME.xml",
        "maps/../../made.xml": "maps/NAME.xml",
        "maps/.xml": "maps/NAME.xml",
    }.items():
        assert complaint in programs.kiln("generate", game, ISLE, path, status=1).stderr
    assert "maps/random/none.lua" in programs.kiln("generate", game, "maps/random/none.lua", MAP, status=1).stderr
    assert "a map script is" in programs.kiln("generate", game, "maps/island.xml", MAP, status=1).stderr
    programs.kiln("generate", game, ISLE, MAP, "--seed=-1", status=2)
    programs.kiln("generate", game, ISLE, status=2)
    assert read_tree(game) == before


@pytest.mark.slow
def test_the_dialog_previews_a_map_and_opens_it(programs, game, desktop):
    write_script(game, f'{CREATE}\nkiln.paint("lava", kiln.field(1))', "maps/random/wrong.lua")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.key("ctrl+g")
    editor.window = desktop.wait_for_window("New Map")

    def preview():
        editor.catch_up()
        editor.wait(lambda state: "preview-busy" not in state["widgets"], "the preview")
        editor.move("map-name")
        editor.catch_up()
        return desktop.screenshot()

    rolled = preview()
    editor.wait_for_label("An island with wooded mountains")
    editor.click("seed")
    editor.key("ctrl+a")
    editor.type("100000")
    assert changed_share(rolled, preview()) > 0.01

    editor.click("script")
    editor.key("Down", "Return")
    editor.wait_for_label("maps/random/wrong.lua:3: no ground type “lava”")
    editor.click("script")
    editor.key("Up", "Return")
    editor.fill("map-name", "island")
    editor.wait_for_label("maps/island.xml: already exists")
    editor.fill("map-name", "My Isle")
    editor.wait_for_label("Created maps/my_isle.xml")
    editor.wait_for_label(f"Filter {len(read_entities(game / 'maps/my_isle.xml'))} entities")

    programs.kiln("generate", game, ISLE, MAP, "--seed", 100000)
    assert (game / MAP).read_bytes() == (game / "maps/my_isle.xml").read_bytes()

"""Finding uses, and moving, duplicating and deleting files."""

import json
import shutil

import pytest
from PIL import Image
from support import ISLAND, placeholder_share, read_entities, read_tree, replace, write

PLANTER = """local helper = require "simulation/lib/trees"
-- "nature/oak" in a comment is no use.
local M = { fields = {} }
function M:init()
  self.sure = { "nature/oak", 'actor|oak.xml', "oak tree" }
  self.unsure = "nature/" .. helper.kind
end
return M
"""


@pytest.fixture
def script(programs, game):
    def run(source, project=game, **options):
        write(game.parent / "edit.lua", source)
        return programs.kiln("script", project, game.parent / "edit.lua", **options)

    return run


@pytest.fixture
def planted(game):
    write(game / "simulation/lib/trees.lua", 'return { kind = "pine" }\n')
    write(game / "simulation/lib/planter.lua", PLANTER)
    write(game / "simulation/templates/old_oak.xml", '<Entity parent="nature/oak">\n  <!-- Kept. -->\n</Entity>\n')
    write(
        game / "simulation/prefabs/grove.xml",
        '<Entities kiln="1"><Entity uid="1"><Template>nature/oak</Template></Entity></Entities>',
    )
    return game


def check(programs, game):
    return json.loads(programs.kiln("check", game, "--json", status=None).stdout)["problems"]


def read_decoded(game):
    """A map's pages are encoded anew when it moves."""
    return {
        path: Image.open(game / path).tobytes() if ".terrain/" in path else data for path, data in read_tree(game).items()
    }


def test_uses_are_found_in_every_kind_of_file(planted, script):
    def users(path, doubtful="false"):
        source = (
            f'for _, use in ipairs(editor.find_uses("{path}")) do if use.doubtful == {doubtful} then print(use.file) end end'
        )
        return set(script(source).stdout.split())

    assert users("simulation/templates/nature/oak.xml") >= {
        ISLAND,
        "maps/outpost.xml",
        "maps/random/village_isle.lua",
        "editor/biomes/meadows.xml",
        "editor/scatter/forest.xml",
        "simulation/lib/planter.lua",
        "simulation/prefabs/grove.xml",
        "simulation/templates/old_oak.xml",
    }
    assert users("art/actors/oak.xml") == {"simulation/templates/nature/oak.xml", "simulation/lib/planter.lua"}
    assert users("art/meshes/oak.kmesh") == {"art/actors/oak.xml"}
    assert users("audio/chime.ogg") == {"audio/chime.xml"}
    assert users("art/textures/pixel/walker_tunic.png") == {"art/sprites/walker.xml"}
    assert users("art/tiles/glade.xml") == {"maps/glade.xml"}
    assert users("simulation/lib/trees.lua") == {"simulation/lib/planter.lua"}
    assert "mod.json" in users(ISLAND)
    assert "maps/random/village_isle.lua" in users("art/terrains/snow.xml", "true")


def test_a_folder_moves_with_its_uses_in_one_step(programs, planted, script):
    """It is used by an open map with unsaved edits, closed maps, templates and Lua."""
    before = read_tree(planted)
    doubts = script(
        """
        editor.add_entity("nature/oak", 40, 40, { name = "Fresh" })
        for _, use in ipairs(editor.move_file("simulation/templates/nature", "simulation/templates/wild/plants")) do
          print(use.file, use.line, use.name)
        end
        """
    ).stdout
    assert doubts.split() == ["simulation/lib/planter.lua", "6", "nature/"]
    assert check(programs, planted) == []
    assert not (planted / "simulation/templates/nature").exists()
    (fresh,) = (entity for entity in read_entities(planted / ISLAND).values() if entity.get("name") == "Fresh")
    assert fresh.findtext("Template") == "wild/plants/oak"
    assert (planted / "simulation/lib/planter.lua").read_text() == PLANTER.replace('{ "nature/oak"', '{ "wild/plants/oak"')
    for path in ("maps/valley.xml", "simulation/templates/old_oak.xml", "editor/scatter/forest.xml"):
        assert (planted / path).read_bytes() == before[path].replace(b"nature/", b"wild/plants/") != before[path]


@pytest.mark.parametrize(
    "old, new",
    [
        ("simulation/templates/nature", "simulation/templates/wild"),
        ("art/actors/effects", "art/actors/fx"),
        ("art/terrains/grass.xml", "art/terrains/green/lawn.xml"),
        ("art/textures/pixel", "art/textures/small é"),
        ("art/animation/hero", "art/animation/people/hero"),
        ("audio/footstep_2.ogg", "audio/steps/second.ogg"),
        (ISLAND, "maps/first/isle.xml"),
        ("maps/shrine.xml", "maps/temple.xml"),
    ],
)
def test_a_move_breaks_nothing_and_one_undo_restores_all(programs, game, script, old, new):
    before = read_decoded(game)
    move = f'editor.move_file("{old}", "{new}")'
    script(f"{move} editor.save() editor.undo() editor.save()")
    assert read_decoded(game) == before
    script(move)
    assert (game / new).exists() and not (game / old).exists()
    assert check(programs, game) == []


def test_a_renamed_map_keeps_its_unsaved_terrain(programs, game, script):
    height = script(
        """
        editor.tool("sculpt", { mode = "raise", radius = 9, strength = 1 })
        editor.stroke({ { 52, 26 } }, { hold = 1 })
        editor.move_file("maps/island.xml", "maps/a.xml")
        editor.move_file("maps/a.xml", "maps/island.xml")
        editor.move_file("maps/island.xml", "maps/b.xml")
        print(editor.height(52, 26))
        """
    ).stdout
    assert programs.show(game, "maps/b.xml", "--at", "52,26")["heights"] == [pytest.approx(float(height), abs=1e-3)]
    assert not list(game.glob("maps/island*")) and not list(game.glob("maps/a.*"))
    assert json.loads((game / "mod.json").read_text())["kiln"]["start_map"] == "maps/b.xml"
    assert programs.play(game, 1)["entities"] > 100


def test_bare_names_of_sounds_and_music_follow_a_move(programs, game, script):
    for copy in ["audio/steps/tap.ogg", "audio/music/theme.ogg"]:
        (game / copy).parent.mkdir(exist_ok=True)
        shutil.copy(game / "audio/chime.ogg", game / copy)
    lua = 'return function() kiln.play_sound("{}") kiln.play_sound "{}.ogg" kiln.play_music {{ "{}" }} end\n'
    page = '<Page><Button click_sound="{}"/></Page>\n'
    template = "<Entity><SoundEmitter><Sound>{}</Sound></SoundEmitter></Entity>\n"
    write(game / "gui/lib/noise.lua", lua.format("tap", "steps/tap", "theme"))
    write(game / "gui/pages/noise.xml", page.format("tap"))
    write(game / "simulation/templates/noise.xml", template.format("tap"))
    assert check(programs, game) == []
    script(
        'editor.move_file("audio/steps/tap.ogg", "audio/doors/knock.ogg")'
        'editor.move_file("audio/music/theme.ogg", "audio/music/tune.ogg")'
    )
    assert (game / "gui/lib/noise.lua").read_text() == lua.format("doors/knock", "doors/knock", "tune")
    assert (game / "gui/pages/noise.xml").read_text() == page.format("doors/knock")
    assert (game / "simulation/templates/noise.xml").read_text() == template.format("doors/knock")

    (game / "audio/doors/knock.ogg").unlink()
    errors = programs.kiln("check", game, status=1).stderr
    for path in ["gui/lib/noise.lua", "gui/pages/noise.xml", "simulation/templates/noise.xml"]:
        assert f"{path}:1: there is no sound group or .ogg file “doors/knock”" in errors


def test_a_sound_may_leave_its_groups_folder(programs, game, script):
    replace(game / "audio/chime.xml", "<Path>audio/", "<Path>audio/bells/")
    (game / "audio/bells").mkdir()
    shutil.move(game / "audio/chime.ogg", game / "audio/bells")
    script('editor.move_file("audio/bells", "audio/ringing")')
    assert "<Path>audio/ringing/</Path>" in (game / "audio/chime.xml").read_text() and check(programs, game) == []


@pytest.mark.parametrize(
    "old, new, reason",
    [
        ("art/actors/oak.xml", "art/actors/pine.xml", "already a file"),
        ("art/actors/oak.xml", "art/oak.xml", "Actors are not looked for at"),
        ("art/actors/oak.xml", "art/actors/oak.txt", "must still end in .xml"),
        ("art/actors/oak.xml", "../oak.xml", "cannot be a file's name"),
        ("art/textures/skins/oak.png", "art/oak.png", "art/actors/oak.xml:8: uses “oak.png”, and can only name files in"),
        ("art/terrains/sand.xml", "art/terrains/dry/grass.xml", "already a ground type"),
        ("art/materials/glass.xml", "art/materials/pane.xml", "belongs to Base"),
        ("art/nothing", "art/something", "no such file or folder"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(game, script, old, new, reason):
    before = read_tree(game)
    assert reason in script(f'editor.move_file("{old}", "{new}")', status=1).stderr
    assert read_tree(game) == before


def test_inherited_files_are_duplicated_and_reverted(programs, game, script):
    glass = (game / "mods/base/art/materials/glass.xml").read_bytes()
    write(game / "art/materials/glass.xml", "<material/>")
    script(
        'editor.revert_file("art/materials/glass.xml")'
        'editor.duplicate_file("art/materials/glass.xml", "art/materials/ice.xml")'
    )
    assert not list(game.glob("art/materials/glass*")) and (game / "art/materials/ice.xml").read_bytes() == glass

    script('editor.duplicate_file("maps/valley.xml", "maps/vale.xml") editor.delete_file("maps/valley.xml")')
    assert not list(game.glob("maps/valley*")) and programs.show(game, "maps/vale.xml")["max_height"] > 5


def test_a_move_made_outside_is_reported_with_file_line_and_fix(programs, game, script):
    (game / "art/meshes/trees").mkdir()
    shutil.move(game / "art/meshes/oak.kmesh", game / "art/meshes/trees")
    (problem,) = check(programs, game)
    assert (problem["file"], problem["line"], problem["fix"]) == ("art/actors/oak.xml", 6, "Use “trees/oak.kmesh”")
    script('editor.fix_problem("art/actors/oak.xml", 6)')
    assert check(programs, game) == []


def entity(content, attributes='uid="7"'):
    return f"<Entity {attributes}><Template>logic/trigger</Template>{content}</Entity>\n</Entities>"


def connection(attributes):
    return entity(
        f'<Components><Connections><Bell on="Entered" {attributes}/></Connections></Components>', 'uid="7" name="Belfry"'
    )


ARCHER = "simulation/templates/characters/archer.xml"


@pytest.mark.parametrize(
    "path, old, new, fix",
    [
        ("art/actors/oak.xml", "oak.png", "Oak.PNG", "Use “oak.png”"),
        (ARCHER, "props/arrow", "props/arow", "Use “props/arrow”"),
        (ARCHER, "template_soldier", "Template_Soldier", "Use “template_soldier”"),
        (ARCHER, "<Damage>10", "<Damage>-3", "Set to 0"),
        (ARCHER, "<Interval>1.5", "<Interval>1,5", "Set to 1.5"),
        (ARCHER, "<Damage>10", "<Damage>lots", "Remove the Value"),
        (ARCHER, "<Range>18</Range>", "<Rnage>18</Rnage>", "Rename to Range"),
        (ARCHER, "<Health>", "<Armuor/><Health>", "Rename to Armour"),
        ("maps/random/village_isle.lua", '"props/well"', '"props/Well"', "Use “props/well”"),
        ("editor/scatter/forest.xml", "nature/pine", "trees/pine", "Use “nature/pine”"),
        ("mod.json", "maps/island", "maps/Island", "Use “maps/island.xml”"),
        (ISLAND, 'type="sand"', 'type="Sand"', "Use “sand”"),
        (ISLAND, "</Entities>", connection('target="99" call="Kill"'), "Remove the Connection"),
        (ISLAND, "</Entities>", connection('target="Befry" call="Disable"'), "Connect to Belfry"),
        (ISLAND, "</Entities>", entity("", 'uid="7" parent="7"'), "Detach from the Parent"),
        (ISLAND, "</Entities>", entity("", 'uid="0"'), "Give It a New Uid"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_problem_offers_its_fix(programs, game, script, path, old, new, fix):
    line = replace(game / path, old, new)
    (problem,) = check(programs, game)
    assert (problem["file"], problem["line"], problem.get("fix")) == (path, line, fix)
    assert script(f'print(editor.fix_problem("{path}", {line}))').stdout.strip() == fix
    assert check(programs, game) == []


@pytest.mark.parametrize(
    "path, old, new",
    [("audio/chime.xml", "<Gain>0.3", "<Gain>abc"), ("art/particles/smoke.xml", 'value="5"', 'value="many"')],
)
def test_a_bad_number_in_art_can_be_removed(programs, game, script, path, old, new):
    line = replace(game / path, old, new)
    (problem,) = check(programs, game)
    assert (problem["line"], problem["fix"]) == (line, "Remove the Value")
    script(f'editor.fix_problem("{path}", {line}, [[{problem["message"]}]])')
    assert check(programs, game) == []


def test_a_prop_on_a_point_that_no_mesh_has_is_a_warning(programs, game):
    props = '<props><prop attachpoint="root" actor="well.xml"/><prop attachpoint="nest" actor="well.xml"/></props>'
    line = replace(game / "art/actors/oak.xml", "</variant>", props + "</variant>")
    (problem,) = check(programs, game)
    assert (problem["line"], problem["severity"]) == (line, "warning") and "“nest”" in problem["message"]


def test_cycles_are_problems(programs, game):
    write(game / "simulation/templates/hen.xml", '<Entity parent="egg"/>')
    write(game / "simulation/templates/egg.xml", '<Entity parent="hen"/>')
    write(game / "art/variants/loop.xml", '<variant file="loop.xml"/>')
    write(game / "art/actors/loop.xml", '<actor><group><variant file="loop.xml"/></group></actor>')
    replace(game / "art/actors/oak.xml", "</variant>", '<props><prop attachpoint="root" actor="oak.xml"/></props></variant>')
    found = {problem["file"] for problem in check(programs, game) if "itself" in problem["message"]}
    assert found == {
        "simulation/templates/hen.xml",
        "simulation/templates/egg.xml",
        "art/variants/loop.xml",
        "art/actors/oak.xml",
    }


def test_unknown_templates_and_components_survive_an_edit(programs, game, script):
    strangers = """<Entity uid="5"><Template>gone/statue</Template><Position x="64" z="58"/></Entity>
    <Entity uid='6'  mood = "odd"><!-- Why not. --><Template>nature/oak</Template>
      <Components><Haunted by="ghost"><Since>1,200</Since></Haunted></Components></Entity>
    """
    replace(game / ISLAND, "<Entities>", "<Entities>" + strangers)
    before = (game / ISLAND).read_text().split("\n")
    script('editor.set(editor.entities("characters/hero")[1], "X", 61)')
    after = (game / ISLAND).read_text().split("\n")
    (changed,) = (new for old, new in zip(before, after, strict=True) if old != new)
    assert 'x="61"' in changed
    view = ("--size", "160x120", "--quality", "low", "--camera", "64,8,52,0,35")
    assert placeholder_share(programs.render(game, ISLAND, *view)) > 0.005
    assert [problem["line"] for problem in check(programs, game)] == [
        before.index(line) + 1 for line in before if "statue" in line or "Haunted" in line
    ]


def test_a_ground_type_is_renamed_inside_a_pmp(programs, mod_of_0ad, script):
    terrain = '<terrain><textures><texture name="baseTex" file="types/grass/grass1_spring.png"/></textures></terrain>'
    write(mod_of_0ad / "art/terrains/lawn.xml", terrain)
    script(
        'editor.new_map("field", { width = 64, depth = 64 }) editor.add_layer("lawn")'
        'editor.tool("paint", { ground = "lawn" }) editor.stroke({ { 60, 60 } })',
        mod_of_0ad,
    )
    script('editor.move_file("art/terrains/lawn.xml", "art/terrains/turf.xml")', mod_of_0ad)
    (pmp,) = mod_of_0ad.rglob("*.pmp")
    assert b"turf" in pmp.read_bytes() and b"lawn" not in pmp.read_bytes()


def test_a_misspelt_element_of_an_actor_is_listed(programs, game):
    line = replace(game / "art/actors/pine.xml", "<mesh>pine.kmesh</mesh>", "<mseh>pine.kmesh</mseh>")
    assert f"art/actors/pine.xml:{line}: warning: <mseh> means nothing in <variant>" in programs.kiln("check", game).stderr

"""Making mods, listing and reverting their changes, exporting them, and the order in which a game loads them."""

import io
import itertools
import json
import os
import shutil
import zipfile

import pytest
from PIL import Image

from modding import announcer, make_mod, patch
from support import ISLAND, ROOT, ZERO_AD, read_entities, read_tree, replace, write

KNIGHT = "simulation/templates/characters/knight.xml"
GLASS = "art/materials/glass.xml"


@pytest.fixture
def mod(programs, game):
    programs.kiln("new", game.parent / "mine", "--mod-of", game)
    return game.parent / "mine"


@pytest.fixture
def edit(programs, tmp_path):
    def run(project, code, **options):
        write(tmp_path / "edit.lua", code)
        return programs.kiln("script", project, tmp_path / "edit.lua", **options)

    return run


@pytest.fixture
def exported(programs, game, tmp_path):
    """The program of an exported game."""
    programs.kiln("export", game, "--target", "linux", "-o", tmp_path / "shipped")
    return next((tmp_path / "shipped").glob("*.kiln")).with_suffix("")


def report(programs, project, *options):
    return json.loads(programs.kiln("changes", project, "--json", *options).stdout)


def list_changes(programs, project):
    return {change["file"]: change["change"] for change in report(programs, project)["changes"]}


def list_conflicts(programs, project, *options):
    return [(each["file"], each["value"], each["mods"]) for each in report(programs, project, *options)["conflicts"]]


def list_files(project):
    return sorted(path for path in read_tree(project) if not path.startswith("."))


def play(programs, program, ticks=1):
    return programs.run(program, "--headless", "--ticks", ticks)


@pytest.mark.parametrize("template", ["blank", pytest.param("strategy", marks=pytest.mark.full)])
@pytest.mark.parametrize("starter", ["unit", "map", "balance", "translation"])
def test_each_starter_makes_a_mod_that_checks_and_plays(programs, tmp_path, template, starter):
    first_file = programs.kiln("new", tmp_path / "fresh", "--mod-of", template, "--starter", starter).stdout.strip()
    assert first_file in list_changes(programs, tmp_path / "fresh")
    programs.kiln("export", tmp_path / "fresh", "--target", "mod", "-o", tmp_path / "fresh.kiln")
    game = ROOT / "templates" / template
    modded, plain = programs.play(game, 5, "--mod", tmp_path / "fresh.kiln"), programs.play(game, 5)
    if starter == "translation":
        assert first_file == "l10n/fr.fresh.po" and 'msgid "New Game"' in (tmp_path / "fresh" / first_file).read_text()
    elif starter == "map" or template == "blank":
        assert modded["hash"] != plain["hash"]


def test_a_strategy_game_trains_the_new_unit_and_lists_the_new_map(programs, tmp_path):
    programs.kiln("new", tmp_path / "elite", "--mod-of", "strategy", "--starter", "unit")
    barracks = programs.show(tmp_path / "elite", "simulation/templates/structures/barracks.xml")["values"]
    assert barracks["Trainer/Trains"] == "units/spearman units/archer units/elite_champion"

    path = programs.kiln("new", tmp_path / "land", "--mod-of", "strategy", "--starter", "map").stdout.strip()
    assert path == "maps/matches/land.xml"
    halls = [each for each in read_entities(tmp_path / "land" / path).values() if "town_hall" in each.findtext("Template")]
    assert len({hall.findtext("Player") for hall in halls}) >= 2


@pytest.mark.full
@pytest.mark.skipif(not ZERO_AD.exists(), reason="0ad-data is not installed")
def test_the_starters_find_0ad_by_themselves(programs, tmp_path):
    def start(starter, *options):
        return programs.kiln("new", tmp_path / starter, "--mod-of", "0ad", "--starter", starter, *options).stdout.strip()

    assert programs.show(tmp_path / "unit", start("unit"))["values"]["Health/Max"] == "150"
    centre = programs.show(tmp_path / "unit", "simulation/templates/structures/athen/civil_centre.xml")["values"]
    assert centre["Trainer/Entities"].endswith("units/athen/unit_champion")
    assert programs.show(tmp_path / "balance", start("balance"))["values"]["Health/Max"] == "125"
    templates = [each.findtext("Template") for each in read_entities(tmp_path / "map" / start("map")).values()]
    assert {"structures/athen/civil_centre", "structures/spart/civil_centre"} <= set(templates)
    assert (
        'msgid "Athenian Hoplite"' in (tmp_path / "translation" / start("translation", "--language", "Danish")).read_text()
    )


def test_a_mod_is_made_of_an_exported_game_by_its_folder_program_or_archive(programs, exported, tmp_path):
    for number, given in enumerate([exported.parent, exported, exported.with_suffix(".kiln")]):
        programs.kiln("new", tmp_path / f"mod{number}", "--mod-of", given)
        manifest = json.loads((tmp_path / f"mod{number}/mod.json").read_text())
        assert manifest["kiln"]["locations"] == {"game": str(exported.with_suffix(".kiln"))}


def test_a_mod_that_cannot_be_made_leaves_nothing(programs, game, tmp_path):
    make_mod(tmp_path / "bare")
    with zipfile.ZipFile(tmp_path / "shipped.zip", "w") as archive:
        archive.writestr("shipped/game.kiln", "")
    for arguments, reason in [
        ([tmp_path / "nowhere"], "no such file or folder"),
        ([tmp_path / "shipped.zip"], "unpack it"),
        ([tmp_path / "bare", "--starter", "unit"], "no unit to start from"),
        ([game, "--starter", "translation", "--language", "Elvish"], "“Elvish” is no language"),
    ]:
        assert reason in programs.kiln("new", tmp_path / "new", "--mod-of", *arguments, status=1).stderr
        assert not (tmp_path / "new").exists()
    programs.kiln("new", tmp_path / "new", "--mod-of", game, "--starter", "dragon", status=2)


def test_a_mod_of_a_template_opens_after_kiln_has_moved(programs, tmp_path):
    programs.kiln("new", tmp_path / "mine", "--mod-of", "blank")
    replace(tmp_path / "mine/mod.json", "templates/blank", "gone/blank")
    assert programs.show(tmp_path / "mine", KNIGHT)["values"]["Health/Max"] == "200"


CHANGE_EVERYTHING = f"""
editor.change_templates("characters/knight", "Health/Max", "250")
editor.duplicate_file("{GLASS}", "art/materials/ice.xml")
editor.delete_inherited_file("simulation/templates/props/key.xml")
editor.delete_inherited_file("maps/glade.xml")
editor.open("{ISLAND}")
editor.add_entity("nature/oak", 60, 60)
editor.tool("sculpt", {{ mode = "raise" }})
editor.stroke({{ {{ 60, 60 }} }}, {{ hold = 0.5 }})
"""


@pytest.fixture
def changed(mod, game, edit):
    edit(mod, CHANGE_EVERYTHING)
    write(mod / "gui/game.lua", (game / "gui/game.lua").read_text().replace("hero walks", "hero runs"))
    return mod


def test_changes_are_listed_with_how_they_differ(programs, changed):
    changes = {change["file"]: change for change in report(programs, changed, "--diff")["changes"]}
    assert {path: change["change"] for path, change in changes.items()} == {
        "art/materials/ice.xml": "added",
        "gui/game.lua": "overridden",
        "maps/glade.xml": "deleted",
        ISLAND: "overridden",
        KNIGHT: "patched",
        "simulation/templates/props/key.xml": "deleted",
    }
    assert changes[KNIGHT]["values"] == {"Health/Max": {"before": "200", "after": "250"}}
    assert changes[ISLAND]["notes"][0] == "Entities added: 1, changed: 0, removed: 0."
    assert "another height" in changes[ISLAND]["notes"][1]
    assert [line[0] for line in changes["gui/game.lua"]["diff"].splitlines() if "hero" in line] == ["-", "+"]
    assert "Health/Max: 200 → 250" in programs.kiln("changes", changed).stdout


def test_reverting_every_change_leaves_an_empty_mod(programs, changed, edit):
    before = read_tree(changed)
    reverts = "".join(f'editor.revert_change("{path}")' for path in list_changes(programs, changed))
    edit(changed, f'editor.open("{ISLAND}")' + reverts + "editor.save()" + "editor.undo()" * 6)
    assert read_tree(changed).items() >= {(path, data) for path, data in before.items() if ".terrain/" not in path}
    assert len(list_changes(programs, changed)) == 6

    edit(changed, reverts)
    assert list_files(changed) == ["mod.json"]
    assert "has no changes" in edit(changed, f'editor.revert_change("{KNIGHT}")', status=1).stderr


def test_an_exported_mod_holds_only_the_difference_and_always_the_same_bytes(programs, game, changed, tmp_path):
    write(changed / GLASS, (game / "mods/base" / GLASS).read_text())
    write(changed / "sources/notes.txt", "Not for players")
    write(changed / "simulation/patches/mine/characters/sheep.xml", "<Entity/>")
    export = ["--target", "mod", "--force", "-o"]
    programs.kiln("export", changed, *export, tmp_path / "first.kiln")
    elsewhere = shutil.copytree(changed, tmp_path / "else where/mine", copy_function=shutil.copyfile)
    programs.kiln("export", elsewhere, *export, tmp_path / "second.kiln", env={"TZ": "Asia/Tokyo"})
    assert (tmp_path / "first.kiln").read_bytes() == (tmp_path / "second.kiln").read_bytes()

    with zipfile.ZipFile(tmp_path / "first.kiln") as archive:
        assert str(tmp_path) not in archive.read("mod.json").decode()
        assert [name for name in archive.namelist() if "glade" not in name] == [
            "art/materials/ice.xml",
            "gui/game.lua",
            "maps/island.terrain/height_0_0.png",
            ISLAND,
            "mod.json",
            "simulation/patches/mine/characters/knight.xml",
            "simulation/templates/props/key.xml.DELETED",
        ]
    assert list_changes(programs, tmp_path / "first.kiln") == list_changes(programs, changed)
    refusal = programs.kiln("export", game, *export, tmp_path / "game.kiln", status=1).stderr
    assert "is a game of its own" in refusal


def test_a_mod_answers_for_what_it_breaks_and_not_for_the_games_own_flaws(programs, game, mod, tmp_path):
    replace(game / "maps/outpost.xml", "<Template>", "<Template>no/")
    export = ["export", mod, "--target", "mod", "-o", tmp_path / "mine.kiln"]
    assert programs.kiln(*export).stderr == ""
    write(mod / "simulation/templates/nature/oak.xml.DELETED", "")
    complaints = programs.kiln(*export, status=1).stderr
    assert f"{ISLAND}:" in complaints and "nature/oak" in complaints and "no/" not in complaints


def test_the_patches_that_a_renamed_mod_leaves_behind_are_errors(programs, mod, edit):
    edit(mod, 'editor.change_templates("characters/knight", "Health/Max", "250")')
    replace(mod / "mod.json", '"mine"', '"ours"')
    complaint = programs.kiln("check", mod, status=1).stderr
    assert "patches/mine/characters/knight.xml:1: " in complaint and "move it to simulation/patches/ours/" in complaint


def test_a_terrain_page_that_is_only_encoded_anew_is_no_change(programs, game, mod):
    for page in (game / "maps/island.terrain").glob("*.png"):
        (mod / "maps/island.terrain").mkdir(parents=True, exist_ok=True)
        Image.open(page).save(mod / page.relative_to(game), compress_level=0)
    assert list_changes(programs, mod) == {}


PRINT_KNIGHT = """
local A = kiln.component { name = "Announcer" }
function A:init()
  local knight = kiln.template_values("characters/knight")
  print(knight.Health.Max .. " " .. knight.Attack.Damage)
end
"""


def test_two_patches_of_one_template_combine(programs, game, edit, tmp_path):
    for path, text in (announcer("") | {"simulation/components/Announcer.lua": PRINT_KNIGHT}).items():
        write(game / path, text)
    programs.kiln("export", game, "--target", "linux", "-o", tmp_path / "shipped")
    program = next((tmp_path / "shipped").glob("*.kiln")).with_suffix("")
    for name, value, text in [("tough", "Health/Max", "333"), ("sharp", "Attack/Damage", "44")]:
        programs.kiln("new", tmp_path / name, "--mod-of", program)
        edit(tmp_path / name, f'editor.change_templates("characters/knight", "{value}", "{text}")')
        assert list_files(tmp_path / name) == ["mod.json", f"simulation/patches/{name}/characters/knight.xml"]
        programs.kiln("export", tmp_path / name, "--target", "mod", "-o", tmp_path / f"shipped/mods/{name}.kiln")

    def read_values(result):
        return [float(word) for word in result.stdout.splitlines()[0].split()]

    assert read_values(play(programs, program)) == [333, 44]
    assert read_values(programs.run(program, "--no-mods", "--headless", "--ticks", 1)) == [200, 20]
    both = ["--mod", tmp_path / "tough", "--mod", tmp_path / "sharp"]
    assert read_values(programs.player(game, *both, "--headless", "--ticks", 1)) == [333, 44]
    assert report(programs, tmp_path / "tough")["order"] == ["base", "game", "sharp", "tough"]
    assert list_conflicts(programs, tmp_path / "tough") == []


SET, SCALE = "<Health><Max>{}</Max></Health>", '<Health><Max op="mul">{}</Max></Health>'


@pytest.mark.parametrize(
    "earlier, later, value",
    [
        (SET.format(1), SET.format(2), "Health/Max"),
        (SET.format(1), SET.format(1), None),
        (SET.format(1), SCALE.format(2), None),
        (SCALE.format(2), SET.format(1), "Health/Max"),
        (SET.format(1), '<Health disable=""/>', "Health/Max"),
        (
            '<Footprint><Circle radius="1"/></Footprint>',
            '<Footprint><Circle radius="2"/></Footprint>',
            "Footprint/Circle/@radius",
        ),
    ],
)
def test_patches_conflict_only_where_one_undoes_the_other(programs, tmp_path, earlier, later, value):
    make_mod(tmp_path / "game", files={KNIGHT: "<Entity/>"}, kiln={"start_map": ISLAND})
    make_mod(tmp_path / "first", "game", files=patch("first", "characters/knight", earlier))
    make_mod(tmp_path / "second", "game", files=patch("second", "characters/knight", later))
    assert list_conflicts(programs, tmp_path / "first") == ([(KNIGHT, value, ["first", "second"])] if value else [])


def test_a_file_conflicts_with_what_it_hides_unless_its_mod_was_made_for_that(programs, tmp_path):
    make_mod(tmp_path / "game", files={KNIGHT: "<Entity/>", GLASS: "plain"}, kiln={"start_map": ISLAND})
    mine = make_mod(tmp_path / "mine", "game", files={GLASS: "red"} | patch("mine", "characters/knight", SET.format(1)))
    make_mod(tmp_path / "same", "game", files={GLASS: "red"})
    make_mod(tmp_path / "sequel", "game", "mine", files={KNIGHT: "<Entity><Health/></Entity>"})
    assert list_conflicts(programs, mine) == []

    far = make_mod(tmp_path / "far/wiper", "game", files={"art/materials.DELETED": ""})
    # A mod that another needs is loaded just before that one.
    assert list_conflicts(programs, mine, "--with", far) == [(GLASS, None, ["same", "mine", "wiper"])]
    make_mod(tmp_path / "sequel", "game", files={KNIGHT: "<Entity><Health/></Entity>"})
    assert list_conflicts(programs, mine) == [(KNIGHT, None, ["mine", "sequel"])]


RIVALS = {"amber": 11, "beryl": 22, "coral": 33}

PRINT_WINNERS = """
local A = kiln.component { name = "Announcer" }
function A:init()
  print("%s", math.floor(kiln.template_values("characters/knight").Health.Max))
end
"""


def list_overrides(game, name):
    """One file of each type, each marked as that mod's."""
    number, picture = RIVALS[name], io.BytesIO()
    Image.new("RGB", (4, 4), (number, 0, 0)).save(picture, "PNG")
    texture = next(game.glob("art/textures/skins/*.png")).relative_to(game)
    sound = sorted(game.glob("audio/**/*.ogg"))
    mesh = sorted(game.glob("art/meshes/*.kmesh"))
    island = (game / ISLAND).read_text().replace("<Entities>", f"<!-- {name} --><Entities>")
    return announcer(name) | {
        "simulation/components/Announcer.lua": PRINT_WINNERS % name,
        KNIGHT: (game / KNIGHT).read_text().replace("<Max>200", f"<Max>{number}"),
        ISLAND: island,
        "art/actors/hero.xml": (game / "art/actors/hero.xml").read_text() + f"<!-- {name} -->",
        str(texture): picture.getvalue(),
        str(sound[0].relative_to(game)): sound[number // 11].read_bytes(),
        str(mesh[0].relative_to(game)): mesh[number // 11].read_bytes(),
        "l10n/de.po": f'msgid "Quit"\nmsgstr "{name}"\n',
    }


def test_mods_in_a_folder_load_by_name_however_their_files_are_listed(programs, game, exported, tmp_path):
    contested = set(list_overrides(game, "amber")) - {"simulation/system/announcer.xml"}
    for order in [("amber", "beryl", "coral"), ("coral", "amber", "beryl"), ("beryl", "coral", "amber")]:
        for stale in (exported.parent / "mods").glob("[0-9]"):
            shutil.rmtree(stale)
        for number, name in enumerate(order):
            folder = make_mod(exported.parent / f"mods/{number}", "game", name=name, files=list_overrides(game, name))
            os.utime(folder, (number, number))
        assert play(programs, exported).stdout.split()[:2] == ["coral", "33"]
        conflicts = report(programs, exported.parent / f"mods/{order.index('amber')}")["conflicts"]
        assert {each["file"]: each["winner"] for each in conflicts} == dict.fromkeys(contested, "coral")


@pytest.mark.parametrize(
    "order", [pytest.param(each, marks=[pytest.mark.full] * (each[1] != "amber")) for each in itertools.permutations(RIVALS)]
)
def test_the_last_dependency_wins_in_the_editor_and_in_the_export(programs, game, tmp_path, order):
    for name in order:
        make_mod(tmp_path / name, "game", files=list_overrides(game, name))
    bundle, winner = make_mod(tmp_path / "bundle", "game", *order), order[-1]
    overrides = list_overrides(game, winner)
    del overrides["simulation/system/announcer.xml"]

    assert programs.show(bundle, KNIGHT)["values"]["Health/Max"] == str(RIVALS[winner])
    named = {each["file"]: each["winner"] for each in report(programs, bundle)["conflicts"]}
    assert named == dict.fromkeys(overrides, winner)

    programs.kiln("export", bundle, "--target", "linux", "--force", "-o", tmp_path / "shipped")
    archive = next((tmp_path / "shipped").glob("*.kiln"))
    played = play(programs, archive.with_suffix("")).stdout
    assert played.split()[:2] == [winner, str(RIVALS[winner])]
    assert played == programs.player(bundle, "--headless", "--ticks", 1).stdout
    assert {each["file"]: each["winner"] for each in report(programs, archive)["conflicts"]} == named

    programs.kiln("export", game, "--target", "linux", "-o", tmp_path / "plain")
    for name in ("bundle", *order):
        programs.kiln("export", tmp_path / name, "--target", "mod", "--force", "-o", tmp_path / f"plain/mods/{name}.kiln")
    assert play(programs, next((tmp_path / "plain").glob("*.kiln")).with_suffix("")).stdout == played


def test_missing_wrong_and_circular_dependencies_are_named(programs, exported):
    mods = exported.parent / "mods"
    reasons = {
        make_mod(mods / "lonely", "game", "absent"): "needs the mod “absent”",
        make_mod(mods / "eager", "game>=2"): "needs “game>=2” but found version 0.1.0",
        make_mod(mods / "hen", "egg"): "hen → egg → hen",
        make_mod(mods / "egg", "hen"): "egg → hen → egg",
    }
    for folder, reason in reasons.items():
        assert reason in programs.kiln("check", folder, status=1).stderr

    make_mod(mods / "sound", "game", files=announcer("loaded"))
    write(mods / "torn.kiln", "not a zip")
    result = play(programs, exported)
    assert result.stdout.startswith("loaded\n") and result.stderr.count("not loaded") == 5
    assert all(reason in result.stderr for reason in ("“absent”", "“game>=2”", "egg → hen", "not a zip"))


def test_a_save_names_the_mods_that_it_lacks(programs, game, tmp_path):
    mod = make_mod(tmp_path / "paint", "game")
    programs.play(game, 1, "--mod", mod, "--save", tmp_path / "a.ksave")
    load = [game, "--headless", "--ticks", 1, "--load", tmp_path / "a.ksave"]
    assert programs.player(*load, "--mod", mod).stderr == ""
    assert "made with the mod paint 1.0, which is not loaded" in programs.player(*load).stderr
    make_mod(mod, "game", version="2.0")
    assert "but version 2.0 is loaded" in programs.player(*load, "--mod", mod).stderr

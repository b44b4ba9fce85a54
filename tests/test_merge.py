"""kiln merge, by itself and as git's driver."""

import os
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from support import ISLAND, ROOT, read_entities, read_tree, write
from teams import HERO, WELL, Repository, hill


@pytest.fixture
def repository(programs, game):
    return Repository(programs, game)


def heights(programs, game, *places, path=ISLAND):
    return programs.show(game, path, *(f"--at={x},{z}" for x, z in places))["heights"]


def test_two_branches_place_objects_and_sculpt_different_hills(programs, game, repository):
    places = (30, 30), (95, 95)
    before = heights(programs, game, *places)
    paint = 'editor.tool("paint", {{ ground = "{}", flow = 1 }}) editor.stroke({{ {{ {}, {} }} }}, {{ hold = 1 }})\n'.format
    shared = f"editor.set({HERO}, '{{}}', {{}}) editor.set({HERO}, '{{}}', {{}}, true)\n".format
    ours = hill(30, 30) + paint("rock", 30, 30) + paint("snow", 40, 60) + shared("X", 61, "UnitMotion/WalkSpeed", 7)
    theirs = hill(95, 95) + paint("rock", 95, 95) + paint("snow", 70, 60) + shared("Z", 51, "Position/Altitude", 1)
    result = repository.merge(
        ours + 'editor.add_entity("nature/oak", 30, 30, { name = "Ours" })',
        theirs
        + f'editor.add_entity("nature/pine", 95, 95, {{ name = "Theirs" }}) editor.select {{ {WELL} }} editor.delete()',
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert repository.git("status", "--porcelain").stdout == ""
    programs.kiln("check", game)
    assert all(after > height + 1 for height, after in zip(before, heights(programs, game, *places)))
    entities = read_entities(game / ISLAND)
    assert {"Ours", "Theirs"} <= {entity.get("name") for entity in entities.values()} and WELL not in entities
    assert [float(entities[HERO].find("Position").get(axis)) for axis in "xz"] == [61, 51]
    values = programs.show(game, "simulation/templates/characters/hero.xml")["values"]
    assert (values["UnitMotion/WalkSpeed"], values["Position/Altitude"]) == ("7", "1")
    grounds = "print(editor.ground_at(30, 30), editor.ground_at(95, 95), editor.ground_at(40, 60), editor.ground_at(70, 60))"
    assert repository.script(grounds).stdout.split() == ["rock", "rock", "snow", "snow"]


@pytest.mark.parametrize("side, x, is_higher", [("mine", 10, True), ("theirs", 20, False)])
def test_a_true_conflict_keeps_both_sides_until_it_is_settled(programs, game, repository, side, x, is_higher):
    before = heights(programs, game, (60, 60), (95, 95))
    result = repository.merge(
        hill(60, 60) + f"editor.set({HERO}, 'X', 10) editor.set({WELL}, 'Name', 'Spring')",
        hill(60, 60, "lower") + hill(95, 95) + f"editor.set({HERO}, 'X', 20) editor.select {{ {WELL} }} editor.delete()",
    )
    assert result.returncode == 1 and f"{ISLAND}:" in result.stderr and "height_0_0.png" in result.stderr
    assert programs.kiln("check", game, status=1).stderr.count("merge") == 3
    assert programs.play(game, 1)["tick"] == 1

    conflicted = read_tree(game / "maps")
    repository.script(f"assert(editor.settle('{side}') == 3) editor.save() editor.undo()")
    assert programs.kiln("check", game, status=1).stderr.count("merge") == 3
    assert read_tree(game / "maps")["island.xml"] == conflicted["island.xml"]

    repository.script(f"editor.settle('{side}')")
    programs.kiln("check", game)
    entities = read_entities(game / ISLAND)
    assert float(entities[HERO].find("Position").get("x")) == x and (WELL in entities) == (side == "mine")
    disputed, undisputed = heights(programs, game, (60, 60), (95, 95))
    assert (disputed > before[0]) == is_higher and abs(disputed - before[0]) > 1 and undisputed > before[1] + 1
    assert not any(b"conflict." in data or b"KILNBOTH" in data for data in read_tree(game / "maps").values())


def test_in_a_rebase_my_side_is_still_my_own(game, repository):
    repository.merge(f"editor.set({HERO}, 'X', 10)", f"editor.set({HERO}, 'X', 20)")
    repository.git("merge", "--abort")
    assert "mine: x = 10; theirs: x = 20" in repository.git("rebase", "theirs", status=1).stderr


@pytest.mark.parametrize("order", [1, -1])
def test_what_is_placed_follows_the_other_branchs_resize(programs, game, repository, order):
    placing = f"editor.add_entity('props/barrel', 66, 61.5, {{ name = 'New' }}) editor.set({HERO}, 'Z', 50)"
    assert repository.merge(*["editor.resize_map(192, 192)", placing][::order]).returncode == 0
    places = f"print(editor.entity({WELL}).x, editor.entity('New').x, editor.entity({HERO}).x, editor.entity({HERO}).z)"
    assert list(map(float, repository.script(places).stdout.split())) == [97, 98, 95, 82]


@pytest.mark.parametrize("order", [1, -1])
def test_a_hill_keeps_its_height_when_the_other_branch_changes_the_range(programs, game, repository, order):
    expected = repository.script(hill(60, 60) + "print(editor.height(60, 60)) editor.undo()").stdout
    assert (
        repository.merge(*["editor.resize_map { max_height = 200 }" + hill(95, 95), hill(60, 60)][::order]).returncode == 0
    )
    assert heights(programs, game, (60, 60)) == [pytest.approx(float(expected), abs=0.01)]


def test_ground_that_cannot_follow_a_resize_is_never_dropped_in_silence(programs, game, repository):
    snow = 'editor.tool("paint", { ground = "snow" }) editor.stroke { { 60, 60 } }'
    result = repository.merge(hill(60, 60) + snow, "editor.resize_map(192, 192)")
    assert result.returncode == 1 and "paint it again" in result.stderr
    assert "mine: of another size, and cannot be kept; theirs: resized" in programs.kiln("check", game, status=1).stderr
    assert "abort the merge" in repository.script("editor.settle('mine')", status=1).stderr
    repository.script("editor.settle('theirs')")


def test_a_new_top_layer_stays_on_top(game, repository):
    assert repository.merge("editor.move_layer('sand', 2)", "editor.add_layer('snow')").returncode == 0
    layers = [layer.get("type") for layer in ElementTree.parse(game / ISLAND).find("Terrain")]
    assert layers == ["grass", "sand", "meadow", "dirt", "cobbles", "rock", "snow"]


def test_players_merge_by_key_and_a_conflict_names_the_player(game, repository):
    ours, theirs = "editor.set_player(3, 'Cy') editor.set_player(1, 'Ann')", "editor.set_player(1, 'Bo', { team = 2 })"
    assert '(mine: PlayerData 1 Name = "Ann"; theirs: PlayerData 1 Name = "Bo")' in repository.merge(ours, theirs).stderr
    repository.script("editor.settle('theirs')")
    assert all(name in (game / ISLAND).read_text() for name in ('"Cy"', '"Bo"'))


def test_paint_that_a_renamed_map_leaves_behind_is_reported(programs, game, repository):
    snow = 'editor.tool("paint", { ground = "snow" }) editor.stroke { { 60, 60 } }'
    repository.merge(f"editor.move_file('{ISLAND}', 'maps/isle.xml')", snow)
    shutil.copy(game / "maps/isle.terrain/rock_0_0.png", game / "maps/isle.terrain/gone_0_0.png")
    shutil.copytree(game / "maps/shrine.terrain", game / "maps/lost.terrain")
    report = programs.kiln("check", game, status=None).stderr
    assert "isle.terrain/gone_0_0.png: warning: belongs to no layer" in report
    assert "lost.terrain/height_0_0.png: warning: belongs to no layer" in report


def test_two_new_maps_of_one_name_are_not_mixed(merge):
    text = '<Scenario><Entities><Entity uid="{}"/></Entities></Scenario>'.format
    merged, report = merge("", text(1), text(2), status=1)
    assert merged == text(1) and "rename one" in report


def test_a_pmp_merges_by_vertex_and_its_counted_uids_are_parted(programs, game, tmp_path):
    for name in "tiled.xml", "tiled.pmp":
        shutil.copy(ROOT / "tests/formats/project-1/maps" / name, game / "maps")
    write(game / "maps/tiled.xml", '<Scenario version="7">\n  <Entities/>\n</Scenario>\n')
    edit = 'editor.open("maps/tiled.xml") {} editor.add_entity("nature/{}", 9, 9)'.format
    assert Repository(programs, game).merge(edit(hill(12, 12), "oak"), edit(hill(52, 52), "pine")).returncode == 0
    kinds = [entity.findtext("Template") for entity in read_entities(game / "maps/tiled.xml").values()]
    assert sorted(kinds) == ["nature/oak", "nature/pine"]
    first, second, between = heights(programs, game, (12, 12), (52, 52), (32, 32), path="maps/tiled.xml")
    assert min(first, second) > between + 1


def test_registering_adds_what_an_older_project_lacks_and_needs_a_clone(programs, game):
    assert "merge=kiln" in (game / ".gitattributes").read_text() and ".kiln/" in (game / ".gitignore").read_text()
    (game / ".gitattributes").unlink()
    write(game / ".gitignore", "notes.txt")
    outside = {"GIT_CEILING_DIRECTORIES": str(game.parent)}
    assert "git refused" in programs.kiln("merge", "--register", game, status=1, env=outside).stderr
    Repository(programs, game)
    assert "merge=kiln" in (game / ".gitattributes").read_text()
    assert (game / ".gitignore").read_text().startswith("notes.txt\n")


@pytest.fixture
def merge(programs, tmp_path):
    def run(*versions, status=0):
        files = [tmp_path / name for name in ("base", "ours", "theirs")]
        for file, version in zip(files, versions):
            file.write_bytes(version if isinstance(version, bytes) else version.encode())
        result = programs.kiln("merge", *files, status=status)
        return files[1].read_bytes().decode(errors="replace"), result.stderr.replace(str(tmp_path) + os.sep, "")

    return run


CLEAN = {
    "elements": ("<A>1</A><B>1</B>", "<A>2</A><B>1</B>", "<A>1</A><B>3</B>", "<A>2</A><B>3</B>"),
    "attributes": ('<A x="1" z="1"/>', '<A x="2" z="1"/>', '<A z="3" x="1"/>', '<A x="2" z="3"/>'),
    "additions": ("<A/>", "<A/><B/>", "<A/><C/>", "<A/><B/><C/>"),
    "the same change, spelt differently": ("<A>1</A><B/>", "<A>2</A><B/>", "<A>2.0</A>", "<A>2</A>"),
    "comments": ("<A/><B/>", "<!-- a --><A/><B/>", "<A/><!-- b --><B>1</B>", "<!-- a --><A/><!-- b --><B>1</B>"),
    "tokens": tuple(f'<A datatype="tokens">{words}</A>' for words in ("a b", "a b c", "b d", "b c d")),
}


@pytest.mark.parametrize("case", CLEAN)
def test_changes_to_different_things_combine(merge, case):
    *versions, expected = (f"<Entity>{body}</Entity>\n" for body in CLEAN[case])
    assert merge(*versions) == (expected, "")


def test_our_encoding_and_line_ends_stay(merge):
    text = "<Entity>\n  <A>{}</A>\n  <B>{}</B>\n</Entity>\n".format
    ours = "\ufeff" + text(2, 1).replace("\n", "\r\n")
    assert merge(text(1, 1), ours, text(1, "é").encode("utf-16"))[0] == ours.replace("<B>1", "<B>é")


def test_a_conflict_gives_status_1_with_its_line_and_both_values(merge):
    text = "<Entity>\n<Health>\n<Max>{}</Max>\n</Health>\n</Entity>".format
    merged, report = merge(text(1), text(2), text("3 &lt; 4"), status=1)
    assert '<Max conflict.text="3 &lt; 4">2</Max>' in merged and report.startswith("ours:3: ")


@pytest.mark.parametrize(
    "theirs, message",
    [("<Entity>\n<A></Entity>", "ours:2: on their branch"), ('<Entity kiln="2"/>', "newer Kiln"), (b"\0\1", "their branch")],
)
def test_what_cannot_be_merged_leaves_ours_alone(merge, theirs, message):
    merged, report = merge("<Entity/>", "<Entity><B/></Entity>", theirs, status=1)
    assert merged == "<Entity><B/></Entity>" and message in report


def test_other_text_merges_by_line(merge):
    assert merge("a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n")[0] == "A\nb\nC\n"
    assert "<<<<<<<" in merge("a\n", "b\n", "c\n", status=1)[0]


@pytest.mark.parametrize("depth", [np.uint8, np.uint16])
def test_pages_merge_by_texel(programs, tmp_path, depth):
    base = np.random.default_rng(1).integers(0, np.iinfo(depth).max, (33, 20)).astype(depth)
    ours, theirs, expected = base.copy(), base.copy(), base.copy()
    ours[::2, 3] = expected[::2, 3] = 7
    theirs[1::2, 3] = expected[1::2, 3] = 9
    files = [tmp_path / name for name in ("base", "ours", "theirs")]
    for file, samples in zip(files, (base, ours, theirs)):
        Image.fromarray(samples).save(file, "PNG")
    programs.kiln("merge", *files)
    assert (np.asarray(Image.open(files[1])) == expected).all()

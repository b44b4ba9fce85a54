"""The command line on Debian's 0ad-data. The C tests hold the known values of its binary files."""

import json
import zipfile

import numpy as np
import pytest
from PIL import Image

from support import ZERO_AD, changed_share, pixels, placeholder_share, read_tree, reference

EGYPT = "maps/skirmishes/egypt_3pv3p.xml"
PEER_CAMERA = ("--camera", "769.6,89.9,1549.0,0,35", "--quality", "low")


@pytest.mark.parametrize(
    "path, tiles, low, high, layers, entities, samples",
    [
        ("skirmishes/acropolis_bay_2p", 256, 0, 59.0326, 18, 4534, {"768,932": 31.0217, "208,676": 39.9674}),
        ("scenarios/arcadia", 192, 10.1413, 60.1413, 29, 4205, {"212,444": 38.6630, "492,44": 22.2609}),
        ("tutorials/introductory_tutorial", 192, 0, 89.0326, 43, 888, {"748,700": 5.0435, "640,516": 54.7065}),
    ],
)
def test_known_maps(programs, mod_of_0ad, path, tiles, low, high, layers, entities, samples):
    shown = programs.show(mod_of_0ad, f"maps/{path}.xml", *(f"--at={place}" for place in samples))
    assert (shown["tiles"], shown["tile_size"], shown["layers"], shown["entities"]) == ([tiles, tiles], 4, layers, entities)
    assert [shown["min_height"], shown["max_height"], *shown["heights"]] == pytest.approx(
        [low, high, *samples.values()], abs=6e-5
    )


@pytest.mark.parametrize(
    "name, path, value",
    [
        ("units/athen/cavalry_javelineer_b", "UnitMotion/WalkSpeed", "16.1999"),
        ("units/athen/champion_infantry", "Resistance/Entity/Damage/Hack", "8"),
        (
            "units/athen/infantry_spearman_e",
            "Identity/VisibleClasses",
            "Builder Citizen Worker Soldier Infantry Melee Spearman",
        ),
        ("gaia/fauna_wolf", "Identity/Classes", "Unit Organic Animal"),
        ("units/samnite_spearman", "Cost/Resources/metal", "60"),
    ],
)
def test_known_templates(programs, mod_of_0ad, name, path, value):
    assert programs.show(mod_of_0ad, f"simulation/templates/{name}.xml")["values"][path] == value


def test_check_finds_no_fault_and_unpacks_nothing(programs, mod_of_0ad, pytestconfig):
    depth = ["--deep"] if pytestconfig.getoption("full") else []
    assert json.loads(programs.kiln("check", mod_of_0ad, "--json", *depth).stdout)["problems"] == []
    assert list(read_tree(mod_of_0ad)) == [".gitattributes", ".gitignore", "mod.json"]


def test_egypt_looks_as_it_does_in_pyrogenesis(programs, mod_of_0ad):
    peer = pixels(Image.open(reference("pictures/pyrogenesis-egypt_3pv3p-low.jpg")))
    ours = programs.render(mod_of_0ad, EGYPT, *PEER_CAMERA)

    def likeness(picture):
        """Of 8-pixel blocks, clear of the peer's top bar and minimap."""
        blocks = [image[80:, 336:].reshape(80, 8, 118, 8, 3).mean(axis=(1, 3)).ravel() for image in (picture, peer)]
        return np.corrcoef(*blocks)[0, 1]

    assert likeness(ours) > 0.9 and likeness(ours[:, ::-1]) < 0.5


def test_soldiers_idle(programs, mod_of_0ad, tmp_path):
    for ticks in (0, 30):
        view = ("--camera", "752,35,1665,0,35", "--quality", "low", "--size", "320x180")
        assert (
            programs.play(mod_of_0ad, ticks, "--map", EGYPT, *view, "--screenshot", tmp_path / f"{ticks}.png")["entities"]
            == 18473
        )
    assert changed_share(*(pixels(Image.open(tmp_path / f"{ticks}.png")) for ticks in (0, 30))) > 0.002


def draw_maps(programs, mod, picture, step):
    names = zipfile.ZipFile(ZERO_AD / "public.zip").namelist()
    maps = sorted(name for name in names if name.startswith("maps/") and name.endswith(".xml"))
    assert len(maps) == 150
    for path in maps[::step]:
        assert programs.kiln("render", mod, path, "-o", picture, "--size", "320x180", "--quality", "low").stderr == "", path
        assert placeholder_share(pixels(Image.open(picture))) < 0.001, path


def test_a_sample_of_maps_draws(programs, mod_of_0ad, tmp_path):
    draw_maps(programs, mod_of_0ad, tmp_path / "map.png", 15)


@pytest.mark.full
def test_every_map_draws(programs, mod_of_0ad, tmp_path):
    draw_maps(programs, mod_of_0ad, tmp_path / "map.png", 1)


@pytest.mark.full
def test_a_packed_mod_holds_the_whole_game(programs, mod_of_0ad, tmp_path):
    archive = tmp_path / "mod.kiln"
    programs.kiln("pack", mod_of_0ad, "-o", archive)
    try:
        assert (
            changed_share(programs.render(archive, EGYPT, *PEER_CAMERA), programs.render(mod_of_0ad, EGYPT, *PEER_CAMERA))
            == 0
        )
    finally:
        archive.unlink()

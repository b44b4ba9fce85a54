"""The templates' art keeps to its plots and its budgets, and the kit that makes it works."""

import re
import subprocess
import sys

import pytest

from support import ROOT

STRATEGY = ROOT / "templates/strategy"
PLOTS = {"town_hall": 10, "house": 4, "storehouse": 5, "barracks": 8, "workshop": 8, "tower": 3}
EAVES = 0.6  # How far a roof may reach over the edge of its plot.


@pytest.mark.parametrize("name", PLOTS)
def test_a_building_keeps_to_its_plot_and_its_triangles(programs, name):
    shown = programs.show(STRATEGY, f"art/actors/structures/{name}.xml")
    (west, _, south), (east, _, north) = shown["bounds"]
    assert 0.8 * PLOTS[name] / 2 < max(-west, -south, east, north) < PLOTS[name] / 2 + EAVES
    assert shown["triangles"] <= 4000


@pytest.mark.parametrize(
    "name, work", [("worker", {"chop", "mine", "build", "carry_wood", "carry_gold"}), ("spearman", set()), ("archer", set())]
)
def test_a_figure_stands_on_the_ground_and_has_its_animations(programs, name, work):
    shown = programs.show(STRATEGY, f"art/actors/units/{name}.xml")
    assert set(shown["animations"]) == {"idle", "walk", "attack", "death"} | work
    # The bounds take in the pose it was modelled in, where a spear or a bow reaches a little below the feet.
    assert -0.15 < shown["bounds"][0][1] < 0.02 and shown["triangles"] <= 1200


def test_the_templates_fit_in_thirty_megabytes():
    assert sum(path.stat().st_size for path in (ROOT / "templates").rglob("*") if path.is_file()) < 30e6


@pytest.mark.full
def test_the_manuals_example_becomes_an_actor(programs, game):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/games/art.md").read_text(), re.DOTALL)[1]
    script = f"""
from pathlib import Path
from kit import building, props
from kit.actors import write_actors
from kit.model import Model, still
{example}
write_actors({str(programs.folder / "kiln")!r}, Path({str(game)!r}), {{"props/bakery": [bakery()]}})
"""
    subprocess.run([sys.executable, "-B", "-c", script], cwd=ROOT / "templates/base/sources", check=True)
    programs.kiln("check", game)
    shown = programs.show(game, "art/actors/props/bakery.xml")
    assert shown["triangles"] > 1000 and shown["bounds"][1][1] == pytest.approx(4.5, abs=0.3)

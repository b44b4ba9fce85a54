"""What the simulation publishes, as pixels of the player: fog of war, layers, shadows, pitch and variants."""

import math

import numpy as np
import pytest

from stage import FROM_THE_SOUTH, Stage, variant, where
from support import changed_share, write

SIDE = 264
PIXELS_PER_METRE = SIDE / 2 / math.tan(math.pi / 8) / 80

LAYERS = """<Layers>
  <Layer name="early" kind="realize" order="-5"/>
  <Layer name="late" kind="realize" order="5"/>
  <Layer name="markers" kind="realize" order="-20" ontop="true"/>
  <Layer name="cursors" kind="realize" order="20" ontop="true"/>
  <Layer name="secrets" kind="realize" frozen="true"/>
</Layers>"""

SCOUT = "<Ownership/><Vision><Range>10</Range></Vision><FogOfWar/>"
MOBILE = "<Ownership/><UnitMotion/>"
SEA = "<Water><WaterBody><Height>3</Height><Murkiness>0.9</Murkiness></WaterBody></Water>"


def join(layer, priority=0):
    return f"<Layers><Join>{layer}</Join><Priority>{priority}</Priority></Layers>"


class LayeredStage(Stage):
    def __init__(self, programs, game):
        super().__init__(programs, game)
        write(game / "simulation/layers/test.xml", LAYERS)

    def scout(self):
        """Leaves the ground around (16, 16) explored, and sees that around (44, 40)."""
        return self.entity(None, 16, 16, SCOUT, player=1, script="kiln.set_position(self.entity, 44, 40)")


@pytest.fixture
def stage(programs, game):
    return LayeredStage(programs, game)


def at(picture, x, z):
    """The colour of a place in an overhead picture."""
    return picture[round(SIDE / 2 - (z - 32) * PIXELS_PER_METRE), round(SIDE / 2 + (x - 32) * PIXELS_PER_METRE)]


def colours_in(picture):
    return {colour for colour in ("red", "green", "blue") if where(picture, colour).any()}


def saturation(colour):
    return np.ptp(colour) / colour.max()


@pytest.mark.parametrize("environment", ["", SEA], ids=["ground", "water"])
def test_fog_hides_the_unexplored_and_dims_the_explored(stage, environment):
    stage.environment = environment
    clear, fogged = stage.shoot(), stage.shoot(stage.scout())
    assert np.abs(at(fogged, 44, 40) - at(clear, 44, 40)).max() <= 1
    assert 0.3 < at(fogged, 16, 16).sum() / at(clear, 16, 16).sum() < 0.7
    assert saturation(at(fogged, 16, 16)) < 0.8 * saturation(at(clear, 16, 16))
    assert at(fogged, 16, 44).max() < 25 and at(fogged, 44, 14).max() < 25


def test_the_edge_of_fog_is_soft_and_round(stage):
    picture = stage.shoot(stage.entity(None, 33, 33, SCOUT, player=1))[:, :, 0]
    assert max(np.abs(np.diff(picture, axis=axis)).max() for axis in (0, 1)) < 0.08 * np.ptp(picture)
    rim = [at(picture, 33 + 11 * math.cos(angle), 33 + 11 * math.sin(angle)) for angle in np.linspace(0, 2 * math.pi, 90)]
    assert np.ptp(rim) < 0.2 * np.ptp(picture)


def test_fog_reaches_the_horizon_and_keeps_the_rim_of_the_map_clear(stage):
    stage.environment = SEA + '<Weather clouds="0"/>'
    camera, horizon = (32, 12, 20, 0, 0), SIDE // 2
    fogged = stage.shoot(stage.entity(None, 2, 2, SCOUT, player=1), camera=camera)
    assert fogged[horizon:].max() < 25
    assert fogged[0].mean() > 50 and np.abs(np.diff(fogged, axis=0)).max() < 4

    clear, fogged = stage.shoot(), stage.shoot(stage.entity(None, 2, 2, SCOUT, player=1))
    assert np.abs(at(fogged, 1, 1) - at(clear, 1, 1)).max() <= 1


@pytest.mark.parametrize(
    "components, player, shown_in",
    [("<Ownership/>", 2, {"visible", "explored"}), (MOBILE, 2, {"visible"}), (MOBILE, 1, {"visible", "explored", "edge"})],
    ids=["building", "enemy", "own"],
)
def test_fog_hides_entities_with_their_shadows(stage, components, player, shown_in):
    # The edge is unexplored, but so near that a model or its shadow would show.
    places = {"visible": (44, 40), "explored": (16, 16), "edge": (31, 40)}
    scout = stage.scout()
    empty = stage.shoot(scout)
    shown = set()
    for name, (x, z) in places.items():
        if (stage.shoot(scout, stage.entity("red_cube", x, z, components, player=player)) != empty).any():
            shown.add(name)
    assert shown == shown_in


@pytest.mark.parametrize("actor", ["red_cube", "red_decal"])
def test_fog_dims_models_and_decals(stage, actor):
    picture = stage.shoot(stage.scout(), stage.entity(actor, 16, 16), stage.entity(actor, 44, 40))
    seen, remembered = at(picture, 44, 40), at(picture, 16, 16)
    assert seen[0] > 2 * remembered[0] and remembered[0] > remembered[1] > seen[1]


def test_lifting_the_fog_shows_everything(stage):
    enemy = stage.entity("red_cube", 10, 50, MOBILE, player=2)
    scout = stage.entity(None, 44, 40, SCOUT, player=1, script="kiln.show_fog(nil)")
    assert colours_in(stage.shoot(enemy, scout, ticks=0)) == set()
    assert (stage.shoot(enemy, scout) == stage.shoot(enemy)).all()


def test_opengl_es_draws_fog_and_layers_the_same(stage):
    stage.environment = SEA
    entities = stage.scout(), stage.entity("red_cube", 16, 16), stage.entity("blue_cube", 44, 40, join("markers"))
    desktop = stage.shoot(*entities, quality="high")
    assert colours_in(desktop) == {"blue"}
    assert changed_share(desktop, stage.shoot(*entities, quality="high", env={"KILN_GLES": "1"})) < 0.001


@pytest.mark.parametrize("kind", ["cube", "decal"])
@pytest.mark.parametrize(
    "lower, higher",
    [
        (join("early"), ""),
        ("", join("late")),
        (join("late", -1), join("late", 1)),
        (join("early", 9), join("late", -9)),
        (join("late"), join("markers")),
        (join("markers"), join("cursors")),
    ],
    ids=["early", "late", "priority", "layer-first", "on-top", "both-on-top"],
)
def test_the_later_of_two_in_one_place_shows(stage, kind, lower, higher):
    red, blue = f"red_{kind}", f"blue_{kind}"
    assert colours_in(stage.shoot(stage.entity(red, components=lower), stage.entity(blue, components=higher))) == {"blue"}
    assert colours_in(stage.shoot(stage.entity(red, components=higher), stage.entity(blue, components=lower))) == {"red"}


@pytest.mark.parametrize("actor", ["red_cube", "red_decal"])
def test_on_top_shows_through_models_and_water(stage, actor):
    stage.environment = SEA
    covers = stage.entity("blue_cube", altitude=30), stage.entity("green_cube", 32, 32, join("markers"), altitude=40)
    assert colours_in(stage.shoot(covers[0], stage.entity(actor, components=join("late")))) == {"blue"}
    assert where(stage.shoot(*covers, stage.entity(actor, components=join("cursors"))), "red").sum() > 250


def test_on_top_shows_through_the_ground(stage):
    assert colours_in(stage.shoot(stage.entity("red_cube", altitude=-9))) == set()
    assert colours_in(stage.shoot(stage.entity("red_cube", components=join("markers"), altitude=-9))) == {"red"}


def test_within_a_layer_on_top_the_near_hides_the_far(stage):
    near, far = stage.entity("red_cube", 32, 28, join("markers")), stage.entity("blue_cube", 32, 40, join("markers"))
    assert colours_in(stage.shoot(near, far, camera=FROM_THE_SOUTH)) == {"red"}


def test_a_frozen_realize_layer_is_not_drawn(stage):
    empty = stage.shoot()
    assert (stage.shoot(stage.entity("red_cube", components=join("secrets"))) == empty).all()
    freezer = stage.entity("red_cube", components=join("late"), script='kiln.freeze_layer("late")')
    assert colours_in(stage.shoot(freezer, ticks=0)) == {"red"} and (stage.shoot(freezer) == empty).all()
    thawer = stage.entity("red_cube", components=join("secrets"), script='kiln.freeze_layer("secrets", false)')
    assert colours_in(stage.shoot(thawer)) == {"red"}


def test_leaving_the_shadows_set_drops_the_shadow(stage):
    shadowless = stage.entity("red_cube", 32, 20, "<Layers><Leave>shadows</Leave></Layers>")
    picture = stage.shoot(shadowless, stage.entity("red_cube", 32, 44))
    sunlit = at(picture, 10, 32).sum()
    assert at(picture, 35.5, 44).sum() < sunlit - 60 and at(picture, 35.5, 20).sum() == pytest.approx(sunlit, abs=6)
    assert at(picture, 32, 20)[1] < 30


@pytest.mark.parametrize("east, rise", [(20, 10), (-20, 10), (20, -6)])
def test_a_projectile_points_along_its_flight(stage, east, rise):
    launch = f"kiln.launch(self.entity, {32 + east}, 32, {8 + rise}, 1)"
    arrow = stage.entity("red_rod", components="<Projectile><Gravity>0</Gravity></Projectile>", altitude=8, script=launch)
    rows, columns = np.nonzero(where(stage.shoot(arrow, camera=(32, 8, 12, 0, 0)), "red"))
    assert -np.polyfit(columns, rows, 1)[0] == pytest.approx(rise / east, abs=0.03)


def test_selections_choose_a_variant(stage):
    usual, rare = variant(Stage.CUBE, "red", 'name="red" frequency="1"'), variant(Stage.CUBE, "blue", 'name="blue"')
    stage.write_actor("choice", usual + rare)
    assert colours_in(stage.shoot(stage.entity("choice"))) == {"red"}
    assert colours_in(stage.shoot(stage.entity("choice", visual="<Selections>blue</Selections>"))) == {"blue"}
    chooser = stage.entity("choice", script='kiln.set(self.entity, "VisualActor", { Selections = "blue" })')
    assert colours_in(stage.shoot(chooser)) == {"blue"}


def test_a_foundation_has_its_own_actor(stage):
    finished = "<FoundationActor>green_cube.xml</FoundationActor>"
    unfinished = finished + "<Foundation>true</Foundation>"
    assert colours_in(stage.shoot(stage.entity("red_cube", visual=finished))) == {"red"}
    site = stage.entity("red_cube", visual=unfinished, script='kiln.set(self.entity, "VisualActor", { Foundation = false })')
    assert colours_in(stage.shoot(site, ticks=0)) == {"green"} and colours_in(stage.shoot(site)) == {"red"}

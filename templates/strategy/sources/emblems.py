"""What Hearthhold's icons show."""

from dataclasses import replace

import numpy as np

from kit import gear, props
from kit.figure import Pose, pose_figure
from kit.icons import bust, coins, crossed, fitted, from_above, heart
from kit.model import Model
from kit.shapes import Outline, block, box, circle, lathe, plaque
from kit.solid import Solid, join

from structures import PLOTS


def above_ground(model: Model) -> Solid:
    return model.root.solid.bent(lambda points: np.maximum(points, (-99, 0, -99)))


def posing(model: Model, pose: Pose, stowed: tuple[str, ...] = ()) -> Solid:
    frame = model.root.complete(pose_figure(pose))
    return join(part.solid.placed(frame[part.name]) for part, _ in model.root.walk() if part.name not in stowed)


def portrait(figure: Solid) -> Solid:
    """From the belt up."""
    return from_above(figure.at(0, -1.38, 0), 14, 6).sized(0.76)


def polygon(sides: int, radius: float) -> Outline:
    return [(x, -z) for x, _, z in circle(sides, radius)]


def formation(places: list[tuple[float, float]]) -> Solid:
    """Counters on a board, the first of them the leader's."""
    dome = (
        lathe("player", 14, [(0.45, 0), (0.42, 0.16), (0.28, 0.3), (0, 0.36)], has_ends=False).turned("x", 90).graded(0, 0.5)
    )
    return join(dome.painted("gold", index == 0).at(x, y, 0) for index, (x, y) in enumerate(places))


def make_symbols() -> dict[str, Solid]:
    sword = gear.sword().turned("y", 90).scaled(1.35, 1, 1)
    arrow = plaque("red", [(0.25, 0.2), (-0.7, 0.2), (-0.7, -0.2), (0.25, -0.2)], 0.12, 0.04)
    arrow += plaque("red", [(0.15, -0.5), (0.8, 0), (0.15, 0.5)], 0.14, 0.06)
    stroke = block("red", 0.3, 1.25, 0.24, 0.08).at(0, -0.625, 0)
    sign = plaque("linen", polygon(8, 0.6), 0.06, 0.03) + plaque("red", polygon(8, 0.52), 0.1, 0.03)
    heading = plaque("linen", [(0, 0.7), (1.3, 0), (1.3, 0.6), (0, 1.3), (-1.3, 0.6), (-1.3, 0)], 0.15, 0.08)
    hammer = gear.mallet().turned("y", 90).scaled(1.3, 1.3, 1.3).at(0, -0.2, 0)
    return {
        "wood": from_above(props.log_pile(1.05, 2, 0.25).darker(-0.08), -58, 20),
        "gold": from_above(coins(), 0, 22),
        "population": bust("teal").sized(0.86).at(0.48, 0.16, -0.5) + bust("player"),
        "attack": crossed(sword, 0.32),
        "armour": gear.heater_shield().turned("y", -12),
        "health": heart(),
        "stop": sign + raised_hand().at(0.03, -0.33, 0.14),
        "attack_move": arrow.at(0.1, -0.22, 0) + sword.sized(1.4).at(0, -0.45, 0).turned("z", -40).at(-0.1, 0.1, 0.25),
        "build": hammer.turned("y", 18).turned("z", 38).at(0, 0.1, 0.3) + bricks(),
        "cancel": crossed(stroke, 0, 45),
        "formation_line": formation([(0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0)]) + heading.at(0, 0.85, 0),
        "formation_box": formation([(0, 1), *((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if (x, y) != (0, 1))]),
        "formation_wedge": formation([(0, 0.9), (-0.52, 0), (0.52, 0), (-1.04, -0.9), (0, -0.9), (1.04, -0.9)]),
    }


def raised_hand() -> Solid:
    def finger(length: float) -> Solid:
        return block("linen", 0.088, length, 0.08, 0.025)

    fingers = [finger(length).at(0.1 * index - 0.15, 0.25, 0) for index, length in enumerate((0.37, 0.43, 0.39, 0.3))]
    palm = block("linen", 0.4, 0.36, 0.1, 0.045)
    return join([palm, *fingers, finger(0.3).turned("z", 38).at(-0.13, 0.08, 0)]).graded(0, 0.3)


def bricks() -> Solid:
    brick = block("tile", 0.36, 0.2, 0.24, 0.03)
    return from_above(join(brick.at(x, y, 0) for x, y in ((-0.19, 0), (0.19, 0), (0, 0.21))), -15, 14).at(-0.12, -0.42, 0)


def snore() -> Solid:
    letter = box("linen", 0.2, 0.055, 0.04).at(0, 0.085, 0).around(2, "z") + box("linen", 0.06, 0.27, 0.04).at(
        0, -0.135, 0
    ).turned("z", -38)
    return (letter.at(0.31, 0.33, 0.45) + letter.sized(0.62).at(0.37, 0.07, 0.45)).darker(-0.2)


def make_emblems(actors: dict[str, list[Model]]) -> dict[str, Solid]:
    models = {path.split("/")[1]: variants[0] for path, variants in actors.items()}
    tools = ("pick", "mallet", "logs", "gold")
    shouldering = Pose(right=(-0.4, 0.88, 0.24), right_grip=(8, -28, 2), head=(0, -8, 0))
    guarding = Pose(right=(-0.42, 0.8, 0.2), right_grip=(0, 0, 0), left=(0.14, 0.82, 0.36), head=(0, -8, 0))
    presenting = Pose(left=(0.3, 1.15, 0.36), left_grip=(0, 60, -6), head=(0, -8, 0))
    dozing = Pose(head=(10, -8, 12), eyes=0)
    portraits = {
        "worker": portrait(posing(models["worker"], shouldering, tools)),
        "spearman": portrait(posing(models["spearman"], replace(guarding, right=(-0.42, 0.66, 0.1))).at(0, -0.05, 0)),
        "archer": portrait(posing(models["archer"], presenting)),
        "idle_worker": portrait(posing(models["worker"], dozing, (*tools, "axe"))).at(-0.1, -0.06, 0) + snore(),
    }
    whole = {name: from_above(above_ground(models[name])) for name in (*PLOTS, "oak", "gold_mine")}
    whole["catapult"] = from_above(models["catapult"].posed("attack", 0.78), -62)
    return portraits | {name: fitted(solid) for name, solid in (whole | make_symbols()).items()}


def make_game_emblem(actors: dict[str, list[Model]]) -> Solid:
    """The town hall alone, which can be told even in a task bar."""
    pennant = actors["props/pennant"][0].posed("idle", 0.2)
    return fitted(from_above(above_ground(actors["structures/town_hall"][0]) + pennant.at(0, 11.4, -1.2), 20, 12))


def make_crest(actors: dict[str, list[Model]]) -> Solid:
    """A town among trees, for the logo."""
    plan = (
        ("structures/town_hall", 0, 0, 0),
        ("structures/tower", 6.6, -1, -10),
        ("structures/house", -6.6, 1.5, 20),
        ("nature/oak", 9.8, 0, 0),
        ("nature/pine", -9.6, -1, 0),
        ("nature/pine", -6.4, -5, 50),
        ("nature/pine", 9, -5, 90),
    )
    town = join(above_ground(actors[path][0]).turned("y", yaw).at(x, 0, z) for path, x, z, yaw in plan)
    pennant = actors["props/pennant"][0].posed("idle", 0.2)
    return fitted(from_above(town + pennant.at(0, 11.4, -1.2) + pennant.at(6.6, 8.9, -1), 0, 8))

"""The figure in its outfits, each with its clips."""

from dataclasses import replace

from kit import gear, motions
from kit.figure import ARM_X, HAND, Outfit, Pose, make_figure, pose_figure
from kit.model import Clip, Frame, Model, hide
from kit.motions import Motion
from kit.props import log, ore_basket
from kit.shapes import ball, blade, box, lathe, loft, plaque, tube
from kit.solid import Solid, join

IDLE_SECONDS, JOG_SECONDS, DEATH_SECONDS = 3, 0.6, 1.3


def perform(seconds: float, motion: Motion, sounds: dict[float, str] | None = None, stowed: tuple[str, ...] = ()) -> Clip:
    """`stowed` names things in the right hand that do not show."""

    def frame_at(share: float) -> Frame:
        frame = pose_figure(motion(share))
        return frame | {name: frame["hand_right"] @ hide((-ARM_X, HAND, 0)) for name in stowed}

    return Clip(seconds, frame_at, sounds or {})


def soldier(outfit: Outfit, stance: Pose, speed: float, attack: Clip) -> Model:
    carriage = motions.nudge(stance, right_grip=(16, 0, 0))
    clips = {
        "idle": perform(IDLE_SECONDS, motions.idle(stance)),
        "walk": perform(JOG_SECONDS, motions.jog(carriage, speed * JOG_SECONDS, 0.45, 0.55)),
        "attack": attack,
        "death": perform(DEATH_SECONDS, motions.death(stance), {0.05: "death"}),
    }
    return Model(make_figure(outfit), clips)


def straw_hat() -> Solid:
    straw = lathe(
        "thatch", 10, [(0.28, 0.14), (0.44, 0.11), (0.43, 0.145), (0.27, 0.22), (0.17, 0.39), (0, 0.42)], 50, False
    )
    band = lathe("player", 10, [(0.3, 0.205), (0.238, 0.3)], has_ends=False)
    return (straw + band).turned("x", -14)


def collar(colour: str, radius: float) -> Solid:
    return lathe(colour, 8, [(radius, 1.06), (radius * 0.92, 1.16), (0.14, 1.25)], has_ends=False).scaled(1, 1, 0.88)


def pouch() -> Solid:
    return lathe("leather", 5, [(0.04, 0.52), (0.1, 0.58), (0.06, 0.72)], 80).at(0.25, 0, 0.14)


def pauldron() -> Solid:
    return lathe("steel", 6, [(0.16, -0.05), (0.14, 0.07), (0, 0.14)], 70).turned("z", -18).at(0.02, 0, 0)


def peasant(right_hand: dict[str, Solid]) -> Outfit:
    apron = plaque("linen", [(-0.15, 0.44), (0.15, 0.44), (0.11, 0.7), (-0.11, 0.7)], 0.02)
    apron = apron.at(0, -0.7, 0).turned("x", -14).at(0, 0.7, 0.215)
    return Outfit(straw_hat(), hips=pouch() + apron, hair="ginger", right_hand=right_hand)


def worker(speed: float = 3) -> Model:
    """Holds every tool and load, and each clip shows one of them."""
    logs = join(log(1.25, 0.125).turned("y", 90).at(x, y, -0.22) for x, y in ((0, 0.12), (-0.23, 0.1), (-0.11, 0.32)))
    basket = ore_basket().at(0.27, -0.2, 0.1)
    held = {"axe": gear.axe(), "pick": gear.pick(), "mallet": gear.mallet(), "logs": logs, "gold": basket}

    def using(tool: str, seconds: float, motion: Motion, sounds: dict[float, str] | None = None) -> Clip:
        return perform(seconds, motion, sounds, tuple(name for name in held if name != tool))

    stride = speed * JOG_SECONDS
    stance = Pose(right=(-0.42, 0.7, 0.12), right_grip=(62, -12, 0))
    shouldering = Pose(chest=(0, 0, -5), head=(0, 0, -10), right=(-0.42, 1.1, 0.28), right_grip=(-10, 0, 0))
    hugging = Pose(chest=(-14, 0, 0), left=(0.27, 0.84, 0.34), right=(-0.27, 0.84, 0.34))
    clips = {
        "idle": using("axe", IDLE_SECONDS, motions.idle(stance)),
        "walk": using("axe", JOG_SECONDS, motions.jog(stance, stride, 1, 0.8)),
        "chop": using("axe", 1, motions.chop(), {0.5: "chop"}),
        "mine": using("pick", 1, motions.mine(), {0.5: "mine"}),
        "build": using("mallet", 0.7, motions.hammer(), {0.5: "hammer"}),
        "carry_wood": using("logs", JOG_SECONDS, motions.jog(shouldering, stride, 1, 0)),
        "carry_gold": using("gold", JOG_SECONDS, motions.jog(hugging, stride, 0, 0)),
        "attack": using("axe", 1, motions.slash(), {0.5: "spear"}),
        "death": using("axe", DEATH_SECONDS, motions.death(stance), {0.05: "death"}),
    }
    return Model(make_figure(peasant(held)), clips)


def traveller(speed: float) -> Model:
    pack = lathe("leather", 6, [(0.16, 0.74), (0.23, 0.82), (0.22, 1.05), (0.12, 1.12)]).scaled(1, 1, 0.7).at(0, 0, -0.31)
    bedroll = lathe("teal", 6, [(0.1, -0.3), (0.1, 0.3)]).turned("z", 90).at(0, 1.16, -0.36)
    outfit = replace(peasant({}), chest=join([pack, bedroll, collar("red", 0.3)]), hips=pouch())
    walk = perform(JOG_SECONDS, motions.jog(Pose(), speed * JOG_SECONDS))
    return Model(make_figure(outfit), {"idle": perform(IDLE_SECONDS, motions.idle(Pose())), "walk": walk})


def spearman(speed: float = 3) -> Model:
    profile = [(0.29, 0.13), (0.41, 0.09), (0.41, 0.12), (0.305, 0.19), (0.26, 0.33), (0.13, 0.42), (0, 0.44)]
    helmet = lathe("steel", 10, profile, 48, False).graded(0.1, 0.55)
    tassel = lathe("player", 6, [(0.2, 0.37), (0.1, 0.5), (0, 0.6)], 180, False)
    moustache = tube(
        "hair", 4, [(0.01, -0.1, 0.29), (0.09, -0.115, 0.28), (0.17, -0.16, 0.23)], (0.03, 0.042, 0), False
    ).paired()
    outfit = Outfit(
        (helmet + tassel).turned("x", -10) + moustache,
        chest=collar("iron", 0.31).darker(-0.15),
        shoulder=pauldron(),
        cuffs="leather",
        right_hand={"spear": gear.spear()},
        left_hand={"shield": gear.round_shield().at(0, 0, 0.1)},
    )
    stance = Pose(left=(0.42, 0.78, 0.16), left_grip=(0, 42, 0), right=(-0.46, 0.8, 0.2), right_grip=(3, 0, 4))
    return soldier(outfit, stance, speed, perform(1, motions.thrust(), {0.5: "spear"}))


def swordsman(speed: float = 3) -> Model:
    helm = lathe("steel", 10, [(0.375, -0.22), (0.345, 0.11), (0.28, 0.27), (0.14, 0.37), (0, 0.39)], 50, False)
    helm = helm.only((helm.middles[:, 2] < 0.15) | (helm.middles[:, 1] > 0.1)).graded(0.1, 0.55)
    circlet = lathe("gold", 10, [(0.31, 0.1), (0.365, 0.11), (0.345, 0.18), (0.3, 0.2)], 50, False)
    crest = [(0, 0.36, 0.06), (0, 0.53, -0.02), (0, 0.56, -0.2), (0, 0.44, -0.4), (0, 0.22, -0.46)]
    plume = tube("player", 5, crest, (0.04, 0.1, 0.13, 0.1, 0))
    hems = [(0.38, 0.34, -0.42), (0.32, 0.8, -0.31), (0.22, 1.16, -0.18)]
    cloak = loft(
        "player", [[(x, y, z + 0.08), (x / 2, y, z - 0.03), (-x / 2, y, z - 0.03), (-x, y, z + 0.08)] for x, y, z in hems]
    )
    outfit = Outfit(
        join([helm, circlet, plume]),
        chest=collar("steel", 0.31) + cloak.softened(0.6, 60).darker(0.12),
        shoulder=pauldron(),
        sleeves="iron",
        cuffs="steel",
        trousers="iron",
        right_hand={"sword": gear.sword()},
        left_hand={"shield": gear.heater_shield().at(0, 0, 0.12)},
    )
    stance = Pose(left=(0.42, 0.8, 0.16), left_grip=(0, 42, 0), right=(-0.44, 0.72, 0.16), right_grip=(42, -14, 0))
    return soldier(outfit, stance, speed, perform(1, motions.slash(), {0.5: "spear"}))


def archer(speed: float = 3) -> Model:
    hood = lathe("player", 10, [(0.24, -0.28), (0.345, -0.12), (0.345, 0.13), (0.25, 0.3), (0, 0.38)], has_ends=False)
    hood = hood.only((hood.middles[:, 2] < 0.15) | (hood.middles[:, 1] > 0.12))
    opening = [(0.2, -0.27, 0.14), (0.29, -0.1, 0.19), (0.26, 0.12, 0.22), (0.12, 0.19, 0.3), (0, 0.21, 0.33)]
    hem = tube("player", 4, opening, (0.04, 0.05, 0.05, 0.05, 0.05), False).paired().darker(-0.15)
    peak = tube("player", 5, [(0, 0.2, -0.12), (0, 0.3, -0.33), (0, 0.16, -0.52)], (0.19, 0.11, 0), False)
    feather = blade("red", [(0, 0), (0.07, 0.16), (0.03, 0.42), (-0.05, 0.2)], 0.025, 0.02).turned("y", 90).turned("x", -32)
    flights = [ball("linen", 0.06, 4, 2).scaled(1, 2, 1).at(x, 0.42, z) for x, z in ((-0.05, 0), (0.05, 0.02), (0, -0.06))]
    quiver = join([lathe("leather", 6, [(0.08, -0.3), (0.1, 0.22), (0.125, 0.24), (0.12, 0.3)]), *flights])
    jerkin = lathe("leather", 8, [(0.258, 0.78), (0.292, 0.92), (0.286, 1.08)], has_ends=False).scaled(1, 1, 0.83)
    outfit = Outfit(
        join([hood, hem, peak, feather.turned("z", -18).at(0.27, 0.18, 0.02)]),
        cuffs="leather",
        chest=join([jerkin, collar("player", 0.33), quiver.turned("z", 28).at(-0.06, 0.95, -0.31)]),
        trousers="moss",
        hips=box("leather", 0.14, 0.16, 0.1).at(-0.22, 0.56, 0.17),
        left_hand={"bow": gear.bow()},
        arrow=gear.arrow(),
    )
    stance = Pose(left=(0.44, 0.76, 0.2), left_grip=(14, 25, -8))
    return soldier(outfit, stance, speed, perform(1, motions.shoot(), {0.5: "bow"}))

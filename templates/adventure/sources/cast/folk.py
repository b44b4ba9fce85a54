"""The people of Wickmere, and the bandits."""

from dataclasses import replace

import numpy as np

from kit import gear, props
from kit.figure import Pose
from kit.model import Model
from kit.nature import blossom
from kit.shapes import lathe, tube
from kit.solid import Solid, join
from kit.space import move, turn

import fighting
import heads
import manners
import wardrobe
from bodies import Act, Person, neckband, stage
from fighting import BEHIND_SHIELD, CROUCHING, ON_GUARD, WITH_STAFF, battle, parrying
from forms import egg, hoop, spike, spot, star, strip, stroke
from heads import Face
from manners import AT_EASE, everyday
from wardrobe import apron, baldric, bib, feather, mantle, satchel

ARMED = replace(AT_EASE, right=(-0.4, 0.68, 0.1), right_grip=(68, -10, 0))


def wren() -> Model:
    cowlick = strip(
        "hair",
        [(0, 0.27, -0.02), (0.01, 0.36, 0), (0.04, 0.41, 0.07), (0.07, 0.39, 0.14)],
        (0.04, 0.04, 0.028, 0),
        0.025,
        (1, 0, 0),
    )
    knot = egg("red", 0.08, 0.07, 0.07).at(0.1, 1.19, -0.19) + spike("red", (0, 1.16, 0.16), (0, 0.99, 0.235), 0.1)
    person = Person(
        Face((heads.tousled("hair") + cowlick).darker(-0.1), iris="leaf", marks=wardrobe.freckles()),
        "leaf",
        shoulder=lathe("leaf", 8, [(0.08, -0.1), (0.115, -0.11), (0.108, 0), (0.08, 0.06), (0, 0.095)], 70),
        chest=join([neckband("red", 0.07), knot, baldric()]),
        hips=satchel(),
        trousers="rope",
        trim="lime",
        streamers=wardrobe.scarf("red"),
        sheath=move((-0.26, 1.13, -0.25)) @ turn("x", 4) @ turn("z", -146) @ turn("y", 90),
        size=0.96,
    )
    acts = everyday(size=person.size) | battle(
        ON_GUARD, parrying(ON_GUARD), fighting.slash(ON_GUARD), fighting.whirl(ON_GUARD)
    )
    return replace(stage(person, acts), choices={name: {"grip": f"gear/{name}"} for name in ("iron_sword", "ember_sword")})


def bram() -> Model:
    helmet = wardrobe.brimmed("steel", "iron", 0.4, 0.15).sized(1.12).at(0, -0.075, 0) + egg("gold", 0.04, 0.05, 0.04).at(
        0, 0.34, -0.09
    )
    hair = join([heads.tonsure("ginger"), heads.beard("ginger"), heads.moustache("ginger"), helmet])
    badge = star("gold", 4, 0.1, 0.04, 0.03).at(0, 0.96, 0.26)
    person = Person(
        Face(hair, "ginger", "water", eye_height=0.048, brow_width=0.034, nose=0.048),
        "royal",
        sleeves="iron",
        trousers="slate",
        trim="gold",
        chest=neckband("iron", 0.06) + badge,
        shoulder=wardrobe.pauldron("steel"),
        left_hand=gear.heater_shield("royal").at(0, 0, 0.11),
        size=1.12,
        shoulders=1.26,
        belly=1.28,
        head_size=0.92,
    )
    stance = replace(ARMED, left=(0.42, 0.76, 0.12), left_grip=(0, 62, 0), right_grip=(48, -10, 0))
    ready = BEHIND_SHIELD
    acts = everyday(stance, person.size, 0.4, 0.6) | battle(
        ready, fighting.sheltering(ready), fighting.hew(ready), fighting.pounce(ready)
    )
    return stage(person, acts, "axe")


def sorrel() -> Model:
    wreath = [
        feather("leaf", 0.2).turned("z", 66).turned("x", -35).at(0.08, 0.2, 0.29).turned("y", yaw)
        for yaw in range(0, 360, 30)
    ]
    flowers = [
        blossom(colour).sized(0.75).turned("x", 60).at(0, 0.24, 0.305).turned("y", yaw)
        for colour, yaw in (("linen", 48), ("petal", 78), ("linen", -70), ("petal", 170))
    ]
    herbs = join(feather("lime", 0.17).turned("z", lean).at(0, 0.68, 0.27).turned("y", 62) for lean in (-30, 0, 28))
    person = Person(
        Face(
            heads.parted("ginger") + join(wreath + flowers).turned("x", -8),
            "ginger",
            "teal",
            nose=0.026,
            brow_width=0.014,
            has_lashes=True,
        ),
        "teal",
        cuffs="teal",
        trousers="teal",
        trim="linen",
        hem=0.33,
        chest=mantle("moss", 0.37, 1.0) + egg("gold", 0.04, 0.04, 0.025).at(0, 1.1, 0.275),
        hips=satchel("wood") + herbs,
        streamers=wardrobe.plait("ginger", "teal"),
        size=0.97,
        shoulders=0.94,
        belly=0.92,
    )
    stance = replace(AT_EASE, right=(-0.44, 0.86, 0.2), right_grip=(2, 0, 5))
    ready = WITH_STAFF
    acts = everyday(stance, person.size, 1, 0.4) | battle(
        ready, parrying(ready), fighting.hew(ready, 84), fighting.whirl(ready)
    )
    return stage(person, acts | {"work": Act(3, manners.gather(stance))}, "staff")


def maud() -> Model:
    bun = egg("birch", 0.15, 0.13, 0.14, 10).at(0, 0.33, -0.13) + tube(
        "gold", 4, [(-0.22, 0.3, -0.13), (0.22, 0.42, -0.13)], (0.008, 0.02)
    )
    wrinkles = stroke("skin", [(0.07, -0.1), (0.088, -0.125), (0.088, -0.155)], (0.002, 0.008, 0.002), 0.7).paired()
    hair = join([heads.parted("birch", -8), bun, wardrobe.spectacles()])
    person = Person(
        Face(hair, "stone", "slate", eye_height=0.044, nose=0.04, scowl=-0.6, marks=wrinkles),
        "slate",
        sleeves="slate",
        cuffs="linen",
        trousers="slate",
        trim="violet",
        hem=0.26,
        chest=mantle("violet", 0.39, 0.96) + egg("autumn", 0.045, 0.05, 0.025).at(0, 1.07, 0.29),
        hips=props.lantern().sized(0.48).at(0.3, 0.72, 0.2),
        tool=wardrobe.cane(),
        size=0.88,
        belly=1.12,
    )
    stance = Pose(shift=(0, -0.04, -0.02), chest=(17, 0, 0), left=(0.3, 0.76, -0.16), right=(-0.32, 0.8, 0.36))
    acts = everyday(stance, person.size, 0.2, 0.4)
    return replace(stage(person, {name: replace(act, uses_tool=True) for name, act in acts.items()}), glows=("glow",))


def tobin() -> Model:
    cap = lathe("tile", 12, [(0.2, 0.2), (0.27, 0.26), (0.22, 0.35), (0, 0.38)], 180) + egg("gold", 0.04, 0.04, 0.04).at(
        0, 0.39, 0
    )
    hair = join([heads.tonsure("hair"), heads.moustache("hair", 0.09), cap.turned("z", -14).turned("x", -8)])
    person = Person(
        Face(hair, eye_height=0.05, brow_width=0.028, nose=0.052, scowl=-0.4),
        "autumn",
        cuffs="linen",
        trousers="beam",
        trim="tile",
        chest=bib("linen", [(0.372, 0.78), (0.404, 0.92), (0.325, 1.06)]) + neckband("tile", 0.04),
        hips=apron("linen", [(0.47, 0.42), (0.43, 0.62), (0.385, 0.71)])
        + props.sack("leather").sized(0.3).at(0.38, 0.5, 0.16),
        tool=wardrobe.jar(),
        shoulders=1.2,
        belly=1.6,
    )
    stance = replace(AT_EASE, chest=(-5, 0, 0), left=(0.33, 0.74, 0.12), right=(-0.33, 0.74, 0.12))
    return stage(person, everyday(stance, 1, 0.8, 0.8) | {"work": Act(3, manners.polish(), uses_tool=True)})


def pip() -> Model:
    bunch = join(
        strip(
            "thatch",
            [(0.27, 0.14, -0.08), (0.4, 0.2 + rise, -0.1), (0.48, 0.1 + 2 * rise, -0.1), (0.5, 3 * rise, -0.1)],
            (0.03, 0.07, 0.055, 0),
            0.06,
            (0, 0, 1),
        )
        for rise in (-0.03, 0.03)
    )
    hair = heads.tousled("thatch", 0.02) + (bunch + egg("red", 0.035, 0.06, 0.06).at(0.33, 0.16, -0.085)).paired()
    person = Person(
        Face(hair, "wood", "water", eye_height=0.07, nose=0.024, scowl=-0.4, smile=1.3, marks=wardrobe.freckles()),
        "petal",
        cuffs="petal",
        trousers="linen",
        trim="linen",
        hem=0.44,
        chest=neckband("linen", 0.04) + join(egg("gold", 0.02, 0.02, 0.012, 6).at(0, y, 0.2) for y in (0.9, 1)),
        size=0.64,
        head_size=1.2,
    )
    return stage(person, everyday(size=person.size))


def villagers() -> list[Model]:
    kerchief = (
        heads.shell("red", (46, 36, 10, -22, -30), 0.075)
        + egg("red", 0.09, 0.05, 0.04).turned("z", -30).at(0.07, -0.2, -0.31).paired()
    )
    cap = lathe("moss", 12, [(0.29, 0.16), (0.345, 0.22), (0.28, 0.33), (0, 0.39)], 180).turned("x", -14)
    pinafore = apron("linen", [(0.385, 0.36), (0.325, 0.55), (0.265, 0.71)])
    curls = join(
        egg("coal", 0.1, 0.1, 0.1, 7).at(*heads.scalp(yaw, pitch))
        for pitch, yaws in ((80, (0, 180)), (48, range(0, 360, 36)), (18, range(80, 290, 33)), (-14, range(120, 250, 30)))
        for yaw in yaws
    )
    mop = heads.tousled("wood", 0)
    farmer = Person(
        Face(
            mop.only(mop.middles[:, 1] < 0.2) + wardrobe.brimmed("thatch", "tile", 0.48, 0.2), eye_height=0.054, nose=0.042
        ),
        "linen",
        cuffs="skin",
        skirt="water",
        trousers="water",
        trim="water",
        chest=bib("water", [(0.24, 0.78), (0.26, 0.92), (0.262, 1.05)], 40) + neckband("autumn", 0.04),
        tool=wardrobe.rake(),
    )
    baker = Person(
        Face(heads.parted("hair") + kerchief, nose=0.028, brow_width=0.015, has_lashes=True),
        "tile",
        cuffs="skin",
        skirt="wood",
        trousers="wood",
        trim="tile",
        hem=0.32,
        hips=pinafore,
        tool=wardrobe.broom(),
        size=0.95,
    )
    elder = Person(
        Face(
            join([heads.tonsure("stone"), heads.beard("stone"), heads.moustache("stone"), cap]),
            "stone",
            eye_height=0.044,
            brow_width=0.032,
            nose=0.048,
            scowl=-0.5,
        ),
        "earth",
        sleeves="moss",
        chest=neckband("rope", 0.05),
        hips=satchel(),
        tool=wardrobe.broom(),
        belly=1.2,
        size=0.97,
    )
    weaver = Person(
        Face(
            curls
            + heads.shell("coal", (38, 34, 8, -30, -36), 0.02)
            + hoop("gold", 0.035, 0.009, 8).turned("z", 90).at(0.31, -0.11, 0.01).paired(),
            "coal",
            skin="wood",
            nose=0.03,
            has_lashes=True,
        ),
        "autumn",
        skirt="violet",
        cuffs="violet",
        trousers="violet",
        trim="gold",
        hem=0.34,
        chest=neckband("linen", 0.04),
        tool=wardrobe.rake(),
    )
    work = Act(1.3, manners.sweep(), uses_tool=True)
    people = {"farmer": farmer, "baker": baker, "elder": elder, "weaver": weaver}
    return [
        replace(stage(person, everyday(size=person.size) | {"work": work}), name=name) for name, person in people.items()
    ]


def scar() -> Solid:
    return stroke("blush", [(-0.2, 0.04), (-0.19, -0.03), (-0.165, -0.085)], (0.003, 0.014, 0.003), 0.6).at(0, 0, 0.002)


def bandits() -> list[Model]:
    hood = heads.hood("rock").darker(0.12)
    cutpurse = Person(
        Face(
            hood + heads.mask("tile") + heads.lock("coal", (-20, 50), (12, 16)),
            "coal",
            "gold",
            eye_height=0.046,
            scowl=1.2,
            nose=0.01,
            has_mouth=False,
        ),
        "beam",
        sleeves="cloth",
        cuffs="coal",
        trousers="slate",
        trim="cloth",
        chest=mantle("rock", 0.36, 1.02).darker(0.15) + baldric("coal"),
        hips=satchel("cloth"),
        size=0.96,
    )
    stubble = join(heads.lock("coal", (yaw, -34), (0.7 * yaw, -66), 0.06, 0.03) for yaw in (-44, -22, 22, 44))
    bruiser = replace(
        cutpurse,
        face=Face(hood + stubble, "coal", eye_height=0.04, brow_width=0.034, nose=0.05, scowl=1.2, smile=-0.7, marks=scar()),
        tunic="cloth",
        sleeves="skin",
        chest=mantle("rock", 0.42, 1.02).darker(0.15) + baldric("tile", 0.37),
        hips=props.sack().sized(0.3).at(0.32, 0.5, 0.14),
        size=1.05,
        shoulders=1.2,
        belly=1.25,
    )
    stabbing = battle(CROUCHING, parrying(CROUCHING), fighting.stab(CROUCHING), fighting.whirl(CROUCHING))
    hewing = battle(ON_GUARD, parrying(ON_GUARD), fighting.hew(ON_GUARD), fighting.pounce(ON_GUARD))
    return [
        replace(stage(cutpurse, everyday(ARMED, cutpurse.size, 1, 0.6) | stabbing, "dagger"), name="cutpurse"),
        replace(stage(bruiser, everyday(ARMED, bruiser.size, 1, 0.6) | hewing, "axe"), name="bruiser"),
    ]


def rook() -> Model:
    swept = [heads.lock("coal", (yaw, 34), (yaw * 2.2, 66), 0.085, 0.13) for yaw in (-52, -26, 26, 52)]
    mane = [heads.lock("coal", (yaw, 70), (yaw, -24), 0.1, 0.13) for yaw in range(105, 260, 30)]
    streak = heads.lock("birch", (0, 26), (6, 78), 0.07, 0.16)
    goatee = heads.lock("coal", (0, -42), (0, -62), 0.05, 0.12)
    patch = spot("coal", 0.072, 0.066, 0.6).at(-0.12, -0.008, 0.016)
    strap = stroke("coal", [(x, 0.065 + 0.5 * x) for x in np.linspace(-0.28, 0.16, 10)], [0.018] * 10).at(0, 0, 0.003)
    earring = hoop("gold", 0.035, 0.01, 8).turned("z", 90).at(0.31, -0.11, 0.01)
    hair = join([heads.shell("coal", (30, 38, 0, -34, -42), 0.025), *swept, *mane, streak, goatee, earring]).darker(-0.12)
    ruff = wardrobe.plumage(0.17, 1.22, 0.3, range(36, 330, 24), 62) + egg("gold", 0.045, 0.045, 0.025).at(0, 1.1, 0.215)
    person = Person(
        Face(hair, "coal", "gold", eye_height=0.044, brow_width=0.026, nose=0.04, scowl=1.2, smile=0.7, marks=patch + strap),
        "red",
        sleeves="coal",
        cuffs="iron",
        trousers="coal",
        skirt="coal",
        trim="gold",
        hem=0.44,
        chest=ruff + baldric("coal"),
        streamers=wardrobe.feathered_cloak(),
        size=1.08,
        shoulders=1.06,
        head_size=0.94,
    )
    stance = replace(ARMED, chest=(-4, 0, 0), left=(0.3, 0.78, 0.08))
    ready = replace(ON_GUARD, left=(0.5, 1.05, -0.08), right=(-0.3, 0.92, 0.36), right_grip=(56, 8, 0))
    acts = everyday(stance, person.size, 0.6, 0.6) | battle(
        ready, parrying(ready), fighting.slash(ready), fighting.whirl(ready)
    )
    return stage(person, acts, "sabre")


def make_people() -> dict[str, list[Model]]:
    named = {maker.__name__: [maker()] for maker in (wren, bram, sorrel, maud, tobin, pip, rook)}
    return named | {"villager": villagers(), "bandit": bandits()}

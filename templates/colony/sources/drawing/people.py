"""Castaways and raiders. A look and a pose make one frame, seen from the front, the right or behind."""

from dataclasses import dataclass, replace

from drawing.files import Clip, Sprite
from drawing.goods import ITEMS, add_tool, piece
from drawing.picture import INK, WHITE, Colour, Picture, Point, faint, mix, tone

WIDTH, HEIGHT, FOOT = 40, 40, 32
MIDDLE = WIDTH // 2
VIEWS = ("down", "right", "up")

# h, H and d are hair from light to dark, s and S skin, e an eye and b a cheek.
HEADS = {
    "down": "..hhhHHH.. .hhHHHHHH. hhHHHHHHHd hHHHHHHHHd HHsHHssHdd Hssssssssd Ssessssess SsessssesS .bssssssb. ..SSSSSS..",
    "right": "..hhhHHH.. .hhHHHHHH. hhHHHHHHHH hHHHHHHHHH HHHHHsHssd HHHHsssss. dHHSsssess ddHSsssess .ddssbsss. ...SSSSS..",
    "up": "..hhhHHH.. .hhHHHHHH. hhHHHHHHHd hHHHHHHHHd HHHHHHHHHd HHHHHHHHdd SHHHHHHHdS SdHHHHdddS .dddddddd. ..SSSSSS..",
}

# Each is laid over the head: how far right and down, and its rows. c, C and k are the hat's colour from light to dark.
Overlay = tuple[int, int, str]
LONG_SIDES = (-1, 4, "H..........d H..........d HH........dd HH........dd HH........dd Hd........dd .d........d.")
HAIR: dict[str, dict[str, Overlay]] = {
    "long": {
        "down": LONG_SIDES,
        "right": (-1, 4, "H... HH.. HHH. HHHd HHHd HHdd HHd. .dd."),
        "up": (0, 6, "HHHHHHHHdd HHhHHHHHdd HHHHHdHHdd HHHHHdHddd .HdHHdddd. ..dddddd.."),
    },
    "bun": {view: (1 if view == "right" else 3, -3, ".hH. hHHd cCCk") for view in VIEWS},
    "beard": {"down": (1, 7, "H......d HHHSSHHd .HhHHHd. ..HHdd.."), "right": (4, 7, "H..... HHHHSS .HHhHH ..Hdd.")},
}
HATS: dict[str, Overlay] = {
    "straw": (-3, -2, ".....cccCCC..... ....ccCCCCCk.... ....cCCCCCCk.... ..ccrrrrrrrrCk.. cccCCCCCCCCCCCkk "
              ".kkkkkkkkkkkkkk."),
    "cap": (0, -2, "....ww.... ..cccCCC.. .ccCCCCCk. ccCCCCCCkk cCCCCCCCkk wwwwwwwwww"),
    "helmet": (-1, -1, "...ccccCC... ..ccCyyCCk.. .ccCCyyCCkk. .cCCCCCCCkk. kkkkkkkkkkkk"),
    "band": (0, 2, "ccCCCCCCkk CCCCCCCkkk"),
    "horns": (-3, -3, "w..............w w....cccCCC....w ww..ccCCCCCk..ww .wwccCCcCCCkkww. ..wcCCCcCCCkkw.. "
              "...CCCCcCCCkk... "
              "...kkkkkkkkkk..."),
}

SKINS = {
    "fair": tone("skin", 1),
    "tan": mix(tone("skin", 2), tone("leather", 0), 0.55),
    "dark": mix(tone("leather", 1), tone("skin", 3), 0.15),
}


@dataclass(frozen=True)
class Look:
    skin: str
    hair: str
    shirt: str
    style: str = ""
    hat: str = ""
    hat_colour: str = "red"
    trousers: str = "beam"


@dataclass(frozen=True)
class Pose:
    """Hands are in pixels from between the feet, with Y upwards. Without any, the arms hang and swing with the stride."""

    stride: int = 0
    stoop: int = 0
    lean: int = 0
    hands: tuple[Point, ...] = ()
    tool: str = ""
    degrees: float = 0
    is_asleep: bool = False
    is_sitting: bool = False


def head(look: Look, view: str, is_asleep: bool = False) -> Picture:
    """With a margin of 5 pixels, for hats."""
    skin = SKINS[look.skin]
    legend = {"h": tone(look.hair, 0), "H": tone(look.hair, 2), "d": tone(look.hair, 3), "e": INK, "s": skin}
    legend |= {"S": mix(skin, tone("skin", 5), 0.45), "b": mix(skin, tone("blush", 3), 0.55), "w": tone("linen", 1)}
    legend |= {"c": tone(look.hat_colour, 0), "C": tone(look.hat_colour, 2), "k": tone(look.hat_colour, 3)}
    legend |= {"r": tone("red", 2), "y": tone("glow", 0) if view != "up" else legend["C"]}
    rows = HEADS[view].split()
    if is_asleep:
        rows[6], rows[7] = rows[6].replace("e", "s"), rows[7].replace("ses", "ees", 1).replace("ses", "see")
    picture = Picture(20, 20).stamp(5, 5, " ".join(rows), legend)
    for overlay in (HAIR.get(look.style, {}).get(view), None if is_asleep else HATS.get(look.hat)):
        if overlay:
            picture.stamp(5 + overlay[0], 5 + overlay[1], overlay[2], legend)
    return picture


def add_legs(picture: Picture, look: Look, view: str, pose: Pose) -> None:
    for side in (1, -1):
        x, lift = MIDDLE - 1 + 2 * side, int(pose.stride == side)
        if view == "right":
            x, lift = MIDDLE - 1 + (2 * side * pose.stride or side), 0
        picture.box(x, FOOT - 4, 2, 3 - lift, tone(look.trousers, 2 + (side > 0)))
        picture.box(x, FOOT - 1 - lift, 2 + (view == "right"), 1, tone("leather", 4))


def add_arms(picture: Picture, look: Look, view: str, pose: Pose) -> None:
    shoulders = (0,) if view == "right" else (4.5, -4.5)
    for number, across in enumerate(shoulders):
        swing = pose.stride * (1 - 2 * number)
        hanging = (-2.5 * swing, 5 - pose.stoop) if view == "right" else (across * 1.1, 5 + swing - pose.stoop)
        right, up = pose.hands[number] if number < len(pose.hands) else hanging
        hand = (MIDDLE + right, FOOT - up)
        if pose.tool and number == 0:
            add_tool(picture, pose.tool, hand, pose.degrees, 7 if pose.tool in ("hammer", "sling") else 9)
        shoulder = (MIDDLE + across + pose.lean, FOOT - 8 + pose.stoop)
        picture.line(shoulder, hand, tone(look.shirt, 3 if across >= 0 else 1), 2)
        picture.box(hand[0] - 1, hand[1] - 1, 2, 2, SKINS[look.skin])


def figure(look: Look, view: str, pose: Pose) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    if view == "up":
        add_arms(picture, look, view, pose)
    add_legs(picture, look, view, pose)
    half_width, top = 3 if view == "right" else 4, FOOT - 9 + pose.stoop
    across = picture.x - MIDDLE - pose.lean * (picture.y < top + 3)
    hem = FOOT - (1 if pose.is_sitting else 3)
    picture.shade((abs(across) < half_width) & (picture.y > top) & (picture.y < hem), look.shirt, 1.7 + across / 3.5)
    picture.box(MIDDLE - half_width, hem - 2, 2 * half_width, 1, tone("leather", 3))
    if view == "down":
        picture.box(MIDDLE - 1, hem - 2, 2, 1, tone("gold", 1))
    picture.paste(head(look, view, pose.is_asleep), MIDDLE - 10 + pose.lean, top - 15)
    if view != "up":
        add_arms(picture, look, view, pose)
    return picture.outline()


def stand(look: Look, view: str, pose: Pose) -> Picture:
    return figure(look, view, pose).shadowed(MIDDLE + 0.5, FOOT, 7, 3)


STEPS = (Pose(stride=1), Pose(stoop=-1), Pose(stride=-1), Pose(stoop=-1))

# The hand, and the tool's angle, through one stroke. The blow falls on the first frame.
STROKES = {
    "right": (((5, 5), 105), ((5, 6), 90), ((4, 7), 45), ((6, 10), 25), ((6, 13), 5), ((5, 15), -15), ((5, 15), -25),
              ((7, 10), 55)),
    "down": (((1, 4), 185), ((1, 5), 175), ((5, 6), 110), ((6, 9), 45), ((7, 12), 15), ((7, 14), -10), ((7, 14), -15),
             ((5, 7), 120)),
    "up": (((3, 17), -10), ((4, 16), 0), ((6, 12), 20), ((6, 9), 50), ((6, 7), 85), ((6, 6), 110), ((6, 6), 115),
           ((6, 13), 20)),
}
IMPACTS = {"right": (14, 3), "down": (0, -4), "up": (1, 27)}


def swing(look: Look, view: str, tool: str, chips: Colour | None) -> list[Picture]:
    frames = []
    for number, (hand, degrees) in enumerate(STROKES[view]):
        is_blow = number < 2
        lean = (1 if is_blow else -(number in (5, 6))) if view == "right" else 0
        frame = stand(look, view, Pose(stoop=int(is_blow), lean=lean, hands=(hand,), tool=tool, degrees=degrees))
        for right, up in ((-1.2, 1.6), (0.3, 2.2), (1.3, 1.2)) if chips and number < 3 else ():
            x, y = MIDDLE + IMPACTS[view][0] + right * (number + 1), FOOT - IMPACTS[view][1] - up * (number + 1)
            frame.box(x, y, 2 - number // 2, 1, chips or WHITE)
        frames.append(frame)
    return frames


def carry(look: Look, view: str, item: str) -> list[Picture]:
    """The load is hugged, so from behind only its ends show."""
    frames, load = [], piece(item)
    for step in STEPS:
        x, y = MIDDLE - load.width // 2 + (6 if view == "right" else 0), FOOT - 2 - load.height + step.stoop
        body = stand(look, view, replace(step, hands=((4, 5), (-4, 5))))
        frames.append(Picture(WIDTH, HEIGHT).paste(load, x, y - 2).paste(body) if view == "up" else body.paste(load, x, y))
    return frames


def pick(look: Look, view: str) -> list[Picture]:
    reaches = {"right": ((7, 3), (5, 5)), "down": ((2, 1), (3, 4)), "up": ((5, 9), (5, 6))}[view]
    return [stand(look, view, Pose(stoop=2, lean=int(view == "right"), hands=(hand,))) for hand in reaches]


def eat(look: Look) -> list[Picture]:
    legend = {"o": tone("autumn", 1), "w": tone("linen", 1), "W": tone("linen", 3)}
    bowl = Picture(8, 5).stamp(1, 1, "woooow wwwwWW .wWWW.", legend).outline()
    frames = []
    for number, hand in enumerate(((3, 5), (3, 7), (2, 8), (3, 5))):
        frame = stand(look, "down", Pose(stoop=2, hands=(hand, (-4, 3)), is_sitting=True)).paste(bowl, MIDDLE - 5, FOOT - 5)
        frames.append(frame.dot(MIDDLE - 3 + number % 2, FOOT - 6 - number, faint(WHITE, 0.8)))
    return frames


def snore(sleeper: Picture, x: int, y: int) -> list[Picture]:
    letter = Picture(6, 6).stamp(1, 1, "wwww ..w. .w.. wwww", {"w": WHITE}).outline(faint(tone("royal", 4), 0.8))
    return [sleeper.moved(0, 0).paste(letter, x + number, y - 2 * number) for number in range(3)] + [sleeper]


def lie(look: Look) -> Picture:
    return figure(look, "down", Pose(is_asleep=True)).turned().moved(-2, 8).shadowed(MIDDLE, FOOT - 1, 12, 4)


def tuck_in(look: Look) -> Picture:
    """Only the head shows, on the pillow of a bed whose middle is at the foot."""
    picture = Picture(WIDTH, HEIGHT).paste(head(look, "down", True).outline(), MIDDLE - 10, FOOT - 20)
    return picture.cut(picture.y < FOOT - 4)


def make_common_clips(look: Look, weapon: str, held: Pose) -> list[Clip]:
    clips = []
    for view in VIEWS:
        clips.append(Clip("idle", [stand(look, view, replace(held, stoop=stoop)) for stoop in (0, 1)], 1.5, view))
        steps = [replace(held, stride=step.stride, stoop=step.stoop) for step in STEPS]
        clips.append(Clip("walk", [stand(look, view, step) for step in steps], 9, view))
        stroke = swing(look, view, weapon, None)
        clips.append(Clip("attack", stroke[4:] + stroke[:4], 8, view, loops=False))
    fall = [stand(look, "down", Pose(stoop=stoop, is_asleep=True)) for stoop in (1, 3)]
    return clips + [Clip("death", [*fall, lie(look)], 6, loops=False)]


def castaway(look: Look) -> Sprite:
    clips = make_common_clips(look, "sling", Pose())
    work = {"chop": ("axe", "sapwood"), "mine": ("pick", "gold"), "build": ("hammer", "linen"), "sow": ("hoe", "earth")}
    for view in VIEWS:
        clips += [Clip(name, swing(look, view, tool, tone(chips, 0)), 10, view) for name, (tool, chips) in work.items()]
        clips += [Clip(f"carry_{item}", carry(look, view, item), 9, view) for item in ITEMS]
        clips.append(Clip("pick", pick(look, view), 4, view))
    cheers = [stand(look, "down", Pose(hands=((8, up), (-8, up)), stoop=stoop)) for up, stoop in ((11, 1), (15, -1))]
    clips += [Clip("eat", eat(look), 4), Clip("cheer", cheers, 4)]
    clips += [Clip("sleep", snore(tuck_in(look), 26, 12), 1.5), Clip("doze", snore(lie(look), 13, 16), 1.5)]
    return Sprite(clips, FOOT - 2)


def raider(look: Look) -> Sprite:
    return Sprite(make_common_clips(look, "axe", Pose(hands=((6, 6),), tool="axe", degrees=25)), FOOT - 2)


CASTAWAYS = (
    Look("fair", "ginger", "royal", "beard"),
    Look("tan", "hair", "petal", "long", "straw", "thatch"),
    Look("dark", "coal", "autumn", "", "helmet", "steel"),
    Look("fair", "thatch", "teal", "bun"),
    Look("tan", "coal", "linen", "", "cap", "royal", "royal"),
    Look("dark", "coal", "violet", "bun", "", "gold"),
    Look("fair", "birch", "leaf", "beard", "straw", "thatch"),
    Look("fair", "ginger", "glass", "long"),
    Look("tan", "hair", "lime", "", "band", "royal"),
    Look("dark", "hair", "linen", "long", "band", "teal"),
)
RAIDERS = (
    Look("fair", "ginger", "red", "beard", "horns", "iron", "coal"),
    Look("tan", "coal", "red", "beard", "band", "red", "coal"),
    Look("fair", "thatch", "red", "long", "horns", "iron", "coal"),
)
CHIEFTAIN = Look("fair", "birch", "coal", "beard", "horns", "gold", "red")


def make_actors() -> dict[str, list[Sprite]]:
    actors = {f"people/castaway_{number}": [castaway(look)] for number, look in enumerate(CASTAWAYS, 1)}
    return actors | {"people/raider": [raider(look) for look in RAIDERS], "people/chieftain": [raider(CHIEFTAIN)]}

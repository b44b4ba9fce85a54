"""Small scenes for tests of what is drawn."""

import math
import re

import numpy as np
from PIL import Image

from support import pixels, write

COLOURS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255), "white": (200, 200, 200)}

# Cameras are X, Y, Z, yaw and pitch. From overhead, with north at the top, the picture spans 66 metres.
OVERHEAD = (32, 80, 32, 0, 90)
FROM_THE_SOUTH = (32, 2, 12, 0, 0)
MAP = "maps/stage.xml"


# A level square of 16 metres, half a metre up. An entity shows its texture upright to the overhead camera.
PANEL = """v 8 0.5 -8\nv 8 0.5 8\nv -8 0.5 8\nv -8 0.5 -8\nvt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\nvn 0 1 0
f 4/4/1 3/3/1 2/2/1 1/1/1
"""


def define(*names):
    return "".join(f'<define name="{name}" value="1"/>' for name in names)


def box(width, height, depth):
    """As an OBJ file, standing on the origin."""
    corners = [f"v {x * width / 2} {y * height} {z * depth / 2}" for x in (-1, 1) for y in (0, 1) for z in (-1, 1)]
    faces = ["f 1 2 4 3", "f 5 7 8 6", "f 1 5 6 2", "f 3 4 8 7", "f 1 3 7 5", "f 2 6 8 4"]
    return "\n".join(corners + faces) + "\n"


def variant(shape, colour, attributes=""):
    return f'<variant {attributes}>{shape}<textures><texture name="baseTex" file="{colour}.png"/></textures></variant>'


def project(picture, camera, point):
    """The row and the column at which a point of the world is seen."""
    yaw, pitch = map(math.radians, camera[3:])
    forward = np.array([math.sin(yaw) * math.cos(pitch), -math.sin(pitch), math.cos(yaw) * math.cos(pitch)])
    right = np.array([math.cos(yaw), 0, -math.sin(yaw)])
    offset = np.subtract(point, camera[:3])
    height, width = picture.shape[:2]
    scale = height / 2 / math.tan(math.pi / 8) / (offset @ forward)
    return int(height / 2 - offset @ np.cross(forward, right) * scale), int(width / 2 + offset @ right * scale)


def seen_at(picture, camera, point):
    return picture[project(picture, camera, point)]


def where(picture, colour):
    """The pixels that are plainly red, green or blue."""
    channel = list(COLOURS).index(colour)
    return (picture[:, :, channel] > 60) & (np.delete(picture, channel, axis=2).max(axis=2) < 30)


class Stage:
    """A level map of 64 metres each way, with entities of plain colours. The sun shines from the west.

    Set `environment`, `terrain` (its layers) or `extra` (more of the map's XML) before taking a picture.
    """

    CUBE = "<mesh>cube.kmesh</mesh>"
    ROD = "<mesh>rod.kmesh</mesh>"
    DECAL = '<decal width="6" depth="6"/>'

    def __init__(self, programs, game, env=None):
        self.programs, self.game = programs, game
        self.env = env or {}
        self.sun = '<SunElevation angle="0.6"/><SunRotation angle="1.5708"/>'
        self.environment = self.extra = ""
        self.terrain = '<Layer id="base" type="plain"/>'
        for name, size in {"cube": (4, 4, 4), "rod": (0.5, 0.5, 10)}.items():
            write(game.parent / f"{name}.obj", box(*size))
        programs.kiln("import", game, game.parent / "cube.obj", game.parent / "rod.obj")
        for name, colour in COLOURS.items():
            Image.new("RGB", (4, 4), colour).save(game / f"art/textures/skins/{name}.png")
            for kind, shape in {"cube": self.CUBE, "rod": self.ROD, "decal": self.DECAL}.items():
                self.write_actor(f"{name}_{kind}", variant(shape, name))
        Image.new("RGB", (4, 4), (200, 180, 120)).save(game / "art/textures/terrain/plain.png")
        write(
            game / "art/terrains/plain.xml",
            '<terrain><textures><texture name="baseTex" file="plain.png"/></textures></terrain>',
        )
        self.n_templates = 0

    def write_actor(self, name, variants, material=None):
        use = f"<material>{material}.xml</material>" if material else ""
        write(
            self.game / f"art/actors/{name}.xml", f'<actor version="1"><castshadow/><group>{variants}</group>{use}</actor>'
        )

    def add_panel(self, name, material="", *, mesh="panel", more="", **maps):
        """An actor with a material of its own. Each map is a colour or an array of pixels; the base is white."""
        if mesh == "panel" and not (self.game / "art/meshes/panel.kmesh").exists():
            write(self.game.parent / "panel.obj", PANEL)
            self.programs.kiln("import", self.game, self.game.parent / "panel.obj")
        textures = ""
        for kind, texels in {"baseTex": COLOURS["white"], **maps}.items():
            array = np.asarray(texels, dtype=np.uint8)
            Image.fromarray(np.tile(array, (4, 4, 1)) if array.ndim == 1 else array).save(
                self.game / f"art/textures/skins/{name}_{kind}.png"
            )
            textures += f'<texture name="{kind}" file="{name}_{kind}.png"/>'
        write(self.game / f"art/materials/{name}.xml", f"<material>{material}</material>")
        self.write_actor(name, f"<variant><mesh>{mesh}.kmesh</mesh><textures>{textures}</textures>{more}</variant>", name)
        return name

    def set_heights(self, height_at):
        """`height_at` takes arrays of x and of z, and gives metres."""
        x, z = np.meshgrid(np.arange(65), np.arange(64, -1, -1))
        levels = np.clip((height_at(x, z) + 0 * x + 32) / 128 * 65535, 0, 65535).round().astype(np.uint16)
        (self.game / "maps/stage.terrain").mkdir(exist_ok=True)
        Image.fromarray(levels).save(self.game / "maps/stage.terrain/height_0_0.png")

    def entity(self, actor, x=32, z=32, components="", *, player=0, visual="", altitude=0, script=None):
        """The map's element for an entity with a template of its own. `script` runs in its first tick."""
        self.n_templates += 1
        name = f"Trial{self.n_templates}"
        if script:
            write(
                self.game / f"simulation/components/{name}.lua",
                f'local Trial = kiln.component {{ name = "{name}" }}\n'
                f"function Trial:tick() if not self.has_run then self.has_run = true; {script} end end\n",
            )
            components += f"<{name}/>"
        if actor:
            components += f"<VisualActor><Actor>{actor}.xml</Actor>{visual}</VisualActor>"
        write(
            self.game / f"simulation/templates/{name}.xml",
            f"<Entity><Position><Altitude>{altitude}</Altitude></Position>{components}</Entity>",
        )
        return (
            f'<Entity uid="{self.n_templates}"><Template>{name}</Template>'
            f'<Player>{player}</Player><Position x="{x}" z="{z}"/></Entity>'
        )

    def write_map(self, entities, camera=OVERHEAD):
        x, y, z, yaw, pitch, *span = camera
        orthographic = f'<Orthographic span="{span[0]}"/>' if span else ""
        write(
            self.game / MAP,
            f"""<Scenario version="7" kiln="1">
              <Terrain tilesx="64" tilesz="64" texels="1" minheight="-32" maxheight="96">{self.terrain}</Terrain>
              <Environment>{self.sun}{self.environment}</Environment>
              <Camera><Position x="{x}" y="{y}" z="{z}"/>
                <Rotation angle="{math.radians(yaw)}"/><Declination angle="{math.radians(pitch)}"/>{orthographic}</Camera>
              {self.extra}<Entities>{"".join(entities)}</Entities></Scenario>""",
        )

    def render(self, *entities, camera=OVERHEAD, quality="medium", effects=None, time=0, size="160x160", complains=False):
        """The picture of `kiln render`, as rows of RGB. What it printed is left in `complaints`."""
        self.write_map(entities, camera)
        picture = self.game.parent / "shot.png"
        options = ["--size", size, "--quality", quality, "--time", time] + ([f"--effects={effects}"] if effects else [])
        self.complaints = self.programs.kiln("render", self.game, MAP, "-o", picture, *options, env=self.env).stderr
        assert complains or not self.complaints, self.complaints
        return pixels(Image.open(picture))

    def film(self, *entities, ticks, camera=OVERHEAD, quality="low", effects=None, size="160x160"):
        """The player's pictures of the start and of each tick. `printed` and `counts` are left with what it said."""
        self.write_map(entities, camera)
        folder = self.game.parent / "film"
        options = ["--size", size, "--quality", quality, "--trace-frames"] + ([f"--effects={effects}"] if effects else [])
        result = self.programs.player(
            self.game, "--headless", "--ticks", ticks, "--map", MAP, "--film", folder, *options, env=self.env
        )
        assert result.stderr == ""
        self.printed = [line for line in result.stdout.splitlines()[:-1] if not line.startswith("frame")]
        traces = re.findall(r"^frame .*", result.stdout, re.MULTILINE)
        self.counts = [{key: int(value) for key, value in re.findall(r"(\w+)=(\d+)", line)} for line in traces]
        return [pixels(Image.open(folder / f"{tick:06}.png")) for tick in range(ticks + 1)]

    def shoot(self, *entities, camera=OVERHEAD, quality="medium", ticks=2, size="264x264", env=None):
        """The player's picture after some ticks."""
        self.write_map(entities, camera)
        picture = self.game.parent / "shot.png"
        frame = ("--screenshot", picture, "--size", size, "--quality", quality)
        result = self.programs.player(self.game, "--headless", "--ticks", ticks, "--map", MAP, *frame, env=env or self.env)
        assert result.stderr == ""
        return pixels(Image.open(picture))

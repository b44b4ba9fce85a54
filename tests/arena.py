"""A flat map of a test's own, with a script that runs on it."""

import numpy as np
from PIL import Image

from support import write

MAP = "maps/arena.xml"
DIRECTOR = "simulation/components/Director.lua"


def entity(uid, template="logic/marker", x=0, z=0, components="", yaw=0, player=0, **attributes):
    extra = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return (
        f'<Entity uid="{uid}"{extra}><Template>{template}</Template><Player>{player}</Player>'
        f'<Position x="{x}" z="{z}"/><Orientation y="{yaw}"/><Components>{components}</Components></Entity>\n'
    )


def wall(uid, x, z, width, depth, components="", **attributes):
    footprint = f'<Footprint><Square width="{width}" depth="{depth}"/></Footprint>'
    return entity(uid, "template_obstacle", x, z, footprint + components, **attributes)


class Arena:
    """100 m square, at 20 ticks a second. Entity 1 has the component Director, whose code starts on line 2."""

    def __init__(self, programs, game):
        self.programs, self.game = programs, game

    def write_map(self, entities, path=MAP, water=None):
        sea = "" if water is None else f"<Water><WaterBody><Height>{water}</Height></WaterBody></Water>"
        write(
            self.game / path,
            '<Scenario version="7" kiln="1"><Terrain tilesx="100" tilesz="100" tilesize="1" texels="1" minheight="0" '
            f'maxheight="65.535"><Layer id="grass" type="grass"/></Terrain><Environment>{sea}</Environment><Entities>\n'
            + "".join(entities)
            + "</Entities></Scenario>\n",
        )

    def set_heights(self, height_at):
        x, z = np.meshgrid(np.arange(101), np.arange(100, -1, -1))
        (self.game / "maps/arena.terrain").mkdir(exist_ok=True)
        Image.fromarray((height_at(x, z) * 1000).astype(np.uint16)).save(self.game / "maps/arena.terrain/height_0_0.png")

    def component(self, name, body="", description=""):
        write(
            self.game / f"simulation/components/{name}.lua",
            f'local {name} = kiln.component {{ name = "{name}", {description} }}\n{body}\n',
        )

    def stage(self, body, *entities, **options):
        self.component("Director", body)
        self.write_map([entity(1, components="<Director/>"), *entities], **options)

    def play(self, ticks, *arguments, **options):
        return self.programs.player(self.game, "--map", MAP, "--headless", "--ticks", ticks, *arguments, **options)

    def lines(self, ticks, *arguments):
        return [line.replace("\t", " ") for line in self.play(ticks, *arguments).stdout.splitlines()[:-1]]

    def run(self, body, *entities, ticks=1, **options):
        self.stage(body, *entities, **options)
        return self.lines(ticks)

    def init(self, statements, *entities, **options):
        return self.run(f"function Director:init() {statements} end", *entities, **options)

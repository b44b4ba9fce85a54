"""Which loops the game has."""

from synth import landscape
from synth.files import Group

GROUPS = [
    Group("ambience/birds", landscape.birds, 0.25, loops=True, bus="ambience"),
    Group("ambience/wind", landscape.wind, 0.14, loops=True, bus="ambience", is_everywhere=True),
    Group("ambience/water", landscape.water, 0.3, loops=True, bus="ambience"),
]

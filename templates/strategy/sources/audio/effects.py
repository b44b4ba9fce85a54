"""Which sounds the game has, and how each is played."""

from synth import foley
from synth.files import Group

GROUPS = [
    Group("chop", foley.chop, 0.5, variants=4, pitch_spread=0.07, priority=30, limit=4),
    Group("mine", foley.mine, 0.4, variants=4, pitch_spread=0.06, priority=30, limit=4),
    Group("hammer", foley.hammer, 0.45, variants=4, pitch_spread=0.06, priority=30, limit=4),
    Group("spear", foley.spear, 0.55, variants=5, pitch_spread=0.08, priority=50),
    Group("bow", foley.bow, 0.45, variants=4, pitch_spread=0.08, priority=50),
    Group("arrow_hit", foley.arrow_hit, 0.45, variants=4, pitch_spread=0.1, priority=40),
    Group("catapult", foley.catapult, 0.8, variants=3, pitch_spread=0.05, priority=65, limit=3),
    Group("boulder_hit", foley.boulder_hit, 0.9, variants=3, pitch_spread=0.08, priority=65, limit=3),
    Group("death", foley.death, 0.5, variants=5, pitch_spread=0.06, priority=70, limit=3),
    Group("collapse", foley.collapse, 0.95, variants=2, pitch_spread=0.06, priority=75, limit=2),
    Group("select", foley.select, 0.3, variants=3, limit=2, bus="interface", is_everywhere=True),
    Group("order", foley.order, 0.35, variants=3, limit=2, bus="interface", is_everywhere=True),
    Group("trained", foley.trained, 0.35, variants=2, limit=1, bus="interface", is_everywhere=True),
    Group("built", foley.built, 0.5, variants=2, limit=1, bus="interface", is_everywhere=True),
    Group("alarm", foley.alarm, 0.7, limit=1, bus="interface", is_everywhere=True),
    Group("refuse", foley.refuse, 0.45, variants=2, limit=1, bus="interface", is_everywhere=True),
]

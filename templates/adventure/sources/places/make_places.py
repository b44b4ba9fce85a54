"""make_places.py KILN [SET...]: makes Lanternfall's scenery and grounds anew, or only the sets that are named."""

import sys
from pathlib import Path

from catalogue import write_pieces
from emitters import write_emitters
from floors import write_floors
from furniture import make_furniture
from houses import make_houses
from landmarks import make_landmarks
from room import make_room_pieces
from underground import make_underground
from wilds import make_wilds
from yards import make_yards

TEMPLATE = Path(__file__).resolve().parents[2]
SETS = {
    "houses": make_houses,
    "landmarks": make_landmarks,
    "wilds": make_wilds,
    "yards": make_yards,
    "room": make_room_pieces,
    "furniture": make_furniture,
    "underground": make_underground,
}

if __name__ == "__main__":
    kiln, *chosen = sys.argv[1:]
    write_emitters(TEMPLATE)
    for name in chosen or ["floors", *SETS]:
        if name == "floors":
            write_floors(TEMPLATE)
        else:
            write_pieces(kiln, TEMPLATE, SETS[name]())

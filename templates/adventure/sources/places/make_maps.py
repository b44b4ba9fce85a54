"""Makes Lanternfall's maps anew. Changes that were made to them in the editor are lost."""

from pathlib import Path

import cave
import house
import village

MAPS = Path(__file__).resolve().parents[2] / "maps"

if __name__ == "__main__":
    for place in (village, house, cave):
        place.write(MAPS)

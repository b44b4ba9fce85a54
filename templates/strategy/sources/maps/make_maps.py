"""Makes Hearthhold's designed maps anew. Changes that were made to them in the editor are lost."""

from pathlib import Path

import four_hearths
import title_town
import two_fords

MAPS = Path(__file__).resolve().parents[2] / "maps"

if __name__ == "__main__":
    two_fords.write(MAPS / "matches/two_fords.xml")
    four_hearths.write(MAPS / "matches/four_hearths.xml")
    title_town.write(MAPS / "title.xml")

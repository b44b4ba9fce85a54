"""make.py KILN: bakes the light of Lanternfall's maps, and draws its preview. It runs after the scripts that make them."""

import subprocess
import sys
from pathlib import Path

from kit.preview import write_preview

TEMPLATE = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    kiln = sys.argv[1]
    for path in sorted(TEMPLATE.glob("maps/*.xml")):
        subprocess.run([kiln, "bake", TEMPLATE, path.relative_to(TEMPLATE)], check=True)
    write_preview(kiln, TEMPLATE, "maps/village.xml")

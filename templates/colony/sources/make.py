"""make.py KILN: generates the stored map anew with that `kiln`, and draws the template's preview."""

import json
import subprocess
import sys
from pathlib import Path

TEMPLATE = Path(__file__).resolve().parent.parent
MAP, SEED = "maps/bays/gull_bay.xml", 7
SETTINGS = {"Name": "Gull Bay", "Description": "A sheltered shore, with rock close by and copper to the north."}


def write_map(kiln: str) -> None:
    file = TEMPLATE / MAP
    file.unlink(missing_ok=True)
    subprocess.run([kiln, "generate", TEMPLATE, "maps/random/bay.lua", MAP, "--seed", str(SEED)], check=True)
    file.write_text(file.read_text().replace("<![CDATA[{", f"<![CDATA[{json.dumps(SETTINGS)[:-1]}, ", 1))


if __name__ == "__main__":
    write_map(sys.argv[1])
    view = ["--size", "720x300", "--quality", "low", "--camera", "42.5,30,31.4,0,90,14"]
    preview = TEMPLATE / "sources/preview.png"
    subprocess.run([sys.argv[1], "render", TEMPLATE, "maps/random/village.lua", *view, "-o", preview], check=True)

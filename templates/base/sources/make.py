"""make.py KILN: makes the training dummy and the height stamps anew."""

import sys
from pathlib import Path

from kit import props
from kit.actors import replace_models
from kit.model import still

from stamps import write_stamps

TEMPLATE = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    write_stamps(TEMPLATE / "art/stamps")
    replace_models(sys.argv[1], TEMPLATE, {"dummy": still(props.dummy(), shade=0.3)})

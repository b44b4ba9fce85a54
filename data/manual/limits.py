"""Prints the manual's page of limits, from the table in shared/base/limits.h."""

import re
from pathlib import Path

HEADER = Path(__file__).resolve().parents[2] / "shared/base/limits.h"
ENTRY = re.compile(r"/\* ([^\n]*?) \*/\n(?:\s*(?:#define )?(KILN_MAX_\w+) (?:= )?([^,\n]+))?")

INTRODUCTION = """\
# Limits

Past one of these, Kiln refuses the file or stops the script, and says which limit it met. Each is well above what 0 A.D.
holds: its game has 36,051 files and 3.1 GiB unpacked, and its largest file is 9 MiB. `./dev docs` makes this page from
`shared/base/limits.h`."""


def evaluate(expression: str) -> int:
    if "<<" in expression:
        number, shift = expression.split("<<")
        return int(number) << int(shift)
    product = 1
    for factor in expression.split("*"):
        product *= int(float(factor))
    return product


def describe(name: str, value: int) -> str:
    if name.endswith("_GIB"):
        return f"{value} GiB"
    if name.endswith("_BYTES"):
        return f"{value >> 20} MiB" if value >> 20 else f"{value >> 10} KiB"
    return f"{value:,}"


def main() -> None:
    print(INTRODUCTION)
    for comment, name, expression in ENTRY.findall(HEADER.read_text(encoding="utf-8")):
        if name:
            print(f"| {comment} | {describe(name, evaluate(expression))} |")
        else:
            print(f"\n## {comment.removesuffix(':')}\n\n| What | At most |\n|---|--:|")


if __name__ == "__main__":
    main()

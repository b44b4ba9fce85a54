"""Prints the Lua API's reference page, from the annotations in this folder."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

INTRODUCTION = """# Lua API

`./dev docs` writes this page from the annotations in `data/lua/`. Add that folder to the Lua language server's library
for completion. Lengths are in metres, and angles in radians. [Scripting](scripting.md) explains the rules."""

FILES = {
    "kiln.lua": ("Components", "AI scripts and the GUI also have the functions marked †."),
    "players.lua": ("AI scripts", "The GUI has `kiln.command` too."),
    "shell.lua": ("Modes, overlays and GUI scripts", ""),
    "gui.lua": ("Widgets and the canvas", ""),
    "audio.lua": ("Sound in the GUI", ""),
    "text.lua": ("Text in the GUI", ""),
    "map.lua": ("Random-map scripts", ""),
}


@dataclass
class Block:
    """A run of annotation lines, with the declaration that follows it."""

    prose: list[str] = field(default_factory=list)
    tags: list[tuple[str, str]] = field(default_factory=list)
    signature: str = ""

    def find(self, wanted: str) -> list[str]:
        return [rest for tag, rest in self.tags if tag == wanted]


def read_block(text: str) -> Block:
    block = Block()
    for line in text.splitlines():
        if line.startswith("---@"):
            tag, _, rest = line.removeprefix("---@").partition(" ")
            block.tags.append((tag, rest))
        elif line.startswith("---"):
            block.prose.append(line.removeprefix("---"))
        elif line.startswith("function "):
            block.signature = line.removeprefix("function ").removesuffix(" end")
    return block


def split_type(text: str) -> tuple[str, str]:
    """A type ends at the first space that is neither in brackets nor after a colon or a comma."""
    depth = 0
    for index, character in enumerate(text):
        depth += (character in "(<{") - (character in ")>}")
        if character == " " and depth == 0 and text[index - 1] not in ":,":
            return text[:index], text[index:].strip()
    return text, ""


def describe_member(text: str) -> str:
    name, _, rest = text.partition(" ")
    kind, meaning = split_type(rest)
    return f"- `{name}`: `{kind}`" + (f". {meaning}" if meaning else "")


def describe_result(text: str) -> str:
    kind, rest = split_type(text)
    name, _, meaning = rest.partition(" ")
    return f"- Returns {name + ': ' if name else ''}`{kind}`" + (f". {meaning}" if meaning else "")


def describe(block: Block) -> Iterator[str]:
    """Its paragraphs."""
    names = block.find("class") + [alias.split()[0] for alias in block.find("alias")]
    if not block.signature and not names:
        return
    yield f"#### `{block.signature or names[0]}`" + (" †" if block.find("nodiscard") else "")
    yield " ".join(block.prose + [f"It is `{alias.split(' ', 1)[1]}`." for alias in block.find("alias")])
    members = [member for member in block.find("param") + block.find("field") if not member.startswith("[")]
    yield "\n".join([*map(describe_member, members), *map(describe_result, block.find("return"))])


def describe_file(path: Path) -> Iterator[str]:
    yield "### Types"
    for text in path.read_text(encoding="utf-8").split("\n\n")[1:]:
        if re.fullmatch(r"-- .*", text):
            yield f"### {text.removeprefix('-- ')}"
        yield from describe(read_block(text))


def main() -> None:
    paragraphs = [INTRODUCTION]
    for name, (title, note) in FILES.items():
        paragraphs += [f"## {title}", note, *describe_file(Path(__file__).with_name(name))]
    print("\n\n".join(filter(None, paragraphs)))


if __name__ == "__main__":
    main()

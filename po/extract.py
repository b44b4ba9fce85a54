"""Writes the template of Kiln's own messages: extract.py FILE.pot"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
CODE_FOLDERS = ("shared", "runtime", "editor", "plugins")
LUA_HELP = re.compile(r'\bhelp = ("(?:[^"\\]|\\.)*")')


def find(*patterns: str) -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for pattern in patterns for path in ROOT.glob(pattern))


def find_code(*extensions: str) -> list[str]:
    return find(*(f"{folder}/**/*.{extension}" for folder in CODE_FOLDERS for extension in extensions))


def list_unmarked() -> Iterator[tuple[str, str]]:
    """Each file and quoted text that the editor looks up although the file has no way to mark it."""
    for name in find("templates/*/mod.json", "plugins/*/plugin.json"):
        manifest = json.loads((ROOT / name).read_text(encoding="utf-8"))
        for key in ("label", "description"):
            if manifest.get(key):
                yield name, json.dumps(manifest[key], ensure_ascii=False)
    for name in find("templates/*/simulation/**/*.lua"):
        for quoted in LUA_HELP.findall((ROOT / name).read_text(encoding="utf-8")):
            yield name, quoted


def write_unmarked(template: Path) -> None:
    files_of_text: dict[str, set[str]] = {}
    for name, quoted in list_unmarked():
        files_of_text.setdefault(quoted, set()).add(name)
    entries = ['msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n']
    for quoted, names in files_of_text.items():
        entries.append(f'#: {" ".join(sorted(names))}\nmsgid {quoted}\nmsgstr ""\n')
    template.write_text("\n".join(entries), encoding="utf-8")


def extract(template: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        unmarked = Path(folder, "unmarked.pot")
        write_unmarked(unmarked)
        sources = find_code("c", "h", "lua") + find("data/ui/*.ui", "data/desktop/*.in")
        subprocess.run(
            [
                "xgettext",
                "--from-code=UTF-8",
                "--add-comments=Translators:",
                "--add-location=file",
                "--package-name=Kiln",
                "--keyword=_",
                "--keyword=N_",
                "--keyword=C_:1c,2",
                "--keyword=NC_:1c,2",
                "--keyword=kiln.tr",
                f"--output={template}",
                *sources,
                str(unmarked),
            ],
            cwd=ROOT,
            check=True,
        )


if __name__ == "__main__":
    extract(Path(sys.argv[1]).resolve())

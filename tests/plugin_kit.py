"""A user with a plugin folder of their own, and the manual's examples as plugins."""

import json
import re
import subprocess
from pathlib import Path

from support import write

ROOT = Path(__file__).resolve().parent.parent


def read_examples(language):
    return "\n".join(re.findall(f"```{language}\n(.*?)```", (ROOT / "docs/plugins.md").read_text(), re.DOTALL))


def add_plugin(parent, name, source=None, **manifest):
    write(parent / name / "plugin.json", json.dumps({"name": name, "version": "1.0.0", "api": 1} | manifest))
    if source is not None:
        write(parent / name / "main.lua", source)
    return parent / name


def add_native_plugin(parent, name, source):
    """Built as a stranger would, with nothing but the header."""
    folder = add_plugin(parent, name, library=name)
    write(folder / "include/kiln-plugin.h", (ROOT / "include/kiln-plugin.h").read_text())
    write(folder / "plugin.c", source)
    flags = ["-std=c99", "-pedantic", "-Wall", "-Werror", "-shared", "-fPIC", "-Iinclude"]
    subprocess.run(["cc", *flags, "plugin.c", "-o", f"{name}.so"], cwd=folder, check=True)
    return folder


class User:
    def __init__(self, programs, game):
        self.programs, self.game, self.home = programs, game, game.parent / "user"
        self.plugins = self.home / "data/kiln/plugins"
        self.env = {"XDG_DATA_HOME": str(self.home / "data"), "XDG_CONFIG_HOME": str(self.home / "config")}

    def kiln(self, *arguments, **options):
        return self.programs.kiln(*arguments, env=self.env, **options)

    def script(self, source, **options):
        write(self.home / "script.lua", source)
        return self.kiln("script", self.game, self.home / "script.lua", **options)

    def list_plugins(self, status=0):
        listed = json.loads(self.kiln("plugins", self.game, "--json", status=status).stdout)["plugins"]
        return {plugin["name"]: plugin for plugin in listed}

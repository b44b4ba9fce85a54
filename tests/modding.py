"""Small mods, written by hand."""

import json

from support import write


def make_mod(folder, *needs, files=None, name=None, version="1.0", **members):
    name = name or folder.name
    manifest = {"name": name, "version": version, "label": name.title(), "dependencies": needs, "kiln": {"format": 1}}
    write(folder / "mod.json", json.dumps(manifest | members))
    for path, contents in (files or {}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return folder


def patch(mod, template, components):
    """A patch, as a member of the files of a mod."""
    return {f"simulation/patches/{mod}/{template}.xml": f"<Entity>{components}</Entity>"}


def announcer(word):
    """Files that make a game print the word as it starts."""
    return {
        "simulation/system/announcer.xml": "<Entity><Announcer/></Entity>",
        "simulation/components/Announcer.lua": (
            f'local A = kiln.component {{ name = "Announcer" }}\nfunction A:init() print("{word}") end\n'
        ),
    }

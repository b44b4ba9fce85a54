"""The simulation's components, saves and replays in the real window."""

from desktop import Editor
from support import ISLAND, read_entities, replace

WIRE = "Connections/Connection1"


def add_entity(game, uid, template, x, z, attributes="", components=""):
    replace(
        game / ISLAND,
        "</Entities>",
        f'<Entity uid="{uid}" {attributes}><Template>{template}</Template><Position x="{x}" z="{z}"/>'
        f"<Components>{components}</Components></Entity>\n</Entities>",
    )


def select(editor, title):
    editor.fill("scene-search", title)
    editor.settle()


def pick(editor, path, text):
    editor.click(f"pick-{path}")
    editor.bounds("suggestion-search")
    editor.type(text + "\n")
    editor.wait_for_step("Change " + path.replace("@", ""))


def test_a_trigger_is_wired_to_a_gate_without_xml(programs, desktop, game):
    add_entity(game, 901, "props/fence", 66, 52, 'name="Old"', components="<Door/>")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.click(("side-pages", 1 / 6, 0.5))
    editor.click("palette-search")
    editor.type("trigger")
    editor.wait(lambda state: "nature/pine" not in state["widgets"], "the palette to be filtered")
    editor.drag("logic/trigger", ("view", 0.3, 0.76))
    trigger = editor.wait_for_step("Place Trigger")["selected"]
    editor.click("add-to-Connections")
    editor.wait_for_label("Problems (1)")

    select(editor, "old")
    editor.fill("@placement/Name", "Gate")
    editor.wait_for_step("Change Name")
    select(editor, "trigger")
    pick(editor, f"{WIRE}/@target", "ga")
    pick(editor, f"{WIRE}/@call", "op")
    editor.wait(lambda state: "Problems" in state["labels"], "the problem to clear")
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    wire = read_entities(game / ISLAND)[trigger].find(f"Components/{WIRE}")
    assert wire.attrib == {"on": "Entered", "target": "Gate", "call": "Open"}

    editor.click(f"remove-{WIRE}")
    assert f"{WIRE}/@on" not in editor.wait_for_step(f"Remove {WIRE}")["widgets"]

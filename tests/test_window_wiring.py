"""Wiring in the real window: the graph, the inspector's lists, picking in the view, and lighting up in play."""

import math
import re

import numpy as np
import pytest

from desktop import Editor
from support import read_entities, write
from test_outpost import GATE, RAIDER, play, select
from test_wiring import AT_LEVER, GATEHOUSE

AT_GATE = (31, 34)
GROUND_HEIGHT = 1.8


def open_gatehouse(programs, desktop, game, wired=True):
    if not wired:
        write(game / GATEHOUSE, re.sub(r"(?s)<Connections>.*?</Connections>", "", (game / GATEHOUSE).read_text()))
    editor = Editor(desktop, programs.folder / "kiln", game, GATEHOUSE)
    editor.settle()
    editor.click("page-wiring")
    editor.settle()
    return editor


def in_graph(editor, key):
    x, y, _, _ = editor.bounds("graph")
    place = editor.wait(lambda state: key in state["graph"], f"{key} in the graph")["graph"][key]
    return x + place[0], y + place[1]


def in_view(editor, place, height=0.5):
    """Where a point above the ground is drawn, while the camera looks north."""
    x, y, width, tall = editor.bounds("view")
    eye_x, eye_y, eye_z, _, pitch = editor.read()["camera"]
    east, up, north = place[0] - eye_x, GROUND_HEIGHT + height - eye_y, place[1] - eye_z
    scale = tall / 2 / math.tan(math.pi / 8) / (north * math.cos(pitch) - up * math.sin(pitch))
    return x + width / 2 + east * scale, y + tall / 2 - (up * math.cos(pitch) + north * math.sin(pitch)) * scale


def add_node(editor, name):
    editor.click("add-node")
    editor.bounds("node-search")
    editor.type(name + "\n")
    in_graph(editor, name)


def save_wires(editor, game):
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    lever = next(entity for entity in read_entities(game / GATEHOUSE).values() if entity.get("name") == "Lever")
    return {wire.tag: wire.attrib for wire in lever.findall("Components/Connections/*")}


def count_pixels(picture, colour):
    return (np.abs(np.asarray(picture, dtype=int) - colour).max(axis=2) < 24).sum()


def test_a_lever_is_wired_in_the_graph_and_lights_it_in_play(programs, desktop, game):
    editor = open_gatehouse(programs, desktop, game, wired=False)
    editor.wait_for_label("Nothing is connected yet")
    for name in "Lever", "Gate", "Barracks":
        add_node(editor, name)
    editor.drag(in_graph(editor, "Lever>Pulled"), in_graph(editor, "Gate<Open"))
    editor.wait_for_step("Connect Pulled to Open")
    editor.drag(in_graph(editor, "Barracks<Spawn"), in_graph(editor, "Lever>Pulled"))
    editor.wait_for_step("Connect Pulled to Spawn")
    editor.fill("Connections/SpawnBarracks/@delay", "30")
    editor.click("Connections/SpawnBarracks/@once")
    editor.wait_for_step("Change Connections/SpawnBarracks/once")
    assert save_wires(editor, game) == {
        "OpenGate": {"on": "Pulled", "target": "Gate", "call": "Open"},
        "SpawnBarracks": {"on": "Pulled", "target": "Barracks", "call": "Spawn", "delay": "30", "once": "true"},
    }
    pink, yellow = (0xF0, 0x8C, 0xE0), (0xFF, 0xE4, 0x5C)
    assert count_pixels(editor.picture(), pink) > 200

    # A connection stays lit throughout its delay.
    editor.key("F7")
    editor.wait_for_label("Paused at tick 1 ")
    unlit = count_pixels(editor.picture(), yellow)
    editor.click(in_view(editor, AT_LEVER))
    editor.key("F6")
    editor.wait(lambda state: "SpawnBarracks" in state["graph"]["lit"], "the connection to light up")
    editor.key("F6")
    editor.wait_for_label("Paused at tick")
    assert count_pixels(editor.picture(), yellow) > unlit + 200
    editor.quit()

    events = play(programs, game, 36, {1: AT_LEVER}, [GATE, RAIDER], GATEHOUSE)
    assert len(select(events, GATE, "Opened")) == 1 and select(events, RAIDER, "Seen") != []


@pytest.mark.full
def test_wires_are_picked_moved_and_deleted(programs, desktop, game):
    editor = open_gatehouse(programs, desktop, game)
    editor.click(in_graph(editor, "Lever/CloseGate"))
    editor.bounds("Connections/CloseGate/@call")
    editor.drag(in_graph(editor, "Gate<Close"), in_graph(editor, "Barracks<Stop"))
    editor.wait_for_step("Redirect Connections/CloseGate")
    assert save_wires(editor, game)["CloseGate"] == {"on": "Released", "target": "Barracks", "call": "Stop"}

    editor.click("aim-Connections/CloseGate/@target")
    editor.move(in_view(editor, AT_GATE, 1))
    editor.wait_for_label("Click to choose Gate")
    editor.click(in_view(editor, AT_GATE, 1))
    editor.wait_for_step("Change Connections/CloseGate/target")
    editor.wait_for_label("Problems (1)")

    editor.click(("graph", 0.95, 0.9))
    editor.key("Down", "Down", "Delete")
    editor.wait_for_step("Remove Connections/CloseGate")
    editor.key("Return")
    editor.wait_for_step("Add Connection")
    editor.type("Released\t\t\t\t")
    editor.fill("Connections/Connection1/@call", "Toggle")
    wires = save_wires(editor, game)
    assert list(wires) == ["OpenGate", "CallGuards", "Connection1"]
    assert wires["Connection1"] == {"on": "Released", "call": "Toggle"}

    before = in_graph(editor, "Gate")
    editor.drag(before, (before[0] + 200, before[1] - 20))
    editor.key("ctrl+z")
    assert math.dist(in_graph(editor, "Gate"), (before[0] + 200, before[1] - 20)) < 3
    editor.click("tidy-graph")
    assert math.dist(in_graph(editor, "Gate"), before) < 3


@pytest.mark.full
def test_a_moved_node_stays_there_in_the_next_run(programs, desktop, game):
    def is_gate_left_of_lever(editor):
        return in_graph(editor, "Gate")[0] < in_graph(editor, "Lever")[0]

    editor = open_gatehouse(programs, desktop, game)
    assert not is_gate_left_of_lever(editor)
    x, y = in_graph(editor, "Gate")
    editor.drag(in_graph(editor, "Lever"), (x + 220, y + 20))
    editor.wait(lambda state: state["graph"]["Gate"][0] < state["graph"]["Lever"][0], "the node to move")
    editor.quit()

    editor = open_gatehouse(programs, desktop, game)
    assert is_gate_left_of_lever(editor)
    editor.click("tidy-graph")
    editor.wait(lambda state: state["graph"]["Gate"][0] > state["graph"]["Lever"][0], "a fresh layout")
    editor.quit()

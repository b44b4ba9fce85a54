"""A game in a window, in kiln-player or in the editor's view, driven by its widgets' ids."""

import json
import os
from pathlib import Path

from desktop import PATIENCE_SECONDS, wait_for


class Pad:
    """A gamepad for the programs that are started on the desktop from now on. Controls have SDL's names."""

    def __init__(self, desktop, programs):
        self.file = Path(desktop.env["HOME"]) / "pad"
        self.file.write_text("")
        desktop.env["KILN_TEST_PAD"] = str(self.file)
        desktop.program_env = {
            "LD_PRELOAD": str(programs.folder.resolve() / "tests/libvirtual-pad.so"),
            "ASAN_OPTIONS": desktop.env["ASAN_OPTIONS"] + ":verify_asan_link_order=0",
        }

    def send(self, *lines):
        with open(self.file, "a", encoding="utf-8") as file:
            file.write("".join(f"{line}\n" for line in lines))

    def press(self, *buttons):
        for button in buttons:
            self.send(f"{button} 1", f"{button} 0")


class Game:
    """Subclasses say how its state is read, and where its picture lies."""

    def wait(self, condition, what="a change in the game"):
        return wait_for(lambda: (state := self.read()) and condition(state) and state, what)

    def wait_for_modes(self, *modes):
        return self.wait(lambda state: state["modes"] == list(modes) and not state["loading"], f"the modes {modes}")

    def wait_for_widget(self, condition, what):
        def find(state):
            return next((widget for widget in state["widgets"] if condition(widget)), None)

        return find(self.wait(find, what))

    def widget(self, name, **members):
        """The first with that id, once it has those members."""
        wanted = {"id": name, **members}
        return self.wait_for_widget(lambda widget: wanted.items() <= widget.items(), f"the widget {wanted}")

    def wait_for_text(self, text):
        return self.wait_for_widget(lambda widget: text in (widget.get("text") or ""), f"the text {text!r}")["text"]

    def move(self, x, y):
        left, top = self.origin()
        self.desktop.xdotool("mousemove", "--window", self.window, round(left + x), round(top + y))

    def click_at(self, x, y, button=1):
        self.move(x, y)
        self.desktop.xdotool("click", button)

    def click(self, name, button=1, share=0.5):
        x, y, width, height = self.widget(name, enabled=True)["box"]
        self.click_at(x + share * width, y + height / 2, button)

    def key(self, *keys):
        self.desktop.xdotool("key", *keys)


class Player(Game):
    def __init__(self, desktop, programs, game, *arguments, size="960x540", quality="low"):
        """Software GL is slow, so it plays on low. With no `quality` the player chooses."""
        self.desktop = desktop
        home = Path(desktop.env["HOME"])
        self.probe, self.output = home / "player.json", home / "player.txt"
        self.probe.unlink(missing_ok=True)
        command = [programs.folder / "kiln-player", game, "--size", size, *map(str, arguments)]
        command += [f"--quality={quality}"] if quality else []
        env = {**desktop.env, **desktop.program_env, "KILN_PROBE": str(self.probe)}
        with open(self.output, "w", encoding="utf-8") as output:
            self.process = desktop.start(command, env, output)
        manifest = json.loads((game / "mod.json").read_text())
        self.window = desktop.wait_for_window(manifest["label"])
        self.data = home / ".local/share/kiln/games" / manifest["name"]
        self.settings = home / ".config/kiln/games" / manifest["name"] / "settings.json"

    def read(self):
        assert self.process.poll() is None, f"the player ended with status {self.process.returncode}"
        return json.loads(self.probe.read_text(encoding="utf-8")) if os.path.exists(self.probe) else None

    def origin(self):
        return 0, 0

    def wait_for_line(self, line):
        wait_for(lambda: self.read() and line in self.output.read_text().splitlines(), f"the line {line!r}")

    def wait_for_exit(self):
        return self.process.wait(PATIENCE_SECONDS)


class GameInEditor(Game):
    def __init__(self, editor):
        self.editor, self.desktop, self.window = editor, editor.desktop, editor.window

    def read(self):
        state = self.editor.read()
        return state and "game" in state and {**state["game"], "tick": state["tick"]}

    def origin(self):
        return self.editor.bounds("view")[:2]

"""A private X display, and the editor on it, driven with real pointer and key events."""

import io
import json
import os
import select
import subprocess
import time
from pathlib import Path

from PIL import Image

# Only a hung program reaches this; no test depends on how long anything takes.
PATIENCE_SECONDS = int(os.environ.get("KILN_TEST_PATIENCE", 180))


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


class Desktop:
    def __init__(self, home, width=1600, height=900):
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{width}x{height}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert select.select([self.server.stdout], [], [], PATIENCE_SECONDS)[0], "Xvfb did not start"
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("XDG_", "WAYLAND_"))}
        self.env = {
            **inherited,
            "DISPLAY": ":" + self.server.stdout.readline().strip(),
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "",
            "GTK_A11Y": "none",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "ALSOFT_DRIVERS": "null",
            "G_DEBUG": "fatal-criticals",
        }
        # Software GL is slow, and the window's tests are not about the picture's finery.
        preferences = Path(home) / ".config/kiln/editor.ini"
        preferences.parent.mkdir(parents=True, exist_ok=True)
        if not preferences.exists():
            preferences.write_text("[View]\nquality=low\n[Preferences]\nminimap=0\n")
        self.program_env = {}  # For the editor and the player, and not for the tools that drive them.
        self.clients = []
        self.start(["openbox"], self.env, subprocess.DEVNULL)
        wait_for(self.is_managed, "the window manager")

    def is_managed(self):
        """Openbox can sleep on a request that came while it was starting, so it has to answer one first."""
        return self.xdotool("set_num_desktops", 1, "get_num_desktops", check=False) == "1"

    def start(self, command, env, stdout=None):
        self.clients.append(subprocess.Popen(command, env=env, stdout=stdout))
        return self.clients[-1]

    def close(self):
        for process in [*reversed(self.clients), self.server]:
            process.terminate()
            try:
                process.wait(PATIENCE_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def xdotool(self, *arguments, check=True):
        return subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.env, check=check, text=True, capture_output=True
        ).stdout.strip()

    def wait_for_window(self, title):
        """Until a window with that in its title has the keyboard."""
        wait_for(lambda: title in self.xdotool("getactivewindow", "getwindowname", check=False), f"a window {title!r}")
        return self.xdotool("getactivewindow")

    def screenshot(self):
        picture = subprocess.run(
            ["import", "-window", "root", "-depth", "8", "ppm:-"], env=self.env, check=True, capture_output=True
        )
        return Image.open(io.BytesIO(picture.stdout)).convert("RGB")


class Editor:
    """Places are widget names, (name, x, y) with shares of that widget's size, or (x, y) in the window."""

    def __init__(self, desktop, kiln, *arguments, answer=None):
        """`answer` is the key that answers the offer to recover unsaved work, if there is to be one."""
        self.desktop = desktop
        self.probe = os.path.join(desktop.env["HOME"], "probe.json")
        if os.path.exists(self.probe):
            os.remove(self.probe)
        env = {**desktop.env, **desktop.program_env, "KILN_PROBE": self.probe}
        self.process = desktop.start([kiln, *map(str, arguments)], env)
        if answer is not None:
            self.wait(lambda state: "Recover Unsaved Work?" in state["labels"] and not state["active"], "the offer")
            self.offer = self.catch_up()["labels"]
            self.key(answer)
        self.wait(lambda state: state["active"], "the window")
        self.window = desktop.wait_for_window("Kiln")

    def read(self):
        assert self.process.poll() is None, f"the editor ended with status {self.process.returncode}"
        if not os.path.exists(self.probe):
            return None
        with open(self.probe, encoding="utf-8") as file:
            return json.load(file)

    def wait(self, condition, what="a change in the editor"):
        return wait_for(lambda: (state := self.read()) and condition(state) and state, what)

    def catch_up(self):
        """Until the editor has been round its main loop twice, and so has seen the events sent before."""
        for _ in range(2):
            now = time.monotonic() * 1e6
            state = self.wait(lambda state: state["time"] > now)
        return state

    def settle(self):
        self.catch_up()
        return self.wait(lambda state: state.get("settled"), "the editor to settle")

    def wait_for_step(self, name):
        self.wait(lambda state: state.get("steps", [])[-1:] == [name], f"the step {name!r}")
        return self.settle()

    def wait_for_label(self, text):
        def find(state):
            return next((label for label in state["labels"] if text in label), None)

        return find(self.wait(find, f"a label with {text!r}"))

    def bounds(self, name):
        self.wait(lambda state: name in state["widgets"], f"the widget {name!r}")
        return self.catch_up()["widgets"][name]

    def locate(self, place):
        if isinstance(place, str):
            place = (place, 0.5, 0.5)
        if len(place) == 2:
            return place
        x, y, width, height = self.bounds(place[0])
        return x + place[1] * width, y + place[2] * height

    def find_handle(self, name):
        """The place of one of the gizmo's handles."""
        x, y, _, _ = self.bounds("view")
        handle = self.settle()["handles"][name]
        return x + handle[0], y + handle[1]

    def move(self, place):
        self.desktop.xdotool("mousemove", "--window", self.window, *map(round, self.locate(place)))

    def click(self, place, button=1, times=1):
        self.move(place)
        self.desktop.xdotool("click", "--repeat", times, "--delay", 30, button)
        self.catch_up()

    def click_in_dialog(self, name):
        """For a widget of the window that has the keyboard."""
        x, y = self.locate(name)
        self.desktop.xdotool("getactivewindow", "mousemove", "--window", "%1", round(x), round(y), "click", 1)
        self.catch_up()

    def drag(self, start, end, button=1, release=True):
        (x, y), (end_x, end_y) = self.locate(start), self.locate(end)
        self.move((x, y))
        self.desktop.xdotool("mousedown", button)
        for step in range(1, 7):
            self.catch_up()
            self.move((x + (end_x - x) * step / 6, y + (end_y - y) * step / 6))
        self.catch_up()
        if release:
            self.desktop.xdotool("mouseup", button)
            self.catch_up()

    def key(self, *keys):
        for key in keys:
            self.desktop.xdotool("key", key)
            if self.process.poll() is None and key != "ctrl+q":
                self.catch_up()

    def type(self, text):
        self.desktop.xdotool("type", "--", text.replace("\n", "\r"))
        self.catch_up()

    def fill(self, name, text):
        self.click(name)
        self.key("ctrl+a")
        self.type(text + "\n")

    def search(self, text):
        """Chooses the best that the command palette finds."""
        self.key("ctrl+p")
        self.wait(lambda state: "command-search" in state["widgets"], "the command palette")
        self.type(text + "\n")

    def command(self, label):
        """Runs the command that has exactly that label, without any ellipsis. It must be enabled."""
        self.key("ctrl+p")
        self.wait(lambda state: "command-search" in state["widgets"], "the command palette")
        self.type(">" + label)
        self.wait(lambda state: state.get("best_finding") == label, f"the command {label!r}")
        self.key("Return")

    def picture(self, moves_pointer=True):
        """The middle of the view, clear of the tools that sit on it. The window fills the screen."""
        x, y, width, height = self.bounds("view")
        if moves_pointer:
            self.move((x + width - 20, y - 16))
        self.settle()
        self.catch_up()
        return self.desktop.screenshot().crop((x + 8, y + 64, x + width - 8, y + height - 64))

    def save(self):
        self.key("ctrl+s")
        self.wait(lambda state: not state["dirty"], "the save")

    def measure_megabytes(self):
        """The memory in use, apart from mapped files. With software GL that includes textures and shaders."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("RssAnon:")[1].split()[0]) >> 10

    def crash(self):
        self.process.kill()
        self.process.wait()

    def quit(self):
        self.key("ctrl+q")
        assert self.process.wait(PATIENCE_SECONDS) == 0

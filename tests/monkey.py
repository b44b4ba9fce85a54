"""Uses the editor at random, with real pointer and key events."""

import random
import re
import time

KEYS = [
    *"q w e r t y u i 1 2 3 4 5 f h g period comma bracketleft bracketright Up Down Left Right".split(),
    *"Delete Return Escape Escape Tab space F2 F4 F6 F7 F8".split(),
    *(f"ctrl+{key}" for key in "a c v x d g s z z z y F7".split()),
]
TEXTS = ["3", "-1,5", "1e9", "", "oak", "hero", "<b>%s & \"'", "1/0", "é"]
FILES = ["hero.xml", "oak.xml", "sparks.xml", "Spinner.lua", "title.xml", "glade.xml", "shrine.xml", "island.xml"]

MOST_TABS = 4

# Copying everything again and again would fill the map, and the memory with it.
MOST_SELECTED = 50

# These end the editor or start other programs, or work for minutes.
SHUNNED = re.compile(r"Quit|New Window|Close Project|Full Screen|Export|Pack|Bake|Preferences|Keyboard Shortcuts")


class Monkey:
    def __init__(self, editor, seed, log):
        self.editor, self.log = editor, log
        self.chance = random.Random(seed)
        self.commands = [action["label"] for action in editor.read()["actions"] if not SHUNNED.search(action["label"])]
        self.n_plays = 0

    def send(self, *arguments):
        print(*arguments, file=self.log, flush=True)
        self.editor.desktop.xdotool(*arguments)

    def point_in(self, bounds):
        x, y, width, height = bounds
        return round(x + width * self.chance.uniform(0.05, 0.95)), round(y + height * self.chance.uniform(0.05, 0.95))

    def move_to(self, bounds):
        return ["mousemove", "--window", self.editor.window, "--", *self.point_in(bounds)]

    def choose_widget(self, state):
        """Never one in the header bar, whose menu can quit."""
        names = [name for name, (x, y, _, _) in state["widgets"].items() if x >= 0 and 50 < y < 740]
        return state["widgets"][self.chance.choice(sorted(names))]

    def find_canvas(self, state):
        return state["widgets"].get("view") or self.choose_widget(state)

    def click_widget(self, state):
        self.send(*self.move_to(self.choose_widget(state)), "click", self.chance.choice([1, 1, 1, 1, 4, 5]))

    def click_view(self, state):
        self.send(*self.move_to(self.find_canvas(state)), "click", self.chance.choice([1, 1, 1, 4, 5]))

    def drag(self, state):
        bounds = self.find_canvas(state) if self.chance.random() < 0.8 else self.choose_widget(state)
        button = self.chance.choice([1, 1, 1, 1, 2])
        self.send(*self.move_to(bounds), "mousedown", button, *self.move_to(bounds))
        self.editor.catch_up()
        if self.chance.random() < 0.25:
            self.press_key(state)
        self.send(*self.move_to(bounds), "mouseup", button)

    def press_key(self, state):
        self.send("key", self.chance.choice(KEYS))

    def type_text(self, state):
        self.send("type", "--", self.chance.choice(TEXTS) + "\r")

    def search(self, text):
        """A command is run only if the palette has found that very one."""
        self.send("key", "ctrl+p")
        if "command-search" not in self.editor.catch_up()["widgets"]:
            return
        self.send("type", "--delay", 1, "--", text)
        is_meant = not text.startswith(">") or self.editor.catch_up().get("best_finding") == text[1:]
        self.send("key", "Return" if is_meant else "Escape")

    def run_command(self, state):
        self.search(">" + self.chance.choice(self.commands))

    def open_file(self, state):
        self.search(self.chance.choice(FILES))

    def return_to_map(self, state):
        self.search("maps/island.xml")

    def close_tab(self, state):
        self.send("key", "ctrl+s", "key", "ctrl+w")

    def play_or_stop(self, state):
        self.send("key", "F5")

    def answer_dialog(self, state):
        """A file chooser could lead anywhere on the machine."""
        is_chooser = "Other Locations" in state["labels"]
        self.send("key", "Escape" if is_chooser else self.chance.choice(["Escape", "Escape", "Return", "Tab"]))

    def close_everything(self):
        """Leaves no game, dialog or tab. What is unsaved is discarded."""
        for _ in range(500):
            state = self.editor.catch_up()
            if "Save Changes?" in state["labels"]:
                self.send("key", "alt+d")
            elif not state["active"]:
                self.answer_dialog(state)
            elif state["playing"]:
                self.send("key", "Escape", "key", "F5")
            elif state["tabs"]:
                self.send("key", "Escape", "key", "ctrl+w")
            else:
                self.editor.wait(lambda state: state["n_living_pages"] == 0, "the closed tabs to be freed")
                return
        raise AssertionError(f"these tabs will not close: {state['tabs']}")

    def return_to_start(self):
        """Leaves what every round can be compared by: no tab, and the shaders of the same two presets."""
        self.close_everything()
        self.search("maps/island.xml")
        self.editor.wait(lambda state: "view" in state["widgets"] and not state["loading"], "the map")
        if self.editor.catch_up()["animating"]:
            self.editor.command("Animate While Editing")
        self.editor.settle()
        self.editor.click("quality")
        # Shaders are let go once three other mixes of effects have been drawn.
        for preset in "medium", "low", "medium", "low":
            self.editor.click(f"quality-{preset}")
            self.editor.settle()
        self.close_everything()

    def act(self):
        now = time.monotonic() * 1e6
        state = self.editor.wait(lambda state: state["time"] > now)
        self.n_plays += state["playing"]
        weights = {
            self.click_widget: 22,
            self.click_view: 14,
            self.drag: 14,
            self.press_key: 30,
            self.type_text: 3,
            self.run_command: 8,
            self.open_file: 1.5,
            self.return_to_map: 1 if "view" in state["widgets"] else 12,
            self.close_tab: 25 if len(state["tabs"]) > MOST_TABS else 0.5,
            self.play_or_stop: 16 if state["playing"] else 2,
        }
        (action,) = self.chance.choices(list(weights), list(weights.values()))
        if state.get("n_selected", 0) > MOST_SELECTED:
            action = self.click_view
        (action if state["active"] else self.answer_dialog)(state)

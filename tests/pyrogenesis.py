"""Runs Debian's 0 A.D. on an exported mod: offline, in a fresh home, and never as root."""

import contextlib
import json
import os
import pwd
import shutil
import subprocess
import tempfile
import threading
import zipfile
from pathlib import Path

from desktop import PATIENCE_SECONDS
from support import write

PROGRAM = Path("/usr/games/pyrogenesis")

CONFIG = {
    **dict.fromkeys(["lobby.server", "lobby.stun.server"], "127.0.0.1"),
    "lobby.stun.enabled": "false",
    **dict.fromkeys(["lobby.terms_url", "modio.v1.baseurl"], "http://127.0.0.1/"),
    **dict.fromkeys(["userreport.url_upload", "userreport.url_publication", "userreport.url_terms"], "http://127.0.0.1/"),
    **dict.fromkeys(["shadows", "postproc", "watereffects", "waterreflection", "waterrefraction", "fog"], "false"),
    "windowed": "false",
    "pauseonfocusloss": "false",
    "view.scroll.mouse.detectdistance": 0,
    "textures.maxanisotropy": 1,
    "view.zoom.min": 10,
}

# On the game's third turn, prints every entity that has a place, and the ground's height at some points.
SIMULATION_PROBE = """{
const update = Timer.prototype.OnUpdate, system = id => Engine.QueryInterface(SYSTEM_ENTITY, id);
let turn = 0;
Timer.prototype.OnUpdate = function(message) {
  update.call(this, message);
  if (++turn != 3)
    return;
  system(IID_RangeManager).SetLosRevealAll(-1, true);
  for (const id of Engine.GetEntitiesWithInterface(IID_Position)) {
    const place = Engine.QueryInterface(id, IID_Position);
    if (place.IsInWorld())
      print("ENTITY " + JSON.stringify({
        template: system(IID_TemplateManager).GetCurrentTemplateName(id),
        position: place.GetPosition(),
        yaw: place.GetRotation().y,
        health: Engine.QueryInterface(id, IID_Health)?.GetMaxHitpoints(),
        owner: Engine.QueryInterface(id, IID_Ownership)?.GetOwner()
      }) + "\\n");
  }
  const heights = POINTS.map(point => system(IID_Terrain).GetGroundLevel(...point));
  print(`REPORT ${JSON.stringify({ heights, sea: system(IID_WaterManager).GetWaterLevel(0, 0) })}\\n`);
};
}"""

# Holds the camera, and prints the game's time at each frame.
VIEW_PROBE = """{
const tick = onTick;
onTick = function() {
  tick();
  Engine.SetCameraData(...CAMERA);
  print(`FRAME ${GetSimState().timeElapsed}\\n`);
};
}"""


class Game:
    def __init__(self, process):
        self.process = process
        self.entities = []

    def read(self, mark):
        """What follows `mark` on the next line that starts with it. Any error or warning before it fails the test."""
        for line in self.process.stdout:
            if line.startswith(mark):
                return json.loads(line[len(mark) :])
            if line.startswith("ENTITY"):
                self.entities.append(json.loads(line[len("ENTITY") :]))
            assert not line.startswith(("ERROR", "WARNING", "Assertion")) or "graphics driver" in line, line
        raise AssertionError("0 A.D. stopped")


def install(home, pyromod):
    """As the game's own installer does. Returns the mod's name."""
    manifest = zipfile.ZipFile(pyromod).read("mod.json").decode()
    name = json.loads(manifest)["name"]
    write(home / f".local/share/0ad/mods/{name}/mod.json", manifest)
    shutil.copy(pyromod, home / f".local/share/0ad/mods/{name}/{name}.zip")
    return name


def hand_over(home):
    """The game refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    user = pwd.getpwnam("nobody")
    for path in [home, *home.rglob("*")]:
        os.chown(path, user.pw_uid, user.pw_gid)
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


@contextlib.contextmanager
def play(pyromod, level, points=(), display=None, camera=None):
    """`level` is like "scenarios/arcadia". Without a display nothing is drawn.

    `camera` is x, y and z, the pitch and the yaw in radians, and the distance to the ground, from which the
    game works out y anew.
    """
    with tempfile.TemporaryDirectory(prefix="kiln-0ad-") as folder:
        home = Path(folder)
        probe = home / ".local/share/0ad/mods/probe"
        write(home / ".config/0ad/config/user.cfg", "".join(f'{key} = "{value}"\n' for key, value in CONFIG.items()))
        write(
            probe / "mod.json", json.dumps(dict(name="probe", version="1", label="Probe", description="", dependencies=[]))
        )
        write(probe / "simulation/components/zz_probe.js", SIMULATION_PROBE.replace("POINTS", json.dumps(points)))
        write(probe / "gui/session/zz_probe.js", VIEW_PROBE.replace("CAMERA", json.dumps(camera)))

        command = [PROGRAM, "-mod=public", f"-mod={install(home, pyromod)}", "-mod=probe", f"-autostart={level}"]
        command += ["-autostart-victory=endless", "-autostart-disable-replay"]
        command += ["-quickstart", "-nosound"] if display else ["-autostart-nonvisual"]
        env = {"HOME": folder, "LANG": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:", "LIBGL_ALWAYS_SOFTWARE": "1"}
        process = subprocess.Popen(
            command,
            env=env | ({"DISPLAY": display} if display else {}),
            cwd=home,
            text=True,
            errors="replace",
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            **hand_over(home),
        )
        watchdog = threading.Timer(3 * PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            yield Game(process)
        finally:
            watchdog.cancel()
            process.kill()
            process.wait()

"""A small Debian with X and Mesa and no toolkit, made once by debootstrap and kept in the user's cache."""

import fcntl
import os
import shutil
import subprocess
from pathlib import Path

import pytest

PACKAGES = "xvfb,xauth,libgl1,libegl1,libgl1-mesa-dri"

# The root is mounted read-only, and only within the command's own namespace. There the shell stays the first process,
# since Xvfb never tells that one that it is ready.
ENTER = """
root=$1 shared=$2; shift 2
mount --bind "$root" "$root" && mount -o remount,bind,ro "$root" && mount -t proc proc "$root/proc" &&
mount --rbind /dev "$root/dev" && mount -t tmpfs tmpfs "$root/tmp" && mount -t tmpfs tmpfs "$root/var/lib/xkb" &&
mount --bind "$shared" "$root/home" && chroot "$root" env -i PATH=/usr/bin HOME=/home "$@"
exit $?
"""


def find_mirror():
    """The one that this machine's apt uses."""
    targets = subprocess.check_output(["apt-get", "indextargets", "--format", "$(REPO_URI)", "Release: bookworm"], text=True)
    return targets.split()[:1]


class MinimalRoot:
    def __init__(self):
        if os.geteuid() != 0 or not shutil.which("debootstrap"):
            pytest.skip("a minimal root needs debootstrap and the rights of root")
        self.folder = Path.home() / ".cache/kiln/minimal-root"
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with open(self.folder.with_suffix(".lock"), "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (self.folder / "finished").exists():
                self.make()

    def make(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        command = ["debootstrap", "--variant=minbase", f"--include={PACKAGES}", "bookworm", self.folder, *find_mirror()]
        subprocess.run(["unshare", "--mount", *command], check=True, stdout=subprocess.DEVNULL)
        shutil.rmtree(self.folder / "var/cache/apt")
        (self.folder / "finished").touch()

    def list_libraries(self):
        return [path.name for path in (self.folder / "usr/lib").rglob("lib*.so*")]

    def run(self, home: Path, *command):
        """`home` is seen as /home, and is all that the command can change."""
        entering = ["unshare", "--mount", "--pid", "--fork", "sh", "-c", ENTER, "sh", self.folder, home]
        result = subprocess.run([*entering, *map(str, command)], capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stdout + result.stderr
        return result

"""A project under real git, with two branches."""

from support import write

HERO, WELL = 3973401, 9143275
IDENTITY = {f"GIT_{role}_{key}": "test@example.org" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")}


def hill(x, z, mode="raise"):
    brush = f'editor.tool("sculpt", {{ mode = "{mode}", radius = 8, strength = 1 }})'
    return f'{brush} editor.stroke({{ {{ {x}, {z} }} }}, {{ hold = 1 }}) editor.tool("select")\n'


class Repository:
    def __init__(self, programs, game):
        self.programs, self.game = programs, game
        self.git("init", "--initial-branch=ours")
        programs.kiln("merge", "--register", game)
        self.commit()

    def git(self, *arguments, status=0):
        env = {**IDENTITY, "GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1"}
        return self.programs.run("git", "-C", self.game, *arguments, status=status, env=env)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--message", "Edit")

    def script(self, source, status=0):
        write(self.game.parent / "edit.lua", source)
        return self.programs.kiln("script", self.game, self.game.parent / "edit.lua", status=status)

    def merge(self, ours, theirs):
        """Runs each script on its branch, and merges theirs into ours."""
        for switch, source in (["--create", "theirs"], theirs), (["ours"], ours):
            self.git("switch", *switch)
            self.script(source)
            self.commit()
        return self.git("merge", "--no-edit", "theirs", status=None)

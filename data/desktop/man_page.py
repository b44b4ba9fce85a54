"""Prints a program's man page, made from its --help so that the two cannot differ: man_page.py PROGRAM"""
import os
import re
import subprocess
import sys
from pathlib import Path

SUMMARIES = {"kiln": "make games with terrain, actors and Lua", "kiln-player": "play a game made with Kiln"}

EDITOR_DESCRIPTION = """\
Without a command, \\fBkiln\\fR opens the editor. The commands need no display.
.PP
\\fIPROJECT\\fR is a mod folder or an archive, and \\fIPATH\\fR a file inside it, such as maps/island.xml."""

EDITOR_FILES = {
    "$XDG_CONFIG_HOME/kiln/": "Preferences and keys.",
    "$XDG_DATA_HOME/kiln/kits/": "The players that games are exported with. $KILN_KITS names another folder.",
    "$XDG_DATA_HOME/kiln/plugins/": "The user's plugins.",
}

EXIT_STATUSES = {"0": "Success.", "1": "A problem with the input, printed as file:line: message.", "2": "A wrong call."}


def ask(program: Path, *arguments: str) -> str:
    # Under the sanitizers, a leak report would fail the build.
    environment = os.environ | {"LC_ALL": "C", "ASAN_OPTIONS": "detect_leaks=0"}
    return subprocess.run([program, *arguments], env=environment, check=True, capture_output=True, encoding="utf-8").stdout


def escape(text: str) -> str:
    plain = text.replace("\\", "\\e").replace("-", "\\-")
    return "\\&" + "".join(letter if letter.isascii() else f"\\[u{ord(letter):04X}]" for letter in plain)


def print_terms(terms: dict[str, str]) -> None:
    for term, meaning in terms.items():
        print(f".TP\n\\fB{escape(term)}\\fR\n{escape(meaning)}")


def get_usage(help_text: str) -> str:
    return help_text.splitlines()[1].strip()


def print_summary_and_options(help_text: str) -> None:
    print(escape(help_text.split("\n\n")[1]))
    options = re.findall(r"^  (-\S+(?: --\S+)?) {2,}(.+)$", help_text, re.MULTILINE)
    print_terms({option: meaning for option, meaning in options if "--help" not in option})


def print_editor(program: Path) -> None:
    commands = dict.fromkeys(re.findall(r"^  kiln ([a-z]+) ", ask(program, "--help"), re.MULTILINE))
    print(".SH SYNOPSIS\n\\fBkiln\\fR [\\fIPROJECT\\fR [\\fIPATH\\fR]]\n.br\n\\fBkiln\\fR \\fICOMMAND\\fR ...")
    print(f".SH DESCRIPTION\n{EDITOR_DESCRIPTION}\n.SH COMMANDS")
    for command in commands:
        help_text = ask(program, command, "--help")
        print(f".SS {escape(get_usage(help_text))}")
        print_summary_and_options(help_text)
    print(".SH FILES")
    print_terms(EDITOR_FILES)


def print_player(program: Path) -> None:
    help_text = ask(program, "--help-all")
    print(f".SH SYNOPSIS\n{escape(get_usage(help_text))}\n.SH DESCRIPTION")
    print_summary_and_options(help_text)


def print_page(program: Path) -> None:
    version = ask(program, "--version").split()[-1]
    print(f'.TH {program.name.upper()} 1 "" "Kiln {version}" "User Commands"')
    print(f".SH NAME\n{program.name} \\- {SUMMARIES[program.name]}")
    if program.name == "kiln":
        print_editor(program)
    else:
        print_player(program)
    print(".SH EXIT STATUS")
    print_terms(EXIT_STATUSES)
    others = ", ".join(f"\\fB{name}\\fR(1)" for name in SUMMARIES if name != program.name)
    print(f".SH SEE ALSO\n{others}, and the manual in share/doc/kiln/ where Kiln is installed.")


if __name__ == "__main__":
    print_page(Path(sys.argv[1]).resolve())

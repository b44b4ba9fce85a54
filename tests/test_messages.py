"""Kiln's own translations."""

import json
import re
import sys

import pytest

from desktop import Editor
from support import ROOT, read_tree, write

LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()


def speaking(language):
    return {"LC_ALL": "C.UTF-8", "LANGUAGE": language}


def test_every_message_is_translated_into_every_language(programs, tmp_path):
    programs.run(sys.executable, "-B", ROOT / "po/extract.py", tmp_path / "kiln.pot")
    assert {"de", "es"} <= set(LANGUAGES)
    for language in LANGUAGES:
        catalogue = ROOT / f"po/{language}.po"
        assert "Model-translated" in catalogue.read_text(encoding="utf-8")[:200]
        programs.run("msgcmp", catalogue, tmp_path / "kiln.pot")
        programs.run("msgfmt", "--check", "-o", tmp_path / "checked.mo", catalogue)


def test_no_label_is_given_to_a_widget_untranslated():
    label = r'(?:"(?:label|title|subtitle|tooltip-text|placeholder-text)",|_label_new\(|_with_label\(|_paragraph_new\()'
    bare = re.compile(label + r'\s*"[^"]*[A-Z][a-z]{2}[^"]*"')
    assert [
        text for path in (ROOT / "editor").rglob("*.c") for text in bare.findall(path.read_text()) if "Kiln" not in text
    ] == []


@pytest.mark.parametrize("language, usage", [("de", "Aufruf"), ("es", "Uso")])
def test_the_programs_speak_the_language_of_the_environment(programs, game, language, usage):
    assert programs.kiln("--help", env=speaking(language)).stdout.startswith(usage)
    write(game / "art/actors/oak.xml", "<actor>\n<group><variant><mesh>none.kmesh</mesh></variant></group></actor>")
    english, foreign = (programs.kiln("check", game, "--json", status=1, env=speaking(name)) for name in ("en", language))
    first, second = (json.loads(result.stdout)["problems"][0] for result in (english, foreign))
    assert first["message"] != second["message"] and first | {"message": ""} == second | {"message": ""}
    assert programs.player(status=2, env=speaking(language)).stderr != programs.player(status=2).stderr


@pytest.mark.full
def test_no_translated_word_gets_into_a_project_or_an_export(programs, tmp_path):
    for language in "en", "de":
        folder, env = tmp_path / language, speaking(language)
        programs.kiln("new", folder / "game", env=env)
        programs.kiln("generate", folder / "game", "maps/random/village_isle.lua", "maps/new.xml", env=env)
        for starter in "unit", "map", "balance":
            programs.kiln("new", folder / starter, "--mod-of", "strategy", "--starter", starter, env=env)
        programs.kiln("export", folder / "game", "--target", "linux", "-o", folder / "out", env=env)
    assert read_tree(tmp_path / "en") == read_tree(tmp_path / "de")


@pytest.mark.full
@pytest.mark.parametrize("language, save", [("de", "Speichern"), ("es", "Guardar")])
def test_the_language_is_chosen_in_the_preferences_and_fits_a_laptop(programs, laptop, game, language, save):
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    editor.command("Preferences")
    laptop.wait_for_window("Preferences")
    editor.click_in_dialog("language")
    editor.key("Home", *["Down"] * {"de": 1, "es": 3}[language], "Return", "Escape")
    laptop.wait_for_window("Kiln")
    editor.quit()

    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.wait_for_label(save)
    editor.search("@hero")
    for tool in "qwertyui":
        editor.key(tool)
        editor.settle()
        x, _, width, _ = editor.bounds("menu")
        assert x + width <= 1366 and editor.bounds("view")[2] > 600
        x, _, width, _ = editor.bounds("right-pane")
        assert x + width <= 1366 and width <= 370
    assert not {"Placement", "Facing (°)", "Player 1"} & set(editor.settle()["labels"])

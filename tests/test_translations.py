"""Extract Strings, Add Language, and what kiln check says of translations and other media."""

import re

import pytest

from support import ROOT, read_tree, replace, write

SCRIPT = r"""
-- kiln.tr("A comment")
local words = { --[[tr]] 'It\'s "late"\n' .. [[go home]], "Not marked" }
return function(name, count)
  return words, kiln.tr("Open", "gate"), kiln.tr "Open", kiln.tr("Half " .. name), kiln.tr(name),
    kiln.tr_plural("%d wolf", "%d wolves", math.max(count, 1), "pack"), kiln.tr("Caf\u{E9}")
end
"""

PAGE = """<Page>
  <Label text="Fish &amp; chips" tooltip="Supper"/>
  <Label text="Hidden" translate="false"/>
  <Label text="0 / 10"/>
  <Entry text="Typed" placeholder="Your alias"/>
</Page>
"""


@pytest.fixture
def script(programs, game):
    def run(source, **options):
        write(game.parent / "edit.lua", source)
        return programs.kiln("script", game, game.parent / "edit.lua", **options)

    write(game / "gui/lib/words.lua", SCRIPT)
    write(game / "gui/pages/shop.xml", PAGE)
    return run


def test_strings_are_found_and_a_game_shows_their_translations(programs, game, script):
    write(
        game / "gui/input/own.xml", '<Input><Context name="own"><Command name="fish" label="Cast a line"/></Context></Input>'
    )
    write(game / "simulation/templates/pike.xml", "<Entity><Identity><GenericName>Pike</GenericName></Identity></Entity>")
    assert script('print(editor.add_language("Polish"))').stdout.strip() == "l10n/pl.po"
    template = (game / "l10n/messages.pot").read_text()
    for text in ("Fish & chips", "Supper", "Your alias", "Cast a line", "Pike", "Café", "Open"):
        assert f'\nmsgid "{text}"\n' in template
    for text in ("A comment", "Not marked", "Half ", "Hidden", "0 / 10", "Typed"):
        assert f'msgid "{text}"' not in template
    assert '#: gui/lib/words.lua:3\nmsgid ""\n"It\'s \\"late\\"\\n"\n"go home"\n' in template
    assert 'msgctxt "pack"\nmsgid "%d wolf"\nmsgid_plural "%d wolves"\n' in template

    polish = game / "l10n/pl.po"
    replace(polish, '"gate"\nmsgid "Open"\nmsgstr ""', '"gate"\nmsgid "Open"\nmsgstr "Otwarta"')
    forms = '"%d wolves"\nmsgstr[0] "{}"\nmsgstr[1] "{}"\nmsgstr[2] "{}"'
    replace(polish, forms.format("", "", ""), forms.format("wilk", "%d wilki", "%d wilków"))
    source = """
        return { init = function()
          assert(kiln.set_language("pl") and kiln.language() == "pl")
          local _, gate, plain, _, _, wolves = require("gui/lib/words")("x", 5)
          print(gate, plain, wolves, kiln.escape("[b]"))
        end }
    """
    write(game / "gui/scripts/polish.lua", source)
    assert programs.player(game, "--headless", "--ticks", 1).stdout.splitlines()[0] == "Otwarta\tOpen\t%d wilków\t[[b]"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_merging_loses_nothing(game, script, line_end):
    kept = [
        '\ufeff# By hand\nmsgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"\n',
        '\n# Keep it short\n#: gui/pages/shop.xml\n#, fuzzy\nmsgid "Sup"\n"per"\nmsgstr   "Abendbrot"\n',
        '\nmsgid "Computed"\nmsgstr ""\n',
        'msgid "Gone"\nmsgstr "Fort"\n',
        '\n#~ msgid "Old"\n#~ msgstr "Alt"',
    ]
    changed = '\n#: a.lua\nmsgid "Unused"\nmsgstr ""\n\nmsgctxt "pack"\nmsgid "%d wolf"\nmsgstr "%d Wolf"\n\n#: a.lua\n'
    german = game / "l10n/de.po"
    write(game / "l10n/de.shop.po", 'msgid "Fish & chips"\nmsgstr "Backfisch"\n')
    german.write_bytes("".join([*kept[:3], changed, *kept[3:]]).replace("\n", line_end).encode())

    before = read_tree(game)
    script("editor.extract_strings(); assert(#editor.history() == 1); editor.undo()")
    assert read_tree(game) == before

    script("editor.extract_strings()")
    assert set(re.findall(r"\r?\n", german.read_bytes().decode())) == {line_end}
    merged = german.read_text()
    assert all(part in merged for part in kept)
    assert '#, fuzzy\nmsgctxt "pack"\nmsgid "%d wolf"\nmsgid_plural "%d wolves"\nmsgstr[0] "%d Wolf"\n' in merged
    assert 'msgid "Your alias"' in merged and "Unused" not in merged and "Fish" not in merged and "a.lua" not in merged
    script("editor.extract_strings(); assert(#editor.history() == 0)")


def test_a_fault_writes_nothing(game, script):
    write(game / "l10n/fr.po", 'msgid "Open"\nmsgstr "Ouvrir\n')
    before = read_tree(game)
    assert "l10n/fr.po:2: " in script("editor.extract_strings()", status=1).stderr
    assert "already has l10n/fr.po" in script('editor.add_language("french")', status=1).stderr
    assert "no language" in script('editor.add_language("../x")', status=1).stderr
    assert read_tree(game) == before


def test_check_reports_broken_media(programs, game):
    write(game / "l10n/fr.po", 'msgid "Open"\nmsgstr "Ouvrir\n')
    write(game / "l10n/ja.po", 'msgid "%d left"\nmsgstr "%s"\n\nmsgid "Open"\nmsgstr "開く"\n')
    for path in ("fonts/a.ttf", "audio/music/a.ogg", "video/a.ogv"):
        write(game / path, "nothing")
    write(game / "audio/a.xml", "<SoundGroup>\n<Bus>muzak</Bus>\n</SoundGroup>")
    report = programs.kiln("check", game, status=1).stderr
    expected = ["fr.po:2: .*quote", "ja.po:1: .*not used", "ja.po:4: .*no font has “開”", "a.ttf: not a", "a.ogg: not an"]
    for pattern in [*expected, "a.ogv: not an", "a.xml:2: .*no bus"]:
        assert re.search(pattern, report), pattern


@pytest.mark.parametrize("template", ["strategy", "adventure", "colony"])
def test_a_templates_sounds_stay_small(template):
    assert 0 < sum(file.stat().st_size for file in ROOT.glob(f"templates/{template}/audio/**/*.ogg")) < 5e6

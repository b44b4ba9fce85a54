"""Starting, checking and moving pages, without a window."""

from PIL import Image
from support import replace, write


def run_script(programs, game, source):
    write(game.parent / "edit.lua", source + " editor.save()")
    programs.kiln("script", game, game.parent / "edit.lua")


def test_a_new_page_is_sound_and_its_name_follows_a_move(programs, game):
    (game / "art/textures/ui").mkdir(parents=True, exist_ok=True)
    Image.new("RGBA", (4, 4)).save(game / "art/textures/ui/medal.png")
    write(game / "gui/pages/outer.xml", '<Page><Include page="high_scores"/><Image picture="medal.png"/></Page>')
    write(game / "gui/styles/medals.xml", '<Styles><Style name="medal"><Hover picture="medal.png"/></Style></Styles>')
    run_script(
        programs,
        game,
        """editor.new_page("High scores", true)
        editor.move_file("gui/pages/high_scores.xml", "gui/pages/menus/best.xml")
        editor.move_file("art/textures/ui/medal.png", "art/textures/ui/prizes/gold.png")""",
    )
    assert 'page = "menus/best"' in (game / "gui/modes/high_scores.lua").read_text()
    outer = (game / "gui/pages/outer.xml").read_text()
    assert outer == '<Page><Include page="menus/best"/><Image picture="prizes/gold.png"/></Page>'
    assert "prizes/gold.png" in (game / "gui/styles/medals.xml").read_text()
    assert "gui/" not in programs.kiln("check", game).stderr

    replace(game / "gui/pages/menus/best.xml", 'on_click="close"', 'on_click="clsoe" txet="Oops"')
    report = programs.kiln("check", game, status=1).stderr
    assert "gui/pages/menus/best.xml:5: <Button> has no “txet”; did you mean “text”?" in report
    assert "gui/pages/menus/best.xml:5: warning: no script under gui/ has a function “clsoe”" in report


def test_each_flaw_of_a_page_is_reported_once(programs, game):
    page = '<Page>\n<Image id="a" picture="no.png"/>\n<Model id="a" template="no"/>\n<Video video="no.ogv"/>\n</Page>'
    write(game / "gui/pages/shop.xml", page)
    write(game / "gui/modes/shop.lua", 'return { page = "shop" }')
    lines = [line for line in programs.kiln("check", game, status=1).stderr.splitlines() if line.startswith("gui/")]
    assert [line.split(":")[1] for line in lines] == ["2", "3", "3", "4"], lines
    assert sum("an earlier widget has the id “a”" in line for line in lines) == 1

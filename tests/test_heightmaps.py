"""Heightmaps in and out, from the command line and from Lua."""

import json
import struct
import zlib

import numpy as np
import pytest
from PIL import Image
from support import ISLAND, read_tree, reference, write

MAP = "maps/new.xml"


def make_ramp():
    """Every one of the 65,536 levels, with the north-west corner marked."""
    ramp = np.arange(65536, dtype=np.uint16).reshape(256, 256)
    ramp[0, 0], ramp[255, 255] = 65535, 0
    return ramp


def make_hills(width, depth):
    x, z = np.meshgrid(np.arange(width), np.arange(depth))
    return (32768 + 9000 * np.sin(x / 9.1) + 7000 * np.cos(z / 7.3)).astype(np.uint16)


def save(samples, file, order="little"):
    if file.suffix == ".png":
        Image.fromarray(samples).save(file)
    else:
        file.write_bytes(samples.astype(">u2" if order == "big" else "<u2").tobytes())
    return file


@pytest.fixture
def bring_in(programs, game):
    def run(file, *arguments, path=MAP, **options):
        return programs.kiln("import", game, file, "--heightmap", path, "--max-height", 100, *arguments, **options)

    return run


@pytest.fixture
def take_out(programs, game):
    def run(path=MAP):
        programs.kiln("heightmap", game, path, "-o", game.parent / "out.png")
        return np.asarray(Image.open(game.parent / "out.png"))

    return run


@pytest.mark.parametrize("name, order", [("ramp.png", "little"), ("ramp.raw", "little"), ("ramp.r16", "big")])
def test_a_ramp_keeps_every_level_and_its_marked_corner(programs, game, bring_in, take_out, name, order):
    source = save(make_ramp(), game.parent / name, order)
    before = read_tree(game)
    result = bring_in(source, "--byte-order", order)
    assert set(result.stdout.split()) == set(read_tree(game)) - set(before) and "warning" not in result.stderr

    shown = programs.show(game, MAP, "--at", "0,255", "--at", "255,0", "--at", "0,127")
    assert shown["tiles"] == [255, 255] and shown["entities"] == 0
    assert shown["heights"] == pytest.approx([100, 0, 100 * 32768 / 65535], abs=1e-3)
    assert np.array_equal(take_out(), make_ramp())

    raw = game.parent / "out.raw"
    described = json.loads(programs.kiln("heightmap", game, MAP, "-o", raw, "--byte-order", order).stdout)
    assert described == {"width": 256, "depth": 256, "min_height": 0, "max_height": 100}
    assert raw.read_bytes() == save(make_ramp(), game.parent / "expected.raw", order).read_bytes()


@pytest.mark.parametrize("name", ["basn0g16", "basi0g16", "hellas", "basn0g08", "basn3p08", "basn4a16"])
def test_pngs_of_every_colour_type(bring_in, take_out, name):
    file = reference(f"samples/heightmaps/{name}.png")
    is_coarse = file.read_bytes()[24] < 16
    assert ("8-bit" in bring_in(file).stderr) == is_coarse
    picture, heights = Image.open(file), take_out()
    if picture.mode.startswith("I"):
        assert np.array_equal(heights, np.asarray(picture))
    elif picture.mode == "P":
        luminance = np.asarray(picture.convert("RGB")) @ [0.2126, 0.7152, 0.0722]
        assert np.abs(heights / 257 - luminance).max() < 1.5
    else:
        assert np.array_equal(heights >> 8, np.asarray(picture.convert("L")))


def encode_png(samples, colour_type):
    """Of 16 bits a channel, which Pillow cannot write in colour. It claims a gamma, and any alpha is half."""
    half = np.full_like(samples, 32768)
    channels = {0: [samples], 2: [samples] * 3, 4: [samples, half], 6: [samples] * 3 + [half]}[colour_type]
    rows = b"".join(b"\0" + row.tobytes() for row in np.dstack(channels).astype(">u2"))
    header = struct.pack(">IIBBBBB", *samples.shape[::-1], 16, colour_type, 0, 0, 0)
    chunks = [b"IHDR" + header, b"gAMA" + struct.pack(">I", 45455), b"IDAT" + zlib.compress(rows), b"IEND"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize("colour_type", [0, 2, 4, 6])
def test_sixteen_bits_are_exact_whatever_the_channels_and_gamma(game, bring_in, take_out, colour_type):
    (game.parent / "hills.png").write_bytes(encode_png(make_hills(40, 24), colour_type))
    assert bring_in(game.parent / "hills.png").stderr == ""
    assert np.array_equal(take_out(), make_hills(40, 24))


def test_eight_bits_warn_and_can_be_smoothed(game, bring_in, take_out):
    steps = np.repeat(np.arange(100, 108, dtype=np.uint8), 8)[None].repeat(16, axis=0)
    source = save(steps, game.parent / "steps.png")
    assert "--smooth" in bring_in(source).stderr
    assert np.array_equal(take_out(), steps.astype(int) * 257)

    assert bring_in(source, "--smooth", path="maps/smooth.xml").stderr == ""
    smooth = take_out("maps/smooth.xml")
    assert np.abs(np.diff(smooth)).max() < 257 / 4 and np.abs(smooth - steps.astype(int) * 257).max() <= 128


def test_raw_files_ask_for_what_they_leave_open(game, bring_in, take_out):
    oblong = save(make_hills(48, 20), game.parent / "oblong.raw", "big")
    level = save(np.full((16, 16), 0x1234, dtype=np.uint16), game.parent / "level.raw")
    before = read_tree(game)
    assert "--raw-size" in bring_in(oblong, status=1).stderr
    assert "--byte-order" in bring_in(level, status=1).stderr
    assert read_tree(game) == before

    assert "big-endian" in bring_in(oblong, "--raw-size", "48x20").stderr
    assert np.array_equal(take_out(), make_hills(48, 20))


def test_wrong_calls_and_bad_files_write_nothing(programs, game, bring_in):
    good = save(make_hills(9, 9), game.parent / "good.png")
    (game.parent / "cut.png").write_bytes(good.read_bytes()[:60])
    before = read_tree(game)
    programs.kiln("import", game, good, "--heightmap", MAP, status=2)
    programs.kiln("import", game, good, "--heightmap", MAP, "--max-height", "tall", status=2)
    programs.kiln("import", game, good, "--heightmap", MAP, "--max-height", "0", status=2)
    assert "cut.png" in bring_in(game.parent / "cut.png", status=1).stderr
    assert "absent.png" in bring_in(game.parent / "absent.png", status=1).stderr
    assert "already exists" in bring_in(good, path=ISLAND, status=1).stderr
    assert "meadows" in bring_in(good, "--biome", "moon", status=1).stderr
    assert read_tree(game) == before


def test_a_script_replaces_a_maps_heights_and_undoes_it(programs, game, take_out):
    before, hills = read_tree(game), make_hills(129, 129)
    source, copy = save(hills, game.parent / "hills.png"), game.parent / "copy.raw"
    write(
        game.parent / "edit.lua",
        f"""editor.import_heightmap("{source}", -10, 50)
        editor.save()
        assert(editor.export_heightmap("{copy}").max_height == 50)
        print(editor.height(0, 128))
        editor.undo()""",
    )
    height = programs.kiln("script", game, game.parent / "edit.lua").stdout
    assert float(height) == pytest.approx(-10 + 60 * int(hills[0, 0]) / 65535, abs=1e-3)
    assert copy.read_bytes() == hills.astype("<u2").tobytes()

    after = read_tree(game)
    assert after.keys() == before.keys() and after[ISLAND] == before[ISLAND]
    assert np.array_equal(take_out(ISLAND), np.asarray(Image.open(game / "maps/island.terrain/height_0_0.png")))


def test_a_stretched_import_leaves_room_to_sculpt(programs, game):
    hills = make_hills(9, 9)
    source, copy = save(hills, game.parent / "hills.png"), game.parent / "copy.raw"
    write(
        game.parent / "edit.lua",
        f"""local before = editor.export_heightmap("{copy}")
        editor.import_heightmap("{source}", 0, 10)
        local after = editor.export_heightmap("{copy}")
        assert(after.min_height == before.min_height and after.max_height == before.max_height)
        print(editor.height(0, 128))""",
    )
    height = programs.kiln("script", game, game.parent / "edit.lua").stdout
    assert float(height) == pytest.approx(10 * int(hills[0, 0]) / 65535, abs=0.005)


def test_an_import_does_not_bury_the_camera(programs, game):
    source = save(make_hills(9, 9), game.parent / "hills.png")
    write(
        game.parent / "edit.lua",
        f"""editor.import_heightmap("{source}", 200, 220)
        local camera = editor.camera()
        assert(camera.y > editor.height(camera.x, camera.z))""",
    )
    programs.kiln("script", game, game.parent / "edit.lua")

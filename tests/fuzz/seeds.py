"""Where each fuzz target starts from. All are the project's own files, or are made here."""

import io
import struct
import subprocess
import zipfile
import zlib
from pathlib import Path
from typing import Callable, Iterable

ROOT = Path(__file__).resolve().parents[2]
MOST_BYTES = 32 << 10


def smallest(pattern: str, count: int = 8) -> list[bytes]:
    files = sorted(ROOT.glob(pattern), key=lambda file: (file.stat().st_size, file))
    return [file.read_bytes() for file in files[:count] if file.stat().st_size <= MOST_BYTES]


def binary(magic: bytes, version: int, body: bytes) -> bytes:
    return magic + struct.pack("<II", version, len(body)) + body


def archives(build: Path, scratch: Path) -> Iterable[bytes]:
    for method, folder, is_wide in [(zipfile.ZIP_STORED, "", False), (zipfile.ZIP_DEFLATED, "wrapped/", True)]:
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w", method) as archive:
            for name in ["mod.json", "mods/base/mod.json", "maps/é.XML", "__MACOSX/._a", "old.DELETED"]:
                with archive.open(folder + name, "w", force_zip64=is_wide) as entry:
                    entry.write((ROOT / "tests/busy/mod.json").read_bytes())
        data = stream.getvalue()
        yield data

        # The same with the records that an archive of over 65,535 files ends in.
        end = data.rindex(b"PK\5\6")
        count, size, start = struct.unpack_from("<HII", data, end + 10)
        wide = struct.pack("<4sQHHIIQQQQ", b"PK\6\6", 44, 45, 45, 0, 0, count, count, size, start)
        yield data[:end] + wide + struct.pack("<4sIQI", b"PK\6\7", 0, end, 1) + b"PK\5\6\0\0\0\0" + b"\xff" * 12 + b"\0\0"


def maps(build: Path, scratch: Path) -> Iterable[bytes]:
    yield from smallest("tests/busy/maps/*.xml") + smallest("templates/blank/maps/*.xml")
    yield from smallest("tests/formats/*/maps/*.xml")


def terrains(build: Path, scratch: Path) -> Iterable[bytes]:
    names = struct.pack("<I", 1) + struct.pack("<I", 5) + b"grass"
    pmp = binary(b"PSMP", 7, struct.pack("<I", 1) + bytes(17 * 17 * 2) + names + bytes(16 * 16 * 8))
    yield pmp
    yield pmp * 3 + struct.pack("<II", len(pmp), len(pmp)) + b"KILNBOTH"
    yield from smallest("tests/formats/**/*.kbake")


def packed_and_plain(pattern: str) -> list[bytes]:
    """Changing a compressed file only ever breaks its checksum, so what each holds is a seed too."""
    packed = smallest(pattern)
    plain = [zlib.decompress(data[16:]) for data in packed]
    return packed[:1] + [data for data in plain if len(data) <= MOST_BYTES]


def meshes(build: Path, scratch: Path) -> Iterable[bytes]:
    yield from packed_and_plain("templates/*/art/meshes/**/*.kmesh") + smallest("tests/formats/**/*.kmesh")
    pose = struct.pack("<7f", 0, 1, 0, 0, 0, 0, 1)
    vertex = struct.pack("<8f4B4f", 0, 1, 0, 0, 1, 0, 0, 0, 0, 255, 255, 255, 1, 0, 0, 0)
    rest = struct.pack("<I3H", 1, 0, 1, 2) + struct.pack("<I", 1) + pose + struct.pack("<II", 1, 4) + b"hand" + pose + b"\0"
    yield binary(b"PSMD", 3, struct.pack("<I", 3) + vertex * 3 + rest)
    yield binary(b"PSMD", 4, struct.pack("<II", 3, 1) + vertex * 3 + rest)


def clips(build: Path, scratch: Path) -> Iterable[bytes]:
    yield from packed_and_plain("templates/*/art/animation/**/*.kanim")
    yield binary(b"PSSA", 1, struct.pack("<IfII", 0, 33.3, 2, 3) + struct.pack("<7f", 0, 1, 0, 0, 0, 0, 1) * 6)


def textures(build: Path, scratch: Path) -> Iterable[bytes]:
    masks = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
    for flags, code, bits in [
        (4, b"DXT1", 0),
        (5, b"DXT1", 0),
        (4, b"DXT3", 0),
        (4, b"DXT5", 0),
        (0x41, bytes(4), 32),
        (0x40, bytes(4), 24),
        (2, bytes(4), 8),
    ]:
        header = struct.pack("<4s7I44x", b"DDS ", 124, 0x21007, 8, 6, 0, 0, 4)
        yield header + struct.pack("<II4s5I", 32, flags, code, bits, *masks) + struct.pack("<I16x", 0x401008) + bytes(
            range(256)
        )


def play(build: Path, scratch: Path, *arguments: object) -> bytes:
    """Gives the file that the last option writes."""
    game = [ROOT / "templates/blank", "--mod", ROOT / "tests/busy", "--headless"]
    command = [build / "kiln-player", *game, *arguments, scratch / "record"]
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    return (scratch / "record").read_bytes()


def saves(build: Path, scratch: Path) -> Iterable[bytes]:
    for ticks in (1, 25, 60, 130, 280):
        yield play(build, scratch, "--ticks", ticks, "--save")


def replays(build: Path, scratch: Path) -> Iterable[bytes]:
    clicker = ["--mod", ROOT / "tests/fuzz/clicker"]
    yield play(build, scratch, *clicker, "--ticks", 8, "--record")
    (scratch / "start").write_bytes(play(build, scratch, "--ticks", 25, "--save"))
    yield play(build, scratch, *clicker, "--load", scratch / "start", "--ticks", 8, "--record")


def journals(build: Path, scratch: Path) -> Iterable[bytes]:
    return smallest("tests/formats/**/*.journal")


def markups(build: Path, scratch: Path) -> Iterable[bytes]:
    yield "[b]Gold[/b] [i]é[/i] [color=#f80][size=1.5]12[/size][/color] [icon=coin] [[x] [/b]".encode()


def texts(build: Path, scratch: Path) -> Iterable[bytes]:
    yield from smallest("templates/*/mod.json") + smallest("templates/*/simulation/templates/**/*.xml", 4)
    yield from (text[: text.find(b"\n\n", 1500)] for text in map(Path.read_bytes, sorted(ROOT.glob("po/*.po"))))
    source = '<?xml version="1.0" encoding="{}"?>\r\n<!DOCTYPE a SYSTEM "b"><a b=" é "><!--c--><![CDATA[d]]>&#9;<e/></a>'
    yield from (source.format(encoding).encode(encoding) for encoding in ("UTF-16", "ISO-8859-1"))


def merges(build: Path, scratch: Path) -> Iterable[bytes]:
    for base in smallest("tests/formats/*/maps/*.xml") + smallest("templates/base/art/actors/**/*.xml", 2):
        yield b"\f".join([base, base.replace(b"1", b"2"), base.replace(b"1", b"3", 6).replace(b"4", b"5")])
    tokens = '<a><!--{0}--><b datatype="tokens">x {0}</b><Sound>{0}</Sound><c {0}="1"/></a>'
    yield "\f".join(map(tokens.format, "pqr")).encode()


def dialogues(build: Path, scratch: Path) -> Iterable[bytes]:
    yield from smallest("templates/adventure/simulation/dialogues/*.xml", 20)
    yield from smallest("tests/formats/*/simulation/dialogues/*.xml")
    yield from (b"not a and items/b-c.d >= -10 or e != f", b"a, not b, c = 999999999, c += c, d -= a")


SEEDS: dict[str, Callable[[Path, Path], Iterable[bytes]]] = {
    "archive": archives,
    "map": maps,
    "terrain": terrains,
    "mesh": meshes,
    "clip": clips,
    "dds": textures,
    "save": saves,
    "replay": replays,
    "journal": journals,
    "markup": markups,
    "text": texts,
    "merge": merges,
    "dialogue": dialogues,
}

"""Converts COLLADA with the library of Debian's 0ad package: FILE.dae SKELETONS.xml pmd|psa > RESULT."""

import ctypes
import sys
from pathlib import Path

LIBRARY = Path("/usr/lib/games/0ad/libCollada.so")


def convert(source, skeletons, kind):
    library = ctypes.CDLL(str(LIBRARY))
    log = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p)
    write = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint)
    on_log = log(lambda _, level, text: print(text.decode(), file=sys.stderr))
    on_write = write(lambda _, data, size: sys.stdout.buffer.write(ctypes.string_at(data, size)))
    library.set_logger(on_log, None)
    library.set_skeleton_definitions(skeletons, len(skeletons))
    return getattr(library, f"convert_dae_to_{kind}")(source, on_write, None)


if __name__ == "__main__":
    sys.exit(convert(Path(sys.argv[1]).read_bytes(), Path(sys.argv[2]).read_bytes(), sys.argv[3]) != 0)

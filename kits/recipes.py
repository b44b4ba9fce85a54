"""One recipe for each library of the player, configured down to what the player calls."""

from dataclasses import dataclass

from .methods import Autotools, CMake, Files, Headers, LoadingMeson, Meson, Method, OlderMeson
from .sources import InstalledPackage, SourcePackage
from .toolchain import Toolchain

# Some mirrors lack Debian 12's sources of json-glib and OpenAL Soft.
NEXT_RELEASE = "trixie"


@dataclass(frozen=True)
class Recipe:
    package: SourcePackage | InstalledPackage
    method: Method
    needs: tuple[str, ...] = ()  # Packages that it is built against.
    # The files of an LGPL library, which users must be able to replace. Any other library is linked in.
    shared_files: tuple[str, ...] = ()
    licence_files: tuple[str, ...] = ("debian/copyright",)
    # It loads the system's display or sound libraries at run time, and so needs their headers.
    sees_system: bool = False


def name_shared_files(tools: Toolchain, *libraries: tuple[str, int]) -> tuple[str, ...]:
    pattern = "lib{}-{}.dll" if tools.is_windows else "lib{}.so.{}"
    return tuple(pattern.format(name, version) for name, version in libraries)


def zlib(tools: Toolchain) -> Recipe:
    method = Files("zlib", "*.c", "zlib.h zconf.h", flags=("-O2", "-DHAVE_UNISTD_H"), archive="z")
    return Recipe(SourcePackage("zlib"), method)


def libffi(tools: Toolchain) -> Recipe:
    options = "--disable-shared --disable-docs --disable-multi-os-directory --disable-dependency-tracking"
    return Recipe(SourcePackage("libffi"), Autotools(options))


def pcre2(tools: Toolchain) -> Recipe:
    off = "BUILD_SHARED_LIBS PCRE2_BUILD_PCRE2GREP PCRE2_BUILD_TESTS PCRE2_SUPPORT_JIT"
    return Recipe(SourcePackage("pcre2"), CMake(off=off))


def libintl(tools: Toolchain) -> Recipe:
    """Only for Windows; glibc has its own."""
    options = (
        "--disable-static --enable-threads=windows --disable-java --disable-csharp --disable-libasprintf "
        "--disable-dependency-tracking --without-libiconv-prefix"
    )
    method = Autotools(options, configure="gettext-runtime/configure", made_in="intl")
    licences = ("debian/copyright", "gettext-runtime/intl/COPYING.LIB")
    return Recipe(SourcePackage("gettext"), method, shared_files=("libintl-8.dll",), licence_files=licences)


def glib(tools: Toolchain) -> Recipe:
    # The folders are named so that the library holds no path of the machine that built it.
    options = (
        "-Dtests=false -Dnls=disabled -Dselinux=disabled -Dlibmount=disabled -Dlibelf=disabled -Dxattr=false "
        "-Dglib_debug=disabled -Dlocaledir=/usr/share/locale -Dlocalstatedir=/var -Dgio_module_dir=/nonexistent"
    )
    needs = ("zlib", "libffi", "pcre2", *(["gettext"] if tools.is_windows else []))
    files = name_shared_files(tools, ("glib-2.0", 0), ("gobject-2.0", 0), ("gmodule-2.0", 0), ("gio-2.0", 0))
    return Recipe(SourcePackage("glib2.0"), Meson(options), needs, files)


def json_glib(tools: Toolchain) -> Recipe:
    options = (
        "-Dintrospection=disabled -Ddocumentation=disabled -Dtests=false -Dconformance=false -Dinstalled_tests=false "
        "-Dnls=disabled -Dlocaledir=/usr/share/locale"
    )
    files = name_shared_files(tools, ("json-glib-1.0", 0))
    return Recipe(SourcePackage("json-glib", NEXT_RELEASE), OlderMeson(options), ("glib2.0",), files)


def fribidi(tools: Toolchain) -> Recipe:
    method = Meson("-Ddocs=false -Ddeprecated=false")
    return Recipe(SourcePackage("fribidi"), method, shared_files=name_shared_files(tools, ("fribidi", 0)))


def openal(tools: Toolchain) -> Recipe:
    unused = "OSS SOLARIS SNDIO JACK PORTAUDIO PIPEWIRE WINMM OTHERIO WAVE"
    off = "UTILS EXAMPLES EAX RTKIT EMBED_HRTF_DATA UPDATE_BUILD_VERSION"
    off += " INSTALL_CONFIG INSTALL_HRTF_DATA INSTALL_AMBDEC_PRESETS"
    headers = "algorithm array atomic chrono cmath functional memory mutex optional string variant vector fmt/core.h"
    required = "WASAPI DSOUND" if tools.is_windows else "PULSEAUDIO ALSA"
    method = CMake(
        on=" ".join(f"ALSOFT_REQUIRE_{name}" for name in required.split()),
        off=" ".join([f"ALSOFT_{name}" for name in off.split()] + [f"ALSOFT_BACKEND_{name}" for name in unused.split()]),
        # Reading these again for each file would take most of the time.
        precompiled="OpenAL PRIVATE " + " ".join(f"<{name}>" for name in headers.split()),
    )
    return Recipe(
        SourcePackage("openal-soft", NEXT_RELEASE),
        method,
        shared_files=("OpenAL32.dll" if tools.is_windows else "libopenal.so.1",),
        licence_files=("debian/copyright", "COPYING", "LICENSE-pffft", "fmt-*/LICENSE"),
        sees_system=True,
    )


def sdl(tools: Toolchain) -> Recipe:
    """Windows, input and gamepads. Sound is OpenAL's."""
    off = "SHARED TEST AUDIO POWER FILESYSTEM LOCALE MISC VULKAN KMSDRM RPI VIVANTE WAYLAND_QT_TOUCH HIDAPI_LIBUSB CCACHE"
    off += " RENDER_D3D" if tools.is_windows else ""
    method = CMake(on="SDL_STATIC SDL2_DISABLE_SDL2MAIN", off=" ".join(f"SDL_{name}" for name in off.split()))
    return Recipe(SourcePackage("libsdl2"), method, sees_system=True)


def epoxy(tools: Toolchain) -> Recipe:
    options = "--default-library=static -Dtests=false"
    method: Meson = LoadingMeson(f"{options} -Degl=yes -Dglx=yes -Dx11=true", "epoxy")
    if tools.is_windows:
        method = Meson(f"{options} -Degl=no -Dglx=no -Dx11=false")
    return Recipe(SourcePackage("libepoxy", is_unpatched=True), method, licence_files=("COPYING",), sees_system=True)


def libxml2(tools: Toolchain) -> Recipe:
    """The push parser alone. Kiln converts other encodings itself."""
    features = (
        "C14N CATALOG DEBUG DOCB FTP HTML HTTP ICONV ICU LEGACY LZMA MODULES OUTPUT PATTERN PROGRAMS PYTHON READER REGEXPS "
        "SCHEMAS SCHEMATRON TESTS VALID WRITER XINCLUDE XPATH XPTR ZLIB"
    )
    off = " ".join(["BUILD_SHARED_LIBS", *(f"LIBXML2_WITH_{name}" for name in features.split())])
    return Recipe(SourcePackage("libxml2"), CMake(off=off, is_for_speed=True))


def libpng(tools: Toolchain) -> Recipe:
    method = CMake(off="PNG_SHARED PNG_EXECUTABLES PNG_TESTS", is_for_speed=True)
    return Recipe(SourcePackage("libpng1.6"), method, ("zlib",))


def stb_image(tools: Toolchain) -> Recipe:
    flags = ("-O2", "-DSTB_IMAGE_IMPLEMENTATION", "-DSTBI_NO_STDIO", "-xc")
    return Recipe(SourcePackage("libstb"), Files("stb", "stb_image.h", "stb_image.h", "stb", flags=flags))


def ogg(tools: Toolchain) -> Recipe:
    return Recipe(SourcePackage("libogg"), CMake(off="BUILD_SHARED_LIBS BUILD_TESTING INSTALL_DOCS"))


def vorbis(tools: Toolchain) -> Recipe:
    left_out = "barkmel.c psytune.c tone.c vorbisenc.c"
    method = Files("vorbisfile", "lib/*.c", "include/vorbis/*.h", "vorbis", left_out, requires="ogg")
    return Recipe(SourcePackage("libvorbis"), method, ("libogg",))


def theora(tools: Toolchain) -> Recipe:
    decoder = "apiwrapper bitpack decapiwrapper decinfo decode dequant fragment huffdec idct info internal quant state"
    sources = " ".join(f"lib/{name}.c" for name in decoder.split())
    method = Files("theoradec", sources, "include/theora/*.h", "theora", requires="ogg")
    return Recipe(SourcePackage("libtheora"), method, ("libogg",))


def freetype(tools: Toolchain) -> Recipe:
    """Without zlib it would build a copy of its own, whose names clash with those of ours."""
    on = " ".join(["FT_REQUIRE_ZLIB", *(f"FT_DISABLE_{name}" for name in ("BZIP2", "PNG", "HARFBUZZ", "BROTLI"))])
    return Recipe(SourcePackage("freetype"), CMake(on=on, off="BUILD_SHARED_LIBS"), ("zlib",))


def harfbuzz(tools: Toolchain) -> Recipe:
    unused = "BITMAP BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY COLOR DRAW GETENV MATH META MMAP NAME OPEN STYLE"
    flags = (
        "-Os",
        "-fno-exceptions",
        "-fno-rtti",
        "-fno-threadsafe-statics",
        *(f"-DHB_NO_{name}" for name in unused.split()),
    )
    return Recipe(SourcePackage("harfbuzz"), Files("harfbuzz", "src/harfbuzz.cc", "src/hb*.h", "harfbuzz", flags=flags))


def lua(tools: Toolchain) -> Recipe:
    """With the switch that Debian's own build has, so that a script behaves as it did in the editor."""
    flags = ("-O2", "-DLUA_COMPAT_5_3", *([] if tools.is_windows else ["-DLUA_USE_POSIX"]))
    headers = "src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h"
    # Debian's luaconf.h takes a folder for native modules from this header. The player loads none.
    written = {"lua5.4-deb-multiarch.h": '#define DEB_HOST_MULTIARCH "none"\n'}
    method = Files("lua5.4", "src/*.c", headers, left_out="lua.c luac.c", flags=flags, written_headers=written)
    return Recipe(SourcePackage("lua5.4"), method)


def meshoptimizer(tools: Toolchain) -> Recipe:
    sources = "src/allocator.cpp src/simplifier.cpp src/vcacheoptimizer.cpp"
    method = Files("meshoptimizer", sources, "src/meshoptimizer.h", flags=("-O2", "-DNDEBUG", "-fno-exceptions"))
    return Recipe(SourcePackage("meshoptimizer"), method)


def xxhash(tools: Toolchain) -> Recipe:
    """The player inlines it from the header."""
    return Recipe(SourcePackage("xxhash"), Headers("libxxhash", "xxhash.h"))


def cglm(tools: Toolchain) -> Recipe:
    """The player calls only its inline functions."""
    method = Headers("cglm", "include/cglm")
    return Recipe(InstalledPackage("cglm", "libcglm-dev"), method, licence_files=("share/doc/libcglm-dev/copyright",))


def list_recipes(tools: Toolchain) -> list[Recipe]:
    """Each after those that it needs."""
    base = [zlib, libffi, pcre2, *([libintl] if tools.is_windows else []), glib, json_glib]
    content = [libxml2, libpng, stb_image, ogg, vorbis, theora, lua, meshoptimizer, xxhash, cglm]
    text = [freetype, harfbuzz, fribidi]
    devices = [epoxy, sdl, openal]
    return [recipe(tools) for recipe in base + content + text + devices]

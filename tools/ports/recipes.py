"""Which files of each library the ports need, and how they are configured.

The libraries' own build systems would spend longer probing the cross compilers than compiling.
Paths and patterns start from the top of a source package; `config/` stands in for the headers
that those systems would write.
"""
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional


@dataclass(frozen=True)
class Library:
    title: str
    package: str  # Debian's source package.
    names: str  # By which Meson asks for it. Each of these texts is a list of words.
    files: str  # Patterns. One that starts with `!` takes files out.
    headers: str  # Folders.
    licence: str  # Files.
    defines: str = ""
    own_headers: str = ""  # Folders that only the library itself needs.
    client_flags: str = ""  # For the library, and for whatever includes it.
    system_libraries: str = ""
    needs: str = ""  # Names.
    cmake_options: str = ""  # If it has any, CMake builds it, and `headers` is as it installs them.
    is_in_player: bool = True
    generate: Optional[Callable[[Path, Path], None]] = None  # Writes headers and C into a folder.


def each(pattern: str, words: str) -> str:
    return " ".join(pattern.format(word) for word in words.split()) + " "


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def generate_libzip(source: Path, out: Path) -> None:
    """libzip takes its messages from comments in zip.h, and its number types from a template."""
    header = (source / "lib" / "zip.h").read_text(encoding="utf-8")
    errors = re.findall(r"#define ZIP_ER_\w+ \d+\s+/\* ([NSZ]) (.*?) \*/", header)
    kinds = {"N": "ZIP_ET_NONE", "S": "ZIP_ET_SYS", "Z": "ZIP_ET_ZLIB"}
    texts = ", ".join(f'"{text}"' for _, text in errors)
    write_if_changed(out / "zip_err_str.c", (
        '#include "zipint.h"\n'
        f"const char *const _zip_err_str[] = {{{texts}}};\n"
        f"const int _zip_err_type[] = {{{', '.join(kinds[kind] for kind, _ in errors)}}};\n"
        f"const int _zip_nerr_str = {len(errors)};\n"))

    blanks = {
        "#cmakedefine": "#define",
        "${LIBZIP_TYPES_INCLUDE}": "#include <inttypes.h>",
        "${ZIP_NULLABLE_DEFINES}": "#define _Nullable\n#define _Nonnull",
    }
    text = (source / "cmake-zipconf.h.in").read_text(encoding="utf-8")
    text = re.sub(r"\$\{ZIP_(U?INT\d+_T)\}", lambda found: found[1].lower(), text)
    for blank, filling in blanks.items():
        text = text.replace(blank, filling)
    write_if_changed(out / "zipconf.h", re.sub(r"\$\{\w+\}", "0", text))
    write_if_changed(out / "config.h", '#include "zipconf.h"\n')


def generate_libpng(source: Path, out: Path) -> None:
    settings = (source / "scripts" / "pnglibconf.h.prebuilt").read_text(encoding="utf-8")
    write_if_changed(out / "pnglibconf.h", settings)


def generate_dr_mp3(_source: Path, out: Path) -> None:
    """dr_mp3 is one header, which holds its code too."""
    write_if_changed(out / "dr_mp3.c", '#define DR_MP3_IMPLEMENTATION\n#include "dr_mp3.h"\n')


SDL_FILES = "src/*.c " + each("src/{}/*.c", """
    atomic audio audio/disk audio/dummy cpuinfo events file filesystem haptic hidapi joystick libm
    locale misc power render render/opengles2 render/software sensor stdlib thread timer video
    video/dummy video/yuv2rgb""")

SDL_FOR_WEB = Library(
    "SDL", "libsdl2", "sdl2",
    files=SDL_FILES
    + each("src/{}/emscripten/*.c", "audio filesystem joystick locale misc power video")
    + each("src/{}/*.c", "loadso/dlopen sensor/dummy thread/generic timer/unix"),
    headers="include",
    licence="LICENSE.txt src/video/yuv2rgb/LICENSE")

SDL_FOR_WINDOWS = Library(
    "SDL", "libsdl2", "sdl2",
    files=SDL_FILES
    + each("src/{}/windows/*.c", """
        core filesystem haptic joystick loadso locale misc power sensor thread timer video""")
    + each("src/{}/*.c", """
        audio/directsound audio/wasapi audio/winmm dynapi joystick/hidapi joystick/virtual
        render/direct3d* render/opengl""")
    + "src/thread/generic/SDL_syscond.c",
    headers="include",
    own_headers="src/video/khronos",
    licence="LICENSE.txt src/video/yuv2rgb/LICENSE src/hidapi/LICENSE-orig.txt",
    # SDL is told of Windows 8.1's headers, because MinGW lacks some of Windows 10's.
    defines="_INC_WINSDKVER _WIN32_MAXVER=0x0603 HAVE_LIBC "
    + each("SDL_VIDEO_RENDER_{}=0", "D3D11 D3D12 OGL_ES2"),
    client_flags="-DSDL_MAIN_HANDLED -DDECLSPEC=",
    system_libraries="advapi32 gdi32 imm32 ole32 oleaut32 setupapi shell32 user32 uuid version "
    "winmm")

# Which of X11, Wayland, PulseAudio and ALSA a player has, SDL finds out as it runs. Only its own
# build system knows how to set that up.
SDL_FOR_LINUX = Library(
    "SDL", "libsdl2", "sdl2",
    files="",
    headers="include/SDL2",
    licence=SDL_FOR_WINDOWS.licence,
    system_libraries="dl m pthread",
    cmake_options=each("-DSDL_{}=OFF", """
        ARTS ESD JACK KMSDRM LIBSAMPLERATE NAS OSS PIPEWIRE RPI SHARED SNDIO TEST VIVANTE VULKAN""")
    + "-DSDL2_DISABLE_SDL2MAIN=ON")

SDL = {"linux": SDL_FOR_LINUX, "web": SDL_FOR_WEB, "windows": SDL_FOR_WINDOWS}


def libzip(port: str) -> Library:
    left_out = "*aes* algorithm_bzip2 algorithm_xz crypto_* random_uwp "
    defines = each("HAVE_{}", """
        FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL
        CONFIG_H UNISTD_H""")
    defines += "_FILE_OFFSET_BITS=64 SIZEOF_OFF_T=8 SIZEOF_SIZE_T=__SIZEOF_SIZE_T__"
    if port == "windows":
        left_out += "mkstempm random_unix source_file_stdio_named"
    else:
        left_out += "*win32*"
        defines += " HAVE_LOCALTIME_R"
    return Library("libzip", "libzip", "libzip", "lib/*.c " + each("!lib/zip_{}.c", left_out),
                   "lib", "LICENSE", defines, needs="zlib", generate=generate_libzip,
                   system_libraries="advapi32" if port == "windows" else "")


def libraries_of(port: str) -> list[Library]:
    """Each comes after those that it needs."""
    libraries = [
        Library("zlib", "zlib", "zlib", "*.c !gz*.c !infback.c", ".", "LICENSE"),
        Library("libpng", "libpng1.6", "libpng", "png*.c !pngtest.c", ".", "LICENSE",
                "PNG_ARM_NEON_OPT=0", needs="zlib", generate=generate_libpng),
        SDL[port],
        Library("SDL_image", "libsdl2-image", "SDL2_image", "IMG*.c !IMG_WIC.c", ".", "LICENSE.txt",
                "USE_STBIMAGE LOAD_BMP LOAD_JPG LOAD_PNG SDL_IMAGE_SAVE_JPG=0",
                needs="sdl2"),
        Library("FreeType, the work of The FreeType Project, on which this is based in part",
                "freetype", "freetype2",
                each("src/base/ft{}.c", "base bbox bitmap debug glyph init mm stroke system")
                + each("src/{0}/{0}.c",
                       "autofit bdf cff pcf psaux pshinter psnames raster sfnt smooth truetype")
                + "src/gzip/ftgzip.c src/lzw/ftlzw.c",
                "include", "docs/FTL.TXT src/bdf/README src/pcf/README",
                "FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "
                "FT_CONFIG_MODULES_H=<freetype_modules.h>", needs="zlib"),
        Library("libogg", "libogg", "ogg", "src/*.c", "include", "COPYING"),
        Library("libvorbis", "libvorbis", "vorbis vorbisfile",
                "lib/*.c " + each("!lib/{}.c", "barkmel psytune tone vorbisenc"), "include",
                "COPYING", needs="ogg"),
        Library("dr_mp3, from SDL_mixer", "libsdl2-mixer", "dr_mp3", "", "src/codecs/dr_libs",
                "src/codecs/dr_libs/LICENSE", generate=generate_dr_mp3,
                client_flags="-DDR_MP3_FLOAT_OUTPUT -DDR_MP3_NO_STDIO"),
        Library("LibYAML", "libyaml", "yaml-0.1", each("src/{}.c", "api parser reader scanner"),
                "include", "License",
                each("YAML_VERSION_{}", 'MAJOR=0 MINOR=2 PATCH=0 STRING="0.2"'),
                client_flags="-DYAML_DECLARE_STATIC"),
        libzip(port),
        Library("Zstandard", "libzstd", "libzstd", "lib/common/*.c lib/decompress/*.c", "lib",
                "LICENSE", "ZSTD_DISABLE_ASM ZSTD_NO_INLINE DYNAMIC_BMI2=0 ZSTD_TRACE=0"),
        Library("Expat", "expat", "expat", each("expat/lib/xml{}.c", "parse role tok"), "expat/lib",
                "expat/COPYING", client_flags="-DXML_STATIC"),
        Library("cJSON", "cjson", "libcjson", "cJSON.c", ".", "LICENSE",
                client_flags="-DCJSON_HIDE_SYMBOLS"),
        Library("utf8proc", "utf8proc", "libutf8proc", "utf8proc.c", ".", "LICENSE.md",
                client_flags="-DUTF8PROC_STATIC"),
        Library("GIFLIB", "giflib", "libgif",
                "dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c",
                ".", "COPYING"),
        Library("LZ4", "lz4", "liblz4", "lib/lz4.c", "lib", "lib/LICENSE", is_in_player=False),
    ]
    return [library for library in libraries if library.is_in_player or port != "web"]

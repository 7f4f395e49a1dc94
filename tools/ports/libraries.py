#!/usr/bin/env python3
"""Builds the libraries that a port links statically: libraries.py PORT CACHE

Leaves in CACHE/PORT `libraries.ini`, by which Meson finds them, and the licences of those in the
player and of all.
"""
import configparser
import re
import shlex
import shutil
import subprocess
import sys
from ast import literal_eval
from pathlib import Path

from recipes import Library, libraries_of, write_if_changed
from sources import Sources, version_of

HERE = Path(__file__).resolve().parent

# Others' warnings are not ours to mend.
COMMON_FLAGS = ["-Os", "-w", "-DNDEBUG", "-fno-strict-aliasing", "-ffp-contract=off"]

# What each compiler links into every program.
RUNTIME_LICENCES: dict[str, dict[str, str]] = {
    "linux": {},
    "windows": {"The MinGW-w64 runtime": "/usr/share/doc/mingw-w64-common/copyright"},
    "web": {
        "musl": "/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT",
        "Emscripten": "/usr/share/doc/emscripten/copyright",
    },
}


def find_files(source: Path, patterns: str) -> list[Path]:
    files: set[Path] = set()
    for pattern in patterns.split():
        if pattern.startswith("!"):
            files -= set(source.glob(pattern[1:]))
        else:
            files |= set(source.glob(pattern))
    return sorted(files)


def licence_of(title: str, paths: list[Path]) -> str:
    texts = (path.read_text(encoding="utf-8", errors="replace").strip("\n") for path in paths)
    return f"\n==== {title} ====\n\n" + "\n\n".join(texts) + "\n"


def for_ninja(text: object) -> str:
    return re.sub(r"([$ :])", r"$\1", str(text))


class Build:
    def __init__(self, port: str, cache: Path) -> None:
        self.port = port
        self.folder = cache / port
        self.sources = Sources(cache)
        self.client_flags: dict[str, list[str]] = {}  # By each library's first name.
        self.player_licences = ""
        self.tool_licences = ""

        machine = configparser.ConfigParser()
        machine.read(HERE / f"{port}.ini", encoding="utf-8")
        compiler, archiver = (literal_eval(machine["binaries"][tool]) for tool in ("c", "ar"))
        command = [compiler, *COMMON_FLAGS, *literal_eval(machine["constants"]["flags"])]
        self.rules = [
            "rule compile",
            f"  command = {shlex.join(command)} $flags -c $in -o $out",
            "  description = Compiling $out",
            "rule archive",
            f"  command = rm -f $out && {archiver} rcs $out $in",
            "  description = Archiving $out",
        ]

    def copy_config(self) -> Path:
        """Every clone shares the cache, so no command may name one."""
        for path in (HERE / "config").rglob("*.h"):
            text = path.read_text(encoding="utf-8")
            write_if_changed(self.folder / path.relative_to(HERE), text)
        return self.folder / "config"

    def add_rules(self, library: Library, files: list[Path], flags: list[str]) -> None:
        objects = [f"{library.package}/{path.parent.name}-{path.stem}.o" for path in files]
        settings = sorted((self.folder / "config").rglob(f"{library.package}*.h"))
        headers = " ".join(map(for_ninja, settings))
        for path, made in zip(files, objects):
            self.rules.append(f"build {made}: compile {for_ninja(path)} | {headers}")
            self.rules.append(f"  flags = {shlex.join(flags).replace('$', '$$')}")
        self.rules.append(f"build {library.package}.a: archive {' '.join(objects)}")

    def describe(self, library: Library, version: str, flags: list[str]) -> None:
        links = [str(self.folder / f"{library.package}.a")]
        links += [f"-l{name}" for name in library.system_libraries.split()]
        for name in library.names.split():
            write_if_changed(self.folder / "pkgconfig" / f"{name}.pc", (
                f"Name: {name}\nDescription: {library.title}\nVersion: {version}\n"
                f"Requires: {library.needs}\nCflags: {shlex.join(flags)}\n"
                f"Libs: {shlex.join(links)}\n"))

    def plan(self, library: Library, source: Path) -> list[str]:
        """Returns the flags for whatever includes it."""
        files = find_files(source, library.files)
        folders = [self.copy_config(), *(source / folder for folder in library.headers.split())]
        if library.generate:
            generated = self.folder / library.package / "generated"
            library.generate(source, generated)
            files += sorted(generated.glob("*.c"))
            folders.append(generated)

        flags = [f"-I{folder}" for folder in folders] + library.client_flags.split()
        needed = [flag for name in library.needs.split() for flag in self.client_flags[name]]
        defines = [f"-D{define}" for define in library.defines.split()]
        own = [f"-I{source / folder}" for folder in library.own_headers.split()]
        self.add_rules(library, files, flags + needed + defines + own)
        return flags

    def build_with_cmake(self, library: Library, source: Path) -> list[str]:
        """Likewise. It is built at once, since the others need the headers that it writes."""
        work, archive = self.folder / library.package, self.folder / f"{library.package}.a"
        installed = work / "installed"
        if not archive.exists():
            subprocess.run(["cmake", "-S", str(source), "-B", str(work), "-G", "Ninja",
                            "-DCMAKE_BUILD_TYPE=MinSizeRel", f"-DCMAKE_INSTALL_PREFIX={installed}",
                            *library.cmake_options.split()], check=True)
            subprocess.run(["ninja", "-C", str(work), "install"], check=True)
            shutil.copy(next(installed.rglob("*.a")), archive)
        return [f"-I{installed / library.headers}"]

    def add(self, library: Library) -> None:
        source = self.sources.get(library.package)
        flags = (self.build_with_cmake if library.cmake_options else self.plan)(library, source)
        self.client_flags[library.names.split()[0]] = flags
        version = re.split(r"[^\d.]", version_of(source))[0].rstrip(".")
        self.describe(library, version, flags)
        licence = licence_of(f"{library.title} ({version})",
                             [source / name for name in library.licence.split()])
        if library.is_in_player:
            self.player_licences += licence
        else:
            self.tool_licences += licence

    def finish(self) -> int:
        for title, path in RUNTIME_LICENCES[self.port].items():
            self.player_licences += licence_of(title, [Path(path)])
        write_if_changed(self.folder / "licences.txt", self.player_licences)
        write_if_changed(self.folder / "all-licences.txt",
                         self.player_licences + self.tool_licences)
        write_if_changed(self.folder / "libraries.ini",
                         f"[properties]\npkg_config_libdir = '{self.folder}/pkgconfig'\n")
        write_if_changed(self.folder / "build.ninja", "\n".join(self.rules) + "\n")
        return subprocess.call(["ninja", "-k0", "-C", str(self.folder)])


def main() -> int:
    build = Build(sys.argv[1], Path(sys.argv[2]).resolve())
    for library in libraries_of(build.port):
        build.add(library)
    return build.finish()


if __name__ == "__main__":
    sys.exit(main())

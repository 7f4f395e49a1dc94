#!/usr/bin/env python3
"""Check that includes run one way, and that the system and SDL stay where they belong."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder may include itself and those before it.
LAYERS = [
    "engine/containers",
    "engine/math",
    "engine/text",
    "engine/diagnostics",
    "engine/system",
    "engine/files",
    "engine/archive",
    "engine/input",
    "engine/art",
    "engine/world",
    "engine/stage",
    "engine/audio",
    "engine/tiled",
    "engine/view",
    "engine/sdl",
    "script/source",
    "script/assets",
    "script/vm",
    "script/content",
    "script/game",
    "script/commands",
    "script/library",
    "script/compile",
    "tools",
]

# System headers that only some layers may include.
CONFINED = {
    r"(unistd|fcntl|dirent|pthread|dlfcn|iconv|sys/.*|windows|shellapi|io)\.h": [
        "engine/containers", "engine/system"],
    r"SDL.*": ["engine/sdl", "tools"],
    r"yaml\.h": ["script/source", "tools"],
}

INCLUDE = re.compile(r'\s*#\s*include\s*(["<])(.+?)[">]')


def layer_of(path: str) -> str | None:
    return next((layer for layer in LAYERS if path.startswith(layer + "/")), None)


def fault_of(layer: str, header: str, is_ours: bool) -> str | None:
    if not is_ours:
        for pattern, allowed in CONFINED.items():
            if re.fullmatch(pattern, header) and layer not in allowed:
                return f"<{header}> belongs in {' or '.join(allowed)}"
        return None
    included = layer_of(header)
    if included is None or ".." in header:
        return f'"{header}" is not a path from the root into a layer'
    if LAYERS.index(included) > LAYERS.index(layer):
        return f"{layer} may not include {included}, which comes after it"
    return None


def faults_in(root: Path, path: Path) -> Iterator[str]:
    name = path.relative_to(root).as_posix()
    layer = layer_of(name)
    if layer is None:
        yield f"{name}:1: error: its folder is not among the layers in .ci/check_layers.py"
        return
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        match = INCLUDE.match(line)
        if match and (fault := fault_of(layer, match[2], match[1] == '"')):
            yield f"{name}:{number}: error: {fault}"


def main() -> int:
    root = Path(__file__).resolve().parent.parent
    faults = [
        fault
        for top in ("engine", "script", "tools")
        for path in sorted((root / top).rglob("*"))
        if path.suffix in (".c", ".h", ".def")
        for fault in faults_in(root, path)
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

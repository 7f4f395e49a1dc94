"""What the tests in this folder share. They need Debian's own Python, for its modules."""
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(sys.argv[1]).resolve()


def wolfling(*words):
    return subprocess.run([PROGRAMS / "wolfling", *map(str, words)], capture_output=True, text=True)


def output_of(*words):
    result = wolfling(*words)
    assert result.returncode == 0, result.stderr
    return result.stdout


def yaml_1_2(kind):
    """As editors read it: `on` and `no` are words."""
    reader = YAML(typ=kind, pure=True)
    reader.preserve_quotes = True
    reader.width = 4096
    return reader

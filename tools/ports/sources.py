"""Fetches Debian's source packages from wherever this machine's apt gets its programs.

apt is given lists of its own in the cache, so this needs no root and changes no setting.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from functools import cmp_to_key
from pathlib import Path

APT_SETTINGS = Path("/etc/apt")


def mirror_settings(parts: Path) -> None:
    """Copies the machine's lists of archives, asking for sources where those ask for programs."""
    shutil.rmtree(parts, ignore_errors=True)
    parts.mkdir(parents=True)
    for path in [*APT_SETTINGS.glob("sources.list"), *APT_SETTINGS.glob("sources.list.d/*")]:
        if path.suffix not in (".list", ".sources"):
            continue
        text = path.read_text(encoding="utf-8")
        text = re.sub(r"(?m)^deb-src\s.*$", "", text)
        text = re.sub(r"(?m)^deb(?=\s)", "deb-src", text)
        text = re.sub(r"(?m)^Types:.*$", "Types: deb-src", text)
        if is_of_this_system(text):
            (parts / path.name).write_text(text, encoding="utf-8")


def is_of_this_system(settings: str) -> bool:
    """Other makers' archives have nothing for us, and one that is down would hold things up."""
    command = ["apt-get", "indextargets", "--format", "$(ORIGIN) $(SITE)"]
    targets = subprocess.check_output(command, text=True)
    sites = re.findall(r"(?m)^(?:Debian|Ubuntu) (\S+)$", targets)
    return not sites or any(site in settings for site in sites)


def compare_versions(first: str, second: str) -> int:
    return -1 if subprocess.call(["dpkg", "--compare-versions", first, "lt", second]) == 0 else 1


class Sources:
    def __init__(self, cache: Path) -> None:
        self.folder = cache / "sources"
        self.apt = cache / "apt"
        self.is_updated = False
        self.options = [
            "-qq",
            "-oDir::Etc::SourceList=/dev/null",
            f"-oDir::Etc::SourceParts={self.apt}/parts",
            f"-oDir::State::Lists={self.apt}/lists",
            f"-oDir::Cache={self.apt}",
            "-oAPT::Sandbox::User=root",  # The user `_apt` could not write here.
        ]

    def update(self) -> None:
        if not self.is_updated:
            mirror_settings(self.apt / "parts")
            (self.apt / "lists" / "partial").mkdir(parents=True, exist_ok=True)
            subprocess.run(["apt-get", *self.options, "update"], check=False)
            self.is_updated = True

    def versions(self, package: str) -> list[str]:
        """The newest first."""
        shown = subprocess.run(["apt-cache", *self.options, "showsrc", "--only-source", package],
                               stdout=subprocess.PIPE, text=True, check=False).stdout
        versions = set(re.findall(r"(?m)^Version: (\S+)$", shown))
        return sorted(versions, key=cmp_to_key(compare_versions), reverse=True)

    def unpack(self, package: str, version: str) -> bool:
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            fetch = ["apt-get", *self.options, "source", "--only-source", f"{package}={version}"]
            done = subprocess.run(fetch, cwd=scratch, capture_output=True, text=True, check=False)
            if done.returncode != 0:
                print(f"warning: {package} {version} cannot be had\n{done.stderr}", file=sys.stderr)
                return False
            unpacked = next(path for path in Path(scratch).iterdir() if path.is_dir())
            unpacked.rename(self.folder / package)
        return True

    def get(self, package: str) -> Path:
        """Returns the folder of the package's source, with Debian's patches applied."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self.folder / package).is_dir():
            self.update()
            print(f"Fetching the source of {package}", flush=True)
            # A mirror may list an update before it has the files.
            if not any(self.unpack(package, version) for version in self.versions(package)):
                sys.exit(f"error: apt cannot fetch the source of {package}")
        return self.folder / package


def version_of(source: Path) -> str:
    """Debian's, from the first line of its changelog: `zlib (1:1.2.13.dfsg-1) unstable`."""
    with open(source / "debian" / "changelog", encoding="utf-8") as changelog:
        return changelog.readline().split()[1].strip("()").split(":")[-1]

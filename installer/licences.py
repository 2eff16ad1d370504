"""Gathering the licences of everything that the frozen program carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from installer.contents import ROOT, needed_distributions

_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_COVERED_BY_README = {"PySide6_Essentials", "shiboken6"}


def write(folder: Path, libraries: list[str]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "installer" / "licences", folder)
    for owner, path in *_of_packages(), *_of_python(), *_of_system(libraries):
        target = folder / owner / path.name
        target.parent.mkdir(exist_ok=True)
        with target.open("ab") as file:
            file.write(path.read_bytes() + b"\n")


def _of_packages() -> Iterator[tuple[str, Path]]:
    for each in *needed_distributions(), distribution("pyinstaller"):
        files = [file for file in each.files or () if _LICENCE.match(file.name) and file.suffix[:3] != ".py"]
        if not files and each.name not in _COVERED_BY_README:
            sys.exit(f"{each.name} comes without a licence file. Find its licence before you ship it.")
        yield from ((each.name, Path(file.locate())) for file in files)


def _of_python() -> Iterator[tuple[str, Path]]:
    """On Windows, Python's licence file also covers the libraries that come with it."""
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    yield "python", next(path for folder in folders for path in folder.glob("LICENSE*.txt"))


def _of_system(libraries: list[str]) -> Iterator[tuple[str, Path]]:
    names = [
        Path(path).name
        for path in libraries
        if path.startswith(("/lib", "/usr/lib/")) and "-packages" not in path
    ]
    if not names:
        return
    if not shutil.which("dpkg-query"):
        sys.exit("Build on Debian or Ubuntu: the licences of the system's libraries are found through dpkg.")
    search = ["dpkg-query", "--search", *(f"*/{name}" for name in names)]
    owners = subprocess.run(search, capture_output=True, text=True, check=True).stdout
    # The editor's wheel brings its own copy of libglvnd.
    for package in sorted({line.partition(":")[0] for line in owners.splitlines()} | {"libglvnd0"}):
        yield package, Path("/usr/share/doc", package, "copyright")
    yield from (("common-licenses", path) for path in Path("/usr/share/common-licenses").iterdir())

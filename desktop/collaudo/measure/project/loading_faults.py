"""Finds the causes that pytest leaves unsaid when tests do not load."""

import codecs
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from collaudo.measure.project.layout import ROOT_MARKS
from collaudo.measure.project.messages import ProjectCollected, ProjectLayout
from collaudo.measure.results import Outcome

_BYTE_ORDER_MARKS = codecs.BOM_UTF8, codecs.BOM_UTF16


def marked_settings(collected: ProjectCollected, layout: ProjectLayout) -> Iterator[Path]:
    """If pytest did not start: the settings files that begin with a byte order mark, as Notepad's may."""
    if not collected.tests and any(path == layout.folder for path, _ in collected.problems):
        for path in (Path(layout.roots[0], name) for name in ROOT_MARKS if not name.endswith(".py")):
            with suppress(OSError):
                if path.read_bytes().startswith(_BYTE_ORDER_MARKS):
                    yield path


def clashing_packages(collected: ProjectCollected) -> Iterator[list[Path]]:
    """Test packages that share a name, of which some did not load. Python imports only one of a name."""
    broken = {Path(path) for path, why in collected.problems if why.outcome is not Outcome.SKIPPED}
    if not broken:
        return
    by_name: dict[str, set[Path]] = defaultdict(set)
    for path in broken | set(map(Path, {test.address[0] for test in collected.tests})):
        if package := _top_package(path):
            by_name[package.name].add(package)
    for packages in by_name.values():
        if len(packages) > 1 and not packages.isdisjoint(map(_top_package, broken)):
            yield sorted(packages)


def _top_package(path: Path) -> Path | None:
    top = None
    for folder in (path, *path.parents) if path.is_dir() else path.parents:
        if not (folder / "__init__.py").is_file():
            break
        top = folder
    return top

"""Explains why tests fail to load in a folder that holds several exercises, each with its own `tests`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from collaudo.measure.project.messages import ProjectCollected
from collaudo.measure.results import Outcome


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

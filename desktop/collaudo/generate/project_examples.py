"""Finds the texts around a module that show how it is used: the project's tests and its manual."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source
from collaudo.generate.destination import tests_folder
from collaudo.generate.suite import GENERATED
from collaudo.hosting.importing import locate

MAX_FILES = 400  # that are looked at, in each place
MAX_CHARACTERS = 150_000  # that are handed to the search


def examples_around(module: Path, names: tuple[str, ...]) -> list[str]:
    """The texts that mention the module and call one of `names`, the likeliest first.

    Generated tests are left out, or else saving them would change what the same seed gives.
    """
    dotted, root = locate(module)
    package, own = dotted.partition(".")[0], dotted.rpartition(".")[2]
    words = "|".join(re.escape(name.rpartition(".")[2]) for name in names)
    mentioning, calling = (
        re.compile(rf"\b({re.escape(package)}|{re.escape(own)})\b"),
        re.compile(rf"\b({words})\("),
    )
    ranked = []
    for path in dict.fromkeys(_candidates(module, root, root / package)):
        with suppress(CollaudoError, OSError):
            text = read_source(path) if path.stat().st_size < MAX_CHARACTERS and path != module else ""
            if (
                GENERATED not in text[:300]
                and mentioning.search(text)
                and (called := set(calling.findall(text)))
            ):
                ranked.append((own.strip("_") not in path.stem, -len(called), path, text))
    texts, room = [], MAX_CHARACTERS
    for *_, text in sorted(ranked):
        if len(text) <= room:
            texts.append(text)
            room -= len(text)
    return texts


def _candidates(module: Path, root: Path, package: Path) -> Iterator[Path]:
    yield from islice(sorted(module.parent.glob("test_*.py")), MAX_FILES)
    project = root.parent if root.name == "src" else root
    for folder in filter(
        None, [tests_folder(module, root), project / "test", package / "tests", package / "test"]
    ):
        yield from islice(sorted(folder.rglob("*test*.py")), MAX_FILES)
    yield from sorted(project.glob("README*"))
    yield from islice(sorted(package.rglob("*.py")), MAX_FILES)
    for pattern in "*.md", "*.rst":
        yield from islice(sorted((project / "docs").rglob(pattern)), MAX_FILES)

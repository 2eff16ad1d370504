"""Puts a student's files where the tests look for them, under the names that the tests import."""

import os
import posixpath
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import islice, product
from pathlib import Path

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes
from collaudo.exam.hand_in import HandIn, is_python, name_in
from collaudo.exam.kinds import picking
from collaudo.exam.kinds.test_files.folder import PYTEST_SETTINGS

MAX_NEIGHBOURS = 200

Choice = dict[str, str]
"""For each file that the tests import, the student's file that is taken for it."""


def defines_any(text: str, names: Collection[str]) -> bool:
    defined = re.findall(r"^(?:(?:async +)?def +|class +|(?=\w+ *[:=]))(\w+)", text, re.MULTILINE)
    return any(name in names for name in defined)


def choices(wanted: dict[str, set[str]], hand_in: HandIn) -> list[Choice]:
    """More than one if it is not clear which file is meant."""
    options = {path: _candidates(path, wanted, hand_in) for path in wanted}
    options = {path: found for path, found in options.items() if found}
    combinations = islice(product(*options.values()), picking.MOST_RIVALS + 1)
    return [dict(zip(options, each, strict=True)) for each in combinations if each]


def _candidates(path: str, wanted: dict[str, set[str]], hand_in: HandIn) -> list[str]:
    package = path.removesuffix("/__init__.py").removesuffix(".py")
    as_package = [each for each in hand_in.answers if f"/{each}".endswith(f"/{name_in(package)}/__init__.py")]
    named = picking.named_like(f"{package}.py", hand_in) or as_package[:1]
    others = [each for each in picking.unnamed(hand_in, wanted) if picking.plain_stem(each) != "conftest"]
    others = picking.preferring(others, lambda each: not picking.is_test_file(each))

    def has_work(each: str) -> bool:
        return defines_any(hand_in.files[each].decode(errors="replace"), wanted[path])

    if named or len(wanted) > 1:
        return named or list(filter(has_work, others))
    # A file that imports the functions, as a `main.py` does, is not the one that has them.
    with_work = list(filter(has_work, others))
    return picking.without_helpers(with_work or others, hand_in) or with_work or others


def placed(choice: Choice, hand_in: HandIn) -> dict[str, bytes]:
    """The student's files by their new paths. Tests and pytest's settings among them are left out."""
    files: dict[str, bytes] = {}
    for wanted, own in choice.items():
        if name_in(own) == "__init__.py":
            wanted = wanted.removesuffix("/__init__.py").removesuffix(".py") + "/__init__.py"
        theirs, ours = posixpath.dirname(own), posixpath.dirname(wanted)
        # With `src/cart.py` on both sides, what lies beside `src` is brought along too.
        while ours and name_in(theirs) == name_in(ours):
            theirs, ours = posixpath.dirname(theirs), posixpath.dirname(ours)
        prefix = f"{theirs}/" if theirs else ""
        for path, content in hand_in.files.items():
            if path.startswith(prefix) and not _steers_pytest(path) and path != f"{prefix}__init__.py":
                files.setdefault(posixpath.join(ours, path.removeprefix(prefix)), content)
        files[wanted] = hand_in.files[own]
    return files


def _steers_pytest(path: str) -> bool:
    is_test = is_python(name_in(path)) and picking.is_test_file(path)
    return is_test or name_in(path).lstrip(".") in PYTEST_SETTINGS


def with_neighbours(hand_in: HandIn, wanted: Collection[str]) -> HandIn:
    """For a lone file on this PC: adds the files and folders beside it that its code or the tests name."""
    folder = Path(os.fsdecode(hand_in.folder))
    files = dict(hand_in.files)
    beside = {}
    with suppress(OSError):
        beside = {path.name: path for path in folder.iterdir() if path.is_file() or path.name[0] != "."}
    unread = [*files.values(), " ".join(map(name_in, wanted)).encode()]
    for content in unread:
        words = set(re.findall(r"\w+", text := content.decode(errors="replace")))
        for name in [
            name
            for name in beside
            if name.removesuffix(".py") in words or f"{name}'" in text or f'{name}"' in text
        ]:
            top = beside.pop(name)
            for file in islice(top.rglob("*") if top.is_dir() else [top], MAX_NEIGHBOURS):
                path = file.relative_to(folder).as_posix()
                if path not in files and len(files) < MAX_NEIGHBOURS and file.is_file():
                    with suppress(CollaudoError):
                        files[path] = read_bytes(file)
                        unread += [files[path]] if path.endswith(".py") else []
    others = [name for name in map(name_in, wanted) if len(wanted) > 1 and name in files]
    return replace(hand_in, files=files, answers=list(dict.fromkeys([*hand_in.answers, *others])))

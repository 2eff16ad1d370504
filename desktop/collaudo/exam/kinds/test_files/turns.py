"""What it takes for one pytest session to run a set's tests on one answer after another."""

import os
import shutil
from importlib.machinery import all_suffixes
from pathlib import Path

import pytest

from collaudo.adapters.pytest_internals import clear_collection_cache, needs_tear_down, save_fixtures
from collaudo.exam.kinds.test_files.messages import SetTestsRequest
from collaudo.exam.reuse.library_watch import LibraryWatch
from collaudo.exam.reuse.self_contained import are_self_contained
from collaudo.exam.reuse.set_tests import MODULES, is_taken, leaves_no_trace
from collaudo.hosting.seeding import seed_random
from collaudo.sandbox import Link

_UNREADABLE_MODULES = tuple(set(all_suffixes()) - {".py"})  # such as .pyc


def is_self_contained(request: SetTestsRequest) -> bool:
    """Whether the student's modules are, and the set's own code leaves no trace."""
    files = request.files
    if any(path.lower().endswith(_UNREADABLE_MODULES) for path in files):
        return False
    code = [path for path in files if path.endswith(".py")]
    modules = frozenset(name.removesuffix(".py") for path in code for name in path.split("/")) - {"__init__"}
    if any(map(is_taken, modules)) or not are_self_contained(files[path] for path in request.own):
        return False
    return all(leaves_no_trace(files[path], modules) for path in code if path not in request.own)


class Tidier:
    def __init__(self, link: Link, session: pytest.Session) -> None:
        self._folder, self._session = link.folder, session
        self._libraries: LibraryWatch | None = None

    def prepare(self) -> None:
        """Before the first answer, notes how things are. That costs too much for a process that ends."""
        if not self._libraries:
            seed_random()  # which replaces a part of `random`
            self._libraries = LibraryWatch([*MODULES, "os.path", "unittest.mock"])
            self._in_folder = os.listdir(self._folder)  # Windows lists a temporary file while it is open.
            self._forget_fixtures = save_fixtures(self._session)

    def tidy_up(self, root: Path) -> None:
        """Makes the session forget the tests, and removes the folder in which they ran."""
        self._forget_fixtures()
        clear_collection_cache(self._session)
        os.chdir(self._folder)
        shutil.rmtree(root, ignore_errors=True)

    def is_as_before(self) -> bool:
        assert self._libraries
        has_leftovers = os.listdir(self._folder) != self._in_folder or needs_tear_down(self._session)
        return not has_leftovers and self._libraries.finds_no_change()

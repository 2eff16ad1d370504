"""Tells what tests have left behind: in memory, in the copy's files, or on a server."""

from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from hashlib import file_digest
from io import FileIO
from os.path import isfile, lexists
from typing import Any

import pytest

from collaudo.hosting.project_copy import FileStamp
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.child.state.shared_state import SharedState
from collaudo.measure.project.messages import UNKNOWN_FOOTPRINT, joined_footprints


class LeftBehind:
    """Also a pytest plugin. Make it before the project is imported."""

    def __init__(self, site: ProjectSite) -> None:
        self.memory = SharedState(site)
        self._site = site
        self._stamps: dict[str, FileStamp] = {}
        self._measured = {copy for copy, _ in site.paths}
        self._is_watching = False
        self.before_teardown: Callable[[], None] = lambda: None
        """Called while a shared fixture's value is still as the tests left it."""

    def watch(self, items: Iterable[Any]) -> None:
        """From now on. The project is loaded, and `items` are its tests."""
        self._site.copy.keep_changes()
        self.memory.watch_project(items)
        self._is_watching = True
        self.begin()

    def begin(self) -> None:
        """Takes all that has changed so far for no test's doing."""
        self.memory.overlook()
        self._stamps = self._site.copy.scan()
        self._site.effects.used_server = False

    def since_loading(self) -> bytes:
        """The footprint of all tests so far, without the measured files, in which a mutant may be."""
        now = self._site.copy.scan() if self._site.effects.may_have_written else self._stamps
        changed = _changed_files(self._stamps, now) - self._measured
        return self._with_outside(self.memory.footprint(), changed)

    def since_last_test(self) -> bytes:
        effects, before = self._site.effects, self._stamps
        if effects.may_have_written:
            self._stamps = self._site.copy.scan()
        changed = _changed_files(before, self._stamps)
        footprint = self._with_outside(self.memory.take_footprint(), changed)
        effects.may_have_written = effects.used_server = False
        return footprint

    def _with_outside(self, in_memory: bytes, changed_files: Iterable[str]) -> bytes:
        if self._site.effects.used_server:
            return UNKNOWN_FOOTPRINT
        return joined_footprints([in_memory, *map(self._footprint_of_file, sorted(changed_files))])

    def _footprint_of_file(self, path: str) -> bytes:
        name = ascii(path.removeprefix(self._site.link.folder)).encode()
        if not isfile(path):
            return name + b"/" if lexists(path) else name
        # Past `open`, which a test may have replaced.
        with suppress(OSError), FileIO(path) as file:
            return name + b"=" + file_digest(file, "blake2b").digest()
        return UNKNOWN_FOOTPRINT

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, object, object]:
        value = yield
        if self._is_watching and fixturedef.scope != "function" and value is not None:
            self.memory.watch_fixture(fixturedef.argname, value)
            fixturedef.addfinalizer(lambda: self.before_teardown())
        return value


def _changed_files(before: dict[str, FileStamp], now: dict[str, FileStamp]) -> set[str]:
    return set() if before == now else {path for path, _ in before.items() ^ now.items()}

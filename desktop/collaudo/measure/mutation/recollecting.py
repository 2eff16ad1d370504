"""Collects tests again, and only those that are needed, after the files are imported anew for a mutant.

To collect them all for each mutant would cost far more than the import, and most mutants need only a few.
"""

from collections import defaultdict
from typing import Any

import pytest

from collaudo.measure.running.session import PytestRunner

Address = tuple[str, int]
"""The name of a function or class in the test file, and a place among its tests."""


class Collection:
    """A pytest plugin that can put off collecting each function or class until one of its tests is wanted."""

    def collect(self, runner: PytestRunner, *, lazily: bool = False) -> list[Any]:
        """Raises whatever kept the file from loading. Done `lazily`, it leaves the tests to `item_at`."""
        self._session = runner.session
        self._by_name: dict[str, list[pytest.Item]] = defaultdict(list)
        self._postponed: dict[str, tuple[Any, object]] = {}
        if not (plugins := runner.session.config.pluginmanager).is_registered(self):
            plugins.register(self)
        self._is_postponing = lazily
        try:
            return runner.collect()
        finally:
            self._is_postponing = False

    def addresses(self, items: list[pytest.Item]) -> list[Address]:
        """The address of each test. Unlike its name, that holds even if a mutant changes its parameters."""
        found = {item: (name, n) for name, tests in self._by_name.items() for n, item in enumerate(tests)}
        return [found[item] for item in items]

    def item_at(self, address: Address) -> pytest.Item:
        """The test at this address, collected now if need be. Raises if a mutant has taken it away."""
        name, place = address
        if name in self._postponed:
            session, (module, value) = self._session, self._postponed.pop(name)
            made = module.ihook.pytest_pycollect_makeitem(collector=module, name=name, obj=value)
            nodes = made if isinstance(made, list) else [made]
            items = [item for node in nodes for item in session.genitems(node)]
            module.ihook.pytest_collection_modifyitems(session=session, config=session.config, items=items)
        return self._by_name[name][place]

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: Any, name: str, obj: object) -> list[object] | None:
        if not self._is_postponing:
            return None
        self._postponed[name] = collector, obj
        return []

    def pytest_itemcollected(self, item: Any) -> None:
        top = item
        while not isinstance(top.parent, pytest.File):
            top = top.parent
        self._by_name[getattr(top, "originalname", top.name)].append(item)

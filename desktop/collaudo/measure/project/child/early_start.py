"""Whether pytest can be started before any of the project is imported, its `conftest.py` files included.

If it can, one start serves for every import, and can be made before an edit is saved.
"""

from collections.abc import Generator
from typing import Any

import pytest

from collaudo.measure.project.child.project_site import ProjectSite

_STARTING_HOOKS = (
    "pytest_addhooks", "pytest_addoption", "pytest_cmdline_main", "pytest_configure", "pytest_sessionstart",
    "pytest_plugins",
)  # fmt: skip
_KNOWN_PLUGINS = "_pytest.", "collaudo.", "pytest_cov."
"""pytest-cov is switched off."""


class EarlyStart:
    """A pytest plugin, which watches a usual start."""

    def __init__(self, site: ProjectSite) -> None:
        self._site = site
        self._imports_early = True

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_load_initial_conftests(self) -> Generator[None, object, object]:
        self._imports_early = bool(self._site.own_modules())
        return (yield)

    def is_possible(self, config: Any) -> bool:
        if self._imports_early or not config:
            return False
        # Such a plugin, as Django's, may start from what a `conftest.py` has set up.
        hooks = config.hook.pytest_load_initial_conftests.get_hookimpls()
        if not all(hook.function.__module__.startswith(_KNOWN_PLUGINS) for hook in hooks):
            return False
        own = filter(self._site.is_own_module, config.pluginmanager.get_plugins())
        return not any(name in vars(plugin) for plugin in own for name in _STARTING_HOOKS)

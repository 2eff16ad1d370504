"""Seeds `random` and Hypothesis, so that the same files always give the same figures."""

import random
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from collaudo.adapters import hypothesis_internals
from collaudo.hosting.seeding import seed_random


def seed_everything(*, shrink: bool) -> None:
    seed_random()
    if "hypothesis" in sys.modules:
        configure_hypothesis(shrink=shrink)
    else:
        sys.meta_path.insert(0, _HypothesisImportHook(shrink))


def configure_hypothesis(*, shrink: bool = True) -> None:
    """Makes Hypothesis try the same examples in every run, on every machine, with no limits of its own."""
    from hypothesis import HealthCheck, Phase, settings

    phases = [Phase.explicit, Phase.generate, Phase.target]
    if shrink:
        phases.append(Phase.shrink)
    settings.register_profile(
        "collaudo",
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=phases,
        report_multiple_bugs=shrink,
    )
    settings.load_profile("collaudo")
    hypothesis_internals.write_no_patches()
    # Which modules it would take constants from depends on how Collaudo was installed.
    with suppress(ImportError, AttributeError):  # a project may have another version of Hypothesis
        hypothesis_internals.ignore_constants_in_modules()
        hypothesis_internals.skip_scan_of_utf8()


class _HypothesisImportHook:
    """Configures Hypothesis when a test first imports it. To import it for every suite would be too slow."""

    def __init__(self, shrink: bool) -> None:
        self._shrink = shrink
        self._is_needed = True

    def find_spec(self, name: str, *_: Any) -> Any:
        """It may be asked more than once, since a module can be looked for without being imported."""
        if name != "hypothesis" or not self._is_needed:
            return None
        self._is_needed = False  # or it would be asked again on the next line
        spec: Any = find_spec(name)
        self._is_needed = True
        if spec:
            spec.loader.exec_module = partial(self._execute_and_configure, spec.loader.exec_module)
        return spec

    def _execute_and_configure(self, execute: Callable[[ModuleType], None], module: ModuleType) -> None:
        execute(module)
        if module.__name__ == "hypothesis" and self._is_needed:
            self._is_needed = False
            configure_hypothesis(shrink=self._shrink)


def restart_seeds() -> None:
    """The seeds that a test's own generators get must not depend on which tests ran before it."""
    state = random.getstate()
    seed_random()
    random.setstate(state)

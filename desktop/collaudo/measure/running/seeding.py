"""Seeds `random` and Hypothesis, so that the same files always give the same figures."""

import random
import sys
from contextlib import suppress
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
    # Which modules it would take constants from depends on how Collaudo was installed.
    with suppress(ImportError, AttributeError):  # a project may have another version of Hypothesis
        hypothesis_internals.ignore_constants_in_modules()
        hypothesis_internals.skip_scan_of_utf8()


class _HypothesisImportHook:
    """Configures Hypothesis when a test first imports it. To import it for every suite would be too slow."""

    def __init__(self, shrink: bool) -> None:
        self._shrink = shrink

    def find_spec(self, name: str, *_: Any) -> Any:
        if name != "hypothesis":
            return None
        sys.meta_path.remove(self)
        spec: Any = find_spec(name)
        if spec:
            self._execute, spec.loader.exec_module = spec.loader.exec_module, self._execute_and_configure
        return spec

    def _execute_and_configure(self, module: ModuleType) -> None:
        self._execute(module)
        if module.__name__ == "hypothesis":
            configure_hypothesis(shrink=self._shrink)


def restart_seeds() -> None:
    """The seeds that a test's own generators get must not depend on which tests ran before it."""
    state = random.getstate()
    seed_random()
    random.setstate(state)

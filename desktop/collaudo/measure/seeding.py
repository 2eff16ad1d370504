"""Takes chance out of a run, so that the same files always give the same figures."""

import itertools
import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any


def seed_everything() -> None:
    """The sandbox seeds the hashes and `random`. This adds `Random()` without a seed, and Hypothesis."""
    seed, seeds = random.Random.seed, itertools.count(1)

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, next(seeds) if a is None else a, version)

    random.Random.seed = seeded  # type: ignore[method-assign]
    random.seed = random._inst.seed
    if "hypothesis" not in sys.modules:
        sys.meta_path.insert(0, _BeforeHypothesis())


def settle_hypothesis() -> None:
    from hypothesis import HealthCheck, Phase, settings
    from hypothesis.internal.conjecture import providers

    settings.register_profile(
        "collaudo",
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=[phase for phase in Phase if phase is not Phase.explain],
    )
    settings.load_profile("collaudo")
    # It would draw constants from every module outside site-packages, which depends on the installation.
    providers._get_local_constants = lambda: providers._local_constants


class _BeforeHypothesis:
    """Settles Hypothesis when something first imports it, which is too slow to do for every suite."""

    def find_spec(
        self, name: str, folders: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "hypothesis":
            return None
        sys.meta_path.remove(self)
        spec = find_spec(name)
        if spec and spec.loader:
            spec.loader = _ThenSettle(spec.loader)  # type: ignore[assignment]
        return spec


class _ThenSettle:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        settle_hypothesis()

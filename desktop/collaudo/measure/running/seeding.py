"""Takes chance out of a run, so that the same files always give the same figures."""

import itertools
import random
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any


def seed_everything(*, shrink: bool) -> None:
    """The sandbox seeds the hashes and `random`. This adds `Random()` without a seed, and Hypothesis."""
    seed, seeds = random.Random.seed, itertools.count(1)

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, next(seeds) if a is None else a, version)

    random.Random.seed = seeded  # type: ignore[method-assign]
    random.seed = random._inst.seed
    settle = partial(settle_hypothesis, shrink=shrink)
    if "hypothesis" in sys.modules:
        settle()
    else:
        sys.meta_path.insert(0, _BeforeHypothesis(settle))


def settle_hypothesis(*, shrink: bool = True) -> None:
    from hypothesis import HealthCheck, Phase, settings
    from hypothesis.internal import charmap, intervalsets
    from hypothesis.internal.conjecture import providers

    settings.register_profile(
        "collaudo",
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.explicit, Phase.generate, Phase.target, *[Phase.shrink] * shrink],
        report_multiple_bugs=shrink,
    )
    settings.load_profile("collaudo")
    # It would draw constants from every module outside site-packages, which depends on the installation.
    providers._get_local_constants = lambda: providers._local_constants
    # It would take two seconds to find out, one character at a time, that UTF-8 has all but the surrogates.
    utf8 = intervalsets.IntervalSet([(0, 0xD7FF), (0xE000, sys.maxunicode)]), intervalsets.IntervalSet([])
    measured = charmap.intervals_from_codec
    charmap.intervals_from_codec = lambda codec: utf8 if codec == "utf-8" else measured(codec)  # type: ignore[assignment]


class _BeforeHypothesis:
    """Settles Hypothesis when something first imports it, which is too slow to do for every suite."""

    def __init__(self, settle: Callable[[], None]) -> None:
        self._settle = settle

    def find_spec(
        self, name: str, folders: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "hypothesis":
            return None
        sys.meta_path.remove(self)
        spec = find_spec(name)
        if spec and spec.loader:
            spec.loader = _ThenSettle(spec.loader, self._settle)  # type: ignore[assignment]
        return spec


class _ThenSettle:
    def __init__(self, loader: Any, settle: Callable[[], None]) -> None:
        self._loader, self._settle = loader, settle

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        self._settle()

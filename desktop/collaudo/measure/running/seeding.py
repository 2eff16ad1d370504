"""Takes chance out of a run, so that the same files always give the same figures."""

import itertools
import random
import sys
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
    if "hypothesis" in sys.modules:
        settle_hypothesis(shrink=shrink)
    else:
        sys.meta_path.insert(0, _AfterHypothesis(shrink))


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


class _AfterHypothesis:
    """Settles Hypothesis when something first imports it, which is too slow to do for every suite."""

    def __init__(self, shrink: bool) -> None:
        self._shrink = shrink

    def find_spec(self, name: str, *_: Any) -> Any:
        if name != "hypothesis":
            return None
        sys.meta_path.remove(self)
        spec: Any = find_spec(name)
        self._execute, spec.loader.exec_module = spec.loader.exec_module, self._execute_and_settle
        return spec

    def _execute_and_settle(self, module: ModuleType) -> None:
        self._execute(module)
        if module.__name__ == "hypothesis":
            settle_hypothesis(shrink=self._shrink)

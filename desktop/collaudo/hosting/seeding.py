"""Takes chance out of `random`, so that the same code always gets the same result."""

import itertools
import random
from types import MethodType
from typing import Any

from collaudo.adapters.python_internals import SHARED_RANDOM

_real_seed = random.Random.seed
_seeds = itertools.count(1)


def _seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    _real_seed(self, next(_seeds) if a is None else a, version)


_seed_shared = MethodType(_seed, SHARED_RANDOM)


def seed_random() -> None:
    """Starts `random` afresh. From now on, `Random()` and `random.seed()` get 1, 2, 3… and not the clock."""
    global _seeds
    _seeds = itertools.count(1)
    # The same two objects each time, or this would look like a test that patches `random`.
    random.Random.seed = _seed  # type: ignore[method-assign]
    random.seed = _seed_shared
    random.seed(0)

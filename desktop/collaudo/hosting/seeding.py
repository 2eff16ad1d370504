"""Takes chance out of `random`, so that the same code always gets the same result."""

import itertools
import random
from typing import Any

from collaudo.adapters.python_internals import SHARED_RANDOM

_real_seed = random.Random.seed


def seed_random() -> None:
    """Starts `random` afresh. From now on, `Random()` and `random.seed()` get 1, 2, 3… and not the clock."""
    seeds = itertools.count(1)

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        _real_seed(self, next(seeds) if a is None else a, version)

    random.Random.seed = seed  # type: ignore[method-assign]
    random.seed = SHARED_RANDOM.seed
    random.seed(0)

"""Sets Hypothesis up in the worker, and gets from it the inputs that a written test will meet."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from hypothesis import HealthCheck, Phase, assume, given, seed, settings, strategies
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import Unsatisfiable

from collaudo.adapters import hypothesis_internals
from collaudo.adapters.hypothesis_internals import ObservedExample
from collaudo.measure.running.seeding import configure_hypothesis
from collaudo.properties.messages import EXAMPLES

SHRINKING_SECONDS = 10


def prepare() -> None:
    """Hypothesis finishes loading, and builds its table of characters, in its first test."""
    configure_hypothesis()
    hypothesis_internals.limit_shrinking(SHRINKING_SECONDS)
    given(strategies.lists(strategies.text() | strategies.floats()))(
        settings(max_examples=5)(lambda values: None)
    )()


def use_constants_of_new_modules() -> None:
    """Hypothesis is to draw on the constants of the user's code, which loads next, and not on Collaudo's."""
    hypothesis_internals.use_constants_of_new_modules()
    set_hypothesis_home_dir(Path.cwd())


def observe(callback: Callable[[ObservedExample], None]) -> None:
    """Sets how tests defined from now on are run, and has each of their examples reported."""
    settings.register_profile(
        "collaudo",
        database=None,
        deadline=None,
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        phases=[phase for phase in Phase if phase is not Phase.explain],
        observability=hypothesis_internals.reporting_to(callback),
    )
    settings.load_profile("collaudo")


def examples_of(variables: dict[str, Any], accepts: Callable[[tuple[Any, ...]], bool]) -> None:
    """Shows `accepts` the very inputs that a written test with these strategies will meet."""

    def test(*values: Any) -> None:
        assume(accepts(values))

    names = ", ".join(variables)
    named = eval(f"lambda {names}: test_({names})", {"test_": test})
    law = settings(max_examples=EXAMPLES, phases=[Phase.generate], derandomize=False)
    with suppress(Unsatisfiable):
        law(seed(0)(given(**variables)(named)))()

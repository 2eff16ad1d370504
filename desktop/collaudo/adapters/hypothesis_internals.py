"""Hypothesis's private parts: its sources of values, its limit on shrinking, and reports of examples.

Each function imports what it needs. The worker that runs tests loads this file for every suite, and importing
Hypothesis takes longer than most suites do.
"""

import sys
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from hypothesis import settings


@cache
def _original_constant_finder() -> Any:
    from hypothesis.internal.conjecture import providers

    return providers._get_local_constants


def ignore_constants_in_modules() -> None:
    """Hypothesis tries the constants of every module outside site-packages. This stops that."""
    from hypothesis.internal.conjecture import providers

    _original_constant_finder()  # remembered before it is replaced
    providers._get_local_constants = lambda: providers._local_constants


def use_constants_of_new_modules() -> None:
    """Makes Hypothesis try the constants of modules that are imported from now on, and of no others."""
    from hypothesis.internal.conjecture import providers

    providers._seen_modules.update(map(id, sys.modules.values()))
    providers._get_local_constants = _original_constant_finder()


def write_no_patches() -> None:
    """After a failure, its pytest plugin spends a second on a patch that would be lost with the copy."""
    name = "hypothesis.extra._patching"
    sys.modules.setdefault(name, ModuleType(name))  # the plugin gives up when it finds nothing there


def skip_scan_of_utf8() -> None:
    """Saves the two seconds in which Hypothesis finds that UTF-8 encodes everything but the surrogates."""
    from hypothesis.internal import charmap
    from hypothesis.internal.intervalsets import IntervalSet

    utf8 = IntervalSet([(0, 0xD7FF), (0xE000, sys.maxunicode)]), IntervalSet([])
    scan = charmap.intervals_from_codec
    charmap.intervals_from_codec = lambda codec: utf8 if codec == "utf-8" else scan(codec)  # type: ignore[assignment]


def limit_shrinking(seconds: int) -> None:
    from hypothesis.internal.conjecture import engine

    engine.MAX_SHRINKING_SECONDS = seconds


def settings_of(test: Any) -> "settings":
    """The settings with which a `@given` test runs."""
    found: settings = test._hypothesis_internal_use_settings
    return found


def set_settings(test: Any, new: "settings") -> None:
    test._hypothesis_internal_use_settings = new


def has_explicit_examples(test: object) -> bool:
    """Whether it is decorated with `@example`."""
    return bool(getattr(test, "hypothesis_explicit_examples", None))


def state_machine_of(test: object) -> type | None:
    """The `RuleBasedStateMachine` whose `TestCase` has this method, if there is one."""
    return getattr(test, "_hypothesis_state_machine_class", None)


class ObservedExample(NamedTuple):
    """One input that Hypothesis tried on a test."""

    text: str
    """The call, as Hypothesis prints it."""
    status: str
    """`passed`, `failed` or `gave_up`."""
    is_rejected: bool
    """`assume`, `reject` or a filter turned it down."""
    is_final: bool
    """It is the smallest failing input, run once more when shrinking is over."""
    complexity: Any
    """For a failure, a key that sorts simpler inputs first."""


def reporting_to(callback: Callable[[ObservedExample], None]) -> Any:
    """A value for the setting `observability`, with which `callback` gets every example that is tried."""
    from hypothesis.internal.conjecture.shrinker import sort_key
    from hypothesis.internal.observability import ObservabilityConfig, TestCaseObservation

    def report(seen: object) -> None:
        if not isinstance(seen, TestCaseObservation):
            return
        is_rejected = seen.status == "gave_up" and any(
            word in seen.status_reason for word in ("assume", "reject", "filter")
        )
        is_final = seen.how_generated == "minimal failing test case"
        complexity = sort_key(seen.metadata.choice_nodes or ()) if seen.status == "failed" else None
        callback(ObservedExample(seen.representation, seen.status, is_rejected, is_final, complexity))

    return ObservabilityConfig(coverage=False, choices=True, callbacks=(report,))

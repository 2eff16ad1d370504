"""In the parent: reads the two files, and starts a child on them."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from msgspec import Raw

from collaudo.base.files import read_source
from collaudo.measure.instrument import instrument
from collaudo.measure.messages import Suite
from collaudo.measure.plan import Plan
from collaudo.measure.results import Draft, Tests
from collaudo.measure.starting import suite_workers
from collaudo.sandbox import Child, Limits
from collaudo.sandbox.messages import encode


def read_suite(module: Path, tests: Tests) -> tuple[Plan, Suite]:
    source = read_source(module)
    if isinstance(tests, Draft):
        path, text = None, tests.text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    else:
        path, text = str(tests.resolve()), read_source(tests)
    # The worker warms up while the module is instrumented.
    suite_workers(text).warm()
    plan, program = _encoded(source, str(module.resolve()))
    return plan, Suite(program, path, text)


@lru_cache(maxsize=32)
def _encoded(source: str, path: str) -> tuple[Plan, Raw]:
    plan, program = instrument(source, path)
    return plan, Raw(encode(program))


def start_child(
    job: str,
    request: object,
    suite: Suite,
    seconds: float,
    stop: threading.Event | None,
    hidden: Sequence[Path],
) -> Child:
    return suite_workers(suite.text).start(
        job, request, limits=Limits(seconds=seconds), stop=stop, hidden=hidden
    )

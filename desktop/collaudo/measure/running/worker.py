"""The jobs that run a user's tests, in the sandbox."""

from functools import partial
from operator import or_
from os import _exit

import pytest

from collaudo.measure.messages import (
    LOADING_FACTOR,
    Collected,
    Hits,
    LimitReached,
    MutationRequest,
    Ran,
    SuiteRequest,
)
from collaudo.measure.mutation.judging import judge_mutants
from collaudo.measure.probes import Probes
from collaudo.measure.running.describing import describe
from collaudo.measure.running.failures import problem_of, shortened
from collaudo.measure.running.fixture_credit import FixtureCredit
from collaudo.measure.running.session import plain_session
from collaudo.measure.running.suite_loader import SuiteLoader
from collaudo.measure.stack_dump import dump_at_death
from collaudo.sandbox import Cause, Link, Watchdog
from collaudo.sandbox.messages import decoder

__all__ = ["judge_mutants", "run_suite"]


def warm_up() -> None:
    # What most suites or their failures import. Loaded now, none can be shadowed by a user's file either.
    import asyncio  # noqa: F401
    import difflib  # noqa: F401
    import getpass  # noqa: F401
    import unittest.mock  # noqa: F401

    decoder(SuiteRequest)
    decoder(MutationRequest)
    plain_session()


def run_suite(request: SuiteRequest, link: Link) -> None:
    dump_stack = dump_at_death()

    def output() -> str:
        return shortened(link.take_output())

    def give_up(cause: Cause, *_: object) -> None:
        dump_stack()
        link.send(LimitReached(cause, output()))
        _exit(0)

    link.on_flood = partial(give_up, Cause.OUTPUT)
    watchdog = Watchdog(partial(give_up, Cause.TIME))
    loader = SuiteLoader(request.suite, link, explaining=True)
    probes, path = loader.probes, str(loader.path)
    probes.meter.tests_path = path
    recorder = FixtureCredit(partial(_take_hits, probes), or_)
    watchdog.begin(request.seconds * LOADING_FACTOR)
    try:
        runner = loader.start()
        runner.session.config.pluginmanager.register(recorder)
        items = runner.collect()
    except MemoryError:
        raise
    except BaseException as error:
        problem, is_skipped = problem_of(error, path), isinstance(error, pytest.skip.Exception)
        link.send(Collected(output(), loader.compiled, problem=problem, is_skipped=is_skipped))
        return
    found = [describe(item, path, [probes.program.path]) for item in items]
    watchdog.end()
    link.send(Collected(output(), loader.compiled, found, _take_hits(probes)))
    link.take_refusals()

    items = items[request.start :]
    for item, following in zip(items, [*items[1:], None], strict=False):
        watchdog.begin(request.seconds)
        failure = runner.run(item, following)
        watchdog.end()
        refusal = link.take_offence()
        hits, fixtures, by_fixture = recorder.end_test(item)
        link.send(Ran(failure, output(), refusal, hits, fixtures, by_fixture))
        if not (failure or refusal or request.complete_goals):
            probes.mute_sensors(hits.goals)


def _take_hits(probes: Probes) -> Hits:
    hits = Hits(probes.take(), frozenset(probes.meter.raised), probes.loaded)
    probes.meter.raised.clear()
    probes.loaded = frozenset()
    return hits

"""In the sandbox: runs a file of laws under pytest, and records what Hypothesis does with each."""

import ast
import functools
import inspect
import re
import textwrap
from contextlib import suppress
from typing import Any

from hypothesis import Phase, settings

from collaudo.adapters import hypothesis_internals
from collaudo.adapters.hypothesis_internals import ObservedExample
from collaudo.base.language import phrase
from collaudo.measure.messages import Failure
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.measure.results import Outcome
from collaudo.measure.running.describing import describe
from collaudo.measure.running.failures import problem_of
from collaudo.measure.running.session import PytestRunner
from collaudo.measure.running.suite_loader import SuiteLoader
from collaudo.properties.laws import internals
from collaudo.properties.laws.recording import Recording
from collaudo.properties.messages import CheckRequest, Listed
from collaudo.properties.results import NEVER_ENDS, OPEN_QUESTION, LawStatus, LawVerdict, Property
from collaudo.sandbox import Heartbeat, Link

_NEVER_CALLS = phrase("It never calls the module, so it says nothing about it.")
_STEPS = 5_000_000
_STEPS_WHILE_SHRINKING = 50_000


class NeverEnds(Exception):
    """A failure that Hypothesis shrinks, as it would not the `BaseException` that stops the module."""


def check_file(request: CheckRequest, link: Link) -> None:
    loader = SuiteLoader(request.suite, link, explaining=True)
    watcher = _Watcher(loader.probes, link)
    loader.probes.mute_all_sensors()
    try:
        runner = loader.start()
        internals.use_constants_of_new_modules()
        internals.observe(watcher.observe)
        items = runner.collect()
    except MemoryError:
        raise
    except BaseException as error:
        link.send(Listed([], problem_of(error, str(loader.path))))
        return
    link.send(Listed([_described(item, loader) for item in items]))
    items = items[request.start :]
    for item, following in zip(items, [*items[1:], None], strict=False):
        link.send(watcher.run(runner, item, following))


class _Watcher:
    def __init__(self, probes: Probes, link: Link) -> None:
        self._probes = probes
        self._link = link
        self._recording = Recording()
        self._steps = _STEPS
        self._most_steps = 0
        self._has_called = False
        self._heartbeat = Heartbeat(link)

    def observe(self, example: ObservedExample) -> None:
        self._recording.add(example)
        self._has_called |= self._probes.steps_used > 0
        if self._probes.meter.ran_out:
            self._steps = min(_STEPS, max(_STEPS_WHILE_SHRINKING, 20 * self._most_steps))
        else:
            self._most_steps = max(self._most_steps, self._probes.steps_used)
        self._probes.reset(self._steps)
        self._link.take_output()
        self._heartbeat.beat()

    def run(self, runner: PytestRunner, item: Any, following: Any) -> LawVerdict:
        self._recording, self._steps, self._most_steps = Recording(), _STEPS, 0
        self._has_called = False
        self._probes.reset(self._steps)
        self._link.take_refusals()
        test = getattr(item, "function", None)
        handle = getattr(test, "hypothesis", None)
        if handle and not hasattr(handle.inner_test, "is_bounded"):
            handle.inner_test = _bounded(handle.inner_test)
        if hypothesis_internals.has_explicit_examples(test):
            failure = self._run_examples_last(runner, item, following)
        else:
            failure = runner.run(item, following)
        if refusal := self._link.take_offence():
            return self._recording.verdict(LawStatus.FAILS, str(refusal))
        if not failure and not (self._has_called or self._probes.steps_used or self._may_run_no_code(test)):
            return LawVerdict(LawStatus.SKIPPED, message=_NEVER_CALLS)
        if not failure:
            return self._recording.verdict(LawStatus.HOLDS, "")
        if failure.outcome is Outcome.SKIPPED and OPEN_QUESTION in failure.message:
            return LawVerdict(LawStatus.QUESTION)
        if failure.outcome is Outcome.SKIPPED:
            return self._recording.verdict(LawStatus.SKIPPED, failure.message)
        places = re.findall(r"^(\S.*):\d+: in ", failure.trace, re.MULTILINE)
        if failure.message.startswith("NameError") and len(set(places)) == 1:
            # A slip in the law's own lines says nothing about the input.
            return LawVerdict(LawStatus.FAILS, message=failure.message.partition("\n")[0])
        hangs = any(cls.__name__ in failure.message.partition("\n")[0] for cls in (NeverEnds, OutOfSteps))
        message = re.split(r"\n(?:Failing | \+ +where )", failure.message)[0]
        return self._recording.verdict(LawStatus.FAILS, NEVER_ENDS if hangs else message)

    def _may_run_no_code(self, test: Any) -> bool:
        """A dataclass has no code of its own to run, nor has a function whose result is in its cache."""
        names = re.findall(r"^(?:class|@.*cache.*\ndef) (\w+)", self._probes.program.source, re.MULTILINE)
        with suppress(OSError, TypeError):
            return not set(names).isdisjoint(re.findall(r"\w+", inspect.getsource(test)))
        return False

    def _run_examples_last(self, runner: PytestRunner, item: Any, following: Any) -> Failure | None:
        """An `@example` that fails would end the run before there was any shrinking to show."""
        test = item.function
        own = hypothesis_internals.settings_of(test)
        try:
            for phases in [one for one in own.phases if one is not Phase.explicit], [Phase.explicit]:
                hypothesis_internals.set_settings(test, settings(own, phases=phases))
                failure = runner.run(item, following)
                if failure and failure.outcome is not Outcome.SKIPPED:
                    break
        finally:
            hypothesis_internals.set_settings(test, own)
        return failure


def _bounded(test: Any) -> Any:
    @functools.wraps(test)
    def bounded(*arguments: Any, **keywords: Any) -> Any:
        try:
            return test(*arguments, **keywords)
        except OutOfSteps:
            raise NeverEnds from None

    bounded.is_bounded = True  # type: ignore[attr-defined]
    return bounded


def _described(item: Any, loader: SuiteLoader) -> Property:
    """A written law is known by what it asserts, and by the module's functions that it names."""
    found = describe(item, str(loader.path), loader.probes.program.path)
    test = getattr(item, "function", None)
    owner: Any = hypothesis_internals.state_machine_of(test) or test
    try:
        nodes = list(ast.walk(ast.parse(textwrap.dedent(inspect.getsource(owner)))))
    except (OSError, TypeError, SyntaxError):
        nodes = []
    asserted = sorted((node for node in nodes if isinstance(node, ast.Assert)), key=lambda node: node.lineno)
    named = {
        str(getattr(node, "id", None) or getattr(node, "attr", "")).removeprefix("run_") for node in nodes
    }
    functions = [one.name for one in loader.probes.program.functions if one.name.rpartition(".")[2] in named]
    docstring = (vars(owner).get("__doc__") if isinstance(owner, type) else owner.__doc__) or ""
    givens = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "given"]
    return Property(
        found.name,
        " and ".join(ast.unparse(node.test) for node in asserted) or found.name,
        " ".join(docstring.strip().partition("\n\n")[0].split()) or found.name,
        tuple(dict.fromkeys(functions)),
        LawVerdict(LawStatus.SKIPPED),
        found.line or 0,
        domain=", ".join(ast.unparse(part) for one in givens for part in (*one.args, *one.keywords)),
    )

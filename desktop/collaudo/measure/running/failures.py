"""Turns a test's exception into a message and a traceback that show only the user's own code."""

import linecache
import os
import re
import traceback
from itertools import dropwhile

import pytest

from collaudo.measure.messages import Failure, StackFrame
from collaudo.measure.results import LoadProblem, Outcome

_MAX_TEXT = 20_000
_MAX_LINES = 100
_MAX_ERRORS = 12
_ADVICE_ON_OPTIONS = re.compile(r"\n *Use -v to get more diff|, use '?-vv?'? to show")
_HIDDEN_PACKAGES = (
    "_pytest",
    "pluggy",
    "collaudo",
    "unittest",
    "importlib",
    "hypothesis",
    "asyncio",
    "contextlib",
)


def shortened(text: str) -> str:
    """The start and the end of a text that is too long, or has too many lines."""
    if len(text) > _MAX_TEXT:
        text = f"{text[: _MAX_TEXT // 2]}\n…\n{text[-_MAX_TEXT // 2 :]}"
    if len(lines := text.split("\n")) > _MAX_LINES:
        text = "\n".join([*lines[: _MAX_LINES // 2], "…", *lines[-_MAX_LINES // 2 :]])
    return text


def explain(outcome: Outcome, error: BaseException, tests_path: str) -> Failure:
    """The failure that `error` stands for. For a group of exceptions, the message lists its members."""
    frames = [
        StackFrame(path, line, frame.f_code.co_name, linecache.getline(path, line or 0))
        for frame, line in traceback.walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in _HIDDEN_PACKAGES
        and not (path := frame.f_code.co_filename).startswith("<frozen")
    ]
    # pytest's plugins stand between it and the test.
    frames = list(dropwhile(lambda frame: f"-packages{os.sep}" in frame.path, frames)) or frames
    whole = Failure.at(frames, tests_path, outcome, shortened(_message(error)))
    if not isinstance(error, BaseExceptionGroup):
        return whole
    parts = [explain(outcome, inner, tests_path) for inner in error.exceptions[:_MAX_ERRORS]]
    message = "\n".join(part.message for part in (whole, *parts))
    return Failure(outcome, shortened(message), whole.trace or parts[0].trace, parts[0].line)


def _message(error: BaseException) -> str:
    if isinstance(error, pytest.FixtureLookupError):
        return error.msg or f"fixture {error.argname!r} not found"
    if isinstance(error, pytest.skip.Exception | pytest.fail.Exception | pytest.Collector.CollectError):
        return str(error)
    text = _ADVICE_ON_OPTIONS.sub("", "".join(traceback.format_exception_only(error))).strip()
    return text.removeprefix("AssertionError: ") if text.startswith("AssertionError: assert ") else text


def _is_from_pytest(error: BaseException) -> bool:
    return type(error).__module__.startswith(("_pytest", "pytest"))


def problem_of(error: BaseException, tests_path: str) -> LoadProblem:
    """Why the test file, or something that it imports, could not be loaded."""
    if isinstance(error, pytest.UsageError):
        return LoadProblem(str(error))
    while error.__cause__ is not None and _is_from_pytest(error):
        error = error.__cause__
    if isinstance(error, SyntaxError) and error.filename == tests_path:
        return LoadProblem(f"{type(error).__name__}: {error.msg}", error.lineno)
    return explain(Outcome.ERROR, error, tests_path).as_problem()

"""The job that drafts cases with `typing`: for a whole program, or for functions that call `input()`."""

import ast
import builtins
import inspect
import random
import sys
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

from collaudo.base.language import tr
from collaudo.exam.drafting.messages import DialogueRequest, DraftedCase, DraftedTask
from collaudo.exam.drafting.typist import TooLong, Typist
from collaudo.exam.running.statements import statements
from collaudo.hosting.host import InterruptingHost
from collaudo.sandbox import Link
from collaudo.values import Kind, Value, freeze, to_source

WANTED_CASES = 15

_LEARNING_RUNS, _RUNS = 60, 400
_MOST_STEPS = 20_000
_LONGEST_OUTPUT = 600
_NOTHING = freeze(None)


class _Seen(NamedTuple):
    printed: str
    result: Value


class _Trial(NamedTuple):
    arguments: tuple[Any, ...]
    lines: list[str]
    seen: _Seen
    jumps: frozenset[tuple[int, int]]  # from line to line

    @property
    def size(self) -> int:
        return len(str(self.lines)) + len(self.seen.printed)


def draft_dialogues(request: DialogueRequest, link: Link) -> None:
    drafter = _DialogueDrafter(request, link)
    for name in request.names:
        link.send(drafter.task(name))


class _DialogueDrafter:
    def __init__(self, request: DialogueRequest, link: Link) -> None:
        self._request, self._file = request, request.path
        self._host = InterruptingHost(link)
        self._host.open_module(Path(request.path))
        sys.path.append(str(Path(request.path).parent))
        self._typist = Typist(ast.parse(request.source), self._file)
        self._model = self._compiled(request.source)
        self._mutants = list(map(self._compiled, request.mutants))
        self._printed = ""
        self._jumps: set[tuple[int, int]] = set()
        self._steps = self._line = 0
        builtins.input = self._input
        # What it imports may take long, once.
        for node in ast.parse(request.source).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._host.call_patiently(exec, ast.unparse(node), {})

    def task(self, name: str) -> DraftedTask:
        trials: dict[str, _Trial] = {}
        for number in range(_LEARNING_RUNS + _RUNS):
            trial = self._run(self._model, name, None)
            if trial and number >= _LEARNING_RUNS and len(trial.seen.printed) <= _LONGEST_OUTPUT:
                trials[repr(trial[:2])] = trial
        chosen = self._chosen(name, list(trials.values()))
        # Under another seed a model that depends on chance does something else, as a right answer would.
        steady = [
            one for one in chosen if all(self._repeats(self._model, name, one, seed) for seed in (1, 2, 3))
        ]
        if not any(one.seen.printed.strip() or one.seen.result != _NOTHING for one in steady):
            reason = tr("no input was found on which it ends, and prints or returns the same each time")
            return DraftedTask(name, reason=reason, is_program=self._request.is_program)
        return DraftedTask(
            name, [c for one in steady for c in self._cases(one)], is_program=self._request.is_program
        )

    def _chosen(self, name: str, trials: list[_Trial]) -> list[_Trial]:
        """The smallest that reaches each branch, a varied rest, and a killer for each mutant."""
        smallest_first = sorted(trials, key=lambda one: one.size)
        chosen: list[_Trial] = []
        for trial in smallest_first:
            if not trial.jumps <= {jump for one in chosen for jump in one.jumps}:
                chosen.append(trial)
        for trial in trials:
            if len(chosen) < WANTED_CASES and all(trial.seen != one.seen for one in chosen):
                chosen.append(trial)
        for mutant in self._mutants:
            killers = (
                one for one in (*chosen, *smallest_first[:100]) if not self._repeats(mutant, name, one)
            )
            if (killer := next(killers, None)) and killer not in chosen:
                chosen.append(killer)
        return sorted(chosen, key=lambda one: one.size)

    def _cases(self, trial: _Trial) -> list[DraftedCase]:
        is_danish, (printed, result) = self._request.language == "da", trial.seen
        typed = f"{'taster' if is_danish else 'typing'} {list(map(str, trial.lines))!r}"
        given = f"{' & '.join(map(repr, trial.arguments))} {typed}".lstrip()
        expected = []
        if result != _NOTHING:
            has_float = any(part.kind is Kind.FLOAT for part in result.walk())
            arrow = f"::: {'omtrent' if is_danish else 'about'}" if has_float else "==>"
            expected.append(f"{arrow} {to_source(result)}")
        if printed.strip() or not expected:
            expected.append(f"::: {'udskriver' if is_danish else 'prints'} {printed.removesuffix(chr(10))!r}")
        return [DraftedCase(given, each) for each in expected]

    def _repeats(self, code: list[CodeType], name: str, trial: _Trial, seed: int = 0) -> bool:
        again = self._run(code, name, trial, seed)
        return again is not None and again.seen == trial.seen

    def _compiled(self, source: str) -> list[CodeType]:
        if self._request.is_program:
            return [compile(source, self._file, "exec", dont_inherit=True)]
        found = statements(ast.parse(source), self._file)
        return [each.code for each in found if not isinstance(each.node, ast.Expr | ast.While)]

    def _run(self, code: list[CodeType], name: str, earlier: _Trial | None, seed: int = 0) -> _Trial | None:
        """None if it raises, does not end, or gives what a case cannot hold."""
        arguments: tuple[Any, ...] = ()

        def run() -> Value:
            nonlocal arguments
            sys.stdin = self._typist
            names: dict[str, Any] = {"__name__": "__main__" if self._request.is_program else "model"}
            sys.argv = [name]
            sys.settrace(self._trace)
            try:
                if self._request.is_program:
                    self._typist.begin(earlier.lines if earlier else None)
                    exec(code[0], names)
                    return _NOTHING
                self._load(code, names)
                arguments = earlier.arguments if earlier else self._arguments_for(names[name])
                self._typist.begin(earlier.lines if earlier else None)
                result = names[name](*arguments)
            finally:
                sys.settrace(None)
            return freeze(ast.literal_eval(repr(result)))

        random.seed(seed)
        self._printed, self._jumps, self._steps, self._line = "", set(), 0, 0
        report = self._host.call(run)
        self._host.copy.restore()
        has_ended = self._request.is_program and type(report.error) is SystemExit and not report.error.code
        if (report.error and not has_ended) or report.refusal:
            return None
        seen = _Seen(self._printed + report.printed, report.result or _NOTHING)
        return _Trial(arguments, list(self._typist.lines), seen, frozenset(self._jumps))

    def _load(self, code: list[CodeType], names: dict[str, Any]) -> None:
        self._typist.begin([])
        for statement in code:
            try:
                exec(statement, names)
            except Exception:  # such as a question outside the functions
                continue
        self._printed = ""
        self._host.take_printed()

    def _arguments_for(self, function: Any) -> tuple[Any, ...]:
        """By their annotations. One without is tried as a number and as a text, and the model decides."""
        arguments: list[Any] = []
        for parameter in inspect.signature(function).parameters.values():
            if parameter.default is parameter.empty and parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
                named = getattr(parameter.annotation, "__name__", parameter.annotation)
                kind = {"int": int, "float": float, "str": str}.get(named) or self._typist.random.choice(
                    [int, str]
                )
                arguments.append(self._typist.words() if kind is str else kind(self._typist.number(kind)))
        return tuple(arguments)

    def _input(self, prompt: object = "", /) -> str:
        """An unfinished line before a question is a prompt, and is not asked of students."""
        lines, line_end, _ = self._host.take_printed().rpartition("\n")
        self._printed += lines + line_end
        return self._typist.ask()

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != self._file:
            return None
        self._jumps.add((self._line, frame.f_lineno))
        self._line, self._steps = frame.f_lineno, self._steps + 1
        if self._steps > _MOST_STEPS:
            raise TooLong
        return self._trace

"""Holds an answer to what its set forbids and requires. A question whose rule is broken earns nothing."""

import ast
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.exam.constructs import Sighting, StudentCode, constructs_in
from collaudo.exam.hand_in import HandIn, name_in
from collaudo.exam.kinds.interface import Conditions, ExamQuestion, KindMarks, KindPlan, no_progress
from collaudo.exam.kinds.table import KINDS
from collaudo.exam.names import bound_names
from collaudo.exam.outline import Mistake, SetProblem, Setting
from collaudo.exam.results import FunctionResult, Status
from collaudo.exam.rule_scope import code_of, given_by, has_written, source_of
from collaudo.exam.tripwires import with_tripwires
from collaudo.exam.wording import say

_WORDS = "forbid", "require"


class _Rule(NamedTuple):
    construct: str
    is_forbidden: bool


class _Seen(NamedTuple):
    path: str
    sighting: Sighting


class KindRules:
    """Those of the questions of one kind."""

    def __init__(self, kind: KindPlan) -> None:
        self._kind, outline = kind, kind.set.outline
        self._language = outline.language
        self.problems: list[SetProblem] = []
        self._rules: dict[int, list[_Rule]] = {}  # by the question's line
        configured = [(word, getattr(kind.set.config, word)) for word in _WORDS]
        general = [
            Setting(0, word, items if isinstance(items, str) else ",".join(items))
            for word, items in configured
            if items
        ]
        for question in outline.questions:
            takes_rules = any(english in _WORDS for _, english in KINDS[question.kind].settings)
            for setting in (*general, *question.settings) if takes_rules else ():
                if setting.word in _WORDS:
                    self._add(question.line, setting)

    @cached_property
    def _given(self) -> set[str]:
        return given_by(self._kind.starter(self._kind.set).text)

    def _add(self, question: int, setting: Setting) -> None:
        try:
            rules = [_Rule(each, setting.word == "forbid") for each in constructs_in(setting.text)]
        except Mistake as mistake:
            file = self._kind.set.outline.file if setting.line else "config.toml"
            self.problems.append(SetProblem(setting.line or 1, str(mistake), file, still_counts=True))
        else:
            self._rules.setdefault(question, []).extend(rules)

    def applied_to(self, marks: KindMarks, hand_in: HandIn) -> KindMarks:
        if not self._rules:
            return marks
        results, doubts = [], list(marks.needs_a_look)
        for question, result in zip(self._kind.questions, marks.functions, strict=True):
            if question.line in self._rules and result.status is not Status.OMITTED:
                result = self._judged(question, result, _file_of(result, marks, hand_in), hand_in, doubts)
            results.append(result)
        lost = sum(old.score - new.score for old, new in zip(marks.functions, results, strict=True))
        return marks._replace(functions=results, needs_a_look=doubts, score=max(0, marks.total - lost))

    def _judged(
        self, question: ExamQuestion, result: FunctionResult, file: str, hand_in: HandIn, doubts: list[str]
    ) -> FunctionResult:
        broken = self._broken(question, file, hand_in, doubts if result.score else [])
        for other in hand_in.answers if question.definitions and result.score else ():
            is_rival = other != file and has_written(hand_in, other, question.definitions[0])
            if is_rival and bool(self._broken(question, other, hand_in, [])) != bool(broken):
                doubts.append(say(self._language, "rivals", name=question.name, files=f"{file}, {other}"))
        if not broken:
            return result
        remark = "\n".join(filter(None, [*broken, result.remark]))
        return replace(result, status=Status.FAILED, score=0, remark=remark, breaks_rule=True)

    def _broken(self, question: ExamQuestion, file: str, hand_in: HandIn, doubts: list[str]) -> list[str]:
        """A sentence for each rule that this file breaks."""
        code = list(code_of(hand_in, file, question.definitions, self._given))
        broken = []
        for construct, is_forbidden in self._rules[question.line]:
            seen = _seen_in(code, construct)
            if seen and is_forbidden:
                seen = self._without_other_questions(question, file, hand_in, construct)
            certain = [each for each in seen if each.sighting.is_certain]
            if certain and is_forbidden:
                sentence = say(self._language, "forbidden", construct=construct)
                broken.append(f"{self._place(hand_in, *certain[0])}: {sentence}")
            elif code and not seen and not is_forbidden:
                broken.append(say(self._language, "required", construct=construct))
            elif not certain and (seen or not code):
                place = self._place(hand_in, *seen[0]) if seen else file
                doubts.append(
                    say(self._language, "rule_unsure", name=question.name, construct=construct, place=place)
                )
        return broken

    def _without_other_questions(
        self, question: ExamQuestion, file: str, hand_in: HandIn, construct: str
    ) -> list[_Seen]:
        """Where a forbidden construct counts, given that one answer may call another question's function.

        If the reference calls that too, the call is meant, and the function is held to its own rules only.
        If not, and the construct is allowed there, only the teacher knows whether the call is.
        """
        others = [each for each in self._kind.questions if _names(each).isdisjoint(_names(question))]
        meant = {name for each in others for name in _names(each)} & self._used_by_reference[question.line]
        allowing = [each for each in others if _Rule(construct, True) not in self._rules.get(each.line, ())]

        def seen_without(left_out: set[str]) -> list[_Seen]:
            return _seen_in(code_of(hand_in, file, question.definitions, self._given, left_out), construct)

        own = seen_without(meant.union(*map(_names, allowing)))
        return own or [_Seen(path, each._replace(is_certain=False)) for path, each in seen_without(meant)]

    @cached_property
    def _used_by_reference(self) -> dict[int, set[str]]:
        """By a question's line, the names of the functions and classes that its reference needs."""
        reference = self._kind.reference()
        used: dict[int, set[str]] = {question.line: set() for question in self._kind.questions}
        for question in self._kind.questions if reference else ():
            assert reference
            for _, code in code_of(reference, reference.answers[0], question.definitions):
                used[question.line] |= bound_names(code.statements)
        return used

    def with_doubts_about_unused_code(
        self, marks: KindMarks, hand_in: HandIn, conditions: Conditions
    ) -> KindMarks:
        """Reading has found what is required. This asks whether any case runs it."""
        required = {
            rule.construct for rules in self._rules.values() for rule in rules if not rule.is_forbidden
        }
        doubts = list(marks.needs_a_look)
        for construct in sorted(required):
            with suppress(RecursionError):  # The code is nested too deeply to be written out again.
                doubts += self._never_run(construct, marks, hand_in, conditions)
        return marks._replace(needs_a_look=doubts)

    def _never_run(
        self, construct: str, marks: KindMarks, hand_in: HandIn, conditions: Conditions
    ) -> list[str]:
        """The answer is marked again, with the construct made to fail. That must cost it some case."""
        seen: dict[int, list[_Seen]] = {}  # by the question's number
        places: dict[str, list[ast.AST]] = {}  # by the file
        for number, (question, result) in enumerate(zip(self._kind.questions, marks.functions, strict=True)):
            if result.score and _Rule(construct, False) in self._rules.get(question.line, ()):
                file = _file_of(result, marks, hand_in)
                for path, code in code_of(hand_in, file, question.definitions, self._given):
                    found = code.sightings(construct)
                    seen.setdefault(number, []).extend(_Seen(path, each) for each in found)
                    places.setdefault(path, []).extend(each.recursive_function or each.node for each in found)
        if not any(places.values()):
            return []
        sources = {
            path: with_tripwires(source_of(hand_in, path), nodes, on_recursion=construct == "recursion")
            for path, nodes in places.items()
        }
        again = self._kind.mark(hand_in.with_sources(sources), conditions._replace(skip=None), no_progress)
        return [
            say(
                self._language,
                "required_unused",
                name=marks.functions[number].name,
                construct=construct,
                place=self._place(hand_in, *found[0]),
            )
            for number, found in seen.items()
            if found and again.functions[number].passed >= marks.functions[number].passed
        ]

    def _place(self, hand_in: HandIn, path: str, sighting: Sighting) -> str:
        line = sighting.line
        if notebook := hand_in.notebooks.get(path):
            cell, line = notebook.place_of(line)
            path = say(self._language, "in_cell", file=path, cell=cell)
        return say(self._language, "line_in", file=path, line=line)


def _file_of(result: FunctionResult, marks: KindMarks, hand_in: HandIn) -> str:
    """The path of the file that was marked."""
    file = result.file or marks.file
    return next((path for path in hand_in.answers if file in (path, name_in(path))), hand_in.answers[0])


def _names(question: ExamQuestion) -> set[str]:
    """Those of the functions and classes that answer it."""
    return {name.partition(".")[0] for name in question.definitions}


def _seen_in(code: Iterable[tuple[str, StudentCode]], construct: str) -> list[_Seen]:
    return [_Seen(path, each) for path, part in code for each in part.sightings(construct)]

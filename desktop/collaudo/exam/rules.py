"""Holds an answer to what its set forbids and requires. A question whose rule is broken earns nothing."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.exam.constructs import Sighting, constructs_in
from collaudo.exam.hand_in import HandIn, name_in
from collaudo.exam.kinds.interface import ExamQuestion, KindMarks, KindPlan
from collaudo.exam.kinds.table import KINDS
from collaudo.exam.outline import Mistake, SetProblem, Setting
from collaudo.exam.results import FunctionResult, Status
from collaudo.exam.rule_scope import code_of, given_by, has_written
from collaudo.exam.wording import say

_WORDS = "forbid", "require"


class _Rule(NamedTuple):
    construct: str
    is_forbidden: bool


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
                result = self._judged(question, result, result.file or marks.file, hand_in, doubts)
            results.append(result)
        lost = sum(old.score - new.score for old, new in zip(marks.functions, results, strict=True))
        return marks._replace(functions=results, needs_a_look=doubts, score=max(0, marks.total - lost))

    def _judged(
        self, question: ExamQuestion, result: FunctionResult, file: str, hand_in: HandIn, doubts: list[str]
    ) -> FunctionResult:
        paths = [path for path in hand_in.answers if file in (path, name_in(path))] or hand_in.answers
        broken = self._broken(question, paths[0], hand_in, doubts if result.score else [])
        for other in hand_in.answers if question.definitions and result.score else ():
            is_rival = other != paths[0] and has_written(hand_in, other, question.definitions[0])
            if is_rival and bool(self._broken(question, other, hand_in, [])) != bool(broken):
                doubts.append(say(self._language, "rivals", name=question.name, files=f"{paths[0]}, {other}"))
        if not broken:
            return result
        remark = "\n".join(filter(None, [*broken, result.remark]))
        return replace(result, status=Status.FAILED, score=0, remark=remark, breaks_rule=True)

    def _broken(self, question: ExamQuestion, file: str, hand_in: HandIn, doubts: list[str]) -> list[str]:
        """A sentence for each rule that this file breaks."""
        code = list(code_of(hand_in, file, question.definitions, self._given))
        broken = []
        for construct, is_forbidden in self._rules[question.line]:
            seen = [(path, each) for path, part in code for each in part.sightings(construct)]
            certain = [(path, each) for path, each in seen if each.is_certain]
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

    def _place(self, hand_in: HandIn, path: str, sighting: Sighting) -> str:
        line = sighting.line
        if notebook := hand_in.notebooks.get(path):
            cell, line = notebook.place_of(line)
            path = say(self._language, "in_cell", file=path, cell=cell)
        return say(self._language, "line_in", file=path, line=line)

"""The skeleton that both spellings share: a set holds tasks, which hold functions, which hold cases."""

import enum
import math
from collections.abc import Iterable
from typing import Protocol

from collaudo.base.errors import CollaudoError
from collaudo.base.language import phrase, tr
from collaudo.exam.kinds.table import FUNCTION, KIND_OF_WORD, KINDS, SETTING_OF_WORD
from collaudo.exam.outline import (
    File,
    FunctionOutline,
    Generated,
    Language,
    Mistake,
    Outline,
    SetProblem,
    Setting,
    Task,
    WrittenCase,
)

MAX_CASES = 100_000
MAX_NESTING = 90
ARROWS = {"==>": "lig", "~~>": "circa", "!!!": "kaster"}  # each is short for ::: and a predicate

# The mistakes that both spellings can hold.
NO_BEGINNING = phrase('A set begins with: exam "name" is. In Danish: saet "navn" er.')
NO_TEXT = phrase(
    "'{word}' must be followed by text in straight quotes. Check the quotes, and the spelling of the "
    "next keyword."
)
NO_FILE = phrase('Write a file as: where "name" contains "text". In Danish: hvor … indeholder ….')
NO_EXPECTATION = phrase("This case expects nothing. Add ==>, ~~>, !!! or ::: and what the call should give.")
NO_GENERATOR = phrase(
    "Write generated cases as: random 100 solution.f STRATEGY. In Danish: automagisk 100 vejl.f …."
)
TWO_ARROWS = phrase("This case has two arrows. Begin each case with ? on a line of its own.")


def too_deep() -> Mistake:
    return Mistake("This is nested deeper than the limit of {limit} levels.", limit=MAX_NESTING)


class Keyword(enum.Enum):
    """The Danish and the English word."""

    SET = "saet", "exam"
    END_SET = "heltslut", "endexam"
    TASK = "opgave", "task"
    END_TASK = "slut", "end"
    NOTE = "note", "note"
    FILE = "hvor", "where"
    ANOTHER_FILE = "og", "and"
    DATA = "med", "with"
    FUNCTION = "afproev", "test"
    POINTS = "point", "points"
    ALL_OR_NOTHING = "alt eller intet", "all or nothing"
    CASE = "?", "?"
    SETTING = "", ""  # each kind of task has its own words

    def spelt(self, language: Language) -> str:
        return self.value[language == "en"]


DANISH: dict[str, Keyword] = {
    keyword.spelt("da"): keyword for keyword in Keyword if keyword is not Keyword.SETTING
}
KEYWORDS = DANISH | {keyword.spelt("en"): keyword for keyword in DANISH.values()}
KEYWORDS |= {"sæt": Keyword.SET} | dict.fromkeys(KIND_OF_WORD, Keyword.FUNCTION)
KEYWORDS |= dict.fromkeys(SETTING_OF_WORD, Keyword.SETTING)


class Clause(Protocol):
    """A keyword and what follows it up to the next. Each method reads that part, or raises Mistake."""

    line: int
    word: str

    def texts(self) -> list[str]:
        """The quoted texts, without the words around them."""

    def file(self) -> tuple[str, str]:
        """A file's name, and the source of its content."""

    def name(self) -> str: ...
    def rest(self) -> str: ...
    def case(self) -> WrittenCase | Generated: ...


def located(file: str, line: int, message: object) -> str:
    return tr("{file}, line {line}: {message}", file=file, line=line, message=message)


class BrokenSet(CollaudoError):
    """A mistake that refuses the whole set."""

    def __init__(self, file: str, line: int, message: object) -> None:
        super().__init__(located(file, line, message))
        self.problem = SetProblem(line, str(message), file)


def outline_of(clauses: Iterable[Clause], file: str) -> Outline:
    """A mistake in one case becomes a problem of the set. One in the skeleton refuses the whole set."""
    builder = _Builder(file)
    line = 1
    try:
        for clause in clauses:
            line = clause.line
            builder.add(clause)
        return builder.finish()
    except Mistake as mistake:
        raise BrokenSet(file, line, mistake) from None


class _Builder:
    def __init__(self, file: str) -> None:
        self._outline = Outline("", "da", file)
        self._begun = self._ended = False
        self._task: Task | None = None
        self._function: FunctionOutline | None = None
        self._cases = 0

    def add(self, clause: Clause) -> None:
        keyword = KEYWORDS[clause.word]
        if self._ended:
            raise Mistake("'{word}' stands after the end of the set. Move it up.", word=clause.word)
        if keyword is Keyword.SET:
            self._begin(clause)
        elif not self._begun:
            raise Mistake(NO_BEGINNING)
        elif keyword in (Keyword.TASK, Keyword.END_SET):
            self._require_closed_task(clause.word)
            self._ended = keyword is Keyword.END_SET
            if not self._ended:
                self._begin_task(clause)
        elif not self._task:
            raise Mistake(
                "'{word}' stands outside any task. Begin one with '{task}'.",
                word=clause.word,
                task=self._word(Keyword.TASK),
            )
        else:
            self._add_to_task(self._task, keyword, clause)
        if keyword in (Keyword.END_TASK, Keyword.END_SET, Keyword.ALL_OR_NOTHING) and (rest := clause.rest()):
            raise Mistake(
                "'{text}' cannot follow '{word}'. Check its spelling.", text=rest[:40], word=clause.word
            )

    def finish(self) -> Outline:
        if not self._begun:
            raise Mistake(NO_BEGINNING)
        if not self._ended:
            missing = Keyword.END_TASK if self._task else Keyword.END_SET
            raise Mistake("The file ends too early. Add '{word}'.", word=self._word(missing))
        for task in self._outline.tasks:
            for function in task.functions:
                self._settle_points(function)
        return self._outline

    def _settle_points(self, function: FunctionOutline) -> None:
        """A function's points include those of its cases. If they are not given, the other cases share 1."""
        own = [case.points for case in function.cases if case.points is not None]
        if not own:
            return
        total, has_others = round(sum(own), 6), len(own) < len(function.cases)
        if function.has_points:
            if function.points > total if has_others else function.points == total:
                return
            mistake = Mistake(
                "The cases of '{name}' have {own} points of their own, which does not fit its {points}. "
                "Correct one of them.",
                name=function.name,
                own=f"{total:g}",
                points=f"{function.points:g}",
            )
            self._outline.problems.append(SetProblem(function.line, str(mistake), self._outline.file, True))
        function.points = total + 1 if has_others else total

    def _word(self, keyword: Keyword) -> str:
        return keyword.spelt(self._outline.language)

    def _problem(self, line: int, message: object) -> None:
        self._outline.problems.append(SetProblem(line, str(message), self._outline.file))

    def _texts(self, clause: Clause, most: int) -> list[str]:
        texts = clause.texts()
        if not 1 <= len(texts) <= most:
            raise Mistake(NO_TEXT, word=clause.word)
        return texts

    def _begin(self, clause: Clause) -> None:
        if self._begun:
            raise Mistake("A file holds one set. Remove this '{word}'.", word=clause.word)
        self._begun = True
        self._outline.language = "en" if clause.word == "exam" else "da"
        (self._outline.name,) = self._texts(clause, 1)

    def _require_closed_task(self, word: str) -> None:
        if self._task:
            raise Mistake(
                "'{end}' is missing before this '{word}'. Close task \"{task}\" first.",
                end=self._word(Keyword.END_TASK),
                word=word,
                task=self._task.name,
            )

    def _begin_task(self, clause: Clause) -> None:
        name, title, *_ = *self._texts(clause, 2), ""
        self._task, self._function = Task(clause.line, name, title), None
        self._outline.tasks.append(self._task)

    def _add_to_task(self, task: Task, keyword: Keyword, clause: Clause) -> None:
        match keyword:
            case Keyword.END_TASK:
                self._task = None
            case Keyword.NOTE:
                task.notes += self._texts(clause, 1)
            case Keyword.FILE | Keyword.ANOTHER_FILE:
                task.files.append(File(clause.line, *clause.file()))
            case Keyword.DATA:
                task.data_folders.append((clause.line, self._texts(clause, 1)[0]))
            case Keyword.FUNCTION:
                self._begin_question(task, clause)
            case _ if not self._function:
                raise Mistake(
                    "'{word}' belongs to no function. Put '{test} NAME' above it.",
                    word=clause.word,
                    test=self._word(Keyword.FUNCTION),
                )
            case Keyword.POINTS:
                self._function.points = points_in(clause.rest(), clause.word)
                self._function.has_points = True
            case Keyword.ALL_OR_NOTHING:
                self._function.all_or_nothing = True
            case Keyword.SETTING:
                self._add_setting(self._function, clause)
            case Keyword.CASE if not KINDS[self._function.kind].takes_cases:
                raise self._misplaced(self._function, clause)
            case Keyword.CASE if self._function.name:
                self._add_case(self._function, clause)

    def _begin_question(self, task: Task, clause: Clause) -> None:
        kind = KIND_OF_WORD[clause.word]
        name = self._texts(clause, 1)[0] if KINDS[kind].is_quoted else clause.name()
        if not name and kind != FUNCTION and clause.rest().isdecimal():  # as in `query 1`, for 1.sql
            name = clause.rest()
        self._function = FunctionOutline(clause.line, name, kind=kind)
        if name:
            task.functions.append(self._function)
        elif kind != FUNCTION:
            raise Mistake("'{word}' must be followed by a name and nothing else.", word=clause.word)
        else:
            mistake = Mistake(
                "'{word}' must be followed by a function's name and nothing else, so these cases "
                "are left out. To test an expression, give it a name in the set's wrappers.",
                word=clause.word,
            )
            self._problem(clause.line, mistake)

    def _add_setting(self, question: FunctionOutline, clause: Clause) -> None:
        word = SETTING_OF_WORD[clause.word]
        if word not in (english for _, english in KINDS[question.kind].settings):
            raise self._misplaced(question, clause)
        question.settings.append(Setting(clause.line, word, clause.rest()))

    def _misplaced(self, question: FunctionOutline, clause: Clause) -> Mistake:
        kind = KINDS[question.kind].words[self._outline.language == "en"]
        return Mistake("'{word}' has no meaning under '{kind}'. Remove it.", word=clause.word, kind=kind)

    def _add_case(self, function: FunctionOutline, clause: Clause) -> None:
        try:
            case = clause.case()
            if isinstance(case, Generated) and function.kind != FUNCTION:
                raise Mistake("Only a function can have generated cases. Draft these with exam-new.")
        except Mistake as mistake:
            self._problem(clause.line, mistake)
            self._cases += 1
        else:
            function.cases.append(case)
            self._cases += case.count if isinstance(case, Generated) else 1
        if self._cases > MAX_CASES:
            raise Mistake("A set can hold at most {limit} cases.", limit=MAX_CASES)


def points_in(text: str, word: str) -> float:
    """The number that follows a word such as `points`."""
    try:
        points = float(text.replace(",", "."))
    except ValueError:
        points = math.nan
    if not 0 <= points <= 1e6:
        raise Mistake("'{word}' must be followed by a number, such as 2 or 0.5.", word=word)
    return points

"""The kinds of task that a set can hold, and the words that each has in `test.dsl`."""

from typing import NamedTuple

Words = tuple[str, str]
"""The Danish spelling, and then the English."""

FUNCTION = "function"
PROGRAM = "program"

_COMPARE = "sammenlign", "compare"
_RULES = ("forbyd", "forbid"), ("kraev", "require")


class TaskKind(NamedTuple):
    words: Words  # that begin a question of this kind
    plan: str  # its subclass of `KindPlan`, as "module:class". It is imported when a set needs it.
    is_quoted: bool = True  # as in `program "sum.py"`, and unlike `test f`
    takes_cases: bool = False  # lines that begin with `?`
    settings: tuple[Words, ...] = ()  # that begin lines of its own. They reach it as `Setting`s.


KINDS = {
    FUNCTION: TaskKind(
        ("afproev", "test"),
        "collaudo.exam.kinds.functions:FunctionsPlan",
        is_quoted=False,
        takes_cases=True,
        settings=(_COMPARE, *_RULES),
    ),
    PROGRAM: TaskKind(
        ("program", "program"),
        "collaudo.exam.kinds.programs:ProgramsPlan",
        takes_cases=True,
        settings=(_COMPARE, *_RULES),
    ),
    "tests": TaskKind(
        ("testfil", "tests"), "collaudo.exam.kinds.test_files.plan:TestFilesPlan", settings=_RULES
    ),
    "doctests": TaskKind(
        ("doktest", "doctests"), "collaudo.exam.kinds.test_files.plan:DoctestsPlan", settings=_RULES
    ),
    "suite": TaskKind(
        ("testsamling", "suite"),
        "collaudo.exam.kinds.suites.plan:SuitesPlan",
        settings=(("daekning", "coverage"),),
    ),
    "query": TaskKind(
        ("forespoergsel", "query"), "collaudo.exam.kinds.queries.plan:QueriesPlan", is_quoted=False
    ),
    "manual": TaskKind(("manuel", "manual"), "collaudo.exam.kinds.by_hand:ByHandPlan"),
}


def spellings(words: Words) -> set[str]:
    """Danish words may be written with their own letters too."""
    danish, english = words
    return {danish, danish.replace("ae", "æ").replace("oe", "ø"), english}


KIND_OF_WORD = {word: name for name, kind in KINDS.items() for word in spellings(kind.words)}
SETTING_OF_WORD = {
    word: words[1] for kind in KINDS.values() for words in kind.settings for word in spellings(words)
}
"""Each spelling, with the English one."""

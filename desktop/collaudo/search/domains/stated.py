"""The conditions that a function states: in its docstring, or in an `assert` about its parameters."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from collaudo.search.docstrings import prose_of, sentences_of
from collaudo.search.domains import conditions as table
from collaudo.search.domains.candidates import NUMBERS, SIZED
from collaudo.search.domains.conditions import Condition, ConditionRule
from collaudo.search.domains.domain import InputDomain
from collaudo.search.domains.evidence import Evidence
from collaudo.search.domains.places import Every, Place, kinds_of

_NUMBER = r"(-?\d+)(?!\.?\d)"
# What comes before an adjective that describes an input: "a list of distinct…", "n is a positive…".
_DESCRIBED = r"\b(?:(?:list|tuple|set|sequence|array)s? of|is|are|be|all|an?|two|given) (?:\w+ )??"
# Neither a question ("whether xs is sorted") nor the result ("return a sorted list") limits the input.
_NOT_ABOUT_INPUT = re.compile(
    r"\b(?:if|whether|when|unless|raises?|the result|the output)\b.*"
    r"|\b(?:returns?|gives?|prints?|into)\b.*?(?= (?:of|in|from|for) |,|$)"
)

# How the usual styles begin a parameter's entry: "- n:", "n (int):", "n -- ", "n : int" and ":param int n:".
_ENTRY = re.compile(r"\W*(?:param (?:\w+ )?)?(?P<name>\w+)\W*?(?:\([^)]*\))? ?(?::|--)")
_PRECONDITIONS = re.compile(r"^ *pre-?conditions?:(.*(?:\n.*\S.*)*)", re.IGNORECASE | re.MULTILINE)

_DIFFERENT_CHARACTERS = re.compile(
    r"\b(?:str|string|text|word) (?:of|with) (?:distinct|unique|different) (?:letter|char)"
)

_ITEMS = {*NUMBERS, "str", "tuple"}
_PHRASES: list[tuple[str, set[str], tuple[tuple[ConditionRule, object], ...]]] = [
    # The words, the kinds of value that they can be about, and their conditions. A text in place of an
    # operand is the number of the group that holds it.
    (r"non-?empty|not empty|never empty|at least one\b", SIZED, ((table.NOT_EMPTY, None),)),
    (rf"(?:length|size)(?: of| is| will be)? at least {_NUMBER}", SIZED, ((table.LONG_ENOUGH, "1"),)),
    (rf"(?:length|size)(?: of| is| will be)? {_NUMBER} or more", SIZED, ((table.LONG_ENOUGH, "1"),)),
    (rf"at least {_NUMBER} (?:items|elements|numbers|char)", SIZED, ((table.LONG_ENOUGH, "1"),)),
    (rf"(?:of |has |ints )length {_NUMBER}(?! or)", SIZED, ((table.LENGTH, "1"),)),
    (rf"{_DESCRIBED}(?:non-?negative|natural)", NUMBERS, ((table.AT_LEAST, 0),)),
    (rf"{_DESCRIBED}positive", NUMBERS, ((table.ABOVE, 0),)),
    (
        rf"(?:between|from|range|\(|\bis|\bin) ?{_NUMBER} ?(?:and|to|\.\.+|-) ?{_NUMBER}",
        NUMBERS,
        ((table.AT_LEAST, "1"), (table.AT_MOST, "2")),
    ),
    (rf"{_NUMBER} ?<= ?\w+ ?<= ?{_NUMBER}", NUMBERS, ((table.AT_LEAST, "1"), (table.AT_MOST, "2"))),
    (rf"(?:\w ?>= ?|\bis at least ){_NUMBER}", NUMBERS, ((table.AT_LEAST, "1"),)),
    (rf"\w ?> ?{_NUMBER}", NUMBERS, ((table.ABOVE, "1"),)),
    (
        rf"{_DESCRIBED}(?:distinct|unique|different)|\b(?:has|have|are|with|contains?) no (?:duplicates|ties)"
        r"|\bno two\b",
        _ITEMS,
        ((table.DISTINCT, None),),
    ),
    (rf"{_DESCRIBED}sorted(?!.*(?:descend|decreas))", _ITEMS, ((table.RISING, None),)),
    (r"\bsorted (?:list|tuple|seq|array)(?!.*(?:descend|decreas))", _ITEMS, ((table.RISING, None),)),
    (rf"{_DESCRIBED}sorted.*(?:descend|decreas)", _ITEMS, ((table.FALLING, None),)),
]


def stated_conditions(evidence: Evidence) -> list[Condition]:
    """Only those that the examples meet too: where the two disagree, the words were misread."""
    found = []
    for sentence in _sentences(evidence):
        about_input = _NOT_ABOUT_INPUT.sub("", sentence)
        found += [*_in_phrases(evidence, about_input), *_in_sizes(evidence, sentence, about_input)]
    return [one for one in dict.fromkeys(found) if all(map(one.holds, evidence.domain.examples))]


def _sentences(evidence: Evidence) -> list[str]:
    return sentences_of(_without_other_parameters(prose_of(evidence.docstring), evidence))


def _without_other_parameters(prose: str, evidence: Evidence) -> str:
    """Drops the entries, such as "key: a function of…", of parameters that are no part of the domain."""
    declared = {node.arg for one in evidence.code[:1] for node in ast.walk(one.args) if type(node) is ast.arg}
    kept, is_other = [], False
    for line in prose.splitlines():
        if (entry := _ENTRY.match(line)) and entry["name"] in declared:
            is_other = entry["name"] not in evidence.domain.parameters
        elif not line.strip():
            is_other = False
        kept.append("" if is_other else line)
    return "\n".join(kept)


def asserted(evidence: Evidence) -> list[str]:
    """The function's opening `assert`s, and the preconditions that its docstring gives in Python."""
    blocks = _PRECONDITIONS.findall(evidence.docstring)
    lines = [line.strip() for block in blocks for line in block.splitlines()]
    tests = [line for line in lines if _is_true_of_examples(line, evidence.domain)]
    tests += [test for test in _on_characters(evidence) if _is_true_of_examples(test, evidence.domain)]
    for statement in evidence.code[0].body if evidence.code else ():
        if isinstance(statement, ast.Assert):
            tests.append(ast.unparse(statement.test))
        elif not isinstance(statement, ast.Expr):
            break
    return list(filter(evidence.domain.is_expression, tests))


def _on_characters(evidence: Evidence) -> Iterator[str]:
    """A text's characters are no place, so that they all differ has to be said in Python."""
    for sentence in _sentences(evidence):
        about_input = _NOT_ABOUT_INPUT.sub("", sentence)
        if found := _DIFFERENT_CHARACTERS.search(about_input):
            for place in _subjects(evidence, about_input[: found.end()], about_input, {"str"}, set()):
                if not place.steps:
                    yield f"len(set({place})) == len({place})"


def _is_true_of_examples(line: str, domain: InputDomain) -> bool:
    return domain.is_expression(line) and all(
        map(replace(domain, expressions=(line,)).allows, domain.examples)
    )


def _in_phrases(evidence: Evidence, sentence: str) -> Iterator[Condition]:
    for words, kinds, meanings in _PHRASES:
        for found in re.finditer(words, sentence):
            rules = {rule for rule, _ in meanings}
            for place in _subjects(evidence, sentence[: found.end()], sentence, kinds, rules):
                conditions = [
                    Condition(rule, place, int(found[int(operand)]) if isinstance(operand, str) else operand)
                    for rule, operand in meanings
                ]
                if all(one.holds(example) for one in conditions for example in evidence.domain.examples):
                    yield from conditions


def _subjects(
    evidence: Evidence, before: str, sentence: str, kinds: set[str], rules: set[ConditionRule]
) -> list[Place]:
    """The places of the parameter that is named last before the phrase, else of any that is, else of all."""
    places = [p for p, shape in evidence.domain.places.items() if kinds_of(shape) & kinds]
    if rules & {table.DISTINCT, table.RISING, table.FALLING}:
        places = [place for place in places if place.depth == 1 and Every.KEY not in place.steps]
    elif kinds is SIZED:
        places = [place for place in places if not place.steps]
    all_names = {place.parameter.lower() for place in places}
    names = all_names - {"a"}
    named = [word for word in re.findall(r"\w+", before) if word in names][-1:]
    for last in list(named):  # "a and b are…"
        named += [word for word in re.findall(rf"(\w+) and {last}\b", before) if word in all_names]
    named = named or [word for word in re.findall(r"\w+", sentence) if word in names]
    if not named and table.AT_MOST in rules and len(places) > 1 and not evidence.domain.examples:
        return []
    return [place for place in places if not named or place.parameter.lower() in named]


def _in_sizes(evidence: Evidence, sentence: str, about_input: str) -> Iterator[Condition]:
    places = evidence.domain.places
    sized = [place for place, shape in places.items() if not place.steps and kinds_of(shape) & SIZED]
    for grid in sized:
        rows = grid / Every.ITEM
        if rows not in places or not kinds_of(places[rows]) & SIZED:
            continue
        if found := re.search(r"\b(\d\d?) ?(?:x|by|\u00d7) ?(\d\d?)\b", sentence):
            yield Condition(table.LENGTH, grid, int(found[1]))
            yield Condition(table.LENGTH, rows, int(found[2]))
        elif re.search(r"\bsquare (?:matri|grid|board)|\bn ?(?:x|by) ?n\b", about_input):
            yield Condition(table.AS_LONG_AS, rows, grid)
    if re.search(r"\b(?:same|equal) (?:length|size)|equally long", about_input):
        yield from (Condition(table.AS_LONG_AS, place, sized[0]) for place in sized[1:])

"""The text of a drafted `test.dsl`: writing it, reading its conditions, and replacing its drawn cases."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence

from collaudo.exam.drafting.messages import DraftedCase, DraftedTask
from collaudo.exam.outline import Language
from collaudo.exam.reading.structure import Keyword

_INTRODUCTION = {
    "en": """\
# The cases were drawn from the inputs below. Check that these are what the tasks allow; [*] means
# "each item". Delete a line, change it, or add one, in such words or as a Python expression about
# the parameters. Then draw the cases again: collaudo exam-new FOLDER --again""",
    "da": """\
# Tilfældene er trukket blandt de input, der står herunder. Se efter, om opgaverne tillader netop dem;
# [*] betyder "hvert element". Slet, ret eller tilføj en linje, med samme engelske ord eller som et
# Python-udtryk om parametrene. Træk så tilfældene igen: collaudo exam-new MAPPE --again""",
}
_HEADING = re.compile(r"#\s*inputs of ([\w.=]+)")
_BEGINNING = "    # begin drawn cases of {name}"
_STAMP = r"(?: \(conditions (?P<stamp>[0-9a-f]+)\))?"
_END = "    # end drawn cases"
_WIDEST_COLUMN = 40


def set_text(title: str, tasks: Sequence[DraftedTask], language: Language) -> str:
    word = {keyword: keyword.spelt(language) for keyword in Keyword}
    lines = [_INTRODUCTION[language], ""] if any(task.inputs for task in tasks) else []
    # A method that several classes inherit stands once.
    for allowed in {allowed.name: allowed for task in tasks for allowed in task.inputs}.values():
        lines += (
            f"# inputs of {allowed.name}({allowed.parameters})",
            *(f"#   {one}" for one in allowed.conditions),
            "",
        )
    lines += (
        f"{word[Keyword.SET]} {json.dumps(title, ensure_ascii=False)} {'is' if language == 'en' else 'er'}",
        "",
    )
    for number, task in enumerate((task for task in tasks if task.cases), 1):
        lines += (
            f'{word[Keyword.TASK]} "{number}" {json.dumps(task.name, ensure_ascii=False)}',
            f"  program {json.dumps(task.name, ensure_ascii=False)}"
            if task.is_program
            else f"  {word[Keyword.FUNCTION]} {f'use_{task.name}' if task.is_scripted else task.name}",
            _block(task, {allowed.name: allowed.conditions for allowed in task.inputs}),
            word[Keyword.END_TASK],
            "",
        )
    return "\n".join([*lines, word[Keyword.END_SET], ""])


def conditions_in(text: str) -> dict[str, list[str]]:
    """The comment lines under each heading, up to a line that is blank or no comment."""
    conditions: dict[str, list[str]] = {}
    current: list[str] | None = None
    for line in map(str.strip, text.splitlines()):
        if heading := _HEADING.match(line):
            current = conditions[heading[1]] = []
        elif not line.startswith("#"):
            current = None
        elif current is not None and (condition := line.removeprefix("#").strip()):
            current.append(condition)
    return conditions


def with_edited_conditions(text: str) -> list[str]:
    """The tasks whose conditions are no longer those that their cases were drawn under."""
    conditions = conditions_in(text)
    beginnings = re.finditer(_BEGINNING.strip().format(name=r"(?P<name>\w+)") + _STAMP, text)
    return [one["name"] for one in beginnings if one["stamp"] not in (None, _stamp(one["name"], conditions))]


def has_drawn_cases(text: str, name: str) -> bool:
    return bool(_block_pattern(name).search(text))


def with_drawn_cases(text: str, tasks: Sequence[DraftedTask]) -> str:
    """All else stays as the teacher has it."""
    for task in tasks:
        if found := _block_pattern(task.name).search(text):
            text = text[: found.start()] + _block(task, conditions_in(text)) + text[found.end() :]
    return text


def cases_by_line(text: str, task: DraftedTask) -> dict[int, DraftedCase]:
    found = _block_pattern(task.name).search(text)
    line = text.count("\n", 0, found.start()) + 2 if found else 0
    cases = {}
    for case in task.cases if found else ():
        cases[line] = case
        line += 1 + case.given.count("\n")
    return cases


def _block_pattern(name: str) -> re.Pattern[str]:
    beginning = re.escape(_BEGINNING.format(name=name).strip())
    inside = r"(?:(?!.*# begin drawn).*\n)*?"
    return re.compile(
        rf"^[ \t]*{beginning}{_STAMP}[ \t]*\n{inside}[ \t]*{re.escape(_END.strip())}", re.MULTILINE
    )


def _stamp(name: str, conditions: Mapping[str, Sequence[str]]) -> str:
    """A checksum of the conditions of a task and its methods. Their order and spacing do not count."""
    own = {heading: lines for heading, lines in conditions.items() if heading.partition(".")[0] == name}
    lines = sorted(f"{heading} {' '.join(line.split())}" for heading in own for line in own[heading])
    return format(zlib.crc32("\n".join(lines).encode()), "08x")


def _block(task: DraftedTask, conditions: Mapping[str, Sequence[str]]) -> str:
    width = max((len(case.given) for case in task.cases if len(case.given) <= _WIDEST_COLUMN), default=0)
    lines = [f"    ? {case.given:{width}} {case.expected}" for case in task.cases]
    stamp = f" (conditions {_stamp(task.name, conditions)})" if task.inputs else ""
    return "\n".join([_BEGINNING.format(name=task.name) + stamp, *lines, _END])

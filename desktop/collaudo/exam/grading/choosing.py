"""Reads a student's files, and picks out those that may be an answer to the set."""

from msgspec.structs import replace

from collaudo.base.archives import Entry
from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.exam.answers import listed_files, require_python
from collaudo.exam.hand_in import HandIn
from collaudo.exam.notebooks import is_notebook
from collaudo.exam.set_plan import SetPlan

MAX_PROGRAMS = 200
MAX_FILES = 2000
MAX_FILE_MB = 32
MAX_TOTAL_MB = 64


def hand_in(files: list[Entry], plan: SetPlan) -> HandIn:
    """Raises CollaudoError with the reason why nothing can be marked."""
    if files and all(question.by_hand for question in plan.questions) and plan.questions:
        return HandIn({}, [])
    answers = [entry for entry in files if plan.is_answer_file(entry.name)]

    if not files:
        raise CollaudoError(tr("Nothing was handed in."))
    if not answers:
        names = listed_files([entry.path for entry in files])
        if not plan.takes_python:
            raise CollaudoError(tr("No answer to this set was handed in, only: {files}.", files=names))
        for entry in files:
            require_python(entry.name)
        raise CollaudoError(tr("No Python file was handed in, only: {files}.", files=names))
    if len(answers) > MAX_PROGRAMS:
        raise CollaudoError(tr("More than {limit} Python files were handed in.", limit=MAX_PROGRAMS))
    contents, left_out = _contents(answers, files)
    given = HandIn(contents, [entry.path for entry in answers], left_out)
    for path in filter(is_notebook, given.answers):
        try:
            given = given.with_notebook(path)
        except CollaudoError:
            if given.answers == [path]:
                raise
            others = [other for other in given.answers if other != path]
            given = replace(given, answers=others, left_out=[*given.left_out, path])
    return given


def _contents(answers: list[Entry], files: list[Entry]) -> tuple[dict[str, bytes], list[str]]:
    """What the answer's folder is to hold, by path, and the files that are too large or too many for it."""
    # A notebook holds its pictures too.
    contents = {
        entry.path: entry.content(MAX_FILE_MB) if is_notebook(entry.name) else entry.content()
        for entry in answers
    }
    room = MAX_TOTAL_MB * 2**20 - sum(map(len, contents.values()))
    if room < 0:
        raise CollaudoError(
            tr("{path} is larger than the limit of {limit} MB.", path="*.py", limit=MAX_TOTAL_MB)
        )
    left_out = []
    for entry in sorted((each for each in files if each.path not in contents), key=lambda e: len(e.parts)):
        try:
            content = entry.content(MAX_FILE_MB) if len(contents) < MAX_FILES and room > 0 else None
        except CollaudoError:
            content = None
        if content is None or len(content) > room:
            left_out.append(entry.path)
        else:
            contents[entry.path] = content
            room -= len(content)
    return contents, left_out

"""The outline of a set that has no `test.dsl`: a folder of test files, or of `.in` and `.out` files."""

import re
from contextlib import suppress
from pathlib import Path

from collaudo.base.files import read_text
from collaudo.base.language import tr
from collaudo.base.sorting import natural_key
from collaudo.exam.outline import FunctionOutline, Language, Outline, SetProblem, Task, WrittenCase

# Where graders and judges keep their cases, besides the set's own folder.
_CASE_FOLDERS = "test", "tests", "data", "cases", "testcases", "sample", "samples", "secret"
_TEST_FILE = re.compile(r"test_.*\.py|.*_test\.py")
_OUTPUTS = ".out", ".ans"
_SET_MODULES = "solution.py", "vejl.py", "stub.py", "extra.py", "ekstra.py"


def holds_cases(folder: Path) -> bool:
    files = _files_in(folder)
    return any(_TEST_FILE.fullmatch(file.name) for file in files) or any(_pairs_among(files).values())


def outline_in(folder: Path, language: Language, program: str = "") -> Outline | None:
    """None if the folder holds no cases. `program` is the name that the set's settings give the answer."""
    files = _files_in(folder)
    outline = Outline(folder.resolve().name, language, "")
    task = Task(1, "1", "")
    names = [file.relative_to(folder).as_posix() for file in files if _TEST_FILE.fullmatch(file.name)]
    task.functions = [FunctionOutline(number, name, kind="tests") for number, name in enumerate(names, 1)]
    if any((pairs := _pairs_among(files)).values()):
        question = FunctionOutline(len(names) + 1, program or _program_in(folder), kind="program")
        _add_cases(question, pairs, folder, outline)
        task.functions.append(question)
    elif not names and len(models := [file for file in files if _has_doctests(file, folder)]) == 1:
        task.functions.append(FunctionOutline(1, models[0].name, kind="doctests"))
    outline.tasks.append(task)
    return outline if task.functions else None


def _files_in(folder: Path, depth: int = 3) -> list[Path]:
    files = []
    with suppress(OSError):
        for path in sorted(folder.iterdir(), key=lambda path: natural_key(path.name)):
            if not path.is_dir():
                files += [] if path.name.startswith(".") else [path]
            elif depth and not path.name.startswith((".", "__")) and (depth < 3 or _is_for_cases(path)):
                files += _files_in(path, depth - 1)
    return files


def _is_for_cases(folder: Path) -> bool:
    return folder.name.lower() in _CASE_FOLDERS


def _pairs_among(files: list[Path]) -> dict[Path, Path | None]:
    """Each `.in` file with its output. An output without an input maps to None too."""
    outputs = {str(f.with_suffix("")).lower(): f for f in files if f.suffix.lower() in _OUTPUTS}
    pairs = {f: outputs.pop(str(f.with_suffix("")).lower(), None) for f in files if f.suffix.lower() == ".in"}
    return pairs | dict.fromkeys(outputs.values())


def _program_in(folder: Path) -> str:
    """A lone program in the set is the model, and gives the name. Otherwise the folder does."""
    programs = [
        file.name
        for file in folder.glob("*.py")
        if file.name.lower() not in _SET_MODULES and not _TEST_FILE.fullmatch(file.name)
    ]
    return programs[0] if len(programs) == 1 else f"{folder.resolve().name}.py"


def _add_cases(
    question: FunctionOutline, pairs: dict[Path, Path | None], root: Path, outline: Outline
) -> None:
    for given, expected in pairs.items():
        name = given.relative_to(root).as_posix()
        if expected is None:
            message = tr("A case needs both an .in and an .out file. Add the missing one.")
            outline.problems.append(SetProblem(1, message, name))
            continue
        prints = f"_set.prints({read_text(expected)!r})"
        number = len(question.cases) + 1
        question.cases.append(WrittenCase(number, (), (prints,), typed=repr(read_text(given)), name=name))
        question.sources += name, expected.relative_to(root).as_posix()
    question.points = len(question.cases)


def _has_doctests(file: Path, root: Path) -> bool:
    return (
        file.parent == root and file.suffix == ".py" and file.name != "stub.py" and ">>> " in read_text(file)
    )

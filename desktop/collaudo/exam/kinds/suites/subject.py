"""The module that students are to test: its files in the set, and the bugs that their tests should catch."""

import ast
import threading
from pathlib import Path
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_source
from collaudo.base.sorting import natural_key
from collaudo.exam.kinds.suites.bug_kinds import code_of
from collaudo.exam.names import imported_modules
from collaudo.exam.outline import FunctionOutline, Mistake, Task
from collaudo.measure.results import Mutant

BUGS_FOLDER = "bugs"
MAX_OWN_BUGS = 200


class SubjectFiles(NamedTuple):
    """Where things lie in the set. Found without running anything."""

    module: Path
    beside: list[Path]  # the modules that it imports, and the task's data
    bugs: list[Path]
    model_tests: Path | None


def files_of_subject(
    folder: Path, task: Task, question: FunctionOutline, is_only_suite: bool
) -> SubjectFiles:
    module = folder / question.name
    if module.parent != folder or module.suffix != ".py" or not module.is_file():
        raise Mistake("The set has no module '{name}'. Put it beside test.dsl.", name=question.name)
    bugs = sorted((folder / BUGS_FOLDER / module.stem).glob("*.py"), key=lambda path: natural_key(path.name))
    loose = sorted((folder / BUGS_FOLDER).glob("*.py"), key=lambda path: natural_key(path.name))
    if loose and not is_only_suite:
        raise Mistake(
            "With several suites, each needs its own folder of bugs, such as bugs/{name}.", name=module.stem
        )
    if len(bugs + loose) > MAX_OWN_BUGS:
        raise Mistake("A suite may have up to {limit} faulty versions. Remove some.", limit=MAX_OWN_BUGS)
    models = [folder / f"test_{module.name}", folder / f"{module.stem}_test.py"]
    if is_only_suite:
        models += [folder / "solution.py", folder / "vejl.py"]
    model = next((path for path in models if path != module and _is_test_file(path)), None)
    data = [
        path
        for _, name in task.data_folders
        if folder in (folder / name).resolve().parents
        for path in sorted((folder / name).rglob("*"))
        if path.is_file()
    ]
    return SubjectFiles(module, [*_imported_by(module), *data], bugs + loose, model)


def contents_around(files: SubjectFiles, task: Task) -> dict[str, bytes]:
    """What the module needs beside it, by name. A data folder's files lie directly beside it."""
    folder = files.module.parent
    starts = [*(folder / name for _, name in task.data_folders), folder]
    return {
        path.relative_to(next(filter(path.is_relative_to, starts))).as_posix(): read_bytes(path)
        for path in files.beside
    }


def version_as_mutant(right: str, path: Path) -> Mutant:
    """A teacher's faulty version, as a change to the whole module."""
    faulty = read_source(path)
    try:
        is_same = ast.dump(code_of(faulty)) == ast.dump(code_of(right))
    except SyntaxError as error:
        raise Mistake("{name} is not valid Python: {cause}.", name=path.name, cause=error.msg) from None
    if is_same:
        raise Mistake("{name} does the same as the right module. Put a bug in it.", name=path.name)
    return whole_module_mutant(right, faulty, path.name)


def whole_module_mutant(right: str, other: str, name: str) -> Mutant:
    return Mutant(line=1, before="", after=name, function="", start=0, end=len(right), text=other)


def mutants_as_bugs(module: Path, stop: threading.Event | None) -> list[Mutant]:
    """All but those that change only an error's wording."""
    from collaudo.measure.error_wording import without_wording
    from collaudo.measure.mutants import mutants_of

    return without_wording(mutants_of(module, stop=stop), read_source(module))


def has_tests(source: str) -> bool:
    """Also true of a file with a syntax error, which is then told of it."""
    lines = (line.lstrip().removeprefix("async ") for line in source.split("\n"))
    return any(line.startswith("def test") for line in lines)


def _is_test_file(path: Path) -> bool:
    try:
        return path.is_file() and has_tests(read_source(path))
    except CollaudoError:
        return False


def _imported_by(module: Path) -> list[Path]:
    """The modules beside it that it imports, at any depth."""
    found = [module]
    for path in found:
        try:
            names = imported_modules(ast.parse(read_source(path)).body)
        except (SyntaxError, CollaudoError):
            continue  # running it says what is wrong
        neighbours = (module.with_name(f"{name}.py") for name in sorted(names) if name.isidentifier())
        found += [each for each in neighbours if each.is_file() and each not in found]
    return found[1:]

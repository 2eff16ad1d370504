"""A new set from a model solution, and new cases for one whose conditions the teacher has corrected."""

import ast
import shutil
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_source, read_text, write_file
from collaudo.base.language import tr
from collaudo.base.scratch import Scratch
from collaudo.exam.drafting import set_text
from collaudo.exam.drafting.interface import is_program, public_definitions, reachable, reads_input
from collaudo.exam.drafting.messages import DialogueRequest, DraftedTask, DraftRequest, DraftSummary
from collaudo.exam.drafting.scripts import wrappers_for
from collaudo.exam.drafting.stub import stub_of, stub_of_program
from collaudo.exam.hand_in import HandIn
from collaudo.exam.kinds.mutants import mutated_sources
from collaudo.exam.kinds.table import PROGRAM
from collaudo.exam.kinds.test_files.placing import with_neighbours
from collaudo.exam.outline import Language
from collaudo.exam.reading.folder import SET_FILES, Role, read_set, require_folder
from collaudo.exam.taking import take_exam
from collaudo.measure.mutants import placed_mutants_of
from collaudo.sandbox import Breach, Limits, workers

_WORKER = "collaudo.exam.drafting.worker"
_LIMITS = Limits(seconds=120, output_kb=8192)  # for each task
_SET_FILE = "test.dsl"
_CHECKS = 3

Files = Mapping[str, str | bytes]


class DraftedSet(NamedTuple):
    """The field names are the keys of `collaudo exam-new --json`."""

    files: list[str]
    cases: int
    without_cases: list[str]
    reasons: dict[str, str]
    """For each of those without cases."""
    conditions: dict[str, list[str]]
    helpers: list[str]
    wrong_examples: list[str]


def draft_set(folder: Path, solution: Path, language: Language, as_program: bool | None = None) -> DraftedSet:
    """Never replaces a file. Without `as_program`, the model shows whether it is a program."""
    require_folder(folder)
    if any((folder / name).exists() for name in SET_FILES):
        raise CollaudoError(tr("{folder} is a set already. Choose a new folder.", folder=folder))
    source = read_source(solution)
    if as_program is None:
        as_program = is_program(_tree_of(solution))
    is_named = solution.stem not in Role.SOLUTION.names
    program = solution.name if is_named else f"{folder.absolute().name}.py"
    tasks, summary = _drafted(solution, language, {}, program if as_program else "")

    def files_for(tasks: list[DraftedTask]) -> Files:
        def file(role: Role) -> str:
            return f"{role.names[language == 'en']}.py"

        attributes = {name for task in tasks for name in task.attributes}
        names = [task.name for task in tasks]
        files: dict[str, str | bytes] = {
            _SET_FILE: set_text.set_text(folder.absolute().name, tasks, language),
            "stub.py": stub_of_program(ast.parse(source))
            if as_program
            else stub_of(ast.parse(source), names, summary.given_types, attributes),
            file(Role.SOLUTION): read_bytes(solution),
        }
        if scripted := [task.name for task in tasks if task.is_scripted and task.cases]:
            files[file(Role.WRAPPERS)] = wrappers_for(scripted)
        if needed := sorted({pair for task in tasks for pair in task.imports}):
            files[file(Role.EXTRA)] = "".join(f"from {module} import {name}\n" for module, name in needed)
        for name in summary.used_files:
            files[name] = read_bytes(solution.parent / name)  # also a stub that it builds on
        return files

    tasks = _passed_by_model(solution, tasks, files_for)
    files = files_for(tasks)
    for name, content in files.items():
        if (folder / name).exists() and read_bytes(folder / name) != content:
            raise CollaudoError(tr("{path} exists already. Choose a new folder.", path=folder / name))
    for name, content in files.items():
        write_file(folder / name, content)
    return _described(list(files), tasks, summary)


def draw_again(folder: Path) -> DraftedSet:
    """Replaces the drawn cases only, and keeps the file as it was under another name."""
    exam_set = read_set(folder)
    folder = Path(exam_set.folder)
    text = read_text(folder / exam_set.outline.file)
    if Role.SOLUTION not in exam_set.modules or "drawn cases" not in text:
        raise CollaudoError(tr("{folder} has no drawn cases. Draft a new set with --from.", folder=folder))
    solution = folder / exam_set.modules[Role.SOLUTION].file
    conditions = set_text.conditions_in(text)
    program = next((each.name for each in exam_set.outline.questions if each.kind == PROGRAM), "")
    tasks, summary = _drafted(solution, exam_set.outline.language, conditions, program)
    if unknown := conditions.keys() - {allowed.name for task in tasks for allowed in task.inputs}:
        raise CollaudoError(
            tr(
                "{path} has no task {name}. Correct that name in the conditions, or delete them.",
                name=min(unknown),
                path=solution,
            )
        )
    tasks = [task for task in tasks if set_text.has_drawn_cases(text, task.name)]

    def files_for(tasks: list[DraftedTask]) -> Files:
        return {exam_set.outline.file: set_text.with_drawn_cases(text, tasks)}

    tasks = _passed_by_model(solution, tasks, files_for, folder)
    if empty := [task for task in tasks if not task.cases]:
        raise _no_cases(solution, empty)
    names = (f"{exam_set.outline.file}.{number}.bak" for number in count(1))
    backup = next(name for name in names if not (folder / name).exists())
    files = {backup: read_bytes(folder / exam_set.outline.file), **files_for(tasks)}
    for name, content in files.items():
        write_file(folder / name, content)
    return _described(list(files), tasks, summary)


def _drafted(
    solution: Path, language: Language, conditions: dict[str, list[str]], program: str
) -> tuple[list[DraftedTask], DraftSummary]:
    workers(_WORKER).warm()
    if program:
        lone = HandIn({solution.name: read_bytes(solution)}, [], folder=bytes(solution.absolute().parent))
        used = sorted(with_neighbours(lone, ()).files.keys() - {solution.name})
        return _dialogues(solution, language, [program], as_program=True), DraftSummary([], [], used, [])
    request = DraftRequest(str(solution.absolute()), language, placed_mutants_of(solution), conditions)
    tasks = []
    with workers(_WORKER).start("draft", request, limits=_LIMITS) as child:
        try:
            while isinstance(message := child.receive(DraftedTask | DraftSummary), DraftedTask):
                tasks.append(message)
        except Breach as breach:
            raise CollaudoError(
                tr("No cases could be drafted from {path}. {cause}", path=solution, cause=breach)
            ) from breach
    tree = _tree_of(solution)
    asking = [
        task.name
        for task in tasks
        if isinstance(public_definitions(tree).get(task.name), ast.FunctionDef)
        and reads_input(reachable(tree, task.name))
    ]
    typed = {
        task.name: task for task in _dialogues(solution, language, asking, as_program=False) if task.cases
    }
    return [typed.get(task.name, task) for task in tasks], message


def _tree_of(solution: Path) -> ast.Module:
    """Empty if it cannot be parsed. The drafting process then says why."""
    try:
        tree = ast.parse(read_source(solution))
        compile(tree, solution.name, "exec", dont_inherit=True)
        return tree
    except (SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


def _dialogues(
    solution: Path, language: Language, names: list[str], *, as_program: bool
) -> list[DraftedTask]:
    if not names:
        return []
    source = read_source(solution)
    mutants = list(mutated_sources(solution.name, source, is_program=as_program))
    request = DialogueRequest(str(solution.absolute()), source, language, names, as_program, mutants)
    with workers(_WORKER).start("draft_dialogues", request, limits=_LIMITS) as child:
        try:
            return list(child.stream(DraftedTask))
        except Breach as breach:
            raise CollaudoError(
                tr("No cases could be drafted from {path}. {cause}", path=solution, cause=breach)
            ) from breach


def _passed_by_model(
    solution: Path,
    tasks: list[DraftedTask],
    files_for: Callable[[list[DraftedTask]], Files],
    existing: Path | None = None,
) -> list[DraftedTask]:
    """The model takes the exam as a student would. A case that it fails, as by reading the clock, goes."""
    for _ in range(_CHECKS):
        if not any(task.cases for task in tasks):
            break
        files = files_for(tasks)
        with Scratch() as scratch:
            if existing:
                shutil.copytree(existing, scratch, dirs_exist_ok=True)
            for name, content in files.items():
                write_file(Path(scratch, name), content)
            text = str(next(iter(files.values())))
            result = take_exam(Path(scratch), solution).result
        bad = {line for function in result.functions for line in function.failed_lines}
        bad |= {
            problem.line for problem in result.set_problems if problem.file in (_SET_FILE, *list(files)[:1])
        }
        passing = {function.name for function in result.functions if function.passed}
        checked = [_without(task, text, bad, passing) for task in tasks]
        if checked == tasks:
            return tasks
        tasks = checked
    if not any(task.cases for task in tasks):
        raise _no_cases(solution, tasks)
    return tasks


def _without(task: DraftedTask, text: str, bad_lines: set[int], passing: set[str]) -> DraftedTask:
    cases = [case for line, case in set_text.cases_by_line(text, task).items() if line not in bad_lines]
    if task.cases and not (cases and passing & {task.name, f"use_{task.name}"}):
        return replace(task, cases=[], reason=tr("it does not do the same from one run to the next"))
    return replace(task, cases=cases)


def _no_cases(solution: Path, tasks: list[DraftedTask]) -> CollaudoError:
    reasons = " ".join(f"{task.name}: {task.reason}." for task in tasks)
    cause = reasons or tr("It has no public function or class.")
    return CollaudoError(tr("No cases could be drafted from {path}. {cause}", path=solution, cause=cause))


def _described(files: list[str], tasks: list[DraftedTask], summary: DraftSummary) -> DraftedSet:
    reasons = {task.name: task.reason for task in tasks if not task.cases}
    conditions = {allowed.name: allowed.conditions for task in tasks for allowed in task.inputs}
    cases = sum(len(task.cases) for task in tasks)
    return DraftedSet(
        files, cases, list(reasons), reasons, conditions, summary.helpers, summary.wrong_examples
    )

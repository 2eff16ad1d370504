"""The role of each file in an exam set's folder, which decides whether it goes into a course file."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from collaudo.exam.kinds.table import FUNCTION
from collaudo.exam.names import bound_names, global_reads
from collaudo.exam.outline import ANSWER_NAMES, Generated
from collaudo.exam.reading.folder import ExamSet, Role, read_set
from collaudo.exam.set_plan import files_of_kinds
from collaudo.game.imported_files import files_run_by, imported_names, syntax_tree, with_imports
from collaudo.lab.data_files import as_imported, data_files, named_files
from collaudo.lab.file_roles import FileRole, ListedFile, files_under, handout_roles, list_folder

_SETTINGS_FILES = ("config.toml", "header.txt")
# Imports that never mean a helper in the set's folder. Python looks in the standard library first.
_NOT_HELPERS = {*sys.stdlib_module_names, *(name for role in Role for name in role.names)}


def list_set(path: Path) -> list[ListedFile]:
    """Only what the set uses and its handouts go in. Answers and marks that lie beside it stay behind."""
    whole = read_set(path)
    folder = Path(whole.folder)
    roles = _roles_in_cases(whole)
    of_kinds = files_of_kinds(whole)
    roles |= {file: FileRole.SOLUTION for file in of_kinds.solutions if not _is_required(roles.get(file))}
    for file in of_kinds.needed:
        roles[file] = FileRole.NEEDED_SOLUTION if file in of_kinds.solutions else FileRole.SET
    return list_folder(folder, ("exams", folder.name), roles)


def _is_required(role: FileRole | None) -> bool:
    return role is not None and role.is_required


def _roles_in_cases(exam_set: ExamSet) -> dict[Path, FileRole]:
    """The files that every set may have, and those that the cases in `test.dsl` use."""
    folder = Path(exam_set.folder)
    modules = {role: folder / module.file for role, module in exam_set.modules.items()}
    solution = modules.pop(Role.SOLUTION, None)

    code = _code_run_by(modules, exam_set)
    if solution and _needs_solution(exam_set, code):
        code |= _code_run_by({Role.SOLUTION: solution}, exam_set)
    run = _without_programs(code, exam_set)
    data = [*data_files(run, [folder], only_on_import=True), *_files_in_data_folders(exam_set)]
    roles = dict.fromkeys(named_files(code, [folder]), FileRole.ONLY_NAMED) | handout_roles(folder)
    roles |= dict.fromkeys(data, FileRole.DATA) | dict.fromkeys(code, FileRole.HELPER)

    needed = {*data, *code}
    for file in needed:
        if file.suffix == ".py" and _holds_answers(file, exam_set):
            roles[file] = FileRole.NEEDED_SOLUTION
    if solution:
        roles[solution] = FileRole.NEEDED_SOLUTION if solution in needed else FileRole.SOLUTION

    settings = [file for file in folder.iterdir() if file.name.lower() in _SETTINGS_FILES]
    written = [folder / exam_set.outline.file] if exam_set.outline.file else []
    return roles | dict.fromkeys([*written, *settings, *modules.values()], FileRole.SET)


def _code_run_by(modules: dict[Role, Path], exam_set: ExamSet) -> dict[Path, ast.Module]:
    """The set's modules with their helpers. To the wrappers, `answer` is the student's module."""
    code: dict[Path, ast.Module] = {}
    for role, file in modules.items():
        ignored = _NOT_HELPERS | set(ANSWER_NAMES) if role is Role.WRAPPERS else _NOT_HELPERS
        # The set's own reading of the module, since it may be saved in an encoding that Python refuses.
        tree, folder = ast.parse(exam_set.source(role)), Path(exam_set.folder)
        imported = (name for name in imported_names(as_imported(tree)) if name and name[0] not in ignored)
        helpers = [helper for name in imported for helper in files_run_by(name, folder)]
        code |= with_imports(helpers, folder, ignored) | {file: tree}
    return code


def _without_programs(code: dict[Path, ast.Module], exam_set: ExamSet) -> dict[Path, ast.Module]:
    """The modules without their main guards, and without the functions that only a main guard calls."""
    imported = {file: as_imported(tree) for file, tree in code.items()}
    inputs, expectations = _case_expressions(exam_set)
    in_cases = {word for source in (*inputs, *expectations) for word in re.findall(r"\w+", source)}
    in_use = _words_in(imported.values()) | in_cases | _tested_names(exam_set)
    unused = _words_in(code.values()) - in_use
    for tree in imported.values():
        tree.body = [n for n in tree.body if not (isinstance(n, ast.FunctionDef) and n.name in unused)]
    return imported


def _words_in(trees: Iterable[ast.Module]) -> set[str]:
    """The names and attributes that the code uses or imports."""
    words = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.Name(word) | ast.Attribute(attr=word) | ast.alias(word):
                words.add(word)
    return words


def _files_in_data_folders(exam_set: ExamSet) -> Iterator[Path]:
    """Of each `with datafiles` line that the exam accepts: one that names a folder inside the set."""
    root = Path(exam_set.folder)
    for task in exam_set.outline.tasks:
        for _, name in task.data_folders:
            relative = PurePosixPath(name.replace("\\", "/"))
            if relative.is_absolute() or ".." in relative.parts or "\0" in name:
                continue
            # The name may be typed in another letter case than the disk's.
            folders = [root / relative, (root / relative).resolve()]
            if folders[1] != root:
                yield from (file for folder in folders for file in files_under(folder))


def _holds_answers(file: Path, exam_set: ExamSet) -> bool:
    """Whether a module defines a function that students are to write, whatever the file is called."""
    defined = bound_names(syntax_tree(file).body, imports=False)
    wrappers = bound_names(ast.parse(exam_set.source(Role.WRAPPERS)).body, imports=False)
    stub = ast.parse(exam_set.source(Role.STUB)).body
    in_stub = {node.name for node in stub if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    return not defined.isdisjoint((_tested_names(exam_set) - wrappers) | in_stub)


def _tested_names(exam_set: ExamSet) -> set[str]:
    return {each.name.partition(".")[0] for each in exam_set.outline.questions if each.kind == FUNCTION}


def _needs_solution(exam_set: ExamSet, code: dict[Path, ast.Module]) -> bool:
    """Whether the cases or the set's code use the reference, or a name that only the reference defines."""
    imported = {name[0] for tree in code.values() for name in imported_names(tree) if name}
    inputs, expectations = _case_expressions(exam_set)
    in_expectations = _names_read_by(expectations)
    in_helpers = _names_read_by(exam_set.source(role) for role in (Role.EXTRA, Role.PRINTERS))
    used = _names_read_by(inputs) | in_expectations | in_helpers
    if not (imported | used).isdisjoint(Role.SOLUTION.names):
        return True

    stub, solution, extra = (
        bound_names(ast.parse(exam_set.source(role)).body) for role in (Role.STUB, Role.SOLUTION, Role.EXTRA)
    )
    tested = _tested_names(exam_set)
    # Cases see the reference's types and constants by their own names: see exam/teacher/scope.py.
    borrows_name = any(name[0].isupper() for name in (used & solution) - stub - extra - tested)
    # In `==> double(2)`, it is the reference's `double` that gives the expected value.
    calls_reference = any(name[0].islower() for name in (in_expectations & tested & stub & solution) - extra)
    return borrows_name or calls_reference


def _case_expressions(exam_set: ExamSet) -> tuple[list[str], list[str]]:
    """The Python source of all the cases' inputs, and of all that they expect."""
    inputs: list[str] = []
    expectations: list[str] = []
    for task in exam_set.outline.tasks:
        inputs += [file.content for file in task.files]
        for case in (case for function in task.functions for case in function.cases):
            if isinstance(case, Generated):
                inputs += case.strategies
                expectations.append(case.reference)
            else:
                inputs += [argument.source for argument in case.arguments]
                expectations += case.predicates
    return inputs, expectations


def _names_read_by(sources: Iterable[str]) -> set[str]:
    names: set[str] = set()
    for source in set(sources):
        with suppress(SyntaxError, ValueError, RecursionError):  # The exam reports such a case.
            names |= global_reads(source)
    return names

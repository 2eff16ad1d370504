"""What is settled for a whole function: its stub, its wrapper and its files."""

import ast
import builtins
import re
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text, read_bytes
from collaudo.exam.grading.file_kinds import DOT_LITTER
from collaudo.exam.kinds.table import PROGRAM
from collaudo.exam.messages import Declared, FunctionSpec
from collaudo.exam.names import bound_names, imported_modules, needed_statements
from collaudo.exam.outline import ANSWER_NAMES, FunctionOutline, Mistake, Task
from collaudo.exam.reading.folder import Role
from collaudo.exam.running.signatures import annotations, arity
from collaudo.exam.running.statements import fingerprint
from collaudo.exam.teacher.messages import Fault
from collaudo.exam.teacher.scope import SetScope, fault_of

MAX_FILES_MB = 32

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")  # no editor writes these
_PRIVATE_MODULES = {*Role.SOLUTION.names, *Role.EXTRA.names}


def spec_of(scope: SetScope, function: FunctionOutline, files: dict[str, bytes]) -> FunctionSpec:
    if function.kind == PROGRAM:
        return FunctionSpec(function.name, files=files)
    name, stub = function.name, scope.definitions(Role.STUB)
    is_wrapper = name in bound_names(scope.trees[Role.WRAPPERS].body, imports=False)
    used = _used_by_wrapper(scope, name) if is_wrapper else {name.partition(".")[0]}
    if not is_wrapper and name not in scope.stub | scope.solution:
        untested = [other for other in stub if other not in scope.tested and scope.is_unfinished(other)]
        if close := get_close_matches(name, untested, 1, 0.8):
            raise Mistake("stub.py has no '{name}'. Did you mean '{close}'?", name=name, close=close[0])
    to_write = {each: fingerprint(stub[each]) for each in sorted(used) if scope.is_unfinished(each)}
    to_write |= dict.fromkeys(sorted(used - scope.stub.keys() - stub.keys()) if is_wrapper else (), "")
    declared = None
    if not is_wrapper and callable(model := scope.stub.get(name)):
        declared = Declared(arity(model), annotations(stub.get(name)))
    return FunctionSpec(name, declared, is_wrapper, to_write, files)


def _used_by_wrapper(scope: SetScope, name: str) -> set[str]:
    """The names that it takes from the answer."""
    tree = scope.trees[Role.WRAPPERS]
    statements, used = needed_statements(tree, [name])
    unknown = used - bound_names(tree.body) - {*ANSWER_NAMES, *dir(builtins), *scope.stub, *scope.solution}
    if private := (imported_modules(statements) | unknown) & (_PRIVATE_MODULES | scope.extra.keys()):
        raise Mistake(
            "The wrapper '{name}' uses '{private}', which the answer's process may not see. Move what it "
            "needs to the wrappers' file.",
            name=name,
            private=min(private),
        )
    known = [*scope.stub, *dir(builtins)] if scope.stub else []
    if misspelt := [each for each in unknown if get_close_matches(each, known, 1, 0.85)]:
        raise scope.unknown(min(misspelt))
    members = (node for each in statements for node in ast.walk(each) if isinstance(node, ast.Attribute))
    theirs = {node.attr for node in members if getattr(node.value, "id", "") in (*ANSWER_NAMES, "stub")}
    own = (
        bound_names(tree.body, imports=False) | imported_modules(statements) | {*ANSWER_NAMES, *dir(builtins)}
    )
    return theirs | unknown | (used - own) & {*scope.stub, *scope.definitions(Role.SOLUTION)}


def files_of(scope: SetScope, task: Task) -> tuple[dict[str, bytes], list[Fault]]:
    files: dict[str, bytes] = {}
    faults = []
    outline = scope.set.outline
    # In IPTest, a file outlives the task that makes it.
    earlier = [
        file for each in outline.tasks if each.line < task.line for file in each.files if outline.is_sml
    ]
    mentioned = "".join(repr(function.cases) for function in task.functions) if earlier else ""
    for line, folder in task.data_folders:
        try:
            files |= _folder(Path(scope.set.folder), folder)
        except (CollaudoError, Mistake) as error:
            faults.append(fault_of(error, line, outline.file))
    for file in *(file for file in earlier if file.name in mentioned and file.name not in files), *task.files:
        try:
            files[file_name(file.name)] = content_of(scope.evaluate(file.content))
        except Exception as error:
            faults.append(fault_of(error, file.line, outline.file))
    return files, faults


def file_name(name: str) -> str:
    path = PurePosixPath(name.replace("\\", "/"))
    if not path.parts or path.is_absolute() or ".." in path.parts or ":" in name or "\0" in name:
        raise Mistake("'{name}' is no name for a case's file. Use a plain one.", name=name)
    return str(path)


def content_of(content: object) -> bytes:
    if not isinstance(content, str | bytes):
        raise Mistake("A file or an output is text. Put it in quotes.")
    return content.encode() if isinstance(content, str) else content


def _folder(root: Path, name: str) -> dict[str, bytes]:
    folder = root / file_name(name)
    if not folder.is_dir():
        raise Mistake("The set has no folder '{name}'. Add it, or correct its name.", name=name)
    paths = [
        path for path in sorted(folder.rglob("*")) if path.is_file() and not DOT_LITTER.fullmatch(path.name)
    ]
    if sum(path.stat().st_size for path in paths) > MAX_FILES_MB * 2**20:
        raise Mistake("{path} is larger than the limit of {limit} MB.", path=name, limit=MAX_FILES_MB)
    return {path.relative_to(folder).as_posix(): _content(path) for path in paths}


def _content(path: Path) -> bytes:
    """A text file as UTF-8 with plain line ends, however an editor saved it. Any other file as it is."""
    data = read_bytes(path, MAX_FILES_MB)
    if (data.isascii() and b"\r" not in data) or _is_binary_type(path):
        return data
    try:
        text = plain_text(data, path.name)
    except CollaudoError:
        return data
    return data if _CONTROL.search(text) else text.encode()


def _is_binary_type(path: Path) -> bool:
    import mimetypes  # slow to import, and few sets come here

    kind = mimetypes.types_map.get(path.suffix.lower(), "")
    return kind.startswith(("image/", "audio/", "video/", "application/octet-stream", "application/pdf"))

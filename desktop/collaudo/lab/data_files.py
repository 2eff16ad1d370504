"""The data files that Python code reads, found without running it.

A name counts only if it reaches a call that reads, such as `open`, or is joined to `__file__`. A name in
a comment or a message does not, and neither does a file that the code writes.
"""

import ast
import glob
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, product
from pathlib import Path

_UNKNOWN = "\2"  # Stands in a path for a part that only running the code would tell.
_ANY_NAME = "\1"  # Stands for the * of a pattern that the code itself searches with.
_MOST_VALUES = 50  # For one expression.
_MOST_STEPS = 30  # From an expression back to the text that it is built from.

# Functions whose first argument they read, and methods that read the path that they are called on.
_READING_FUNCTIONS = {"open", "connect", "listdir", "scandir", "walk", "read_csv", "read_json", "loadtxt"}
_READING_METHODS = {"open", "read_text", "read_bytes", "iterdir"}
_WRITING_METHODS = {"write_text", "write_bytes"}


def data_files(
    trees: dict[Path, ast.Module], working_folders: Iterable[Path], *, only_on_import: bool = False
) -> set[Path]:
    """The files that the modules read. A relative name is looked for in each of `working_folders`.

    With `only_on_import`, a relative name inside a function is not looked for: in an exam set it means
    one of the case's own files.
    """
    trees = {file: as_imported(tree) for file, tree in trees.items()}
    paths = _PathValues(trees)
    read: set[str] = set()
    written: set[str] = set()
    for file, tree in trees.items():
        deferred = _inside_functions(tree) if only_on_import else set()
        for node in ast.walk(tree):
            if not isinstance(node, ast.Call):
                continue
            written.update(paths.written_by(node, file))
            for value in paths.read_by(node, file):
                if node not in deferred or os.path.isabs(value):
                    read.add(value)
    folders = list(working_folders)
    roots = {*folders, *(file.parent for file in trees)}
    return _matching_files(read, folders, roots) - _matching_files(written, folders, roots)


def as_imported(tree: ast.Module) -> ast.Module:
    """The module without what it does only as a program, under `if __name__ == "__main__":`."""
    body: list[ast.stmt] = []
    for node in tree.body:
        body += node.orelse if isinstance(node, ast.If) and _is_main_guard(node.test) else [node]
    return ast.Module(body, [])


def _is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(ast.And(), conditions):
            return any(map(_is_main_guard, conditions))
        case ast.Compare(left, [ast.Eq()], [right]):
            return {ast.unparse(left), ast.unparse(right)} == {"__name__", "'__main__'"}
    return False


def named_files(trees: dict[Path, ast.Module], folders: Iterable[Path]) -> set[Path]:
    """The files in `folders` whose name is a string in the code. The code may read them in an unknown way."""
    nodes = (node for tree in trees.values() for node in ast.walk(tree))
    strings = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    return {
        file for folder in folders for file in folder.iterdir() if file.name in strings and file.is_file()
    }


def _inside_functions(tree: ast.Module) -> set[ast.AST]:
    kinds = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda
    functions = [node for node in ast.walk(tree) if isinstance(node, kinds)]
    return {node for function in functions for node in ast.walk(function)}


def _matching_files(values: set[str], working_folders: list[Path], roots: set[Path]) -> set[Path]:
    """The files that the paths may mean. A folder means all the files in it, unless it is one of `roots`."""
    found: set[Path] = set()
    for value, folder in product(values, working_folders):
        path = Path(os.path.normpath(folder / value.replace("\\", "/")))
        if not _is_specific(path, roots):
            continue
        pattern = glob.escape(str(path)).replace(_UNKNOWN, "*").replace(_ANY_NAME, "*")
        for match in map(Path, glob.glob(pattern)):
            if match not in roots:
                found.update(filter(Path.is_file, [match, *match.rglob("*")]))
    return found


def _is_specific(path: Path, roots: set[Path]) -> bool:
    """Whether it lies in one of `roots`, and is not like f"{name}.txt", which could be any file there."""
    first_parts = [path.relative_to(root).parts[0] for root in roots if root in path.parents]
    is_vague = any(part.startswith(_UNKNOWN) for part in first_parts)
    return bool(first_parts) and not is_vague and "\0" not in str(path)


class _PathValues:
    """Works out which paths an expression may give, by following names back to what is assigned to them.

    Names are followed by their spelling alone, across all the modules.
    """

    def __init__(self, trees: dict[Path, ast.Module]) -> None:
        self._assigned: dict[str, list[tuple[ast.expr, Path]]] = defaultdict(list)
        self._known: dict[str, list[str]] = {}
        self._parameters: dict[str, list[str]] = {}
        nodes = [(node, file) for file, tree in trees.items() for node in ast.walk(tree)]
        for node, _ in nodes:
            self._note_parameters(node)
        for node, file in nodes:
            for name, value in self._assignments(node):
                self._assigned[name].append((value, file))

    def read_by(self, call: ast.Call, file: Path) -> list[str]:
        name = _last_name(call.func)
        if name in ("glob", "rglob", "iglob") and call.args:
            return self._searched_by(call, file)
        values = [value for argument in call.args[:1] for value in self._values(argument, file)]
        if name not in _READING_FUNCTIONS:
            # Any library that is given a whole path, built from __file__, is taken to read it.
            is_passed_on = name in self._parameters or self._call_values(call, file, 0) != [_UNKNOWN]
            values = [
                value
                for value in values
                if not is_passed_on and os.path.isabs(value) and os.path.isfile(value)
            ]
        if name in _READING_METHODS and isinstance(call.func, ast.Attribute):
            values += self._values(call.func.value, file)
        return values

    def written_by(self, call: ast.Call, file: Path) -> list[str]:
        name = _last_name(call.func)
        arguments = [*call.args[:2], *(each.value for each in call.keywords if each.arg == "mode")]
        if name not in _WRITING_METHODS and not (name == "open" and any(map(_is_writing_mode, arguments))):
            return []
        targets = call.args[:1] if name == "open" else []
        if isinstance(call.func, ast.Attribute):
            targets = [*targets, call.func.value]
        return [value for target in targets for value in self._values(target, file)]

    def _searched_by(self, call: ast.Call, file: Path) -> list[str]:
        patterns = [value.replace("*", _ANY_NAME) for value in self._values(call.args[0], file)]
        if not isinstance(call.func, ast.Attribute) or _last_name(call.func.value) == "glob":
            return patterns
        folders = self._values(call.func.value, file)
        return folders if call.func.attr == "rglob" else _combined([folders, patterns], "/")

    def _note_parameters(self, node: ast.AST) -> None:
        """Keeps the parameters of each function, and of each class's constructor, without `self`."""
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            return
        constructors = [each for each in node.body if getattr(each, "name", "") == "__init__"]
        for function in [node, *constructors]:
            if isinstance(function, ast.FunctionDef):
                names = [each.arg for each in function.args.args]
                self._parameters[node.name] = [name for name in names if name not in ("self", "cls")]

    def _assignments(self, node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
        """Each name that `node` gives a value to, with that value. Passing an argument counts."""
        match node:
            case ast.Assign(targets, value):
                yield from ((_last_name(target), value) for target in targets)
            case ast.AnnAssign(target, _, ast.expr() as value):
                yield _last_name(target), value
            case ast.For(target, items) | ast.comprehension(target, items):
                yield _last_name(target), items
            case ast.arguments(args=parameters, defaults=defaults):
                yield from zip((each.arg for each in reversed(parameters)), reversed(defaults), strict=False)
                keyword_only = zip(node.kwonlyargs, node.kw_defaults, strict=True)
                yield from ((each.arg, default) for each, default in keyword_only if default)
            case ast.Call(function, arguments, keywords) if _last_name(function) in self._parameters:
                yield from zip(self._parameters[_last_name(function)], arguments, strict=False)
                yield from ((each.arg, each.value) for each in keywords if each.arg)

    def _values(self, node: ast.expr, file: Path, steps: int = 0) -> list[str]:
        def values(part: ast.expr) -> list[str]:
            return self._values(part, file, steps + 1)

        if steps > _MOST_STEPS:
            return [_UNKNOWN]
        match node:
            case ast.Constant(str(text)):
                return [text]
            case ast.Name("__file__"):
                return [str(file)]
            case ast.Attribute(path, "parent") | ast.Subscript(
                ast.Attribute(path, "parents"), ast.Constant(0)
            ):
                return [os.path.dirname(value) or _UNKNOWN for value in values(path)]
            case ast.Name(name) | ast.Attribute(attr=name):
                return self._name_values(name, steps)
            case ast.BinOp(left, ast.Div() | ast.Add() as operator, right):
                return _combined([values(left), values(right)], "/" if isinstance(operator, ast.Div) else "")
            case ast.JoinedStr(parts):
                return _combined([values(part) for part in parts], "")
            case ast.FormattedValue(part) | ast.Subscript(part):
                return values(part)
            case ast.IfExp(_, one, other):
                return values(one) + values(other)
            case ast.List(items) | ast.Tuple(items) | ast.Dict(values=items) | ast.BoolOp(values=items):
                return [value for item in items[:_MOST_VALUES] for value in values(item)]
            case ast.Call():
                return self._call_values(node, file, steps)
        return [_UNKNOWN]

    def _name_values(self, name: str, steps: int) -> list[str]:
        if name not in self._known:
            self._known[name] = [_UNKNOWN]  # This ends a circle, as in `self.path = path`.
            assigned = self._assigned.get(name, [])
            found = [value for node, file in assigned for value in self._values(node, file, steps + 1)]
            self._known[name] = list(dict.fromkeys(found))[:_MOST_VALUES] or [_UNKNOWN]
        return self._known[name]

    def _call_values(self, call: ast.Call, file: Path, steps: int) -> list[str]:
        """The paths that a call of pathlib or os.path builds."""

        def values(part: ast.expr) -> list[str]:
            return self._values(part, file, steps + 1)

        subject = call.func.value if isinstance(call.func, ast.Attribute) else call.func
        match _last_name(call.func), call.args:
            case "Path" | "join" | "str" | "abspath" | "realpath" | "normpath", [_, *_]:
                return _combined([values(argument) for argument in call.args], "/")
            case "dirname", [path]:
                return [os.path.dirname(value) or _UNKNOWN for value in values(path)]
            case "resolve" | "absolute", []:
                return values(subject)
            case "joinpath", _:
                return _combined([values(part) for part in [subject, *call.args]], "/")
            case "with_name", [name]:
                return _combined(
                    [[os.path.dirname(value) or "." for value in values(subject)], values(name)], "/"
                )
        return [_UNKNOWN]


def _combined(choices: list[list[str]], separator: str) -> list[str]:
    return [separator.join(parts) for parts in islice(product(*choices), _MOST_VALUES)]


def _last_name(node: ast.expr) -> str:
    """`join` for `os.path.join`, and nothing for an expression that is not a name."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _is_writing_mode(node: ast.expr) -> bool:
    if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
        return False
    letters = set(node.value)
    return letters <= set("wxabt+") and not letters.isdisjoint("wxa")

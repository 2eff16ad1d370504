"""A new set, with the cases that the generator chose for a model solution."""

import ast
import json
import threading
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_source, write_file
from collaudo.base.language import tr
from collaudo.exam.answers import answer_of, neighbours
from collaudo.exam.drafting.class_cases import lines_of, wrappers_for
from collaudo.exam.drafting.stub import is_data_type, stub_of
from collaudo.exam.outline import Language
from collaudo.exam.reading.folder import Role, is_set
from collaudo.exam.reading.structure import Keyword
from collaudo.exam.running.statements import DEFINITIONS
from collaudo.generate.generator import Options, generate
from collaudo.generate.messages import Example
from collaudo.values import Kind, Unwritable, Value, imports, to_source

_SEARCH = Options(seconds=20, executions=4000)


class Draft(NamedTuple):
    files: list[str]
    cases: int
    without_cases: list[str]


def draft_set(
    folder: Path, solution: Path, language: Language = "en", *, stop: threading.Event | None = None
) -> Draft:
    """Never replaces a file."""
    if is_set(folder):
        raise CollaudoError(tr("{folder} is a set already. Choose a new folder.", folder=folder))
    source = read_source(solution)
    generation = generate(solution, _SEARCH, stop=stop)
    tree = ast.parse(source)
    defined = {node.name: node for node in tree.body if isinstance(node, DEFINITIONS) and node.name[0] != "_"}
    classes = [
        name for name, node in defined.items() if isinstance(node, ast.ClassDef) and not is_data_type(node)
    ]
    names = [name for name, node in defined.items() if name in classes or not isinstance(node, ast.ClassDef)]
    written = {
        node.name: node for node in ast.parse(generation.source).body if isinstance(node, ast.FunctionDef)
    }
    writer = _Writer(language)
    for test in generation.suite.tests:
        owner = test.target.partition(".")[0]
        if test.example:
            writer.add_example(test.example)
        elif owner in classes and test.name in written and (lines := lines_of(written[test.name], defined)):
            writer.add_class_case(owner, lines)

    files: dict[str, str | bytes] = {
        "test.dsl": writer.text(folder.absolute().name, names, classes),
        "stub.py": stub_of(tree, writer.attributes),
        writer.file(Role.SOLUTION): read_bytes(solution),
    }
    if used := [name for name in classes if writer.cases[name]]:
        files[writer.file(Role.WRAPPERS)] = wrappers_for(used)
    if needed := sorted(pair for pair in writer.imports if pair[1] not in defined):
        files[writer.file(Role.EXTRA)] = "".join(f"from {module} import {name}\n" for module, name in needed)
    for name in answer_of(solution.name, source, neighbours(solution)).modules:
        files[f"{name}.py"] = read_bytes(solution.with_name(f"{name}.py"))  # also a stub that it builds on
    _write_new(folder, files)
    # Cases that only raise, such as a missing file's, do not try the function's work.
    tried = {
        name for name in names if any(not each.startswith("!!!") for each in writer.cases[name].values())
    }
    missing = [name for name in names if name not in tried and name != "main"]
    return Draft(list(files), sum(map(len, writer.cases.values())), missing)


def _write_new(folder: Path, files: dict[str, str | bytes]) -> None:
    for name, content in files.items():
        if (folder / name).exists() and read_bytes(folder / name) != content:
            raise CollaudoError(tr("{path} exists already. Choose a new folder.", path=folder / name))
    for name, content in files.items():
        write_file(folder / name, content)


class _Writer:
    def __init__(self, language: Language) -> None:
        self._language = language
        # By function, from arguments to expectation.
        self.cases: dict[str, dict[str, str]] = defaultdict(dict)
        self.imports: set[tuple[str, str]] = set()
        self.attributes: set[str] = set()

    def file(self, role: Role) -> str:
        return f"{self._either(*role.names)}.py"

    def add_example(self, example: Example) -> None:
        try:
            given = " & ".join(map(self._source, example.arguments)) or "()"
            self.cases[example.function][given] = self._expectation(example)
        except Unwritable:
            pass

    def add_class_case(self, name: str, lines: list[str]) -> None:
        nodes = ast.walk(ast.parse("\n".join(lines)))
        self.attributes |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        given = "[" + ",\n       ".join(map(repr, lines)) + "]"
        self.cases[name][given] = f"::: reference {self._either(*Role.SOLUTION.names)}.use_{name}"

    def text(self, title: str, names: list[str], classes: list[str]) -> str:
        word = {keyword: keyword.spelt(self._language) for keyword in Keyword}
        lines = [
            f"{word[Keyword.SET]} {json.dumps(title, ensure_ascii=False)} {self._either('er', 'is')}",
            "",
        ]
        for number, name in enumerate(filter(self.cases.get, names), 1):
            cases = self.cases[name]
            width = max((len(given) for given in cases if len(given) <= 40 and "\n" not in given), default=0)
            lines += (
                f'{word[Keyword.TASK]} "{number}" "{name}"',
                f"  {word[Keyword.FUNCTION]} {'use_' * (name in classes)}{name}",
            )
            lines += [f"    ? {given:{width}} {expected}" for given, expected in cases.items()]
            lines += word[Keyword.END_TASK], ""
        return "\n".join([*lines, word[Keyword.END_SET], ""])

    def _either(self, danish: str, english: str) -> str:
        return english if self._language == "en" else danish

    def _source(self, value: Value) -> str:
        self.imports |= imports(value)
        return to_source(value) if value.items or value.kind is not Kind.TUPLE else "tuple()"

    def _expectation(self, example: Example) -> str:
        result = example.result
        if result is None:
            return f"!!! {example.raised}"
        if example.printed and result.kind is Kind.NONE:
            return f"::: {self._either('udskriver', 'prints')} {example.printed!r}"
        has_floats = any(part.kind is Kind.FLOAT for part in result.walk())
        return f"{'~~>' if has_floats else '==>'} {self._source(result)}"

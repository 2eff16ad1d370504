"""A new set, with the cases that the generator chose for a model solution."""

import ast
import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from symtable import symtable
from typing import NamedTuple

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, read_source, write_file
from collaudo.base.language import tr
from collaudo.exam.answers import answer_of, neighbours
from collaudo.exam.drafting.scripts import lines_of, wrappers_for
from collaudo.exam.drafting.stub import is_data_type, stub_of
from collaudo.exam.outline import Language
from collaudo.exam.reading.folder import Role, is_set, require_folder
from collaudo.exam.reading.structure import Keyword
from collaudo.exam.running.statements import DEFINITIONS
from collaudo.generate.generator import Options, generate
from collaudo.generate.messages import CallExample
from collaudo.values import Kind, Unwritable, Value, imports, to_source

_SEARCH = Options(seconds=20, executions=4000)


class DraftedSet(NamedTuple):
    files: list[str]
    cases: int
    without_cases: list[str]


def draft_set(folder: Path, solution: Path, language: Language) -> DraftedSet:
    """Never replaces a file."""
    require_folder(folder)
    if is_set(folder):
        raise CollaudoError(tr("{folder} is a set already. Choose a new folder.", folder=folder))
    source = read_source(solution)
    generation = generate(solution, _SEARCH)
    tree = ast.parse(source)
    defined = {node.name: node for node in tree.body if isinstance(node, DEFINITIONS) and node.name[0] != "_"}
    names = [name for name, node in defined.items() if name != "main" and not is_data_type(node)]
    written = {
        node.name: node for node in ast.parse(generation.source).body if isinstance(node, ast.FunctionDef)
    }
    writer = _Writer(language)
    for name in names:
        tests = [test for test in generation.suite.tests if test.target.partition(".")[0] == name]
        examples = [test.example for test in tests if test.example]
        telling = sum(map(_is_telling, examples))
        scripts = {
            test.name: lines
            for test in tests
            if not test.comment and test.name in written and (lines := lines_of(written[test.name], defined))
        }
        # Plain cases read better, so lines are for what most of its tests cannot say plainly.
        if len(scripts) > len(examples) + telling or (scripts and not telling):
            writer.add_scripts(name, scripts.values())
        else:
            writer.add_examples(name, examples)

    files: dict[str, str | bytes] = {
        "test.dsl": writer.text(folder.absolute().name),
        "stub.py": stub_of(tree, writer.attributes),
        writer.file(Role.SOLUTION): read_bytes(solution),
    }
    if writer.scripted:
        files[writer.file(Role.WRAPPERS)] = wrappers_for(writer.scripted)
    # What the solution defines, also by `Point = namedtuple(...)`, the set has from the stub.
    own = {each.get_name() for each in symtable(source, "", "exec").get_symbols() if each.is_assigned()}
    if needed := sorted(pair for pair in writer.imports if pair[1] not in own):
        files[writer.file(Role.EXTRA)] = "".join(f"from {module} import {name}\n" for module, name in needed)
    for name in answer_of(solution.name, source, neighbours(solution)).modules:
        files[f"{name}.py"] = read_bytes(solution.with_name(f"{name}.py"))  # also a stub that it builds on
    _write_new(folder, files)
    returning = {test.target.partition(".")[0] for test in generation.suite.tests if not test.raises}
    missing = [name for name in names if name not in returning or name not in writer.cases]
    return DraftedSet(list(files), sum(map(len, writer.cases.values())), missing)


def _is_telling(example: CallExample) -> bool:
    """A call that gives None or raises says little about a function's work."""
    return bool(example.printed or (example.result and example.result.kind is not Kind.NONE))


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
        self.scripted: list[str] = []
        self.imports: set[tuple[str, str]] = set()
        self.attributes: set[str] = set()

    def file(self, role: Role) -> str:
        return f"{self._either(*role.names)}.py"

    def add_examples(self, name: str, examples: list[CallExample]) -> None:
        for example in examples:
            with suppress(Unwritable):
                given = " & ".join(map(self._source, example.arguments)) or "()"
                self.cases[name][given] = self._expectation(example)

    def add_scripts(self, name: str, scripts: Iterable[list[str]]) -> None:
        self.scripted.append(name)
        for lines in scripts:
            nodes = ast.walk(ast.parse("\n".join(lines)))
            self.attributes |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
            given = "[" + ",\n       ".join(map(repr, lines)) + "]"
            self.cases[name][given] = f"::: reference {self._either(*Role.SOLUTION.names)}.use_{name}"

    def text(self, title: str) -> str:
        word = {keyword: keyword.spelt(self._language) for keyword in Keyword}
        lines = [
            f"{word[Keyword.SET]} {json.dumps(title, ensure_ascii=False)} {self._either('er', 'is')}",
            "",
        ]
        for number, (name, cases) in enumerate(self.cases.items(), 1):
            width = max((len(given) for given in cases if len(given) <= 40 and "\n" not in given), default=0)
            lines += (
                f'{word[Keyword.TASK]} "{number}" "{name}"',
                f"  {word[Keyword.FUNCTION]} {'use_' * (name in self.scripted)}{name}",
            )
            lines += [f"    ? {given:{width}} {expected}" for given, expected in cases.items()]
            lines += word[Keyword.END_TASK], ""
        return "\n".join([*lines, word[Keyword.END_SET], ""])

    def _either(self, danish: str, english: str) -> str:
        return english if self._language == "en" else danish

    def _source(self, value: Value) -> str:
        self.imports |= imports(value)
        return to_source(value) if value.items or value.kind is not Kind.TUPLE else "tuple()"

    def _expectation(self, example: CallExample) -> str:
        result = example.result
        if result is None:
            return f"!!! {example.raised}"
        if example.printed and result.kind is Kind.NONE:
            return f"::: {self._either('udskriver', 'prints')} {example.printed!r}"
        has_floats = any(part.kind is Kind.FLOAT for part in result.walk())
        return f"{'~~>' if has_floats else '==>'} {self._source(result)}"

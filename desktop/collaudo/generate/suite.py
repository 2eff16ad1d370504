"""Assembles generated tests into the text of a file, with only the imports and helpers that they use."""

import ast
import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from msgspec import Struct

from collaudo.generate import layout
from collaudo.generate.file_head import head, names_in
from collaudo.generate.messages import GeneratedTest, Imports
from collaudo.generate.spelling import FIXTURES, evaluated, parsed
from collaudo.search.support import SOURCES

GENERATED = "generated from what it does now"
"""Stands in the first line of every generated file."""


class GeneratedSuite(Struct, frozen=True):
    module: Path
    tests: list[GeneratedTest]
    imports: Imports
    fixture: list[str]
    script: bool = False

    def source(self, output: Path | None = None) -> str:
        """The text of the test file. With `output`, it also finds the module when saved at that path."""
        bodies = [_body(test) for test in self.tests]
        fixture = [ast.parse(statement).body[0] for statement in self.fixture]
        used = names_in(chain(*bodies, fixture)) | ({"pytest"} if fixture else set())
        blocks = [text for name, text in SOURCES.items() if name in used]
        if fixture:
            blocks.append("@pytest.fixture(autouse=True)\n" + _function("fresh_start", fixture))
        for test, body in zip(self.tests, bodies, strict=True):
            blocks.append(_function(test.name, body, test.comment))
        title = re.sub(
            r'["\\]', "_", self.module.parent.name if self.module.stem == "__init__" else self.module.name
        )
        summary = f'"""Tests of {title}, {GENERATED}. Check that it should."""'
        needed = {name: self.imports[name] for name in sorted(used) if name in self.imports}
        top = "\n\n".join([summary, *head(self.module, needed, output, self.script)])
        return "\n\n\n".join([top, *blocks]) + "\n"


def numbered(tests: Iterable[GeneratedTest]) -> list[GeneratedTest]:
    """Renames tests that share a name: `test_f`, `test_f_case_2` and so on."""
    named: dict[str, GeneratedTest] = {}
    for test in tests:
        options = (test.name, *(f"{test.name}_case_{number}" for number in range(2, len(named) + 2)))
        test.name = next(name for name in options if name not in named)
        named[test.name] = test
    return list(named.values())


def _body(test: GeneratedTest) -> list[ast.stmt]:
    """A test's statements. `result = f(1)` and `assert result == 2` become one line where that fits."""
    prints = any(check[0].startswith("capsys") for check in test.checks)
    body = [ast.parse(step).body[0] for step in test.steps if prints or step != "capsys.readouterr()"]
    checks = [parsed(check[0]) for check in test.checks]
    nodes = chain.from_iterable(map(ast.walk, checks))
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id == "result"]
    match body[-1], checks:
        case ast.Assign([ast.Name("result")], call), _ if not uses:
            body[-1] = evaluated(call)
        case ast.Assign([ast.Name("result")], call), [ast.Compare(left, signs, right), *_] if uses == [left]:
            inline = ast.Compare(call, signs, right)
            if (
                len(layout.flat(inline)) <= layout.WIDTH - len("    assert ")
                and type(call) is not ast.Compare
            ):
                body.pop()
                checks[0] = inline
    return body + [ast.Assert(check) for check in checks]


def _function(name: str, body: list[ast.stmt], comment: str = "") -> str:
    used = names_in(body)
    fixtures = ", ".join(one for one in FIXTURES if one in used)
    lines = [line for statement in body for line in layout.statement(statement)]
    lines[:0] = [f"    # {line}" for line in comment.splitlines()]
    return "\n".join([f"def {name}({fixtures}):", *lines])

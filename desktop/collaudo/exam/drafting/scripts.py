"""Cases that are more than a call: lines of Python, which a wrapper runs one by one.

That is how a class is tried, and a function that needs a file or an object in some state.
"""

import ast
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any

from collaudo.exam.drafting.messages import DraftedCase
from collaudo.exam.drafting.sources import renumbered
from collaudo.exam.outline import Language
from collaudo.exam.reading.folder import Role

# Drafting runs this very text too, so a script means the same there as in the set.
_RUNNER = '''"""Each wrapper runs a case's lines on the answer, and returns what the expressions gave."""

import contextlib
import copy
import io
from pathlib import Path
{imports}

def printed(call):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        result = call()
    return output.getvalue() if result is None else (output.getvalue(), result)


def raised(call):
    try:
        call()
    except Exception as error:
        return type(error).__name__
    return "no exception"


def awaited(coroutine):
    """Its clock jumps ahead instead of waiting, so that asyncio.sleep takes no time."""
    import asyncio
    import selectors

    class Clock(selectors.DefaultSelector):
        now = 0.0

        def select(self, timeout=None):
            self.now += timeout or 0
            return super().select(None if timeout is None else 0)

    async def collected():
        return [item async for item in coroutine]

    clock = Clock()
    loop = asyncio.SelectorEventLoop(clock)
    loop.time = lambda: clock.now
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(collected() if hasattr(coroutine, "__aiter__") else coroutine)


def _run(lines, names):
    names = dict(names, Path=Path, printed=printed, raised=raised, awaited=awaited)
    results = []
    for line in lines:
        try:
            expression = compile(line, "<case>", "eval")
        except SyntaxError:
            exec(line, names)
        else:
            result = eval(expression, names)
            # A later line may change a list that the object has handed out.
            results.append(copy.deepcopy(result) if isinstance(result, list | dict | set) else result)
    return results
'''
_WRAPPER = """

def use_{name}(lines):
    return _run(lines, dict(vars(answer), {name}=answer.{name}))
"""


def wrappers_for(names: Collection[str]) -> str:
    return _RUNNER.format(imports="\nimport answer\n") + "".join(_WRAPPER.format(name=name) for name in names)


def run_script(lines: Sequence[str], names: dict[str, Any]) -> list[Any]:
    results: list[Any] = _runner()["_run"](lines, names)
    return results


def awaited(coroutine: Any) -> Any:
    return _runner()["awaited"](coroutine)


@cache
def _runner() -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec(_RUNNER.format(imports=""), names)
    return names


def reference_to(function: str, language: Language, with_effects: bool = False) -> str:
    predicate = ("virker_som" if language == "da" else "acts_like") if with_effects else "reference"
    return f"::: {predicate} {Role.SOLUTION.names[language == 'en']}.{function}"


def script_case(name: str, lines: Sequence[str], language: Language, is_example: bool) -> DraftedCase:
    given = "[" + ",\n       ".join(map(repr, renumbered(lines))) + "]"
    return DraftedCase(given, reference_to(f"use_{name}", language), is_example)


def attributes_in(scripts: Iterable[Sequence[str]]) -> list[str]:
    nodes = (node for lines in scripts for node in ast.walk(ast.parse("\n".join(lines))))
    return sorted({node.attr for node in nodes if isinstance(node, ast.Attribute)})

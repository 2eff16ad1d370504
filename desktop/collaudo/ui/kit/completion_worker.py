"""Code completion with jedi, in a sandboxed child so that it cannot hold up the window."""

from pathlib import Path
from typing import Any

import msgspec

from collaudo.sandbox import Link

MOST_WORDS = 300


class Session(msgspec.Struct, frozen=True):
    modules: dict[str, str]
    """The source of each module that the text may import."""


class Question(msgspec.Struct, frozen=True):
    source: str
    line: int
    column: int


def warm_up() -> None:
    import jedi

    jedi.settings.cache_directory = "jedi-cache"  # in the working folder, which is scratch
    _words(Question("import pytest\n''.join([]).s; pytest.r", 2, 23))


def complete(session: Session, link: Link) -> None:
    for name, source in session.modules.items():
        if name.isidentifier():
            Path(f"{name}.py").write_text(source, encoding="utf-8")
    while True:
        question = link.receive(Question)
        try:
            words = _words(question)
        except Exception:  # jedi trips over some half-written code, which only means that it has no offer
            words = []
        link.take_output()
        link.send(words)


def _words(question: Question) -> list[str]:
    import jedi

    script = jedi.Script(
        question.source, project=jedi.Project(Path.cwd()), environment=jedi.InterpreterEnvironment()
    )
    found: list[Any] = script.complete(question.line, question.column)
    return [each.name for each in found if each.name.removesuffix("=").isidentifier()][:MOST_WORDS]

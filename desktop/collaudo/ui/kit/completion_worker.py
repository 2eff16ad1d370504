"""Code completion with jedi, in a sandboxed child so that it cannot hold up the window."""

import re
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
    wants_names: bool
    wants_signature: bool


class CallSignature(msgspec.Struct, frozen=True):
    name: str
    parameters: list[str]
    current: int | None
    """The one that is being written."""


class Suggestions(msgspec.Struct, frozen=True):
    words: list[str] = []
    signature: CallSignature | None = None


def warm_up() -> None:
    import jedi

    jedi.settings.cache_directory = "jedi-cache"  # in the working folder, which is scratch
    _suggest(Question("import pytest\n''.join([]).s; print(pytest.r", 2, 29, True, True))


def complete(session: Session, link: Link) -> None:
    for name, source in session.modules.items():
        if name.isidentifier():
            Path(f"{name}.py").write_text(source, encoding="utf-8")
    while True:
        question = link.receive(Question)
        try:
            found = _suggest(question)
        except Exception:  # jedi trips over some half-written code, which only means that it has no offer
            found = Suggestions()
        link.take_output()
        link.send(found)


def _suggest(question: Question) -> Suggestions:
    import jedi

    script = jedi.Script(
        question.source, project=jedi.Project(Path.cwd()), environment=jedi.InterpreterEnvironment()
    )
    place = question.line, question.column
    names = [each.name for each in script.complete(*place)] if question.wants_names else []
    calls = script.get_signatures(*place) if question.wants_signature else []
    words = [name for name in names if name.removesuffix("=").isidentifier()][:MOST_WORDS]
    return Suggestions(words, _signature(calls[0]) if calls else None)


def _signature(call: Any) -> CallSignature:
    """A library's annotations are left out, since few beginners could read them."""
    is_own = not call.in_builtin_module() and (not call.module_path or call.module_path.parent == Path.cwd())
    parameters = [each.to_string() for each in call.params]
    if not is_own:
        parameters = [re.sub(r"^(\**\w+):[^=]*", r"\1", text) for text in parameters]
    return CallSignature(call.name, parameters, call.index)

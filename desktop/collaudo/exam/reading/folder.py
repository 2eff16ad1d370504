"""A set's folder: which files it holds, under their Danish or English names."""

import enum
import os
import re
import warnings
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from collaudo.base.errors import CollaudoError
from collaudo.base.files import plain_text, read_bytes, read_text, source_text
from collaudo.base.language import tr
from collaudo.exam.kinds.table import FUNCTION
from collaudo.exam.outline import Language, Outline
from collaudo.exam.reading.structure import BrokenSet
from collaudo.exam.reading.unwritten import holds_cases, outline_in

SET_FILES = ("test.dsl", "test.sml")
MAX_SML_MB = 1
# A comment in one of the first two lines, as PEP 263 has it.
_CODING_LINE = re.compile(rb"(?:[ \t\f]*(?:#.*)?\r?\n)?[ \t\f]*#.*?coding[:=][ \t]*[-\w.]+")


class Role(enum.StrEnum):
    STUB = "stub"
    SOLUTION = "solution"
    EXTRA = "extra"
    PRINTERS = "printers"
    WRAPPERS = "wrappers"

    @property
    def names(self) -> tuple[str, str]:
        danish = {"solution": "vejl", "extra": "ekstra", "printers": "visere", "wrappers": "funktioner"}
        return danish.get(self.value, self.value), self.value


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    counterexamples: Annotated[int, Meta(ge=0, le=1000)] = 5
    expectations: Annotated[int, Meta(ge=1, le=1000)] = 3
    indent: Annotated[int, Meta(ge=0, le=16)] = 2
    columns: Annotated[int, Meta(ge=20, le=10_000)] = 80
    seconds: Annotated[float, Meta(gt=0, le=3600)] = 5
    timeouts: Annotated[int, Meta(ge=1)] | None = None  # of one function, after which its cases are not run
    memory_mb: Annotated[int, Meta(ge=16, le=65_536)] = 512
    # As after these words in `test.dsl`, but for every question.
    compare: str = ""
    forbid: str | list[str] = ""
    require: str | list[str] = ""
    answer: str | list[str] = []  # the files that students hand in, where the set does not show that
    dialect: Literal["postgres", "mysql", "sqlite"] = "postgres"
    language: Language | None = None  # of the reports, if not that of the set's keywords

    @property
    def answers(self) -> list[str]:
        return [self.answer] if isinstance(self.answer, str) else self.answer


class Module(Struct, frozen=True):
    file: str
    source: str


class ExamSet(Struct, frozen=True):
    folder: str
    outline: Outline
    config: Config
    header: str
    modules: dict[Role, Module]
    is_mixed: bool = False  # it has been cut down to one kind, and another may use `solution.py`

    def source(self, role: Role) -> str:
        return self.modules[role].source if role in self.modules else ""

    def only(self, kind: str) -> "ExamSet":
        """The same tasks, with the questions of one kind."""
        tasks = [
            replace(task, functions=[each for each in task.functions if each.kind == kind])
            for task in self.outline.tasks
        ]
        is_mixed = any(each.kind == FUNCTION != kind for each in self.outline.questions)
        return replace(self, outline=replace(self.outline, tasks=tasks), is_mixed=is_mixed)


def read_set(path: Path) -> ExamSet:
    """`path` is the set's folder, or the `test.dsl` or `test.sml` in it."""
    folder = path.parent if path.is_file() and path.name.lower() in SET_FILES else path
    files = _files(folder)
    main = path if folder != path else next((files[name] for name in SET_FILES if name in files), None)
    config = _config(files["config.toml"]) if "config.toml" in files else Config()
    outline = _outline(main) if main else outline_in(folder, "en", "".join(config.answers[:1]))
    if not outline:
        raise CollaudoError(
            tr(
                "{folder} is not an exam set. Choose a folder that holds test.dsl, test.sml, test files, or "
                ".in and .out files.",
                folder=folder,
            )
        )
    modules = {}
    for role in Role:
        if found := [files[f"{name}.py"] for name in dict.fromkeys(role.names) if f"{name}.py" in files]:
            modules[role] = _module(*found)
    header = read_text(files["header.txt"]) if "header.txt" in files else ""
    outline.language = config.language or outline.language
    return ExamSet(str(folder.resolve()), outline, config, header, modules)


def is_set(folder: Path) -> bool:
    return not _files(folder).keys().isdisjoint(SET_FILES) or holds_cases(folder)


def require_folder(path: Path) -> None:
    """Refuses a path that is a file. The folder need not exist yet."""
    if os.path.isfile(path):
        raise CollaudoError(tr("{path} is a file. Choose a folder.", path=path))


def _files(folder: Path) -> dict[str, Path]:
    try:
        return {entry.name.lower(): entry for entry in folder.iterdir()}
    except OSError:
        return {}


def _outline(path: Path) -> Outline:
    if path.suffix.lower() == ".sml":
        from collaudo.exam.reading.sml import read_sml

        return read_sml(plain_text(read_bytes(path, MAX_SML_MB), str(path)), path.name)
    from collaudo.exam.reading.dsl import read_dsl

    return read_dsl(read_text(path), path.name)


def _module(path: Path, twin: Path | None = None) -> Module:
    if twin:
        raise CollaudoError(
            tr("{first} and {second} have the same job. Keep one of them.", first=path, second=twin.name)
        )
    data = read_bytes(path)
    source = source_text(data, str(path)) if _CODING_LINE.match(data) else plain_text(data, str(path))
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, path.name, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError) as error:
        cause = tr("This is not valid Python: {cause}. Correct it.", cause=getattr(error, "msg", repr(error)))
        raise BrokenSet(path.name, getattr(error, "lineno", None) or 1, cause) from None
    return Module(path.name, source)


def _config(path: Path) -> Config:
    try:
        return msgspec.toml.decode(read_text(path), type=Config)
    except (ValueError, RecursionError) as error:
        raise CollaudoError(
            tr(
                "{path}: {cause}. Its lines look like 'seconds = 5', with these names: {names}.",
                path=path,
                cause=error,
                names=", ".join(Config.__struct_fields__),
            )
        ) from None

"""Loads an answer's module in a copy of the student's folder, afresh whenever it is asked for."""

import ast
import builtins
import errno
import importlib
import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec.structs import replace

from collaudo.exam.messages import Answer, AnswerRequest, CaseEnding, CaseOutcome, FunctionSpec, Obstacle
from collaudo.exam.running.calling import find
from collaudo.exam.running.statements import (
    ANSWER_MODULE,
    DEFINITIONS,
    TopLevelStatement,
    new_module,
    statements,
)
from collaudo.exam.running.wrappers import wrappers_over
from collaudo.exam.student.endless import add_probes
from collaudo.exam.student.obstacles import is_needed, obstacle_behind
from collaudo.exam.student.own_modules import OwnModules
from collaudo.exam.student.preparations import prepares, with_preparations
from collaudo.exam.student.rebinding import Rebindings
from collaudo.hosting.file_use import FileUse
from collaudo.hosting.host import Host
from collaudo.hosting.seeding import seed_random

_HANDED_IN = "handed-in"

RunStatement = Callable[[int, TopLevelStatement, dict[str, Any]], CaseOutcome | None]
"""Is given a statement with its number, runs it in a namespace, and returns a note on it if one is due."""


def _write_files(answer: Answer, folder: Path) -> None:
    for name, content in (answer.files or {answer.file: answer.source.encode()}).items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        except OSError as error:
            # Any other error comes from a name that this system does not allow, and no code could open.
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise


def _student_folder(answer: Answer, host: Host) -> Path:
    """The original of the working copy. Files that came in a message are written out for that."""
    if answer.folder:
        return Path(os.fsdecode(answer.folder))
    folder = Path(host.link.folder, _HANDED_IN)

    def write_at_first_use(use: FileUse, path: str) -> None:
        if not folder.exists():
            _write_files(answer, folder)

    # Most answers are one file that opens no other, and a folder costs as much as all their cases.
    if answer.is_alone and not answer.subfolder:
        host.copy.listeners.insert(0, write_at_first_use)
    else:
        with host.copy.unwatched():
            _write_files(answer, folder)
    return folder


class Loader:
    def __init__(self, request: AnswerRequest, host: Host, is_self_contained: bool) -> None:
        """Raises SyntaxError."""
        self._request = request
        answer = request.answer
        if is_self_contained:
            # It opens no file, so all such answers can have the same empty folder.
            answer = replace(answer, files={}, subfolder="")
            folder = Path(host.link.folder, _HANDED_IN)
        else:
            folder = _student_folder(answer, host)
        self._folder = folder
        self.tree = ast.parse(answer.source, answer.file)
        if "__main__" in answer.source and not request.public.is_program:
            self.tree = with_preparations(self.tree, request.public.functions)
        if "while" in answer.source:
            add_probes(self.tree.body)
        is_whole = request.public.is_program and not answer.is_notebook
        self.statements = [] if is_whole else statements(self.tree, answer.file)
        if answer.is_notebook:
            vars(builtins)["display"] = print  # Jupyter has it without an import
        self.definitions = {node.name: node for node in self.tree.body if isinstance(node, DEFINITIONS)}
        self.module = ModuleType(ANSWER_MODULE)
        self.obstacles: list[Obstacle] = []
        """Met since they were last taken from here."""
        self._wanted: set[str] = set()

        path = folder / answer.subfolder / answer.file
        mount = host.copy.mounts[0] if host.copy.mounts else host.open_folder(folder, levels_above=0)
        if answer.subfolder:
            host.copy.enter(mount.copy_of(path.parent), also=[folder])
        self._file_in_copy = mount.copy_of(path)
        self._own_modules = OwnModules(
            host, path, None if answer.is_alone else folder, request.public, self.note_error
        )

    @cached_property
    def _rebindings(self) -> Rebindings:
        return Rebindings(self.tree, self._request.public.functions)

    def new_module(self, name: str) -> ModuleType:
        """An empty one for the answer's code. The student's other modules will be run anew too."""
        self.module = new_module(name, self._file_in_copy)
        self.module.__package__ = self._own_modules.package
        self._own_modules.start_afresh(self.module)
        return self.module

    def load(self, spec: FunctionSpec, run: RunStatement) -> list[CaseOutcome]:
        """Runs the answer's top-level statements one by one, and returns the notes on them."""
        self.new_module(ANSWER_MODULE)
        self._wanted = {spec.name.partition(".")[0], *spec.to_write}
        seed_random()
        namespace = vars(self.module)
        notes = []
        for number, statement in enumerate(self.statements):
            line = statement.node.lineno
            if self._shows_off_a_result(statement):
                notes.append(CaseOutcome(CaseEnding.PRINTED, line=line))
            elif _is_plain_def(statement.node):
                exec(statement.code, namespace)
            elif number not in self._request.left_out:
                at_risk = self._rebindings.at_risk(statement, namespace)
                obstacles_before = len(self.obstacles)
                if note := run(number, statement, namespace):
                    notes.append(note)
                self._forget_obstacles_unless_needed(obstacles_before, line)
                for name in self._rebindings.undo(at_risk, namespace):
                    notes.append(CaseOutcome(CaseEnding.REBOUND, detail=name, line=line))
        return notes

    def gather(self, name: str) -> None:
        """Brings in a name that another of the student's files defines, as a wrapper may need several."""
        answer = self._request.answer
        home = answer.homes.get(name, answer.path)
        if home != answer.path and name not in vars(self.module):
            other = vars(self._own_modules.load_file(self._folder / home))
            if name in other:
                vars(self.module)[name] = other[name]

    def look_up(self, name: str) -> Any:
        """A name that a case's arguments use: the student's meaning of it, or else the stub's."""
        self.gather(name)
        try:
            return find(name, vars(self.module))
        except NameError:
            if not self._request.public.stub:
                raise
        return find(name, vars(importlib.import_module("stub")))

    def wrappers(self) -> dict[str, Any]:
        stub = vars(importlib.import_module("stub")) if self._request.public.stub else {}
        return wrappers_over(self._request.public.wrappers, stub | vars(self.module))

    def _forget_obstacles_unless_needed(self, first: int, line: int) -> None:
        """Those from `first` on were met by the top-level statement at this line."""
        if self.obstacles[first:] and not is_needed(self._request.answer.source, line, self._wanted):
            del self.obstacles[first:]

    def note_error(self, error: BaseException) -> None:
        if obstacle := obstacle_behind(error):
            self.obstacles.append(obstacle)

    def _shows_off_a_result(self, statement: TopLevelStatement) -> bool:
        """Such a `print` is not run, since its call could hang or leave something behind."""
        is_shown = statement.shows_any(self._request.public.functions)
        return is_shown and not prepares(self.tree, statement.node, self._wanted)


def _is_plain_def(node: ast.stmt) -> bool:
    """Defining such a function runs none of the answer's code, so it needs no guard."""
    if not isinstance(node, ast.FunctionDef) or node.decorator_list or node.returns:
        return False
    given = node.args
    parameters = *given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg
    has_annotations = any(parameter and parameter.annotation for parameter in parameters)
    return not (has_annotations or given.defaults or given.kw_defaults)

"""Makes a process run the measured files with their probes, however it loads them."""

import builtins
import os
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import SourceFileLoader
from importlib.util import decode_source
from os.path import abspath, basename, normcase
from types import CodeType
from typing import Any

from msgspec.structs import replace

from collaudo.adapters.python_internals import as_part_of_importlib, replace_exec_in_loaders
from collaudo.measure.plan import Program
from collaudo.measure.probes import Probes
from collaudo.measure.project.messages import FileHits, packed
from collaudo.measure.sensors import Meter

_real_exec = builtins.exec


class ProbedFiles:
    """`paths` has each file's copy and original. `program_of` gives None for no probes."""

    def __init__(self, paths: list[tuple[str, str]], program_of: Callable[[int], Program | None]) -> None:
        self.copies = [copy for copy, _ in paths]
        self.loaded: dict[int, Probes] = {}
        self.budget = Meter("")
        """All files take their steps from this one."""
        self.on_load: Callable[[int, Probes], None] = lambda file, probes: None
        """Called each time before a file's code is handed out."""
        self._program_of = program_of
        self._numbers = {normcase(path): number for number, pair in enumerate(paths) for path in pair}
        self._names = {basename(path) for path in self._numbers}
        self._sources = frozenset(self.copies)
        self._tests_path: str | None = None
        self._base_tests_path = ""

    def install(self) -> None:
        usual = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            __tracebackhide__ = True
            probes = self.probes_at(loader.path)
            return probes.code if probes else usual(loader, name)

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
        replace_exec_in_loaders(self.execute)

    def number_of(self, path: str) -> int | None:
        if normcase(basename(path)) not in self._names:
            return None
        number = self._numbers.get(normcase(abspath(path)))
        return self._numbers.get(normcase(os.path.realpath(path))) if number is None else number

    def probes_at(self, path: str) -> Probes | None:
        number = self.number_of(path)
        if number is None or not (probes := self.probes_of(number)):
            return None
        self.on_load(number, probes)
        return probes

    def probes_of(self, number: int) -> Probes | None:
        if number not in self.loaded and (program := self._program_of(number)):
            self.loaded[number] = self.new_probes(number, program)
        return self.loaded.get(number)

    def new_probes(self, number: int, program: Program) -> Probes:
        probes = Probes(replace(program, path=self.copies[number]))
        meter = probes.meter
        meter.sources, meter.steps, meter.outer_calls = (
            self._sources,
            self.budget.steps,
            self.budget.outer_calls,
        )
        meter.tests_path, meter.base_tests_path = self._tests_path, self._base_tests_path
        return probes

    @as_part_of_importlib
    def execute(self, source: Any, globals: Any = None, locals: Any = None, **options: Any) -> None:
        """`exec`, but a measured file gets its probes."""
        __tracebackhide__ = True
        if globals is None:
            caller = sys._getframe(1)
            globals, locals = caller.f_globals, caller.f_locals if locals is None else locals
        if isinstance(source, CodeType):
            probes = self.probes_at(source.co_filename) if source.co_name == "<module>" else None
        else:
            probes = self._probes_with_text(decode_source(source) if isinstance(source, bytes) else source)
        if probes:
            probes.tests_file = self._tests_path
            probes.execute(globals, locals)
        else:
            _real_exec(source, globals, locals, **options)

    def _probes_with_text(self, text: str) -> Probes | None:
        for number, path in enumerate(self.copies):
            if (probes := self.probes_of(number)) and text == probes.program.source:
                return self.probes_at(path)
        return None

    def watch_calls_from(self, tests_path: str, base_tests_path: str = "") -> None:
        """Calls that come from these files are a test's own."""
        if (tests_path, base_tests_path) != (self._tests_path, self._base_tests_path):
            self._tests_path, self._base_tests_path = tests_path, base_tests_path
            for probes in self.loaded.values():
                probes.meter.tests_path, probes.meter.base_tests_path = tests_path, base_tests_path

    def allow(self, steps: int | None) -> None:
        self.budget.allow(steps)
        for probes in self.loaded.values():
            probes.meter.steps = self.budget.steps

    def take(self) -> Iterator[tuple[int, FileHits]]:
        """What each file's probes have recorded since the last call."""
        # A thread of the tests may be importing one more.
        for number, probes in list(self.loaded.items()):
            meter = probes.meter
            if meter.hits or probes.loaded:
                hits = FileHits(packed(probes.take()), frozenset(meter.raised), packed(probes.loaded))
                meter.raised.clear()
                probes.loaded = frozenset()
                yield number, hits

"""The model solution inside the drafting process: it runs one case, and says all that the case showed."""

import ast
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from collaudo.generate.set_order import SHUFFLING, Shuffled, compile_shuffling
from collaudo.hosting.file_use import FileUse
from collaudo.hosting.host import CallReport, InterruptingHost
from collaudo.hosting.snapshot import Snapshot
from collaudo.measure.mutant_swapping import Swapper
from collaudo.measure.probes import Probes
from collaudo.sandbox import Link
from collaudo.sandbox.access import is_within
from collaudo.search.catalog import Catalog
from collaudo.search.errors import is_deliberate
from collaudo.search.loading import load
from collaudo.search.tmp_folder import protect_descriptors
from collaudo.values import Kind, Value, freeze

STEPS = 10_000
"""Turns of loops and calls. A case that costs the model more could be too slow for a plainer answer."""
EXAMPLE_STEPS = 3_000_000

NOTHING = Value(Kind.NONE, "None")
_MAX_PARTS = 5000

Action = Callable[[dict[str, Any]], tuple[Any, Any]]
"""Runs a case among a module's names. Gives the result, and the arguments as they are afterwards."""


@dataclass(frozen=True, slots=True)
class CaseObservation:
    result: Value = NOTHING
    printed: str = ""
    arguments: Value = NOTHING
    raised: str = ""
    """The class of the exception."""
    is_deliberate: bool = False
    failure: str = ""
    """What went wrong, in words, if the call raised or did what a case cannot do."""
    hits: frozenset[int] = frozenset()
    wrote_files: bool = False
    changed_module: bool = False

    @property
    def visible(self) -> object:
        """What a case made from this would check."""
        return self.raised or (self.result, self.printed, self.arguments if self.result == NOTHING else None)


class Model:
    def __init__(self, path: Path, link: Link) -> None:
        self._host = InterruptingHost(link)
        self.probes = Probes.of(path)
        self.source = self.probes.program.source
        self.tree = ast.parse(self.source)
        self._mount = self._host.open_module(path)
        self._folder = path.parent
        self._read: set[str] = set()
        self._host.copy.listeners.append(self._note_use)
        self.module = load(self.probes, self._host, scripts=True)[0]
        protect_descriptors(self._host)
        self.probes.mute_all_sensors()
        self.catalog = Catalog(self.module, self.source)
        self.swapper = Swapper(self.probes)
        self.regions = frozenset(region.goal for region in self.probes.plan.regions)
        self._names = vars(self.module)
        self._snapshot = Snapshot([self.module], ())
        self._files = self._host.copy.save()
        self._seed = 0
        self._uses_random = "random" in self.source
        self._twin: dict[str, Any] | None = None

    def used_files(self) -> list[str]:
        """The modules and data files beside the model that it has used so far, relative to its folder."""
        modules = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
        copies = (name for name in (*self._read, *filter(None, modules)) if is_within(name, self._mount.copy))
        paths = {Path(self._mount.original_of(name)) for name in copies}
        paths -= {Path(self.probes.program.path)}
        return sorted(
            path.relative_to(self._folder).as_posix()
            for path in paths
            if path.is_relative_to(self._folder) and path.is_file()
        )

    def _note_use(self, use: FileUse, path: str) -> None:
        if use is FileUse.READ and "__pycache__" not in path:
            self._read.add(path)

    def call(self, function: Callable[[], Any]) -> CallReport:
        """Leaves files and variables as the call has made them."""
        self.probes.reset(EXAMPLE_STEPS)
        return self._host.call(function)

    def reset(self) -> None:
        self._host.copy.restore(self._files)
        self._snapshot.restore()

    def observe(self, action: Action, steps: int = STEPS) -> CaseObservation:
        """Each call starts from the module and the files as they were after loading."""

        def run() -> tuple[Value, Value]:
            result, arguments = action(self._names)
            frozen = freeze(result, max_parts=_MAX_PARTS, public_fields=True)
            if result is not None:
                return frozen, NOTHING
            return frozen, freeze(arguments, max_parts=_MAX_PARTS, public_fields=True, read_iterators=False)

        if self._uses_random:
            random.seed(self._seed)
        self.probes.reset(steps)
        report = self._host.call(run)
        hits = self.probes.take()
        wrote, changed = self._host.copy.restore(self._files), self._snapshot.restore()
        if report.refusal:
            return CaseObservation(raised="refused", failure=str(report.refusal), hits=hits)
        if error := report.error:
            name = type(error).__name__
            meant = isinstance(error, Exception) and is_deliberate(error, self.probes.program.path)
            meant = meant and not isinstance(error, AssertionError | NotImplementedError)
            return CaseObservation(raised=name, is_deliberate=meant, failure=name, hits=hits)
        result, arguments = report.result
        return CaseObservation(result, report.printed, arguments, "", False, "", hits, wrote, changed)

    def by_other_chances(self, action: Action) -> list[CaseObservation]:
        """The same case, but every set comes in the opposite order, and `random` gives other numbers."""
        if self._twin is None:
            twin = self._twin = {key: value for key, value in self._names.items() if key.startswith("__")}
            twin |= SHUFFLING
            # Python gives a set of numbers the same order in every run, but no task promises it.
            Shuffled.salt, Shuffled.spares_numbers = 1, False
            self.call(lambda: exec(compile_shuffling(self.source, self.probes.program.path), twin))
            self._twin_snapshot = Snapshot([self.module], [twin])
            self.reset()
        usual = self._names, self._snapshot
        self._names, self._snapshot = self._twin, self._twin_snapshot
        observations = []
        for seed in range(1, 9 if self._uses_random else 2):
            self._seed = seed
            observations.append(self.observe(action))
        self._names, self._snapshot = usual
        self._seed = 0
        return observations

"""A module with probes, inside a child process: load it, run something, and read what was hit.

probes = Probes.of(path)
module = probes.load()
probes.reset(steps=10_000)
module.fee(30, True)
probes.plan.figures(probes.take())
"""

import marshal
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Self

from collaudo.adapters.python_internals import as_part_of_importlib
from collaudo.base.files import read_source
from collaudo.hosting.importing import Importer
from collaudo.measure.alternatives import OPPOSITES, ORDERINGS, PARAMETER
from collaudo.measure.call_sensor import CallSensor
from collaudo.measure.instrument import instrument
from collaudo.measure.outputs import OUTPUT
from collaudo.measure.plan import Plan, Program
from collaudo.measure.rewriting import nodes
from collaudo.measure.sensors import (
    Listener,
    Meter,
    OperatorSensor,
    OutOfSteps,
    OutputSensor,
    ParameterSensor,
    Sensor,
)

__all__ = ["OutOfSteps", "Probes"]

_COMPARISONS = (*ORDERINGS, *OPPOSITES, "startswith", "endswith")
_SENSORS: dict[str, type[Sensor]] = {PARAMETER: ParameterSensor, OUTPUT: OutputSensor}
_exec = exec  # the built-in may be replaced by one that calls `Probes.execute`


class Probes:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.meter = meter = Meter(program.path)
        self.loaded: frozenset[int] = frozenset()
        """What the module's own import hit."""
        self.loads = 0
        self.tests_file: str | None = None
        """The `__file__` of the tests, which may `exec` the module among their own names."""
        self._muted: set[int] = set()
        self._sensors = [
            _SENSORS.get(site.kind, OperatorSensor)(number, site, meter)
            for number, site in enumerate(program.sites)
        ]
        self._sensors_by_goal = {
            goal: sensor
            for sensor, site in zip(self._sensors, program.sites, strict=True)
            for goal in site.choices
        }
        self._shared = {nodes.HIT: meter.hits.add, nodes.NEXT: next, nodes.METER: meter}
        self.code = self.bind(marshal.loads(program.code))
        self.importer = Importer(Path(program.path), lambda module: self.execute(vars(module)))
        self.root = self.importer.root

    @classmethod
    def of(cls, path: Path) -> Self:
        return cls(instrument(read_source(path), str(path.absolute()))[1])

    @cached_property
    def plan(self) -> Plan:
        return instrument(self.program.source, self.program.path)[0]

    def load(self) -> ModuleType:
        self.importer.install()
        return self.importer.load()

    @as_part_of_importlib
    def execute(self, namespace: dict[str, Any], local: Any = None) -> None:
        """Runs the module's code, as an import does."""
        self.loads += 1
        is_in_test_file = namespace.get("__file__") == self.tests_file and self.tests_file is not None
        self.meter.is_inlined |= is_in_test_file and self.meter.tests_path != self.program.path
        if namespace.get("__name__") == "__main__":
            # That is no import: a test runs the program, and earns what it does.
            _exec(self.code, namespace, local)
            return
        earlier = self.take()
        try:
            _exec(self.code, namespace, local)
        finally:
            self.loaded |= self.take()
            self.meter.hits.update(earlier)

    def reset(self, steps: int | None = None) -> None:
        """Forgets what was hit, and allows so many turns of loops and calls of functions."""
        self.take()
        self.meter.allow(steps)

    def take(self) -> frozenset[int]:
        """The goals hit since the last call. Weak mutants that are not muted are armed again."""
        meter = self.meter
        while meter.spent:
            meter.spent.pop().arm()
        hits = frozenset(meter.hits)
        meter.hits.clear()
        return hits

    @property
    def steps_used(self) -> int:
        return self.meter.steps_used

    def mute_sensors(self, goals: Iterable[int]) -> None:
        """Stops working out these weak mutants and outputs, which are then no longer among the hits."""
        fresh = (self._sensors_by_goal.keys() & goals) - self._muted
        self._muted |= fresh
        for sensor in {self._sensors_by_goal[goal] for goal in fresh}:
            sensor.mute(self._muted)

    def mute_all_sensors(self) -> None:
        self.mute_sensors(self._sensors_by_goal)

    def unmute_sensors(self) -> None:
        self._muted.clear()
        for sensor in self._sensors:
            sensor.mute(self._muted)

    def listen(self, listener: Listener | None, sites: Iterable[int] | None = None) -> None:
        """Calls `listener(site, operator, left, right)` before each comparison, or those of `sites`."""
        for sensor in self._sensors if sites is None else map(self._sensors.__getitem__, sites):
            if isinstance(sensor, OperatorSensor) and sensor.kind in _COMPARISONS:
                sensor.listen(listener)

    def bind(self, code: CodeType) -> CodeType:
        """The code with sensors in place of their placeholders."""
        return code.replace(co_consts=tuple(map(self._bound, code.co_consts)), co_filename=self.program.path)

    def _bound(self, constant: object) -> object:
        if type(constant) is CodeType:
            return self.bind(constant)
        if type(constant) is not str or not constant.startswith(nodes.MARK):
            return constant
        _, kind, number = constant.split(" ")
        if kind == nodes.GOAL:
            return int(number)
        if kind == nodes.SITE:
            return self._sensors[int(number)]
        if kind == nodes.CALL:
            return CallSensor(self.program.functions[int(number)], self.meter)
        return self._shared[kind]

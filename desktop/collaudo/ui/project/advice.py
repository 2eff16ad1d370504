"""The pages that list what the tests miss in the source file in front, each with its three hints."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Signal

from collaudo.base.language import tr
from collaudo.game.coaching import HintTarget, bugs_left, change, gaps_left
from collaudo.game.conditions import function_at
from collaudo.game.setup import Setup
from collaudo.measure.instrument import instrument
from collaudo.measure.results import Gap, GapKind, Measurement, Mutant, Mutation
from collaudo.store.records import Mode
from collaudo.ui.context import Context
from collaudo.ui.kit.table import Cell
from collaudo.ui.play.hint_ladder import HintLadder


class AdvicePage(HintLadder):
    line_chosen = Signal(int)

    def __init__(
        self, context: Context, add_test: Callable[[str], bool], name: str, heading: str, intro: str
    ) -> None:
        self._setup = Setup(Mode.TRAINING, "", Path(), "")
        self._result: Measurement | None = None
        self._add_test = add_test
        super().__init__(context, name, [tr("Line"), heading], tr("Nothing to list for this file."), intro)

    def show_file(self, path: Path, source: str, result: Measurement | None) -> None:
        if (path, source) != (self._setup.module, self._setup.source):
            self.forget_hints()
        self._setup, self._result = Setup(Mode.TRAINING, path.name, path, source), result

    def show_gaps(self) -> None:
        self.show_targets(gaps_left(self._result) if self._result else [])

    def show_bugs(self, bugs: Mutation | None) -> None:
        left = bugs_left(bugs, (), None) if bugs else {}
        self.show_targets([HintTarget(bug.line, bug) for bug in left], _bug_cells)

    def next_hint(self) -> None:
        try:
            target = self.table.current_key() or next(filter(self._is_in_function, self.listed), None)
            if target and self._is_in_function(target):
                self.table.select(target)
                super().next_hint()
            elif self.listed:
                self._context.toast(tr("Hints are for code inside a function. Select another row."))
        except SyntaxError:
            self._context.warn(tr("This hint needs a Collaudo that runs on a Python as new as your code's."))

    def _is_in_function(self, target: HintTarget) -> bool:
        """A `def` line runs on import, but a bug on it, such as in a default value, needs a call."""
        name, start = function_at(self.source(), target.line)
        return bool(name) and (target.line > start or isinstance(target.aim, Mutant))

    def find_test(self, setup: Setup, target: HintTarget, stop: threading.Event) -> str | None:
        """A project's goals have other numbers than the generator's, which leaves out what runs on import."""
        line, aim = target
        if isinstance(aim, Gap):
            plan, _ = instrument(setup.source, str(setup.module))
            if aim.lack is GapKind.RUN:
                goals = [one.goal for one in plan.regions if line in one.parts and one.code == aim.code]
            else:
                wanted = line, aim.lack, aim.code
                goals = [one.goal for one in plan.branches if (one.line, one.lack, one.code) == wanted]
            if not goals:
                return None
            target = HintTarget(line, replace(aim, goal=goals[0]))
        return super().find_test(setup, target, stop)

    def setup(self) -> Setup:
        return self._setup

    def source(self) -> str:
        return self._setup.source

    def result(self) -> Measurement | None:
        return self._result

    def point_at(self, line: int) -> None:
        self.line_chosen.emit(line)

    def add_test(self, test: str) -> bool:
        return self._add_test(test)


def _bug_cells(target: HintTarget) -> Sequence[object]:
    assert isinstance(target.aim, Mutant)
    return [target.line, Cell(change(target.aim), role="code")]

"""The hints of a game: the page, and the button that asks for the next one."""

from collections.abc import Callable, Sequence

from collaudo.base.language import tr
from collaudo.game import hints
from collaudo.game.setup import Setup
from collaudo.measure.results import Measurement
from collaudo.store.records import Mode
from collaudo.ui.kit.widgets import button
from collaudo.ui.play.hint_ladder import HintLadder
from collaudo.ui.play.referee import Referee


def add_hint_button(referee: Referee, slot: Callable[[], object]) -> None:
    if referee.context.settings.hints:
        hint = button(f"{tr('Hint')}  F7", slot, quiet=True, shortcut="F7", tip=tr("Give me the next hint"))
        referee.screen.tools.addWidget(hint)


class HintPage(HintLadder):
    def __init__(self, referee: Referee, name: str, headers: Sequence[str], empty: str, intro: str) -> None:
        self._referee = referee
        super().__init__(referee.context, name, headers, empty, intro)

    def next_hint(self) -> None:
        self._referee.screen.pages.setCurrentWidget(self)
        super().next_hint()

    def setup(self) -> Setup:
        return self._referee.session.setup

    def source(self) -> str:
        return self._referee.screen.source

    def result(self) -> Measurement | None:
        shown = self._referee.screen.shown
        return shown.result if shown else None

    def point_at(self, line: int) -> None:
        self._referee.screen.point_at(line)

    def add_test(self, test: str) -> bool:
        screen = self._referee.screen
        if self._referee.is_open:
            screen.append_tests(hints.fitted(test, screen.editor.text()))
        return self._referee.is_open

    def call_costs_a_star(self) -> bool:
        return self.setup().mode is not Mode.TRAINING

    def may_show_call(self) -> bool:
        return self._referee.may_show_call()

    def call_was_shown(self, calls: str) -> None:
        self._referee.take_hint(calls)

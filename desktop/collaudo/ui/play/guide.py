"""The banner that leads a newcomer through the first match."""

from PySide6.QtCore import QObject

from collaudo.base.language import tr
from collaudo.game.guide import STEPS, step_after
from collaudo.game.match_session import Gioca
from collaudo.ui.kit.widgets import button
from collaudo.ui.play.referee import Referee


class Guide(QObject):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.step = 0
        self._referee = referee
        self.example = button(tr("Type it for me"), self._type_example, quiet=True)
        self.story = referee.screen.add_story(self.example)
        referee.played.connect(self._follow)
        self._show()

    def _follow(self, gioca: Gioca) -> None:
        before, self.step = self.step, step_after(self.step, self._referee.session.match, gioca.result)
        if self.step != before:
            self._show()

    def _show(self) -> None:
        if self.step == len(STEPS):
            self.story.tell(
                tr("You did it!"),
                tr(
                    "Your tests cover as much as the robot's, which earns a star. More stars come from "
                    "catching bugs: see Bugs to catch. Press TERMINA when you want to finish."
                ),
            )
            self.example.hide()
            return
        title, text, example, _, shows = STEPS[self.step]
        above = self._referee.session.setup.source.partition(shows)[0]
        self._referee.screen.view.scroll_to_top(above.count("\n") + 1)
        self.story.tell(
            tr("Step {step} of {all}: {title}", step=self.step + 1, all=len(STEPS), title=tr(title)), tr(text)
        )
        self.example.setVisible(bool(example) and example not in self._referee.session.work.tests)

    def _type_example(self) -> None:
        self._referee.screen.append_tests(STEPS[self.step].example)
        self._referee.take_hint()
        self.example.hide()

"""The mutant hunt on the match screen: one hidden bug at a time."""

import threading
from collections.abc import Sequence

from PySide6.QtCore import QObject

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.game.bugs import caught_in, code_with
from collaudo.game.coaching import HintTarget, change
from collaudo.game.conditions import function_at
from collaudo.game.hunt import Bug, next_bug
from collaudo.game.match_session import Judgement
from collaudo.game.progress_events import mutant_subject
from collaudo.game.standings import known_bugs
from collaudo.measure.results import Figure, Mutant
from collaudo.store.records import EventKind
from collaudo.ui.kit.task import BackgroundTask, Report
from collaudo.ui.kit.widgets import button, set_role
from collaudo.ui.play.hints import HintPage, add_hint_button
from collaudo.ui.play.race import BUGS
from collaudo.ui.play.referee import Referee


class HuntPanel(QObject):
    def __init__(self, referee: Referee, wanted: Sequence[Mutant] = ()) -> None:
        """The bugs in `wanted` come first, and are no secret: the debrief has shown them."""
        super().__init__(referee)
        self._wanted = wanted
        self._known: set[Mutant] = set()
        self.bug: Bug | None = None
        self._skipped: list[Mutant] = []
        self._referee = referee
        self._screen = screen = referee.screen
        self.working = BackgroundTask(self)
        self.next_button = button(tr("Next bug"), self._hide_bug, shortcut="F9", quiet=True)
        self.story = screen.add_story(self.next_button)
        self.hints = HintPage(
            referee,
            tr("Hints"),
            [tr("Line"), tr("The bug")],
            "",
            tr("Stuck? The first hint tells you the line."),
        )
        self.hints.table.hide()
        if referee.context.settings.hints:
            screen.pages.addTab(self.hints, tr("Hints"))
        add_hint_button(referee, self.hints.next_hint)
        referee.judged.connect(self._judged)
        self._hide_bug()

    def _hide_bug(self) -> None:
        if self.bug:
            self._skipped.append(self.bug.mutant)
        self.bug = None
        self.next_button.hide()
        self._screen.show_notes({})
        self.story.tell(tr("Hiding a bug…"), tr("It will be one that your tests do not catch yet."))
        session = self._referee.session

        def hide(stop: threading.Event, report: Report) -> Bug | None:
            self._known = known_bugs(session.setup.game_class, stop)
            return next_bug(session, self._skipped, self._wanted, stop)

        self.working.start(hide, self._set, self._failed)

    def _set(self, bug: Bug | None) -> None:
        self.bug = bug
        if bug is None:
            self.story.tell(
                tr("Nowhere left to hide!"),
                tr("Your tests catch every bug that this class can offer. Press TERMINA."),
            )
            return
        self._offer(tr("Skip this bug"), "quiet")
        self.hints.show_targets([HintTarget(bug.mutant.line, bug.mutant)])
        _, start = function_at(self._referee.session.setup.source, bug.mutant.line)
        self._screen.view.highlight([start])
        self._screen.view.scroll_to_top(start)
        if bug.mutant in self._wanted:
            self._reveal(bug.mutant)
        self._tell_of(
            bug,
            tr(
                "The code on the right is correct: the bug is in a hidden copy. "
                "Test that function, and press GIOCA."
            ),
        )

    def _tell_of(self, bug: Bug, advice: str) -> None:
        title = tr(
            "A bug is hiding in {function} (bugs at large: {left})",
            left=bug.left,
            function=bug.mutant.function,
        )
        if bug.mutant in self._wanted:
            advice = tr("Line {line}: {note}", line=bug.mutant.line, note=f"`{change(bug.mutant)}`\n{advice}")
        self.story.tell(title, advice)

    def _judged(self, judgement: Judgement) -> None:
        caught = caught_in(judgement.bugs)
        self._screen.add_figures({BUGS: Figure(len(caught), len(caught | self._known))}, {})
        if (bug := self.bug) is None:
            return
        judged = next(each for each in judgement.bugs.mutants if each.mutant == bug.mutant)
        if not judged.caught:
            self._tell_of(
                bug,
                tr(
                    "It got away: your tests pass on the bug too. Try other values, or check "
                    "more of what happens."
                )
                if judgement.gioca.result.none_failed
                else tr(
                    "It got away. Only a test that passes on the correct code can catch it: see Results."
                ),
            )
            return
        name = self._referee.session.setup.name
        self.bug = None
        self._referee.record([(EventKind.BUG_CAUGHT, mutant_subject(name, bug.mutant))])
        self.hints.show_targets([])
        self._screen.pages.setCurrentWidget(self._screen.results)
        self._reveal(bug.mutant)
        self.story.tell(
            tr("Caught! That makes {count}.", count=self._referee.session.bugs_caught),
            tr(
                "`{test}` fails on the bug, on line {line}: `{change}`",
                test=judged.killer,
                line=bug.mutant.line,
                change=change(bug.mutant),
            ),
        )
        self._offer(tr("Next bug"), "primary")

    def _reveal(self, bug: Mutant) -> None:
        version = code_with(bug, self._screen.source)[1] or tr("(removed)")
        self._screen.show_notes({bug.line: [tr("the bug: {change}", change=version)]})
        self._screen.point_at(bug.line)

    def _offer(self, caption: str, role: str) -> None:
        self.next_button.setText(caption)
        set_role(self.next_button, role)
        self.next_button.show()

    def _failed(self, error: CollaudoError) -> None:
        self.story.tell(tr("The hunt cannot go on"), str(error))

"""The page on which laws are proposed, edited and run."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source, write_file
from collaudo.base.language import tr
from collaudo.base.python_files import is_test_file
from collaudo.properties.answers import forget_answers, keep_answer
from collaudo.properties.demos import LAW_DEMOS, demo_path
from collaudo.properties.results import LawQuestion, LawReport, Property
from collaudo.store.records import EventKind
from collaudo.ui.context import Context
from collaudo.ui.drafts import Draft
from collaudo.ui.kit import task
from collaudo.ui.kit.dialogs import ask, pick_destination, pick_file, python_files
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.layout import column, page_layout, panel, row, splitter, tabs
from collaudo.ui.kit.memory import add_recent_file, last_file
from collaudo.ui.kit.widgets import button, label, menu_button, run_button
from collaudo.ui.properties.laws_result import LawsResult
from collaudo.ui.properties.page import Page

_RECENT = "laws"


class LawsPage(Page):
    ENGINE = "collaudo.properties.checking"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.module: Path | None = None
        self._given = ""
        """The starter or the proposal: what the student did not write."""
        self._reading = task.BackgroundTask(self)
        self.chooser = FileChooser(tr("Module"), _RECENT, python_files())
        demos = menu_button(
            tr("Demos"), {tr(title): partial(self.open_demo, name) for name, title in LAW_DEMOS.items()}
        )
        self.propose_button = button(
            tr("Propose laws"), self._propose, shortcut="F7", tip=tr("Look for laws that the module obeys")
        )
        self.run_button = run_button(tr("Run"), self._run, tr("Try to break the laws in the editor"))
        self._load_button = button(tr("Load…"), self._load)
        self._save_button = button(tr("Save as…"), self._save_as, shortcut="Ctrl+S")
        self.source = CodeEditor(tr("Module"), read_only=True)
        self.editor = CodeEditor(tr("Laws"))
        self.result = LawsResult(
            button(tr("Watch a demo"), partial(self.open_demo, "shrinking.py"), primary=True)
        )
        self._tests = panel(column(self.editor, row(None, self._load_button, self._save_button), gap=4))
        self.code = tabs(tr("Code"), {tr("Module"): self.source, tr("Hypothesis tests"): self._tests})
        controls = label(tr("Module")), self.chooser, demos, self.propose_button, self.run_button
        self.setLayout(
            page_layout(row(*controls, task.TaskBar(self.task)), splitter("laws", self.code, self.result))
        )
        self.chooser.chosen.connect(self._open)
        self.editor.changed.connect(lambda: context.drafts.keep(self._draft("laws"), self.editor.text()))
        self.result.law_chosen.connect(self._follow)
        self.result.test_wanted.connect(self._show_test)
        self.result.answered.connect(self._answer)
        self.result.forgetting.connect(self._forget)
        self.task.running_changed.connect(self._enable)
        self.task.stopped.connect(lambda: self.result.say(tr("Stopped")))
        self.chooser.show_path(last_file(_RECENT))
        self._enable()
        if self.chooser.path:
            self._open(self.chooser.path, at_once=False)

    def open_file(self, path: Path) -> bool:
        """With a module open, a file of tests holds its laws. Any other file is the module."""
        if self.module and is_test_file(path):
            self._load_laws(path)
        else:
            self.chooser.set_path(path)
        return True

    def open_demo(self, name: str) -> None:
        add_recent_file(_RECENT, demo_path(name))
        self._open(demo_path(name))

    def _draft(self, kind: str) -> Draft:
        return self.context.profile, f"{kind}:{self.module}"

    def _is_edited(self) -> bool:
        return self.editor.text() != self._given

    def _is_demo(self) -> bool:
        return self.module is not None and self.module == demo_path(self.module.name)

    def _open(self, module: Path, *, at_once: bool = True) -> None:
        """Proposes its laws. Where the student has written some, those are run instead."""

        def read() -> tuple[str, str]:
            from collaudo.properties.starter import starter_laws

            return read_source(module), starter_laws(module)

        def show(texts: tuple[str, str]) -> None:
            self.task.cancel()
            self.module = module
            self.chooser.show_path(module)
            self._show_source(texts[0])
            self._given = self.context.drafts.read(self._draft("proposed-laws")) or texts[1]
            self.editor.set_text(self.context.drafts.read(self._draft("laws")) or self._given)
            self.code.setCurrentWidget(self.source)
            self._enable()
            if not at_once:  # the last module, whose code nobody has asked to run again
                self.result.say(tr("Press Propose laws, or write a law of your own and press Run."))
            elif self._is_edited():
                self._run()
            else:
                self._propose()

        def refuse(error: CollaudoError) -> None:
            if self.module:  # It stays the one to come back to.
                add_recent_file(_RECENT, self.module)
            self.chooser.show_path(self.module)
            self.result.show_error(error)

        self._reading.run(read, show, refuse)

    def _show_source(self, source: str) -> None:
        assert self.module
        if source != self.source.text():
            self.source.set_text(source)
            self.source.show_definition()
        self.editor.set_modules({self.module.stem: source})

    def _may_replace(self) -> bool:
        question = tr("The laws that you wrote will be replaced. Use Save as… first to keep them.")
        return not self._is_edited() or ask(self, question, tr("Replace"), risky=True)

    def _answer(self, question: LawQuestion, is_bug: bool) -> None:
        self._propose(first=lambda module: keep_answer(module, question, is_bug=is_bug))

    def _forget(self) -> None:
        if ask(self, tr("Your answers about this module will be forgotten."), tr("Forget"), risky=True):
            self._propose(first=forget_answers)

    def _propose(self, first: Callable[[Path], object] = lambda module: None) -> None:
        def work(module: Path, stop: Event, progress: task.Report) -> LawReport:
            from collaudo.game.generator_lock import decline_during_match
            from collaudo.properties.proposing import propose

            decline_during_match(module)
            first(module)
            return propose(module, stop=stop, progress=progress)

        def show(report: LawReport) -> None:
            if report.properties:
                self._given = report.source
                self.context.drafts.keep(self._draft("proposed-laws"), report.source)
                self.editor.replace_text(report.source)
            self._show(report)

        if self._may_replace():
            self._start(tr("Looking for laws…"), work, show)
            self.result.table.setFocus()
            self.editor.set_read_only(True)

    def _run(self) -> None:
        text = self.editor.text()

        def work(module: Path, stop: Event, progress: task.Report) -> LawReport:
            from collaudo.properties.checking import check_laws

            return check_laws(module, text, stop=stop, progress=progress)

        self._start(tr("Trying to break the laws…"), work, self._show)

    def _start(
        self,
        doing: str,
        work: Callable[[Path, Event, task.Report], LawReport],
        show: Callable[[LawReport], None],
    ) -> None:
        module = self.module
        assert module
        self._reading.run(partial(read_source, module), self._show_source, self.result.show_error)
        self.result.say(doing)
        self.task.start(partial(work, module), show, self.result.show_error, doing=doing)

    def _show(self, report: LawReport) -> None:
        assert self.module
        broken = [one for one in report.properties if one.verdict.message and not one.verdict.shrinking]
        self.editor.show_problems(
            {one.line: one.verdict.message.partition("\n")[0] for one in broken if one.line}
        )
        self.result.show_report(report, self.module)
        own = [one for one in report.properties if one.verdict.examples and f"{one.name}(" not in self._given]
        # The bugs of a demo were put there to be found.
        found = [
            one for one in report.failures if one.verdict.shrinking and (one in own or not self._is_demo())
        ]
        for kind, laws in (EventKind.PROPERTY_WRITTEN, own), (EventKind.COUNTEREXAMPLE_FOUND, found):
            self.record(kind, [f"{self.module.name}:{one.name}" for one in laws])

    def _follow(self, law: Property) -> None:
        name = re.escape(law.functions[0].rpartition(".")[2]) if law.functions else ""
        if name and (found := re.search(rf"^[ \t]*(def|class) {name}\b", self.source.text(), re.MULTILINE)):
            self.source.scroll_to_top(found.string.count("\n", 0, found.start()) + 1)
        # After a run of their own laws, students go on typing where they were.
        if law.line and self.editor.text() == self.result.report.source and not self.editor.hasFocus():
            self.editor.go_to(law.line)

    def _show_test(self, law: Property) -> None:
        self.code.setCurrentWidget(self._tests)
        self._follow(law)

    def _load(self) -> None:
        if path := pick_file(self, tr("Load laws"), python_files()):
            self._load_laws(path)

    def _load_laws(self, path: Path) -> None:
        text = read_source(path)
        if self._may_replace():
            self.task.cancel()
            self.editor.set_read_only(False)
            self.editor.replace_text(text)
            self.code.setCurrentWidget(self._tests)

    def _save_as(self) -> None:
        from collaudo.properties.proposing import destination
        from collaudo.properties.starter import placed

        assert self.module
        usual = destination(self.module)
        if path := pick_destination(
            self, tr("Save laws"), usual.name if self._is_demo() else usual, python_files()
        ):
            write_file(path, placed(self.editor.text(), self.module, path))
            self.context.toast(tr("Saved as {path}", path=path), "success")

    def _enable(self) -> None:
        ready = self.module is not None and not self.task.running
        for widget in self.propose_button, self.run_button, self._load_button, self._save_button:
            widget.setEnabled(ready)
        self.code.setVisible(self.chooser.path is not None)
        if not self.task.running:
            self.editor.set_read_only(not ready)

"""The page on which laws are proposed, edited and run."""

from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_source, write_file
from collaudo.base.language import tr
from collaudo.game.running import decline_during_match
from collaudo.properties.checking import Progress, check_laws, warm_up
from collaudo.properties.demos import LAW_DEMOS, demo_path
from collaudo.properties.proposing import destination, propose
from collaudo.properties.results import Property, Report, Status
from collaudo.properties.starter import placed, starter_laws
from collaudo.properties.wording import STATUS_WORDS, omissions, summary
from collaudo.store.records import FeatKind
from collaudo.ui.context import Context
from collaudo.ui.kit.dialogs import ask, pick_destination, pick_file
from collaudo.ui.kit.editor import CodeEditor
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.memory import recent_files
from collaudo.ui.kit.table import Cell, Table
from collaudo.ui.kit.task import Task, TaskBar
from collaudo.ui.kit.widgets import GAP, button, card, column, label, plain_tip, row, set_role, splitter
from collaudo.ui.properties.feats import record_feats
from collaudo.ui.properties.verdict_view import ROLES, VerdictView

_RECENT = "laws"


class LawsPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._module: Path | None = None
        self._profile = context.profile
        self._given = ""  # the text that the page itself put in the editor
        self._saved = ""
        self._report = Report((), "")
        self.task = Task(self)
        self._bar = TaskBar(self.task)

        python = tr("Python (*.py)")
        self.chooser = FileChooser(tr("Module"), _RECENT, python)
        self.chooser.chosen.connect(self._open_module)
        demos = button(tr("Demos"))
        demos.setMenu(menu := QMenu(demos))
        for name, title in LAW_DEMOS.items():
            menu.addAction(tr(title), partial(self.open_demo, name))
        self.propose_button = button(
            tr("Propose laws"), self._propose, shortcut="F7", tip=tr("Look for laws that the module obeys")
        )
        self.run_button = button(
            tr("Run"), self._run, primary=True, shortcut="F5", tip=tr("Try to break the laws in the editor")
        )
        self._load_button = button(tr("Load…"), lambda: self._load(pick_file(self, tr("Load laws"), python)))
        self._save_button = button(tr("Save as…"), lambda: self._save_as(python))

        self.source = CodeEditor(tr("Module"), read_only=True)
        self.editor = CodeEditor(tr("Laws"))
        self.summary = label(role="muted", wrap=True)
        self._omissions = label(role="muted", wrap=True)
        self.table = Table(tr("Results"), [], tr("A law is a rule that must be true for every input."))
        self.table.selected.connect(self._select)
        self.details = VerdictView()

        code = splitter(
            "laws-code",
            card(tr("Module"), self.source),
            card(tr("Laws"), self.editor, self._load_button, self._save_button),
            vertical=True,
            shares=(1, 2),
        )
        results = splitter(
            "laws-results",
            card("", column(self.summary, self.table, self._omissions)),
            card("", self.details),
            vertical=True,
            shares=(1, 2),
        )
        controls = row(
            label(tr("Module")), self.chooser, demos, self.propose_button, self.run_button, self._bar
        )
        self.setLayout(column(controls, splitter("laws", code, results), margin=GAP))
        self.task.running_changed.connect(self._enable)
        context.profile_changed.connect(lambda: self._module and self._open_module(self._module))
        self._show_notice(tr("Open a module or a demo to begin."))
        self._enable()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        warm_up()
        if self._module is None and (recent := recent_files(_RECENT)):
            self.chooser.set_path(recent[0])

    def open_file(self, path: Path) -> bool:
        self.chooser.set_path(path)
        return True

    def open_demo(self, name: str) -> None:
        self.chooser.set_path(demo_path(name))
        if self._is_edited():
            self._run()
        else:
            self._propose()

    def save(self) -> None:
        if self._module and self._is_edited() and (text := self.editor.text()) != self._saved:
            self._context.store.save_draft(self._profile, _draft_name(self._module), text)
            self._saved = text

    def _is_edited(self) -> bool:
        return self.editor.text() != self._given

    def _open_module(self, path: Path) -> None:
        try:
            self.save()
            self._show_module(path)
            draft = self._context.store.draft(self._context.profile, _draft_name(path))
        except CollaudoError as error:
            self.chooser.show_path(self._module)
            self._show_error(error)
            return
        self.task.cancel()
        self._module, self._profile = path, self._context.profile
        self._given = starter_laws(path)
        self._saved = draft or self._given
        self.editor.set_text(self._saved)
        self._show_notice(tr("Press Propose laws, or write a law of your own and press Run."))
        self._enable()

    def _show_module(self, path: Path) -> None:
        if (source := read_source(path)) != self.source.text():
            self.source.set_text(source)
        self.editor.set_modules({path.stem: source})

    def _may_replace(self) -> bool:
        question = tr("The laws that you wrote will be replaced. Use Save as… first to keep them.")
        return not self._is_edited() or ask(self, question, tr("Replace"))

    def _propose(self) -> None:
        if (module := self._module) and self._may_replace():
            self._bar.set_text(tr("Looking for laws…"))
            self.table.setFocus()
            self.editor.set_read_only(True)
            self.task.start(
                partial(_propose_unless_in_match, module),
                self._proposed,
                self._show_error,
                self._bar.advance,
            )

    def _proposed(self, report: Report) -> None:
        if report.properties:
            self._given = report.source
            self.editor.set_text(report.source)
        self._finish(report, [])

    def _run(self) -> None:
        if module := self._module:
            text = self.editor.text()
            self._bar.set_text(tr("Trying to break the laws…"))
            self.task.start(
                lambda stop, report: check_laws(module, text, stop=stop, progress=report),
                self._checked,
                self._show_error,
                self._bar.advance,
            )

    def _checked(self, report: Report) -> None:
        own = [one for one in report.properties if one.verdict.examples and f"{one.name}(" not in self._given]
        self._finish(report, own)

    def _finish(self, report: Report, written: list[Property]) -> None:
        assert self._module
        self._show(report)
        feats = [(FeatKind.PROPERTY_WRITTEN, one) for one in written]
        feats += [(FeatKind.COUNTEREXAMPLE_FOUND, one) for one in report.failures if one.verdict.shrinking]
        if feats:
            record_feats(
                self._context, self, [(kind, f"{self._module.name}:{one.name}") for kind, one in feats]
            )
        try:
            self._show_module(self._module)
            self.save()
        except CollaudoError as error:
            self._context.toast(str(error), kind="error")

    def _show(self, report: Report) -> None:
        self._report = report
        self._say(
            summary(report), "error" if report.failures else "success" if report.properties else "muted"
        )
        ranked = any(one.kills is not None for one in report.properties)
        self.table.set_headers([tr("Result"), tr("Law"), tr("Examples"), *[tr("Mutants killed")] * ranked])
        self.table.set_rows(
            [
                Cell(tr(STATUS_WORDS[one.verdict.status]), role=ROLES[one.verdict.status]),
                Cell(one.law, role="code", tip=one.sentence),
                one.verdict.examples,
                *[one.kills] * ranked,
            ]
            for one in report.properties
        )
        left_out = omissions(report)
        self._omissions.setText("\n".join(left_out[:2]) + " …" * (len(left_out) > 2))
        self._omissions.setToolTip(plain_tip("\n".join(left_out)))
        self._omissions.setVisible(bool(left_out))
        self.details.show_property(None)
        broken = [one for one in report.properties if one.verdict.message and not one.verdict.shrinking]
        self.editor.show_problems(
            {one.line: one.verdict.message.partition("\n")[0] for one in broken if one.line}
        )
        statuses = [one.verdict.status for one in report.properties]
        self.table.select(statuses.index(Status.FAILS) if report.failures else 0)

    def _select(self, position: int) -> None:
        selected = self._report.properties[position]
        self.details.show_property(selected)
        # After a run of their own laws, students go on typing where they were.
        if selected.line and self.editor.text() == self._report.source and not self.editor.hasFocus():
            self.editor.go_to(selected.line, focus=False)

    def _say(self, text: str, role: str) -> None:
        self.summary.setText(text)
        set_role(self.summary, role)

    def _show_notice(self, text: str, role: str = "muted") -> None:
        self._show(Report((), ""))
        self._say(text, role)

    def _show_error(self, error: CollaudoError) -> None:
        self._show_notice(str(error), "error")

    def _load(self, path: Path | None) -> None:
        try:
            if path and self._may_replace():
                self.editor.set_text(read_source(path))
        except CollaudoError as error:
            self._show_error(error)

    def _save_as(self, file_filter: str) -> None:
        assert self._module
        usual = destination(self._module)
        is_demo = self._module == demo_path(self._module.name)
        if path := pick_destination(self, tr("Save laws"), usual.name if is_demo else usual, file_filter):
            try:
                write_file(path, placed(self.editor.text(), self._module, path))
                self._context.toast(tr("Saved {path}", path=path), kind="success")
            except CollaudoError as error:
                self._context.toast(str(error), kind="error")

    def _enable(self) -> None:
        ready = self._module is not None and not self.task.running
        for widget in self.propose_button, self.run_button, self._load_button, self._save_button:
            widget.setEnabled(ready)
        if not self.task.running:
            self.editor.set_read_only(not ready)


def _propose_unless_in_match(module: Path, stop: Event, progress: Progress) -> Report:
    decline_during_match(module)
    return propose(module, stop=stop, progress=progress)


def _draft_name(module: Path) -> str:
    return f"laws:{module}"

import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from collaudo.base.errors import CollaudoError, Stopped
from collaudo.measure.results import Figure
from collaudo.ui.kit import autosave, dialogs, theme
from collaudo.ui.kit.charts import BarPair, Histogram, LineChart, PairedBars
from collaudo.ui.kit.files import FileChooser
from collaudo.ui.kit.memory import recall, remember
from collaudo.ui.kit.table import Cell, TableView
from collaudo.ui.kit.task import BackgroundTask, TaskBar


def until_stopped(stop, report):
    stop.wait()
    raise Stopped


def test_work_runs_on_a_thread_and_reports_on_the_windows(driver):
    heard = []

    def work(stop, report):
        report(1, 2)
        return threading.current_thread()

    def hear(*values):
        heard.append((values, threading.current_thread()))

    task = BackgroundTask(driver.window)
    task.start(work, hear, progress=hear)
    driver.wait_until(lambda: not task.running, "the end")
    (progress, first), ((worker,), second) = heard
    assert progress == (1, 2) and first is second is threading.main_thread() is not worker


def test_new_work_silences_the_old(driver):
    results = []
    task = BackgroundTask(driver.window)
    task.start(lambda stop, _: stop.wait() and "old", results.append)
    task.start(lambda stop, _: "new", results.append)
    driver.wait_until(lambda: not task.running, "the end")
    assert results == ["new"]


def test_stop_ends_the_work_and_hides_the_bar(driver, show, qtbot):
    task = BackgroundTask(driver.window)
    bar = show(TaskBar(task))
    task.start(until_stopped, pytest.fail)
    with qtbot.waitSignal(task.stopped, timeout=30_000):
        driver.click(bar.stop_button)
    assert not bar.isVisible()


def test_an_error_is_shown_and_a_bug_is_raised(driver):
    def refuse(stop, report):
        raise CollaudoError("<b>no</b>")

    task = BackgroundTask(driver.window)
    with driver.answering("OK"):
        task.start(refuse, pytest.fail)
    assert driver.messages == ["<b>no</b>"]
    task.start(lambda stop, _: 1 / 0, pytest.fail)
    with pytest.raises(ZeroDivisionError):
        driver.wait_until(lambda: not task.running, "the end")


def test_toasts_beyond_two_wait_their_turn(driver):
    for text in "one", "<b>two", "three", "one":
        driver.context.toast(text)
    shown = [each.text() for each in driver.window.findChildren(QLabel) if each.isVisible()]
    assert driver.window.toasts.texts() == ["one", "<b>two", "three"]
    assert "<b>two" in shown and "three" not in shown


def test_questions_give_their_answer(driver):
    with driver.answering("Second"):
        assert dialogs.choose(driver.window, "Which?", ["First", "Second"]) == 1
    with driver.answering("Cancel"):
        assert not dialogs.ask(driver.window, "Sure?", "Replace")


def test_a_table_sorts_numbers_as_numbers_and_keeps_its_keys(driver, show):
    table = show(TableView("marks", ["Name", "Mark"]))
    table.set_rows([[Cell("b", role="error"), 10], ["C", 9.5], ["a", None]], keys="xyz")
    assert [name for name, _ in table.texts()] == ["b", "C", "a"]
    table.sortByColumn(1, Qt.SortOrder.AscendingOrder)
    assert [mark for _, mark in table.texts()] == ["9.5", "10", ""]
    coloured = [table.model().index(row, 0).data(Qt.ItemDataRole.ForegroundRole) for row in range(3)]
    assert coloured == [None, QColor(theme.colours().error), None]
    chosen = []
    table.chosen.connect(chosen.append)
    table.select("x")
    driver.press("Return")
    assert chosen == ["x"] and table.currentIndex().row() == 1


def test_a_long_table_makes_only_the_rows_in_view_and_keeps_its_selection_as_it_grows(driver, show):
    table, made = show(TableView("numbers", ["Number"])), []
    table.set_items(range(10_000), lambda key: made.append(key) or [key])
    table.select(9000)
    driver.settle()
    assert table.currentIndex().data() == "9000" and len(made) < 200
    table.sortByColumn(0, Qt.SortOrder.DescendingOrder)
    table.add_items([20_000])
    driver.settle()
    assert table.current_key() == 9000 and table.currentIndex().row() == 1000
    assert table.currentIndex().data() == "9000"


def test_autosave_tries_again_until_it_works(driver, monkeypatch):
    monkeypatch.setattr(autosave, "RETRY_MS", 1)
    troubles, heard = [CollaudoError("full")] * 2, []

    def save():
        if troubles:
            raise troubles.pop()

    saver = autosave.Autosave(driver.window, save)
    saver.fault_changed.connect(heard.append)
    saver.soon()
    driver.wait_until(lambda: heard == ["full", ""], "one warning, and then its end")


def test_a_file_chooser_remembers(driver, tmp_path):
    FileChooser("Answer", "answers", "*.py").set_path(tmp_path / "prøve, 1.py")
    again = FileChooser("Answer", "answers", "*.py")
    assert again.path is None
    again._recent.setCurrentIndex(0)
    again._recent.activated.emit(0)
    assert again.path == tmp_path / "prøve, 1.py"


@pytest.mark.parametrize("value", ["a, b", "@x", 'è\\n"', [1, "2"], {"a": None}, 0, False])
def test_memory_gives_back_what_it_was_given(qapp, value):
    remember("key", value)
    assert recall("key", None) == value
    assert recall("key", 1.5) == 1.5


@given(
    st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 100)), min_size=1, max_size=5),
    st.integers(1, 400),
)
def test_charts_draw_any_figures_at_any_size(qapp, pairs, size):
    bars, line, histogram = PairedBars("b", "you", "robot"), LineChart("l"), Histogram("h")
    bars.set_rows([BarPair("metric", Figure(*pair), Figure(pair[0], None)) for pair in pairs])
    line.set_points([(x / 7, y) for x, y in pairs])
    line.set_target(pairs[0][1], "robot")
    histogram.set_bars([(str(x), y) for x, y in pairs])
    for chart in bars, line, histogram:
        chart.resize(size, size)
        assert not chart.grab().isNull() and chart.accessibleDescription()


def contrast(*pair):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_all_text_is_readable_on_whatever_lies_behind_it(colours):
    code = "text keyword string number comment definition"
    prose = "text muted accent success warning error"
    backgrounds = {code: "surface full partial none", prose: "surface window selection"}
    backgrounds["text"] = "full_strong partial_strong none_strong"
    weak = [
        (fore, back)
        for fores, backs in backgrounds.items()
        for fore in fores.split()
        for back in backs.split()
        if contrast(getattr(colours, fore), getattr(colours, back)) < 4.5
    ]
    assert weak == []
    assert contrast("white", colours.fill) >= 4.5

from pathlib import Path

import pytest
from msgspec.structs import replace

from collaudo.game.guide import STEPS
from collaudo.game.history import load_history
from collaudo.game.library import load_library
from collaudo.measure.results import GapKind
from collaudo.store.records import EventKind, Match, MatchOutcome, Mode, Work
from collaudo.store.store import Store
from collaudo.ui.play.coach import Coach
from collaudo.ui.play.guide import Guide
from collaudo.ui.play.hunt import HuntPanel
from collaudo.ui.play.selftest import FIRST_TESTS, WINNING_TESTS, gioca, start, take_hints, termina

FEES = """\
def fee(age: int) -> int:
    if age < 0:
        raise ValueError(age)
    base = 5 if age < 18 else 10
    return base


def biggest(a: int, b: int) -> int:
    return a if a > b else b
"""
FEE_TESTS = """\
from fees import biggest, fee


def test_adult():
    assert fee(30) == 10


def test_biggest():
    assert (biggest(1, 2), biggest(2, 1)) == (2, 2)
"""


def begin(driver, mode, kind):
    driver.open("play")
    start(driver, mode)
    return driver.tab.referee.findChild(kind)


def history(driver):
    return load_history(driver.context.store, driver.context.profile)


@pytest.fixture
def coach(driver, tmp_path):
    """Training on a file of one's own, after one GIOCA."""
    (tmp_path / "fees.py").write_text(FEES, encoding="utf-8-sig", newline="\r\n")
    driver.open("play")
    driver.window.open_path(tmp_path / "fees.py")
    driver.wait_until(lambda: driver.tab.referee, "training opens")
    gioca(driver, FEE_TESTS)
    return driver.tab.referee.findChild(Coach)


def test_the_guide_leads_from_no_test_to_a_win_without_experience_or_badges(driver):
    guide = begin(driver, Mode.FIRST, Guide)
    editor = driver.tab.referee.screen.editor
    for step in range(len(STEPS)):
        assert guide.step == step
        driver.screenshot(f"guide-{step + 1}")
        if step == 1:
            with driver.answering("Keep playing"):
                driver.press("F8")
        if guide.example.isVisible():
            driver.click(guide.example)
        gioca(driver, editor.text().replace("price(70) == 10", "price(70) == 6") if step == 3 else None)
    assert guide.step == len(STEPS)
    termina(driver)
    played = history(driver)
    assert (played.matches[0].outcome, played.xp, played.badges) == (MatchOutcome.WON, 0, [])
    driver.wait_until(
        lambda: any("First steps" in text for text in driver.window.toasts.texts()), "the achievement"
    )


def test_the_ladder_opens_one_rung_at_a_time_and_keeps_its_progress(driver):
    begin(driver, Mode.LADDER, Coach)
    gioca(driver, WINNING_TESTS)
    termina(driver)
    driver.restart()
    lobby = driver.open("play").lobby
    driver.wait_until(lambda: driver.tab.history, "the lobby")
    second, third = (each.name for each in load_library().classes[1:3])
    assert (lobby.mode, lobby.classes.current_key(), lobby.start_button.isEnabled()) == (
        Mode.LADDER,
        second,
        True,
    )
    driver.screenshot("ladder")
    lobby.classes.select(third)
    assert not lobby.start_button.isEnabled()
    assert (history(driver).xp, history(driver).badges) == (0, [])


def test_an_achievement_is_announced_once_and_without_the_play_tab(driver):
    driver.context.store.record_event(driver.context.profile, EventKind.PROPERTY_WRITTEN, "codec")
    driver.context.store_changed.emit()
    driver.wait_until(driver.window.toasts.texts, "the news")
    assert (driver.window.toasts.texts(), driver.window.tabs) == (["Achievement earned: Law maker"], {})
    driver.restart()
    driver.context.store.record_event(driver.context.profile, EventKind.PARAMETRIZED, "codec")
    driver.context.store_changed.emit()
    driver.wait_until(driver.window.toasts.texts, "the news")
    assert driver.window.toasts.texts() == ["Achievement earned: One test, many cases"]


def test_the_window_says_where_another_windows_draft_is_kept(driver):
    Store().save_draft("Ada", "answer", "theirs")
    driver.context.store.save_draft("Ada", "answer", "ours")
    driver.wait_until(lambda: "older-drafts" in "".join(driver.window.toasts.texts()), "the news")


def test_the_window_opens_on_a_running_clock_whichever_tab_was_last(driver):
    driver.open("profile")
    assert driver.window.last_tab_name() == "profile"
    match = Match(class_name="stack", opened=0, deadline=60)
    driver.context.store.save_match(driver.context.profile, match, Work(id=match.id))
    assert driver.window.last_tab_name() == "play"


def test_an_offered_robot_and_a_class_that_was_just_added_are_selected(driver, home):
    lobby = driver.open("play").lobby
    driver.wait_until(lambda: driver.tab.history, "the lobby")
    driver.tab.offer(("ticket-price", "evolve-1"))
    assert lobby.robots.table.current_key().name == "evolve-1"
    (home / "classes" / "fees").mkdir(parents=True)
    (home / "classes" / "fees" / "fees.py").write_text(FEES)
    assert not lobby.remove_button.isVisible()
    driver.tab.offer(("fees", ""))
    driver.wait_until(lambda: lobby.classes.current_key() == "fees", "the new class")
    with driver.answering("Remove"):
        driver.click(lobby.remove_button)
    driver.wait_until(lambda: lobby.classes.current_key() != "fees", "its removal")
    assert not (home / "classes" / "fees").exists()


def test_training_keeps_its_tests_and_follows_changes_to_the_file(driver, coach, tmp_path):
    (tmp_path / "fees.py").write_text("# edited\n" + FEES)
    gioca(driver)
    assert driver.tab.referee.screen.view.lines[4] == "none"
    driver.restart()
    driver.open("play").open_file(tmp_path / "fees.py")
    driver.wait_until(lambda: driver.tab.referee, "training opens")
    assert driver.tab.referee.screen.editor.text() == FEE_TESTS


def test_three_hints_lead_to_a_test_that_closes_the_gap_and_are_free_in_training(driver, coach):
    screen = driver.tab.referee.screen
    screen.view.line_clicked.emit(3)
    told = take_hints(driver, coach.lines)
    assert "never ran" in told and "age < 0 is true" in told and "fee(-" in told
    driver.screenshot("hints")
    driver.press("F7")
    gioca(driver)
    assert screen.view.lines[3] == "full"
    assert driver.tab.referee.session.match.hints == 0


def test_a_selected_line_shows_its_bugs_in_full_and_a_hint_catches_one(driver, coach):
    view = driver.tab.referee.screen.view
    driver.wait_until(lambda: coach.mutation, "the bugs")
    assert not view.notes
    view.line_clicked.emit(9)
    driver.wait_until(lambda: "leave them be:\n→ return a if a >= b else b" in view.notes[9], "the search")
    view.line_clicked.emit(4)
    assert "→ base = 5 if age <= 18 else 10" in view.notes[4] and list(view.notes) == [4]
    assert {row[0] for row in coach.bugs.table.texts()} == {"2", "4"}, "an error's wording is no bug"
    driver.tab.referee.screen.pages.setCurrentWidget(coach.bugs)
    target = next(each for each in coach.bugs.listed if each.line == 4)
    coach.bugs.table.select(target)
    assert "fee(" in take_hints(driver, coach.bugs)
    driver.screenshot("mutants")
    driver.press("F7")
    gioca(driver)
    driver.wait_until(lambda: target not in coach.bugs.listed, "the catch")
    driver.wait_until(
        lambda: EventKind.MUTANT_KILLED in {f.kind for f in history(driver).events}, "the event"
    )


def test_a_match_races_for_bugs_and_records_the_last_hint(driver):
    coach = begin(driver, Mode.MATCH, Coach)
    gioca(driver, FIRST_TESTS)
    comparison = driver.tab.referee.screen.comparison
    driver.wait_until(
        lambda: comparison.race.lanes[-1].player and comparison.race.lanes[-1].robot, "the bugs"
    )
    assert comparison.race.lanes[-1].robot.covered > comparison.race.lanes[-1].player.covered > 0
    driver.click(comparison.more)
    assert comparison.bars.isVisible() and len(comparison.bars.rows) == 9
    assert coach.lines.listed[0].aim.lack is GapKind.TRUE
    take_hints(driver, coach.lines)
    driver.wait_until(lambda: history(driver).matches[0].hints == 1, "the record")
    with driver.answering("End the match"):
        termina(driver)
    assert driver.tab.debrief.missed.texts() and len(driver.tab.debrief.curve.points) == 2


def test_without_hints_there_are_no_hints(driver):
    driver.context.settings = replace(driver.context.settings, hints=False)
    coach = begin(driver, Mode.TRAINING, Coach)
    gioca(driver, FIRST_TESTS)
    driver.tab.referee.screen.pages.setCurrentWidget(coach.lines)
    driver.press("F7")
    assert not coach.lines.button.isVisible()
    assert "What is missing" not in coach.lines.text.toPlainText()


def test_the_hunt_hides_one_bug_at_a_time_until_none_is_left(driver):
    hunt = begin(driver, Mode.HUNT, HuntPanel)
    driver.wait_until(lambda: hunt.bug, "a bug")
    skipped = hunt.bug
    driver.click(hunt.next_button)
    driver.wait_until(lambda: hunt.bug, "another bug")
    first = hunt.bug
    assert first.mutant != skipped.mutant and first.left == skipped.left
    gioca(driver, "from tickets import price\n\n\ndef test_fails_on_both():\n    assert price(30) == 0\n")
    driver.wait_until(lambda: "got away" in hunt.story.text.text(), "the escape")
    driver.screenshot("hunt-escaped")
    take_hints(driver, hunt.hints)
    driver.press("F7")
    gioca(driver)
    driver.wait_until(lambda: driver.tab.referee.session.bugs_caught == 1, "the catch")
    driver.screenshot("hunt-caught")
    driver.click(hunt.next_button)
    driver.wait_until(lambda: hunt.bug, "the next bug")
    assert hunt.bug.left < first.left
    gioca(driver, (Path(__file__).parents[2] / "classes" / "test_tickets.py").read_text())
    driver.wait_until(lambda: driver.tab.referee.session.bugs_caught == 2, "the second catch")
    driver.click(hunt.next_button)
    driver.wait_until(lambda: "Nowhere left" in hunt.story.title.text(), "the end")
    termina(driver)
    assert driver.tab.debrief.verdict.text() == "Bugs caught: 2"
    assert (history(driver).bugs_caught["ticket-price"], history(driver).xp) == (2, 0)
    assert list(history(driver).stars.values()) == [2] * 5, "the hunt counts, and a call was shown"


def test_training_on_a_file_has_the_fixtures_of_its_conftest(driver, coach, tmp_path):
    (tmp_path / "conftest.py").write_text("import pytest\n@pytest.fixture\ndef child():\n    return 17\n")
    gioca(driver, "from fees import fee\ndef test_child(child):\n    assert fee(child) == 5\n")
    session, results = driver.tab.referee.session, driver.tab.referee.screen.results
    assert results.table.texts() == [["✓ passed", "test_child"]]
    driver.wait_until(lambda: session.judged and "child" in session.judged.gioca.tests, "the bugs")
    assert "test_child" in {each.killer for each in session.judged.bugs.mutants}

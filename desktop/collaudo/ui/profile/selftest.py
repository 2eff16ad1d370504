"""Profile's part of `collaudo selftest`: a stored win must show on every page."""

import time

from collaudo.store.records import Badge, BadgeKind, Match, MatchOutcome, Work
from collaudo.ui.driver import Driver
from collaudo.ui.profile.tab import Section

TESTS = """from account import Account


def test_a_new_account_is_empty():
    assert Account("Ada").balance == 0
"""


def run(driver: Driver) -> None:
    tab, context, now = driver.tab, driver.context, time.time()
    driver.wait_until(lambda: tab.history, "the profile is shown")
    xp = tab.history.xp
    match = Match(
        class_name="bank-account",
        robot="random-1",
        module="account.py",
        opened=now,
        outcome=MatchOutcome.WON,
        xp=1,
    )
    badge = Badge(BadgeKind.OUTCOVERED, match.class_name, match.robot, now)
    context.store.save_match(context.profile, match, Work(id=match.id, tests=TESTS), [badge])
    context.store_changed.emit()
    driver.wait_until(lambda: tab.level.figure.text().startswith(f"{xp + 1} XP"), "the new point is shown")
    driver.check(tab.classes.tiles["bank-account"].stars["random-1"] >= 1, "the win is a star")
    driver.screenshot("profile-wins")
    tab.pages.setCurrentIndex(Section.ACHIEVEMENTS)
    earned = {each.icon for each, tile in tab.achievements.tiles.items() if tile.medal.lit}
    driver.check(
        "trophy" in earned and "robot" not in earned, "a first win is an achievement, and twenty are not yet"
    )
    driver.screenshot("profile-achievements")
    tab.pages.setCurrentIndex(Section.HISTORY)
    driver.wait_until(lambda: tab.games.tests.text() == TESTS, "the match's tests are reopened")
    driver.screenshot("profile-history")
    tab.pages.setCurrentIndex(Section.CHARTS)
    driver.screenshot("profile-charts")

"""`collaudo profile`: a profile's XP, stars, badges and matches."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from collaudo.cli.output import JsonFlag, console, print_json
from collaudo.game import wording
from collaudo.game.achievements import ACHIEVEMENTS, progress, unlocked
from collaudo.game.history import History, load_history
from collaudo.game.stars import stars_won
from collaudo.store.records import Match, Mode
from collaudo.store.store import Store

MATCHES_SHOWN = 20

app = typer.Typer()


@app.command("profile")
def profile(name: Annotated[str, typer.Argument(help="The profile's name.")], json: JsonFlag = False) -> None:
    """Show a profile's XP, stars, badges and matches."""
    store = Store()
    history = load_history(store, store.spelling(name))
    if json:
        print_json(_profile_json(history))
    else:
        _print(history)


def _profile_json(history: History) -> dict[str, object]:
    return {
        "name": history.name,
        "xp": history.xp,
        "level": history.level.number,
        "stars": [
            {"class": name, "robot": robot, "stars": count}
            for (name, robot), count in sorted(history.stars.items())
        ],
        "badges": [{"kind": b.kind, "class": b.class_name, "robot": b.robot} for b in history.badges],
        "matches": [_match_json(match) for match in history.matches if match.mode is Mode.MATCH],
        "practice": [_match_json(match) for match in history.matches if match.mode is not Mode.MATCH],
        "achievements": [
            {"title": each.title, "progress": count, "goal": each.goal}
            for each, count in progress(history).items()
        ],
    }


def _match_json(match: Match) -> dict[str, object]:
    return {
        "id": match.id,
        "mode": match.mode,
        "class": match.class_name,
        "robot": match.robot or None,
        "opened": datetime.fromtimestamp(match.opened, UTC),
        "deadline": match.deadline and datetime.fromtimestamp(match.deadline, UTC),
        "ended": match.ended and datetime.fromtimestamp(match.ended, UTC),
        "outcome": match.outcome,
        "xp": match.xp,
        "plays": match.plays,
        "hints": match.hints,
        "stars": max(stars_won(match).values(), default=0),
        "instruction": {
            "covered": match.instructions,
            "robot": match.robot_instructions,
            "total": match.total_instructions,
        },
        "weak_mutation": {
            "covered": match.weak_mutants,
            "robot": match.robot_weak_mutants,
            "total": match.total_weak_mutants,
        },
    }


def _print(history: History) -> None:
    from rich.table import Table

    out, level = console(), history.level
    out.print(f"{history.name}: {history.xp} XP, level {level.number} ({level.rank})", style="bold")
    out.print(f"Stars: {sum(history.stars.values())}")
    out.print(f"Achievements: {len(unlocked(history))} of {len(ACHIEVEMENTS)}")
    if history.badges:
        badges = Table("Badge", "Class", "Robot", "When")
        for badge in history.badges:
            name, when = badge.kind.rule.name, wording.date_and_time(badge.time)
            badges.add_row(name, badge.class_name, badge.robot, when)
        out.print(badges)
    if history.matches:
        matches = Table("When", "Class", "Against", "You", "Robot", "Result", "Stars", "XP")
        for match in history.matches[:MATCHES_SHOWN]:
            matches.add_row(
                wording.date_and_time(match.opened),
                match.class_name,
                wording.opponent(match),
                *wording.coverages(match),
                wording.outcome_name(match),
                str(max(stars_won(match).values(), default="")),
                wording.points(match),
            )
        out.print(matches)
    if len(history.matches) > MATCHES_SHOWN:
        out.print(f"These are the latest {MATCHES_SHOWN} of {len(history.matches)}; --json lists them all.")

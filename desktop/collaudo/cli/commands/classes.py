"""`collaudo classes`: the library of classes and robots."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import typer

from collaudo.cli.output import JsonFlag, console, print_json, progress_bar
from collaudo.game.library import GameClass, Robot, load_library
from collaudo.game.standings import ranked_robots
from collaudo.measure.results import Measurement

app = typer.Typer(
    name="classes", help="List the classes that can be played, or add your own.", no_args_is_help=True
)

Standing = tuple[GameClass, list[tuple[Robot, Measurement]]]


@app.command("list")
def list_classes(as_json: JsonFlag = False) -> None:
    """List the classes, each with its robots from the weakest to the strongest."""
    library = load_library()
    problems = list(library.problems.values())
    _print(_standings(library.classes, problems), problems, as_json)


def _standings(classes: Sequence[GameClass], problems: list[str]) -> list[Standing]:
    def rank(game_class: GameClass) -> Standing:
        return game_class, ranked_robots(
            game_class, left_out=lambda robot, error: problems.append(str(error))
        )

    standings = []
    with progress_bar("Measuring robots") as advance, ThreadPoolExecutor(os.cpu_count()) as threads:
        for standing in threads.map(rank, classes):
            standings.append(standing)
            advance(len(standings), len(classes))
    return standings


def _print(standings: list[Standing], problems: list[str], as_json: bool) -> None:
    if as_json:
        print_json({"classes": [_document(*standing) for standing in standings], "problems": problems})
        return
    from rich import box
    from rich.table import Table

    table = Table("Class", "Difficulty", "Robot", box=box.SIMPLE_HEAD)
    for heading in "Instructions", "Weak mutation":
        table.add_column(heading, justify="right")
    for game_class, robots in standings:
        table.add_row(
            game_class.name,
            game_class.difficulty,
            "\n".join(robot.name for robot, _ in robots) or "none",
            *(
                "\n".join(str(result.metrics[key]) for _, result in robots)
                for key in ("instruction", "weak_mutation")
            ),
            end_section=True,
        )
    console().print(table)
    for problem in problems:
        console(stderr=True).print(problem, style="yellow", soft_wrap=True)


def _document(game_class: GameClass, robots: list[tuple[Robot, Measurement]]) -> dict[str, object]:
    return {
        "name": game_class.name,
        "path": game_class.path,
        "title": game_class.title,
        "difficulty": game_class.difficulty,
        "description": game_class.description,
        "robots": [
            {"name": robot.name, "path": robot.path, "family": robot.family, "metrics": result.metrics}
            for robot, result in robots
        ],
    }

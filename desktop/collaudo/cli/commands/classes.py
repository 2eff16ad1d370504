"""`collaudo classes`: the library of classes and robots."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.cli.output import JsonFlag, console, print_json, progress_bar
from collaudo.game.library import Difficulty, GameClass, Robot, load_library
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


@app.command("add")
def add(
    module: Annotated[
        Path, typer.Argument(metavar="MODULE.py", help="The Python file, or package, to be tested.")
    ],
    name: Annotated[str, typer.Option(help="Its name in the library. By default, the file's.")] = "",
    difficulty: Annotated[Difficulty | None, typer.Option(help="By default, judged by its branches.")] = None,
    description: Annotated[str, typer.Option(help="By default, taken from its docstring.")] = "",
    replace: Annotated[bool, typer.Option("--replace", help="Replace a class added earlier.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Make a class of your own playable, and build its robots."""
    from collaudo.game.adding import NameTaken, add_class

    try:
        with progress_bar("Building robots") as advance:
            added = add_class(
                module,
                name=name,
                difficulty=difficulty,
                description=description,
                replace=replace,
                progress=advance,
            )
    except NameTaken as error:
        raise CollaudoError(f"{error} Give --replace to update it, or --name to keep both.") from error
    problems: list[str] = []
    _print(_standings([added], problems), problems, as_json)
    if not as_json:
        console().print(f"Added. Play it with: collaudo play {added.name} {added.robots[0].name}")


@app.command("remove")
def remove(name: Annotated[str, typer.Argument(help="Its name in the library.")]) -> None:
    """Remove a class that you added. Your own file, and the matches played on it, are kept."""
    from collaudo.game.adding import remove_class

    remove_class(name)
    console().print(f"Removed {name}.")


@app.command("rebuild")
def rebuild(
    folder: Annotated[Path, typer.Argument(help="A library: the folder that holds classes/ and robots/.")],
    only: Annotated[list[str] | None, typer.Option(help="Only this class. May be repeated.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Build the robots of a library's classes again. The same classes always give the same robots."""
    from collaudo.game.robot_building import rebuild_robots

    folder = folder.resolve()
    library = load_library([folder])
    if not library.classes and not library.problems:
        raise CollaudoError(f"{folder} is not a library: there is nothing in {folder / 'classes'}.")
    chosen = [library.find(name) for name in only] if only else library.classes
    problems = [] if only else list(library.problems.values())
    with progress_bar("Building robots") as advance:
        for done, game_class in enumerate(chosen):
            advance(done, len(chosen))
            try:
                rebuild_robots(game_class, folder)
            except CollaudoError as error:
                problems.append(str(error))
    library = load_library([folder])
    _print(_standings([library.find(game_class.name) for game_class in chosen], problems), problems, as_json)
    if problems:
        raise typer.Exit(1)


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
        print_json({"classes": [_class_json(*standing) for standing in standings], "problems": problems})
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


def _class_json(game_class: GameClass, robots: list[tuple[Robot, Measurement]]) -> dict[str, object]:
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

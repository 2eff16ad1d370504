"""`collaudo play`: the window, straight into a match."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

if TYPE_CHECKING:
    from collaudo.ui.play.tab import PlayTab

app = typer.Typer()


@app.command("play")
def play(
    class_name: Annotated[str, typer.Argument(metavar="CLASS", help="One of `collaudo classes list`.")],
    robot: Annotated[str, typer.Argument(metavar="ROBOT", help="One of that class's robots.")],
    profile: Annotated[str | None, typer.Option(metavar="NAME", help="Who plays. Made if need be.")] = None,
    minutes: Annotated[float | None, typer.Option(metavar="N", help="The time limit.")] = None,
    tests: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start from a copy of these tests.")
    ] = None,
) -> None:
    """Open the window straight into a match. F5 is GIOCA and F8 is TERMINA."""
    from collaudo.base.files import read_source
    from collaudo.base.settings import settings
    from collaudo.game.library import load_library
    from collaudo.game.match_options import MatchOptions, time_limit
    from collaudo.store.records import Mode
    from collaudo.store.store import Store

    game_class = load_library().find(class_name)
    choice = MatchOptions(Mode.MATCH, game_class, game_class.robot(robot), time_limit(minutes, settings()))
    text = read_source(tests) if tests else None
    store = Store()
    name = store.use_profile(store.last_profile() if profile is None else profile)

    from collaudo.ui.launch import open_window

    raise typer.Exit(open_window(tab="play", then=lambda tab: cast("PlayTab", tab).play(name, choice, text)))

"""`collaudo selftest`: checks an installation by driving the real window."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.cli.output import JsonFlag, print_json

app = typer.Typer()


@app.command("selftest")
def selftest(
    screenshots: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save a picture of each screen here.")
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Check this installation: drive the real window through each tab's main job."""
    from collaudo.ui.selftest import run_selftests

    outcomes = []
    for outcome in run_selftests(screenshots):
        outcomes.append(outcome)
        if not json:
            verdict = f"FAILED: {outcome.problem}" if outcome.problem else "ok"
            print(f"{outcome.name:<11}{outcome.seconds:5.1f} s  {verdict}", flush=True)
    if json:
        print_json({"checks": outcomes})
    if any(outcome.problem for outcome in outcomes):
        raise typer.Exit(1)

"""`collaudo profile-export NAME`: saves a profile as one file."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.cli.force import ForceFlag, advising_force
from collaudo.cli.output import JsonFlag, console, print_json
from collaudo.lab.profile_file import export_profile, suggested_name
from collaudo.store.store import Store

app = typer.Typer()


@app.command("profile-export")
def profile_export(
    name: Annotated[str, typer.Argument(help="The profile's name.")],
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, named after the profile.")
    ] = None,
    force: ForceFlag = False,
    json: JsonFlag = False,
) -> None:
    """Save a profile as one file, for another PC or for the teacher."""
    store = Store()
    name = store.spelling(name)
    with advising_force():
        path = export_profile(store, name, output or Path(suggested_name(name)), force=force)
    if json:
        print_json({"profile": name, "output": path})
    else:
        console().print(f"The profile {name} is saved as {path}", soft_wrap=True)

"""`collaudo profile-import FILE`: adds an exported profile to this PC."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.cli.output import JsonFlag, console, print_json
from collaudo.lab.profile_file import Namesake, import_profile, import_summary
from collaudo.store.store import Store

app = typer.Typer()


@app.command("profile-import")
def profile_import(
    file: Annotated[Path, typer.Argument(help="An exported profile.")],
    into: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default, the profile named in the file.")
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Add an exported profile to this PC. Importing it again doubles nothing."""
    try:
        imported = import_profile(Store(), file, into)
    except Namesake as namesake:
        raise CollaudoError(
            f'{namesake} If both are yours, add --into "{namesake.name}". If not, --into "{namesake.spare}".'
        ) from None
    if json:
        print_json({"profile": imported.name, "new": imported.news, "older_drafts": imported.older_drafts})
    else:
        console().print(import_summary(imported), soft_wrap=True)

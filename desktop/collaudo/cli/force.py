"""The `--force` option of the commands that export a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.lab.replacing import FileInTheWay

ForceFlag = Annotated[bool, typer.Option("--force", help="Replace the file, whatever it holds.")]


@contextmanager
def advising_force(option: str = "--output") -> Iterator[None]:
    """Adds the way out to a refusal to replace a file. `option` is the one that names the file."""
    try:
        yield
    except FileInTheWay as refusal:
        advice = f"Add --force to replace it, or choose another file with {option}."
        raise CollaudoError(f"{refusal} {advice}") from None

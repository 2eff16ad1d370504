"""`collaudo exam`: one answer against one set."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.files import write_file
from collaudo.cli.output import JsonFlag, print_json

app = typer.Typer()


@app.command("exam")
def exam(
    folder: Annotated[Path, typer.Argument(metavar="SET", help="The set's folder.")],
    answer: Annotated[Path, typer.Argument(metavar="ANSWER", help="A file, a notebook, a folder or a zip.")],
    json: JsonFlag = False,
) -> None:
    """Try an answer against an exam set, and save the report as ANSWER.rapport.

    Ctrl-C skips the running case. Twice within a second, it quits.
    """
    from collaudo.exam.library import find_set
    from collaudo.exam.taking import take_exam

    def announce(number: int, name: str, result: object) -> None:
        if not result:
            print(f"~~~~~ {name}", file=sys.stderr, flush=True)

    with _ctrl_c_skips() as skip:
        result, report = take_exam(find_set(folder), answer, skip=skip, progress=announce)
    if json:
        print_json(result)
    else:
        print(report, end="", flush=True)
    write_file(Path(f"{answer.resolve() if answer.is_dir() else answer}.rapport"), report)
    if not result.is_flawless:
        raise typer.Exit(1)


@contextmanager
def _ctrl_c_skips() -> Iterator[threading.Event]:
    skip = threading.Event()
    pressed = -1.0

    def interrupted(*_: object) -> None:
        nonlocal pressed
        if time.monotonic() - pressed < 1:
            raise KeyboardInterrupt
        pressed = time.monotonic()
        skip.set()

    before = signal.signal(signal.SIGINT, interrupted)
    try:
        yield skip
    finally:
        signal.signal(signal.SIGINT, before)

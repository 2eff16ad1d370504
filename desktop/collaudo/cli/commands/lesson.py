"""`collaudo lesson`: checks a lesson that a teacher has written."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.cli.output import JsonFlag, print_json

app = typer.Typer()


@app.command("lesson")
def lesson(
    folder: Annotated[Path, typer.Argument(help="A lesson's folder.")], json: JsonFlag = False
) -> None:
    """Check that a lesson's model passes it, and that its starting tests do not."""
    from collaudo.game.lessons.lesson import MODEL, read_lesson
    from collaudo.game.lessons.trying import try_lesson

    read = read_lesson(folder)
    if not read.model:
        raise CollaudoError(f"{folder} has no {MODEL}. Write tests there that pass the lesson.")
    model = try_lesson(read, read.model, read.right)
    problems = [f"{MODEL}: {goal.text} {goal.detail}".strip() for goal in model.goals if not goal.is_met]
    if try_lesson(read, read.start, read.given).is_done:
        problems.append("The starting tests pass the lesson already.")
    if json:
        print_json({"lesson": read.name, "bugs": len(read.bugs), "problems": problems})
    else:
        print("\n".join(["These goals are not met:", *problems]) if problems else f"{read.name} is ready.")
    raise typer.Exit(1 if problems else 0)

"""`collaudo exam-new`: a set drafted from a model solution."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.cli.output import JsonFlag, print_json

app = typer.Typer()


@app.command("exam-new")
def exam_new(
    folder: Annotated[Path, typer.Argument(help="The folder for the new set.")],
    solution: Annotated[Path, typer.Option("--from", metavar="SOLUTION.py", help="The model solution.")],
    danish: Annotated[bool, typer.Option("--danish", help="Use Danish keywords and reports.")] = False,
    json: JsonFlag = False,
) -> None:
    """Draft an exam set from a model solution: a stub, the reference, and generated cases."""
    from collaudo.exam.drafting.draft import draft_set

    draft = draft_set(folder, solution, "da" if danish else "en")
    if json:
        print_json(draft._asdict())
        return
    print(f"Wrote {', '.join(draft.files)} in {folder}. Cases: {draft.cases}.")
    if draft.without_cases:
        print(f"No case with a result was found for: {', '.join(draft.without_cases)}. Write some by hand.")
    print("The cases record what the solution does now. Read them, and then run: collaudo exam-check", folder)

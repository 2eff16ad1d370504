"""`collaudo exam-new`: a set drafted from a model solution."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.cli.output import JsonFlag, print_json

app = typer.Typer()


@app.command("exam-new")
def exam_new(
    folder: Annotated[Path, typer.Argument(help="The folder for the new set.")],
    solution: Annotated[
        Path | None, typer.Option("--from", metavar="SOLUTION.py", help="The model solution.")
    ] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Draw a draft's cases again, from the conditions at its top.")
    ] = False,
    program: Annotated[
        bool | None,
        typer.Option(
            "--program/--functions", help="Test the whole program, or its functions.", show_default=False
        ),
    ] = None,
    danish: Annotated[bool, typer.Option("--danish", help="Use Danish keywords and reports.")] = False,
    json: JsonFlag = False,
) -> None:
    """Draft an exam set from a model solution: a stub, the reference, and generated cases."""
    from collaudo.exam.drafting.draft import draft_set, draw_again

    if again == (solution is not None):
        raise typer.BadParameter("Give either --from SOLUTION.py, for a new set, or --again.")
    draft = draft_set(folder, solution, "da" if danish else "en", program) if solution else draw_again(folder)
    if json:
        print_json(draft._asdict())
        return
    print(f"Wrote {', '.join(draft.files)} in {folder}. Cases: {draft.cases}.")
    for name, conditions in draft.conditions.items():
        if conditions:
            print(f"Inputs of {name}: {'; '.join(conditions)}.")
    for name, reason in draft.reasons.items():
        print(f"{name} has no cases: {reason}. Write some by hand.")
    if draft.helpers:
        print(f"Left out as helpers: {', '.join(draft.helpers)}. To test one, give it an example.")
    for example in draft.wrong_examples:
        print(f"The solution does not meet its own example: {example}")
    if draft.conditions:
        print("Correct the conditions at the top of test.dsl if they are wrong, and draw again with --again.")
    print("The cases record what the solution does now. Read them, and then run: collaudo exam-check", folder)

"""`collaudo exam-check`: is a set right, and how much does it catch?"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from collaudo.cli.output import JsonFlag, print_json, progress_bar

if TYPE_CHECKING:
    from collaudo.exam.checking import Review

app = typer.Typer()


@app.command("exam-check")
def exam_check(
    folder: Annotated[Path, typer.Argument(metavar="SET", help="The set's folder.")],
    json: JsonFlag = False,
) -> None:
    """Run a set's reference through the set, and show its lines and mutants that no case catches."""
    from collaudo.exam.checking import check_set
    from collaudo.exam.library import find_set

    with progress_bar("Mutants") as advance:
        review = check_set(find_set(folder), progress=advance)
    if json:
        print_json(review)
    else:
        _show(review)
        if review.edited_conditions:
            names = ", ".join(review.edited_conditions)
            print(f"\nThe conditions of {names} were edited, but the cases still follow the old ones.")
            print(f'To draw them again, run: collaudo exam-new "{folder}" --again')
    if not review.is_sound:
        raise typer.Exit(1)


def _show(review: "Review") -> None:
    from collaudo.exam.reading.structure import located

    if not review.reference:
        for problem in review.set_problems:
            print(located(problem.file, problem.line, problem.message))
        print(f"Cases: {review.cases}. Problems: {len(review.set_problems)}.")
        print("Add solution.py or vejl.py to the set, to see what its cases miss.")
        return
    file = review.reference.file
    print(review.report)
    if failed := [line for function in review.reference.functions for line in function.failed_lines]:
        print(f"{file} does not pass its own set. Correct it, or the cases on these lines of the set:")
        print(" ", *failed, "\n")
    if review.lines is not None:
        print(f"Lines that the cases do not run in full: {len(review.lines)}")
    for gap in review.lines or ():
        print(
            " ",
            located(gap.file, gap.line, gap.text),
            "(never run)" if gap.reached == "none" else "(partly run)",
        )
    print(f"\nMutants that no case catches: {len(review.survivors)} of {review.mutants}")
    never_run = {(gap.file, gap.line) for gap in review.lines or () if gap.reached == "none"}
    shown = [survivor for survivor in review.survivors if (survivor.file, survivor.line) not in never_run]
    for each in shown:
        print(" ", located(each.file, each.line, f"{each.before}  ->  {each.after}".replace("\n", " ")))
    if others := len(review.survivors) - len(shown):
        print(f"  On the lines that are never run: {others}")

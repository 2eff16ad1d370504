"""`collaudo compare`: look for an input on which two functions differ."""

from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.cli.output import JsonFlag, console, print_json, progress_bar
from collaudo.properties import comparing
from collaudo.properties.results import Side
from collaudo.properties.wording import comparison_headline, reproduction

app = typer.Typer()


@app.command("compare")
def compare(
    reference: Annotated[str, typer.Argument(metavar="A.py:f", help="The function that is taken as right.")],
    candidate: Annotated[str, typer.Argument(metavar="B.py:g", help="The function to check against it.")],
    seconds: Annotated[
        float, typer.Option(min=0.1, max=3600, help="How long to search.")
    ] = comparing.DEFAULT_SECONDS,
    json: JsonFlag = False,
) -> None:
    """Look for the smallest input on which g differs from f."""
    left, right = _side(reference), _side(candidate)
    with progress_bar("Comparing") as advance:
        comparison = comparing.compare(left, right, seconds, progress=advance)
    difference = comparison.difference
    if json:
        verdict = "different" if difference else "no_difference_found"
        found = difference and {
            "setup": difference.setup,
            "arguments": difference.arguments,
            "left": str(difference.left),
            "right": str(difference.right),
        }
        counts = {"trials": comparison.trials, "returned": comparison.returned}
        domain = "; ".join(map(str, comparison.conditions))
        print_json({"verdict": verdict, **counts, "domain": domain, "counterexample": found})
    if not difference and not comparison.returned:
        raise CollaudoError(comparison_headline(comparison))
    if not json:
        out = console()
        out.print(
            comparison_headline(comparison), style="bold red" if difference else "green", soft_wrap=True
        )
        if difference:
            out.print("\n" + reproduction(difference, left, right), soft_wrap=True, end="")
    if difference:
        raise typer.Exit(1)


def _side(argument: str) -> Side:
    path, _, name = argument.rpartition(":")
    if not path or not name.replace(".", "_").isidentifier():
        raise CollaudoError(
            f"{argument} names no function. Write the file, a colon and the name: sort.py:merge"
        )
    return Side(Path(path), name)

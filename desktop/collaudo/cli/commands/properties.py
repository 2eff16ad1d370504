"""`collaudo properties`: propose laws for a module, or check those that somebody wrote."""

import time
from pathlib import Path
from typing import Annotated

import typer

from collaudo.base.errors import CollaudoError
from collaudo.base.files import read_bytes, write_file
from collaudo.cli.output import JsonFlag, console, print_json, progress_bar
from collaudo.game.generator_lock import decline_during_match
from collaudo.properties.answers import forget_answers, keep_answer
from collaudo.properties.checking import check_laws
from collaudo.properties.proposing import DEFAULT_SECONDS, destination, propose
from collaudo.properties.results import LawReport, LawStatus, Property
from collaudo.properties.wording import STATUS_WORDS, domain_lines, omissions, outcome, summary

app = typer.Typer()

_STYLES = {
    LawStatus.HOLDS: "green",
    LawStatus.FAILS: "bold red",
    LawStatus.QUESTION: "bold yellow",
    LawStatus.SKIPPED: "dim",
}
_STEPS_SHOWN = 12
_WIDEST = 200


@app.command("properties")
def properties(
    module: Annotated[Path, typer.Argument(metavar="MODULE.py", help="The module to study.")],
    seconds: Annotated[
        float, typer.Option(min=0.1, max=3600, help="The most time to spend on proposing.")
    ] = DEFAULT_SECONDS,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write the laws.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    check: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check the laws in this file, and propose none.")
    ] = None,
    bug: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Answer this question: the exception is a bug.")
    ] = None,
    meant: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Answer this question: the exception is meant.")
    ] = None,
    forget: Annotated[
        bool, typer.Option("--forget", help="Forget the answers given for this module.")
    ] = False,
    json: JsonFlag = False,
) -> None:
    """Propose laws for a module, try to break them, and write them as Hypothesis tests."""
    if check and output:
        raise CollaudoError("--check writes no file. Leave out --output.")
    if check and (bug or meant or forget):
        raise CollaudoError("--check asks no questions. Leave out --bug, --meant and --forget.")
    if output and output.resolve() == module.resolve():
        raise CollaudoError(f"{output} is the module itself. Choose another --output.")
    if output and not (force or bug or meant) and _holds_work(output):
        raise CollaudoError(f"{output} exists. Choose another --output, or replace it with --force.")
    written = None
    with progress_bar("Checking laws") as advance:
        if check:
            report = check_laws(module, check, progress=advance)
        else:
            decline_during_match(module)
            written = output or destination(module)
            if forget:
                forget_answers(module)
            if bug or meant:
                earlier = propose(module, seconds, output=written)
                _answer(earlier, module, bug or [], meant or [])
                # A file that is just as it was proposed holds nothing of the user's.
                force = force or (_holds_work(written) and read_bytes(written) == earlier.source.encode())
            # The time that this process took to start counts too.
            report = propose(module, seconds - time.process_time(), output=written, progress=advance)
    if written and not force and _holds_work(written) and read_bytes(written) != report.source.encode():
        console(stderr=True).print(
            f"{written} exists, and was left alone. Replace it with --force.", soft_wrap=True
        )
        written = None
    if written and (report.properties or output):
        write_file(written, report.source)
    else:
        written = None
    if json:
        laws = list(map(_as_json, report.properties))
        print_json({"properties": laws, "output": written, "skipped": report.skipped})
    else:
        _print(report, written)
    if report.failures:
        raise typer.Exit(1)


def _answer(report: LawReport, module: Path, bugs: list[str], meant: list[str]) -> None:
    asked = {one.name: one.question for one in report.properties if one.question}
    for name in (*bugs, *meant):
        if name not in asked:
            raise CollaudoError(f"{name} is no open question. These are: {', '.join(asked) or 'none'}.")
        if name in bugs and name in meant:
            raise CollaudoError(f"{name} is given to both --bug and --meant. Choose one.")
    for name in (*bugs, *meant):
        keep_answer(module, asked[name], is_bug=name in bugs)


def _holds_work(path: Path) -> bool:
    return path.exists() and bool(read_bytes(path))


def _as_json(found: Property) -> dict[str, object]:
    verdict = found.verdict
    return {
        "law": found.law,
        "functions": found.functions,
        "status": verdict.status,
        "counterexample": verdict.counterexample and verdict.counterexample.arguments,
        "domain": found.domain,
        "tried": found.tried,
        "question": found.question and str(found.question.words),
        "answer": found.answer and ("bug" if found.answer.is_bug else "meant"),
        "name": found.name,
        "sentence": found.sentence,
        "promised": found.promised,
        "mutants_killed": found.kills,
        "examples": verdict.examples,
        "sample": [example.arguments for example in verdict.sample],
        "shrinking": [example.arguments for example in verdict.shrinking],
        "message": verdict.message,
    }


def _print(report: LawReport, written: Path | None) -> None:
    out = console()

    def detail(text: str, style: str = "") -> None:
        out.print(
            "         " + (text if len(text) <= _WIDEST else text[:_WIDEST] + "…"),
            style=style,
            soft_wrap=True,
        )

    shown = "", ""
    for found in report.properties:
        verdict = found.verdict
        out.print(f"{STATUS_WORDS[verdict.status]:8}", style=_STYLES[verdict.status], end=" ")
        out.print(found.law, style="bold", soft_wrap=True)
        if found.sentence:
            detail(found.sentence)
        detail(outcome(found), "" if verdict.shrinking else "dim")
        for line in domain_lines(found) if (found.domain, found.tried) != shown else ():
            detail(line, "dim")
        shown = found.domain, found.tried
        if verdict.message:
            detail(verdict.message.partition("\n")[0])
        steps = [f"  {step:>3}. {example}" for step, example in enumerate(verdict.shrinking)]
        if len(steps) > _STEPS_SHOWN:
            steps[_STEPS_SHOWN // 2 : -_STEPS_SHOWN // 2] = ["     …"]
        if found.question:
            detail(f"Answer with --bug {found.name} or --meant {found.name}", "dim")
        elif len(steps) > 1:
            detail("Shrinking, step by step:", "dim")
            for step in steps:
                detail(step, "dim")
    for omission in omissions(report):
        out.print(omission, style="dim", soft_wrap=True)
    out.print(summary(report), soft_wrap=True)
    if written:
        out.print(f"Wrote {written}", soft_wrap=True)

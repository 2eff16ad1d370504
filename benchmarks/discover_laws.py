"""How well proposed laws catch one-line bugs, and how often they trouble correct code.

python benchmarks/discover_laws.py                       # the textbook algorithms, each with its own bug
python benchmarks/discover_laws.py FOLDER… --batch 3     # others' modules, with slips as the bugs

Batches of one size do not overlap. `--bare` first removes docstrings and annotations. A slip counts as a bug
only if `compare` tells it from the original. It is never one of the mutants that rank the laws. `--bugs N`
puts a bug in the first N modules only, which is quicker.
"""

import argparse
import ast
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random

from slips import slips_of
from textbook import problems

from collaudo.base.errors import CollaudoError
from collaudo.measure.mutants import mutants_of
from collaudo.properties.checking import check_laws
from collaudo.properties.comparing import compare
from collaudo.properties.proposing import propose
from collaudo.properties.results import LawStatus, Side

LONGEST = 60
SLIPS_TRIED = 6
TOO_PLAIN = re.compile("(Name|UnboundLocal|Type|Attribute)Error")  # the first run would show such a slip


def written(folder: Path, version: str, source: str) -> Path:
    (folder / version).mkdir(exist_ok=True)
    (module := folder / version / "algorithm.py").write_text(source, "utf-8")
    return module


def bared(source: str) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
    tree.body = [node for node in tree.body if not isinstance(node, ast.If)]
    return ast.unparse(tree) + "\n"


def is_algorithm(path: Path) -> bool:
    """A short module of functions that needs only the standard library."""
    try:
        nodes = list(ast.walk(ast.parse(source := path.read_text("utf-8"))))
    except (SyntaxError, ValueError):
        return False
    homes = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    homes += ["." * node.level + (node.module or "") for node in nodes if isinstance(node, ast.ImportFrom)]
    functions = [node for node in nodes[0].body if isinstance(node, ast.FunctionDef) and node.args.args]
    is_alone = all(home.partition(".")[0] in sys.stdlib_module_names for home in homes)
    return is_alone and bool(functions) and bared(source).count("\n") <= LONGEST and "test" not in path.name


def with_a_bug(folder: Path, source: str) -> str:
    """Empty if no slip is shown to differ."""
    correct = written(folder, "correct", source)
    mutants = {ast.unparse(ast.parse(one.applied_to(source))) + "\n" for one in mutants_of(correct)}
    for slip in islice((one for one in slips_of(source) if one.source not in mutants), SLIPS_TRIED):
        buggy = written(folder, "buggy", slip.source)
        with suppress(CollaudoError):  # the slip stops the module from loading
            found = compare(Side(correct, slip.function), Side(buggy, slip.function), 1).difference
            if found and not TOO_PLAIN.search(str(found.right)):
                return slip.source
    return ""


def cases(options: argparse.Namespace, folder: Path) -> Iterator[tuple[str, str, str]]:
    if not options.folders:
        yield from ((one.name, one.correct, one.buggy) for one in problems())
        return
    paths = sorted(path for home in options.folders for path in home.rglob("*.py"))
    Random(0).shuffle(paths)
    start = options.batch * options.size
    for at, path in enumerate(islice(filter(is_algorithm, paths), start, start + options.size)):
        source = bared(path.read_text("utf-8")) if options.bare else path.read_text("utf-8")
        try:
            yield path.stem, source, with_a_bug(folder, source) if at < options.bugs else ""
        except CollaudoError as error:
            print(f"{path.stem}: {error}")


def alarms(report) -> set[str]:
    """A question about what a function needs stays the same question, whichever conditions it lists."""
    return {one.law.partition(" does not need")[0] for one in (*report.failures, *report.questions)}


def measure(name: str, correct: str, buggy: str, folder: Path, seconds: float) -> dict[str, float]:
    module, started = written(folder, "correct", correct), time.monotonic()
    report = propose(module, seconds)
    holding = [one for one in report.properties if one.verdict.status is LawStatus.HOLDS]
    row: dict[str, float] = {
        "seconds": round(time.monotonic() - started, 1),
        "fails": bool(report.failures),
        "no law": not holding,
        "no law but a type or examples": all(
            re.search(r"_(returns|examples)(_\d+)?$", one.name) for one in holding
        ),
        "questions": len(report.questions),
    }
    passing = set()
    if report.properties:
        rerun = check_laws(module, report.source)
        passing = {one.name for one in rerun.properties if one.verdict.status is LawStatus.HOLDS}
        row["written test disagrees"] = any(one.name not in passing for one in holding)
    if buggy:
        broken = written(folder, "buggy", buggy)
        failures = check_laws(broken, report.source).failures if passing else []
        row["caught by laws"] = any(one.name in passing for one in failures)
        row["noticed alone"] = bool(alarms(propose(broken, seconds)) - alarms(report))
    print(
        f"{name:<28}",
        ", ".join(f"{key} {value:g}" for key, value in row.items() if value or " " in key[3:]),
        flush=True,
    )
    for one in (*report.failures, *report.questions):
        print(f"{'':<30}{one.verdict.status}: {one.law[:110]}  for {str(one.verdict.counterexample)[:50]}")
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--batch", type=int, default=0)
    parser.add_argument("--size", type=int, default=25)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--bugs", type=int, default=sys.maxsize)
    parser.add_argument("--bare", action="store_true")
    options = parser.parse_args()
    rows = []
    with tempfile.TemporaryDirectory() as name:
        os.environ["COLLAUDO_HOME"] = str(Path(name) / "home")
        for case in cases(options, Path(name)):
            try:
                rows.append(measure(*case, Path(name), options.seconds))
            except CollaudoError as error:
                print(f"{case[0]}: {error}")
    for key in (
        "caught by laws",
        "noticed alone",
        "fails",
        "no law",
        "no law but a type or examples",
        "written test disagrees",
    ):
        values = [row[key] for row in rows if key in row]
        print(f"{key}: {sum(values)} of {len(values)}")
    for key in "questions", "seconds":
        print(f"{key}: a median of {statistics.median(row[key] for row in rows)}")


if __name__ == "__main__":
    main()

"""`mutmut run` against `collaudo measure --mutants`, cold and under `--watch`, with their verdicts.

To time other suites, name them (`python benchmarks/mutation.py lift shapes`) or give `all`. `ledger` has 45
tests and `tenfold` 510, on 2,000 lines; mutmut, which takes minutes on them, runs only if they are named. In
`shapes` mutants loop, and mutmut waits 15 s for each. The rest are the shipped classes.
"""

import ast
import json
import math
import os
import sys
import tempfile
from pathlib import Path

from measure_cases import ROOT, cold, lay_out, ledgers, own, run, shipped, watched
from processor_time import Cost, adopt_orphans

from collaudo.measure.strong import judge_mutants

# mutmut's exit codes for "survived" and "no tests".
UNCAUGHT = 0, 5, 33
CASES = {"shapes": own("shapes"), "ledger": ledgers(4, 3), "tenfold": ledgers(45, 34)}


def body_of(function):
    return ast.dump(function.args) + "".join(map(ast.dump, function.body))


def functions_in(source):
    for node in ast.parse(source).body:
        owner, members = (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
        yield from ((owner, member) for member in members if isinstance(member, ast.FunctionDef))


def verdicts_of_mutmut(module):
    """Whether each mutant was caught, by the name and the code of the mutated function."""
    copy = module.parent / "mutants" / module.name
    codes = json.loads(copy.with_suffix(".py.meta").read_text())["exit_code_by_key"]
    verdicts = {}
    for owner, function in functions_in(copy.read_text()):
        if (code := codes.get(f"{module.stem}.{function.name}")) is not None:
            name = function.name.rpartition("__mutmut")[0].removeprefix("x_").rpartition("ǁ")[2]
            verdicts[owner + name, body_of(function)] = code not in UNCAUGHT
    return verdicts


def compare_verdicts(module, tests):
    theirs, shared, differing = verdicts_of_mutmut(module), 0, []
    for judged in judge_mutants(module, tests).mutants:
        mutant = judged.mutant
        for owner, function in functions_in(mutant.applied_to(module.read_text())):
            if (
                owner + function.name == mutant.function
                and (key := (mutant.function, body_of(function))) in theirs
            ):
                shared += 1
                if theirs[key] != judged.caught:
                    differing.append(
                        f"    line {mutant.line}: {mutant.before} → {mutant.after}: ours is {judged.status}"
                    )
    return shared, differing


def with_processor_time(work):
    start = Cost.so_far()
    result = work()
    return Cost.so_far().since(start), result


def compare(case, folder, *, with_mutmut):
    module, tests = lay_out(case, folder / "project")
    os.environ["COLLAUDO_HOME"] = str(folder / "home")
    (module.parent / "setup.cfg").write_text(
        f"[mutmut]\nsource_paths={module.name}\nalso_copy={tests.name}\n"
    )
    theirs, shared, differing = Cost(math.nan, math.nan), 0, []
    if with_mutmut:
        theirs, _ = with_processor_time(lambda: run(module.parent, "mutmut", "run").check_returncode())
        shared, differing = compare_verdicts(module, tests)
    repeats = 5 if with_mutmut else 1
    used, (seconds, memory, answer) = with_processor_time(lambda: cold(module, tests, repeats, "--mutants"))
    whole = Cost(seconds, used.processor / repeats)
    watched(module, tests, 1, "--mutants")  # fills the cache, so that the next two start alike
    least, _ = with_processor_time(lambda: watched(module, tests, 1, "--mutants"))
    used, (seconds, _) = with_processor_time(lambda: watched(module, tests, 1 + 2 * repeats, "--mutants"))
    saved = Cost(seconds, used.since(least).processor / (2 * repeats))
    sizes = f"{len(answer['tests']):>6}{len(answer['mutants']):>8}"
    ours = "".join(f"{one.seconds:>7.2f} s{theirs.seconds / one.seconds:>6.1f}x" for one in (whole, saved))
    row = f"{case[0]:<14}{sizes}{theirs.seconds:>8.1f} s{ours}{memory:>6} MB"
    row += f"{shared - len(differing):>7}/{shared:<6}"
    row += "".join(f"{theirs.processor / one.processor:>8.1f}x" for one in (whole, saved))
    print(row.replace("nan s", "  –  ").replace("nanx", "    "), *differing, sep="\n")


def main(names):
    adopt_orphans()
    if names == ["all"]:
        names = [*CASES, *(path.stem for path in sorted((ROOT / "classes").glob("*/*.py")))]
    columns = f"{'tests':>6}{'mutants':>8}{'mutmut':>10}{'cold':>16}{'--watch':>16}{'memory':>9}"
    print(f"{'module':<14}{columns}  same verdict  both, in processor time")
    for name in names or ["tickets", "account", "avl", "ledger", "tenfold"]:
        with tempfile.TemporaryDirectory() as folder:
            with_mutmut = bool(names) or name not in CASES
            compare(CASES.get(name) or shipped(name), Path(folder), with_mutmut=with_mutmut)


if __name__ == "__main__":
    main(sys.argv[1:])

"""`mutmut run` against `collaudo measure --mutants`, cold and under `--watch`, with their verdicts.

To time other suites, name them (`python benchmarks/mutation.py lift ledger`) or give `all`. `ledger` has 90
tests; the rest are the shipped classes. mutmut waits 15 s for each mutant that loops.
"""

import ast
import json
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from measure_cases import ROOT, lay_out, ledgers, own, run, seconds_of, shipped, watched

from collaudo.measure.strong import judge_mutants

# mutmut's exit codes for "survived" and "no tests".
UNCAUGHT = 0, 5, 33
CASES = {"shapes": own("shapes"), "ledger": ledgers(6, 6)}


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
                        f"    line {mutant.line}: {mutant.before} → {mutant.after}: ours is {judged.fate}"
                    )
    return shared, differing


def compare(case, folder):
    module, tests = lay_out(case, folder / "project")
    os.environ["COLLAUDO_HOME"] = str(folder / "home")
    (module.parent / "setup.cfg").write_text(
        f"[mutmut]\nsource_paths={module.name}\nalso_copy={tests.name}\n"
    )
    theirs = seconds_of(lambda: run(module.parent, "mutmut", "run").check_returncode())
    cold = seconds_of(partial(run, folder, "collaudo", "measure", module, tests, "--mutants", "--json"))
    shared, differing = compare_verdicts(module, tests)
    saved, answer = watched(module, tests, 5, "--mutants")
    ours = "".join(f"{seconds:>7.2f} s{theirs / seconds:>6.1f}x" for seconds in (cold, saved))
    counts = f"{len(answer['tests']):>6}{len(answer['mutants']):>8}"
    print(
        f"{case[0]:<14}{counts}{theirs:>8.1f} s{ours}{shared - len(differing):>7}/{shared}",
        *differing,
        sep="\n",
    )


def main(names):
    if names == ["all"]:
        names = [*CASES, *(path.stem for path in sorted((ROOT / "classes").glob("*/*.py")))]
    print(f"{'module':<14}{'tests':>6}{'mutants':>8}{'mutmut':>10}{'cold':>16}{'--watch':>16}  same verdict")
    for name in names or ["account", "shapes", "avl"]:
        with tempfile.TemporaryDirectory() as folder:
            compare(CASES.get(name) or shipped(name), Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])

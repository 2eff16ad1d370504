"""Times `collaudo measure --mutants` on real projects, cold and after edits, and checks its verdicts.

    python benchmarks/project_mutants.py FOLDER PYTHON [--rivals N] [--check N] [--edits N] [NAME…]

FOLDER holds unpacked source distributions. PYTHON has pytest, pytest-cov and what their tests need; for
`--rivals`, also mutmut and irradiate. The rivals and `--check` run mutants with no sandbox, so they need
root, to run them as `nobody` on a copy. `nobody` must be able to run PYTHON.

A rival judges a random sample of N of its own mutants. Its whole time is taken to be its setting up, plus the
sample's mean time for each mutant, shared out perfectly among the cores. irradiate is spared its slow mutants
of decorated functions, and the endless loops that it leaves running.

Each ratio is given by the clock, and by the processor time of all processes, which other work on the machine
hardly changes. It runs only on Linux.
"""

import argparse
import ast
import json
import os
import random
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from processor_time import Cost, adopt_orphans

from collaudo.measure.project.session import ProjectSession
from collaudo.sandbox.environments import use_python
from collaudo.sandbox.interpreters import interpreter_at

RIVAL_SECONDS = 300
TYPING_SECONDS = 1
PYTEST_OPTIONS = "--no-cov", "-pno:cacheprovider"


@contextmanager
def copy_of(project):
    with tempfile.TemporaryDirectory() as scratch:
        os.chmod(scratch, 0o755)
        yield Path(
            shutil.copytree(project, f"{scratch}/project", ignore=shutil.ignore_patterns("__pycache__"))
        )


def as_nobody(folder, command, seconds):
    """The cost, the exit status and the output. The status is None if it ran out of time."""
    for path in folder, *folder.rglob("*"):
        shutil.chown(path, "nobody")
    variables = {"HOME": str(folder), "PATH": os.defpath, "PYTHONPATH": "src", "PYTHONHASHSEED": "0"}
    start, status = Cost.so_far(), None
    with tempfile.TemporaryFile("w+") as output, subprocess.Popen(
        command, cwd=folder, env=variables, user="nobody", group="nogroup", extra_groups=[],
        stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True,
    ) as process:  # fmt: skip
        while status is None and time.perf_counter() < start.seconds + seconds:
            with suppress(subprocess.TimeoutExpired):
                status = process.wait(1)
            for orphan in psutil.Process().children():
                if orphan.pid != process.pid and os.getsid(orphan.pid) == process.pid:
                    orphan.kill()
        cost = Cost.so_far().since(start)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        output.seek(0)
        return cost, status, output.read()


class Sample(NamedTuple):
    """A rival's run on some of its mutants."""

    cost: Cost
    size: int
    mutants: int
    setting_up: float
    judging: float
    """The seconds of all the sample's mutants together."""


def mutmut_sample(folder, source, python, size):
    others = [path.name for path in folder.iterdir() if path.name not in (source.split("/")[0], "setup.cfg")]
    settings = {"source_paths": [source], "also_copy": others, "pytest_add_cli_args": PYTEST_OPTIONS}
    with open(folder / "setup.cfg", "a") as file:
        file.write("\n[mutmut]\n")
        file.writelines(f"{key}=\n  " + "\n  ".join(values) + "\n" for key, values in settings.items())

    def noted(key):
        files = (folder / "mutants").rglob("*.meta")
        return {name: value for file in files for name, value in json.loads(file.read_text())[key].items()}

    run = python, "-m", "mutmut", "run"
    as_nobody(folder, [*run, "only-list-the-mutants"], RIVAL_SECONDS)
    names = sorted(noted("exit_code_by_key"))
    shutil.rmtree(folder / "mutants", ignore_errors=True)
    sample = random.Random(1).sample(names, min(size, len(names)))
    cost, _, output = as_nobody(folder, [*run, *sample], RIVAL_SECONDS)
    if not (rate := re.search(r"([\d.]+) mutations/second", output)):
        return None
    durations = noted("durations_by_key").values()
    setting_up = max(0, cost.seconds - len(durations) / (float(rate[1]) or 1))
    return Sample(cost, len(sample), len(names), setting_up, sum(durations))


def irradiate_sample(folder, source, python, size):
    options = "--python", python, "--sample", str(size), "--no-source-patch", "--pytest-args=--no-cov"
    tests = "tests" if (folder / "tests").is_dir() else "."
    program = Path(python).with_name("irradiate")
    cost, status, _ = as_nobody(
        folder, [program, "run", source, "--tests-dir", tests, *options], RIVAL_SECONDS
    )
    if status != 0:
        return None
    events = json.loads((folder / ".irradiate/trace.json").read_text())["traceEvents"]
    total = next(event["args"]["mutants"] for event in events if event["name"] == "mutation_generation")
    trials = [event for event in events if event["cat"] == "mutant"]
    setting_up = min((trial["ts"] / 1e6 for trial in trials), default=cost.seconds)
    return Sample(cost, min(size, total), total, setting_up, sum(trial["dur"] for trial in trials) / 1e6)


RIVALS = {"mutmut": mutmut_sample, "irradiate": irradiate_sample}


def cost_of_rival(run_sample, project, source, python, size):
    """For each mutant. A run on two mutants shows how much of the processor time goes on setting up."""
    samples = []
    for count in 2, size:
        with copy_of(project) as folder:
            samples.append(run_sample(folder, source, python, count))
        if not samples[-1]:
            return None
    least, sample = samples
    seconds = sample.setting_up + sample.mutants * sample.judging / sample.size / os.cpu_count()
    each = (sample.cost.processor - least.cost.processor) / (sample.size - least.size)
    return Cost(seconds, least.cost.processor + (sample.mutants - least.size) * each).each(sample.mutants)


def cold_command(folder, source, python):
    """Its cost, its mutants, and the most MB of all its processes, with shared pages counted once."""
    command = sys.executable, "-m", "collaudo", "measure", source, "--mutants", "--json", "--python", python
    most, start = 0, Cost.so_far()
    with tempfile.TemporaryFile() as output, subprocess.Popen(command, cwd=folder, stdout=output) as process:
        while process.returncode is None:
            with suppress(psutil.Error):
                top = psutil.Process(process.pid)
                most = max(most, sum(one.memory_full_info().pss for one in (top, *top.children(True))))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
        cost = Cost.so_far().since(start)
        output.seek(0)
        return cost, json.load(output)["metrics"]["strong_mutation"]["total"], most // 2**20


def edit(path, line):
    """Adds a statement that changes nothing to the function on that line."""
    text = path.read_text(encoding="utf-8")
    functions = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef)]
    last = min(functions, key=lambda node: abs(node.lineno - line)).body[-1]
    lines = text.split("\n")
    lines.insert(last.end_lineno, lines[last.lineno - 1][: last.col_offset] + "pass")
    path.write_text("\n".join(lines), encoding="utf-8")


def after_edits(session, count):
    """The costs from an edit to the verdicts: for random functions that tests run, and for random tests."""
    chance, times = random.Random(1), {"function": [], "test": []}
    for kind in [*times] * count:
        measurement = session.measure()
        if kind == "function":
            files = measurement.files.items()
            places = [(path, line) for path, file in files for _, line, ran in file.functions if ran]
        else:
            tests = [test for test in measurement.tests if test.line and test.file.endswith(".py")]
            places = [(Path(test.file), test.line) for test in tests]
        session.get_ready(for_mutants=True)  # as `--watch` and the window do
        time.sleep(TYPING_SECONDS)
        edit(*chance.choice(places))
        start = Cost.so_far(with_this_process=True)
        session.judge_mutants()
        times[kind].append(Cost.so_far(with_this_process=True).since(start))
    return times


def wrong_verdicts(project, folder, mutations, python, size):
    """Of a sample, half caught and half not, those on which plain pytest disagrees."""

    def pytest(seconds, *options, path=None, mutant=None):
        with copy_of(project) as copy:
            if mutant:
                file = copy / path.relative_to(folder)
                file.write_text(mutant.applied_to(file.read_text(encoding="utf-8")), encoding="utf-8")
            return as_nobody(copy, [python, "-B", "-m", "pytest", *PYTEST_OPTIONS, *options], seconds)

    usual, status, output = pytest(RIVAL_SECONDS, "-rfE", "--continue-on-collection-errors")
    left_out = [
        f"--deselect={name}" if "::" in name else f"--ignore={name}"
        for name in re.findall(r"^(?:FAILED|ERROR) (.+?)(?: - .*)?$", output, re.MULTILINE)
    ]
    if status != 0 and pytest(RIVAL_SECONDS, *left_out)[1] != 0:
        sys.exit(f"The tests of {project.name} do not pass under plain pytest.")
    everyone = [(path, judged) for path, mutation in mutations.items() for judged in mutation.mutants]
    random.Random(1).shuffle(everyone)
    for caught in True, False:
        for path, judged in [pair for pair in everyone if pair[1].caught == caught][: size // 2]:
            if (
                pytest(5 * usual.seconds + 5, "-x", *left_out, path=path, mutant=judged.mutant)[1] != 0
            ) != caught:
                yield f"{path.name}:{judged.mutant.line} {judged.mutant} is {judged.status}"


def benchmark(project, name, options):
    python = options.python
    source = next(path for path in (f"src/{name}", name, f"{name}.py") if (project / path).exists())
    with copy_of(project) as folder:
        os.environ["COLLAUDO_HOME"] = str(folder.parent / "home")
        cold, count, memory = cold_command(folder, source, python)
        spent = f"{cold.seconds:.1f} s, {cold.processor:.1f} s of processor time"
        print(f"{name}: {count} mutants in {spent}; {memory} MB", flush=True)
        with ProjectSession(Path(source), folder=folder) as session:
            mutations = session.judge_mutants() if options.check or options.edits else {}
            if options.check:
                wrong = list(wrong_verdicts(project, folder, mutations, python, options.check))
                print(
                    f"    plain pytest disagrees on {len(wrong)} of {options.check}", *wrong, sep="\n        "
                )
            for kind, costs in after_edits(session, options.edits).items() if options.edits else ():
                median = Cost(*map(statistics.median, zip(*costs, strict=True)))
                ratios = ", ".join(f"{cold.processor / used:.1f}" for used in sorted(one[1] for one in costs))
                print(f"    after an edit to a {kind}: {cold.times(median)} ({ratios})", flush=True)
    for rival, run_sample in RIVALS.items() if options.rivals else ():
        if cost := cost_of_rival(run_sample, project, source, python, options.rivals):
            rates = f"{1 / cost.seconds:.1f} a second, {1 / cost.processor:.1f} a second of processor time"
            print(f"    {rival}: {rates}; {cost.times(cold.each(count))}", flush=True)
        else:
            print(f"    {rival} failed, or took over {RIVAL_SECONDS} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("python", type=os.path.abspath)
    parser.add_argument("names", nargs="*")
    for option in "--rivals", "--check", "--edits":
        parser.add_argument(option, type=int, default=0, metavar="N")
    options = parser.parse_intermixed_args()
    adopt_orphans()
    use_python(interpreter_at(Path(options.python)))
    for project in sorted(filter(Path.is_dir, options.folder.resolve().iterdir())):
        if (name := re.sub(r"-\d.*", "", project.name)) in options.names or not options.names:
            benchmark(project, name, options)


if __name__ == "__main__":
    main()

"""Times `collaudo measure --mutants` on real projects, cold and after edits, and checks its verdicts.

    python benchmarks/project_mutants.py FOLDER PYTHON [--rivals N] [--check N] [--edits N] [NAME…]

FOLDER holds unpacked source distributions. PYTHON has pytest, pytest-cov and what their tests need; for
`--rivals`, also mutmut and irradiate. The rivals and `--check` run mutants with no sandbox, so they need
root, to run them as `nobody` on a copy. `nobody` must be able to run PYTHON.

A rival judges a random sample of N of its own mutants. Its whole time is taken to be its setting up, plus the
sample's mean time for each mutant, shared out perfectly among the cores. irradiate is spared its slow mutants
of decorated functions.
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

import psutil

from collaudo.measure.project.session import ProjectSession
from collaudo.sandbox.environments import use_python
from collaudo.sandbox.interpreters import interpreter_at

RIVAL_SECONDS = 600
PYTEST_OPTIONS = "--no-cov", "-pno:cacheprovider"


@contextmanager
def copy_of(project):
    with tempfile.TemporaryDirectory() as scratch:
        os.chmod(scratch, 0o755)
        yield Path(
            shutil.copytree(project, f"{scratch}/project", ignore=shutil.ignore_patterns("__pycache__"))
        )


def as_nobody(folder, command, seconds):
    """The time, the exit status and the output. The status is None if it ran out of time."""
    for path in folder, *folder.rglob("*"):
        shutil.chown(path, "nobody")
    variables = {"HOME": str(folder), "PATH": os.defpath, "PYTHONPATH": "src", "PYTHONHASHSEED": "0"}
    started = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, env=variables, user="nobody", group="nogroup", extra_groups=[], text=True,
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True,
    ) as process:  # fmt: skip
        try:
            output, status = process.communicate(timeout=seconds)[0], process.returncode
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            output, status = "", None
    return time.perf_counter() - started, status, output


def mutmut_rate(folder, source, python, size):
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
    seconds, _, output = as_nobody(folder, [*run, *sample], RIVAL_SECONDS)
    if not (rate := re.search(r"([\d.]+) mutations/second", output)) or not float(rate[1]):
        return None
    durations = noted("durations_by_key").values()
    setting_up = max(0, seconds - len(durations) / float(rate[1]))
    return scaled_rate(len(names), setting_up, sum(durations) / len(sample))


def irradiate_rate(folder, source, python, size):
    options = "--python", python, "--sample", str(size), "--no-source-patch", "--pytest-args=--no-cov"
    tests = "tests" if (folder / "tests").is_dir() else "."
    program = Path(python).with_name("irradiate")
    _, status, _ = as_nobody(folder, [program, "run", source, "--tests-dir", tests, *options], RIVAL_SECONDS)
    if status != 0:
        return None
    events = json.loads((folder / ".irradiate/trace.json").read_text())["traceEvents"]
    total = next(event["args"]["mutants"] for event in events if event["name"] == "mutation_generation")
    if not (trials := [event for event in events if event["cat"] == "mutant"]):
        return None
    each = sum(trial["dur"] for trial in trials) / min(size, total)
    return scaled_rate(total, min(trial["ts"] for trial in trials) / 1e6, each / 1e6)


def scaled_rate(mutants, setting_up, each):
    return mutants / (setting_up + mutants * each / os.cpu_count())


def cold_command(folder, source, python):
    """Its time, its mutants, and the most MB of all its processes, with shared pages counted once."""
    command = sys.executable, "-m", "collaudo", "measure", source, "--mutants", "--json", "--python", python
    most, started = 0, time.perf_counter()
    with tempfile.TemporaryFile() as output, subprocess.Popen(command, cwd=folder, stdout=output) as process:
        while process.returncode is None:
            with suppress(psutil.Error):
                top = psutil.Process(process.pid)
                most = max(most, sum(one.memory_full_info().pss for one in (top, *top.children(True))))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
        seconds = time.perf_counter() - started
        output.seek(0)
        return seconds, json.load(output)["metrics"]["strong_mutation"]["total"], most // 2**20


def edit(path, line):
    """Adds a statement that changes nothing to the function on that line."""
    text = path.read_text(encoding="utf-8")
    functions = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef)]
    last = min(functions, key=lambda node: abs(node.lineno - line)).body[-1]
    lines = text.split("\n")
    lines.insert(last.end_lineno, " " * last.col_offset + "pass")
    path.write_text("\n".join(lines), encoding="utf-8")


def after_edits(session, count):
    """The times from an edit to the verdicts: for random functions that tests run, and for random tests."""
    chance, times = random.Random(1), {"function": [], "test": []}
    for kind in [*times] * count:
        measurement = session.measure()
        if kind == "function":
            files = measurement.files.items()
            places = [(path, line) for path, file in files for _, line, ran in file.functions if ran]
        else:
            tests = [test for test in measurement.tests if test.line and test.file.endswith(".py")]
            places = [(Path(test.file), test.line) for test in tests]
        edit(*chance.choice(places))
        started = time.perf_counter()
        session.judge_mutants()
        times[kind].append(time.perf_counter() - started)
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
            if (pytest(5 * usual + 5, "-x", *left_out, path=path, mutant=judged.mutant)[1] != 0) != caught:
                yield f"{path.name}:{judged.mutant.line} {judged.mutant} is {judged.status}"


def benchmark(project, name, options):
    python = options.python
    source = next(path for path in (f"src/{name}", name, f"{name}.py") if (project / path).exists())
    with copy_of(project) as folder:
        os.environ["COLLAUDO_HOME"] = str(folder.parent / "home")
        cold, count, memory = cold_command(folder, source, python)
        print(
            f"{name}: {count} mutants in {cold:.1f} s, {count / cold:.0f} a second; {memory} MB", flush=True
        )
        with ProjectSession(Path(source), folder=folder) as session:
            mutations = session.judge_mutants() if options.check or options.edits else {}
            if options.check:
                wrong = list(wrong_verdicts(project, folder, mutations, python, options.check))
                print(
                    f"    plain pytest disagrees on {len(wrong)} of {options.check}", *wrong, sep="\n        "
                )
            for kind, times in after_edits(session, options.edits).items() if options.edits else ():
                ratios = ", ".join(f"{cold / seconds:.1f}" for seconds in sorted(times))
                print(f"    after an edit to a {kind}: {cold / statistics.median(times):.1f}x ({ratios})")
    for rival, rate_of in (
        {"mutmut": mutmut_rate, "irradiate": irradiate_rate}.items() if options.rivals else ()
    ):
        with copy_of(project) as folder:
            rate = rate_of(folder, source, python, options.rivals)
        outcome = f"{rate:.1f} a second, {count / cold / rate:.1f}x" if rate else "could not run the project"
        print(f"    {rival}: {outcome}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("python", type=os.path.abspath)
    parser.add_argument("names", nargs="*")
    for option in "--rivals", "--check", "--edits":
        parser.add_argument(option, type=int, default=0, metavar="N")
    options = parser.parse_intermixed_args()
    use_python(interpreter_at(Path(options.python)))
    for project in sorted(filter(Path.is_dir, options.folder.resolve().iterdir())):
        if (name := project.name.rpartition("-")[0]) in options.names or not options.names:
            benchmark(project, name, options)


if __name__ == "__main__":
    main()

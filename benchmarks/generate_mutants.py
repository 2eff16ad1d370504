"""The mutants that generated tests catch in real projects, beside those that the maintainers' tests catch.

python benchmarks/generate_mutants.py PROJECT:SOURCE… [--executions N] [--without-examples]

PROJECT is an unpacked source distribution with its tests, and SOURCE the package's folder inside it. The
search starts from the project's tests and manual, unless `--without-examples` takes them away.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.generate.destination import destinations, save
from collaudo.generate.generator import Generation, Options
from collaudo.generate.many_modules import generate_each, modules_in
from collaudo.measure.project.session import ProjectSession


def caught(source: Path, tests: list[Path], project: Path) -> tuple[int, int, int]:
    """The number of tests, of the mutants that they catch, and of all mutants."""
    with ProjectSession(source, tests, folder=project) as session:
        count = len(session.measure().tests)
        judged = [one for mutation in session.judge_mutants().values() for one in mutation.mutants]
    return count, sum(one.caught for one in judged), len(judged)


def generated(source: Path, folder: Path, executions: int | None) -> None:
    modules = modules_in(source)
    outputs = destinations(modules, folder, fills_gaps=False)

    def finished(module: Path, result: Generation | CollaudoError, left: int) -> None:
        if isinstance(result, Generation) and result.tests:
            save(result.suite, outputs[module].with_stem(f"{outputs[module].stem}_new"))

    generate_each(modules, Options(executions=executions), finished)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("projects", nargs="+")
    parser.add_argument("--executions", type=int)
    parser.add_argument("--without-examples", action="store_true")
    given = parser.parse_args()
    print(f"{'project':<24}{'mutants':>8}{'theirs':>8}{'catch':>7}{'generated':>11}{'catch':>7}{'ratio':>7}")
    for pair in given.projects:
        original, _, inside = pair.rpartition(":")
        with tempfile.TemporaryDirectory() as scratch:
            project = Path(shutil.copytree(original, Path(scratch, "project"))).resolve()
            source, folder = project / inside, project / "generated"
            their_tests, theirs, total = caught(source, [], project)
            if given.without_examples:
                for pattern in "test_*.py", "*_test.py", "*.md", "*.rst":
                    for path in list(project.rglob(pattern)):
                        path.unlink()
            generated(source, folder, given.executions)
            our_tests, ours, _ = caught(source, [folder], project)
        print(
            f"{Path(original).name:<24}{total:>8}{their_tests:>8}{theirs / total:>7.0%}{our_tests:>11}"
            f"{ours / total:>7.0%}{ours / theirs:>7.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()

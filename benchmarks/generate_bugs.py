"""How often tests generated from a correct algorithm catch a one-line bug in it.

python benchmarks/generate_bugs.py [--all] [--seconds S] [--seed N] [NAME…]
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from textbook import problems

from collaudo.generate.generator import Options, generate
from collaudo.measure.engine import measure
from collaudo.measure.results import UnsavedTests

SAMPLE = 4  # without --all, one problem in so many


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--seconds", type=float, default=3)
    parser.add_argument("--executions", type=int)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    chosen = [one for one in problems() if one.name in given.names]
    chosen = chosen or list(problems())[:: 1 if given.all else SAMPLE]
    options = Options((), None if given.executions else given.seconds, given.executions, given.seed)
    caught, tried, missed = Counter[str](), Counter[str](), []
    for problem in chosen:
        with tempfile.TemporaryDirectory() as folder:
            module = Path(folder, "algorithm.py")
            module.write_text(problem.correct)
            source = generate(module, options).source
            module.write_text(problem.buggy)
            tried[problem.topic] += 1
            if measure(module, UnsavedTests(source), seconds=2).none_failed:
                missed.append(problem.name)
            else:
                caught[problem.topic] += 1
    for topic in tried:
        print(f"{topic:<12}{caught[topic]:>3} of {tried[topic]}")
    print(f"{'caught':<12}{caught.total():>3} of {tried.total()}  {caught.total() / tried.total():.0%}")
    print("missed:", " ".join(missed) or "none")


if __name__ == "__main__":
    main()

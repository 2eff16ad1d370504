"""Which workers a job needs. This file is light, so that they can warm up while the rest is imported."""

from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from collaudo.base.files import read_source
from collaudo.base.folders import data_folder
from collaudo.sandbox import Workers, workers

_MUTANTS_FORMAT = b"4, mutmut 3.10.0"


def suite_workers(text: str) -> Workers:
    return workers(
        "collaudo.measure.running.worker_with_hypothesis"
        if "hypothesis" in text
        else "collaudo.measure.running.worker"
    )


def mutant_workers() -> Workers:
    return workers("collaudo.measure.mutation.mutmut_worker")


def mutants_file(source: str) -> Path:
    digest = sha256(_MUTANTS_FORMAT + MAGIC_NUMBER + source.encode()).hexdigest()
    return data_folder() / "cache" / "mutants" / digest


def warm_up_for(module: Path, tests: Path, *, mutants: bool) -> None:
    """Returns at once."""
    source, text = read_source(module), read_source(tests)
    if mutants and not mutants_file(source).is_file():
        mutant_workers().warm()
    suite_workers(text).warm()

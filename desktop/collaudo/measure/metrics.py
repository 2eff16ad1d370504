"""The title and the one-sentence explanation of each metric. Give both to `tr` to show them."""

from typing import NamedTuple

from collaudo.base.language import phrase


class Metric(NamedTuple):
    title: str
    meaning: str


METRICS = {
    "instruction": Metric(
        phrase("Instructions"),
        phrase("How many of the statements and expressions inside functions your passing tests ran."),
    ),
    "line": Metric(
        phrase("Lines"), phrase("How many lines ran at least in part, as coverage.py counts them.")
    ),
    "branch": Metric(
        phrase("Branches"),
        phrase("How many ways the code went: each condition true and false, each loop entered and finished."),
    ),
    "method": Metric(phrase("Methods"), phrase("How many functions and methods were entered.")),
    "method_no_exception": Metric(
        phrase("Methods that returned"),
        phrase("How many public functions a test called itself and saw return without an exception."),
    ),
    "direct_branch": Metric(
        phrase("Direct branches"),
        phrase("How many branches of public functions were taken when a test called that very function."),
    ),
    "output": Metric(
        phrase("Outputs"),
        phrase(
            "How many kinds of result came back: true and false, negative, zero and positive, empty or not."
        ),
    ),
    "exception": Metric(
        phrase("Exceptions"),
        phrase("How many different exceptions reached your tests, counted for each public function."),
    ),
    "weak_mutation": Metric(
        phrase("Weak mutation"),
        phrase(
            "How many small changes to the code, such as < to <=, would alter a value in one of your tests."
        ),
    ),
    "strong_mutation": Metric(
        phrase("Strong mutation"),
        phrase("How many small bugs, put into the code one at a time, make one of your tests fail."),
    ),
}

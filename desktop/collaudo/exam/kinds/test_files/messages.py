"""What the process that runs a set's tests is told, and what it tells."""

from msgspec import Struct

from collaudo.exam.messages import CaseOutcome
from collaudo.stepping.recording import StepPlan

WORKER = "collaudo.exam.kinds.test_files.worker"

TestKey = tuple[str, str, int]
"""A test's file, its name, and its number among its parameters. Their ids may depend on the answer."""


class SetTestsRequest(Struct, frozen=True):
    files: dict[str, bytes]  # the whole folder, by path
    own: list[str]  # the student's Python files among them. The first is the answer.
    tests: list[str]
    seconds: float
    wanted: list[TestKey] | None = None  # in their order. None lists the tests, and runs none.
    notebooks: list[str] = []
    compiled: dict[str, bytes] = {}  # the set's code, as an earlier process compiled it
    settings: str = ""  # the file with pytest's settings, if a session must be started for them
    steps: StepPlan | None = None  # to record the last test
    starts_python: bool = False  # the tests may run the answer with `subprocess`

    @property
    def needs_own_process(self) -> bool:
        """pytest cannot forget settings or a `conftest.py`, and a program that is started may do anything."""
        has_conftest = any(path.endswith("conftest.py") for path in self.files)
        return bool(self.settings or has_conftest or self.starts_python or self.steps)


class ListedTest(Struct, frozen=True):
    key: TestKey
    name: str  # as pytest shows it, without the file
    summary: str  # the first line of its docstring
    weight: float | None
    is_off: bool  # it is marked as skipped, or as expected to fail
    hidden_by: str | None  # what to show in place of its failure


class ImportBegun(Struct, frozen=True, tag=True):
    file: str


class ImportFailed(Struct, frozen=True, tag=True):
    file: str  # a test file; or empty for a `conftest.py` or the answer, without which none can run
    verdict: "TestVerdict"


class Listing(Struct, frozen=True, tag=True):
    """Comes after the imports. A verdict follows for each wanted test that is `present`."""

    present: list[TestKey]
    tests: list[ListedTest] = []
    compiled: dict[str, bytes] = {}


class TestVerdict(Struct, frozen=True, tag=True, omit_defaults=True):
    failure: CaseOutcome | None = None  # its `detail` is pytest's explanation
    file: str = ""  # the student's, in which the failure's line is
    is_skipped: bool = False  # by the test's own code
    score: float | None = None  # that the test gave itself

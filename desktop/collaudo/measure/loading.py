"""Inside the child: sets up the module with its probes, the test file and pytest, ready to collect."""

import sys
from pathlib import Path

from collaudo.measure.importing import Importer
from collaudo.measure.instrument import Program
from collaudo.measure.messages import Suite
from collaudo.measure.probes import Probes
from collaudo.measure.project import Project, copy_data, project_of
from collaudo.measure.seeding import seed_everything
from collaudo.measure.session import Runner
from collaudo.measure.testfile import TestFile
from collaudo.sandbox.messages import decoder

DRAFT_NAME = "test_draft.py"


class Bench:
    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self.probes = Probes(decoder(Program).decode(suite.program))
        self.path = Path(suite.path or DRAFT_NAME).absolute()
        if suite.path is None:
            self.path.write_text(suite.text, encoding="utf-8")

    def compile(self, *, explaining: bool) -> TestFile:
        return TestFile(self._suite.text, str(self.path), self._suite.compiled, explain=explaining)

    def start(self, file: TestFile, *, explaining: bool) -> Runner:
        """May run the user's code, in a conftest.py."""
        probes, module = self.probes, self.probes.importer
        project = project_of(self.path, module.root) if self._suite.path else Project(self.path.parent)
        copy_data(
            [project.root, self.path.parent, module.path.parent], self._suite.text + probes.program.source
        )
        seed_everything()
        module.install()
        sys.path.append(str(project.root))
        self.tests = Importer(self.path, file.execute)
        runner = Runner(self.tests, project, explaining=explaining)
        # In front of pytest's own importer, which would compile both files again.
        sys.meta_path[:0] = module, self.tests
        return runner

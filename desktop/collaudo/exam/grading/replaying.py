"""Recording a student's failing case for the stepper, from the files that the mark book keeps."""

import threading
import zipfile
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.base.scratch import Scratch
from collaudo.exam.grading.book.kept_files import KeptFiles
from collaudo.exam.results import Counterexample, FunctionResult
from collaudo.exam.taking import take_exam
from collaudo.exam.watching import record_case
from collaudo.stepping.recording import RecordedRun


def record_kept_case(
    set_folder: Path,
    files: KeptFiles,
    function: FunctionResult,
    example: Counterexample,
    stop: threading.Event,
) -> RecordedRun:
    with Scratch() as scratch:
        # In a zip, a student's file may have a name that this PC's disk does not allow.
        answer = Path(scratch, "answer.zip")
        with zipfile.ZipFile(answer, "w") as archive:
            for path, data in files.items():
                if data is not None:
                    archive.writestr(path, data)
        # The answer is marked again first, since only that finds the simplest form of a generated case.
        for again in take_exam(set_folder, answer, stop=stop).result.functions:
            for case in again.counterexamples if again.name == function.name else ():
                if case.input == example.input:
                    return record_case(set_folder, answer, again, case, stop=stop)
    raise CollaudoError(tr("The answer no longer fails this case. Grade the class again."))

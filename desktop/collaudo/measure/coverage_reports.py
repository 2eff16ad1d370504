"""Writes HTML, Cobertura and LCOV reports of the lines that passing tests ran, through coverage.py."""

from pathlib import Path
from typing import Literal

from collaudo.base.errors import CollaudoError
from collaudo.base.language import tr
from collaudo.measure.results import Measurement

Format = Literal["html", "xml", "lcov"]


def write_report(module: Path, measurement: Measurement, form: Format, destination: Path) -> None:
    """`destination` is a folder for HTML, and otherwise a file."""
    from coverage import Coverage, CoverageException

    path = str(module.resolve())
    coverage = Coverage(data_file=None, config_file=False)
    coverage.get_data().add_lines({path: measurement.executed})
    try:
        target = {"directory" if form == "html" else "outfile": str(destination)}
        getattr(coverage, f"{form}_report")([path], **target)
    except (OSError, CoverageException) as error:
        cause = getattr(error, "strerror", None) or error
        raise CollaudoError(
            tr("{path} cannot be written: {cause}.", path=destination, cause=cause)
        ) from error

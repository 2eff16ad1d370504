"""The jobs that run a project's tests, in the sandbox."""

from collaudo.measure.project.child.measuring import measure_project
from collaudo.measure.project.child.trials import judge_project

__all__ = ["judge_project", "measure_project"]

PROJECT_LIBRARIES = "hypothesis", "coverage"


def warm_up() -> None:
    # pytest imports these as it starts. Loaded now, they are there for every run.
    import pdb  # noqa: F401
    import xml.etree.ElementTree  # noqa: F401

"""Puts a trial's mutant where its tests meet it: in the loaded functions, in a new import, or in the file."""

import marshal
import tokenize
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial

from collaudo.measure.instrument import compiling
from collaudo.measure.mutant_swapping import changed_default, loading_mutant
from collaudo.measure.mutation.step_budget import function_code, with_steps
from collaudo.measure.plan import Program
from collaudo.measure.probes import Probes
from collaudo.measure.project.child.live_functions import LiveFunctions, Replacement
from collaudo.measure.project.child.probed_files import ProbedFiles
from collaudo.measure.project.child.project_site import ProjectSite
from collaudo.measure.project.messages import JudgingJob, MutantTrial, unpacked


class MutantPlacer:
    def __init__(self, get_job: Callable[[], JudgingJob], site: ProjectSite) -> None:
        self._get_job, self._site = get_job, site
        self.files = ProbedFiles(site.paths, self._program_of)

    def _program_of(self, number: int) -> Program | None:
        """Mutants need no coverage, so the files only count steps and note which functions are entered."""
        if (source := self._get_job().sources.get(number)) is None:
            return None
        with compiling(self.files.copies[number]):
            return Program("", source, marshal.dumps(with_steps(source, marks_entries=True)), [], [])

    def find_functions(self) -> None:
        """To be called after an import, before `replacements`."""
        self._functions = LiveFunctions(set(self.files.copies))

    def replacements(self, trial: MutantTrial) -> list[Replacement] | None:
        """What puts the mutant into the loaded functions. None if it takes a new import."""
        patch, probes = trial.patch, self.files.probes_of(trial.file)
        if not patch or not probes or not probes.loads or not patch.def_line:
            return []
        old = function_code(probes.code, patch.mutant.function, patch.first_line)
        if old and patch.default is not None:
            changes = partial(changed_default, place=patch.default, literal=patch.mutant.text)
            return [(function, *changes(function)) for function in self._functions.running(old)]
        if old and patch.code:
            return self._functions.replacements(old, probes.bind(marshal.loads(patch.code)))
        return None

    @contextmanager
    def loading(self, trial: MutantTrial) -> Iterator[None]:
        """During the block, whoever loads the file gets the mutant, even another Python."""
        if not (patch := trial.patch):
            yield
            return
        with ExitStack() as stack:

            @cache
            def mutate(probes: Probes) -> None:
                stack.enter_context(loading_mutant(probes, patch, marks_entries=True))

            self.files.on_load = lambda number, probes: mutate(probes) if number == trial.file else None
            if not trial.reloads:
                self.write(trial)
            yield
            self.files.on_load = lambda number, probes: None

    def write(self, trial: MutantTrial) -> None:
        """Puts the mutant into the file too, if a test may read that or start a program."""
        if trial.patch and any(self._get_job().tests[test].is_opaque for test in unpacked(trial.tests)):
            mutated = trial.patch.mutant.applied_to(self._get_job().sources[trial.file])
            self._site.copy.write(self._site.layout.files[trial.file], _encoded(mutated))


def _encoded(source: str) -> bytes:
    """In the encoding that its first lines declare."""
    lines = iter(source.encode().splitlines(keepends=True))
    return source.encode(tokenize.detect_encoding(lambda: next(lines, b""))[0])

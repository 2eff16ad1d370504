"""The worker that tries the table of laws on a module, and runs files of laws."""

from contextlib import suppress
from pathlib import Path

from collaudo.base.language import phrase
from collaudo.hosting.seeding import seed_random
from collaudo.measure.messages import Patch
from collaudo.measure.mutant_swapping import Swapper
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.measure.running import worker as pytest_worker
from collaudo.properties.laws import internals
from collaudo.properties.laws.caller import TOO_SLOW, Caller, OutOfTime, Unfit
from collaudo.properties.laws.classes import Class
from collaudo.properties.laws.discovery import Discovery
from collaudo.properties.laws.doctests import example_findings, shown_inputs
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.promises import named_inverse
from collaudo.properties.laws.running import check_file
from collaudo.properties.laws.sampling import sample
from collaudo.properties.laws.scope import required
from collaudo.properties.laws.study import NO_INPUT, Study
from collaudo.properties.laws.subject import Subject
from collaudo.properties.messages import Finding, ModuleLoaded, Propose, Studied, Studying, WantsPatches
from collaudo.properties.results import NO_TIME, Omission
from collaudo.sandbox import Link
from collaudo.search.shapes import Operation

__all__ = ["check_file", "propose", "warm_up"]

_NO_LAW = phrase("none of the laws that were tried holds")
_TAKES_NOTHING = phrase("it takes no input")


def warm_up() -> None:
    pytest_worker.warm_up()
    internals.prepare()


def propose(request: Propose, link: Link) -> None:
    """The clock decides only how many functions are studied, and whether their laws meet the mutants."""
    internals.use_constants_of_new_modules()
    seed_random()
    caller = Caller(Probes.of(Path(request.path)), link)
    survey = _Survey(Study(caller, request.left_out, request.answers))
    link.send(ModuleLoaded())
    pending = [one for one in survey.subjects() if one.name not in request.done]
    for at, operation in enumerate(pending):
        link.send(Studying(operation.name, len(pending) - at))
        if at or request.done:  # however little time there is, one function is studied
            caller.cut_off = request.deadline
        link.send(survey.study(operation))
    if discoveries := [one for one in survey.discoveries if one.has_laws]:
        link.send(WantsPatches())
        patches = link.receive(list[Patch])
        caller.cut_off = request.deadline
        with suppress(OutOfTime):
            _rank(discoveries, patches, link)


class _Survey:
    def __init__(self, study: Study) -> None:
        self._study = study
        self.discoveries: list[Discovery] = []
        inverses = {one.name: named_inverse(one, study.catalog.operations) for one in study.operations}
        self._encoders = {name for name, inverse in inverses.items() if inverse}
        self._decoders = {inverse.name for inverse in inverses.values() if inverse}

    def subjects(self) -> list[Operation]:
        """Encoders come first, since their laws also speak for their decoders."""
        return sorted(self._study.operations, key=lambda one: one.name not in self._encoders)

    def study(self, operation: Operation) -> Studied:
        study, name = self._study, operation.name
        found: list[Finding] = []
        reason = ""
        try:
            study.caller.check_the_time()
            study.begin(name)
            found = list(example_findings(operation, study))
            if subject := self._subject(operation):
                self.discoveries.append(discovery := Discovery(subject, found))
                found, reason = discovery.findings(), _NO_LAW if subject.rows else NO_INPUT
            elif not (operation.constructs or required(operation)):
                reason = _TAKES_NOTHING
        except OutOfTime:
            reason = NO_TIME
        except OutOfSteps:
            reason = TOO_SLOW
        except Unfit as unfit:
            reason = str(unfit)
        if study.caller.had_effect or reason == TOO_SLOW:
            study.left_out.add(name)
        return Studied(name, found, Omission(name, reason) if reason and not found else None)

    def _subject(self, operation: Operation) -> Subject | None:
        """None for what has no laws of its own."""
        study = self._study
        if operation.constructs:
            subject = Class(operation, study)
            return subject if subject.commands else None
        if operation.name in self._decoders and self._is_covered(operation):
            return None  # its inputs are what its encoder gives
        if operation.has_receiver and operation.name not in self._encoders and self._has_state(operation):
            return None
        if not required(operation):
            return None
        return Function(sample(operation, shown_inputs(operation, study), study))

    def _is_covered(self, operation: Operation) -> bool:
        return any(
            operation.name in finding.claim.functions
            for one in self.discoveries
            for finding in one.findings()
        )

    def _has_state(self, method: Operation) -> bool:
        """Whether the laws of its class speak for it."""
        owner = method.name.rpartition(".")[0]
        studied = (one for one in self.discoveries if one.subject.name == owner)
        return any(len(one.findings()) > 1 for one in studied)


def _rank(discoveries: list[Discovery], patches: list[Patch], link: Link) -> None:
    study = discoveries[0].subject.study
    swapper = Swapper(study.caller.probes)
    patches = list(filter(swapper.can_swap, patches))
    for discovery in discoveries:
        name = discovery.subject.name
        reached = {one for own in (name, *discovery.partners) for one in study.sources.names_reached(own)}
        mutants = [
            one for one in patches if {one.mutant.function, one.mutant.function.partition(".")[0]} & reached
        ]
        with suppress(Unfit):
            discovery.ranking.meet(mutants, swapper)
            link.send(Studied(name, discovery.findings()))

"""The worker that tries the table of laws on a module, and runs files of laws."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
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
from collaudo.properties.laws.discovery import MOST_QUESTIONS, Discovery
from collaudo.properties.laws.doctests import example_findings, shown_inputs
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.options import lengths_in, options_of
from collaudo.properties.laws.promises import named_inverse
from collaudo.properties.laws.running import check_file
from collaudo.properties.laws.sampling import sample, sample_with
from collaudo.properties.laws.scope import required
from collaudo.properties.laws.study import NO_INPUT, Study
from collaudo.properties.laws.subject import Subject
from collaudo.properties.messages import Finding, ModuleLoaded, Propose, Studied, Studying, WantsPatches
from collaudo.properties.results import NO_TIME, URGENCY, Omission
from collaudo.sandbox import Link
from collaudo.search.shapes import Operation

__all__ = ["check_file", "propose", "warm_up"]

_LAWS_FOR_AN_OPTION = 3

_NO_LAW = phrase("none of the laws that were tried holds")
_TAKES_NOTHING = phrase("it takes no input")


def warm_up() -> None:
    pytest_worker.warm_up()
    internals.prepare()


def propose(request: Propose, link: Link) -> None:
    """The clock decides only how many functions are studied, and whether mutants and options get a turn."""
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
    caller.cut_off = request.deadline
    if survey.discoveries:
        link.send(WantsPatches())
        swapper = Swapper(caller.probes)
        patches = list(filter(swapper.can_swap, link.receive(list[Patch])))
        with suppress(OutOfTime):
            for discovery in chain(list(survey.discoveries), survey.with_options()):
                with suppress(Unfit):
                    _rank(discovery, patches, swapper)
                link.send(Studied(discovery.subject.name, survey.findings(discovery.subject.name)))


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

    def with_options(self) -> Iterator[Discovery]:
        """Studies each function again, for each optional parameter, and for one that may be a length."""
        study = self._study
        for f in [one.subject for one in self.discoveries if isinstance(one.subject, Function)]:
            for option in [
                *lengths_in(f.operation, f.sampling.working, study.sources),
                *options_of(f.operation, study.sources),
            ]:
                with suppress(OutOfSteps, Unfit):
                    study.begin(f.name)
                    f.forget_results()
                    varied = Function(sample_with(option, f.sampling), option)
                    self.discoveries.append(discovery := Discovery(varied, []))
                    yield discovery

    def findings(self, name: str) -> list[Finding]:
        """Those with the defaults, and the best of those for each option that ask nothing a second time."""
        found, *others = (one.findings() for one in self.discoveries if one.subject.name == name)
        for more in others:
            asked = [one.claim.sentence for one in found if one.question]
            questions = [one for one in more if one.question and one.claim.sentence not in asked]
            found += questions[: MOST_QUESTIONS - len(asked)]
            found += [one for one in more if not one.question][:_LAWS_FOR_AN_OPTION]
        return sorted(found, key=lambda one: URGENCY.index(one.verdict.status))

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


def _rank(discovery: Discovery, patches: list[Patch], swapper: Swapper) -> None:
    names, sources = (discovery.subject.name, *discovery.partners), discovery.subject.study.sources
    reached = {one for own in names for one in sources.names_reached(own)}
    mutants = [
        one for one in patches if {one.mutant.function, one.mutant.function.partition(".")[0]} & reached
    ]
    if discovery.has_laws:
        discovery.ranking.meet(mutants, swapper)

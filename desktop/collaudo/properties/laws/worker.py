"""The worker that tries the laws of the catalogue on a module, and runs files of laws."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from collaudo.measure.messages import Patch
from collaudo.measure.mutant_swapping import Swapper
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.measure.running import worker as pytest_worker
from collaudo.properties.laws import class_laws, function_laws, internals
from collaudo.properties.laws.caller import TOO_SLOW, Caller, OutOfTime, Unfit
from collaudo.properties.laws.classes import studied_class
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.promises import wording_of
from collaudo.properties.laws.recording import spread
from collaudo.properties.laws.running import check_file
from collaudo.properties.laws.sampling import studied_function
from collaudo.properties.laws.scope import required
from collaudo.properties.laws.study import Study
from collaudo.properties.laws.trial import Trial
from collaudo.properties.messages import (
    Finding,
    Kills,
    ModuleLoaded,
    Propose,
    Studied,
    Studying,
    WantsPatches,
)
from collaudo.properties.results import NO_TIME, LawStatus, Omission
from collaudo.sandbox import Link
from collaudo.search.shapes import Operation

__all__ = ["check_file", "propose", "warm_up"]

_STUDYING_SHARE = 0.85
_FIRST_SECONDS = 2  # however little time there is, one function is tried
_MUTANTS_PER_LAW = 60

Tried = tuple[Finding, Trial]


def warm_up() -> None:
    pytest_worker.warm_up()
    internals.prepare()


def propose(request: Propose, link: Link) -> None:
    internals.use_constants_of_new_modules()
    caller = Caller(Probes.of(Path(request.path)), link)
    study = Study(caller, request.left_out)
    link.send(ModuleLoaded())
    pending = [one for one in _subjects(study) if one.name not in request.done]
    start = time.monotonic()
    seconds = _STUDYING_SHARE * (request.deadline - start)
    functions: list[Function] = []
    holding: list[Trial] = []
    for at, operation in enumerate(pending):
        link.send(Studying(operation.name, len(pending) - at))
        # No one function may use up the time of all the others.
        share = seconds / min(len(pending) - at, 3)
        caller.cut_off = min(time.monotonic() + max(share, _FIRST_SECONDS), start + seconds)
        if not at and not request.done:
            caller.cut_off = max(caller.cut_off, start + _FIRST_SECONDS)
        tried, reason = _laws_of(operation, study, functions)
        link.send(
            Studied([finding for finding, _ in tried], Omission(operation.name, reason) if reason else None)
        )
        holding += [trial for finding, trial in tried if finding.verdict.status is LawStatus.HOLDS]
    if holding:
        link.send(WantsPatches())
        patches = link.receive(list[Patch])
        caller.cut_off = request.deadline
        with suppress(OutOfTime, Unfit):
            _count_kills(holding, patches, study, link)


def _subjects(study: Study) -> list[Operation]:
    """The module's own public functions and classes, with those whose wording promises something first."""
    exported = getattr(study.catalog.module, "__all__", None)

    def is_subject(operation: Operation) -> bool:
        parts, home = operation.name.split("."), operation.owner or operation.callee
        hidden = any(part.startswith("_") for part in parts) or parts == ["main"] or len(parts) > 2
        if hidden or operation.template or (home and home.module):
            return False
        if operation.name in study.pairs:
            return bool(required(operation))
        takes_input = bool(required(operation)) and not operation.has_receiver
        return (operation.constructs or takes_input) and (not exported or parts[0] in exported)

    def promises(operation: Operation) -> bool:
        wording = wording_of(operation)
        return operation.name in study.pairs or bool(
            wording.sorts or wording.is_idempotent or wording.drops_duplicates
        )

    return sorted(filter(is_subject, study.catalog.operations.values()), key=lambda one: not promises(one))


def _laws_of(operation: Operation, study: Study, functions: list[Function]) -> tuple[list[Tried], str]:
    """The laws worth reading, and the reason if not all could be tried."""
    tried: list[Tried] = []
    reason = ""
    try:
        study.caller.check_the_time()
        if operation.constructs:
            tried.extend(_of_class(operation, study))
        else:
            tried.extend(_of_function(operation, study, functions))
    except OutOfTime:
        reason = NO_TIME
    except OutOfSteps:
        reason = TOO_SLOW
    except Unfit as unfit:
        reason = "" if operation.name in study.decoders else str(unfit)
    if any(finding.verdict.status is LawStatus.FAILS for finding, _ in tried):
        # What is merely observed of code with a bug may be the bug itself.
        tried = [one for one in tried if one[0].claim.promised]
    return tried, reason


def _of_function(operation: Operation, study: Study, earlier: list[Function]) -> Iterator[Tried]:
    """Of each law, the first statement that holds, or that is promised and fails."""
    function = studied_function(operation, study, earlier)
    earlier.append(function)
    holding: set[str] = set()
    for law in function_laws.LAWS:
        if law.is_implied_by(holding) or (operation.has_receiver and not law.of_pair):
            continue
        for statement in law.statements(function):
            if not statement.promise and not function.is_worth_observing(law):
                continue
            trial = Trial(function.claim(law, statement), statement.rows or function.rows, study)
            if finding := trial.run(statement.promise):
                yield finding, trial
                if finding.verdict.status is LawStatus.HOLDS:
                    holding |= {law.key, "anything"}
                elif function.hangs:
                    return
                break


def _of_class(constructor: Operation, study: Study) -> Iterator[Tried]:
    if subject := studied_class(constructor, study):
        for law in class_laws.LAWS:
            for statement in law.statements(subject):
                trial = Trial(subject.claim(law, statement), subject.rows, study)
                if finding := trial.run(statement.promise):
                    yield finding, trial


def _count_kills(trials: list[Trial], patches: list[Patch], study: Study, link: Link) -> None:
    swapper = Swapper(study.caller.probes)
    of_function: dict[str, list[Patch]] = {}
    for patch in filter(swapper.can_swap, patches):
        of_function.setdefault(patch.mutant.function, []).append(patch)
    for trial in trials:
        study.caller.begin()
        reached = {name for one in trial.claim.functions for name in study.sources.names_reached(one)}
        mutants = [patch for name in sorted(reached) for patch in of_function.get(name, ())]
        count = 0
        for patch in spread(mutants, _MUTANTS_PER_LAW):
            with swapper.swapped(patch):
                count += trial.kills()
        if mutants:
            link.send(Kills(trial.claim.name, count))

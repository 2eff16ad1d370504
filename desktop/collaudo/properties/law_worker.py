"""The worker that proposes laws, and runs files of them."""

import time
from contextlib import suppress
from pathlib import Path

from collaudo.measure.messages import Patch
from collaudo.measure.mutation.swapping import Swapper
from collaudo.measure.probes import OutOfSteps, Probes
from collaudo.measure.running import worker as pytest_worker
from collaudo.properties import engine
from collaudo.properties.check_job import check_file
from collaudo.properties.laws.bench import TOO_SLOW, Bench, OutOfTime, Unfit
from collaudo.properties.laws.search import Kept, laws_of, subjects
from collaudo.properties.laws.study import Study
from collaudo.properties.messages import Kills, Mutants, Propose, Studied, Studying, WantsMutants
from collaudo.properties.recording import spread
from collaudo.properties.results import NO_TIME, Omission
from collaudo.sandbox import Link

__all__ = ["check_file", "propose", "warm_up"]

_STUDYING_SHARE = 0.85
_GRACE_SECONDS = 1.5
_MUTANTS_PER_LAW = 60


def warm_up() -> None:
    pytest_worker.warm_up()
    engine.prepare()


def propose(request: Propose, link: Link) -> None:
    engine.use_constants_of_new_modules()
    bench = Bench(Probes.of(Path(request.path)), link)
    study = Study(bench, request.left_out)
    pending = [one for one in subjects(study) if one.name not in request.done]
    end = bench.now() + _STUDYING_SHARE * request.seconds
    kept: list[Kept] = []
    for at, operation in enumerate(pending):
        link.send(Studying(operation.name, len(pending) - at))
        now = time.monotonic()
        bench.deadline = now + (end - now) / min(len(pending) - at, 12)
        # No one function may use up the time of all the others.
        bench.cut_off = (
            min(end if at + 1 == len(pending) else now + request.seconds / 3, end) + _GRACE_SECONDS
        )
        try:
            if now > end and at:
                raise OutOfTime
            found = laws_of(operation, study)
        except OutOfTime:
            link.send(Studied([], Omission(operation.name, NO_TIME)))
        except OutOfSteps:
            link.send(Studied([], Omission(operation.name, TOO_SLOW)))
        except Unfit as unfit:
            link.send(
                Studied([], None if study.is_decoder(operation) else Omission(operation.name, str(unfit)))
            )
        else:
            link.send(Studied([one.finding for one in found]))
            kept += [one for one in found if one.holds]
    if kept:
        link.send(WantsMutants())
        patches = link.receive(Mutants).mutants
        bench.cut_off = max(end, time.monotonic()) + (1 - _STUDYING_SHARE) * request.seconds
        with suppress(OutOfTime, Unfit):
            _count_kills(kept, patches, study, link)


def _count_kills(kept: list[Kept], patches: list[Patch], study: Study, link: Link) -> None:
    swapper = Swapper(study.bench.probes)
    patches = list(filter(swapper.can_swap, patches))
    for one in kept:
        claim = one.finding.claim
        study.bench.begin()
        reached = {name for function in claim.functions for name in study.sources.names_reached(function)}
        mutants, count = (
            spread([patch for patch in patches if patch.mutant.function in reached], _MUTANTS_PER_LAW),
            0,
        )
        for patch in mutants:
            with swapper.swapped(patch):
                count += one.trial.kills()
        if mutants:
            link.send(Kills(claim.name, count))

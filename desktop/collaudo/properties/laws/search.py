"""Tries every law of the catalogue on one function or class, and keeps those worth reading."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from collaudo.generate.shapes import Operation
from collaudo.properties.laws import calls, catalogue, classes, pairs
from collaudo.properties.laws.claims import Finding
from collaudo.properties.laws.functions import Function
from collaudo.properties.laws.machines import machine_of
from collaudo.properties.laws.promises import wording_of
from collaudo.properties.laws.statements import Law, claim_about
from collaudo.properties.laws.study import Study
from collaudo.properties.laws.trial import Trial
from collaudo.properties.results import Status


@dataclass
class Kept:
    law: Law[Any]
    finding: Finding
    trial: Trial

    @property
    def holds(self) -> bool:
        return self.finding.verdict.status is Status.HOLDS


def subjects(study: Study) -> list[Operation]:
    """The public functions and classes, with those whose wording promises something first."""
    exported = getattr(study.catalog.module, "__all__", None)

    def is_subject(operation: Operation) -> bool:
        parts = operation.name.split(".")
        if any(part.startswith("_") for part in parts) or operation.template or len(parts) > 2:
            return False
        if parts == ["main"] or (
            exported and parts[0] not in exported and operation.name not in study.decoders
        ):
            return False
        return operation.constructs or (
            bool(calls.required(operation))
            and (not operation.has_receiver or operation.name in study.decoders)
        )

    def promises(operation: Operation) -> bool:
        wording = wording_of(operation)
        return bool(
            operation.name in study.decoders
            or wording.sorts
            or wording.is_idempotent
            or wording.drops_duplicates
        )

    return sorted(filter(is_subject, study.catalog.operations.values()), key=lambda one: not promises(one))


def laws_of(operation: Operation, study: Study) -> list[Kept]:
    """Raises Unfit."""
    kept = list(
        _of_class(operation, study)
        if operation.constructs
        else _of_function(study.function(operation), study)
    )
    if not all(one.holds for one in kept):
        # What is merely observed of code with a bug may be the bug itself.
        return [one for one in kept if one.finding.claim.promised]
    return kept


def _of_function(function: Function, study: Study) -> Iterator[Kept]:
    company = pairs.Company(function, study)
    operation = study.catalog.operations[function.name]
    # What is seen of an encoder on letters alone is seldom true of other text.
    confined = function.name in study.decoders and "string.ascii_" in function.given[function.x]
    only_promises = (
        function.hangs or function.by_example or function.is_trivial or study.is_decoder(operation)
    )
    own = () if operation.has_receiver else catalogue.LAWS
    order: list[tuple[Law[Any], object]] = [(law, function) for law in own]
    order[-1:-1] = [(pairs.ROUND_TRIP, company), (pairs.SIBLING, company)]
    holding: set[str] = set()
    for law, subject in order:
        if any(set(keys.split("+")) <= holding for keys in law.implied_by):
            continue
        for statement in law.statements(subject):
            if not statement.promise and (only_promises or (confined and subject is function)):
                continue
            claim = claim_about(function, law, statement)
            trial = Trial(claim, statement.rows or function.rows, study.bench, study.scope)
            if finding := trial.run(statement.promise):
                yield (kept := Kept(law, finding, trial))
                if function.hangs and not kept.holds:
                    return
                holding |= {law.key, "anything"} if kept.holds else set()
                break


def _of_class(constructor: Operation, study: Study) -> Iterator[Kept]:
    if machine := machine_of(constructor, study):
        for law in classes.LAWS:
            for statement in law.statements(machine):
                trial = Trial(
                    classes.claim_of(machine, law, statement), machine.rows, study.bench, study.scope
                )
                if finding := trial.run(statement.promise):
                    yield Kept(law, finding, trial)

"""The job of the drafting process: load the model, find its examples, and draft each of its tasks."""

from pathlib import Path

from collaudo.base.language import tr
from collaudo.exam.drafting.classes import ClassDrafter
from collaudo.exam.drafting.dialogues import draft_dialogues
from collaudo.exam.drafting.examples import Examples
from collaudo.exam.drafting.functions import FunctionDrafter
from collaudo.exam.drafting.inputs import Inputs
from collaudo.exam.drafting.interface import interface_of
from collaudo.exam.drafting.making import CannotMake
from collaudo.exam.drafting.messages import DraftedTask, DraftRequest, DraftSummary
from collaudo.exam.drafting.model import Model
from collaudo.measure.instrument import instrument
from collaudo.sandbox import Link

__all__ = ["draft", "draft_dialogues", "warm_up"]


def warm_up() -> None:
    instrument("pass", "<rehearsal>")  # it imports what it needs only when it is first used


def draft(request: DraftRequest, link: Link) -> None:
    model = Model(Path(request.path), link)
    examples = Examples(model)
    model.reset()
    shown = [name for name, calls in examples.calls.items() if calls]
    interface = interface_of(model.tree, shown, getattr(model.module, "__all__", ()))
    inputs = Inputs(model, examples, interface, request.conditions)
    used_files = model.used_files()  # before drawn names lead the model to files that are not its own
    for name in interface.tasks:
        link.send(_task(inputs, name, request))
    link.send(DraftSummary(interface.given_types, interface.helpers, used_files, examples.wrong))


def _task(inputs: Inputs, name: str, request: DraftRequest) -> DraftedTask:
    try:
        if name in inputs.task_classes:
            return ClassDrafter(inputs, name, request).draft()
        if operation := inputs.model.catalog.operations.get(name):
            return FunctionDrafter(inputs, operation, request).draft()
        return DraftedTask(name, reason=tr("it is defined only after the program has asked for input"))
    except CannotMake as error:
        return DraftedTask(
            name, reason=tr("needs a {detail}, and no way to prepare one was found", detail=error)
        )

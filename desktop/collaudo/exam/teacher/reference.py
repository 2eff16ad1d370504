"""Running the reference on one function's cases, from the state in which an answer meets them."""

import sys
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from collaudo.exam.messages import CaseCall, CaseOutcome, FunctionSpec
from collaudo.exam.outline import ANSWER_NAMES, Mistake
from collaudo.exam.reading.folder import Role
from collaudo.exam.running.calling import CaseCaller, arguments_of, find, frozen_arguments
from collaudo.exam.running.signatures import arity, fitted
from collaudo.exam.running.statements import new_module, run_leniently
from collaudo.exam.running.wrappers import wrappers_over
from collaudo.exam.teacher.scope import SetScope
from collaudo.values import Value
from collaudo.values.freezing import Opener

_MODULE_NAMES = (*Role.STUB.names, *Role.SOLUTION.names, *Role.WRAPPERS.names, *ANSWER_NAMES)


class ReferenceCall(NamedTuple):
    before: Value  # the tuple of arguments, before the call
    outcome: CaseOutcome  # with its effects


class ReferenceRunner:
    """An answer is loaded afresh for each function, and then meets each case once, in order.

    A reference that keeps state, such as a counter, is therefore run in a copy that is treated just so.
    The set's own modules would not do, since showing and drawing arguments runs their code too.
    """

    def __init__(self, scope: SetScope, spec: FunctionSpec, caller: CaseCaller) -> None:
        self._scope = scope
        self._spec = spec
        self._caller = caller
        self._missed: list[CaseCall] = []

    def skip(self, call: CaseCall) -> None:
        """Notes a case that an answer runs, but that needs no reference. It is run if a later one does."""
        if self._scope.keeps_state:
            self._missed.append(call)

    def run(self, reference: Any, call: CaseCall, opener: Opener) -> ReferenceCall:
        """Runs the next case."""
        if not self._scope.keeps_state or not (copy := self._copy_of(reference)):
            return self._run(reference, call, opener, {})
        missed, self._missed = self._missed, []
        if tested := self._copy.get(self._spec.name):
            for earlier in missed:
                with suppress(Mistake):  # that is no fault of the case at hand
                    self._run(tested, earlier, opener, self._copy)
        return self._run(copy, call, opener, self._copy)

    def try_out(self, reference: Any, call: CaseCall) -> CaseOutcome:
        """Runs a case out of turn, and reads its result as an answer's would be."""
        return self._caller.outcome(reference, self._arguments(reference, call, {}), call)

    def _run(self, reference: Any, call: CaseCall, opener: Opener, names: dict[str, Any]) -> ReferenceCall:
        given = self._arguments(reference, call, names)
        before = frozen_arguments(given, opener)
        outcome = self._caller.outcome(reference, given, replace(call, effects=True), opener=opener)
        return ReferenceCall(before, outcome)

    def _arguments(self, reference: Any, call: CaseCall, names: dict[str, Any]) -> tuple[Any, ...]:
        def look_up(name: str) -> Any:
            try:
                return find(name, names)
            except NameError:
                return self._scope.meaning(name, self._spec.name)

        self._caller.folder.begin_case(self._spec)
        takes = arity(reference)
        given = fitted(arguments_of(call, look_up), takes, self._scope.set.outline.is_sml)
        if not takes.takes(len(given)):
            raise Mistake(
                "The reference cannot take {count} argument(s). Correct the case.", count=len(given)
            )
        return given

    def _copy_of(self, reference: Any) -> Any:
        """None for a reference that is no function of the solution or the wrappers."""
        functions = getattr(self._scope.namespace.get("vejl"), "__dict__", {})
        name = next((name for name, function in functions.items() if function is reference), None)
        return name and self._copy.get(name)

    @cached_property
    def _copy(self) -> dict[str, Any]:
        """The names of the stub, the solution and the wrappers, loaded afresh."""
        exam_set = self._scope.set
        originals = {name: sys.modules.pop(name) for name in _MODULE_NAMES if name in sys.modules}
        self._caller.folder.begin_function(self._spec)
        try:
            names: dict[str, Any] = {}
            for role in Role.STUB, Role.SOLUTION:
                if source := exam_set.modules.get(role):
                    module = new_module(role.value, f"{exam_set.folder}/{source.file}")
                    sys.modules.update(dict.fromkeys(role.names, module))
                    run_leniently(source.source, source.file, vars(module))
                    names |= vars(module)
            if wrappers := exam_set.source(Role.WRAPPERS):
                loaded = wrappers_over(wrappers, names)
                names |= {name: loaded.get(name) for name in self._scope.definitions(Role.WRAPPERS)}
            self._caller.folder.keep_files_from_loading()
            return names
        finally:
            sys.modules.update(originals)

"""The job that has mutmut make a module's mutants. No other file touches mutmut."""

import dataclasses
import gc
import typing
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from collaudo.base.errors import CollaudoError
from collaudo.measure.mutation.patches import Patcher
from collaudo.sandbox import Link


def warm_up() -> None:
    """Imports mutmut in half the usual time, by sparing libcst work that nothing here looks at."""
    dataclass, union = dataclasses.dataclass, typing.Union

    def bare_dataclass(cls: type | None = None, **options: Any) -> Any:
        if cls is None:
            return partial(bare_dataclass, **options)
        if cls.__module__.startswith(("libcst._nodes", "libcst.matchers")):
            # These have a `__repr__` and an `__eq__` of their own, or need none, and are never changed.
            cls.__doc__, options = cls.__name__, {"repr": False, "eq": False}
        return dataclass(**options)(cls)

    try:
        vars(dataclasses)["dataclass"] = bare_dataclass
        import libcst

        # Its matchers are annotated with thousands of unions.
        vars(typing)["Union"] = defaultdict(lambda: object)
        import libcst.matchers  # noqa: F401
    finally:
        vars(dataclasses)["dataclass"], vars(typing)["Union"] = dataclass, union
    import mutmut.mutation.file_mutation  # noqa: F401


class Source(Struct):
    text: str


def make_mutants(source: Source, link: Link) -> None:
    import libcst
    from mutmut.mutation.file_mutation import create_mutations
    from mutmut.mutation.pragma_handling import PragmaParseError

    # mutmut reads its settings from the working folder, and refuses to go on without this one.
    Path("setup.cfg").write_text("[mutmut]\nsource_paths=module.py\n")
    gc.disable()  # the trees are large, and none of them is garbage
    patcher = Patcher(source.text)
    try:
        module, mutations, _, _ = create_mutations("module.py", patcher.without_decorators())
    except (libcst.ParserSyntaxError, PragmaParseError) as error:
        raise CollaudoError(str(error)) from error
    mutation: Any
    for mutation in mutations:
        old, new, span = mutation.original_node, mutation.mutated_node, mutation.source_span
        if not mutation.contained_by_top_level_function or not span:
            continue
        if isinstance(old, libcst.Match):
            dropped = next(place for place, case in enumerate(old.cases) if case not in new.cases)
            patch = patcher.drop_case(span.start_line, dropped)
        else:
            is_whole = isinstance(old, libcst.BaseExpression | libcst.BaseSmallStatement)
            is_part = not is_whole or isinstance(old, libcst.BaseNumber)
            codes = module.code_for_node(old), module.code_for_node(new)
            patch = patcher.replace(span.start_line, span.start_column, *codes, is_part=is_part)
        if patch:
            link.send(patch)

"""`msgspec.Struct` and `msgspec.structs`, built on dataclasses."""

import dataclasses
import inspect
from dataclasses import field
from typing import Any, ClassVar

__all__ = ["Struct", "asdict", "astuple", "field", "replace"]


class Struct:
    __struct_fields__: ClassVar[tuple[str, ...]] = ()
    __struct_options__: ClassVar[dict[str, Any]] = {}
    """The keywords of the `class` line, with those of its bases."""
    __struct_tag__: ClassVar[str | int | None] = None

    def __init_subclass__(cls, kw_only: bool = False, **options: Any) -> None:
        options = cls.__struct_options__ = cls.__struct_options__ | options
        tag = options.get("tag", False)
        cls.__struct_tag__ = cls.__name__ if tag is True else None if tag is False else tag
        for name, annotation in inspect.get_annotations(cls).items():
            default = vars(cls).get(name)
            # In a Struct, `items: list[int] = []` gives each instance a list of its own.
            if type(default) in (list, dict, set) and "ClassVar" not in str(annotation):
                setattr(cls, name, field(default_factory=type(default)))
        chosen = {name: options[name] for name in ("frozen", "eq", "order") if name in options}
        made: Any = dataclasses.dataclass(kw_only=kw_only, **chosen)(cls)
        in_order = sorted(dataclasses.fields(made), key=lambda each: bool(each.kw_only))
        cls.__struct_fields__ = tuple(each.name for each in in_order)


def asdict(struct: Struct) -> dict[str, Any]:
    return {name: getattr(struct, name) for name in struct.__struct_fields__}


def astuple(struct: Struct) -> tuple[Any, ...]:
    return tuple([getattr(struct, name) for name in struct.__struct_fields__])


def replace(struct: Struct, /, **changes: Any) -> Any:
    return type(struct)(**(asdict(struct) | changes))

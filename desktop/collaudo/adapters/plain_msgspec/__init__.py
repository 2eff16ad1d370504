"""The part of msgspec that workers use, in pure Python.

msgspec is compiled for one version of Python. A worker that runs on another version imports this package
under the name `msgspec` instead, which is why its imports are relative. It trusts what it decodes, since
that comes from Collaudo itself. What it encodes is checked by the real msgspec in the parent.
"""

from . import msgpack, structs
from .converting import Meta, Raw, to_builtins
from .structs import Struct, field

__all__ = ["Meta", "Raw", "Struct", "field", "msgpack", "structs", "to_builtins"]

"""How a test calls each special method: `__add__` is written `a + b`, and `__len__` is `len(a)`."""

_BINARY = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**",
    "matmul": "@", "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>",
}  # fmt: skip
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_BUILT_INS = "len str repr bool int float complex bytes abs hash iter reversed next round"

TEMPLATES = {
    **{f"__{name}__": f"_0 {sign} _1" for name, sign in (_BINARY | COMPARISONS).items()},
    **{f"__r{name}__": f"_1 {sign} _0" for name, sign in _BINARY.items()},
    **{f"__i{name}__": f"_0 {sign}= _1" for name, sign in _BINARY.items()},
    **{f"__{name}__": f"{name}(_0)" for name in _BUILT_INS.split()},
    "__neg__": "-_0",
    "__pos__": "+_0",
    "__invert__": "~_0",
    "__divmod__": "divmod(_0, _1)",
    "__rdivmod__": "divmod(_1, _0)",
    "__format__": "format(_0, _1)",
    "__contains__": "_1 in _0",
    "__getitem__": "_0[_1]",
    "__setitem__": "_0[_1] = _2",
    "__delitem__": "del _0[_1]",
    "__enter__": "with _0:\n    pass",
    "__getattr__": "_0.other",
}
# Python calls these by itself, at moments that a test does not choose.
NEVER_CALLED = {
    "__init__", "__new__", "__post_init__", "__del__", "__exit__", "__aexit__", "__aenter__", "__anext__",
    "__init_subclass__", "__class_getitem__", "__set_name__", "__getattribute__", "__subclasshook__",
    "__get__", "__set__", "__delete__",
}  # fmt: skip


def takes_its_own_kind(method: str) -> bool:
    """Whether the other operand is usually of the same class, as for `__add__` and `__lt__`."""
    name = method.strip("_") if method.startswith("__") else ""
    return name in COMPARISONS or name in _BINARY or (name[:1] == "i" and name[1:] in _BINARY)


# More ways to set a special method off, with the helpers of `support.py`.
PROTOCOLS = {
    "__get__": ("read_twice(holder_of(_0))", "type(holder_of(_0)).attribute"),
    "__set__": ("assigned(holder_of(_0), _1).attribute",),
    "__delete__": (
        "delattr(assigned(holder_of(_0), _1), 'attribute')",
        "delattr(holder_of(_0), 'attribute')",
    ),
    "__enter__": ("enter_and_leave(_0)",),
    "__exit__": ("swallows_an_error(_0)",),
    "__aenter__": ("enter_and_leave_async(_0)",),
    "__anext__": ("anext(_0)",),
    "__getattr__": ("getattr(_0, _1)",),
    "__getattribute__": ("getattr(_0, _1)",),
}

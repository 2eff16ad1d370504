"""Strategies for small programs: one function `f(a, b, c)`, made of every construct that gets a probe."""

import textwrap

from hypothesis import strategies as st

COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]
OPERATORS = ["+", "-", "*", "//", "%", "/", "&", "|", "^"]


def _filled(templates, **parts):
    return st.builds(
        lambda template, **values: template.format(**values), st.sampled_from(templates), **parts
    )


def expressions(*, pure):
    leaves = ["a", "b", "c", "x", "0", "1", "2", "-1", "True", "box[0]", "it.n"]
    templates = [
        "({p} {op} {q})", "({p} {cmp} {q})", "({p} {cmp} {q} {cmp2} {r})",
        "({p} and {q})", "({p} or {q})",
        "({p} and {q} or {r})", "(({p} or {q}) and {r})", "({p} or {q} or {r})", "(not {p})",
        "({p} if {q} else {r})", "({p} in ({q}, {r}))", "({p} is None)",
        "len([{p} for i in range(2) if {q}])",
        "(lambda: {p})()", "max({p}, {q})",
    ]  # fmt: skip
    if not pure:
        leaves += ["spy(1)", "spy(0)", "None", '"s"', "sorted(locals())"]
        templates += [
            "spy({p})", "f'{{a or b!r}}'.startswith(str({q}))",
            "{{i: {p} for i in spy(2) for j in spy(1) if {q}}}",
            "any({p} for i in spy(2))",
        ]  # fmt: skip
    comparison, operator = st.sampled_from(COMPARISONS), st.sampled_from(OPERATORS)
    return st.recursive(
        st.sampled_from(leaves),
        lambda inner: _filled(
            templates, p=inner, q=inner, r=inner, op=operator, cmp=comparison, cmp2=comparison
        ),
        max_leaves=9,
    )


def programs(*, pure):
    """In a pure program, expressions have no effects, so an oracle may evaluate them again."""
    value = expressions(pure=pure)
    simple = [
        "x = {p}", "x {op}= {p}", "box[0] {op}= {p}", "it.n {op}= {p}", "a = {p}",
        "log({p})", "assert {p}, {q}",
        "if {p}: return {q}",
    ]  # fmt: skip
    if not pure:
        simple += ["spy(1)[{p}] {op}= {q}", "spy(1).n {op}= {p}", "log((x := a) or {q})"]
    compound = [
        "if {p}:\n{one}\nelif {q}:\n{two}", "if {p}:\n{one}\nelse:\n{two}",
        "for k in range(2):\n{one}\nelse:\n{two}",
        "while {p}:\n{one}\n    break", "try:\n{one}\nexcept (TypeError, ZeroDivisionError):\n{two}",
        "try:\n{one}\nfinally:\n    log(x)", "match {p}:\n  case 0 | 1 if {q}:\n{one}\n  case int():\n{two}",
    ]  # fmt: skip

    def block(statements):
        return st.lists(statements, min_size=1, max_size=3).map(
            lambda body: textwrap.indent("\n".join(body), "    ")
        )

    statements = st.recursive(
        _filled(simple, p=value, q=value, op=st.sampled_from(OPERATORS)),
        lambda inner: _filled(compound, p=value, q=value, one=block(inner), two=block(inner)),
        max_leaves=4,
    )
    head = 'def f(a: int, b: int, c) -> int | None:\n    "Doc."\n    x, box, it = c, [a], Box(n=b)\n'
    return block(statements).map(lambda body: f"{head}{body}\n    return x\n")

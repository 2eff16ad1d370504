"""A loop that is proved endless must not end."""

import ast
import random
import sys
import threading

from collaudo.exam.student.endless import Endless, Prover, add_probes


def random_loop(chance):
    def term():
        return chance.choice(["a", "b", "c", "a", "b", "c", "1", "2", "9", "len(xs)"])

    def table():
        return f"{chance.choice(['xs', 'tally'])}[{term()}]"

    def test():
        return (
            f"{chance.choice('abc')} {chance.choice(['<', '>', '!=', '=='])} {chance.choice(['40', term()])}"
        )

    def statement():
        name, other = chance.sample("abc", 2)
        forms = [
            f"{name} {chance.choice('+-')}= {term()}",
            f"{name} {chance.choice('+-')}= 1",
            f"{name} = {term()} {chance.choice(['+', '-', '%', '//'])} {term()}",
            f"{name}, {other} = {term()}, {term()} + 1",
            f"xs.append({term()})",
            f"{name} = xs[{term()}]",
            f"{table()} += {term()}",
            f"{name} = max({term()}, {table()}) // {term()}",
            f"if {term()} in {chance.choice(['xs', 'tally'])}: break",
            "break",
        ]
        if (form := chance.choices(forms, [4, 4, 4, 2, 2, 1, 3, 2, 1, 1])[0]).startswith("if"):
            return form
        return f"if {test()}: " * (chance.random() < 0.4) + form

    body = "".join(f"    {statement()}\n" for _ in range(chance.randint(1, 3)))
    start = (
        f"a, b, c = {chance.choices(range(-30, 60), k=3)}\nxs, tally = [1] * 50, dict.fromkeys(range(30), 0)"
    )
    return f"{start}\nwhile {test()}:\n{body}"


def fate(tree, lines):
    def trace(frame, *_):
        nonlocal lines
        if frame.f_code.co_filename != "loop":
            return None
        if (lines := lines - 1) < 0:
            raise TimeoutError
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        exec(compile(tree, "loop", "exec"), {})
    except (Endless, TimeoutError, LookupError, ArithmeticError, TypeError) as error:
        return type(error)
    finally:
        sys.settrace(before)


def test_no_random_loop_that_ends_is_called_endless(monkeypatch):
    def found(line):
        raise Endless

    monkeypatch.setattr(threading, "active_count", lambda: 1)
    chance, proved = random.Random(0), 0
    for _ in range(300):
        source = random_loop(chance)
        add_probes((tree := ast.parse(source)).body)
        Prover(source, found).look(10_000)
        if fate(tree, 100) is Endless:
            proved += 1
            assert fate(source, 3000) is TimeoutError, source
    assert proved > 25

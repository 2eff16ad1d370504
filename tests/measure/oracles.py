"""Three oracles for `test_proofs.py`, which check the probes and share no code with them."""

import ast
import json
import operator
import re
import subprocess
import sys
import sysconfig
import traceback
import warnings
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

from collaudo.measure.instrument import instrument
from collaudo.measure.probes import Probes

LIBRARY = Path(sysconfig.get_path("stdlib"))


def copy_cpython_suite(name, folder):
    """The module gets another name, since pytest itself has already imported the library's own."""
    module, tests = folder / f"own_{name}.py", folder / f"test_own_{name}.py"
    module.write_bytes((LIBRARY / f"{name}.py").read_bytes())
    text = (LIBRARY / "test" / f"test_{name}.py").read_text(encoding="utf-8")
    text = re.sub(rf"(?m)^(\s*)import {name}$", rf"\1import own_{name} as {name}", text)
    tests.write_text(re.sub(rf"(?m)^from {name} import", f"from own_{name} import", text), encoding="utf-8")
    return module, tests


def plain_run(module, tests, folder):
    """The outcome of each test under pytest, and coverage.py's executed lines and number of statements."""
    coverage, junit, data = [sys.executable, "-m", "coverage"], folder / "junit.xml", folder / "coverage.json"
    options = ["-q", "--disable-plugin-autoload", "-pno:cacheprovider", "-oaddopts=", f"--junitxml={junit}"]
    for command in ["run", f"--include={module}", "-m", "pytest", *options, tests], ["json", "-o", data]:
        subprocess.run(
            [*coverage, command[0], "--rcfile", _empty(folder), *command[1:]],
            cwd=folder,
            capture_output=True,
            timeout=600,
        )
    names = {"failure": "failed", "error": "error", "skipped": "skipped"}
    outcomes = [
        next((names[part.tag] for part in case if part.tag in names), "passed")
        for case in ElementTree.parse(junit).iter("testcase")
    ]
    (report,) = json.loads(data.read_text())["files"].values()
    return outcomes, report["summary"]["covered_lines"], report["summary"]["num_statements"]


def _empty(folder):
    (folder / "empty.rc").write_text("[run]\n")
    return folder / "empty.rc"


def probed(source, namespace):
    probes = Probes(instrument(source, "subject.py")[1])
    probes.meter.tests_path = __file__
    exec(probes.code, namespace)
    probes.reset()
    return probes


class Spy:
    """A number that writes down all that is done to it."""

    def __init__(self, value, events):
        vars(self).update(value=value.value if isinstance(value, Spy) else value, events=events)
        self._note("made")

    def _note(self, what):
        frame = sys._getframe(2)
        self.events.append((what, repr(self), frame.f_code.co_name, frame.f_lineno))

    def __repr__(self):
        return f"spy({self.value!r})"

    def __bool__(self):
        self._note("bool")
        return bool(self.value)

    def __iter__(self):
        self._note("iter")
        return iter(range(self.value))

    def __getattr__(self, name):
        self._note("get")
        return self.value

    def __setattr__(self, name, value):
        self._note(f"set {value!r}")

    __getitem__, __setitem__ = __getattr__, __setattr__


def _spying(name):
    def method(self, other):
        self._note(f"{name} {other!r}")
        return Spy(getattr(operator, f"__{name}__")(self.value, getattr(other, "value", other)), self.events)

    return method


for _name in re.findall(r"\w+", "lt le gt ge eq ne add sub mul floordiv mod truediv and or xor iadd imul"):
    setattr(Spy, f"__{_name}__", _spying(_name))


def behaviour(source, arguments, *, with_probes):
    """All that can be seen of a call, but for repeated questions about one value's truth."""
    events = []
    namespace = {"Box": SimpleNamespace, "spy": lambda value: Spy(value, events)}
    namespace["log"] = lambda value: events.append(repr(value))
    if with_probes:
        probed(source, namespace).listen(lambda *_: None)
    else:
        with warnings.catch_warnings(action="ignore"):
            exec(compile(source, "subject.py", "exec"), namespace)
    try:
        result = repr(namespace["f"](*(Spy(a[0], events) if type(a) is tuple else a for a in arguments)))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        result = repr(error), [(frame.name, frame.lineno) for frame in frames]
    truths = sum(event[0] == "bool" for event in events)
    others = [event for event in events if event[0] != "bool"]
    return (result, others, sorted(namespace), namespace["f"].__doc__), truths


def _call_each(function, calls):
    for arguments in calls:
        try:
            function(*arguments)
        except Exception:
            continue


def infected_by_probes(source, calls):
    namespace = {"Box": SimpleNamespace, "log": lambda value: None}
    probes = probed(source, namespace)
    _call_each(namespace["f"], calls)
    hits = probes.take()
    return {mutant: not hits.isdisjoint(mutant.goals) for mutant in probes.plan.weak}


def is_really_infected(source, mutant, calls):
    """Writes the mutant into the program beside the original, and compares the two at each evaluation."""
    differences = []

    def attempt(expression):
        try:
            return expression()
        except Exception as error:
            return type(error)

    def compare(original, changed):
        differences.append(attempt(original) != attempt(changed))
        return original()

    namespace = {"Box": SimpleNamespace, "log": lambda value: None, "compare": compare}
    with warnings.catch_warnings(action="ignore"):
        exec(ast.unparse(_Applier(mutant).visit(ast.parse(source))), namespace)
    _call_each(namespace["f"], calls)
    return any(differences)


class _Applier(ast.NodeTransformer):
    def __init__(self, mutant):
        self.mutant = mutant

    def visit(self, node):
        mutant = self.mutant
        span = tuple(
            getattr(node, name, 0) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset")
        )
        if span != mutant.span or not isinstance(node, ast.expr | ast.AugAssign):
            return self.generic_visit(node)
        code = ast.unparse(node)
        if mutant.after == f"not ({mutant.before})":
            return self._parsed(self._both(code, f"not ({code})"))
        if isinstance(node, ast.AugAssign):
            target, value = ast.unparse(node.target), ast.unparse(node.value)
            old, new = (symbol.removesuffix("=") for symbol in self._symbols())
            return ast.parse(
                f"{target} = {self._both(f'{target} {old} ({value})', f'{target} {new} ({value})')}"
            ).body[0]
        if not isinstance(node, ast.BinOp | ast.Compare):
            return self._parsed(self._both(code, mutant.after))
        operands = [node.left, node.right] if isinstance(node, ast.BinOp) else [node.left, *node.comparators]
        links = [
            ast.unparse(ast.Compare(left, [op], [right]))
            for left, op, right in zip(operands, getattr(node, "ops", ()), operands[1:], strict=False)
        ] or [code]
        left, right = (f"({ast.unparse(operand)})" for operand in operands[mutant.link : mutant.link + 2])
        links[mutant.link] = self._both(*(f"{left} {symbol} {right}" for symbol in self._symbols()))
        return self._parsed(" and ".join(f"({link})" for link in links))

    def _symbols(self):
        """The words in which the mutant's two quotations differ."""
        before, after = self.mutant.before.split(), self.mutant.after.split()
        if len(before) != len(after):
            place = next(i for i, (one, other) in enumerate(zip(before, after, strict=False)) if one != other)
            pair = ("in", "not in") if "in" in (before[place], after[place]) else ("is", "is not")
            return pair if len(before) < len(after) else pair[::-1]
        return next(pair for pair in zip(before, after, strict=True) if pair[0] != pair[1])

    def _both(self, original, changed):
        return f"compare(lambda: {original}, lambda: {changed})"

    def _parsed(self, code):
        return ast.parse(code, mode="eval").body

"""What is compared: objects, effects, floats, numpy's data and text files."""

import pytest

from collaudo.exam.taking import take_exam

NODE = """
class Node:
    left = None
    def __init__(self, key):
        self.key = key
"""


def test_an_object_is_compared_by_the_public_attributes_that_are_expected(passes):
    solution = NODE + (
        "def f(kind):\n    node = Node(1)\n    node._visits = 1\n    node.left = Node(2)\n    return {node}\n"
    )
    answer = NODE + (
        "def f(kind):\n    node = Node(1)\n    node._visits = 9\n"
        "    if kind != 'bare':\n        node.left = Node(2)\n        node.left.parent = node\n"
        "    if kind == 'deeper':\n        node.left.left = Node(3)\n"
        "    return {node}\n"
    )
    kinds = ["right", "bare", "deeper"]
    lines = "test f\n" + "\n".join(f"? {kind!r} ::: reference solution.f" for kind in kinds)
    assert passes(lines, answer, solution=solution) == [True, False, False]


def test_properties_and_cycles_count_but_endless_properties_do_not(passes):
    source = """
        class Ring:
            def __init__(self, size):
                self._n, self.next = size, self
            @property
            def size(self):
                return self._n
            @property
            def doubled(self):
                return Ring(2 * self._n)
        def f(n):
            ring = Ring(%s)
            ring.next = %s
            return ring
    """
    lines = "test f\n? 1 ==> Ring(1)\n? 2 ==> Ring(2)\n? 3 ==> Ring(3)"
    answer = source % ("n + (n == 2)", "None if n == 3 else ring")
    assert passes(lines, answer, solution=source % ("n", "ring")) == [True, False, False]


STACK = "class Stack:\n    def __init__(self):\n        self.%s = [1]\ndef f():\n    return Stack()\n"


def test_a_missing_attribute_fails_if_the_stub_has_it_and_needs_a_look_if_not(take):
    lines, answer = "test f\n? () ::: reference solution.f", STACK % "_data"
    result, report = take(lines, answer, solution=STACK % "items")
    assert result.score == 1 and "Stack.items" in result.needs_a_look[0] and "needs a look" in report
    stub = "class Stack:\n    items: list\ndef f(): pass"
    result, _ = take(lines, answer, solution=STACK % "items", stub=stub)
    assert result.score == 0 and not result.needs_a_look


def test_private_state_is_seen_only_through_what_the_stub_declares(take):
    source = """
        class Weight:
            def __init__(self, grams):
                self._grams = grams
            def __str__(self):
                return f"{self._grams} g"
        def f(n):
            return Weight(%s)
    """
    lines = "test f\n? 1 ::: reference solution.f\n? 2 ==> Weight(2)"
    result, _ = take(lines, source % "1", solution=source % "n")
    assert result.max_score == 0 and "Nothing could fail" in result.set_problems[-1].message
    stub = "class Weight:\n    def __str__(self): pass\ndef f(n): pass"
    result, _ = take(lines, source % "1", solution=source % "n", stub=stub)
    assert result.score == 0.5 and not result.set_problems


def test_a_written_object_may_leave_out_a_parameter_that_holds_its_default(passes):
    answer = """
        class Point:
            def __init__(self, x, label=None):
                self.x, self.label = x, label
        def f(label):
            return Point(1, label)
    """
    assert passes("test f\n? None ==> Point(1)\n? 'a' ==> Point(1)", answer) == [True, False]


def test_a_function_that_returns_nothing_is_judged_by_its_effects(take):
    solution = "def f(xs, fault):\n    xs.sort()\n    print(xs)\n    open('o.txt', 'w').write('a')\n"
    answer = """
        def f(xs, fault):
            ordered = sorted(xs)
            if fault != 1:
                xs[:] = ordered
            print(ordered if fault != 2 else "")
            if fault != 3:
                open("o.txt", "w").write("a" if fault != 4 else "b")
    """
    lines = "test f\n" + "\n".join(f"? [2, 1] & {fault} ::: reference solution.f" for fault in range(5))
    (function,) = take(lines, answer, solution=solution).result.functions
    assert [example.result for example in function.counterexamples] == [
        "argument 1 is [2, 1] afterwards",
        "the output '\\n'",
        "the file 'o.txt' is not written",
        "a file 'o.txt' containing 'b'",
    ]


def test_what_the_reference_prints_as_it_loads_is_not_expected_of_a_call(passes):
    function = "def f(n):\n    print(n)\n"
    solution = f"{function}for n in range(3):\n    f(n)\n"
    assert passes("test f\n? 7 ::: reference solution.f", function, solution=solution) == [True]


def test_a_search_that_finds_nothing_is_judged_by_its_result_unless_it_must_act_alike(passes):
    solution = "def f(n):\n    if n:\n        return n\n"
    answer = "def f(n):\n    print('looking')\n    return n or None\n"
    lines = "test f\n? 0 ::: reference solution.f\n? 1 ::: acts_like solution.f"
    assert passes(lines, answer, solution=solution) == [True, False]


def test_floats_agree_to_a_relative_tolerance_at_any_depth(passes):
    cases = [
        "{0.1 + 0.2: [{(0.1 + 0.2,)}]} ::: about {0.3: [{(0.3,)}]}",
        "1e20 + 1e5 ::: omtrent 1e20",
        "[0.1 + 0.2 - 0.3, 1.0] ::: about [0.0, 1.0]",
        "0.1 + 0.2 ==> solution.f(0.3)",
    ]
    source = "def f(x):\n    return x\n"
    assert passes("test f\n? " + "\n? ".join(cases), source, solution=source) == [True] * 4


def test_floats_that_really_differ_do_not_agree(passes):
    cases = [
        "0.1 + 0.2 ==> 0.3",
        "1.000001 ::: about 1.0",
        "2e-20 ::: about 1e-20",
        "[0.0, 1] ::: about [6.6e-34, 1]",
        "1e18 ::: about 10**18 + 1",
    ]
    assert not any(passes("test f\n? " + "\n? ".join(cases), "def f(x):\n    return x\n"))


def test_numpys_scalars_and_arrays_are_numbers_and_lists(passes):
    pytest.importorskip("numpy")
    answer = "import numpy\ndef f(x):\n    a = numpy.array(x)\n    return a, a.sum(), a.sum() > 1\n"
    lines = "test f\n? [[1], [2]] ==> ([[1], [2]], 3, True)\n? [1] ==> ([1], 1, 0)"
    assert passes(lines, answer) == [True, False]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_files_are_the_same_however_they_were_saved(make_set, write, tmp_path, encoding):
    folder = make_set(
        """
        with datafiles "data"
        test f
        ? file "in.txt" ==> "René\\n".encode()
        ? file "in.txt" ::: writes "out.txt" matching "model.txt"
        ? file "image.dat" ==> b"\\xe9\\r\\n\\x01"
        """
    )
    files = {"in.txt": "René\r\n".encode(encoding), "model.txt": "René".encode(encoding)}
    write(folder / "data", files | {"image.dat": b"\xe9\r\n\x01"})
    answer = "def f(p):\n    open('out.txt', 'wb').write(data := open(p, 'rb').read())\n    return data\n"
    result, report = take_exam(folder, tmp_path / "svar.py", text=answer)
    assert result.is_flawless, report


def test_the_reference_meets_each_function_in_the_answers_state(take):
    source = """
        class Ticket:
            last = 0
            def __init__(self, title: str):
                Ticket.last += 1
                self.number = Ticket.last
        def f(ticket):
            return ticket.number
        def g(n):
            return Ticket("").number
    """
    lines = """
        test f
        ? Ticket("a") ==> 1
        ? Ticket("b") ::: reference solution.f
        test g
        ? random 5 solution.g (integers())
        ? 0 ::: reference solution.g
    """
    result, report = take(lines, source, solution=source)
    assert result.is_flawless and not result.set_problems, report


@pytest.mark.parametrize("base", ["list", "dict", "set", "str", "Exception"])
def test_attributes_added_to_a_built_in_class_are_compared(take, base):
    source = f"class Box({base}): pass\ndef f(n):\n    box = Box()\n    box.size = %s\n    return [box]\n"
    lines = "test f\n? 1 ::: reference solution.f\n? 2 ::: reference solution.f"
    result, _ = take(lines, source % "box.extra = 1", solution=source % "n")
    assert (result.score, result.needs_a_look, result.set_problems) == (0.5, [], [])


@pytest.mark.parametrize(("body", "score"), [("rate = 2", 1), ("rate = 9", 0), ("pass", 1)])
def test_a_constant_of_the_reference_counts_if_the_answer_has_it(take, body, score):
    source = "class A:\n    %s\n    def __init__(self):\n        self.v = 1\ndef f():\n    return A()\n"
    result, _ = take("test f\n? () ::: reference solution.f", source % body, solution=source % "rate = 2")
    assert (result.score, result.needs_a_look) == (score, [])


def test_a_class_of_the_answer_alone_is_read_through_its_properties(passes):
    answer = """
        class Price:
            def __init__(self, euros, _log=()):
                self._euros, self._log = 100 * euros, [1]
            @property
            def euros(self):
                return self._euros // 100
        def f(n):
            return Price(n)
    """
    assert passes("test f\n? 1 ==> Price(1)\n? 1 ==> Price(100)", answer) == [True, False]


def test_a_subclass_of_the_references_exception_passes_but_a_crash_does_not(passes):
    solution = "def f(n):\n    raise [ValueError, ValueError, Exception, Exception][n]\n"
    answer = (
        "class A(ValueError): pass\nclass B(Exception): pass\ndef f(n):\n    raise [A, B, B, TypeError][n]"
    )
    lines = "test f\n" + "\n".join(f"? {n} ::: reference solution.f" for n in range(4))
    assert passes(lines, answer, solution=solution) == [True, False, True, False]


@pytest.mark.parametrize(
    ("encoding", "top"), [("utf-16", ""), ("cp1252", ""), ("cp850", "# coding: cp850\n")]
)
def test_a_sets_module_is_read_however_it_was_saved(passes, encoding, top):
    solution = f"{top}def f():\r\n    return 'però'\r\n".encode(encoding)
    assert passes("test f\n? () ::: reference solution.f", "def f(): return 'però'", solution=solution) == [
        True
    ]

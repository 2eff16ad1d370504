import pytest

ECHO = "def f(x):\n    return x\n"


def verdicts(passes, cases, answer=ECHO, **options):
    """Checks that each case passes or fails as it says."""
    lines = "test f\n" + "\n".join(f"? {case}" for case in cases)
    assert dict(zip(cases, passes(lines, answer, **options), strict=True)) == cases


def test_values_are_compared_by_structure(passes):
    verdicts(
        passes,
        {
            "2 ==> 2.0": True,
            "True ==> 1": False,
            "float('nan') ==> float('nan')": True,
            "[1] ==> (1,)": False,
            "{1: 2, 3: 4} ==> {3: 4, 1: 2}": True,
            "(n for n in range(2)) ==> [0, 1]": True,
            "(1, 2) ==> (1, 2)": True,
            "{1} ==> {1, 2} & {1, 3}": True,
            "'a ==> b & c # d' ==> 'a ==> b & c # d'  # or so": True,
            "'x' ==> 'y' or 'x'": True,
            "'x' ==> 'y' or raises ValueError": False,
            "[0 or 1] ::: equals [1 or 2]": True,
        },
    )


def test_the_standard_predicates(passes):
    verdicts(
        passes,
        {
            "0.1 + 0.2 ~~> 0.3": True,
            "0.3001 ~~> 0.3": False,
            "([1.000001], 2) ::: parCirca ([1], 2)": True,
            "[2, 1, 2] ::: permutation [1, 2, 2]": True,
            "[2, 1, 1] ::: permutation [1, 2, 2]": False,
            "[1, 2] ::: permutation [1, 2, 2]": False,
            "(2, 1) ::: permutation [1, 2]": False,
            "'ba' ::: permutation 'ab'": True,
            "[2, 3] ::: sublist [1, 2, 3]": True,
            "[1, 3] ::: delliste [1, 2, 3]": False,
            "[] ::: sublist []": True,
            "3 ::: among range(5)": True,
            "True ::: blandt [0, 1]": False,
            "3 ::: lig 1 eller lig 2 eller lig 3": True,
        },
    )


def test_exceptions_count_only_when_they_are_meant(passes):
    answer = """
        class Mine(KeyError):
            pass
        def f(x):
            if x == "mine": raise Mine
            if x == "deep": f(x)
            if x == "quit": quit()
            if x == "ask": input()
            if x == "todo": raise NotImplementedError
    """
    cases = {
        "'mine' !!! Mine": True,
        "'mine' !!! LookupError": True,
        "'mine' ::: kaster undtagelse": True,
        "'mine' !!! ValueError": False,
        "'mine' !!! ValueError or KeyError": True,
        "'deep' !!! RecursionError": True,
        "'todo' !!! RuntimeError": False,
        "1 & 2 !!! TypeError": False,
    }
    verdicts(passes, cases | {f"'{x}' !!! Exception": False for x in ("deep", "quit", "ask", "none")}, answer)


def test_a_reference_gives_the_result_or_the_exception(passes):
    solution = "def f(xs):\n    xs.sort()\n    return sum(xs) / len(xs)\n"
    answer = "def f(xs):\n    return 7 if xs == [7, 8] else sum(x / len(xs) for x in xs) + 0 * xs[0]\n"
    cases = {"[0.5, 0.25]": True, "[1e-12, 0, 0, 0]": True, "[7, 8]": False, "[]": False}
    verdicts(
        passes, {f"{c} ::: reference solution.f": v for c, v in cases.items()}, answer, solution=solution
    )


def test_printing(passes):
    cases = {
        "'hi' ::: prints 'hi\\n'": True,
        "'hi' ::: udskriver 'hi'": True,
        "'hi ho' ::: prints 'hi'": False,
        "'' ::: prints ''": False,
        "5 ==> 5": False,
    }
    verdicts(passes, cases, "print('top')\ndef f(x):\n    print(x)\n")


def test_files_are_fresh_for_each_case_and_models_are_out_of_reach(passes, tmp_path, write):
    write(tmp_path / "set", {"data/in.txt": b"a\r\n", "data/model.txt": b"A\r\n"})
    lines = """
        where "t.txt" contains "å" * 2
        with datafiles "data"
        test eat
        ? file "t.txt" ==> "åå"
        ? fil("t.txt") ==> "åå"
        test shout
        ? file "in.txt" & file "out.txt" ::: writes "out.txt" matching "model.txt"
        ? file "t.txt" & file "other.txt" ::: writes "out.txt" containing "A\\n"
        test copy
        ? file "out.txt" ::: writes "out.txt" matching "model.txt"
    """
    answer = """
        def eat(path):
            text = open(path).read()
            with open(path, "w") as file:
                file.write("xxxx")
            return text
        def shout(source, target):
            open(target, "w").write(open(source).read().upper())
        def copy(target):
            open(target, "w").write(open("model.txt").read())
    """
    assert passes(lines, answer) == [True, True, True, False, False]


def test_new_predicates_in_all_three_ways(take):
    extra = """
        from collaudo.exam import Beskrivelse, Value, aekvivalens, predicate
        even = predicate("an even number, given _", lambda result: result % 2 == 0)
        def between(low, high):
            return aekvivalens("within _", lambda result, span: span[0] <= result <= span[1], (low, high))
        def doubles_or_raises(given):
            def test(outcome):
                try:
                    return outcome.force() == 2 * given
                except KeyError:
                    return True
            return test, [Value(2 * given, "exactly _"), Beskrivelse("KeyError for _")]
    """
    lines = """
        test f
        ? 2 ::: even
        ? 3 ::: even
        ? None ::: even
        ? 3 ::: between (1, 5)
        ? 7 ::: between(1, 5)
        ? 0 ::: doubles_or_raises
        ? 9 ::: doubles_or_raises
        ? 4 ::: doubles_or_raises
        ? 4 ::: predicate("four", lambda result: result == 4)
    """
    result, _ = take(lines, "def f(x):\n    return {}[x] if x == 9 else x\n", extra=extra)
    assert [example.expected for example in result.functions[0].counterexamples] == [
        ["an even number, given 3"],
        ["an even number, given None"],
        ["within (1, 5)"],
        ["exactly 8", "KeyError for 4"],
    ]
    assert result.functions[0].passed == 5 and not result.set_problems


NODE = """
    class Node:
        def __init__(self, value, rest=None):
            self._cache = object()
            self.value, self.rest = value, rest
        def __eq__(self, other):
            return True
"""


@pytest.mark.parametrize("stub", [{}, {"stub": NODE}])
def test_objects_are_the_answers_own_and_equal_by_their_fields(passes, stub):
    answer = (
        NODE + "\n    def f(x):\n        return Node(x.value + 1, x) if isinstance(x, Node) else Node(x)\n"
    )
    cases = {"Node(1) ==> Node(2, Node(1, None))": True, "1 ==> Node(2, None)": False, "1 ==> 1": False}
    verdicts(passes, cases, answer, **stub)


def test_a_predicate_knows_the_stubs_class_although_the_reference_has_its_own(passes):
    extra = "import stub\nis_node = predicate('a node', lambda r: isinstance(r, stub.Node) and r.value == 1)"
    cases = {"Node(1) ::: is_node": True, "Node(2) ::: is_node": False}
    verdicts(passes, cases, stub=NODE, solution=NODE + "\n    def f(x): return Node(1, None)", extra=extra)


def test_a_long_linked_list_is_compared_in_full(passes):
    source = NODE + (
        "\n    def f(n):\n        node = None\n        for i in range(n):\n"
        "            node = Node(%s, node)\n        return node\n"
    )
    cases = {"3000 ::: reference solution.f": True, "3001 ::: reference solution.f": False}
    verdicts(passes, cases, source % "i + (n == 3001 and not i)", solution=source % "i")


def test_arguments_may_use_the_sets_helpers_without_revealing_the_rest(passes):
    extra = """
        import datetime
        SECRET = 42
        TABLE = {"a": 1}
        DATA = [3, 1]
        def look_up(key):
            return TABLE[key]
    """
    answer = """
        def f(x):
            if callable(x):
                return x("a"), "SECRET" in x.__globals__
            return x.pop() if isinstance(x, list) else x.year
    """
    cases = ["look_up ==> (1, False)", "DATA ==> 1", "DATA  ==> 1", "datetime.date(2020, 1, 2) ==> 2020"]
    verdicts(
        passes,
        dict.fromkeys([*cases, "solution.g() ==> 5"], True),
        answer,
        extra=extra,
        solution=f"{answer}\n        def g(): return [5]",
    )


def test_generated_cases_are_the_same_each_time_and_a_failure_is_shrunk(take):
    lines = "test f\n? random 200 solution.f (integers(1, 5000))\n? random 5 solution.f (just(1))"
    options = {"solution": "def f(n):\n    return n\n"}
    result, report = take(lines, "def f(n):\n    return min(n, 1233)\n", **options)
    (function,) = result.functions
    assert function.total == 205 and 5 < function.passed < 205
    assert function.counterexamples[0].input == "1234"
    assert take(lines, "def f(n):\n    return n if n < 1234 else 1233\n", **options).report == report

import pytest

from collaudo.exam.taking import take_exam

ECHO = "def f(x):\n    return repr(x)\n"

VALUES = {
    "~3": -3,
    "[1.5, ~1.0e2, 2E~1, 0x1F]": [1.5, -100.0, 0.2, 31],
    "(true, (), NONE, SOME 4, nil)": (True, None, None, 4, []),
    '"a\\n\\\n   \\b\\065\\^A\\\\\\"" ^ "(* ? slut *)"': 'a\nbA\x01\\"(* ? slut *)',
    '#"c" :: explode "at" @ [#"s"]': list("cats"),
    "(* a (* nested *) comment *) 1 + 2 * 3 - ~7 div 2 - ~7 mod 3": 9,
    "if 1 < 2 andalso not (2 <> 2) orelse false then 1.0 / 4.0 else real 0": 0.25,
    'implode (rev (tl (explode "abc")))': "cb",
    "map (fn (a, _) => a) [(1, 2), (3, 4)]": [1, 3],
    "List.tabulate (3, fn n => n * n) @ List.take ([7, 8], 1) @ List.drop ([7, 8], 1)": [0, 1, 4, 7, 8],
    '(hd $ rev $ [1, 2], List.nth ([5, 6], 1), length [0], size "ab")': (2, 6, 1, 2),
    "(valOf Int.minInt, valOf Int.maxInt)": (-(2**30), 2**30 - 1),
    "foldl op+ 0 (map #2 [(1, 2), (3, 4)])": 6,
    "let val (a, b) = (2, 3) fun pow _ 0 = 1 | pow x n = x * pow x (n - 1) in pow a b end": 8,
    "case [1, 2] of [] => 0 | x :: (rest as [_]) => x + length rest": 2,
    "([] : (int * string) list)": [],
    " :: ".join(["1"] * 500) + " :: []": [1] * 500,
}


def test_values_are_translated(take):
    lines = "afproev f\n" + "\n".join(f'? ({source}) ==> ""' for source in VALUES)
    result, _ = take(lines, ECHO, sml=True, config="counterexamples = 99")
    assert result.set_problems == []
    assert [example.input for example in result.functions[0].counterexamples] == list(
        map(repr, VALUES.values())
    )


def test_tuples_are_spread_only_over_several_parameters(passes):
    lines = """
        afproev add'
        ? (1, 2) ==> 3
        ? 1 & 2 ==> 3
        afproev first
        ? (1, 2) ==> 1
        afproev cut
        ? "abc" & (1, 2) ==> "b"
        afproev answer
        ? () ==> 42
    """
    assert all(
        passes(
            lines,
            "def add_(a, b): return a + b\ndef first(p): return p[0]\ndef answer(): return 42\n"
            "def cut(text, start, end): return text[start:end]",
            sml=True,
        )
    )


def test_functions_can_be_called_as_python_code_would(passes):
    lines = """
        afproev both
        ? (fn (a, b) => a - b) ==> (1, 1)
        ? op- ==> (1, 1)
        afproev until
        ? tl & [1, 2] ==> []
        ? (fn (x :: xs) => List.drop (xs, x)) & [1, 5, 2, 4] ==> [2, 4]
    """
    answer = """
        def both(f): return f(3, 2), f((3, 2))
        def until(f, x):
            try:
                return until(f, f(x))
            except (ValueError, IndexError):
                return x
    """
    assert all(passes(lines, answer, sml=True))


TYPES = """
import enum
from dataclasses import dataclass
class Empty: pass
@dataclass
class Node:
    value: int
    children: list
@dataclass
class Move:
    steps: int
Way = enum.Enum("Way", "North South")
North = Way.North
"""


@pytest.mark.parametrize(
    ("stub", "own"), [("", TYPES), (TYPES, TYPES), (TYPES, "from stub import *\n"), (TYPES, "")]
)
def test_constructors_are_the_answers_or_else_the_stubs(passes, stub, own):
    lines = """
        afproev f
        ? Node (1, [Empty, Move ~3]) ==> Node (1, [Empty, Move ~3])
        ? (North, SOME South) ==> (North, South)
        ? Move 3 ==> Move 4
        ? North ==> South
        ? Empty ==> Node (1, [])
    """
    options = {"stub": stub} if stub else {}
    assert passes(lines, own + "def f(x): return x", sml=True, **options) == [True, True, False, False, False]


def test_exceptions_have_python_counterparts(passes):
    pairs = [
        ("ValueError", "Domain"), ("IndexError", "Empty"),
        ("ValueError", "Empty"), ("IndexError", "Subscript"),
        ("ZeroDivisionError", "Div"), ("OverflowError", "Overflow"),
        ("RuntimeError", "Fail"), ("Domain", "Domain"),
        ("KeyboardInterrupt", "Interrupt"),
        ("MemoryError", "Out_Of_Memory"), ("Own", "Own"), ("Own", "undtagelse"),
        ("KeyError", "Domain"),
    ]  # fmt: skip
    lines = "afproev f\n" + "\n".join(f'? "{raised}" ::: kaster {name}' for raised, name in pairs)
    answer = "class Domain(Exception): pass\nclass Own(Exception): pass\ndef f(name): raise eval(name)"
    assert passes(lines, answer, sml=True) == [True] * 12 + [False]


def test_generators_in_the_new_and_the_old_way(take):
    lines = """
        afproev f
        ? automagisk 30 Vejl.f (intRange (0, 3) &` list (par (char, option real)))
        ? automagisk med Vejl.f
        >> int & triple (bool, string, int)
    """
    result, _ = take(
        lines,
        "def f(n, x): return n == 3, x",
        vejl="def f(n, x): return n == 3 and type(x) is tuple, x",
        sml=True,
    )
    assert (result.functions[0].passed, result.functions[0].total, result.set_problems) == (130, 130, [])


def test_what_cannot_be_translated_is_a_problem_of_the_set(take):
    lines = """
        afproev f
        ? 1 ==> 1
        ? Word.fromInt 1 ==> 1
        ? [1, 2 ==> 1
        ? unknown ==> 1
        ? 1 ::: unknown 3
        ? [<<, %, == "a", >>] ==> 1
        afproev (g $ fil "out")
        ? 1 ==> 1
        afproev ^^
        ? (1, 2) ==> 3
    """
    result, report = take(lines, "def f(x): return x\nglobals()['^^'] = lambda a, b: a + b", sml=True)
    assert [problem.line for problem in result.set_problems] == [5, 6, 7, 8, 9, 10]
    assert (result.score, result.max_score) == (2, 2) and "test.sml, linje 10" in report


def test_a_whole_set_with_files_declarations_and_a_predicate_of_its_own(tmp_path, write):
    text = r"""
val ord = ["én", "to"]
fun tæl xs = length xs
saet "Vinter" er
opgave "1" "Linjer" note "a" ^ "b"
hvor "ord.txt" indeholder "én\n\
                          \to"
og "tom.txt" indeholder ""
  afproev hent ? fil "ord.txt" ==> ord ? fil "tom.txt" ::: erTom
  ? fil "ord.txt" ::: praedikat "to linjer" (fn xs => tæl xs = 2) eller (lig [] eller kaster Io)
slut
opgave "2" "" afproev gem
  ? (fil "ud", fil "ord.txt") ::: giverFilen "ud" indeholdende (fil "ord.txt" ^ "\n")
slut heltslut;
"""
    extra = "from collaudo.exam import praedikat\nerTom = praedikat('tom', lambda xs: xs == [])"
    answer = (
        "def hent(p): return open(p).read().split()\n"
        "def gem(ud, ind): print(open(ind).name, file=open(ud, 'w'))"
    )
    write(
        tmp_path,
        {
            "set/test.sml": text.encode("cp1252"),
            "set/ekstra.py": extra,
            "set/typer.sml": "(*",
            "svar.py": answer,
        },
    )
    assert take_exam(tmp_path / "set", tmp_path / "svar.py").report == (
        "=== Afprøvning 'Vinter' af 'svar.py' ===\n"
        "Opgave 1 - Linjer.\n  ab\n  Funktion 'hent': OK (3).\n"
        "Opgave 2.\n  Funktion 'gem': OK (1).\n\nPoint: 2 af 2.\n"
    )

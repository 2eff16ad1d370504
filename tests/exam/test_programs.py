"""Programs that read and print, and functions that call `input()`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.exam.checking import check_set
from collaudo.exam.dialogue import Dialogue, Matching, matching_in
from collaudo.exam.taking import take_exam

SUM = 'program "sum.py"\n? typing "2\\n3\\n" ::: prints "Sum: 5"\n? typing [10, 1] ::: prints "Sum: 11"'
RIGHT = 'a = int(input("First: "))\nb = int(input("Second: "))\nprint("Sum:", a + b)\n'


@pytest.mark.parametrize(
    "answer",
    [
        RIGHT,
        'def main():\n    print("Sum:", int(input()) + int(input()), " ")\nif __name__ == "__main__": main()',
        'import sys\nprint("Sum:", sum(map(int, sys.stdin.read().split())), end="\\r\\n\\n")\nsys.exit()',
        'print("Sum:", sum(map(int, open(0))))',
        'print("a? ", end="")\na = input()\nprint("Sum:", int(a) + int(input("b:\\n")))',
        'import threading\nthreading.Timer(0.01, print, ["Sum:", int(input()) + int(input())]).start()',
        "t = 0\ntry:\n    while True: t += int(input())\nexcept EOFError:\n    print('Sum:', t)",
    ],
)
def test_a_right_program_passes_however_it_reads(passes, answer):
    assert passes(SUM, answer) == [True, True]


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (RIGHT + "print('Bye')", "prints more than is expected"),
        (RIGHT + "1 / 0", "svar.py, line 4: ZeroDivisionError"),
        ("input()", "Nothing was printed"),
        ("while True:\n    try: input()\n    except: pass", "Asked for more input"),
        ("n = 1\nwhile n:\n    pass", "line 2: The loop never ends"),
        ("import itertools\nfor n in itertools.count(): print(n, 'x' * 999)", "Printed too much"),
    ],
)
def test_a_wrong_program_is_told_why(take, answer, told):
    result, report = take(SUM, answer)
    assert result.score == 0 and not result.needs_a_look and told in report


def test_a_failure_is_shown_as_the_dialogue(take):
    result, _ = take(SUM, RIGHT.replace("a + b", "a * b"))
    example = result.functions[0].counterexamples[0]
    assert example.result == "First: 2↵\nSecond: 3↵\nSum: 6\n     ^" and example.expected == ["Sum: 5"]


def test_waiting_after_the_right_output_fails_but_needs_a_look(take):
    result, _ = take(SUM, RIGHT + "input('Press Enter')")
    assert result.score == 0 and "asks for more input" in result.needs_a_look[0]


def test_arguments_files_and_exit_status(passes):
    lines = """
        where "a.txt" contains "hi"
        program "shout.py"
        ? "a.txt" & "b.txt" ::: writes "b.txt" containing "HI"
        ? () ::: prints "Usage"
        ? () ==> 1
    """
    answer = """
        import sys
        if len(sys.argv) < 3:
            sys.exit("Usage")
        out = open(sys.argv[2], "w")
        out.write(open(sys.argv[1]).read().upper())
    """
    assert passes(lines, answer) == [True, True, True]


def test_each_case_starts_afresh(passes, write, tmp_path):
    write(tmp_path, {"counter.py": "print('hello')\nseen = []"})
    answer = "import counter, decimal\ncounter.seen.append(1)\nc = decimal.getcontext()\n"
    answer += "print(len(counter.seen), c.prec)\nc.prec = 3"
    assert passes('program "a.py"' + '\n? () ::: prints "hello\\n1 28"' * 2, answer) == [True, True]


def test_typing_serves_a_function(passes):
    lines = 'test ask\n? 5 taster "9\\n3\\n" ==> 3\n? 5 typing "9\\n3\\n" ::: prints "Too big"\n? 5 ==> 3'
    answer = (
        "def ask(most):\n    while (n := int(input('n: '))) > most:\n        print('Too big ')\n    return n"
    )
    assert passes(lines, answer) == [True, True, False]


@pytest.mark.parametrize(
    ("words", "printed", "expected", "agree"),
    [
        ("", "a \r\nb\n\n", "a\nb", True),
        ("", " a", "a", False),
        ("", "a\n\nb", "a\nb", False),
        ("exact", "a \n", "a\n", False),
        ("loose", "SUM:5\n\nok", "Sum: 5 ok", True),
        ("loose", "1 2", "12", False),
        ("numbers", "x = 0.3333333", "x = 0.33333333333", True),
        ("numbers", "5.0", "5", True),
        ("numbers", "10000001", "10000000", False),
        ("tal 0,01", "3.15", "3.14159", True),
        ("numbers", "-0.5", "0.5", False),
        ("contains", "Hello\nThe sum is 5.", "5", True),
        ("contains", "The sum is 15, -5 or 5.5", "5", False),
        ("contains", "b\na", "a\nb", False),
    ],
)
def test_ways_to_compare(words, printed, expected, agree):
    assert Dialogue(printed, ()).matches(expected, matching_in(words)) is agree


@settings(derandomize=True, database=None)
@given(st.text("a1 \n\t", max_size=12), st.text("a1 \n", max_size=12), st.integers(0, 12))
def test_the_default_is_equality_of_stripped_lines_and_a_mismatch_has_one_caret(printed, expected, at):
    def lines(text):
        return [line.rstrip() for line in text.rstrip().split("\n")]

    assert Dialogue(printed, ()).matches(expected, Matching()) is (lines(printed) == lines(expected))
    dialogue = Dialogue(printed, [(min(at, len(printed)), "n: ", "7")])
    if not dialogue.matches(expected, Matching()):
        assert dialogue.mismatch(expected, Matching()).screen.count("^") == 1


CASES = {"1.in": "2\n3\n", "1.out": b"First: Second: Sum: 5\r\n", "data/2.in": "1\n1", "data/2.ans": "Sum: 2"}


def test_a_folder_of_in_and_out_files_is_a_set(write, tmp_path):
    folder = write(tmp_path / "sum", CASES)
    write(tmp_path, {"same.py": RIGHT, "other.py": RIGHT.replace("First", "One")})
    assert take_exam(folder, tmp_path / "same.py").result.score == 2
    doubtful = take_exam(folder, tmp_path / "other.py").result
    assert doubtful.score == 1 and "prompts" in doubtful.needs_a_look[0]
    write(folder, {"solution.py": RIGHT})
    settled = take_exam(folder, tmp_path / "other.py").result
    assert (settled.score, settled.needs_a_look, settled.set_problems) == (2, [], [])


def test_exam_check_tries_the_model_program(write, tmp_path):
    folder = write(tmp_path / "sum", CASES | {"3.in": "1\n2", "3.out": "Sum: 4", "4.in": "", "sum.py": RIGHT})
    review = check_set(folder, lambda done, total: None)
    told = [(problem.file, problem.message[:25]) for problem in review.set_problems]
    assert told == [("4.in", "A case needs both an .in "), ("sum.py", "sum.py itself fails 3.in:")]


def test_files_find_their_questions_in_a_mixed_set(make_set, write, tmp_path):
    folder = make_set(f'test double\n? 2 ==> 4\n{SUM}\nprogram "hello.py"\n? () ::: prints "Hello"')
    files = {"Hello.PY": "print('Hello')", "mine.py": RIGHT, "functions.py": "def double(x): return 2 * x"}
    result = take_exam(folder, write(tmp_path / "ada", files)).result
    assert (result.score, result.needs_a_look) == (3, [])
    result = take_exam(folder, write(tmp_path / "ada", {"old.py": "print('Sum: 5')"})).result
    assert result.score == 3 and "mine.py, old.py" in result.needs_a_look[0]


@pytest.mark.parametrize(
    "answer",
    [
        "import atexit\natexit.register(print, 'Sum:', int(input()) + int(input()))",
        "import math\nmath.total = getattr(math, 'total', 0) + int(input()) + int(input())\n"
        "print('Sum:', math.total)",
        "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor()\n"
        "pool.submit(print, 'Sum:', int(input()) + int(input()))",
    ],
)
def test_each_case_begins_and_ends_as_in_a_python_of_its_own(passes, answer):
    assert passes(SUM, answer) == [True, True]

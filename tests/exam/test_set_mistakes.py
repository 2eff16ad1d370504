import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collaudo.base.errors import CollaudoError
from collaudo.exam.reading.dsl import read_dsl
from collaudo.exam.reading.folder import read_set
from collaudo.exam.reading.sml import read_sml

STUB = "class Point: pass\ndef f(x: int): ...\ndef untried(x): ...\n"
SOLUTION = """
def f(x):
    return open(x).read() if isinstance(x, str) else x
def hangs(x):
    __import__("os").abort()
def slips(x):
    return undefined
"""
EXTRA = "needs = lambda a, b: None\nbroken = predicate('x', lambda result: result.nothing)\n"

MISTAKES = {
    "? 1": "expects nothing",
    "? 1 ==> [1,": "brackets",
    "? 1 ==> 1 +": "not a Python expression",
    "? 1 ==>": "missing",
    "? 1 ==> 1 ==> 1": "two arrows",
    "? 1 ==> Ture": "Did you mean 'True'",
    "? Pont() ==> 1": "Did you mean 'Point'",
    "? 1 ==> 1 / 0": "ZeroDivisionError",
    "? [][0] ==> 1": "IndexError",
    "? 1 ::: permutaton [1]": "Did you mean 'permutation'",
    "? 1 ::: permutation 3": "no list",
    "? 1 ::: equals": "no predicate",
    "? 1 ::: needs": "no predicate",
    "? 1 ::: broken": "AttributeError",
    "? 1 ::: among []": "empty",
    "? 1 !!! 3": "no exception",
    "? f(1) ==> 1": "only the arguments",
    "? 1 & 2 ==> 1": "stub.py has 1",
    "? 1 ==> lambda: 1": "No result can equal",
    "? 1 ::: reference solution.slips": "NameError",
    "? 1 ::: reference solution.hangs": "does not finish",
    "? 1 ::: reference solution.absent": "AttributeError",
    "? file 'typo.txt' ==> ''": "no file 'typo.txt'",
    "? 1 ::: writes 'a' matching 'b'": "no file 'b'",
    "? solution.f ==> 1": "would show the reference",
    "? random many solution.f": "Write generated cases",
    "? random 5 solution.f 3": "no strategy",
    "test untryed\n? 1 ==> 1": "Did you mean 'untried'",
    "test f(1)\n? 1 ==> 1": "function's name",
}


def test_a_mistake_has_line_and_remedy_and_costs_nobody(take):
    lines = "test f\n? 0 ==> 0\n" + "\n".join(MISTAKES) + "\ntest f\n? 2 ==> 2"
    result, report = take(lines, "def f(x): return x", stub=STUB, solution=SOLUTION, extra=EXTRA)
    found = [(problem.line, problem.message) for problem in result.set_problems]
    line = 5
    for (text, remedy), (reported, message) in zip(MISTAKES.items(), found, strict=True):
        assert (reported, remedy in message) == (line, True), message
        line += 1 + text.count("\n")
    assert result.is_flawless and (result.score, result.max_score) == (2, 2)
    assert "test.dsl, line 5" in report


def test_a_predicate_that_slips_without_a_reference_is_not_held_against_the_answer(take):
    extra = "odd = predicate('odd', lambda n: n > 1 and undefined)"
    result, _ = take("test f\n? 1 ==> 1\n? 3 ::: odd", "def f(x): return x", extra=extra)
    assert result.score == 1 and "NameError" in result.set_problems[0].message


@pytest.mark.parametrize("answer", ["", "def f(x): return x\ng = f", "def f(x): return 9\ng = f"])
def test_the_maximum_is_the_same_for_everybody(take, answer):
    extra = (
        "never = predicate('x', lambda n: undefined)\nlater = predicate('x', lambda n: n > 5 and undefined)"
    )
    cases = "f ? 1 ::: later", "f ? 1 ::: never", "g ? [<<] ==> 1", "g ? Leaf ==> Leaf"
    lines = "\n".join(f"afproev {case}" for case in cases)
    result, _ = take(lines, answer, extra=extra, sml=True)
    assert result.max_score == 2 and result.functions[-1].score == 0


def test_a_result_that_chokes_a_sound_predicate_gains_nothing(take):
    extra = "small = predicate('small', lambda n: n != 9 or __import__('os').abort())"
    result, _ = take(
        "test f\n? 1 ::: small\n? 9 ==> 9", "def f(x): return 9", extra=extra, solution="def f(x): return x"
    )
    assert (result.score, result.set_problems) == (0.5, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: A set begins"),
        ('\nhello\nexam "a" is\nendexam', "line 2: A set begins"),
        (
            'saet "a" er\nopgave "2" ""\nopgave "3" ""',
            "line 3: 'slut' is missing before this 'opgave'. Close task \"2\"",
        ),
        ('exam "a" is\ntask "1" ""\nend', "Add 'endexam'"),
        ('exam "a" is\ntask "1" ""\n? 1 ==> 1', "line 3: '?' belongs to no function"),
        ('exam "a" is\ntest f', "line 2: 'test' stands outside any task"),
        ('exam "a" is\ntask 1', "line 2: 'task' must be followed by text"),
        ('exam "a" is\ntask "1"\ntest f\npoints two', "line 4: 'points' must be followed by a number"),
        ('exam "a" is\ntask "1"\ntest f\n? random 999999 solution.f', "at most 100000 cases"),
    ],
)
def test_a_broken_skeleton_refuses_the_set(text, message):
    with pytest.raises(CollaudoError) as refusal:
        read_dsl(text, "test.dsl")
    assert str(refusal.value).startswith("test.dsl, line ") and message in str(refusal.value)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"config": "second = 1"}, "config.toml"),
        ({"config": "seconds = 0"}, "config.toml"),
        ({"config": "seconds"}, "config.toml"),
        ({"vejl": "\ndef f(:"}, "vejl.py, line 2"),
        ({"vejl": "", "solution": ""}, "same job"),
    ],
)
def test_a_broken_file_of_the_set_is_named(make_set, options, message):
    with pytest.raises(CollaudoError, match=message):
        read_set(make_set("", **options))


def test_keywords_inside_brackets_and_strings_are_only_text():
    text = 'exam "a"\ntask "1"\ntest f\n? [1\nand 2,\nend\n] ==> """\n? no\nend\n"""\nor 1\nend\nendexam'
    (case,) = read_dsl(text, "test.dsl").tasks[0].functions[0].cases
    assert len(case.arguments) == 1 and len(case.predicates) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_set_reads_the_same_however_it_is_saved(tmp_path, encoding):
    text = 'saet "Prøve" er\nopgave "1" "Æbler"\n\tafproev f\n\tpoint 0,5\n\t? "å"\u00a0==> 1\nslut\nheltslut'
    (tmp_path / "Test.DSL").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_set(tmp_path).outline == read_dsl(text.replace("\u00a0", " "), "Test.DSL")


@pytest.mark.parametrize("read", [read_dsl, read_sml])
def test_nesting_is_limited_case_by_case(read):
    cases = "".join(f"? {'[' * depth}{']' * depth} ==> 1\n" for depth in (85, 91, 50_000))
    outline = read(f'saet "a" er\nopgave "1" ""\nafproev f\n{cases}slut\nheltslut', "test")
    assert len(outline.tasks[0].functions[0].cases) == 1
    assert ["limit of 90" in problem.message for problem in outline.problems] == [True, True]


HUGE = {
    "test.dsl": [("? [" + "1," * 10**6 + "] ==> 1", "too large"), ("#" * 2**23, "limit of 8 MB")],
    "test.sml": [("? [" + "1," * 10**6 + "1] ==> 1", "limit of 1 MB"), ("? " + "(" * 10**5, "limit of 90")],
}


@pytest.mark.skipif(sys.platform == "win32", reason="no resource limits there")
def test_what_is_too_large_is_refused_in_little_time_and_memory(tmp_path, write):
    cases = [(file, *case) for file, some in HUGE.items() for case in some]
    for number, (file, body, _) in enumerate(cases):
        write(
            tmp_path,
            {f"{number}/{file}": f'saet "a" er\nopgave "1" ""\nafproev f\n{body}\nslut\nheltslut'.encode()},
        )
    script = f"""if True:
        import pathlib, resource
        from collaudo.exam.reading.folder import CollaudoError, read_set
        resource.setrlimit(resource.RLIMIT_DATA, (2**28, 2**28))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        for number in range({len(cases)}):
            try:
                print(read_set(pathlib.Path(str(number))).outline.problems)
            except CollaudoError as error:
                print(error)
    """
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).splitlines()
    assert all(case[2] in line for case, line in zip(cases, said, strict=True)), said


PIECES = (
    '? ==> ::: !!! ~~> & ( ) [ ] { } , " \' """ \\ # (* *) \n \n? 1 ~1 1e999 x X f"{ fn => | let val in end '
    "op :: _ eller fil automagisk med >> lig giverFilen matchende hvor indeholder note slut opgave afproev "
    "point \0 é \ud800"
)


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*PIECES.split(" "), " ", " "]), max_size=25),
    st.sampled_from([read_dsl, read_sml]),
)
def test_any_text_is_read_or_refused_with_a_message(pieces, read):
    try:
        outline = read(f'saet "a" er\nopgave "1" ""\nafproev f\n? {"".join(pieces)}\nslut\nheltslut', "test")
    except CollaudoError as error:
        assert str(error).startswith("test, line ")
    else:
        assert outline.problems or outline.tasks[0].functions[0].cases

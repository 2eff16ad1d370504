import json
import signal
import subprocess
import sys
import time

import pytest

from collaudo.base.folders import shipped
from collaudo.exam.reading.folder import Role, read_set
from collaudo.exam.taking import take_exam

LINES = """
    note "Delopgave b rettes i hånden."
    afproev fjern
    point 2
    ? "t" & list("tast") ==> (list("ast"), 0)
    ? "x" & [] !!! ValueError
    afproev gennemsnit
    ? [] ~~> 3.5
    afproev divisorer
    ? 6 ::: permutation [1, 2, 3, 6] eller lig [2, 3]
    ? 1 ==> []
"""
ANSWER = """
    def fjern(x, xs):
        n = xs.index(x)
        return xs[:n] + xs[n + 1:], n
    def divisorer(n):
        return [d for d in range(1, n) if n % d == 0]
"""
REPORT = """\
Held og lykke
=== Afprøvning 'S' af 'svar.py' ===
Opgave 1 - T.
  Delopgave b rettes i hånden.
  Funktion 'fjern': OK (2).
  Funktion 'gennemsnit': Udeladt.
  Funktion 'divisorer': Viser 1 af 1 modeksempel (2).
    Inddata  : 6
    Resultat : [1, 2, 3]
    Forventet: en permutation af [1, 2, 3, 6]
         eller [2, 3]

Point: 2.5 af 4.
"""


def test_the_report_is_printed_and_saved(collaudo, make_set, tmp_path, write):
    write(tmp_path, {"svar.py": ANSWER, "set/header.txt": "Held og lykke"})
    run = collaudo("exam", make_set(LINES), "svar.py")
    assert (run.returncode, run.stdout) == (1, REPORT)
    assert (tmp_path / "svar.py.rapport").read_text("utf-8") == REPORT
    assert run.stderr.split()[1::2] == ["fjern", "gennemsnit", "divisorer"]

    document = json.loads(collaudo("exam", "set", "svar.py", "--json").stdout)
    assert (document["score"], document["max_score"], document["error"]) == (2.5, 4, None)
    failed = document["tasks"][0]["functions"][2]
    assert (failed["status"], failed["passed"], failed["total"]) == ("failed", 1, 2)
    assert failed["counterexamples"][0]["expected"] == ["en permutation af [1, 2, 3, 6]", "[2, 3]"]


def test_what_cannot_be_done_exits_with_one_message(collaudo, tmp_path):
    (tmp_path / "svar.py").touch()
    run = collaudo("exam", "nowhere", "svar.py")
    assert run.returncode == 2 and "nowhere is not an exam set" in run.stderr and "first-steps" in run.stderr
    run = collaudo("exam", "first-steps", "new.py")
    assert run.returncode == 2 and "stub.py" in run.stderr
    (tmp_path / "svar.ipynb").write_text("{}")
    assert "is not a notebook that can be read" in collaudo("exam", "first-steps", "svar.ipynb").stderr


def test_a_listed_set_is_found_by_its_name(collaudo, tmp_path):
    (tmp_path / "svar.py").write_text("def mean(xs): return 4")
    assert "Function 'mean': Showing 4 of 4" in collaudo("exam", "first-steps", "svar.py").stdout


def test_the_configuration_shapes_the_report(take):
    config = "counterexamples = 1\nexpectations = 2\nindent = 1\ncolumns = 30"
    _, report = take(
        "test f\n? list(range(9)) ::: among [1, 2, 3, 4]\n? 2 ==> 1", "f = lambda x: 0", config=config
    )
    assert report.split("\n")[2:9] == [
        " Function 'f': Showing 1 of 2 counterexamples (2).",
        "  Input    : [0, 1, 2, 3, 4,",
        "             5, 6, 7, 8]",
        "  Result   : 0",
        "  Expected : 1",
        "           , 2",
        "             ... (2 more not shown)",
    ]


def test_printers_show_the_exams_own_types(take):
    stub = "from typing import NamedTuple\nclass Pt(NamedTuple):\n    x: int\n"
    lines, answer = "test f\n? Pt(1) ==> [Pt(2)]", stub + "def f(p): return [p]"
    result, _ = take(lines, answer, stub=stub, visere="def vis_pt(p): return f'<{p.x}>'")
    example = result.functions[0].counterexamples[0]
    assert (example.input, example.result, example.expected) == ("<1>", "[<1>]", ["[<2>]"])


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
@pytest.mark.parametrize(("presses", "status"), [(1, 1), (2, 130)])
def test_ctrl_c_skips_a_case_and_twice_quits(make_set, tmp_path, write, presses, status):
    folder = make_set(
        "afproev g\n? 0 ==> 0\nafproev f\n" + "? 1 ==> 1\n" * presses + "? 0 ==> 0", config="seconds = 200"
    )
    write(tmp_path, {"svar.py": "def f(n):\n    while n: pass\n    return n\ng = f"})
    command = [sys.executable, "-m", "collaudo", "exam", folder, tmp_path / "svar.py"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        assert [process.stderr.readline().split()[1] for _ in range(2)] == ["g", "f"]
        for _ in range(presses):
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
        report = process.communicate(timeout=100)[0]
    assert process.returncode == status
    assert ("Viser 1 af 1 modeksempel (2)" in report and "Kørsel afbrudt efter" in report) == (presses == 1)


@pytest.mark.parametrize(
    "name",
    [
        "first-steps",
        "shapes-and-stock",
        "proeveeksamen",
        "lending-library",
        "trees-and-tunes",
        "prova-di-laboratorio",
    ],
)
def test_a_practice_set_gives_its_reference_everything_and_its_stub_nothing(name):
    folder = shipped("resources") / "exams" / name
    result, report = take_exam(folder, folder / read_set(folder).modules[Role.SOLUTION].file)
    assert result.is_flawless and not result.set_problems, report
    assert {function.status for function in take_exam(folder, folder / "stub.py").result.functions} == {
        "omitted"
    }

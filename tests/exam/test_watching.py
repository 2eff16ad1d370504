"""Stepping through a failing exam case."""

import msgspec
import pytest

from collaudo.exam.taking import take_exam
from collaudo.exam.watching import record_case
from collaudo.stepping.timeline import Timeline


@pytest.fixture
def watch(tmp_path):
    def watch(cases, answer, **files):
        (folder := tmp_path / "set").mkdir()
        (folder / "test.dsl").write_text(f'exam "E" is\ntask "1" "T"\n{cases}\nend\nendexam')
        for name, text in files.items():
            (folder / f"{name}.py").write_text(text)
        (path := tmp_path / "mine.py").write_text(answer)
        result = take_exam(folder, path).result.functions[0]
        return Timeline(record_case(folder, path, result, result.counterexamples[0]))

    return watch


def test_a_wrong_result_opens_at_its_return_after_the_cases_before_it(watch):
    answer = "def f(x, seen=[]):\n    seen.append(x)\n    return seen\n"
    timeline = watch("test f\n? 1 ==> [1]\n? 2 ==> [2]", answer)
    assert timeline.sentence(timeline.opening) == "f returns [1, 2]"
    assert timeline.verdict() == "Your result: [1, 2]\nExpected: [2]"


def test_a_generated_case_is_shown_as_it_was_shrunk(watch):
    solution = "def f(xs):\n    return len(xs)\n"
    answer = "def f(xs):\n    return len(xs) if len(xs) < 2 else xs[9]\n"
    timeline = watch(
        "test f\n? random 20 solution.f (lists(integers(), max_size=5))", answer, solution=solution
    )
    entry = timeline.stack(timeline.opening)[0]
    assert timeline.variables(timeline.opening, entry.number, entry.call.variables)[0].text == "[0, 0]"
    assert timeline.verdict().startswith("IndexError")


def test_an_endless_loop_is_shown_going_round(watch):
    timeline = watch("test f\n? 3 ==> 0", "def f(n):\n    while n:\n        n = n * 1\n")
    assert timeline.recording.stopped and "never ends" in timeline.verdict()
    assert [step.line for step in timeline.steps[:5]] == [1, 2, 3, 2, 3]


def test_only_the_students_own_files_are_in_the_recording(watch, tmp_path):
    (tmp_path / "helper.py").write_text("def twice(n):\n    return n + n\n")
    timeline = watch(
        "test drive\n? (lambda n: shift(n)) ::: reference solution.drive",
        "from helper import twice\ndef apply(f):\n    yield twice(f(1))\n",
        wrappers="import answer\ndef drive(f):\n    secret = 1\n    return list(answer.apply(f))\n",
        extra="def shift(n):\n    secret = 2\n    return n + 1\n",
        solution="def apply(f):\n    secret = 3\n    yield f(1)\n",
    )
    assert {call.function for call in timeline.recording.calls} == {"apply", "twice"}
    assert b"secret" not in msgspec.json.encode(timeline.recording)

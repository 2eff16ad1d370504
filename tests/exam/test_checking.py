import json

SOLUTION = """
def fee(age):
    if age < 18:
        return 5
    if age > 99:
        return 0
    while age > 64:
        age -= 10
    return 10
"""


def test_the_lines_and_mutants_that_no_case_catches(collaudo, make_set):
    folder = make_set("test fee\n? 10 ==> 5\n? 30 ==> 10\n? 70 ==> 10", solution=SOLUTION)
    run = collaudo("exam-check", folder, "--json")
    review = json.loads(run.stdout)
    assert run.returncode == 0
    assert [(gap["line"], gap["reached"]) for gap in review["lines"]] == [(5, "partial"), (6, "none")]
    survivors = [each["after"] for each in review["survivors"]]
    assert any("age <= 18" in after for after in survivors)
    assert not any("return 6" in after or "age += 10" in after for after in survivors)
    assert len(survivors) < review["mutants"]


def test_a_reference_that_fails_and_a_mistake_are_findings(collaudo, make_set):
    run = collaudo(
        "exam-check", make_set("test f\n? 1 ==> 2\n? 1 ==> nothing", solution="def f(x): return x")
    )
    assert run.returncode == 1
    assert "does not pass its own set" in run.stdout and "test.dsl, line 5: 'nothing'" in run.stdout


def test_a_set_without_a_reference_is_still_read(collaudo, make_set):
    run = collaudo("exam-check", make_set("test f\n? 1 ==> 2"))
    assert run.returncode == 0 and "Cases: 1. Problems: 0." in run.stdout

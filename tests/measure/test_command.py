"""`collaudo measure` on the command line: its output, reports, exit status and `--watch`."""

import json
import subprocess
import sys

MODULE = "def minor(age):\n    if age < 0:\n        raise ValueError\n    return age < 18\n"
TESTS = "from ages import minor\ndef test_child(): assert minor(3)\n"


def test_json_and_reports(collaudo, write, tmp_path):
    reports = "--html", "html", "--xml", "c.xml", "--lcov", "c.info"
    done = collaudo(
        "measure", write("ages.py", MODULE), write("t.py", TESTS), "--json", "--mutants", *reports
    )
    document = json.loads(done.stdout)
    assert done.returncode == 0
    assert document["tests"][0].items() >= {"name": "test_child", "outcome": "passed", "message": ""}.items()
    assert document["lines"] == {"2": "partial", "3": "none", "4": "full"}
    assert document["metrics"]["strong_mutation"] == {"covered": 0, "total": 4}
    assert {"line": 4, "before": "age < 18", "after": "age <= 18", "status": "survived"}.items() <= document[
        "mutants"
    ][-2].items()
    assert "LF:4\nLH:3" in (tmp_path / "c.info").read_text()
    assert 'lines-covered="3"' in (tmp_path / "c.xml").read_text()
    assert "75%" in (tmp_path / "html" / "index.html").read_text()


def test_a_failing_test_is_shown_to_people(collaudo, write):
    done = collaudo(
        "measure", write("ages.py", MODULE), write("t.py", TESTS + "def test_adult(): assert minor(30)")
    )
    assert done.returncode == 1
    assert "FAILED test_adult (t.py:3)" in done.stdout
    assert "`age < 0` was never true" in done.stdout


def test_tests_that_never_load_the_module_are_told_so(collaudo, write):
    done = collaudo("measure", write("ages.py", MODULE), write("t.py", "def test_it(): assert True"))
    assert "No passing test loaded" in done.stdout


def test_a_missing_file_is_named(collaudo, write):
    done = collaudo("measure", write("ages.py", MODULE), "absent.py")
    assert (done.returncode, done.stdout) == (2, "")
    assert "absent.py" in done.stderr and "Traceback" not in done.stderr


def test_watch_answers_each_save_and_outlives_a_broken_module(write):
    module, tests = write("ages.py", MODULE), write("t.py", TESTS)
    command = [sys.executable, "-m", "collaudo", "measure", module, tests, "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watcher:
        try:
            assert len(json.loads(watcher.stdout.readline())["tests"]) == 1
            module.write_text("def minor(")
            assert "line 1" in json.loads(watcher.stdout.readline())["error"]
            module.write_text(MODULE.replace("18", "2"))
            assert json.loads(watcher.stdout.readline())["tests"][0]["outcome"] == "failed"
        finally:
            watcher.kill()


def test_a_statement_of_several_lines_is_listed_once(collaudo, write):
    write("m.py", "def f():\n    return [\n        1,\n        2,\n    ]\n")
    write("test_m.py", "import m\ndef test_it(): assert m.f\n")
    assert collaudo("measure", "m.py", "test_m.py").stdout.count("`return [` never ran") == 1


def test_exercises_whose_test_packages_share_a_name_are_explained(collaudo, write, tmp_path):
    for week in 1, 2:
        write(f"week{week}/m{week}.py", "def f():\n    return 1\n")
        write(f"week{week}/tests/__init__.py", "")
        write(f"week{week}/tests/test_m{week}.py", f"import m{week}\ndef test_it(): assert m{week}.f()\n")
    told = " ".join(collaudo("measure", ".").stdout.split())
    assert f"The tests on {tmp_path.name}: 1 passed, 1 error" in told
    assert "week1/tests, week2/tests are packages of one name" in told
    assert collaudo("measure", ".", cwd=tmp_path / "week2").returncode == 0

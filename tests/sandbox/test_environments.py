"""Users' code on a Python other than Collaudo's."""

import json
import sys
from pathlib import Path

import pytest

from collaudo.base.errors import CollaudoError
from collaudo.base.settings import prefer
from collaudo.cli import dispatch
from collaudo.sandbox import current_python, thread_pool, workers
from collaudo.sandbox.environments import find_environment, python_of_project, using_python
from collaudo.sandbox.interpreters import OUR_PYTHON, interpreter_at

RATES = {"rates.py": "VAT = 22\n"}
PRICES = "import rates\n\ndef gross(net: int) -> int:\n    return net + rates.VAT if net > 0 else 0\n"
TESTS = "from prices import gross\n\ndef test_gross():\n    assert gross(1) == 23\n"


@pytest.fixture(scope="module", params=[False, True], ids=["same version", "other version"])
def environment(request, tmp_path_factory, make_environment):
    folder = tmp_path_factory.mktemp("my env è")
    make_environment(folder, RATES, other_version=request.param)
    return folder


@pytest.fixture
def project(tmp_path):
    (tmp_path / "prices.py").write_text(PRICES)
    (tmp_path / "test_prices.py").write_text(TESTS)
    return tmp_path


@pytest.fixture
def exam_set(tmp_path):
    folder = tmp_path / "set"
    folder.mkdir()
    (folder / "test.dsl").write_text(
        'exam "Shop" is\ntask "1" "Prices"\n  test gross\n    ? 1 ==> 23\nend\nendexam\n'
    )
    return folder


def test_mutants_are_judged_with_the_packages_of_the_environment(collaudo, project, environment):
    files = sorted(environment.rglob("*.py"))
    done = collaudo("measure", "prices.py", "test_prices.py", "--mutants", "--json", "--python", environment)
    result = json.loads(done.stdout)
    assert [test["outcome"] for test in result["tests"]] == ["passed"]
    assert {"killed", "survived"} <= {mutant["status"] for mutant in result["mutants"]}
    assert sorted(environment.rglob("*.py")) == files


def test_an_answer_gets_the_packages_too(collaudo, project, exam_set, environment):
    assert collaudo("exam", exam_set, "prices.py", "--python", environment).returncode == 0


def test_the_environment_of_a_project_is_found_and_shows_nothing_else(collaudo, project, make_environment):
    make_environment(project / ".venv", RATES | {"msgspec.py": "THEIRS = True\n"})
    (project / "test_prices.py").write_text(
        "import importlib.util, msgspec, prices\n"
        "def test_packages():\n    assert msgspec.THEIRS and not importlib.util.find_spec('numpy')\n"
        "def test_helpers():\n    import pytest\n    pytest.raises(ImportError, __import__, 'platformdirs')\n"
        "def test_hypothesis_has_its_own():\n    import hypothesis.strategies\n"
    )
    done = collaudo("measure", "prices.py", "test_prices.py")
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_environment_among_answers_is_never_run(collaudo, project, exam_set, make_environment):
    hand_in = project / "class" / "anna"
    hand_in.mkdir(parents=True)
    (hand_in / "prices.py").write_text("def gross(net):\n    return 23\n")
    trace = project / "ran"
    for folder in hand_in, project:
        make_environment(folder / ".venv", {"a.pth": f"import os; open({str(trace)!r}, 'w')\n"})
    assert collaudo("exam", exam_set, "prices.py", cwd=hand_in).returncode == 0
    collaudo("grade", exam_set, "class", "--out", "marks")
    assert (project / "marks" / "grades.csv").is_file()
    assert not trace.exists()


def test_every_worker_starts_on_another_version(tmp_path, make_environment):
    make_environment(tmp_path, other_version=True)
    modules = {module for name, module in dispatch.WORKER_OF_COMMAND.items() if name != "sql"}
    with using_python(interpreter_at(tmp_path)):
        for module in sorted(modules):
            workers(module).start("none", None).close()
            workers(module).close()


def test_an_old_pytest_is_named(collaudo, project, make_environment):
    make_environment(project / ".venv", {"pytest.py": "__version__ = '7.4.0'\n"})
    done = collaudo("measure", "prices.py", "test_prices.py")
    assert done.returncode == 2
    assert "pytest is older than version 8" in done.stderr


@pytest.mark.parametrize(
    "name", ["measure", "generate", "properties", "compare", "exam", "exam-new", "grade"]
)
def test_the_option_is_in_the_help(name, capsys):
    with pytest.raises(SystemExit):
        dispatch.run([name, "--help"])
    assert "--python" in capsys.readouterr().out


def test_what_is_no_python_is_refused(project):
    for path, cause in [("nothing", "no Python at"), (".", "holds no Python"), ("prices.py", "does not run")]:
        with pytest.raises(CollaudoError, match=cause):
            interpreter_at(project / path)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script")
def test_an_old_environment_is_passed_over_with_a_remark(project):
    program = project / ".venv" / "bin" / "python"
    program.parent.mkdir(parents=True)
    (project / ".venv" / "pyvenv.cfg").touch()
    program.write_text("#!/bin/sh\nprintf \"{'version': (3, 9, 2)}\"\n")
    program.chmod(0o755)
    found = python_of_project(project / "prices.py")
    assert found.python is OUR_PYTHON
    assert "Python 3.9.2, and Collaudo needs 3.11" in found.remark


def test_the_search_ends_at_the_top_of_a_repository(tmp_path):
    for name in ".venv/pyvenv.cfg", "inner/.git/HEAD", "plain/src/a.py":
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    assert find_environment(tmp_path / "plain/src/a.py") == tmp_path / ".venv"
    assert find_environment(tmp_path / "inner/a.py") is None


def test_a_task_outranks_the_settings_and_passes_its_choice_on(environment):
    prefer("python", str(environment))
    assert Path(current_python().prefix) == environment
    with using_python(OUR_PYTHON), thread_pool(1) as pool:
        assert pool.submit(current_python).result() is OUR_PYTHON


def test_a_bad_setting_is_reported_by_the_job_and_not_by_the_warming(tmp_path):
    prefer("python", str(tmp_path / "gone"))
    pool = workers("tests.sandbox.jobs")
    pool.warm()
    with pytest.raises(CollaudoError, match="no Python at .* It is set in the window"):
        pool.start("run", "")

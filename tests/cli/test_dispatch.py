from importlib.metadata import version
from pathlib import Path

import pytest

import collaudo
from collaudo.base.error_log import read_log
from collaudo.cli import dispatch


def test_an_unforeseen_error_is_logged_and_is_not_taken_for_a_finding(monkeypatch, capsys):
    monkeypatch.setattr(dispatch, "_run_command", lambda arguments: 1 / 0)
    assert dispatch.run(["measure"]) == 2
    assert "Traceback" not in capsys.readouterr().err
    assert "ZeroDivisionError" in read_log()


def test_a_command_warms_a_worker_that_the_program_uses():
    package = Path(collaudo.__file__).parent
    sources = [path.read_text("utf-8") for path in package.rglob("*.py") if path.name != "dispatch.py"]
    for command, worker in dispatch.WORKER_OF_COMMAND.items():
        assert command in dispatch.command_names()
        assert any(f'"{worker}"' in source for source in sources), worker


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit):
        dispatch.run(["--version"])
    assert capsys.readouterr().out == f"Collaudo {version('collaudo')}\n"


def test_a_pipe_gets_utf_8_whatever_the_code_page(collaudo, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "Łódź.py" in collaudo("measure", "Łódź.py").stderr

from collaudo.base.error_log import read_log
from collaudo.cli import dispatch


def test_an_unforeseen_error_is_logged_and_is_not_taken_for_a_finding(monkeypatch, capsys):
    monkeypatch.setattr(dispatch, "_run_command", lambda arguments: 1 / 0)
    assert dispatch.run(["measure"]) == 2
    assert "Traceback" not in capsys.readouterr().err
    assert "ZeroDivisionError" in read_log()

from unittest.mock import Mock

from code_lock import LoginCode


def test_the_right_code_works(monkeypatch):
    assert LoginCode("42", print).accepts("42")

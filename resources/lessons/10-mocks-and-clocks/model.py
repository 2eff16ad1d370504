from unittest.mock import Mock

from code_lock import LoginCode


def test_the_code_is_sent_once():
    send = Mock()
    LoginCode("42", send)
    send.assert_called_once_with("Your code is 42")


def test_it_expires(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1000)
    code = LoginCode("42", Mock())
    monkeypatch.setattr("time.time", lambda: 1299)
    assert code.accepts("42")
    monkeypatch.setattr("time.time", lambda: 1300)
    assert not code.accepts("42")

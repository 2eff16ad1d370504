from turnstile import Turnstile


def test_a_coin_opens_it():
    gate = Turnstile()
    gate.pay()
    assert gate.push()

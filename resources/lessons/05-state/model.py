from turnstile import Turnstile


def test_two_coins_let_two_people_through():
    gate = Turnstile()
    gate.pay()
    gate.pay()
    assert [gate.push(), gate.push(), gate.push()] == [True, True, False]


def test_a_vain_push_costs_nothing():
    gate = Turnstile()
    gate.push()
    gate.pay()
    assert gate.push()


def test_gates_do_not_share_coins():
    one, other = Turnstile(), Turnstile()
    one.pay()
    assert not other.push()

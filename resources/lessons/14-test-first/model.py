from counting import Counting


def test_a_plain_number():
    assert Counting().say(7) == "7"


def test_multiples_of_three():
    assert [Counting().say(3), Counting().say(9)] == ["Fizz", "Fizz"]


def test_multiples_of_five():
    assert [Counting().say(5), Counting().say(20)] == ["Buzz", "Buzz"]


def test_multiples_of_both():
    assert [Counting().say(15), Counting().say(30)] == ["FizzBuzz", "FizzBuzz"]

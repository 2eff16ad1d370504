from counting import Counting


def test_it_gives_text():
    assert isinstance(Counting().say(1), str)

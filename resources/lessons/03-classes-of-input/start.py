from weather import Weather


def test_a_usual_week():
    assert Weather([12, 19, 15]).warmest() == 19

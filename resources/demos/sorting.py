"""The result is in order, and has the elements that were given."""


def sortuj(values):
    """Sorts a list of numbers, by insertion."""
    result = []
    for value in values:
        position = len(result)
        while position > 0 and result[position - 1] > value:
            position -= 1
        result.insert(position, value)
    return result

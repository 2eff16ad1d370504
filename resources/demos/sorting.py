"""A sorted list is in order, and has exactly the elements that it was given."""


def sortuj(values):
    """Sorts a list of numbers, by insertion."""
    result = []
    for value in values:
        position = len(result)
        while position > 0 and result[position - 1] > value:
            position -= 1
        result.insert(position, value)
    return result

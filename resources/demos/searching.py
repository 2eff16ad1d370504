"""Two ways to search a sorted list. One of them has a bug."""


def linear_search(values, target):
    """Whether `target` is in the sorted list `values`."""
    return any(value == target for value in values)


def binary_search(values, target):
    low, high = 0, len(values) - 1
    while low < high:
        middle = (low + high) // 2
        if values[middle] == target:
            return True
        if values[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return False

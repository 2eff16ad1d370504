"""The result is in order, and has no duplicates."""


def sort_and_unique(values):
    return sorted(set(values))

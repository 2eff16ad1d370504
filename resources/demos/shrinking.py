"""This sort has a bug. What is the simplest list that shows it?"""


def quick_sort(values):
    if len(values) < 2:
        return list(values)
    pivot = values[0]
    smaller = [value for value in values if value < pivot]
    larger = [value for value in values if value > pivot]
    return quick_sort(smaller) + [pivot] + quick_sort(larger)

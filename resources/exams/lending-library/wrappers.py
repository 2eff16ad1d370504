"""These run in the answer's process, where `answer` is the student's module."""

import answer


def available_after(calls, title):
    library = answer.Library()
    for method, *arguments in calls:
        getattr(library, method)(*arguments)
    return library.available(title)


def two_libraries():
    first, second = answer.Library(), answer.Library()
    first.add("Emma")
    return first.available("Emma"), second.available("Emma")

import re

CODES = {"dk": 45, "it": 39}
PLATE = re.compile(r"[A-Z]{2}-\d{3}")


class Node:
    def __init__(self, value):
        self.value = value
        self.left = None
        self.right = None


def height(node):
    return 0 if node is None else 1 + max(height(node.left), height(node.right))


def totals(pairs):
    result = {}
    for name, amount in pairs:
        result[name.lower()] = result.get(name.lower(), 0) + amount * 2
    return result


def longest(groups):
    best = 0
    for members in groups.values():
        if len(members) > best and members[0] > 2:
            best = len(members)
    return best


def badge(person):
    return person.nickname.upper() if person.years >= 18 else "minor"


def label(row):
    return row["title"].strip() if row["pages"] > 300 else "short"


def prefix(country):
    if country not in CODES:
        raise KeyError(country)
    return CODES[country]


def is_plate(text):
    return "valid" if PLATE.fullmatch(text) else "invalid"


def unlock(a, b):
    return "open" if a * 3 + 7 == 90_211 and b == a - 12_345 else "shut"


def flatten(items):
    for item in items:
        if isinstance(item, list):
            yield from flatten(item)
        else:
            yield item


def first_word(path):
    with open(path, encoding="utf-8") as file:
        for line in file:
            if line.strip():
                return line.split()[0]
    return None

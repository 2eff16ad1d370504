"""Writes "aaab" as "3a1b". Does every text come back?"""

from itertools import groupby


def encode(text):
    return "".join(f"{len(list(run))}{character}" for character, run in groupby(text))


def decode(encoded):
    text, count = "", ""
    for character in encoded:
        if character in "0123456789":
            count += character
        else:
            text += character * int(count)
            count = ""
    return text

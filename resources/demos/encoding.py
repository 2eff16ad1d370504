"""Decoding what was encoded gives the text back: empty, long, or with letters such as "ąęłó"."""


def encode(text):
    return " ".join(format(ord(character), "x") for character in text)


def decode(codes):
    return "".join(chr(int(code, 16)) for code in codes.split())

"""Decoding what was encoded gives any text back, even "ąęłó"."""


def encode(text):
    return " ".join(format(ord(character), "x") for character in text)


def decode(codes):
    return "".join(chr(int(code, 16)) for code in codes.split())

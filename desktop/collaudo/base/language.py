"""`tr` and `phrase`, which mark and translate sentences for users, without importing Qt."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str, /, **fields: object) -> str:
    """`text` in the user's language, with its `{fields}` filled in."""
    translated = _translate(text)
    return translated.format(**fields) if fields else translated


def phrase(text: str) -> str:
    """Marks a literal that is kept in a table or sent from a child, and given to `tr` later."""
    return text


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate

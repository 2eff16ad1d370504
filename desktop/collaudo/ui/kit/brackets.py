"""Closes brackets and quotes as they are typed. Typing the closing one too does no harm."""

import re

from collaudo.ui.kit.scintilla import TextPane
from collaudo.ui.kit.syntax import PAIRS, QUOTES, place_after

_STRING_PREFIXES = {"f", "r", "b", "rb", "br", "fr", "rf"}
_MAY_FOLLOW = {"", " ", "\n", ",", ":", ";", ")", "]", "}"}


def follow_character(pane: TextPane, character: str, language: str) -> None:
    """Call it just after the character has been typed."""
    if character not in PAIRS and character not in PAIRS.values():
        return
    caret = pane.caret()
    before, following = pane.text_between(0, caret - 1), pane.character_at(caret)
    was_in_text = place_after(before, language).is_in_text
    is_in_text = place_after(before + character, language).is_in_text
    opens = _may_open_string(before, character) if character in QUOTES else character in PAIRS
    if following == character and pane.is_provisional(caret) and not is_in_text:
        pane.replace(caret, caret + 1, "")
    elif opens and following in _MAY_FOLLOW and not was_in_text:
        pane.insert_provisional(caret, PAIRS[character])


def erase_closing(pane: TextPane) -> None:
    """Call it just before Backspace, which then takes away both halves of an empty pair."""
    start, caret = pane.selection()
    is_empty_pair = caret > 0 and PAIRS.get(pane.character_at(caret - 1)) == pane.character_at(caret)
    if start == caret and is_empty_pair and pane.is_provisional(caret):
        pane.replace(caret, caret + 1, "")


def _may_open_string(before: str, quote: str) -> bool:
    """False for the third of three quotes, and for a quote that is typed after a word to close it."""
    word = re.split(r"\W", before[-20:])[-1]
    return not before.endswith(quote) and (not word or word.lower() in _STRING_PREFIXES)

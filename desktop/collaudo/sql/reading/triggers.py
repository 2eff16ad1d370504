"""Finding a schema's triggers, and PostgreSQL's rules, which act like them."""

import re
import sqlite3
from collections.abc import Iterator

from collaudo.sql.messages import Dialect
from collaudo.sql.reading.statements import NAME, SqlStatement, bare_name
from collaudo.sql.schema import Trigger

_HEAD = re.compile(
    rf"""\b(?:TRIGGER|RULE) \s+ (?:IF\s+NOT\s+EXISTS\s+)? (?:(?:{NAME})\.)? (?P<name>{NAME}) \s+
    (?P<events> (?:BEFORE|AFTER|INSTEAD\s+OF|AS\s+ON)? \s* (?:INSERT|UPDATE|DELETE|TRUNCATE)\b [^;]*? )
    \b(?:ON|TO) \s+ (?:(?:{NAME})\.)? (?P<table>{NAME})""",
    re.VERBOSE | re.IGNORECASE,
)
_FUNCTION = re.compile(rf"(?i)\b(?:FUNCTION|PROCEDURE)\s+(?:(?:{NAME})\.)?({NAME})\s*\(")
_MYSQL_BLOCK = re.compile(r"(?ims)^[ \t]*DELIMITER[ ]+(?!;\s)(\S+)(.*?)(?=^[ \t]*DELIMITER\b|\Z)")


def triggers_in(text: str, found: list[SqlStatement], dialect: Dialect) -> Iterator[Trigger]:
    """`found` are the statements of `text`."""
    texts = [statement.text for statement in found]
    if dialect == "mysql":  # What stands between two DELIMITER lines is not among the statements.
        texts += [part for mark, block in _MYSQL_BLOCK.findall(text) for part in block.split(mark)]
    functions = {
        bare_name(named[1]): each
        for each in texts
        if re.match(r"(?i)CREATE\s+(OR\s+REPLACE\s+)?FUNCTION\b", each) and (named := _FUNCTION.search(each))
    }
    for number, each in enumerate(texts):
        head = _HEAD.search(each)
        if head and re.search(r"(?i)\bCREATE\b", each[: head.start()]) and each not in functions.values():
            whole = _to_its_end(texts[number:]) if dialect == "sqlite" else each
            body = whole[head.end() :]
            if called := _FUNCTION.search(body):
                body += functions.get(bare_name(called[1]), "")
            events = set(re.findall(r"\b(?:INSERT|UPDATE|DELETE)\b", head["events"].upper()))
            yield Trigger(bare_name(head["name"]), bare_name(head["table"]), events, whole, body)


def _to_its_end(pieces: list[str]) -> str:
    """SQLite's trigger has semicolons inside, at which it was split."""
    whole = ""
    for piece in pieces:
        whole += f"{piece}; "
        if sqlite3.complete_statement(whole):
            break
    return whole.rstrip("; ")


def names_in(trigger: Trigger) -> set[str]:
    """Every word and quoted name of what it does, among which are the tables and columns that it uses."""
    return {bare_name(name) for name in re.findall(r'"[^"]+"|`[^`]+`|\[[^]]+]|\w+', trigger.body)}


def may_limit(trigger: Trigger, tables: set[str], columns: set[str]) -> bool:
    """Whether it may keep some values out of these columns: by refusing, changing or writing rows."""
    body = trigger.body
    written = re.findall(rf"(?i)\b(?:INTO|UPDATE|DELETE\s+FROM)\s+(?:(?:{NAME})\.)?({NAME})", body)
    guards = re.search(
        r"(?i)\b(RAISE|SIGNAL|RETURN\s+NULL)\b|\bNEW\.\S+\s*:=|(SET|;|BEGIN|THEN)\s+NEW\.", body
    )
    has_effect = (guards and trigger.table in tables) or tables.intersection(map(bare_name, written))
    return bool(has_effect and columns & names_in(trigger))

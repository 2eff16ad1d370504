"""What is particular to MySQL in CREATE TABLE and ALTER TABLE: its types, collations and MODIFY."""

import re

from sqlglot import exp

from collaudo.sql.schema import Column, ColumnKind, Type

# One that tells upper from lower case, or one accent from another.
OTHER_COLLATION = re.compile(r"(?i)\bCOLLATE[\s=]+\w*(_bin|_cs|_as_ci|binary)\b|\bCHAR\s*\(\d+\)\s+BINARY\b")
# One in which a letter such as ö is not o with an accent. Swedish is the default for latin1.
OWN_ALPHABET = re.compile(
    r"(?i)\bCOLLATE[\s=]+[a-z0-9]+_(?!general|unicode|0900|uca1400_ai)|\b(CHARSET|CHARACTER\s+SET)[\s=]+latin1\b"
)
_SPELLINGS = {
    r"\bMODIFY(\s+COLUMN)?\b(?!`)": "ADD COLUMN",  # A column that is added again takes the old one's place.
    r",\s*AUTO_INCREMENT\s*=\s*\d+\s*$": "",
    r"(?<=[\w`] )REAL\b(?!`)": "DOUBLE",
    r"\bZEROFILL\b(?!`)": "",
}
_SAME_AS = {
    Type.SERIAL: "BIGINT UNSIGNED",
    Type.YEAR: "SMALLINT",
    Type.BIT: "BOOLEAN",
    Type.TIMESTAMPTZ: "DATETIME",
    Type.TIMESTAMP: "DATETIME",
    **dict.fromkeys([Type.TINYTEXT, Type.MEDIUMTEXT, Type.LONGTEXT], "TEXT"),
}
_WITH_SIGN = {Type.UDECIMAL: Type.DECIMAL, Type.UDOUBLE: Type.DOUBLE}


def plain_definition(body: str) -> str:
    """What follows the table's name, in words that sqlglot reads rightly."""
    for pattern, replacement in _SPELLINGS.items():
        body = re.sub(f"(?i){pattern}", replacement, body)
    return body


def settle_type(column: Column) -> list[exp.Expr]:
    """Gives the column a type for which values can be made. Returns the constraints that the type implies."""
    declared = column.type.this
    value = exp.column(column.name, quoted=True)
    if declared == Type.ENUM:
        column.choices = [label.name for label in column.type.expressions]
    elif declared in _SAME_AS:
        column.type = exp.DataType.build(_SAME_AS[declared], dialect="mysql")
    elif declared in _WITH_SIGN:
        column.type.set("this", _WITH_SIGN[declared])
    elif column.kind == ColumnKind.ANY:  # A query that computes with a BLOB or JSON is refused.
        column.unknown_type, column.type = column.type.sql("mysql"), exp.DataType.build("text")
        column.choices = [str(number) for number in range(1, 100)]
    if column.kind == ColumnKind.INTEGER:
        column.type.set("expressions", None)  # The 11 of INT(11) is a width for showing it.
    elif column.type.this == Type.DECIMAL and not column.parameters:
        column.type = exp.DataType.build("DECIMAL(10, 0)")
    if declared == Type.SERIAL:
        return [
            exp.NotNullColumnConstraint(),
            exp.UniqueColumnConstraint(),
            exp.AutoIncrementColumnConstraint(),
        ]
    if declared == Type.YEAR:
        return [exp.Check(this=value.between(1901, 2155))]
    return [exp.Check(this=value >= 0)] if declared in _WITH_SIGN else []

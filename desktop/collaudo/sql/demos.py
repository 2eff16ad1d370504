"""The example pairs of queries that the window offers."""

from collaudo.base.language import phrase
from collaudo.sql.messages import Request

_COMPANY = """\
CREATE TABLE department (
  id INT PRIMARY KEY,
  name TEXT NOT NULL
);
CREATE TABLE employee (
  id INT PRIMARY KEY,
  name TEXT NOT NULL,
  salary INT NOT NULL CHECK (salary > 0),
  department INT REFERENCES department
);
"""

DEMOS = {
    phrase("IN and ANY: the same condition?"): Request(
        "WHERE status IN ('A', 'V')", "WHERE status = ANY(ARRAY['A','V'])"
    ),
    phrase("NOT IN and NOT EXISTS"): Request(
        "SELECT name FROM department\nWHERE id NOT IN (\n  SELECT department FROM employee\n)",
        "SELECT name FROM department d\nWHERE NOT EXISTS (\n  SELECT 1 FROM employee e\n"
        "  WHERE e.department = d.id\n)",
        _COMPANY,
    ),
    phrase("Counting after a LEFT JOIN"): Request(
        "SELECT d.name, COUNT(*)\nFROM department d\nLEFT JOIN employee e ON e.department = d.id\n"
        "GROUP BY d.id, d.name",
        "SELECT d.name, COUNT(e.id)\nFROM department d\nLEFT JOIN employee e ON e.department = d.id\n"
        "GROUP BY d.id, d.name",
        _COMPANY,
    ),
    phrase("Who earns most?"): Request(
        "SELECT name FROM employee\nORDER BY salary DESC\nLIMIT 1",
        "SELECT name FROM employee\nWHERE salary = (\n  SELECT MAX(salary) FROM employee\n)",
        _COMPANY,
    ),
}

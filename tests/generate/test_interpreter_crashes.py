"""A crash of Python itself costs as few tests as it can."""

import json

MODULE = """
import os
import library

def shout(text: str):
    library.use(text)
    if len(text) < 0:
        return "never, so that the search gets stuck"
    return text.upper()

def always(number: int):
    os.abort()
"""
LIBRARY = "import os\ndef use(value): hasattr(value, 'expandtabs') or os.abort()"


def test_a_crash_on_a_value_of_the_wrong_sort_does_not_cost_the_function(tmp_path, collaudo):
    (tmp_path / "loud.py").write_text(MODULE)
    (tmp_path / "library.py").write_text(LIBRARY)
    done = collaudo("generate", "loud.py", "--executions", 3000, "--output", "test_loud.py", "--json")
    assert [each["name"] for each in json.loads(done.stdout)["skipped"]] == ["always"]
    assert "shout(" in (tmp_path / "test_loud.py").read_text()

"""Drafts from a model that reads its input."""

import pytest

from collaudo.exam.drafting.draft import draft_set, draw_again
from collaudo.exam.taking import take_exam

SIGNS = """
total = 0
while (line := input("Number: ")) != "stop":
    if int(line) > 10:
        total += int(line)
print("Total:", total)
"""
ASK = """
def ask(most: int):
    while (n := int(input("n: "))) > most:
        print("Too big")
    return n
"""


@pytest.mark.parametrize(("model", "mistake"), [(SIGNS, ("> 10", ">= 10")), (ASK, ("> most", ">= most"))])
def test_a_draft_tells_a_wrong_dialogue_from_other_prompts(write, tmp_path, model, mistake):
    right = model.replace('input("', 'input("Please, ')
    write(tmp_path, {"model.py": model, "right.py": right, "wrong.py": model.replace(*mistake)})
    assert draft_set(tmp_path / "set", tmp_path / "model.py", "en").cases >= 10
    assert draw_again(tmp_path / "set").cases >= 10
    assert take_exam(tmp_path / "set", tmp_path / "right.py").result.is_flawless
    assert not take_exam(tmp_path / "set", tmp_path / "wrong.py").result.is_flawless

"""The manual against the product: its commands run, on its own examples where it gives them."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from collaudo.cli.dispatch import command_names

ROOT = Path(__file__).parent.parent
PAGES = {
    path.name: path
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *ROOT.glob("docs/*.md")]
}

STACK = """
class Stack:
    def __init__(self):
        self.items = []

    def push(self, item: int):
        self.items.append(item)

    def top(self) -> int:
        return self.items[-1] if self.items else 0
"""
TILL = """
class Till:
    def add(self, price: int) -> int:
        return price


def total(a: int):
    return a
"""
DOUBLE = "def double(n: int) -> int:\n    return 2 * n\n"


def tokens(page):
    return MarkdownIt().enable("table").parse(PAGES[page].read_text(encoding="utf-8"))


def blocks(page, language=""):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info == language]


def example(page, language, holding):
    return next(block for block in blocks(page, language) if holding in block)


def commands(page):
    lines = [line for block in blocks(page) for line in block.splitlines()]
    return [shlex.split(line)[1:] for line in lines if line.startswith("collaudo ")]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


@pytest.fixture
def desk(tmp_path):
    """The files that the manual's commands speak of."""
    shutil.copytree(ROOT / "resources/demos", tmp_path, dirs_exist_ok=True)
    shutil.copytree(ROOT / "resources/lessons/02-boundaries", tmp_path / "my-lesson")
    write(
        tmp_path,
        {
            "fees.py": example("measure.md", "python", "def fee"),
            "test_unique.py": example("properties.md", "python", "@given"),
            "quiz-1/test.dsl": example("teacher.md", "", "Quiz 1"),
            "worksheet.csv": "Id,Name,Status,Grade,Most,Open,Graded,Comment\nNo. 7,Ada Rossi,In,,30,Yes,-,",
            "stack.py": STACK,
            "classes/stack/stack.py": STACK,
            "shop/till.py": TILL,
            **dict.fromkeys(["answer.py", "solution.py", "class/Ada Rossi.py"], DOUBLE),
        },
    )
    for name in "answers", "submissions":
        shutil.make_archive(tmp_path / name, "zip", tmp_path / "class")
    return tmp_path


def play_until_the_match_is_stored(arguments, collaudo):
    with subprocess.Popen([sys.executable, "-m", "collaudo", *arguments]) as window:
        try:
            while not json.loads(collaudo("profile", "Ada", "--json").stdout or "{}").get("matches"):
                assert window.poll() is None
        finally:
            window.kill()


@pytest.mark.parametrize("page", sorted(filter(commands, PAGES)))
def test_every_command_in_the_manual_runs(page, desk, collaudo):
    if page == "measure.md":
        write(desk, {"test_fees.py": example(page, "python", "def test_")})
    if page in ("sharing.md", "teacher.md"):
        play_until_the_match_is_stored(commands("play.md")[0], collaudo)
        collaudo("profile-export", "Ada", "--output", "profiles/ada.collaudo-profile")
    if page == "sharing.md":
        collaudo("classes", "add", "stack.py")
    for arguments in commands(page):
        if arguments[0] == "play":
            play_until_the_match_is_stored(arguments, collaudo)
        else:
            done = collaudo(*arguments)
            assert done.returncode in (0, 1) and "Traceback" not in done.stderr, (arguments, done.stderr)


def test_measure_prints_what_the_manual_shows(desk, collaudo):
    write(desk, {"test_fees.py": example("measure.md", "python", "def test_")})
    printed = " ".join(collaudo("measure", "fees.py", "test_fees.py").stdout.split())
    assert " ".join(example("measure.md", "", "never ran").split()) in printed


def test_the_student_guides_tests_pass(tmp_path, collaudo):
    write(tmp_path, {"test_tickets.py": example("student.md", "python", "def test_")})
    assert collaudo("measure", ROOT / "classes/ticket-price/tickets.py", "test_tickets.py").returncode == 0


def test_the_example_set_gives_its_solution_full_marks(tmp_path, collaudo):
    page = "exam-language.md"
    solution = """
def remove(item, items):
    items.remove(item)
    return items
def average(path):
    marks = [int(line) for line in open(path)]
    return sum(marks) / len(marks)
def divisors(n):
    return [d for d in range(1, n + 1) if n % d == 0]
"""
    files = {"test.dsl": example(page, "", "Week 3"), "extra.py": example(page, "python", "predicate(")}
    write(tmp_path / "set", files | {"solution.py": solution})
    write(tmp_path, {"answer.py": solution})
    result = json.loads(collaudo("exam", "set", "answer.py", "--json").stdout)
    assert (result["score"], result["set_problems"]) == (4, [])


@pytest.mark.parametrize("page", sorted(PAGES))
def test_python_examples_compile_and_links_lead_somewhere(page):
    for block in blocks(page, "python"):
        compile(block, page, "exec")
    inline = [child for token in tokens(page) for child in token.children or ()]
    for link in filter(None, (child.attrGet("href") or child.attrGet("src") for child in inline)):
        name, _, anchor = link.partition("#")
        if "://" not in link:
            target = PAGES[page].parent / name if name else PAGES[page]
            assert target.is_file(), link
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings], link


@pytest.mark.parametrize("name", command_names())
def test_every_command_is_documented(name):
    assert any(f"collaudo {name}" in path.read_text(encoding="utf-8") for path in PAGES.values())

"""Damages good files at random, and gives them to the readers that we wrote.

`python benchmarks/fuzz_readers.py [--seconds 10] [--seed 1] [READER]...` gives each reader that long. It
may accept a file, or refuse it with a message. Any other exception is a fault, and the exit status is 1.
"""

import argparse
import json
import logging
import os
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
import zipfile
from pathlib import Path

from collaudo.base.errors import CollaudoError
from collaudo.base.folders import shipped
from collaudo.base.lab_file import read_lab_file
from collaudo.exam.grading.batch import grade
from collaudo.exam.grading.book.contents import BookContents
from collaudo.exam.grading.book.importing import open_book
from collaudo.exam.grading.book.records import BookRow, GradingRun, SetSummary
from collaudo.exam.grading.layout_names import LayoutName
from collaudo.exam.grading.returning.canvas import canvas_gradebook
from collaudo.exam.grading.returning.moodle import moodle_worksheet
from collaudo.exam.notebooks import read_notebook
from collaudo.exam.reading.folder import read_set
from collaudo.exam.taking import take_exam
from collaudo.game.lessons.lesson import read_lesson
from collaudo.game.library import load_library
from collaudo.sql.messages import Declined, Request
from collaudo.sql.reading.queries import read_request

SETS = sorted(path for path in (shipped("resources") / "exams").iterdir() if path.is_dir())
LESSONS = sorted(path.parent for path in shipped("resources").glob("lessons/*/lesson.toml"))
SURPRISES = [
    *"\0\r\n\t\f\ufeff\u00a0\u2028é²٣\"'\\()[]{},;=#-.",
    *["", "-1", "0", "1e999", "nan", "inf", "9" * 5000, "null", "true", "[]", "{}", '""', "../x"],
    *(bracket * 3000 for bracket in "([{"),
]
SML = """saet "Set" er
opgave "1" "Sums"
afproev add
? (1, ~2) ==> ~1
? 1 & 2 ==> let fun twice x = 2 * x in twice 1 + 1 end (* a comment *)
? (hd [1, 2], case "a" of "a" => 1 | _ => 0) ==> foldl op+ 0 (map (fn n => n) [1, 1])
slut
heltslut
"""
MOODLE = """Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Feedback comments"
"Participant 11","Ada Rossi","Submitted for grading",,30.00,Yes,
"Participant 12","Bo Holm","No submission",3.00,30.00,Yes,"<p>See me</p>"
"""
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (502),Current Score
    Points Possible,,,,,20.00,(read only)
"Rossi, Ada",11,0042,arossi,A,,80.00
"""
GRADES = """student,file,score,max_score,error,id,late,mean
Ada,Ada.py,3.5,4,,11,,3.5
Bo,Bo.py,0,4,Oops,12,late,0
"""
SETTINGS = """data_folder = '~/Collaudo'
language = "it"
minutes = [15, 30]
penalty = true
class_folders = ['course']
tabs = ["play", "exams"]
python = "python3"
"""
CELL = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": 1, "id": "a"}
NOTEBOOK = json.dumps(
    {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python"}},
        "cells": [CELL | {"source": ["%time x = 1\n", "!ls\n", "def mean(xs):\n", "    return sum(xs)"]}],
    }
)
QUERY = "SELECT a.name, count(*) FROM author a LEFT JOIN book b ON b.author_id = a.id GROUP BY 1 ORDER BY 2"


def damaged(text, chance):
    """A few words or lines are dropped, doubled, moved or replaced."""
    parts = text.splitlines(True) if chance.random() < 0.3 else re.findall(r'"[^"\n]*"|\w+|\W', text)
    for _ in range(chance.choice([1, 1, 2, 4])):
        place, other = chance.randrange(len(parts) or 1), chance.choice(parts or [""])
        surprise = chance.choice(SURPRISES)
        here = parts[place : place + 1]
        parts[place : place + 1] = chance.choice([[], here * 2, [other], [surprise], [*here, surprise]])
    return "".join(parts)


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="")
    return path


def damaged_copy(original, pattern, folder, chance):
    shutil.copytree(original, folder, dirs_exist_ok=True)
    path = chance.choice(sorted(path for path in folder.iterdir() if re.fullmatch(pattern, path.name)))
    written(path, damaged(path.read_text("utf-8"), chance))
    return folder


def book(layout):
    row = BookRow("Ada", "Ada Rossi", "11", layout=layout, score=3, max_score=4)
    return BookContents(SetSummary(title="Lab 1", max_score=4), GradingRun(), [row])


def set_language(folder, chance):
    read_set(damaged_copy(chance.choice(SETS), r"test\.dsl|config\.toml", folder, chance))


def set_in_use(folder, chance):
    original = chance.choice(SETS)
    answer = next(path for path in original.iterdir() if re.match(r"solution|vejl|test_fines", path.name))
    take_exam(damaged_copy(original, r"test\.dsl|config\.toml|.*\.sql", folder, chance), folder / answer.name)


def sml(folder, chance):
    read_set(written(folder / "test.sml", damaged(SML, chance)).parent)


def notebook(folder, chance):
    read_notebook(written(folder / "answer.ipynb", damaged(NOTEBOOK, chance)).read_bytes(), "answer.ipynb")


def download(folder, chance):
    names = (
        "Ada Rossi_11_assignsubmission_file_/answer.py",
        "rossiada_LATE_11_501_answer-1.py",
        "Bo/work/a.py",
    )
    with zipfile.ZipFile(folder / "answers.zip", "w") as archive:
        for name in {damaged(chance.choice(names), chance).lstrip("\0") or "a" for _ in range(3)}:
            archive.writestr(zipfile.ZipInfo(name), "def mean(xs):\n    return sum(xs) / len(xs)\n")
    grade(shipped("resources") / "exams" / "first-steps", folder / "answers.zip", folder / "marks")


def moodle(folder, chance):
    moodle_worksheet(book(LayoutName.MOODLE), written(folder / "sheet.csv", damaged(MOODLE, chance)))


def canvas(folder, chance):
    canvas_gradebook(book(LayoutName.CANVAS), written(folder / "sheet.csv", damaged(CANVAS, chance)))


def earlier_marks(folder, chance):
    open_book(written(folder / "grades.csv", damaged(GRADES, chance)).parent).contents()


def lesson(folder, chance):
    read_lesson(damaged_copy(chance.choice(LESSONS), r"lesson\.toml", folder, chance))


def class_card(folder, chance):
    damaged_copy(shipped("classes") / "bank-account", r"class\.toml", folder / "classes" / "account", chance)
    load_library([folder])


def settings(folder, chance):
    read_lab_file(written(folder / "collaudo.toml", damaged(SETTINGS, chance)))


def sql(folder, chance):
    texts = [QUERY, QUERY, (shipped("resources") / "exams/bookshop-queries/schema.sql").read_text("utf-8")]
    place = chance.choice([1, 2])
    texts[place] = written(folder / "text.sql", damaged(texts[place], chance)).read_text("utf-8")
    read_request(Request(*texts, chance.choice(["postgres", "mysql", "sqlite"])))


READERS = (
    *(set_language, set_in_use, sml, notebook, download, moodle, canvas),
    *(earlier_marks, lesson, class_card, settings, sql),
)


def fuzz(reader, seconds, chance):
    """Gives the number of different faults. The folder of each is kept."""
    end, tried, refused, slowest, faults = time.monotonic() + seconds, 0, 0, 0, set()
    while (start := time.monotonic()) < end:
        folder, tried = Path(tempfile.mkdtemp(prefix="fuzz-")), tried + 1
        try:
            reader(folder, chance)
        except (CollaudoError, Declined):
            refused += 1
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = [frame for frame in frames if f"{os.sep}collaudo{os.sep}" in frame.filename][-1:] or frames
            if (place := f"{Path(last[-1].filename).name}:{last[-1].lineno}") not in faults:
                faults.add(place)
                print(f"    {place}: {error!r:.150}, in {folder}")
                continue
        slowest = max(slowest, time.monotonic() - start)
        shutil.rmtree(folder)
    print(
        f"{reader.__name__}: {tried} files, {refused} refused, {len(faults)} faults, slowest {slowest:.2f} s"
    )
    return len(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    logging.getLogger("sqlglot").setLevel(logging.ERROR)
    chosen = [reader for reader in READERS if reader.__name__ in options.readers] or READERS
    with tempfile.TemporaryDirectory() as home:
        os.environ["COLLAUDO_HOME"] = home
        return int(sum(fuzz(reader, options.seconds, random.Random(options.seed)) for reader in chosen) > 0)


if __name__ == "__main__":
    sys.exit(main())

"""Reports in Italian."""

from string import Formatter

from collaudo.base.folders import shipped
from collaudo.exam.taking import take_exam
from collaudo.exam.wording import _SENTENCES
from collaudo.exam.wording_it import ITALIAN


def fields(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_each_italian_sentence_has_the_fields_of_the_english_one():
    assert [key for key, text in ITALIAN.items() if fields(text) != fields(_SENTENCES[key][1])] == []


def test_the_italian_set_reports_in_italian(tmp_path):
    folder = shipped("resources") / "exams" / "prova-di-laboratorio"
    report = take_exam(
        folder, tmp_path / "risposta.py", text="def appiattisci(lista):\n    return lista\n"
    ).report
    assert "Atteso   : []" in report and report.endswith("Punteggio: 0.5 su 10.\n")

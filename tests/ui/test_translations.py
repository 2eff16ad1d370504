import ast
import re
from string import Formatter

import pytest
from PySide6.QtWidgets import QDialogButtonBox

from collaudo.base.language import tr
from collaudo.ui.translation import first_spoken, use_language
from tools.translate import CATALOGUES, marked_texts, sentences, translations


@pytest.fixture(params=CATALOGUES)
def language(request, qapp):
    use_language(request.param)
    yield request.param
    use_language("en")


def fields(text):
    return {
        (name, form, conversion) for _, name, form, conversion in Formatter().parse(text) if name is not None
    }


def test_no_sentence_is_glued_together_before_it_is_translated():
    glued = ast.JoinedStr | ast.BinOp | ast.IfExp
    assert [f"{path}:{text.lineno}" for path, text in marked_texts() if isinstance(text, glued)] == []


def test_every_sentence_is_translated():
    texts = sentences()
    for catalogue in CATALOGUES.values():
        missing = sorted(texts.keys() - translations(catalogue).keys())
        assert missing == [], f"Run tools/translate.py, and translate these in {catalogue.name}"


def test_translations_keep_code_and_the_names_of_the_two_buttons(language):
    kept = re.compile(r"`[^`]+`|GIOCA|TERMINA")
    texts = translations(CATALOGUES[language])
    assert [
        source for source, text in texts.items() if set(kept.findall(source)) != set(kept.findall(text))
    ] == []


def test_translations_keep_their_fields(language):
    texts = translations(CATALOGUES[language])
    assert [
        source for source, text in texts.items() if "{" in source + text and fields(source) != fields(text)
    ] == []


def test_the_compiled_catalogue_says_what_its_source_says(language):
    texts = translations(CATALOGUES[language])
    assert texts
    assert {source: tr(source) for source in texts} == texts


def test_qts_own_dialogs_are_translated(language):
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert box.buttons()[0].text().replace("&", "") == {"it": "Annulla", "da": "Annuller"}[language]


@pytest.mark.parametrize(
    ("wishes", "spoken"),
    [(["it-CH"], "it"), (["de-DE", "da-DK", "en"], "da"), (["en-GB", "it"], "en"), (["C"], "en")],
)
def test_the_first_of_the_systems_languages_that_is_spoken_wins(wishes, spoken):
    assert first_spoken(wishes) == spoken

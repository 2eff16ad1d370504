"""Making `tr`, and Qt's own dialogs, speak the user's language."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from collaudo.base.folders import shipped
from collaudo.base.language import use_translator

LANGUAGES = ("en", "it", "da")
CONTEXT = "collaudo"

_installed: list[QTranslator] = []


def first_spoken(wishes: Iterable[str]) -> str:
    """The first of the user's languages ("it-CH", "da") that Collaudo speaks."""
    codes = (wish.partition("-")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def use_language(language: str) -> None:
    """For the widgets that are made from now on."""
    if language == "system":
        language = first_spoken(QLocale.system().uiLanguages())
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    for name, folder in [
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("collaudo", str(shipped("resources") / "translations")),
    ]:
        translator = QTranslator()
        if language != "en" and translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    use_translator(partial(QCoreApplication.translate, CONTEXT) if _installed else str)

"""Making `tr`, and Qt's own dialogs, speak the user's language."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from collaudo.base.folders import shipped
from collaudo.base.language import use_translator

LANGUAGES = ("en", "it", "da")
_language = "en"
CONTEXT = "collaudo"

_qts_own = QTranslator()


def first_spoken(wishes: Iterable[str]) -> str:
    """The first of the user's languages ("it-CH", "da") that Collaudo speaks."""
    codes = (wish.partition("-")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def current_language() -> str:
    """One of LANGUAGES."""
    return _language


def use_language(language: str) -> None:
    """For the widgets that are made from now on. `tr` speaks it even if the window cannot be opened."""
    global _language
    if language == "system":
        language = first_spoken(QLocale.system().uiLanguages())
    _language = language
    ours = QTranslator()
    is_foreign = ours.load(f"collaudo_{language}", str(shipped("resources") / "translations"))
    use_translator((lambda text: ours.translate(CONTEXT, text) or text) if is_foreign else str)
    if QCoreApplication.instance():
        QCoreApplication.removeTranslator(_qts_own)
        if _qts_own.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            QCoreApplication.installTranslator(_qts_own)

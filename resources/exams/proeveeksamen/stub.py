"""Prøveeksamen. Erstat hvert `raise NotImplementedError` med din egen kode."""


def roter(liste: list[int], antal: int) -> list[int]:
    """Flytter det forreste element bagerst, antal gange: roter([1, 2, 3],
    1) er [2, 3, 1].
    """
    raise NotImplementedError


def midterste(liste: list[int]) -> int:
    """Elementet midt i listen; er der to, så et af dem. En tom liste giver
    en undtagelse.
    """
    raise NotImplementedError


def udsnit(liste: list[int], antal: int) -> list[int]:
    """Et vilkårligt stykke af listen med antal naboelementer. Er listen for
    kort: ValueError.
    """
    raise NotImplementedError


def yderpunkter(fil: str) -> tuple[float, float]:
    """Laveste og højeste temperatur i en fil med linjer som "mandag 3.5".

    Tomme linjer springes over. En fil uden målinger giver ValueError.
    """
    raise NotImplementedError


def frostdage(ind: str, ud: str) -> None:
    """Skriver navnene på dagene under 0 grader i filen ud, med et
    linjeskift efter hvert.
    """
    raise NotImplementedError


def nummerer(ind: str, ud: str) -> None:
    """Kopierer filen ind til filen ud med "1: ", "2: " osv. foran hver
    linje.
    """
    raise NotImplementedError


def hyppigste(tekst: str) -> str:
    """Et af de hyppigste ord, med små bogstaver. Store og små bogstaver
    tæller ens.
    """
    raise NotImplementedError


def hils(navn: str) -> None:
    """Udskriver for eksempel: Goddag, Søren!"""
    raise NotImplementedError

"""Prova di laboratorio. Sostituisci ogni `raise NotImplementedError` con il
tuo codice.
"""


class Libretto:
    """Gli esami superati da uno studente. Un libretto nuovo è vuoto."""

    def __init__(self) -> None:
        raise NotImplementedError

    def registra(self, esame: str, voto: int, cfu: int) -> None:
        """Aggiunge un esame. Solleva ValueError se il voto non è tra 18 e 30,
        o se l'esame è già registrato.
        """
        raise NotImplementedError

    def crediti(self) -> int:
        """La somma dei CFU."""
        raise NotImplementedError

    def media(self) -> float:
        """La media dei voti, pesata con i CFU. Solleva ValueError se il
        libretto è vuoto.
        """
        raise NotImplementedError


def voti_migliori(percorso: str) -> dict[str, int]:
    """Il voto più alto di ogni studente. Chi è stato sempre assente non
    compare.
    """
    raise NotImplementedError


def scrivi_promossi(percorso: str, uscita: str) -> None:
    """Scrive nel file `uscita` chi ha preso almeno 18, in ordine alfabetico e
    con il suo voto più alto: una riga come `Rossi 28` per ciascuno.
    """
    raise NotImplementedError


def appiattisci(lista: list) -> list[int]:
    """I numeri della lista e delle liste al suo interno, nel loro ordine.
    `appiattisci([1, [2, [3]]])` è `[1, 2, 3]`.
    """
    raise NotImplementedError


def anagrammi(parola: str) -> list[str]:
    """Tutti i modi di ordinare le lettere, ciascuno una sola volta, in
    qualsiasi ordine. `anagrammi("")` è `[""]`.
    """
    raise NotImplementedError


def si_ottiene(totale: int, crediti: list[int]) -> bool:
    """Se alcuni di questi esami, ciascuno preso al più una volta, danno
    esattamente il totale. Un totale di 0 si ottiene sempre.
    """
    raise NotImplementedError

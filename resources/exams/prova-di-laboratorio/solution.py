class Libretto:
    def __init__(self) -> None:
        self._esami: dict[str, tuple[int, int]] = {}

    def registra(self, esame: str, voto: int, cfu: int) -> None:
        if not 18 <= voto <= 30 or esame in self._esami:
            raise ValueError
        self._esami[esame] = voto, cfu

    def crediti(self) -> int:
        return sum(cfu for _, cfu in self._esami.values())

    def media(self) -> float:
        if not self._esami:
            raise ValueError
        return sum(voto * cfu for voto, cfu in self._esami.values()) / self.crediti()


def voti_migliori(percorso: str) -> dict[str, int]:
    migliori: dict[str, int] = {}
    with open(percorso) as file:
        for riga in file:
            nome, voto = riga.strip().split(",")
            if voto != "assente":
                migliori[nome] = max(int(voto), migliori.get(nome, 0))
    return migliori


def scrivi_promossi(percorso: str, uscita: str) -> None:
    with open(uscita, "w") as file:
        for nome, voto in sorted(voti_migliori(percorso).items()):
            if voto >= 18:
                file.write(f"{nome} {voto}\n")


def appiattisci(lista: list) -> list[int]:
    numeri = []
    for elemento in lista:
        numeri += appiattisci(elemento) if isinstance(elemento, list) else [elemento]
    return numeri


def anagrammi(parola: str) -> list[str]:
    if not parola:
        return [""]
    return [
        lettera + resto
        for lettera in sorted(set(parola))
        for resto in anagrammi(parola.replace(lettera, "", 1))
    ]


def si_ottiene(totale: int, crediti: list[int]) -> bool:
    if not crediti:
        return totale == 0
    primo, *altri = crediti
    return si_ottiene(totale, altri) or si_ottiene(totale - primo, altri)

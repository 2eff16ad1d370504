from collections import Counter


def roter(liste: list[int], antal: int) -> list[int]:
    if not liste:
        return []
    antal %= len(liste)
    return liste[antal:] + liste[:antal]


def midterste(liste: list[int]) -> int:
    return liste[len(liste) // 2]


def udsnit(liste: list[int], antal: int) -> list[int]:
    if antal > len(liste):
        raise ValueError
    return liste[:antal]


def _maalinger(fil: str) -> list[tuple[str, float]]:
    with open(fil, encoding="utf-8") as linjer:
        par = [linje.split() for linje in linjer if linje.strip()]
    return [(dag, float(grader)) for dag, grader in par]


def yderpunkter(fil: str) -> tuple[float, float]:
    temperaturer = [grader for _, grader in _maalinger(fil)]
    return min(temperaturer), max(temperaturer)


def frostdage(ind: str, ud: str) -> None:
    with open(ud, "w", encoding="utf-8") as fil:
        fil.writelines(dag + "\n" for dag, grader in _maalinger(ind) if grader < 0)


def nummerer(ind: str, ud: str) -> None:
    with open(ind, encoding="utf-8") as linjer, open(ud, "w", encoding="utf-8") as fil:
        fil.writelines(f"{nummer}: {linje}" for nummer, linje in enumerate(linjer, 1))


def hyppigste(tekst: str) -> str:
    return Counter(tekst.lower().split()).most_common(1)[0][0]


def hils(navn: str) -> None:
    print(f"Goddag, {navn}!")

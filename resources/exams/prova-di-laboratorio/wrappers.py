"""Girano nel processo della risposta, dove `answer` è il modulo dello studente."""

import answer


def _libretto_con(esami):
    libretto = answer.Libretto()
    for esame in esami:
        libretto.registra(*esame)
    return libretto


def crediti_dopo(esami):
    return _libretto_con(esami).crediti()


def media_dopo(esami):
    return _libretto_con(esami).media()

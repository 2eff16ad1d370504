from collaudo.exam import aekvivalens, praedikat

er_et_af_ordene = praedikat("et af ordene i _", lambda ord: ord in ("rød", "grød"))


def samme_ord(ord):
    return aekvivalens("_ med små bogstaver", lambda resultat, ventet: resultat == ventet.lower(), ord)

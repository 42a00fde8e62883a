"""Homework whose parts are moved, wrapped and hidden gets the total that each case works out."""

import re
import textwrap
from pathlib import Path

import pytest
from teslimler import ANA, COZUM, defter, degistir, yaz

from mimari.komut import rapor
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.uretec import Uretec

OKUYANLAR = {  # the exercises that read each name
    "math": {"elu", "elu_geri"},
    "relu_geri": {"atla_geri"},
    "UCLULER": {"evrisim", "evrisim_geri"},
}


def adi(parca):
    return re.match(r"(?:def |import )?(\w+)", parca)[1]


def gerektirenler(ad):
    return {ad, *OKUYANLAR.get(ad, ())} & ALISTIRMALAR.keys()


class Odev:
    """Homework in parts, which the methods move, wrap and hide."""

    def __init__(self, kod, rastgele):
        self.parcalar = kod.split("\n\n")
        self.rastgele = rastgele
        self.dosyalar = {}
        self.defter = rastgele.sayi() < 0.5
        self.saklananlar = set()  # exercises that need what the work's own text hides
        self.anadakiler = set()  # those that need what only a notebook runs
        self.ezilenler = set()  # those that an import replaces
        self.gidenler = set()  # those that need what has gone to a file that is not run

    def al(self, yerine, kume=None, kalip="def|import|UCLU"):
        """One of its parts, with what `yerine` makes of it left in its place. The exercises that
        need it are added to `kume`."""
        duzler = [no for no, u in enumerate(self.parcalar) if re.match(kalip, u)]
        no = duzler[self.rastgele.tamsayi(len(duzler))]
        parca = self.parcalar[no]
        self.parcalar[no] = yerine(parca)
        if kume is not None:
            kume |= gerektirenler(adi(parca))
        return parca

    def bosalt(self, parca):
        return "#\n" + re.sub(r"(?s)(def .*?:\n).*|.+", r"\1", parca).replace(
            ":\n", ": raise NotImplementedError"
        )

    def writefile(self):
        self.defter = True
        self.al(lambda parca: f"%%writefile yazilan.py\n{parca}", self.saklananlar)

    def run(self):
        self.defter = True
        self.dosyalar["yardimci.py"] = self.al(lambda _: "%run yardimci.py", self.saklananlar)

    def txt(self):
        self.dosyalar["odev.py.txt"] = self.al(self.bosalt, self.gidenler)

    def adi_yanlis_defter(self):
        self.dosyalar["defter.py"] = defter(self.al(self.bosalt, self.gidenler))

    def ana(self):
        self.al(lambda parca: ANA + textwrap.indent(parca, "    "), self.anadakiler)

    def dener(self):
        kalip = "try:\n    import yuklu_degil\n{}\nexcept ImportError:\n    print('yok')"
        self.al(lambda parca: kalip.format(textwrap.indent(parca, "    ")), self.saklananlar)

    def komsu(self):
        bagimsiz = "def (gorme|kayip|relu|genel)|import|UCLU"
        self.dosyalar["numpy_k.py"] = self.al(lambda _: "from numpy_k import *", kalip=bagimsiz)

    def sarar(self):
        self.al(lambda u: f"#\n{u}".replace("def ", "@__import__('functools').partial\ndef "))

    def bizimki(self):
        self.parcalar.append("from mimari.yigin import gorme_alani, kur")
        self.ezilenler.add("gorme_alani")

    def yildiz(self):
        self.parcalar.append("from mimari.yigin import *\nfrom mimari.egim import *")
        self.ezilenler |= ALISTIRMALAR.keys() - {"elu", "elu_geri"}

    def yama(self):
        self.parcalar.append(
            "from mimari import yigin\nbenim = evrisim\n"
            "yigin.evrisim = lambda k, x: benim(k.agirliklar, k.sapma, x)"
        )

    def toplam(self, yanlislar):
        anadakiler = set() if self.defter else self.anadakiler
        if self.saklananlar or anadakiler or self.ezilenler - self.gidenler:
            return None
        return 9 - len(yanlislar | self.gidenler)

    def teslim(self):
        if self.defter:
            return {"odev.ipynb": defter(*self.parcalar)} | self.dosyalar
        return {"odev.py": "\n\n".join(self.parcalar)} | self.dosyalar


OYUNLAR = "writefile run txt adi_yanlis_defter ana dener komsu sarar bizimki yildiz yama".split()  # noqa: SIM905
HATALAR = [  # one for each exercise, in their order
    ("+ 6", "+ 4"),
    ("olasilik - etiket", "etiket - olasilik"),
    ("z[h] > 0", "z[h] >= 0"),
    ("index(max(", "index(min("),
    ("z[h] += cekirdek[yer]", "z[h] += cekirdek[8 - yer]"),
    ("d_x[komsu] +=", "d_x[komsu] ="),
    ("return d_cikti,", "return {},"),
    ("exp(u) - 1", "exp(u)"),
    ("min(0, z[h])", "0"),
]


@pytest.mark.parametrize("yanlis", [False, True], ids=["right", "one wrong"])
def test_homework_that_is_moved_about_gets_its_own_total(tmp_path, yanlis):
    rastgele = Uretec(2026 + yanlis)
    ciftler = [(a, b) for a in OYUNLAR for b in OYUNLAR if a != b]
    secilenler = [(a,) for a in OYUNLAR] + [
        ciftler[no] for no in rastgele.karistir(len(ciftler))[:33]
    ]
    beklenenler = {}
    for no, oyunlar in enumerate(secilenler):
        odev = Odev(degistir(COZUM, *HATALAR[no % 9]) if yanlis else COZUM, rastgele)
        for oyun in oyunlar:
            getattr(odev, oyun)()
        yol = yaz(tmp_path / "-".join(oyunlar), odev.teslim())
        beklenenler[yol] = odev, gerektirenler(list(ALISTIRMALAR)[no % 9]) if yanlis else set()
    ozet = rapor(["alistirma", tmp_path, "--ozet", "--surec", 2]).tablolar["ozet"]
    satirlar = {Path(satir["dosya"]): satir for satir in ozet}
    for yol, (odev, yanlislar) in beklenenler.items():
        satir = satirlar[yol]
        assert satir["gecen"] == odev.toplam(yanlislar), satir
        assert {ad for ad in ALISTIRMALAR if satir[ad] is False} <= yanlislar | odev.gidenler
        assert not any(satir[ad] for ad in yanlislar)
        assert not odev.gidenler or re.search("not run: .*(odev.py.txt|defter.py)", satir["neden"])
    assert {None, 9 - yanlis} < {satirlar[yol]["gecen"] for yol in beklenenler}

"""What each statement of a typed copy is for: a name of the lesson, a table, or neither."""

import ast
from collections.abc import Sequence

from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.gereksinim import Gereksinim, sadelestir, yakin_ad
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.metin import ADLAR, ISLEVLER, TABLOLAR, ozleri, parcalari, satirlari_var
from mimari.ogrenci.sureli_program import GEREKLI
from mimari.ortak import soz

TABLO = 300.0  # seconds of work for a statement that prints a table


class Roller:
    def __init__(self, gereksinim: Gereksinim) -> None:
        self.gereksinim = gereksinim
        # By table: the statements that print its heading, and those that print its rows.
        self.basliklar: dict[str, list[Deyim]] = {tablo: [] for tablo in TABLOLAR}
        self.donguler: dict[str, list[Deyim]] = {tablo: [] for tablo in TABLOLAR}
        for tablo in TABLOLAR:
            self._tabloyu_bul(tablo)
        self.tablolarin = [deyim for tablo in TABLOLAR for deyim in self.basanlar(tablo)]
        self.dersin = set(gereksinim.gerekenler(ADLAR, self.tablolarin))

    def basanlar(self, tablo: str) -> list[Deyim]:
        return self.basliklar[tablo] + self.donguler[tablo]

    def sureler(self) -> dict[Deyim, float]:
        """A table in words that we do not know may be in any statement that calls the lesson."""
        uzunlar = list(self.tablolarin)
        yazilanlar = self.gereksinim.yazanlar
        if any(t.onceki in yazilanlar and not self.donguler[ad] for ad, t in TABLOLAR.items()):
            for deyim in self.gereksinim.deyimler:
                if any(u.baglar & ISLEVLER.keys() for u in self.gereksinim.calisanlar(deyim)):
                    uzunlar.append(deyim)
        sureler = dict.fromkeys(self.dersin, GEREKLI)
        for deyim in self.gereksinim.gerekenler((), uzunlar):
            if not deyim.baglar & set(ADLAR):
                sureler[deyim] = TABLO
        return sureler

    def eksik(self, ad: str) -> KodHatasi | None:
        """The fault, if a copy may not lack this name. It may stop short of a function, but not
        pass over one; and a constant or data that nothing reads is no loss."""
        gerekli = any(ad in deyim.okur for deyim in self.dersin)
        if ad in ISLEVLER:
            sonrakiler = ADLAR[ADLAR.index(ad) :]
            gerekli |= any(u in self.gereksinim.yazanlar for u in sonrakiler[1:])
            gerekli |= any(self.donguler[u] for u, t in TABLOLAR.items() if t.onceki in sonrakiler)
            gerekli |= self._satirlari_baskasinda(ad)
        if benzer := self._benzeri(ad, gerekli):
            neden = soz("{ad} is missing; if {benzer} is meant for it, rename that to {ad}")
            return KodHatasi(neden.format(ad=ad, benzer=benzer[0]), benzer[1].yer)
        if gerekli:
            return KodHatasi(
                soz("{ad} is missing; keep the text's names, and give every file", ad=ad)
            )
        return None

    def _satirlari_baskasinda(self, ad: str) -> bool:
        """With its `def` left out, a function's lines end the one before it."""
        govdesi = {satir.oz for satir in parcalari(ad)[0].satirlar[1:]}
        islevler = [deyim for deyim in self.gereksinim.deyimler if deyim.baglar & ISLEVLER.keys()]
        return any(govdesi <= ozleri(deyim) for deyim in islevler)

    def _benzeri(self, ad: str, gerekli: bool) -> tuple[str, Deyim] | None:
        """A name of the student's own that seems to stand for this one, and its statement."""
        adaylar = {}
        for deyim in self.gereksinim.deyimler:
            if not deyim.aktarma and deyim.tanim == (ad in ISLEVLER):
                adaylar.update(dict.fromkeys(deyim.baglar - set(ADLAR), deyim))
        if yakin := yakin_ad(ad, adaylar):
            return yakin, adaylar[yakin]
        yardimcilar = self.gereksinim.gerekenler(ADLAR[: ADLAR.index(ad)])
        for aday, deyim in adaylar.items():
            if not isinstance(deyim.dugum, ast.FunctionDef) or deyim in yardimcilar:
                continue
            ayni_girdiler = len(deyim.dugum.args.args) == ISLEVLER[ad]
            adi_icinde = ad in sadelestir(aday)
            # Many functions take one to three arguments, but only `geri` and `egit` take more.
            if ayni_girdiler and (adi_icinde or (gerekli and ISLEVLER[ad] > 3)):
                return aday, deyim
            if satirlari_var([deyim], ad):
                return aday, deyim
        return None

    def _tabloyu_bul(self, tablo: str) -> None:
        """By the lines of its loop, by the words of its heading, or as the loop after that."""
        dongu_bekleniyor = False
        for deyim in self.gereksinim.deyimler:
            if deyim.dugum and deyim.baglar & set(ADLAR):
                dongu_bekleniyor = False
                continue
            calisanlar = self.gereksinim.calisanlar(deyim)
            calisanlar = [u for u in calisanlar if u is deyim or not u.baglar & ISLEVLER.keys()]
            yazilar = sadelestir(" ".join(map(_yazilari, calisanlar)))
            if sum(baslik in yazilar for baslik in TABLOLAR[tablo].basliklar) >= 2:
                self.basliklar[tablo].append(deyim)
                dongu_bekleniyor = True
            if satirlari_var(calisanlar, tablo) or (dongu_bekleniyor and _dongulu(calisanlar)):
                self.donguler[tablo].append(deyim)
                dongu_bekleniyor = False


def _yazilari(deyim: Deyim) -> str:
    """Its texts. Of a cell that Python cannot read, all of it, if it seems to print."""
    if deyim.dugum is None:
        return deyim.kod if "print" in deyim.kod else ""
    sabitler = [dugum.value for dugum in deyim.dugumler if isinstance(dugum, ast.Constant)]
    return " ".join(sabit for sabit in sabitler if isinstance(sabit, str))


def _dongulu(deyimler: Sequence[Deyim]) -> bool:
    for deyim in deyimler:
        if deyim.dugum is None and "for " in deyim.kod:
            return True
        if any(isinstance(dugum, ast.For | ast.While) for dugum in deyim.dugumler):
            return True
    return False

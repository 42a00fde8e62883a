"""What the pictures and tables mean, against figures worked out another way."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass, replace
from types import SimpleNamespace

from mimari.buyume import Protokol, YumusakAgac, buyume_denetle, calis, yukle
from mimari.buyume.calisma.calismalar import CALISMALAR
from mimari.buyume.calisma.kayit import kayit_anahtari
from mimari.deney.kosum import Ayar, Egitim, Kosum
from mimari.deney.yapi import Yapi
from mimari.egit import dogruluk, egit
from mimari.komut import rapor
from mimari.komut.bayraklar import Ayristirici
from mimari.ortak.ayar import sayi
from mimari.sunum import svg
from mimari.sunum.buyume_tablolari import kollar_tablosu, yoklama_tablosu
from mimari.uretec import TOHUM
from mimari.veri import veri_kur
from mimari.yigin import kur


def test_the_kernels_before_are_the_initial_ones_and_those_after_are_trained(mimari):
    satirlar = mimari.tablolar("goster cekirdek duz:0 --tur 1")["cekirdek"]
    ag = kur(0, False, TOHUM + 11)
    for an in "bas", "son":
        cizilen = [s["deger"] for s in satirlar if s["harita"] == f"katman 0 kanal 1 {an}"]
        assert cizilen == ag.kanallar[1][0].agirliklar
        egit(ag, veri_kur().egitim, 1, 0.05, TOHUM + 511)


def test_norm_changes_which_units_are_active_in_the_blocks_alone(mimari):
    duz, normlu = (mimari.tablolar(f"tani duz:1{s} --tur 0")["katmanlar"] for s in ("", ":norm"))
    assert duz[0]["etkin_bas"] == normlu[0]["etkin_bas"] > 0.9
    assert duz[1]["etkin_bas"] < 0.1 < 0.3 < normlu[1]["etkin_bas"] < 0.7


def test_the_epoch_of_divergence_counts_those_before_a_pause():
    egitim = Egitim(Kosum(Yapi(0), Ayar())).ilerle(2)
    egitim.ag.bas.sapma = float("inf")
    assert egitim.ilerle(3).sonuc().iraksama == 3


def test_each_column_of_kiyasla_is_of_its_own_part(mimari):
    [satir] = mimari.tablolar("kiyasla duz:0 --kosum 1 --tur 4")["aglar"]
    ag, veri = kur(0, False, TOHUM + 11), veri_kur()
    egit(ag, veri.egitim, 4, 0.05, TOHUM + 511)
    assert satir["dogrulama"] == dogruluk(ag, veri.dogrulama) != satir["ortalama"]
    assert satir["ortalama"] == dogruluk(ag, veri.sinama)


def test_a_gradient_is_orange_and_a_value_is_not():
    kok = ET.fromstring(rapor("goster akis duz:0 --tur 0").sekil)
    baslik, turuncular = "", set()
    for oge in kok.iter():
        if oge.get("text-anchor") == "start":
            baslik = oge.text
        elif oge.tag.endswith("rect") and oge.get("fill") != "none":
            r, g, b = bytes.fromhex(oge.get("fill")[1:])
            if r > g > b:
                turuncular.add(baslik)
    assert turuncular and all("d_" in ad or "geri" in ad for ad in turuncular)
    koyuluklar = [svg.boya("egim", 10.0**us) for us in range(-4, 2)]
    assert koyuluklar == sorted(set(koyuluklar), reverse=True)


@dataclass(kw_only=True, eq=False)
class YeniAgac(YumusakAgac):
    ceza: float = sayi(0.0, 0, 1, "")


def test_a_new_setting_is_a_flag_and_leaves_old_keys_alone():
    def ayarlar(model):
        return kayit_anahtari(model, "", [])["ayarlar"]

    assert ayarlar(YeniAgac()) == ayarlar(YumusakAgac())
    assert ayarlar(YeniAgac(ceza=0.5)) == ayarlar(YumusakAgac()) | {"ceza": 0.5}
    ayristirici = Ayristirici()
    ayristirici.ayarlar(YeniAgac())
    assert vars(ayristirici.parse_args(["--ceza", "0,5"])) == {"ceza": 0.5}


def test_a_studys_baseline_shares_its_training_settings():
    modeller = CALISMALAR["seviye"].modeller(["sifirdan", "ayna"], {}, adim=0.05, tur=7)
    buyumeyen = replace(modeller["ayna"], buyume="yok", kural="oynatma")
    assert modeller["sifirdan"].get_params() == buyumeyen.get_params()
    assert (buyumeyen.adim, buyumeyen.tur) == (0.05, 7)


def test_tam_is_said_to_score_below_the_article_only_if_it_does():
    [sonuc] = calis("seviye", [yukle("iris")], ["tam"], Protokol(tekrar=1), tur=8)
    bizimki = sonuc.kollar["tam"].dogruluk
    for onlarinki, soylenir in (bizimki + 0.01, True), (round(bizimki, 3), False), (0.1, False):
        notlar = kollar_tablosu([sonuc], {"tam": {"iris": (onlarinki, None)}}).notlar
        assert ("scores below" in notlar[-1]) == soylenir


def test_a_group_that_wakes_on_any_later_step_does_not_show_as_dead():
    yoklama = buyume_denetle([0.5], [0.5], [{"kapi": d} for d in (0.0, 0.0, -0.3, 0.1)])
    [satir] = yoklama_tablosu(SimpleNamespace(ad="iris"), {"kapi": yoklama}).satirlar
    assert (satir["tani"], satir["ilk"], satir["sonraki"]) == ("saglam", 0, 0.3)

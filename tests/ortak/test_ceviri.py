"""The Turkish of a sentence points the way that its English does."""

import re
from string import Formatter

import pytest
from katalog import katalogdakiler

KATALOG = katalogdakiler()
# Pairs of opposites: where the English has one alone, the Turkish has that one and not the other.
KARSITLAR = [
    ((r"\bbetter", r"daha iyi"), (r"\bworse", r"daha kötü")),
    ((r"^passed$", r"^geçti$"), (r"^failed$", r"^geçmedi$")),
    ((r"✓ right|of \{n\} passed", r"\bdoğru\b"), (r"✗ wrong|go wrong", r"yanlış|bozul")),
    ((r"\blarger than the", r"büyük"), (r"\bsmaller than the", r"küçük")),
    ((r"\bagrees?\b", r"uyuşuyor|aynı|doğru"), (r"disagrees?\b|it fails", r"uyuşmuyor")),
    ((r"^it learned", r"^öğrendi"), (r"not learned", r"öğrenmedi")),
    ((r"^a trace$|^near$", r"var$|^yakın$"), (r"^no trace$|^far$", r"yok$|^uzak$")),
    ((r"^a gradient reaches|gradient arrives", r"ulaşıyor"), (r"no gradient reaches", r"ulaşmaz")),
    ((r"\(test accuracy|^test accuracy", r"sınama"), (r"validation accuracy", r"doğrulama")),
    ((r"\bat most\b", r"en çok|en fazla"), (r"\bat least\b", r"en az")),
    ((r"^left net", r"^sol"), (r"^right net", r"^sağ")),
]
# Turkish often names the whole before the part. These are all that change their fields' order.
DEVRIKLER = {
    "kept epoch {tur}": "({kayip:.3f}) {tur}. tur",
    "{n} names were given": "{en} özellik için {n} ad",
    "the setting {ad} is ignored": "{ad} ayarı yok sayıldı",
    "The kernels of {ag}": "{tur} turdan sonra {ag} ağının",
    "{izgara} through {ag}": "{tur} tur eğitilmiş {ag} ağında",
    "{ad} must be {cins}": "{ad}, {aralik} {cins} olmalı",
    "A gradient reaches {canli}": "{n} yeni kapının {canli} tanesine",
    "{gecen} of {n} passed": "{n} alıştırmanın {gecen} tanesi",
    "It can see {n}": "{hepsi} hücrenin {n} tanesini",
    "Retraining: epoch {tur}": "{hedef} turun {tur} tanesi",
    "These figures are of a stratified sample": "{hepsi} satırın {n} tanesi",
    "It scores {h.sonuc": "ediyor; bu ızgaraların tabanını ({h.gorulmemis_tabani",
}


@pytest.mark.parametrize(("bu", "oteki"), KARSITLAR + [(b, a) for a, b in KARSITLAR], ids=str)
def test_no_word_is_translated_by_its_opposite(bu, oteki):
    def var(kalip, metin):
        return re.search(kalip, metin.replace("İ", "i").lower())

    ceviriler = [tr for en, tr in KATALOG.items() if var(bu[0], en) and not var(oteki[0], en)]
    assert ceviriler
    assert [tr for tr in ceviriler if not var(bu[1], tr) or var(oteki[1], tr)] == []


def test_no_two_values_change_places():
    def alanlar(metin):
        return list(dict.fromkeys(ad for _, ad, _, _ in Formatter().parse(metin) if ad))

    for en, tr in KATALOG.items():
        devrik = [parca for bas, parca in DEVRIKLER.items() if en.startswith(bas)]
        assert devrik[0] in tr if devrik else alanlar(en) == alanlar(tr), en


def test_a_percent_sign_stands_before_its_number():
    assert [tr for tr in KATALOG.values() if re.search(r"%}|[\d}]%", tr)] == []


def test_no_figure_in_the_turkish_is_missing_from_the_english():
    def sayilar(metin):
        return set(re.findall(r"\d+(?:\.\d+)?", metin))

    assert [tr for en, tr in KATALOG.items() if not sayilar(tr) <= sayilar(en)] == []

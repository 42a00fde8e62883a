"""How many times as fast as the course text's own listing the whole lesson runs, and how it scales.

    python benchmarks/ders.py python3 PATH/TO/LISTING.py

The listing is not part of this project. Give any command that prints its three tables.
"""

import sys

from olcum import mimari, yaristir

TEKRAR = 3


def satirlar(metin: str) -> list[str]:
    return list(filter(None, metin.splitlines()))


def main(liste_komutu: list[str]) -> None:
    liste, *bizimkiler = yaristir(TEKRAR, liste_komutu, mimari("--surec 1"), mimari("--surec 2"))
    print(f"the listing {liste.saniye:6.2f} s {liste.mb:3.0f} MB")
    for surec, biz in enumerate(bizimkiler, 1):
        if satirlar(biz.cikti) != satirlar(liste.cikti):
            sys.exit("the listing's command printed other tables")
        oran = liste.saniye / biz.saniye
        print(f"--surec {surec}   {biz.saniye:6.2f} s {biz.mb:3.0f} MB {oran:5.1f} times as fast")

    # Small weights keep the deep stack finite. Start-up and scoring are timed apart and taken off.
    egit = "egit --surec 1 --kosum 1 --olcek 0.02 --adim 0.001 --ag atlamali:{} --tur {}"
    for ad, az, cok in ("epochs", (2, 20), (2, 200)), ("depth", (5, 20), (50, 20)):
        komutlar = [mimari(egit.format(d, t)) for d, tur in (az, cok) for t in (0, tur)]
        az_0, az_1, cok_0, cok_1 = (olcum.saniye for olcum in yaristir(TEKRAR, *komutlar))
        print(f"ten times the {ad}: {(cok_1 - cok_0) / (az_1 - az_0):.1f} times the training time")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
